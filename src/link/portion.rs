//! A part of the notebook that is shown alone, in another page or as a file of its own.

use super::{Link, LinkError};
use crate::expr::{FrameValue, Notation};
use crate::lesson::{Inputs, Lesson};

/// How much of a lesson is shown. A variant's name is the value of `?only=` in an address.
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
    /// A step that is a game starts at the reader's stage and frame.
    ///
    /// The link holds no more of an own lesson than the portion needs. If only `revealed` answers are showing, it opens
    /// with the others hidden.
    pub fn link(
        self,
        lesson: &Lesson,
        step: usize,
        inputs: &Inputs,
        revealed: Option<usize>,
    ) -> Result<Link, LinkError> {
        let (step, mut inputs, revealed) = match self {
            Self::Figure => (step, inputs.clone(), revealed),
            Self::Step if is_a_game(lesson, step, inputs) => (step, inputs.clone(), revealed.map(|_| 0)),
            Self::Step => (step, Inputs { stage: Some(0), ..inputs.restarted() }, revealed.map(|_| 0)),
            Self::Lesson => (0, Inputs::at_stage(0), revealed.map(|_| 0)),
        };
        let is_own = !lesson.is_built_in();
        let extract = match self {
            Self::Figure if is_own => lesson.extract_figure(step, &inputs, revealed),
            Self::Step if is_own => lesson.extract_step(step, &inputs),
            _ => return Ok(Link { revealed, ..Link::to(lesson, step, &inputs, is_own) }),
        };
        // An extract has none of the answers that were revealed before the covered ones.
        let is_covered = |&revealed: &usize| {
            self == Self::Step || revealed < lesson.evaluate(step, &inputs, Notation::DEFAULT).answers()
        };
        let revealed = revealed.filter(is_covered).map(|_| 0);
        let extract = extract.map_err(|_| LinkError::NoExtract)?;
        // A whole loop is known by its step's id, which may have had a number after it in the lesson.
        if let Some((open, same)) = lesson.lines_opened_by(step).zip(extract.lines_opened_by(0))
            && let Some(own) = inputs.lines.remove(&open.name)
        {
            inputs.lines.insert(same.name.clone(), own);
        }
        if self == Self::Figure {
            // A figure's extract has only the stages of its build-up.
            inputs.stage = Some(lesson.steps[step].stage(&inputs).click);
        }
        // An extract has no key, so it opens beside its lesson and never in its place.
        Ok(Link { revealed, key: None, ..Link::to(&extract, 0, &inputs, true) })
    }
}

/// Whether a stage has a loop that the reader plays, has written lines of, or has stopped at some frame.
fn is_a_game(lesson: &Lesson, step: usize, inputs: &Inputs) -> bool {
    let (scene, stage) = lesson.scene_and_stage(step, inputs);
    scene.stage_loop(stage, &inputs.lines).and_then(|stage_loop| stage_loop.version()).is_some_and(|version| {
        let is_played = version.body.frame_values.iter().any(|&value| value != FrameValue::Dt);
        let is_written = version.text.regions.iter().any(|region| region.is_readers);
        // A friend who is sent a step with a prediction is to be asked it first.
        inputs.time > 0.0 || ((is_played || is_written) && lesson.steps[step].predictions().next().is_none())
    })
}
