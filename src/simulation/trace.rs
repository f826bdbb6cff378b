//! What each line of a loop did in one frame.

use std::sync::Arc;

use super::machine::Machine;
use super::program::{Program, Slot};
use crate::diagnostic::Span;
use crate::expr::{Expr, Notation, Undefined, Value};

/// What a traced program pauses to say.
#[derive(Debug)]
pub(super) enum Note {
    /// A line starts, and the values of its operands are in these slots.
    LineStarts(Arc<WrittenLine>, Vec<Slot>),
    Assigned(Slot),
    Tested(bool),
    ForStarts,
    TurnStarts,
    ForEnds,
}

/// A line of a loop, as a trace shows it.
#[derive(Debug)]
pub struct WrittenLine {
    /// The line's number in the loop's text, from 1.
    pub number: usize,
    pub span: Span,
    /// What an assignment changes.
    pub target: Option<Expr>,
    /// An assignment's whole new value, the condition of an `if`, or the item of an `add`.
    pub formula: Option<Expr>,
    /// The names, and the parts of names, that the formula reads. A list is not among them.
    pub operands: Vec<Expr>,
}

/// A line that ran. One under a `for` is shown for the turn in which the most lines ran, or the first such turn.
#[derive(Clone, Debug)]
pub struct TracedLine {
    pub written: Arc<WrittenLine>,
    /// The value of each operand as the line started.
    pub operand_values: Vec<Value>,
    pub result: LineResult,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LineResult {
    /// The line added or removed an item, or replaced a list.
    Done,
    Assigned(Value),
    Tested(bool),
    /// A `for` had so many turns, and the lines under it are shown for this one, which counts from 1.
    Turns {
        shown: usize,
        count: usize,
    },
    Failed(Undefined),
}

impl TracedLine {
    /// The line's formula with the value of each operand in its place.
    pub fn with_numbers(&self, notation: Notation) -> Option<Expr> {
        let formula = self.written.formula.as_ref()?;
        let has_units = formula.any(&|part| part.unit.is_shown());
        let given = |part: &Expr| {
            let position = self.written.operands.iter().position(|operand| operand == part)?;
            let value = Expr::given(part.root_name(), notation.literal(&self.operand_values[position], false)?);
            Some(if has_units { value.followed_by(&part.unit) } else { value })
        };
        Some(formula.replace(&given))
    }
}

/// A `for` that has started and not ended.
#[derive(Default)]
struct OpenFor {
    /// Where the lines of its present turn start, among all the lines so far.
    start: usize,
    turns: usize,
    /// The number and the lines of the turn that is to be shown, of those that have ended.
    best: (usize, Vec<TracedLine>),
}

#[derive(Default)]
pub(super) struct Tracer {
    lines: Vec<TracedLine>,
    open_fors: Vec<OpenFor>,
}

impl Tracer {
    pub fn take(&mut self, note: &Note, program: &Program, machine: &Machine) {
        match note {
            Note::LineStarts(written, slots) => {
                let operand_values = slots.iter().map(|&slot| machine.read(program, slot)).collect();
                self.lines.push(TracedLine { written: written.clone(), operand_values, result: LineResult::Done });
            }
            Note::Assigned(slot) => self.set_result(LineResult::Assigned(machine.read(program, *slot))),
            Note::Tested(truth) => self.set_result(LineResult::Tested(*truth)),
            Note::ForStarts => self.open_fors.push(OpenFor { start: self.lines.len(), ..OpenFor::default() }),
            Note::TurnStarts => {
                self.end_turn();
                self.open_fors.last_mut().into_iter().for_each(|open| open.turns += 1);
            }
            Note::ForEnds => {
                self.end_turn();
                if let Some(OpenFor { turns, best: (shown, lines), .. }) = self.open_fors.pop() {
                    self.set_result(LineResult::Turns { shown, count: turns });
                    self.lines.extend(lines);
                }
            }
        }
    }

    fn set_result(&mut self, result: LineResult) {
        if let Some(line) = self.lines.last_mut() {
            line.result = result;
        }
    }

    fn end_turn(&mut self) {
        let Some(open) = self.open_fors.last_mut() else { return };
        if self.lines.len() - open.start > open.best.1.len() {
            open.best = (open.turns, self.lines.split_off(open.start));
        }
        self.lines.truncate(open.start);
    }

    /// Gives the lines that ran. After a `failure`, each `for` that had not ended shows the turn that failed.
    pub fn finish(mut self, failure: Option<(Option<usize>, Undefined)>) -> Vec<TracedLine> {
        for open in &self.open_fors {
            self.lines[open.start - 1].result = LineResult::Turns { shown: open.turns, count: open.turns };
        }
        if let Some((number, why)) = failure
            && let Some(line) = self.lines.iter_mut().rfind(|line| Some(line.written.number) == number)
        {
            line.result = LineResult::Failed(why);
        }
        self.lines
    }
}
