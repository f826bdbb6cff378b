//! What the tests of several modules share: the course, and seeded random inputs.

use std::sync::Arc;

use fastrand::Rng;

pub use crate::built_in::course;
use crate::expr::Value;
use crate::files::{LessonFile, Storage, Store};
use crate::geometry::Vec2;
use crate::lesson::rule::ReadersRules;
use crate::lesson::{Inputs, Lesson, Question, Rule, StepSequence};
use crate::marking::{Grade, Problem, Reply, Sampler};

impl StepSequence {
    /// Reads and judges the reader's version of each rule that these steps use. `text_of` finds a text by a rule's key.
    pub fn readers_rules<'a>(&self, text_of: impl Fn(&str) -> Option<&'a str>) -> ReadersRules {
        let version = |rule: &Arc<Rule>| Some((rule.name().clone(), rule.attempt(text_of(&rule.key())?).ok()?.version));
        self.rules.iter().filter_map(version).collect()
    }
}

impl Question {
    /// A typed value, followed by the answer's unit if a reply needs one.
    pub fn with_unit(&self, value: String) -> String {
        let unit = &self.answer.value.unit;
        if unit.is_typed() && self.answer.method.typed().is_some() { format!("{value} {unit}") } else { value }
    }

    /// The grade of a value that is typed with all the digits that it has.
    pub fn judge(&self, problem: &Problem, value: &Value) -> Grade {
        self.grade(problem, &Reply::stored(value.clone(), Default::default())).unwrap()
    }
}

pub fn built_in(id: &str) -> Lesson {
    LessonFile::built_in().find(|file| file.id == id).unwrap().parse().unwrap()
}

/// A lesson of one step with this scene.
pub fn scene(statements: &str) -> Lesson {
    let source = format!("# Test\n\n## Step\n\n```scene\n{statements}\n```\n");
    Lesson::parse("test", &source).unwrap_or_else(|diagnostics| panic!("{diagnostics:?}"))
}

/// The line, the column and the words of everything that `vecbook check` reports for a lesson's text.
pub fn diagnostics(source: &str) -> Vec<(usize, usize, String)> {
    let diagnostics = Lesson::parse("test", source)
        .map_or_else(|diagnostics| diagnostics, |lesson| [lesson.warnings.clone(), lesson.check(|_, _| {})].concat());
    diagnostics
        .iter()
        .map(|diagnostic| (diagnostic.place(source).0, diagnostic.place(source).1, diagnostic.to_string()))
        .collect()
}

pub fn between(rng: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * rng.f64()
}

pub fn vector(rng: &mut Rng, size: f64) -> Vec2 {
    Vec2::new(between(rng, -size, size), between(rng, -size, size))
}

#[track_caller]
pub fn assert_near(got: Vec2, want: Vec2, tolerance: f64) {
    assert!((got - want).length() <= tolerance, "got {got:?}, wanted {want:?}");
}

/// Inputs that a user could drag to, at any stage. With `awkward`, also the zeros, repeats and extremes that one could type.
pub fn random_inputs(lesson: &Lesson, step: usize, rng: &mut Rng, awkward: bool) -> Inputs {
    let stage = rng.usize(..lesson.steps[step].stages.len());
    random_inputs_at(lesson, step, stage, rng, awkward)
}

pub fn random_inputs_at(lesson: &Lesson, step: usize, stage: usize, rng: &mut Rng, awkward: bool) -> Inputs {
    let opening = lesson.evaluate(step, &Inputs::at_stage(stage), Default::default());
    let mut sampler = Sampler::new(rng.u64(..));
    let seconds = opening.duration.unwrap_or(0.0).min(20.0);
    let mut inputs =
        Inputs { time: (sampler.uniform(0.0, seconds) * 100.0).round() / 100.0, ..Inputs::at_stage(stage) };
    let mut previous = Vec2::ZERO;
    for input in lesson.inputs(step) {
        let value = sampler.input(&input, opening.figure.view, awkward, &mut previous);
        inputs.values.extend(value.map(|value| (input.name.clone(), value)));
    }
    if let Some(((name, _), balls)) =
        lesson.launcher(step).zip(lesson.fire(step, &Inputs { time: 0.0, ..inputs.clone() }))
    {
        inputs.values.insert(name.clone(), balls);
    }
    if rng.u8(..4) == 0 {
        inputs.time = lesson.impact(step, &inputs, None).unwrap_or(inputs.time);
    }
    inputs
}

/// A new folder, which is removed afterwards.
pub struct Folder(pub std::path::PathBuf);

impl Folder {
    pub fn new(name: &str) -> Self {
        let path = std::env::temp_dir().join(format!("vecbook-{name}-{}", std::process::id()));
        std::fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    pub fn store(&self) -> Store {
        Store(Storage(self.0.clone()))
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = std::fs::remove_dir_all(&self.0);
    }
}
