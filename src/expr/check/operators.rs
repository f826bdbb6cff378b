//! Checks each kind of formula by its outermost operator.

use super::{Checked, Checker, Local, Operand, placed};
use crate::diagnostic::Span;
use crate::expr::{Each, Expr, Name, Node, Op, Type, Unary, typing};
use crate::syntax::{self, Field, Formula, FormulaKind, Prefix, Sign, Suffix, SuffixKind};

impl<'a> Checker<'a> {
    /// Checks a whole formula, or an operand of an operator that is looser than a product's.
    pub(super) fn formula(&mut self, formula: &'a Formula) -> Checked {
        self.nesting += 1;
        let checked = self.formula_by_kind(formula);
        self.nesting -= 1;
        checked
    }

    fn formula_by_kind(&mut self, formula: &'a Formula) -> Checked {
        match &formula.kind {
            FormulaKind::Product(first, rest) => self.product(first, rest),
            FormulaKind::Chain(first, rest) => self.chain(first, rest),
            FormulaKind::Prefixed(Prefix::Not, inner) => {
                placed(&formula.span, typing::unary(Unary::Not, self.formula(inner)?))
            }
            FormulaKind::If(parts) => self.conditional(parts, &formula.span),
            FormulaKind::Each(each, body) => self.comprehension(each, body.as_deref(), &formula.span),
            _ => self.product(formula, &[]),
        }
    }

    /// Checks one factor of a product.
    pub(super) fn factor(&mut self, formula: &'a Formula) -> Checked {
        self.nesting += 1;
        let checked = self.factor_by_kind(formula);
        self.nesting -= 1;
        checked
    }

    fn factor_by_kind(&mut self, formula: &'a Formula) -> Checked {
        let span = &formula.span;
        match &formula.kind {
            FormulaKind::Number(value) => Ok(self.number(*value, span)),
            FormulaKind::Fraction { whole, above, below } => self.fraction(*whole, [*above, *below], span),
            FormulaKind::Text(inside) => Ok(Expr::new(Node::Word(self.text(inside).into()), Type::WORD)),
            FormulaKind::Word => self.word(span),
            FormulaKind::Brackets(bracket, items) => self.brackets(*bracket, items, span),
            FormulaKind::Zero(count) => typing::vector(vec![Expr::number(0.0); *count]),
            FormulaKind::Bars(inner) => self.bars(inner, span),
            FormulaKind::Prefixed(Prefix::Plus, inner) => self.factor(inner),
            FormulaKind::Prefixed(Prefix::Minus, inner) => {
                placed(span, typing::unary(Unary::Negate, self.factor(inner)?))
            }
            FormulaKind::Prefixed(Prefix::Root, inner) => {
                placed(span, typing::call_named("sqrt", [self.factor(inner)?]))
            }
            FormulaKind::Suffixed(base, suffixes) => self.suffixed(base, suffixes),
            FormulaKind::Power(sides) => self.power(sides, span),
            FormulaKind::Call(call) => self.call(call, span),
            FormulaKind::Bare(value) => self.bare_value(value, span.start),
            FormulaKind::Corner(letters) => self.angle_at_a_corner(letters, span),
            FormulaKind::Projection(name, vector) => self.projection(name, vector, span),
            FormulaKind::Quantity(value, written) => self.quantity(value, written, span),
            FormulaKind::Conversion(value, unit) => self.conversion(value, unit, span),
            FormulaKind::Directed(size, direction) => self.directed(size, direction, span),
            FormulaKind::Prefixed(Prefix::Not, _)
            | FormulaKind::Product(..)
            | FormulaKind::Chain(..)
            | FormulaKind::If(_)
            | FormulaKind::Each(..) => self.formula(formula),
        }
    }

    fn operand(&mut self, formula: &'a Formula) -> Checked<Operand> {
        Ok(Operand { expr: self.formula(formula)?, span: formula.span.clone() })
    }

    pub(super) fn of_type(&mut self, formula: &'a Formula, wanted: Type) -> Checked {
        let expr = self.formula(formula)?;
        typing::require(&expr, wanted, formula.span.clone()).map(|()| expr)
    }

    /// Inlining this, or another rule that is not always needed, would add its variables to the stack at each bracket.
    #[inline(never)]
    fn chain(&mut self, first: &'a Formula, rest: &'a [(Op, Formula)]) -> Checked {
        let mut left = self.operand(first)?;
        for (op, formula) in rest {
            let right = self.operand(formula)?;
            let span = left.span.start..right.span.end;
            self.check_mixed_angles([&left, &right], &span);
            left = Operand { expr: placed(&span, typing::binary(*op, left.expr, right.expr))?, span };
        }
        Ok(left.expr)
    }

    #[inline(never)]
    fn conditional(&mut self, [condition, yes, no]: &'a [Formula; 3], span: &Span) -> Checked {
        let condition = self.of_type(condition, Type::BOOLEAN)?;
        let (yes, no) = (self.operand(yes)?, self.operand(no)?);
        self.check_mixed_angles([&yes, &no], span);
        placed(span, typing::choice(condition, yes.expr, no.expr))
    }

    #[inline(never)]
    fn comprehension(&mut self, each: &'a syntax::Each, body: Option<&'a Formula>, span: &Span) -> Checked {
        let outer = self.locals.len();
        let each = self.each_heading(each)?;
        let body = match body {
            Some(body) => self.formula(body)?,
            None => Expr::named(&each.item, Type::one(each.list.ty.item)),
        };
        self.locals.truncate(outer);
        placed(span, typing::each(each, body))
    }

    /// Checks `item, counter in list where filter`, and adds its names to the locals.
    pub(super) fn each_heading(&mut self, each: &'a syntax::Each) -> Checked<Each> {
        let item: Name = self.text(&each.item).into();
        let counter: Option<Name> = each.counter.as_ref().map(|counter| self.text(counter).into());
        let list = self.of_type(&each.list, Type::LIST)?;
        let list = self.with_units_checked(list, &each.list.span)?;
        self.locals.push(Local {
            name: item.clone(),
            ty: Type::one(list.ty.item),
            unit: list.unit.clone(),
            size: self.size(&list),
        });
        self.locals.extend(counter.iter().map(|name| Local::new(name.clone(), Type::NUMBER)));
        let filter = each.filter.as_ref().map(|filter| self.of_type(filter, Type::BOOLEAN)).transpose()?;
        Ok(Each { item, counter, list, filter })
    }

    #[inline(never)]
    fn power(&mut self, [base, exponent]: &'a [Formula; 2], span: &Span) -> Checked {
        let base = self.factor(base)?;
        placed(span, typing::binary(Op::Power, base, self.factor(exponent)?))
    }

    #[inline(never)]
    fn suffixed(&mut self, base: &'a Formula, suffixes: &'a [Suffix]) -> Checked {
        let mut expr = self.factor(base)?;
        for (index, suffix) in suffixes.iter().enumerate() {
            // A flat vector has no `.z`, so `u.z` is a dot product if `z` is a vector.
            if let SuffixKind::Field(Field::Z, word) = &suffix.kind
                && index + 1 == suffixes.len()
                && expr.ty == Type::VECTOR
                && self.type_of(self.text(&word.span)).is_some_and(Type::is_vector)
            {
                self.returned_factor = Some((Sign::FullStop, word));
                break;
            }
            let before = base.span.start..suffix.span.start;
            expr = placed(&(base.span.start..suffix.span.end), self.with_suffix(expr, &before, &suffix.kind))?;
        }
        Ok(expr)
    }

    /// Applies a suffix to an expression that is written at `span`.
    fn with_suffix(&mut self, expr: Expr, span: &Span, suffix: &'a SuffixKind) -> Checked {
        match *suffix {
            SuffixKind::Degrees { minutes: None } => typing::unary(Unary::Degrees, expr),
            SuffixKind::Degrees { minutes: Some(minutes) } => {
                let part = typing::binary(Op::Divide, Expr::number(minutes), Expr::number(60.0))?;
                typing::unary(Unary::Degrees, typing::binary(Op::Add, expr, part)?)
            }
            SuffixKind::Radians => typing::unary(Unary::Radians, expr),
            SuffixKind::PerCent => typing::binary(Op::Divide, expr, Expr::number(100.0)),
            SuffixKind::Power(power) => typing::binary(Op::Power, expr, typing::signed_number(power)?),
            SuffixKind::Method(ref name, ref arguments) => self.method(expr, name, arguments),
            SuffixKind::Field(field, ref word) if !expr.ty.list && self.kind_of(&expr).is_none() => {
                self.check_component(span, &word.span);
                typing::unary(field.into(), expr)
            }
            SuffixKind::Field(_, ref word) => self.part(expr, &word.span),
            // The word of a record's part keeps its other meanings after a vector, as in `u.v` and `v.length`.
            SuffixKind::Part(ref word) if expr.ty.is_vector() && self.is_defined(self.text(word)) => {
                typing::call_named("dot", [expr, self.word(word)?])
            }
            SuffixKind::Part(ref word) if expr.ty.is_vector() && self.is_code => self.method(expr, word, &[]),
            SuffixKind::Part(ref word) => self.part(expr, word),
        }
    }
}

impl From<Field> for Unary {
    fn from(field: Field) -> Self {
        match field {
            Field::X => Self::X,
            Field::Y => Self::Y,
            Field::Z => Self::Z,
            Field::Start => Self::Start,
            Field::End => Self::End,
        }
    }
}
