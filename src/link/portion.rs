//! A part of the notebook that is shown alone, in another page or as a file of its own.

use super::Link;
use crate::lesson::{Inputs, Lesson};

/// How much is shown. Its name is the value of `?only=` in an address.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Portion {
    /// The figure of one stage, with no words.
    Figure,
    #[default]
    Step,
    /// Every step, and the practice.
    Lesson,
}

impl Portion {
    /// The link to where the portion starts. A figure is as the reader has it, and a step keeps the reader's values.
    pub fn link(self, lesson: &Lesson, step: usize, inputs: &Inputs) -> Link {
        let (step, inputs) = match self {
            Self::Figure => (step, inputs.clone()),
            Self::Step => (step, Inputs { stage: Some(0), time: 0.0, ..inputs.clone() }),
            Self::Lesson => (0, Inputs::at_stage(0)),
        };
        Link::to(lesson, step, &inputs, !lesson.is_built_in())
    }
}
