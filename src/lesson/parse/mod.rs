//! A lesson's text to a [`Lesson`]. Reading goes on after a fault, so that all are reported.

mod advice;
mod chart;
mod clauses;
mod declare;
mod decode;
mod draw;
mod front_matter;
mod highlight;
mod lines;
mod live_text;
mod markdown;
mod masks;
mod question;
mod scene;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::HashSet;

use super::model::Step;
use super::{Lesson, Question};
use crate::fault::{Cause, Fault, Span};
use crate::text::Paragraph;
use markdown::{Inline, Section};
use scene::Builder;

pub use decode::{DecodeError, MAX_BYTES, decode, plain_text};
pub use highlight::{Syntax, highlight};
pub use lines::statements;

const MAX_STEPS: usize = 500;
const MAX_QUESTIONS: usize = 50;
/// Reading stops at this many faults, as each looks through every name for a likely one.
const MAX_FAULTS: usize = 500;
/// In bytes: the words of a step, and a title.
const MAX_WORDS: usize = 20_000;
const MAX_TITLE: usize = 500;

/// Every word that starts a statement.
pub fn statement_words() -> impl Iterator<Item = &'static str> {
    [scene::DECLARATIONS, draw::MARKS, scene::OTHERS, question::OWN].into_iter().flatten().copied()
}

impl Lesson {
    /// Reads a lesson, or gives every fault in it in order.
    pub fn parse(id: &str, source: &str) -> Result<Self, Vec<Fault>> {
        if source.len() > MAX_BYTES {
            let fault = Fault::new(0..0, "this lesson is over 1 MiB, which is the limit");
            return Err(vec![fault.hint("split it into several files")]);
        }
        let mut faults = Vec::new();
        let document = markdown::read(source, &mut faults);
        if let Some(extra) = document.sections.get(MAX_STEPS) {
            let message = format!("this lesson has more than {MAX_STEPS} steps, which is the limit");
            return Err(vec![Fault::new(extra.heading.clone(), message).hint("split it into several files")]);
        }
        faults.sort_by_key(|fault| fault.warning);
        faults.truncate(MAX_FAULTS / 5);
        // All of a lesson's fixed values share one count of operations.
        let fixed = &RefCell::default();
        let mut builder = Builder::new(source, fixed);
        let mut ids = HashSet::new();
        for section in document.sections {
            let step = read_step(section, &mut builder, &mut faults);
            if !ids.insert(step.id.clone()) {
                let fault = Fault::new(step.heading.clone(), format!("an earlier step also has the id `{}`", step.id));
                faults.push(fault.hint("end this heading with an id of its own, such as `{#second-try}`"));
            }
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
            questions.extend(question::read(source, fixed, block, &document.title, &mut faults));
        }
        if faults.len() >= MAX_FAULTS {
            let fault = Fault::new(0..0, "reading stopped at 500 faults, which is the limit");
            faults.push(fault.hint("mend these, and the rest will show"));
        }
        let failed = faults.iter().any(|fault| !fault.warning);
        faults.retain(|fault| fault.cause != Cause::EarlierFault);
        faults.sort_by_key(|fault| fault.span.start);
        if failed {
            return Err(faults);
        }
        let (title, board) = (document.title, document.board);
        Ok(Self {
            id: id.into(),
            key: id.into(),
            title,
            source: source.into(),
            board,
            steps,
            scenes,
            questions,
            warnings: faults,
        })
    }
}

fn read_step(section: Section, builder: &mut Builder<'_>, faults: &mut Vec<Fault>) -> Step {
    let source = builder.source;
    let mut step = builder.open_step(section.id, section.title, section.heading);
    step.blocks.clone_from(&section.scenes);
    for block in section.scenes {
        read_block(source, block, faults, |statement| builder.statement(statement, &mut step));
    }
    if section.prose.iter().flat_map(|paragraph| &paragraph.text).map(Inline::len).sum::<usize>() > MAX_WORDS {
        let fault =
            Fault::new(step.heading.clone(), "this step has over 20,000 characters of text, which is the limit");
        faults.push(fault.hint("split it into several steps"));
        return step;
    }
    // The prose comes last, as it may use the names that the scene below it defines.
    for Paragraph { kind, text } in section.prose {
        let mut reader = live_text::Reader::new(source, &builder.scope, &[]);
        step.prose.push(Paragraph { kind, text: reader.prose(text, faults) });
    }
    step
}

/// What reading one statement gives: its warnings, or else its error.
type Outcome = Result<Vec<Fault>, Fault>;

fn read_block(source: &str, block: Span, faults: &mut Vec<Fault>, mut read: impl FnMut(Span) -> Outcome) {
    let unclosed = advice::unclosed(source, &block);
    for statement in statements(source, block) {
        if faults.len() >= MAX_FAULTS {
            break;
        }
        let found = read(statement).unwrap_or_else(|fault| vec![fault]);
        if unclosed.is_none() {
            add_faults(faults, found);
        }
    }
    faults.extend(unclosed);
}

/// Warnings are dropped once there are many faults, so that they alone never stop the reading.
fn add_faults(faults: &mut Vec<Fault>, found: Vec<Fault>) {
    let has_room = faults.len() < MAX_FAULTS / 2;
    faults.extend(found.into_iter().filter(|fault| has_room || !fault.warning));
}
