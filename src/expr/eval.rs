//! Expressions to values.

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

use super::Op;
use super::ast::Unary;
use super::ball_work::BallWork;
use super::exact::ExactValues;
use super::functions::Arguments;
use super::rounding_error::without_rounding_error;
use super::{
    DefinedFunction, Each, Expr, Function, History, ItemType, Limit, MAX_ITEMS, Name, Node, Outcome, Record, Type,
    Undefined, UnitUse, Value, rounding_error,
};
use crate::geometry::{Segment, Vec2, Vec3};
use crate::locale::Message;
use crate::motion::Ball;
use crate::units::Scales;

/// How many operations one [`Env`] will do. Nested `each` could otherwise take hours.
const MAX_WORK: usize = 2_000_000;
/// This leaves room for a thousand balls to bounce for an hour.
pub(super) const WALL_TESTS_IN_AN_OPERATION: usize = 24;
/// `=` in a condition forgives this share of the larger side.
const EQUAL: f64 = 1e-9;

/// The values of names.
#[derive(Clone, Debug, Default)]
pub struct Env {
    values: HashMap<Name, Outcome>,
    inputs: HashSet<Name>,
    pub(super) locals: Vec<(Name, Value)>,
    /// The versions that are run in place of the rules of the same names.
    pub(super) rules: Vec<Arc<DefinedFunction>>,
    /// Whether a ball has been given a rule.
    pub(super) has_a_bounce_rule: bool,
    /// Whether this runs a ball's rule. A rule cannot use a ball, as each impact would then solve a whole path.
    pub(super) is_in_a_bounce_rule: bool,
    work: usize,
    wall_tests: usize,
    /// The work of running a loop, which has limits of its own.
    pub loop_work: usize,
    ball_work: BallWork,
    /// The first limit that has kept something from being worked out.
    reached_limit: Option<Limit>,
    pub(super) exact_values: ExactValues,
    /// While a figure's shapes are worked out, each quantity is divided by its scale.
    scales: Option<Arc<Scales>>,
    /// What the scene's states have been, if it has any.
    pub history: Option<Arc<dyn History>>,
}

/// How much an [`Env`] has worked out.
#[derive(Clone, Copy, Debug)]
pub struct Count {
    work: usize,
    wall_tests: usize,
    reached_limit: Option<Limit>,
}

impl Env {
    /// An environment that will do only this many operations, which is fewer than usual.
    pub fn with_limit(operations: usize) -> Self {
        Self { work: MAX_WORK.saturating_sub(operations), ..Self::default() }
    }

    pub fn define(&mut self, name: &Name, outcome: Outcome) {
        self.inputs.remove(name);
        self.values.insert(name.clone(), outcome);
    }

    /// Defines a value that the user chose, which the working prints in full.
    pub fn define_input(&mut self, name: &Name, value: Value) {
        self.inputs.insert(name.clone());
        self.values.insert(name.clone(), Ok(value));
    }

    pub fn has_a_bounce_rule(&self) -> bool {
        self.has_a_bounce_rule
    }

    /// The versions that are run in place of the rules of the same names.
    pub fn rule_versions(&self) -> &[Arc<DefinedFunction>] {
        &self.rules
    }

    pub fn is_input(&self, name: &str) -> bool {
        self.inputs.contains(name)
    }

    pub fn get(&self, name: &str) -> Outcome {
        match self.locals.iter().rev().find(|(local, _)| **local == *name) {
            Some((_, value)) => Ok(value.clone()),
            None => self.values.get(name).cloned().unwrap_or(Err(Message::NoValue.into())),
        }
    }

    /// Whether an `each` has brought the name in.
    pub(super) fn is_local(&self, name: &str) -> bool {
        self.locals.iter().any(|(local, _)| **local == *name)
    }

    /// Runs `draw` with each quantity as long as it is drawn, which is its value divided by its scale.
    pub fn with_scales<T>(&mut self, scales: &Arc<Scales>, draw: impl FnOnce(&mut Self) -> T) -> T {
        self.scales = Some(scales.clone());
        let drawn = draw(self);
        self.scales = None;
        drawn
    }

    /// Runs `work` on true values, even while a figure's shapes are worked out.
    pub fn without_scales<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let scales = self.scales.take();
        let result = work(self);
        self.scales = scales;
        result
    }

    /// How much of an expression's value one square stands for, while a figure's shapes are worked out. Otherwise it is 1.
    pub fn scale_of(&self, expr: &Expr) -> f64 {
        self.scales.as_ref().filter(|_| !expr.unit.is_plain()).map_or(1.0, |scales| expr.scale(scales))
    }

    #[inline(never)]
    fn eval_to_scale(&mut self, expr: &Expr) -> Outcome {
        let (scale, value) = (self.scale_of(expr), self.without_scales(|env| env.eval(expr))?);
        let drawn = if scale == 1.0 { value } else { resized(&value, &|component| component / scale)? };
        if drawn.is_finite() { Ok(drawn) } else { Err(Message::ResultTooLarge.into()) }
    }

    /// Starts the count of operations again.
    pub fn reset_count(&mut self) {
        self.work = 0;
        self.exact_values.parts_done = 0;
        self.ball_work = BallWork::default();
    }

    /// About how many operations' worth of time has been taken.
    pub fn spent(&self) -> usize {
        self.work + self.wall_tests + self.loop_work
    }

    /// Counts the work of finding a ball at a time.
    pub fn spend_on(&mut self, ball: &Arc<Ball>, time: f64) -> Outcome<()> {
        let tests = self.ball_work.wall_tests(ball, time);
        self.wall_tests += tests;
        self.spend(tests / WALL_TESTS_IN_AN_OPERATION)
    }

    pub fn count(&self) -> Count {
        Count { work: self.work, wall_tests: self.wall_tests, reached_limit: self.reached_limit }
    }

    /// Takes the count of a copy of this environment, which has done more since it was made.
    pub fn catch_up(&mut self, count: Count) {
        Count { work: self.work, wall_tests: self.wall_tests, reached_limit: self.reached_limit } = count;
    }

    /// Records that a limit has been reached, and gives it as the reason why something has no value.
    pub fn over_limit(&mut self, limit: Limit) -> Undefined {
        self.reached_limit.get_or_insert(limit);
        limit.into()
    }

    pub fn reached_limit(&self) -> Option<Limit> {
        self.reached_limit
    }

    /// Counts work that is done outside, such as drawing a list.
    pub fn spend(&mut self, operations: usize) -> Outcome<()> {
        self.work += operations;
        if self.work > MAX_WORK {
            return Err(self.over_limit(Limit::Operations));
        }
        Ok(())
    }

    pub fn eval(&mut self, expr: &Expr) -> Outcome {
        if self.scales.is_some() && !expr.unit.is_mixed() {
            return self.eval_to_scale(expr);
        }
        self.spend(1)?;
        let value = match &expr.node {
            Node::Number(numeral) => Value::Number(numeral.value),
            Node::Word(word) => Value::Word(word.clone()),
            Node::Boolean(truth) => Value::Boolean(*truth),
            Node::Pi => Value::Number(std::f64::consts::PI),
            Node::Surd(surd) => Value::Number(surd.to_f64()),
            Node::BaseVector(base) => return self.eval(&base.written_out(expr.ty)),
            Node::Name(name) => return self.get(name),
            Node::Given(_, value) | Node::Unit(UnitUse::Attached, value) => return self.eval(value),
            Node::Unit(UnitUse::Converted(ratio) | UnitUse::Requested(ratio), inner) => {
                resized(&self.eval(inner)?, &|component| ratio.apply(component))?
            }
            Node::Vector(parts) => {
                let flat = Vec2::new(self.eval(&parts[0])?.number()?, self.eval(&parts[1])?.number()?);
                match parts.get(2) {
                    Some(height) => Vec3::new(flat.x, flat.y, self.eval(height)?.number()?).into(),
                    None => flat.into(),
                }
            }
            Node::List(items) => Value::List(items.iter().map(|i| self.eval(i)).collect::<Outcome<_>>()?),
            Node::Record(kind, parts) => {
                let parts = parts.iter().map(|part| Ok(self.eval(part)?.cast(part.ty))).collect::<Outcome<_>>()?;
                Value::Record(Arc::new(Record { kind: kind.clone(), parts }))
            }
            Node::Part(_, position, record) => return Ok(self.eval(record)?.record()?.parts[*position].clone()),
            Node::Unary(op, inner) => unary(*op, self.eval(inner)?)?,
            Node::Binary(op, sides) => {
                let left = self.eval(&sides[0])?;
                match (op, &left) {
                    (Op::And, Value::Boolean(false)) | (Op::Or, Value::Boolean(true)) => left,
                    _ => {
                        self.spend(left.inner_values())?;
                        binary(*op, &left, self.eval(&sides[1])?, expr.ty)?
                    }
                }
            }
            Node::Call(function, arguments) => self.call_built_in(expr, function, arguments)?,
            Node::Function(_) => return Err(Message::NoValue.into()),
            Node::Apply(function, arguments) => {
                let values = arguments.iter().map(|argument| self.eval(argument)).collect::<Outcome<Vec<_>>>()?;
                self.call(&self.version_of(function), &values)?
            }
            Node::If(parts) => {
                let branch = if self.test(&parts[0])? { 1 } else { 2 };
                self.eval(&parts[branch])?.cast(expr.ty)
            }
            Node::Each(each, body) => Value::List(self.each(each, |env| env.eval(body))?.into()),
        };
        if value.inner_values() > MAX_ITEMS {
            Err(self.over_limit(Limit::Items))
        } else if value.is_finite() {
            Ok(value)
        } else {
            Err(Message::ResultTooLarge.into())
        }
    }

    /// Evaluates a `call` of a built-in function, and counts its work.
    fn call_built_in(&mut self, call: &Expr, function: &Function, arguments: &[Option<Expr>]) -> Outcome {
        if self.is_in_a_bounce_rule && call.children().chain([call]).any(|part| part.ty.item == ItemType::Ball) {
            return Err(Message::BallInBounceRule.into());
        }
        let rule = call.bounce_rule();
        let arguments = &arguments[..arguments.len() - usize::from(rule.is_some())];
        let values = arguments.iter().map(|a| a.as_ref().map(|a| self.eval(a)).transpose());
        let values = values.collect::<Outcome<Vec<_>>>()?;
        self.spend(function.cost(&values))?;
        let outcome = (function.value)(&Arguments(&values));
        if let [Some(Value::Ball(ball)), Some(Value::Number(time))] = values.as_slice() {
            self.spend_on(ball, *time)?;
        }
        let mut value = outcome.map_err(|why| self.name_zero_vector(why, call))?;
        if let Some(rule) = rule {
            self.spend(rule.captured.len() + self.rules.len())?;
            value = Value::Ball(value.ball()?.with_rule(Some(self.bounce_rule(rule))).into());
        }
        if let Some((ball, time)) = super::functions::solved_path(&value) {
            self.spend_on(ball, time)?;
        }
        self.spend(value.inner_values())?;
        Ok(value)
    }

    /// The value of a condition.
    pub fn test(&mut self, condition: &Expr) -> Outcome<bool> {
        Ok(self.eval(condition)?.boolean()?)
    }

    /// Whether a condition is true. One that has no value is not.
    pub fn holds(&mut self, condition: &Expr) -> bool {
        self.test(condition) == Ok(true)
    }

    /// Names the vector that has no direction, if the call has one by name.
    fn name_zero_vector(&self, why: Undefined, call: &Expr) -> Undefined {
        let zero =
            |part: &Expr| part.name().is_some_and(|n| self.get(n).is_ok_and(|value| value.point() == Ok(Vec3::ZERO)));
        match call.find(&zero).and_then(Expr::name) {
            Some(name) if why == Undefined::NoDirection => Undefined::ZeroVector(name.clone()),
            _ => why,
        }
    }

    /// The value of an expression, where one more name has this value.
    pub fn eval_where(&mut self, name: &Name, value: Value, expr: &Expr) -> Outcome {
        self.locals.push((name.clone(), value));
        let outcome = self.eval(expr);
        self.locals.pop();
        outcome
    }

    /// Runs `body` for each item that passes the filter, with the item and its number in scope.
    pub fn each<T>(&mut self, each: &Each, mut body: impl FnMut(&mut Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        let list = self.without_scales(|env| env.eval(&each.list))?;
        let outer = self.locals.len();
        let mut results = Vec::new();
        for (item, count) in list.items()?.iter().zip(1_u32..) {
            self.locals.push((each.item.clone(), item.clone()));
            self.locals.extend(each.counter.iter().map(|c| (Arc::clone(c), Value::Number(count.into()))));
            let passes = each.filter.as_ref().map_or(Ok(true), |f| self.test(f));
            let result = passes.and_then(|passes| passes.then(|| body(self)).transpose());
            self.locals.truncate(outer);
            results.extend(result?);
        }
        Ok(results)
    }
}

fn unary(op: Unary, value: Value) -> Outcome {
    Ok(match (op, value) {
        // Subtracting from zero never gives −0.
        (Unary::Negate, Value::Vector(v)) => Value::Vector(v.map(|c| 0.0 - c)),
        (Unary::Negate, value) => value.with_amount(0.0 - value.amount()?),
        (Unary::Not, value) => Value::Boolean(!value.boolean()?),
        (Unary::Degrees, value) => Value::Angle(value.number()?),
        (Unary::Radians, value) => Value::Angle(value.degrees()?),
        (Unary::X, value) => Value::Number(value.point()?.x),
        (Unary::Y, value) => Value::Number(value.point()?.y),
        (Unary::Z, value) => Value::Number(value.vector3()?.z),
        (Unary::Start, value) => Value::from(value.segment()?.start),
        (Unary::End, value) => Value::from(value.segment()?.end),
    })
}

fn binary(op: Op, left: &Value, right: Value, ty: Type) -> Outcome {
    let equal = || left.matches(&right, EQUAL);
    let less = || -> Outcome<bool> { Ok(left.number()? < right.number()?) };
    Ok(match op {
        Op::And | Op::Or => right,
        Op::Equal => Value::Boolean(equal()),
        Op::Unequal => Value::Boolean(!equal()),
        Op::Less => Value::Boolean(less()? && !equal()),
        Op::AtMost => Value::Boolean(less()? || equal()),
        Op::Greater => Value::Boolean(!less()? && !equal()),
        Op::AtLeast => Value::Boolean(!less()? || equal()),
        Op::Subtract => binary(Op::Add, left, unary(Unary::Negate, right)?, ty)?,
        Op::Add => match (left, &right) {
            (Value::Vector(a), Value::Vector(b)) => Value::Vector(a.zip(*b, rounding_error::sum)),
            _ if ty == Type::ANGLE => Value::Angle(rounding_error::sum(left.degrees()?, right.degrees()?)),
            _ => Value::Number(rounding_error::sum(left.number()?, right.number()?)),
        },
        Op::Multiply => {
            let (factor, other) =
                if let Value::Number(factor) = *left { (factor, &right) } else { (right.number()?, left) };
            map_components(other, |c| c * factor)?
        }
        Op::Divide if right.amount()? == 0.0 => return Err(Message::DivisionByZero.into()),
        Op::Divide if ty == Type::NUMBER => {
            Value::Number(without_rounding_error(left.amount()? / right.amount()?, 0.0))
        }
        Op::Divide => {
            let divisor = right.number()?;
            map_components(left, |c| c / divisor)?
        }
        Op::Power => match (left.number()?, right.number()?) {
            (base, power) if base == 0.0 && power < 0.0 => {
                return Err(Message::NegativePowerOfZero.into());
            }
            (base, power) if base < 0.0 && power.fract() != 0.0 => {
                return Err(Message::FractionalPower.into());
            }
            (base, power) => Value::Number(without_rounding_error(base.powf(power), 0.0)),
        },
    })
}

/// A value with each of its lengths changed. A ball and a record stay as they are.
fn resized(value: &Value, change: &dyn Fn(f64) -> f64) -> Outcome {
    Ok(match value {
        Value::Number(_) | Value::Vector(_) => map_components(value, change)?,
        Value::Segment(segment) => {
            Value::Segment(Segment { start: segment.start.map(change), end: segment.end.map(change) })
        }
        Value::List(items) => Value::List(items.iter().map(|item| resized(item, change)).collect::<Outcome<_>>()?),
        _ => value.clone(),
    })
}

/// A number, an angle or a vector with each of its components changed.
fn map_components(value: &Value, change: impl Fn(f64) -> f64) -> Outcome {
    Ok(match value {
        Value::Vector(v) => Value::Vector(v.map(|c| without_rounding_error(change(c), 0.0))),
        _ => value.with_amount(without_rounding_error(change(value.amount()?), 0.0)),
    })
}
