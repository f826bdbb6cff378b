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
use crate::marking::{Grade, Problem, Ungraded};

/// A corrected working reaches the answer if it is within this share of it, as its numbers were rounded on the way.
const REACHES: f64 = 0.01;
/// A working with more slips than this is judged only once.
const MAX_SLIPS_TO_RETRY: usize = 2;

pub fn check(
    question: &Question,
    problem: &Problem,
    givens: &Givens,
    text: &str,
    notation: Notation,
) -> CheckedWorking {
    let judged = judge(text, givens, Copies::Certain, notation);
    let answer = final_answer(question, &judged, text, notation);
    let has = |verdict| judged.lines.iter().any(|line| line.verdict == verdict);
    let has_unread_maths = judged.lines.iter().any(|line| {
        line.verdict == LineVerdict::Unread && line.typeset.pieces.iter().any(|it| matches!(it, LinePiece::Sign { .. }))
    });
    // A result that is only stated may hide a slip in its arithmetic.
    let is_worked_out = judged.results.last().is_some_and(|result| result.is_worked_out);
    let outcome = match question.mark(problem, &answer, notation).map(|marked| marked.grade) {
        Err(_) => WorkingOutcome::Unfinished,
        Ok(Grade::Right) if has(LineVerdict::Wrong) => WorkingOutcome::RightDespiteALine,
        Ok(Grade::Right) => WorkingOutcome::Right,
        Ok(Grade::Wrong(mistakes)) if has(LineVerdict::Wrong) => {
            let is_earned = |judged: &Judged| {
                let result = final_result(question, judged);
                result.is_some_and(|it| {
                    it.estimate.credit.is_earned(!mistakes.is_empty()) && reaches(it, question, problem)
                })
            };
            // A number that equals a slip's result may be a copy of it, or may be there by chance.
            let others = [Copies::All, Copies::Last, Copies::First].into_iter();
            let has_slips = is_earned(&judged)
                || (judged.slips <= MAX_SLIPS_TO_RETRY
                    && others.map(|it| judge(text, givens, it, notation)).any(|it| is_earned(&it)));
            if has_slips { WorkingOutcome::RightMethod { slips: judged.slips } } else { WorkingOutcome::Wrong }
        }
        Ok(Grade::Wrong(mistakes))
            if judged.has_arithmetic && !has_unread_maths && (is_worked_out || !mistakes.is_empty()) =>
        {
            WorkingOutcome::WrongMethod
        }
        Ok(Grade::Wrong(_)) => WorkingOutcome::Wrong,
    };
    CheckedWorking { lines: judged.lines, outcome, answer }
}

/// The last result, if it is the kind of value that the question asks for.
pub fn final_result<'a>(question: &Question, judged: &'a Judged) -> Option<&'a LineResult> {
    judged.results.last().filter(|result| result.form.expr.ty.is_vector() == question.answer.value.ty.is_vector())
}

fn final_answer(question: &Question, judged: &Judged, text: &str, notation: Notation) -> String {
    let reads = |answer: &str| {
        let reply = question.standard().read(answer, notation);
        reply.is_ok_and(|reply| reply.value.any_vector().is_ok() == question.answer.value.ty.is_vector())
    };
    let result = final_result(question, judged).filter(|result| result.form.expr.names().is_empty());
    let has_digits = |line: &&str| line.contains(|c: char| c.is_ascii_digit());
    let last_line =
        judged.lines.iter().rev().find_map(|line| Some((line, text.lines().nth(line.index).filter(has_digits)?)));
    match (result, last_line) {
        (Some(result), Some((line, _))) if line.index <= result.line => readable(result, question, &reads),
        // A last line such as `x = 3, y = 4` is an answer as a whole.
        (_, Some((line, typed))) if is_an_answer_by_itself(line, typed) && reads(typed) => typed.trim().into(),
        (Some(result), Some((line, _))) if line.verdict != LineVerdict::Unread => readable(result, question, &reads),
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
fn readable(result: &LineResult, question: &Question, reads: &dyn Fn(&str) -> bool) -> String {
    let (typed, expr) = (result.form.text.clone(), &result.form.expr);
    let needs_no_unit = question.answer.value.unit.is_plain() && expr.unit == expr.unit.in_si();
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
