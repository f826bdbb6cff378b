//! The extract that a page of one step holds: that step, and what it needs of the figure that earlier steps built.

use std::collections::HashSet;

use super::statements::visibility_statement;
use crate::diagnostic::Diagnostic;
use crate::edit::{Concealment, EditableFigure, Edits};
use crate::lesson::Lesson;
use crate::lesson::model::Visibility;
use crate::lesson::rule::ReadersRules;

impl Lesson {
    /// A lesson that has only this step, with all its stages. A rule that it only calls is in the version that it runs.
    pub fn extract_step(&self, step: usize, readers: &ReadersRules) -> Result<Self, Diagnostic> {
        let lesson = &self.ready_to_cut(step)?;
        let own = &lesson.steps[step];
        let figure = EditableFigure { lesson, step, stage: 0 };
        let statements = own.blocks.iter().flat_map(|block| &block.statements);

        // The block that is put before the step's own now opens both the figure and the first stage.
        let opening = figure.own_statements().take(2).take_while(|statement| statement.is(&["new", "stage"]));
        let mut edits: Edits = opening.map(|statement| (statement.span.clone(), String::new())).collect();
        edits.extend(lesson.questions.iter().map(|question| (question.extent.clone(), String::new())));
        edits.extend(lesson.own_rules().map(|rule| (rule.extent.clone(), String::new())));
        let start = if step == 0 { lesson.front_matter_length } else { own.heading.start };
        let end = lesson.steps.get(step + 1).map_or(lesson.source.len(), |next| next.heading.start);
        let (head, body) =
            (lesson.text_of(start..own.heading.end, edits.clone()), lesson.text_of(own.heading.end..end, edits));

        let in_prose = [&head, &body].into_iter().flat_map(|prose| figure.names_in_prose(prose));
        let mut used: Vec<&str> = statements.flat_map(|it| figure.names_in(it)).chain(in_prose).collect();
        let before = step.checked_sub(1).filter(|&before| lesson.steps[before].scene == own.scene);
        let from_before = before.map_or_else(String::new, |before| {
            EditableFigure { lesson, step: before, stage: lesson.steps[before].last_stage() }
                .left_for_the_next_step(used.iter().copied().map(String::from).collect())
        });
        let is_written =
            |name: &str| own.stages.iter().flat_map(|stage| &stage.writes).any(|rule| **rule.name() == *name);
        used.extend(figure.names_in_text(&from_before));
        used.retain(|name| !is_written(name));
        let mut inherited = if own.has_figure { figure.settings() } else { String::new() };
        inherited.extend(figure.rules_as_functions(&used, readers)?.into_iter().map(|function| function + "\n"));
        inherited += &from_before;
        let rules: String =
            lesson.own_rules().filter(|rule| is_written(rule.name())).map(|it| lesson.rule_block(it)).collect();
        let block = if inherited.is_empty() { inherited } else { format!("\n```scene\n{inherited}```\n") };
        // A first step may have blocks above its heading, which this one must precede.
        let text = if step == 0 { format!("{block}{head}{body}") } else { format!("{head}\n{block}{body}") };
        self.with_text(self.front_matter(self.board) + &text + &rules)
    }
}

impl EditableFigure<'_> {
    /// The statements for all that this stage passes on to the next step, which names the things in `used`.
    fn left_for_the_next_step(self, mut used: HashSet<String>) -> String {
        let stage = self.own_stage().index;
        let mut statements = String::new();
        for rule in &self.scene().marks {
            let Some(&visibility) = rule.visibility.at(stage).filter(|_| rule.ends.is_none_or(|end| end > stage + 1))
            else {
                continue;
            };
            let name = rule.name.as_deref().filter(|name| used.contains(*name));
            let is_hidden_throughout = name.is_none()
                && (visibility == Visibility::Hidden || rule.visibility_at(stage + 1) == Visibility::Hidden);
            if is_hidden_throughout {
                continue;
            } else if rule.clauses.is_hidden && name.is_none() {
                statements.extend(self.hidden_mark(rule));
                continue;
            }
            let faint = if visibility == Visibility::Dimmed && name.is_none() { " faint" } else { "" };
            statements += &format!("{}{faint}\n", self.restated(rule, Concealment::default()));
            statements.extend(name.map(|name| visibility_statement(name, Some(visibility))));
        }
        let stays = |name: &&crate::expr::Name| {
            self.scene().variable(name).is_some_and(|variable| variable.readout.at(stage + 1) == Some(&true))
        };
        statements.extend(self.read_out().filter(stays).map(|name| format!("readout {name}\n")));
        statements.extend(self.own_stage().y_down.iter().map(|when| format!("y down when {when}\n")));
        used.extend(self.names_in_text(&statements).into_iter().map(String::from));
        self.declarations(used, false) + &statements
    }
}
