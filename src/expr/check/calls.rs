//! Checks calls, with the forms that books give them: `sin 27°`, `cos⁻¹`, `angle ABC`, `midpoint(AB)` and `proj_v u`.

use super::products::BareCall;
use super::{Checked, Checker, placed};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::expr::typing::Argument;
use crate::expr::{Expr, Function, Op, RANDOM, Type, functions, typing};
use crate::locale::Message;
use crate::syntax::{
    Arguments, BareValue, Call, Formula, FormulaKind, Item, Sign, TokenKind, onto_of_projection, plain_text,
};

/// The error of a function's name that no arguments follow.
pub(super) fn needs_brackets(function: &Function, name: &Span) -> Diagnostic {
    let message = Message::FunctionNeedsBrackets.with([("function", quoted(function.name))]);
    let signature = format!("`{}`", function.signature());
    Diagnostic::new(name.clone(), message).hint(Message::WriteThis.with([("text", signature.into())]))
}

/// `midpoint(AB)`, `distance(AB)`, `random()` or `round(x, 2)`, as calls that have the usual number of arguments.
fn call_as_in_a_book(function: &Function, arguments: &[Argument<'_>]) -> Option<Checked> {
    match (function.name, arguments) {
        ("midpoint" | "distance", [only]) => {
            let [from, to] = only.value.ends()?;
            Some(typing::call_named(function.name, [from.clone(), to.clone()]))
        }
        ("random", []) => {
            let range = [0.0, 1.0].map(|end| Argument { name: None, value: Expr::number(end), span: 0..0 });
            Some(typing::call(&RANDOM, range.into(), 0..0))
        }
        ("round", [x, decimals]) if [x, decimals].iter().all(|argument| argument.value.ty == Type::NUMBER) => {
            Expr::from_formula("round(x * 10^n) / 10^n", &[("x", &x.value), ("n", &decimals.value)]).map(Ok)
        }
        _ => None,
    }
}

impl<'a> Checker<'a> {
    #[inline(never)]
    pub(super) fn call(&mut self, call: &'a Call, span: &Span) -> Checked {
        let name = self.text(&call.function);
        if let Some(checked) = self.defined_call(call, span) {
            return checked;
        }
        let random = (self.allows_random && name == RANDOM.name).then_some(&RANDOM);
        let Some(mut function) = functions::find(&plain_text(name)).or(random) else {
            let expr = self.library_function(call)?.ok_or_else(|| self.undefined(name, &call.function))?;
            return placed(span, Ok(expr));
        };
        // A power of −1 on a function's name means its inverse.
        for _ in call.powers.iter().filter(|&&power| power == -1.0) {
            let inverse = functions::find(&format!("a{}", function.name));
            function = inverse.ok_or_else(|| needs_brackets(function, &call.function))?;
        }
        let mut expr = match &call.arguments {
            Arguments::Bracketed(items) => self.call_with_brackets(function, items, span)?,
            Arguments::Bare(argument) => self.call_without_brackets(function, argument, span)?,
        };
        for &power in call.powers.iter().rev().filter(|&&power| power != -1.0) {
            expr = placed(span, typing::binary(Op::Power, expr, typing::signed_number(power)?))?;
        }
        Ok(expr)
    }

    fn call_with_brackets(&mut self, function: &'static Function, items: &'a [Item], span: &Span) -> Checked {
        // In `length(3,4)`, the likelier slip is that the vector has no brackets of its own.
        let most = function.params.iter().map(|param| if param.1.is_vector() { 2 } else { 1 }).sum();
        let values = if function.params.iter().any(|param| param.1 == Type::FUNCTION) {
            self.items_with_a_rule(items)?
        } else {
            self.items(items, most)?
        };
        let mut arguments = Vec::with_capacity(items.len());
        for (position, (item, value)) in items.iter().zip(values).enumerate() {
            let value_span = &item.value.span;
            let name = item.name.as_ref().map(|name| self.text(name));
            let argument =
                Argument { name, value, span: item.name.as_ref().unwrap_or(value_span).start..value_span.end };
            if argument.parameter(function, position) == Some(Type::ANGLE) {
                self.check_for_degrees(&argument.value, value_span.clone(), span.clone());
            }
            arguments.push(argument);
        }
        match call_as_in_a_book(function, &arguments) {
            Some(call) => placed(span, call),
            None => placed(span, Ok(typing::call(function, arguments, span.clone())?)),
        }
    }

    #[inline(never)]
    fn call_without_brackets(&mut self, function: &'static Function, argument: &'a Formula, span: &Span) -> Checked {
        let takes_an_angle = function.params[0].1 == Type::ANGLE;
        let value = match &argument.kind {
            _ if takes_an_angle => self.bare_angle(argument, span.start)?,
            FormulaKind::Bare(value) => self.bare_value(value, span.start)?,
            _ => self.factor(argument)?,
        };
        let may_go_on = takes_an_angle && value.ty == Type::NUMBER && self.returned_factor.is_none();
        self.bare_call = may_go_on.then(|| BareCall {
            start: span.start,
            number: argument.span.clone(),
            is_literal: value.is_literal(),
        });
        placed(span, typing::call_named(function.name, [value]))
    }

    /// The angle of `sin 27°` or `6∠45°`. The whole of that starts at `start`.
    pub(super) fn bare_angle(&mut self, argument: &'a Formula, start: usize) -> Checked {
        let FormulaKind::Bare(value) = &argument.kind else { return self.factor(argument) };
        if let BareValue { first, factor: None, divisor: None } = &**value
            && let Some([from, to, _]) = self.as_corner(first)
        {
            return placed(&argument.span, typing::call_named("angle", [from, to]));
        }
        let angle = self.bare_value(value, start)?;
        let end = if self.returned_factor.is_some() { value.first.span.end } else { argument.span.end };
        self.check_for_degrees(&angle, argument.span.start..end, start..end);
        Ok(angle)
    }

    /// An argument that has no brackets, of a call that starts at `start`.
    pub(super) fn bare_value(&mut self, BareValue { first, factor, divisor }: &'a BareValue, start: usize) -> Checked {
        let mut span = first.span.clone();
        let mut value = self.factor(first)?;
        if let Some(factor) = factor {
            let word = self.token_from(factor.span.start).text();
            if divisor.is_none() && self.type_of(word).is_some_and(|ty| !ty.fits(Type::ANGLE)) {
                self.returned_factor = Some((Sign::Unwritten, factor));
                return Ok(value);
            }
            span.end = factor.span.end;
            value = placed(&span, typing::binary(Op::Multiply, value, self.factor(factor)?))?;
        }
        if let Some(divisor) = divisor {
            let below = self.factor(divisor)?;
            return placed(&(span.start..divisor.span.end), self.quotient(value, below, divisor.span.end));
        }
        self.unclear_extent(&value, &span, start).map_or(Ok(value), Err)
    }

    /// The error of `sin 30/2` or `sin 2*x`, where the `value` at `span` may have been meant to go on.
    #[inline(never)]
    fn unclear_extent(&self, value: &Expr, span: &Span, start: usize) -> Option<Diagnostic> {
        let sign = self.token_from(span.end);
        let next = self.token_from(sign.token.span.end);
        let is_fixed = value.names().is_empty();
        let divides_by_a_number = sign.token.is("/") && matches!(next.token.kind, TokenKind::Number(_));
        if (value.ty == Type::ANGLE && is_fixed) || !(divides_by_a_number || (sign.token.is("*") && is_fixed)) {
            return None;
        }
        let degree_sign = next.after.filter(|after| after.is("°"));
        let (head, value) = (self.source[start..span.start].trim(), self.text(span));
        let rest = [sign.text(), next.text(), if degree_sign.is_some() { "°" } else { "" }].concat();
        let readings = [format!("{head}({value}{rest})"), format!("({head} {value}){rest}")];
        let message = Message::UnclearArgument.with([("function", quoted(head))]);
        let hint = Message::AddBrackets.with([("first", quoted(&readings[0])), ("second", quoted(&readings[1]))]);
        let diagnostic = Diagnostic::new(start..next.token.span.end, message).hint(hint);
        let goes_on = next.after.is_some_and(|after| after.is("(") || after.is("."));
        if goes_on || matches!(next.token.kind, TokenKind::Symbol(_)) {
            return Some(diagnostic);
        }
        Some(diagnostic.offer(self.source, start..degree_sign.unwrap_or(next.token).span.end, readings))
    }

    /// The angle `ABC`, whose three `letters` are part of the formula at `span`.
    #[inline(never)]
    pub(super) fn angle_at_a_corner(&self, letters: &Span, span: &Span) -> Checked {
        let not_points =
            || self.token_from(letters.start).expected(Message::ThreePoints).hint(Message::HowToWriteACorner);
        let [from, to, _] = self.corner_of(letters).ok_or_else(not_points)?;
        placed(span, typing::call_named("angle", [from, to]))
    }

    /// `proj_v u`, where `name` is the span of `proj_v`.
    #[inline(never)]
    pub(super) fn projection(&mut self, name: &Span, vector: &'a Formula, span: &Span) -> Checked {
        let onto = self.word(&onto_of_projection(name))?;
        if !onto.ty.is_vector() {
            return Err(self.undefined(self.text(name), name));
        }
        placed(span, typing::call_named("project", [self.factor(vector)?, onto]))
    }
}
