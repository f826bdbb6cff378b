//! Hiding a step's answers, so that a class can predict them first.
//!
//! The answers are each working's result, and then the verdict. They are revealed in that order.
//!
//! This module alone decides what may be seen. Every output takes its step from a `Document`, which is made from
//! [`StepSequence::evaluate_hiding`], so a value that is left out here cannot reach any of them.

mod answers;
mod stated;
#[cfg(test)]
mod tests;

pub use answers::HiddenAnswers;

use super::{Evaluation, Inputs, StepSequence};
use crate::expr::Notation;
use crate::locale::{Locale, Message};
use crate::text::{Maths, Text, WrittenForm};

/// What stands in TeX where a hidden value will be.
pub const COVER: &str = r"\boxed{\;?\;}";

impl StepSequence {
    /// The step with only its first `revealed` answers showing, if that is given.
    pub fn evaluate_hiding(
        &self,
        step: usize,
        inputs: &Inputs,
        notation: Notation,
        revealed: Option<usize>,
    ) -> Evaluation {
        let mut whole = self.evaluate(step, inputs, notation);
        let Some(revealed) = revealed.filter(|&revealed| revealed < whole.answers()) else {
            // A figure that has been cut from its working has nothing to reveal, but its sizes are still the answers.
            if (revealed == Some(0) || self.steps[step].withholds_readouts) && !whole.gives_an_answer {
                whole.withhold_measures();
            }
            return whole;
        };
        let mut shown = self.evaluate_at(step, inputs, notation, false, Some(revealed));
        shown.cover_workings(revealed, notation.locale);
        shown.withhold_measures();
        shown.verdict = if whole.has_verdict() { Some(Text::bold("?")) } else { whole.verdict };
        shown
    }
}

impl Evaluation {
    /// How many answers there are to reveal. A stage that exists to give an answer is shown whole, so it has none.
    pub fn answers(&self) -> usize {
        if self.gives_an_answer { 0 } else { self.workings.len() - self.given_lines + usize::from(self.has_verdict()) }
    }

    fn has_verdict(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| !verdict.0.is_empty())
    }

    /// Leaves out what the readouts and the figure's description would measure for the reader.
    fn withhold_measures(&mut self) {
        self.figure.withholds_answer = true;
        self.readouts.retain(|readout| readout.control.is_some());
        // A vector's readout gives its length and its direction too, and a point's gives only its components.
        self.readouts.iter_mut().for_each(|readout| readout.point = true);
    }

    fn cover_workings(&mut self, revealed: usize, locale: Locale) {
        for (index, working) in self.workings.iter_mut().enumerate().skip(revealed) {
            let before_result = working.forms.len().saturating_sub(1).max(1);
            let symbols = working.forms.iter().take_while(|form| !form.live).count();
            // The numbers of a later working would give an earlier result away.
            working.forms.truncate(if index == revealed { before_result } else { symbols.min(before_result) });
            let cover = Maths { tex: COVER.into(), room: None };
            working.forms.push(WrittenForm { is_equal: true, live: true, terms: vec![cover] });
            working.note = None;
            working.plain = locale.say(Message::HiddenAnswer).into();
        }
    }
}
