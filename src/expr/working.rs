//! The working of a formula: its symbols, then the live numbers, then the result.
//!
//! Each form is an expression of its own, and is evaluated as printed to choose between `=` and `≈`.

use std::fmt;

use super::Op;
use super::Rounding;
use super::ast::Unary;
use super::functions::Function;
use super::{Env, Expr, Name, Node, Notation, Type, Undefined, UnitUse, Value, as_printed, typing};
use crate::units::Ratio;

/// Two forms that differ by less than this share are equal.
const SAME: f64 = 1e-13;
/// Each character of a form that is checked with fractions counts as this many operations.
const FRACTION_WORK: usize = 100;
/// A call of a lesson's function gets no calculation of its own once this many parts of the formula have one.
const MAX_PARTS_BEFORE_A_CALL: usize = 30;

/// Expressions that all have the same value, or nearly.
#[derive(Clone, Debug, Default)]
pub struct Calculation {
    pub forms: Vec<Form>,
    /// Why the chain stops short of a result.
    pub undefined: Option<Undefined>,
    /// The last form but one is the exact answer.
    pub has_exact_answer: bool,
    /// Whether the calculation would have an exact answer for some inputs.
    pub may_have_exact_answer: bool,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub expr: Expr,
    /// Whether this form is equal, as printed, to the form before it.
    pub is_equal: bool,
    /// Whether this form holds live numbers, rather than symbols.
    pub live: bool,
}

impl Form {
    pub(super) fn of_numbers(is_equal: bool, expr: Expr) -> Self {
        Self { expr, is_equal, live: true }
    }
}

impl fmt::Display for Calculation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, form) in self.forms.iter().enumerate() {
            let relation = if i == 0 {
                ""
            } else if form.is_equal {
                " = "
            } else {
                " ≈ "
            };
            if form.expr.ty == Type::BOOLEAN && matches!(form.expr.node, Node::Binary(..)) {
                write!(f, "{relation}({})", form.expr)?;
            } else {
                write!(f, "{relation}{}", form.expr)?;
            }
        }
        Ok(())
    }
}

/// The working of `name = formula`. The formula's chain is last, after one for each product or length
/// that it takes as a single number.
pub fn working(name: Option<&Name>, formula: &Expr, env: &mut Env, notation: Notation) -> Vec<Calculation> {
    let mut worker = WorkingBuilder {
        env,
        notation,
        uses_exact_values: false,
        shows_units: formula.any(&|part| part.unit.is_shown() && part.unit.is_real()),
        parts: Vec::new(),
        calculations: Vec::new(),
        seen: Vec::new(),
    };
    let formula = &if worker.shows_units {
        formula.rewritten(&mut without_in).having_unit(formula.unit.clone())
    } else {
        formula.clone()
    };
    worker.calculation(name, formula, true);
    for form in worker.calculations.iter_mut().flat_map(|calculation| &mut calculation.forms) {
        form.expr = form.expr.with_radians_shown();
    }
    worker.calculations
}

/// A working shows `in km` by the unit of its result, so the words are left out.
fn without_in(part: Expr) -> Expr {
    match part.node {
        Node::Unit(UnitUse::Requested(Ratio::ONE), inner) => inner.having_unit(part.unit),
        Node::Unit(UnitUse::Requested(ratio), inner) => inner.with_unit_node(UnitUse::Converted(ratio), &part.unit),
        _ => part,
    }
}

struct WorkingBuilder<'a> {
    env: &'a mut Env,
    notation: Notation,
    /// Whether the calculation has an exact answer, so that the values put into it are exact too.
    uses_exact_values: bool,
    /// Whether each value that is put in is followed by its unit.
    shows_units: bool,
    /// What the latest substitution took as a single value, and should be explained first.
    parts: Vec<Expr>,
    calculations: Vec<Calculation>,
    seen: Vec<Expr>,
}

impl WorkingBuilder<'_> {
    /// The formula is the `subject` of the working, or else a part of it.
    fn calculation(&mut self, name: Option<&Name>, formula: &Expr, subject: bool) {
        let mut symbols: Vec<Expr> = name.iter().map(|name| Expr::named(name, formula.ty)).collect();
        symbols.push(formula.clone());
        let outcome = self.env.eval(formula);
        let mut arithmetic = self.chosen(formula).clone();
        let is_a_call = matches!(arithmetic.node, Node::Apply(..));
        while let Some(expanded) = self.env.expanded(&arithmetic).filter(|expanded| expanded.ty == formula.ty) {
            arithmetic = self.chosen(&expanded).clone();
            symbols.push(arithmetic.clone());
        }
        if subject {
            self.add_assignments(&arithmetic);
        }
        if let Node::Call(function, arguments) = &arithmetic.node
            && let Some(expanded) = self.expand(function, arguments)
        {
            // Components are spelt out only where they are the point, and have short names.
            let letters = arguments.iter().flatten().all(|a| a.name().is_some_and(|name| name.chars().count() == 1));
            // A polygon's formula is long, so it is shown only if its corners have names.
            let has_symbols =
                function.corners_formula.is_none() || !expanded.any(&|part| matches!(part.node, Node::Vector(_)));
            let expanded = self.chosen(&expanded).clone();
            let is_short = !expanded.any(&|part| matches!(part.node, Node::Unary(Unary::X, _)))
                || function.formula.is_some_and(|formula| !formula.contains(".x"));
            let wanted = has_symbols && ((subject && letters) || is_short);
            // The plain formula may overflow where the function does not.
            if wanted
                && outcome.as_ref().is_ok_and(|value| self.env.eval(&expanded).is_ok_and(|v| v.matches(value, SAME)))
            {
                symbols.push(expanded.clone());
            }
            arithmetic = expanded;
        }
        let mut calculation = Calculation { undefined: outcome.clone().err(), ..Calculation::of_symbols(symbols) };
        if let Ok(value) = outcome {
            let source = name.or(formula.name());
            let omits_untidy = self.notation.omits_untidy_surds;
            let is_untidy = |part: &Expr| matches!(&part.node, Node::Surd(surd) if omits_untidy && !surd.is_tidy());
            let mut exact = self.exact_literal(formula).filter(|exact| !formula.is_literal() && !exact.any(&is_untidy));
            // A whole number needs no exact form of its own, but it is reached exactly only from exact values.
            let is_whole = self.notation.shows_exact
                && value.point().map_or(value.amount().is_ok_and(|x| x.fract() == 0.0), |v| v == v.map(f64::round));
            self.uses_exact_values = exact.is_some() || is_whole;
            let mut numbers = self.faithful(&arithmetic, &value, is_a_call);
            let is_cluttered =
                |part: &Expr| is_untidy(part) || matches!(&part.node, Node::Surd(surd) if !surd.is_simple());
            if numbers.as_ref().is_some_and(|numbers| numbers.any(&is_cluttered)) {
                self.uses_exact_values = false;
                exact = None;
                numbers = self.faithful(&arithmetic, &value, is_a_call);
            }
            let parts = std::mem::take(&mut self.parts);
            // A value that an earlier line gave after `≈` may print as if it were exact.
            let mut takes_an_approximation = match numbers {
                Some(_) => {
                    self.env.uses_an_approximation(formula) || parts.iter().any(|part| self.env.is_approximate(part))
                }
                None => self.env.is_approximate(formula),
            };
            for part in parts {
                // Functions that each call the one before twice would have a working that doubles with each.
                let has_room = self.seen.len() < MAX_PARTS_BEFORE_A_CALL || !matches!(part.node, Node::Apply(..));
                if has_room && !self.seen.contains(&part) && self.env.spend(self.seen.len()).is_ok() {
                    self.seen.push(part.clone());
                    self.calculation(None, &part, false);
                }
            }
            self.uses_exact_values = false;
            let with_unit =
                |value: Expr| if formula.unit.is_shown() { value.followed_by(&formula.unit) } else { value };
            let result = self.value_of(formula, source).filter(|_| !formula.is_literal()).map(with_unit);
            // A fraction is worth showing beside an equal decimal only if the sum had no decimals in it, as with 3/5.
            let is_of_whole_numbers =
                formula.ty != Type::ANGLE && !numbers.as_ref().unwrap_or(formula).any(&is_a_decimal);
            let exact = exact.filter(|_| is_of_whole_numbers || result.as_ref().is_some_and(Expr::is_rounded));
            let exact = exact.map(|literal| with_unit(Expr::given(source, literal)));
            let (mut before, mut numbers_before) = (value, None);
            for expr in numbers.into_iter().chain(exact.clone()).chain(result) {
                let Ok(now) = self.env.eval(&expr) else { continue };
                let is_equal = !std::mem::take(&mut takes_an_approximation)
                    && now.matches(&before, SAME)
                    && self.is_really_equal(numbers_before.as_ref(), &expr);
                calculation.push(Form::of_numbers(is_equal, expr.clone()));
                before = now;
                numbers_before = Some(expr);
            }
            calculation.has_exact_answer =
                calculation.forms.iter().nth_back(1).is_some_and(|form| Some(&form.expr) == exact.as_ref());
            let is_in_degrees = formula.ty == Type::ANGLE && !self.notation.radians;
            let is_measured = (formula.ty.fits(Type::ANGLE) || formula.ty.is_vector()) && !is_in_degrees;
            calculation.may_have_exact_answer =
                self.notation.shows_exact && is_measured && self.env.can_be_a_surd(formula);
        }
        self.calculations.push(calculation);
    }

    /// Adds the value of each of a rule's own names, for a `call` that could not be written out as one formula.
    fn add_assignments(&mut self, call: &Expr) {
        for (name, value) in self.env.assignments(call).into_iter().take(MAX_PARTS_BEFORE_A_CALL) {
            let Some(literal) = self.notation.literal(&value, false) else { continue };
            let mut calculation = Calculation::of_symbols(vec![Expr::named(&name, literal.ty)]);
            calculation.push(Form::of_numbers(!literal.is_rounded(), literal));
            self.calculations.push(calculation);
        }
    }

    /// Whether a form that binary arithmetic finds equal to the one before is so. `before` is given if that has numbers.
    fn is_really_equal(&mut self, before: Option<&Expr>, form: &Expr) -> bool {
        if !before.into_iter().chain([form]).any(as_printed::has_extreme_numbers) {
            return true;
        }
        let affordable = before.filter(|before| self.env.spend(FRACTION_WORK * before.to_string().len()).is_ok());
        affordable.and_then(|before| as_printed::are_equal(before, form)).unwrap_or(!form.is_rounded())
    }

    /// The branch that a conditional takes.
    fn chosen<'e>(&mut self, expr: &'e Expr) -> &'e Expr {
        match &expr.node {
            Node::If(parts) => match self.env.test(&parts[0]) {
                Ok(condition) => self.chosen(&parts[if condition { 1 } else { 2 }]),
                Err(_) => expr,
            },
            _ => expr,
        }
    }

    /// The formula with numbers in, and with enough decimals to lead to the true answer.
    ///
    /// A condition has its numbers put in only if it `is_a_call` of a lesson's function, written out.
    fn faithful(&mut self, formula: &Expr, answer: &Value, is_a_call: bool) -> Option<Expr> {
        let usual = self.notation;
        let found = (0..=8).step_by(2).find_map(|extra| {
            self.notation.rounding = usual.rounding.with_digits(usual.rounding.digits() + extra);
            self.parts.clear();
            let numbers = match &formula.node {
                Node::Binary(..) | Node::Unary(Unary::Not, _) if is_a_call => self.substitute(formula),
                _ if formula.ty == Type::BOOLEAN => None,
                Node::Call(..) | Node::Apply(..) | Node::Unit(..) => formula.map(|argument| self.substitute(argument)),
                Node::Vector(_) | Node::Binary(..) | Node::Unary(Unary::Negate, _) => self.substitute(formula),
                _ => None,
            }?;
            self.env.eval(&numbers).is_ok_and(|value| agrees(&value, answer, usual)).then_some(numbers)
        });
        self.notation = usual;
        found
    }

    fn substitute(&mut self, expr: &Expr) -> Option<Expr> {
        let on_scalars = |arguments: &[Option<Expr>]| arguments.iter().flatten().all(|a| a.ty.fits(Type::ANGLE));
        match &expr.node {
            _ if expr.ty.list || expr.ty == Type::SEGMENT => None,
            Node::Name(name) => self.given(expr, Some(name)),
            Node::Given(..) => Some(expr.clone()),
            // Zero has no sign.
            Node::Unary(Unary::Negate, inner) if self.env.eval(inner) == Ok(Value::Number(0.0)) => {
                self.substitute(inner)
            }
            Node::If(_) => {
                let branch = self.chosen(expr);
                (branch != expr).then(|| self.substitute(branch))?
            }
            Node::Unary(Unary::X | Unary::Y | Unary::Z | Unary::Start | Unary::End, whole) => {
                self.explain(whole);
                self.given(expr, whole.name())
            }
            Node::Apply(..) | Node::Unit(UnitUse::Converted(_), _) => {
                self.explain(expr);
                self.given(expr, None)
            }
            Node::Call(_, arguments) if !on_scalars(arguments) || expr.calls("on_bearing") => {
                self.explain(expr);
                self.given(expr, None)
            }
            _ => expr.map(|part| self.substitute(part)),
        }
    }

    fn explain(&mut self, part: &Expr) {
        let has_working = match part.node {
            Node::Call(function, _) => function.formula.is_some() || function.corners_formula.is_some(),
            Node::Apply(..) | Node::Unit(UnitUse::Converted(_), _) => true,
            Node::Binary(op, _) => op != Op::Power,
            _ => false,
        };
        if has_working {
            self.parts.push(part.clone());
        }
    }

    /// A value to put into a formula, with its unit.
    fn given(&mut self, expr: &Expr, source: Option<&Name>) -> Option<Expr> {
        let value = self.value_of(expr, source)?;
        Some(if self.shows_units && expr.unit.is_real() { value.followed_by(&expr.unit) } else { value })
    }

    fn value_of(&mut self, expr: &Expr, source: Option<&Name>) -> Option<Expr> {
        let whole = expr.whole();
        // An input is printed in full in its new unit too, where that takes few digits.
        let whole = if let Node::Unit(UnitUse::Converted(_), inner) = &whole.node { inner } else { whole };
        let input = whole.is_literal() || whole.name().is_some_and(|name| self.env.is_input(name));
        let value = self.env.eval(expr).ok()?;
        let decimal = if expr.calls("bearing") {
            self.notation.bearing_literal(&value)?
        } else {
            self.notation.literal(&value, input)?
        };
        let exact = if self.uses_exact_values && decimal.is_rounded() { self.exact_literal(expr) } else { None };
        Some(Expr::given(source, exact.unwrap_or(decimal)))
    }

    fn exact_literal(&mut self, expr: &Expr) -> Option<Expr> {
        if !self.notation.shows_exact || expr.ty.list || expr.calls("bearing") {
            return None;
        }
        // A teacher writes 5√2 N, but not 25/18 m/s.
        let shows_fractions = !self.shows_units;
        let is_wanted =
            |literal: &Expr| shows_fractions || ["√", "pi"].iter().any(|sign| literal.to_string().contains(sign));
        // One untidy value turns its whole calculation into decimals, so it is not dropped here.
        self.env.exact(expr)?.short_literal(Notation { omits_untidy_surds: false, ..self.notation }).filter(is_wanted)
    }

    /// A function's own formula, with a call's arguments in place of its parameters.
    fn expand(&mut self, function: &Function, arguments: &[Option<Expr>]) -> Option<Expr> {
        if let (Some(_), [Some(polygon)]) = (function.corners_formula, arguments) {
            return function.expanded(&[typing::list(self.corners(polygon)?).ok()]);
        }
        function.formula.and_then(|_| function.expanded(arguments))
    }

    /// A polygon's corners as they are written, or else as their values.
    fn corners(&mut self, polygon: &Expr) -> Option<Vec<Expr>> {
        if let Node::List(corners) = &polygon.node {
            return Some(corners.clone());
        }
        let corners = self.env.eval(polygon).ok()?;
        let given = |corner: &Value| Some(Expr::given(None, self.notation.literal(corner, true)?));
        corners.items().ok()?.iter().map(given).collect()
    }
}

impl Calculation {
    pub(super) fn of_symbols(symbols: impl IntoIterator<Item = Expr>) -> Self {
        let mut calculation = Self::default();
        for expr in symbols {
            calculation.push(Form { expr, is_equal: true, live: false });
        }
        calculation
    }

    /// The forms that come before any live numbers.
    pub fn symbols(&self) -> impl Iterator<Item = &Expr> {
        self.forms.iter().take_while(|form| !form.live).map(|form| &form.expr)
    }

    /// The chain as text. If its names are `private`, a calculator would not know them, so it starts at the numbers.
    pub fn plain(&self, private: bool) -> String {
        let skipped = if private { self.symbols().count() } else { 0 };
        Self { forms: self.forms[skipped..].to_vec(), ..Self::default() }.to_string()
    }

    /// Adds a form, unless it would only repeat the last.
    pub(super) fn push(&mut self, form: Form) {
        let bare = |expr: &Expr| expr.to_string().replace(['(', ')'], "");
        let repeats = |last: &mut Form| bare(&last.expr) == bare(&form.expr);
        match self.forms.pop_if(repeats) {
            Some(last) if last.live => self.forms.push(Form { is_equal: last.is_equal, ..form }),
            Some(last) => self.forms.push(last),
            None => self.forms.push(form),
        }
    }
}

impl Expr {
    /// Whether the expression is a value written out, with nothing to work.
    pub fn is_literal(&self) -> bool {
        !self.any(&|part| {
            let sign = matches!(&part.node, Node::Unary(Unary::Negate, inner) if !inner.ty.is_vector());
            let leaf = matches!(part.node, Node::Number(_) | Node::Word(_) | Node::Boolean(_));
            let frame = matches!(
                part.node,
                Node::Vector(_) | Node::List(_) | Node::Unary(Unary::Degrees, _) | Node::Unit(UnitUse::Attached, _)
            );
            !(sign || leaf || frame)
        })
    }
}

/// Whether a reader who redoes the rounded sum gets the same verdict, sign and rough size.
fn agrees(redone: &Value, answer: &Value, notation: Notation) -> bool {
    let last_digits = match notation.rounding {
        Rounding::Decimals(decimals) => 5.0 * 0.1_f64.powi(decimals as i32),
        Rounding::SignificantFigures(_) => 0.0,
    };
    let close = match (redone, answer) {
        _ if let (Ok(a), Ok(b)) = (redone.point(), answer.point()) => (a - b).largest() <= last_digits,
        (Value::Number(a), Value::Number(b)) => (a - b).abs() <= last_digits && (a * b > 0.0 || *b == 0.0),
        _ => false,
    };
    close || redone.matches(answer, 0.05)
}

fn is_a_decimal(part: &Expr) -> bool {
    matches!(&part.node, Node::Number(numeral) if numeral.exact && numeral.value.fract() != 0.0)
}
