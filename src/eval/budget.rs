//! A limit on the work of anything that works out many steps, each of which has a limit of its own.

use super::Evaluation;
use crate::expr::Notation;
use crate::lesson::{Inputs, StepSequence};

/// How many operations are left.
pub struct Budget(usize);

impl Budget {
    /// The budget for checking a lesson, or making a worksheet.
    pub const WHOLE: Self = Self(20_000_000);
    /// The budget for what the window does between two frames.
    pub const BRIEF: Self = Self(3_000_000);
    /// The budget for trying one figure at other times and with other inputs, to see how large its marks get.
    pub const FOR_SAMPLES: Self = Self(300_000);

    pub fn is_left(&self) -> bool {
        self.0 > 0
    }

    pub fn spend(&mut self, operations: usize) {
        self.0 = self.0.saturating_sub(operations);
    }

    /// The step, unless nothing is left.
    pub fn evaluate(
        &mut self,
        sequence: &StepSequence,
        step: usize,
        inputs: &Inputs,
        notation: Notation,
    ) -> Option<Evaluation> {
        if !self.is_left() {
            return None;
        }
        let evaluation = sequence.evaluate(step, inputs, notation);
        self.spend(evaluation.work);
        Some(evaluation)
    }
}
