//! The statement that sets a goal.

use super::clauses::StatementChecker;
use crate::diagnostic::Diagnostic;
use crate::expr::{Expr, Name, Type, Value};
use crate::lesson::frame_loop::Script;
use crate::lesson::model::{Goal, Scene, ValueSource, Variable};
use crate::simulation::Recording;
use crate::units::Unit;

/// The longest that a goal's script may run for, in seconds.
const MAX_SCRIPT_SECONDS: f64 = 60.0;

impl StatementChecker<'_> {
    pub fn goal(&mut self, scene: &Scene, stage: usize) -> Result<Goal, Diagnostic> {
        let span = self.next_span();
        let text = self.text()?;
        let start = self.position();
        let when = self.then("when", Type::BOOLEAN)?;
        if scene.is_animated(&when) {
            let diagnostic = Diagnostic::new(self.since(start), "a goal cannot depend on an animation");
            return Err(diagnostic.hint("give the goal the animation's own condition"));
        }
        let mut goal = Goal { stage, span, text, hint: None, when, solution: Vec::new(), script: None };
        while let (start, Some(clause)) = (self.position(), self.clause()?) {
            let error = |message: &str, hint: &str| Err(Diagnostic::new(self.since(start), message).hint(hint));
            match (clause, &mut goal.script) {
                ("hint", _) => goal.hint = Some(self.text()?),
                ("solution", _) => {
                    let can_be_set = |variable: &Variable| {
                        !matches!(variable.source, ValueSource::Formula(_) | ValueSource::State(_))
                    };
                    let hint = "a solution sets what the reader can change, so define this with `drag` or `slider`";
                    goal.solution.extend(self.settings(scene, can_be_set, hint)?);
                }
                ("from", Some(script)) => {
                    let can_be_set =
                        |variable: &Variable| matches!(variable.source, ValueSource::Input(..) | ValueSource::State(_));
                    script.starts.extend(self.settings(
                        scene,
                        can_be_set,
                        "`from` gives a state or an input its first value",
                    )?);
                }
                ("playing", Some(script)) => script.recording = self.recording(scene)?,
                ("seconds" | "second", Some(_)) => {}
                (_, Some(_)) => {
                    return error("this goal already says when its condition must hold", "write a goal for each");
                }
                (_, None) if !scene.variables.iter().any(Variable::is_a_state) => {
                    return error("only a goal on a loop can have this", "give the figure a `state` first");
                }
                (_, script) => match clause.parse() {
                    Ok(timing) => {
                        let seconds = self.script_seconds()?;
                        *script = Some(Script { timing, seconds, starts: Vec::new(), recording: Recording::default() });
                    }
                    Err(_) => {
                        return error(
                            "this belongs after the time that the loop is run for",
                            "put `after 2 seconds` before it",
                        );
                    }
                },
            }
            if goal.script.iter().flat_map(|script| &script.starts).any(|(_, value)| scene.moves(value)) {
                let diagnostic = Diagnostic::new(self.since(start), "a first value cannot use the time or a state");
                return Err(diagnostic.hint("write the numbers out"));
            }
        }
        Ok(goal)
    }

    /// `name = formula`, once or more, where each name is that of a variable which `can_be_set`.
    fn settings(
        &mut self,
        scene: &Scene,
        can_be_set: fn(&Variable) -> bool,
        hint: &str,
    ) -> Result<Vec<(Name, Expr)>, Diagnostic> {
        let mut settings = Vec::new();
        while settings.is_empty() || self.eat(",") {
            let known = scene.variables.iter().filter(|variable| can_be_set(variable));
            let name = self.known_name(known.map(|variable| &*variable.name), hint)?;
            let ty = scene.variable(&name).map_or(Type::VECTOR, |variable| variable.ty);
            self.expect("=")?;
            let unit = self.scope.unit_of(&name);
            settings.push((name, self.typed_in(ty, &unit)?));
        }
        Ok(settings)
    }

    fn script_seconds(&mut self) -> Result<f64, Diagnostic> {
        let start = self.position();
        let seconds = self.fixed_in_as(Type::NUMBER, &Unit::of_the_clock(), Value::number)?;
        if !(0.05..=MAX_SCRIPT_SECONDS).contains(&seconds) {
            let diagnostic =
                Diagnostic::new(self.since(start), "a goal runs the loop for 0.05 to 60 seconds, which is the limit");
            return Err(diagnostic.hint("to start nearer to the moment that matters, use `from`"));
        }
        Ok(seconds)
    }

    /// What follows `playing`.
    fn recording(&mut self, scene: &Scene) -> Result<Recording, Diagnostic> {
        let hint = "write it as in `playing \"0: right; 0.5: nothing; 1: click (2, 3)\"`";
        let span = self.quoted().ok_or_else(|| self.expected("text in quotes").hint(hint))?;
        scene.read_recording(&self.source[span.clone()]).map_err(|error| Diagnostic::new(span, error.to_string()))
    }
}
