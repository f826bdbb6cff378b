//! The values that a user chooses.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::diagram::{ArrowVerdict, MAX_ARROWS, list_of_arrows, placed_arrows};
use super::frame_loop::ReadersLines;
use super::model::{Launcher, ValueSource, Variable};
use super::moved_step::MovedStep;
use super::rule::{ReadersRules, RuleView};
use super::typed_value::{read, read_amount, read_loosely};
use super::{DrawnLine, InputError, Lesson};
use crate::diagnostic::nearest;
use crate::expr::{Env, Name, Notation, Type, Value, WrongType};
use crate::figure::{Bounds3, Constraint, DragRule, Viewpoint, round_to};
use crate::geometry::Vec2;
use crate::lesson::{Guess, StepSequence};
use crate::locale::Message;
use crate::simulation::{Event, FrameRate, Recording};
use crate::units::Unit;

/// A step plays for no longer than this many seconds.
pub const MAX_DURATION: f64 = 1e6;

/// The share that has been played of each animation, from 0 to 1. An animation that is not here has finished.
pub type AnimationShares = BTreeMap<Name, f64>;

/// What the user has changed. An input that is not here has its opening value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    pub values: BTreeMap<Name, Value>,
    pub time: f64,
    /// An impact is explained only while the time stands still.
    pub playing: bool,
    /// The number of the stage, from 0. With none, it is the step's last.
    pub stage: Option<usize>,
    /// Where the figure is while it moves between stages. At 1.25 it is a quarter of the way from stage 1 to stage 2.
    pub transition: Option<f64>,
    pub animations: AnimationShares,
    pub guess: Guess,
    /// Whether a prediction that is answered on the figure goes without its lettered dots or arrows.
    pub hides_drawn_choices: bool,
    /// The lines of a student's working that a question's figure draws.
    pub working: Vec<DrawnLine>,
    /// Where a figure in space is seen from, if that is not where its lesson says.
    pub viewpoint: Option<Viewpoint>,
    /// The reader's version of each rule that they have written.
    pub rules: ReadersRules,
    /// The rule and the view, if these are the inputs of a rule's own figure.
    pub rule_view: Option<RuleView>,
    /// The lines of loops that the reader has written.
    pub lines: ReadersLines,
    /// The keys, clicks and drags that a loop is played with.
    pub recording: Recording,
    /// The rate at which a loop runs, if that is not the one that its lesson states.
    pub frame_rate: Option<FrameRate>,
    pub frame_arrows: FrameArrows,
    /// The verdict on each arrow of a diagram that has been checked.
    pub arrow_verdicts: Vec<ArrowVerdict>,
}

/// Which vectors of a loop's paused frame are drawn as arrows. With any, the frame's lines are worked out too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrameArrows {
    #[default]
    None,
    /// The few that move something, or that an `if` has just used.
    Main,
    /// Those of the line that has this number, from 1.
    OfLine(usize),
}

impl Inputs {
    /// A stage as it opens.
    pub fn at_stage(stage: usize) -> Self {
        Self { stage: Some(stage), ..Self::default() }
    }

    /// The same game before it is played. Each input has the value that the play has left it with by now.
    pub fn restarted(&self) -> Self {
        let mut values = self.values.clone();
        for (_, event) in self.recording_so_far().entries() {
            if let Event::Set(set) = event {
                values.insert(set.0.clone(), set.1.clone());
            }
        }
        Self { values, time: 0.0, recording: Recording::new(self.recording.seed), frame_rate: None, ..self.clone() }
    }

    /// The recording, without what comes after the present time.
    pub fn recording_so_far(&self) -> Recording {
        let mut recording = self.recording.clone();
        recording.cut_after((self.time * 1e3).round() as u32);
        recording
    }
}

/// How an input is changed, and which values it may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Drag(DragRule),
    /// A vector with three components, which may have to stay in a box.
    DragInSpace {
        step: f64,
        within: Option<Bounds3>,
    },
    /// A list of points, of which the user may have from `fewest` to `most`.
    Corners {
        drag_rule: DragRule,
        fewest: usize,
        most: usize,
    },
    /// A slider. Its numbers are in degrees if the input is an angle.
    Slider {
        min: f64,
        max: f64,
        step: f64,
    },
    Switch,
    /// A list of balls that clicks add to.
    Fire,
    /// The arrows that a learner draws for a diagram, as [`placed_arrows`] reads them.
    Arrows,
}

impl Control {
    /// The allowed value that is nearest to `value`, or why there is none.
    pub fn fit(self, value: Value) -> Result<Value, InputError> {
        Ok(match self {
            Self::Drag(drag_rule) => Value::from(drag_rule.fit(value.vector()?)),
            Self::DragInSpace { within, .. } => {
                Value::from(within.map_or(value.vector3(), |within| Ok(within.clamp(value.vector3()?)))?)
            }
            Self::Corners { fewest, most, .. } if !(fewest..=most).contains(&value.items()?.len()) => {
                return Err(InputError::CornerCount { fewest, most });
            }
            Self::Corners { drag_rule, .. } => {
                Value::from_points(value.points()?.into_iter().map(|p| drag_rule.fit(p)))
            }
            Self::Slider { min, max, .. } => value.with_amount(value.amount()?.clamp(min, max)),
            Self::Switch | Self::Fire => value,
            Self::Arrows => {
                let mut arrows = placed_arrows(&value);
                arrows.truncate(MAX_ARROWS);
                list_of_arrows(&arrows)
            }
        })
    }

    /// The value that is this share of the way between two, in steps that print exactly.
    fn between(self, from: &Value, to: &Value, share: f64) -> Result<Value, WrongType> {
        let mix = |a: f64, b: f64, step: f64| round_to(a + (b - a) * share, step);
        let slide = |drag_rule: DragRule, a: Vec2, b: Vec2| match (drag_rule.constraint, a.heading(), a.angle(b)) {
            (Constraint::Turning(length), Some(start), Some(turn)) => {
                Vec2::polar(length, start + turn.copysign(a.cross(b)) * share)
            }
            _ => Vec2::new(mix(a.x, b.x, drag_rule.step / 50.0), mix(a.y, b.y, drag_rule.step / 50.0)),
        };
        Ok(match self {
            Self::Drag(drag_rule) => Value::from(slide(drag_rule, from.vector()?, to.vector()?)),
            Self::DragInSpace { step, .. } => {
                Value::from(from.vector3()?.zip(to.vector3()?, |a, b| mix(a, b, step / 50.0)))
            }
            Self::Corners { drag_rule, .. } if from.items()?.len() == to.items()?.len() => {
                Value::from_points(from.points()?.into_iter().zip(to.points()?).map(|(a, b)| slide(drag_rule, a, b)))
            }
            Self::Slider { min, max, step } => to.with_amount(mix(from.amount()?, to.amount()?, step).clamp(min, max)),
            _ => to.clone(),
        })
    }
}

/// A time that a step may be asked for, with no sign on its zero.
pub fn check_time(seconds: f64) -> Result<f64, InputError> {
    let time = (0.0..=MAX_DURATION).contains(&seconds).then_some(seconds.abs());
    time.ok_or(InputError::Time)
}

/// Reads a time as a number of seconds. It may be typed in any unit of time, as `500 ms` is.
pub fn read_time(text: &str, notation: Notation) -> Result<f64, InputError> {
    Ok(read_amount(text, Type::NUMBER, &Unit::named("s"), notation)?.number()?)
}

/// An input as one step offers it.
pub struct Input<'a> {
    pub name: &'a Name,
    pub ty: Type,
    pub unit: &'a Unit,
    pub control: Control,
    /// Whether the input has no handle or slider.
    pub is_typed: bool,
    pub opening: &'a Value,
}

impl Input<'_> {
    /// A value of this input's type, converted to its unit. A vector needs no brackets.
    pub fn read(&self, text: &str) -> Result<Value, InputError> {
        read_loosely(text, self.ty, self.unit)?.in_unit(self.unit)
    }

    /// A value of this input's type, whose operations `env` counts.
    pub fn read_in(&self, text: &str, env: &mut Env) -> Result<Value, InputError> {
        read(text, self.ty, env)?.in_unit(self.unit)
    }

    /// The values that the input may take, as words that follow its name in a sentence.
    pub fn range(&self, notation: Notation) -> String {
        let spaced = self.unit.shown().map_or(String::new(), |unit| format!(" {unit}"));
        let unit = if self.ty == Type::ANGLE { "°" } else { &spaced };
        let between = |message, low: f64, high: f64| {
            let [low, high] = [low, high].map(|end| format!("{end}{unit}"));
            notation.locale.say_with(message, [("low", low.into()), ("high", high.into())])
        };
        let component = |low, high| between(Message::ComponentRange, low, high);
        let range = match self.control {
            Control::Slider { min, max, .. } => between(Message::SliderRange, min, max),
            Control::Drag(drag_rule) | Control::Corners { drag_rule, .. } => match drag_rule.constraint {
                Constraint::Within(bounds) => {
                    let (x, y) = (component(bounds.min.x, bounds.max.x), component(bounds.min.y, bounds.max.y));
                    notation.locale.say_with(Message::BoxRange, [("x", x.into()), ("y", y.into())])
                }
                Constraint::Turning(length) => {
                    notation.locale.say_with(Message::TurningRange, [("length", format!("{length}{unit}").into())])
                }
                // No value of these is ever out of range, so no student meets their words.
                Constraint::Free => "may be anywhere".into(),
            },
            Control::DragInSpace { within: Some(Bounds3 { min, max }), .. } => {
                let (x, y, z) = (component(min.x, max.x), component(min.y, max.y), component(min.z, max.z));
                notation.locale.say_with(Message::BoxRangeInSpace, [("x", x.into()), ("y", y.into()), ("z", z.into())])
            }
            Control::DragInSpace { within: None, .. } => "may be anywhere".into(),
            Control::Switch => "is true or false".into(),
            Control::Fire => "is a list of balls".into(),
            Control::Arrows => "is a list of arrows".into(),
        };
        notation.with_decimal_mark(&range.replace('-', "−"))
    }
}

impl Lesson {
    /// The step with this id, or with this number from 1.
    pub fn find_step(&self, wanted: &str) -> Result<usize, InputError> {
        let numbered = wanted.parse::<usize>().ok().and_then(|n| n.checked_sub(1)).filter(|&n| n < self.steps.len());
        self.step_with_id(wanted).or(numbered).ok_or_else(|| {
            if let Some(MovedStep { lesson: Some(lesson), step, .. }) = self.moved_step(wanted).cloned() {
                return InputError::MovedStep { wanted: wanted.into(), lesson, step };
            }
            let (lesson, steps) = (self.id.clone(), self.steps.len());
            match nearest(wanted, self.steps.iter().map(|step| &*step.id)) {
                Some(id) => InputError::MisspeltStep { lesson, wanted: wanted.into(), nearest: id.into() },
                None => InputError::NoStep { lesson, wanted: wanted.into(), steps },
            }
        })
    }
}

impl StepSequence {
    /// The stage of a step that has this number from 1.
    pub fn find_stage(&self, step: usize, number: usize) -> Result<usize, InputError> {
        let stages = self.steps[step].stages.len();
        number.checked_sub(1).filter(|&stage| stage < stages).ok_or(InputError::NoStage {
            step: step + 1,
            wanted: number,
            stages,
        })
    }

    pub fn find_input(&self, step: usize, name: &str) -> Result<Input<'_>, InputError> {
        self.inputs(step).find(|input| **input.name == *name).ok_or_else(|| {
            let known = self.inputs(step).take(20).map(|input| input.name.to_string()).collect();
            InputError::NoInput { step: step + 1, wanted: name.into(), known }
        })
    }

    /// The inputs that any stage of a step shows, in the order they were declared.
    pub fn inputs(&self, step: usize) -> impl Iterator<Item = Input<'_>> {
        let stages = &self.steps[step].stages;
        let shown = move |variable: &&Variable| stages.iter().any(|stage| variable.is_visible(stage.index));
        self.scenes[self.steps[step].scene].variables.iter().filter(shown).filter_map(move |variable| {
            let ValueSource::Input(control, opening) = &variable.source else { return None };
            Some(Input {
                name: &variable.name,
                ty: variable.ty,
                unit: &variable.unit,
                control: *control,
                is_typed: variable.is_typed,
                opening: opening.at(self.steps[step].last_index())?,
            })
        })
    }

    /// The list that a click adds a ball to, if the step has one.
    pub fn launcher(&self, step: usize) -> Option<(&Name, &Launcher)> {
        let name = self.inputs(step).find(|input| input.control == Control::Fire)?.name;
        Some((name, self.scenes[self.steps[step].scene].variable(name)?.launcher.as_ref()?))
    }

    /// The inputs that are this share of the way between two sets.
    pub fn between(&self, step: usize, from: &Inputs, to: &Inputs, share: f64) -> Inputs {
        if share >= 1.0 {
            return to.clone();
        }
        let value = |input: Input<'_>| {
            let [from, to] = [from, to].map(|inputs| inputs.values.get(input.name).unwrap_or(input.opening));
            let moved = if from == to { None } else { input.control.between(from, to, share).ok() };
            (input.name.clone(), moved.unwrap_or_else(|| to.clone()))
        };
        let time = round_to(from.time + (to.time - from.time) * share, 0.01);
        Inputs { values: self.inputs(step).map(value).collect(), time, playing: true, ..to.clone() }
    }

    /// The variables that the conditions of a stage's goals name, but for those that have a handle on the figure.
    pub fn values_of_goals(&self, step: usize, stage: usize) -> Vec<Name> {
        use Control::{Corners, Drag, DragInSpace};
        let scene = &self.scenes[self.steps[step].scene];
        let is_dragged = |variable: &Variable| {
            !variable.is_typed
                && matches!(variable.source, ValueSource::Input(Drag(_) | DragInSpace { .. } | Corners { .. }, _))
        };
        self.names_in_goals(step, stage).filter(|name| !scene.variable(name).is_some_and(is_dragged)).collect()
    }

    /// All that a stage's goals depend on: [`Self::values_of_goals`], their other names, and what those are made from.
    pub fn variables_of_goals(&self, step: usize, stage: usize) -> Vec<Name> {
        let scene = &self.scenes[self.steps[step].scene];
        let mut waiting = VecDeque::from(self.values_of_goals(step, stage));
        waiting.extend(self.names_in_goals(step, stage));
        let (mut names, mut seen) = (Vec::new(), BTreeSet::new());
        while let Some(name) = waiting.pop_front() {
            if seen.insert(name.clone()) {
                if let Some(Variable { source: ValueSource::Formula(formula), .. }) = scene.variable(&name) {
                    waiting.extend(formula.names());
                }
                names.push(name);
            }
        }
        names
    }

    fn names_in_goals(&self, step: usize, stage: usize) -> impl Iterator<Item = Name> {
        self.steps[step].goals.iter().filter(move |goal| goal.stage == stage).flat_map(|goal| goal.when.names())
    }
}
