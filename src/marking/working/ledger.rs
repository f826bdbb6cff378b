//! The values that a working knows so far, both as the student has them and as they would be with no slip.

use std::collections::BTreeMap;

use super::amounts::{Amounts, amounts, are_within, count, gap, sum, value_of};
use super::credit::Credit;
use super::numerals::Copies;
use super::spelling::HAT;
use crate::expr::{Env, Expr, Name, Node, Op, Outcome, Scope, Type, Value, built_in};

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
        let may_be_used = |name: &str| {
            words.iter().any(|word| {
                *word == name || (!self.has_a_value(word) && word.contains(name) && built_in(word).is_none())
            })
        };
        for (name, entry) in self.entries.iter().filter(|(name, _)| may_be_used(name)) {
            scope.define(name.clone(), Some(entry.like.ty));
            scope.set_unit(name, entry.like.unit.clone());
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

    /// Carries a slip back into the names that were given a formula before it, as `r` is by `r = v − 2(v·n)n`.
    pub fn carry_into_formulas(&mut self) {
        let is_unworked = |entry: &Entry| entry.origin == Origin::Formula && entry.estimate.slip_line.is_none();
        let names = self.entries.iter().filter(|(_, entry)| is_unworked(entry));
        for (name, old) in names.map(|(name, entry)| (name.clone(), entry.clone())).collect::<Vec<_>>() {
            let worked = std::mem::take(&mut self.worked);
            self.worked = worked.iter().filter(|(formula, _)| *formula != old.like).cloned().collect();
            let carried = self.estimate(&old.like).ok().filter(|new| {
                let allowance = sum(old.estimate.spread, new.spread);
                // Otherwise a name in the formula has since been taken for something else.
                new.slip_line.is_some() && are_within(new.corrected, old.estimate.value, allowance)
            });
            match carried {
                Some(new) => {
                    let estimate = Estimate { credit: new.credit.and(old.estimate.credit), ..new };
                    self.define(&name, Entry { estimate, ..old });
                }
                None => self.worked = worked,
            }
        }
    }

    /// Replaces each part of a formula that the student has worked out by the name of its result.
    pub fn with_results(&self, expr: &Expr) -> Expr {
        let result = |part: &Expr| {
            let (_, name) = self.worked.iter().rev().find(|(formula, _)| is_same_formula(formula, part))?;
            Some(named(name, part))
        };
        // `2v·n` is read as `(2v)·n`, and is twice `v·n`.
        let multiple = |part: &Expr| {
            let [scaled, other] = part.calls("dot").then(|| [0, 1].map(|index| part.children().nth(index)))?;
            let Node::Binary(Op::Multiply, sides) = &scaled?.node else { return None };
            let product = part.map(|it| Some(if std::ptr::eq(it, other?) { it.clone() } else { sides[1].clone() }));
            let product = result(&product.filter(|_| sides[1].ty.is_vector())?)?;
            Expr::from_formula("k * d", &[("k", &self.with_results(&sides[0])), ("d", &product)])
        };
        expr.replace(&|part| result(part).or_else(|| multiple(part)))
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
}

/// A name that has the type and the unit of another formula.
pub fn named(name: &Name, like: &Expr) -> Expr {
    let mut named = like.clone();
    named.node = Node::Name(name.clone());
    named
}

/// Every part of a formula, from the innermost outwards.
pub fn parts(expr: &Expr) -> Vec<&Expr> {
    expr.children().flat_map(parts).chain([expr]).collect()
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
