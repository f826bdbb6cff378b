//! What lasts from one run to the next: the progress and the user's own lessons that are open.
//!
//! Vecbook writes every stored file as UTF-8, so one that is not valid UTF-8 is damaged, and no encoding is guessed.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{FileError, Storage, is_key, key_of_path};
use crate::progress::{Progress, ProgressChange, Unreadable, read_versioned, write_versioned};

const PROGRESS: &str = "progress.json";
/// The newest version of an open lesson's record.
const VERSION: u64 = 2;

#[derive(Clone)]
pub struct Store(pub Storage);

/// The record of a lesson of the user's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonRecord {
    /// The key that the lesson's progress is stored under. A record of format 1 has an empty key.
    #[serde(default)]
    pub key: String,
    pub id: String,
    pub path: Option<String>,
    /// The name that a browser has read it from, or downloaded it as.
    #[serde(default)]
    pub file_name: Option<String>,
    /// The text as it was last opened or saved. This copy is left out while the file has all that is needed.
    pub saved: Option<String>,
    pub unsaved: Option<String>,
    /// While the text has an error, the latest text that had none.
    #[serde(default)]
    pub last_good: Option<String>,
}

impl LessonRecord {
    fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let lesson: Self = read_versioned(bytes, VERSION)?;
        if lesson.key.is_empty() || is_key(&lesson.key) { Ok(lesson) } else { Err(Unreadable::Damaged) }
    }

    /// The text, unless the lesson's file has all of it.
    pub fn text(&self) -> Option<&String> {
        self.unsaved.as_ref().or(self.saved.as_ref())
    }
}

fn record_name(key: &str) -> String {
    format!("open-{key}.json")
}

impl Store {
    /// The progress that is kept now, or `None` if that cannot be read. Unlike [`Self::update`], this changes no file.
    pub fn progress(&self) -> Result<Option<Progress>, FileError> {
        Ok(self.0.read(PROGRESS)?.map_or(Some(Progress::default()), |bytes| Progress::read(&bytes).ok()))
    }

    /// Applies changes to what is kept now, and gives the result. What the user must be told goes in `notices`.
    pub fn update(&self, changes: &[ProgressChange], notices: &mut Vec<String>) -> Result<Progress, FileError> {
        // Reading needs no lock, as the file is only ever replaced whole. So a read-only disk still opens.
        let lock = self.0.lock();
        let mut progress = match self.0.read(PROGRESS)?.map(|bytes| Progress::read(&bytes)).transpose() {
            Ok(progress) => progress.unwrap_or_default(),
            Err(why) => {
                let (cause, place) = self.set_aside(PROGRESS, "progress", why)?;
                notices.push(format!(
                    "Your saved progress {cause}, so Vecbook has started afresh. It is kept as {place}."
                ));
                Progress::default()
            }
        };
        if !changes.is_empty() {
            let _held = lock?;
            changes.iter().for_each(|change| progress.apply(change));
            self.0.write(PROGRESS, &progress.write())?;
        }
        Ok(progress)
    }

    /// Each record with its name, in order of id.
    pub fn lesson_records(&self, notices: &mut Vec<String>) -> Vec<(String, LessonRecord)> {
        let mut lessons = Vec::new();
        for name in self.0.names().into_iter().filter(|name| name.starts_with("open-")) {
            match self.0.read(&name).map(|bytes| bytes.map(|bytes| LessonRecord::read(&bytes))) {
                Ok(Some(Ok(lesson))) => lessons.push((name, lesson)),
                Ok(Some(Err(why))) => notices.push(match self.set_aside(&name, "lesson", why) {
                    Ok((cause, place)) => format!("A lesson that was open {cause}. It is kept as {place}."),
                    Err(why) => why.to_string(),
                }),
                Ok(None) => {}
                Err(why) => notices.push(why.to_string()),
            }
        }
        lessons.sort_by(|a, b| (&a.1.id, &a.0).cmp(&(&b.1.id, &b.0)));
        lessons
    }

    /// The key under which the window keeps its `progress` in the lesson file that has this full path.
    pub fn key_of_lesson_at(&self, path: &Path, progress: &Progress) -> String {
        let has_the_path = |key: &String| {
            self.lesson_record(key).is_some_and(|record| record.path.is_some_and(|own| path == Path::new(&own)))
        };
        let origin = key_of_path(path);
        self.lesson_keys()
            .into_iter()
            .find(has_the_path)
            .or_else(|| progress.saved_as.get(&origin).cloned())
            .unwrap_or(origin)
    }

    /// The record of the lesson with this key, if there is one that can be read.
    pub fn lesson_record(&self, key: &str) -> Option<LessonRecord> {
        LessonRecord::read(&self.0.read(&record_name(key)).ok()??).ok()
    }

    /// The key of every lesson that has a record.
    pub fn lesson_keys(&self) -> Vec<String> {
        let key_in = |name: &String| Some(name.strip_prefix("open-")?.strip_suffix(".json")?.to_owned());
        self.0.names().iter().filter_map(key_in).filter(|key| is_key(key)).collect()
    }

    /// Whether a lesson's record has been removed. A store that has been emptied, or is out of reach, closes nothing.
    pub fn is_closed(&self, key: &str) -> bool {
        matches!((self.0.read(&record_name(key)), self.0.read(PROGRESS)), (Ok(None), Ok(Some(_))))
    }

    /// Writes a lesson's record in place of any that has its key.
    pub fn keep(&self, lesson: &LessonRecord) -> Result<(), FileError> {
        self.0.write(&record_name(&lesson.key), &write_versioned(lesson, VERSION))
    }

    pub fn forget(&self, key: &str) {
        self.0.remove(&record_name(key));
    }

    /// Renames what cannot be read, and gives the cause and the new place.
    pub(super) fn set_aside(
        &self,
        name: &str,
        stem: &str,
        why: Unreadable,
    ) -> Result<(&'static str, String), FileError> {
        let (word, cause) = match why {
            Unreadable::Damaged => ("damaged", "could not be read"),
            Unreadable::Newer => ("newer", "is from a newer Vecbook"),
        };
        let taken = self.0.names();
        let extension = name.rsplit('.').next().unwrap_or_default();
        let kept = (1..).map(|number| format!("{stem}-{word}-{number}.{extension}")).find(|name| !taken.contains(name));
        let kept = kept.unwrap_or_default();
        self.0.rename(name, &kept).map(|()| (cause, self.0.place(&kept)))
    }
}
