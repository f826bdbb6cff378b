//! A section of the file to a step: where its stages start, and what each of them asks the reader to predict.

use super::clauses::{Line, Words};
use super::markdown::{SceneBlock, Section};
use super::scene::Builder;
use super::{live_text, read_statements, statements};
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{Parser, Scope};
use crate::lesson::Prediction;
use crate::lesson::answer::{Answer, Mistake};
use crate::lesson::live_text::LiveText;
use crate::lesson::model::{Stage, Step};
use crate::text::Paragraph;

/// The statements that are read here.
pub const OWN: Words = &["stage", "predict", "answer", "mistake"];
const MAX_STAGES: usize = 30;
/// A class chooses between these and the answer.
const MAX_MISTAKES: usize = 7;
/// The words of a step, in characters.
const MAX_WORDS: usize = 20_000;

/// What has been written for one stage.
#[derive(Default)]
struct WrittenStage {
    start: usize,
    /// The number of the step's first paragraph that is in it.
    first_paragraph: usize,
    /// Each block that it has statements in, with those statements.
    blocks: Vec<(Span, Vec<Span>)>,
    predicts: bool,
}

/// A prediction whose statements are still being read.
struct OpenPrediction {
    span: Span,
    question: LiveText,
    answer: Option<Answer>,
    mistakes: Vec<(Mistake, LiveText)>,
}

pub fn read(section: Section, builder: &mut Builder<'_>, diagnostics: &mut Vec<Diagnostic>) -> Step {
    let source = builder.source;
    let mut written = split(source, &section, diagnostics);
    if written.len() > MAX_STAGES {
        let diagnostic =
            Diagnostic::new(section.heading.clone(), "this step has more than 30 stages, which is the limit");
        diagnostics.push(diagnostic.hint("split it into several steps"));
        written.truncate(MAX_STAGES);
    }
    let mut step = builder.open_step(section.id, section.title, section.heading, written.len());
    step.blocks = section.scenes.into_iter().map(|block| block.span).collect();
    let mut prose = section.prose;
    if prose
        .iter()
        .flat_map(Paragraph::texts)
        .map(|text| text.iter().map(|inline| inline.length(source)).sum::<usize>().max(1))
        .sum::<usize>()
        > MAX_WORDS
    {
        let diagnostic =
            Diagnostic::new(step.heading.clone(), "this step has over 20,000 characters of text, which is the limit");
        diagnostics.push(diagnostic.hint("split it into several steps"));
        prose.clear();
    }
    let ends: Vec<usize> = written.iter().skip(1).map(|next| next.first_paragraph).chain([usize::MAX]).collect();
    let mut prose = prose.into_iter().enumerate().peekable();
    for (number, (stage, end)) in written.into_iter().zip(ends).enumerate() {
        if number > 0 {
            builder.open_stage(&mut step, stage.start);
        }
        let mut open = None;
        let errors_before = diagnostics.iter().filter(|diagnostic| diagnostic.is_fatal()).count();
        for (block, statements) in stage.blocks {
            read_statements(source, &block, statements, diagnostics, |span| {
                statement(span, builder, &mut step, &mut open)
            });
        }
        let has_error = diagnostics.iter().filter(|diagnostic| diagnostic.is_fatal()).count() > errors_before;
        let own: &mut Stage = &mut step.stages[number];
        match open {
            Some(OpenPrediction { span, question, answer: Some(answer), mistakes }) => {
                own.prediction = Some(Prediction { span, question, answer, mistakes });
            }
            Some(OpenPrediction { span, .. }) if !has_error => {
                diagnostics.push(
                    Diagnostic::new(span, "this prediction has no answer")
                        .hint("add a line such as `answer arrow a + b`"),
                );
            }
            _ => {}
        }
        // The prose comes last, as it may use the names that the scene below it defines.
        while let Some((_, paragraph)) = prose.next_if(|(paragraph, _)| *paragraph < end) {
            let mut reader = live_text::Reader::new(source, &builder.scope, &[]);
            own.prose.push(paragraph.map(|text| reader.prose(text, diagnostics)));
        }
    }
    step.typeset_title = live_text::Reader::new(source, &builder.scope, &[]).prose(&section.typeset_title, diagnostics);
    step
}

/// A block that starts with `stage` starts a new stage, and takes with it the paragraphs since the block before.
fn split(source: &str, section: &Section, diagnostics: &mut Vec<Diagnostic>) -> Vec<WrittenStage> {
    let scope = Scope::default();
    let starts_with = |statement: &Span, word: &str| {
        let line = Parser::new(source, statement.clone(), &scope);
        line.sees(word) && !line.sees_definition()
    };
    let mut stages = Vec::new();
    let mut stage = WrittenStage { start: section.heading.start, ..WrittenStage::default() };
    let mut block_before: Option<&SceneBlock> = None;
    for block in &section.scenes {
        let mut statements = statements(source, block.span.clone());
        if let Some(first) = statements.first().filter(|first| starts_with(first, "stage")) {
            let mut line = Parser::new(source, first.clone(), &scope);
            line.advance();
            diagnostics
                .extend(line.finish().err().map(|diagnostic| diagnostic.hint("`stage` stands alone on its line")));
            statements.remove(0);
            if let Some(before) = block_before {
                let next = WrittenStage {
                    start: before.span.end,
                    first_paragraph: before.paragraphs_before,
                    ..WrittenStage::default()
                };
                stages.push(std::mem::replace(&mut stage, next));
            }
        }
        stage.predicts |= statements.iter().any(|statement| starts_with(statement, "predict"));
        stage.blocks.push((block.span.clone(), statements));
        block_before = Some(block);
    }
    // A prediction needs a stage after it, to show its answer. What is written after the block goes there.
    let answer = block_before.filter(|_| stage.predicts).map(|last| WrittenStage {
        start: last.span.end,
        first_paragraph: last.paragraphs_before,
        ..WrittenStage::default()
    });
    stages.push(stage);
    stages.extend(answer);
    stages
}

fn statement(
    span: Span,
    builder: &mut Builder<'_>,
    step: &mut Step,
    open: &mut Option<OpenPrediction>,
) -> super::Outcome {
    let mut line = Line::new(builder.source, span.clone(), &builder.scope, builder.fixed);
    let Some(word) = OWN.iter().copied().find(|word| !line.sees_definition() && line.eat(word)) else {
        return builder.statement(span, step);
    };
    let word_span = line.since(span.start);
    let refuse = |message: &str, hint: &str| Err(Diagnostic::new(word_span.clone(), message).hint(hint));
    let reveals = step.stages.iter().nth_back(1).is_some_and(|before| before.prediction.is_some());
    match (word, open.as_mut()) {
        ("stage", _) => {
            return refuse("`stage` comes after other statements of its block", "start a new `scene` block with it");
        }
        ("predict", Some(_)) => {
            return refuse("this stage has a prediction already", "give each one a stage of its own");
        }
        ("predict", None) if reveals => {
            return refuse("this stage shows the answer to the prediction before it", "ask in a later stage");
        }
        ("predict", None) => {
            *open =
                Some(OpenPrediction { span: word_span, question: line.text()?, answer: None, mistakes: Vec::new() });
        }
        (_, None) => {
            return refuse(
                "this belongs to a prediction",
                "put a line such as `predict \"Where will it land?\"` above it",
            );
        }
        ("answer", Some(OpenPrediction { answer: Some(_), .. })) => {
            return refuse("this prediction has an answer already", "remove one of them");
        }
        ("answer", Some(prediction)) => prediction.answer = Some(line.answer(builder.scene())?),
        (_, Some(prediction)) if prediction.mistakes.len() == MAX_MISTAKES => {
            return refuse("a prediction has up to 7 mistakes, which is the limit", "keep the likeliest ones");
        }
        (_, Some(prediction)) => prediction.mistakes.push(line.mistake(prediction.answer.as_ref())?),
    }
    line.finish()?;
    Ok(std::mem::take(&mut line.warnings))
}
