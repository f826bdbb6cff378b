//! What is in a rule's editor. A step and a question both hold one of these.

use std::sync::Arc;

use crate::diagnostic::Diagnostic;
use crate::lesson::Rule;
use crate::lesson::rule::ReadersVersion;
use crate::marking::{Attempt, Failure, Judgement};
use crate::progress::WrittenRule;

/// A change that the reader makes in a rule's editor.
#[derive(Clone, Debug, PartialEq)]
pub enum RuleEdit {
    /// Gives the box this text.
    Type(String),
    NextHint,
    /// "Show me", which puts in the rule's answer.
    ShowAnswer,
    StartAgain,
    /// Puts back the text that "Show me" or "Start again" has replaced.
    Restore,
}

/// A rule's text, with the last version of it that could be read. Each text is judged once, as it is set.
#[derive(Clone)]
pub struct RuleDraft {
    rule: Arc<Rule>,
    written: WrittenRule,
    /// Why the text cannot be read.
    error: Option<Diagnostic>,
    attempt: Option<Attempt>,
    hints_shown: usize,
    /// Whether "Show me" has been used, so that the answer is help however it comes back.
    has_shown_answer: bool,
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
        Self { has_shown_answer: written.helped, rule, written, error, attempt, hints_shown: 0 }
    }

    /// Takes another version of the rule, or a text from elsewhere. The hints that have been shown stay.
    pub(super) fn follow(&mut self, rule: &Arc<Rule>, written: &WrittenRule) {
        if !Arc::ptr_eq(rule, &self.rule) || *written != self.written {
            let hints_shown = self.hints_shown.min(rule.hints.len());
            *self = Self { hints_shown, ..Self::restore(rule.clone(), written.clone()) };
        }
    }

    pub fn rule(&self) -> &Arc<Rule> {
        &self.rule
    }

    /// All that is stored of the draft.
    pub fn written(&self) -> &WrittenRule {
        &self.written
    }

    pub fn text(&self) -> &str {
        &self.written.text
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

    /// Whether the text started as a right one that the reader was given.
    pub fn is_helped(&self) -> bool {
        self.written.helped
    }

    pub fn can_restore(&self) -> bool {
        self.written.replaced.as_ref().is_some_and(|replaced| replaced != self.text())
    }

    pub fn hints_shown(&self) -> usize {
        self.hints_shown
    }

    pub fn apply(&mut self, edit: RuleEdit) {
        match edit {
            RuleEdit::Type(text) => self.type_text(text),
            RuleEdit::NextHint => self.hints_shown = self.rule.hints.len().min(self.hints_shown + 1),
            RuleEdit::ShowAnswer => {
                self.has_shown_answer = true;
                self.replace(self.rule.answer.text.clone(), true);
            }
            RuleEdit::StartAgain => self.replace(self.rule.start_text().into(), false),
            RuleEdit::Restore => {
                if let Some(text) = self.written.replaced.take() {
                    self.written.helped = false;
                    self.set_text(text);
                }
            }
        }
    }

    /// Puts a whole text in place of the present one, which can be restored if it is the reader's own work.
    pub(super) fn replace(&mut self, text: String, is_help: bool) {
        if !self.is_at_start() && !self.is_helped() && !self.text().trim().is_empty() {
            self.written.replaced = Some(self.text().into());
        }
        self.written.helped = is_help;
        self.set_text(text);
    }

    /// Help lasts through small changes. It ends when the box is cleared, or is back at a text from before the help.
    fn type_text(&mut self, text: String) {
        let is_afresh = text.trim().chars().count() <= 1
            || text == self.rule.start_text()
            || self.written.replaced.as_ref() == Some(&text);
        // An undo or a paste changes more than one character at once.
        let brings_answer_back =
            self.has_shown_answer && text == self.rule.answer.text && strsim::levenshtein(&text, self.text()) > 1;
        self.written.helped = brings_answer_back || (self.written.helped && !is_afresh);
        self.set_text(text);
        if self.is_right() && !self.is_helped() {
            self.written.replaced = None;
        }
    }

    fn set_text(&mut self, text: String) {
        match self.rule.attempt(&text) {
            Ok(attempt) => (self.attempt, self.error, self.written.readable) = (Some(attempt), None, None),
            Err(error) => {
                self.written.readable = self.version().map(|version| version.text.to_string());
                self.error = Some(error);
            }
        }
        self.written.text = text;
    }
}
