//! What lasts from one run to the next: the progress, and the user's own lessons that are open.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::Drawer;
use crate::progress::{Change, Progress, Unreadable, read_versioned};

const PROGRESS: &str = "progress.json";
/// The newest version of an open lesson's record.
const FORMAT: u64 = 1;

#[derive(Clone)]
pub struct Store(pub Drawer);

/// The record of a lesson of the user's own.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenLesson {
    pub id: String,
    pub path: Option<String>,
    /// The text as it was last opened or saved. It is left out while the file has all that is needed.
    pub saved: Option<String>,
    pub unsaved: Option<String>,
}

impl Store {
    /// Applies changes to what is kept now, and gives the result. What the user must be told goes in `notices`.
    pub fn update(&self, changes: &[Change], notices: &mut Vec<String>) -> Result<Progress, String> {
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
    pub fn open_lessons(&self, notices: &mut Vec<String>) -> Vec<(String, OpenLesson)> {
        let mut lessons = Vec::new();
        for name in self.0.names().into_iter().filter(|name| name.starts_with("open-")) {
            match self.0.read(&name).map(|bytes| bytes.map(|bytes| read_versioned::<OpenLesson>(&bytes, FORMAT))) {
                Ok(Some(Ok(lesson))) => lessons.push((name, lesson)),
                Ok(Some(Err(why))) => notices.push(match self.set_aside(&name, "lesson", why) {
                    Ok((cause, place)) => format!("A lesson that was open {cause}. It is kept as {place}."),
                    Err(why) => why,
                }),
                Ok(None) => {}
                Err(why) => notices.push(why),
            }
        }
        lessons.sort_by(|a, b| (&a.1.id, &a.0).cmp(&(&b.1.id, &b.0)));
        lessons
    }

    /// Writes a record, then removes the one that it replaces, and gives its name.
    ///
    /// A record is named after what it holds, so two windows that edit one lesson never overwrite each other.
    pub fn keep(&self, lesson: &OpenLesson, replaces: Option<&str>) -> Result<String, String> {
        let OpenLesson { id, path, saved, unsaved } = lesson;
        let text = serde_json::json!({"format": FORMAT, "id": id, "path": path, "saved": saved, "unsaved": unsaved});
        let (text, mut hasher) = (format!("{text:#}\n"), DefaultHasher::new());
        text.hash(&mut hasher);
        let name = format!("open-{:016x}.json", hasher.finish());
        self.0.write(&name, &text)?;
        replaces.filter(|old| **old != name).inspect(|old| self.0.remove(old));
        Ok(name)
    }

    /// Renames what cannot be read, and gives the cause and the new place.
    fn set_aside(&self, name: &str, stem: &str, why: Unreadable) -> Result<(&'static str, String), String> {
        let (word, cause) = match why {
            Unreadable::Damaged => ("damaged", "could not be read"),
            Unreadable::Newer => ("newer", "is from a newer Vecbook"),
        };
        let taken = self.0.names();
        let kept = (1..).map(|number| format!("{stem}-{word}-{number}.json")).find(|name| !taken.contains(name));
        let kept = kept.unwrap_or_default();
        self.0.rename(name, &kept).map(|()| (cause, self.0.place(&kept)))
    }
}
