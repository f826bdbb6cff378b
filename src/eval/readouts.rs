//! What is shown of each quantity under the figure.

use super::live_text::StepWriter;
use crate::expr::{Env, ExactValue, Expr, Name, Outcome, Type};
use crate::lesson::Control;
use crate::lesson::model::{Quantity, Source, Visibility};
use crate::text::{Ink, Text};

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
    pub unit: Option<String>,
    pub is_bearing: bool,
    /// Present for an input.
    pub control: Option<Control>,
}

impl StepWriter<'_> {
    pub fn readout(self, quantity: &Quantity, env: &mut Env) -> Option<Readout> {
        let Quantity { name, ty, point, unit, .. } = quantity;
        let control = if let Source::Input(control, _) = quantity.source { Some(control) } else { None };
        let shown = match quantity.visibility.at(self.stage)? {
            _ if quantity.only_steers => false,
            Visibility::Shown => control.is_some() || *quantity.readout.at(self.stage)?,
            Visibility::Dimmed => control.is_some(),
            Visibility::Hidden => false,
        };
        let named = Expr::named(name, *ty);
        let symbol =
            shown.then(|| quantity.label.as_ref().map_or_else(|| self.symbol(name), |label| self.write(label, env)))?;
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
        })
    }
}
