//! What becomes of a lesson that has an ambiguous formula, such as `cos(60)`.
//!
//! A change that brings one in is refused. A stored lesson that has one opens with the values that it always had, and
//! its figure says how the formula is read. The figure is in every output, so no output shows such a value silently.

use crate::diagnostic::Diagnostic;
use crate::lesson::Lesson;
use crate::lesson::model::Stage;
use crate::locale::Locale;
use crate::text::Text;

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

    /// Gives each stage the first ambiguity that its figure has so far.
    pub(super) fn assign_ambiguities(&mut self) {
        let is_in_a_question = |at: usize| self.questions_and_examples().any(|question| question.extent.contains(&at));
        let ambiguities: Vec<Diagnostic> =
            self.ambiguities().filter(|ambiguity| !is_in_a_question(ambiguity.span.start)).cloned().collect();
        for step in 0..self.steps.len() {
            let first = self.steps_of_figure(step).start;
            let figure_start = if first == 0 { 0 } else { self.steps[first].heading.start };
            let step_end = self.steps.get(step + 1).map_or(usize::MAX, |next| next.heading.start);
            let stages = &mut self.sequence.steps[step].stages;
            for stage in 0..stages.len() {
                let so_far = figure_start
                    ..stages[stage + 1..].iter().find(|next| next.click == 0).map_or(step_end, |next| next.start);
                stages[stage].ambiguity =
                    ambiguities.iter().find(|ambiguity| so_far.contains(&ambiguity.span.start)).cloned();
            }
        }
    }
}

impl Stage {
    /// The note on the figure that says how the stage's ambiguous formula is read.
    pub fn ambiguity_note(&self, locale: Locale) -> Option<Text> {
        let diagnostic = self.ambiguity.as_ref()?;
        let mut quotes = ['“', '”'].into_iter().cycle();
        Some(Text::words(String::from_iter(
            diagnostic
                .message
                .in_language(locale)
                .chars()
                .map(|c| if c == '`' { quotes.next().unwrap_or(c) } else { c }),
        )))
    }
}
