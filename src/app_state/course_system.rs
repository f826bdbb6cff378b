//! Reporting a homework to a course system, such as Moodle. `web/scorm.js` does the talking.

use serde::Serialize;

use crate::files::{FileError, NotInCourse, Store};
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
    /// The indices of the questions whose working the course system has no room for.
    left_out: Vec<usize>,
}

impl CourseSystem {
    /// Joins a course system, and returns the student's result so far, with any answers that did not reach it.
    pub(super) fn join(student: CourseStudent, outline: &Outline, store: Option<Store>) -> (Self, StudentResult) {
        let saved = StudentResult::read(&student.saved).ok().filter(|saved| saved.outline == *outline);
        let stored = |part| store.as_ref()?.not_in_course(part, outline, &student.id);
        let kept = stored(NotInCourse::Undelivered);
        // The numbers follow from the name, so a student who has been renamed keeps the old one here.
        let name = saved.as_ref().or(kept.as_ref()).map_or(&student.name, |earlier| &earlier.name);
        let blank = StudentResult::new(name, outline);
        let (mut result, undelivered) = (saved.unwrap_or_else(|| blank.clone()), kept.unwrap_or(blank));
        for index in 0..outline.count {
            if result.answers[index].is_none() {
                result.copy_try(&undelivered, index);
            }
        }
        for copy in stored(NotInCourse::NoRoom).iter().chain([&undelivered]) {
            result.fill_in_from(copy);
        }
        let left_out = result.workings_missing_from(&result.for_a_course());
        // After a reload, Moodle gives back values that never reached its server. With no store, nothing tells those apart.
        let must_repeat = undelivered.tried() > 0 || (store.is_none() && result.tried() > 0);
        (Self { student, store, undelivered, must_repeat, left_out }, result)
    }

    /// Whether the course system has stored every answer.
    pub fn has_everything(&self) -> bool {
        !self.must_repeat && self.undelivered.tried() == 0
    }

    /// Whether answers that are not delivered outlast this page.
    pub fn can_keep(&self) -> bool {
        self.store.is_some()
    }

    /// The indices of the questions whose working the course system has no room for.
    pub fn left_out(&self) -> &[usize] {
        &self.left_out
    }

    /// The store, if there is one, and the id that the student has in it.
    pub(super) fn store(&self) -> Option<(&Store, String)> {
        self.store.as_ref().map(|store| (store, self.student.id.clone()))
    }

    pub(super) fn add_answer(&mut self, result: &StudentResult, index: usize) {
        self.undelivered.copy_try(result, index);
    }

    /// Reports the score and the undelivered answers, which `describe` gives by index. They are kept if that fails.
    pub(super) fn send(
        &mut self,
        result: &StudentResult,
        score: usize,
        describe: impl Fn(usize) -> Option<Interaction>,
    ) -> Result<(), FileError> {
        let saved = result.for_a_course();
        self.left_out = result.workings_missing_from(&saved);
        // A commit can hang until the student closes the page, so the answers are stored first.
        let kept = self.keep(NotInCourse::Undelivered, &self.undelivered).and(self.keep_left_out(result));
        let indexes = (0..result.answers.len()).filter(|&index| self.undelivered.answers[index].is_some());
        let report = serde_json::json!({
            "saved": saved.write(),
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
        self.undelivered = StudentResult::new(&result.name, &result.outline);
        self.keep(NotInCourse::Undelivered, &self.undelivered).and(self.keep_left_out(result))
    }

    fn keep_left_out(&self, result: &StudentResult) -> Result<(), FileError> {
        let mut left_out = StudentResult::new(&result.name, &result.outline);
        self.left_out.iter().for_each(|&index| left_out.copy_try(result, index));
        self.keep(NotInCourse::NoRoom, &left_out)
    }

    fn keep(&self, part: NotInCourse, result: &StudentResult) -> Result<(), FileError> {
        self.store.as_ref().map_or(Ok(()), |store| store.keep_not_in_course(part, result, &self.student.id))
    }
}
