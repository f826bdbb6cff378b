//! Cuts a lesson's text down to what a shared file needs. Only saving a lesson writes its whole text.
//!
//! Each extract is a lesson file in its own right, so a link, a picture or a homework that holds one still opens live.

mod figure;
#[cfg(test)]
mod loops_tests;
mod rules;
#[cfg(test)]
mod rules_tests;
mod statements;
mod step;
#[cfg(test)]
mod tests;

use super::{EditableFigure, Edits};
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::NotationChoice;
use crate::lesson::Lesson;
use crate::locale::Locale;

impl Lesson {
    /// The lesson's text without its comments, and without any front matter that Vecbook does not read.
    pub fn text_without_comments(&self) -> String {
        self.text_of(0..self.source.len(), Edits::new())
    }

    /// The text of a lesson that has only these questions and these of its own rules, with any rule that a question calls.
    ///
    /// Each question gives the same numbers as it does here.
    pub fn text_of_homework(&self, questions: &[usize], rules: &[usize]) -> String {
        let mut text = self.front_matter(false);
        let asked = || self.questions.iter().enumerate().filter(|(index, _)| questions.contains(index));
        for (_, question) in asked() {
            let statements: String =
                question.parts.iter().map(|part| self.text_of(part.span.clone(), Edits::new())).collect();
            text += &format!("\n```question {}\n{}\n```\n", question.id, statements.trim_end());
        }
        for (index, rule) in self.own_rules().enumerate() {
            if rules.contains(&index) {
                text += &self.rule_block(rule);
            } else if asked().any(|(_, question)| question.pages.rule(rule.name()).is_some()) {
                text += &self.rule_block_for_calls(rule);
            }
        }
        text
    }

    /// A part of the text with these edits, and without comments. An edit that overlaps an earlier one is skipped.
    fn text_of(&self, part: Span, mut edits: Edits) -> String {
        edits.extend(self.comments.iter().map(|comment| (comment.clone(), String::new())));
        edits.retain(|(span, _)| part.start <= span.start && span.end <= part.end);
        edits.sort_by_key(|(span, _)| (span.start, std::cmp::Reverse(span.end)));
        let (mut text, mut copied) = (String::new(), part.start);
        for (span, replacement) in edits {
            if span.start >= copied {
                text.extend([&self.source[copied..span.start], &replacement]);
                copied = span.end;
            }
        }
        text + &self.source[copied..part.end]
    }

    /// Removes the lesson's comments, and writes out every colour of a step's figure.
    ///
    /// A colour that is left unsaid depends on the other statements, so it would change when some were left out.
    fn ready_to_cut(&self, step: usize) -> Result<Self, Diagnostic> {
        let plain = self.edited(self.comments.iter().map(|comment| (comment.clone(), String::new())).collect())?;
        let step = step.min(plain.steps.len() - 1);
        EditableFigure { lesson: &plain, step, stage: 0 }.with_colours_written()
    }

    /// Front matter that gives an extract this lesson's title, language and notation.
    pub(super) fn front_matter(&self, is_a_board: bool) -> String {
        front_matter(&self.title, self.locale, &self.notation_choices, is_a_board.then_some("board"))
    }

    /// Reads an extract of this lesson.
    pub(super) fn with_text(&self, text: String) -> Result<Self, Diagnostic> {
        self.edited(vec![(0..self.source.len(), text)])
    }
}

/// The front matter of a lesson, which may be of a `kind` such as `board`.
pub(super) fn front_matter(title: &str, locale: Locale, notation: &[NotationChoice], kind: Option<&str>) -> String {
    let mut lines = format!("format: 1\n{}\nlanguage: {locale}\n", title_entry(title));
    if !notation.is_empty() {
        let choices: Vec<String> = notation.iter().map(ToString::to_string).collect();
        lines += &format!("notation: {}\n", choices.join(", "));
    }
    lines.extend(kind.map(|kind| format!("{kind}: true\n")));
    format!("---\n{lines}---\n")
}

/// The line of front matter that gives a title.
pub(super) fn title_entry(title: &str) -> String {
    // A space keeps a title's own quotation marks apart from those that enclose it.
    let is_quoted = |c: char| "\"'“”".contains(c);
    let [before, after] = [title.starts_with(is_quoted), title.ends_with(is_quoted)];
    let [before, after] = [before, after].map(|needs_a_space| if needs_a_space { " " } else { "" });
    format!("title: \"{before}{}{after}\"", title.replace('"', "\\\""))
}

/// A step's heading, in which each sign of the `title` stays text.
fn heading(title: &str, id: &str) -> String {
    let escaped = |c: char| {
        if c.is_ascii_punctuation() && !".,:;!?'-/()".contains(c) { format!("&#{};", u32::from(c)) } else { c.into() }
    };
    format!("\n## {} {{#{id}}}\n\n", title.chars().take(80).map(escaped).collect::<String>())
}
