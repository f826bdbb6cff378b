//! Reads a recording of a scene's play, from a goal's script, the command line or a link.

use super::model::{Scene, ValueSource};
use crate::diagnostic::excerpt;
use crate::expr::{Env, Scope, parse};
use crate::locale::Wording;
use crate::simulation::{Recording, RecordingError};

impl Scene {
    /// Reads a recording. A value that it sets is brought into its input's range, as a typed one is.
    pub fn read_recording(&self, text: &str) -> Result<Recording, RecordingError> {
        let mut scope = Scope::default();
        scope.records.clone_from(&self.records);
        // All the values share one count of operations.
        let mut env = Env::default();
        Recording::parse(text, |name, text| {
            let not_settable = || format!("`{}` is not an input or a state", excerpt(name));
            let variable = self.variable(name).ok_or_else(not_settable)?;
            let expr = parse(text, 0..text.len(), &scope).map_err(|error| error.to_string())?;
            if !expr.ty.fits(variable.ty) {
                return Err(format!("`{name}` is {}, and this is {}", variable.ty, expr.ty));
            }
            let expr = match expr.converted_to(&variable.unit) {
                None if expr.unit.is_typed() => {
                    let [wanted, found] = [&variable.unit, &expr.unit].map(Wording::from);
                    return Err(format!("`{name}` is {wanted}, and this is {found}"));
                }
                converted => converted.unwrap_or(expr),
            };
            let value = env.eval(&expr).map_err(|why| why.to_string())?.cast(variable.ty);
            match &variable.source {
                ValueSource::State(_) => Ok(value),
                ValueSource::Input(control, _) => control.fit(value).map_err(|why| why.to_string()),
                _ => Err(not_settable()),
            }
        })
    }
}
