//! A drawing's items as a slide's own shapes.

use kurbo::{BezPath, Circle, Line, PathEl, Point, Rect, Shape, TranslateScale};

use super::drawingml::{emu, group_transform, preset_geometry, solid_fill, transform};
use super::winding::non_zero_outline;
use crate::diagnostic::excerpt;
use crate::drawing::{Arrow, Colour, FillRule, Item, Primitive};
use crate::export::formats::arc_fitting::whole_circle;
use crate::export::formats::paths::{cubic, polyline};
use crate::export::formats::xml::{Element, element};
use crate::locale::Locale;
use crate::text::SafeUrl;

/// A shape as XML, and where it is on the page.
pub struct SlideShape {
    pub xml: Element,
    pub bounds: Rect,
}

/// What the list of a slide's shapes calls one, and what a screen reader says of it.
#[derive(Clone, Copy, Default)]
pub struct NameAndAltText<'a> {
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

/// A shape's fill and then its line.
type FillAndLine = [Element; 2];

fn fill_only(colour: Colour) -> FillAndLine {
    [solid_fill(colour), element("a:ln").child(element("a:noFill"))]
}

fn line_only(line: Element) -> FillAndLine {
    [element("a:noFill"), line]
}

impl SlideWriter {
    pub fn new(to_slide: TranslateScale, locale: Locale) -> Self {
        // The slide and its title have the first two ids.
        Self { to_slide, locale, addresses: Vec::new(), last_id: 2 }
    }

    pub fn item(&mut self, item: &Item) -> Vec<SlideShape> {
        self.named(item, NameAndAltText::default())
    }

    fn named(&mut self, item: &Item, naming: NameAndAltText<'_>) -> Vec<SlideShape> {
        match item {
            Item::Group { name, items, .. } => {
                let naming = NameAndAltText { name: naming.name.or(Some(name)), description: item.description() };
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
    pub fn identity(&mut self, naming: NameAndAltText<'_>, kind: &str) -> Element {
        self.last_id += 1;
        element("p:cNvPr")
            .attribute("id", self.last_id)
            .attribute("name", excerpt(naming.name.unwrap_or(kind)))
            .attributes(naming.description.map(|words| ("descr", words)))
    }

    pub fn group(&mut self, shapes: Vec<SlideShape>, naming: NameAndAltText<'_>) -> Option<SlideShape> {
        let bounds = shapes.iter().map(|shape| shape.bounds).reduce(|a, b| a.union(b))?;
        let identity = self.identity(naming, "group");
        let xml = element("p:grpSp")
            .child(element("p:nvGrpSpPr").child(identity).fixed_markup("<p:cNvGrpSpPr/><p:nvPr/>"))
            .child(element("p:grpSpPr").child(group_transform(self.to_slide * bounds)))
            .children(shapes.into_iter().map(|shape| shape.xml));
        Some(SlideShape { xml, bounds })
    }

    fn arrow(&mut self, arrow: &Arrow, naming: NameAndAltText<'_>) -> SlideShape {
        let mut line_style = self.line_style(arrow.width, arrow.dash, arrow.colour);
        if arrow.head.is_some() {
            // A head's size is chosen from three multiples of its line's width.
            line_style = line_style.fixed_markup(r#"<a:tailEnd type="triangle" w="lg" len="lg"/>"#);
        }
        self.connector(arrow.visible_line(), line_style, naming, arrow.name.as_deref().unwrap_or("arrow"))
    }

    fn primitive(&mut self, primitive: &Primitive, naming: NameAndAltText<'_>) -> Option<SlideShape> {
        match *primitive {
            Primitive::Disc { centre, radius, colour } => {
                Some(self.circle(Circle::new(centre, radius), fill_only(colour), naming))
            }
            Primitive::Fill { ref rings, rule, colour } => {
                if let [ring] = rings.as_slice()
                    && let Some(circle) = whole_circle(ring, true)
                {
                    return Some(self.circle(circle, fill_only(colour), naming));
                }
                let rings = if rule == FillRule::Winding { &non_zero_outline(rings) } else { rings };
                let path = rings.iter().flat_map(|ring| polyline(ring, true)).collect();
                self.freeform(&[path], fill_only(colour), naming, "area")
            }
            Primitive::Stroke { ref points, closed, width, dash, colour } => {
                let line_style = self.line_style(width, dash, colour);
                match (points.as_slice(), whole_circle(points, closed)) {
                    (&[from, to], _) => Some(self.connector(Line::new(from, to), line_style, naming, "line")),
                    (_, Some(circle)) => Some(self.circle(circle, line_only(line_style), naming)),
                    ([first, .., last], _) if first == last => {
                        self.freeform(&[polyline(&points[1..], true)], line_only(line_style), naming, "outline")
                    }
                    _ => self.freeform(&[polyline(points, closed)], line_only(line_style), naming, "path"),
                }
            }
            // A glyph is always part of some text.
            Primitive::Glyph { .. } => None,
        }
    }

    fn line_style(&self, width: f64, dash: Option<[f64; 2]>, colour: Colour) -> Element {
        let dash = dash.map(|[on, off]| element("a:prstDash").attribute("val", if on < off { "dot" } else { "dash" }));
        element("a:ln")
            .attribute("w", emu(width * self.to_slide.scale))
            .attribute("cap", "flat")
            .child(solid_fill(colour))
            .children(dash)
            .child(element("a:round"))
    }

    fn connector(&mut self, line: Line, line_style: Element, naming: NameAndAltText<'_>, kind: &str) -> SlideShape {
        let bounds = line.bounding_box();
        let place = transform(self.to_slide * bounds)
            .attributes((line.p1.x < line.p0.x).then_some(("flipH", 1)))
            .attributes((line.p1.y < line.p0.y).then_some(("flipV", 1)));
        let xml = element("p:cxnSp")
            .child(element("p:nvCxnSpPr").child(self.identity(naming, kind)).fixed_markup("<p:cNvCxnSpPr/><p:nvPr/>"))
            .child(element("p:spPr").children([place, preset_geometry("line"), line_style]));
        SlideShape { xml, bounds }
    }

    fn circle(&mut self, circle: Circle, paint: FillAndLine, naming: NameAndAltText<'_>) -> SlideShape {
        let identity = self.identity(naming, "circle");
        self.plain_shape(identity, circle.bounding_box(), preset_geometry("ellipse"), paint)
    }

    /// A shape filled with one colour, such as a formula's glyphs.
    pub fn filled(&mut self, paths: &[BezPath], colour: Colour, naming: NameAndAltText<'_>) -> Option<SlideShape> {
        self.freeform(paths, fill_only(colour), naming, "formula")
    }

    /// Each path is filled by itself, by the even-odd rule.
    fn freeform(
        &mut self,
        paths: &[BezPath],
        paint: FillAndLine,
        naming: NameAndAltText<'_>,
        kind: &str,
    ) -> Option<SlideShape> {
        let paths = paths.iter().filter(|path| !path.is_empty());
        let bounds = paths.clone().map(BezPath::bounding_box).reduce(|a, b| a.union(b))?.inflate(0.01, 0.01);
        let geometry = element("a:custGeom")
            .fixed_markup(r#"<a:avLst/><a:gdLst/><a:ahLst/><a:cxnLst/><a:rect l="0" t="0" r="r" b="b"/>"#)
            .child(element("a:pathLst").children(paths.map(|path| path_element(path, bounds))));
        let identity = self.identity(naming, kind);
        Some(self.plain_shape(identity, bounds, geometry, paint))
    }

    fn plain_shape(&self, identity: Element, bounds: Rect, geometry: Element, paint: FillAndLine) -> SlideShape {
        let xml = element("p:sp")
            .child(element("p:nvSpPr").child(identity).fixed_markup("<p:cNvSpPr/><p:nvPr/>"))
            .child(element("p:spPr").children([transform(self.to_slide * bounds), geometry]).children(paint));
        SlideShape { xml, bounds }
    }
}

/// One path of a freeform, in hundredths of a point from the corner of the freeform's `bounds`.
fn path_element(path: &BezPath, bounds: Rect) -> Element {
    let hundredths = |points: f64| (points * 100.0).round() as i64;
    let point = |at: Point| {
        element("a:pt").attributes([("x", hundredths(at.x - bounds.x0)), ("y", hundredths(at.y - bounds.y0))])
    };
    let command = |command| match command {
        PathEl::MoveTo(to) => element("a:moveTo").child(point(to)),
        PathEl::LineTo(to) => element("a:lnTo").child(point(to)),
        PathEl::CurveTo(first, second, to) => element("a:cubicBezTo").children([first, second, to].map(point)),
        _ => element("a:close"),
    };
    element("a:path")
        .attributes([("w", hundredths(bounds.width())), ("h", hundredths(bounds.height()))])
        .children(cubic(path).map(command))
}
