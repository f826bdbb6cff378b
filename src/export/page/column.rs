//! The words and working beside a figure, as large as they will fit.

use kurbo::{Point, Rect};

use super::{Content, PageOptions};
use crate::document::{Block, Document, LoopListing, RuleTask};
use crate::drawing::{Drawing, Item, Role, Theme, card};
use crate::eval::Asking;
use crate::locale::Message;
use crate::text::{Hue, Text};
use crate::typeset::{TextBox, Typesetter, paginate};

pub const MARGIN: f64 = 26.0;
const PADDING: f64 = 12.0;
/// Text is set no smaller than this, in points of a page that is 540 high. What does not fit goes on to another page.
const READING_SIZE: f64 = 12.0;
/// Text that takes several pages is set at this size, or a little larger if it has the whole width.
const SIZE_OVER_PAGES: f64 = 16.0;

pub struct Column {
    pub drawing: Drawing,
    /// How many pages the text takes.
    pub pages: usize,
}

/// What a piece of the column belongs to.
#[derive(Clone, Copy, PartialEq)]
struct Section {
    name: &'static str,
    hue: Hue,
}

const TITLE: Section = Section { name: "title", hue: Hue::Black };
const WORKING: Section = Section { name: "working", hue: Hue::Black };

/// Draws one page of the column, counted from 0. Each page of a slide has its title.
pub fn draw(
    document: &Document,
    area: Rect,
    page: usize,
    options: &PageOptions,
    typesetter: &mut Typesetter,
) -> Column {
    let room = area.inset(-MARGIN);
    let is_slide = options.content == Content::Slide;
    let is_wide = room.width() > 1.5 * room.height();
    let largest = if is_slide && !is_wide { 19 } else { 22 };
    let mut size = typesetter.unbroken_size(&document.step.workings, largest, room.width() - 2.0 * PADDING);
    let mut set = |size: f64| {
        let heading = if is_slide { heading(document, size, room.width(), typesetter) } else { Vec::new() };
        (heading, body(document, is_slide, size, room.width(), typesetter))
    };
    let (parts, pages) = loop {
        let (heading, body) = set(size);
        let whole = [heading, body].concat();
        if height(&whole, size) <= room.height() {
            break (whole, 1);
        }
        size *= 0.95;
        if size < READING_SIZE {
            size = if is_wide { SIZE_OVER_PAGES + 2.0 } else { SIZE_OVER_PAGES };
            let (heading, body) = set(size);
            let card = if document.step.workings.is_empty() { 0.0 } else { 2.0 * PADDING };
            let left = (room.height() - height(&heading, size) - size - card).max(room.height() / 4.0);
            let mut pages = paginate(body, 0.6 * size, left);
            let count = pages.len();
            break ([heading, pages.swap_remove(page.min(count - 1))].concat(), count);
        }
    };
    let top = if is_slide { room.y0 } else { room.center().y - height(&parts, size) / 2.0 };
    let mut drawing = stacked(&parts, Rect { y0: top, ..room }, size, options.theme);
    if pages > 1 {
        let place = options
            .notation
            .locale
            .say_with(Message::PartOfWhole, [("part", (page + 1).into()), ("whole", pages.into())]);
        let set = typesetter.line(&Text::words(place), 12.0, room.width());
        let at = Point::new(room.x1 - set.size.width, room.y1 + 2.0);
        drawing.push(Item::group("page", set.draw(at, options.theme.ink(Hue::Grey), options.theme, None)));
    }
    Column { drawing, pages }
}

/// A title on one line, in a strip of its own.
pub fn draw_title(title: &Text, strip: Rect, theme: Theme, typesetter: &mut Typesetter) -> Item {
    let set = typesetter.line(title, 26.0, strip.width() - 2.0 * MARGIN);
    let at = Point::new(strip.x0 + MARGIN, strip.center().y - set.size.height / 2.0);
    Item::with_role(TITLE.name, Role::Title, set.draw(at, theme.ink(TITLE.hue), theme, None))
}

/// The gap between two pieces of one section.
fn gap(section: Section, size: f64) -> f64 {
    if section == WORKING { 0.25 * size } else { 0.5 * size }
}

fn section_height(parts: &[(Section, TextBox)], size: f64) -> f64 {
    let section = parts[0].0;
    let stack: f64 = parts.iter().map(|(_, part)| part.size.height + gap(section, size)).sum();
    stack - gap(section, size) + if section == WORKING { 2.0 * PADDING } else { 0.0 }
}

fn height(parts: &[(Section, TextBox)], size: f64) -> f64 {
    parts.chunk_by(|a, b| a.0 == b.0).map(|section| section_height(section, size) + 0.6 * size).sum::<f64>()
        - 0.6 * size
}

/// Draws each section below the one before, with the working on a card.
fn stacked(parts: &[(Section, TextBox)], room: Rect, size: f64, theme: Theme) -> Drawing {
    let mut top = room.y0;
    let draw = |parts: &[(Section, TextBox)]| {
        let section = parts[0].0;
        let rect = Rect::new(room.x0, top, room.x1, top + section_height(parts, size));
        top = rect.y1 + 0.6 * size;
        let (mut drawing, mut at) = (Drawing::new(), rect.origin());
        if section == WORKING {
            drawing.extend(card(rect, theme.card(), theme.card()));
            at += (PADDING, PADDING);
        }
        for (_, part) in parts {
            drawing.extend(part.draw(at, theme.ink(section.hue), theme, None));
            at.y += part.size.height + gap(section, size);
        }
        Item::with_role(section.name, if section == TITLE { Role::Title } else { Role::Plain }, drawing)
    };
    parts.chunk_by(|a, b| a.0 == b.0).map(draw).collect()
}

fn heading(document: &Document, size: f64, width: f64, typesetter: &mut Typesetter) -> Vec<(Section, TextBox)> {
    let part = |block| match block {
        Block::Position(text) => Some((Section { name: "lesson", hue: Hue::Grey }, typesetter.text(text, 12.0, width))),
        Block::Title(text) => Some((TITLE, typesetter.text(text, (size * 1.6).min(25.0), width))),
        _ => None,
    };
    document.blocks().into_iter().filter_map(part).collect()
}

/// A slide has all of the step's words. Any other page has the working alone.
fn body(
    document: &Document,
    is_slide: bool,
    size: f64,
    width: f64,
    typesetter: &mut Typesetter,
) -> Vec<(Section, TextBox)> {
    let mut parts = Vec::new();
    for block in document.blocks() {
        let (name, hue, set): (_, _, Vec<TextBox>) = match block {
            Block::Working(workings) => {
                (WORKING.name, WORKING.hue, typesetter.workings(workings, size, width - 2.0 * PADDING))
            }
            _ if !is_slide => continue,
            Block::Prose(paragraphs) => (
                "text",
                Hue::Black,
                paragraphs.iter().map(|paragraph| typesetter.paragraph(paragraph, size, width)).collect(),
            ),
            Block::Reveal(reveal) => {
                ("answer", Hue::Green, Vec::from_iter(reveal.map(|reveal| typesetter.text(&reveal.text, size, width))))
            }
            Block::Prediction(asking) => {
                let lines = asking.into_iter().flat_map(Asking::lines);
                ("prediction", Hue::Black, lines.map(|line| typesetter.text(&line, size, width)).collect())
            }
            Block::Rule(task) => {
                let lines = task.into_iter().flat_map(RuleTask::lines);
                ("rule", Hue::Black, lines.map(|line| typesetter.text(&line, size, width)).collect())
            }
            Block::Loop(listing) => {
                let paragraphs = listing.filter(|it| it.belongs_on_a_slide()).map(LoopListing::paragraphs);
                let set = paragraphs.iter().flatten().map(|part| typesetter.paragraph(part, 0.85 * size, width));
                ("loop", Hue::Black, set.collect())
            }
            Block::RuleNotes(notes) => {
                ("note", Hue::Grey, notes.iter().map(|note| typesetter.text(&note.text, 0.8 * size, width)).collect())
            }
            Block::Goals(goals) => {
                let opening = Text::bold(format!("{}: ", document.step.figure.notation.locale.say(Message::TryIt)));
                let texts = goals.iter().map(|goal| opening.clone().then(goal.text.clone()));
                ("goals", Hue::Black, texts.map(|text| typesetter.text(&text, size, width)).collect())
            }
            Block::Position(_)
            | Block::Title(_)
            | Block::FigureWords { .. }
            | Block::Values(_)
            | Block::Warnings(_) => continue,
        };
        parts.extend(set.into_iter().map(|part| (Section { name, hue }, part)));
    }
    parts
}
