//! Checks a scene's own functions, and the calls of those and of rules.
//!
//! `into(a, b) = dot(a, b) < 0` states no types, so its formula is checked again for each set of types that it is called with.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Checked, Checker, Local, placed};
use crate::diagnostic::{Cause, Diagnostic, Span, quoted};
use crate::expr::{DefinedFunction, Expr, Instruction, MAX_DEPTH, Name, Scope, Type, typing};
use crate::locale::Message;
use crate::syntax::{self, Arguments, Call, Item, Role, Statement, joined_points};

const MAX_PARAMETERS: usize = 12;
/// One function is checked for no more sets of types than this.
const MAX_INSTANCES: usize = 16;
/// The most functions that may each call the next.
const MAX_CALL_DEPTH: usize = 32;

/// A scene's function, whose types are not known until it is called.
#[derive(Debug)]
pub struct FunctionTemplate {
    pub name: Name,
    params: Vec<Name>,
    /// The text of the formula, which the `tree` was parsed from.
    text: String,
    tree: Statement,
    /// What the formula's words meant where it was written.
    scope: Scope,
    /// The length of the longest chain of calls that starts with this function.
    call_depth: usize,
    instances: Mutex<Vec<Arc<DefinedFunction>>>,
}

impl FunctionTemplate {
    fn signature(&self) -> String {
        format!("{}({})", self.name, self.params.join(", "))
    }

    /// The error of the function's name at `span`, where no arguments follow it.
    pub(super) fn needs_brackets(&self, span: &Span) -> Diagnostic {
        let message = Message::FunctionNeedsBrackets.with([("function", quoted(&self.name))]);
        Diagnostic::new(span.clone(), message).hint(Message::WriteThis.with([("text", quoted(&self.signature()))]))
    }

    pub(super) fn parameter_count(&self) -> usize {
        self.params.len()
    }

    /// The function for arguments of these types, for a use of it at `span`, where any error is then placed.
    ///
    /// `nesting` is that of the checker which has come to the use.
    pub(super) fn instance_at(&self, types: &[Type], span: &Span, nesting: usize) -> Checked<Arc<DefinedFunction>> {
        self.instance(types, nesting).map_err(|error| {
            let message = Message::InFunction.with([("function", quoted(&self.name)), ("problem", error.message)]);
            // An ambiguity in the formula has no value to go on with, so here it is an error like any other.
            let cause = if error.cause == Cause::EarlierError { error.cause } else { Cause::Other };
            Diagnostic { hint: error.hint, cause, ..Diagnostic::new(span.clone(), message) }
        })
    }

    /// The function for arguments of these types. An error's span counts into the formula's own text.
    fn instance(&self, types: &[Type], nesting: usize) -> Checked<Arc<DefinedFunction>> {
        let mut instances = self.instances.lock().unwrap_or_else(PoisonError::into_inner);
        let params: Vec<(Name, Type)> = self.params.iter().cloned().zip(types.iter().copied()).collect();
        if let Some(known) = instances.iter().find(|known| known.params == params) {
            return Ok(known.clone());
        } else if instances.len() == MAX_INSTANCES {
            let message = Message::TooManyTypes.with([("function", quoted(&self.name))]);
            return Err(Diagnostic::new(0..0, message).because(Cause::OverLimit));
        } else if nesting > MAX_DEPTH {
            // The formula is checked inside its caller's, so the two share one stack.
            return Err(Diagnostic::new(0..0, Message::TooManyOperators)
                .because(Cause::OverLimit)
                .hint(Message::NameAPart));
        }
        let mut checker = Checker { nesting, defers_units: true, ..Checker::new(&self.text, &self.tree, &self.scope) };
        checker.locals = params.iter().map(|(name, ty)| Local::new(name.clone(), *ty)).collect();
        let result = checker.expression()?;
        checker.finish()?;
        let mut captured = result.names_other_than(&self.params);
        captured.sort();
        captured.dedup();
        let returns = result.ty;
        let function = DefinedFunction::new(self.name.clone(), params, vec![Instruction::Return(result)], returns);
        let function = Arc::new(DefinedFunction { captured, ..function });
        instances.push(function.clone());
        Ok(function)
    }
}

impl<'a> Checker<'a> {
    /// Takes what follows a function's `name` in `name(a, b) = formula`.
    pub fn function_definition(&mut self, name: Name) -> Checked<FunctionTemplate> {
        self.expect("(")?;
        let mut params: Vec<Name> = Vec::new();
        while !self.eat(")") {
            let (span, param) = (self.next_span(), Name::from(self.name()?));
            if params.contains(&param) {
                return Err(Diagnostic::new(span, Message::GivenTwice.with([("parameter", quoted(&param))])));
            } else if params.len() == MAX_PARAMETERS {
                return Err(Diagnostic::new(span, "a function has at most 12 parameters, which is the limit"));
            }
            params.push(param);
            self.eat(",");
        }
        self.expect("=")?;
        self.locals = params.iter().map(|name| Local::new(name.clone(), Type::NUMBER)).collect();
        let parsed = self.next_formula().ok_or_else(|| self.expected(Message::AValue))?;
        let span = parsed.map_err(|error| self.likeliest_cause(error))?.span.clone();
        self.advance();
        self.finish()?;
        self.check_words(&name, &span)?;

        let text = self.text(&span).to_owned();
        let tree = syntax::parse_formula(&text, 0..text.len(), &self.scope.with_locals(&self.locals));
        let words = tree.name_spans(&text, self.scope).into_iter().map(|span| &text[span]);
        let scope = self
            .scope
            .limited_to(words.flat_map(|word| joined_points(word).unwrap_or_default().into_iter().chain([word])));
        let call_depth = 1 + scope.functions.values().flatten().map(|called| called.call_depth).max().unwrap_or(0);
        if call_depth > MAX_CALL_DEPTH {
            let diagnostic = Diagnostic::new(span, "functions call each other at most 32 deep, which is the limit");
            return Err(diagnostic.hint("write some of them as one"));
        }
        Ok(FunctionTemplate { name, params, text, tree, scope, call_depth, instances: Mutex::default() })
    }

    /// Fails if a word in the formula at `span` has no meaning, whatever types the function `name` is called with.
    fn check_words(&self, name: &str, span: &Span) -> Checked<()> {
        let tokens = self.statement.tokens.iter().filter(|token| span.contains(&token.span.start));
        // The names that an `each` brings in have meanings of their own, and are checked with the first call.
        let has_each = tokens.clone().any(|token| token.role == Role::Keyword && token.text(self.source) == "each");
        for token in tokens.filter(|token| token.role == Role::Name) {
            let word = token.text(self.source);
            let is_known = self.has_a_meaning(word)
                || self.scope.has_function(word)
                || joined_points(word).is_some()
                || word == "x"
                || self.rule(word).is_some();
            if word == name && !is_known {
                let diagnostic = Diagnostic::new(token.span.clone(), format!("`{name}` cannot call itself"));
                return Err(diagnostic.hint("go through a list with `each`"));
            } else if !is_known && !has_each {
                return Err(self.undefined(word, &token.span));
            }
        }
        Ok(())
    }

    pub(super) fn rule(&self, name: &str) -> Option<Arc<DefinedFunction>> {
        self.scope.rules.as_ref()?.find(name)
    }

    /// Checks a call of one of the scene's functions or of a rule. Returns `None` if the call is of neither.
    #[inline(never)]
    pub(super) fn defined_call(&mut self, call: &'a Call, span: &Span) -> Option<Checked> {
        let Arguments::Bracketed(items) = &call.arguments else { return None };
        let name = self.text(&call.function);
        if let Some(kind) = self.scope.record_kind(name) {
            return Some(self.new_record(kind, items, span));
        }
        let earlier_error = || Diagnostic::follows_from_another(call.function.clone());
        Some(match self.scope.functions.get(name) {
            Some(Some(template)) => self.call_function(template, items, span),
            Some(None) => Err(earlier_error()),
            None if self.scope.rules.as_ref()?.is_broken(name) => Err(earlier_error()),
            None if !call.powers.is_empty() => return None,
            None => self.call_rule(&self.rule(name)?, items, span),
        })
    }

    fn call_function(&mut self, template: &FunctionTemplate, items: &'a [Item], span: &Span) -> Checked {
        let arguments = self.arguments(&template.signature(), template.params.len(), items, span)?;
        let types: Vec<Type> = arguments.iter().map(|argument| argument.ty).collect();
        placed(span, Ok(template.instance_at(&types, span, self.nesting)?.call(arguments)))
    }

    fn call_rule(&mut self, rule: &Arc<DefinedFunction>, items: &'a [Item], span: &Span) -> Checked {
        let mut arguments = self.arguments(&rule.signature(), rule.params.len(), items, span)?;
        for ((argument, item), &(_, wanted)) in arguments.iter_mut().zip(items).zip(&rule.params) {
            *argument = self.converted(argument.clone(), wanted, &item.value.span, span)?;
        }
        placed(span, Ok(rule.call(arguments)))
    }

    /// Gives a `value` exactly the `wanted` type, or fails. The value is written at `span`, inside the text at `whole`.
    pub(super) fn converted(&mut self, value: Expr, wanted: Type, span: &Span, whole: &Span) -> Checked {
        let value = if wanted == Type::VECTOR3 { value.raised_into_space().unwrap_or(value) } else { value };
        typing::require(&value, wanted, span.clone())?;
        if wanted == Type::ANGLE && value.ty == Type::NUMBER {
            self.check_for_degrees(&value, span.clone(), whole.clone());
            return typing::unary(crate::expr::Unary::Radians, value);
        }
        Ok(value)
    }

    /// Checks the arguments of a call at `span` of a function that has this `signature` and takes `count` of them.
    fn arguments(&mut self, signature: &str, count: usize, items: &'a [Item], span: &Span) -> Checked<Vec<Expr>> {
        let arguments = self.items(items, count)?;
        let function = || ("function", format!("`{signature}`").into());
        if let Some(name) = items.iter().find_map(|item| item.name.clone()) {
            return Err(Diagnostic::new(name, Message::ArgumentsHaveNoNames.with([function()])));
        } else if arguments.len() != count {
            let values = [function(), ("count", arguments.len().to_string().into())];
            return Err(Diagnostic::new(span.clone(), Message::WrongCountOfArguments.with(values)));
        }
        Ok(arguments)
    }
}
