//! Plays the last step of `pong` and of `marble-box`, as a reader would.

mod marble_box;
mod pong;

use crate::expr::{Env, Notation, Value};
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::simulation::{Controls, Event, FrameRate, Recording};
use crate::testing::built_in;

/// A whole game, and the play so far.
struct Game {
    lesson: Lesson,
    step: usize,
    inputs: Inputs,
    frames: usize,
    values: Env,
}

impl Game {
    fn new(lesson: &str, seed: u64) -> Self {
        let lesson = built_in(lesson);
        let step = lesson.find_step("game").unwrap();
        let inputs = Inputs { recording: Recording::new(seed), ..Inputs::default() };
        let values = lesson.values(step, &inputs);
        Self { lesson, step, inputs, frames: 0, values }
    }

    fn record(&mut self, event: Event) {
        self.inputs.recording.push(FrameRate::USUAL.input_time(self.frames), event);
    }

    /// Drags an input, or changes a state, before the next frame.
    fn set(&mut self, name: &str, value: impl Into<Value>) {
        self.record(Event::Set(Box::new((name.into(), value.into()))));
    }

    /// Runs so many frames with these controls held.
    fn hold(&mut self, controls: Controls, frames: usize) {
        self.record(Event::Controls(controls));
        self.frames += frames;
        self.inputs.time = FrameRate::USUAL.time_after(self.frames);
        self.values = self.lesson.values(self.step, &self.inputs);
    }

    fn seconds(&self) -> f64 {
        self.inputs.time
    }

    fn value(&self, name: &str) -> Value {
        self.values.get(name).unwrap_or_else(|why| panic!("{name} after {} frames: {why:?}", self.frames))
    }

    fn number(&self, name: &str) -> f64 {
        self.value(name).number().unwrap()
    }

    fn vector(&self, name: &str) -> Vec2 {
        self.value(name).vector().unwrap()
    }

    fn items(&self, name: &str) -> Vec<Value> {
        self.value(name).items().unwrap().to_vec()
    }

    fn is_goal_met(&self) -> bool {
        self.lesson.evaluate(self.step, &self.inputs, Notation::DEFAULT).goals[0].met
    }

    /// Whether the figure shows these words.
    fn says(&self, words: &str) -> bool {
        let marks = self.lesson.evaluate(self.step, &self.inputs, Notation::DEFAULT).figure.marks;
        marks.iter().filter_map(|mark| mark.label.as_ref()).any(|label| label.to_string().contains(words))
    }
}

fn pressing_fire() -> Controls {
    Controls { fire: true, ..Controls::default() }
}
