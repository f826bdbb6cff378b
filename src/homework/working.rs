//! The working that a student hands in with a first try, and which of it a result has room for.
//!
//! A working is kept whole or left out whole, as each line may depend on those before it. Only the room that the
//! answers leave is used. The working of a miss comes before that of a right answer, and a short one before a long one.

use serde::{Deserialize, Serialize};

use super::result::PACKING;
use super::{FirstTry, StudentResult};
use crate::expr::{Notation, Value};
use crate::lesson::Question;
use crate::marking::Problem;
use crate::marking::working::{CheckedWorking, WorkingOutcome};
use crate::random::hash;

/// A SCORM 1.2 course keeps this many characters for a student.
const CHARACTERS_IN_A_COURSE: usize = 4_096;
/// Working never makes a result longer than this, so that the result fits a spreadsheet's cell.
const CHARACTERS_IN_A_RESULT: usize = 32_000;

/// The lines that came with one first try.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct StudentWorking {
    /// The lines as they were typed. The text is empty if there was no room for it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    /// Whether the student's copy found a right method with one slip. This counts only if the lines cannot be checked again.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub one_slip: bool,
    /// A hash of the right answer. It keeps the lines from being checked against a question that has changed since.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer_hash: Option<u16>,
}

impl StudentWorking {
    /// Checks the lines that a student is handing in. Returns `None` if there are none.
    pub fn new(question: &Question, problem: &Problem, text: &str) -> Option<Self> {
        (question.takes_working() && !text.trim().is_empty()).then(|| Self {
            text: text.into(),
            one_slip: has_one_slip(&question.check_working(problem, text, plain_notation(question))),
            answer_hash: Some(answer_hash(problem)),
        })
    }

    pub fn is_left_out(&self) -> bool {
        self.text.is_empty()
    }

    /// Whether the lines were written for a problem that has this one's answer.
    pub(super) fn is_for(&self, problem: &Problem) -> bool {
        self.answer_hash.is_none_or(|stored| stored == answer_hash(problem))
    }
}

/// The notation in which a verdict is decided, so that it is the same for the student and the teacher.
pub(super) fn plain_notation(question: &Question) -> Notation {
    question.pages.question_notation(Notation::DEFAULT)
}

pub(super) fn has_one_slip(checked: &CheckedWorking) -> bool {
    checked.outcome == WorkingOutcome::RightMethod { slips: 1 }
}

/// Only the first digits of the answer's size are hashed, as the last ones differ from one platform to another.
fn answer_hash(problem: &Problem) -> u16 {
    let size = match &problem.answer {
        Value::Vector(vector) => vector.components().map(f64::abs).sum(),
        other => other.amount().map_or(0.0, f64::abs),
    };
    // The factor moves a short decimal away from the point at which its rounding changes.
    hash(&[&format!("{:.3e}", size * std::f64::consts::E)]) as u16
}

impl StudentResult {
    /// Records a first try with its working, and leaves out any working that the result then has no room for.
    pub fn add_first_try(&mut self, index: usize, answer: FirstTry, working: Option<StudentWorking>) {
        self.answers[index] = Some(answer);
        self.workings.extend(working.map(|working| (index, working)));
        self.fit_workings(CHARACTERS_IN_A_RESULT);
    }

    /// Takes what another copy of this result has kept of the same first tries, and this one has not.
    pub fn fill_in_from(&mut self, other: &Self) {
        let mut has_grown = false;
        for (index, pair) in self.answers.iter_mut().zip(&other.answers).enumerate() {
            let (Some(own), Some(others)) = pair else { continue };
            if !own.is_same_try(others) {
                continue;
            }
            if matches!(own, FirstTry::Wrong { given, .. } if given.is_empty()) {
                own.clone_from(others);
            }
            let is_missing = self.workings.get(&index).is_none_or(StudentWorking::is_left_out);
            if let Some(working) = other.workings.get(&index).filter(|_| is_missing) {
                has_grown |= self.workings.insert(index, working.clone()).as_ref() != Some(working);
            }
        }
        if has_grown {
            self.fit_workings(CHARACTERS_IN_A_RESULT);
        }
    }

    /// The result as a course keeps it. Every mark stays, with the texts of rules, from which their marks come.
    ///
    /// The texts of wrong answers go only if there is no room for them even without any working.
    pub fn for_a_course(&self) -> Self {
        let mut brief = self.clone();
        brief.fit_workings(CHARACTERS_IN_A_COURSE);
        if !brief.fits(CHARACTERS_IN_A_COURSE) {
            for answer in brief.answers.iter_mut().flatten() {
                if let FirstTry::Wrong { given, .. } = answer {
                    given.clear();
                }
            }
        }
        if !brief.fits(CHARACTERS_IN_A_COURSE) {
            brief.workings.clear();
        }
        brief
    }

    /// The indices of the questions whose lines the student wrote, and a `copy` of this result does not hold.
    pub fn workings_missing_from(&self, copy: &Self) -> Vec<usize> {
        let is_missing = |index: &usize| copy.workings.get(index).is_none_or(StudentWorking::is_left_out);
        self.workings.keys().copied().filter(is_missing).collect()
    }

    /// Leaves out the lines for which a written result of this many characters has no room.
    fn fit_workings(&mut self, characters: usize) {
        if self.workings.is_empty() || self.fits(characters) {
            return;
        }
        let left_out = |working: &StudentWorking| StudentWorking { one_slip: working.one_slip, ..Default::default() };
        let mut whole = Vec::from_iter(std::mem::take(&mut self.workings));
        self.workings = whole.iter().map(|(index, working)| (*index, left_out(working))).collect();
        whole.sort_by_key(|(index, working)| (self.answers[*index] == Some(FirstTry::Right), working.text.len()));
        for (index, working) in whole {
            let without_lines = left_out(&working);
            self.workings.insert(index, working);
            if !self.fits(characters) {
                self.workings.insert(index, without_lines);
            }
        }
    }

    fn fits(&self, characters: usize) -> bool {
        PACKING.write(&self.name, &serde_json::json!(self)).is_ok_and(|packed| packed.len() <= characters)
    }
}
