//! The values that a user chooses.

use std::collections::BTreeMap;

use super::Lesson;
use super::model::{Quantity, Source, Visibility};
use crate::expr::{Name, Type, Value};
use crate::figure::Grip;

/// What the user has changed. An input that is not here has its opening value.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inputs {
    pub values: BTreeMap<Name, Value>,
    pub time: f64,
}

/// How an input is changed, and which values it may take.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Drag(Grip),
    /// A list of points, of which the user may have from `fewest` to `most`.
    Corners { grip: Grip, fewest: usize, most: usize },
    /// In degrees if the input is an angle.
    Slider { min: f64, max: f64, step: f64 },
    Switch,
}

impl Control {
    /// The allowed value that is nearest to `value`, or why there is none.
    pub fn fit(self, value: Value) -> Result<Value, String> {
        Ok(match self {
            Self::Drag(grip) => Value::Vector(grip.fit(value.vector())),
            Self::Corners { fewest, most, .. } if !(fewest..=most).contains(&value.items().len()) => {
                let range = if fewest < most { format!("from {fewest} to {most}") } else { most.to_string() };
                return Err(format!("it needs {range} points"));
            }
            Self::Corners { grip, .. } => Value::from_points(value.points().into_iter().map(|p| grip.fit(p))),
            Self::Slider { min, max, .. } => value.with_amount(value.amount().clamp(min, max)),
            Self::Switch => value,
        })
    }
}

/// An input as one step offers it.
pub struct Input<'a> {
    pub name: &'a Name,
    pub ty: Type,
    pub control: Control,
    pub opening: &'a Value,
}

impl Lesson {
    /// The inputs that a step shows, in the order they were declared.
    pub fn inputs(&self, step: usize) -> impl Iterator<Item = Input<'_>> {
        let shown = move |q: &&Quantity| q.visibility.at(step).is_some_and(|&v| v != Visibility::Hidden);
        self.scenes[self.steps[step].scene].quantities.iter().filter(shown).filter_map(move |q| {
            let Source::Input(control, opening) = &q.source else { return None };
            Some(Input { name: &q.name, ty: q.ty, control: *control, opening: opening.at(step)? })
        })
    }

    /// The inputs that meet one of a step's goals, if it has a solution that can be worked out.
    pub fn solution(&self, step: usize, goal: usize) -> Option<Inputs> {
        let scene = &self.scenes[self.steps[step].scene];
        let solution = &self.steps[step].goals.get(goal)?.solution;
        let mut inputs = Inputs::default();
        let mut env = scene.values(step, &inputs);
        for (name, expr) in solution {
            let quantity = scene.quantity(name)?;
            let value = env.eval(expr).ok()?.cast(quantity.ty);
            match &quantity.source {
                Source::Input(control, _) => drop(inputs.values.insert(name.clone(), control.fit(value).ok()?)),
                _ => inputs.time = value.number(),
            }
        }
        (!solution.is_empty()).then_some(inputs)
    }
}
