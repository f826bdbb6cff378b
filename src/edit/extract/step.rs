//! The extract that a page of one step holds: that step, and what it needs of the figure that earlier steps built.

use std::collections::HashSet;

use super::statements::visibility_statement;
use crate::diagnostic::Diagnostic;
use crate::edit::{Concealment, EditableFigure, Edits, loops};
use crate::lesson::model::Visibility;
use crate::lesson::{Inputs, Lesson};

impl Lesson {
    /// A lesson that has only this step, with all its stages. A rule that it only calls is in the version that it runs.
    ///
    /// The `inputs` have the reader's rules, and their lines, which may use names that the author's do not.
    pub fn extract_step(&self, step: usize, inputs: &Inputs) -> Result<Self, Diagnostic> {
        let lesson = &self.ready_to_cut(step)?;
        let own = &lesson.steps[step];
        let figure = EditableFigure { lesson, step, stage: 0 };
        let statements = own.blocks.iter().flat_map(|block| &block.statements);

        // The block that is put before the step's own now opens both the figure and the first stage.
        let opening = figure.own_statements().take(2).take_while(|statement| statement.is(&["new", "stage"]));
        let mut edits: Edits = opening.map(|statement| (statement.span.clone(), String::new())).collect();
        edits.extend(lesson.questions.iter().map(|question| (question.extent.clone(), String::new())));
        edits.extend(lesson.own_rules().map(|rule| (rule.extent.clone(), String::new())));
        edits.extend(lesson.lines.iter().map(|lines| (lines.extent.clone(), String::new())));
        edits.extend(lesson.routes.iter().map(|route| (route.extent.clone(), String::new())));
        let start = if step == 0 { lesson.front_matter_length } else { own.heading.start };
        let end = lesson.steps.get(step + 1).map_or(lesson.source.len(), |next| next.heading.start);
        let (head, body) =
            (lesson.text_of(start..own.heading.end, edits.clone()), lesson.text_of(own.heading.end..end, edits));

        let in_prose = [&head, &body].into_iter().flat_map(|prose| figure.names_in_prose(prose));
        let (lines_blocks, in_loops) = figure.lines_of_step(inputs);
        let mut used: Vec<&str> = statements.flat_map(|it| figure.names_in(it)).chain(in_prose).collect();
        used.extend(in_loops.iter().map(String::as_str));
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
        inherited.extend(figure.rules_as_functions(&used, &inputs.rules)?.into_iter().map(|function| function + "\n"));
        inherited += &from_before;
        let example = lesson.example_after(step).map(|index| lesson.question(index));
        let mut rules = String::new();
        for rule in lesson.own_rules() {
            if is_written(rule.name()) {
                rules += &lesson.rule_block(rule);
            } else if example.is_some_and(|example| example.pages.rule(rule.name()).is_some()) {
                rules += &lesson.rule_block_for_calls(rule);
            }
        }
        let mut block = if inherited.is_empty() { inherited } else { format!("\n```scene\n{inherited}```\n") };
        let earlier_loop = figure.scene().loops.at(own.stages[0].index).filter(|it| it.extent.start < start);
        block.extend(earlier_loop.map(loops::block_of_loop));
        // A first step may have blocks above its heading, which this one must precede.
        let text = if step == 0 { format!("{block}{head}{body}") } else { format!("{head}\n{block}{body}") };
        self.with_text(self.front_matter(self.board) + &text + &rules + &lines_blocks)
    }
}

impl EditableFigure<'_> {
    /// The `lines` blocks that the step's loops have, and the names that those loops, the blocks and the reader use.
    fn lines_of_step(self, inputs: &Inputs) -> (String, HashSet<String>) {
        let open = self.lesson.lines_opened_by(self.step);
        let (mut blocks, mut written, mut used) = (String::new(), HashSet::new(), HashSet::new());
        let mut names: Vec<_> = open.iter().map(|open| &open.name).collect();
        for frame_loop in self.lesson.steps[self.step].stages.iter().filter_map(|it| self.scene().loops.at(it.index)) {
            used.extend(self.names_in_loop(frame_loop));
            for lines in frame_loop.all_lines().filter(|lines| written.insert(&lines.name)) {
                let is_open = open.is_some_and(|open| open.name == lines.name);
                blocks += &self.lesson.lines_block(lines, is_open);
                if is_open {
                    used.extend(self.names_in_lines(lines));
                }
                names.push(&lines.name);
            }
        }
        let readers = names.into_iter().filter_map(|name| inputs.lines.get(name));
        used.extend(readers.flat_map(|own| self.names_in_code(&own.text)));
        (blocks, used)
    }

    /// The statements for all that this stage passes on to the next step, which names the things in `used`.
    fn left_for_the_next_step(self, mut used: HashSet<String>) -> String {
        let stage = self.own_stage().index;
        let mut statements = self.frames_statement();
        used.extend(self.states());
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
            statements += &format!("{}{faint}\n", self.restated_without_click(rule, Concealment::default()));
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
