//! Lessons on disk.

use std::fs;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{FileError, has_extension};
use crate::built_in::{BUILT_IN, id_of_file};
use crate::diagnostic::{Diagnostic, nearest};
use crate::export::FileFormat;
use crate::homework::Homework;
use crate::lesson::{Lesson, MAX_BYTES, plain_text, read_source};
use crate::link::Link;

/// Lesson files, each of which is read only when it is asked for.
pub type LessonFiles = Box<dyn ExactSizeIterator<Item = Result<LessonFile, FileError>>>;

/// The exported files that hold a link.
pub const FIGURE_EXTENSIONS: [&str; 3] = ["png", "svg", "pdf"];

/// A lesson's text, and where it came from.
pub struct LessonFile {
    /// What messages call the file.
    pub name: String,
    pub id: String,
    pub path: Option<PathBuf>,
    pub source: String,
    /// The link that the lesson came from, which names a place in the lesson.
    pub link: Option<Box<Link>>,
}

impl LessonFile {
    pub fn built_in() -> impl ExactSizeIterator<Item = Self> {
        BUILT_IN.iter().map(|&(name, text)| Self {
            name: format!("lessons/{name}"),
            id: id_of_file(name).into(),
            path: None,
            source: plain_text(text),
            link: None,
        })
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        read.map_err(|cause| FileError::Read { name, cause })?;
        let file = Self::from_bytes(path, &bytes)?;
        // An exported figure is not where its lesson is saved.
        Ok(Self { path: file.link.is_none().then(|| fs::canonicalize(path).unwrap_or(path.into())), ..file })
    }

    /// A file that someone else has read, such as a browser.
    pub fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let name = path.display().to_string();
        if has_extension(path, &FIGURE_EXTENSIONS) {
            let link = Link::in_file(bytes).ok_or_else(|| FileError::NoLink(name.clone()))?;
            let link = link.map_err(|cause| FileError::DamagedLink { name: name.clone(), cause })?;
            return Ok(Self { name, ..Self::linked(link)? });
        }
        if let Ok(format) = FileFormat::of(path)
            && format != FileFormat::Tikz
        {
            return Err(FileError::FormatHasNoLink { name, format: format.name() });
        }
        let source = read_source(bytes).map_err(|cause| FileError::NotText { name: name.clone(), cause })?;
        let id = id_of_file(&path.file_name().unwrap_or_default().to_string_lossy()).into();
        Ok(Self { name, id, path: None, source, link: None })
    }

    /// The lesson that a link holds, or the built-in one that it names.
    pub fn linked(link: Link) -> Result<Self, FileError> {
        let Some(text) = &link.text else {
            let file = Self::built_in().find(|file| file.id == link.lesson);
            return Ok(Self {
                link: Some(link.clone().into()),
                ..file.ok_or(FileError::UnknownLinkedLesson(link.lesson))?
            });
        };
        let source = read_source(text.as_bytes()).map_err(FileError::LinkIsNotText)?;
        Ok(Self { name: "the link".into(), id: link.lesson.clone(), path: None, source, link: Some(link.into()) })
    }

    /// The built-in lesson with this id, or else a link's lesson, or the file, or every lesson in the folder.
    pub fn find(target: &Path) -> Result<LessonFiles, FileError> {
        if let Some(file) = Self::built_in().find(|file| target.as_os_str() == file.id.as_str()) {
            Ok(Box::new([Ok(file)].into_iter()))
        } else if let Some(url) = target.to_str().filter(|text| Link::is_one(text)) {
            if Homework::is_link_to_one(url) {
                return Err(FileError::HomeworkLink);
            }
            Ok(Box::new([Self::linked(Link::read(url)?)].into_iter()))
        } else if target.is_dir() {
            Ok(Box::new(lessons_in(target)?.into_iter().map(|path| Self::read(&path))))
        } else if target.try_exists().is_ok_and(|exists| !exists) {
            let ids: Vec<&str> = BUILT_IN.iter().map(|(name, _)| id_of_file(name)).collect();
            let hint = match nearest(&target.to_string_lossy(), ids.iter().copied()) {
                Some(id) => format!("did you mean `{id}`?"),
                None => format!("the built-in lessons are {}", ids.join(", ")),
            };
            Err(FileError::NoLesson { target: target.into(), hint })
        } else {
            Ok(Box::new([Self::read(target)].into_iter()))
        }
    }

    pub fn parse(&self) -> Result<Lesson, Vec<Diagnostic>> {
        Lesson::parse(&self.id, &self.source)
    }
}

/// The first `#` heading of a lesson's text, which can be found though the text has errors.
pub fn title_of(source: &str) -> Option<&str> {
    source.lines().find_map(|line| line.strip_prefix("# ")).map(str::trim)
}

/// A folder's Markdown files, by name. A README and hidden files are not lessons.
fn lessons_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries =
        fs::read_dir(folder).map_err(|cause| FileError::Read { name: folder.display().to_string(), cause })?;
    let is_lesson = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        name.ends_with(".md") && name != "readme.md" && !name.starts_with('.') && !path.is_dir()
    };
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_lesson).collect();
    paths.sort();
    if paths.is_empty() {
        return Err(FileError::NoLessonsIn(folder.into()));
    }
    Ok(paths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_no_lesson_is_not_called_one() {
        let error = |name: &str, bytes: &[u8]| LessonFile::from_bytes(name.as_ref(), bytes).err().unwrap().to_string();
        assert!(error("a.gif", b"GIF89a\x01").contains("a.gif is a GIF file, which cannot be opened"));
        for bytes in [b"vecbook-result-1/\x01".to_vec(), vec![b'x'; MAX_BYTES + 1]] {
            assert!(!error("results.txt", &bytes).contains("lesson"));
        }
    }
}
