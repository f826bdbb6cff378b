//! A student's working for one question: what they have typed, and how each line is judged.

mod drawn;

use crate::eval::HalfWorkedLine;
use crate::expr::Notation;
use crate::lesson::Question;
use crate::marking::Problem;
use crate::marking::working::{CheckedLine, CheckedWorking, LineVerdict, WorkingOutcome};

pub enum WorkingEdit {
    /// Opens or closes the working. Its lines are kept.
    Toggle,
    /// Changes the text, with the cursor on the line that has this index.
    Type {
        text: String,
        line: usize,
    },
    FillGap {
        line: usize,
        gap: usize,
        text: String,
    },
    /// The cursor has left the line that was being typed.
    FinishLine,
}

pub struct WorkingDraft {
    is_open: bool,
    typed: String,
    /// The lines of a half-worked question. A student fills their gaps, and types no lines of their own.
    given: Vec<HalfWorkedLine>,
    /// What is in each gap of each given line.
    gaps: Vec<Vec<String>>,
    /// The index of the line that has changed since the cursor came to it.
    typing_line: Option<usize>,
    checked: CheckedWorking,
    /// The text and the notation that `checked` is for.
    checked_for: Option<(String, Notation)>,
}

impl WorkingDraft {
    pub(super) fn new(given: Vec<HalfWorkedLine>) -> Self {
        Self {
            is_open: !given.is_empty(),
            typed: String::new(),
            gaps: given.iter().map(empty_gaps).collect(),
            given,
            typing_line: None,
            checked: nothing_checked(),
            checked_for: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn is_half_worked(&self) -> bool {
        !self.given.is_empty()
    }

    /// Each line of a half-worked question, with what is in its gaps.
    pub fn given_lines(&self) -> impl Iterator<Item = (&HalfWorkedLine, &[String])> {
        self.given.iter().zip(self.gaps.iter().map(Vec::as_slice))
    }

    /// Whether the student has typed nothing.
    pub fn is_empty(&self) -> bool {
        self.gaps.iter().flatten().chain([&self.typed]).all(|text| text.trim().is_empty())
    }

    /// The working as lines of text. A half-worked question has none until something is in a gap.
    pub fn text(&self) -> String {
        if self.is_half_worked() && !self.is_empty() {
            self.text_of_given(self.given.len())
        } else {
            self.typed.clone()
        }
    }

    /// Puts back what [`Self::text`] has given, and opens the working if there is any.
    pub fn set_text(&mut self, text: &str) {
        if self.is_half_worked() {
            let mut lines = text.lines();
            let gaps = |line: &HalfWorkedLine| {
                lines.next().and_then(|text| line.gaps_in(text)).unwrap_or_else(|| empty_gaps(line))
            };
            self.gaps = self.given.iter().map(gaps).collect();
        } else {
            self.typed = text.into();
        }
        self.is_open |= !self.is_empty();
        self.typing_line = None;
    }

    pub(super) fn apply(&mut self, edit: WorkingEdit) {
        self.typing_line = match edit {
            WorkingEdit::Toggle => {
                self.is_open = !self.is_open || self.is_half_worked();
                None
            }
            WorkingEdit::Type { text, line } => {
                self.typed = text;
                Some(line)
            }
            WorkingEdit::FillGap { line, gap, text } => {
                if let Some(gap) = self.gaps.get_mut(line).and_then(|gaps| gaps.get_mut(gap)) {
                    // A gap is one value, so it cannot add a side or a line.
                    *gap = text.replace(|c: char| c.is_control() || c == '=' || c == '≈', "");
                }
                Some(line)
            }
            WorkingEdit::FinishLine => None,
        };
    }

    pub fn typing_line(&self) -> Option<usize> {
        self.typing_line
    }

    /// Checks the lines again if they have changed. A half-worked question is checked as far as its first empty gap.
    pub(super) fn check(&mut self, question: &Question, problem: &Problem, notation: Notation) {
        let finished = self.first_unfilled_line().unwrap_or(self.given.len());
        let key = (if self.is_half_worked() { self.text_of_given(finished) } else { self.typed.clone() }, notation);
        if self.checked_for.as_ref() != Some(&key) {
            let is_blank = key.0.trim().is_empty();
            self.checked = if is_blank { nothing_checked() } else { question.check_working(problem, &key.0, notation) };
            if finished < self.given.len() {
                (self.checked.outcome, self.checked.answer) = (WorkingOutcome::Unfinished, String::new());
            }
            self.checked_for = Some(key);
        }
    }

    pub fn checked(&self) -> &CheckedWorking {
        &self.checked
    }

    /// Whether it is too soon to find fault with a line, because it or a line above it is being typed.
    pub fn is_unsettled(&self, line: &CheckedLine) -> bool {
        let is_started = |index| self.checked.lines.iter().any(|line| line.index == index);
        self.typing_line.is_some_and(|typing| typing <= line.index && is_started(typing))
    }

    pub fn first_unfilled_line(&self) -> Option<usize> {
        self.gaps.iter().position(|gaps| gaps.iter().any(|gap| gap.trim().is_empty()))
    }

    /// Writes the next line for the student, and says whether there was one.
    ///
    /// In a half-worked question, that is the first line whose gaps are not all filled rightly.
    pub(super) fn add_next_line(&mut self, question: &Question, problem: &Problem, notation: Notation) -> bool {
        self.typing_line = None;
        if self.is_half_worked() {
            let Some(line) = self.given_line_to_fix() else { return false };
            self.gaps[line] = self.given[line].fillings().iter().map(|text| notation.with_decimal_mark(text)).collect();
            return true;
        }
        let Some(next) = question.next_line(problem, &self.typed, notation) else { return false };
        let before = self.typed.trim_end();
        self.typed = if before.is_empty() { next.text } else { format!("{before}\n{}", next.text) } + "\n";
        true
    }

    fn given_line_to_fix(&self) -> Option<usize> {
        let is_at_fault = |line: &&CheckedLine| {
            line.verdict != LineVerdict::Right && self.gaps.get(line.index).is_some_and(|gaps| !gaps.is_empty())
        };
        self.checked.lines.iter().find(is_at_fault).map(|line| line.index).or(self.first_unfilled_line())
    }

    /// The text of the first `count` given lines.
    fn text_of_given(&self, count: usize) -> String {
        let has_commas = self.checked_for.as_ref().is_some_and(|(_, notation)| notation.decimal_comma);
        let line = |(line, gaps): (&HalfWorkedLine, &[String])| {
            line.text(&Vec::from_iter(
                gaps.iter().map(|gap| if has_commas { with_decimal_points(gap) } else { gap.clone() }),
            ))
        };
        self.given_lines().take(count).map(line).collect::<Vec<_>>().join("\n")
    }
}

fn empty_gaps(line: &HalfWorkedLine) -> Vec<String> {
    vec![String::new(); line.fillings().len()]
}

fn nothing_checked() -> CheckedWorking {
    CheckedWorking { lines: Vec::new(), outcome: WorkingOutcome::Unfinished, answer: String::new() }
}

/// A gap's text as the given lines are written. `(3,4)` has no semicolon, so it is a vector as it stands.
fn with_decimal_points(gap: &str) -> String {
    let is_a_vector = gap.trim_start().starts_with('(') && gap.contains(',') && !gap.contains(';');
    if is_a_vector { gap.into() } else { gap.replace(',', ".").replace(';', ",") }
}
