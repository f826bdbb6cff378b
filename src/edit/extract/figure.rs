//! The extract that a picture holds: one stage's figure, with nothing that the picture's viewer has not been shown.

use std::collections::HashSet;

use super::heading;
use crate::diagnostic::Diagnostic;
use crate::edit::{Concealment, EditableFigure, loops};
use crate::eval::Evaluation;
use crate::expr::{Env, Expr, Notation, Type};
use crate::figure::{Figure, Mark};
use crate::lesson::model::{ValueSource, Visibility};
use crate::lesson::{Control, Guess, Inputs, Lesson};

impl Lesson {
    /// A lesson of one step that has only the figure of one stage, with its working, its verdict and its loop.
    ///
    /// No prose, goal, prediction or question is in it, nor anything that is hidden or held back by a control. If only `revealed`
    /// answers are showing, whatever is covered is left out too.
    pub fn extract_figure(&self, step: usize, inputs: &Inputs, revealed: Option<usize>) -> Result<Self, Diagnostic> {
        let lesson = &self.ready_to_cut(step)?;
        let figure = EditableFigure { lesson, step, stage: lesson.steps[step].stage_number(inputs) };
        // A build-up is kept whole, but for the clicks that follow a prediction or a covered answer.
        let to_finish = if revealed.is_some() { 0 } else { figure.own_stage().clicks_to_finish };
        let figure = EditableFigure { stage: figure.stage + to_finish, ..figure };
        let inputs = &Inputs {
            stage: Some(figure.stage),
            transition: None,
            viewpoint: None,
            guess: Guess::Reader(None),
            ..inputs.clone()
        };
        let notation = lesson.notation(Notation::DEFAULT);
        let [whole, shown] = [None, revealed].map(|revealed| lesson.evaluate_hiding(step, inputs, notation, revealed));
        let is_covered = revealed.is_some_and(|revealed| revealed < whole.answers());
        let is_asking = figure.own_stage().prediction.is_some();
        let env = &mut lesson.values(step, inputs);

        let mut statements = figure.shown_marks(&shown.figure, is_covered.then_some(&whole.figure));
        statements += &figure.answer_mark(&shown);
        if !is_covered && !is_asking {
            statements.extend(figure.read_out().map(|name| format!("readout {name}\n")));
        }
        let is_finished = figure.stage == figure.finished().stage;
        if !is_covered && is_finished {
            statements += &figure.working_and_verdict(env);
        }
        let plotted = |figure: &Figure| -> Vec<(String, usize)> {
            let curves = figure.charts.iter().flat_map(|chart| &chart.curves);
            curves.map(|curve| (curve.legend.to_string(), curve.pieces.len())).collect()
        };
        let charts_show_answers = !is_finished || plotted(&shown.figure) != plotted(&whole.figure);
        let others: &[&str] = if charts_show_answers { &["rewind"] } else { &["rewind", "chart", "plot"] };
        statements.extend(figure.texts_of(others).map(|text| format!("{text}\n")));
        if lesson.steps[step].withholds_readouts {
            statements += if figure.own_stage().hides_sizes { "withhold sizes\n" } else { "withhold readouts\n" };
        }
        statements.extend(figure.own_stage().y_down.iter().map(|when| format!("y down when {when}\n")));

        let version = figure.running_loop(inputs);
        let in_loop = version.as_ref().map(|version| figure.names_in_code(&version.text.text)).unwrap_or_default();
        statements.insert_str(0, &figure.frames_statement());
        let mut used: HashSet<String> = figure.names_in_text(&statements).into_iter().map(String::from).collect();
        used.extend(figure.states().chain(in_loop.iter().cloned()));
        let statements = figure.declarations(used, is_asking) + &statements;
        let mut called = figure.names_in_text(&statements);
        called.extend(in_loop.iter().map(String::as_str));
        let functions = figure.rules_as_functions(&called, &inputs.rules)?;
        let functions: String = functions.into_iter().map(|function| function + "\n").collect();
        let settings = if lesson.steps[step].has_figure { figure.settings() } else { String::new() };
        let (front_matter, heading) =
            (self.front_matter(self.board), heading(&shown.title.to_string(), &self.steps[step].id));
        let frame_loop = version.map_or_else(String::new, |version| loops::block_of_version(&version));
        self.with_text(format!("{front_matter}{heading}```scene\n{settings}{functions}{statements}```\n{frame_loop}"))
    }
}

impl<'a> EditableFigure<'a> {
    /// The statements of the marks that are `shown`. While answers are covered, `whole` is the figure without covers.
    fn shown_marks(self, shown: &Figure, whole: Option<&Figure>) -> String {
        let mut statements = String::new();
        for (index, rule) in self.scene().marks.iter().enumerate() {
            let drawn = |figure: &'_ Figure| -> Vec<Mark> {
                figure.marks.iter().filter(|mark| mark.id.0 == index).cloned().collect()
            };
            let marks = drawn(shown);
            let is_held_back = whole.is_some() || self.is_behind_a_control(rule.when.as_ref());
            let visibility = rule.visibility_at(self.own_stage().index);
            if visibility == Visibility::Hidden || (marks.is_empty() && is_held_back && !rule.clauses.is_hidden) {
                continue;
            } else if rule.clauses.is_hidden {
                statements.extend(self.hidden_mark(rule));
                continue;
            }
            let concealment = whole.map(drawn).map_or_else(Concealment::default, |uncovered| Concealment {
                covers_label: !marks.iter().map(|mark| &mark.label).eq(uncovered.iter().map(|mark| &mark.label)),
                covers_colour: !marks.iter().map(|mark| mark.ink).eq(uncovered.iter().map(|mark| mark.ink)),
            });
            let faint = if visibility == Visibility::Dimmed { " faint" } else { "" };
            statements += &format!("{}{faint}\n", self.restated(rule, concealment));
        }
        statements
    }

    /// The mark that a stage adds for the answer to a drawn prediction, if it adds one.
    fn answer_mark(self, shown: &Evaluation) -> String {
        let before = self.stage.checked_sub(1).map(|before| &self.lesson.steps[self.step].stages[before]);
        let prediction = before.and_then(|before| before.prediction.as_ref());
        let Some((prediction, label)) = prediction.zip(shown.answer_mark().and_then(|mark| mark.label.as_ref())) else {
            return String::new();
        };
        let answer = &prediction.answer;
        let value = if answer.value.names().is_empty() && !answer.value.unit.is_typed() {
            format!("{} / {}", answer.value, answer.scale)
        } else {
            answer.value.to_string()
        };
        let shape = match &answer.tail {
            Some(tail) => format!("arrow {value} from {tail}"),
            None if answer.is_an_arrow() => format!("arrow {value}"),
            None => format!("point {value}"),
        };
        format!("{shape} label \"{label}\" colour green as the_answer\n")
    }

    /// The stage's `work` and `say` statements, but for those that a control is holding back.
    fn working_and_verdict(self, env: &mut Env) -> String {
        let stage = self.own_stage();
        let works = self.texts_of(&["work"]).zip(stage.works.iter().map(|work| &work.when));
        let verdicts = self.texts_of(&["say"]).zip(stage.verdicts.iter().map(|(_, when)| when));
        let is_held_back = |when: &Option<Expr>, env: &mut Env| {
            self.is_behind_a_control(when.as_ref()) && when.as_ref().is_some_and(|when| !env.holds(when))
        };
        works
            .chain(verdicts)
            .filter(|(_, when)| !is_held_back(when, env))
            .map(|(text, _)| format!("{text}\n"))
            .collect()
    }

    /// The text of each of this stage's statements that has one of these keywords.
    fn texts_of(self, keywords: &'a [&'a str]) -> impl Iterator<Item = &'a str> {
        let statements = self.own_statements().filter(move |statement| statement.is(keywords));
        statements.map(move |statement| self.lesson.text(&statement.span))
    }

    /// Whether a condition uses a switch or a slider whose only job is to bring things into sight.
    fn is_behind_a_control(self, condition: Option<&Expr>) -> bool {
        let scene = self.scene();
        let formulas = scene.known(self.own_stage().index).filter_map(|variable| match &variable.source {
            // A formula that is true or false is only a name for a condition.
            ValueSource::Formula(formula) if variable.ty != Type::BOOLEAN => Some(formula),
            _ => None,
        });
        let shapes = scene.marks.iter().flat_map(|rule| rule.shape_rule.expressions());
        let values: Vec<&Expr> = formulas.chain(shapes).chain(&self.own_stage().y_down).collect();
        let mut unseen = condition.map(Expr::names).unwrap_or_default();
        let mut seen = HashSet::new();
        while let Some(name) = unseen.pop() {
            match scene
                .variable(&name)
                .filter(|_| seen.insert(name.clone()))
                .map(|variable| (&variable.source, variable.ty))
            {
                Some((ValueSource::Formula(formula), Type::BOOLEAN)) => unseen.extend(formula.names()),
                Some((ValueSource::Input(Control::Switch | Control::Slider { .. }, _), _))
                    if values.iter().all(|value| !value.names().contains(&name)) =>
                {
                    return true;
                }
                _ => {}
            }
        }
        false
    }
}
