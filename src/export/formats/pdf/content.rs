//! Paints one page of a PDF, and tags its parts for a screen reader.

use std::num::NonZeroU16;

use krilla::color::rgb;
use krilla::geom::{PathBuilder, Transform};
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, FillRule, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::tagging::{Artifact, ContentTag, Node, Tag, TagGroup, TagKind};
use kurbo::{PathEl, Shape};

use super::text::{Fonts, Letter, actual_text, letters};
use crate::drawing::{Colour, Item, Page, PlacedText, Primitive, Role};
use crate::export::formats::paths::{MITER_LIMIT, PaintedPath, Style, add_painted, cubic, painted, rounded};

/// Draws a page at this size in points, and returns its structure elements in reading order.
pub fn draw<'a>(page: &Page, [width, height]: [f32; 2], surface: Surface<'a>, fonts: &'a mut Fonts) -> Vec<Node> {
    let mut content = PageContent { surface, fonts, children: Vec::new(), is_marking: false, waiting: Vec::new() };
    let scale = Transform::from_scale(width / page.size.width as f32, height / page.size.height as f32);
    content.surface.push_transform(&scale);
    if !page.transparent {
        let path = page.size.to_rect().to_path(0.0);
        content.decoration(&[PaintedPath { path, style: Style::Fill { even_odd: false }, colour: page.theme.paper() }]);
    }
    let mut elements = Vec::new();
    page.drawing.iter().for_each(|item| content.add_elements(item, &mut elements));
    content.surface.pop();
    elements
}

struct PageContent<'a> {
    surface: Surface<'a>,
    fonts: &'a mut Fonts,
    /// What the structure element that is being drawn holds so far.
    children: Vec<Node>,
    /// Whether a marked-content sequence is open. `krilla` does not let one start inside another.
    is_marking: bool,
    /// Letters that are not drawn yet, so that a line of words takes one operator.
    waiting: Vec<Letter>,
}

impl PageContent<'_> {
    /// Draws an item, and adds an element for each heading, figure and paragraph in it.
    fn add_elements(&mut self, item: &Item, elements: &mut Vec<Node>) {
        let tag: TagKind = match item {
            Item::Group { role: Role::Title, .. } => Tag::Hn(NonZeroU16::MIN, None).into(),
            _ if item.description().is_some() => Tag::Figure(item.description().map(String::from)).into(),
            Item::Text(_) => Tag::P.into(),
            Item::Group { items, .. } => return items.iter().for_each(|item| self.add_elements(item, elements)),
            Item::Arrow(_) | Item::Primitive(_) => return self.decoration(&painted(std::slice::from_ref(item))),
        };
        self.item(item);
        self.end_marking();
        elements.push(TagGroup::with_children(tag, std::mem::take(&mut self.children)).into());
    }

    /// Draws what a screen reader passes over.
    fn decoration(&mut self, paths: &[PaintedPath]) {
        self.surface.start_tagged(ContentTag::Artifact(Artifact::default()));
        paths.iter().for_each(|path| paint(&mut self.surface, path));
        self.surface.end_tagged();
    }

    fn item(&mut self, item: &Item) {
        match item {
            Item::Group { items, .. } => items.iter().for_each(|item| self.item(item)),
            Item::Text(text) => self.text(text),
            _ => self.paths(&painted(std::slice::from_ref(item))),
        }
    }

    fn paths(&mut self, paths: &[PaintedPath]) {
        self.draw_waiting();
        for path in paths {
            self.start_marking();
            paint(&mut self.surface, path);
        }
    }

    fn text(&mut self, text: &PlacedText) {
        // A halo is a path, so that its label is copied once. So is a rule, which is in no font.
        let is_a_path = |primitive: &Primitive| matches!(primitive, Primitive::Glyph { outline, spread, .. } if *spread > 0.0 || outline.in_font.is_none());
        let mut paths = Vec::new();
        text.primitives().filter(is_a_path).for_each(|primitive| add_painted(&primitive, &mut paths));
        self.paths(&paths);
        for line in text.text.lines() {
            for (index, run) in line.iter().enumerate() {
                let letters = letters(run, text, self.fonts);
                match actual_text(run) {
                    Some(actual) => self.formula(letters, actual),
                    None => self.waiting.extend(letters),
                }
                // ISO 32000-1 asks for a real space after each word, even at the end of a line.
                if line.get(index + 1).is_none_or(|next| run.has_space_before(next)) {
                    let space = self.fonts.space(run.end() + text.at.to_vec2(), run.size, text.colour);
                    self.waiting.push(space);
                }
            }
        }
    }

    /// Draws letters that are read out as `actual`.
    ///
    /// Only the element has that text. Poppler puts it in the wrong place on the page when marked content has it too.
    fn formula(&mut self, letters: Vec<Letter>, actual: String) {
        self.end_marking();
        let before = self.children.len();
        self.waiting = letters;
        self.end_marking();
        let tag = Tag::Formula(Some(actual.clone())).with_actual_text(Some(actual));
        let formula = TagGroup::with_children(tag, self.children.split_off(before));
        self.children.push(formula.into());
    }

    fn draw_waiting(&mut self) {
        if !self.waiting.is_empty() {
            self.start_marking();
            self.fonts.draw(&std::mem::take(&mut self.waiting), &mut self.surface);
        }
    }

    fn start_marking(&mut self) {
        if !std::mem::replace(&mut self.is_marking, true) {
            self.children.push(self.surface.start_tagged(ContentTag::Other).into());
        }
    }

    fn end_marking(&mut self) {
        self.draw_waiting();
        if std::mem::take(&mut self.is_marking) {
            self.surface.end_tagged();
        }
    }
}

fn paint(surface: &mut Surface<'_>, PaintedPath { path, style, colour }: &PaintedPath) {
    let Fill { paint, opacity, .. } = fill(*colour);
    let pen = |width: f64, line_join, dash: Option<[f64; 2]>| Stroke {
        paint: paint.clone(),
        opacity,
        width: width as f32,
        miter_limit: MITER_LIMIT as f32,
        line_join,
        dash: dash.map(|lengths| StrokeDash { array: lengths.map(|length| length as f32).into(), offset: 0.0 }),
        ..Stroke::default()
    };
    let (rule, stroke) = match *style {
        Style::Fill { even_odd } => (Some(if even_odd { FillRule::EvenOdd } else { FillRule::NonZero }), None),
        Style::Stroke { width, dash } => (None, Some(pen(width, LineJoin::Miter, dash))),
        Style::Glyphs { spread } => {
            (Some(FillRule::NonZero), (spread > 0.0).then(|| pen(2.0 * spread, LineJoin::Round, None)))
        }
    };
    surface.set_fill(rule.map(|rule| Fill { rule, ..fill(*colour) }));
    surface.set_stroke(stroke);
    let mut traced = PathBuilder::new();
    for element in cubic(path) {
        match element {
            PathEl::MoveTo(to) => traced.move_to(short(to.x), short(to.y)),
            PathEl::LineTo(to) => traced.line_to(short(to.x), short(to.y)),
            PathEl::CurveTo(a, b, to) => {
                traced.cubic_to(short(a.x), short(a.y), short(b.x), short(b.y), short(to.x), short(to.y));
            }
            _ => traced.close(),
        }
    }
    if let Some(path) = traced.finish() {
        surface.draw_path(&path);
    }
}

pub fn fill(Colour([red, green, blue, alpha]): Colour) -> Fill {
    let opacity = NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE);
    Fill { paint: rgb::Color::new(red, green, blue).into(), opacity, rule: FillRule::NonZero }
}

/// Rounds a length, so that the file has few digits for it.
pub fn short(length: f64) -> f32 {
    rounded(length) as f32
}
