mod language;
mod pausing;
mod playing;
mod writing;

use crate::expr::{Notation, Value};
use crate::lesson::{Inputs, Lesson};

fn source(scene: &str, lines: &str) -> String {
    format!("# Test\n\n## Step\n\n```scene\nplay t for ever\n{scene}\n```\n\n```loop\n{lines}\n```\n")
}

/// A lesson of one step that plays for ever, with this scene and this loop.
fn game(scene: &str, lines: &str) -> Lesson {
    Lesson::parse("test", &source(scene, lines)).unwrap_or_else(|errors| panic!("{}: {errors:?}", errors[0]))
}

fn at(time: f64) -> Inputs {
    Inputs { time, ..Inputs::default() }
}

fn playing(lesson: &Lesson, recording: &str, time: f64) -> Inputs {
    Inputs { recording: lesson.scenes[0].read_recording(recording).unwrap(), ..at(time) }
}

fn value(lesson: &Lesson, inputs: &Inputs, name: &str) -> Value {
    lesson.values(0, inputs).get(name).unwrap()
}

/// A name's value as it prints, to two decimals.
fn shown(lesson: &Lesson, inputs: &Inputs, name: &str) -> String {
    value(lesson, inputs, name).as_typed(Notation::DEFAULT).replace("≈ ", "").replace('−', "-")
}
