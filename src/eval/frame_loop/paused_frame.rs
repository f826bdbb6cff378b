//! A paused frame: each line that ran, with its numbers put in.

use std::ops::RangeInclusive;

use super::arrows::add_arrows;
use crate::eval::Evaluation;
use crate::expr::{Env, Expr, Notation, Value, are_equal_as_printed};
use crate::lesson::{FrameArrows, Inputs, StepSequence};
use crate::locale::Message;
use crate::simulation::{LineResult, TracedLine};

/// A frame's numbers have at least this many digits, as `dt` is small.
const LEAST_DIGITS: usize = 3;
/// A number is never given more digits than this to show why a test went as it did.
const MOST_DIGITS: usize = 17;

#[derive(Clone, Debug)]
pub struct PausedFrame {
    /// The lines that ran, in the order that they are written.
    pub lines: Vec<WorkedLine>,
}

#[derive(Clone, Debug)]
pub struct WorkedLine {
    /// The numbers of the lines of text that the line takes, from 1. There is only one unless a bracket stays open.
    pub numbers: RangeInclusive<usize>,
    /// The line with its numbers put in, and its result. This is empty if the line has neither.
    pub text: String,
    pub has_failed: bool,
}

impl PausedFrame {
    pub fn has_run(&self, number: usize) -> bool {
        self.lines.iter().any(|line| line.numbers.contains(&number))
    }

    pub fn failed_line(&self) -> Option<usize> {
        self.lines.iter().find(|line| line.has_failed).map(|line| *line.numbers.start())
    }

    /// What is written under the line of text that has this number.
    pub fn note_under(&self, number: usize) -> Option<String> {
        let lines = self.lines.iter().filter(|line| *line.numbers.end() == number && !line.text.is_empty());
        Some(lines.map(|line| &*line.text).collect::<Vec<_>>().join("; ")).filter(|note| !note.is_empty())
    }
}

impl StepSequence {
    /// Adds the lines and the arrows of the frame that has just run, if the inputs are paused and ask for them.
    pub(in crate::eval) fn add_paused_frame(
        &self,
        step: usize,
        inputs: &Inputs,
        notation: Notation,
        shown: &mut Evaluation,
    ) {
        if inputs.playing || inputs.frame_arrows == FrameArrows::None {
            return;
        }
        let Some(version) = shown.loop_status.as_ref().and_then(|status| status.version.clone()) else { return };
        let Some(trace) = self.trace(step, inputs) else { return };
        let notation = for_frames(notation);
        let worked = |line: &TracedLine| {
            let written = version.body.text.get(line.written.span.clone()).unwrap_or_default();
            WorkedLine {
                numbers: line.written.number..=line.written.number + written.trim_end().matches('\n').count(),
                text: worked_text(line, notation),
                has_failed: matches!(line.result, LineResult::Failed(_)),
            }
        };
        shown.paused_frame = Some(PausedFrame { lines: trace.iter().map(worked).collect() });
        add_arrows(self, self.scene_and_stage(step, inputs).0, &trace, inputs.frame_arrows, &mut shown.figure);
    }
}

/// The reader's notation, with enough digits for what changes in one frame.
pub(super) fn for_frames(notation: Notation) -> Notation {
    with_digits(notation, notation.rounding.digits().max(LEAST_DIGITS))
}

fn with_digits(notation: Notation, digits: usize) -> Notation {
    Notation { rounding: notation.rounding.with_digits(digits), ..notation }
}

/// The same notation with more and more digits, as far as a number has any.
pub(super) fn ever_finer(notation: Notation) -> impl Iterator<Item = Notation> {
    (notation.rounding.digits()..=MOST_DIGITS).step_by(2).map(move |digits| with_digits(notation, digits))
}

/// An expression as a line of a loop would have it.
pub(super) fn as_code(expr: &Expr) -> String {
    expr.to_string().replace('*', " * ").replace('-', "−")
}

fn sign(is_equal: bool) -> &'static str {
    if is_equal { "=" } else { "≈" }
}

/// A name and its value, joined by `≈` if the value has been rounded.
pub fn stated(name: &str, value: &Value, notation: Notation) -> Option<String> {
    let literal = notation.literal(value, false)?;
    Some(format!("{name} {} {}", sign(!literal.is_rounded()), as_code(&literal)))
}

fn worked_text(line: &TracedLine, notation: Notation) -> String {
    let locale = notation.locale;
    let numbers = line.with_numbers(notation);
    match &line.result {
        LineResult::Assigned(value) => assignment(line, value, notation).unwrap_or_default(),
        LineResult::Tested(truth) => {
            let word = locale.say(if *truth { Message::True } else { Message::False });
            match faithful_test(line, *truth, notation).filter(|test| !test.is_literal()) {
                Some(test) => format!("{} → {word}", as_code(&test)),
                None => word.into(),
            }
        }
        LineResult::Turns { count: 0, .. } => locale.say(Message::NoTurns).into(),
        LineResult::Turns { shown, count } => {
            locale.say_with(Message::TurnShown, [("part", (*shown).into()), ("whole", (*count).into())])
        }
        LineResult::Done => numbers.as_ref().map(as_code).unwrap_or_default(),
        LineResult::Failed(why) => {
            let why = why.reason(locale).replace('`', "");
            numbers.map_or_else(|| why.clone(), |numbers| format!("{}: {why}", as_code(&numbers)))
        }
    }
}

/// Writes `P = (1, 2) + (3, 0) * 0.5 = (2.5, 2)`. The numbers are left out if they are the result already.
fn assignment(line: &TracedLine, value: &Value, notation: Notation) -> Option<String> {
    let target = as_code(line.written.target.as_ref()?);
    let unit = line.written.target.iter().map(|target| &target.unit).find(|unit| unit.is_shown()).cloned();
    let result = notation.literal(value, false)?.followed_by(&unit.unwrap_or_default());
    let Some(numbers) = line.with_numbers(notation).filter(|numbers| as_code(numbers) != as_code(&result)) else {
        return Some(format!("{target} {} {}", sign(!result.is_rounded()), as_code(&result)));
    };
    let is_exact = !numbers.is_rounded();
    let is_equal = are_equal_as_printed(&numbers, &result).unwrap_or(is_exact && !result.is_rounded());
    Some(format!("{target} {} {} {} {}", sign(is_exact), as_code(&numbers), sign(is_equal), as_code(&result)))
}

/// A condition with its numbers put in, to as many digits as it takes for the printed condition to have this `truth`.
fn faithful_test(line: &TracedLine, truth: bool, notation: Notation) -> Option<Expr> {
    let contradicts = |test: &Expr| Env::default().eval(test).is_ok_and(|value| value != Value::Boolean(truth));
    let mut tests = ever_finer(notation).filter_map(|finer| line.with_numbers(finer)).peekable();
    while let Some(test) = tests.next() {
        if !test.is_rounded() || !contradicts(&test) || tests.peek().is_none() {
            return Some(test);
        }
    }
    None
}
