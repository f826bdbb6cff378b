//! The arguments of a call, as a function's definition reads them. Their types have been checked.

use crate::expr::{ExactValue, Outcome, Surd, Undefined, Value, WrongType};
use crate::geometry::{Vec2, Vector};
use crate::locale::Message;

/// A call's values, in the order of the parameters. An optional one that was left out is `None`.
pub struct Arguments<'a>(pub &'a [Option<Value>]);

impl Arguments<'_> {
    pub(super) fn optional(&self, index: usize) -> Option<&Value> {
        self.0.get(index)?.as_ref()
    }

    pub(super) fn value(&self, index: usize) -> Outcome<&Value> {
        self.optional(index).ok_or(Undefined::NoAnswer(Message::MissingArgument))
    }

    /// Reads an optional argument with one of [`Value`]'s accessors.
    pub(super) fn or<T>(&self, index: usize, read: fn(&Value) -> Result<T, WrongType>, default: T) -> Outcome<T> {
        Ok(self.optional(index).map_or(Ok(default), read)?)
    }

    pub(super) fn number(&self, index: usize) -> Outcome<f64> {
        Ok(self.value(index)?.number()?)
    }

    /// A vector of either dimension.
    pub(super) fn vector(&self, index: usize) -> Outcome<Vector> {
        Ok(self.value(index)?.any_vector()?)
    }

    /// A list of vectors of either dimension.
    pub(super) fn vectors(&self, index: usize) -> Outcome<Vec<Vector>> {
        Ok(self.value(index)?.items_as(Value::any_vector)?)
    }

    /// A vector, for a function that has no meaning in space.
    pub(super) fn flat(&self, index: usize) -> Outcome<Vec2> {
        Ok(self.value(index)?.vector()?)
    }

    /// A list of vectors, for a function that has no meaning in space.
    pub(super) fn flat_points(&self, index: usize) -> Outcome<Vec<Vec2>> {
        Ok(self.value(index)?.points()?)
    }
}

/// A call's exact values, in the order of the parameters.
pub struct ExactArguments<'a> {
    pub values: &'a [ExactValue],
    /// The count of the work done on exact values. A function that is slow adds to it.
    pub parts_done: &'a mut usize,
}

impl<'a> ExactArguments<'a> {
    pub(super) fn value(&self, index: usize) -> Option<&'a ExactValue> {
        self.values.get(index)
    }

    pub(super) fn number(&self, index: usize) -> Option<&'a Surd> {
        if let ExactValue::Number(number) = self.value(index)? { Some(number) } else { None }
    }

    pub(super) fn items(&self, index: usize) -> Option<&'a [ExactValue]> {
        if let ExactValue::List(items) = self.value(index)? { Some(items) } else { None }
    }
}
