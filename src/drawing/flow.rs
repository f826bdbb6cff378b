//! Words and maths, broken into lines.

use std::borrow::Cow;
use std::rc::Rc;

use kurbo::{Point, Rect, Size, Vec2};

use super::typeset::{Block, Glyph, Mode};
use super::{Colour, Drawing, Item, Theme, Typesetter, shapes};
use crate::figure::{Face, Formula, Paragraph, ParagraphKind, Run, Text};

/// The maths font is small for its em, so it is set this much larger to match the text.
const MATHS_SCALE: f64 = 1.16;
const SPACE: f64 = 0.28;
const LINE_HEIGHT: f64 = 1.5;

/// Set text, with its origin at the top left.
#[derive(Clone, Debug, Default)]
pub struct TextBox {
    glyphs: Vec<Glyph>,
    pub size: Size,
}

/// Something that cannot be broken, measured in points.
#[derive(Clone, Default)]
pub(super) struct Word {
    /// Each block, how far along it starts, and its size.
    blocks: Vec<(Rc<Block>, f64, f64)>,
    pub width: f64,
    /// The width to allow for it when breaking lines.
    pub room: f64,
    /// Its width with stand-ins for its live numbers.
    pub usual: f64,
    pub ascent: f64,
    pub descent: f64,
}

impl Word {
    pub fn gap(width: f64) -> Self {
        Self { width, room: width, ..Self::default() }
    }

    fn push(&mut self, block: Rc<Block>, room: &Block, size: f64) {
        self.room += room.width.max(block.width) * size;
        self.usual += room.width * size;
        self.ascent = self.ascent.max(block.ascent.max(room.ascent) * size);
        self.descent = self.descent.max(block.descent.max(room.descent) * size);
        let start = self.width;
        self.width += block.width * size;
        self.blocks.push((block, start, size));
    }

    /// Shrunk, if that is the only way for it to fit.
    pub fn within(mut self, width: f64) -> Self {
        let scale = (width.max(1.0) / self.width).min(1.0);
        for (_, start, size) in &mut self.blocks {
            (*start, *size) = (*start * scale, *size * scale);
        }
        self.width *= scale;
        self
    }
}

impl TextBox {
    pub(super) fn put(&mut self, word: &Word, baseline: Point) {
        for (block, start, size) in &word.blocks {
            let origin = baseline + Vec2::new(*start, 0.0);
            let place = |g: &Glyph| Glyph { at: origin + g.at.to_vec2() * *size, size: g.size * size, ..g.clone() };
            self.glyphs.extend(block.glyphs.iter().map(place));
        }
        self.size.width = self.size.width.max(baseline.x + word.width);
    }

    /// Adds another box with its top left at `at`.
    pub(super) fn append(&mut self, other: Self, at: Vec2) {
        self.glyphs.extend(other.glyphs.into_iter().map(|g| Glyph { at: g.at + at, ..g }));
        self.size = self.size.max(other.size + at.to_size());
    }

    /// The same, cut down to its ink.
    pub(super) fn cropped(self) -> Self {
        let ink = self.glyphs.iter().filter(|g| !g.outline.path.is_empty()).map(bounds).reduce(|a, b| a.union(b));
        let ink = ink.unwrap_or_default();
        let mut cropped = Self::default();
        cropped.append(self, -ink.origin().to_vec2());
        Self { size: ink.size(), ..cropped }
    }

    /// The quantity whose symbol or number is at this point.
    pub fn quantity_at(&self, point: Point) -> Option<u16> {
        let mut near = self.glyphs.iter().filter(|g| bounds(g).inflate(3.0, 4.0).contains(point));
        near.find_map(|glyph| glyph.colour.ink()?.quantity)
    }

    /// The glyphs, in `colour` where they have none of their own, with the `lit` quantity marked.
    pub fn draw(&self, at: Point, colour: Colour, theme: Theme, lit: Option<u16>) -> Drawing {
        let mut patches: Vec<(Rect, Colour)> = Vec::new();
        for glyph in &self.glyphs {
            let Some(ink) = glyph.colour.ink().filter(|ink| lit.is_some() && ink.quantity == lit) else { continue };
            let mut patch = bounds(glyph).inflate(3.0, 3.0) + at.to_vec2();
            while let Some(touching) = patches.iter().position(|(other, _)| other.overlaps(patch)) {
                patch = patch.union(patches.swap_remove(touching).0);
            }
            patches.push((patch, theme.ink(ink.hue).faded(0.16)));
        }
        let patches = patches.into_iter().map(|(rect, colour)| shapes::convex(shapes::rounded(rect, 4.0), colour));
        patches.chain(self.glyphs.iter().map(|glyph| item(glyph, at, 0.0, glyph.colour.on(theme, colour)))).collect()
    }

    /// A margin of one colour round every glyph, to draw beneath them.
    pub(super) fn halo(&self, at: Point, colour: Colour) -> impl Iterator<Item = Item> {
        self.glyphs.iter().map(move |glyph| item(glyph, at, 2.5, colour))
    }
}

/// Straight quotation marks as a printer would set them.
fn curled(piece: &str, starts_word: bool) -> Cow<'_, str> {
    if !piece.contains(['"', '\'']) {
        return piece.into();
    }
    let curl = |(at, c): (usize, char)| match (c, starts_word && piece[..at].bytes().all(|b| b == b'(')) {
        ('"', true) => '“',
        ('"', false) => '”',
        ('\'', true) => '‘',
        ('\'', false) => '’',
        _ => c,
    };
    piece.char_indices().map(curl).collect()
}

fn item(glyph: &Glyph, origin: Point, spread: f64, colour: Colour) -> Item {
    Item::Glyph { outline: glyph.outline.clone(), at: glyph.at + origin.to_vec2(), size: glyph.size, spread, colour }
}

fn bounds(glyph: &Glyph) -> Rect {
    glyph.outline.bounds.scale_from_origin(glyph.size) + glyph.at.to_vec2()
}

impl Typesetter {
    /// Text broken into lines no wider than `width`.
    pub fn text(&mut self, text: &Text, size: f64, width: f64) -> TextBox {
        self.flow(text, size, width, Mode::Inline)
    }

    /// Text on one line, shrunk if it is wider than `width`.
    pub fn line(&mut self, text: &Text, size: f64, width: f64) -> TextBox {
        let natural = self.text(text, size, f64::INFINITY);
        if natural.size.width <= width {
            return natural;
        }
        self.text(text, size * width.max(1.0) / natural.size.width, f64::INFINITY)
    }

    pub fn paragraph(&mut self, paragraph: &Paragraph, size: f64, width: f64) -> TextBox {
        let mut whole = TextBox::default();
        match &paragraph.kind {
            ParagraphKind::Plain => return self.text(&paragraph.text, size, width),
            ParagraphKind::Display => {
                whole.append(self.flow(&paragraph.text, size, width - size, Mode::Display), Vec2::new(size, 0.0));
            }
            ParagraphKind::Item(marker) => {
                let indent = size * 1.4;
                whole.append(self.line(&Text::words(marker), size, indent), Vec2::ZERO);
                whole.append(self.text(&paragraph.text, size, width - indent), Vec2::new(indent, 0.0));
            }
        }
        whole
    }

    pub(super) fn formula(&mut self, word: &mut Word, formula: &Formula, size: f64, mode: Mode) {
        let block = self.set(mode, &formula.tex);
        let room = formula.room.as_ref().map_or_else(|| block.clone(), |room| self.set(mode, room));
        word.push(block, &room, size * MATHS_SCALE);
    }

    pub(super) fn words(&mut self, text: &Text, size: f64, mode: Mode) -> Vec<Word> {
        let (mut words, mut word) = (Vec::new(), Word::default());
        for run in &text.0 {
            match run {
                Run::Maths(formula) => self.formula(&mut word, formula, size, mode),
                Run::Words(run, face) => self.split(run, *face, size, &mut word, &mut words),
            }
        }
        words.push(word);
        words.retain(|word| !word.blocks.is_empty());
        words
    }

    /// Adds to `word`, which moves to `finished` at each space.
    fn split(&mut self, run: &str, face: Face, size: f64, word: &mut Word, finished: &mut Vec<Word>) {
        for (i, piece) in run.split(|c: char| c.is_whitespace() && c != '\u{a0}').enumerate() {
            if i > 0 {
                finished.push(std::mem::take(word));
            }
            if !piece.is_empty() {
                let block = self.set(Mode::Words(face), &curled(piece, word.blocks.is_empty()));
                word.push(block.clone(), &block, size);
            }
        }
    }

    fn flow(&mut self, text: &Text, size: f64, width: f64, mode: Mode) -> TextBox {
        let mut lines: Vec<Vec<Word>> = Vec::new();
        let mut used = 0.0;
        for word in self.words(text, size, mode) {
            used += SPACE * size + word.room;
            match lines.last_mut() {
                Some(line) if used <= width => line.push(word),
                _ => {
                    used = word.room;
                    lines.push(vec![word.within(width)]);
                }
            }
        }
        // Headings are set closer than body text.
        let leading = if matches!(text.0.as_slice(), [Run::Words(_, Face { bold: true, .. })]) && size > 20.0 {
            1.3
        } else {
            LINE_HEIGHT
        };
        let mut whole = TextBox::default();
        for line in lines {
            let above = line.iter().fold(size * 1.1, |most, word| (word.ascent + size * 0.05).max(most));
            let below = line.iter().fold(size * (leading - 1.1), |most, word| word.descent.max(most));
            let mut pen = Point::new(0.0, whole.size.height + above);
            for word in line {
                whole.put(&word, pen);
                pen.x += word.width + SPACE * size;
            }
            whole.size.height += above + below;
        }
        whole
    }
}
