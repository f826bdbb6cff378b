//! A rule's editor, which a step, the presenter and a question share.
//!
//! Whatever changes as the reader types is below the box and its buttons, so that those hold still.

pub mod in_step;
mod text_box;

use eframe::egui::{Button, Id, Response, TextWrapMode, Ui, vec2};

use super::render::Renderer;
use super::widgets;
use crate::app_state::{RuleDraft, RuleEdit};
use crate::diagnostic::Diagnostic;
use crate::document::RuleTask;
use crate::locale::{Locale, Message};
use crate::text::{Hue, Text};
pub use text_box::Typing;

/// The parts of an editor. None of them says whether the rule is right.
pub struct RuleEditor<'a> {
    /// The id of the box. Its undo history lasts as long as this stays the same.
    pub id: Id,
    pub task: &'a RuleTask,
    pub draft: &'a RuleDraft,
    /// The size of the words. The box and the formula are a little larger.
    pub size: f64,
}

impl RuleEditor<'_> {
    fn locale(&self) -> Locale {
        self.task.writer.notation.locale
    }

    /// What is asked, the signature, and what the rule is given.
    pub fn show_task(&self, ui: &mut Ui, renderer: &mut Renderer) {
        self.show_ask_and([&self.task.signature].into_iter().chain(&self.task.givens), ui, renderer);
    }

    /// What is asked, over some `details` in smaller grey lines.
    fn show_ask_and<'t>(&self, details: impl Iterator<Item = &'t Text>, ui: &mut Ui, renderer: &mut Renderer) {
        if !self.task.ask.0.is_empty() {
            renderer.text(ui, &self.task.ask, self.size, Hue::Black);
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for line in details {
                renderer.text(ui, line, self.size * 0.9, Hue::Grey);
            }
        });
    }

    /// The box, and under it the last readable version as maths.
    pub fn show_box(&self, ui: &mut Ui, renderer: &mut Renderer) -> Typing {
        let typing = text_box::show(ui, self, renderer);
        // The formula keeps the room of one with a fraction, and gives room back only when the text loses a line.
        let least_height = self.size as f32 * 2.1;
        widgets::with_steady_height(
            ui,
            self.id.with(("formula", self.draft.text().lines().count().max(1))),
            least_height,
            |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.add_space(2.0);
                if self.draft.error().is_some() {
                    ui.multiply_opacity(0.45);
                }
                for line in &self.task.formula {
                    renderer.text(ui, line, self.size * 1.12, Hue::Black);
                }
            },
        );
        typing
    }

    /// Says why the text cannot be read, once the reader has paused. A click on a correction gives the corrected text.
    pub fn show_error(&self, ui: &mut Ui, typing: &Typing, renderer: &mut Renderer) -> Option<RuleEdit> {
        let error = self.draft.error().filter(|_| typing.has_paused)?;
        let hue = if text_box::is_unfinished(self.draft) { Hue::Grey } else { Hue::Red };
        widgets::announce(&renderer.text(ui, &sentence(error, self.locale()), self.size - 0.5, hue));
        widgets::correction_buttons(ui, self.draft.text(), &error.corrections, self.locale()).map(RuleEdit::Type)
    }

    /// The buttons for the next hint and for the answer, which go in a row that the caller lays out.
    pub fn show_help_buttons(&self, ui: &mut Ui) -> Option<RuleEdit> {
        let (rule, locale) = (self.draft.rule(), self.locale());
        let has_more_hints = self.draft.hints_shown() < rule.hints.len();
        let asks_for_hint = !rule.hints.is_empty() && button(ui, has_more_hints, locale.say(Message::Hint)).clicked();
        let asks_for_answer = button(ui, self.draft.text() != rule.answer.text, locale.say(Message::ShowMe)).clicked();
        asks_for_hint.then_some(RuleEdit::NextHint).or(asks_for_answer.then_some(RuleEdit::ShowAnswer))
    }

    /// The hints that have been asked for. A new one is brought into sight.
    pub fn show_hints(&self, ui: &mut Ui, renderer: &mut Renderer) {
        let (hints, shown) = (&self.draft.rule().hints, self.draft.hints_shown());
        let shown_before = ui.data(|data| data.get_temp::<usize>(self.id.with("hints")));
        ui.data_mut(|data| data.insert_temp(self.id.with("hints"), shown));
        for (number, hint) in (1..).zip(&hints[..shown]) {
            let place = [("part", number.into()), ("whole", hints.len().into())];
            let opening = Text::bold(self.locale().say_with(Message::NumberedHint, place) + " ");
            let response = renderer.text(ui, &opening.then(self.task.writer.text(hint)), self.size - 0.5, Hue::Grey);
            widgets::announce(&response);
            if shown_before.is_some_and(|before| before < number) {
                ui.scroll_to_rect(response.rect.expand(16.0), None);
            }
        }
    }
}

/// A row of small buttons, which wraps in a narrow column.
pub fn button_row<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        ui.spacing_mut().button_padding.x = 9.0;
        contents(ui)
    });
    row.inner
}

fn button(ui: &mut Ui, is_enabled: bool, label: &str) -> Response {
    ui.add_enabled(is_enabled, Button::new(label).wrap_mode(TextWrapMode::Extend))
}

/// A diagnostic as a sentence, with a capital letter and a full stop.
fn sentence(error: &Diagnostic, locale: Locale) -> Text {
    let words = widgets::quoted(&error.in_language(locale));
    let mut letters = words.chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    let ending = if words.ends_with(['.', '?', '!']) { "" } else { "." };
    Text::words(format!("{capital}{}{ending}", letters.as_str()))
}
