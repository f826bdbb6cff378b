//! `vecbook show`

use std::io;
use std::io::Write;

use serde_json::{Map, Value as Json, json};

use super::notation::NotationArguments;
use super::select::Selection;
use super::{Failure, json};
use crate::document::{Block, Document, LoopListing, RuleTask};
use crate::eval::{Evaluation, LoopStatus};
use crate::expr::{Name, Notation, Outcome, RecordKind};
use crate::lesson::model::Scene;
use crate::lesson::{FrameArrows, Inputs, Lesson};
use crate::text::{Nesting, Paragraph, ParagraphKind};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    selection: Selection,
    #[command(flatten)]
    notation: NotationArguments,
    /// Give the step as a reader meets its first prediction
    #[arg(long, conflicts_with = "stage")]
    unanswered: bool,
    /// Print the values, the working and the goals as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<(), Failure> {
    let (target, step, mut inputs) = arguments.selection.step()?;
    let lesson = &target.lesson;
    if arguments.unanswered {
        inputs.stage = lesson.steps[step].predictions().next();
    }
    let mut notation = lesson.notation(arguments.notation.for_reader_of(&target));
    if arguments.json {
        // A program reads it, so it is the same whatever the lesson's language and notation are.
        let shows_exact = lesson.notation(arguments.notation.apply_to(Notation::DEFAULT)).shows_exact;
        notation = Notation { shows_exact, ..Notation::DEFAULT };
    }
    let stage = |inputs: &Inputs| Document::new(lesson, step, inputs, notation, target.revealed_at(inputs));
    let mut document = stage(&Inputs { frame_arrows: FrameArrows::Main, ..inputs.clone() });
    let gives_away = lesson.gives_prediction_away(step, &inputs);
    document.step.values.retain(|(name, _)| !gives_away(name));
    let (scene, _) = lesson.scene_and_stage(step, &inputs);
    if arguments.json {
        let mut described = json::with_units(describe(&document), scene, document.step.values.iter().map(|it| &it.0));
        if let Some(status) = &document.step.loop_status {
            described["loop"] = describe_loop(status, &document, lesson, step, &inputs);
        }
        writeln!(out, "{described}")?;
    } else {
        let earlier = (0..lesson.steps[step].stage_number(&inputs))
            .map(|number| stage(&Inputs { stage: Some(number), ..inputs.clone() }));
        print(&document, &earlier.collect::<Vec<_>>(), scene, out)?;
        document.step.loop_status.iter().try_for_each(|status| print_frame(status, out))?;
    }
    Ok(())
}

fn describe(document: &Document) -> Json {
    let shown = &document.step;
    let (mut values, mut undefined) = (Map::new(), Map::new());
    for (name, outcome) in &shown.values {
        values.insert(name.to_string(), outcome.as_ref().map_or(Json::Null, json::value));
        undefined.extend(outcome.as_ref().err().map(|why| (name.to_string(), json!(why.to_string()))));
    }
    let working = shown.workings.iter().map(|working| &working.plain).filter(|plain| !plain.is_empty());
    let goals = shown.goals.iter().map(|goal| json!({"text": goal.text.to_string(), "met": goal.met}));
    let mut described = json!({
        "values": values,
        "undefined": undefined,
        "working": working.collect::<Vec<_>>(),
        "goals": goals.collect::<Json>(),
    });
    if let Some(asking) = &shown.asking {
        let choices: Vec<String> = asking.choices.iter().map(ToString::to_string).collect();
        described["prediction"] = json!({"question": asking.question.to_string(), "choices": choices});
    }
    if let Some(task) = &document.rule {
        described["rule"] = json!({
            "name": &**task.writer.rule.name(),
            "signature": task.writer.rule.key(),
            "ask": task.ask.to_string(),
            "text": task.version,
            "right": task.is_right,
        });
    }
    for note in &document.rule_notes {
        for name in &note.rules {
            described["versions"][&**name] = json!(<&str>::from(note.source));
        }
    }
    described
}

/// The loop's text has an empty line for each one that a later step asks the reader to write.
fn describe_loop(status: &LoopStatus, document: &Document, lesson: &Lesson, step: usize, inputs: &Inputs) -> Json {
    let (scene, stage) = lesson.scene_and_stage(step, inputs);
    let parts = |kind: &RecordKind| -> Json {
        kind.parts.iter().map(|part| json!({"name": *part.name, "type": part.ty.name()})).collect()
    };
    let open = scene
        .lines_to_write(stage)
        .map(|open| json!({"name": *open.name, "right": inputs.lines.get(&open.name).is_some_and(|own| own.is_right)}));
    let listing = document.blocks().into_iter().find_map(|block| if let Block::Loop(it) = block { it } else { None });
    let text = listing.map(|listing| {
        let parts = listing.parts().into_iter();
        let texts = parts
            .map(|part| if part.text.is_empty() { "\n".repeat(part.line_count) } else { format!("{}\n", part.text) });
        texts.collect::<String>().trim_end().to_owned()
    });
    json!({
        "frame": status.frames,
        "rate": json::number(status.rate.per_second()),
        "stop": status.stop.as_ref().map(json::stop),
        "text": text,
        "states": scene.known(stage).filter(|it| it.is_a_state()).map(|it| &*it.name).collect::<Json>(),
        "records": scene.records.iter().map(|kind| (kind.name.to_string(), parts(kind))).collect::<Map<_, _>>(),
        "lines": open,
    })
}

/// A loop that has stopped says so among the figure's notes.
fn print_frame(status: &LoopStatus, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "\nFrame {}, at {} frames a second", status.frames, status.rate.per_second())
}

/// The words of the `earlier` stages come before this one's, so that the step reads whole.
fn print(document: &Document, earlier: &[Document], scene: &Scene, out: &mut impl Write) -> io::Result<()> {
    for block in document.blocks() {
        match block {
            Block::Position(line) => writeln!(out, "{line}")?,
            Block::Title(line) => {
                writeln!(out, "{line}")?;
                earlier.iter().flat_map(Document::blocks).try_for_each(|block| print_words(block, out))?;
            }
            Block::Reveal(_) | Block::Prose(_) | Block::Prediction(_) => print_words(block, out)?,
            Block::Rule(task) => {
                section("Rule", task.into_iter().flat_map(RuleTask::lines).map(|line| line.to_string()), out)?;
            }
            Block::Loop(listing) => {
                listing
                    .into_iter()
                    .flat_map(LoopListing::paragraphs)
                    .try_for_each(|part| print_paragraph(&part, out))?;
            }
            Block::RuleNotes(notes) => notes.iter().try_for_each(|note| writeln!(out, "\n{}", note.text))?,
            Block::FigureWords { verdict, notes } => {
                let lines = verdict.into_iter().chain(notes).map(ToString::to_string);
                section("Figure", lines.filter(|line| !line.is_empty()), out)?;
            }
            Block::Values(values) => {
                section(
                    "Values",
                    values.iter().filter_map(|(name, value)| value_line(name, value, &document.step, scene)),
                    out,
                )?;
            }
            Block::Working(workings) => section("Working", workings.iter().map(ToString::to_string), out)?,
            // The warnings have gone to standard error already.
            Block::Warnings(_) => {}
            Block::Goals(goals) => {
                let lines = goals.iter().map(|goal| format!("[{}] {}", if goal.met { "x" } else { " " }, goal.text));
                section("Goals", lines, out)?;
            }
        }
    }
    Ok(())
}

fn print_words(block: Block<'_>, out: &mut impl Write) -> io::Result<()> {
    match block {
        Block::Reveal(Some(reveal)) => writeln!(out, "\n{}", reveal.text),
        Block::Prose(paragraphs) => paragraphs.iter().try_for_each(|paragraph| print_paragraph(paragraph, out)),
        Block::Prediction(Some(asking)) => {
            writeln!(out)?;
            asking.lines().try_for_each(|line| writeln!(out, "{line}"))
        }
        _ => Ok(()),
    }
}

fn print_paragraph(paragraph: &Paragraph, out: &mut impl Write) -> io::Result<()> {
    let Nesting { lists, quotes } = paragraph.nesting;
    let (lists, opening) = match &paragraph.kind {
        ParagraphKind::Item(marker) => (lists.saturating_sub(1), format!("{marker} ")),
        ParagraphKind::Display | ParagraphKind::Code => (lists, "    ".into()),
        ParagraphKind::Plain | ParagraphKind::Rule | ParagraphKind::Table(_) => (lists, String::new()),
    };
    writeln!(out)?;
    paragraph
        .to_string()
        .lines()
        .try_for_each(|line| writeln!(out, "{}{}{opening}{line}", "> ".repeat(quotes), "  ".repeat(lists)))
}

/// A ball has no line, as it cannot be written out.
fn value_line(name: &Name, value: &Outcome, step: &Evaluation, scene: &Scene) -> Option<String> {
    match value {
        Ok(value) => {
            let is_input = step.readouts.iter().any(|readout| readout.name == *name && readout.control.is_some());
            let literal = Notation::default().literal(value, is_input)?;
            let readout = step.readouts.iter().find(|readout| readout.name == *name);
            let exact = readout
                .and_then(|readout| readout.exact.as_ref()?.short_literal(step.figure.notation))
                .filter(|_| literal.is_rounded());
            let exact = exact.map_or(String::new(), |exact| format!(" = {exact}"));
            let unit = scene
                .variable(name)
                .and_then(|variable| variable.unit.shown())
                .map_or(String::new(), |unit| format!(" {unit}"));
            Some(format!("{name}{exact} {} {literal}{unit}", if literal.is_rounded() { "≈" } else { "=" }))
        }
        Err(why) => Some(format!("{name} is undefined: {why}")),
    }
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
