//! The words and working beside a figure, as large as they will fit.

use kurbo::{Rect, Vec2};

use super::{Content, Options};
use crate::drawing::{Drawing, Item, TextBox, Typesetter, card};
use crate::figure::{Hue, Text};
use crate::lesson::{Evaluation, Lesson};

const MARGIN: f64 = 26.0;
const PADDING: f64 = 12.0;
/// Below this size, in points of a page that is 540 high, working is set in several columns if that lets it be larger.
const SMALL: f64 = 11.0;
/// Below this size, text cannot be read on a slide.
const TINY: f64 = 7.0;

pub struct Column {
    pub drawing: Drawing,
    /// Its text had to be set too small to read.
    pub is_tiny: bool,
}

struct Block {
    name: &'static str,
    /// Each with its place from the block's top left.
    parts: Vec<(Vec2, TextBox)>,
    hue: Hue,
    carded: bool,
}

impl Block {
    fn height(&self) -> f64 {
        let bottom = self.parts.iter().map(|(at, part)| at.y + part.size.height).fold(0.0, f64::max);
        bottom + if self.carded { 2.0 * PADDING } else { 0.0 }
    }
}

/// Puts parts one below another with a `gap` between, in so many columns of this `width`.
fn stacked(parts: Vec<TextBox>, gap: f64, columns: usize, width: f64) -> Vec<(Vec2, TextBox)> {
    let in_a_column = parts.len().div_ceil(columns);
    let mut placed = Vec::new();
    let mut top = 0.0;
    for (index, part) in parts.into_iter().enumerate() {
        if index % in_a_column == 0 {
            top = 0.0;
        }
        let at = Vec2::new((index / in_a_column) as f64 * width, top);
        top += part.size.height + gap;
        placed.push((at, part));
    }
    placed
}

pub fn draw(
    lesson: &Lesson,
    step: usize,
    shown: &Evaluation,
    area: Rect,
    options: &Options,
    typesetter: &mut Typesetter,
) -> Column {
    let (room, theme, slide) = (area.inset(-MARGIN), options.theme, options.content == Content::Slide);
    let whereabouts = slide.then(|| format!("{} · step {} of {}", lesson.title, step + 1, lesson.steps.len()));
    let total =
        |blocks: &[Block], size: f64| blocks.iter().map(|block| block.height() + size * 0.6).sum::<f64>() - size * 0.6;
    let largest = typesetter.unbroken_size(&shown.workings, if slide { 19 } else { 22 }, room.width() - 2.0 * PADDING);
    let mut fit = |columns: usize, mut size: f64| loop {
        let blocks = blocks(whereabouts.as_deref(), shown, size, room.width(), columns, typesetter);
        if total(&blocks, size) <= room.height() || size < 0.2 {
            break (size, blocks);
        }
        size *= if size > TINY { 0.95 } else { 0.85 };
    };
    let (mut size, mut blocks) = fit(1, largest);
    for columns in (2..=3).take_while(|&columns| columns <= shown.workings.len()) {
        if size < SMALL {
            let other = fit(columns, SMALL);
            if other.0 > size {
                (size, blocks) = other;
            }
        }
    }
    let mut top = if slide { room.y0 } else { room.center().y - total(&blocks, size) / 2.0 };
    let draw = |block: &Block| {
        let rect = Rect::new(room.x0, top, room.x1, top + block.height());
        top = rect.y1 + size * 0.6;
        let (mut drawing, mut at) = (Drawing::new(), rect.origin());
        if block.carded {
            drawing.extend(card(rect, theme.card(), theme.card()));
            at += (PADDING, PADDING);
        }
        for (place, part) in &block.parts {
            drawing.extend(part.draw(at + *place, theme.ink(block.hue), theme, None));
        }
        Item::group(block.name, drawing)
    };
    Column { drawing: blocks.iter().map(draw).collect(), is_tiny: size < TINY }
}

/// A slide has its `whereabouts`, and all of its words.
fn blocks(
    whereabouts: Option<&str>,
    shown: &Evaluation,
    size: f64,
    width: f64,
    working_columns: usize,
    typesetter: &mut Typesetter,
) -> Vec<Block> {
    let block =
        |name, hue, gap: f64, parts| Block { name, parts: stacked(parts, gap * size, 1, width), hue, carded: false };
    let column = (width - 2.0 * PADDING) / working_columns as f64;
    let chains = typesetter.workings(&shown.workings, size, if working_columns > 1 { column - size } else { column });
    let parts = stacked(chains, 0.25 * size, working_columns, column);
    let working = Block { name: "working", parts, hue: Hue::Black, carded: true };
    let mut blocks = vec![working];
    if let Some(whereabouts) = whereabouts {
        let heading = [(Text::words(whereabouts), 12.0), (shown.title.clone(), (size * 1.6).min(25.0))];
        let [kicker, title] = heading.map(|(text, size)| typesetter.text(&text, size, width));
        let prose = shown.prose.iter().map(|paragraph| typesetter.paragraph(paragraph, size, width)).collect();
        let goals = shown
            .goals
            .iter()
            .map(|goal| typesetter.text(&Text::bold("Try it: ").then(goal.text.clone()), size, width));
        blocks.push(block("goals", Hue::Black, 0.5, goals.collect()));
        let words = [
            block("lesson", Hue::Grey, 0.0, vec![kicker]),
            block("title", Hue::Black, 0.0, vec![title]),
            block("text", Hue::Black, 0.5, prose),
        ];
        blocks.splice(..0, words);
    }
    blocks.retain(|block| !block.parts.is_empty());
    blocks
}
