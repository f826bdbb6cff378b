//! SVG that a slide program keeps whole: outlined text, polygon arrowheads and plain attributes only.

use std::collections::HashMap;

use kurbo::{BezPath, PathEl, Point};

use super::paths::{MITER_LIMIT, Painted, Style, add_painted, rounded};
use super::xml::escape;
use crate::drawing::{Colour, FillRule, Item, Page, Primitive, flatten};
use crate::link::tagged;

pub fn svg(page: &Page) -> String {
    let [across, down] = page.pixels;
    let [width, height] = [page.size.width, page.size.height].map(rounded);
    let mut svg = Svg::default();
    svg.line(r#"<?xml version="1.0" encoding="UTF-8"?>"#);
    svg.line(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}" viewBox="0 0 {width} {height}" role="img">"#
    ));
    svg.line(&format!("<!-- {} -->", super::FileFormat::MADE_BY));
    if let Some(link) = &page.link {
        svg.line(&format!("<metadata>{}</metadata>", tagged(link)));
    }
    svg.line(&format!("<title>{}</title>\n<desc>{}</desc>", escape(&page.title), escape(&page.description)));
    if !page.transparent {
        svg.line(&format!(
            r#"<rect id="paper" width="{width}" height="{height}" {}/>"#,
            ink("fill", page.theme.paper())
        ));
    }
    svg.items(&page.drawing);
    svg.line("</svg>");
    svg.text
}

#[derive(Default)]
struct Svg {
    text: String,
    /// How often each id has been asked for.
    ids: HashMap<String, usize>,
}

impl Svg {
    fn line(&mut self, line: &str) {
        self.text.extend([line, "\n"]);
    }

    fn items(&mut self, items: &[Item]) {
        let is_group = |item: &Item| matches!(item, Item::Group { .. });
        for run in items.chunk_by(|a, b| !is_group(a) && !is_group(b)) {
            if let [Item::Group { name, items, .. }] = run {
                let id = self.id(name);
                self.line(&format!(r#"<g id="{id}">"#));
                self.items(items);
                self.line("</g>");
            } else {
                let mut primitives = Vec::new();
                flatten(run, &mut |primitive| primitives.push(primitive.clone()));
                self.primitives(&primitives);
            }
        }
    }

    fn primitives(&mut self, primitives: &[Primitive]) {
        let is_glyph = |primitive: &Primitive| matches!(primitive, Primitive::Glyph { .. });
        for run in primitives.chunk_by(|a, b| is_glyph(a) && is_glyph(b)) {
            match run {
                [Primitive::Fill { rings, rule: FillRule::Convex, colour }] => {
                    let points: Vec<String> = rings.iter().flatten().map(|&point| pair(point)).collect();
                    self.line(&format!(r#"<polygon points="{}" {}/>"#, points.join(" "), ink("fill", *colour)));
                }
                [Primitive::Disc { centre, radius, colour }] => {
                    let [x, y, radius] = [centre.x, centre.y, *radius].map(rounded);
                    self.line(&format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {}/>"#, ink("fill", *colour)));
                }
                _ => {
                    let mut paths = Vec::new();
                    run.iter().for_each(|primitive| add_painted(primitive, &mut paths));
                    paths.iter().for_each(|path| self.path(path));
                }
            }
        }
    }

    fn path(&mut self, Painted { path, style, colour }: &Painted) {
        let fill = ink("fill", *colour);
        let stroke = ink("stroke", *colour);
        let paint = match *style {
            Style::Fill { even_odd: true } => format!(r#"{fill} fill-rule="evenodd""#),
            Style::Glyphs { spread } if spread > 0.0 => {
                format!(r#"{fill} {stroke} stroke-width="{}" stroke-linejoin="round""#, rounded(2.0 * spread))
            }
            Style::Fill { .. } | Style::Glyphs { .. } => fill,
            Style::Stroke { width, dash } => {
                let dash = dash.map_or(String::new(), |[on, off]| format!(r#" stroke-dasharray="{on} {off}""#));
                format!(
                    r#"fill="none" {stroke} stroke-width="{}" stroke-miterlimit="{MITER_LIMIT}"{dash}"#,
                    rounded(width)
                )
            }
        };
        self.line(&format!(r#"<path d="{}" {paint}/>"#, data(path)));
    }

    /// A name's letters and digits, made unique. No name has the `_` that marks a repeat.
    fn id(&mut self, name: &str) -> String {
        let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let id: String = words.collect::<Vec<_>>().join("-").chars().take(48).collect();
        match *self.ids.entry(id.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => id,
            count => format!("{id}_{count}"),
        }
    }
}

fn ink(attribute: &str, Colour([red, green, blue, alpha]): Colour) -> String {
    let opacity = (alpha < 255).then(|| format!(r#" {attribute}-opacity="{:.3}""#, f64::from(alpha) / 255.0));
    format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}"{}"##, opacity.unwrap_or_default())
}

fn pair(point: Point) -> String {
    format!("{},{}", rounded(point.x), rounded(point.y))
}

fn data(path: &BezPath) -> String {
    let command = |element| match element {
        PathEl::MoveTo(to) => format!("M{}", pair(to)),
        PathEl::LineTo(to) => format!("L{}", pair(to)),
        PathEl::QuadTo(control, to) => format!("Q{} {}", pair(control), pair(to)),
        PathEl::CurveTo(first, second, to) => format!("C{} {} {}", pair(first), pair(second), pair(to)),
        PathEl::ClosePath => "Z".into(),
    };
    path.iter().map(command).collect()
}
