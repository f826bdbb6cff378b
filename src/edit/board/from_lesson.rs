//! A lesson's figure as the text of a board of its own.

use std::collections::HashSet;

use super::chosen_scales::scale_line;
use super::{Board, BoardError, entry};
use crate::built_in::board_text;
use crate::diagnostic::excerpt;
use crate::edit::{Concealment, EditableFigure, loops};
use crate::expr::{Expr, Name};
use crate::figure::Figure;
use crate::lesson::model::{ValueSource, Visibility};
use crate::lesson::{Inputs, Lesson};
use crate::syntax::Statement;

/// One statement of the new board.
struct Line {
    text: String,
    kind: Kind,
}

enum Kind {
    /// A declaration that is left out unless something else uses this name.
    Formula(Name),
    Input,
    /// A mark, or what is shown beside the marks, which ends an entry that takes this name.
    Shown(String),
}

impl EditableFigure<'_> {
    /// A board that shows what this stage does for these inputs. `figure` is what that is.
    ///
    /// A slide takes its figure back from its board, so that board has the slide's working, verdict and question too.
    pub fn as_board(self, inputs: &Inputs, figure: &Figure) -> Result<Lesson, BoardError> {
        if self.stage < self.finished().stage {
            return self.finished().as_board(inputs, figure);
        }
        let mut lines: Vec<Line> =
            self.lesson.statements_of_figure(self.step).filter_map(|statement| self.line(statement)).collect();
        if self.lesson.deck {
            lines.extend(self.lines_beside_the_marks());
        }
        let (version, frames) = (self.running_loop(inputs), self.frames_statement());
        let mut used: HashSet<String> = self.names_in_text(&frames).into_iter().map(String::from).collect();
        used.extend(self.states().chain(version.iter().flat_map(|version| self.names_in_code(&version.text.text))));
        // A loop needs its time, even in a stage that hides it.
        let clocks = self.scene().variables.iter().filter(|it| matches!(it.source, ValueSource::Clock(_)));
        used.extend(clocks.filter(|_| version.is_some()).map(|clock| clock.name.to_string()));
        lines.reverse();
        lines.retain(|line| {
            let is_kept = !matches!(&line.kind, Kind::Formula(name) if !used.contains(&**name));
            if is_kept {
                used.extend(self.names_in_text(&line.text).into_iter().map(String::from));
            }
            is_kept
        });
        lines.reverse();

        let mut statements = self.settings();
        statements.extend(scale_line(self.scales_to_state()).map(|line| line + "\n"));
        statements.extend(figure.y_down.then_some("y down\n"));
        let functions = self.rules_as_functions(&Vec::from_iter(used.iter().map(String::as_str)), &inputs.rules)?;
        statements.extend(functions.iter().map(|function| entry(&excerpt(function), function)));
        for run in lines.split_inclusive(|line| matches!(line.kind, Kind::Shown(_))) {
            let name = run.last().map(|last| if let Kind::Shown(name) = &last.kind { name } else { &last.text });
            let texts: Vec<&str> = run.iter().map(|line| line.text.as_str()).collect();
            statements +=
                &entry(&excerpt(&name.map_or(String::new(), |name| name.replace('\n', " "))), &texts.join("\n"));
        }
        statements.extend((!frames.is_empty()).then(|| format!("\n{frames}")));
        let mut text = board_text(self.lesson.locale, &self.lesson.notation_choices, &statements);
        text.extend(version.map(|version| loops::block_of_version(&version)));
        let board = Lesson::parse("board", &text).map_err(|mut diagnostics| diagnostics.remove(0))?;

        let opening = self.lesson.inputs(self.step).map(|input| (input.name.clone(), input.opening.clone()));
        let is_written_out =
            |(name, _): &(_, _)| self.lesson.launcher(self.step).is_none_or(|(balls, _)| balls != name);
        Board { lesson: &board, step: 0 }
            .open_on(&opening.chain(inputs.restarted().values).filter(is_written_out).collect())
    }

    /// An entry for each working, and one each for the verdict, the charts, the readouts and the question for the class.
    fn lines_beside_the_marks(self) -> Vec<Line> {
        let text = |statement: &Statement| self.lesson.text(&statement.span).to_owned();
        let shown = |name: &str, text: String| Line { text, kind: Kind::Shown(name.into()) };
        let mut lines = Vec::new();
        for working in self.own_statements().filter(|it| it.is(&["work"])) {
            let formula = working.clauses.first().map(|clause| self.lesson.text(&clause.value())).unwrap_or_default();
            lines.push(shown(&format!("working of {formula}"), text(working)));
        }
        let groups: [(&str, &[&str]); 4] = [
            ("verdict", &["say"]),
            ("charts", &["chart", "plot"]),
            ("readouts", &["readout"]),
            ("withheld readouts", &["withhold"]),
        ];
        for (name, keywords) in groups {
            let texts: Vec<String> = self.own_statements().filter(|it| it.is(keywords)).map(text).collect();
            lines.push(shown(name, texts.join("\n")));
        }
        // The marks' clicks are numbered from 1 again, so the answer's click must be too.
        let renumbered = |statement: &Statement| match statement.clause("until").zip(self.click_of_answer()) {
            Some((until, click)) => {
                let (source, span) = (&self.lesson.source, &statement.span);
                let (before, after) = (&source[span.start..until.span.start], &source[until.span.end..span.end]);
                format!("{before}until click {click}{after}")
            }
            None => text(statement),
        };
        let question: Vec<String> = self.prediction_statements().into_iter().map(renumbered).collect();
        lines.push(shown("question", question.join("\n")));
        lines.retain(|line| !line.text.is_empty());
        lines
    }

    /// What a statement of the lesson becomes, if this stage has any use for it.
    fn line(self, statement: &Statement) -> Option<Line> {
        let (scene, stage) = (self.scene(), self.own_stage());
        let (span, text) = (&statement.span, self.lesson.text(&statement.span));
        if statement.is(&["record"]) {
            return (span.start < self.end_of_stage()).then(|| Line { text: text.into(), kind: Kind::Input });
        } else if let Some(name) = statement.declared_name(&self.lesson.source) {
            if statement.declares_a_function() {
                return Some(Line { text: text.into(), kind: Kind::Formula(name.into()) });
            }
            let variable = scene.known(stage.index).find(|variable| *variable.name == *name)?;
            let mut text = variable.hue.map_or(text.into(), |hue| self.lesson.with_colour(statement, hue));
            let is_shown = variable.is_visible(stage.index);
            let kind = match variable.source {
                ValueSource::Formula(_) => Kind::Formula(name.into()),
                // A later stage may say again how long the time plays for.
                ValueSource::Clock(_) if span.start > self.end_of_stage() => return None,
                _ if is_shown => Kind::Input,
                _ => {
                    text += &format!("\nhide {name}");
                    Kind::Formula(name.into())
                }
            };
            return Some(Line { text, kind });
        }
        let rule = scene.marks.iter().find(|rule| rule.span == *span)?;
        let faint = match rule.visibility_at(stage.index) {
            Visibility::Hidden => return None,
            Visibility::Dimmed if !rule.style.faint => " faint",
            _ => "",
        };
        let shape = self.lesson.text(&rule.clauses.shape);
        let subject = rule.shape_rule.subject().and_then(Expr::name);
        let name = subject.zip(shape.split(' ').next()).map_or(shape.into(), |(name, word)| format!("{word} {name}"));
        Some(Line { text: self.restated(rule, Concealment::default()) + faint, kind: Kind::Shown(name) })
    }
}
