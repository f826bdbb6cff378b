//! Checks a lesson's syntax tree, and builds its [`Lesson`]. Checking goes on after an error, so that all are reported.

mod advice;
mod answer;
mod chart;
mod clauses;
mod comments;
mod declare;
mod diagram;
mod draw;
mod front_matter;
mod goal;
mod half_worked;
mod lines;
mod live_text;
mod normalize_maths;
mod question;
mod record;
mod route;
mod rule;
mod scene;
mod slide;
mod source;
mod step;
#[cfg(test)]
mod tests;
mod upright_unit;
mod view;

use std::cell::RefCell;
use std::sync::Arc;

use super::half_worked::Example;
use super::minutes::Minutes;
use super::{Lesson, StepSequence};
use crate::diagnostic::{Cause, Diagnostic, Span};
use crate::lesson::{Question, Rule};
use crate::syntax::Statement;
use crate::syntax::markdown::{self, MAX_STEPS, Preamble};
use front_matter::FrontMatter;
use scene::SceneBuilder;

use super::moved_step::MovedStep;
pub use rule::rule_alone;
pub use source::{MAX_BYTES, SourceError, plain_text, read_source};

const MAX_QUESTIONS: usize = 50;
/// Reading stops at this many errors, as each looks through every name for a likely one.
const MAX_DIAGNOSTICS: usize = 500;

impl Lesson {
    /// Reads a lesson as it is written, with no view fitted to its marks. Open a lesson with [`Lesson::parse`] instead.
    pub fn read_unfitted(id: &str, source: &str) -> Result<Self, Vec<Diagnostic>> {
        if source.len() > MAX_BYTES {
            let diagnostic = Diagnostic::new(0..0, "this lesson is over 1 MiB, which is the limit");
            return Err(vec![diagnostic.hint("split it into several files")]);
        }
        let mut diagnostics = Vec::new();
        let front = front_matter::read(source, &mut diagnostics);
        let preamble = Preamble { length: front.length, title: front.title.as_deref(), locale: front.locale };
        let document = markdown::read(id, source, &preamble, &mut diagnostics);
        if let Some(extra) = document.sections.get(MAX_STEPS) {
            let message = format!("this lesson has more than {MAX_STEPS} steps, which is the limit");
            return Err(vec![Diagnostic::new(extra.heading.clone(), message).hint("split it into several files")]);
        }
        diagnostics.sort_by_key(|diagnostic| diagnostic.severity);
        diagnostics.truncate(MAX_DIAGNOSTICS / 5);
        // All of a lesson's fixed values share one count of operations.
        let fixed = &RefCell::default();
        // A scene may call a rule whose block is further down, so the rules are read first.
        let finder = Arc::new(rule::read_all(source, fixed, document.rules, &front, &mut diagnostics));
        let mut builder = SceneBuilder::new(source, fixed, Some(finder.clone()));
        let in_lines: Vec<Span> = document.lines.iter().flat_map(|block| comments::in_lines(source, block)).collect();
        let lines = lines::read_all(source, document.lines, &mut diagnostics);
        builder.lines.clone_from(&lines);
        let mut in_routes = Vec::new();
        let outline = route::LessonOutline {
            id: None,
            steps: document.sections.iter().map(|section| section.id.clone()).collect(),
            moved: front.stated_moves(),
            has_practice: !document.questions.is_empty(),
        };
        let routes = route::read_all(source, &document.routes, &outline, &mut in_routes, &mut diagnostics);
        let mut example_blocks = Vec::new();
        for (index, mut section) in document.sections.into_iter().enumerate() {
            let mut blocks = std::mem::take(&mut section.examples).into_iter();
            example_blocks.extend(blocks.next().map(|block| (index, block)));
            diagnostics.extend(blocks.next().map(|second| {
                Diagnostic::new(second.heading, "this step has an example already").hint("give each a step of its own")
            }));
            let step = step::read(section, &mut builder, &mut diagnostics);
            builder.steps.push(step);
        }
        let (mut steps, scenes, used_rules) = builder.finish();
        front.mark_optional(&mut steps, &mut diagnostics);
        let moved_steps = front.moves_among(&steps, &mut diagnostics);
        let is_built_in = |rule: &Arc<Rule>| !finder.own.iter().any(|own| Arc::ptr_eq(own, rule));
        let rules = finder.own.iter().cloned().chain(used_rules.into_iter().filter(is_built_in)).collect();
        let (mut questions, mut examples) = (Vec::<Question>::new(), Vec::<Example>::new());
        let blocks = document.questions.into_iter().map(|block| (None, block));
        for (step, block) in blocks.chain(example_blocks.into_iter().map(|(step, block)| (Some(step), block))) {
            let mut earlier = questions.iter().chain(examples.iter().map(|example| &example.question));
            let taken = earlier.any(|earlier| earlier.id == block.id);
            let diagnostic = |message| Diagnostic::new(block.heading.clone(), message);
            if questions.len() + examples.len() == MAX_QUESTIONS {
                diagnostics.push(
                    diagnostic("this lesson has more than 50 questions, which is the limit")
                        .hint("split it into several files"),
                );
                break;
            }
            diagnostics.extend(taken.then(|| {
                diagnostic("an earlier question has this id")
                    .hint("give it one of its own, as in ```question harder-sum")
            }));
            let question = question::read(source, fixed, &finder, block, &document.title, &front, &mut diagnostics);
            match step {
                Some(step) => examples.extend(question.map(|question| Example::new(step, question))),
                None => questions.extend(question),
            }
        }
        if diagnostics.len() >= MAX_DIAGNOSTICS {
            let diagnostic = Diagnostic::new(0..0, "reading stopped at 500 errors, which is the limit");
            diagnostics.push(diagnostic.hint("fix these, and the rest will show"));
        }
        let failed = diagnostics.iter().any(Diagnostic::is_fatal);
        diagnostics.retain(|diagnostic| diagnostic.cause != Cause::EarlierError);
        diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
        if failed {
            return Err(diagnostics);
        }
        let FrontMatter { board, deck, locale, notation_choices, .. } = front;
        let title = document.title;
        let blocks =
            steps.iter().flat_map(|step| &step.blocks).chain(questions.iter().flat_map(|question| &question.parts));
        let blocks = blocks.chain(examples.iter().flat_map(|example| &example.question.parts));
        let blocks = blocks.chain(finder.own.iter().flat_map(|rule| &rule.parts));
        let in_blocks = blocks.flat_map(|block| comments::in_block(source, block));
        let comments = front
            .comments
            .into_iter()
            .chain(document.comments)
            .chain(in_blocks)
            .chain(in_lines)
            .chain(in_routes)
            .collect();
        let shown_warnings = if board { diagnostics.clone() } else { Vec::new() };
        let mut lesson = Self {
            id: id.into(),
            key: id.into(),
            source: source.into(),
            board,
            part: front.part.clone(),
            needs: front.needs.clone(),
            retired_inputs: front.retired_inputs.clone(),
            moved_steps,
            sequence: StepSequence {
                title,
                deck: deck && !board,
                locale,
                notation_choices,
                steps,
                scenes,
                rules,
                shown_warnings,
            },
            questions,
            examples,
            lines,
            routes,
            minutes: Minutes::default(),
            own_rule_count: finder.own.len(),
            warnings: diagnostics,
            front_matter_length: front.length,
            comments,
        };
        lesson.assign_ambiguities();
        lesson.minutes = Minutes::estimate(&lesson);
        Ok(lesson)
    }
}

/// The moves that a lesson's front matter lists, which are found without reading the rest of its text.
pub fn listed_moves(source: &str) -> Vec<MovedStep> {
    front_matter::read(source, &mut Vec::new()).stated_moves()
}

/// What reading one statement gives: its warnings, or else its error.
type StatementResult = Result<Vec<Diagnostic>, Diagnostic>;

/// Reads these statements of a block.
fn read_statements(
    source: &str,
    block: &Span,
    statements: &[Statement],
    diagnostics: &mut Vec<Diagnostic>,
    mut read: impl FnMut(&Statement) -> StatementResult,
) {
    let unclosed = advice::unclosed(source, block);
    for statement in statements {
        if diagnostics.len() >= MAX_DIAGNOSTICS {
            break;
        }
        let found = read(statement).unwrap_or_else(|diagnostic| vec![diagnostic]);
        if unclosed.is_none() {
            add_diagnostics(diagnostics, found);
        }
    }
    diagnostics.extend(unclosed.filter(|unclosed| diagnostics.last().is_none_or(|last| last.span != unclosed.span)));
}

/// Warnings are dropped once there are many errors, so that they alone never stop the reading.
fn add_diagnostics(diagnostics: &mut Vec<Diagnostic>, found: Vec<Diagnostic>) {
    let has_room = diagnostics.len() < MAX_DIAGNOSTICS / 2;
    diagnostics.extend(found.into_iter().filter(|diagnostic| has_room || diagnostic.is_fatal()));
}
