//! The homework that lasts from one run to the next: a student's answers, and a teacher's class.

use std::collections::BTreeMap;
use std::io;

use super::{FileError, Store};
use crate::homework::{Class, ClassChange, ClassFileError, MAX_CLASS_BYTES, Outline, StudentResult};
use crate::progress::Unreadable;
use crate::random::hash;

const CLASS: &str = "class.json";
/// What the name of each homework's stored answers starts with.
const ANSWERS: &str = "homework-";

fn answers_name(outline: &Outline) -> String {
    format!("{ANSWERS}{:016x}.txt", hash(&[&outline.title, &outline.seed.to_string()]))
}

/// What a course lacks of a student's result, and so stays on their device.
#[derive(Clone, Copy)]
pub enum NotInCourse {
    /// The answers that the course has not accepted yet.
    Undelivered,
    /// The answers whose working the course has no room for.
    NoRoom,
}

impl NotInCourse {
    fn file_name(self, outline: &Outline, student_id: &str) -> String {
        let word = match self {
            Self::Undelivered => "undelivered",
            Self::NoRoom => "no-room",
        };
        format!("{ANSWERS}{word}-{:016x}.txt", hash(&[&outline.title, &outline.seed.to_string(), student_id]))
    }
}

fn drafts_name(outline: &Outline, student: &str) -> String {
    format!("{ANSWERS}drafts-{:016x}.json", hash(&[&serde_json::json!(outline).to_string(), student]))
}

impl Store {
    /// Applies changes to the class that is kept now, and returns the result. What the user must be told goes in `notices`.
    pub fn update_class(&self, changes: &[ClassChange], notices: &mut Vec<String>) -> Result<Class, FileError> {
        // Reading needs no lock, as the file is only ever replaced whole.
        let _held = (!changes.is_empty()).then(|| self.0.lock()).transpose()?;
        let read = |bytes: Vec<u8>| Class::read(str::from_utf8(&bytes).map_err(|_| ClassFileError::Damaged)?);
        let mut class = match self.0.read(CLASS)?.map(read) {
            Some(Ok(class)) => class,
            Some(Err(why)) => {
                let why = if why == ClassFileError::Newer { Unreadable::Newer } else { Unreadable::Damaged };
                let (cause, place) = self.set_aside(CLASS, "class", why)?;
                notices
                    .push(format!("Your saved class {cause}, so Vecbook has started another. It is kept as {place}."));
                Class::default()
            }
            None => Class::default(),
        };
        if !changes.is_empty() {
            for change in changes {
                class.apply(change);
            }
            let text = class.write();
            if text.len() > MAX_CLASS_BYTES {
                let cause = io::Error::new(io::ErrorKind::FileTooLarge, "it would be over 16 MiB, which is the limit");
                return Err(FileError::Storage { place: self.0.place(CLASS), cause });
            }
            self.0.write(CLASS, &text)?;
        }
        Ok(class)
    }

    /// The results that the students who have used this device have so far in a homework.
    pub fn results(&self, outline: &Outline) -> Vec<StudentResult> {
        self.results_in(&answers_name(outline))
    }

    /// Writes a student's result in place of their earlier one. A line that cannot be read stays as it is.
    pub fn keep_result(&self, result: &StudentResult) -> Result<(), FileError> {
        let (_held, name) = (self.0.lock()?, answers_name(&result.outline));
        let text = self.answers_text(&name)?;
        let is_another = |line: &&str| !StudentResult::read(line).is_ok_and(|other| other.is_version_of(result));
        let others: String = text.lines().filter(is_another).flat_map(|line| [line, "\n"]).collect();
        self.0.write(&name, &(others + &result.write() + "\n"))
    }

    /// A part of the result of the student whom a course knows by this id.
    pub fn not_in_course(&self, part: NotInCourse, outline: &Outline, student_id: &str) -> Option<StudentResult> {
        self.results_in(&part.file_name(outline, student_id)).into_iter().find(|result| result.outline == *outline)
    }

    /// Writes a part of a result that a course lacks. If it has no answers, its file is removed.
    pub fn keep_not_in_course(
        &self,
        part: NotInCourse,
        result: &StudentResult,
        student_id: &str,
    ) -> Result<(), FileError> {
        let name = part.file_name(&result.outline, student_id);
        if result.tried() == 0 {
            self.0.remove(&name);
            return Ok(());
        }
        self.0.write(&name, &(result.write() + "\n"))
    }

    /// The working that a student has typed and not handed in, by the index of its question.
    pub fn drafts(&self, outline: &Outline, student: &str) -> BTreeMap<usize, String> {
        let bytes = self.0.read(&drafts_name(outline, student)).ok().flatten();
        bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    /// Writes the draft for the question with this index. An empty text removes it.
    pub fn keep_draft(&self, outline: &Outline, student: &str, index: usize, text: &str) -> Result<(), FileError> {
        let (_held, name) = (self.0.lock()?, drafts_name(outline, student));
        let mut drafts = self.drafts(outline, student);
        drafts.insert(index, text.into());
        drafts.retain(|_, text| !text.is_empty());
        if drafts.is_empty() {
            self.0.remove(&name);
            return Ok(());
        }
        self.0.write(&name, &serde_json::json!(drafts).to_string())
    }

    /// Deletes every student's answers. A teacher's class stays.
    pub fn forget_results(&self) {
        self.0.names().iter().filter(|name| name.starts_with(ANSWERS)).for_each(|name| self.0.remove(name));
    }

    fn results_in(&self, name: &str) -> Vec<StudentResult> {
        let text = self.answers_text(name).unwrap_or_default();
        text.lines().filter_map(|line| StudentResult::read(line).ok()).collect()
    }

    /// Reads a file of answers. One that is not valid UTF-8 is set aside, and counts as empty.
    fn answers_text(&self, name: &str) -> Result<String, FileError> {
        let Ok(text) = String::from_utf8(self.0.read(name)?.unwrap_or_default()) else {
            // The new name starts with `ANSWERS` too, so `forget_results` still deletes the file.
            self.set_aside(name, &format!("{ANSWERS}answers"), Unreadable::Damaged)?;
            return Ok(String::new());
        };
        Ok(text)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::built_in::built_in_lesson;
    use crate::files::Storage;
    use crate::homework::{Addition, Homework};

    fn result_of(name: &str) -> StudentResult {
        let lesson = built_in_lesson("vectors").unwrap();
        StudentResult::new(
            name,
            &Homework::new("Sums", 1, 3, &[(lesson.into(), crate::homework::Task::Question(0))]).unwrap().outline,
        )
    }

    #[test]
    fn a_class_that_is_not_valid_text_is_set_aside_byte_for_byte() {
        let folder = tempfile::tempdir().unwrap();
        let mut class = Class::default();
        class.add(&[Addition::Result(result_of("Zoë"))]);
        let damaged = encoding_rs::WINDOWS_1252.encode(&class.write()).0.into_owned();
        fs::write(folder.path().join(CLASS), &damaged).unwrap();

        let mut notices = Vec::new();
        let read = Store(Storage(folder.path().into())).update_class(&[], &mut notices).unwrap();
        assert!(read.homeworks().is_empty() && notices[0].contains("class-damaged-1.json"), "{notices:?}");
        assert_eq!(fs::read(folder.path().join("class-damaged-1.json")).unwrap(), damaged);
    }

    #[test]
    fn answers_that_are_not_valid_text_are_set_aside_and_never_written_back() {
        let folder = tempfile::tempdir().unwrap();
        let (store, result) = (Store(Storage(folder.path().into())), result_of("Ana"));
        let path = folder.path().join(answers_name(&result.outline));
        let set_aside = folder.path().join("homework-answers-damaged-1.txt");
        fs::write(&path, b"caf\xe9\n").unwrap();

        store.keep_result(&result).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), result.write() + "\n");
        assert_eq!(fs::read(&set_aside).unwrap(), b"caf\xe9\n");
        store.forget_results();
        assert!(!set_aside.exists());
    }
}
