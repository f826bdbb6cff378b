//! A lesson's function as the rule that a ball bounces by, as in `ball(at: P, rule: bounce)`.

use std::any::Any;
use std::sync::Arc;

use super::{DefinedFunction, Env, Expr, Limit, Name, Node, Outcome, Undefined, Value, without_rounding_error};
use crate::geometry::Vec2;
use crate::locale::{Locale, Message};
use crate::motion::{Ball, BounceRule, Launch, Stop};

/// A rule may take this many operations at one impact.
const MAX_OPERATIONS_IN_AN_IMPACT: usize = 20_000;

/// A function with all that it needs from its scene, so that the ball's solver can call it later.
#[derive(Debug, PartialEq)]
struct Closure {
    function: Arc<DefinedFunction>,
    /// The value of each of the scene's names that the function uses.
    captured: Vec<(Name, Outcome)>,
    /// The versions of the rules that the scene runs.
    rules: Vec<Arc<DefinedFunction>>,
}

impl Closure {
    fn call(&self, arriving: Vec2, normal: Vec2, operations: &mut usize) -> Outcome<Vec2> {
        let mut env = Env::with_limit(MAX_OPERATIONS_IN_AN_IMPACT);
        env.rules.clone_from(&self.rules);
        env.is_in_a_bounce_rule = true;
        self.captured.iter().for_each(|(name, value)| env.define(name, value.clone()));
        let spent_before = env.spent();
        // A rule may test `n.x = 0`, so the solver's rounding error is taken out of its arguments.
        let tidied = |v: Vec2| Value::from(v.map(|component| without_rounding_error(component, v.largest())));
        let outcome = env.call(&self.function, &[tidied(arriving), tidied(normal)]);
        *operations += env.spent() - spent_before + self.captured.len() + self.rules.len();
        Ok(outcome?.vector()?)
    }
}

impl BounceRule for Closure {
    fn velocity_after(&self, arriving: Vec2, normal: Vec2, operations: &mut usize) -> Option<Vec2> {
        self.call(arriving, normal, operations).ok()
    }

    fn is_same_as(&self, other: &dyn BounceRule) -> bool {
        (other as &dyn Any).downcast_ref() == Some(self)
    }
}

impl Expr {
    /// The function that is given as `rule:`, if the expression is a call of `ball` that has one.
    pub fn bounce_rule(&self) -> Option<&Arc<DefinedFunction>> {
        let Node::Call(_, arguments) = &self.node else { return None };
        if let Node::Function(function) = &arguments.last()?.as_ref()?.node { Some(function) } else { None }
    }
}

impl Env {
    /// Makes a ball's rule from a function, with the present values of the names that it uses.
    pub fn bounce_rule(&mut self, function: &Arc<DefinedFunction>) -> Arc<dyn BounceRule> {
        self.has_a_bounce_rule = true;
        let function = self.version_of(function);
        // A function's body sees none of the caller's local names.
        let locals = std::mem::take(&mut self.locals);
        let captured = function.captured.iter().map(|name| (name.clone(), self.get(name))).collect();
        self.locals = locals;
        Arc::new(Closure { function, captured, rules: self.rules.clone() })
    }
}

fn closure_of(launch: &Launch) -> Option<&Closure> {
    (&**launch.rule.as_ref()? as &dyn Any).downcast_ref()
}

/// The function that a ball bounces by, if it has one.
pub fn bounce_function(launch: &Launch) -> Option<&Arc<DefinedFunction>> {
    Some(&closure_of(launch)?.function)
}

/// The sentence that says why a ball's rule has stopped it, if that has happened by this time.
pub fn why_ball_stopped(ball: &Ball, time: f64, locale: Locale) -> Option<String> {
    let closure = closure_of(ball.launch())?;
    let rule = || ("rule", (&*closure.function.name).into());
    Some(match ball.stop(time)? {
        Stop::NoValue { arriving, normal } => match closure.call(arriving, normal, &mut 0).err()? {
            Undefined::OverLimit(Limit::Operations) => locale.say_with(Message::BallRuleTooMuchWork, [rule()]),
            why => {
                let why = why.reason(locale).replace('`', "");
                locale.say_with(Message::BallRuleHasNoValue, [rule(), ("why", why.into())])
            }
        },
        Stop::TooFast => locale.say_with(Message::BallRuleTooFast, [rule()]),
        Stop::TooMuchWork => locale.say_with(Message::BallRuleTooMuchWork, [rule()]),
    })
}
