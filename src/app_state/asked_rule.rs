//! A rule that is asked as a homework's question, or that a class is shown a wrong version of.
//!
//! The figure obeys each keystroke, but nothing says whether the rule is right until it is checked.

use std::sync::Arc;

use super::{LessonState, RuleDraft, RuleEdit};
use crate::homework::{FirstTry, WrongRule};
use crate::lesson::Lesson;
use crate::marking::Judgement;

pub struct AskedRule {
    /// How many questions of the homework come before this one.
    pub number: usize,
    draft: RuleDraft,
    pub figure: LessonState,
    /// Whether the rule has had its first try, which is the only one that counts.
    pub was_tried: bool,
    /// What Check or Solution has led to. It lasts only while the text stays the same.
    outcome: Option<RuleOutcome>,
    /// The most bytes that the text of a first try may have.
    max_bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleOutcome {
    /// The draft's judgement is shown.
    Judged {
        was_first_try: bool,
    },
    Solution,
    /// The text was not judged, and no try was spent.
    Refused(RuleRefusal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleRefusal {
    Unchanged,
    Unreadable,
    TooMuchWork,
    /// The text is this many bytes longer than a result has room for.
    TooLong(usize),
}

impl AskedRule {
    /// Opens the editor of a lesson's rule on a `text`, or else on the rule's start.
    pub(super) fn new(lesson: Arc<Lesson>, rule: usize, number: usize, text: Option<&str>, max_bytes: usize) -> Self {
        let rule = lesson.rules[rule].clone();
        let text = text.unwrap_or(rule.start_text()).into();
        let draft = RuleDraft::with_text(rule, text);
        let figure = LessonState::of_rule(lesson, &draft);
        Self { number, draft, figure, was_tried: false, outcome: None, max_bytes }
    }

    /// Shows a wrong version at its counterexample, as if it had just been checked.
    pub(super) fn presenting(lesson: Arc<Lesson>, rule: usize, number: usize, wrong: &WrongRule) -> Self {
        let mut asked = Self::new(lesson, rule, number, Some(&wrong.text), usize::MAX);
        asked.figure.open_at(&asked.draft, &wrong.failure.counterexample.arguments);
        Self { was_tried: true, outcome: Some(RuleOutcome::Judged { was_first_try: false }), ..asked }
    }

    pub fn draft(&self) -> &RuleDraft {
        &self.draft
    }

    pub fn outcome(&self) -> Option<RuleOutcome> {
        self.outcome
    }

    pub fn shows_solution(&self) -> bool {
        self.outcome == Some(RuleOutcome::Solution)
    }

    /// Whether the rule has been checked and found right, or given up.
    pub fn is_over(&self) -> bool {
        self.shows_solution() || (matches!(self.outcome, Some(RuleOutcome::Judged { .. })) && self.draft.is_right())
    }

    /// Changes the editor. Returns the first try that this spends, as asking for help before a try does.
    pub(super) fn edit(&mut self, edit: RuleEdit) -> Option<FirstTry> {
        let (outcome, help) = match edit {
            RuleEdit::NextHint => (self.outcome, Some(FirstTry::SawHint)),
            RuleEdit::ShowAnswer => (Some(RuleOutcome::Solution), Some(FirstTry::SawSolution)),
            RuleEdit::Type(_) | RuleEdit::StartAgain | RuleEdit::Restore => (None, None),
        };
        self.draft.apply(edit);
        self.figure.run_version(&self.draft);
        self.outcome = outcome;
        if self.shows_solution() {
            self.figure.compare_at(&[]);
        }
        help.filter(|_| !std::mem::replace(&mut self.was_tried, true))
    }

    /// Shows how the text is judged, with the handles where it fails. Returns the try, if it is the first.
    pub(super) fn check(&mut self) -> Option<FirstTry> {
        if let Some(refusal) = self.refusal() {
            self.outcome = Some(RuleOutcome::Refused(refusal));
            return None;
        }
        let was_first_try = !std::mem::replace(&mut self.was_tried, true);
        self.outcome = Some(RuleOutcome::Judged { was_first_try });
        self.figure.compare_at(self.draft.failure().map_or(&[], |failure| &failure.counterexample.arguments));
        was_first_try.then(|| FirstTry::Rule { text: self.draft.text().trim().into() })
    }

    fn refusal(&self) -> Option<RuleRefusal> {
        let excess = self.draft.text().trim().len().saturating_sub(self.max_bytes);
        match self.draft.judgement() {
            None => Some(RuleRefusal::Unreadable),
            Some(Judgement::TooMuchWork) => Some(RuleRefusal::TooMuchWork),
            Some(_) if self.was_tried => None,
            Some(_) if self.draft.is_at_start() => Some(RuleRefusal::Unchanged),
            Some(_) => (excess > 0).then_some(RuleRefusal::TooLong(excess)),
        }
    }
}
