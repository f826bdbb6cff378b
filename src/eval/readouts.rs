//! What is shown of each variable under the figure.

use super::live_text::StepWriter;
use crate::expr::{Env, ExactValue, Name, Outcome, Type};
use crate::lesson::Control;
use crate::lesson::model::{ValueSource, Variable};
use crate::text::{Ink, Text};
use crate::units::Unit;

#[derive(Clone, Debug)]
pub struct Readout {
    pub name: Name,
    pub symbol: Text,
    /// The symbol as plain text.
    pub plain_symbol: String,
    pub ty: Type,
    pub point: bool,
    pub ink: Ink,
    pub value: Outcome,
    /// There is none unless the notation shows exact answers.
    pub exact: Option<ExactValue>,
    pub unit: Unit,
    pub is_bearing: bool,
    /// Present for an input.
    pub control: Option<Control>,
    /// Whether the input has no handle or slider.
    pub is_typed: bool,
}

impl StepWriter<'_> {
    pub fn readout(self, variable: &Variable, env: &mut Env) -> Option<Readout> {
        let Variable { name, ty, point, unit, .. } = variable;
        let control = if let ValueSource::Input(control, _) = variable.source { Some(control) } else { None };
        let shown = variable.has_readout(self.stage);
        let named = variable.named();
        let symbol =
            shown.then(|| variable.label.as_ref().map_or_else(|| self.symbol(name), |label| self.write(label, env)))?;
        Some(Readout {
            name: name.clone(),
            plain_symbol: symbol.to_string(),
            symbol,
            ty: *ty,
            point: *point,
            ink: self.scene.ink(name),
            value: env.get(name),
            exact: if self.notation.shows_exact { env.exact(&named) } else { None },
            unit: unit.clone(),
            is_bearing: self.is_bearing(&named),
            control,
            is_typed: variable.is_typed,
        })
    }
}
