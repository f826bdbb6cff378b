//! Following what other windows do to the user's own lessons. The store has each lesson's current version.

use super::{OpenLesson, OpenLessons, OwnLesson};
use crate::app_state::{AppState, OpenLessonId};
use crate::locale::Message;

impl AppState {
    /// Takes in the lessons that other windows have opened, changed or closed, and says so if one of them is showing.
    pub fn follow_other_windows(&mut self) {
        self.progress.refresh();
        let showing = self.place().lesson;
        if self.lessons.take_other_windows_changes().contains(&showing) {
            self.messages.say(self.locale().say(Message::ChangedInAnotherWindow).into());
        }
        self.lessons.add_other_windows_lessons();
        for closed in self.lessons.closed_in_other_windows() {
            if closed != self.place().lesson {
                self.lessons.close(closed);
            } else if !self.is_limited() {
                let title = self.lessons.current().state.lesson().title.clone();
                self.close_lesson();
                self.messages.notify(self.locale().say_with(Message::ClosedInAnotherWindow, [("title", title.into())]));
            }
        }
    }
}

impl OpenLessons {
    /// Lists the lessons that have a record and are not listed yet, as far as there is room.
    pub(super) fn add_other_windows_lessons(&mut self) {
        let Some(store) = self.store.clone() else { return };
        for key in store.lesson_keys() {
            if self.with_key(&key).is_none()
                && let Some(record) = store.lesson_record(&key).filter(|record| record.key == key)
                && self.add(OwnLesson::restore(record)).is_err()
            {
                return;
            }
        }
    }

    /// Takes each newer record of a lesson that has no unrecorded change here. Returns those whose text has changed.
    fn take_other_windows_changes(&mut self) -> Vec<OpenLessonId> {
        let Some(store) = &self.store else { return Vec::new() };
        let (mut changed, mut has_new_path) = (Vec::new(), false);
        for OpenLesson { state, own } in &mut self.all {
            let Some(own) = own.as_mut().filter(|own| own.is_recorded()) else { continue };
            match store.lesson_record(&own.key) {
                Some(theirs) if Some(&theirs) != own.recorded.as_ref() => {
                    let before = std::mem::replace(own, OwnLesson::restore(theirs));
                    has_new_path |= own.path != before.path;
                    changed.extend((own.text.now != before.text.now).then_some(state.id()));
                    if let Some(lesson) = own.read_at_first() {
                        state.replace_lesson(lesson);
                    }
                }
                Some(_) => {}
                None => own.needs_recording = true,
            }
        }
        if has_new_path {
            self.watch_files();
        }
        changed
    }

    /// A lesson with a change that has not been recorded yet stays open, so that the change is not lost.
    fn closed_in_other_windows(&self) -> Vec<OpenLessonId> {
        let Some(store) = &self.store else { return Vec::new() };
        let is_closed = |own: &OwnLesson| own.is_recorded() && store.is_closed(&own.key);
        self.all.iter().filter(|open| open.own.as_ref().is_some_and(is_closed)).map(|open| open.state.id()).collect()
    }
}
