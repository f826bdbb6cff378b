//! The editor's undo. Each lesson has its own, which lasts while the editor is shut or shows another lesson.

use std::collections::HashMap;

use eframe::egui::text::CCursorRange;
use eframe::egui::text_edit::TextEditState;
use eframe::egui::util::undoer::Undoer;
use eframe::egui::{Id, Ui};

use crate::app::session::Session;
use crate::lesson::Lesson;

#[derive(Clone, Default)]
struct Histories {
    /// The key of the lesson whose history is in the text box.
    current: String,
    /// The histories of other lessons, by their keys.
    others: HashMap<String, Undoer<(CCursorRange, String)>>,
}

fn with_histories(ui: &Ui, change: impl FnOnce(&mut Histories)) {
    ui.data_mut(|data| change(data.get_temp_mut_or_default(Id::unique("editor undo"))));
}

/// Puts the open lesson's history in the text box, if another's is there.
pub fn switch_to(ui: &Ui, text_box: &mut TextEditState, session: &Session) {
    let key = &session.lesson().key;
    with_histories(ui, |histories| {
        if histories.current != *key {
            let left = std::mem::replace(&mut histories.current, key.clone());
            histories.others.insert(left, text_box.undoer());
            text_box.set_undoer(histories.others.remove(key).unwrap_or_default());
            histories.others.retain(|key, _| session.lessons.iter().any(|lesson| lesson.key == *key));
        }
    });
}

/// Gives the history in the text box to a lesson, as when typing has just made it as a copy of a built-in one.
pub fn keep_for(ui: &Ui, lesson: &Lesson) {
    with_histories(ui, |histories| histories.current.clone_from(&lesson.key));
}
