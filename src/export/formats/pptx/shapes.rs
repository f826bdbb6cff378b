//! A drawing's items as a slide's own shapes.

use kurbo::{BezPath, Circle, Line, PathEl, Point, Rect, Shape, TranslateScale};

use super::winding::without_overlaps;
use crate::diagnostic::excerpt;
use crate::drawing::{Arrow, Colour, FillRule, Item, Primitive};
use crate::export::formats::paths::{cubic, polyline};
use crate::export::formats::pieces::whole_circle;
use crate::export::formats::xml::escape;
use crate::locale::Locale;
use crate::text::SafeUrl;

const NO_FILL: &str = "<a:noFill/>";
const NO_LINE: &str = "<a:ln><a:noFill/></a:ln>";

/// A shape as XML, and where it is on the page.
pub struct SlideShape {
    pub xml: String,
    pub bounds: Rect,
}

/// What the list of a slide's shapes calls one, and what a screen reader says of it.
#[derive(Clone, Copy, Default)]
pub struct Naming<'a> {
    pub name: Option<&'a str>,
    pub description: Option<&'a str>,
}

pub struct SlideWriter {
    pub to_slide: TranslateScale,
    pub locale: Locale,
    /// Where the slide's links lead, so far.
    pub addresses: Vec<SafeUrl>,
    last_id: usize,
}

/// A length in points, in the format's own unit.
pub fn emu(points: f64) -> i64 {
    (points * 12_700.0).round() as i64
}

pub fn hex(Colour([red, green, blue, _]): Colour) -> String {
    format!("{red:02X}{green:02X}{blue:02X}")
}

pub fn solid(colour: Colour) -> String {
    let opacity = u32::from(colour.0[3]) * 100_000 / 255;
    let alpha = if opacity < 100_000 { format!(r#"<a:alpha val="{opacity}"/>"#) } else { String::new() };
    format!(r#"<a:solidFill><a:srgbClr val="{}">{alpha}</a:srgbClr></a:solidFill>"#, hex(colour))
}

/// Where a shape is on its slide. `flips` are the attributes that mirror it.
pub fn frame(rect: Rect, flips: &str) -> String {
    let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(emu);
    format!(r#"<a:xfrm{flips}><a:off x="{x}" y="{y}"/><a:ext cx="{width}" cy="{height}"/></a:xfrm>"#)
}

pub fn preset(name: &str) -> String {
    format!(r#"<a:prstGeom prst="{name}"><a:avLst/></a:prstGeom>"#)
}

impl SlideWriter {
    pub fn new(to_slide: TranslateScale, locale: Locale) -> Self {
        // The slide and its title have the first two ids.
        Self { to_slide, locale, addresses: Vec::new(), last_id: 2 }
    }

    pub fn item(&mut self, item: &Item) -> Vec<SlideShape> {
        self.named(item, Naming::default())
    }

    fn named(&mut self, item: &Item, naming: Naming<'_>) -> Vec<SlideShape> {
        match item {
            Item::Group { name, items, .. } => {
                let naming = Naming { name: naming.name.or(Some(name)), description: item.description() };
                match items.as_slice() {
                    [only] if naming.description.is_none() => self.named(only, naming),
                    _ => {
                        let shapes = items.iter().flat_map(|item| self.item(item)).collect();
                        Vec::from_iter(self.group(shapes, naming))
                    }
                }
            }
            Item::Arrow(arrow) => vec![self.arrow(arrow, naming)],
            Item::Text(text) => self.text(text, naming),
            Item::Primitive(primitive) => Vec::from_iter(self.primitive(primitive, naming)),
        }
    }

    /// The element that gives a new shape its id, and its name or else the name of its `kind`.
    pub fn identity(&mut self, naming: Naming<'_>, kind: &str) -> String {
        self.last_id += 1;
        let description = naming.description.map(|words| format!(r#" descr="{}""#, escape(words))).unwrap_or_default();
        format!(
            r#"<p:cNvPr id="{}" name="{}"{description}/>"#,
            self.last_id,
            escape(&excerpt(naming.name.unwrap_or(kind)))
        )
    }

    pub fn group(&mut self, shapes: Vec<SlideShape>, naming: Naming<'_>) -> Option<SlideShape> {
        let bounds = shapes.iter().map(|shape| shape.bounds).reduce(|a, b| a.union(b))?;
        let rect = self.to_slide * bounds;
        let [x, y, width, height] = [rect.x0, rect.y0, rect.width(), rect.height()].map(emu);
        let (corner, size) = (format!(r#"x="{x}" y="{y}""#), format!(r#"cx="{width}" cy="{height}""#));
        let identity = self.identity(naming, "group");
        let inside: String = shapes.into_iter().map(|shape| shape.xml).collect();
        let xml = format!(
            "<p:grpSp><p:nvGrpSpPr>{identity}<p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr><a:xfrm><a:off {corner}/><a:ext {size}/><a:chOff {corner}/><a:chExt {size}/></a:xfrm></p:grpSpPr>{inside}</p:grpSp>"
        );
        Some(SlideShape { xml, bounds })
    }

    fn arrow(&mut self, arrow: &Arrow, naming: Naming<'_>) -> SlideShape {
        // A head's size is chosen from three multiples of its line's width.
        let head = if arrow.head.is_some() { r#"<a:tailEnd type="triangle" w="lg" len="lg"/>"# } else { "" };
        let pen = self.pen(arrow.width, arrow.dash, arrow.colour, head);
        self.connector(arrow.visible_line(), &pen, naming, arrow.name.as_deref().unwrap_or("arrow"))
    }

    fn primitive(&mut self, primitive: &Primitive, naming: Naming<'_>) -> Option<SlideShape> {
        match *primitive {
            Primitive::Disc { centre, radius, colour } => {
                Some(self.circle(Circle::new(centre, radius), &(solid(colour) + NO_LINE), naming))
            }
            Primitive::Fill { ref rings, rule, colour } => {
                let look = solid(colour) + NO_LINE;
                if let [ring] = rings.as_slice()
                    && let Some(circle) = whole_circle(ring, true)
                {
                    return Some(self.circle(circle, &look, naming));
                }
                let rings = if rule == FillRule::Winding { &without_overlaps(rings) } else { rings };
                self.freeform(&[rings.iter().flat_map(|ring| polyline(ring, true)).collect()], &look, naming, "area")
            }
            Primitive::Stroke { ref points, closed, width, dash, colour } => {
                let pen = self.pen(width, dash, colour, "");
                match (points.as_slice(), whole_circle(points, closed)) {
                    (&[from, to], _) => Some(self.connector(Line::new(from, to), &pen, naming, "line")),
                    (_, Some(circle)) => Some(self.circle(circle, &format!("{NO_FILL}{pen}"), naming)),
                    ([first, .., last], _) if first == last => {
                        let path = polyline(&points[1..], true);
                        self.freeform(&[path], &format!("{NO_FILL}{pen}"), naming, "outline")
                    }
                    _ => self.freeform(&[polyline(points, closed)], &format!("{NO_FILL}{pen}"), naming, "path"),
                }
            }
            // A glyph is always part of some text.
            Primitive::Glyph { .. } => None,
        }
    }

    /// A line's look, with the element for its `head` if it has one.
    fn pen(&self, width: f64, dash: Option<[f64; 2]>, colour: Colour, head: &str) -> String {
        let dash = match dash {
            Some([on, off]) if on < off => r#"<a:prstDash val="dot"/>"#,
            Some(_) => r#"<a:prstDash val="dash"/>"#,
            None => "",
        };
        format!(
            r#"<a:ln w="{}" cap="flat">{}{dash}<a:round/>{head}</a:ln>"#,
            emu(width * self.to_slide.scale),
            solid(colour)
        )
    }

    fn connector(&mut self, line: Line, pen: &str, naming: Naming<'_>, kind: &str) -> SlideShape {
        let bounds = line.bounding_box();
        let flips = [(line.p1.x < line.p0.x, r#" flipH="1""#), (line.p1.y < line.p0.y, r#" flipV="1""#)];
        let flips: String = flips.into_iter().filter(|(is_flipped, _)| *is_flipped).map(|(_, flip)| flip).collect();
        let xml = format!(
            "<p:cxnSp><p:nvCxnSpPr>{}<p:cNvCxnSpPr/><p:nvPr/></p:nvCxnSpPr><p:spPr>{}{}{pen}</p:spPr></p:cxnSp>",
            self.identity(naming, kind),
            frame(self.to_slide * bounds, &flips),
            preset("line")
        );
        SlideShape { xml, bounds }
    }

    fn circle(&mut self, circle: Circle, look: &str, naming: Naming<'_>) -> SlideShape {
        let identity = self.identity(naming, "circle");
        self.plain_shape(&identity, circle.bounding_box(), &(preset("ellipse") + look))
    }

    /// A shape filled with one colour, such as a formula's glyphs.
    pub fn filled(&mut self, paths: &[BezPath], colour: Colour, naming: Naming<'_>) -> Option<SlideShape> {
        self.freeform(paths, &(solid(colour) + NO_LINE), naming, "formula")
    }

    /// Each path is filled by itself, by the even-odd rule.
    fn freeform(&mut self, paths: &[BezPath], look: &str, naming: Naming<'_>, kind: &str) -> Option<SlideShape> {
        let paths = paths.iter().filter(|path| !path.is_empty());
        let bounds = paths.clone().map(BezPath::bounding_box).reduce(|a, b| a.union(b))?.inflate(0.01, 0.01);
        let hundredths = |points: f64| (points * 100.0).round() as i64;
        let point =
            |at: Point| format!(r#"<a:pt x="{}" y="{}"/>"#, hundredths(at.x - bounds.x0), hundredths(at.y - bounds.y0));
        let command = |element| match element {
            PathEl::MoveTo(to) => format!("<a:moveTo>{}</a:moveTo>", point(to)),
            PathEl::LineTo(to) => format!("<a:lnTo>{}</a:lnTo>", point(to)),
            PathEl::CurveTo(a, b, to) => format!("<a:cubicBezTo>{}{}{}</a:cubicBezTo>", point(a), point(b), point(to)),
            _ => "<a:close/>".into(),
        };
        let [width, height] = [bounds.width(), bounds.height()].map(hundredths);
        let element = |path| {
            format!(r#"<a:path w="{width}" h="{height}">{}</a:path>"#, cubic(path).map(command).collect::<String>())
        };
        let list: String = paths.map(element).collect();
        let identity = self.identity(naming, kind);
        let geometry = format!(
            r#"<a:custGeom><a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/><a:pathLst>{list}</a:pathLst></a:custGeom>"#
        );
        Some(self.plain_shape(&identity, bounds, &(geometry + look)))
    }

    fn plain_shape(&self, identity: &str, bounds: Rect, properties: &str) -> SlideShape {
        let frame = frame(self.to_slide * bounds, "");
        let xml = format!(
            "<p:sp><p:nvSpPr>{identity}<p:cNvSpPr/><p:nvPr/></p:nvSpPr><p:spPr>{frame}{properties}</p:spPr></p:sp>"
        );
        SlideShape { xml, bounds }
    }
}
