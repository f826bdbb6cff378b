//! Which of a homework question's numbers change from student to student, and how far.

use super::Ask;
use crate::edit::{Board, Quantity, WrittenForm, bearing_in_degrees, heading_in_degrees};
use crate::expr::{Name, Type, Value, without_rounding_error};
use crate::figure::round_to;
use crate::geometry::Vec3;
use crate::lesson::Control;
use crate::lesson::model::{ValueSource, Variable};
use crate::locale::Message;
use crate::syntax::Statement;
use crate::units::{Kind, Scale, Unit};

/// A number varies by about this share of itself, each way.
const SPREAD: f64 = 0.3;
/// A vector's components vary by this many squares, each way.
const SQUARES: f64 = 2.0;

/// One input of a figure that a question can pick anew.
#[derive(Clone, Debug, PartialEq)]
pub struct Variation {
    pub name: Name,
    pub is_on: bool,
    /// A vector that is written by its size and its direction has a range for each, and any other input has one.
    pub ranges: Vec<PickRange>,
}

/// The parts of a `pick` statement, as a lesson writes them.
#[derive(Clone, Debug, PartialEq)]
pub struct PickRange {
    pub(super) name: String,
    /// Which part of the input this is, if it is not the whole.
    pub part: Option<Message>,
    pub low: String,
    pub high: String,
    pub step: String,
}

impl<'a> Ask<'a> {
    /// The inputs that can vary, with the ranges that the lesson's question has, or else ranges round their values.
    pub fn variations(self) -> Vec<Variation> {
        let parts = self.block().into_iter().flat_map(|question| &question.parts);
        let picks: Vec<&Statement> = parts.flat_map(|part| &part.statements).filter(|it| it.is(&["pick"])).collect();
        let lesson = self.figure.lesson;
        let recall = |range: &mut PickRange| {
            let pick = picks.iter().find(|pick| pick.declared_name(&lesson.source) == Some(&range.name))?;
            let [high, step] = [pick.clause("to")?, pick.clause("step")?].map(|it| lesson.text(&it.value()).into());
            (range.low, range.high, range.step) = (lesson.text(&pick.clauses[0].parts.last()?.span).into(), high, step);
            Some(())
        };
        let variation = |input: &Variable| {
            let mut ranges = self.ranges_round(input)?;
            let was_on = ranges.iter_mut().filter_map(recall).count() > 0;
            // Nobody expects gravity to differ from one student to the next.
            let is_constant = input.unit.kind() == Kind::ACCELERATION && !input.ty.is_vector();
            let is_on = if self.block().is_some() { was_on } else { !is_constant };
            Some(Variation { name: input.name.clone(), is_on, ranges })
        };
        self.inputs_used().into_iter().filter(|input| !input.only_steers).filter_map(variation).collect()
    }

    /// The inputs that the answer depends on, in the order of their statements.
    pub(super) fn inputs_used(self) -> Vec<&'a Variable> {
        let (scene, answers) = (self.figure.scene(), self.answers());
        let is_used = |input: &&Variable| {
            matches!(input.source, ValueSource::Input(..))
                && answers.iter().any(|answer| scene.depends_on(answer, |used| used.name == input.name))
        };
        scene.known(self.figure.own_stage().index).filter(is_used).collect()
    }

    /// The function that gives an input's direction, if the input is written by its size and that direction.
    pub(super) fn direction_function(self, input: &Variable) -> Option<&'static str> {
        let (_, span) = Board { lesson: self.figure.lesson, step: self.figure.step }.opening(&input.name)?;
        match WrittenForm::of_text(self.figure.lesson.text(&span)) {
            WrittenForm::SizeAndBearing => Some("bearing"),
            WrittenForm::SizeAndAngle => Some("heading"),
            WrittenForm::Components | WrittenForm::BaseVectors => None,
        }
    }

    fn ranges_round(self, input: &Variable) -> Option<Vec<PickRange>> {
        let (name, unit, value) = (&input.name, &input.unit, self.values().get(&input.name).ok()?);
        let range = |name: String, part, values: [Value; 3], unit: &Unit| {
            let [low, high, step] = values.map(|value| Quantity::new(value, unit).to_string());
            PickRange { name, part, low, high, step }
        };
        if let (Some(function), Ok(vector)) = (self.direction_function(input), value.vector()) {
            let degrees = if function == "bearing" { bearing_in_degrees(vector) } else { heading_in_degrees(vector) };
            let middle = round_to(degrees, 5.0);
            let sizes = round(vector.length(), 0.0).map(Value::Number);
            return Some(vec![
                range(format!("{name}_size"), Some(Message::ShowLength), sizes, unit),
                range(
                    format!("{name}_{function}"),
                    Some(if function == "bearing" { Message::ShowBearing } else { Message::ShowAngle }),
                    [middle - 15.0, middle + 15.0, 5.0].map(Value::Angle),
                    &Unit::PLAIN,
                ),
            ]);
        }
        let values = match input.source {
            ValueSource::Input(Control::Slider { min, max, step }, _) => {
                let [low, high, step] = round(value.amount().ok()?, step);
                let ends = [low.max(min), high.min(max), step];
                ends.map(|amount| value.with_amount(amount))
            }
            _ => {
                let square = self.figure.scene().scale_of(input);
                let middle = value.point().ok()?;
                let corner = |way: f64| {
                    let corner: Vec3 = middle.map(|part| round_to(part + way * SQUARES * square, square));
                    if input.ty == Type::VECTOR { Value::from(corner.floor()) } else { Value::from(corner) }
                };
                [corner(-1.0), corner(1.0), Value::Number(square)]
            }
        };
        Some(vec![range(name.to_string(), None, values, unit)])
    }
}

/// The low end, the high end and the step of a range of round numbers about an `amount`, which all have its sign.
fn round(amount: f64, least_step: f64) -> [f64; 3] {
    let least = (amount.abs() / 10.0).max(least_step);
    let step = if amount == 0.0 {
        least.max(1.0)
    } else {
        Scale::round_amounts().find(|&it| it >= least * 0.999).unwrap_or(least)
    };
    let (middle, reach) = (round_to(amount, step), round_to(SPREAD * amount.abs(), step).max(step));
    let end = |end: f64| if end * amount <= 0.0 && amount != 0.0 { middle } else { without_rounding_error(end, step) };
    [end(middle - reach), end(middle + reach), step]
}
