//! Reporting a homework to a course system, such as Moodle. `web/scorm.js` does the talking.

use serde::Serialize;

use crate::files::{FileError, Store};
use crate::homework::{Outline, StudentResult};

/// What a course system knows of the student who has opened a homework.
pub struct CourseStudent {
    pub id: String,
    pub name: String,
    /// The result that the course system was last given.
    pub saved: String,
    /// Gives the course system a report, and says whether it has stored that.
    pub deliver: fn(&str) -> bool,
}

/// One answer, as a course system records it.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Interaction {
    pub id: String,
    pub given: String,
    pub wanted: String,
    pub is_right: bool,
}

pub struct CourseSystem {
    student: CourseStudent,
    store: Option<Store>,
    /// The answers that the course system has not accepted yet. The store has them too, until it does.
    undelivered: StudentResult,
    /// Whether the latest report may have failed.
    must_repeat: bool,
}

impl CourseSystem {
    /// Joins a course system, and returns the student's result so far, with any answers that did not reach it.
    pub(super) fn join(student: CourseStudent, outline: &Outline, store: Option<Store>) -> (Self, StudentResult) {
        let saved = StudentResult::read(&student.saved).ok().filter(|saved| saved.outline == *outline);
        let kept = store.as_ref().and_then(|store| store.undelivered(outline, &student.id));
        // The numbers follow from the name, so a student who has been renamed keeps the old one here.
        let name = saved.as_ref().or(kept.as_ref()).map_or(&student.name, |earlier| &earlier.name);
        let blank = StudentResult::new(name, outline);
        let (mut result, undelivered) = (saved.unwrap_or_else(|| blank.clone()), kept.unwrap_or(blank));
        for (answer, kept) in result.answers.iter_mut().zip(&undelivered.answers) {
            *answer = answer.take().or_else(|| kept.clone());
        }
        // After a reload, Moodle gives back values that never reached its server. With no store, nothing tells those apart.
        let must_repeat = undelivered.tried() > 0 || (store.is_none() && result.tried() > 0);
        (Self { student, store, undelivered, must_repeat }, result)
    }

    /// Whether the course system has stored every answer.
    pub fn has_everything(&self) -> bool {
        !self.must_repeat && self.undelivered.tried() == 0
    }

    /// Whether answers that are not delivered outlast this page.
    pub fn can_keep(&self) -> bool {
        self.store.is_some()
    }

    pub(super) fn add_answer(&mut self, result: &StudentResult, index: usize) {
        self.undelivered.answers[index].clone_from(&result.answers[index]);
    }

    /// Reports the score and the undelivered answers, which `describe` gives by index. They are kept if that fails.
    pub(super) fn send(
        &mut self,
        result: &StudentResult,
        score: usize,
        describe: impl Fn(usize) -> Option<Interaction>,
    ) -> Result<(), FileError> {
        // A commit can hang until the student closes the page, so the answers are stored first.
        let kept = self.keep();
        let indexes = (0..result.answers.len()).filter(|&index| self.undelivered.answers[index].is_some());
        let report = serde_json::json!({
            "saved": result.write_briefly(),
            "right": score,
            "tried": result.tried(),
            "count": result.outline.count,
            "answers": indexes.filter_map(describe).collect::<Vec<_>>(),
            "isRepeat": self.must_repeat,
        });
        self.must_repeat = !(self.student.deliver)(&report.to_string());
        if self.must_repeat {
            return kept;
        }
        self.undelivered.answers.fill(None);
        self.keep()
    }

    fn keep(&self) -> Result<(), FileError> {
        self.store.as_ref().map_or(Ok(()), |store| store.keep_undelivered(&self.undelivered, &self.student.id))
    }
}
