//! Expressions to plain text that parses back to the same thing.

use std::fmt::{self, Display, Formatter};

use super::Op;
use super::ast::{Level, Unary};
use super::check::WORDS;
use super::{Expr, Node, UnitUse};

/// An expression that takes brackets if it is looser than the level.
struct Operand<'a>(&'a Expr, Level);

impl Display for Operand<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.0.level() < self.1 { write!(f, "({})", self.0) } else { self.0.fmt(f) }
    }
}

fn is_a_power_of_ten(expr: &Expr) -> bool {
    let Node::Binary(Op::Power, sides) = &expr.node else { return false };
    let base = if let Node::Given(_, value) = &sides[0].node { value } else { &sides[0] };
    matches!(&base.node, Node::Number(numeral) if numeral.text == "10")
}

impl Expr {
    /// Whether the expression is one term, with or without a minus sign, so that a unit after it needs no brackets.
    pub(super) fn is_a_signed_term(&self) -> bool {
        if let Node::Given(_, value) = &self.node { value.is_a_signed_term() } else { self.level() >= Level::Negation }
    }

    /// Whether the expression is a value with a unit written after it, which takes brackets in a product.
    pub(super) fn ends_in_a_unit(&self) -> bool {
        match &self.node {
            Node::Unit(UnitUse::Converted(_), inner) | Node::Given(_, inner) => inner.ends_in_a_unit(),
            node => matches!(node, Node::Unit(..)),
        }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.node {
            Node::Number(numeral) => f.write_str(&numeral.text),
            Node::Word(word) if WORDS.contains(&&**word) => f.write_str(word),
            Node::Word(word) => write!(f, "\"{word}\""),
            Node::Boolean(truth) => truth.fmt(f),
            Node::Pi => f.write_str("pi"),
            Node::Surd(surd) => surd.fmt(f),
            Node::BaseVector(base) => base.fmt(f),
            Node::Call(..) if let Some([from, to]) = self.letters_of_ends() => write!(f, "{from}{to}"),
            Node::Name(name) => f.write_str(name),
            Node::Given(_, value) | Node::Unit(UnitUse::Converted(_), value) => value.fmt(f),
            Node::Unit(UnitUse::Attached, value) if value.is_a_signed_term() => write!(f, "{value} {}", self.unit),
            Node::Unit(UnitUse::Attached, value) => write!(f, "({value}) {}", self.unit),
            Node::Unit(UnitUse::Requested(_), value) => write!(f, "{} in {}", Operand(value, Level::Or), self.unit),
            Node::Vector(parts) => write!(f, "({})", parts.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
            Node::List(items) => {
                write!(f, "[{}]", items.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Node::Record(kind, parts) => f.write_str(&kind.written(parts.iter().map(Self::to_string))),
            Node::Part(kind, position, record) => {
                write!(f, "{}.{}", Operand(record, Level::Atom), kind.parts[*position].name)
            }
            Node::Unary(op, inner) => {
                let (before, level, after) = match op {
                    Unary::Negate => ("-", Level::Power, ""),
                    Unary::Not => ("not ", Level::Not, ""),
                    Unary::Degrees => ("", Level::Atom, "°"),
                    Unary::Radians => ("", Level::Atom, " rad"),
                    Unary::X => ("", Level::Atom, ".x"),
                    Unary::Y => ("", Level::Atom, ".y"),
                    Unary::Z => ("", Level::Atom, ".z"),
                    Unary::Start => ("", Level::Atom, ".start"),
                    Unary::End => ("", Level::Atom, ".end"),
                };
                write!(f, "{before}{}{after}", Operand(inner, level))
            }
            Node::Binary(op, sides) => {
                let [level, mut left, mut right] = op.levels();
                // The `s` of `6 m/s` would be read as a part of the unit.
                if level == Level::Product && sides[0].ends_in_a_unit() {
                    left = Level::Atom;
                }
                if level >= Level::Sum && sides[1].starts_negative() {
                    right = Level::Atom;
                }
                // `k/2*10^3` would be read with the one number 2000 in it.
                if *op == Op::Multiply && is_a_power_of_ten(&sides[1]) {
                    right = Level::Atom;
                }
                let space = if matches!(op, Op::Multiply | Op::Divide | Op::Power) { "" } else { " " };
                let left = Operand(&sides[0], left);
                let right = Operand(&sides[1], right);
                write!(f, "{left}{space}{}{space}{right}", op.symbols().0)
            }
            Node::Call(function, arguments) => {
                let named = function.required < function.params.len();
                let arguments = function.params.iter().zip(arguments).filter_map(|(param, value)| {
                    value.as_ref().map(|v| if named { format!("{}: {v}", param.0) } else { v.to_string() })
                });
                write!(f, "{}({})", function.name, arguments.collect::<Vec<_>>().join(", "))
            }
            Node::Apply(function, arguments) => {
                write!(f, "{}({})", function.name, arguments.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
            Node::Function(function) => f.write_str(&function.name),
            Node::If(parts) => write!(f, "if {} then {} else {}", parts[0], parts[1], parts[2]),
            Node::Each(each, body) => {
                write!(f, "each {}", each.item)?;
                if let Some(counter) = &each.counter {
                    write!(f, ", {counter}")?;
                }
                write!(f, " in {}", Operand(&each.list, Level::Or))?;
                if let Some(filter) = &each.filter {
                    write!(f, " where {}", Operand(filter, Level::Or))?;
                }
                write!(f, ": {body}")
            }
        }
    }
}
