//! Products and quotients, where a book leaves out the most signs and brackets. `parser.rs` has the grammar.

use super::lexer::TokenKind;
use super::parser::{Parsed, Parser};
use super::tokens::{is_keyword, may_be_thousands};
use super::{Expr, Node, Op, Type, Unary, typing};
use crate::diagnostic::{Diagnostic, Span, excerpt};

const UNCLEAR_DIVISOR: &str = "it is not clear how much is under the `/`";

/// An expression, and where it is written.
type Factor = (Expr, Span);

/// A sine, a cosine or a tangent of a plain number that has no brackets, such as `sin 2`.
pub(super) struct BareCall {
    pub start: usize,
    pub number: Span,
    pub is_literal: bool,
}

impl Parser<'_> {
    pub(super) fn product(&mut self) -> Parsed {
        let start = self.position();
        let first = self.negation()?;
        self.later_factors(start, first)
    }

    /// This is apart from [`Self::product`] so that its variables are not on the stack while a first factor is read.
    #[inline(never)]
    fn later_factors(&mut self, start: usize, mut left: Expr) -> Parsed {
        // Where the last factor starts, if it is a divisor.
        let mut divisor_start = None;
        loop {
            let left_span = self.since(start);
            let bare_call = self.bare_call.take().filter(|call| call.number.end == left_span.end);
            let sign = self.eat_cross(&left).then_some("×");
            let sign = sign.or_else(|| ["*", "/", "·", ".", "∠"].into_iter().find(|sign| self.eat(sign)));
            if sign.is_none() && !self.sees_unwritten_product()? {
                self.doubt_conversion(&left, left_span);
                return Ok(left);
            }
            let right_start = self.position();
            let right = match sign {
                Some("∠") => self.bare_angle(start)?,
                Some("/") => self.divisor()?,
                Some("·" | "." | "×") if left.ty.is_vector() => self.multiple()?,
                _ => self.negation()?,
            };
            // Nothing can be divided by a vector, so `3/5 i` is clear, though `1/2 a·b` is not.
            let scales_a_vector = right.ty.is_vector() && !["·", ".", "×"].iter().any(|sign| self.sees(sign));
            if let Some(divisor_start) = divisor_start.filter(|_| sign.is_none() && !scales_a_vector) {
                return Err(self.unclear_divisor(start, divisor_start, right_start));
            }
            if let Some(call) = bare_call {
                self.doubt_bare_call(&call, sign, &right);
            }
            divisor_start = (sign == Some("/")).then_some(right_start);
            let [left_factor, right_factor] = [(left, left_span), (right, self.since(right_start))];
            left = match sign {
                Some("/") => self.divided(left_factor, right_factor),
                Some("·" | ".") if left_factor.0.ty.is_vector() && right_factor.0.ty.is_vector() => {
                    self.dot_product(left_factor, right_factor)
                }
                _ => self.multiplied(sign.unwrap_or("*"), left_factor, right_factor),
            }?;
        }
    }

    /// Reads `×`, or the letter `x` where that can only stand for it, as in `(1, 0, 0) x (0, 1, 0)` and `3 x 4`.
    fn eat_cross(&mut self, left: &Expr) -> bool {
        let (before, letter, after) = (&self.tokens[self.at - 1], self.peek(), self.ahead(1));
        if !self.sees("x") || self.lookup(letter.text).is_some() {
            return self.eat("×");
        }
        let is_spaced = before.span.end < letter.span.start && letter.span.end < after.span.start;
        let value_follows = match after.kind {
            TokenKind::Number(_) | TokenKind::Fraction(..) => true,
            TokenKind::Word => self.is_known(after.text),
            TokenKind::Symbol => matches!(after.text, "(" | "⟨" | "[" | "√") || (after.is("<") && left.ty.is_vector()),
            _ => false,
        };
        (is_spaced || left.ty.is_vector()) && value_follows && self.eat("x")
    }

    /// What follows `/`. Nothing can be divided by a vector, so `u.v / v.v` is one product over another.
    fn divisor(&mut self) -> Parsed {
        let start = self.position();
        let first = self.negation()?;
        if !(first.ty.is_vector() && (self.eat("·") || self.eat("."))) {
            return Ok(first);
        }
        let last = self.negation()?;
        self.built(start, typing::product("·", first, last))
    }

    /// A factor with any unwritten multiples in front of it, as the `2v` of `u × 2v`.
    fn multiple(&mut self) -> Parsed {
        let start = self.position();
        let mut multiple = self.negation()?;
        while multiple.ty == Type::NUMBER && self.sees_unwritten_product()? {
            let next = self.negation()?;
            multiple = self.built(start, typing::binary(Op::Multiply, multiple, next))?;
        }
        Ok(multiple)
    }

    /// The dot product of two vectors, where the second first takes any cross products after it, as in `u · v × w`.
    fn dot_product(&mut self, (left, left_span): Factor, (mut right, mut right_span): Factor) -> Parsed {
        let start = left_span.start;
        while self.eat_cross(&right) {
            let (last, last_span) = self.spanned(Self::multiple)?;
            let is_in_space = self.is_in_space || [&left, &right, &last].iter().any(|part| part.ty.is_in_space());
            if last.ty.is_vector() && is_in_space {
                let raised = right.worked_in_space().unwrap_or(right);
                right = self.built(right_span.start, typing::product("×", raised, last))?;
                right_span = self.since(right_span.start);
                continue;
            } else if last.ty.is_vector() {
                let [u, v, w] = [left_span, right_span, last_span].map(|span| &self.source[span]);
                self.doubt_flat_triple_product(start, [format!("dot({u}, {v} × {w})"), format!("({u} · {v}) * {w}")]);
            }
            let dot = self.built(start, typing::product("·", left, right))?;
            return self.built(start, typing::binary(Op::Multiply, dot, last));
        }
        self.built(start, typing::product("·", left, right))
    }

    /// Any other product. A cross product of flat vectors is a number, unless it is dotted or crossed in space.
    fn multiplied(&mut self, sign: &str, (left, left_span): Factor, (right, right_span): Factor) -> Parsed {
        let start = left_span.start;
        let takes_a_cross = |cross: &Expr, other: &Expr| {
            cross.is_flat_cross() && (other.ty.is_vector() || (sign == "×" && other.is_flat_cross()))
        };
        if ["·", ".", "×"].contains(&sign) && (takes_a_cross(&left, &right) || takes_a_cross(&right, &left)) {
            let function = if sign == "×" { "cross" } else { "dot" };
            if self.is_in_space || sign == "." || left.ty.is_in_space() || right.ty.is_in_space() {
                return self.built(start, typing::call_named(function, [left, right]));
            }
            let [a, b] = [left_span, right_span].map(|span| &self.source[span]);
            self.doubt_flat_triple_product(start, [format!("{function}({a}, {b})"), format!("{a} * {b}")]);
        }
        self.built(start, typing::product(sign, left, right))
    }

    fn doubt_flat_triple_product(&mut self, start: usize, readings: [String; 2]) {
        self.has_flat_triple_product = true;
        let message = "these vectors are flat, so this is read as a multiple and not as a triple product";
        self.doubt_reading(self.since(start), message.into(), readings.into());
    }

    /// A quotient, where a unit at the end belongs to the whole fraction, as in `pi/6 rad`.
    pub(super) fn quotient(&self, left: Expr, right: Expr) -> Parsed {
        match right.node {
            Node::Unary(unit @ (Unary::Degrees | Unary::Radians), below)
                if left.ty == Type::NUMBER && !self.tokens[self.at - 1].is(")") =>
            {
                typing::unary(unit, typing::binary(Op::Divide, left, *below)?)
            }
            _ => typing::binary(Op::Divide, left, right),
        }
    }

    /// The same, with an error for `x / 2*10^3`, which a programmer and a physicist read differently.
    fn divided(&mut self, (left, left_span): Factor, (right, right_span): Factor) -> Parsed {
        let start = left_span.start;
        let divisor = self.tokens[self.at - 1].clone();
        if let Some((factor, power)) = divisor.text.split_once('*').filter(|_| divisor.span == right_span)
            && !self.tokens[self.at - 3].plain_number().is_some_and(|dividend| dividend.contains('e'))
            && let [Some(below), Some(scale)] = [factor, power].map(|part| Expr::from_formula(part, &[]))
        {
            let (above, factor) = (&self.source[start..right_span.start], factor.trim_end());
            let readings = vec![format!("{above}({})", divisor.text), format!("({above}{factor})*{}", power.trim())];
            self.doubt_reading(self.since(start), UNCLEAR_DIVISOR.into(), readings);
            let quotient = self.built(start, typing::binary(Op::Divide, left, below))?;
            return self.built(start, typing::binary(Op::Multiply, quotient, scale));
        }
        self.built(start, self.quotient(left, right))
    }

    /// The error of `1/2a`, whose last factor has just been read.
    fn unclear_divisor(&self, start: usize, divisor_start: usize, last_start: usize) -> Diagnostic {
        let above = &self.source[start..divisor_start];
        let below = self.source[divisor_start..last_start].trim_end();
        let last = &self.source[self.since(last_start)];
        let readings = [format!("{above}({below} {last})"), format!("({above}{below}){last}")];
        let hint = format!("add brackets: `{}` or `{}`", excerpt(&readings[0]), excerpt(&readings[1]));
        Diagnostic::new(self.since(start), UNCLEAR_DIVISOR).hint(hint).offer(self.source, self.since(start), readings)
    }

    /// Records an error if the factor that has just been read may belong to the angle, as in `sin 2×30°`.
    fn doubt_bare_call(&mut self, call: &BareCall, sign: Option<&str>, factor: &Expr) {
        let is_plain_number = factor.ty == Type::NUMBER && !matches!(factor.node, Node::Call(..));
        let may_belong = factor.ty == Type::ANGLE || (call.is_literal && is_plain_number);
        if may_belong && matches!(sign, None | Some("*" | "×" | "·")) {
            let whole = self.since(call.start);
            let function = self.source[call.start..call.number.start].trim_end();
            let (number, rest) = (&self.source[call.number.clone()], &self.source[call.number.end..whole.end]);
            let readings = vec![format!("{function}({number}{rest})"), format!("{function}({number}){rest}")];
            self.doubt_reading(whole, format!("it is not clear how much `{function}` applies to"), readings);
        }
    }

    fn sees_unwritten_product(&self) -> Result<bool, Diagnostic> {
        let before = &self.tokens[self.at - 1];
        let next = self.peek();
        let after_number = matches!(before.kind, TokenKind::Number(_) | TokenKind::Fraction(..));
        Ok(match next.kind {
            TokenKind::Number(_) if after_number => {
                let diagnostic = Diagnostic::new(before.span.start..next.span.end, "two numbers stand side by side");
                if may_be_thousands(before.text, next.text) {
                    let joined = format!("{}{}", before.text, next.text);
                    return Err(diagnostic.hint(format!("write a large number with no space, as `{joined}`")));
                }
                return Err(diagnostic.hint("put an operator between them, or a comma if they are parts of a vector"));
            }
            TokenKind::Number(_) | TokenKind::Fraction(..) => true,
            TokenKind::Symbol => matches!(next.text, "(" | "⟨" | "[" | "√") || (next.text == "|" && !self.in_bars),
            // This is a statement's `unit "N"`, and no call of the function.
            TokenKind::Word
                if self.sees("unit") && self.lookup(next.text).is_none() && self.ahead(1).kind == TokenKind::Text =>
            {
                false
            }
            TokenKind::Word => {
                let stops = self.stops.iter().any(|stop| self.sees(stop));
                // An unknown word after a space is more likely a misspelt statement word.
                let stray = !self.stops.is_empty() && !self.is_known(next.text) && before.span.end < next.span.start;
                let after_sign = matches!(before.kind, TokenKind::Symbol | TokenKind::Superscript(_));
                (after_number || after_sign || self.may_follow_a_name(next.text))
                    && !(stops || stray || is_keyword(next.text))
            }
            _ => false,
        })
    }
}
