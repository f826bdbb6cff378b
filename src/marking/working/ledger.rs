//! The values that a working knows so far, both as the student has them and as they would be with no slip.

use std::collections::BTreeMap;

use super::amounts::{Amounts, amounts, are_within, count, gap, is_an_amount, sum, value_of};
use super::credit::Credit;
use super::spelling::HAT;
use crate::expr::{Env, Expr, Name, Node, Numeral, Op, Outcome, Scope, Type, Value};

/// How many operations a working may take with the student's values, and again with the corrected ones.
const MAX_OPERATIONS: usize = 400_000;

/// What a formula comes to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Estimate {
    /// The value as the student has it.
    pub value: Amounts,
    /// How far the rounding so far may have moved each component.
    pub spread: Amounts,
    /// The value with every earlier slip put right.
    pub corrected: Amounts,
    /// The index of the line whose slip makes the value differ from the corrected one.
    pub slip_line: Option<usize>,
    pub credit: Credit,
}

impl Estimate {
    pub fn exactly(value: Amounts) -> Self {
        Self { value, corrected: value, ..Self::default() }
    }

    /// The same quantity in another unit.
    pub fn times(self, factor: f64) -> Self {
        let [value, spread, corrected] = [self.value, self.spread, self.corrected].map(|it| it.map(|x| x * factor));
        Self { value, spread, corrected, ..self }
    }
}

/// Where a name has its value from.
#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    /// The question shows the name and its value. This is the TeX of its symbol.
    Given(String),
    /// The question shows the value but not the name. A student may use the name, or take it for something else.
    Implied,
    /// The student has given the name a formula, but has not worked that out yet.
    Formula,
    /// The student has worked the value out.
    Result,
    /// The name is the unknown of an equation, which may have these other roots.
    Solved(Vec<f64>),
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// A formula that has the entry's type and unit.
    pub like: Expr,
    pub estimate: Estimate,
    pub origin: Origin,
    pub is_point: bool,
}

/// Which of a formula's numbers are taken to be copies of an earlier result that has a slip in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copies {
    /// Those that equal such a result, and no number that is right.
    Certain,
    /// Of those that equal such a result: all, the first in each formula, or the last.
    All,
    First,
    Last,
}

/// Holds only what the question shows and what the student has written, so no line can reach a hidden value.
#[derive(Clone)]
pub struct Ledger {
    entries: BTreeMap<Name, Entry>,
    /// Each formula that the student has worked out, and the name of the entry that holds its result.
    worked: Vec<(Expr, Name)>,
    pub(super) own: Env,
    pub(super) corrected: Env,
    pub copies: Copies,
    /// The letters in the question's maths that have no value, as the `y` of "What is y?".
    pub asked_letters: Vec<Name>,
}

impl Ledger {
    pub fn new() -> Self {
        let [own, corrected] = [(); 2].map(|()| Env::with_limit(MAX_OPERATIONS));
        let (entries, worked, asked_letters) = Default::default();
        Self { entries, worked, own, corrected, copies: Copies::Certain, asked_letters }
    }

    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.get(name)
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    /// Whether a name has a value. `n̂` has one if `n` is a vector.
    pub fn has_a_value(&self, name: &str) -> bool {
        self.entries.contains_key(name) || self.under_hat(name).is_some()
    }

    /// Whether the student knows that a name has a value.
    pub fn is_shown(&self, name: &str) -> bool {
        self.entry(name).is_some_and(|entry| entry.origin != Origin::Implied)
    }

    pub fn is_a_vector(&self, name: &str) -> bool {
        self.entry(name).is_some_and(|entry| entry.like.ty.is_vector())
    }

    /// Whether a word among a formula's `words` is an unknown, although it could be read as a unit or a base vector.
    pub fn is_an_unknown(&self, word: &str, words: &[&str]) -> bool {
        let is_flat = || !self.entries().any(|entry| entry.like.ty.is_in_space());
        let is_a_lone_k = word == "k" && !words.iter().any(|word| ["i", "j"].contains(word)) && is_flat();
        !self.has_a_value(word) && (is_a_lone_k || self.asked_letters.iter().any(|letter| **letter == *word))
    }

    /// The vector whose unit vector a name such as `n̂` is, unless that name has a value of its own.
    fn under_hat(&self, name: &str) -> Option<Expr> {
        let (vector, entry) = self.entries.get_key_value(name.strip_suffix(HAT)?)?;
        (entry.like.ty.is_vector() && !self.entries.contains_key(name)).then(|| named(vector, &entry.like))
    }

    /// The names that a formula with these words can use.
    pub fn scope(&self, words: &[&str]) -> Scope {
        let mut scope = Scope::default();
        let may_be_used = |name: &str| words.iter().any(|word| word.contains(name));
        for (name, entry) in self.entries.iter().filter(|(name, _)| may_be_used(name)) {
            scope.define(name.clone(), Some(entry.like.ty));
        }
        for (word, vector) in words.iter().filter_map(|word| Some((*word, self.under_hat(word)?))) {
            scope.define(word.into(), Some(vector.ty));
        }
        scope
    }

    /// Writes each `n̂` as `unit(n)`.
    pub fn with_unit_vectors(&self, expr: &Expr) -> Expr {
        expr.replace(&|part| Expr::from_formula("unit(v)", &[("v", &self.under_hat(part.name()?)?)]))
    }

    pub fn define(&mut self, name: &Name, entry: Entry) {
        let Estimate { value, corrected, .. } = entry.estimate;
        if self.entry(name).is_some_and(|old| old.like.ty != entry.like.ty || old.estimate.value != value) {
            self.forget(name);
        }
        self.own.define(name, Ok(value_of(value, entry.like.ty)));
        self.corrected.define(name, Ok(value_of(corrected, entry.like.ty)));
        self.entries.insert(name.clone(), entry);
    }

    /// Takes a name's value away, with the results of the formulas that use it.
    pub fn forget(&mut self, name: &Name) {
        self.entries.remove(name);
        self.worked.retain(|(formula, _)| !formula.names().contains(name));
    }

    /// Keeps a result under a name that cannot be typed, and returns a formula that stands for it.
    pub fn keep(&mut self, like: &Expr, estimate: Estimate) -> Expr {
        let is_free = |name: &String| !self.entries.contains_key(name.as_str());
        let name = (self.entries.len()..).map(|number| format!("#{number}")).find(is_free).unwrap_or_default().into();
        self.define(&name, Entry { like: like.clone(), estimate, origin: Origin::Result, is_point: false });
        named(&name, like)
    }

    /// Records a formula's result, which every later use of that formula then has.
    pub fn record(&mut self, formula: &Expr, estimate: Estimate) {
        let name = self.keep(formula, estimate).name().cloned();
        self.worked.extend(name.map(|name| (formula.clone(), name)));
    }

    /// Replaces each part of a formula that the student has worked out by the name of its result.
    pub fn with_results(&self, expr: &Expr) -> Expr {
        expr.replace(&|part| {
            let (_, name) = self.worked.iter().rev().find(|(formula, _)| is_same_formula(formula, part))?;
            Some(named(name, part))
        })
    }

    /// A formula's value as the student has it.
    pub fn value_of(&mut self, expr: &Expr) -> Option<Value> {
        let linked = self.with_results(expr);
        self.own.eval(&linked).ok()
    }

    pub fn estimate(&mut self, expr: &Expr) -> Outcome<Estimate> {
        let linked = self.with_results(expr);
        let value = amounts(&self.own.eval(&linked)?);
        let names = linked.names();
        let spread = self.effect_of_names(&names, value, &|env| env.eval(&linked).ok().map(|it| amounts(&it)));
        let (corrected_formula, copied) = self.with_corrected_copies(&linked);
        let sources: Vec<Estimate> = self.estimates_of(&names).chain(copied).collect();
        let slip_line = sources.iter().filter_map(|source| source.slip_line).min();
        let corrected = slip_line.and_then(|_| self.corrected.eval(&corrected_formula).ok());
        let corrected = corrected.map_or(value, |it| amounts(&it));
        let slip_line = slip_line.filter(|_| !are_within(value, corrected, [0.0; 3]));
        Ok(Estimate { value, spread, corrected, slip_line, credit: Credit::of_all(&sources) })
    }

    pub fn estimates_of(&self, names: &[Name]) -> impl Iterator<Item = Estimate> {
        names.iter().filter_map(|name| Some(self.entry(name)?.estimate))
    }

    /// How far the rounding of these names can move a result, whose value is `centre`.
    pub fn effect_of_names(
        &mut self,
        names: &[Name],
        centre: Amounts,
        result: &dyn Fn(&mut Env) -> Option<Amounts>,
    ) -> Amounts {
        let mut effect = [0.0; 3];
        for (name, Entry { like, estimate, .. }) in self.entries.iter().filter(|(name, _)| names.contains(name)) {
            for axis in (0..count(like.ty)).filter(|&axis| estimate.spread[axis] > 0.0) {
                let moved = [-1.0, 1.0].map(|way| {
                    let mut value = estimate.value;
                    value[axis] += way * estimate.spread[axis];
                    self.own.define(name, Ok(value_of(value, like.ty)));
                    result(&mut self.own).map_or([0.0; 3], |moved| gap(moved, centre))
                });
                effect = sum(effect, super::amounts::zip(moved[0], moved[1], f64::max));
                self.own.define(name, Ok(value_of(estimate.value, like.ty)));
            }
        }
        effect
    }

    /// How far a formula's value can move if each of its typed numbers moves by its `radius`.
    pub fn effect_of_numerals(&mut self, expr: &Expr, radius: &dyn Fn(&Numeral) -> f64) -> Amounts {
        let linked = self.with_results(expr);
        let Ok(centre) = self.own.eval(&linked) else { return [0.0; 3] };
        let mut effect = [0.0; 3];
        for (index, numeral) in typed_numerals(&linked).iter().enumerate().filter(|(_, it)| radius(it) > 0.0) {
            let mut moved = |way: f64| {
                let value = numeral.value + way * radius(numeral);
                self.own.eval(&with_numerals(&linked, &[(index, value)])).ok()
            };
            if let Some(moved) = moved(-1.0).or_else(|| moved(1.0)) {
                // The margin is for the formula's curvature.
                effect = sum(effect, gap(amounts(&moved), amounts(&centre)).map(|gap| gap * 1.02));
            }
        }
        effect
    }

    /// How far the rounding of the earlier results that a formula has as numbers can move its value.
    pub fn effect_of_copies(&mut self, expr: &Expr) -> Amounts {
        let rounded = |entry: &Entry| entry.estimate.value.into_iter().zip(entry.estimate.spread);
        let rounded: Vec<(f64, f64)> = self.entries().flat_map(rounded).filter(|&(_, spread)| spread > 0.0).collect();
        let spread_of = |numeral: &Numeral| rounded.iter().find(|(x, _)| x.abs() == numeral.value).map(|it| it.1);
        self.effect_of_numerals(expr, &|numeral| spread_of(numeral).unwrap_or(0.0))
    }

    /// The sizes of the numbers in every entry, and in every part of a formula.
    pub fn sizes_in_sight(&mut self, expr: &Expr) -> Vec<f64> {
        let mut sizes: Vec<f64> = self.entries().flat_map(|entry| entry.estimate.value).collect();
        for part in parts(&self.with_results(expr)).into_iter().filter(|part| is_an_amount(part.ty)) {
            sizes.extend(self.own.eval(part).iter().flat_map(amounts));
        }
        sizes.into_iter().map(f64::abs).collect()
    }

    /// Whether a number is a component of one of the question's values.
    pub fn is_given(&self, size: f64) -> bool {
        self.given_sizes().any(|given| given == size)
    }

    pub fn given_sizes(&self) -> impl Iterator<Item = f64> {
        let givens = self.entries().filter(|entry| matches!(entry.origin, Origin::Given(_) | Origin::Implied));
        givens.flat_map(|entry| entry.estimate.corrected.into_iter().take(count(entry.like.ty))).map(f64::abs)
    }

    /// Puts the corrected value in place of each number that is copied from a slip's result, and gives those results.
    pub fn with_corrected_copies(&self, expr: &Expr) -> (Expr, Vec<Estimate>) {
        let components = || self.entries().flat_map(|it| (0..count(it.like.ty)).map(|axis| (&it.estimate, axis)));
        let is_off = |(it, axis): &(&Estimate, usize)| {
            it.slip_line.is_some() && (it.value[*axis] - it.corrected[*axis]).abs() > it.spread[*axis] + 1e-12
        };
        let mut copies = Vec::new();
        let has_a_slip = self.entries().any(|entry| entry.estimate.slip_line.is_some());
        for (index, numeral) in has_a_slip.then(|| typed_numerals(expr)).into_iter().flatten().enumerate() {
            let equal = || components().filter(|(it, axis)| it.value[*axis].abs() == numeral.value);
            let Some((source, axis)) = equal().filter(is_off).max_by_key(|(it, _)| it.slip_line) else { continue };
            // A slip of sign leaves the size right.
            let is_right = |(it, axis): (&Estimate, usize)| it.slip_line.is_none() && it.value[axis] != 0.0;
            if self.copies != Copies::Certain || !equal().any(is_right) {
                copies.push(((index, source.corrected[axis] * source.value[axis].signum()), *source));
            }
        }
        let chosen = match self.copies {
            Copies::Certain | Copies::All => &copies[..],
            Copies::First => &copies[..copies.len().min(1)],
            Copies::Last => &copies[copies.len().saturating_sub(1)..],
        };
        let (changes, sources): (Vec<_>, Vec<_>) = chosen.iter().copied().unzip();
        (with_numerals(expr, &changes), sources)
    }
}

/// A name that has the type and the unit of another formula.
pub fn named(name: &Name, like: &Expr) -> Expr {
    let mut named = like.clone();
    named.node = Node::Name(name.clone());
    named
}

/// Every part of a formula, in the order in which [`Expr::rewritten`] comes to them.
pub fn parts(expr: &Expr) -> Vec<&Expr> {
    expr.children().flat_map(parts).chain([expr]).collect()
}

/// The numbers that were typed in a formula, from left to right. A whole power is no amount, so it is left out.
pub fn typed_numerals(expr: &Expr) -> Vec<Numeral> {
    let mut numerals = Vec::new();
    visit_numerals(&mut expr.clone(), &mut |numeral| numerals.push(numeral.clone()));
    numerals
}

/// A formula with new values for some of its [`typed_numerals`], each of which is given by its index.
pub fn with_numerals(expr: &Expr, changes: &[(usize, f64)]) -> Expr {
    let (mut changed, mut index) = (expr.clone(), 0);
    visit_numerals(&mut changed, &mut |numeral| {
        numeral.value = changes.iter().find(|change| change.0 == index).map_or(numeral.value, |change| change.1);
        index += 1;
    });
    changed
}

fn visit_numerals(expr: &mut Expr, visit: &mut dyn FnMut(&mut Numeral)) {
    match &mut expr.node {
        Node::Number(numeral) if !numeral.exact => visit(numeral),
        Node::Binary(Op::Power, sides) => visit_numerals(&mut sides[0], visit),
        Node::Binary(_, sides) => sides.iter_mut().for_each(|side| visit_numerals(side, visit)),
        Node::Unary(_, inner) => visit_numerals(inner, visit),
        Node::Vector(items) => items.iter_mut().for_each(|item| visit_numerals(item, visit)),
        Node::Call(_, arguments) => arguments.iter_mut().flatten().for_each(|it| visit_numerals(it, visit)),
        _ => {}
    }
}

/// Whether two formulas are the same, but for the order of a sum or a product, as `v·n` and `n·v` are.
fn is_same_formula(a: &Expr, b: &Expr) -> bool {
    let is_the_same_operation = match (&a.node, &b.node) {
        (Node::Binary(op @ (Op::Add | Op::Multiply), _), Node::Binary(other, _)) => op == other,
        _ => a.calls("dot") && b.calls("dot"),
    };
    let is_swapped = || a.children().next() == b.children().nth(1) && a.children().nth(1) == b.children().next();
    a.ty == b.ty && a.ty != Type::BOOLEAN && (a == b || (is_the_same_operation && is_swapped()))
}
