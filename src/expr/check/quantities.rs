//! Checks a value that has a unit, a conversion or a direction written after it.

use super::{Checked, Checker, Operand, placed};
use crate::diagnostic::{Diagnostic, Span, quoted};
use crate::expr::{Expr, ItemType, Node, Type, Unary, UnitUse, typing};
use crate::locale::Message;
use crate::syntax::{Direction, Formula, WrittenUnit};
use crate::units::{Ratio, Unit, named_unit};

impl<'a> Checker<'a> {
    /// Checks `9.8 m/s²`.
    #[inline(never)]
    pub(super) fn quantity(&mut self, value: &'a Formula, written: &WrittenUnit, span: &Span) -> Checked {
        // `5 m` is no multiple of a mass `m`, but `2 s` may well be one of a time `s`.
        let is_of_another_kind = |name: &Span| {
            let unit = self.unit_of(self.text(name));
            unit.is_shown() && unit.kind() != Unit::named(self.text(name)).kind()
        };
        if written.is_doubtful || !written.names.iter().all(is_of_another_kind) {
            return Err(self.name_or_unit(written, span));
        }
        let value = self.formula(value)?;
        if !matches!(value.ty.item, ItemType::Number | ItemType::Vector(_) | ItemType::Segment) {
            let message = Message::CannotHaveAUnit.with([("found", value.ty.into())]);
            return Err(Diagnostic::new(span.clone(), message).hint(Message::WhatHasAUnit));
        }
        placed(span, Ok(value.followed_by(&written.unit)))
    }

    /// The error of a unit whose words may be meant as names, which offers each reading.
    fn name_or_unit(&self, written: &WrittenUnit, span: &Span) -> Diagnostic {
        let first = written.names.first().unwrap_or(&written.span);
        let (before, rest) = (self.source[span.start..first.start].trim_end(), &self.source[first.start..span.end]);
        let product = match before.strip_suffix('/') {
            Some(above) => format!("({above})/{rest}"),
            None => format!("{}*{}", before.trim_end_matches(['·', '.']), rest.replace(' ', "*")),
        };
        let mut in_words = self.text(span).to_owned();
        for name in written.names.iter().rev() {
            let full_name = named_unit(self.text(name)).map_or(self.text(name), |unit| unit.names[0]);
            let is_first = name.start == written.span.start;
            let space = if is_first && before.len() == name.start - span.start { " " } else { "" };
            let plural = if is_first { "s" } else { "" };
            in_words
                .replace_range(name.start - span.start..name.end - span.start, &format!("{space}{full_name}{plural}"));
        }
        let message = Message::NameOrUnit.with([("word", quoted(self.text(first))), ("text", quoted(self.text(span)))]);
        let hint = Message::WriteUnitOrProduct.with([("unit", quoted(&in_words)), ("product", quoted(&product))]);
        Diagnostic::new(span.clone(), message).hint(hint).offer(self.source, span.clone(), [in_words, product])
    }

    /// Records a warning if a product such as `2 g` may be meant as a quantity. It keeps its value, as a stored lesson needs.
    pub(super) fn check_name_that_is_a_unit(&mut self, number: &Operand, name: &Operand) {
        let is_spaced = number.span.end < name.span.start;
        let (word, span) = (self.text(&name.span), number.span.start..name.span.end);
        let unit = named_unit(word).filter(|unit| unit.symbol == word && name.expr.name().is_some());
        if let (Some(unit), true, false, Node::Number(_)) = (unit, is_spaced, self.is_code, &number.expr.node) {
            let digits = self.text(&number.span);
            let [in_words, product] = [format!("{digits} {}s", unit.names[0]), format!("{digits}*{word}")];
            let message = Message::ReadAsAProduct.with([("word", quoted(word)), ("text", quoted(self.text(&span)))]);
            let hint = Message::WriteUnitOrProduct.with([("unit", quoted(&in_words)), ("product", quoted(&product))]);
            self.record(
                Diagnostic::new(span.clone(), message)
                    .hint(hint)
                    .offer(self.source, span, [in_words, product])
                    .warning(),
            );
        }
    }

    /// Checks `v in km/h`. The ratio is found when the units are checked.
    #[inline(never)]
    pub(super) fn conversion(&mut self, value: &'a Formula, unit: &Unit, span: &Span) -> Checked {
        placed(span, Ok(self.formula(value)?.with_unit_node(UnitUse::Requested(Ratio::ONE), unit)))
    }

    /// Checks `3 km north`.
    #[inline(never)]
    pub(super) fn directed(&mut self, size: &'a Formula, direction: &'a Direction, span: &Span) -> Checked {
        let size = self.of_type(size, Type::NUMBER)?;
        let bearing = match direction {
            Direction::Compass(degrees) => Expr::number(*degrees),
            Direction::Bearing(formula) => self.of_type(formula, Type::ANGLE)?,
        };
        // A bearing is always in degrees, with or without the sign.
        let bearing = if bearing.ty == Type::NUMBER { typing::unary(Unary::Degrees, bearing)? } else { bearing };
        placed(span, typing::call_named("on_bearing", [size, bearing]))
    }
}
