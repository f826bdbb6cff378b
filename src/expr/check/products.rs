//! Groups the factors of a product, where a book leaves out the most signs and brackets.
//!
//! Between vectors, `×` binds tighter than `·`, and an unwritten multiple binds tighter than both. An unwritten product
//! may not follow `/`, unless it multiplies a vector.

use super::{Checked, Checker, Operand, placed};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::expr::{Expr, Node, Op, Type, Unary, UnitUse, typing};
use crate::locale::Message;
use crate::syntax::{Factor, Formula, Sign};

/// A sine, a cosine or a tangent of a plain number that has no brackets, such as `sin 2`.
pub(super) struct BareCall {
    pub start: usize,
    pub number: Span,
    pub is_literal: bool,
}

/// The factors of a product that are still to be checked.
struct Factors<'a> {
    rest: &'a [Factor],
    /// Whether the last factor that has been checked is a vector.
    follows_a_vector: bool,
}

impl<'a> Checker<'a> {
    pub(super) fn product(&mut self, first: &'a Formula, rest: &'a [Factor]) -> Checked {
        let first = Operand { expr: self.factor(first)?, span: first.span.clone() };
        self.later_factors(&mut Factors { rest, follows_a_vector: first.expr.ty.is_vector() }, first)
    }

    /// This is apart from [`Self::product`] so that its variables are not on the stack while a first factor is checked.
    #[inline(never)]
    fn later_factors(&mut self, factors: &mut Factors<'a>, mut left: Operand) -> Checked {
        // Where the last factor starts, if it is a divisor.
        let mut divisor_start = None;
        loop {
            let bare_call = self.bare_call.take().filter(|call| call.number.end == left.span.end);
            let Some(sign) = self.next_sign(factors) else {
                self.check_conversion(&left);
                return Ok(left.expr);
            };
            if sign == Sign::FullStop && self.kind_of(&left.expr).is_some() {
                // The word after the dot is a name of the scene's, and no part of any record.
                let word = self.token_from(left.span.end).after.map_or(left.span.clone(), |word| word.span.clone());
                return self.part(left.expr, &word);
            }
            let sign = if sign == Sign::LetterX { self.letter_x(&left)? } else { sign };
            let right = match sign {
                Sign::Slash => self.divisor(factors, left.span.start)?,
                Sign::Dot | Sign::FullStop | Sign::Cross if left.expr.ty.is_vector() => self.multiple(factors)?,
                _ => self.next_factor(factors, left.span.start)?,
            };
            let span = left.span.start..right.span.end;
            // Nothing can be divided by a vector, so `3/5 i` is clear, though `1/2 a·b` is not.
            let scales_a_vector = right.expr.ty.is_vector()
                && !matches!(self.next_sign(factors), Some(Sign::Dot | Sign::FullStop | Sign::Cross));
            if let Some(divisor_start) = divisor_start.filter(|_| sign == Sign::Unwritten && !scales_a_vector) {
                return Err(self.unclear_divisor(span.start, divisor_start, &right.span));
            }
            if let Some(call) = bare_call {
                self.check_bare_call(&call, sign, &right);
            }
            if sign == Sign::Unwritten && self.next_sign(factors).is_none() {
                self.check_name_that_is_a_unit(&left, &right);
            }
            divisor_start = (sign == Sign::Slash).then_some(right.span.start);
            left = match sign {
                Sign::Dot | Sign::FullStop if left.expr.ty.is_vector() && right.expr.ty.is_vector() => {
                    self.dot_product(factors, left, right)?
                }
                Sign::Slash => Operand { expr: self.divided(left, right)?, span },
                _ => Operand { expr: self.multiplied(sign, left, right)?, span },
            };
        }
    }

    fn next_sign(&self, factors: &Factors<'a>) -> Option<Sign> {
        self.returned_factor.map(|(sign, _)| sign).or(factors.rest.first().map(|factor| factor.sign))
    }

    /// Checks the next factor of a product that starts at `start`. [`Self::next_sign`] has shown that there is one.
    fn next_factor(&mut self, factors: &mut Factors<'a>, start: usize) -> Checked<Operand> {
        let (sign, formula) = match self.returned_factor.take() {
            Some(returned) => returned,
            None => {
                let factor = factors.rest.split_off_first().ok_or_else(|| self.expected(Message::AValue))?;
                (factor.sign, &factor.value)
            }
        };
        if sign == Sign::FullStop && !factors.follows_a_vector {
            let found = self.token_from(formula.span.start);
            return Err(found.expected(Message::APartsName).hint(Message::WhichPartsThereAre));
        }
        let expr = if sign == Sign::Polar { self.bare_angle(formula, start) } else { self.factor(formula) }?;
        factors.follows_a_vector = expr.ty.is_vector();
        Ok(Operand { expr, span: formula.span.clone() })
    }

    /// The letter `x` stands for `×` after a vector, or if it has a space on each side.
    fn letter_x(&self, left: &Operand) -> Checked<Sign> {
        let found = self.token_from(left.span.end);
        let letter = &found.token.span;
        let is_spaced = left.span.end < letter.start && found.after.is_some_and(|after| letter.end < after.span.start);
        if is_spaced || left.expr.ty.is_vector() { Ok(Sign::Cross) } else { Err(self.undefined(found.text(), letter)) }
    }

    /// What follows `/`. Nothing can be divided by a vector, so `u.v / v.v` is one product over another.
    fn divisor(&mut self, factors: &mut Factors<'a>, start: usize) -> Checked<Operand> {
        let first = self.next_factor(factors, start)?;
        if !(first.expr.ty.is_vector() && matches!(self.next_sign(factors), Some(Sign::Dot | Sign::FullStop))) {
            return Ok(first);
        }
        combined(Sign::Dot, first, self.next_factor(factors, start)?)
    }

    /// A factor with any unwritten multiples in front of it, as the `2v` of `u × 2v`.
    fn multiple(&mut self, factors: &mut Factors<'a>) -> Checked<Operand> {
        let mut multiple = self.next_factor(factors, 0)?;
        while multiple.expr.ty == Type::NUMBER && self.next_sign(factors) == Some(Sign::Unwritten) {
            let next = self.next_factor(factors, multiple.span.start)?;
            multiple = combined(Sign::Unwritten, multiple, next)?;
        }
        Ok(multiple)
    }

    /// The dot product of two vectors, where the second first takes any cross products after it, as in `u · v × w`.
    fn dot_product(&mut self, factors: &mut Factors<'a>, left: Operand, mut right: Operand) -> Checked<Operand> {
        while matches!(self.next_sign(factors), Some(Sign::Cross | Sign::LetterX)) {
            let last = self.multiple(factors)?;
            let is_in_space = self.is_in_space || [&left, &right, &last].iter().any(|part| part.expr.ty.is_in_space());
            if last.expr.ty.is_vector() && is_in_space {
                right.expr = right.expr.worked_in_space().unwrap_or(right.expr);
                right = combined(Sign::Cross, right, last)?;
                continue;
            } else if last.expr.ty.is_vector() {
                let [u, v, w] = [&left, &right, &last].map(|part| self.text(&part.span));
                let readings = [format!("dot({u}, {v} × {w})"), format!("({u} · {v}) * {w}")];
                self.record_flat_triple_product(left.span.start..last.span.end, readings);
            }
            return combined(Sign::Star, combined(Sign::Dot, left, right)?, last);
        }
        combined(Sign::Dot, left, right)
    }

    /// Any other product. A cross product of flat vectors is a number, unless it is dotted or crossed in space.
    fn multiplied(&mut self, sign: Sign, left: Operand, right: Operand) -> Checked {
        let span = left.span.start..right.span.end;
        // `1 h 30 min` is a sum.
        let is_a_bare_quantity = |part: &Operand| {
            matches!(&part.expr.node, Node::Unit(UnitUse::Attached, number) if matches!(number.node, Node::Number(_)))
                && !self.token_from(part.span.start).token.is("(")
        };
        if sign == Sign::Unwritten && is_a_bare_quantity(&right) && left.expr.unit.ratio_to(&right.expr.unit).is_some()
        {
            let [first, second] = [&left, &right].map(|part| self.text(&part.span));
            if is_a_bare_quantity(&left) {
                return placed(&span, typing::binary(Op::Add, left.expr, right.expr));
            }
            let readings = vec![format!("{first} + {second}"), format!("{first} * {second}")];
            self.record_readings(span.clone(), Message::NumbersSideBySide.into(), readings);
        }
        let takes_a_cross = |cross: &Expr, other: &Expr| {
            cross.is_flat_cross() && (other.ty.is_vector() || (sign == Sign::Cross && other.is_flat_cross()))
        };
        if matches!(sign, Sign::Dot | Sign::FullStop | Sign::Cross)
            && (takes_a_cross(&left.expr, &right.expr) || takes_a_cross(&right.expr, &left.expr))
        {
            let function = if sign == Sign::Cross { "cross" } else { "dot" };
            if self.is_in_space || sign == Sign::FullStop || left.expr.ty.is_in_space() || right.expr.ty.is_in_space() {
                return placed(&span, typing::call_named(function, [left.expr, right.expr]));
            }
            let [a, b] = [&left, &right].map(|part| self.text(&part.span));
            self.record_flat_triple_product(span, [format!("{function}({a}, {b})"), format!("{a} * {b}")]);
        }
        Ok(combined(sign, left, right)?.expr)
    }

    fn record_flat_triple_product(&mut self, span: Span, readings: [String; 2]) {
        self.has_flat_triple_product = true;
        self.record_readings(span, Message::FlatTripleProduct.into(), readings.into());
    }

    /// A quotient that is written up to `end`. A unit there belongs to the whole fraction, as in `pi/6 rad` and `1/2 kg`.
    pub(super) fn quotient(&self, left: Expr, right: Expr, end: usize) -> Checked {
        let ends_with_a_bracket = self.token_from(end).before.is_some_and(|last| last.is(")"));
        match right.node {
            Node::Unary(unit @ (Unary::Degrees | Unary::Radians), below)
                if left.ty == Type::NUMBER && !ends_with_a_bracket =>
            {
                typing::unary(unit, typing::binary(Op::Divide, left, *below)?)
            }
            Node::Unit(UnitUse::Attached, below)
                if !left.has_units() && left.names().is_empty() && !ends_with_a_bracket =>
            {
                Ok(typing::binary(Op::Divide, left, *below)?.followed_by(&right.unit))
            }
            _ => typing::binary(Op::Divide, left, right),
        }
    }

    /// A quotient, with an error for `x / 2*10^3`, which a programmer and a physicist read differently.
    fn divided(&mut self, left: Operand, right: Operand) -> Checked {
        let span = left.span.start..right.span.end;
        let divisor = self.token_from(right.span.start);
        let dividend = self.token_from(left.span.end).before.and_then(|last| last.plain_number(self.source));
        if let Some((factor, power)) = divisor.text().split_once('*').filter(|_| divisor.token.span == right.span)
            && !dividend.is_some_and(|digits| digits.contains('e'))
            && let [Some(below), Some(scale)] = [factor, power].map(|part| Expr::from_formula(part, &[]))
        {
            let (above, factor) = (&self.source[span.start..right.span.start], factor.trim_end());
            let readings = vec![format!("{above}({})", divisor.text()), format!("({above}{factor})*{}", power.trim())];
            self.record_readings(span.clone(), Message::UnclearDivisor.into(), readings);
            let quotient = placed(&span, typing::binary(Op::Divide, left.expr, below))?;
            return placed(&span, typing::binary(Op::Multiply, quotient, scale));
        }
        placed(&span, self.quotient(left.expr, right.expr, span.end))
    }

    /// The error of `1/2a`, whose `last` factor is the `a`.
    fn unclear_divisor(&self, start: usize, divisor_start: usize, last: &Span) -> Diagnostic {
        let above = &self.source[start..divisor_start];
        let below = self.source[divisor_start..last.start].trim_end();
        let (span, last) = (start..last.end, self.text(last));
        let readings = [format!("{above}({below} {last})"), format!("({above}{below}){last}")];
        let hint = Message::AddBrackets.with([("first", quoted(&readings[0])), ("second", quoted(&readings[1]))]);
        Diagnostic::new(span.clone(), Message::UnclearDivisor).hint(hint).offer(self.source, span, readings)
    }

    /// Records an error if a `factor` may belong to the angle of the call before it, as in `sin 2×30°`.
    fn check_bare_call(&mut self, call: &BareCall, sign: Sign, factor: &Operand) {
        let is_plain_number =
            factor.expr.ty == Type::NUMBER && !matches!(factor.expr.node, Node::Call(..) | Node::Apply(..));
        let may_belong = factor.expr.ty == Type::ANGLE || (call.is_literal && is_plain_number);
        if may_belong && matches!(sign, Sign::Unwritten | Sign::Star | Sign::Cross | Sign::Dot) {
            let function = self.source[call.start..call.number.start].trim_end();
            let (number, rest) = (self.text(&call.number), &self.source[call.number.end..factor.span.end]);
            let readings = vec![format!("{function}({number}{rest})"), format!("{function}({number}){rest}")];
            let message = Message::UnclearArgument.with([("function", quoted(function))]);
            self.record_readings(call.start..factor.span.end, message, readings);
        }
    }
}

/// Multiplies two operands. `·` and `×` are the dot and cross products of two vectors, and otherwise multiply.
fn combined(sign: Sign, left: Operand, right: Operand) -> Checked<Operand> {
    let span = left.span.start..right.span.end;
    let (left, right) = (left.expr, right.expr);
    let expr = match (sign, left.ty.is_vector() && right.ty.is_vector()) {
        (Sign::Dot, true) | (Sign::FullStop, _) => typing::call_named("dot", [left, right]),
        (Sign::Cross, true) => typing::call_named("cross", [left, right]),
        (Sign::Remainder, _) => typing::call_named("mod", [left, right]),
        (Sign::Polar, _) => typing::call_named("polar", [left, right]),
        _ => typing::binary(Op::Multiply, left, right),
    };
    Ok(Operand { expr: placed(&span, expr)?, span })
}
