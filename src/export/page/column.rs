//! The words and working beside a figure, as large as they will fit.

use kurbo::{Rect, Vec2};

use super::{Content, PageOptions};
use crate::document::{Block, Document};
use crate::drawing::{Drawing, Item, card};
use crate::lesson::Asking;
use crate::text::{Hue, Text};
use crate::typeset::{TextBox, Typesetter};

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

struct Section {
    name: &'static str,
    /// Each with its place from the block's top left.
    parts: Vec<(Vec2, TextBox)>,
    hue: Hue,
    carded: bool,
}

impl Section {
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

pub fn draw(document: &Document, area: Rect, options: &PageOptions, typesetter: &mut Typesetter) -> Column {
    let room = area.inset(-MARGIN);
    let theme = options.theme;
    let slide = options.content == Content::Slide;
    let shown = &document.step;
    let total = |sections: &[Section], size: f64| {
        sections.iter().map(|section| section.height() + size * 0.6).sum::<f64>() - size * 0.6
    };
    let largest = typesetter.unbroken_size(&shown.workings, if slide { 19 } else { 22 }, room.width() - 2.0 * PADDING);
    let mut fit = |columns: usize, mut size: f64| loop {
        let sections = sections(document, slide, size, room.width(), columns, typesetter);
        if total(&sections, size) <= room.height() || size < 0.2 {
            break (size, sections);
        }
        size *= if size > TINY { 0.95 } else { 0.85 };
    };
    let (mut size, mut sections) = fit(1, largest);
    for columns in (2..=3).take_while(|&columns| columns <= shown.workings.len()) {
        if size < SMALL {
            let other = fit(columns, SMALL);
            if other.0 > size {
                (size, sections) = other;
            }
        }
    }
    let mut top = if slide { room.y0 } else { room.center().y - total(&sections, size) / 2.0 };
    let draw = |section: &Section| {
        let rect = Rect::new(room.x0, top, room.x1, top + section.height());
        top = rect.y1 + size * 0.6;
        let (mut drawing, mut at) = (Drawing::new(), rect.origin());
        if section.carded {
            drawing.extend(card(rect, theme.card(), theme.card()));
            at += (PADDING, PADDING);
        }
        for (place, part) in &section.parts {
            drawing.extend(part.draw(at + *place, theme.ink(section.hue), theme, None));
        }
        Item::group(section.name, drawing)
    };
    Column { drawing: sections.iter().map(draw).collect(), is_tiny: size < TINY }
}

/// A slide has all of the step's words. Any other page has the working alone.
fn sections(
    document: &Document,
    is_slide: bool,
    size: f64,
    width: f64,
    working_columns: usize,
    typesetter: &mut Typesetter,
) -> Vec<Section> {
    let plain = |name, hue, parts| Section { name, parts: stacked(parts, 0.5 * size, 1, width), hue, carded: false };
    let mut sections = Vec::new();
    for block in document.blocks() {
        let section = match block {
            Block::Working(workings) => {
                let column = (width - 2.0 * PADDING) / working_columns as f64;
                let room = if working_columns > 1 { column - size } else { column };
                let parts = stacked(typesetter.workings(workings, size, room), 0.25 * size, working_columns, column);
                Section { name: "working", parts, hue: Hue::Black, carded: true }
            }
            _ if !is_slide => continue,
            Block::Position(text) => plain("lesson", Hue::Grey, vec![typesetter.text(text, 12.0, width)]),
            Block::Title(text) => {
                plain("title", Hue::Black, vec![typesetter.text(text, (size * 1.6).min(25.0), width)])
            }
            Block::Prose(paragraphs) => {
                let parts = paragraphs.iter().map(|paragraph| typesetter.paragraph(paragraph, size, width));
                plain("text", Hue::Black, parts.collect())
            }
            Block::Reveal(reveal) => plain(
                "answer",
                Hue::Green,
                Vec::from_iter(reveal.map(|reveal| typesetter.text(&reveal.text, size, width))),
            ),
            Block::Prediction(asking) => {
                let lines = asking.into_iter().flat_map(Asking::lines);
                plain("prediction", Hue::Black, lines.map(|line| typesetter.text(&line, size, width)).collect())
            }
            Block::Goals(goals) => {
                let texts = goals.iter().map(|goal| Text::bold("Try it: ").then(goal.text.clone()));
                plain("goals", Hue::Black, texts.map(|text| typesetter.text(&text, size, width)).collect())
            }
            Block::FigureWords { .. } | Block::Values(_) | Block::Warnings(_) => continue,
        };
        if !section.parts.is_empty() {
            sections.push(section);
        }
    }
    sections
}
