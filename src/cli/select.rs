//! From arguments to a lesson, a step and its inputs.

use std::path::{Path, PathBuf};

use super::play::PlayArguments;
use super::{Failure, report, tell};
use crate::built_in::moved_out_of;
use crate::export::ExportSettings;
use crate::expr::{Notation, NotationChoice};
use crate::figure::Viewpoint;
use crate::files::{FileError, LessonFile, LessonFiles};
use crate::lesson::{InputError, Inputs, Lesson, check_time, read_time};

/// A lesson at one step, with given inputs, at a given time.
#[derive(clap::Args)]
pub struct Selection {
    /// A built-in lesson's id, a lesson file, a link, or an exported PNG, SVG or PDF
    pub lesson: PathBuf,
    /// The step, by id or by number from 1. A link or an exported file names its own
    #[arg(long)]
    pub step: Option<String>,
    /// The stage of the step, by number from 1. `export` takes `all` too [default: the last]
    #[arg(long, value_name = "N", value_parser = stage_choice)]
    pub stage: Option<StageChoice>,
    /// Give an input a value, as in `--set "v=(3, 2)"`, `--set v=3,2` or `--set u=72km/h`. May be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
    /// The time, in seconds or with its unit, for a step that moves. A GIF ends then
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    pub time: Option<f64>,
    /// Where a figure in space is seen from: top, front, side, or a turn and a tilt in degrees, as in `--view 115,25`
    #[arg(long, value_name = "VIEWPOINT", allow_hyphen_values = true)]
    pub view: Option<Viewpoint>,
    #[command(flatten)]
    pub play: PlayArguments,
}

/// What LESSON and `--step` name.
pub struct Target {
    pub lesson: Lesson,
    pub step: Option<usize>,
    /// The inputs that a link gives that step.
    pub opening: Inputs,
    /// How many answers a link shows, if it was made while they were hidden.
    pub revealed: Option<usize>,
    /// The notation that a link gives.
    pub notation: Vec<NotationChoice>,
    /// The zoom and the export settings that a picture was made with.
    pub settings: ExportSettings,
    /// Whether the lesson comes from a link, or from a file that holds one.
    pub is_linked: bool,
    /// The lesson's file, unless it is built in or linked.
    pub path: Option<PathBuf>,
}

impl Target {
    /// All the steps of a lesson that has no file.
    pub fn whole(lesson: Lesson) -> Self {
        Self {
            lesson,
            step: None,
            opening: Inputs::default(),
            revealed: None,
            notation: Vec::new(),
            settings: ExportSettings::default(),
            is_linked: false,
            path: None,
        }
    }

    /// How many answers are shown at the stage of some inputs. What a link reveals is only of its own stage.
    pub fn revealed_at(&self, inputs: &Inputs) -> Option<usize> {
        self.revealed.map(|revealed| if inputs.stage == self.opening.stage { revealed } else { 0 })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum StageChoice {
    Number(usize),
    All,
}

#[derive(Debug, thiserror::Error)]
#[error("a stage is a number from 1, or `all`")]
struct NotAStage;

fn stage_choice(text: &str) -> Result<StageChoice, NotAStage> {
    if text.eq_ignore_ascii_case("all") {
        Ok(StageChoice::All)
    } else {
        text.parse().map(StageChoice::Number).map_err(|_| NotAStage)
    }
}

fn seconds(text: &str) -> Result<f64, InputError> {
    match read_time(text, Notation::DEFAULT) {
        Err(why @ InputError::OtherUnit { .. }) => Err(why),
        seconds => check_time(seconds.unwrap_or(f64::NAN)),
    }
}

/// The same lesson and step, unless they name a built-in step that has gone to another lesson.
pub fn following_a_move(lesson: PathBuf, step: Option<String>) -> (PathBuf, Option<String>) {
    match step.as_ref().and_then(|step| moved_out_of(lesson.to_str()?, step)) {
        Some((lesson, step)) => (lesson.into(), Some(step)),
        None => (lesson, step),
    }
}

impl Selection {
    /// The lesson, and the step that is asked for, if one is.
    pub fn target(&self) -> Result<Target, Failure> {
        self.target_in(&self.lesson)
    }

    /// The first option that has been given of those that are about one lesson's steps and inputs.
    pub fn option_for_one_source(&self) -> Option<&'static str> {
        let options = [
            ("--step", self.step.is_some()),
            ("--stage N", matches!(self.stage, Some(StageChoice::Number(_)))),
            ("--set", !self.set.is_empty()),
            ("--time", self.time.is_some()),
            ("--view", self.view.is_some()),
            ("--input", self.play.input.is_some()),
            ("--write", !self.play.write.is_empty()),
        ];
        options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }

    /// The same target, in another `source` than the selection's own.
    pub fn target_in(&self, source: &Path) -> Result<Target, Failure> {
        let (path, step) = following_a_move(source.into(), self.step.clone());
        let file = one_file(&path)?;
        let lesson = parse(&file)?;
        let step = step.as_ref().map(|step| lesson.find_step(step)).transpose()?;
        let revealed = file.link.as_ref().and_then(|link| link.revealed);
        let notation = file.link.as_ref().map(|link| link.notation_choices()).unwrap_or_default();
        let settings = file.link.as_ref().map(|link| ExportSettings::read(&link.export)).unwrap_or_default();
        let (is_linked, path) = (file.link.is_some(), file.path);
        let linked = file.link.map(|link| link.place_in(&lesson));
        let Some((linked_step, inputs, left_out)) =
            linked.filter(|(linked, ..)| step.is_none_or(|step| step == *linked))
        else {
            return Ok(Target {
                lesson,
                step,
                opening: Inputs::default(),
                revealed: revealed.map(|_| 0),
                notation,
                settings: ExportSettings { zoom: None, ..settings },
                is_linked,
                path,
            });
        };
        if !left_out.is_empty() {
            tell(&format!("warning: part of the link was left out: {}\n", left_out.join("; ")));
        }
        Ok(Target { lesson, step: Some(linked_step), opening: inputs, revealed, notation, settings, is_linked, path })
    }

    /// The target, its one step, which is the first by default, and that step's inputs.
    pub fn step(&self) -> Result<(Target, usize, Inputs), Failure> {
        let target = self.target()?;
        let step = target.step.unwrap_or(0);
        let inputs = self.inputs_of_one_step(&target, step)?;
        Ok((target, step, inputs))
    }

    /// The inputs of a step, at the one stage that is asked for.
    pub fn inputs_of_one_step(&self, target: &Target, step: usize) -> Result<Inputs, Failure> {
        let mut inputs = self.inputs(target, &[step])?.remove(0);
        inputs.stage = match self.stage {
            Some(StageChoice::All) => return Err(Failure::AllStages),
            Some(StageChoice::Number(number)) => Some(target.lesson.find_stage(step, number)?),
            None => inputs.stage,
        };
        Ok(inputs)
    }

    /// The inputs of each step. A setting applies to every step that has that input, and must apply to one.
    pub fn inputs(&self, Target { lesson, opening, .. }: &Target, steps: &[usize]) -> Result<Vec<Inputs>, Failure> {
        let mut opening = Inputs { viewpoint: self.view.or(opening.viewpoint), ..opening.clone() };
        self.play.add_texts(lesson, steps.first().copied().filter(|_| steps.len() == 1), &mut opening)?;
        let mut all = vec![opening; steps.len()];
        self.play.add_recording(lesson, steps, &mut all)?;
        for (&step, inputs) in steps.iter().zip(&mut all) {
            *inputs = lesson.steps[step].paused(std::mem::take(inputs));
            inputs.time = self.time.unwrap_or(inputs.time);
        }
        for setting in &self.set {
            let (name, text) = setting.split_once('=').ok_or_else(|| Failure::SettingWithoutValue(setting.clone()))?;
            let outcomes = steps.iter().zip(&mut all).map(|(&step, inputs)| set(lesson, step, name, text, inputs));
            let errors: Vec<InputError> = outcomes.filter_map(Result::err).collect();
            if errors.len() == steps.len()
                && let Some(cause) = errors.into_iter().next()
            {
                return Err(Failure::Setting { setting: setting.clone(), cause: Box::new(cause) });
            }
        }
        Ok(all)
    }
}

fn set(lesson: &Lesson, step: usize, name: &str, text: &str, inputs: &mut Inputs) -> Result<(), InputError> {
    let input = lesson.find_input(step, name.trim())?;
    let asked = input.read(text)?;
    let value = input.control.fit(asked.clone())?;
    if !value.matches(&asked, 1e-9) {
        tell(&format!(
            "note: in step {}, `{}` {}, so it takes the nearest value\n",
            step + 1,
            input.name,
            input.range(Notation::DEFAULT)
        ));
    }
    inputs.values.insert(input.name.clone(), value);
    Ok(())
}

/// The files that `target` names, or else the built-in ones.
pub fn files(target: Option<&Path>) -> Result<LessonFiles, FileError> {
    target.map_or_else(|| Ok(Box::new(LessonFile::built_in().map(Ok)) as LessonFiles), LessonFile::find)
}

/// Parses the lessons that `target` names, or else the built-in ones. Errors and warnings go to standard error.
pub fn lessons(target: Option<&Path>) -> Result<Vec<Lesson>, Failure> {
    files(target)?.map(|file| parse(&file?)).collect()
}

fn parse(file: &LessonFile) -> Result<Lesson, Failure> {
    let lesson = file.parse();
    tell(&report::all(file, lesson.as_ref().map_or_else(|diagnostics| diagnostics, |lesson| &lesson.warnings)));
    lesson.map_err(|_| Failure::Reported)
}

fn one_file(target: &Path) -> Result<LessonFile, Failure> {
    let mut all = LessonFile::find(target)?;
    Ok(all.next().filter(|_| all.len() == 0).ok_or_else(|| Failure::SeveralLessons(target.into()))??)
}

pub fn lesson(target: &Path) -> Result<Lesson, Failure> {
    parse(&one_file(target)?)
}
