//! Marks the first tries in a homework's results. A rule's mark always comes from judging its text here.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use serde::Serialize;

use super::working_marker::WorkingMarker;
use super::{FirstTry, HomeworkRecord, Outline, QuestionId, RuleOrigin, SourceQuestion, StudentResult, Task};
use crate::built_in::built_in_lesson;
use crate::lesson::{Lesson, Rule};
use crate::marking::{Attempt, Judgement};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mark {
    Right,
    Wrong,
    /// A wrong answer whose working has a right method and one slip. It scores as any wrong answer does.
    OneSlip,
    SawSolution,
    SawHint,
    /// A rule's text that cannot be judged, as the teacher's lesson that has the rule is not at hand.
    Unmarked,
}

/// How each text was judged, by the index of its question. A text that cannot be read has no attempt.
type Attempts = HashMap<(usize, String), Option<Rc<Attempt>>>;

/// The rules and the questions of one homework, with the texts that have been judged by them so far.
#[derive(Default)]
pub struct Marker {
    /// Each rule's lesson and its index there, by the index of its question.
    rules: HashMap<usize, (Arc<Lesson>, usize)>,
    attempts: RefCell<Attempts>,
    pub workings: WorkingMarker,
}

impl Mark {
    /// One character for a mark, or for the lack of one.
    pub fn sign(mark: Option<Self>) -> &'static str {
        match mark {
            Some(Self::Right) => "✓",
            Some(Self::Wrong) => "✗",
            Some(Self::OneSlip) => "≈",
            Some(Self::SawSolution) => "S",
            Some(Self::SawHint) => "H",
            Some(Self::Unmarked) => "?",
            None => "–",
        }
    }
}

impl Marker {
    /// A marker that has each rule and each question whose source can be found by the index of its question.
    pub fn new(outline: &Outline, source_of: impl Fn(usize) -> Option<SourceQuestion>) -> Self {
        let rule = |index| match source_of(index)? {
            (lesson, Task::Rule(rule)) => Some((index, (lesson, rule))),
            (_, Task::Question(_)) => None,
        };
        Self {
            rules: outline.rule_indices().filter_map(rule).collect(),
            attempts: RefCell::default(),
            workings: WorkingMarker::new(outline, &source_of),
        }
    }

    /// The lesson whose rule is the question with this index, and the rule's index in it.
    pub fn source(&self, index: usize) -> Option<&(Arc<Lesson>, usize)> {
        self.rules.get(&index)
    }

    pub fn rule(&self, index: usize) -> Option<&Rule> {
        self.source(index).map(|(lesson, rule)| &*lesson.rules[*rule])
    }

    /// The mark of the question with this index, if it has been tried.
    pub fn mark(&self, result: &StudentResult, index: usize) -> Option<Mark> {
        Some(match result.answers[index].as_ref()? {
            FirstTry::Right => Mark::Right,
            FirstTry::Wrong { .. } if self.workings.has_one_slip(result, index) => Mark::OneSlip,
            FirstTry::Wrong { .. } => Mark::Wrong,
            FirstTry::SawSolution => Mark::SawSolution,
            FirstTry::SawHint => Mark::SawHint,
            FirstTry::Rule { .. } if self.rule(index).is_none() => Mark::Unmarked,
            FirstTry::Rule { text } => match self.attempt(index, text).as_deref() {
                Some(Attempt { judgement: Judgement::Right, .. }) => Mark::Right,
                _ => Mark::Wrong,
            },
        })
    }

    pub fn marks(&self, result: &StudentResult) -> Vec<Option<Mark>> {
        (0..result.answers.len()).map(|index| self.mark(result, index)).collect()
    }

    /// How many of a result's first tries are right.
    pub fn score(&self, result: &StudentResult) -> usize {
        self.marks(result).into_iter().filter(|&mark| mark == Some(Mark::Right)).count()
    }

    /// The indices of a result's wrong answers that have a right method and one slip.
    pub fn slips(&self, result: &StudentResult) -> Vec<usize> {
        result.workings.keys().copied().filter(|&index| self.mark(result, index) == Some(Mark::OneSlip)).collect()
    }

    /// Judges a text for the rule that is the question with this index. Returns `None` if it cannot be read.
    pub(super) fn attempt(&self, index: usize, text: &str) -> Option<Rc<Attempt>> {
        let rule = self.rule(index)?;
        let judge = || rule.attempt(text).ok().map(Rc::new);
        self.attempts.borrow_mut().entry((index, text.into())).or_insert_with(judge).clone()
    }
}

impl HomeworkRecord {
    /// Where a question comes from: the homework as it was sent, or else the last of the `lessons` that has it.
    pub fn source_of(&self, index: usize, lessons: &[Arc<Lesson>]) -> Option<SourceQuestion> {
        let kind = self.outline.kind(index);
        match self.homework() {
            Some(homework) => homework.source(kind).ok(),
            None if kind.rule == Some(RuleOrigin::BuiltIn) => {
                kind.source_among(&[built_in_lesson(&kind.lesson)?.into()])
            }
            None if kind.is_a_rule() => kind.source_among(lessons),
            None => kind.source_among(lessons).or_else(|| kind.source_among(&[built_in_lesson(&kind.lesson)?.into()])),
        }
    }

    /// The marker of this homework. The teacher's `lessons` are needed only if it was not sent from here.
    pub fn marker(&self, lessons: &[Arc<Lesson>]) -> Marker {
        // Reading a lesson takes time, so each is read once for all the kinds that come from it.
        let mut read: Vec<Arc<Lesson>> = Vec::new();
        let mut sources = HashMap::new();
        for index in 0..self.outline.count {
            let kind = self.outline.kind(index);
            sources.entry(self.outline.kind_index(index)).or_insert_with(|| {
                let source = kind.source_among(&read).filter(|_| !kind.is_a_rule());
                source.or_else(|| self.source_of(index, lessons).inspect(|(lesson, _)| read.push(lesson.clone())))
            });
        }
        Marker::new(&self.outline, |index| sources.get(&self.outline.kind_index(index))?.clone())
    }
}

impl QuestionId {
    fn source_among(&self, lessons: &[Arc<Lesson>]) -> Option<SourceQuestion> {
        let mut sources = lessons.iter().rev().filter_map(|lesson| Some((lesson.clone(), self.task_in(lesson)?)));
        sources.find(|(lesson, _)| self.rule.is_none_or(|origin| origin == RuleOrigin::of(lesson)))
    }
}
