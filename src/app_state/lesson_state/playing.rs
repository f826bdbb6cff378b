//! Playing a step's loop: running its frames with the player's controls, and catching up with a far time.

use super::LessonState;
use crate::app_state::action::Direction;
use crate::app_state::steering::{Player, Steering, UsedControls};
use crate::eval::LoopStatus;
use crate::lesson::{Inputs, MAX_DURATION};
use crate::simulation::{Event, FrameRate};

/// The most operations that a loop does towards a far time before the window is painted again.
///
/// This is a little more than lies between two checkpoints, so scrubbing through what has been played is not seen to lag.
const OPERATIONS_IN_A_PAINT: usize = 7_000_000;

/// How far the loop has got in this paint towards the time that some inputs ask for.
pub(super) struct CatchUp {
    wanted: (u64, usize, Inputs),
    /// The time that has been reached, if that is short.
    reached: Option<f64>,
}

impl LessonState {
    /// Where this stage's loop has got to, if the stage has states.
    pub fn loop_status(&self) -> Option<LoopStatus> {
        self.has_states().then(|| self.document().step.loop_status.clone())?
    }

    pub(super) fn has_states(&self) -> bool {
        let (scene, stage) = self.sequence().scene_and_stage(self.step, &Inputs::at_stage(self.stage.number));
        scene.has_states(stage)
    }

    /// The controls that the running loop reads. There are none in a stage that does not play.
    pub fn used_controls(&self) -> UsedControls {
        let version = self.loop_status().filter(|_| self.document().step.duration.is_some()).and_then(|it| it.version);
        version.map_or_else(UsedControls::default, |version| UsedControls::of(&version.body.frame_values))
    }

    /// Whether the step is a game with no end, which only the reader may start.
    pub(super) fn is_endless_game(&self) -> bool {
        self.used_controls().any() && self.document().step.duration.is_some_and(|seconds| seconds >= MAX_DURATION)
    }

    /// The controls as the window has last given them.
    pub fn steering(&self) -> Steering {
        self.player.held
    }

    /// The time that the recording has been played to.
    pub fn recording_end(&self) -> f64 {
        self.play().map_or(0.0, |play| play.end)
    }

    /// Whether the next frame's controls come from the recording, and not from the player.
    pub fn is_replaying(&self) -> bool {
        let (Some(play), Some(LoopStatus { rate, frames, .. })) = (self.play(), self.loop_status()) else {
            return false;
        };
        let has_later_events =
            play.recording.entries().next_back().is_some_and(|last| last.0 > rate.input_time(frames));
        has_later_events || (frames < rate.frames_by(play.end) && play.recording.entry_count() > 0)
    }

    /// Whether the loop is still on its way to the clock's time, so that the figure shows an earlier one.
    pub fn is_catching_up(&self) -> bool {
        self.has_states() && self.time_reached(&self.wanted_inputs()).is_some()
    }

    /// Runs the loop towards the inputs' time, once in each paint. Returns the time that it has got to, if that is short.
    pub(super) fn time_reached(&self, inputs: &Inputs) -> Option<f64> {
        if !self.has_states() {
            return None;
        }
        let wanted = (self.revision, self.step, inputs.clone());
        let mut latest = self.catch_up.borrow_mut();
        latest.take_if(|known| known.wanted != wanted);
        let run = || CatchUp { wanted, reached: self.sequence().catch_up(self.step, inputs, OPERATIONS_IN_A_PAINT) };
        latest.get_or_insert_with(run).reached
    }

    /// Lets some real time pass for a step that has states. The clock waits for a loop that is catching up.
    pub(super) fn tick_loop(&mut self, seconds: f64) {
        self.catch_up.take();
        let Some(LoopStatus { rate, frames, stop, .. }) = self.loop_status() else { return };
        let duration = self.document().step.duration.unwrap_or(0.0);
        if !self.clock.playing {
            self.player = Player::default();
        } else if stop.is_none() && !self.is_catching_up() {
            let count = self.clock.frames_due(seconds, rate);
            self.record_controls(rate, frames, count);
            if count > 0 {
                self.clock.play_to(rate.time_after(frames + count));
            }
        }
        if self.clock.time >= duration {
            self.clock.seek(duration);
        }
        if let Some(stop) = self.loop_status().and_then(|status| status.stop).filter(|_| self.clock.playing) {
            self.clock.seek(rate.time_after(stop.frames + 1).min(duration));
        }
    }

    /// Records the controls for the `count` frames that are about to run after so many, unless those are replayed.
    fn record_controls(&mut self, rate: FrameRate, frames: usize, count: usize) {
        if count == 0 || (self.is_replaying() && !self.player.has_pressed()) {
            return;
        }
        let (used, mut player) = (self.used_controls(), self.player);
        let play = self.play_mut();
        if player.has_pressed() {
            play.take_over(rate, frames);
        }
        // The second frame sees the end of a tap, and nothing changes after that.
        for time in (frames..frames + count.min(2)).map(|frames| rate.input_time(frames)) {
            let before = play.recording.controls_at(time);
            let controls = player.take_frame(used, before.pointer);
            if controls != before {
                play.recording.push(time, Event::Controls(controls));
                if controls.pointer != before.pointer {
                    play.make_own();
                }
            }
        }
        play.end = play.end.max(rate.time_after(frames + count));
        self.player = player;
    }

    /// Pauses one frame later or earlier. The frame at which a loop has stopped is its last.
    pub(super) fn step_frame(&mut self, direction: Direction) {
        let (Some(status), Some(duration)) = (self.loop_status(), self.document().step.duration) else { return };
        let now = status.frames + usize::from(status.stop.is_some());
        let frames = match direction {
            Direction::Forward => status.frames + 1,
            Direction::Back => now.saturating_sub(1),
        };
        self.clock.seek(status.rate.time_after(frames).min(duration));
    }

    /// Whether the time can go no further, as the step has ended or its loop has stopped.
    pub fn is_at_end(&self) -> bool {
        let has_stopped = self.loop_status().is_some_and(|status| status.stop.is_some());
        has_stopped || self.document().step.duration.is_some_and(|duration| self.clock.time >= duration)
    }

    /// Plays or pauses. Playing from the end starts again.
    pub(super) fn play_or_pause(&mut self) {
        if !self.clock.playing && self.is_at_end() {
            self.clock.restart();
        } else if self.document().step.duration.is_some() {
            self.clock.playing = !self.clock.playing;
        }
    }
}
