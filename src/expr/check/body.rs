//! Checks the lines of a reader's rule, and makes a function of them.

use std::sync::Arc;

use super::{Checked, Checker, Local, placed};
use crate::diagnostic::{Cause, Diagnostic, Span, quoted};
use crate::expr::{
    DefinedFunction, Expr, Function, Instruction, Name, Scope, Type, Unary, always_returns, functions, typing,
};
use crate::locale::{Message, Wording};
use crate::syntax::{self, Assignment, BodyLine, BodyLineKind, Field, Formula, Highlight, Op, Role};
use crate::units::Unit;

/// The most characters that a rule may have.
const MAX_LENGTH: usize = 2_000;

/// What a rule takes and gives.
#[derive(Clone, Debug)]
pub struct Signature {
    pub name: Name,
    pub params: Vec<(Name, Type)>,
    /// The unit of each parameter, in order.
    pub units: Vec<Unit>,
    pub returns: Type,
    pub unit_of_result: Unit,
    /// What the author calls the result, such as "a velocity".
    pub result: Option<String>,
    /// The built-in functions that a reader's version may not call.
    pub without: Vec<&'static Function>,
}

impl Signature {
    /// Reads a reader's version of the rule.
    pub fn read(&self, text: &str) -> Checked<Arc<DefinedFunction>> {
        let function = self.read_unrestricted(text).or_else(|error| self.read_as_an_equation(text).ok_or(error))?;
        let Some(barred) = self.barred_call(&function) else { return Ok(Arc::new(function)) };
        let tokens = syntax::parse_body(text, &self.scope()).whole.tokens;
        let is_the_call = |token: &&syntax::Token| {
            token.role == Role::Projection || functions::find(token.text(text)).is_some_and(|called| called == barred)
        };
        let span = tokens.iter().find(is_the_call).map_or(0..text.len(), |token| token.span.clone());
        let message = Message::DoWithout.with([("function", quoted(barred.name))]);
        Err(Diagnostic::new(span, message).hint(Message::BuildItYourself))
    }

    /// Reads a last line such as `n = 1` as a comparison and not as an assignment, if the rule gives true or false.
    fn read_as_an_equation(&self, text: &str) -> Option<DefinedFunction> {
        let lines = syntax::parse_body(text, &self.scope()).lines.ok()?;
        let last = lines.last().filter(|_| self.returns == Type::BOOLEAN)?;
        let (before, last_line) = text.split_at(last.span.start);
        self.read_unrestricted(&format!("{before}return {last_line}")).ok()
    }

    /// Reads a version of the rule that may call any built-in function.
    pub fn read_unrestricted(&self, text: &str) -> Checked<DefinedFunction> {
        if text.chars().count() > MAX_LENGTH {
            return Err(Diagnostic::new(0..text.len(), Message::RuleTooLong).because(Cause::OverLimit));
        }
        let scope = self.scope();
        let body = syntax::parse_body(text, &scope);
        let mut checker = Checker { is_code: true, ..Checker::new(text, &body.whole, &scope) };
        let lines = body.lines.as_ref().map_err(|error| checker.likeliest_cause(error))?;
        if lines.is_empty() {
            return Err(Diagnostic::new(0..0, Message::RuleIsEmpty).hint(Message::TypeTheResult));
        }
        let instructions = checker.lines(lines, self, true)?;
        checker.finish()?;
        let mut function = DefinedFunction::new(self.name.clone(), self.params.clone(), instructions, self.returns);
        let units: Vec<Unit> = self.units.iter().chain([&self.unit_of_result]).cloned().collect();
        if units.iter().any(Unit::is_shown) {
            (function.stated_units, function.has_units) = (units, true);
        }
        Ok(function)
    }

    /// The first function that a version of the rule calls, and is meant to do without.
    pub fn barred_call(&self, version: &DefinedFunction) -> Option<&'static Function> {
        let is_called = |name: &str| version.expressions().iter().any(|expr| expr.any(&|part| part.calls(name)));
        self.without.iter().copied().find(|function| is_called(function.name))
    }

    /// Whether a text has the name of one of the rule's parameters in it, even if the text cannot be read.
    pub fn has_a_parameter_in(&self, text: &str) -> bool {
        let tokens = syntax::parse_body(text, &self.scope()).whole.tokens;
        let mut words = tokens.iter().map(|token| token.text(text));
        words.any(|word| {
            let word = syntax::without_accent(word).map_or(word, |(plain, _)| plain);
            self.params.iter().any(|(name, _)| **name == *word)
        })
    }

    /// Finds the parts of a reader's text that an editor colours.
    pub fn highlight(&self, text: &str) -> Vec<(Span, Highlight)> {
        syntax::highlight_body(text, syntax::parse_body(text, &self.scope()))
    }

    fn scope(&self) -> Scope {
        let mut scope = Scope::default();
        for ((name, ty), unit) in self.params.iter().zip(&self.units) {
            scope.define(name.clone(), Some(*ty));
            scope.set_unit(name, unit.clone());
        }
        scope
    }
}

impl<'a> Checker<'a> {
    /// Checks some lines. If nothing runs after them, they `are_last`, and their last line is the result.
    fn lines(&mut self, lines: &'a [BodyLine], rule: &Signature, are_last: bool) -> Checked<Vec<Instruction>> {
        let mut body = Vec::new();
        for (index, BodyLine { kind, span }) in lines.iter().enumerate() {
            let is_last = are_last && index + 1 == lines.len();
            let error = |message: Message, hint: Message| Err(Diagnostic::new(span.clone(), message).hint(hint));
            if always_returns(&body) {
                return error(Message::LineIsNeverReached, Message::ResultComesLast);
            }
            match kind {
                BodyLineKind::Value(value) if !is_last => {
                    self.whole_formula(value)?;
                    return error(Message::ValueIsNotUsed, Message::OnlyTheLastLineIsTheResult);
                }
                BodyLineKind::Value(value) | BodyLineKind::Return(value) => {
                    let checked = self.whole_formula(value)?;
                    body.push(self.result(checked, rule, &value.span)?);
                }
                BodyLineKind::OfLoop(_) => return error(Message::ValueIsNotUsed, Message::UseEachForALoop),
                BodyLineKind::Assignment(assignment) => {
                    let (name, value) = self.assignment(assignment)?;
                    // A last line such as `r = v - 2n` gives its value, and needs no name.
                    body.push(if is_last { self.result(value, rule, span)? } else { Instruction::Assign(name, value) });
                }
                BodyLineKind::If(condition, yes, no) => {
                    body.push(self.branches(condition, [yes, no], rule, is_last)?);
                    if is_last && !always_returns(&body) {
                        return error(Message::NoResultOtherwise, Message::AddElseOrALastLine);
                    }
                }
            }
        }
        Ok(body)
    }

    /// The line that gives a `value`, which is written at `span`, as the result of the `rule`, in the result's unit.
    fn result(&mut self, value: Expr, rule: &Signature, span: &Span) -> Checked<Instruction> {
        let value = of_the_results_type(value, rule, span)?;
        let wanted = Expr::named(&rule.name, rule.returns).having_unit(rule.unit_of_result.clone());
        self.in_unit_of(value, &wanted, span).map(Instruction::Return)
    }

    /// Checks an `if`. A new name stays after it only if every branch that goes on has given it a value of one type.
    fn branches(
        &mut self,
        condition: &'a Formula,
        branches: [&'a [BodyLine]; 2],
        rule: &Signature,
        is_last: bool,
    ) -> Checked<Instruction> {
        let condition = self.condition(condition)?;
        let outer = self.locals.len();
        let mut check = |lines| {
            let body = self.lines(lines, rule, is_last)?;
            let new_names = self.locals.split_off(outer);
            Ok::<_, Diagnostic>(((!always_returns(&body)).then_some(new_names), body))
        };
        let ((after_yes, yes), (after_no, no)) = (check(branches[0])?, check(branches[1])?);
        match (after_yes, after_no) {
            (Some(names), Some(others)) => self.keep_common_names(names, &others),
            (names, others) => self.locals.extend(names.or(others).unwrap_or_default()),
        }
        Ok(Instruction::If(condition, yes, no))
    }

    /// Checks `name = value`, `name += value` or `name.x = value`, and gives the name and all of its new value.
    fn assignment(&mut self, assignment: &'a Assignment) -> Checked<(Name, Expr)> {
        let Assignment { name, parts, value: formula, .. } = assignment;
        let (span, mut value) = (name.start..formula.span.end, self.assigned_value(assignment)?);
        if !parts.is_empty() {
            let (whole, target) = (self.word(name)?, self.target(assignment)?);
            value = self.in_unit_of(value, &target, &span)?;
            let axes = [Field::X, Field::Y, Field::Z].into_iter().take(if whole.ty.is_in_space() { 3 } else { 2 });
            let components = axes.map(|axis| placed(&span, typing::unary(axis.into(), whole.clone())));
            let components = components.map(|old| old.map(|old| if old == target { value.clone() } else { old }));
            value = placed(&span, typing::vector(components.collect::<Checked<_>>()?))?;
        }
        let name: Name = self.text(name).into();
        match self.type_of(&name) {
            None => self.locals.push(Local {
                name: name.clone(),
                ty: value.ty,
                unit: value.unit.clone(),
                size: self.size(&value),
            }),
            Some(ty) if ty == value.ty => value = self.in_unit_of(value, &self.word(&assignment.name)?, &span)?,
            Some(ty) => return Err(keeps_its_type(&name, ty, value.ty, span)),
        }
        Ok((name, value))
    }

    /// The name, or the part of a name, that an assignment changes.
    pub(super) fn target(&self, Assignment { name, parts, .. }: &Assignment) -> Checked {
        parts.iter().try_fold(self.word(name)?, |whole, part| self.part(whole, part))
    }

    /// The new value of an assignment's target, which for `a += b` is `a + b`.
    pub(super) fn assigned_value(&mut self, assignment: &'a Assignment) -> Checked {
        let value = self.whole_formula(&assignment.value)?;
        let Some(op) = assignment.op else { return Ok(value) };
        let (target, span) = (self.target(assignment)?, assignment.name.start..assignment.value.span.end);
        if matches!(op, Op::Add | Op::Subtract) && target.ty == Type::ANGLE {
            self.check_for_degrees(&value, assignment.value.span.clone(), assignment.value.span.clone());
        }
        self.with_units_checked(placed(&span, typing::binary(op, target, value))?, &span)
    }

    /// Checks the condition of a line that starts with `if`.
    pub(super) fn condition(&mut self, formula: &'a Formula) -> Checked {
        let condition = self.of_type(formula, Type::BOOLEAN)?;
        self.with_units_checked(condition, &formula.span)
    }

    /// Keeps, of the names that two branches have brought in, those that both have given a value of one type and unit.
    pub(super) fn keep_common_names(&mut self, mut names: Vec<Local>, others: &[Local]) {
        let is_alike = |a: &Local, b: &Local| (&a.name, a.ty, a.unit.shown()) == (&b.name, b.ty, b.unit.shown());
        names.retain(|local| others.iter().any(|other| is_alike(local, other)));
        self.locals.extend(names);
    }
}

/// The error of a line at `span` that gives a value of another type to something which has the `wanted` one.
pub(super) fn keeps_its_type(name: &str, wanted: Type, found: Type, span: Span) -> Diagnostic {
    let values = [("name", quoted(name)), ("wanted", wanted.into()), ("found", found.into())];
    Diagnostic::new(span, Message::NameKeepsItsType.with(values)).hint(Message::GiveItAnotherName)
}

/// Gives a `value`, which is written at `span`, the type of the `rule`'s result.
fn of_the_results_type(value: Expr, rule: &Signature, span: &Span) -> Checked {
    let value = match rule.returns {
        Type::VECTOR3 => value.raised_into_space().unwrap_or(value),
        Type::ANGLE if value.ty == Type::NUMBER => typing::unary(Unary::Radians, value)?,
        _ => value,
    };
    if value.ty == rule.returns {
        return Ok(value);
    }
    let result = rule.result.as_deref().map_or(Message::TheResult.into(), Wording::from);
    let values = [("found", value.ty.into()), ("result", result), ("wanted", rule.returns.into())];
    Err(Diagnostic::new(span.clone(), Message::WrongTypeOfResult.with(values)))
}
