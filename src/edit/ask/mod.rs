//! Turns some marks of a figure into a question: a prediction for a class, or a `question` block for homework.

mod answer;
mod class;
mod give_aways;
mod homework;
mod mistakes;
#[cfg(test)]
mod tests;
mod variation;
mod wording;

use super::{Board, EditableFigure};
use crate::diagnostic::Diagnostic;
use crate::expr::{Env, Expr, Type, Value};
use crate::figure::Extent;
use crate::lesson::diagram::MAX_ANSWER_ARROWS;
use crate::lesson::mark_rule::{MarkRule, ShapeRule};
use crate::lesson::model::{ValueSource, Variable};
use crate::lesson::{Inputs, Lesson, Measure};
use crate::locale::{Locale, Message};
use answer::tail_and_vector;
pub use variation::Variation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Class,
    Homework,
}

/// What is asked about the selected marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Arrow,
    Arrows,
    Point,
    Length,
    Angle,
    Bearing,
}

impl Asked {
    /// What its button says.
    pub fn name(self) -> Message {
        match self {
            Self::Arrow => Message::AskedArrow,
            Self::Arrows => Message::AskedArrows,
            Self::Point => Message::AskedPoint,
            Self::Length => Message::ShowLength,
            Self::Angle => Message::ShowAngle,
            Self::Bearing => Message::ShowBearing,
        }
    }

    fn is_a_size(self) -> bool {
        matches!(self, Self::Length | Self::Angle | Self::Bearing)
    }
}

/// Why something cannot be asked.
#[derive(Debug)]
pub enum AskError {
    Refused(Message),
    Diagnostic(Diagnostic),
}

impl From<Diagnostic> for AskError {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Diagnostic(diagnostic)
    }
}

impl AskError {
    pub fn in_language(&self, locale: Locale) -> String {
        match self {
            Self::Refused(message) => locale.say(*message).into(),
            Self::Diagnostic(diagnostic) => diagnostic.in_language(locale),
        }
    }
}

/// A question about some marks of a figure.
#[derive(Clone, Copy)]
pub struct Ask<'a> {
    /// The figure with all its clicks.
    figure: EditableFigure<'a>,
    /// The drawing statements whose marks are the answer. There is at least one.
    statements: &'a [usize],
    rule: &'a MarkRule,
    pub asked: Asked,
}

impl<'a> EditableFigure<'a> {
    /// Each question whose answer these statements draw, with the likeliest first.
    pub fn ways_to_ask(self, statements: &'a [usize]) -> Result<Vec<Ask<'a>>, AskError> {
        let refused = |message| Err(AskError::Refused(message));
        let rules: Vec<&MarkRule> = statements.iter().filter_map(|&statement| self.rule(statement)).collect();
        let is_arrow =
            |rule: &MarkRule| matches!(rule.shape_rule, ShapeRule::Arrow { .. } | ShapeRule::ArrowBetween(_));
        let is_flat_arrow = |rule: &&MarkRule| is_arrow(rule) && !rule.shape_rule.is_in_space();
        let kinds: &[Asked] = match rules[..] {
            _ if self.scene().variables.iter().any(Variable::is_a_state) => return refused(Message::CannotAskOfALoop),
            _ if rules.iter().any(|rule| rule.each.is_some()) => return refused(Message::CannotBeAnAnswer),
            [] => return refused(Message::SelectTheAnswer),
            [rule] if is_flat_arrow(&rule) && rule.clauses.measures.contains(&Measure::Bearing) => {
                &[Asked::Arrow, Asked::Length, Asked::Bearing]
            }
            [rule] if is_flat_arrow(&rule) => &[Asked::Arrow, Asked::Length, Asked::Angle],
            [rule] if is_arrow(rule) => &[Asked::Arrow, Asked::Length],
            [rule] => match rule.shape_rule {
                ShapeRule::Point(_) => &[Asked::Point],
                ShapeRule::Line { extent: Extent::Segment, .. } | ShapeRule::Brace(_) => &[Asked::Length],
                ShapeRule::Angle { .. } | ShapeRule::AngleBy { .. } => &[Asked::Angle],
                _ => return refused(Message::CannotBeAnAnswer),
            },
            _ if rules.len() <= MAX_ANSWER_ARROWS && rules.iter().all(is_flat_arrow) => &[Asked::Arrows],
            _ => return refused(Message::OnlyArrowsTogether),
        };
        Ok(kinds.iter().map(|&asked| Ask { figure: self.finished(), statements, rule: rules[0], asked }).collect())
    }

    /// The statements that draw the answer to each question which has been made from this figure.
    pub fn questions_asked(self) -> Vec<(Audience, Vec<usize>)> {
        let mut found = Vec::new();
        if self.click_of_answer().is_none() && self.lesson.questions.is_empty() {
            return found;
        }
        let all = 0..self.statement_count().min(MAX_SEARCHED);
        let is_arrow = |statement: &usize| self.rule(*statement).is_some_and(|rule| tail_and_vector(rule).is_some());
        let revealed = all.clone().filter(is_arrow).filter(|&it| self.click_of(it) == self.click_of_answer());
        let listed = |question| all.clone().filter(is_arrow).filter(|&it| self.is_listed_in(it, question)).collect();
        let groups = [revealed.collect()].into_iter().chain(self.lesson.questions.iter().map(listed));
        let selections: Vec<Vec<usize>> = all.clone().map(|statement| vec![statement]).chain(groups).collect();
        for audience in [Audience::Class, Audience::Homework] {
            let is_asked = |statements: &&Vec<usize>| {
                self.ways_to_ask(statements).is_ok_and(|ways| ways.iter().any(|ask| ask.is_asked_of(audience)))
            };
            found.extend(selections.iter().find(is_asked).map(|statements| (audience, statements.clone())));
        }
        found
    }
}

/// The answer to a question that has been asked is looked for among this many drawing statements.
const MAX_SEARCHED: usize = 60;

impl<'a> Ask<'a> {
    /// The lesson with this question, in place of an earlier version of it. Only homework has `variations`.
    pub fn lesson(self, audience: Audience, wording: &str, variations: &[Variation]) -> Result<Lesson, AskError> {
        self.check(audience)?;
        if wording.trim().is_empty() {
            return Err(AskError::Refused(Message::QuestionNeedsWords));
        }
        self.preview(wording)?;
        // A mark may add a force to a place, and no other statement may.
        let workings: Vec<String> = self.answers().iter().map(|answer| format!("work {answer}")).collect();
        if self.figure.lesson.edited(vec![self.figure.addition(&workings.join("\n"))]).is_err() {
            return Err(AskError::Refused(Message::AnswerMixesKinds));
        }
        match audience {
            Audience::Class => self.for_the_class(wording),
            Audience::Homework => self.as_homework(wording, variations),
        }
    }

    /// The lesson without the question that it has for this audience.
    pub fn removed(self, audience: Audience) -> Result<Lesson, AskError> {
        Ok(match audience {
            Audience::Class => self.figure.without_prediction()?,
            Audience::Homework => {
                self.figure.lesson.edited(Vec::from_iter(self.block().map(|it| (it.extent.clone(), String::new()))))?
            }
        })
    }

    /// Whether the lesson has this question already.
    pub fn is_asked_of(self, audience: Audience) -> bool {
        self.written_wording(audience).is_some()
    }

    /// Fails if the figure does not work the answer out, or cannot hide it.
    pub fn check(self, audience: Audience) -> Result<(), AskError> {
        let refused = |message| Err(AskError::Refused(message));
        let is_chosen = |rule: &MarkRule| {
            let vector = rule.shape_rule.vector();
            rule.clauses.dragged.is_some() || vector.is_some_and(|vector| self.is_given(&vector))
        };
        let board = Board { lesson: self.figure.lesson, step: self.figure.step };
        let has_typed_size = self.rule.shape_rule.subject().and_then(|it| board.size_step(it.name()?)).is_some();
        let is_an_input = match self.asked {
            Asked::Arrow | Asked::Arrows | Asked::Point => self.rules().all(is_chosen),
            Asked::Length | Asked::Angle | Asked::Bearing => {
                has_typed_size
                    || self.answers().iter().any(|answer| self.is_given(answer) || self.repeats_a_slider(answer))
            }
        };
        let (env, answers) = (&mut self.values(), self.answers());
        let is_inherited = self.statements.iter().any(|&statement| self.figure.click_of(statement).is_none());
        if is_an_input {
            refused(Message::AnswerIsAnInput)
        } else if answers.is_empty() || answers.iter().any(|answer| env.eval(answer).is_err()) {
            refused(Message::AnswerHasNoValue)
        } else if audience == Audience::Class && (is_inherited || self.figure.has_written_prediction()) {
            refused(Message::AnswerIsInSight)
        } else {
            Ok(())
        }
    }

    /// Whether a size only measures what a slider has set, as the angle of a slope does.
    fn repeats_a_slider(self, size: &Expr) -> bool {
        let env = &mut self.values();
        let mut amount = |value: &Expr| Some(Value::Number(env.eval(value).ok()?.amount().ok()?.abs()));
        let Some(own) = amount(size) else { return false };
        let unit = self.vector().map(|vector| vector.unit).unwrap_or_default();
        self.inputs_used().into_iter().any(|input| {
            let is_of_its_kind =
                input.ty == size.ty && (size.ty == Type::ANGLE || (unit.is_shown() && input.unit == unit));
            is_of_its_kind && amount(&input.named()).is_some_and(|set| set.matches(&own, 1e-9))
        })
    }

    /// Whether a value is an input, or numbers that are written out.
    fn is_given(self, value: &Expr) -> bool {
        let source = value.name().and_then(|name| self.figure.scene().variable(name)).map(|it| &it.source);
        matches!(source, Some(ValueSource::Input(..))) || self.definition(value).is_literal()
    }

    /// The formula that a value's name stands for, or else that value.
    fn definition<'e>(self, value: &'e Expr) -> &'e Expr
    where
        'a: 'e,
    {
        match value.name().and_then(|name| self.figure.scene().variable(name)).map(|it| &it.source) {
            Some(ValueSource::Formula(formula)) => formula,
            _ => value,
        }
    }

    fn rules(self) -> impl Iterator<Item = &'a MarkRule> {
        self.statements.iter().filter_map(move |&statement| self.figure.rule(statement))
    }

    fn values(self) -> Env {
        self.figure.lesson.values(self.figure.step, &Inputs::at_stage(self.figure.stage))
    }
}
