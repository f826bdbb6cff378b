//! Each variable's numbers under the figure. An input's can be typed.

use eframe::egui::{Button, Id, Rect, RichText, ScrollArea, Ui, UiBuilder, pos2, vec2};

use super::readout_cell::CellNumbers;
use crate::app::render::Renderer;
use crate::app::{render, widgets};
use crate::app_state::LessonState;
use crate::app_state::action::StepAction;
use crate::eval::Readout;
use crate::expr::{ItemType, Type, letter, name_tex};
use crate::figure::Constraint;
use crate::lesson::Control;
use crate::locale::{Locale, Message};
use crate::text::{Hue, Text};

const ROW: f32 = 40.0;
/// The space above the first row and below the last, and at each end of a row.
const MARGIN: f32 = 4.0;
/// The space on each side of a cell, and between its symbol and its numbers.
const PADDING: f32 = 6.0;
pub(super) const FIELD: f32 = 54.0;
/// A vector in space has three of these.
pub(super) const NARROW_FIELD: f32 = 48.0;
/// The width of a switch, with the space after it.
const SWITCH: f32 = 44.0;
/// The least width of a slider's track, and how much more it takes if its row has room.
const TRACK: f32 = 104.0;
const LONGER_TRACK: f32 = 130.0;
/// The width that is kept at the right for the button that shows more readouts or fewer.
const BUTTON: f32 = 68.0;

pub struct Readouts<'a> {
    pub shown: Vec<ShownReadout<'a>>,
    /// The words on the button that shows more readouts or fewer, if there is one.
    pub button: Option<Message>,
}

/// A readout, and which of its optional parts are in sight.
#[derive(Clone, Copy)]
pub struct ShownReadout<'a> {
    pub readout: &'a Readout,
    pub has_length: bool,
    pub has_direction: bool,
    /// Whether a list of points has a cell for each of them.
    pub has_corners: bool,
}

impl<'a> ShownReadout<'a> {
    pub fn in_full(readout: &'a Readout) -> Self {
        Self { readout, has_length: true, has_direction: true, has_corners: true }
    }

    pub fn in_brief(readout: &'a Readout) -> Self {
        Self { readout, has_length: false, has_direction: false, has_corners: true }
    }

    pub fn is_in_full(&self) -> bool {
        let whole = Self::in_full(self.readout);
        (self.shows_length(), self.shows_direction()) == (whole.shows_length(), whole.shows_direction())
            && (self.has_corners || !matches!(self.readout.control, Some(Control::Corners { .. })))
    }

    /// Whether the readout is of a vector that keeps its length, and so has a box for its direction.
    pub fn is_turning(&self) -> bool {
        matches!(self.readout.control, Some(Control::Drag(rule)) if matches!(rule.constraint, Constraint::Turning(_)))
    }

    pub fn shows_length(&self) -> bool {
        self.has_length && self.has_measures()
    }

    pub fn shows_direction(&self) -> bool {
        self.has_direction && self.has_measures() && self.readout.ty == Type::VECTOR
    }

    fn has_measures(&self) -> bool {
        self.readout.ty.is_vector() && !self.readout.point && !self.is_turning()
    }

    /// The width of the readout's unit, with a space before it.
    pub fn unit_width(&self) -> f32 {
        self.readout.unit.shown().map_or(0.0, |unit| 6.0 + 8.0 * unit.to_string().chars().count() as f32)
    }

    fn parts(&self) -> Vec<ReadoutPart> {
        match self.readout.control {
            Some(Control::Corners { fewest, most, .. }) => {
                let corners = self.readout.value.as_ref().map_or(0, |value| value.inner_values());
                let corners = (0..corners).filter(|_| self.has_corners).map(ReadoutPart::Corner);
                (fewest < most).then_some(ReadoutPart::Buttons).into_iter().chain(corners).collect()
            }
            Some(Control::Fire) => vec![ReadoutPart::Buttons],
            _ => vec![ReadoutPart::Whole],
        }
    }
}

#[derive(Clone, Copy)]
pub(super) enum ReadoutPart {
    Whole,
    Corner(usize),
    /// The buttons that add to a list and take from it.
    Buttons,
}

pub(super) struct Cell<'a> {
    pub shown: ShownReadout<'a>,
    pub part: ReadoutPart,
    symbol_room: f32,
    rect: Rect,
}

/// Rows of cells in reading order, measured from the top left. No width depends on a value, so a drag moves nothing.
fn lay_out<'a>(readouts: &Readouts<'a>, width: f32) -> Vec<Vec<Cell<'a>>> {
    let room = width - 2.0 * MARGIN - readouts.button.map_or(0.0, |_| BUTTON);
    let mut rows: Vec<Vec<Cell<'a>>> = Vec::new();
    for (shown, part) in readouts.shown.iter().flat_map(|&it| it.parts().into_iter().map(move |part| (it, part))) {
        let cell = Cell::new(shown, part, room);
        match rows.last_mut().filter(|row| width_of(row) + cell.rect.width() <= room) {
            Some(row) => row.push(cell),
            None => rows.push(vec![cell]),
        }
    }
    for (index, row) in rows.iter_mut().enumerate() {
        let tracks = row.iter().filter(|cell| cell.has_track()).count().max(1);
        let extra = ((room - width_of(row)) / tracks as f32).clamp(0.0, LONGER_TRACK).floor();
        let mut corner = pos2(MARGIN, MARGIN + index as f32 * ROW);
        for cell in row {
            let size = cell.rect.size() + vec2(if cell.has_track() { extra } else { 0.0 }, 0.0);
            cell.rect = Rect::from_min_size(corner, size);
            corner.x += size.x;
        }
    }
    rows
}

fn width_of(row: &[Cell<'_>]) -> f32 {
    row.iter().map(|cell| cell.rect.width()).sum()
}

pub fn rows(readouts: &Readouts<'_>, width: f32) -> usize {
    lay_out(readouts, width).len()
}

pub fn height(readouts: &Readouts<'_>, width: f32) -> f32 {
    match rows(readouts, width).max(readouts.button.iter().count()) {
        0 => 0.0,
        rows => rows as f32 * ROW + 2.0 * MARGIN,
    }
}

pub fn show(ui: &mut Ui, readouts: &Readouts<'_>, lesson: &LessonState, renderer: &mut Renderer) -> Vec<StepAction> {
    let (width, mut actions) = (ui.available_width(), Vec::new());
    // A readout gives an exact form only where something is being worked out.
    let wants_exact =
        !lesson.document().step.workings.is_empty() || lesson.board().is_some() || lesson.sequence().states_exact();
    let mut notation = lesson.notation();
    notation.shows_exact &= wants_exact;
    // Each stage opens on its first readouts, which are those that its goals are about.
    let area = ScrollArea::vertical().id_salt((lesson.id(), lesson.step(), lesson.stage().number));
    widgets::scrolling(ui, area.auto_shrink(false).min_scrolled_height(0.0), |ui| {
        let origin = ui.allocate_space(vec2(width, height(readouts, width))).1.min.to_vec2();
        // A row beyond those in sight lets Tab go on, and scrolls it into sight.
        let near = ui.clip_rect().y_range().expand(3.0 * ROW);
        let cells = lay_out(readouts, width).into_iter().flatten();
        for cell in cells.filter(|cell| near.contains(cell.rect.center().y + origin.y)) {
            let rect = cell.show_symbol(ui, cell.rect.translate(origin).shrink2(vec2(PADDING, 5.0)), renderer);
            // A question changes its page while its answer is being typed, so its step is no part of the id.
            let step = lesson.subject().question().is_none().then(|| lesson.step());
            let id = Id::unique((lesson.id(), step, &cell.shown.readout.name, cell.corner()));
            let ui = &mut ui.new_child(UiBuilder::new().id_salt((id, rect.width() as i32)).max_rect(rect));
            CellNumbers { cell: &cell, id, rect, notation, lesson, renderer, actions: &mut actions }.show(ui);
        }
    });
    actions
}

/// Shows the button for more readouts or fewer, and says whether it was clicked.
///
/// The button is in the bottom right corner, which is the one that holds still as rows come and go.
pub fn show_button(ui: &mut Ui, words: Message, locale: Locale) -> bool {
    let corner = ui.max_rect().max - vec2(MARGIN + 4.0, MARGIN + 2.0);
    let rect = Rect::from_min_max(corner - vec2(BUTTON - 4.0, ROW - 4.0), corner);
    ui.spacing_mut().button_padding = vec2(3.0, 0.0);
    ui.put(rect, Button::new(RichText::new(locale.say(words)).size(12.0).weak()).wrap()).clicked()
}

impl<'a> Cell<'a> {
    /// A cell that is as wide as it needs to be, but no wider than the `room` in a row.
    fn new(shown: ShownReadout<'a>, part: ReadoutPart, room: f32) -> Self {
        let wanted = match (part, shown.readout.plain_symbol.chars().count()) {
            (ReadoutPart::Buttons, _) => 0.0,
            (ReadoutPart::Corner(_), _) | (_, ..=1) => 18.0,
            (_, 2) => 22.0,
            (_, letters) => (letters as f32 * 7.5 / 8.0).ceil().min(30.0) * 8.0 + 2.0,
        };
        let rest = numbers_width(shown, part) + 3.0 * PADDING;
        let symbol_room = wanted.min((room - rest).max(40.0));
        let size = vec2((symbol_room + rest).min(room), ROW);
        Self { shown, part, symbol_room, rect: Rect::from_min_size(pos2(0.0, 0.0), size) }
    }

    pub fn corner(&self) -> Option<usize> {
        if let ReadoutPart::Corner(index) = self.part { Some(index) } else { None }
    }

    fn has_track(&self) -> bool {
        matches!(self.shown.readout.control, Some(Control::Slider { .. })) && !self.shown.readout.is_typed
    }

    /// Draws the symbol in the cell's `rect`, with its highlight. Returns the room that is left for the numbers.
    fn show_symbol(&self, ui: &Ui, rect: Rect, renderer: &mut Renderer) -> Rect {
        let Readout { ink, control, symbol, .. } = self.shown.readout;
        if ui.rect_contains_pointer(rect) && ui.dragged_id().is_none() {
            renderer.point_at(ink.variable);
        }
        let symbol = match self.part {
            ReadoutPart::Whole => symbol,
            ReadoutPart::Corner(index) => &Text::maths(name_tex(&letter(index))),
            ReadoutPart::Buttons => return rect,
        };
        if renderer.highlighted.is_some() && renderer.highlighted == ink.variable && self.corner().is_none() {
            ui.painter().rect_filled(rect.expand(4.0), 8.0, renderer.ink(ink.hue).gamma_multiply(0.08));
        }
        let set = renderer.typesetter.line(symbol, 15.0, self.symbol_room.into());
        let size = render::size(&set);
        let is_switch = *control == Some(Control::Switch);
        let indent = if is_switch { SWITCH } else { self.symbol_room - size.x };
        renderer.draw(ui, &set, rect.left_center() + vec2(indent, -size.y / 2.0), Hue::Black);
        if is_switch { rect } else { rect.with_min_x((rect.left() + self.symbol_room + PADDING).min(rect.right())) }
    }
}

/// The width of all that a cell has besides its symbol.
fn numbers_width(shown: ShownReadout<'_>, part: ReadoutPart) -> f32 {
    let (readout, unit) = (shown.readout, shown.unit_width());
    let measures = match (shown.shows_length(), shown.shows_direction()) {
        _ if shown.is_turning() && !readout.point => FIELD + 26.0,
        (false, false) => 0.0,
        _ if readout.ty == Type::VECTOR3 => 76.0 + unit / 2.0,
        _ => 104.0 + unit / 2.0,
    };
    match (part, readout.control) {
        (ReadoutPart::Buttons, _) => 250.0,
        (ReadoutPart::Corner(_), _) => 2.0 * FIELD + 4.0 + unit,
        (_, Some(Control::Switch)) => SWITCH,
        (_, Some(Control::Slider { .. })) if readout.is_typed => FIELD + 24.0 + unit,
        (_, Some(Control::Slider { .. })) => TRACK + FIELD + 8.0 + unit,
        _ if readout.ty == Type::VECTOR => 2.0 * FIELD + 4.0 + unit + measures,
        _ if readout.ty == Type::VECTOR3 => 3.0 * NARROW_FIELD + 8.0 + unit + measures,
        _ if readout.ty == Type::BOOLEAN => 36.0,
        _ if readout.ty.item == ItemType::Word => 104.0,
        _ => 72.0 + unit,
    }
}
