//! The box for a mark's label, which is text or maths.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Id, TextEdit, Ui};

use crate::app::widgets;
use crate::app_state::AppState;
use crate::edit::{Label, MarkLook};
use crate::figure::{Mark, Shape};
use crate::locale::Message;

#[derive(Default)]
pub struct LabelRow {
    /// The count of picks that the rest is for.
    pick_count: u64,
    typed: String,
    /// Whether the label is maths, if the user has said. Otherwise that is guessed from what is typed.
    is_maths: Option<bool>,
    /// The box is to take the keyboard. It would lose it again in the frame of a click elsewhere, so it waits.
    wants_focus: bool,
}

impl LabelRow {
    /// Gives the new label whenever it is changed.
    pub fn show(&mut self, ui: &mut Ui, look: &MarkLook, mark: Option<&Mark>, state: &AppState) -> Option<Label> {
        let (id, locale) = (Id::unique("label box"), state.locale());
        let is_new_pick = std::mem::replace(&mut self.pick_count, state.editing.pick_count) != state.editing.pick_count;
        // The box follows the lesson's text, as after an undo, except while it is being typed in.
        if is_new_pick || !ui.memory(|memory| memory.has_focus(id)) {
            self.typed =
                if let Label::Words(text) | Label::Maths(text) = &look.label { text.clone() } else { String::new() };
        }
        if is_new_pick {
            self.is_maths = look.is_note.then_some(false);
            self.wants_focus = state.editing.wants_label;
        }
        let usual = mark.and_then(|mark| mark.label.as_ref()).map(ToString::to_string).unwrap_or_default();
        let mut label = None;
        widgets::row(ui, locale.say(Message::Label), |ui, name| {
            let edit = TextEdit::singleline(&mut self.typed).id(id).hint_text(&usual).margin(7).char_limit(200);
            let mut output = edit.desired_width(f32::INFINITY).show(ui);
            let response = output.response.response.clone().labelled_by(name);
            if (!is_new_pick && std::mem::take(&mut self.wants_focus)) || response.gained_focus() {
                response.request_focus();
                let all = CCursorRange::two(CCursor::new(0), CCursor::new(self.typed.chars().count()));
                output.state.cursor.set_char_range(Some(all));
                output.state.store(ui.ctx(), id);
            }
            if response.changed() {
                label = Some(self.label(look, mark));
            }
        });
        widgets::row(ui, "", |ui, _| {
            for (name, is_maths) in [(Message::AsText, false), (Message::AsMaths, true)] {
                let is_on = match look.label {
                    Label::Words(_) => !is_maths,
                    Label::Maths(_) => is_maths,
                    Label::Usual | Label::None => self.is_maths == Some(is_maths),
                };
                if widgets::toggle(ui, locale.say(name), is_on) {
                    self.is_maths = Some(is_maths);
                    label = Some(self.label(look, mark));
                }
            }
            if !look.is_note && widgets::toggle(ui, locale.say(Message::NoLabel), look.label == Label::None) {
                label = Some(if look.label == Label::None { Label::Usual } else { Label::None });
            }
        });
        label.filter(|label| *label != look.label)
    }

    fn label(&self, look: &MarkLook, mark: Option<&Mark>) -> Label {
        match self.is_maths {
            _ if self.typed.is_empty() && !look.is_note => Label::Usual,
            Some(true) => Label::Maths(self.typed.clone()),
            Some(false) => Label::Words(self.typed.clone()),
            None if matches!(mark, Some(Mark { shape: Shape::Arrow { .. }, .. })) => {
                Label::guess_for_arrow(&self.typed)
            }
            None => Label::guess(&self.typed),
        }
    }
}
