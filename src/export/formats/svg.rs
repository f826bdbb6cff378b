//! SVG that a slide program keeps whole: outlined text, polygon arrowheads and plain attributes only.

use std::collections::HashMap;

use kurbo::{BezPath, PathEl, Point};

use super::paths::{MITER_LIMIT, PaintedPath, Style, add_painted, rounded};
use super::xml::{Element, element};
use crate::drawing::{Colour, FillRule, Item, Page, Primitive, flatten};
use crate::link::tagged;

/// Writes a page as an SVG file.
pub fn svg(page: &Page) -> String {
    let [across, down] = page.pixels;
    let [width, height] = [page.size.width, page.size.height].map(rounded);
    let paper = element("rect").attribute("id", "paper").attributes([("width", width), ("height", height)]);
    element("svg")
        .attribute("xmlns", "http://www.w3.org/2000/svg")
        .attributes([("width", across), ("height", down)])
        .attribute("viewBox", format_args!("0 0 {width} {height}"))
        .attribute("role", "img")
        .comment(super::FileFormat::MADE_BY)
        .children(page.link.as_ref().map(|link| element("metadata").text(&tagged(link))))
        .child(element("title").text(&page.title))
        .child(element("desc").text(&page.description))
        .children((!page.transparent).then(|| filled(paper, page.theme.paper())))
        .children(item_elements(&page.drawing, &mut GroupIds::default()))
        .to_readable_document()
}

fn item_elements(items: &[Item], ids: &mut GroupIds) -> Vec<Element> {
    let is_group = |item: &Item| matches!(item, Item::Group { .. });
    let mut elements = Vec::new();
    for run in items.chunk_by(|a, b| !is_group(a) && !is_group(b)) {
        if let [Item::Group { name, items, .. }] = run {
            elements.push(element("g").attribute("id", ids.unique(name)).children(item_elements(items, ids)));
        } else {
            let mut primitives = Vec::new();
            flatten(run, &mut |primitive| primitives.push(primitive.clone()));
            elements.extend(primitive_elements(&primitives));
        }
    }
    elements
}

fn primitive_elements(primitives: &[Primitive]) -> Vec<Element> {
    let is_glyph = |primitive: &Primitive| matches!(primitive, Primitive::Glyph { .. });
    let mut elements = Vec::new();
    for run in primitives.chunk_by(|a, b| is_glyph(a) && is_glyph(b)) {
        match run {
            [Primitive::Fill { rings, rule: FillRule::Convex, colour }] => {
                let points: Vec<String> = rings.iter().flatten().map(|&point| pair(point)).collect();
                elements.push(filled(element("polygon").attribute("points", points.join(" ")), *colour));
            }
            [Primitive::Disc { centre, radius, colour }] => {
                let [x, y, radius] = [centre.x, centre.y, *radius].map(rounded);
                elements.push(filled(element("circle").attributes([("cx", x), ("cy", y), ("r", radius)]), *colour));
            }
            _ => {
                let mut paths = Vec::new();
                run.iter().for_each(|primitive| add_painted(primitive, &mut paths));
                elements.extend(paths.iter().map(path_element));
            }
        }
    }
    elements
}

fn path_element(&PaintedPath { ref path, style, colour }: &PaintedPath) -> Element {
    let path = element("path").attribute("d", path_data(path));
    match style {
        Style::Fill { even_odd: true } => filled(path, colour).attribute("fill-rule", "evenodd"),
        Style::Glyphs { spread } if spread > 0.0 => {
            stroked(filled(path, colour), colour, 2.0 * spread).attribute("stroke-linejoin", "round")
        }
        Style::Fill { .. } | Style::Glyphs { .. } => filled(path, colour),
        Style::Stroke { width, dash } => stroked(path.attribute("fill", "none"), colour, width)
            .attribute("stroke-miterlimit", MITER_LIMIT)
            .attributes(dash.map(|[on, off]| ("stroke-dasharray", format!("{on} {off}")))),
    }
}

/// How many groups have asked for each id.
#[derive(Default)]
struct GroupIds(HashMap<String, usize>);

impl GroupIds {
    /// A name's letters and digits, made unique. No name has the `_` that marks a repeat.
    fn unique(&mut self, name: &str) -> String {
        let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let id: String = words.collect::<Vec<_>>().join("-").chars().take(48).collect();
        match *self.0.entry(id.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => id,
            count => format!("{id}_{count}"),
        }
    }
}

fn filled(shape: Element, colour: Colour) -> Element {
    with_colour(shape, ["fill", "fill-opacity"], colour)
}

fn stroked(shape: Element, colour: Colour, width: f64) -> Element {
    with_colour(shape, ["stroke", "stroke-opacity"], colour).attribute("stroke-width", rounded(width))
}

fn with_colour(shape: Element, [paint, opacity]: [&'static str; 2], colour: Colour) -> Element {
    let Colour([red, green, blue, alpha]) = colour;
    shape
        .attribute(paint, format_args!("#{red:02x}{green:02x}{blue:02x}"))
        .attributes((alpha < 255).then(|| (opacity, format!("{:.3}", f64::from(alpha) / 255.0))))
}

fn pair(point: Point) -> String {
    format!("{},{}", rounded(point.x), rounded(point.y))
}

fn path_data(path: &BezPath) -> String {
    let command = |element| match element {
        PathEl::MoveTo(to) => format!("M{}", pair(to)),
        PathEl::LineTo(to) => format!("L{}", pair(to)),
        PathEl::QuadTo(control, to) => format!("Q{} {}", pair(control), pair(to)),
        PathEl::CurveTo(first, second, to) => format!("C{} {} {}", pair(first), pair(second), pair(to)),
        PathEl::ClosePath => "Z".into(),
    };
    path.iter().map(command).collect()
}
