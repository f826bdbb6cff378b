//! A lesson's text to a [`Lesson`]. Reading goes on after a fault, so that all are reported.

mod advice;
mod answer;
mod chart;
mod clauses;
mod comments;
mod declare;
mod decode;
mod draw;
mod front_matter;
mod highlight;
mod lines;
mod live_text;
mod markdown;
mod mended_maths;
mod question;
mod scene;
mod step;
#[cfg(test)]
mod tests;
mod view;

use std::cell::RefCell;

use super::{Lesson, Question};
use crate::fault::{Cause, Fault, Span};
use front_matter::FrontMatter;
use scene::Builder;

pub use decode::{DecodeError, MAX_BYTES, decode, plain_text};
pub use highlight::{Syntax, highlight};
pub use lines::statements;
pub use live_text::next_live;
pub use scene::DECLARATIONS;

const MAX_STEPS: usize = 500;
const MAX_QUESTIONS: usize = 50;
/// Reading stops at this many faults, as each looks through every name for a likely one.
const MAX_FAULTS: usize = 500;

/// Every word that starts a statement.
pub fn statement_words() -> impl Iterator<Item = &'static str> {
    [scene::DECLARATIONS, draw::MARKS, scene::OTHERS, step::OWN, question::OWN].into_iter().flatten().copied()
}

impl Lesson {
    /// Reads a lesson, or gives every fault in it in order. An ambiguity such as `cos(60)` joins its `warnings`.
    pub fn parse(id: &str, source: &str) -> Result<Self, Vec<Fault>> {
        if source.len() > MAX_BYTES {
            let fault = Fault::new(0..0, "this lesson is over 1 MiB, which is the limit");
            return Err(vec![fault.hint("split it into several files")]);
        }
        let mut faults = Vec::new();
        let front = front_matter::read(source, &mut faults);
        let document = markdown::read(id, source, &front, &mut faults);
        if let Some(extra) = document.sections.get(MAX_STEPS) {
            let message = format!("this lesson has more than {MAX_STEPS} steps, which is the limit");
            return Err(vec![Fault::new(extra.heading.clone(), message).hint("split it into several files")]);
        }
        faults.sort_by_key(|fault| fault.warning);
        faults.truncate(MAX_FAULTS / 5);
        // All of a lesson's fixed values share one count of operations.
        let fixed = &RefCell::default();
        let mut builder = Builder::new(source, fixed);
        for section in document.sections {
            let step = step::read(section, &mut builder, &mut faults);
            builder.steps.push(step);
        }
        let (steps, scenes) = builder.finish();
        let mut questions: Vec<Question> = Vec::new();
        for block in document.questions {
            let taken = questions.iter().any(|earlier| earlier.id == block.id);
            let fault = |message| Fault::new(block.heading.clone(), message);
            if questions.len() == MAX_QUESTIONS {
                faults.push(
                    fault("this lesson has more than 50 questions, which is the limit")
                        .hint("split it into several files"),
                );
                break;
            }
            faults.extend(taken.then(|| {
                fault("an earlier question has this id").hint("give it one of its own, as in ```question harder-sum")
            }));
            questions.extend(question::read(source, fixed, block, &document.title, &front, &mut faults));
        }
        if faults.len() >= MAX_FAULTS {
            let fault = Fault::new(0..0, "reading stopped at 500 faults, which is the limit");
            faults.push(fault.hint("mend these, and the rest will show"));
        }
        let failed = faults.iter().any(Fault::is_fatal);
        faults.retain(|fault| fault.cause != Cause::EarlierFault);
        faults.sort_by_key(|fault| fault.span.start);
        if failed {
            return Err(faults);
        }
        let FrontMatter { board, locale, notation_choices, .. } = front;
        let title = document.title;
        let blocks =
            steps.iter().flat_map(|step| &step.blocks).chain(questions.iter().flat_map(|question| &question.parts));
        let in_blocks = blocks.flat_map(|block| comments::in_block(source, block));
        let comments = front.comments.into_iter().chain(document.comments).chain(in_blocks).collect();
        let mut lesson = Self {
            front_matter_length: front.length,
            comments,
            part: front.part.clone(),
            needs: front.needs.clone(),
            locale,
            notation_choices,
            id: id.into(),
            key: id.into(),
            title,
            source: source.into(),
            board,
            steps,
            scenes,
            questions,
            warnings: faults,
        };
        lesson.fit_spaces();
        lesson.fit_figures();
        Ok(lesson)
    }
}

/// What reading one statement gives: its warnings, or else its error.
type Outcome = Result<Vec<Fault>, Fault>;

/// Reads these statements of a block.
fn read_statements(
    source: &str,
    block: &Span,
    statements: Vec<Span>,
    faults: &mut Vec<Fault>,
    mut read: impl FnMut(Span) -> Outcome,
) {
    let unclosed = advice::unclosed(source, block);
    for statement in statements {
        if faults.len() >= MAX_FAULTS {
            break;
        }
        let found = read(statement).unwrap_or_else(|fault| vec![fault]);
        if unclosed.is_none() {
            add_faults(faults, found);
        }
    }
    faults.extend(unclosed.filter(|unclosed| faults.last().is_none_or(|last| last.span != unclosed.span)));
}

/// Warnings are dropped once there are many faults, so that they alone never stop the reading.
fn add_faults(faults: &mut Vec<Fault>, found: Vec<Fault>) {
    let has_room = faults.len() < MAX_FAULTS / 2;
    faults.extend(found.into_iter().filter(|fault| has_room || fault.is_fatal()));
}
