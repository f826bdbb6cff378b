//! Inputs that a lesson's own formulas give: a launcher's next ball, and a goal's solution.

use std::collections::HashSet;
use std::sync::Arc;

use crate::expr::{DefinedFunction, Env, Expr, ItemType, MAX_ITEMS, Node, Value};
use crate::lesson::model::{Goal, Launcher, Scene, ValueSource};
use crate::lesson::{Inputs, StepSequence};
use crate::motion::Ball;

impl Scene {
    /// Gives the launcher's rule to each of the balls that it has `fired`. Returns `None` if it has no rule.
    pub(super) fn with_rule_of(&self, launcher: &Launcher, fired: &Value, env: &mut Env) -> Option<Value> {
        let function = self.first_bounce_rule(&launcher.ball)?;
        // The next ball has no value while it is aimed from inside a wall, but those in flight still need their rule.
        let rule = match env.eval(&launcher.ball) {
            Ok(next) => next.ball().ok()?.launch().rule.clone()?,
            Err(_) => env.bounce_rule(&function),
        };
        let with_rule = |ball: &Value| Some(Value::Ball(ball.ball().ok()?.with_rule(Some(rule.clone())).into()));
        fired.items().ok()?.iter().map(with_rule).collect::<Option<_>>().map(Value::List)
    }

    /// The first function that is given as a ball's `rule:` in a formula, or in the names and functions that it uses.
    fn first_bounce_rule(&self, ball: &Expr) -> Option<Arc<DefinedFunction>> {
        let (mut waiting, mut seen_names, mut seen_functions) = (vec![ball], HashSet::new(), HashSet::new());
        while let Some(part) = waiting.pop() {
            match &part.node {
                Node::Function(function) => return Some(function.clone()),
                _ if part.ty.item != ItemType::Ball => {}
                Node::Name(name) if seen_names.insert(name) => {
                    if let Some(ValueSource::Formula(formula)) = self.variable(name).map(|it| &it.source) {
                        waiting.push(formula);
                    }
                }
                Node::Apply(function, arguments) if seen_functions.insert(Arc::as_ptr(function)) => {
                    waiting.extend(arguments.iter().chain(function.expressions()));
                }
                _ => waiting.extend(part.children()),
            }
        }
        None
    }
}

impl StepSequence {
    /// The launcher's list with one more ball, launched now. A full list loses its oldest.
    pub fn fire(&self, step: usize, inputs: &Inputs) -> Option<Value> {
        let (name, launcher) = self.launcher(step)?;
        let mut env = self.scenes[self.steps[step].scene].values(self.steps[step].last_index(), inputs);
        let mut launch = env.eval(&launcher.ball).ok()?.ball().ok()?.launch().clone();
        launch.start = inputs.time;
        // An input holds only what a link can. The scene gives each ball the launcher's rule as it is at the time.
        launch.rule = None;
        let ball = Value::Ball(Ball::new(launch).ok()?.into());
        let fired = inputs.values.get(name).map_or(Ok(&[][..]), Value::items).ok()?;
        let kept = &fired[(fired.len() + 1).saturating_sub(MAX_ITEMS)..];
        Some(Value::List(kept.iter().cloned().chain([ball]).collect()))
    }

    /// The inputs that meet one of a step's goals, if it has a solution that can be worked out.
    pub fn solution(&self, step: usize, goal: usize) -> Option<Inputs> {
        let scene = &self.scenes[self.steps[step].scene];
        let Goal { solution, stage, .. } = self.steps[step].goals.get(goal)?;
        let mut inputs = Inputs::at_stage(*stage);
        let mut env = self.values(step, &inputs);
        for (name, expr) in solution {
            let variable = scene.variable(name)?;
            let value = env.eval(expr).ok()?.cast(variable.ty);
            match &variable.source {
                ValueSource::Input(control, _) => {
                    inputs.values.insert(name.clone(), control.fit(value).ok()?);
                }
                _ => inputs.time = value.number().ok()?,
            }
        }
        (!solution.is_empty()).then_some(inputs)
    }
}
