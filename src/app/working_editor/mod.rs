//! "Show my working": the lines that a student types or the gaps that they fill, each with its verdict.

mod gaps;
mod typed_lines;
mod verdict;

use eframe::egui::{Button, Id, Ui};

use super::render::Renderer;
use super::rule_editor::parts::{NOTE_SIZE, button, button_row};
use super::widgets;
use crate::app_state::action::{Action, PracticeAction};
use crate::app_state::{AskedQuestion, WorkingEdit};
use crate::expr::Notation;
use crate::locale::Message;
use crate::text::{Hue, Text};

pub use verdict::ShownVerdict;

#[derive(Clone, Copy)]
struct WorkingEditor<'a> {
    id: Id,
    question: &'a AskedQuestion,
    notation: Notation,
    /// The size of the typeset lines.
    size: f64,
}

/// Shows the button that opens the working, and the working if it is open. A question that takes none shows nothing.
pub fn show(ui: &mut Ui, question: &AskedQuestion, size: f64, renderer: &mut Renderer) -> Vec<Action> {
    if !question.question().takes_working() {
        return Vec::new();
    }
    let id = Id::unique(("working", question.pages.id()));
    let editor = WorkingEditor { id, question, notation: question.pages.notation(), size };
    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        let working = &question.working;
        let mut actions = if working.is_half_worked() { Vec::new() } else { editor.show_buttons(ui) };
        if working.is_half_worked() {
            actions.extend(editor.show_gaps(ui, renderer));
            actions.extend(editor.show_buttons(ui));
        } else if working.is_open() {
            actions.extend(editor.show_typed_lines(ui, renderer).map(PracticeAction::EditWorking));
        }
        if let Some(note) = editor.note() {
            renderer.text(ui, &Text::words(editor.notation.locale.say(note)), NOTE_SIZE, Hue::Grey);
        }
        actions
    });
    shown.inner.into_iter().map(Action::from).collect()
}

impl WorkingEditor<'_> {
    fn show_buttons(self, ui: &mut Ui) -> Vec<PracticeAction> {
        let (question, working, locale) = (self.question, &self.question.working, self.notation.locale);
        let mut actions = Vec::new();
        let offers_help = working.is_open() && question.judges_working();
        if working.is_half_worked() && !offers_help {
            return actions;
        }
        button_row(ui, |ui| {
            if !working.is_half_worked() {
                let label = match working.checked().lines.len() {
                    count @ 1.. if !working.is_open() => {
                        locale.say_with(Message::ShowMyLines, [("count", count.into())])
                    }
                    _ => locale
                        .say(if working.is_open() { Message::HideMyWorking } else { Message::ShowMyWorking })
                        .into(),
                };
                if ui.add(Button::new(label)).clicked() {
                    ui.data_mut(|data| data.insert_temp(self.id.with("wants focus"), !working.is_open()));
                    actions.push(PracticeAction::EditWorking(WorkingEdit::Toggle));
                }
            }
            if offers_help && widgets::clicked_once(&button(ui, !question.is_over(), locale.say(Message::NextLine))) {
                ui.data_mut(|data| data.insert_temp(self.id.with("goes to end"), true));
                actions.push(PracticeAction::NextLine);
            }
        });
        actions
    }

    /// The small words under the working, which say how it is checked.
    fn note(self) -> Option<Message> {
        let (question, working) = (self.question, &self.question.working);
        if !working.is_open() || question.pages.is_for_a_class() || question.is_over() {
            None
        } else if !question.judges_working() {
            Some(Message::WorkingIsCheckedLater)
        } else if working.is_half_worked() {
            Some(Message::FillTheGaps)
        } else if question.was_tried {
            Some(Message::WorkingHelp)
        } else {
            Some(Message::WorkingHelpBeforeATry)
        }
    }
}
