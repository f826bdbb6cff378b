//! The small elements of DrawingML, the language of shapes that all Office files share.

use kurbo::Rect;

use crate::drawing::Colour;
use crate::export::formats::xml::{Element, element};

/// Converts a length in points to English Metric Units, which are the format's own.
pub fn emu(points: f64) -> i64 {
    (points * 12_700.0).round() as i64
}

pub fn rgb_colour(Colour([red, green, blue, alpha]): Colour) -> Element {
    let opacity = (alpha < 255).then(|| element("a:alpha").attribute("val", u32::from(alpha) * 100_000 / 255));
    element("a:srgbClr").attribute("val", format_args!("{red:02X}{green:02X}{blue:02X}")).children(opacity)
}

pub fn solid_fill(colour: Colour) -> Element {
    element("a:solidFill").child(rgb_colour(colour))
}

/// Where a shape is on its slide. The rectangle is in points.
pub fn transform(rect: Rect) -> Element {
    element("a:xfrm").children(offset_and_extent(["a:off", "a:ext"], rect))
}

/// Where a group is on its slide. The shapes in the group keep the slide's coordinates.
pub fn group_transform(rect: Rect) -> Element {
    transform(rect).children(offset_and_extent(["a:chOff", "a:chExt"], rect))
}

fn offset_and_extent([offset, extent]: [&'static str; 2], rect: Rect) -> [Element; 2] {
    let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(emu);
    [element(offset).attributes([("x", x), ("y", y)]), element(extent).attributes([("cx", width), ("cy", height)])]
}

/// A shape that the format knows by name, such as `ellipse`.
pub fn preset_geometry(name: &str) -> Element {
    element("a:prstGeom").attribute("prst", name).child(element("a:avLst"))
}
