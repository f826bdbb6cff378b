//! Checks the units of a formula whose types are known, and puts in each conversion that it needs.
//!
//! How strict the check is depends on each unit's [`Origin`], so that a lesson whose units were only labels still opens.

mod by_hand;
mod calls;
mod errors;

use std::sync::Arc;

use super::{Checked, Checker, placed};
use crate::diagnostic::{Cause, Diagnostic, Span, quoted};
use crate::expr::units::leading_unit;
use crate::expr::{DefinedFunction, Each, Expr, Name, Node, Op, Type, UnitUse};
use crate::locale::Message;
use crate::units::{Origin, Ratio, Unit};

impl Checker<'_> {
    /// Checks the units of an expression that is written at `span`, and gives it with its conversions.
    pub(super) fn with_units_checked(&mut self, expr: Expr, span: &Span) -> Checked {
        if self.defers_units || !expr.has_units() {
            return Ok(expr);
        }
        let is_drawn = self.is_in_a_mark && expr.ty != Type::BOOLEAN;
        let expr = self.plain_if_converted_by_hand(expr, span);
        self.check_units(span, is_drawn, |units| units.check(&expr))
    }

    /// Leaves a formula that converts by hand with its plain numbers, and warns if that keeps a conversion out of it.
    #[inline(never)]
    fn plain_if_converted_by_hand(&mut self, expr: Expr, span: &Span) -> Expr {
        let Some(factor) = by_hand::conversion_factor(&expr) else { return expr };
        if UnitChecker::default().check(&expr).is_ok_and(|checked| checked.has_a_conversion()) {
            let message = Message::ConvertedByHand.with([("factor", quoted(&factor.to_string()))]);
            self.record(Diagnostic::new(span.clone(), message).hint(Message::HowToHaveItConverted).warning());
        }
        expr.without_stated_units()
    }

    /// Checks the units of a curve's `height`. Beside a typed unit, the name `across` is a length.
    ///
    /// That name is a plain number if only that makes the height a length, as in `h * sin(x)`.
    pub(super) fn with_units_of_a_curve(&mut self, height: Expr, across: &str, span: &Span) -> Checked {
        if !height.any(&|part| part.unit.is_typed()) {
            return self.with_units_checked(height, span);
        }
        let in_pixels = height.any(&|part| part.unit.kind() != part.unit.kind().without_pixels());
        let length = first_length(&height).unwrap_or_else(|| Unit::named(if in_pixels { "px" } else { "m" }));
        let mut checked_with = |unit: Unit| {
            self.check_units(span, false, |units| {
                units.locals.push((across.into(), unit));
                units.check(&height)
            })
        };
        let is_a_length = |checked: &Checked| checked.as_ref().is_ok_and(|height| height.unit.kind().is_a_length());
        let of_a_length = checked_with(length);
        if is_a_length(&of_a_length) {
            return of_a_length;
        }
        Some(checked_with(Unit::PLAIN)).filter(is_a_length).unwrap_or(of_a_length)
    }

    /// Converts a `value` that is written at `span` to the unit of a `target` whose place it takes.
    pub fn in_unit_of(&mut self, value: Expr, target: &Expr, span: &Span) -> Checked {
        self.check_units(span, false, |units| units.in_place_of(value, target))
    }

    fn check_units(&mut self, span: &Span, is_drawn: bool, check: impl FnOnce(&mut UnitChecker) -> Checked) -> Checked {
        let time = if self.is_defined("dt") { "dt" } else { "t" };
        let mut units = UnitChecker { is_drawn, time, ..UnitChecker::default() };
        let expr = placed(span, check(&mut units))?;
        if let Some(doubt) = units.doubt {
            self.record(Diagnostic { span: span.clone(), cause: Cause::Ambiguous, ..doubt });
        }
        Ok(expr)
    }
}

/// The unit of the first name or value in an expression that is a typed length.
fn first_length(expr: &Expr) -> Option<Unit> {
    let is_one = expr.unit.is_typed() && expr.unit.kind().is_a_length();
    let is_written = matches!(expr.node, Node::Name(_) | Node::Unit(..));
    if is_one && is_written { Some(expr.unit.clone()) } else { expr.children().find_map(first_length) }
}

/// Whether a version of a rule has no mismatch for the arguments of a `call`, and gives the unit that the call has.
pub fn has_units_of_call(version: &Arc<DefinedFunction>, call: &Expr) -> bool {
    let mut checker = UnitChecker::default();
    let checked = checker.function_for(version, call.children().map(|argument| argument.unit.clone()).collect());
    checker.doubt.is_none() && checked.is_ok_and(|(_, unit)| unit == call.unit)
}

#[derive(Default)]
struct UnitChecker {
    /// Whether an arrow may be added to a place, as each is then drawn to its own scale.
    is_drawn: bool,
    /// The name that a hint uses for a time.
    time: &'static str,
    /// The units of the names that an `each` or a function has brought in.
    locals: Vec<(Name, Unit)>,
    /// The first mismatch between units that clauses have stated. The formula keeps its value, and has no unit.
    doubt: Option<Diagnostic>,
    /// Each function that has been checked for some units of its arguments, with the result.
    functions: Vec<CheckedFunction>,
}

struct CheckedFunction {
    general: Arc<DefinedFunction>,
    arguments: Vec<Unit>,
    converting: Arc<DefinedFunction>,
    result: Unit,
}

impl UnitChecker {
    fn check(&mut self, expr: &Expr) -> Checked {
        match &expr.node {
            Node::Name(name) => {
                let local = self.locals.iter().rfind(|(own, _)| own == name);
                Ok(local.map_or_else(|| expr.clone(), |(_, unit)| expr.clone().having_unit(unit.clone())))
            }
            Node::Each(each, body) => self.each(each, body),
            _ => {
                // A condition compares true values, even inside a mark.
                let is_drawn = self.is_drawn;
                self.is_drawn &= expr.ty != Type::BOOLEAN;
                let mut error = None;
                let checked =
                    expr.map_with_locals(&[], &mut |part, _| self.check(part).map_err(|why| error = Some(why)).ok());
                let checked = error.map_or_else(|| self.outermost(checked.unwrap_or_else(|| expr.clone())), Err);
                self.is_drawn = is_drawn;
                checked
            }
        }
    }

    #[inline(never)]
    fn each(&mut self, each: &Each, body: &Expr) -> Checked {
        let is_drawn = std::mem::take(&mut self.is_drawn);
        let (list, outer) = (self.check(&each.list)?, self.locals.len());
        self.locals.push((each.item.clone(), list.unit.clone()));
        self.locals.extend(each.counter.iter().map(|counter| (counter.clone(), Unit::PLAIN)));
        let filter = each.filter.as_ref().map(|filter| self.check(filter)).transpose()?;
        self.is_drawn = is_drawn;
        let body = self.check(body)?;
        self.locals.truncate(outer);
        Ok(Expr::for_each(Each { item: each.item.clone(), counter: each.counter.clone(), list, filter }, body))
    }

    /// Checks the outermost node of an expression whose parts have been checked.
    #[inline(never)]
    fn outermost(&mut self, expr: Expr) -> Checked {
        let parts: Vec<Expr> = expr.children().cloned().collect();
        if parts.iter().any(|part| part.unit.is_mixed()) {
            return Ok(expr.having_unit(Unit::MIXED));
        }
        match &expr.node {
            Node::Unit(UnitUse::Attached, value) if value.unit.is_typed() => {
                Err(errors::has_a_unit_already(value, &expr.unit))
            }
            Node::Unit(UnitUse::Requested(_), value) => requested(value, &expr.unit),
            Node::Apply(function, arguments) => self.defined_call(function, arguments),
            Node::Call(function, _) => self.call(function, &expr, parts),
            Node::Record(kind, _) => {
                let places =
                    kind.parts.iter().map(|part| Expr::named(&part.name, part.ty).having_unit(part.unit.clone()));
                let parts = parts.into_iter().zip(places).map(|(value, place)| self.in_place_of(value, &place));
                Ok(with_parts(&expr, parts.collect::<Checked<_>>()?))
            }
            _ if parts.iter().all(|part| part.unit.is_plain()) => Ok(expr),
            Node::Unary(..) if expr.ty == Type::ANGLE => parts.iter().try_for_each(require_plain).map(|()| expr),
            Node::Binary(Op::Multiply | Op::Divide, _) if parts.iter().any(|part| part.ty == Type::ANGLE) => parts
                .iter()
                .find(|part| part.unit.is_typed())
                .map_or(Ok(expr.clone()), |part| Err(errors::times_an_angle(part))),
            Node::Binary(Op::Multiply, _) => Ok(with_parts(&expr, for_a_product(parts, 1))),
            Node::Binary(Op::Divide, _) => Ok(with_parts(&expr, for_a_product(parts, -1))),
            Node::Binary(Op::Power, sides) => {
                require_plain(&sides[1])?;
                Ok(with_parts(&expr, vec![for_a_power(&sides[0], sides[1].fixed_number())?, sides[1].clone()]))
            }
            Node::If(_) => self.in_one_unit(&expr, parts, &|index| index > 0),
            Node::Binary(..) | Node::Vector(_) | Node::List(_) => self.in_one_unit(&expr, parts, &|_| true),
            _ => Ok(expr),
        }
    }

    /// Converts those of an expression's `parts` that `share` a unit to the unit of the first.
    fn in_one_unit(&mut self, expr: &Expr, mut parts: Vec<Expr>, shares: &dyn Fn(usize) -> bool) -> Checked {
        let sharing: Vec<usize> = (0..parts.len()).filter(|&index| shares(index)).collect();
        let Some(unit) = leading_unit(sharing.iter().map(|&index| &parts[index])).cloned() else {
            return Ok(expr.clone());
        };
        let Some(leader) = sharing
            .iter()
            .map(|&index| &parts[index])
            .find(|part| part.unit == unit && part.unit.origin == unit.origin)
            .cloned()
        else {
            return Ok(expr.clone());
        };
        for index in sharing {
            let part = &parts[index];
            if let Some(converted) = part.converted_to(&unit) {
                parts[index] = converted;
            } else if part.unit.is_plain() && part.is_written_zero() {
                // Zero is the same in every unit.
            } else if self.is_drawn
                && [part, &leader].iter().any(|it| !it.unit.is_typed() || it.unit.kind().is_a_length())
            {
                return Ok(expr.clone().having_unit(Unit::MIXED));
            } else {
                self.mismatch(errors::mismatch(&leader, part, expr, self.time), [&leader.unit, &part.unit])?;
            }
        }
        Ok(with_parts(expr, parts))
    }

    /// Converts a `value` to the unit of a `target` whose place it takes. A plain value that is written out is in that unit.
    fn in_place_of(&mut self, value: Expr, target: &Expr) -> Checked {
        if let Some(converted) = value.converted_to(&target.unit) {
            return Ok(converted);
        } else if !(value.unit.is_plain() && value.names().is_empty()) {
            self.mismatch(errors::cannot_take_its_place(target, &value, self.time), [&target.unit, &value.unit])?;
        }
        Ok(value)
    }

    /// Reports that two units do not go together, as strictly as their origins ask.
    fn mismatch(&mut self, error: Diagnostic, units: [&Unit; 2]) -> Checked<()> {
        if units.iter().any(|unit| unit.is_typed()) {
            return Err(error);
        } else if units.iter().all(|unit| unit.origin == Origin::Stated && unit.is_real()) {
            self.doubt.get_or_insert(error);
        }
        Ok(())
    }
}

/// An expression with other parts, which are in the order of its children.
fn with_parts(expr: &Expr, parts: Vec<Expr>) -> Expr {
    let mut parts = parts.into_iter();
    expr.map_with_locals(&[], &mut |_, _| parts.next()).unwrap_or_else(|| expr.clone())
}

fn require_plain(expr: &Expr) -> Checked<()> {
    if expr.unit.is_typed() { Err(errors::must_be_plain(expr)) } else { Ok(()) }
}

/// Checks `value in unit`.
fn requested(value: &Expr, unit: &Unit) -> Checked {
    let converted = value.converted_to(unit).ok_or_else(|| errors::cannot_convert(value, unit))?;
    Ok(match converted.node {
        Node::Unit(UnitUse::Converted(ratio), inner) => inner.with_unit_node(UnitUse::Requested(ratio), unit),
        _ => converted.with_unit_node(UnitUse::Requested(Ratio::ONE), unit),
    })
}

/// Converts two factors, of which the second has a `power` of 1 or −1, so that their product has a usual unit.
fn for_a_product(factors: Vec<Expr>, power: i32) -> Vec<Expr> {
    let [left, right] = &factors[..] else { return factors };
    let units = left.unit.for_a_product(&right.unit, power);
    factors
        .iter()
        .zip(&units)
        .map(|(factor, unit)| factor.converted_to(unit).unwrap_or_else(|| factor.clone()))
        .collect()
}

/// Converts a `base` so that it has a unit when it is raised to a `power`, which is `None` if it is not a fixed number.
fn for_a_power(base: &Expr, power: Option<f64>) -> Checked {
    let can_be_raised = |unit: &Unit| power.is_some_and(|power| unit.to_the(power).is_some());
    match [base.unit.clone(), base.unit.in_base_units()].into_iter().find(can_be_raised) {
        None if base.unit.is_typed() => Err(errors::no_such_power(base, power.is_some())),
        unit => Ok(unit.and_then(|unit| base.converted_to(&unit)).unwrap_or_else(|| base.clone())),
    }
}
