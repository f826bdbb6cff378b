//! Keeping the open lessons in the store, which other windows share. Each lesson has one record, under its key.
//!
//! A window takes another's changes when it gets the focus. If both have changed a lesson, each keeps its own version.

use super::opening::key_of_file;
use super::{Document, Shelf};
use crate::app::session::Session;
use crate::app::toast::{Toast, Topic};
use crate::files::{OpenLesson, Store, key_from_words};
use crate::progress::Change;

impl Shelf {
    /// Brings back every lesson that has a record.
    pub(super) fn restore_all(&mut self, session: &mut Session, toast: &mut Toast) {
        let mut notices = Vec::new();
        let mut records = self.store.as_ref().map(|store| store.open_lessons(&mut notices)).unwrap_or_default();
        // Records of format 1 come last, so that they take no key that is in use.
        records.sort_by_key(|(_, record)| record.key.is_empty());
        let mut old_ids = Vec::new();
        for (name, record) in records {
            let document = if record.key.is_empty() {
                self.migrate(name, record, &mut old_ids, session)
            } else {
                Document::restore(record)
            };
            if self.index_of(&document.key).is_none() {
                notices.extend(self.put(document, session).err());
            }
        }
        for notice in notices {
            toast.notify_about(Topic::StoredData, notice);
        }
    }

    /// Gives a record of format 1 a key, and moves its progress there. Every window works out the same key.
    ///
    /// `old_ids` are the ids of the records before it. Format 1 numbered a repeated id, and kept progress under that.
    fn migrate(&self, name: String, record: OpenLesson, old_ids: &mut Vec<String>, session: &mut Session) -> Document {
        let id = self.own_id(&record.id, session);
        let numbered = (2..).map(|number| format!("{id}-{number}"));
        let old_id = [id.clone()].into_iter().chain(numbered).find(|id| !old_ids.contains(id)).unwrap_or_default();
        old_ids.push(old_id.clone());

        let of_file = record.path.as_ref().map(|path| key_of_file(Some(path.as_ref()), "", ""));
        let key = of_file.filter(|key| self.index_of(key).is_none());
        let key = key.unwrap_or_else(|| key_from_words(&["record", &name]));
        if session.progress.mentions(&old_id) {
            session.record(Change::Migrate { id: old_id, key: key.clone() });
        }
        let mut document = Document::restore(OpenLesson { key, id, ..record });
        (document.recorded, document.unrecorded, document.old_record) = (None, true, Some(name));
        document
    }

    /// Brings in the lesson with this key, if another window has opened it since this one started.
    pub(super) fn restore(&mut self, key: &str, session: &mut Session) -> Result<(), String> {
        if self.index_of(key).is_none()
            && let Some(record) = self.store.as_ref().and_then(|store| store.open_lesson(key))
        {
            self.put(Document::restore(record), session)?;
        }
        Ok(())
    }

    /// Takes the changes that other windows have made to the lessons which have not been changed here.
    pub fn catch_up(&mut self, session: &mut Session) {
        let Some(store) = self.store.clone() else { return };
        for index in 0..self.documents.len() {
            let document = &mut self.documents[index];
            let is_unchanged = document.recorded.as_ref() == Some(&document.record());
            match store.open_lesson(&document.key) {
                Some(theirs) if is_unchanged && Some(&theirs) != document.recorded.as_ref() => {
                    *document = Document::restore(theirs);
                    if let Some(lesson) = document.read_at_first() {
                        session.replace(self.first + index, lesson);
                    }
                    self.watch();
                }
                _ => document.unrecorded |= document.should_be_recorded(),
            }
        }
    }

    /// Checks every record at once. The last try may have failed, or another window may have closed its copy.
    pub fn record_now(&mut self, session: &mut Session, toast: &mut Toast) {
        for document in &mut self.documents {
            document.unrecorded |= document.should_be_recorded();
        }
        self.record(session, toast);
    }

    /// Writes the records that may be behind.
    pub(super) fn record(&mut self, session: &mut Session, toast: &mut Toast) {
        let mut failure = None;
        for index in 0..self.documents.len() {
            if std::mem::take(&mut self.documents[index].unrecorded)
                && let Some(store) = self.store.clone()
            {
                failure = self.record_one(index, &store, session, toast).err().or(failure);
            }
        }
        match failure {
            Some(why) if !self.failing => {
                self.failing = true;
                let notice = format!("Unsaved text cannot be kept, so save it before you close this window: {why}.");
                toast.notify_about(Topic::KeepingText, notice);
            }
            None if !self.would_lose_text() => {
                self.failing = false;
                toast.withdraw(Topic::KeepingText);
            }
            _ => {}
        }
    }

    fn record_one(
        &mut self,
        index: usize,
        store: &Store,
        session: &mut Session,
        toast: &mut Toast,
    ) -> Result<(), String> {
        let _held = store.0.lock()?;
        let document = &self.documents[index];
        let ours = document.record();
        if let Some(theirs) = store.open_lesson(&document.key) {
            if document.recorded.as_ref() == Some(&ours) {
                return Ok(());
            }
            let has_other_text = theirs.text().is_some_and(|text| *text != document.text.now);
            if has_other_text && document.recorded.as_ref() != Some(&theirs) {
                if ours.text().is_none() {
                    // The file has all of this version, so the record is left to the other.
                    self.documents[index].recorded = Some(ours);
                    return Ok(());
                }
                let notice = format!("{} was changed in another window too. Both versions are kept.", document.name());
                toast.notify_about(Topic::StoredData, notice);
                self.give_new_key(index, session);
            }
        }
        let document = &mut self.documents[index];
        let record = document.record();
        store.keep(&record)?;
        document.recorded = Some(record);
        if let Some(name) = document.old_record.take() {
            store.0.remove(&name);
        }
        Ok(())
    }

    /// Removes a document's record, unless another window has changed it since.
    pub(super) fn forget_record(&self, index: usize) {
        let (Some(store), document) = (&self.store, &self.documents[index]) else { return };
        if store.open_lesson(&document.key) == document.recorded {
            store.forget(&document.key);
        }
        if let Some(name) = &document.old_record {
            store.0.remove(name);
        }
    }

    /// Whether some text is neither saved nor in the store.
    pub fn would_lose_text(&self) -> bool {
        self.documents.iter().any(|document| {
            let kept = document.recorded.as_ref().and_then(OpenLesson::text);
            document.is_unsaved() && document.old_record.is_none() && kept != Some(&document.text.now)
        })
    }
}

impl Document {
    /// A new lesson that has not been changed needs no record.
    fn should_be_recorded(&self) -> bool {
        self.recorded.is_some() || self.is_unsaved() || self.old_record.is_some()
    }
}
