//! A scene's states and its loop, as an `update` that the listing runs for the step's time.

use super::{Definition, ListingBuilder};
use crate::codegen::locals::most_changes;
use crate::codegen::loop_lines::{loop_statements, outer_names};
use crate::codegen::statements::{Statement, every_expression};
use crate::expr::{Each, Expr, FrameValue, ItemType, LoopBody, Name, Outcome, Type, Value};
use crate::geometry::Vec2;
use crate::lesson::model::{Scene, ValueSource, Variable};
use crate::lesson::{Inputs, StepSequence};
use crate::simulation::{FrameRate, Recording};

/// A listing runs its loop for no longer than this, and for no more of the machine's operations.
const MAX_SECONDS: f64 = 10.0;
const MAX_WORK: usize = 50_000_000;

/// A scene's loop, and the frames that a listing runs it for.
#[derive(Clone, Debug)]
pub struct Update {
    pub body: Vec<Statement>,
    /// The name of the length of a frame.
    pub dt: Name,
    /// The name of the time, if the loop uses it.
    pub clock: Option<Name>,
    pub rate: FrameRate,
    pub frames: usize,
    pub comment: &'static str,
}

/// What a loop gives when it is run as a listing runs it, with no input.
pub struct ListedRun {
    pub rate: FrameRate,
    pub frames: usize,
    /// Whether the figure has had the same frames, and so has the same values.
    pub is_the_figures: bool,
    states: Outcome<Vec<(Name, Value)>>,
    comment: &'static str,
}

impl StepSequence {
    /// Runs a step's loop with no input. A loop that has not been played runs one frame, so that it has something to do.
    pub(super) fn listed_run(&self, step: usize, inputs: &Inputs) -> ListedRun {
        let (scene, stage) = self.scene_and_stage(step, inputs);
        let rate = scene.rate(stage, inputs).unwrap_or(FrameRate::USUAL);
        let played = rate.frames_by(inputs.time);
        let mut idle = Inputs { recording: Recording::new(inputs.recording.seed), ..inputs.clone() };
        let now = self.values(step, inputs);
        idle.values.extend(self.inputs(step).filter_map(|input| Some((input.name.clone(), now.get(input.name).ok()?))));
        let (mut frames, mut states) = (0, Ok(Vec::new()));
        match self.playback(step, &idle) {
            Ok(mut playback) => {
                let last = played.clamp(1, rate.frames_by(MAX_SECONDS));
                while frames < last && playback.work < MAX_WORK && playback.advance().is_ok() {
                    frames += 1;
                }
                // A frame that has failed has left the states half changed.
                if frames < last
                    && let Ok(again) = self.playback(step, &idle)
                {
                    playback = again;
                    (0..frames).for_each(|_| _ = playback.advance());
                }
                states = states.map(|_| playback.values());
            }
            Err(stop) => states = Err(stop.why),
        }
        let is_the_figures = frames == played && inputs.recording.entry_count() == 0;
        let comment = match played {
            _ if is_the_figures => "These are the frames from the start until now.",
            0 if frames == 1 => "No frame has been played yet, so this is the first.",
            _ => "These are the first frames, with no input.",
        };
        ListedRun { rate, frames, is_the_figures, states, comment }
    }
}

impl ListingBuilder<'_> {
    /// Defines the frame's values and the states, and runs the loop. What those are made from has been defined.
    pub(super) fn states(&mut self, scene: &Scene, stage: usize, body: &LoopBody, run: &ListedRun) {
        let first = self.definitions.len();
        for &value in body.frame_values.iter().filter(|&&value| value != FrameValue::Dt) {
            let idle = if value.ty() == Type::BOOLEAN { Value::Boolean(false) } else { Value::from(Vec2::ZERO) };
            self.literal(value.name().into(), &idle);
        }
        self.definitions
            .get_mut(first)
            .into_iter()
            .for_each(|it| it.note = Some("A game reads these from the player."));

        let outer = outer_names(scene, stage, body);
        let mut close = |expr: &Expr| self.functions.expression(expr).unwrap_or_else(|| expr.clone());
        let statements = loop_statements(body, outer, &mut close, &Name::clone);
        let first = self.definitions.len();
        for Variable { name, source, ty, .. } in scene.known(stage) {
            let ValueSource::State(start) = source else { continue };
            let start = self.functions.expression(start).unwrap_or_else(|| start.clone());
            let mut start = start.rewritten(&mut |part| if self.is_now(&part) { Expr::number(0.0) } else { part });
            start.ty = *ty;
            let last = run.states.as_ref().map(|states| states.iter().find(|(own, _)| own == name));
            let Some(value) = last.map_err(Clone::clone).transpose() else { continue };
            self.push(name.clone(), start, value.map(|(_, value)| value.clone()));
            self.definitions.last_mut().into_iter().for_each(|it| it.is_mutable = most_changes(name, &statements) > 0);
        }
        self.definitions
            .get_mut(first)
            .into_iter()
            .for_each(|it| it.note = Some("The states last from frame to frame."));

        // A scene may have a `dt` of its own.
        let dt = Name::from(if body.frame_values.contains(&FrameValue::Dt) { "dt" } else { "dt " });
        let Some(length) = Expr::from_formula(&format!("1 / {}", run.rate.per_second()), &[]) else { return };
        self.define(dt.clone(), length);
        let uses = |clock: &Name| every_expression(&statements).iter().any(|expr| expr.names().contains(clock));
        let clock = self.clock.clone().filter(uses);
        let update = Update { body: statements, dt, clock, rate: run.rate, frames: run.frames, comment: run.comment };
        if let Some(last) = self.definitions.last_mut() {
            *last = Definition { is_intermediate: true, update: Some(update), ..last.clone() };
        }
        scene
            .known(stage)
            .filter(|variable| variable.is_a_state())
            .for_each(|state| self.parts_of_records(scene, state));
    }

    /// Defines each part of a state's records by itself, as no two languages print a record alike.
    fn parts_of_records(&mut self, scene: &Scene, Variable { name, ty, .. }: &Variable) {
        let ItemType::Record(number) = ty.item else { return };
        let (kind, state, item) = (&scene.records[usize::from(number)], Expr::named(name, *ty), Name::from("item "));
        for (position, part) in kind.parts.iter().enumerate() {
            let mut value = kind.part_of(if ty.list { Expr::named(&item, kind.ty()) } else { state.clone() }, position);
            if part.ty == Type::ANGLE {
                value = Expr::from_formula("degrees(a)", &[("a", &value)]).unwrap_or(value);
            }
            let each = Each { item: item.clone(), counter: None, list: state.clone(), filter: None };
            self.formula(
                format!("{name} {}", part.name).into(),
                &if ty.list { Expr::for_each(each, value) } else { value },
            );
        }
    }
}
