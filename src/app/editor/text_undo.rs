//! The editor's undo. Each lesson has its own, which lasts while the editor is shut or shows another lesson.

use std::collections::HashMap;

use eframe::egui::text::CCursorRange;
use eframe::egui::text_edit::TextEditState;
use eframe::egui::util::undoer::Undoer;
use eframe::egui::{Id, Ui};

use crate::app_state::OpenLessons;

#[derive(Clone, Default)]
struct Histories {
    /// The key of the lesson whose history is in the text box.
    current: String,
    /// The histories of other lessons, by their keys.
    others: HashMap<String, Undoer<(CCursorRange, String)>>,
}

/// Puts the current lesson's history in the text box, if another's is there.
///
/// If typing has just made the lesson, as a copy of a built-in one, it `inherits` the history that is there.
pub fn switch_to(ui: &Ui, text_box: &mut TextEditState, lessons: &OpenLessons, inherits: bool) {
    let key = &lessons.current().state.lesson().key;
    ui.data_mut(|data| {
        let histories: &mut Histories = data.get_temp_mut_or_default(Id::unique("editor undo"));
        if histories.current == *key {
            return;
        }
        let left = std::mem::replace(&mut histories.current, key.clone());
        let was_built_in = lessons.built_in(&left).is_some();
        if !(inherits && was_built_in) {
            histories.others.insert(left, text_box.undoer());
            text_box.set_undoer(histories.others.remove(key).unwrap_or_default());
            histories.others.retain(|key, _| lessons.with_key(key).is_some());
        }
    });
}
