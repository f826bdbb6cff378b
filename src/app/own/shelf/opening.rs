//! Deciding which lesson a file or a link is: one that is open, a new version of one, or a lesson of its own.

use std::path::Path;

use super::{Document, Shelf, new_key};
use crate::app::session::Session;
use crate::files::{LessonFile, is_key, key_from_words, title_of};
use crate::progress::Change;

/// A file on a disk is known by its path. A browser gives no path, so there it is known by its name and its title.
pub(super) fn key_of_file(path: Option<&Path>, name: &str, source: &str) -> String {
    match path {
        Some(path) => key_from_words(&["path", &path.to_string_lossy()]),
        None => key_from_words(&["file", name, title_of(source).unwrap_or_default()]),
    }
}

impl Shelf {
    /// Opens a file, unless it is open already, and gives its lesson's index.
    pub fn add_file(&mut self, file: LessonFile, session: &mut Session) -> Result<usize, String> {
        let file_key = key_of_file(file.path.as_deref(), &file.name, &file.source);
        let key = session.progress.saved_as.get(&file_key).filter(|key| is_key(key)).cloned().unwrap_or(file_key);
        self.restore(&key, session)?;
        if file.path.is_some()
            && let Some(index) = self.documents.iter().position(|document| document.path == file.path)
        {
            return Ok(self.first + index);
        }
        let mut document = Document::new(key, self.own_id(&file.id, session), file.source);
        document.file_name = file.path.is_none().then_some(file.name);
        document.path = file.path;
        self.add(document, session)
    }

    /// Opens the lesson that came in a link, and gives its index.
    ///
    /// Links with one `senders_key` and one title are versions of one lesson. With no key, each text is a lesson.
    pub fn add_linked(
        &mut self,
        file: LessonFile,
        senders_key: Option<&str>,
        session: &mut Session,
    ) -> Result<usize, String> {
        let key = match senders_key {
            // The link was made here, as a bookmark is, and its lesson has been closed since.
            Some(key) if is_key(key) && session.progress.mentions(key) && self.index_of(key).is_none() => key.into(),
            Some(senders_key) => key_from_words(&["link", senders_key, title_of(&file.source).unwrap_or_default()]),
            None => key_from_words(&["text", &file.source]),
        };
        self.restore(&key, session)?;
        self.add(Document::new(key, self.own_id(&file.id, session), file.source), session)
    }

    /// Opens the lesson that an address of this browser's own making names, with its `text` if it is not kept.
    pub fn add_revisited(&mut self, key: &str, file: LessonFile, session: &mut Session) -> Result<usize, String> {
        self.restore(key, session)?;
        match self.index_of(key) {
            Some(index) => Ok(self.first + index),
            None => self.put(Document::new(key.into(), self.own_id(&file.id, session), file.source), session),
        }
    }

    fn add(&mut self, mut new: Document, session: &mut Session) -> Result<usize, String> {
        let is_same = |known: &Document| known.text.now == new.text.now && (known.key == new.key || !new.has_file());
        if let Some(index) = self.documents.iter().position(is_same).filter(|_| new.path.is_none()) {
            return Ok(self.first + index);
        }
        if let Some(index) = self.index_of(&new.key) {
            let known = &mut self.documents[index];
            // A new version takes the old one's place only when that loses nothing of the user's.
            if !known.is_unsaved() && (&known.path, &known.file_name) == (&new.path, &new.file_name) {
                known.take(new.text.now);
                self.reread(self.first + index, session);
                return Ok(self.first + index);
            }
            new.key = new_key();
        } else if session.progress.mentions(&new.id) {
            session.record(Change::Migrate { id: new.id.clone(), key: new.key.clone() });
        }
        new.unrecorded = true;
        self.put(new, session)
    }

    pub(super) fn index_of(&self, key: &str) -> Option<usize> {
        self.documents.iter().position(|document| document.key == key)
    }
}
