//! What is in a rule's editor. A step and a question both hold one of these.

use std::sync::Arc;

use super::draft::{Draft, Exercise, RuleEdit};
use crate::diagnostic::Diagnostic;
use crate::lesson::Rule;
use crate::lesson::rule::ReadersVersion;
use crate::marking::{Attempt, Failure, Judgement};
use crate::progress::WrittenRule;

/// A rule's text, with the last version of it that could be read. Each text is judged once, as it is set.
#[derive(Clone)]
pub struct RuleDraft {
    rule: Arc<Rule>,
    draft: Draft,
    /// Why the text cannot be read.
    error: Option<Diagnostic>,
    attempt: Option<Attempt>,
}

impl RuleDraft {
    /// The editor as it opens, on the rule's start.
    pub fn new(rule: Arc<Rule>) -> Self {
        let text = rule.start_text().into();
        Self::with_text(rule, text)
    }

    pub fn with_text(rule: Arc<Rule>, text: String) -> Self {
        Self::restore(rule, WrittenRule { text, ..WrittenRule::default() })
    }

    /// The editor as it was left.
    pub fn restore(rule: Arc<Rule>, written: WrittenRule) -> Self {
        let (attempt, error) = match rule.attempt(&written.text) {
            Ok(attempt) => (Some(attempt), None),
            Err(error) => {
                let mut earlier = written.readable.as_deref().into_iter().chain([rule.start_text()]);
                (earlier.find_map(|text| rule.attempt(text).ok()), Some(error))
            }
        };
        Self { rule, draft: Draft::restore(written), error, attempt }
    }

    /// Takes another version of the rule, or a text from elsewhere. The hints that have been shown stay.
    pub(super) fn follow(&mut self, rule: &Arc<Rule>, written: &WrittenRule) {
        if !Arc::ptr_eq(rule, &self.rule) || written != self.written() {
            let hints_shown = self.draft.hints_shown.min(rule.hints.len());
            *self = Self::restore(rule.clone(), written.clone());
            self.draft.hints_shown = hints_shown;
        }
    }

    pub fn rule(&self) -> &Arc<Rule> {
        &self.rule
    }

    /// All that is stored of the draft.
    pub fn written(&self) -> &WrittenRule {
        &self.draft.written
    }

    pub fn text(&self) -> &str {
        self.draft.text()
    }

    pub fn error(&self) -> Option<&Diagnostic> {
        self.error.as_ref()
    }

    /// The last version that could be read, unless that is the rule's start.
    pub fn version(&self) -> Option<&ReadersVersion> {
        self.attempt.as_ref().map(|attempt| &attempt.version).filter(|version| *version.text != *self.rule.start_text())
    }

    /// How the text as it stands was judged. An unreadable text has no judgement.
    pub fn judgement(&self) -> Option<&Judgement> {
        self.attempt.as_ref().filter(|_| self.error.is_none()).map(|attempt| &attempt.judgement)
    }

    /// How the last version that could be read fails.
    pub fn failure(&self) -> Option<&Failure> {
        match &self.attempt.as_ref()?.judgement {
            Judgement::Wrong(failure) => Some(failure),
            Judgement::Right | Judgement::TooMuchWork => None,
        }
    }

    pub fn is_right(&self) -> bool {
        matches!(self.judgement(), Some(Judgement::Right))
    }

    pub fn is_at_start(&self) -> bool {
        self.text() == self.rule.start_text()
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Whether the text started as a right one that the reader was given.
    pub fn is_helped(&self) -> bool {
        self.draft.is_helped()
    }

    pub fn can_restore(&self) -> bool {
        self.draft.can_restore()
    }

    pub fn hints_shown(&self) -> usize {
        self.draft.hints_shown()
    }

    pub fn apply(&mut self, edit: RuleEdit) {
        let (is_typed, changes_text) = (matches!(edit, RuleEdit::Type(_)), edit != RuleEdit::NextHint);
        self.draft.apply(edit, exercise(&self.rule));
        if changes_text {
            self.judge();
        }
        if is_typed && self.is_right() && !self.is_helped() {
            self.draft.written.replaced = None;
        }
    }

    /// Puts a whole text in place of the present one, which can be restored if it is the reader's own work.
    pub(super) fn replace(&mut self, text: String, is_help: bool) {
        self.draft.replace(text, is_help, exercise(&self.rule));
        self.judge();
    }

    fn judge(&mut self) {
        match self.rule.attempt(self.text()) {
            Ok(attempt) => (self.attempt, self.error, self.draft.written.readable) = (Some(attempt), None, None),
            Err(error) => {
                self.draft.written.readable = self.version().map(|version| version.text.to_string());
                self.error = Some(error);
            }
        }
    }
}

fn exercise(rule: &Rule) -> Exercise<'_> {
    Exercise { start: rule.start_text(), answer: &rule.answer.text, hint_count: rule.hints.len() }
}
