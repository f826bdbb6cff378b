//! Lessons on disk.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::fault::{Fault, nearest};
use crate::lesson::{BUILT_IN, Lesson, MAX_BYTES, decode, id_of_file};

/// No more faults than this are printed for one file.
const MAX_REPORTED: usize = 50;

/// A lesson's text, and where it came from.
pub struct LessonFile {
    /// What messages call it.
    pub name: String,
    pub id: String,
    pub source: String,
}

impl LessonFile {
    pub fn built_in() -> impl Iterator<Item = Self> {
        BUILT_IN.iter().map(|&(name, text)| Self {
            name: format!("lessons/{name}"),
            id: id_of_file(name).into(),
            source: text.replace("\r\n", "\n"),
        })
    }

    pub fn read(path: &Path) -> Result<Self, String> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|error| format!("cannot read {name}: {error}"))?;
        let source = decode(&bytes).map_err(|why| format!("cannot read {name}: {why}"))?;
        let id = id_of_file(&path.file_name().unwrap_or_default().to_string_lossy()).into();
        Ok(Self { name, id, source })
    }

    /// The built-in lesson with this id, or else the file, or every lesson in the folder.
    pub fn find(target: &Path) -> Result<Vec<Result<Self, String>>, String> {
        if let Some(file) = Self::built_in().find(|file| target.as_os_str() == file.id.as_str()) {
            Ok(vec![Ok(file)])
        } else if target.is_dir() {
            Ok(lessons_in(target)?.iter().map(|path| Self::read(path)).collect())
        } else if target.try_exists().is_ok_and(|exists| !exists) {
            let ids: Vec<&str> = BUILT_IN.iter().map(|(name, _)| id_of_file(name)).collect();
            let hint = match nearest(&target.to_string_lossy(), ids.iter().copied()) {
                Some(id) => format!("did you mean `{id}`?"),
                None => format!("the built-in lessons are {}", ids.join(", ")),
            };
            Err(format!("there is no lesson or file called `{}`: {hint}", target.display()))
        } else {
            Ok(vec![Self::read(target)])
        }
    }

    pub fn parse(&self) -> Result<Lesson, Vec<Fault>> {
        Lesson::parse(&self.id, &self.source)
    }

    /// The faults as a terminal shows them.
    pub fn report(&self, faults: &[Fault]) -> String {
        let shown = faults.iter().take(MAX_REPORTED).map(|fault| fault.render(&self.name, &self.source, 1) + "\n\n");
        let more = faults.len().saturating_sub(MAX_REPORTED);
        shown.chain((more > 0).then(|| format!("… and {more} more in {}\n\n", self.name))).collect()
    }
}

/// A folder's Markdown files, by name. Its README and hidden files are not lessons.
fn lessons_in(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let entries = fs::read_dir(folder).map_err(|error| format!("cannot read {}: {error}", folder.display()))?;
    let is_lesson = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".md") && name != "readme.md" && !name.starts_with('.') && !path.is_dir()
    };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_lesson).collect();
    paths.sort();
    if paths.is_empty() {
        return Err(format!("{} holds no lessons: a lesson's name ends in .md", folder.display()));
    }
    Ok(paths)
}
