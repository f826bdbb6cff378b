//! The text of one lesson of the user's own, and how it stands to its file.

use std::path::{Path, PathBuf};

use crate::app::history::History;
use crate::fault::Fault;
use crate::files::{self, LessonFile, OpenLesson};
use crate::lesson::Lesson;

/// What shows until a text has been free of errors once.
const STAND_IN: &str = "## Not ready yet\n\nThis lesson has an error. Its figure comes when that is mended.\n";

pub struct Document {
    pub id: String,
    pub path: Option<PathBuf>,
    /// Only a board's changes are undone from here. The editor has an undo of its own.
    pub text: History<String>,
    /// The text as it was last opened or saved.
    saved: String,
    /// The file was changed elsewhere while there were unsaved changes here.
    pub clash: bool,
    /// Why the file could not be read when it was last tried.
    pub unreadable: Option<String>,
    pub faults: Vec<Fault>,
    /// Whether `faults` has those too that show only when the lesson is run.
    pub proofed: bool,
    /// The name of its record in the store, and whether that is behind.
    pub(super) record: Option<String>,
    pub(super) unrecorded: bool,
}

impl Document {
    pub fn new(id: String, path: Option<PathBuf>, text: String) -> Self {
        let (saved, text, faults) = (text.clone(), History::new(text), Vec::new());
        Self {
            id,
            path,
            text,
            saved,
            clash: false,
            unreadable: None,
            faults,
            proofed: false,
            record: None,
            unrecorded: false,
        }
    }

    /// From its record. A file that is away for now, as on a memory stick, comes back when it can be read.
    pub fn restore(name: String, OpenLesson { id, path, saved, unsaved }: OpenLesson) -> Self {
        let mut document =
            Self { record: Some(name), ..Self::new(id, path.map(PathBuf::from), saved.unwrap_or_default()) };
        document.text = History::new(unsaved.unwrap_or(document.text.now));
        // The record is as good as before, unless it held a text that the file has now caught up with.
        let unsaved = document.is_unsaved();
        document.unrecorded = document.reload() && unsaved;
        document
    }

    pub fn record(&self) -> OpenLesson {
        OpenLesson {
            id: self.id.clone(),
            path: self.path.as_ref().map(|path| path.to_string_lossy().into()),
            saved: (self.is_unsaved() || self.path.is_none()).then(|| self.saved.clone()),
            unsaved: self.is_unsaved().then(|| self.text.now.clone()),
        }
    }

    pub fn name(&self) -> String {
        let file = self.path.as_ref().and_then(|path| path.file_name());
        file.map_or(format!("{}.md", self.id), |name| name.to_string_lossy().into())
    }

    pub fn is_unsaved(&self) -> bool {
        self.text.now != self.saved
    }

    pub fn is_broken(&self) -> bool {
        self.faults.iter().any(|fault| !fault.warning)
    }

    /// The lesson that the text is now, if it has no errors.
    pub fn read(&mut self) -> Option<Lesson> {
        let lesson = Lesson::parse(&self.id, &self.text.now);
        self.faults.clone_from(lesson.as_ref().map_or_else(|faults| faults, |lesson| &lesson.warnings));
        self.proofed = lesson.is_err();
        lesson.ok()
    }

    /// The same, or else the lesson as it was saved, or else a stand-in.
    pub fn read_at_first(&mut self) -> Option<Lesson> {
        let lesson = self.read().or_else(|| Lesson::parse(&self.id, &self.saved).ok());
        lesson.or_else(|| {
            let mut stand_in = Lesson::parse(&self.id, &format!("# Lesson\n{STAND_IN}")).ok()?;
            stand_in.title = self.name();
            Some(stand_in)
        })
    }

    /// Takes the file's text if that loses nothing, and says whether it did.
    pub fn reload(&mut self) -> bool {
        let Some(theirs) = self.on_disk() else { return false };
        self.clash = theirs != self.saved && theirs != self.text.now && self.is_unsaved();
        let taken = theirs != self.saved && !self.clash;
        if taken {
            self.take(theirs);
        }
        taken
    }

    /// Drops the unsaved changes for what the file has now, if that can be read.
    pub fn revert(&mut self) {
        self.on_disk().into_iter().for_each(|theirs| self.take(theirs));
    }

    fn take(&mut self, text: String) {
        (self.text, self.saved, self.clash, self.unrecorded) = (History::new(text.clone()), text, false, true);
    }

    fn on_disk(&mut self) -> Option<String> {
        let file = LessonFile::read(self.path.as_ref()?);
        self.unreadable = file.as_ref().err().cloned();
        file.ok().map(|file| file.source)
    }

    /// Whether saving would overwrite something that has not been seen here.
    pub fn would_overwrite(&self) -> bool {
        let unseen = |theirs: LessonFile| theirs.source != self.saved && theirs.source != self.text.now;
        self.path.as_ref().is_some_and(|path| files::is_taken(path) && LessonFile::read(path).ok().is_none_or(unseen))
    }

    pub fn save_to(&mut self, path: &Path) -> Result<(), String> {
        files::write_all(path, false, &[self.text.now.clone().into_bytes()])?;
        // A download has no path to come back to.
        self.path = path.canonicalize().ok();
        (self.saved, self.clash, self.unreadable, self.unrecorded) = (self.text.now.clone(), false, None, true);
        Ok(())
    }
}
