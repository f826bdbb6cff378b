//! Judges a version of a rule by what it does, so that every right spelling passes.

mod cases;
mod close_calls;
mod credit;
mod mistakes;
mod shrink;
#[cfg(test)]
mod tests;

pub use credit::Credit;

use crate::diagnostic::Diagnostic;
use crate::expr::{DefinedFunction, Env, Limit, Outcome, Undefined, Value};
use crate::lesson::Rule;
use crate::lesson::rule::{ReadersVersion, TestCase};

/// Two results agree if they differ by less than this share, which forgives a π that is typed as 3.14159.
const TOLERANCE: f64 = 1e-5;
/// A difference that is less than this share of the arguments is rounding error, even where the result should be zero.
const NOISE: f64 = 1e-7;
/// Trying one version with all the cases takes no more operations than this.
const MAX_WORK: usize = 600_000;

/// A version of a rule that could be read, and how it was judged.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub version: ReadersVersion,
    pub judgement: Judgement,
}

#[derive(Clone, Debug)]
pub enum Judgement {
    Right,
    Wrong(Failure),
    /// The version was stopped by the count of operations.
    TooMuchWork,
}

/// How a version of a rule is wrong.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The simplest arguments that were found on which the version plainly fails, and the right result for them.
    pub counterexample: TestCase,
    /// What the version gives for those arguments.
    pub result: Outcome,
    /// The index of the author's mistake that behaves in the same way.
    pub mistake: Option<usize>,
    /// What the version does get right.
    pub credit: Option<Credit>,
}

/// One case, and what a version gives for it.
struct Trial<'a> {
    case: &'a TestCase,
    result: Outcome,
    passes: bool,
}

impl Rule {
    /// Reads a reader's text, and judges it.
    pub fn attempt(&self, text: &str) -> Result<Attempt, Diagnostic> {
        let function = self.signature.read(text)?;
        let judgement = self.judge(&function);
        let is_right = matches!(judgement, Judgement::Right);
        Ok(Attempt { version: ReadersVersion { text: text.into(), function, is_right }, judgement })
    }

    pub fn judge(&self, version: &DefinedFunction) -> Judgement {
        let Some(trials) = self.trials(version) else { return Judgement::TooMuchWork };
        let Some((counterexample, result)) = self.counterexample(version, &trials) else { return Judgement::Right };
        Judgement::Wrong(Failure {
            counterexample,
            result,
            mistake: self.mistake(&trials),
            credit: self.credit(version, &trials),
        })
    }

    /// Whether a `result` is right for these `arguments`, or `None` if the rule is not meant for them.
    pub fn is_right_at(&self, arguments: Vec<Value>, result: &Outcome) -> Option<bool> {
        Some(self.case(arguments, &mut 0)?.is_met_by(result))
    }

    /// Tries a version with every case. Returns `None` if that takes too much work.
    fn trials(&self, version: &DefinedFunction) -> Option<Vec<Trial<'_>>> {
        let env = &mut Env::with_limit(MAX_WORK);
        let trial = |case| {
            let result = run(env, version, case)?;
            Some(Trial { case, passes: case.is_met_by(&result), result })
        };
        self.cases().iter().map(trial).collect()
    }
}

/// What a version gives for a case, or `None` once `env` has done too much work.
fn run(env: &mut Env, version: &DefinedFunction, case: &TestCase) -> Option<Outcome> {
    Some(env.call(version, &case.arguments)).filter(|result| *result != Err(Undefined::OverLimit(Limit::Operations)))
}

/// How large a value is: a number's size, an angle's in degrees, a vector's length, or that of a polygon's furthest corner.
fn size(value: &Value) -> f64 {
    match value {
        Value::Vector(vector) => vector.length(),
        Value::List(items) => items.iter().map(size).fold(0.0, f64::max),
        _ => value.amount().map_or(0.0, f64::abs),
    }
}

/// How far apart two results are. Angles that differ by whole turns are the same, and different words are far apart.
fn distance(a: &Value, b: &Value) -> f64 {
    match (a, b) {
        (Value::Vector(a), Value::Vector(b)) => (*a - *b).length(),
        (Value::Angle(a), Value::Angle(b)) => ((a - b + 180.0).rem_euclid(360.0) - 180.0).abs(),
        (Value::Number(a), Value::Number(b)) => (a - b).abs(),
        _ if a == b => 0.0,
        _ => f64::INFINITY,
    }
}

impl TestCase {
    /// Whether two results for these arguments are the same, but for rounding error.
    fn agree(&self, a: &Value, b: &Value) -> bool {
        let largest_argument = self.arguments.iter().map(size).fold(0.0, f64::max);
        // An arccosine near 1 has only half its digits, so an angle is held to a share of a turn.
        let scale = if matches!(a, Value::Angle(_)) { 180.0 } else { size(a).max(size(b)) };
        distance(a, b) <= TOLERANCE * scale + NOISE * largest_argument
    }

    fn is_met_by(&self, result: &Outcome) -> bool {
        result.as_ref().is_ok_and(|value| self.agree(value, &self.expected))
    }
}
