//! Keeping the user's own lessons in the store, which other windows share. Each has one record, under its key.
//!
//! If two windows change a lesson at the same moment, the later one's version becomes a lesson of its own.

use super::opening::key_of_file;
use super::{OpenLesson, OpenLessons, OwnLesson};
use crate::app_state::{Host, Messages, SavedProgress, Topic};
use crate::files::{FileError, LessonRecord, Store, key_from_words};
use crate::progress::ProgressChange;

impl OpenLessons {
    /// Brings back every lesson that has a record.
    pub(super) fn restore_all(&mut self, progress: &mut SavedProgress, messages: &mut Messages) {
        let mut notices = Vec::new();
        let mut records = self.store.as_ref().map(|store| store.lesson_records(&mut notices)).unwrap_or_default();
        // Records of format 1 come last, so that they take no key that is in use.
        records.sort_by_key(|(_, record)| record.key.is_empty());
        let mut old_ids = Vec::new();
        for (name, record) in records {
            let is_format_1 = record.key.is_empty();
            let own = if is_format_1 {
                self.migrate(name, record, &mut old_ids, progress)
            } else {
                OwnLesson::restore(record)
            };
            if self.with_key(&own.key).is_none()
                && let Err(why) = self.add(own)
            {
                notices.push(why.to_string());
            }
        }
        for notice in notices {
            messages.notify_about(Topic::StoredData, notice);
        }
    }

    /// Gives a record of format 1 a key, and moves its progress there. Every window works out the same key.
    ///
    /// `old_ids` are the ids of the records before it. Format 1 numbered a repeated id, and kept progress under that.
    fn migrate(
        &self,
        name: String,
        record: LessonRecord,
        old_ids: &mut Vec<String>,
        progress: &mut SavedProgress,
    ) -> OwnLesson {
        let id = self.own_id(&record.id);
        let numbered = (2..).map(|number| format!("{id}-{number}"));
        let old_id = [id.clone()].into_iter().chain(numbered).find(|id| !old_ids.contains(id)).unwrap_or_default();
        old_ids.push(old_id.clone());

        let of_file = record.path.as_ref().map(|path| key_of_file(Some(path.as_ref()), "", ""));
        let key = of_file.filter(|key| self.with_key(key).is_none());
        let key = key.unwrap_or_else(|| key_from_words(&["record", &name]));
        if progress.get().mentions(&old_id) {
            progress.record(ProgressChange::Migrate { id: old_id, key: key.clone() });
        }
        let mut own = OwnLesson::restore(LessonRecord { key, id, ..record });
        own.recorded = None;
        own.needs_recording = true;
        own.old_record = Some(name);
        own
    }

    /// Checks every record at once, as the last try at writing one may have failed.
    pub fn check_records(&mut self, progress: &mut SavedProgress, messages: &mut Messages) {
        for own in self.all.iter_mut().filter_map(|open| open.own.as_mut()) {
            own.needs_recording = true;
        }
        self.write_records(progress, messages);
    }

    /// Writes the records that may be behind.
    pub(super) fn write_records(&mut self, progress: &mut SavedProgress, messages: &mut Messages) {
        let mut failure = None;
        for open in &mut self.all {
            let needs_recording = open.own.as_mut().is_some_and(|own| std::mem::take(&mut own.needs_recording));
            if needs_recording
                && let Some(store) = &self.store
                && let Err(why) = write_record(open, store, &*self.host, progress, messages)
            {
                failure = Some(why);
            }
        }
        match failure {
            Some(why) if !self.is_failing => {
                self.is_failing = true;
                let notice = format!("Unsaved text cannot be kept, so save it before you close this window: {why}.");
                messages.notify_about(Topic::KeepingText, notice);
            }
            None if !self.would_lose_text() => {
                self.is_failing = false;
                messages.withdraw(Topic::KeepingText);
            }
            _ => {}
        }
    }

    /// Whether some text is neither saved nor in the store.
    pub fn would_lose_text(&self) -> bool {
        self.own_lessons().any(|own| {
            let kept = own.recorded.as_ref().and_then(LessonRecord::text);
            own.is_unsaved() && own.old_record.is_none() && kept != Some(&own.text.now)
        })
    }
}

fn write_record(
    open: &mut OpenLesson,
    store: &Store,
    host: &dyn Host,
    progress: &mut SavedProgress,
    messages: &mut Messages,
) -> Result<(), FileError> {
    let _lock = store.0.lock()?;
    let Some(own) = &mut open.own else { return Ok(()) };
    if own.is_recorded() && store.is_closed(&own.key) {
        return Ok(());
    }
    let ours = own.record();
    if let Some(theirs) = store.lesson_record(&own.key) {
        if own.is_recorded() {
            return Ok(());
        }
        let has_other_text = theirs.text().is_some_and(|text| *text != own.text.now);
        if has_other_text && own.recorded.as_ref() != Some(&theirs) {
            if ours.text().is_none() {
                // The file has all of this version, so the record is left to the other.
                own.recorded = Some(ours);
                return Ok(());
            }
            let notice = format!("{} was changed in another window too. Both versions are kept.", own.name());
            messages.notify_about(Topic::StoredData, notice);
            open.take_new_key(host, progress);
        }
    }
    let Some(own) = &mut open.own else { return Ok(()) };
    let record = own.record();
    store.keep(&record)?;
    own.recorded = Some(record);
    if let Some(name) = own.old_record.take() {
        store.0.remove(&name);
    }
    Ok(())
}

/// Removes a lesson's record, unless another window has changed it since.
pub(super) fn forget(own: &OwnLesson, store: Option<&Store>) {
    let Some(store) = store else { return };
    if store.lesson_record(&own.key) == own.recorded {
        store.forget(&own.key);
    }
    if let Some(name) = &own.old_record {
        store.0.remove(name);
    }
}
