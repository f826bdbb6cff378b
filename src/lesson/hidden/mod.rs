//! Hiding a step's answers, so that a class can predict them first.
//!
//! The answers are each working's result, and then the verdict. They are revealed in that order.

mod secrets;
#[cfg(test)]
mod tests;

pub(super) use secrets::Secrets;

use super::{Evaluation, Inputs, Lesson};
use crate::expr::Format;
use crate::figure::{Formula, Link, Text};

/// What stands in TeX where a hidden value will be.
pub(super) const COVER: &str = r"\boxed{\;?\;}";

impl Lesson {
    /// The step with only its first `revealed` answers showing, if that is given.
    pub fn evaluate_hiding(&self, step: usize, inputs: &Inputs, format: Format, revealed: Option<usize>) -> Evaluation {
        let whole = self.evaluate(step, inputs, format);
        let Some(revealed) = revealed.filter(|&revealed| revealed < whole.answers()) else { return whole };
        let mut shown = self.evaluate_at(step, inputs, format, false, Some(revealed));
        shown.cover_workings(revealed);
        shown.readouts.retain(|readout| readout.control.is_some());
        shown.caption = if whole.has_verdict() { Some(Text::bold("?")) } else { whole.caption };
        shown
    }
}

impl Evaluation {
    /// How many answers there are to reveal.
    pub fn answers(&self) -> usize {
        self.workings.len() + usize::from(self.has_verdict())
    }

    fn has_verdict(&self) -> bool {
        self.caption.as_ref().is_some_and(|verdict| !verdict.0.is_empty())
    }

    fn cover_workings(&mut self, revealed: usize) {
        for (index, working) in self.workings.iter_mut().enumerate().skip(revealed) {
            let before_result = working.links.len().saturating_sub(1).max(1);
            let symbols = working.links.iter().take_while(|link| !link.live).count();
            // The numbers of a later working would give an earlier result away.
            working.links.truncate(if index == revealed { before_result } else { symbols.min(before_result) });
            let cover = Formula { tex: COVER.into(), room: None };
            working.links.push(Link { exact: true, live: true, terms: vec![cover] });
            working.note = None;
            working.plain = "A hidden answer".into();
        }
    }
}
