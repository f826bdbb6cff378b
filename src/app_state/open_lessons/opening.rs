//! Deciding which lesson a file or a link is. Text that comes from outside never replaces a listed lesson's text.

use std::path::Path;

use super::{OpenLessons, OwnLesson, new_key};
use crate::app_state::error::ActionError;
use crate::app_state::{OpenLessonId, SavedProgress};
use crate::files::{LessonFile, is_key, key_from_words, key_of_path, title_of};
use crate::lesson::Inputs;
use crate::link::Link;
use crate::progress::ProgressChange;

/// The lesson that a file or a link has led to.
pub struct Opened {
    pub lesson: OpenLessonId,
    /// Another version of the lesson, which was in the list already and stays there.
    pub beside: Option<OpenLessonId>,
}

/// A file on a disk is known by its path. A browser gives no path, so there it is known by its name and its title.
pub(super) fn key_of_file(path: Option<&Path>, name: &str, source: &str) -> String {
    match path {
        Some(path) => key_of_path(path),
        None => key_from_words(&["file", name, title_of(source).unwrap_or_default()]),
    }
}

impl OpenLessons {
    /// Opens a file, unless a listed lesson has its path, or in a browser, its name and its text.
    pub fn add_file(&mut self, file: LessonFile, progress: &mut SavedProgress) -> Result<Opened, ActionError> {
        self.add_other_windows_lessons();
        let listed = self.find_own(|own| match file.path {
            Some(_) => own.path == file.path,
            None => own.file_name.as_ref() == Some(&file.name) && own.text.now == file.source,
        });
        if let Some(lesson) = listed {
            return Ok(Opened { lesson, beside: None });
        }
        let origin = key_of_file(file.path.as_deref(), &file.name, &file.source);
        let mut own = OwnLesson::new(origin, self.own_id(&file.id), file.source);
        own.file_name = file.path.is_none().then_some(file.name);
        own.path = file.path;
        self.add_version(own, progress)
    }

    /// Opens the text that came in a link, unless a listed lesson has that text or would give it to a link.
    pub fn add_linked(&mut self, link: &Link, progress: &mut SavedProgress) -> Result<Opened, ActionError> {
        self.add_other_windows_lessons();
        let file = LessonFile::linked(link.clone())?;
        let own_key = link.key.as_deref().filter(|key| is_key(key));
        let original = own_key.and_then(|key| self.with_key(key)).map(|open| &open.state);
        let unchanged = original.filter(|open| Link::to(open.lesson(), 0, &Inputs::default(), true).text == link.text);
        if let Some(lesson) = unchanged.map(|open| open.id()).or(self.find_own(|own| own.text.now == file.source)) {
            return Ok(Opened { lesson, beside: None });
        }
        let original = original.map(|open| open.id());
        let origin = match &link.key {
            Some(senders_key) => key_from_words(&["link", senders_key, title_of(&file.source).unwrap_or_default()]),
            None => key_from_words(&["text", &file.source]),
        };
        // A link that was made here, such as a bookmark, starts with the progress of the lesson that it was made from.
        if let Some(key) = own_key.filter(|key| progress.get().mentions(key) && !progress.get().mentions(&origin)) {
            progress.record(ProgressChange::Copy { from: key.into(), to: origin.clone() });
        }
        let opened = self.add_version(OwnLesson::new(origin, self.own_id(&file.id), file.source), progress)?;
        Ok(Opened { beside: opened.beside.or(original), ..opened })
    }

    /// Opens the text in an address of this browser's own making, which the store knows nothing of.
    pub fn add_unstored(&mut self, key: &str, file: LessonFile) -> Result<OpenLessonId, ActionError> {
        self.add(OwnLesson::new(key.into(), self.own_id(&file.id), file.source))
    }

    fn find_own(&self, is_wanted: impl Fn(&OwnLesson) -> bool) -> Option<OpenLessonId> {
        self.all.iter().find(|open| open.own.as_ref().is_some_and(&is_wanted)).map(|open| open.state.id())
    }

    /// Adds a lesson whose key is that of its origin. It goes on from the progress of that origin's latest version.
    fn add_version(&mut self, mut new: OwnLesson, progress: &mut SavedProgress) -> Result<Opened, ActionError> {
        self.check_room()?;
        let origin = new.key.clone();
        let latest = progress.get().saved_as.get(&origin).filter(|key| is_key(key)).unwrap_or(&origin).clone();
        let beside = self.with_key(&latest).map(|open| open.state.id());
        new.key = if beside.is_some() { new_key(&*self.host) } else { latest.clone() };
        if beside.is_some() {
            progress.record(ProgressChange::Copy { from: latest, to: new.key.clone() });
            progress.record(ProgressChange::SavedAs { file: origin, lesson: new.key.clone() });
        } else if progress.get().mentions(&new.id) {
            progress.record(ProgressChange::Migrate { id: new.id.clone(), key: new.key.clone() });
        }
        Ok(Opened { lesson: self.add(new)?, beside })
    }
}
