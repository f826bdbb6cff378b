//! The words and working beside a figure, as large as they will fit.

use kurbo::{Point, Rect};

use super::{Content, Options};
use crate::drawing::{Drawing, Item, TextBox, Typesetter, card};
use crate::figure::{Hue, Text};
use crate::lesson::{Evaluation, Lesson};

const MARGIN: f64 = 26.0;
const PADDING: f64 = 12.0;

struct Block {
    name: &'static str,
    /// Each with the gap above it.
    parts: Vec<(f64, TextBox)>,
    hue: Hue,
    carded: bool,
}

impl Block {
    fn height(&self) -> f64 {
        let parts: f64 = self.parts.iter().map(|(gap, part)| gap + part.size.height).sum();
        parts + if self.carded { 2.0 * PADDING } else { 0.0 }
    }
}

pub fn draw(
    lesson: &Lesson,
    step: usize,
    shown: &Evaluation,
    area: Rect,
    options: &Options,
    typesetter: &mut Typesetter,
) -> Drawing {
    let (room, theme, slide) = (area.inset(-MARGIN), options.theme, options.content == Content::Slide);
    let whereabouts = slide.then(|| format!("{} · step {} of {}", lesson.title, step + 1, lesson.steps.len()));
    let total =
        |blocks: &[Block], size: f64| blocks.iter().map(|block| block.height() + size * 0.6).sum::<f64>() - size * 0.6;
    let mut size = typesetter.unbroken_size(&shown.workings, if slide { 19 } else { 22 }, room.width() - 2.0 * PADDING);
    let blocks = loop {
        let blocks = blocks(whereabouts.as_deref(), shown, size, room.width(), typesetter);
        if total(&blocks, size) <= room.height() || size < 4.0 {
            break blocks;
        }
        size *= 0.95;
    };
    let mut top = if slide { room.y0 } else { room.center().y - total(&blocks, size) / 2.0 };
    let draw = |block: &Block| {
        let rect = Rect::new(room.x0, top, room.x1, top + block.height());
        top = rect.y1 + size * 0.6;
        let (mut drawing, mut at) = (Drawing::new(), rect.origin());
        if block.carded {
            drawing.extend(card(rect, theme.card(), theme.card()));
            at += (PADDING, PADDING);
        }
        for (gap, part) in &block.parts {
            drawing.extend(part.draw(Point::new(at.x, at.y + gap), theme.ink(block.hue), theme, None));
            at.y += gap + part.size.height;
        }
        Item::group(block.name, drawing)
    };
    blocks.iter().map(draw).collect()
}

/// A slide has its `whereabouts`, and all of its words.
fn blocks(
    whereabouts: Option<&str>,
    shown: &Evaluation,
    size: f64,
    width: f64,
    typesetter: &mut Typesetter,
) -> Vec<Block> {
    let block = |name, hue, carded, gap: f64, parts: Vec<TextBox>| {
        let parts = parts.into_iter().enumerate().map(|(i, part)| (if i == 0 { 0.0 } else { gap * size }, part));
        Block { name, parts: parts.collect(), hue, carded }
    };
    let working =
        block("working", Hue::Black, true, 0.25, typesetter.workings(&shown.workings, size, width - 2.0 * PADDING));
    let mut blocks = vec![working];
    if let Some(whereabouts) = whereabouts {
        let heading = [(Text::words(whereabouts), 12.0), (shown.title.clone(), (size * 1.6).min(25.0))];
        let [kicker, title] = heading.map(|(text, size)| typesetter.text(&text, size, width));
        let prose = shown.prose.iter().map(|paragraph| typesetter.paragraph(paragraph, size, width)).collect();
        let goals = shown
            .goals
            .iter()
            .map(|goal| typesetter.text(&Text::bold("Try it: ").then(goal.text.clone()), size, width));
        blocks.push(block("goals", Hue::Black, false, 0.5, goals.collect()));
        let words = [
            block("lesson", Hue::Grey, false, 0.0, vec![kicker]),
            block("title", Hue::Black, false, 0.0, vec![title]),
            block("text", Hue::Black, false, 0.5, prose),
        ];
        blocks.splice(..0, words);
    }
    blocks.retain(|block| !block.parts.is_empty());
    blocks
}
