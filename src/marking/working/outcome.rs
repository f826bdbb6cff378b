//! Finds a working's final answer, and says how the whole working stands.

use super::amounts::{amounts, are_within, size, value_of};
use super::conversions::conversions;
use super::givens::Givens;
use super::lines::{Judged, LineResult, judge};
use super::numerals::Copies;
use super::statements::{is_a_check, statements};
use super::{CheckedLine, CheckedWorking, LinePiece, LineVerdict, WorkingOutcome};
use crate::expr::Notation;
use crate::lesson::{InputError, Question};
use crate::marking::{Closeness, Grade, Marked, Problem, Ungraded};

/// A corrected working reaches the answer if it is within this share of it, as its numbers were rounded on the way.
const REACHES: f64 = 0.01;
/// Early rounding is taken to explain no more than this share of the answer.
const MAX_ROUNDING: f64 = 0.1;
/// A working with more slips than this is judged only once.
const MAX_SLIPS_TO_RETRY: usize = 2;

pub fn check(
    question: &Question,
    problem: &Problem,
    givens: &Givens,
    text: &str,
    notation: Notation,
) -> CheckedWorking {
    let mut judged = judge(text, givens, Copies::Certain, notation);
    let answer = final_answer(question, givens, &judged, text, notation);
    let has_a_wrong_line = judged.lines.iter().any(|line| line.verdict == LineVerdict::Wrong);
    let outcome = match question.mark(problem, &answer, notation) {
        Err(_) => WorkingOutcome::Unfinished,
        Ok(Marked { grade: Grade::Right, .. }) if has_a_wrong_line => WorkingOutcome::RightDespiteALine,
        Ok(Marked { grade: Grade::Right, .. }) => WorkingOutcome::Right,
        Ok(Marked { grade: Grade::Wrong(mistakes), .. }) if has_a_wrong_line => {
            let is_earned = |judged: &Judged| {
                let result = final_result(question, judged);
                result.is_some_and(|it| {
                    // A zero after the right formula takes no work to write.
                    size(it.estimate.value) > 0.0
                        && it.estimate.credit.is_earned(!mistakes.is_empty())
                        && reaches(it, question, problem)
                })
            };
            // A number that equals a slip's result may be a copy of it, or may be there by chance.
            let earning = |copies| Some(judge(text, givens, copies, notation)).filter(is_earned);
            let mut is_right = is_earned(&judged);
            if !is_right && judged.slips <= MAX_SLIPS_TO_RETRY {
                is_right = [Copies::All, Copies::Last, Copies::First].into_iter().any(|it| earning(it).is_some());
                if !is_right && let Some(traced) = earning(Copies::OneStepOn).filter(|it| it.slips == judged.slips) {
                    // The lines that have the traced number now follow from the slip.
                    (judged, is_right) = (traced, true);
                }
            }
            if is_right { WorkingOutcome::RightMethod { slips: judged.slips } } else { WorkingOutcome::Wrong }
        }
        Ok(marked) => of_true_lines(question, problem, &judged, &marked),
    };
    CheckedWorking { lines: judged.lines, outcome, answer }
}

/// How a working stands if no line is wrong, but its answer is.
fn of_true_lines(question: &Question, problem: &Problem, judged: &Judged, marked: &Marked) -> WorkingOutcome {
    let is_unread_maths = |line: &CheckedLine| {
        line.verdict == LineVerdict::Unread
            && !judged.general_lines.contains(&line.index)
            && line.typeset.pieces.iter().any(|it| matches!(it, LinePiece::Sign { .. }))
    };
    let is_a_known_mistake = matches!(&marked.grade, Grade::Wrong(mistakes) if !mistakes.is_empty());
    // A result that is only stated may hide a slip in its arithmetic.
    let is_worked_out = judged.results.last().is_some_and(|result| result.is_worked_out);
    let has_the_digits =
        || question.standard().compare(&marked.reply.without_its_unit(), &problem.answer) == Closeness::Right;
    let is_off_by_rounding = |result: &LineResult| {
        conversions(&result.form.expr, &question.answer.value).into_iter().any(|conversion| {
            let (estimate, answer) = (result.estimate.times(conversion.factor), amounts(&problem.answer));
            are_within(estimate.value, answer, estimate.spread.map(|it| it.min(MAX_ROUNDING * size(answer))))
        })
    };
    let is_a_slip = || has_the_digits() || final_result(question, judged).is_some_and(is_off_by_rounding);
    if !judged.has_arithmetic {
        WorkingOutcome::Wrong
    } else if is_worked_out && !is_a_known_mistake && is_a_slip() {
        WorkingOutcome::RightMethod { slips: 1 }
    } else if (is_worked_out || is_a_known_mistake) && !judged.lines.iter().any(is_unread_maths) {
        WorkingOutcome::WrongMethod
    } else {
        WorkingOutcome::Wrong
    }
}

/// The last result, if it is the kind of value that the question asks for.
pub fn final_result<'a>(question: &Question, judged: &'a Judged) -> Option<&'a LineResult> {
    judged.results.last().filter(|result| result.form.expr.ty.is_vector() == question.answer.value.ty.is_vector())
}

fn final_answer(question: &Question, givens: &Givens, judged: &Judged, text: &str, notation: Notation) -> String {
    let reads = |answer: &str| {
        let reply = question.standard().read(answer, notation);
        reply.is_ok_and(|reply| reply.value.any_vector().is_ok() == question.answer.value.ty.is_vector())
    };
    let result = final_result(question, judged).filter(|result| result.form.expr.names().is_empty());
    let has_digits = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
    let last_line =
        judged.lines.iter().rev().find_map(|line| Some((line, text.lines().nth(line.index).filter(has_digits)?)));
    match (result, last_line) {
        (Some(result), Some((line, _))) if line.index <= result.line => readable(result, question, givens, &reads),
        // A last line such as `x = 3, y = 4` is an answer as a whole.
        (_, Some((line, typed))) if is_an_answer_by_itself(line, typed) && reads(typed) => typed.trim().into(),
        (Some(result), Some((line, _))) if line.verdict != LineVerdict::Unread => {
            readable(result, question, givens, &reads)
        }
        _ => String::new(),
    }
}

/// Whether a line may be an answer that has no one result, as it gives each component or could not be read here.
fn is_an_answer_by_itself(line: &CheckedLine, typed: &str) -> bool {
    (statements(typed).len() > 1 || line.typeset.unreadable.is_some()) && !is_a_check(typed)
}

/// A result as it was typed, or else as it was read, if only the working's own rules can read it.
///
/// An SI unit is left off if the question has no unit at all, as a student may well give a distance in metres.
fn readable(result: &LineResult, question: &Question, givens: &Givens, reads: &dyn Fn(&str) -> bool) -> String {
    let (typed, expr) = (result.form.text.clone(), &result.form.expr);
    let has_units = givens.ledger.entries().any(|entry| entry.like.unit.is_typed());
    let needs_no_unit = !has_units && question.answer.value.unit.is_plain() && expr.unit == expr.unit.in_si();
    let is_refused = || {
        matches!(question.standard().read(&typed, Notation::DEFAULT), Err(Ungraded::Unreadable(InputError::HasUnit)))
    };
    let as_read = if needs_no_unit && is_refused() { expr.without_units().to_string() } else { expr.to_string() };
    if !reads(&typed) && reads(&as_read) { as_read } else { typed }
}

/// Whether a result would be the answer if its slips were put right.
fn reaches(result: &LineResult, question: &Question, problem: &Problem) -> bool {
    let (formula, answer) = (&question.answer.value, amounts(&problem.answer));
    let is_the_answer = |factor: f64| {
        let corrected = result.estimate.corrected.map(|x| x * factor);
        are_within(corrected, answer, [REACHES * size(answer); 3])
            || question.standard().accepts(&value_of(corrected, formula.ty), &problem.answer)
    };
    result.estimate.slip_line.is_some()
        && conversions(&result.form.expr, formula).into_iter().any(|it| is_the_answer(it.factor))
}
