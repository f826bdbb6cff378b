//! Expressions that have been checked, and so have types.

use std::collections::HashSet;
use std::sync::Arc;

use super::Surd;
use super::functions::Function;
use super::{DefinedFunction, Numeral, Op, RecordKind, Scope, Type, parse};
use crate::units::{Ratio, Unit};

pub type Name = Arc<str>;

#[derive(Clone, Debug)]
pub struct Expr {
    pub node: Node,
    pub ty: Type,
    /// The unit that the value is in. That of a list is its items', and that of a ball is its place's.
    pub unit: Unit,
    /// The longest way down to a leaf, which bounds every recursion over the tree.
    pub(super) depth: usize,
}

/// A unit follows from the node, except where the node is what gives it.
impl PartialEq for Expr {
    fn eq(&self, other: &Self) -> bool {
        self.ty == other.ty
            && self.node == other.node
            && (!matches!(self.node, Node::Unit(..)) || self.unit == other.unit)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    /// Never negative: −2 is the negation of 2.
    Number(Numeral),
    Word(Arc<str>),
    Boolean(bool),
    Pi,
    /// An exact answer, which only a working or a readout makes.
    Surd(Surd),
    BaseVector(BaseVector),
    Name(Name),
    /// Two components, or three.
    Vector(Vec<Expr>),
    List(Vec<Expr>),
    /// A new record, with a formula for each of its kind's parts.
    Record(Arc<RecordKind>, Vec<Expr>),
    /// The part of a record that is at this position among its kind's.
    Part(Arc<RecordKind>, usize, Box<Expr>),
    Unary(Unary, Box<Expr>),
    Binary(Op, Box<[Expr; 2]>),
    /// One place for each parameter, empty where an optional one is left out.
    Call(&'static Function, Vec<Option<Expr>>),
    /// A call of a function that a lesson or a reader has written.
    Apply(Arc<DefinedFunction>, Vec<Expr>),
    /// A function that is given to `ball` as its rule. This is only ever an argument, and has no value of its own.
    Function(Arc<DefinedFunction>),
    If(Box<[Expr; 3]>),
    Each(Box<Each>, Box<Expr>),
    /// A live value put in by the working, and the name that it came from.
    Given(Option<Name>, Box<Expr>),
    /// A value that is given the expression's unit, or is converted to it.
    Unit(UnitUse, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnitUse {
    /// The `m` of `5 m`.
    Attached,
    /// A conversion that the checker has put in, which no formula shows.
    Converted(Ratio),
    /// The `in cm` of `5 m in cm`.
    Requested(Ratio),
}

/// The unit vectors along the axes. Each displays as its letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum BaseVector {
    I,
    J,
    K,
}

impl BaseVector {
    pub const ALL: [Self; 3] = [Self::I, Self::J, Self::K];

    /// Writes the vector out, with as many components as `ty` has.
    pub fn written_out(self, ty: Type) -> Expr {
        let axes = &Self::ALL[..if ty.is_in_space() { 3 } else { 2 }];
        Expr::new(Node::Vector(axes.iter().map(|&axis| Expr::number(f64::from(axis == self))).collect()), ty)
    }
}

/// `each item, counter in list where filter`
#[derive(Clone, Debug, PartialEq)]
pub struct Each {
    pub item: Name,
    pub counter: Option<Name>,
    pub list: Expr,
    pub filter: Option<Expr>,
}

impl Each {
    /// The local names of the filter and the body, which are the `outer` ones, the item and the counter.
    fn locals_inside(&self, outer: &[Name]) -> Vec<Name> {
        outer.iter().chain([&self.item]).chain(&self.counter).cloned().collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Not,
    Degrees,
    Radians,
    X,
    Y,
    Z,
    Start,
    End,
}

/// How tightly an expression holds together, from loose to tight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Choice,
    Or,
    And,
    Not,
    Comparison,
    Sum,
    Product,
    Negation,
    Power,
    Atom,
}

impl Op {
    /// The operator as text, and in TeX.
    pub fn symbols(self) -> (&'static str, &'static str) {
        match self {
            Self::Or => ("or", r"\lor"),
            Self::And => ("and", r"\land"),
            Self::Equal => ("==", "="),
            Self::Unequal => ("!=", r"\neq"),
            Self::Less => ("<", "<"),
            Self::AtMost => ("<=", r"\le"),
            Self::Greater => (">", ">"),
            Self::AtLeast => (">=", r"\ge"),
            Self::Add => ("+", "+"),
            Self::Subtract => ("-", "-"),
            Self::Multiply => ("*", ""),
            Self::Divide => ("/", "/"),
            Self::Power => ("^", "^"),
        }
    }

    /// The operator's level, then the loosest that its left and right sides may be without brackets.
    pub fn levels(self) -> [Level; 3] {
        use Level::{And, Atom, Comparison, Negation, Not, Or, Power, Product, Sum};
        match self {
            Self::Or => [Or, Or, And],
            Self::And => [And, And, Not],
            Self::Add | Self::Subtract => [Sum, Sum, Product],
            Self::Multiply | Self::Divide => [Product, Product, Negation],
            Self::Power => [Power, Atom, Power],
            _ => [Comparison, Sum, Sum],
        }
    }
}

impl Expr {
    pub(super) fn new(node: Node, ty: Type) -> Self {
        let mut expr = Self { node, ty, unit: Unit::PLAIN, depth: 0 };
        let in_body =
            if let Node::Apply(function, _) | Node::Function(function) = &expr.node { function.depth } else { 0 };
        let (deepest, has_a_unit) = expr.children().fold((in_body, false), |(deepest, has_a_unit), child| {
            (deepest.max(child.depth), has_a_unit || !child.unit.is_plain())
        });
        expr.depth = 1 + deepest;
        if has_a_unit {
            expr.unit = expr.unit_from_parts();
        }
        expr
    }

    pub fn named(name: &Name, ty: Type) -> Self {
        Self::new(Node::Name(name.clone()), ty)
    }

    /// The list of `body` for each item. The body is not itself a list.
    pub fn for_each(each: Each, body: Self) -> Self {
        let ty = Type::many(body.ty.item);
        Self::new(Node::Each(Box::new(each), Box::new(body)), ty)
    }

    pub fn number(value: f64) -> Self {
        Self::new(Node::Number(Numeral::written(value)), Type::NUMBER)
    }

    /// A list of flat vectors.
    pub fn list_of_vectors(vectors: Vec<Self>) -> Self {
        Self::new(Node::List(vectors), Type::POINTS)
    }

    /// The number that is 1 if a condition holds, and otherwise 0.
    pub fn one_if(condition: Self) -> Self {
        Self::new(Node::If(Box::new([condition, Self::number(1.0), Self::number(0.0)])), Type::NUMBER)
    }

    pub fn truth(value: bool) -> Self {
        Self::new(Node::Boolean(value), Type::BOOLEAN)
    }

    /// A live value, and the name that it came from.
    pub fn given(source: Option<&Name>, literal: Self) -> Self {
        let ty = literal.ty;
        Self::new(Node::Given(source.cloned(), Box::new(literal)), ty)
    }

    /// The vector that this is a component of, or else the expression itself.
    pub fn whole(&self) -> &Self {
        if let Node::Unary(Unary::X | Unary::Y | Unary::Z, whole) = &self.node { whole } else { self }
    }

    /// The name that the expression is, or that it is a part of, as `marble.at.x` is of `marble`.
    pub fn root_name(&self) -> Option<&Name> {
        match &self.node {
            Node::Part(_, _, whole)
            | Node::Unary(Unary::X | Unary::Y | Unary::Z | Unary::Start | Unary::End, whole) => whole.root_name(),
            _ => self.name(),
        }
    }

    /// The name, if the expression is nothing more.
    pub fn name(&self) -> Option<&Name> {
        if let Node::Name(name) = &self.node { Some(name) } else { None }
    }

    /// Whether the whole expression is a call of this function.
    pub fn calls(&self, function: &str) -> bool {
        matches!(self.node, Node::Call(f, _) if f.name == function)
    }

    /// Whether `test` holds for the expression or any part of it.
    pub fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        self.find(test).is_some()
    }

    /// The first part for which `test` holds.
    pub fn find(&self, test: &dyn Fn(&Self) -> bool) -> Option<&Self> {
        if test(self) { Some(self) } else { self.children().find_map(|child| child.find(test)) }
    }

    /// The most calls that lie one inside another, of the functions that `counts` picks.
    pub fn nesting(&self, counts: &dyn Fn(&Function) -> bool) -> usize {
        let own = usize::from(matches!(self.node, Node::Call(function, _) if counts(function)));
        own + self.children().map(|child| child.nesting(counts)).max().unwrap_or(0)
    }

    /// Whether `test` holds for any part of the expression, or of a function that it calls, however indirectly.
    pub fn any_in_functions_too(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        let (mut waiting, mut seen) = (vec![self], HashSet::new());
        while let Some(part) = waiting.pop() {
            if test(part) {
                return true;
            } else if let Node::Apply(function, _) = &part.node
                && seen.insert(Arc::as_ptr(function))
            {
                waiting.extend(function.expressions());
            }
            waiting.extend(part.children());
        }
        false
    }

    /// The lesson's functions and the rules that the expression itself calls, once for each call.
    pub fn called_functions(&self) -> Vec<&Arc<DefinedFunction>> {
        let own = if let Node::Apply(function, _) = &self.node { Some(function) } else { None };
        self.children().flat_map(Self::called_functions).chain(own).collect()
    }

    /// The names that the expression uses, other than those of its own `each`. Those that its functions use are among them.
    pub fn names(&self) -> Vec<Name> {
        self.names_other_than(&[])
    }

    /// The names that the expression uses, where `locals` hide the scene's names. They hide none inside a called function.
    pub(super) fn names_other_than(&self, locals: &[Name]) -> Vec<Name> {
        let in_children = || self.children().flat_map(|child| child.names_other_than(locals));
        match &self.node {
            Node::Name(name) if locals.contains(name) => Vec::new(),
            Node::Name(name) => vec![name.clone()],
            Node::Each(each, body) => {
                let inner_locals = each.locals_inside(locals);
                let inner = each.filter.iter().chain([&**body]).flat_map(|part| part.names_other_than(&inner_locals));
                inner.chain(each.list.names_other_than(locals)).collect()
            }
            Node::Apply(function, _) | Node::Function(function) => {
                in_children().chain(function.captured.iter().cloned()).collect()
            }
            _ => in_children().collect(),
        }
    }

    /// Replaces every child, even of an `if` or an `each`. Returns `None` if `f` does for any.
    ///
    /// `f` is also given the local names at that child, which are `locals` and any that an `each` brings in.
    pub(super) fn map_with_locals(
        &self,
        locals: &[Name],
        f: &mut dyn FnMut(&Self, &[Name]) -> Option<Self>,
    ) -> Option<Self> {
        let node = match &self.node {
            Node::If(parts) => {
                Node::If(Box::new([f(&parts[0], locals)?, f(&parts[1], locals)?, f(&parts[2], locals)?]))
            }
            Node::Each(each, body) => {
                let inside = each.locals_inside(locals);
                let filter = each.filter.as_ref().map_or(Some(None), |filter| f(filter, &inside).map(Some))?;
                let each = Each {
                    item: each.item.clone(),
                    counter: each.counter.clone(),
                    list: f(&each.list, locals)?,
                    filter,
                };
                Node::Each(Box::new(each), Box::new(f(body, &inside)?))
            }
            _ => return self.map(|part| f(part, locals)),
        };
        Some(self.with_node(node))
    }

    /// An expression like this one with other parts. The unit is worked out again, unless the parts do not decide it.
    pub(super) fn with_node(&self, node: Node) -> Self {
        let has_its_own = matches!(node, Node::Name(_) | Node::Unit(..) | Node::Apply(..) | Node::Part(..));
        let expr = Self::new(node, self.ty);
        if has_its_own || self.unit.is_mixed() { expr.having_unit(self.unit.clone()) } else { expr }
    }

    /// Replaces each outermost part for which `swap` gives an expression. An `each` is left as it is.
    pub fn replace(&self, swap: &dyn Fn(&Self) -> Option<Self>) -> Self {
        swap(self).unwrap_or_else(|| match &self.node {
            Node::If(parts) => Self::new(Node::If(Box::new(parts.each_ref().map(|part| part.replace(swap)))), self.ty),
            _ => self.map(|part| Some(part.replace(swap))).unwrap_or_else(|| self.clone()),
        })
    }

    /// Passes every part through `rewrite`, from the innermost outwards, even inside an `if` or an `each`.
    pub fn rewritten(&self, rewrite: &mut dyn FnMut(Self) -> Self) -> Self {
        let inner = self.map_with_locals(&[], &mut |part, _| Some(part.rewritten(rewrite)));
        rewrite(inner.unwrap_or_else(|| self.clone()))
    }

    pub(super) fn level(&self) -> Level {
        match &self.node {
            Node::If(_) | Node::Each(..) => Level::Choice,
            Node::Binary(op, _) => op.levels()[0],
            Node::Unary(Unary::Not, _) => Level::Not,
            Node::Unary(Unary::Negate, _) => Level::Negation,
            // A negative that is put into a formula takes brackets wherever it lands.
            Node::Given(_, value) if value.starts_negative() => Level::Choice,
            Node::Given(_, value) => value.level(),
            Node::Surd(surd) => surd.level(),
            Node::Unit(UnitUse::Converted(_), inner) => inner.level(),
            Node::Unit(UnitUse::Attached, inner) if inner.level() > Level::Choice && !inner.starts_negative() => {
                Level::Product
            }
            Node::Unit(..) => Level::Choice,
            _ => Level::Atom,
        }
    }

    /// Whether the expression starts with a minus sign, and so needs brackets after an operator.
    pub(super) fn starts_negative(&self) -> bool {
        match &self.node {
            Node::Unary(Unary::Negate, _) => true,
            Node::Surd(surd) => surd.starts_negative(),
            Node::Unit(UnitUse::Converted(_), inner) => inner.starts_negative(),
            Node::Binary(op, sides) => sides[0].level() >= op.levels()[1] && sides[0].starts_negative(),
            _ => false,
        }
    }

    /// A formula of our own, with these expressions in place of its names.
    pub fn from_formula(formula: &str, parts: &[(&str, &Self)]) -> Option<Self> {
        let types: Vec<(&str, Type)> = parts.iter().map(|(name, part)| (*name, part.ty)).collect();
        let part_for = |named: &Self| {
            let name = named.name()?;
            parts.iter().find(|(known, _)| **known == **name).map(|(_, part)| (*part).clone())
        };
        Some(Self::of_formula(formula, &types)?.replace(&part_for))
    }

    /// A formula of our own, whose names have these types.
    pub(super) fn of_formula(formula: &str, names: &[(&str, Type)]) -> Option<Self> {
        let mut scope = Scope::default();
        for &(name, ty) in names {
            scope.define(name.into(), Some(ty));
        }
        parse(formula, 0..formula.len(), &scope).ok()
    }

    /// The two points of a vector that is written as `PQ`.
    pub fn ends(&self) -> Option<[&Self; 2]> {
        let Node::Call(_, arguments) = &self.node else { return None };
        let [Some(from), Some(to)] = arguments.as_slice() else { return None };
        self.calls(super::functions::DISPLACEMENT.name).then_some([from, to])
    }

    /// The letters of the two points of `PQ`. One that has no name is the origin.
    pub(super) fn letters_of_ends(&self) -> Option<[&str; 2]> {
        Some(self.ends()?.map(|end| end.name().map_or("O", |name| name)))
    }

    pub fn children(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        match &self.node {
            Node::Binary(_, pair) => Box::new(pair.iter()),
            Node::Vector(items) | Node::List(items) | Node::Apply(_, items) | Node::Record(_, items) => {
                Box::new(items.iter())
            }
            Node::Unary(_, inner) | Node::Given(_, inner) | Node::Part(_, _, inner) | Node::Unit(_, inner) => {
                Box::new([&**inner].into_iter())
            }
            Node::Call(_, arguments) => Box::new(arguments.iter().flatten()),
            Node::If(parts) => Box::new(parts.iter()),
            Node::Each(each, body) => Box::new([&each.list, body].into_iter().chain(&each.filter)),
            _ => Box::new(std::iter::empty()),
        }
    }

    /// Replaces each operand of an operator, a list or a call. Returns `None` if `f` does for any.
    pub fn map(&self, mut f: impl FnMut(&Self) -> Option<Self>) -> Option<Self> {
        let node = match &self.node {
            Node::Vector(parts) => Node::Vector(parts.iter().map(f).collect::<Option<_>>()?),
            Node::Binary(op, pair) => Node::Binary(*op, Box::new([f(&pair[0])?, f(&pair[1])?])),
            Node::List(items) => Node::List(items.iter().map(f).collect::<Option<_>>()?),
            Node::Record(kind, parts) => Node::Record(kind.clone(), parts.iter().map(f).collect::<Option<_>>()?),
            Node::Part(kind, position, record) => Node::Part(kind.clone(), *position, Box::new(f(record)?)),
            Node::Unary(op, inner) => Node::Unary(*op, Box::new(f(inner)?)),
            Node::Call(function, arguments) => {
                let mapped = arguments.iter().map(|a| a.as_ref().map_or(Some(None), |a| f(a).map(Some)));
                Node::Call(function, mapped.collect::<Option<_>>()?)
            }
            Node::Apply(function, arguments) => {
                Node::Apply(function.clone(), arguments.iter().map(f).collect::<Option<_>>()?)
            }
            Node::Unit(usage, inner) => Node::Unit(*usage, Box::new(f(inner)?)),
            other => other.clone(),
        };
        Some(self.with_node(node))
    }
}
