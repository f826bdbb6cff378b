//! An input's value with its unit, as a board writes it into its text.

use std::fmt;

use crate::expr::{Expr, Node, Numeral, Scope, TypedLine, Value, without_rounding_error};
use crate::geometry::Vec2;
use crate::units::{Scale, Unit, named_unit};

/// How a vector that has a unit is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrittenForm {
    /// `(3, 4) N`
    Components,
    /// `(3i + 4j) N`
    BaseVectors,
    /// `polar(5 N, 30°)`
    SizeAndAngle,
    /// `4 m/s on bearing 230°`
    SizeAndBearing,
}

impl WrittenForm {
    pub(super) fn of(expr: &Expr) -> Self {
        match &expr.node {
            Node::Unit(_, inner) => Self::of(inner),
            _ if expr.calls("on_bearing") => Self::SizeAndBearing,
            _ if expr.calls("polar") => Self::SizeAndAngle,
            _ if expr.any(&|part| matches!(part.node, Node::BaseVector(_))) => Self::BaseVectors,
            _ => Self::Components,
        }
    }

    /// The form of the text of a fixed value.
    pub(in crate::edit) fn of_text(text: &str) -> Self {
        TypedLine::read_ambiguous(text, &Scope::default()).map_or(Self::Components, |line| Self::of(&line.expr))
    }
}

/// A value and the unit that it is in. It displays as a formula that reads back with nothing lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Quantity {
    pub value: Value,
    pub unit: Unit,
    pub form: WrittenForm,
}

impl From<Value> for Quantity {
    fn from(value: Value) -> Self {
        Self::new(value, &Unit::PLAIN)
    }
}

impl fmt::Display for Quantity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (unit, number) = (&self.unit, |x: f64| Numeral::written(x).text);
        let size = |vector: Vec2| number(without_rounding_error(vector.length(), 0.0));
        match (self.form, self.value.vector()) {
            _ if !unit.is_typed() => f.write_str(&self.value.in_full()),
            (WrittenForm::BaseVectors, Ok(Vec2 { x, y })) => {
                write!(f, "({}i {} {}j) {unit}", number(x), if y < 0.0 { '-' } else { '+' }, number(y.abs()))
            }
            (WrittenForm::SizeAndAngle, Ok(vector)) => {
                write!(f, "polar({} {unit}, {}°)", size(vector), number(heading_in_degrees(vector)))
            }
            (WrittenForm::SizeAndBearing, Ok(vector)) => {
                write!(f, "{} {unit} on bearing {}°", size(vector), number(bearing_in_degrees(vector)))
            }
            _ => write!(f, "{} {unit}", self.value.in_full()),
        }
    }
}

impl Quantity {
    /// A quantity that is written by its components.
    pub fn new(value: Value, unit: &Unit) -> Self {
        Self { value, unit: unit.clone(), form: WrittenForm::Components }
    }

    /// What follows a slider's value: its range, and a step if the usual one would pass the value by.
    pub(super) fn slider_range(&self) -> String {
        let amount = self.value.amount().unwrap_or_default();
        let next_multiple_of_5 = (amount.abs() / 5.0).ceil().max(1.0) * 5.0;
        if matches!(self.value, Value::Angle(_)) {
            return format!("from -{0}° to {0}° step 5°", next_multiple_of_5.max(180.0));
        } else if !self.unit.is_typed() {
            return format!("from -{next_multiple_of_5} to {next_multiple_of_5}");
        }
        let reach = if amount == 0.0 { 5.0 } else { round_number_at_least(2.0 * amount.abs()) };
        let coarsest = (reach / 20.0).log10().floor() as i32;
        let steps = (coarsest - 2..=coarsest).rev().map(power_of_ten);
        let stops_at_the_value = |step: &f64| ((amount / step).round() - amount / step).abs() < 1e-9;
        let step = steps.filter(|&step| step >= 1e-4).find(stops_at_the_value);
        let step = step.filter(|&step| step < power_of_ten(coarsest)).map(|step| format!(" step {step}"));
        // A quantity that starts above 0 may be a mass or a time, which cannot go below it.
        format!("from {} to {reach}{}", if amount > 0.0 { 0.0 } else { -reach }, step.unwrap_or_default())
    }
}

/// The angle from the x axis, which is 0 for a vector of no length.
pub fn heading_in_degrees(vector: Vec2) -> f64 {
    without_rounding_error(vector.heading().unwrap_or(0.0).to_degrees(), 180.0)
}

/// The angle clockwise from north, from 0 up to 360.
pub fn bearing_in_degrees(vector: Vec2) -> f64 {
    without_rounding_error((90.0 - heading_in_degrees(vector)).rem_euclid(360.0), 360.0) % 360.0
}

/// The least round number that is no less than a positive `amount`, or that amount if it is beyond them all.
pub(super) fn round_number_at_least(amount: f64) -> f64 {
    Scale::round_amounts().find(|&round| round >= amount * (1.0 - 1e-9)).unwrap_or(amount)
}

fn power_of_ten(power: i32) -> f64 {
    if power < 0 { 1.0 / 10_f64.powi(power.saturating_neg()) } else { 10_f64.powi(power) }
}

/// A unit's text, with a name such as `grams` for each symbol that the `scope` also has as a name.
pub(super) fn spelt_apart_from_names(unit: &str, scope: &Scope) -> String {
    let spelt = |(index, piece): (usize, &str)| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        match named_unit(word).filter(|_| scope.contains(word)) {
            Some(named) => format!("{}{}{}", named.names[0], if index == 0 { "s" } else { "" }, &piece[word.len()..]),
            None => piece.to_owned(),
        }
    };
    unit.split_inclusive([' ', '/']).enumerate().map(spelt).collect()
}

/// A formula's text. Its units are spelt out if their symbols would be read as names of the `scope`.
pub(super) fn formula_text(expr: &Expr, scope: &Scope) -> String {
    let text = expr.to_string();
    if !expr.has_units() || TypedLine::read(&text, scope).is_ok_and(|again| again.expr.to_string() == text) {
        return text;
    }
    let spelt = expr.rewritten(&mut |part| match part.node {
        Node::Unit(..) => {
            let words = Unit::label(&spelt_apart_from_names(&part.unit.to_string(), scope));
            part.having_unit(words)
        }
        _ => part,
    });
    spelt.to_string()
}
