//! Vector PDF, a page a page.

use std::collections::BTreeSet;

use kurbo::{BezPath, PathEl, Point, QuadBez};
use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Filter, Finish, Name, Rect, Ref, TextStr};

use super::paths::{MITER_LIMIT, Painted, Style, painted, rounded};
use crate::drawing::{Colour, Page};

const CATALOG: Ref = Ref::new(1);
const TREE: Ref = Ref::new(2);
const INFO: Ref = Ref::new(3);

pub struct Pdf {
    writer: pdf_writer::Pdf,
    pages: Vec<Ref>,
    next: Ref,
}

impl Pdf {
    pub fn new(title: &str) -> Self {
        let mut writer = pdf_writer::Pdf::new();
        writer.catalog(CATALOG).pages(TREE);
        writer.document_info(INFO).title(TextStr(title)).producer(TextStr("Vecbook"));
        Self { writer, pages: Vec::new(), next: Ref::new(4) }
    }

    /// The page has a point for every two pixels, so 1920×1080 is the usual slide of 13⅓ by 7½ inches.
    pub fn add(&mut self, page: &Page) {
        let [width, height] = page.pixels.map(|pixels| f32::from(pixels) / 2.0);
        let (mut content, mut opacities) = (Content::new(), BTreeSet::new());
        if !page.transparent {
            let [red, green, blue] = channels(page.theme.paper());
            content.set_fill_rgb(red, green, blue).rect(0.0, 0.0, width, height).fill_nonzero();
        }
        content.transform([width / page.size.width as f32, 0.0, 0.0, -height / page.size.height as f32, 0.0, height]);
        content.set_miter_limit(MITER_LIMIT as f32);
        for path in painted(&page.drawing) {
            opacities.insert(path.colour.0[3]);
            paint(&mut content, &path);
        }
        let page_id = self.next.bump();
        let stream = self.next.bump();
        let packed = miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), 6);
        self.writer.stream(stream, &packed).filter(Filter::FlateDecode);
        let mut entry = self.writer.page(page_id);
        entry.parent(TREE).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        let mut resources = entry.resources();
        let mut states = resources.ext_g_states();
        for alpha in opacities {
            let opacity = f32::from(alpha) / 255.0;
            states.insert(Name(state(alpha).as_bytes())).dict().pair(Name(b"ca"), opacity).pair(Name(b"CA"), opacity);
        }
        states.finish();
        self.pages.push(page_id);
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.writer.pages(TREE).count(self.pages.len() as i32).kids(self.pages);
        self.writer.finish()
    }
}

fn state(alpha: u8) -> String {
    format!("A{alpha}")
}

fn channels(Colour([red, green, blue, _]): Colour) -> [f32; 3] {
    [red, green, blue].map(|channel| f32::from(channel) / 255.0)
}

fn paint(content: &mut Content, Painted { path, style, colour }: &Painted) {
    let [red, green, blue] = channels(*colour);
    content.set_parameters(Name(state(colour.0[3]).as_bytes())).set_fill_rgb(red, green, blue);
    let pen = match *style {
        Style::Stroke { width, dash } => Some((width, dash, LineJoinStyle::MiterJoin)),
        Style::Glyphs { spread } if spread > 0.0 => Some((2.0 * spread, None, LineJoinStyle::RoundJoin)),
        _ => None,
    };
    if let Some((width, dash, join)) = pen {
        content.set_stroke_rgb(red, green, blue).set_line_width(width as f32).set_line_join(join);
        content.set_dash_pattern(dash.into_iter().flatten().map(|length| length as f32), 0.0);
    }
    trace(content, path);
    match style {
        Style::Stroke { .. } => content.stroke(),
        Style::Fill { even_odd: true } => content.fill_even_odd(),
        _ if pen.is_some() => content.fill_nonzero_and_stroke(),
        _ => content.fill_nonzero(),
    };
}

fn trace(content: &mut Content, path: &BezPath) {
    let mut last = Point::ZERO;
    let short = |x: f64| rounded(x) as f32;
    for element in path.iter() {
        let element = match element {
            PathEl::QuadTo(control, to) => {
                let cubic = QuadBez::new(last, control, to).raise();
                PathEl::CurveTo(cubic.p1, cubic.p2, to)
            }
            other => other,
        };
        match element {
            PathEl::MoveTo(to) => content.move_to(short(to.x), short(to.y)),
            PathEl::LineTo(to) => content.line_to(short(to.x), short(to.y)),
            PathEl::CurveTo(a, b, to) => {
                content.cubic_to(short(a.x), short(a.y), short(b.x), short(b.y), short(to.x), short(to.y))
            }
            _ => content.close_path(),
        };
        last = element.end_point().unwrap_or(last);
    }
}
