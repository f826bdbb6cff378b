//! Checks again the working in a homework's results, with the numbers that each student had.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::working::{has_one_slip, plain_notation};
use super::{FirstTry, HomeworkRecord, Outline, SourceQuestion, StudentResult, Task};
use crate::eval::Budget;
use crate::lesson::{Lesson, Question};
use crate::marking::Problem;
use crate::marking::working::{CheckedWorking, Slip};

/// The questions of one homework, with what has been found in each working that has been checked so far.
#[derive(Default)]
pub struct WorkingMarker {
    /// Each question's lesson and its index there, by its index in the homework.
    questions: HashMap<usize, (Arc<Lesson>, usize)>,
    /// The findings by [`key`]. A working whose question is not at hand has `None`.
    findings: RefCell<HashMap<u64, Option<Finding>>>,
}

/// What a class's summary needs of one checked working.
#[derive(Clone)]
pub(super) struct Finding {
    pub has_one_slip: bool,
    pub wrong_line: Option<WrongLine>,
}

/// The first wrong line of a working, without its numbers, so that different students' can be compared.
#[derive(Clone, PartialEq)]
pub(super) struct WrongLine {
    pub subject: Option<String>,
    pub slip: Option<Slip>,
}

/// A question with the numbers that one student had.
#[derive(Clone)]
pub struct StudentProblem {
    pub lesson: Arc<Lesson>,
    /// The question's index in its lesson.
    pub index: usize,
    pub seed: u64,
    pub problem: Problem,
}

impl StudentProblem {
    pub fn question(&self) -> &Question {
        &self.lesson.questions[self.index]
    }

    pub(super) fn check(&self, text: &str) -> CheckedWorking {
        self.question().check_working(&self.problem, text, plain_notation(self.question()))
    }
}

impl WrongLine {
    pub fn first_in(checked: &CheckedWorking) -> Option<Self> {
        checked.first_wrong_line().map(|line| Self { subject: line.subject.clone(), slip: line.slip })
    }
}

impl WorkingMarker {
    pub(super) fn new(outline: &Outline, source_of: impl Fn(usize) -> Option<SourceQuestion>) -> Self {
        let question = |index| match source_of(index)? {
            (lesson, Task::Question(question)) => Some((index, (lesson, question))),
            (_, Task::Rule(_)) => None,
        };
        Self { questions: (0..outline.count).filter_map(question).collect(), findings: RefCell::default() }
    }

    /// The lesson of the question with this index, and the question's index in that lesson.
    pub fn question(&self, index: usize) -> Option<&(Arc<Lesson>, usize)> {
        self.questions.get(&index)
    }

    /// The problem that a student's working is for. Returns `None` if its question is not at hand, or has been changed.
    pub fn problem(&self, result: &StudentResult, index: usize) -> Option<StudentProblem> {
        let (working, (lesson, question_index)) = (result.workings.get(&index)?, self.question(index)?);
        let question = Some(&lesson.questions[*question_index]).filter(|question| question.takes_working())?;
        let seed = result.outline.seed_for(&result.name, index, question);
        let problem = question.problem(seed, &mut { Budget::BRIEF }).ok().filter(|problem| working.is_for(problem))?;
        Some(StudentProblem { lesson: lesson.clone(), index: *question_index, seed, problem })
    }

    /// Checks up to `limit` more workings, and returns how many are still to be checked.
    ///
    /// The working of a right answer changes no mark, so it is checked only when the teacher reads it.
    pub fn check_some(&self, record: &HomeworkRecord, limit: usize) -> usize {
        let findings = &mut *self.findings.borrow_mut();
        let mut unchecked = 0;
        for result in record.results() {
            for (index, text) in result.workings_of_misses() {
                let key = key(result, index);
                if findings.contains_key(&key) {
                    continue;
                }
                if unchecked < limit {
                    let checked = self.problem(result, index).map(|problem| problem.check(text));
                    findings.insert(key, checked.as_ref().map(Finding::of));
                }
                unchecked += 1;
            }
        }
        unchecked.saturating_sub(limit)
    }

    pub fn check_all(&self, record: &HomeworkRecord) {
        self.check_some(record, usize::MAX);
    }

    /// Whether a working has a right method and one slip. Until it has been checked here, the student's copy is believed.
    pub(super) fn has_one_slip(&self, result: &StudentResult, index: usize) -> bool {
        let Some(working) = result.workings.get(&index) else { return false };
        match self.findings.borrow().get(&key(result, index)) {
            Some(Some(finding)) => finding.has_one_slip,
            _ => working.one_slip,
        }
    }

    pub(super) fn finding(&self, result: &StudentResult, index: usize) -> Option<Finding> {
        self.findings.borrow().get(&key(result, index))?.clone()
    }
}

impl Finding {
    fn of(checked: &CheckedWorking) -> Self {
        Self { has_one_slip: has_one_slip(checked), wrong_line: WrongLine::first_in(checked) }
    }
}

impl StudentResult {
    /// The lines of each first try that was not right, with the index of its question.
    pub(super) fn workings_of_misses(&self) -> impl Iterator<Item = (usize, &str)> {
        let held = self.workings.iter().filter(|(_, working)| !working.is_left_out());
        held.map(|(&index, working)| (index, working.text.as_str()))
            .filter(|&(index, _)| self.answers[index] != Some(FirstTry::Right))
    }
}

/// A hash of all that a finding depends on. A table looks up thousands in each frame, so no text is copied.
fn key(result: &StudentResult, index: usize) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((&result.name, index, result.workings.get(&index)))
}
