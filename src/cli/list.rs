//! `vecbook list`

use std::io::Write;
use std::path::Path;

use serde_json::{Value as Json, json};

use super::{Failure, play, routes, select};
use crate::lesson::minutes::round_minutes;
use crate::lesson::{Inputs, Lesson};

pub fn run(target: Option<&Path>, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let lessons = select::lessons(target)?;
    if json {
        return Ok(writeln!(out, "{}", lessons.iter().map(describe).collect::<Json>())?);
    }
    let width = lessons.iter().map(|lesson| lesson.id.chars().count()).max().unwrap_or(0).min(60);
    for lesson in &lessons {
        let (steps, minutes) = (lesson.steps.len(), round_minutes(lesson.total_minutes()));
        writeln!(out, "{:width$}  {} ({steps} steps), about {minutes} min", lesson.id, lesson.title)?;
    }
    if let ([lesson], Some(_)) = (lessons.as_slice(), target) {
        let width = lesson.steps.iter().map(|step| step.id.chars().count()).max().unwrap_or(0).min(60);
        for (index, step) in lesson.steps.iter().enumerate() {
            let inputs: Vec<&str> = lesson.inputs(index).map(|input| &**input.name).collect();
            let optional = if step.is_optional { " (optional)" } else { "" };
            writeln!(out, "{:3}  {:width$}  {}{optional} [{}]", index + 1, step.id, step.title, inputs.join(", "))?;
        }
    }
    routes::summarize(target, &lessons, out)
}

fn describe(lesson: &Lesson) -> Json {
    let steps = lesson.steps.iter().enumerate().map(|(index, step)| {
        let inputs = lesson
            .inputs(index)
            .map(|input| super::json::with_unit(json!({"name": **input.name, "type": input.ty.name()}), input.unit));
        let mut described = json!({
            "id": step.id,
            "title": step.title,
            "goals": step.goals.len(),
            "inputs": inputs.collect::<Json>(),
            "stages": step.stages.len(),
            "predictions": step.predictions().count(),
        });
        if step.is_optional {
            described["optional"] = json!(true);
        }
        if let Some(open) = lesson.lines_opened_by(index) {
            described["lines"] = json!(*open.name);
        }
        if let Some(example) = lesson.example_after(index) {
            described["example"] = json!(lesson.question(example).id);
        }
        if lesson.has_loop(index, &Inputs::default()) {
            described["loop"] = json!(true);
        }
        described
    });
    json!({
        "id": lesson.id,
        "title": lesson.title,
        "minutes": round_minutes(lesson.total_minutes()),
        "routes": lesson.routes.iter().map(|route| &*route.id).collect::<Json>(),
        "steps": steps.collect::<Json>(),
        "questions": lesson.questions.iter().map(|question| &*question.id).collect::<Json>(),
        "rules": lesson.own_rules().map(|rule| &**rule.name()).collect::<Json>(),
        "lines": play::names_of_lines(lesson),
    })
}
