//! On which click of a build-up each mark appears, and changing that.

use std::collections::BTreeSet;

use super::{EditableFigure, Edits};
use crate::diagnostic::Diagnostic;
use crate::lesson::Lesson;
use crate::lesson::mark_rule::MarkRule;
use crate::lesson::model::Visibility;

impl EditableFigure<'_> {
    /// The stage that this one's build-up starts from.
    pub fn first_click(self) -> Self {
        Self { stage: self.stage - self.own_stage().click, ..self }
    }

    /// The last stage of this one's build-up.
    pub fn finished(self) -> Self {
        Self { stage: *self.lesson.steps[self.step].build_up(self.stage).end(), ..self }
    }

    /// How many clicks build the figure up.
    pub fn click_count(self) -> usize {
        self.finished().own_stage().click
    }

    /// The click on which a mark appears, which is 0 if it is there from the start. An earlier stage's mark has none.
    pub fn click_of(self, statement: usize) -> Option<usize> {
        self.click_of_rule(self.rule(statement)?)
    }

    pub(super) fn click_of_rule(self, rule: &MarkRule) -> Option<usize> {
        let first = self.first_click().own_stage().index;
        let is_own = self.blocks().any(|block| block.span.contains(&rule.span.start));
        let is_drawn = |click: &usize| rule.visibility_at(first + click) != Visibility::Hidden;
        is_own.then(|| (0..=self.click_count()).find(is_drawn).unwrap_or(0))
    }

    /// The click that shows the answer to the build-up's prediction, if it has one.
    pub fn click_of_answer(self) -> Option<usize> {
        let stages = &self.lesson.steps[self.step].stages[self.first_click().stage..self.finished().stage];
        Some(stages.iter().position(|stage| stage.prediction.is_some())? + 1)
    }

    /// The lesson with each of these statements on its click, where 0 is the start. Clicks are then numbered from 1.
    pub fn with_clicks(self, changes: &[(usize, usize)]) -> Result<Lesson, Diagnostic> {
        let (mut edits, answer) = self.click_edits(changes, self.click_of_answer());
        let until = self.own_statements().find_map(|statement| statement.clause("until"));
        edits.extend(until.zip(answer).map(|(until, click)| (until.span.clone(), format!("until click {click}"))));
        self.lesson.edited(edits)
    }

    /// The edits that give marks their clicks, and the new number of the click that is kept for a prediction's `answer`.
    pub(super) fn click_edits(self, changes: &[(usize, usize)], answer: Option<usize>) -> (Edits, Option<usize>) {
        let wanted = |(statement, rule): (usize, _)| {
            let changed = changes.iter().rfind(|change| change.0 == statement).map(|change| change.1);
            self.click_of_rule(rule).map(|now| (rule, changed.unwrap_or(now)))
        };
        let marks: Vec<(&MarkRule, usize)> = self.scene().marks.iter().enumerate().filter_map(wanted).collect();
        let used: BTreeSet<usize> = marks.iter().map(|mark| mark.1).chain(answer).chain([0]).collect();
        let number = |click: usize| used.range(..click).count();
        let mut edits = Edits::new();
        for (rule, click) in marks.into_iter().filter(|&(rule, click)| rule.clauses.click.unwrap_or(0) != number(click))
        {
            let clause = if click == 0 { String::new() } else { format!("on click {}", number(click)) };
            edits.extend(self.with_clause(rule, &["on"], &clause));
        }
        (edits, answer.map(number))
    }
}
