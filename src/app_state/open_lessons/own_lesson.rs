//! The text of one lesson of the user's own, and how it stands to its file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::app_state::UndoHistory;
use crate::diagnostic::Diagnostic;
use crate::expr::{Name, Value};
use crate::files;
use crate::files::{FileError, LessonFile, LessonRecord, title_of};
use crate::lesson::Lesson;

/// What shows until a text has been free of errors once.
const NOT_READY: &str = "## Not ready yet\n\nThis lesson has an error. Its figure comes when that is fixed.\n";

pub struct OwnLesson {
    /// The key that the lesson's progress and record are stored under. No other lesson has this key.
    pub key: String,
    pub id: String,
    pub path: Option<PathBuf>,
    /// The name that a browser has read it from, or downloaded it as.
    pub file_name: Option<String>,
    /// The lesson's text, with the history that undoes changes to its figures. The editor has an undo of its own.
    pub text: UndoHistory<String>,
    /// The text as it was last opened or saved.
    saved: String,
    /// The latest text that had no errors.
    last_good: Option<String>,
    /// The file was changed elsewhere while there were unsaved changes here.
    pub has_conflict: bool,
    /// Why the file could not be read when it was last tried.
    pub unreadable: Option<FileError>,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether `diagnostics` has those too that show only when the lesson is run.
    pub is_fully_checked: bool,
    /// The dragged values that were last written into a board's text.
    pub(super) written_values: BTreeMap<Name, Value>,
    /// The lesson's record, as this window last read or wrote it.
    pub(super) recorded: Option<LessonRecord>,
    /// Whether the lesson's record may be out of date.
    pub(super) needs_recording: bool,
    /// The name of a record in format 1, which is removed once a new one is written.
    pub(super) old_record: Option<String>,
}

impl OwnLesson {
    pub fn new(key: String, id: String, text: String) -> Self {
        Self {
            key,
            id,
            path: None,
            file_name: None,
            saved: text.clone(),
            text: UndoHistory::new(text),
            last_good: None,
            has_conflict: false,
            unreadable: None,
            diagnostics: Vec::new(),
            is_fully_checked: false,
            written_values: BTreeMap::new(),
            recorded: None,
            needs_recording: false,
            old_record: None,
        }
    }

    /// Restores a lesson from its record. A missing file, as on a memory stick, comes back when it can be read.
    pub fn restore(record: LessonRecord) -> Self {
        let LessonRecord { key, id, path, file_name, saved, unsaved, last_good } = record.clone();
        let mut own = Self::new(key, id, saved.unwrap_or_default());
        own.path = path.map(PathBuf::from);
        own.file_name = file_name;
        own.last_good = last_good;
        own.recorded = Some(record);
        if let Some(unsaved) = unsaved {
            own.text = UndoHistory::new(unsaved);
        }
        own.reload();
        own
    }

    pub fn record(&self) -> LessonRecord {
        LessonRecord {
            key: self.key.clone(),
            id: self.id.clone(),
            path: self.path.as_ref().map(|path| path.to_string_lossy().into()),
            file_name: self.file_name.clone(),
            saved: (self.is_unsaved() || self.path.is_none()).then(|| self.saved.clone()),
            unsaved: self.is_unsaved().then(|| self.text.now.clone()),
            last_good: self.last_good.clone().filter(|_| self.has_error()),
        }
    }

    /// Whether the record that this window last read or wrote has the lesson's present text and file.
    pub(super) fn is_recorded(&self) -> bool {
        let is_current =
            |known: &LessonRecord| *known == LessonRecord { last_good: known.last_good.clone(), ..self.record() };
        self.recorded.as_ref().is_some_and(is_current)
    }

    /// The name of the lesson's file, or the name that is suggested for one.
    pub fn name(&self) -> String {
        let on_disk = self.path.as_ref().and_then(|path| path.file_name()).map(|name| name.to_string_lossy().into());
        on_disk.or(self.file_name.clone()).unwrap_or_else(|| format!("{}.md", self.id))
    }

    /// Whether the lesson has ever been read from a file, or saved as one.
    pub fn has_file(&self) -> bool {
        self.path.is_some() || self.file_name.is_some()
    }

    /// The text as it was last opened or saved.
    pub(super) fn saved(&self) -> &str {
        &self.saved
    }

    pub fn is_unsaved(&self) -> bool {
        self.text.now != self.saved
    }

    pub fn has_error(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.is_error())
    }

    /// Whether the lesson that is showing was read from the present text. Otherwise that text cannot be read.
    pub fn is_showing_its_text(&self) -> bool {
        self.last_good.as_ref() == Some(&self.text.now)
    }

    /// The lesson that the text is now, if it has no errors.
    pub fn read(&mut self) -> Option<Lesson> {
        let lesson = self.parse(&self.text.now);
        self.diagnostics.clone_from(lesson.as_ref().map_or_else(|diagnostics| diagnostics, |lesson| &lesson.warnings));
        self.is_fully_checked = lesson.is_err();
        if lesson.is_ok() {
            self.last_good = Some(self.text.now.clone());
        }
        lesson.ok()
    }

    /// Reads the text. Returns `None` if it has an error, or an ambiguity such as `cos(60)` that `shown` lacks.
    pub fn read_in_place_of(&mut self, shown: &Lesson) -> Option<Lesson> {
        let last_good = self.last_good.clone();
        let lesson = self.read()?;
        if lesson.new_ambiguity(shown).is_some() {
            self.last_good = last_good;
            // The slower checks would replace the errors with those of the lesson that is shown.
            self.is_fully_checked = true;
            return None;
        }
        Some(lesson)
    }

    /// The lesson that the text is now, or else an earlier version with the same title, or else a lesson that says it is not ready.
    pub fn read_at_first(&mut self) -> Option<Lesson> {
        if let Some(lesson) = self.read() {
            return Some(lesson);
        }
        // A version with another title is another lesson, such as the starter that this one was typed over.
        let title = title_of(&self.text.now);
        let earlier = self.last_good.iter().chain([&self.saved]).filter(|text| title_of(text) == title);
        earlier.filter_map(|text| self.parse(text).ok()).next().or_else(|| {
            let mut placeholder = self.parse(&format!("# Lesson\n{NOT_READY}")).ok()?;
            placeholder.sequence.title = title.map_or_else(|| self.name(), String::from);
            Some(placeholder)
        })
    }

    fn parse(&self, text: &str) -> Result<Lesson, Vec<Diagnostic>> {
        let mut lesson = Lesson::parse(&self.id, text)?;
        lesson.key.clone_from(&self.key);
        Ok(lesson)
    }

    /// Takes the file's text if that loses nothing, and says whether it did.
    pub fn reload(&mut self) -> bool {
        let Some(theirs) = self.on_disk() else { return false };
        self.has_conflict = theirs != self.saved && theirs != self.text.now && self.is_unsaved();
        let taken = theirs != self.saved && !self.has_conflict;
        if taken {
            self.take(theirs);
        }
        taken
    }

    /// Drops the unsaved changes for what the file has now, if that can be read.
    pub fn revert(&mut self) {
        if let Some(theirs) = self.on_disk() {
            self.take(theirs);
        }
    }

    /// Puts a text that is saved elsewhere in place of this one.
    fn take(&mut self, text: String) {
        self.text = UndoHistory::new(text);
        self.mark_as_saved();
    }

    fn mark_as_saved(&mut self) {
        self.saved = self.text.now.clone();
        self.has_conflict = false;
        self.unreadable = None;
        self.needs_recording = true;
    }

    fn on_disk(&mut self) -> Option<String> {
        self.unreadable = None;
        match LessonFile::read(self.path.as_ref()?) {
            Ok(file) => Some(file.source),
            Err(why) => {
                self.unreadable = Some(why);
                None
            }
        }
    }

    /// Whether saving would overwrite something that has not been seen here.
    pub fn would_overwrite(&self) -> bool {
        let unseen = |theirs: LessonFile| theirs.source != self.saved && theirs.source != self.text.now;
        self.path.as_ref().is_some_and(|path| files::is_taken(path) && LessonFile::read(path).ok().is_none_or(unseen))
    }

    pub fn save_to(&mut self, path: &Path) -> Result<(), FileError> {
        files::write_all(path, false, &[self.text.now.clone().into_bytes()])?;
        // A download has no path to come back to, but its name is offered again.
        self.path = files::full_path(path);
        self.file_name = self.path.is_none().then(|| path.to_string_lossy().into());
        self.mark_as_saved();
        Ok(())
    }
}
