//! Why a value does not exist. Each message is a clause, such as "the zero vector has no direction".

use super::{Name, Value, WrongType};
use crate::locale::Locale;
use crate::locale::Message;
use crate::motion;

pub type Outcome<T = Value> = Result<T, Undefined>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.reason(Locale::English))]
pub enum Undefined {
    /// The zero vector has no direction.
    NoDirection,
    /// The vector with this name is zero, and so has no direction.
    ZeroVector(Name),
    OverLimit(#[from] Limit),
    /// A ball starts inside a wall, and would be clear of it at this point.
    BallFitsAt(String),
    Motion(#[from] motion::Error),
    /// The parser checks types, so only a mistake in Vecbook's own code can give this.
    WrongType(#[from] WrongType),
    /// The mathematics has no answer, as for a division by zero. No code depends on which of these it is.
    NoAnswer(Message),
}

impl From<Message> for Undefined {
    fn from(reason: Message) -> Self {
        Self::NoAnswer(reason)
    }
}

impl Undefined {
    /// What only an author can cause and fix is in English, as the editor's errors are.
    pub fn reason(&self, locale: Locale) -> String {
        match self {
            Self::NoDirection => locale.say(Message::NoDirection).into(),
            Self::ZeroVector(name) => locale.say_with(Message::ZeroVector, [("name", (&**name).into())]),
            Self::NoAnswer(reason) => locale.say(*reason).into(),
            Self::Motion(motion::Error::InsideWall) => locale.say(Message::BallInsideWall).into(),
            Self::BallFitsAt(place) => {
                locale.say_with(Message::BallFitsAt, [("place", place.replace('-', "−").into())])
            }
            Self::Motion(motion::Error::Overlap { first, second }) => {
                locale.say_with(Message::BallsOverlap, [("first", (*first).into()), ("second", (*second).into())])
            }
            Self::Motion(motion::Error::BeforeLaunch) => locale.say(Message::BallNotLaunched).into(),
            Self::Motion(why) => why.to_string(),
            Self::OverLimit(Limit::Items) => locale.say(Message::ListIsTooLong).into(),
            Self::OverLimit(limit) => limit.to_string(),
            Self::WrongType(why) => why.to_string(),
        }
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
