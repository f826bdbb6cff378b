//! The statements with which a slide keeps the moment that it was made from: `pause` and `withhold`.

use super::clauses::StatementChecker;
use crate::diagnostic::Diagnostic;
use crate::expr::{Type, Value};
use crate::lesson::check_time;
use crate::lesson::model::{Pause, Scene};
use crate::units::Unit;

impl StatementChecker<'_> {
    /// `at seconds [playing "recording"]`
    pub fn pause(&mut self, scene: &Scene) -> Result<Pause, Diagnostic> {
        let hint = "it reads like `pause at 1.5`, or for a loop `pause at 1.5 playing \"0: right\"`";
        self.expect("at").map_err(|diagnostic| diagnostic.hint(hint))?;
        let start = self.position();
        let seconds = self.fixed_in_as(Type::NUMBER, &Unit::of_the_clock(), Value::number)?;
        let time = check_time(seconds).map_err(|why| Diagnostic::new(self.since(start), why.to_string()).hint(hint))?;
        if !self.eat("playing") {
            return Ok(Pause { time, ..Pause::default() });
        }
        let span = self.quoted().ok_or_else(|| self.expected("a recording in quotes").hint(hint))?;
        let recording = scene.read_recording(&self.source[span.clone()]);
        Ok(Pause { time, recording: recording.map_err(|why| Diagnostic::new(span, why.to_string()).hint(hint))? })
    }

    /// Reads `sizes` or `readouts`, and says whether it was the first.
    pub fn withholds_sizes(&mut self) -> Result<bool, Diagnostic> {
        if self.eat("sizes") {
            return Ok(true);
        }
        self.expect("readouts")
            .map_err(|diagnostic| diagnostic.hint("write `withhold readouts` or `withhold sizes`"))?;
        Ok(false)
    }
}
