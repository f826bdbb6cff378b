//! `vecbook show`

use std::io::{self, Write};

use serde_json::{Map, Value as Json, json};

use super::select::Moment;
use super::{Failure, json};
use crate::expr::Format;
use crate::figure::ParagraphKind;
use crate::lesson::{Evaluation, Lesson};

pub fn run(moment: &Moment, json: bool, out: &mut impl Write) -> Result<(), Failure> {
    let (lesson, step, inputs) = moment.step()?;
    let shown = lesson.evaluate(step, &inputs, Format::default());
    Ok(if json { writeln!(out, "{}", describe(&shown)) } else { print(&lesson, step, &shown, out) }?)
}

fn describe(shown: &Evaluation) -> Json {
    let (mut values, mut undefined) = (Map::new(), Map::new());
    for (name, outcome) in &shown.values {
        values.insert(name.to_string(), outcome.as_ref().map_or(Json::Null, json::value));
        undefined.extend(outcome.as_ref().err().map(|why| (name.to_string(), json!(*why.0))));
    }
    let working = shown.workings.iter().map(|working| &working.plain).filter(|plain| !plain.is_empty());
    let goals = shown.goals.iter().map(|goal| json!({"text": goal.text.to_string(), "met": goal.met}));
    json!({
        "values": values,
        "undefined": undefined,
        "working": working.collect::<Vec<_>>(),
        "goals": goals.collect::<Json>(),
    })
}

fn print(lesson: &Lesson, step: usize, shown: &Evaluation, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{} · step {} of {}\n{}", lesson.title, step + 1, lesson.steps.len(), lesson.steps[step].title)?;
    for paragraph in &shown.prose {
        match &paragraph.kind {
            ParagraphKind::Plain => writeln!(out, "\n{}", paragraph.text),
            ParagraphKind::Item(marker) => writeln!(out, "\n{marker} {}", paragraph.text),
            ParagraphKind::Display => writeln!(out, "\n    {}", paragraph.text),
        }?;
    }
    let said = shown.caption.iter().chain(&shown.figure.notes).map(ToString::to_string);
    section("Figure", said.filter(|text| !text.is_empty()), out)?;
    let values = shown.values.iter().filter_map(|(name, outcome)| match outcome {
        Ok(value) => {
            let input = lesson.find_input(step, name).is_ok();
            let literal = Format::default().literal(value, input)?;
            Some(format!("{name} {} {literal}", if literal.is_rounded() { "≈" } else { "=" }))
        }
        Err(why) => Some(format!("{name} is undefined: {}", why.0)),
    });
    section("Values", values, out)?;
    section("Working", shown.workings.iter().map(ToString::to_string), out)?;
    let goals = shown.goals.iter().map(|goal| format!("[{}] {}", if goal.met { "x" } else { " " }, goal.text));
    section("Goals", goals, out)
}

fn section(title: &str, lines: impl Iterator<Item = String>, out: &mut impl Write) -> io::Result<()> {
    for (index, line) in lines.enumerate() {
        if index == 0 {
            writeln!(out, "\n{title}")?;
        }
        writeln!(out, "  {line}")?;
    }
    Ok(())
}
