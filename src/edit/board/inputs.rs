//! Gives a board's inputs new values, which may be in new units.

use std::collections::BTreeMap;

use super::quantity::round_number_at_least;
use super::{Board, BoardError, Quantity, WrittenForm};
use crate::diagnostic::Span;
use crate::edit::{Edits, Restyling};
use crate::expr::{Name, Type, Value, without_rounding_error};
use crate::lesson::model::{ValueSource, Variable};
use crate::lesson::{Lesson, Measure};
use crate::syntax::Statement;
use crate::units::Scale;

impl<'a> Board<'a> {
    /// Makes these the values that the inputs open on. Each keeps its unit and the form that it is written in.
    pub fn open_on(self, values: &BTreeMap<Name, Value>) -> Result<Lesson, BoardError> {
        let edits = values.iter().filter_map(|(name, value)| {
            let ((_, span), variable) = (self.opening(name)?, self.scene().variable(name)?);
            let form = WrittenForm::of_text(self.lesson.text(&span));
            Some((span, Quantity { value: value.clone(), unit: variable.unit.clone(), form }.to_string()))
        });
        self.edited(edits.collect())
    }

    /// The step in which the size of an input is dragged, if it has a unit and is written as a size and a direction.
    pub fn size_step(self, name: &str) -> Option<f64> {
        let variable = self.scene().variable(name).filter(|variable| variable.unit.is_typed())?;
        let form = WrittenForm::of_text(self.lesson.text(&self.opening(name)?.1));
        matches!(form, WrittenForm::SizeAndAngle | WrittenForm::SizeAndBearing)
            .then(|| Scale::handle_step(self.scene().scale_of(variable)))
    }

    /// Gives the input that an arrow draws the value that has been typed in its size boxes.
    ///
    /// The arrow then shows a size that has a unit. It shows a bearing too, unless that would take a second north line.
    pub fn sized(self, statement: usize, quantity: &Quantity) -> Result<Lesson, BoardError> {
        let Some(name) = self.subject_name(statement) else { return self.edited(Edits::new()) };
        let had_a_unit = self.scene().variable(name).is_some_and(|variable| variable.unit.is_shown());
        let mut lesson = self.with_input(name, quantity)?;
        let shows_length = quantity.unit.is_typed() && !had_a_unit;
        let shows_bearing = quantity.form == WrittenForm::SizeAndBearing && !self.has_north_apart_from(statement);
        for (measure, is_shown) in [(Measure::Length, shows_length), (Measure::Bearing, shows_bearing)] {
            if is_shown {
                let figure = Board { lesson: &lesson, ..self }.figure();
                lesson = figure.restyled(statement, &Restyling::Measure(measure, true))?;
            }
        }
        Ok(lesson)
    }

    pub(super) fn shows_bearing(self, statement: usize) -> bool {
        self.scene().marks.get(statement).is_some_and(|rule| rule.clauses.measures.contains(&Measure::Bearing))
    }

    /// Whether a bearing is shown from another place than this arrow's tail.
    fn has_north_apart_from(self, statement: usize) -> bool {
        let figure = self.opening_figure();
        let tail = |statement| figure.marks.iter().find(|it| it.id == (statement, 0))?.shape.points().first().copied();
        let mut others = (0..self.scene().marks.len()).filter(|&other| self.shows_bearing(other)).filter_map(tail);
        others.any(|other| Some(other) != tail(statement))
    }

    /// Gives an input a value. One that has no unit is taken to be in the input's own.
    pub(super) fn with_input(self, name: &Name, quantity: &Quantity) -> Result<Lesson, BoardError> {
        let found = self.scene().variable(name).zip(self.opening(name)).filter(|_| quantity.unit.is_typed());
        let Some((variable, (statement, span))) = found else {
            return self.open_on(&[(name.clone(), quantity.value.clone())].into());
        };
        if statement.is(&["slider"]) {
            let range = (span.start..statement.clauses[0].span.end, format!("{quantity} {}", quantity.slider_range()));
            let steps = statement.clauses.windows(2).filter(|pair| pair[1].keyword == Some("step"));
            let steps = steps.map(|pair| (pair[0].span.end..pair[1].span.end, String::new()));
            return self.edited([range].into_iter().chain(steps).collect());
        }
        Board { lesson: &self.with_vector(variable, quantity)?, ..self }.with_scale_for_typed(&quantity.unit)
    }

    /// Gives a dragged input a value that has a unit. Any arrow that a formula adds to it takes that unit too.
    fn with_vector(self, input: &Variable, quantity: &Quantity) -> Result<Lesson, BoardError> {
        let (scene, unit) = (self.scene(), &quantity.unit);
        let mut edits = Edits::from_iter(self.opening(&input.name).map(|(_, span)| (span, quantity.to_string())));
        // Those arrows keep about the proportions that they were drawn in.
        let length = |value: &Value| value.any_vector().map_or(0.0, |vector| vector.length());
        let ratio = length(&quantity.value) / self.in_squares_now(input).as_ref().map_or(0.0, length);
        let square = if ratio.is_normal() { round_number_at_least(ratio / 1.5) } else { 1.0 };
        let mut others: Vec<&Variable> = scene.variables.iter().filter(|it| is_dragged_like(it, input)).collect();
        loop {
            let refusal = match self.edited_with_places(edits.clone()) {
                Ok(lesson) => return Ok(lesson),
                Err(refusal) => refusal,
            };
            let used = self.figure().names_in_text(&refusal.line).into_iter().filter_map(|name| scene.variable(name));
            let used: Vec<_> = used.map(Variable::named).collect();
            let is_used =
                |other: &mut &Variable| used.iter().any(|it| scene.depends_on(it, |it| it.name == other.name));
            let joined = others.extract_if(.., is_used).filter_map(|other| {
                let drawn = self.in_squares_now(other)?.any_vector().ok()?;
                let value = Value::Vector(drawn.map(|part| without_rounding_error(part * square, 0.0)));
                Some((self.opening(&other.name)?.1, Quantity::new(value, unit).to_string()))
            });
            let joined: Edits = joined.collect();
            if joined.is_empty() {
                return Err(refusal.error);
            }
            edits.extend(joined);
        }
    }

    /// A dragged vector's opening value, as it is drawn.
    fn in_squares_now(self, input: &Variable) -> Option<Value> {
        let vector = self.lesson.find_input(self.step, &input.name).ok()?.opening.any_vector().ok()?;
        Some(Value::Vector(vector.map(|part| part / self.scene().scale_of(input))))
    }

    /// The last statement that gives an input a value, which is the one that counts, and the span of that value.
    pub(in crate::edit) fn opening(self, name: &str) -> Option<(&'a Statement, Span)> {
        let steps = &self.lesson.steps[self.lesson.steps_of_figure(self.step).start..=self.step];
        let statements = steps.iter().flat_map(|step| &step.blocks).flat_map(|block| &block.statements);
        statements.rev().filter(|statement| statement.is(&["drag", "slider", "switch", "reset"])).find_map(
            |statement| {
                let (_, span) = statement.assignments(&self.lesson.source).filter(|(own, _)| *own == name).last()?;
                Some((statement, span))
            },
        )
    }
}

/// Whether `other` is another dragged arrow of the kind that `input` is.
fn is_dragged_like(other: &Variable, input: &Variable) -> bool {
    let is_an_arrow = [Type::VECTOR, Type::VECTOR3].contains(&other.ty) && !other.point && !other.only_steers;
    is_an_arrow
        && matches!(other.source, ValueSource::Input(..))
        && other.name != input.name
        && other.unit.ratio_to(&input.unit).is_some()
}
