//! The code of a ball that bounces by a rule. The solver's helpers cannot take a function, so the program has its own loop.

use std::collections::HashSet;

use super::ListingBuilder;
use super::ball_loop::{BallLoop, BallText, RuleCall};
use super::balls::argument;
use crate::codegen::has_code_in_every_language;
use crate::expr::{Expr, MAX_ITEMS, Name, Type, Value, bounce_function};
use crate::geometry::Vec2;
use crate::motion::{Frames, Launch};

/// The loop has room for this many impacts more than the figure's ball has had, so that its reader can change the inputs.
const SPARE_IMPACTS: usize = 50;
/// A ball that has had more impacts than this is left out.
const MAX_IMPACTS: usize = MAX_ITEMS - SPARE_IMPACTS;
/// The loop must put the ball this near to where the figure has it.
const TOLERANCE: f64 = 1e-6;
/// One long frame that is swept for walls, and moved by its average velocity, is exact while the ball is in free flight.
const EXACT: Frames =
    Frames { rate: 1.0, push_out: false, approaching: true, average: true, sweep: true, settle: false };

impl ListingBuilder<'_> {
    /// The call of a ball's rule, whose extra arguments are the scene's names. Returns `None` if the rule has no code.
    fn rule_call(&mut self, launch: &Launch) -> Option<RuleCall> {
        let function = self.functions.function(bounce_function(launch)?)?;
        let arguments = function.params.iter().map(|(name, ty)| Expr::named(name, *ty)).collect();
        let has_code = has_code_in_every_language(&function.call(arguments));
        has_code.then(|| RuleCall { extra_arguments: function.params[2..].to_vec(), function })
    }

    /// The call of a stepped ball's rule. The ball's loop comes first, so this defines copies of the names that the rule uses.
    pub(super) fn rule_with_its_own_values(&mut self, ball: &Name, launch: &Launch) -> Option<RuleCall> {
        let mut call = self.rule_call(launch)?;
        for (name, _) in &mut call.extra_arguments {
            let copy = Name::from(format!("{ball} rule {name}"));
            self.literal(copy.clone(), &self.real.get(name).ok()?);
            *name = copy;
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
        let rule = self.rule_call(launch)?;
        let gravity = (launch.gravity != Vec2::ZERO).then_some("gravity");
        let mut parts = Vec::new();
        for part in ["radius", "walls"].into_iter().chain(gravity) {
            parts.push((part, self.ball_part(name, &formula, part)?.ty));
        }
        let first_values = [("velocity", "velocity"), ("position", "at")]
            .map(|(part, parameter)| (part, self.ball_part(name, &formula, parameter)));
        for (part, first_value) in first_values {
            self.define(full_name(part), first_value?);
        }

        let extra_arguments = rule.extra_arguments.iter().map(|(name, _)| name.clone());
        let names = ["radius", "walls", "velocity", "position"].into_iter().chain(gravity).map(&full_name);
        if !self.are_printed(names.chain(extra_arguments).collect()) {
            return None;
        }
        let text = BallText { launch, frames: EXACT, rule: Some(&rule) }.whole_flight(impacts + SPARE_IMPACTS);
        let ball_loop = BallLoop::read(&text, &parts, Some(&rule), &full_name)?;
        let values = ball_loop.run(1, &["hit_time", "time_left"], &self.env).ok()?;
        let [last_velocity, last_position, hit_time, time_left] = &values[..] else { return None };
        // A loop that still found an impact in its last turn was stuck at a wall.
        if hit_time != time_left {
            return None;
        }
        let [.., velocity, position] = self.definitions.as_mut_slice() else { return None };
        position.then = ball_loop.statements();
        for (definition, last, wanted) in
            [(velocity, last_velocity, state.velocity), (position, last_position, state.position)]
        {
            if (last.vector().ok()? - wanted).length() > TOLERANCE {
                return None;
            }
            (definition.value, definition.is_mutable) = (Ok(Value::from(wanted)), true);
            self.env.define(&definition.name, definition.value.clone());
        }
        Some(())
    }
}
