//! A play that can be looked at at any time, from checkpoints.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::playback::{Checkpoint, Playback, Stop};
use super::program::{Program, Slot};
use super::recording::{FrameRate, Recording};
use super::trace::TracedLine;
use crate::expr::{Name, Outcome, Value};
use crate::geometry::Vector;
use crate::locale::Message;

/// The most frames that a loop runs for.
pub const MAX_FRAMES: usize = 1_000_000;
/// The most operations that looking up one time may take.
const MAX_SEEK_WORK: usize = 2_000_000_000;
/// At first there is a checkpoint after every so many operations.
const CHECKPOINT_SPACING: usize = 3_000_000;
/// When the checkpoints take more bytes than this, every second one is dropped and their spacing doubles.
const MAX_CHECKPOINT_BYTES: usize = 24 << 20;

/// The states at one time.
#[derive(Debug)]
pub struct Moment {
    /// How many frames have run, which is fewer than the time asks for if the loop has stopped.
    pub frames: usize,
    /// The value of each state, and of each input that the states depend on.
    pub values: Vec<(Name, Value)>,
    /// Why the loop has stopped, if it has by this time.
    pub stop: Option<Stop>,
}

/// A run keeps what it has worked out, and that changes none of its answers.
#[derive(Debug)]
pub struct Run {
    playback: Playback,
    inputs: Vec<Value>,
    /// These are in order, and the first is the start.
    checkpoints: Vec<Checkpoint>,
    /// The frame before the one that was last looked up, which a trace of that one starts from.
    frame_before: Option<Checkpoint>,
    checkpoint_bytes: usize,
    spacing: usize,
    work_since_checkpoint: usize,
    /// The most frames that have been run.
    furthest: usize,
    /// For each state that has a trail, its components at the start and after each of those frames.
    trails: Vec<(Slot, Vec<f64>)>,
    stop: Option<Stop>,
    /// Whether a time past the furthest has been found to take too many operations.
    has_given_up: bool,
    revision: u64,
    /// The latest trace, and how many frames had run before it.
    trace: Option<(usize, Arc<[TracedLine]>)>,
}

fn new_revision() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Run {
    /// Starts a run that keeps the `trails` of these states, which are vectors.
    pub fn new(
        program: Arc<Program>,
        inputs: Vec<Value>,
        rate: FrameRate,
        recording: Recording,
        trails: &[Name],
    ) -> Result<Self, Stop> {
        let slots = program.states.iter().filter(|(name, _)| trails.contains(name)).map(|(_, slot)| *slot).collect();
        Self::with_trails(program, inputs, rate, recording, slots)
    }

    fn with_trails(
        program: Arc<Program>,
        inputs: Vec<Value>,
        rate: FrameRate,
        recording: Recording,
        slots: Vec<Slot>,
    ) -> Result<Self, Stop> {
        let mut playback = Playback::start(program, &inputs, rate, recording)?;
        let mut trails: Vec<_> = slots.into_iter().map(|slot| (slot, Vec::new())).collect();
        playback.extend_trails(&mut trails);
        Ok(Self {
            checkpoints: vec![playback.checkpoint()],
            playback,
            inputs,
            frame_before: None,
            checkpoint_bytes: 0,
            spacing: CHECKPOINT_SPACING,
            work_since_checkpoint: 0,
            furthest: 0,
            trails,
            stop: None,
            has_given_up: false,
            revision: new_revision(),
            trace: None,
        })
    }

    pub fn rate(&self) -> FrameRate {
        self.playback.rate
    }

    pub fn recording(&self) -> &Recording {
        &self.playback.recording
    }

    /// A number that no other run has, and that changes when the recording does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// How many operations the run has done in all.
    pub fn work(&self) -> usize {
        self.playback.work
    }

    /// Goes on with another recording, and keeps all that came before the first difference.
    pub fn follow(&mut self, recording: &Recording) -> Result<(), Stop> {
        let same_seed = recording.seed == self.recording().seed;
        let Some(difference) =
            recording.first_difference(self.recording()).filter(|_| same_seed).or((!same_seed).then_some(0))
        else {
            // Sharing the entries makes the next comparison quick.
            self.playback.recording = recording.clone();
            return Ok(());
        };
        if difference == 0 {
            let (program, slots) = (self.playback.program.clone(), self.trails.iter().map(|trail| trail.0).collect());
            *self = Self::with_trails(program, self.inputs.clone(), self.rate(), recording.clone(), slots)?;
            return Ok(());
        }
        // So many frames have run before the first that sees the difference.
        let rate = self.rate();
        let unchanged =
            (rate.frames_by(f64::from(difference) / 1e3)..).find(|&frames| rate.input_time(frames) >= difference);
        let unchanged = unchanged.unwrap_or_default();
        self.playback.recording = recording.clone();
        self.revision = new_revision();
        self.trace.take_if(|(before, _)| *before >= unchanged);
        self.stop.take_if(|stop| stop.frames >= unchanged);
        if unchanged < self.furthest {
            (self.furthest, self.has_given_up) = (unchanged, false);
            self.frame_before = None;
            self.checkpoints.retain(|checkpoint| checkpoint.position.frames <= unchanged);
            self.checkpoint_bytes = self.checkpoints.iter().map(Checkpoint::bytes).sum();
            let program = &self.playback.program;
            self.trails
                .iter_mut()
                .for_each(|(slot, trail)| trail.truncate((unchanged + 1) * program.width(slot.ty.item)));
            if self.playback.frames() > unchanged {
                self.go_to_checkpoint(unchanged);
            }
        }
        Ok(())
    }

    /// Puts the playback at the last checkpoint by which no more than so many frames had run.
    fn go_to_checkpoint(&mut self, frames: usize) {
        let index = self.checkpoints.partition_point(|checkpoint| checkpoint.position.frames <= frames) - 1;
        let regular = &self.checkpoints[index];
        let is_nearer = |near: &&Checkpoint| (regular.position.frames..=frames).contains(&near.position.frames);
        self.playback.restore(self.frame_before.as_ref().filter(is_nearer).unwrap_or(regular));
    }

    /// Runs towards so many frames, for about so many operations. Returns whether it has got there, or to a stop.
    pub fn catch_up(&mut self, frames: usize, operations: usize) -> bool {
        self.has_given_up = false;
        let limit = self.work().saturating_add(operations);
        loop {
            let wanted = self.stop.as_ref().map_or(frames, |stop| stop.frames.min(frames)).min(MAX_FRAMES);
            let now = self.playback.frames();
            let next_checkpoint = self.checkpoints.partition_point(|checkpoint| checkpoint.position.frames <= now);
            if now > wanted || self.checkpoints.get(next_checkpoint).is_some_and(|next| next.position.frames <= wanted)
            {
                self.go_to_checkpoint(wanted);
            }
            while self.playback.frames() < wanted && self.work() < limit {
                if self.playback.frames() + 1 == wanted {
                    self.frame_before = Some(self.playback.checkpoint());
                }
                if !self.advance() {
                    break;
                }
            }
            if self.playback.frames() == wanted || self.work() >= limit {
                return self.playback.frames() == wanted;
            }
        }
    }

    /// How many frames have run at the place that [`Self::catch_up`] has got to.
    pub fn frames_reached(&self) -> usize {
        self.playback.frames()
    }

    /// Runs one frame, and returns whether it ran to its end.
    fn advance(&mut self) -> bool {
        let before = self.work();
        if let Err(stop) = self.playback.advance() {
            self.go_to_checkpoint(stop.frames);
            self.stop = Some(stop);
            return false;
        } else if self.playback.frames() > self.furthest {
            self.furthest += 1;
            self.playback.extend_trails(&mut self.trails);
            self.work_since_checkpoint += self.work() - before;
            if self.work_since_checkpoint >= self.spacing {
                self.add_checkpoint();
            }
        }
        true
    }

    fn add_checkpoint(&mut self) {
        let checkpoint = self.playback.checkpoint();
        self.checkpoint_bytes += checkpoint.bytes();
        self.checkpoints.push(checkpoint);
        self.work_since_checkpoint = 0;
        if self.checkpoint_bytes > MAX_CHECKPOINT_BYTES {
            self.checkpoints = std::mem::take(&mut self.checkpoints).into_iter().step_by(2).collect();
            self.checkpoint_bytes = self.checkpoints.iter().map(Checkpoint::bytes).sum();
            self.spacing = self.spacing.saturating_mul(2);
        }
    }

    /// Puts the playback after so many frames, or at a stop before that.
    fn seek(&mut self, frames: usize) -> Outcome<()> {
        let is_new = frames > self.furthest && self.stop.is_none();
        if frames > MAX_FRAMES {
            return Err(Message::TooManyFrames.into());
        }
        let had_given_up = self.has_given_up;
        let has_arrived = !(is_new && had_given_up) && self.catch_up(frames, MAX_SEEK_WORK);
        self.has_given_up = had_given_up || !has_arrived;
        if has_arrived { Ok(()) } else { Err(Message::TimeIsTooFar.into()) }
    }

    /// The states after so many frames. A loop that has stopped keeps the states that it had before the failing frame.
    pub fn moment(&mut self, frames: usize) -> Outcome<Moment> {
        self.seek(frames)?;
        let stop = self.stop.clone().filter(|stop| stop.frames < frames);
        Ok(Moment { frames: self.playback.frames(), values: self.playback.values(), stop })
    }

    /// The place of a state that has a trail, after each of these numbers of frames, which are in order.
    pub fn places(&mut self, state: &str, frames: &[usize]) -> Outcome<Vec<Vector>> {
        if let Some(&last) = frames.last().filter(|&&last| last > self.furthest && self.stop.is_none()) {
            self.seek(last)?;
        }
        let program = &self.playback.program;
        let slot = program.states.iter().find(|(name, _)| **name == *state).map(|(_, slot)| slot);
        let (slot, trail) = self.trails.iter().find(|(own, _)| Some(own) == slot).ok_or(Message::NoValue)?;
        let width = program.width(slot.ty.item);
        Ok(frames
            .iter()
            .map_while(|frames| Vector::from_components(trail.get(frames * width..(frames + 1) * width)?))
            .collect())
    }

    /// What each line did in the last of so many frames, or in the frame that failed. `traced` compiles the pauses in.
    pub fn trace(&mut self, frames: usize, traced: impl FnOnce() -> Option<Arc<Program>>) -> Option<Arc<[TracedLine]>> {
        self.seek(frames).ok()?;
        let before = self.playback.frames().min(frames.checked_sub(1)?);
        if self.trace.as_ref().is_none_or(|(known, _)| *known != before) {
            self.seek(before).ok()?;
            self.trace = Some((before, self.playback.trace_next_frame(traced()?).into()));
        }
        self.trace.as_ref().map(|(_, lines)| lines.clone())
    }
}
