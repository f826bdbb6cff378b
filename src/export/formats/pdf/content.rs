//! What is painted on one page of a PDF.

use std::collections::BTreeMap;

use kurbo::{BezPath, PathEl, Point};
use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Name, Str, TextStr};

use super::fonts::Fonts;
use crate::drawing::{Colour, Item, Page, PlacedText, Primitive};
use crate::export::formats::paths::{MITER_LIMIT, Painted, Style, add_painted, cubic, painted, rounded};
use crate::typeset::{FontGlyph, Glyph, Mode, PlacedRun};

pub struct PageContent<'a> {
    content: Content,
    fonts: &'a mut Fonts,
    /// The name of the graphics state for each opacity that is used.
    opacities: BTreeMap<String, f32>,
    colour: Option<Colour>,
}

impl<'a> PageContent<'a> {
    pub fn new(page: &Page, [width, height]: [f32; 2], fonts: &'a mut Fonts) -> Self {
        let mut content = Content::new();
        if !page.transparent {
            let [red, green, blue] = channels(page.theme.paper());
            content.begin_marked_content(Name(b"Artifact"));
            content.set_fill_rgb(red, green, blue).rect(0.0, 0.0, width, height).fill_nonzero().end_marked_content();
        }
        content.transform([width / page.size.width as f32, 0.0, 0.0, -height / page.size.height as f32, 0.0, height]);
        content.set_miter_limit(MITER_LIMIT as f32);
        Self { content, fonts, opacities: BTreeMap::new(), colour: None }
    }

    /// Adds what a screen reader knows by this tag and number.
    pub fn add_part(&mut self, item: &Item, tag: &str, number: i32) {
        self.content.begin_marked_content_with_properties(Name(tag.as_bytes())).properties().identify(number);
        self.item(item);
        self.content.end_marked_content();
    }

    /// Adds what a screen reader passes over.
    pub fn add_decoration(&mut self, item: &Item) {
        self.content.begin_marked_content(Name(b"Artifact"));
        self.item(item);
        self.content.end_marked_content();
    }

    /// The compressed stream, and the opacities that it names.
    pub fn finish(self) -> (Vec<u8>, BTreeMap<String, f32>) {
        (miniz_oxide::deflate::compress_to_vec_zlib(&self.content.finish(), 3), self.opacities)
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Group { items, .. } => items.iter().for_each(|item| self.item(item)),
            Item::Text(text) => self.text(text),
            _ => painted(std::slice::from_ref(item)).iter().for_each(|path| self.path(path)),
        }
    }

    fn text(&mut self, text: &PlacedText) {
        // A halo is a path, so that its label is copied once. So is a rule, which is in no font.
        let is_a_path = |primitive: &Primitive| matches!(primitive, Primitive::Glyph { outline, spread, .. } if *spread > 0.0 || outline.in_font.is_none());
        let mut paths = Vec::new();
        text.primitives().filter(is_a_path).for_each(|primitive| add_painted(&primitive, &mut paths));
        paths.iter().for_each(|path| self.path(path));
        text.text.runs.iter().for_each(|run| self.run(run, text));
    }

    fn run(&mut self, run: &PlacedRun, text: &PlacedText) {
        let source = &run.run.source;
        let letters = run.run.glyphs.iter().filter_map(|glyph| glyph.character);
        let has_ligature = matches!(run.run.mode, Mode::Words(face) if !face.code) && !letters.eq(source.chars());
        if has_ligature {
            self.content.begin_marked_content_with_properties(Name(b"Span")).properties().actual_text(TextStr(source));
        }
        let glyphs: Vec<Glyph> = run.glyphs().filter(|glyph| glyph.outline.in_font.is_some()).collect();
        let look = |glyph: &Glyph| {
            let in_font = glyph.outline.in_font.as_ref();
            (in_font.map(|in_font| in_font.font.clone()), glyph.size, glyph.at.y, glyph.colour)
        };
        for alike in glyphs.chunk_by(|a, b| look(a) == look(b)) {
            self.set_colour(text.colour_of(alike[0].colour));
            self.glyphs(alike, text.at);
        }
        if has_ligature {
            self.content.end_marked_content();
        }
    }

    /// Shows glyphs of one font and size that share a baseline. They are measured from `origin`.
    fn glyphs(&mut self, glyphs: &[Glyph], origin: Point) {
        let Some(first @ Glyph { size, .. }) = glyphs.first() else { return };
        let Some(FontGlyph { font, lean, .. }) = &first.outline.in_font else { return };
        let start = first.at + origin.to_vec2();
        self.content.begin_text().set_font(Name(font.as_bytes()), short(*size));
        self.content.set_text_matrix([1.0, 0.0, *lean as f32, -1.0, short(start.x), short(start.y)]);
        let mut shown = self.content.show_positioned();
        let mut items = shown.items();
        let mut pen = first.at.x;
        for glyph in glyphs {
            let Some(in_font) = &glyph.outline.in_font else { continue };
            // A step back is measured in thousandths of an em.
            let back = ((pen - glyph.at.x) / size * 1000.0).round();
            if back != 0.0 {
                items.adjust(back as f32);
            }
            items.show(Str(&self.fonts.code(in_font, glyph.character).to_be_bytes()));
            pen += (in_font.advance - back / 1000.0) * size;
        }
        drop(items);
        drop(shown);
        self.content.end_text();
    }

    fn set_colour(&mut self, colour: Colour) {
        if self.colour.replace(colour) == Some(colour) {
            return;
        }
        let ([red, green, blue], alpha) = (channels(colour), colour.0[3]);
        let state = format!("A{alpha}");
        self.content.set_parameters(Name(state.as_bytes()));
        self.content.set_fill_rgb(red, green, blue).set_stroke_rgb(red, green, blue);
        self.opacities.insert(state, f32::from(alpha) / 255.0);
    }

    fn path(&mut self, Painted { path, style, colour }: &Painted) {
        self.set_colour(*colour);
        let pen = match *style {
            Style::Stroke { width, dash } => Some((width, dash, LineJoinStyle::MiterJoin)),
            Style::Glyphs { spread } if spread > 0.0 => Some((2.0 * spread, None, LineJoinStyle::RoundJoin)),
            _ => None,
        };
        if let Some((width, dash, join)) = pen {
            self.content.set_line_width(width as f32).set_line_join(join);
            self.content.set_dash_pattern(dash.into_iter().flatten().map(|length| length as f32), 0.0);
        }
        self.trace(path);
        match style {
            Style::Stroke { .. } => self.content.stroke(),
            Style::Fill { even_odd: true } => self.content.fill_even_odd(),
            _ if pen.is_some() => self.content.fill_nonzero_and_stroke(),
            _ => self.content.fill_nonzero(),
        };
    }

    fn trace(&mut self, path: &BezPath) {
        for element in cubic(path) {
            match element {
                PathEl::MoveTo(to) => self.content.move_to(short(to.x), short(to.y)),
                PathEl::LineTo(to) => self.content.line_to(short(to.x), short(to.y)),
                PathEl::CurveTo(a, b, to) => {
                    self.content.cubic_to(short(a.x), short(a.y), short(b.x), short(b.y), short(to.x), short(to.y))
                }
                _ => self.content.close_path(),
            };
        }
    }
}

fn short(length: f64) -> f32 {
    rounded(length) as f32
}

fn channels(Colour([red, green, blue, _]): Colour) -> [f32; 3] {
    [red, green, blue].map(|channel| f32::from(channel) / 255.0)
}
