//! Inputs that a lesson's own formulas give: a launcher's next ball, and a goal's solution.

use crate::expr::{MAX_ITEMS, Value};
use crate::lesson::model::{Goal, ValueSource};
use crate::lesson::{Inputs, StepSequence};
use crate::motion::Ball;

impl StepSequence {
    /// The launcher's list with one more ball, launched now. A full list loses its oldest.
    pub fn fire(&self, step: usize, inputs: &Inputs) -> Option<Value> {
        let (name, launcher) = self.launcher(step)?;
        let mut env = self.scenes[self.steps[step].scene].values(self.steps[step].last_index(), inputs);
        let mut launch = env.eval(&launcher.ball).ok()?.ball().ok()?.launch().clone();
        launch.start = inputs.time;
        let fired = env.get(name).ok()?;
        let ball = Value::Ball(Ball::new(launch).ok()?.into());
        let fired = fired.items().ok()?;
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
