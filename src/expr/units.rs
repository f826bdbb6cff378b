//! The unit that an expression has from its parts, and the expressions that give a unit or convert one.
//!
//! Nothing here finds a mismatch. `check/units/` does that, and puts in the conversions that make these units true.

use super::{Each, Env, Expr, Function, ItemType, Node, Numeral, Op, Type, Unary, UnitRule, UnitUse, typing};
use crate::units::{Origin, Ratio, Scales, Unit};

impl Expr {
    /// The same expression, whose value is said to be in this unit.
    pub fn having_unit(self, unit: Unit) -> Self {
        Self { unit, ..self }
    }

    /// The expression with a unit written after it, as in `5 m`. No unit leaves it as it is.
    pub fn followed_by(self, unit: &Unit) -> Self {
        if unit.is_plain() || unit.is_mixed() { self } else { self.with_unit_node(UnitUse::Attached, unit) }
    }

    pub(super) fn with_unit_node(self, usage: UnitUse, unit: &Unit) -> Self {
        let ty = self.ty;
        Self::new(Node::Unit(usage, Box::new(self)), ty).having_unit(unit.clone())
    }

    /// The same quantity in another unit. Returns `None` if that is of another kind, or the value is a ball.
    pub fn converted_to(&self, unit: &Unit) -> Option<Self> {
        let (ratio, unit) = (self.unit.ratio_to(unit)?, &unit.with_origin(unit.origin.max(self.unit.origin)));
        match &self.node {
            _ if self.unit == *unit => Some(self.clone()),
            _ if let Some(converted) = self.with_a_part_converted_to(unit) => Some(converted),
            _ if self.ty == Type::NUMBER || self.ty.is_vector() || ratio == Ratio::ONE => {
                Some(self.clone().with_unit_node(UnitUse::Converted(ratio), unit))
            }
            Node::List(_) => {
                self.map(|item| if item.unit.is_plain() { Some(item.clone()) } else { item.converted_to(unit) })
            }
            _ if self.ty.list => {
                let each = Each { item: "item".into(), counter: None, list: self.clone(), filter: None };
                let item = Self::named(&each.item, Type::one(self.ty.item)).having_unit(self.unit.clone());
                Some(Self::for_each(each, item.converted_to(unit)?))
            }
            _ if self.ty == Type::SEGMENT => {
                let end = |end| typing::unary(end, self.clone()).ok()?.converted_to(unit);
                typing::call_named("segment", [end(Unary::Start)?, end(Unary::End)?]).ok()
            }
            _ => None,
        }
    }

    /// Converts the one part that a multiple or a power has its unit from, as a person converts `v` and not `2v²`.
    fn with_a_part_converted_to(&self, unit: &Unit) -> Option<Self> {
        let mut measured = self.children().filter(|part| !part.unit.is_plain());
        let part = measured.next().filter(|_| measured.next().is_none())?;
        let unit_of_part = match &self.node {
            Node::Binary(Op::Power, sides) => unit.to_the(1.0 / sides[1].fixed_number()?)?,
            Node::Binary(Op::Multiply, _) | Node::Unary(Unary::Negate, _) => unit.clone(),
            Node::Call(function, _) if function.unit == UnitRule::AsFirst && part.ty == Type::NUMBER => unit.clone(),
            _ => return None,
        };
        let converted =
            self.map(|it| if it.unit.is_plain() { Some(it.clone()) } else { it.converted_to(&unit_of_part) })?;
        (converted.unit == *unit).then(|| converted.having_unit(unit.clone()))
    }

    /// What a unit's node works out, as arithmetic on its part. Any other node gives `None`.
    pub fn as_plain_arithmetic(&self) -> Option<Self> {
        let Node::Unit(usage, inner) = &self.node else { return None };
        let (UnitUse::Converted(ratio) | UnitUse::Requested(ratio)) = *usage else { return Some((**inner).clone()) };
        let with = |op, expr, number| Self::new(Node::Binary(op, Box::new([expr, Self::number(number)])), self.ty);
        let is_short = |number| Numeral::significant(number, 7).exact;
        let (inner, factor, divisor) = ((**inner).clone(), ratio.above / ratio.below, ratio.below / ratio.above);
        Some(match ratio {
            Ratio::ONE => inner,
            _ if is_short(divisor) && (divisor > 1.0 || !is_short(factor)) => with(Op::Divide, inner, divisor),
            _ if is_short(factor) => with(Op::Multiply, inner, factor),
            _ => with(Op::Divide, with(Op::Multiply, inner, ratio.above), ratio.below),
        })
    }

    /// The expression with each of its units and conversions written as plain arithmetic.
    pub fn without_units(&self) -> Self {
        self.rewritten(&mut |part| part.as_plain_arithmetic().unwrap_or(part))
    }

    /// The expression with a plain number for each value whose real unit is not typed in a formula.
    pub fn without_stated_units(&self) -> Self {
        self.rewritten(&mut |part| {
            if part.unit.is_real() && !part.unit.is_typed() { part.having_unit(Unit::PLAIN) } else { part }
        })
    }

    /// Whether the checker has put in a conversion that changes a value.
    pub fn has_a_conversion(&self) -> bool {
        self.any(&|part| matches!(part.node, Node::Unit(UnitUse::Converted(ratio), _) if ratio != Ratio::ONE))
    }

    /// Whether the expression, or a function that it calls, has a unit anywhere.
    pub fn has_units(&self) -> bool {
        self.any(&|part| match &part.node {
            _ if !part.unit.is_plain() => true,
            Node::Apply(function, _) | Node::Function(function) => function.has_units,
            Node::Record(kind, _) => kind.parts.iter().any(|part| !part.unit.is_plain()),
            _ => false,
        })
    }

    /// How much of the value one square of a figure's grid stands for.
    pub fn scale(&self, scales: &Scales) -> f64 {
        self.name().map_or_else(|| scales.of(&self.unit), |name| scales.of_name(name, &self.unit))
    }

    /// Whether the expression is a zero that is written out, which is the same in every unit.
    pub(super) fn is_written_zero(&self) -> bool {
        self.is_literal() && !self.any(&|part| matches!(&part.node, Node::Number(numeral) if numeral.value != 0.0))
    }

    /// The value of a number that has no names in it, such as the power `1/2`.
    pub(super) fn fixed_number(&self) -> Option<f64> {
        self.names().is_empty().then(|| Env::with_limit(100).eval(self).ok()?.number().ok())?
    }

    /// The unit that follows from those of the parts, once they have been converted to go together.
    pub(super) fn unit_from_parts(&self) -> Unit {
        if matches!(self.ty.item, ItemType::Boolean | ItemType::Word | ItemType::Record(_)) {
            return Unit::PLAIN;
        } else if self.children().any(|part| part.unit.is_mixed()) {
            return Unit::MIXED;
        }
        match &self.node {
            _ if self.ty.item == ItemType::Angle => Unit::PLAIN,
            Node::Unary(_, inner) | Node::Given(_, inner) | Node::Each(_, inner) => inner.unit.clone(),
            Node::Vector(parts) | Node::List(parts) => shared_unit(parts),
            Node::If(parts) => shared_unit(&parts[1..]),
            Node::Binary(Op::Multiply, sides) => unit_of_product(&sides[0], &sides[1], 1),
            Node::Binary(Op::Divide, sides) => unit_of_product(&sides[0], &sides[1], -1),
            Node::Binary(Op::Power, sides) => {
                sides[1].fixed_number().and_then(|power| sides[0].unit.to_the(power)).unwrap_or_default()
            }
            Node::Binary(_, sides) => shared_unit(&**sides),
            Node::Call(function, arguments) => unit_of_call(function, arguments).unwrap_or_default(),
            _ => Unit::PLAIN,
        }
    }
}

/// The unit that values must be in to be added or compared: the first of the strictest among them.
pub(super) fn leading_unit<'e>(parts: impl IntoIterator<Item = &'e Expr>) -> Option<&'e Unit> {
    let units = parts.into_iter().map(|part| &part.unit).filter(|unit| !unit.is_plain());
    units.reduce(|leader, unit| if unit.origin > leader.origin { unit } else { leader })
}

/// The unit that some values all have. Plain numbers that are written out are taken to be in it.
fn shared_unit<'e>(parts: impl IntoIterator<Item = &'e Expr> + Clone) -> Unit {
    let Some(unit) = leading_unit(parts.clone()) else { return Unit::PLAIN };
    let has_it = |part: &Expr| part.unit == *unit || (part.unit.is_plain() && part.is_literal());
    if parts.into_iter().all(has_it) { unit.clone() } else { Unit::PLAIN }
}

/// The unit of `left` times `right` to a `power` of 1 or −1.
fn unit_of_product(left: &Expr, right: &Expr, power: i32) -> Unit {
    let unit = left.unit.times(&right.unit, power);
    // Beside a clause such as `unit "m/s"`, a plain name may be a time or a mass whose unit was left out.
    let may_lack_its_unit = |side: &Expr| {
        let is_a_ratio = matches!(side.node, Node::Call(function, _) if function.unit == UnitRule::Ratio);
        side.unit.is_plain() && !is_a_ratio && !side.names().is_empty()
    };
    let is_in_doubt = unit.origin == Origin::Stated && (may_lack_its_unit(left) || may_lack_its_unit(right));
    if is_in_doubt { unit.with_origin(Origin::Implied) } else { unit }
}

fn unit_of_call(function: &Function, arguments: &[Option<Expr>]) -> Option<Unit> {
    let first = arguments.first()?.as_ref();
    let per_second = |times| {
        let unit = &first?.unit;
        Some((0..times).fold(unit.clone(), |unit, _| unit.times(&Unit::of_the_clock(), -1)))
            .filter(|_| !unit.is_plain())
    };
    match function.unit {
        UnitRule::AsFirst | UnitRule::Ball => Some(first?.unit.clone()),
        UnitRule::Common => {
            let shares =
                |(argument, param): &(&Option<Expr>, &(&str, Type))| argument.is_some() && function.shares_unit(param);
            let parts: Vec<&Expr> = arguments.iter().zip(function.params).filter(shares).flat_map(|it| it.0).collect();
            Some(shared_unit(parts))
        }
        UnitRule::Product => {
            let unit = unit_of_product(first?, arguments.get(1)?.as_ref()?, 1);
            Some(if function.name == "cross" { unit.as_a_moment() } else { unit })
        }
        UnitRule::Square => first?.unit.to_the(2.0),
        UnitRule::SquareRoot => first?.unit.to_the(0.5),
        UnitRule::BallPosition => per_second(0),
        UnitRule::BallVelocity => per_second(1),
        UnitRule::BallTime => per_second(0).map(|length| Unit::of_the_clock().with_origin(length.origin)),
        UnitRule::Ratio | UnitRule::NoUnit | UnitRule::Compares | UnitRule::OfPlainNumbers => None,
    }
}
