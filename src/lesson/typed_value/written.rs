//! A value in the unit and the form in which a learner gave it.

use super::{Typed, direction_form};
use crate::expr::{Env, Scope, Value, parse, without_rounding_error};
use crate::geometry::Vec2;
use crate::units::Unit;

/// How the direction of a vector is written after its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DirectionForm {
    /// As in `5 km on bearing 230°`, `5 km N30°E` or `5 km north`.
    Bearing,
    /// As in `5 N ∠ 30°`.
    Angle,
}

impl DirectionForm {
    /// A vector's size, and its direction in degrees. A zero vector has neither.
    pub fn parts_of(self, vector: Vec2) -> Option<[f64; 2]> {
        let heading = vector.heading()?.to_degrees();
        let degrees = match self {
            Self::Bearing => without_rounding_error(90.0 - heading, 360.0).rem_euclid(360.0),
            Self::Angle => heading,
        };
        Some([without_rounding_error(vector.length(), 0.0), without_rounding_error(degrees, 360.0)])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct WrittenValue {
    pub value: Value,
    /// The unit that the value is in, which is plain if none was written.
    pub unit: Unit,
    pub direction: Option<DirectionForm>,
}

impl WrittenValue {
    /// Reads what [`Self::in_full`] has written.
    pub fn parse(text: &str) -> Option<Self> {
        let expr = parse(text, 0..text.len(), &Scope::default()).ok()?;
        Some(Self { value: Env::default().eval(&expr).ok()?, direction: direction_form(&expr), unit: expr.unit })
    }

    /// The value as a formula, with all its digits.
    pub fn in_full(&self) -> String {
        self.text(Value::in_full)
    }

    /// The value as a formula, where `write` gives the digits of each part.
    pub fn text(&self, write: impl Fn(&Value) -> String) -> String {
        let unit = self.unit.shown().map_or(String::new(), |unit| format!(" {unit}"));
        let parts = self.direction.and_then(|form| Some((form, form.parts_of(self.value.vector().ok()?)?)));
        let Some((form, [size, degrees])) = parts else { return write(&self.value) + &unit };
        let sign = if form == DirectionForm::Bearing { "on bearing" } else { "∠" };
        format!("{}{unit} {sign} {}°", write(&Value::Number(size)), write(&Value::Number(degrees)))
    }
}

impl From<Value> for WrittenValue {
    fn from(value: Value) -> Self {
        Self { value, unit: Unit::PLAIN, direction: None }
    }
}

impl From<&Typed> for WrittenValue {
    fn from(typed: &Typed) -> Self {
        Self { value: typed.value.clone(), unit: typed.unit.clone(), direction: typed.direction }
    }
}
