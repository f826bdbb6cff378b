//! A question's working beside a presented figure, where a class's lines can be typed, checked and corrected.

use eframe::egui::{Button, Rect, ScrollArea, Ui, vec2};

use crate::app::panels::practice_column;
use crate::app::render::Renderer;
use crate::app::{widgets, working_editor};
use crate::app_state::action::{Action, PracticeAction};
use crate::app_state::{AskedQuestion, WorkingEdit};
use crate::locale::Message;
use crate::text::Hue;

const SIZE: f64 = 18.0;
const BUTTON_HEIGHT: f32 = 38.0;

/// Shows an open working in the whole `column`, or else its button at the bottom. Returns any room that is left.
pub fn show(
    ui: &mut Ui,
    column: Rect,
    question: &AskedQuestion,
    renderer: &mut Renderer,
    actions: &mut Vec<Action>,
) -> Option<Rect> {
    if !question.question().takes_working() || question.shows_solution() || question.mistake_on_show().is_some() {
        return Some(column);
    }
    let (room, locale) = (column.shrink2(vec2(20.0, 6.0)), renderer.locale);
    if let Some(students) = question.students_who_slipped.filter(|_| !question.working.is_open()) {
        actions.extend(super::wrong_line::show(ui, room, question, students, renderer));
        return None;
    }
    if !question.working.is_open() {
        let row = room.with_min_y(room.bottom() - BUTTON_HEIGHT);
        let button = Button::new(locale.say(Message::ShowMyWorking)).frame_when_inactive(false);
        if widgets::within(ui, "working button", row, |ui| ui.add(button).clicked()) {
            actions.push(PracticeAction::EditWorking(WorkingEdit::Toggle).into());
        }
        return Some(column.with_max_y(row.top()));
    }
    widgets::within(ui, "working", room, |ui| {
        let area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        widgets::scrolling(ui, area, |ui| {
            ui.spacing_mut().item_spacing.y = 8.0;
            for paragraph in question.words() {
                renderer.text(ui, &paragraph.text, SIZE, Hue::Black);
            }
            actions.extend(working_editor::show(ui, question, SIZE, renderer));
            if question.feedback().is_some() {
                practice_column::show_feedback(ui, question, None, renderer);
            } else if !question.working.is_empty() && ui.button(locale.say(Message::Check)).clicked() {
                actions.push(PracticeAction::Check.into());
            }
        });
    });
    None
}
