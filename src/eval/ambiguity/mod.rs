//! What becomes of a lesson that has an ambiguous formula, such as `cos(60)`.
//!
//! A change that brings one in is refused. A stored lesson that has one opens with the values that it always had, and
//! its figure says how the formula is read. The figure is in every output, so no output shows such a value silently.

use crate::diagnostic::Diagnostic;
use crate::lesson::Lesson;
use crate::text::Text;

#[cfg(test)]
mod tests;

impl Lesson {
    /// An ambiguity that this lesson has, and that its `earlier` version had not.
    pub fn new_ambiguity(&self, earlier: &Self) -> Option<&Diagnostic> {
        let count = |lesson: &Self, diagnostic: &Diagnostic| {
            lesson.ambiguities().filter(|own| own.message == diagnostic.message).count()
        };
        self.ambiguities().rev().find(|diagnostic| count(self, diagnostic) > count(earlier, diagnostic))
    }

    fn ambiguities(&self) -> impl DoubleEndedIterator<Item = &Diagnostic> {
        self.warnings.iter().filter(|diagnostic| diagnostic.is_ambiguity())
    }

    /// The note for the first ambiguity that a stage's figure has so far.
    pub fn ambiguity_note(&self, step: usize, stage: usize) -> Option<Text> {
        let is_in_the_figure = |diagnostic: &&Diagnostic| {
            let at = diagnostic.span.start;
            let first = self.steps_of_figure(step).start;
            let start = if first == 0 { 0 } else { self.steps[first].heading.start };
            let next_stage = self.steps[step].stages.get(stage + 1).map(|next| next.start);
            let end = next_stage.or(self.steps.get(step + 1).map(|next| next.heading.start));
            (start..end.unwrap_or(usize::MAX)).contains(&at)
                && !self.questions.iter().any(|question| question.extent.contains(&at))
        };
        let is_a_question = self.scenes[self.steps[step].scene].is_a_question;
        let diagnostic = self.ambiguities().find(|diagnostic| is_a_question || is_in_the_figure(diagnostic))?;
        let mut quotes = ['“', '”'].into_iter().cycle();
        Some(Text::words(String::from_iter(
            diagnostic.message.chars().map(|c| if c == '`' { quotes.next().unwrap_or(c) } else { c }),
        )))
    }
}
