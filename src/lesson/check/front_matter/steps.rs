//! The front matter that names a lesson's steps: `optional:` and `moved:`.

use super::FrontMatter;
use crate::diagnostic::{Diagnostic, Span, excerpt, nearest};
use crate::lesson::model::Step;
use crate::lesson::moved_step::MovedStep;

impl FrontMatter {
    /// Marks the optional steps, and warns of an id that no step has.
    pub fn mark_optional(&self, steps: &mut [Step], diagnostics: &mut Vec<Diagnostic>) {
        for (id, line) in &self.optional_steps {
            match steps.iter_mut().find(|step| step.id == *id) {
                Some(step) => step.is_optional = true,
                None => diagnostics.push(no_such_step(id, line, steps)),
            }
        }
    }

    /// Every move, whether or not it can be followed.
    pub fn stated_moves(&self) -> Vec<MovedStep> {
        self.moved_steps.iter().map(|(moved, _)| moved.clone()).collect()
    }

    /// The moves that can be followed. Each of the others gets a warning.
    pub fn moves_among(&self, steps: &[Step], diagnostics: &mut Vec<Diagnostic>) -> Vec<MovedStep> {
        let has_step = |id: &str| steps.iter().any(|step| step.id == id);
        let mut moves = Vec::new();
        for (moved, line) in &self.moved_steps {
            if has_step(&moved.old_id) {
                let message = format!("the lesson still has a step `{}`", excerpt(&moved.old_id));
                let hint = "`moved:` is for an id that no step has any more";
                diagnostics.push(Diagnostic::new(line.clone(), message).hint(hint).warning());
            } else if moved.lesson.is_none() && !has_step(&moved.step) {
                diagnostics.push(no_such_step(&moved.step, line, steps));
            } else {
                moves.push(moved.clone());
            }
        }
        moves
    }
}

fn no_such_step(id: &str, line: &Span, steps: &[Step]) -> Diagnostic {
    let hint = match nearest(id, steps.iter().map(|step| &*step.id)) {
        Some(known) => format!("did you mean `{known}`?"),
        None => "give a step its id with a heading such as `## A detour {#detour}`".into(),
    };
    Diagnostic::new(line.clone(), format!("the lesson has no step `{}`", excerpt(id))).hint(hint).warning()
}
