//! The next line for a student who is stuck. It comes from the question's own formula.

use super::amounts::{amounts, are_within, is_an_amount, size};
use super::conversions::conversions;
use super::forms::is_a_value;
use super::givens::Givens;
use super::ledger::{Estimate, Origin, named, parts};
use super::lines::{LineResult, judge};
use super::numerals::Copies;
use super::spelling::has_decimal_commas;
use super::{LineVerdict, NextLine};
use crate::expr::{Calculation, Env, Expr, Form, Node, Notation, Value, working};
use crate::lesson::model::ValueSource;
use crate::lesson::{Question, QuestionPage};
use crate::marking::Problem;

/// A name that the student cannot see is written as its formula until this many have been, and then as its value.
const MAX_WRITTEN_OUT: usize = 20;

/// `env` has all of the question's values.
pub fn next_line(
    question: &Question,
    problem: &Problem,
    givens: &Givens,
    env: &mut Env,
    text: &str,
    notation: Notation,
) -> Option<NextLine> {
    let judged = judge(text, givens, Copies::Certain, notation);
    let formula = method(question, problem, givens, env);
    let mut shown = givens.ledger.own.clone();
    let mut calculations = formula.map_or_else(Vec::new, |it| working(None, &it, &mut shown, notation));
    let last = calculations.pop().unwrap_or_default();
    let has = |result: &LineResult, formula: &Expr, value: &Value| {
        let (ways, value) = (conversions(&result.form.expr, formula), amounts(value));
        let is_it = |it: Estimate| are_within(it.value, value, it.spread.map(|spread| spread + 1e-3 * size(value)));
        result.estimate.slip_line.is_none() && ways.iter().any(|way| is_it(result.estimate.times(way.factor)))
    };
    let mut is_done = |part: &Calculation| {
        let Some(Form { expr, .. }) = part.forms.first() else { return true };
        let mut worked_out = judged.results.iter().filter(|result| is_a_value(&result.form.expr));
        // A conversion is not done until its result is in the new unit.
        let is_in_its_unit =
            |result: &LineResult| result.form.expr.unit.is_plain() || result.form.expr.unit == expr.unit;
        shown.eval(expr).ok().is_none_or(|value| worked_out.any(|it| has(it, expr, &value) && is_in_its_unit(it)))
    };

    let answer = question.answer_notation(problem, notation).literal(&problem.answer, false)?;
    let answer = with_unit_of(answer, &question.answer.value);
    let sign = |is_equal: bool| if is_equal { "=" } else { "≈" };
    let numbers = last.forms.iter().rev().map(|form| &form.expr).find(|it| !is_a_value(it) && it.names().is_empty());
    let is_last_line = |result: &&LineResult| judged.lines.last().is_some_and(|line| line.index == result.line);
    let reached = judged
        .results
        .last()
        .filter(is_last_line)
        .filter(|result| has(result, &question.answer.value, &problem.answer));
    let (line, gives_the_answer) = match (reached, numbers) {
        (Some(result), _)
            if question.mark(problem, &result.form.text, notation).is_ok() && is_a_value(&result.form.expr) =>
        {
            return None;
        }
        (Some(result), Some(numbers)) if !result.form.expr.names().is_empty() => {
            (format!("{} {}", sign(!numbers.is_rounded()), as_on_paper(numbers)), false)
        }
        (Some(result), _) if !is_a_value(&result.form.expr) => {
            (format!("{} {answer}", sign(!answer.is_rounded())), true)
        }
        (None, _)
            if let Some(part) =
                calculations.iter().find(|part| !is_done(part) && !text.contains(&chain(&part.forms))) =>
        {
            (chain(&part.forms), false)
        }
        (None, _) if let Some(first) = last.forms.first().filter(|first| !is_a_value(&first.expr)) => {
            // A line that only repeats the question would be no help.
            let count = if givens.only_repeats(&first.expr, "") { 2 } else { 1 };
            let forms = &last.forms[..count.min(last.forms.len())];
            (chain(forms), forms.last().is_some_and(|form| is_a_value(&form.expr)))
        }
        _ => (answer.to_string(), true),
    };
    let has_commas =
        has_decimal_commas(text, givens.has_decimal_commas) || (notation.decimal_comma && text.trim().is_empty());
    let text = if has_commas {
        line.replace(", ", "; ").replace('.', ",").replace(",x", ".x").replace(",y", ".y").replace(",z", ".z")
    } else {
        line
    };
    let line =
        judge(&text, givens, Copies::Certain, notation).lines.pop().filter(|it| it.verdict != LineVerdict::Wrong)?;
    Some(NextLine { text, typeset: line.typeset, gives_the_answer })
}

/// A calculation's first form, and those that have numbers.
fn chain(forms: &[Form]) -> String {
    let is_kept = |(index, form): &(usize, &Form)| *index == 0 || form.live || forms.iter().all(|form| !form.live);
    let written = |(index, form): (usize, &Form)| match (index, form.is_equal) {
        (0, _) => as_on_paper(&form.expr),
        (_, true) => format!(" = {}", as_on_paper(&form.expr)),
        (_, false) => format!(" ≈ {}", as_on_paper(&form.expr)),
    };
    forms.iter().enumerate().filter(is_kept).map(written).collect()
}

/// A formula with `v·n`, `a×b` and `|v|` in place of the calls that they stand for.
fn as_on_paper(expr: &Expr) -> String {
    let mut text = expr.to_string();
    for call in parts(expr) {
        let names: Option<Vec<_>> = call.children().map(Expr::name).collect();
        let written = match (names.as_deref(), std::ptr::eq(call, expr)) {
            (Some([v]), _) if call.calls("length") => format!("|{v}|"),
            (Some([a, b]), true) if call.calls("dot") => format!("{a}·{b}"),
            (Some([a, b]), false) if call.calls("dot") => format!("({a}·{b})"),
            (Some([a, b]), true) if call.calls("cross") => format!("{a}×{b}"),
            _ => continue,
        };
        text = text.replace(&call.to_string(), &written);
    }
    // After a `/`, a product with no sign could be read in two ways.
    let may_omit_signs = !text.contains('/');
    let is_digit = |c: char| c.is_ascii_digit();
    let written = |(at, c): (usize, char)| {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let follows_a_value = before.ends_with(')') || before.ends_with(is_digit);
        let is_bracketed = after.starts_with('(') || (before.ends_with(')') && !after.starts_with(is_digit));
        match c {
            '*' if may_omit_signs && follows_a_value && is_bracketed => String::new(),
            '*' if follows_a_value && after.starts_with(is_digit) => " × ".into(),
            _ => c.into(),
        }
    };
    text.char_indices().map(written).collect()
}

/// A formula for the answer in the names that the student can see.
///
/// This is the answer's own, unless one in the solution needs fewer values that the question keeps to itself.
fn method(question: &Question, problem: &Problem, givens: &Givens, env: &mut Env) -> Option<Expr> {
    let works = question.stage(QuestionPage::Solution).works.iter().map(|work| &work.formula);
    let mut methods = Vec::new();
    for formula in [&question.answer.value].into_iter().chain(works) {
        if env.eval(formula).is_ok_and(|value| value.matches(&problem.answer, 1e-9)) {
            let mut writer = MethodWriter { question, givens, env, written_out: 0, hidden_values: 0 };
            methods.extend(writer.in_shown_names(formula).map(|method| (writer.hidden_values, method)));
        }
    }
    methods.into_iter().min_by_key(|(hidden_values, _)| *hidden_values).map(|(_, method)| method)
}

struct MethodWriter<'a> {
    question: &'a Question,
    givens: &'a Givens,
    env: &'a mut Env,
    written_out: usize,
    /// How many values have been put in that the question does not print.
    hidden_values: usize,
}

impl MethodWriter<'_> {
    /// Returns `None` if the formula needs what a working cannot have, such as a list.
    fn in_shown_names(&mut self, expr: &Expr) -> Option<Expr> {
        let shown = || self.givens.shown.iter().filter(|(shown, _)| shown == expr && !expr.names().is_empty());
        let is_named = |name| self.givens.ledger.entry(name).is_some_and(|entry| entry.origin != Origin::Implied);
        if let Some((_, name)) = shown().find(|(_, name)| is_named(name)) {
            return Some(named(name, expr));
        } else if shown().next().is_some() || self.is_printed(expr) {
            return self.value(expr);
        }
        let variable = expr.name().and_then(|name| self.question.scene().variable(name));
        match (&expr.node, variable.map(|variable| &variable.source)) {
            _ if !is_an_amount(expr.ty) => None,
            (_, Some(ValueSource::Formula(formula))) if self.written_out < MAX_WRITTEN_OUT => {
                self.written_out += 1;
                self.in_shown_names(formula)
            }
            (Node::Name(_), _) => {
                self.hidden_values += 1;
                self.value(expr)
            }
            (Node::If(parts), _) => {
                let branch = if self.env.test(&parts[0]).ok()? { 1 } else { 2 };
                self.in_shown_names(&parts[branch])
            }
            (Node::Apply(..), _) => None,
            _ => expr.map(|part| self.in_shown_names(part)),
        }
    }

    fn is_printed(&self, expr: &Expr) -> bool {
        let mut prose = self.question.stage(QuestionPage::Asking).prose.iter();
        is_an_amount(expr.ty) && prose.any(|paragraph| paragraph.text.live_values().any(|printed| printed == expr))
    }

    fn value(&mut self, expr: &Expr) -> Option<Expr> {
        Some(with_unit_of(Notation::with_decimals(4).literal(&self.env.eval(expr).ok()?, true)?, expr))
    }
}

fn with_unit_of(value: Expr, formula: &Expr) -> Expr {
    if formula.unit.is_shown() && formula.unit.is_real() { value.followed_by(&formula.unit) } else { value }
}
