//! Words and maths, broken into lines.

use std::borrow::Cow;
use std::rc::Rc;

use kurbo::{Point, Vec2};

use super::typesetter::TypesetRun;
use super::{Mode, PlacedRun, TextBox, Typesetter};
use crate::text::tex::breaks;
use crate::text::{Face, Maths, Run, Text};

/// The maths font is small for its em, so it is set this much larger to match the text.
const MATHS_SCALE: f64 = 1.16;
pub(super) const SPACE: f64 = 0.28;
const LINE_HEIGHT: f64 = 1.5;
/// A formula is broken rather than set smaller than this.
const SMALLEST_FORMULA: f64 = 0.8;
/// Signs that people type among words, and that only the fonts for maths have.
const MATHS_SIGNS: &str = "∴∵⇒⇐⇔ℝℕℤℚℂ⊥∥∈∉⊂⊆∪∩∀∃∅≡∝∓∇△";

/// Something that cannot be broken, measured in points.
#[derive(Clone, Default)]
pub(super) struct Word {
    /// Each run, how far along it starts, and its size.
    runs: Vec<(Rc<TypesetRun>, f64, f64)>,
    pub width: f64,
    /// The width to allow for it when breaking lines.
    pub room: f64,
    /// The word's width with stand-ins for its live numbers.
    pub usual: f64,
    pub ascent: f64,
    pub descent: f64,
}

impl Word {
    pub fn gap(width: f64) -> Self {
        Self { width, room: width, ..Self::default() }
    }

    fn push(&mut self, run: Rc<TypesetRun>, room: &TypesetRun, size: f64) {
        self.room += room.width.max(run.width) * size;
        self.usual += room.width * size;
        self.ascent = self.ascent.max(run.ascent.max(room.ascent) * size);
        self.descent = self.descent.max(run.descent.max(room.descent) * size);
        let start = self.width;
        self.width += run.width * size;
        self.runs.push((run, start, size));
    }

    /// Shrunk, if that is the only way for it to fit.
    pub fn within(mut self, width: f64) -> Self {
        let scale = (width.max(1.0) / self.width).min(1.0);
        for (_, start, size) in &mut self.runs {
            *start *= scale;
            *size *= scale;
        }
        self.width *= scale;
        self
    }

    /// Adds the word to a box, with the left end of its baseline at `pen`.
    pub fn put(&self, text: &mut TextBox, pen: Point) {
        for (run, start, size) in &self.runs {
            text.runs.push(PlacedRun {
                run: run.clone(),
                origin: pen + Vec2::new(*start, 0.0),
                size: *size,
                address: None,
            });
        }
        text.size.width = text.size.width.max(pen.x + self.width);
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

    pub(super) fn formula(&mut self, word: &mut Word, formula: &Maths, size: f64, mode: Mode) {
        let run = self.set(mode, &formula.tex);
        let room = formula.room.as_ref().map_or_else(|| run.clone(), |room| self.set(mode, room));
        word.push(run, &room, size * MATHS_SCALE);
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
        words.retain(|word| !word.runs.is_empty());
        words
    }

    /// Adds to `word`, which moves to `finished` at each space.
    fn split(&mut self, run: &str, face: Face, size: f64, word: &mut Word, finished: &mut Vec<Word>) {
        for (i, piece) in run.split(|c: char| c.is_whitespace() && c != '\u{a0}').enumerate() {
            if i > 0 {
                finished.push(std::mem::take(word));
            }
            for piece in piece.split_inclusive(|c| MATHS_SIGNS.contains(c)) {
                let letters = piece.trim_end_matches(|c| MATHS_SIGNS.contains(c));
                if !letters.is_empty() {
                    let run = self.set(
                        Mode::Words(face),
                        &if face.code { letters.into() } else { curled(letters, word.runs.is_empty()) },
                    );
                    word.push(run.clone(), &run, size);
                }
                if letters.len() < piece.len() {
                    self.formula(word, &Maths { tex: piece[letters.len()..].into(), room: None }, size, Mode::Inline);
                }
            }
        }
    }

    /// Whether a formula would have to shrink a lot to fit a line.
    pub(super) fn is_too_wide(&mut self, tex: &str, size: f64, width: f64, mode: Mode) -> bool {
        self.set(mode, tex).width * size * MATHS_SCALE * SMALLEST_FORMULA > width
    }

    /// A formula that is too wide becomes its terms, with spaces between them.
    fn with_long_formulas_broken(&mut self, text: &Text, size: f64, width: f64, mode: Mode) -> Text {
        let mut broken = Text::default();
        for run in &text.0 {
            match run {
                Run::Maths(formula) if self.is_too_wide(&formula.tex, size, width, mode) => {
                    let terms = breaks::terms(&formula.tex).into_iter().map(Text::maths);
                    broken.0.extend(
                        terms.reduce(|before, term| before.then(Text::words(" ")).then(term)).unwrap_or_default().0,
                    );
                }
                _ => broken.0.push(run.clone()),
            }
        }
        broken
    }

    pub(super) fn flow(&mut self, text: &Text, size: f64, width: f64, mode: Mode) -> TextBox {
        let mut lines: Vec<Vec<Word>> = Vec::new();
        let mut used = 0.0;
        let text = &self.with_long_formulas_broken(text, size, width, mode);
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
        let is_all_bold = text.0.iter().all(|run| !matches!(run, Run::Words(_, Face { bold: false, .. })))
            && matches!(text.0.first(), Some(Run::Words(..)));
        let leading = if is_all_bold && size > 20.0 { 1.3 } else { LINE_HEIGHT };
        let mut whole = TextBox::default();
        for line in lines {
            let above = line.iter().fold(size * 1.1, |most, word| (word.ascent + size * 0.05).max(most));
            let below = line.iter().fold(size * (leading - 1.1), |most, word| word.descent.max(most));
            let mut pen = Point::new(0.0, whole.size.height + above);
            for word in line {
                word.put(&mut whole, pen);
                pen.x += word.width + SPACE * size;
            }
            whole.size.height += above + below;
        }
        whole
    }
}
