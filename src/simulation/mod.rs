//! Runs a scene's loop, frame after frame, with a recording of the player's input.
//!
//! A loop is compiled once to a [`Program`], whose operations name numbered registers. Its arithmetic is that of a
//! game: plain 64-bit floating point, with no rounding to short decimals and no tolerance in a comparison.

mod compile;
mod list;
mod machine;
mod operation;
mod playback;
mod program;
mod recording;
mod recording_text;
mod run;
#[cfg(test)]
mod tests;
mod trace;

pub use compile::{Definition, Source, compile};
pub use playback::{Playback, Stop};
pub use program::Program;
pub use recording::{Controls, Event, FrameRate, Recording};
pub use recording_text::RecordingError;
pub use run::{MAX_FRAMES, Moment, Run};
pub use trace::{LineResult, TracedLine};
