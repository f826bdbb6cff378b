//! A box that shows a number and takes a typed one.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Align2, Event, FontId, Id, Key, Margin, Rect, RectAlign, TextEdit, Ui};

use super::Remark;
use crate::expr::Notation;
use crate::lesson::InputError;

/// What is being typed, and why it was refused.
#[derive(Clone, Default)]
struct Draft {
    text: String,
    /// What the field showed when typing began.
    before: String,
    refusal: Option<Remark>,
    /// Whether a correction has just been chosen, and is still to be read.
    is_corrected: bool,
    has_focus: bool,
}

impl Draft {
    fn is_being_typed(&self) -> bool {
        self.has_focus && self.text != self.before
    }
}

/// Takes the keyboard from a field whose text has been changed, so that it gives its value when it is next drawn.
///
/// Returns whether there was such a field.
pub fn leave_edited_field(ui: &Ui) -> bool {
    let is_edited = |id: &Id| ui.data(|data| data.get_temp::<Draft>(*id)).is_some_and(|draft| draft.is_being_typed());
    let edited = ui.memory(|memory| memory.focused()).filter(is_edited);
    edited.map(|id| ui.memory_mut(|memory| memory.surrender_focus(id))).is_some()
}

/// Gives a field the keyboard if a number is begun while nothing has it. The number replaces what is `shown`.
pub fn take_stray_number(ui: &Ui, id: Id, shown: &str) {
    let begins_a_number = |event: &Event| matches!(event, Event::Text(text) if text.starts_with(|c: char| c.is_ascii_digit() || c == '-'));
    let is_free = ui.memory(|memory| memory.focused().is_none() && memory.top_modal_layer().is_none());
    if is_free && ui.input(|input| input.events.iter().any(begins_a_number)) {
        ui.memory_mut(|memory| memory.request_focus(id));
        select_all(ui, id, shown);
    }
}

/// A box that shows `shown`. Enter, or leaving it, gives what `read` makes of the typed text.
///
/// A text that is refused stays, with the reason beside it, until it is fixed, Escape is pressed or the value changes.
pub fn field<T>(
    ui: &mut Ui,
    rect: Rect,
    id: Id,
    name: &str,
    shown: &str,
    notation: Notation,
    read: impl FnOnce(&str) -> Result<T, InputError>,
) -> Option<T> {
    let earlier = ui.data_mut(|data| data.remove_temp::<Draft>(id));
    let had_focus = earlier.as_ref().is_some_and(|draft| draft.has_focus);
    // Text that is being typed stays though the value changes, as the time does while it plays.
    let kept = earlier.filter(|draft| draft.before == shown || draft.is_being_typed());
    if had_focus && kept.is_none() {
        select_all(ui, id, shown);
    }
    let mut draft = kept.unwrap_or_else(|| Draft { text: shown.into(), before: shown.into(), ..Draft::default() });
    // Long numbers are set smaller, rather than cut off.
    let wide = ui.painter().layout_no_wrap(draft.text.clone(), FontId::proportional(14.0), ui.visuals().text_color());
    let size = (14.0 * (rect.width() - 12.0) / wide.size().x.max(1.0)).clamp(9.0, 14.0).floor();
    let edit = TextEdit::singleline(&mut draft.text)
        .id(id)
        .font(FontId::proportional(size))
        .text_color_opt(draft.refusal.as_ref().map(|_| ui.visuals().error_fg_color))
        .align(Align2::RIGHT_CENTER)
        .margin(Margin::symmetric(5, 2))
        .char_limit(200);
    let response = ui.put(rect, edit).accessible_name(name);
    if (response.gained_focus() && !response.changed()) || (response.clicked() && draft.text == draft.before) {
        select_all(ui, id, &draft.text);
    }
    if response.changed() {
        draft.refusal = None;
    }
    // egui would wait for the whole click, which may take this box away first, and would not count a drag at all.
    if draft.is_being_typed() && !response.contains_pointer() && ui.input(|input| input.pointer.any_pressed()) {
        response.surrender_focus();
    }
    if response.lost_focus() || std::mem::take(&mut draft.is_corrected) {
        ui.request_repaint();
        if draft.text == draft.before || ui.input(|input| input.key_pressed(Key::Escape)) {
            return None;
        }
        match read(&draft.text) {
            Ok(value) => return Some(value),
            Err(why) => {
                let mut refusal = Remark::new(&format!("{name}: {}", why.reason(notation)), why.corrections());
                refusal.is_in_use = true;
                draft.refusal = Some(refusal);
            }
        }
        if ui.input(|input| input.key_pressed(Key::Enter)) {
            response.request_focus();
        }
    }
    // Elsewhere the reason would cover other fields, so the red text alone says that it was refused.
    if let Some(refusal) = &mut draft.refusal
        && (response.has_focus() || response.hovered() || refusal.is_in_use)
        && let Some(corrected) =
            refusal.show(&response, RectAlign::TOP_START, ui.visuals().error_fg_color, &draft.text, notation.locale)
    {
        draft.text = corrected;
        draft.is_corrected = true;
        ui.request_repaint();
    }
    draft.has_focus = response.has_focus();
    if draft.has_focus || draft.refusal.is_some() {
        ui.data_mut(|data| data.insert_temp(id, draft));
    }
    None
}

/// Gives the keyboard to a field that shows this text, with all of the text selected.
pub fn focus_field(ui: &Ui, id: Id, shown: &str) {
    ui.memory_mut(|memory| memory.request_focus(id));
    select_all(ui, id, shown);
    ui.request_repaint();
}

/// Selects the whole `text` of a box, so that typing replaces it.
pub fn select_all(ui: &Ui, id: Id, text: &str) {
    if let Some(mut state) = TextEdit::load_state(ui.ctx(), id) {
        state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), id);
    }
}

/// A message with its backticks as quotation marks.
pub fn quoted(message: &str) -> String {
    let parts = message.split('`').enumerate();
    parts.map(|(i, part)| if i % 2 == 1 { format!("“{part}”") } else { part.into() }).collect()
}
