//! A rule's editor, which a step, the presenter and a question share.
//!
//! Whatever changes as the reader types is below the box and its buttons, so that those hold still.

pub mod in_step;
pub mod parts;
pub mod text_box;

use eframe::egui::{Id, Margin, Ui};

use super::editor::colouring;
use super::render::Renderer;
use super::widgets::{self, FormulaKeys};
use crate::app_state::{RuleDraft, RuleEdit};
use crate::document::RuleTask;
use crate::locale::{Locale, Message};
use crate::text::{Hue, Text};
use parts::EditorParts;
pub use parts::button_row;
pub use text_box::Typing;
use text_box::{CodeBox, plain_format};

/// The box is high enough to show that it takes more than one line.
const LEAST_HEIGHT: f32 = 54.0;
/// When the box gets the keyboard, this much room below it is brought into sight, in lines of text.
const LINES_BELOW: f32 = 11.0;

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
        let typing = self.show_code_box(ui, renderer);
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

    fn show_code_box(&self, ui: &mut Ui, renderer: &Renderer) -> Typing {
        let (rule, plain) = (self.draft.rule(), plain_format(self.size as f32 * 1.06));
        let code_box = CodeBox {
            id: self.id,
            text: self.draft.text(),
            error: self.draft.error(),
            name: self.locale().say_with(Message::RuleBox, [("name", rule.name().to_string().into())]),
            margin: Margin::symmetric(10, 7),
            least_height: LEAST_HEIGHT,
            gaps: &[],
            lay_out: &|_, text, errors| {
                colouring::coloured(text, &rule.signature.highlight(text), errors, &plain, renderer)
            },
        };
        let (typing, output) = code_box.show(ui, plain.font_id.clone());
        FormulaKeys::for_rule(&rule.signature).offer_to(&output.response);
        widgets::ask_for_room_below(&output.response, LINES_BELOW * self.size as f32);
        typing
    }

    fn parts(&self) -> EditorParts<'_> {
        EditorParts { id: self.id, draft: self.draft.draft(), locale: self.locale(), size: self.size }
    }

    /// Says why the text cannot be read, once the reader has paused. A click on a correction gives the corrected text.
    pub fn show_error(&self, ui: &mut Ui, typing: &Typing, renderer: &mut Renderer) -> Option<RuleEdit> {
        self.parts().show_error(ui, self.draft.error().filter(|_| typing.has_paused)?, renderer)
    }

    /// The buttons for the next hint and for the answer, which go in a row that the caller lays out.
    pub fn show_help_buttons(&self, ui: &mut Ui) -> Option<RuleEdit> {
        let rule = self.draft.rule();
        self.parts().show_help_buttons(ui, rule.hints.len(), Some(&rule.answer.text))
    }

    /// The hints that have been asked for. A new one is brought into sight.
    pub fn show_hints(&self, ui: &mut Ui, renderer: &mut Renderer) {
        let hints = &self.draft.rule().hints;
        self.parts().show_hints(ui, hints.iter().map(|hint| self.task.writer.text(hint)), hints.len(), renderer);
    }
}
