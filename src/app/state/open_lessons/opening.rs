//! Deciding which lesson a file or a link is: one that is open, a new version of one, or a lesson of its own.

use std::path::Path;

use super::{OpenLessons, OwnLesson, new_key};
use crate::app::error::ActionError;
use crate::app::state::{OpenLessonId, SavedProgress};
use crate::files::{LessonFile, is_key, key_from_words, title_of};
use crate::progress::Change;

/// A file on a disk is known by its path. A browser gives no path, so there it is known by its name and its title.
pub(super) fn key_of_file(path: Option<&Path>, name: &str, source: &str) -> String {
    match path {
        Some(path) => key_from_words(&["path", &path.to_string_lossy()]),
        None => key_from_words(&["file", name, title_of(source).unwrap_or_default()]),
    }
}

impl OpenLessons {
    /// Opens a file, unless it is open already.
    pub fn add_file(&mut self, file: LessonFile, progress: &mut SavedProgress) -> Result<OpenLessonId, ActionError> {
        let file_key = key_of_file(file.path.as_deref(), &file.name, &file.source);
        let key = progress.get().saved_as.get(&file_key).filter(|key| is_key(key)).cloned().unwrap_or(file_key);
        self.restore(&key)?;
        if let Some(open) = self.find_own(|own| own.path.is_some() && own.path == file.path) {
            return Ok(open);
        }
        let mut own = OwnLesson::new(key, self.own_id(&file.id), file.source);
        own.file_name = file.path.is_none().then_some(file.name);
        own.path = file.path;
        self.add_or_update(own, progress)
    }

    /// Opens the lesson that came in a link.
    ///
    /// Links with one `senders_key` and one title are versions of one lesson. With no key, each text is a lesson.
    pub fn add_linked(
        &mut self,
        file: LessonFile,
        senders_key: Option<&str>,
        progress: &mut SavedProgress,
    ) -> Result<OpenLessonId, ActionError> {
        let key = match senders_key {
            // The link was made here, as a bookmark is, and its lesson has been closed since.
            Some(key) if is_key(key) && progress.get().mentions(key) && self.with_key(key).is_none() => key.into(),
            Some(senders_key) => key_from_words(&["link", senders_key, title_of(&file.source).unwrap_or_default()]),
            None => key_from_words(&["text", &file.source]),
        };
        self.restore(&key)?;
        self.add_or_update(OwnLesson::new(key, self.own_id(&file.id), file.source), progress)
    }

    /// Opens the lesson that an address of this browser's own making names. `file` is used if it has no record.
    pub fn add_revisited(&mut self, key: &str, file: LessonFile) -> Result<OpenLessonId, ActionError> {
        self.restore(key)?;
        match self.with_key(key) {
            Some(open) => Ok(open.state.id()),
            None => self.add(OwnLesson::new(key.into(), self.own_id(&file.id), file.source)),
        }
    }

    fn find_own(&self, is_wanted: impl Fn(&OwnLesson) -> bool) -> Option<OpenLessonId> {
        self.all.iter().find(|open| open.own.as_ref().is_some_and(&is_wanted)).map(|open| open.state.id())
    }

    fn add_or_update(&mut self, mut new: OwnLesson, progress: &mut SavedProgress) -> Result<OpenLessonId, ActionError> {
        let is_same = |known: &OwnLesson| known.text.now == new.text.now && (known.key == new.key || !new.has_file());
        if let Some(open) = self.find_own(is_same).filter(|_| new.path.is_none()) {
            return Ok(open);
        }
        if let Some(open) = self.all.iter_mut().find(|open| open.state.lesson().key == new.key) {
            // A new version takes the old one's place only when that loses nothing of the user's.
            if let Some(known) = &mut open.own
                && !known.is_unsaved()
                && (&known.path, &known.file_name) == (&new.path, &new.file_name)
            {
                known.take(new.text.now);
                open.read_text_again();
                return Ok(open.state.id());
            }
            new.key = new_key();
        } else if progress.get().mentions(&new.id) {
            progress.record(Change::Migrate { id: new.id.clone(), key: new.key.clone() });
        }
        new.needs_recording = true;
        self.add(new)
    }
}
