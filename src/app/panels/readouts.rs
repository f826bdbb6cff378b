//! Each variable's numbers under the figure. An input's can be typed.

use eframe::egui::{Id, Rect, ScrollArea, Ui, UiBuilder, pos2, vec2};

use super::readout_cell::CellNumbers;
use crate::app::render::Renderer;
use crate::app::{render, widgets};
use crate::app_state::LessonState;
use crate::app_state::action::StepAction;
use crate::eval::Readout;
use crate::expr::{Type, letter, name_tex};
use crate::lesson::Control;
use crate::text::{Hue, Text};

const ROW: f32 = 42.0;
const MARGIN: f32 = 12.0;
/// The least width of a column. A cell takes one column or two.
const COLUMN: f32 = 148.0;
pub(super) const FIELD: f32 = 54.0;
/// A vector in space has three of these.
pub(super) const NARROW_FIELD: f32 = 48.0;

#[derive(Clone, Copy)]
pub(super) enum ReadoutPart {
    Whole,
    Corner(usize),
    /// The buttons that add to a list and take from it.
    Buttons,
}

pub(super) struct Cell<'a> {
    pub readout: &'a Readout,
    pub part: ReadoutPart,
    rect: Rect,
}

/// Cells in reading order, measured from the top left. A narrow one fills the first gap that there is.
fn cells<'a>(readouts: &[&'a Readout], width: f32) -> Vec<Cell<'a>> {
    let columns = (((width - 2.0 * MARGIN) / COLUMN) as usize / 2 * 2).max(2);
    let column = (width - 2.0 * MARGIN) / columns as f32;
    let mut cells = Vec::new();
    let mut next = 0;
    let mut gap = None;
    for &readout in readouts {
        for (part, wide) in parts(readout) {
            let slot = gap.take_if(|_| !wide).unwrap_or_else(|| {
                gap = (!wide).then_some(next + 1).or(gap);
                next += 2;
                next - 2
            });
            let corner = pos2(MARGIN + (slot % columns) as f32 * column, 6.0 + (slot / columns) as f32 * ROW);
            cells.push(Cell {
                readout,
                part,
                rect: Rect::from_min_size(corner, vec2(if wide { 2.0 } else { 1.0 } * column, ROW)),
            });
        }
    }
    cells
}

/// The parts of a readout, each with whether it takes two columns.
fn parts(readout: &Readout) -> Vec<(ReadoutPart, bool)> {
    let letters = readout.plain_symbol.chars().count();
    match readout.control {
        Some(Control::Corners { fewest, most, .. }) => {
            let corners = (0..readout.value.as_ref().map_or(0, |value| value.inner_values()))
                .map(|i| (ReadoutPart::Corner(i), false));
            (fewest < most).then_some((ReadoutPart::Buttons, true)).into_iter().chain(corners).collect()
        }
        Some(Control::Fire) => vec![(ReadoutPart::Buttons, true)],
        Some(Control::Slider { .. }) => vec![(ReadoutPart::Whole, true)],
        Some(Control::Switch) => vec![(ReadoutPart::Whole, letters > 11)],
        _ if readout.ty == Type::VECTOR3 => vec![(ReadoutPart::Whole, true)],
        _ if readout.ty == Type::VECTOR => vec![(ReadoutPart::Whole, !readout.point || letters > 2)],
        _ => vec![(ReadoutPart::Whole, letters > 8)],
    }
}

pub fn height(readouts: &[&Readout], width: f32) -> f32 {
    cells(readouts, width).iter().map(|cell| cell.rect.bottom() + 6.0).fold(0.0, f32::max)
}

pub fn show(ui: &mut Ui, readouts: &[&Readout], lesson: &LessonState, renderer: &mut Renderer) -> Vec<StepAction> {
    let (width, mut actions) = (ui.available_width(), Vec::new());
    // Each stage opens on its first readouts, which are those that its goals are about.
    let area = ScrollArea::vertical().id_salt((lesson.id(), lesson.step(), lesson.stage().number));
    widgets::scrolling(ui, area.auto_shrink(false).min_scrolled_height(0.0), |ui| {
        let origin = ui.allocate_space(vec2(width, height(readouts, width))).1.min.to_vec2();
        // A row beyond those in sight lets Tab go on, and scrolls it into sight.
        let near = ui.clip_rect().y_range().expand(3.0 * ROW);
        let mut cells = cells(readouts, width);
        cells.retain(|cell| near.contains(cell.rect.center().y + origin.y));
        // Wide cells in one column share a width for their symbols, so that their numbers line up.
        let symbols: Vec<_> = cells
            .iter()
            .map(|cell| renderer.typesetter.line(&cell.symbol(), 15.0, cell.symbol_room().into()))
            .collect();
        for (cell, symbol) in cells.iter().zip(&symbols) {
            let aligned = cells
                .iter()
                .zip(&symbols)
                .filter(|(other, _)| other.rect.x_range() == cell.rect.x_range() && other.lines_up_with(cell));
            let indent = aligned.fold(18.0, |most, (_, symbol)| render::size(symbol).x.max(most)) + 8.0;
            let rect = cell.rect.translate(origin).shrink2(vec2(5.0, 6.0));
            if ui.rect_contains_pointer(rect) && ui.dragged_id().is_none() {
                renderer.point_at(cell.readout.ink.variable);
            }
            if renderer.highlighted.is_some()
                && renderer.highlighted == cell.readout.ink.variable
                && matches!(cell.part, ReadoutPart::Whole)
            {
                ui.painter().rect_filled(
                    rect.expand(4.0),
                    8.0,
                    renderer.ink(cell.readout.ink.hue).gamma_multiply(0.08),
                );
            }
            let is_switch = cell.readout.control == Some(Control::Switch);
            let start = rect.left_center() + vec2(if is_switch { 44.0 } else { 0.0 }, -render::size(symbol).y / 2.0);
            renderer.draw(ui, symbol, start, Hue::Black);
            let rect = if is_switch || matches!(cell.part, ReadoutPart::Buttons) {
                rect
            } else {
                rect.with_min_x(rect.left() + indent)
            };
            // The step is no part of the id, as a question changes its page while its answer is being typed.
            let id = Id::unique((lesson.id(), &cell.readout.name, cell.corner()));
            let ui = &mut ui.new_child(UiBuilder::new().id_salt((id, rect.width() as i32)).max_rect(rect));
            CellNumbers { cell, id, rect, notation: lesson.notation(), lesson, renderer, actions: &mut actions }
                .show(ui);
        }
    });
    actions
}

impl Cell<'_> {
    pub fn corner(&self) -> Option<usize> {
        if let ReadoutPart::Corner(index) = self.part { Some(index) } else { None }
    }

    pub fn symbol(&self) -> Text {
        match self.part {
            ReadoutPart::Whole => self.readout.symbol.clone(),
            ReadoutPart::Corner(index) => Text::maths(name_tex(&letter(index))),
            ReadoutPart::Buttons => Text::default(),
        }
    }

    fn symbol_room(&self) -> f32 {
        let numbers = match self.readout.control {
            Some(Control::Switch) => 36.0,
            Some(Control::Slider { .. }) => FIELD + 100.0,
            _ if self.readout.ty == Type::VECTOR3 => 3.0 * NARROW_FIELD + 70.0,
            _ if self.readout.point || self.corner().is_some() => 2.0 * FIELD,
            _ if self.readout.ty == Type::VECTOR => 2.0 * FIELD + 96.0,
            _ => FIELD + 10.0,
        };
        (self.rect.width() - numbers - 18.0).max(20.0)
    }

    fn lines_up_with(&self, other: &Self) -> bool {
        self.symbol_room() == other.symbol_room()
    }
}
