//! The recording of each step that runs a loop, and the inputs that it started from.

use std::collections::BTreeMap;

use super::{LessonState, Values};
use crate::app_state::action::StepAction;
use crate::expr::{Name, Value};
use crate::lesson::{Inputs, Lesson, MAX_DURATION};
use crate::simulation::{Event, FrameRate, Recording};

/// What has been played in one step.
#[derive(Clone, Default)]
pub(super) struct Play {
    pub recording: Recording,
    /// The time that the recording has been played to. Before that, playing is a replay.
    pub end: f64,
    /// Whether the recording has come from a link or a script, and the reader has not yet taken over.
    pub is_loaded: bool,
    /// Whether the recording is a goal's script, and the reader has not yet taken over.
    is_script: bool,
    /// The reader's own play or a link's, which a script has taken the place of.
    kept: Option<Box<KeptPlay>>,
    /// The rate at which a script was judged, in place of the lesson's.
    frame_rate: Option<FrameRate>,
    /// The inputs that have been changed during the play, each with its chosen value at the start if it had one.
    starts: BTreeMap<Name, Option<Value>>,
}

/// A play that has been set aside, with the chosen values and the time that it had.
#[derive(Clone)]
struct KeptPlay {
    play: Play,
    values: Values,
    time: f64,
}

impl Play {
    /// Whether the reader, or whoever sent a link, has played anything.
    pub fn is_a_persons(&self) -> bool {
        !self.is_script && self.recording.entry_count() > 0
    }

    /// Makes the play the reader's own, which runs at the lesson's frame rate.
    pub fn make_own(&mut self) {
        (self.is_loaded, self.is_script, self.frame_rate) = (false, false, None);
    }

    /// Drops whatever comes after so many frames, where the reader takes over.
    pub fn take_over(&mut self, rate: FrameRate, frames: usize) {
        self.recording.cut_after(rate.input_time(frames));
        self.end = rate.time_after(frames);
        self.make_own();
    }

    /// Drops the `set` events that a test picks by their time and their name.
    fn drop_settings(&mut self, is_dropped: impl Fn(u32, &Name) -> bool) {
        let stays = |(time, event): &&(u32, Event)| !matches!(event, Event::Set(set) if is_dropped(*time, &set.0));
        if !self.recording.entries().all(|entry| stays(&entry)) {
            let mut rest = Recording::new(self.recording.seed);
            self.recording.entries().filter(stays).for_each(|(time, event)| rest.push(*time, event.clone()));
            self.recording = rest;
        }
    }
}

impl LessonState {
    pub(super) fn play(&self) -> Option<&Play> {
        self.plays.get(&self.sequence().steps[self.step].id)
    }

    pub(super) fn play_mut(&mut self) -> &mut Play {
        self.plays.entry(self.subject.sequence().steps[self.step].id.clone()).or_default()
    }

    /// The same inputs with this step's recording, and with the values that the recording started from.
    pub(super) fn with_recording(&self, mut inputs: Inputs) -> Inputs {
        let Some(play) = self.play() else { return inputs };
        for (name, start) in &play.starts {
            match start {
                Some(value) => inputs.values.insert(name.clone(), value.clone()),
                None => inputs.values.remove(name),
            };
        }
        Inputs { recording: play.recording.clone(), frame_rate: play.frame_rate, ..inputs }
    }

    /// Puts the recording and the frame rate of some inputs in place of this step's.
    pub(super) fn load_recording(&mut self, inputs: &Inputs) {
        let Inputs { recording, frame_rate, time, .. } = inputs;
        let last = recording.entries().next_back().map(|entry| f64::from(entry.0) / 1e3);
        // A goal's script may hold a key down to its end, which its recording does not give.
        let left = recording.controls_at(u32::MAX);
        let scripts = self.sequence().steps[self.step].goals.iter().filter_map(|goal| goal.script.as_ref());
        let held_until = scripts.filter(|_| left.keys != [0, 0] || left.fire).map(|script| script.seconds);
        let end = held_until.fold(last.map_or(0.0, |last| last.max(*time)), f64::max);
        let (recording, frame_rate, is_loaded) = (recording.clone(), *frame_rate, last.is_some());
        *self.play_mut() = Play { recording, end, is_loaded, frame_rate, ..Play::default() };
    }

    /// Plays the script that these inputs have. What a person has played is kept, so that it can be put back.
    pub(super) fn load_script(&mut self, inputs: Inputs) {
        self.inspection.comparison = None;
        let (values, time) = (self.inputs.chosen(self.inputs_from()), self.clock.time);
        let mut play = std::mem::take(self.play_mut());
        let earlier = play.kept.take();
        let kept = if play.is_a_persons() { Some(Box::new(KeptPlay { play, values, time })) } else { earlier };
        self.apply(StepAction::LoadPlay(Box::new(inputs)));
        let play = self.play_mut();
        (play.is_script, play.kept) = (true, kept);
    }

    /// Whether a script has taken the place of a play that can be put back.
    pub fn has_kept_play(&self) -> bool {
        self.play().is_some_and(|play| play.kept.is_some())
    }

    /// Puts back the play that a script has taken the place of, paused where it was.
    pub(super) fn restore_play(&mut self) {
        let Some(kept) = self.play_mut().kept.take() else { return };
        *self.play_mut() = kept.play;
        self.history().now = kept.values;
        self.clock.seek(kept.time);
        self.withhold_credit();
    }

    /// Starts the loop again with no recording and another seed. The inputs stay where they are now.
    pub fn start_new_play(&mut self, seed: u64) {
        self.close_failure();
        self.inputs.stop_animation();
        for (name, value) in self.recorded_values() {
            self.choose_value(name, value);
        }
        *self.play_mut() = Play { recording: Recording::new(seed), ..Play::default() };
        self.clock.start_afresh();
    }

    /// The present value of each input that the recording changes.
    pub(super) fn recorded_values(&self) -> Values {
        let (Some(play), Some(status)) = (self.play(), self.loop_status()) else { return Values::new() };
        let input = |name: &Name| self.sequence().find_input(self.step, name).ok();
        let start = |(name, start): (&Name, &Option<Value>)| {
            Some((name.clone(), start.clone().or_else(|| Some(input(name)?.opening.clone()))?))
        };
        let mut values: Values = play.starts.iter().filter_map(start).collect();
        let now = status.rate.input_time(status.frames);
        for (_, event) in play.recording.entries().take_while(|entry| entry.0 <= now) {
            if let Event::Set(set) = event {
                values.insert(set.0.clone(), set.1.clone());
            }
        }
        values.retain(|name, _| input(name).is_some());
        values
    }

    /// Adds an input's new value to the recording, if a loop that plays for ever is under way. Returns whether it has.
    ///
    /// Otherwise the value is one that the loop starts from. `before` is the input's chosen value until now.
    pub(super) fn record_input(&mut self, name: &Name, before: Option<Value>, value: &Value) -> bool {
        let Some(status) = self.loop_status() else { return false };
        let is_endless = self.document().step.duration.is_some_and(|seconds| seconds >= MAX_DURATION);
        let is_recorded = is_endless
            && status.frames > 0
            && status.stop.is_none()
            && !self.is_catching_up()
            && self.sequence().is_recordable(self.step, &self.inputs(), name);
        let play = self.play_mut();
        if is_recorded {
            play.take_over(status.rate, status.frames);
            play.starts.entry(name.clone()).or_insert(before);
            let setting = Event::Set(Box::new((name.clone(), value.clone())));
            play.recording.push(status.rate.input_time(status.frames), setting);
        } else {
            play.starts.remove(name);
            // A setting that is in force would hide the new value.
            let now = status.rate.input_time(status.frames);
            play.drop_settings(|time, own| own == name && time <= now);
        }
        is_recorded
    }

    /// Records each input that an undo or a redo has changed from its value `before`.
    pub(super) fn record_changes_since(&mut self, before: &Values) {
        let now = self.inputs.chosen(self.inputs_from());
        let changed = self.sequence().inputs(self.step).filter(|input| before.get(input.name) != now.get(input.name));
        let changes: Vec<(Name, Value)> =
            changed.map(|input| (input.name.clone(), now.get(input.name).unwrap_or(input.opening).clone())).collect();
        // Until each change is recorded, the loop must not run from the new values.
        self.history().now = before.clone();
        for (name, value) in changes {
            self.record_input(&name, before.get(&name).cloned(), &value);
        }
        self.history().now = now;
    }

    /// Keeps each step's recording through a change of the lesson's text, but for the settings that no longer fit.
    pub(super) fn carry_plays_over(&mut self, old: &Lesson, matching_step: impl Fn(usize) -> usize) {
        let (new, mut plays) = (self.subject.lesson.clone(), std::mem::take(&mut self.plays));
        for (index, old_step) in old.steps.iter().enumerate() {
            let Some(mut play) = plays.remove(&old_step.id) else { continue };
            let new_step = &new.steps[matching_step(index)];
            let [old_scene, new_scene] = [&old.scenes[old_step.scene], &new.scenes[new_step.scene]];
            let fits =
                |name: &Name| old_scene.variable(name).map(|it| it.ty) == new_scene.variable(name).map(|it| it.ty);
            play.drop_settings(|_, name| !fits(name));
            play.starts.retain(|name, _| fits(name));
            if new_step.id == old_step.id || !self.plays.contains_key(&new_step.id) {
                self.plays.insert(new_step.id.clone(), play);
            }
        }
    }
}
