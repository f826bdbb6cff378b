//! The homework that lasts from one run to the next: a student's answers, and a teacher's class.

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

fn undelivered_name(outline: &Outline, student_id: &str) -> String {
    format!("{ANSWERS}undelivered-{:016x}.txt", hash(&[&outline.title, &outline.seed.to_string(), student_id]))
}

impl Store {
    /// Applies changes to the class that is kept now, and returns the result. What the user must be told goes in `notices`.
    pub fn update_class(&self, changes: &[ClassChange], notices: &mut Vec<String>) -> Result<Class, FileError> {
        // Reading needs no lock, as the file is only ever replaced whole.
        let _held = (!changes.is_empty()).then(|| self.0.lock()).transpose()?;
        let mut class = match self.0.read(CLASS)?.map(|bytes| Class::read(&String::from_utf8_lossy(&bytes))) {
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
        let bytes = self.0.read(&name)?.unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let is_another = |line: &&str| !StudentResult::read(line).is_ok_and(|other| other.is_version_of(result));
        let others: String = text.lines().filter(is_another).flat_map(|line| [line, "\n"]).collect();
        self.0.write(&name, &(others + &result.write() + "\n"))
    }

    /// The answers that a course has not accepted yet, of the student whom it knows by this id.
    pub fn undelivered(&self, outline: &Outline, student_id: &str) -> Option<StudentResult> {
        self.results_in(&undelivered_name(outline, student_id)).into_iter().find(|result| result.outline == *outline)
    }

    /// Writes the answers that a course has not accepted yet. With none, nothing of the student stays on this device.
    pub fn keep_undelivered(&self, result: &StudentResult, student_id: &str) -> Result<(), FileError> {
        let name = undelivered_name(&result.outline, student_id);
        if result.tried() == 0 {
            self.0.remove(&name);
            return Ok(());
        }
        self.0.write(&name, &(result.write() + "\n"))
    }

    /// Deletes every student's answers. A teacher's class stays.
    pub fn forget_results(&self) {
        self.0.names().iter().filter(|name| name.starts_with(ANSWERS)).for_each(|name| self.0.remove(name));
    }

    fn results_in(&self, name: &str) -> Vec<StudentResult> {
        let bytes = self.0.read(name).ok().flatten().unwrap_or_default();
        String::from_utf8_lossy(&bytes).lines().filter_map(|line| StudentResult::read(line).ok()).collect()
    }
}
