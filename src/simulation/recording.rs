//! What a player has done, and when. Times are kept and not frames, so a recording can be played at any frame rate.

use std::sync::Arc;

use crate::expr::{Name, Value};
use crate::geometry::Vec2;

/// A recording is cut into chunks of this many entries, which its copies share.
const CHUNK: usize = 256;
/// A time that is short of a frame's by this share of a frame, through rounding, is in that frame.
const SLACK: f64 = 1e-6;

/// How many frames a loop runs in a second.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FrameRate(f64);

impl FrameRate {
    pub const USUAL: Self = Self(60.0);
    /// The rates at which a goal is judged.
    pub const JUDGED: [Self; 3] = [Self(30.0), Self::USUAL, Self(144.0)];
    /// Frames at each of the judged rates end together so many times a second.
    pub const SHARED_MOMENTS: f64 = 6.0;

    /// The rate, if it is from 1 to 500 frames a second.
    pub fn new(per_second: f64) -> Option<Self> {
        (1.0..=500.0).contains(&per_second).then_some(Self(per_second))
    }

    pub fn per_second(self) -> f64 {
        self.0
    }

    /// How many frames have run by this time.
    pub fn frames_by(self, time: f64) -> usize {
        (time * self.0 + SLACK) as usize
    }

    /// The first whole thousandth of a second by which so many frames have run.
    pub fn time_after(self, frames: usize) -> f64 {
        (frames as f64 * 1e3 / self.0 - SLACK).ceil().max(0.0) / 1e3
    }

    /// The latest time, in milliseconds, whose events are seen by the frame that runs after so many.
    pub fn input_time(self, frames: usize) -> u32 {
        (frames as f64 * 1e3 / self.0 + SLACK) as u32
    }
}

/// The keys and the pointer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Controls {
    /// The arrow keys, across and up. Each is −1, 0 or 1.
    pub keys: [i8; 2],
    pub fire: bool,
    pub pointer: Vec2,
    /// Whether there is a click at this moment. Unlike the others, this does not last until the next event.
    pub click: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Controls(Controls),
    /// One of the scene's inputs is dragged or typed. A goal's script may set a state too.
    Set(Box<(Name, Value)>),
}

/// An event, after so many milliseconds.
pub type Entry = (u32, Event);

/// A recording is cheap to copy and to compare, however long it is.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// The seed of the loop's random numbers.
    pub seed: u64,
    /// The entries, in order of time. Every chunk but the last is full.
    chunks: Arc<Vec<Arc<Vec<Entry>>>>,
}

impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        self.seed == other.seed && self.first_difference(other).is_none()
    }
}

impl Recording {
    pub fn new(seed: u64) -> Self {
        Self { seed, chunks: Arc::default() }
    }

    pub fn entry_count(&self) -> usize {
        self.chunks.last().map_or(0, |last| (self.chunks.len() - 1) * CHUNK + last.len())
    }

    pub fn entry(&self, index: usize) -> Option<&Entry> {
        self.chunks.get(index / CHUNK)?.get(index % CHUNK)
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.chunks.iter().flat_map(|chunk| chunk.iter())
    }

    /// How many entries there are up to this time, and at it.
    fn count_until(&self, milliseconds: u32) -> usize {
        let whole = self.chunks.partition_point(|chunk| chunk[0].0 <= milliseconds).saturating_sub(1);
        whole * CHUNK + self.chunks.get(whole).map_or(0, |chunk| chunk.partition_point(|entry| entry.0 <= milliseconds))
    }

    /// Drops the entries that come after this time.
    pub fn cut_after(&mut self, milliseconds: u32) {
        let count = self.count_until(milliseconds);
        if count < self.entry_count() {
            let chunks = Arc::make_mut(&mut self.chunks);
            chunks.truncate(count.div_ceil(CHUNK));
            chunks.last_mut().into_iter().for_each(|last| Arc::make_mut(last).truncate((count - 1) % CHUNK + 1));
        }
    }

    /// Adds an event, in place of all that come after its time. It also replaces a last one that it makes pointless.
    pub fn push(&mut self, milliseconds: u32, event: Event) {
        self.cut_after(milliseconds);
        let chunks = Arc::make_mut(&mut self.chunks);
        let is_replaced = |(time, last): &Entry| {
            *time == milliseconds
                && match (last, &event) {
                    (Event::Controls(last), Event::Controls(new)) => {
                        !last.click && (last.keys, last.fire) == (new.keys, new.fire)
                    }
                    (Event::Set(last), Event::Set(new)) => last.0 == new.0,
                    _ => false,
                }
        };
        match chunks.last_mut() {
            Some(last) if last.last().is_some_and(is_replaced) => {
                let last = Arc::make_mut(last);
                last.pop();
                last.push((milliseconds, event));
            }
            Some(last) if last.len() < CHUNK => {
                let last = Arc::make_mut(last);
                last.reserve_exact(CHUNK - last.len());
                last.push((milliseconds, event));
            }
            _ => chunks.push(Arc::new(vec![(milliseconds, event)])),
        }
    }

    /// The controls as they are left at this time.
    pub fn controls_at(&self, milliseconds: u32) -> Controls {
        let controls = (0..self.count_until(milliseconds)).rev().find_map(|index| match self.entry(index)?.1 {
            Event::Controls(controls) => Some(controls),
            Event::Set(_) => None,
        });
        Controls { click: false, ..controls.unwrap_or_default() }
    }

    /// The earliest time at which the entries of two recordings differ.
    pub fn first_difference(&self, other: &Self) -> Option<u32> {
        if Arc::ptr_eq(&self.chunks, &other.chunks) {
            return None;
        }
        let shared = self
            .chunks
            .iter()
            .zip(other.chunks.iter())
            .take_while(|(a, b)| Arc::ptr_eq(a, b) && a.len() == CHUNK)
            .count();
        let mut indices = shared * CHUNK..self.entry_count().max(other.entry_count());
        let index = indices.find(|&index| self.entry(index) != other.entry(index))?;
        [self, other].into_iter().filter_map(|recording| Some(recording.entry(index)?.0)).min()
    }
}
