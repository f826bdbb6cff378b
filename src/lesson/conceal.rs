//! Covering a step's answers, so that a class can predict them first.

use super::Evaluation;
use crate::figure::{Formula, Link, Text};

/// What stands where an answer will be.
const COVER: &str = r"\boxed{\;?\;}";

impl Evaluation {
    /// How many answers there are to reveal: each working's result, then the verdict.
    pub fn answers(&self) -> usize {
        self.workings.len() + usize::from(self.caption.is_some())
    }

    /// The step with only its first `revealed` answers showing, if that is given.
    pub fn concealed(mut self, revealed: Option<usize>) -> Self {
        let Some(revealed) = revealed.filter(|&revealed| revealed < self.answers()) else { return self };
        let mut secret = Vec::new();
        for (index, working) in self.workings.iter_mut().enumerate().skip(revealed) {
            secret.extend(working.quantity);
            // The numbers of a later working would give an earlier result away.
            let symbols = working.links.iter().take_while(|link| !link.live).count();
            let kept = if index == revealed { working.links.len().saturating_sub(1).max(symbols) } else { symbols };
            working.links.truncate(kept);
            working.links.push(Link {
                exact: true,
                live: true,
                terms: vec![Formula { tex: COVER.into(), room: None }],
            });
            (working.note, working.plain) = (None, "A hidden answer".into());
        }
        let is_open = |quantity: Option<u16>| quantity.is_none_or(|quantity| !secret.contains(&quantity));
        self.figure.marks.retain(|mark| is_open(mark.ink.quantity));
        self.figure.charts.iter_mut().for_each(|chart| chart.curves.retain(|curve| is_open(curve.ink.quantity)));
        self.readouts.retain(|readout| readout.control.is_some());
        self.caption = self.caption.map(|_| Text::bold("?"));
        self
    }
}
