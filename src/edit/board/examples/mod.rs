//! The gallery of boards to start from.

use crate::built_in::board_text;
use crate::lesson::plain_text;
use crate::locale::{Locale, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Example {
    Slope,
    Pulley,
    Bearings,
    Parallelogram,
    Proof,
}

impl Example {
    /// What its button says.
    pub fn name(self) -> Message {
        self.name_and_statements().0
    }

    /// The text of its board.
    pub fn text(self, locale: Locale) -> String {
        board_text(locale, &[], &plain_text(self.name_and_statements().1))
    }

    fn name_and_statements(self) -> (Message, &'static str) {
        match self {
            Self::Slope => (Message::ExampleSlope, include_str!("slope.txt")),
            Self::Pulley => (Message::ExamplePulley, include_str!("pulley.txt")),
            Self::Bearings => (Message::ExampleBearings, include_str!("bearings.txt")),
            Self::Parallelogram => (Message::ExampleParallelogram, include_str!("parallelogram.txt")),
            Self::Proof => (Message::ExampleProof, include_str!("proof.txt")),
        }
    }
}
