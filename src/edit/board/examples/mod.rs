//! The gallery of boards to start from.

use super::mechanics::Addition;
use super::{Board, BodyChange, Construction, SelectedMark};
use crate::built_in::board_text;
use crate::lesson::{Lesson, plain_text};
use crate::locale::{Locale, Message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Example {
    Slope,
    Projectile,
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
        let text = board_text(locale, &[], &plain_text(self.name_and_statements().1));
        let lesson = self.with_its_body(&text).or_else(|| Lesson::parse("board", &text).ok());
        let fitted = lesson.and_then(|lesson| Board { lesson: &lesson, step: 0 }.fit_view().ok());
        fitted.map_or(text, |lesson| lesson.source)
    }

    /// Makes the example's block or projectile from its first mark, as the board's tools do. Any other gives `None`.
    fn with_its_body(self, text: &str) -> Option<Lesson> {
        let (construction, edge, addition) = match self {
            Self::Slope => (Construction::Block, Some(2), Addition::AllForces),
            Self::Projectile => (Construction::Projectile, None, Addition::Moment { time_showing: 0.0 }),
            _ => return None,
        };
        let board = Board { lesson: &Lesson::parse("board", text).ok()?, step: 0 };
        let made = board.make(construction, &[SelectedMark { statement: 0, edge }], &board.opening_figure()).ok()?;
        let board = Board { lesson: &made, step: 0 };
        board.change_body(board.bodies().first()?, &BodyChange::Add(addition)).ok()
    }

    fn name_and_statements(self) -> (Message, &'static str) {
        match self {
            Self::Slope => (Message::ExampleSlope, include_str!("slope.txt")),
            Self::Projectile => (Message::ExampleProjectile, include_str!("projectile.txt")),
            Self::Pulley => (Message::ExamplePulley, include_str!("pulley.txt")),
            Self::Bearings => (Message::ExampleBearings, include_str!("bearings.txt")),
            Self::Parallelogram => (Message::ExampleParallelogram, include_str!("parallelogram.txt")),
            Self::Proof => (Message::ExampleProof, include_str!("proof.txt")),
        }
    }
}
