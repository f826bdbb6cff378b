//! Works an expression out a second time, with surds in place of floating point.

use std::cell::RefCell;
use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::{ExactValue, Surd};
use crate::expr::functions::ExactArguments;
use crate::expr::{Env, Expr, Function, ItemType, Name, Node, Op, Type, Unary};

/// One step or one line of a calculator works out no more parts than this, so that a drag never waits.
pub const MAX_PARTS: usize = 5_000;
/// A value has no exact form if the calls that lead to it are nested deeper than this.
const MAX_NESTING: usize = 200;

/// The exact values of the names that have one.
#[derive(Clone, Debug, Default)]
pub struct ExactValues {
    values: HashMap<Name, ExactValue>,
    /// The names whose formulas can give a root or a fraction, whether or not they do now.
    can_be_surds: HashSet<Name>,
    /// The names whose values print as if they were exact, and are not, as `length((1e8, 1))` prints as `100000000`.
    pub approximate: HashSet<Name>,
    pub parts_done: usize,
}

impl Env {
    /// An expression's exact value, if it has one.
    pub fn exact(&mut self, expr: &Expr) -> Option<ExactValue> {
        let exact = Evaluator { env: self, parameters: None, nesting: 0 }.eval(expr)?;
        // Floating point can lose a small difference of large numbers, and the two answers must not be shown together.
        let agrees =
            matches!(exact, ExactValue::Direction(_)) || self.eval(expr).is_ok_and(|value| exact.is_near(&value));
        agrees.then_some(exact)
    }

    /// Gives a name the exact value of its formula. This comes before the name is given any new value.
    pub fn define_exact(&mut self, name: &Name, formula: &Expr) {
        let exact = self.exact(formula);
        if self.can_be_a_surd(formula) {
            self.exact_values.can_be_surds.insert(name.clone());
        }
        self.set_exact(name, exact);
    }

    pub fn set_exact(&mut self, name: &Name, exact: Option<ExactValue>) {
        match exact {
            Some(exact) => self.exact_values.values.insert(name.clone(), exact),
            None => self.exact_values.values.remove(name),
        };
    }

    /// Whether some inputs would make an expression a root or a fraction. Room is left for that, so that a drag moves no line.
    pub fn can_be_a_surd(&self, expr: &Expr) -> bool {
        let makes_one = |part: &Expr| match &part.node {
            Node::Pi | Node::Binary(Op::Divide, _) | Node::Apply(..) => true,
            Node::Name(name) => self.exact_values.can_be_surds.contains(name),
            Node::Call(function, _) => !function.keeps_short_decimals,
            _ => false,
        };
        expr.any(&makes_one) && !expr.any_in_functions_too(&|part| part.ty.item == ItemType::Ball)
    }
}

struct Evaluator<'a> {
    env: &'a mut Env,
    /// Inside a function's formula, the only names are its parameters.
    parameters: Option<&'a [(&'a str, ExactValue)]>,
    /// The total depth of the formulas of the lesson's functions that the present part is inside.
    nesting: usize,
}

impl Evaluator<'_> {
    fn eval(&mut self, expr: &Expr) -> Option<ExactValue> {
        self.env.exact_values.parts_done += 1;
        if self.env.exact_values.parts_done > MAX_PARTS {
            return None;
        }
        Some(match &expr.node {
            Node::Number(numeral) => ExactValue::Number(Surd::of_numeral(numeral)?),
            Node::Surd(surd) => ExactValue::Number(surd.clone()),
            Node::Pi => ExactValue::Number(Surd::pi()),
            Node::BaseVector(base) => self.eval(&base.written_out(expr.ty))?,
            Node::Name(name) => self.named(name)?,
            Node::Given(_, value) => self.eval(value)?,
            Node::Unit(..) => self.eval(&expr.as_plain_arithmetic()?)?,
            Node::Vector(parts) => {
                ExactValue::Vector(parts.iter().map(|part| self.number(part)).collect::<Option<_>>()?)
            }
            Node::List(items) => ExactValue::List(items.iter().map(|item| self.eval(item)).collect::<Option<_>>()?),
            Node::Unary(op, inner) => unary(*op, &self.eval(inner)?)?,
            Node::Binary(op, sides) => binary(*op, &self.eval(&sides[0])?, &self.eval(&sides[1])?, expr.ty)?,
            Node::Call(function, arguments) => {
                let arguments = arguments.iter().flatten().map(|argument| Some((argument.ty, self.eval(argument)?)));
                let arguments = arguments.collect::<Option<Vec<_>>>()?;
                self.call(function, arguments)?
            }
            Node::If(parts) if self.parameters.is_none() => {
                let branch = &parts[if self.env.test(&parts[0]).ok()? { 1 } else { 2 }];
                let value = self.eval(branch)?;
                if branch.ty == expr.ty { value } else { ExactValue::Angle(value.degrees()?) }
            }
            Node::Apply(..) if self.parameters.is_none() => {
                let formula = self.env.expanded(expr).filter(|formula| formula.ty == expr.ty)?;
                // An argument is worked out inside the formula that uses it, so calls may nest far deeper than they are written.
                let nesting = Some(self.nesting + formula.depth).filter(|&nesting| nesting <= MAX_NESTING)?;
                Evaluator { env: self.env, parameters: None, nesting }.eval(&formula)?
            }
            Node::Record(..) | Node::Part(..) => return None,
            Node::Apply(..) | Node::Function(_) | Node::If(_) | Node::Each(..) | Node::Word(_) | Node::Boolean(_) => {
                return None;
            }
        })
    }

    fn number(&mut self, expr: &Expr) -> Option<Surd> {
        self.eval(expr)?.radians()
    }

    fn named(&self, name: &str) -> Option<ExactValue> {
        match self.parameters {
            Some(parameters) => parameters.iter().find(|(known, _)| *known == name).map(|(_, value)| value.clone()),
            None => self.env.exact_values.values.get(name).filter(|_| !self.env.is_local(name)).cloned(),
        }
    }

    fn call(&mut self, function: &Function, arguments: Vec<(Type, ExactValue)>) -> Option<ExactValue> {
        if let Some(exact_value) = function.exact_value {
            let values: Vec<ExactValue> = arguments.into_iter().map(|(_, value)| value).collect();
            return exact_value(&mut ExactArguments {
                values: &values,
                parts_done: &mut self.env.exact_values.parts_done,
            });
        }
        if let (Some(_), [(polygon, ExactValue::List(corners))]) = (function.corners_formula, arguments.as_slice()) {
            let (formula, names) = function.formula_for_corners(corners.len())?;
            let corners = corners.iter().map(|corner| (Type::one(polygon.item), corner.clone()));
            return self.by_formula(&formula, names.iter().map(String::as_str), corners.collect());
        }
        self.by_formula(function.any_formula()?, function.params.iter().map(|param| param.0), arguments)
    }

    fn by_formula<'n>(
        &mut self,
        formula: &str,
        names: impl Iterator<Item = &'n str>,
        arguments: Vec<(Type, ExactValue)>,
    ) -> Option<ExactValue> {
        let (types, values): (Vec<_>, Vec<_>) =
            names.zip(arguments).map(|(name, (ty, value))| ((name, ty), (name, value))).unzip();
        Evaluator { env: self.env, parameters: Some(&values), nesting: 0 }.eval(&*parsed(formula, &types)?)
    }
}

/// A function's formula. Each is read once for each set of types, as a drag needs it in every frame.
fn parsed(formula: &str, parameters: &[(&str, Type)]) -> Option<Rc<Expr>> {
    type Key = (String, Vec<Type>);
    thread_local!(static KNOWN: RefCell<HashMap<Key, Option<Rc<Expr>>>> = RefCell::default());
    let key = (formula.into(), parameters.iter().map(|(_, ty)| *ty).collect());
    KNOWN.with_borrow_mut(|known| {
        known.entry(key).or_insert_with(|| Expr::of_formula(formula, parameters).map(Rc::new)).clone()
    })
}

fn unary(op: Unary, value: &ExactValue) -> Option<ExactValue> {
    Some(match (op, value) {
        (Unary::Negate, ExactValue::Direction([cosine, sine])) => {
            ExactValue::Direction([cosine.clone(), sine.negated()])
        }
        (Unary::Negate, _) => value.map(|part| Some(part.negated()))?,
        (Unary::Degrees, ExactValue::Number(degrees)) => ExactValue::Angle(degrees.clone()),
        (Unary::Radians, _) => ExactValue::Angle(value.degrees()?),
        (Unary::X, _) => value.component(0)?,
        (Unary::Y, _) => value.component(1)?,
        (Unary::Z, _) => value.component(2)?,
        _ => return None,
    })
}

fn binary(op: Op, left: &ExactValue, right: &ExactValue, ty: Type) -> Option<ExactValue> {
    use ExactValue::{Angle, Number, Vector};
    Some(match (op, left, right) {
        (Op::Subtract, ..) => binary(Op::Add, left, &unary(Unary::Negate, right)?, ty)?,
        (Op::Add, Vector(a), Vector(b)) => Vector(a.iter().zip(b).map(|(a, b)| a.plus(b)).collect::<Option<_>>()?),
        (Op::Add, Number(a), Number(b)) => Number(a.plus(b)?),
        (Op::Add, ..) => Angle(left.degrees()?.plus(&right.degrees()?)?),
        (Op::Multiply, Number(factor), other) | (Op::Multiply, other, Number(factor)) => {
            other.map(|part| part.times(factor))?
        }
        (Op::Divide, Angle(a), Angle(b)) if ty == Type::NUMBER => Number(a.divided_by(b)?),
        (Op::Divide, _, Number(divisor)) => left.map(|part| part.divided_by(divisor))?,
        (Op::Power, Number(base), Number(exponent)) => Number(base.to_the_power(exponent.fraction()?)?),
        _ => return None,
    })
}
