//! The working of a formula: its symbols, then the live numbers, then the result.
//!
//! Each form is an expression of its own, and is evaluated as printed to choose between `=` and `≈`.

use std::fmt;

use super::ast::{Op, Unary};
use super::functions::Function;
use super::{Env, Expr, Name, Node, NumberStyle, Type, Undefined, Value, as_printed};

/// Two forms that differ by less than this share are equal.
const SAME: f64 = 1e-13;
/// Each character of a form that is checked with fractions counts as this many operations.
const FRACTION_WORK: usize = 100;

/// Expressions that all have the same value, or nearly.
#[derive(Clone, Debug)]
pub struct Calculation {
    pub forms: Vec<Form>,
    /// Why the chain stops short of a result.
    pub undefined: Option<Undefined>,
}

#[derive(Clone, Debug)]
pub struct Form {
    pub expr: Expr,
    /// Whether it is equal, as printed, to the form before it.
    pub exact: bool,
    /// Whether it holds live numbers, rather than symbols.
    pub live: bool,
}

impl fmt::Display for Calculation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (i, form) in self.forms.iter().enumerate() {
            let relation = if i == 0 {
                ""
            } else if form.exact {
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

/// The working of `name = formula`. Its own chain is last, after one for each product or length
/// that it takes as a single number.
pub fn working(name: Option<&Name>, formula: &Expr, env: &mut Env, number_style: NumberStyle) -> Vec<Calculation> {
    let mut worker =
        WorkingBuilder { env, number_style, parts: Vec::new(), calculations: Vec::new(), seen: Vec::new() };
    worker.calculation(name, formula, true);
    worker.calculations
}

struct WorkingBuilder<'a> {
    env: &'a mut Env,
    number_style: NumberStyle,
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
        if let Node::Call(function, arguments) = &arithmetic.node
            && let Some(expanded) = expand(function, arguments)
        {
            // Components are spelt out only where they are the point, and have short names.
            let letters = arguments.iter().flatten().all(|a| a.name().is_some_and(|name| name.chars().count() == 1));
            let wanted = (subject && letters) || function.formula.is_some_and(|formula| !formula.contains(".x"));
            // The plain formula may overflow where the function does not.
            if wanted
                && outcome.as_ref().is_ok_and(|value| self.env.eval(&expanded).is_ok_and(|v| v.matches(value, SAME)))
            {
                symbols.push(expanded.clone());
            }
            arithmetic = expanded;
        }
        let mut calculation = Calculation { forms: Vec::new(), undefined: outcome.clone().err() };
        for expr in symbols {
            calculation.push(Form { expr, exact: true, live: false });
        }
        if let Ok(value) = outcome {
            let numbers = self.faithful(&arithmetic, &value);
            for part in std::mem::take(&mut self.parts) {
                if !self.seen.contains(&part) {
                    self.seen.push(part.clone());
                    self.calculation(None, &part, false);
                }
            }
            let result = self.given(formula, name.or(formula.name())).filter(|_| !formula.is_literal());
            let (mut before, mut numbers_before) = (value, None);
            for expr in numbers.into_iter().chain(result) {
                let Ok(now) = self.env.eval(&expr) else { continue };
                let exact = now.matches(&before, SAME) && self.is_really_equal(numbers_before.as_ref(), &expr);
                calculation.push(Form { expr: expr.clone(), exact, live: true });
                before = now;
                numbers_before = Some(expr);
            }
        }
        self.calculations.push(calculation);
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
    fn faithful(&mut self, formula: &Expr, answer: &Value) -> Option<Expr> {
        let usual = self.number_style;
        let found = (0..=8).step_by(2).find_map(|extra| {
            self.number_style.decimals = usual.decimals + extra;
            self.parts.clear();
            let numbers = match &formula.node {
                _ if formula.ty == Type::BOOLEAN => None,
                Node::Call(..) => formula.map(|argument| self.substitute(argument)),
                Node::Vector(_) | Node::Binary(..) | Node::Unary(Unary::Negate, _) => self.substitute(formula),
                _ => None,
            }?;
            self.env.eval(&numbers).is_ok_and(|value| agrees(&value, answer, usual)).then_some(numbers)
        });
        self.number_style = usual;
        found
    }

    fn substitute(&mut self, expr: &Expr) -> Option<Expr> {
        let on_scalars = |arguments: &[Option<Expr>]| arguments.iter().flatten().all(|a| a.ty.fits(Type::ANGLE));
        match &expr.node {
            _ if expr.ty.list || expr.ty == Type::SEGMENT => None,
            Node::Name(name) => self.given(expr, Some(name)),
            // Zero has no sign.
            Node::Unary(Unary::Negate, inner) if self.env.eval(inner) == Ok(Value::Number(0.0)) => {
                self.substitute(inner)
            }
            Node::If(_) => {
                let branch = self.chosen(expr);
                (branch != expr).then(|| self.substitute(branch))?
            }
            Node::Unary(Unary::X | Unary::Y | Unary::Start | Unary::End, whole) => {
                self.explain(whole);
                self.given(expr, whole.name())
            }
            Node::Call(_, arguments) if !on_scalars(arguments) => {
                self.explain(expr);
                self.given(expr, None)
            }
            _ => expr.map(|part| self.substitute(part)),
        }
    }

    fn explain(&mut self, part: &Expr) {
        let has_working = match part.node {
            Node::Call(function, _) => function.formula.is_some(),
            Node::Binary(op, _) => op != Op::Power,
            _ => false,
        };
        if has_working {
            self.parts.push(part.clone());
        }
    }

    fn given(&mut self, expr: &Expr, source: Option<&Name>) -> Option<Expr> {
        let whole = expr.whole();
        let input = whole.is_literal() || whole.name().is_some_and(|name| self.env.is_input(name));
        let literal = self.number_style.literal(&self.env.eval(expr).ok()?, input)?;
        Some(Expr::given(source, literal))
    }
}

impl Calculation {
    /// The forms that come before any live numbers.
    pub fn symbols(&self) -> impl Iterator<Item = &Expr> {
        self.forms.iter().take_while(|form| !form.live).map(|form| &form.expr)
    }

    /// The chain as text. If its names are `private`, a calculator would not know them, so it starts at the numbers.
    pub fn plain(&self, private: bool) -> String {
        let skipped = if private { self.symbols().count() } else { 0 };
        Self { forms: self.forms[skipped..].to_vec(), undefined: None }.to_string()
    }

    /// Adds a form, unless it would only repeat the last.
    fn push(&mut self, form: Form) {
        let bare = |expr: &Expr| expr.to_string().replace(['(', ')'], "");
        let repeats = |last: &mut Form| bare(&last.expr) == bare(&form.expr);
        match self.forms.pop_if(repeats) {
            Some(last) if last.live => self.forms.push(Form { exact: last.exact, ..form }),
            Some(last) => self.forms.push(last),
            None => self.forms.push(form),
        }
    }
}

impl Expr {
    /// Whether it is a value written out, with nothing to work.
    pub fn is_literal(&self) -> bool {
        !self.any(&|part| {
            let sign = matches!(&part.node, Node::Unary(Unary::Negate, inner) if inner.ty != Type::VECTOR);
            let leaf = matches!(part.node, Node::Number(_) | Node::Word(_) | Node::Boolean(_));
            let frame = matches!(part.node, Node::Vector(_) | Node::List(_) | Node::Unary(Unary::Degrees, _));
            !(sign || leaf || frame)
        })
    }
}

/// Whether a reader who redoes the rounded sum gets the same verdict, sign and rough size.
fn agrees(redone: &Value, answer: &Value, number_style: NumberStyle) -> bool {
    let last_digits = 5.0 * 0.1_f64.powi(number_style.decimals as i32);
    let close = match (redone, answer) {
        (Value::Vector(a), Value::Vector(b)) => (*a - *b).largest() <= last_digits,
        (Value::Number(a), Value::Number(b)) => (a - b).abs() <= last_digits && (a * b > 0.0 || *b == 0.0),
        _ => false,
    };
    close || redone.matches(answer, 0.05)
}

/// A function's own formula, with a call's arguments in place of its parameters.
fn expand(function: &Function, arguments: &[Option<Expr>]) -> Option<Expr> {
    let parts = function.params.iter().zip(arguments).filter_map(|(param, value)| Some((param.0, value.as_ref()?)));
    Expr::from_formula(function.formula?, &parts.collect::<Vec<_>>())
}
