//! The arguments that say how a step is played: a recording, and a reader's text for its rules and its lines.

use std::path::Path;

use super::{Failure, tell};
use crate::diagnostic::{Diagnostic, excerpt, line_and_column};
use crate::files::{FileError, RawFile};
use crate::lesson::{Inputs, Lesson, plain_text, read_source};
use crate::simulation::RecordingError;
use crate::text::decode;

/// A file that holds a recording may have this many bytes, which is some hours of play with the pointer.
const MAX_RECORDING_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
pub struct PlayArguments {
    /// The recording that a loop is played with, as in `--input "0: right; 0.5: nothing"`, or `@FILE`. Without --time, the step is shown as the recording ends
    #[arg(long, value_name = "RECORDING")]
    pub input: Option<String>,
    /// A reader's text for a rule, for some lines or for the step's whole `loop`, as in `--write "move=P += v * dt"` or `--write loop=@FILE`. May be repeated
    #[arg(long, value_name = "NAME=TEXT")]
    pub write: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error("cannot use `--input`: {0}")]
    Recording(#[from] RecordingError),
    #[error("cannot use `--input`: {0} is over 16 MiB, which is the limit")]
    RecordingTooLong(String),
    #[error("cannot use `--input`: {0}")]
    NoLoop(String),
    #[error("cannot use `--write {}`: write it as `move=P += v * dt`", excerpt(.0))]
    NoText(String),
    #[error("there is no rule or lines `{}` to write: the lesson has {}", excerpt(.name), if .known.is_empty() { "none".into() } else { .known.join(", ") })]
    UnknownName { name: String, known: Vec<String> },
    #[error("cannot read line {line} of the text for `{name}`: {cause}")]
    Unreadable { name: String, line: usize, cause: Box<Diagnostic> },
}

impl PlayArguments {
    /// Gives the `--input` recording to each of the `steps` that has states, and moves its time to the recording's end.
    pub fn add_recording(&self, lesson: &Lesson, steps: &[usize], all: &mut [Inputs]) -> Result<(), Failure> {
        let Some(argument) = &self.input else { return Ok(()) };
        let text = recording_text(argument)?;
        let (mut first_error, mut is_used) = (None, false);
        for (&step, inputs) in steps.iter().zip(all) {
            let (scene, stage) = lesson.scene_and_stage(step, &Inputs::default());
            match scene.has_states(stage).then(|| scene.read_recording(&text)) {
                Some(Ok(recording)) => {
                    inputs.time = recording.entries().next_back().map_or(0.0, |entry| f64::from(entry.0) / 1e3);
                    (inputs.recording, is_used) = (recording, true);
                }
                Some(Err(why)) => first_error = first_error.or(Some(why)),
                None => {}
            }
        }
        match (is_used, first_error, steps) {
            (true, ..) => Ok(()),
            (_, Some(why), _) => Err(PlayError::from(why).into()),
            (_, _, [step]) => Err(PlayError::NoLoop(format!("step {} has no loop", step + 1)).into()),
            _ => Err(PlayError::NoLoop("the lesson has no loop".into()).into()),
        }
    }

    /// Adds each `--write` text to the inputs. A `step` is the only one that is shown, and says whose `loop` is meant.
    pub fn add_texts(&self, lesson: &Lesson, step: Option<usize>, inputs: &mut Inputs) -> Result<(), Failure> {
        let mut all_lines = Vec::new();
        for argument in &self.write {
            let (name, text) = argument.split_once('=').ok_or_else(|| PlayError::NoText(argument.clone()))?;
            let (name, text) = (name.trim(), readers_text(text)?);
            let own_step = step.filter(|&step| lesson.lines_opened_by(step).is_some_and(|it| *it.name == *name));
            if let Some(rule) = lesson.rule(name).filter(|_| own_step.is_none()) {
                let version = rule.attempt(&text).map_err(|cause| unreadable(name, &text, cause))?.version;
                if !version.is_right && step.is_some_and(|it| !lesson.scenes[lesson.steps[it].scene].writes(name)) {
                    tell_is_not_used(name);
                }
                inputs.rules.insert(rule.name().clone(), version);
            } else {
                let found = step_with_lines(lesson, name, step).ok_or_else(|| {
                    let rules = lesson.rules.iter().map(|rule| rule.name().to_string());
                    PlayError::UnknownName { name: name.into(), known: rules.chain(names_of_lines(lesson)).collect() }
                })?;
                all_lines.push((found, name, text));
            }
        }
        // Lines are judged with the reader's rules, and with the lines of the steps before theirs.
        all_lines.sort_by_key(|(own_step, ..)| *own_step);
        for (own_step, name, text) in all_lines {
            let judgement =
                lesson.write_lines(own_step, &text, inputs).map_err(|cause| unreadable(name, &text, cause))?;
            if !judgement.is_right() && step.is_some_and(|step| step != own_step) {
                tell_is_not_used(name);
            }
        }
        Ok(())
    }
}

/// The step that opens the lines with this name. That is the `preferred` step if it does, and otherwise the first.
///
/// A whole loop's name is `loop` and its step's id, and `loop` alone will do.
pub fn step_with_lines(lesson: &Lesson, name: &str, preferred: Option<usize>) -> Option<usize> {
    let is_named = |&step: &usize| {
        lesson.lines_opened_by(step).is_some_and(|it| *it.name == *name || (name == "loop" && it.lines.is_none()))
    };
    preferred.into_iter().chain(0..lesson.steps.len()).find(is_named)
}

pub fn names_of_lines(lesson: &Lesson) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (_, open) in lesson.all_open_lines() {
        if !names.iter().any(|name| **name == *open.name) {
            names.push(open.name.to_string());
        }
    }
    names
}

fn tell_is_not_used(name: &str) {
    tell(&format!("note: the text for `{name}` is not right, so this step runs the lesson's own\n"));
}

fn unreadable(name: &str, text: &str, cause: Diagnostic) -> PlayError {
    PlayError::Unreadable { name: name.into(), line: line_and_column(text, cause.span.start).0, cause: Box::new(cause) }
}

fn readers_text(argument: &str) -> Result<String, FileError> {
    let Some(path) = argument.strip_prefix('@') else { return Ok(plain_text(argument)) };
    let RawFile { name, bytes } = RawFile::read(Path::new(path))?;
    read_source(&bytes).map_err(|cause| FileError::NotText { name, cause })
}

fn recording_text(argument: &str) -> Result<String, Failure> {
    let Some(path) = argument.strip_prefix('@') else { return Ok(argument.into()) };
    let RawFile { name, bytes } = RawFile::read(Path::new(path))?;
    if bytes.len() > MAX_RECORDING_BYTES {
        return Err(PlayError::RecordingTooLong(name).into());
    }
    let text = decode(&bytes).map_err(|cause| FileError::NotText { name, cause: cause.into() })?;
    Ok(plain_text(&text))
}
