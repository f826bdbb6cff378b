//! Why a value does not exist. Each message is a clause, such as "the zero vector has no direction".

use super::{Name, Value, WrongType};
use crate::motion;

pub type Outcome<T = Value> = Result<T, Undefined>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undefined {
    #[error("the zero vector has no direction")]
    NoDirection,
    /// The same, where the vector has a name.
    #[error("`{0}` is zero, and the zero vector has no direction")]
    ZeroVector(Name),
    #[error(transparent)]
    OverLimit(#[from] Limit),
    #[error(transparent)]
    Motion(#[from] motion::Error),
    /// The parser checks types, so only a mistake in Vecbook's own code can give this.
    #[error(transparent)]
    WrongType(#[from] WrongType),
    /// The mathematics has no answer, as for a division by zero. No code depends on which of these it is.
    #[error("{0}")]
    NoAnswer(&'static str),
}

impl From<&'static str> for Undefined {
    fn from(reason: &'static str) -> Self {
        Self::NoAnswer(reason)
    }
}

/// A limit that working out a step can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Limit {
    #[error("this takes more than 2,000,000 operations, which is the limit")]
    Operations,
    #[error("the list would have more than 1,000 items, which is the limit")]
    Items,
    #[error("a figure has at most 5,000 marks, which is the limit")]
    Marks,
    #[error("a step shows at most 100 lines of working, which is the limit")]
    Workings,
    #[error("a step plays for at most 1,000,000 seconds, which is the limit; `play t for ever` has no end")]
    Duration,
}
