//! The units of a call: of a built-in function, of a ball, of a scene's function and of a rule.

use std::sync::Arc;

use super::{Checked, CheckedFunction, UnitChecker, errors, for_a_power, for_a_product, require_plain, with_parts};
use crate::diagnostic::{Cause, Diagnostic};
use crate::expr::units::leading_unit;
use crate::expr::{DefinedFunction, Expr, Function, Instruction, Node, Type, UnitRule, UnitUse};
use crate::locale::Message;
use crate::units::{Kind, Origin, Unit};

/// One formula checks functions for no more sets of units than this.
const MAX_CHECKED_FUNCTIONS: usize = 200;

/// The powers of length and of time in each parameter of a ball's functions. Any other parameter is a plain number.
#[rustfmt::skip]
const BALL_PARAMETERS: [(&str, [i32; 2]); 9] = [
    ("at", [1, 0]), ("radius", [1, 0]), ("walls", [1, 0]), ("velocity", [1, -1]), ("rest", [1, -1]),
    ("gravity", [1, -2]), ("start", [0, 1]), ("t", [0, 1]), ("rate", [0, -1]),
];

impl UnitChecker {
    /// Checks a `call` of a built-in function, whose `arguments` have been checked.
    pub(super) fn call(&mut self, function: &Function, call: &Expr, mut arguments: Vec<Expr>) -> Checked {
        let Node::Call(_, slots) = &call.node else { return Ok(call.clone()) };
        let params: Vec<&(&str, Type)> =
            function.params.iter().zip(slots).filter(|it| it.1.is_some()).map(|it| it.0).collect();
        for (param, argument) in params.iter().zip(&arguments) {
            let is_left_out = function.unit == UnitRule::Common && !function.shares_unit(param);
            if param.1 == Type::ANGLE || function.unit == UnitRule::OfPlainNumbers || is_left_out {
                require_plain(argument)?;
            }
        }
        match function.unit {
            UnitRule::Common | UnitRule::Compares => {
                return self.in_one_unit(call, arguments, &|index| function.shares_unit(params[index]));
            }
            UnitRule::Product => arguments = for_a_product(arguments, 1),
            UnitRule::SquareRoot => arguments[0] = for_a_power(&arguments[0], Some(0.5))?,
            UnitRule::Ball | UnitRule::BallPosition | UnitRule::BallVelocity | UnitRule::BallTime => {
                return self.ball_call(call, &params, arguments);
            }
            _ if call.calls("bounces") => return self.ball_call(call, &params, arguments),
            _ => {}
        }
        Ok(with_parts(call, arguments))
    }

    /// Converts what a ball is given to one unit of length, and to seconds. Plain numbers are taken to be in those.
    fn ball_call(&mut self, call: &Expr, params: &[&(&str, Type)], mut arguments: Vec<Expr>) -> Checked {
        let powers = |name: &str| BALL_PARAMETERS.iter().find(|(own, _)| *own == name).map(|(_, powers)| *powers);
        let has_a_length =
            |(param, _): &(&&(&str, Type), &Expr)| powers(param.0).is_some_and(|[length, _]| length == 1);
        let lengths = params.iter().zip(&arguments).filter(has_a_length).map(|(_, argument)| argument);
        let leader = leading_unit(lengths.filter(|argument| argument.unit.is_shown() && argument.unit.is_real()));
        let length = leader.map_or(Unit::PLAIN, |leader| {
            let in_pixels = leader.kind() != leader.kind().without_pixels();
            let usual = Unit::named(if in_pixels { "px" } else { "m" }).with_origin(leader.origin);
            if leader.kind() == Kind::LENGTH { leader.clone() } else { usual }
        });
        for (param, argument) in params.iter().zip(&mut arguments) {
            let Some([lengths, seconds]) = powers(param.0) else {
                if let Node::Function(rule) = &argument.node {
                    *argument = self.bounce_rule(rule, &length)?;
                } else if param.1 == Type::NUMBER {
                    require_plain(argument)?;
                }
                continue;
            };
            let time = Unit::of_the_clock().to_the(seconds.into()).unwrap_or_default();
            let wanted = if lengths == 1 { length.times(&time, 1) } else { time };
            if let Some(converted) = argument.converted_to(&wanted) {
                *argument = converted;
            } else if !argument.unit.is_plain() {
                self.mismatch(errors::wrong_for_parameter(argument, param.0, &wanted), [&argument.unit, &wanted])?;
            }
            // A ball has the unit of its place.
            if param.0 == "at" && argument.unit.is_plain() {
                *argument = argument.clone().followed_by(&length);
            }
        }
        Ok(with_parts(call, arguments))
    }

    /// Checks the rule of a ball whose places are in the unit of `length`. It is given a velocity, and must give one.
    fn bounce_rule(&mut self, rule: &Arc<DefinedFunction>, length: &Unit) -> Checked {
        let speed = if length.is_plain() { Unit::PLAIN } else { length.times(&Unit::of_the_clock(), -1) };
        let (checked, units) = match rule.stated_units.as_slice() {
            [given, .., result] if !length.is_plain() => (rule.clone(), [given.clone(), result.clone()]),
            _ if rule.is_rule || !rule.has_units => (rule.clone(), [speed.clone(), speed.clone()]),
            _ => self
                .function_for(rule, vec![speed.clone(), Unit::PLAIN])
                .map(|(rule, result)| (rule, [speed.clone(), result]))?,
        };
        match units.iter().find(|unit| unit.is_typed() && **unit != speed) {
            Some(unit) => Err(errors::wrong_bounce_rule(rule, unit, &speed)),
            None => Ok(Expr::new(Node::Function(checked), Type::FUNCTION)),
        }
    }

    /// Checks a call of a scene's function or of a rule, whose `arguments` have been checked.
    pub(super) fn defined_call(&mut self, function: &Arc<DefinedFunction>, arguments: &[Expr]) -> Checked {
        if !function.has_units && arguments.iter().all(|argument| argument.unit.is_plain()) {
            return Ok(function.call(arguments.to_vec()));
        }
        let call = if function.is_rule {
            self.rule_call(function, arguments)
        } else {
            let units = arguments.iter().map(|argument| argument.unit.clone()).collect();
            self.function_for(function, units)
                .map(|(function, unit)| function.call(arguments.to_vec()).having_unit(unit))
        };
        // In a mark, `tip(P, W)` may add an arrow to a place.
        let has_a_place =
            arguments.iter().any(|it| it.ty.is_vector() && (it.unit.is_plain() || it.unit.kind().is_a_length()));
        let has_an_arrow =
            arguments.iter().any(|it| it.ty.is_vector() && !it.unit.is_plain() && !it.unit.kind().is_a_length());
        match call {
            Err(_) if self.is_drawn && has_a_place && has_an_arrow && !function.has_units => {
                Ok(function.call(arguments.to_vec()).having_unit(Unit::MIXED))
            }
            call => call,
        }
    }

    /// Any version of a rule may be run, so its arguments are converted to units that need no conversion inside it.
    ///
    /// The result has the unit that our own version gives it.
    fn rule_call(&mut self, rule: &Arc<DefinedFunction>, arguments: &[Expr]) -> Checked {
        if let Some((result, units)) = rule.stated_units.split_last() {
            let places = rule
                .params
                .iter()
                .zip(units)
                .map(|((name, ty), unit)| Expr::named(name, *ty).having_unit(unit.clone()));
            // A scene of plain numbers gives them as they are, and gets a plain number back.
            let has_units = arguments.iter().any(|argument| argument.unit.is_shown());
            let converted = arguments.iter().zip(places).map(|(argument, place)| {
                if argument.unit.is_plain() && !has_units {
                    Ok(argument.clone())
                } else {
                    self.in_place_of(argument.clone(), &place)
                }
            });
            let call = rule.call(converted.collect::<Checked<_>>()?);
            return Ok(if has_units { call.having_unit(result.clone()) } else { call });
        }
        let leader = leading_unit(arguments).cloned().unwrap_or_default();
        let is_one_unit = arguments.iter().all(|argument| argument.unit.is_plain() || argument.unit == leader);
        let in_si = |argument: &Expr| argument.converted_to(&argument.unit.in_si()).unwrap_or_else(|| argument.clone());
        let converted: Vec<Expr> = if is_one_unit { arguments.to_vec() } else { arguments.iter().map(in_si).collect() };
        let (_, unit) = self.function_for(rule, converted.iter().map(|argument| argument.unit.clone()).collect())?;
        let call = rule.call(converted).having_unit(unit);
        let as_given = arguments
            .iter()
            .filter(|argument| argument.unit.is_shown())
            .find_map(|argument| call.converted_to(&argument.unit));
        Ok(as_given.unwrap_or(call))
    }

    /// The function with the conversions that it needs for arguments in these units, and the unit of its result.
    pub(super) fn function_for(
        &mut self,
        general: &Arc<DefinedFunction>,
        arguments: Vec<Unit>,
    ) -> Checked<(Arc<DefinedFunction>, Unit)> {
        let origins = |units: &[Unit]| units.iter().map(|unit| unit.origin).collect::<Vec<Origin>>();
        let is_it = |known: &&CheckedFunction| {
            known.general == *general
                && known.arguments == arguments
                && origins(&known.arguments) == origins(&arguments)
        };
        if let Some(known) = self.functions.iter().find(is_it) {
            return Ok((known.converting.clone(), known.result.clone()));
        } else if self.functions.len() >= MAX_CHECKED_FUNCTIONS {
            return Err(Diagnostic::new(0..0, Message::TooManyOperators)
                .because(Cause::OverLimit)
                .hint(Message::NameAPart));
        }
        let params = general.params.iter().map(|(name, _)| name.clone()).zip(arguments.iter().cloned()).collect();
        let outer = (std::mem::replace(&mut self.locals, params), std::mem::take(&mut self.is_drawn));
        let mut results = Vec::new();
        let body = self.lines(&general.body, &mut results);
        (self.locals, self.is_drawn) = outer;
        let body = body.map_err(|error| errors::inside(general, error))?;

        let result = leading_unit(&results).cloned().unwrap_or_default();
        let own = DefinedFunction::new(general.name.clone(), general.params.clone(), body, general.returns);
        let has_changed = |part: &Expr| match &part.node {
            Node::Unit(usage, _) => *usage != UnitUse::Attached,
            Node::Apply(function, arguments) => function.has_units || arguments.iter().any(|it| it.unit.is_shown()),
            _ => false,
        };
        let converting = if own.expressions().iter().any(|expr| expr.any(&has_changed)) {
            Arc::new(DefinedFunction { captured: general.captured.clone(), ..own })
        } else {
            general.clone()
        };
        self.functions.push(CheckedFunction {
            general: general.clone(),
            arguments,
            converting: converting.clone(),
            result: result.clone(),
        });
        Ok((converting, result))
    }

    /// Checks the lines of a function, and adds each value that they return to the `results`.
    fn lines(&mut self, lines: &[Instruction], results: &mut Vec<Expr>) -> Checked<Vec<Instruction>> {
        let mut checked = Vec::new();
        for line in lines {
            checked.push(match line {
                Instruction::Assign(name, value) => {
                    let value = self.check(value)?;
                    self.locals.push((name.clone(), value.unit.clone()));
                    Instruction::Assign(name.clone(), value)
                }
                Instruction::If(condition, yes, no) => {
                    Instruction::If(self.check(condition)?, self.lines(yes, results)?, self.lines(no, results)?)
                }
                Instruction::Return(value) => {
                    let value = self.check(value)?;
                    results.push(value.clone());
                    Instruction::Return(value)
                }
            });
        }
        Ok(checked)
    }
}
