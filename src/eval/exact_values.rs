//! The exact values of a figure's names.

use crate::expr::{Env, ExactValue, Expr, Name, Value};
use crate::figure::{Constraint, round_to, turned};
use crate::lesson::Control;
use crate::lesson::model::{Scene, ValueSource};

impl Scene {
    /// Records which of a stage's values print as if they were exact, and are not.
    pub(super) fn check_precision(&self, stage: usize, env: &mut Env) {
        for variable in self.known(stage) {
            if let ValueSource::Formula(formula) = &variable.source {
                env.check_precision(&variable.name, formula);
            }
        }
    }

    /// Adds the exact values to the values that a stage has.
    pub fn add_exact_values(&self, stage: usize, env: &mut Env) {
        for variable in self.known(stage) {
            let name = &variable.name;
            match &variable.source {
                ValueSource::Formula(formula) => env.define_exact(name, formula),
                ValueSource::Input(Control::Drag(rule), _) if let Constraint::Turning(length) = rule.constraint => {
                    define_turning(name, length, env);
                }
                ValueSource::State(_) => env.set_exact(name, None),
                _ => env.set_exact(name, env.get(name).ok().as_ref().and_then(ExactValue::of_input)),
            }
        }
    }
}

/// A handle that turns has a length and an angle for its inputs, and it stops at each half of a degree.
fn define_turning(name: &Name, length: f64, env: &mut Env) -> Option<()> {
    let vector = env.get(name).ok()?.vector().ok()?;
    let degrees = round_to(vector.heading()?.to_degrees(), 0.5);
    let is_at_a_stop = Value::from(turned(length, degrees)).matches(&Value::from(vector), 1e-14);
    let formula = Expr::from_formula(&format!("polar({length}, {degrees}°)"), &[])?;
    env.define_exact(name, &formula);
    if !is_at_a_stop || ExactValue::of_input(&Value::Number(length)).is_none() {
        env.set_exact(name, ExactValue::of_input(&Value::from(vector)));
    }
    Some(())
}
