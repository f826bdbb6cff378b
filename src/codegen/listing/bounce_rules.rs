//! The code of a ball that bounces by a rule. The solver's helpers cannot take a function, so the program has its own loop.

use std::collections::HashSet;

use super::ListingBuilder;
use super::balls::argument;
use crate::codegen::frame_loop::{self, LoopWriter, RuleCall};
use crate::codegen::has_code_in_every_language;
use crate::expr::{Expr, Name, Scope, Type, Value, bounce_function};
use crate::geometry::Vec2;
use crate::motion::{Frames, Launch};

/// The loop has room for this many impacts more than the figure's ball has had, so that its reader can change the inputs.
const SPARE_IMPACTS: usize = 50;
/// A ball that has had more impacts than this is left out.
const MAX_IMPACTS: usize = 1_000;
/// The loop must put the ball this near to where the figure has it.
const TOLERANCE: f64 = 1e-6;
/// One long frame that is swept for walls, and moved by its average velocity, is exact while the ball is in free flight.
const EXACT: Frames =
    Frames { rate: 1.0, push_out: false, approaching: true, average: true, sweep: true, settle: false };

impl ListingBuilder<'_> {
    /// The call of a ball's rule, whose extra arguments are the scene's names. Returns `None` if the rule has no code.
    fn rule_call(&mut self, launch: &Launch) -> Option<RuleCall> {
        let function = self.functions.function(bounce_function(launch)?)?;
        let mut arguments: Vec<Expr> = function.params.iter().map(|(name, ty)| Expr::named(name, *ty)).collect();
        let has_code = has_code_in_every_language(&function.call(arguments.clone()));
        has_code.then(|| RuleCall { function, extra_arguments: arguments.split_off(2) })
    }

    /// The call of a stepped ball's rule. The ball's loop comes first, so this defines copies of the names that the rule uses.
    pub(super) fn rule_with_its_own_values(&mut self, ball: &Name, launch: &Launch) -> Option<RuleCall> {
        let mut call = self.rule_call(launch)?;
        for argument in &mut call.extra_arguments {
            let name = argument.name()?;
            let copy = Name::from(format!("{ball} rule {name}"));
            self.literal(copy.clone(), &self.real.get(name).ok()?);
            *argument = Expr::named(&copy, argument.ty);
        }
        Some(call)
    }

    /// Defines where a ball with a rule is now and how it moves, by a loop over its impacts.
    ///
    /// The loop knows nothing of sliding, resting or going through a wall. So it is run here first, and if it does not
    /// give the figure's ball, this defines nothing and returns `None`.
    pub(super) fn ball_by_rule(&mut self, name: &Name) -> Option<()> {
        let first = self.definitions.len();
        let defined = self.impact_loop(name);
        if defined.is_none() {
            self.definitions.truncate(first);
        }
        defined
    }

    /// Whether each of these names, and all that it is made from, has a value and has code.
    fn are_printed(&self, mut names: HashSet<Name>) -> bool {
        for definition in self.definitions.iter().rev() {
            if names.remove(&definition.name) {
                if definition.value.is_err() || !has_code_in_every_language(&definition.expr) {
                    return false;
                }
                names.extend(definition.expr.names());
            }
        }
        names.is_empty()
    }

    fn impact_loop(&mut self, name: &Name) -> Option<()> {
        let formula = self.formula_of(&Expr::named(name, Type::BALL));
        formula.bounce_rule().and(argument(&formula, "walls"))?;
        let (ball, clock) = (self.real.get(name).ok()?.ball().ok()?.clone(), self.clock.clone()?);
        let (launch, time) = (ball.launch(), self.real.get(&clock).ok()?.number().ok()?);
        let (state, impacts) = (ball.at(time).ok()?, ball.events_until(time));
        if launch.radius == 0.0 || launch.start != 0.0 || impacts > MAX_IMPACTS {
            return None;
        }
        let full_name = |part: &str| if part == "dt" { clock.clone() } else { format!("{name} {part}").into() };
        let rule = Some(self.rule_call(launch)?);
        let mut writer = LoopWriter { launch, frames: EXACT, scope: Scope::default(), full_name: &full_name, rule };
        writer.scope.define("dt".into(), Some(Type::NUMBER));
        let gravity = (launch.gravity != Vec2::ZERO).then_some("gravity");
        for part in ["radius", "walls"].into_iter().chain(gravity) {
            writer.scope.define(part.into(), Some(self.ball_part(name, &formula, part)?.ty));
        }
        let first_values = [("velocity", "velocity"), ("position", "at")]
            .map(|(part, parameter)| (part, self.ball_part(name, &formula, parameter)));
        for (part, first_value) in first_values {
            self.define(full_name(part), first_value?);
            writer.scope.define(part.into(), Some(Type::VECTOR));
        }

        let extra_arguments = writer.rule.iter().flat_map(|rule| &rule.extra_arguments).flat_map(Expr::names);
        let parts = ["radius", "walls", "velocity", "position"].into_iter().chain(gravity).map(&full_name);
        if !self.are_printed(parts.chain(extra_arguments).collect()) {
            return None;
        }
        let statements = writer.whole_flight(impacts + SPARE_IMPACTS)?;
        let mut env = self.env.clone();
        frame_loop::run(&statements, &mut env).ok()?;
        // A loop that still found an impact in its last turn was stuck at a wall.
        if env.get(&full_name("hit_time")) != env.get(&full_name("time_left")) {
            return None;
        }
        let [.., velocity, position] = self.definitions.as_mut_slice() else { return None };
        position.then = statements;
        for (definition, wanted) in [(velocity, state.velocity), (position, state.position)] {
            if (env.get(&definition.name).ok()?.vector().ok()? - wanted).length() > TOLERANCE {
                return None;
            }
            (definition.value, definition.is_mutable) = (Ok(Value::from(wanted)), true);
            self.env.define(&definition.name, definition.value.clone());
        }
        Some(())
    }
}
