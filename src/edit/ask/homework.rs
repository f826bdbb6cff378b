//! A question for homework: a `question` block that has the figure's own statements.

use std::collections::HashSet;

use super::wording::quoted;
use super::{Ask, AskError, Audience, Variation};
use crate::edit::{Board, Concealment, EditableFigure, Quantity};
use crate::eval::{Budget, GiveAway};
use crate::expr::Type;
use crate::lesson::model::{ValueSource, Variable};
use crate::lesson::{Lesson, Question};
use crate::locale::Message;
use crate::syntax::Statement;
use crate::units::Scale;

impl EditableFigure<'_> {
    /// Whether a statement's arrow is one of those that a question's diagram asks for.
    pub(super) fn is_listed_in(self, statement: usize, question: &Question) -> bool {
        let vector = self.rule(statement).and_then(|rule| rule.shape_rule.vector());
        question.answer.method.diagram().zip(vector).is_some_and(|(diagram, vector)| diagram.arrows.contains(&vector))
    }
}

impl<'a> Ask<'a> {
    /// The lesson's question that has this answer, and that was made from this step.
    pub(super) fn block(self) -> Option<&'a Question> {
        let lesson = self.figure.lesson;
        let answers = (!lesson.questions.is_empty()).then(|| self.answer_statements(Audience::Homework))?;
        lesson.questions.iter().filter(|question| question.id.starts_with(&self.id_start())).find(|question| {
            let mut statements = question.parts.iter().flat_map(|part| &part.statements);
            statements.any(|statement| answers.iter().any(|answer| answer == lesson.text(&statement.span)))
        })
    }

    fn id_start(self) -> String {
        format!("{}-question-", self.figure.lesson.steps[self.figure.step].id)
    }

    /// Tries each way of answering, with the figure's view and then with one that fits itself, until one is fair.
    pub(super) fn as_homework(self, wording: &str, variations: &[Variation]) -> Result<Lesson, AskError> {
        let lesson = self.figure.lesson;
        let mut ids = (1..).map(|number| format!("{}{number}", self.id_start()));
        let unused = ids.find(|id| lesson.questions_and_examples().all(|question| question.id != *id));
        let id = self.block().map(|question| question.id.clone()).or(unused).unwrap_or_default();
        let settings = self.figure.settings();
        let without_view = settings.split_once('\n').map_or("", |(_, rest)| rest);
        for answer in self.answer_statements(Audience::Homework) {
            let [asking, solution] = self.statements_round(&answer, wording, variations);
            let mistakes = self.mistakes(Audience::Homework, answer.starts_with("answer arrows"));
            for settings in [&settings, without_view] {
                let block = |mistakes: &[String]| {
                    format!("```question {id}\n{settings}{asking}{}\n{solution}```\n", mistakes.join("\n"))
                };
                if let Some(fair) = self.if_fair(&id, mistakes.clone(), &block)? {
                    return Ok(fair);
                }
            }
        }
        let varies = variations.iter().any(|variation| variation.is_on);
        Err(AskError::Refused(if varies { Message::NoFairNumbers } else { Message::NoFairQuestion }))
    }

    /// The lesson with a `block`, if that passes its check. A mistake that no numbers tell apart is left out of it.
    fn if_fair(
        self,
        id: &str,
        mut mistakes: Vec<String>,
        block: &dyn Fn(&[String]) -> String,
    ) -> Result<Option<Lesson>, AskError> {
        let source = &self.figure.lesson.source;
        while !mistakes.is_empty() {
            let edit = match self.block() {
                Some(earlier) => (earlier.extent.clone(), block(&mistakes)),
                None => (source.trim_end().len()..source.len(), format!("\n\n{}", block(&mistakes))),
            };
            let lesson = self.figure.lesson.edited(vec![edit])?;
            let Some(question) = lesson.questions.iter().find(|question| question.id == id) else { break };
            let mut budget = Budget::WHOLE;
            let errors = question.check(&mut budget);
            let is_faulty = |index: usize| errors.iter().any(|error| error.span == question.mistakes[index].span);
            match (0..question.mistakes.len()).rfind(|&index| is_faulty(index)) {
                Some(index) => drop(mistakes.remove(index)),
                None => return Ok((errors.is_empty() && budget.is_left()).then_some(lesson)),
            }
        }
        Ok(None)
    }

    /// The statements that come before the mistakes, and those that come after.
    fn statements_round(self, answer: &str, wording: &str, variations: &[Variation]) -> [String; 2] {
        let figure = self.figure;
        let explanation = figure.lesson.locale.say(Message::ExplainTheAnswer);
        let (mut asking, mut solution) = (String::new(), format!("explain \"{explanation}\"\n"));
        let is_drawn = !["answer number", "answer vector"].iter().any(|typed| answer.starts_with(typed));
        for (statement, rule, how) in self.give_aways() {
            let restated = |covers_label| {
                figure.restated_without_click(rule, Concealment { covers_label, covers_colour: false }) + "\n"
            };
            match how {
                GiveAway::None => asking += &restated(false),
                GiveAway::InWords => asking += &restated(true),
                // The solution draws a drawn answer itself.
                GiveAway::InShape if is_drawn && self.statements.contains(&statement) => {}
                GiveAway::InShape => solution += &restated(false),
            }
        }
        asking += &format!("ask {}\n{answer}\n", quoted(wording));
        let used = figure.names_in_text(&(asking.clone() + &solution)).into_iter().map(String::from).collect();
        [self.declarations(used, variations) + &self.requirements(variations) + &asking, solution]
    }

    /// The figure's declarations that the `used` names need. An input is picked if it varies, and is otherwise fixed.
    fn declarations(self, mut used: HashSet<String>, variations: &[Variation]) -> String {
        let (figure, lesson) = (self.figure, self.figure.lesson);
        let mut lines = Vec::new();
        for statement in
            lesson.statements_of_figure(figure.step).rev().filter(|it| it.span.start < figure.end_of_stage())
        {
            let Some(name) = statement.declared_name(&lesson.source).filter(|name| used.remove(*name)) else {
                continue;
            };
            let variable = figure.scene().variable(name).filter(|_| !statement.declares_a_function());
            let text = match variable {
                Some(input)
                    if !matches!(input.source, ValueSource::Formula(_)) || input.animation_seconds.is_some() =>
                {
                    self.input(statement, input, variations.iter().find(|it| it.is_on && it.name == input.name))
                }
                _ => {
                    used.extend(figure.names_in(statement).into_iter().filter(|&it| it != name).map(String::from));
                    let hue = variable.and_then(|variable| variable.hue);
                    hue.map_or(lesson.text(&statement.span).into(), |hue| lesson.with_colour(statement, hue))
                }
            };
            lines.push(text + "\n");
        }
        lines.extend(Scale::statement(figure.scales_to_state()).map(|statement| statement + "\n"));
        lines.into_iter().rev().collect()
    }

    /// The statements that take the place of an input's.
    fn input(self, statement: &Statement, input: &Variable, variation: Option<&Variation>) -> String {
        let (name, lesson) = (&input.name, self.figure.lesson);
        let kept = ["label", "unit", "scale"].into_iter().filter_map(|keyword| statement.clause(keyword));
        let mut description: String = kept.map(|clause| format!(" {}", lesson.text(&clause.span))).collect();
        description.extend(input.hue.map(|hue| format!(" colour {hue}")));
        let Some(Variation { ranges, .. }) = variation else {
            let written =
                Board { lesson, step: self.figure.step }.opening(name).map(|(_, span)| lesson.text(&span).into());
            let now = || Some(Quantity::new(self.values().get(name).ok()?, &input.unit).to_string());
            let value: String = written.or_else(now).unwrap_or_default();
            // In a formula, the `m` of `9.8 m/s²` could be a name. In a `pick`, it is always a unit.
            return if input.unit.is_typed() && !input.ty.list {
                format!("pick {name} from [{value}]{description}")
            } else {
                format!("{name} = {value}{description}")
            };
        };
        let picks = ranges.iter().map(|it| format!("pick {} from {} to {} step {}", it.name, it.low, it.high, it.step));
        let picks = picks.collect::<Vec<_>>().join("\n");
        match (&ranges[..], self.direction_function(input)) {
            ([size, direction], Some(function)) => {
                let make = if function == "bearing" { "on_bearing" } else { "polar" };
                format!("{picks}\n{name} = {make}({}, {}){description}", size.name, direction.name)
            }
            _ => picks + &description,
        }
    }

    /// The statements that keep a varying arrow from vanishing, and two from being parallel if they are not now.
    fn requirements(self, variations: &[Variation]) -> String {
        let values = self.values();
        let varies = |input: &&Variable| variations.iter().any(|it| it.is_on && it.name == input.name);
        let is_arrow = |input: &&Variable| input.ty == Type::VECTOR && !input.point;
        let arrows: Vec<&Variable> = self.inputs_used().into_iter().filter(varies).filter(is_arrow).collect();
        let now = |input: &Variable| values.get(&input.name).ok().and_then(|it| it.vector().ok()).unwrap_or_default();
        match arrows[..] {
            [first, second] if now(first).cross(now(second)) != 0.0 => {
                format!("require abs(cross(unit({}), unit({}))) > 0.2\n", first.name, second.name)
            }
            _ => arrows.iter().map(|arrow| format!("require length({}) > 0\n", arrow.name)).collect(),
        }
    }
}
