//! A section of the file to a step: where its stages start, and what each of them asks the reader to predict.

use super::clauses::StatementChecker;
use super::scene::{Clicks, SceneBuilder};
use super::{live_text, read_statements};
use crate::diagnostic::{Diagnostic, Span};
use crate::lesson::Prediction;
use crate::lesson::answer::{Answer, Mistake};
use crate::lesson::live_text::LiveText;
use crate::lesson::model::{Stage, Step};
use crate::syntax::markdown::{SceneBlock, Section};
use crate::syntax::{Block, BlockKind, Cursor, Statement, StatementKind};
use crate::text::Paragraph;

const MAX_STAGES: usize = 30;
/// A class chooses between these and the answer.
const MAX_MISTAKES: usize = 7;
/// The words of a step, in characters.
const MAX_WORDS: usize = 20_000;

/// What has been written for one stage.
#[derive(Default)]
struct WrittenStage<'a> {
    start: usize,
    /// The number of the step's first paragraph that is in it.
    first_paragraph: usize,
    /// Each block that it has statements in, with those statements.
    blocks: Vec<(&'a Span, &'a [Statement])>,
    /// Whether it has a prediction whose answer no click of its own shows.
    predicts: bool,
}

impl WrittenStage<'_> {
    fn clicks(&self, source: &str) -> Clicks {
        Clicks::of(source, self.blocks.iter().flat_map(|(_, statements)| *statements))
    }
}

/// A prediction whose statements are still being read.
struct OpenPrediction {
    span: Span,
    question: LiveText,
    name: Option<String>,
    answer: Option<Answer>,
    mistakes: Vec<(Mistake, LiveText)>,
}

pub fn read(section: Section, builder: &mut SceneBuilder<'_>, diagnostics: &mut Vec<Diagnostic>) -> Step {
    let source = builder.source;
    let blocks: Vec<Block> =
        section.scenes.iter().map(|block| builder.parse(block.span.clone(), BlockKind::Scene)).collect();
    let mut written = split(source, &section, &blocks, diagnostics);
    let count =
        |written: &[WrittenStage<'_>]| written.iter().map(|stage| 1 + stage.clicks(source).count()).sum::<usize>();
    if count(&written) > MAX_STAGES {
        let diagnostic =
            Diagnostic::new(section.heading.clone(), "this step has more than 30 stages, which is the limit");
        diagnostics.push(diagnostic.hint("split it into several steps"));
        written.truncate(MAX_STAGES);
    }
    let mut step = builder.open_step(section.id, section.title, section.heading, count(&written));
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
    // A loop belongs to the stage of the `scene` block before it.
    let stage_of =
        |place: usize| written.iter().rposition(|stage| stage.blocks.iter().any(|(block, _)| block.start < place));
    let loops: Vec<_> = section.loops.iter().map(|block| (stage_of(block.extent.start).unwrap_or(0), block)).collect();
    for (number, (stage, end)) in written.into_iter().zip(ends).enumerate() {
        if number > 0 {
            builder.open_stage(&mut step, stage.start);
        }
        builder.expect_clicks(stage.clicks(source));
        let mut open: Option<OpenPrediction> = None;
        let errors_before = diagnostics.iter().filter(|diagnostic| diagnostic.is_fatal()).count();
        for (block, statements) in stage.blocks {
            read_statements(source, block, statements, diagnostics, |next| {
                statement(next, builder, &mut step, &mut open)
            });
        }
        let own_loops: Vec<_> = loops.iter().filter(|(stage, _)| *stage == number).map(|&(_, block)| block).collect();
        builder.finish_stage(&step, &own_loops, diagnostics);
        let has_error = diagnostics.iter().filter(|diagnostic| diagnostic.is_fatal()).count() > errors_before;
        let last = step.last_stage();
        let own: &mut Stage = &mut step.stages[last];
        match open {
            Some(OpenPrediction { span, question, name, answer: Some(answer), mistakes }) => {
                own.prediction = Some(Prediction { span, question, name, answer, mistakes });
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
            let mut reader = live_text::LiveTextReader::new(source, &builder.scope, &[]);
            own.prose.push(paragraph.map(|text| reader.prose(text, diagnostics)));
        }
        builder.add_clicks(&mut step);
    }
    step.blocks = blocks;
    step.typeset_title =
        live_text::LiveTextReader::new(source, &builder.scope, &[]).prose(&section.typeset_title, diagnostics);
    step
}

/// A block that starts with `stage` starts a new stage, and takes with it the paragraphs since the block before.
fn split<'a>(
    source: &str,
    section: &Section,
    blocks: &'a [Block],
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<WrittenStage<'a>> {
    let mut stages = Vec::new();
    let mut stage = WrittenStage { start: section.heading.start, ..WrittenStage::default() };
    let mut block_before: Option<&SceneBlock> = None;
    for (block, tree) in section.scenes.iter().zip(blocks) {
        let mut statements = tree.statements.as_slice();
        if let [first, rest @ ..] = statements
            && let mut line = Cursor::new(source, first)
            && line.eat("stage")
        {
            let left_over = (!line.at_end()).then(|| line.found().left_over(false));
            diagnostics.extend(left_over.map(|diagnostic| diagnostic.hint("`stage` stands alone on its line")));
            statements = rest;
            if let Some(before) = block_before {
                let next = WrittenStage {
                    start: before.span.end,
                    first_paragraph: before.paragraphs_before,
                    ..WrittenStage::default()
                };
                stages.push(std::mem::replace(&mut stage, next));
            }
        }
        stage.predicts |=
            statements.iter().any(|statement| statement.is(&["predict"]) && statement.clause("until").is_none());
        stage.blocks.push((&tree.span, statements));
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
    statement: &Statement,
    builder: &mut SceneBuilder<'_>,
    step: &mut Step,
    open: &mut Option<OpenPrediction>,
) -> super::StatementResult {
    let mut line = StatementChecker::new(builder.source, statement, &builder.scope, builder.fixed);
    let Some(word) = line.statement_word(&[StatementKind::Prediction]) else {
        return builder.statement(statement, step);
    };
    let word_span = line.since(statement.span.start);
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
            let question = line.text()?;
            let name = line.eat("as").then(|| line.name().map(String::from)).transpose()?;
            line.eat("until").then(|| line.click()).transpose()?;
            *open = Some(OpenPrediction { span: word_span, question, name, answer: None, mistakes: Vec::new() });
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
        ("answer", Some(_)) if line.sees("arrows") => {
            return refuse("a prediction has one answer, and not several arrows", "ask for them in a `question` block");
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
