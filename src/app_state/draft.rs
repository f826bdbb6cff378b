//! The text in an editor, with the help that the reader has had. A rule and a loop's open lines both have one.

use crate::progress::WrittenRule;

/// A change that the reader makes in the editor of a rule, or of a loop's lines.
#[derive(Clone, Debug, PartialEq)]
pub enum RuleEdit {
    /// Gives the box this text.
    Type(String),
    NextHint,
    /// "Show me", which puts in the answer.
    ShowAnswer,
    StartAgain,
    /// Puts back the text that "Show me" or "Start again" has replaced.
    Restore,
}

/// What the author gives an editor.
#[derive(Clone, Copy)]
pub struct Exercise<'a> {
    pub start: &'a str,
    pub answer: &'a str,
    pub hint_count: usize,
}

#[derive(Clone, Default)]
pub struct Draft {
    pub(super) written: WrittenRule,
    pub(super) hints_shown: usize,
    /// Whether "Show me" has been used, so that the answer is help however it comes back.
    has_shown_answer: bool,
}

impl Draft {
    /// The draft as it was left.
    pub fn restore(written: WrittenRule) -> Self {
        Self { has_shown_answer: written.helped, written, hints_shown: 0 }
    }

    pub fn text(&self) -> &str {
        &self.written.text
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

    pub(super) fn apply(&mut self, edit: RuleEdit, exercise: Exercise<'_>) {
        match edit {
            RuleEdit::Type(text) => self.type_text(text, exercise),
            RuleEdit::NextHint => self.hints_shown = exercise.hint_count.min(self.hints_shown + 1),
            RuleEdit::ShowAnswer => {
                self.has_shown_answer = true;
                self.replace(exercise.answer.into(), true, exercise);
            }
            RuleEdit::StartAgain => self.replace(exercise.start.into(), false, exercise),
            RuleEdit::Restore => {
                if let Some(text) = self.written.replaced.take() {
                    (self.written.text, self.written.helped) = (text, false);
                }
            }
        }
    }

    /// Puts a whole text in place of the present one, which can be restored if it is the reader's own work.
    pub(super) fn replace(&mut self, text: String, is_help: bool, exercise: Exercise<'_>) {
        if self.text() != exercise.start && !self.is_helped() && !self.text().trim().is_empty() {
            self.written.replaced = Some(self.text().into());
        }
        (self.written.text, self.written.helped) = (text, is_help);
    }

    /// Help lasts through small changes. It ends when the box is cleared, or is back at a text from before the help.
    fn type_text(&mut self, text: String, exercise: Exercise<'_>) {
        let is_afresh =
            text.trim().chars().count() <= 1 || text == exercise.start || self.written.replaced.as_ref() == Some(&text);
        // An undo or a paste changes more than one character at once.
        let brings_answer_back =
            self.has_shown_answer && text == exercise.answer && strsim::levenshtein(&text, self.text()) > 1;
        self.written.helped = brings_answer_back || (self.written.helped && !is_afresh);
        self.written.text = text;
    }
}
