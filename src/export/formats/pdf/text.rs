//! Glyphs in a PDF, with the characters that each is copied as.

use std::rc::Rc;

use foldhash::HashMap;
use krilla::geom::Transform;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use kurbo::Point;

use super::content::{fill, short};
use crate::drawing::{Colour, PlacedText};
use crate::text::{Face, plain_maths};
use crate::typeset::{FontGlyph, Glyph, Mode, PlacedRun, font_file};

/// KaTeX's fonts have the stroke of `\not` at a private code point, and set it before the sign that it crosses.
const KATEX_NOT: &str = "\u{e020}";
/// A gap of more than this many ems between two glyphs is a space.
const NARROWEST_SPACE: f64 = 0.2;

/// One glyph, measured in points on the page.
pub struct Letter {
    glyph: FontGlyph,
    /// What the glyph is copied as. A glyph with no text is drawn as its outline.
    text: String,
    at: Point,
    size: f64,
    colour: Colour,
}

/// The fonts that have been used so far, by name.
pub struct Fonts {
    opened: HashMap<Rc<str>, Option<Font>>,
    space: FontGlyph,
}

impl Default for Fonts {
    fn default() -> Self {
        Self { opened: HashMap::default(), space: FontGlyph::space() }
    }
}

impl Fonts {
    pub fn space(&self, at: Point, size: f64, colour: Colour) -> Letter {
        Letter { glyph: self.space.clone(), text: " ".into(), at, size, colour }
    }

    pub fn draw(&mut self, letters: &[Letter], surface: &mut Surface<'_>) {
        let look =
            |letter: &Letter| (letter.glyph.lean, letter.size, letter.at.y, letter.colour, letter.text.is_empty());
        for alike in letters.chunk_by(|a, b| a.glyph.font == b.glyph.font && look(a) == look(b)) {
            self.draw_alike(alike, surface);
        }
    }

    /// Draws letters of one font, size and colour that share a baseline.
    fn draw_alike(&mut self, letters: &[Letter], surface: &mut Surface<'_>) {
        let Letter { glyph: FontGlyph { font, lean, .. }, at, size, colour, .. } = &letters[0];
        let opened = self.opened.entry(font.clone()).or_insert_with(|| Font::new(font_file(font).into(), 0));
        let Some(font) = opened.clone() else { return };
        let (mut text, mut glyphs) = (String::new(), Vec::new());
        for (index, letter) in letters.iter().enumerate() {
            let advance = letters.get(index + 1).map_or(letter.glyph.advance, |next| (next.at.x - letter.at.x) / size);
            let range = text.len()..text.len() + letter.text.len();
            text += &letter.text;
            let id = GlyphId::new(letter.glyph.id.into());
            glyphs.push(KrillaGlyph::new(id, advance as f32, 0.0, 0.0, 0.0, range, None));
        }
        surface.set_fill(Some(fill(*colour)));
        surface.set_stroke(None);
        surface.push_transform(&Transform::from_row(1.0, 0.0, -lean as f32, 1.0, (lean * at.y) as f32, 0.0));
        let start = krilla::geom::Point::from_xy(short(at.x), short(at.y));
        surface.draw_glyphs(start, &glyphs, font, &text, short(*size), text.is_empty());
        surface.pop();
    }
}

/// The glyphs of a run that are in a font, with a space in each wide gap.
pub fn letters(run: &PlacedRun, text: &PlacedText, fonts: &Fonts) -> Vec<Letter> {
    let letter = |glyph: Glyph| {
        let (at, colour) = (glyph.at + text.at.to_vec2(), text.colour_of(glyph.colour));
        Some(Letter {
            glyph: glyph.outline.in_font.clone()?,
            text: glyph.character?.into(),
            at,
            size: glyph.size,
            colour,
        })
    };
    let mut letters: Vec<Letter> = Vec::new();
    for letter in run.glyphs().filter_map(letter) {
        if let Some(last) = letters.last() {
            let end = Point::new(last.at.x + last.glyph.advance * last.size, letter.at.y);
            if letter.at.x - end.x > NARROWEST_SPACE * run.size && last.text != KATEX_NOT {
                letters.push(fonts.space(end, letter.size, letter.colour));
            }
        }
        letters.push(letter);
    }
    match run.run.mode {
        Mode::Words(Face { code: true, .. }) => {}
        Mode::Words(_) => spell_ligatures(&mut letters, &run.run.source),
        Mode::Inline | Mode::Display => join_negations(&mut letters),
    }
    letters
}

/// Shares a word among its letters. Each starts with only the first of the characters that it stands for.
fn spell_ligatures(letters: &mut [Letter], mut word: &str) {
    for index in 0..letters.len() {
        let first = word.chars().next().map_or(0, char::len_utf8);
        let next = letters.get(index + 1).and_then(|next| word[first..].find(&next.text));
        let (own, rest) = word.split_at(next.map_or(word.len(), |next| first + next));
        (letters[index].text, word) = (own.into(), rest);
    }
}

/// Has each stroke of `\not` copied as the whole negated sign, and the sign that it crosses as nothing.
fn join_negations(letters: &mut [Letter]) {
    for index in 1..letters.len() {
        if letters[index - 1].text == KATEX_NOT {
            let sign = std::mem::take(&mut letters[index].text);
            letters[index - 1].text = if sign == "=" { "≠".into() } else { sign + "\u{338}" };
        }
    }
}

/// A formula as plain text, for a screen reader. Words have none, and nor has a number alone.
pub fn actual_text(run: &PlacedRun) -> Option<String> {
    let plain = (!matches!(run.run.mode, Mode::Words(_))).then(|| plain_maths(&run.run.source));
    plain.filter(|plain| !plain.chars().all(|c| c.is_ascii_digit() || "−.,".contains(c)))
}
