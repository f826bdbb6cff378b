//! Which of a stage's readouts are in sight, and how much each of them shows.

use eframe::egui::Vec2;

use super::readouts::{self, Readouts, ShownReadout};
use crate::eval::{Evaluation, GUESS, Readout};
use crate::lesson::Control;
use crate::lesson::stage_focus::{Relevance, StageFocus};
use crate::locale::Message;

/// A panel that is at least this high has room for a second row of readouts that the stage does not name.
const TALL_PANEL: f32 = 620.0;
/// No more readouts than this are tried for the room that those which are needed leave.
const MOST_TRIED: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub enum ReadoutChoice {
    /// Those that the stage is about, with a button for the rest.
    Relevant,
    /// All, with a button that puts the rest away again.
    Expanded,
    /// All, with no button, as on a board or in a question.
    Everything,
    /// Only the inputs that have no handle, as in the presenter.
    Controls,
}

impl ReadoutChoice {
    /// The readouts of a `stage` that is about this `focus`, in a figure's panel of this size.
    pub fn apply<'a>(self, stage: &'a Evaluation, focus: &StageFocus, panel: Vec2) -> Readouts<'a> {
        let all: Vec<ShownReadout<'a>> = stage.readouts.iter().map(ShownReadout::in_full).collect();
        match self {
            Self::Everything => Readouts { shown: all, button: None },
            Self::Controls => {
                let controls = stage.readouts.iter().filter(|readout| has_no_handle(readout));
                Readouts { shown: controls.map(ShownReadout::in_brief).collect(), button: None }
            }
            Self::Relevant | Self::Expanded => {
                let relevant = relevant(&stage.readouts, focus, panel);
                let is_all = relevant.len() == all.len() && relevant.iter().all(ShownReadout::is_in_full);
                match (is_all, self) {
                    (true, _) => Readouts { shown: all, button: None },
                    (false, Self::Expanded) => Readouts { shown: all, button: Some(Message::FewerNumbers) },
                    (false, _) => Readouts { shown: relevant, button: Some(Message::MoreNumbers) },
                }
            }
        }
    }
}

fn has_no_handle(readout: &Readout) -> bool {
    readout.is_typed || matches!(readout.control, Some(Control::Slider { .. } | Control::Switch | Control::Fire))
}

/// Every readout that is needed, and as much else that the stage is about as fits in a row or two.
fn relevant<'a>(all: &'a [Readout], focus: &StageFocus, panel: Vec2) -> Vec<ShownReadout<'a>> {
    let relevance = |readout: &Readout| {
        if *readout.name == *GUESS { Some(Relevance::Needed) } else { focus.relevance(&readout.name) }
    };
    let needed = |readout: &'a Readout| match readout.control {
        _ if focus.is_named(&readout.name) => Some(ShownReadout::in_full(readout)),
        _ if relevance(readout) == Some(Relevance::Needed) => Some(ShownReadout::in_brief(readout)),
        // Only a polygon's buttons can add a corner to it.
        Some(Control::Corners { fewest, most, .. }) if fewest < most => {
            Some(ShownReadout { has_corners: false, ..ShownReadout::in_brief(readout) })
        }
        _ => None,
    };
    let mut chosen = Chosen { slots: all.iter().map(needed).collect(), width: panel.x };

    let optional = (0..all.len()).filter(|&index| !all[index].ty.list && chosen.slots[index].is_none());
    let mut optional: Vec<_> = optional.map(|index| (relevance(&all[index]), index)).collect();
    // A stage that is about no readout still lets its handles be typed, as the row would otherwise be empty.
    let is_about_none = chosen.rows() == 0 && optional.iter().all(|(relevance, _)| relevance.is_none());
    optional.retain(|&(relevance, index)| relevance.is_some() || (is_about_none && all[index].control.is_some()));
    optional.sort_unstable();
    let usual_rows = if panel.y >= TALL_PANEL { 2 } else { 1 };
    for (relevance, index) in optional.into_iter().take(MOST_TRIED) {
        let rows = if relevance == Some(Relevance::Mentioned) { 2 } else { usual_rows };
        chosen.put_if_it_fits(index, ShownReadout::in_brief(&all[index]), rows);
    }

    let with_measures = |(index, slot): (usize, &Option<ShownReadout<'a>>)| {
        let shown = slot.filter(|shown| !shown.is_in_full())?;
        let name = &shown.readout.name;
        let (has_length, has_direction) = (focus.is_about_length_of(name), focus.is_about_direction_of(name));
        (has_length || has_direction).then_some((index, ShownReadout { has_length, has_direction, ..shown }))
    };
    let measured: Vec<_> = chosen.slots.iter().enumerate().filter_map(with_measures).take(MOST_TRIED).collect();
    for (index, shown) in measured {
        chosen.put_if_it_fits(index, shown, usual_rows);
    }
    chosen.shown()
}

/// The readouts that have been chosen so far, for a panel of this width.
struct Chosen<'a> {
    /// One slot for each of the stage's readouts, so that they keep their order.
    slots: Vec<Option<ShownReadout<'a>>>,
    width: f32,
}

impl<'a> Chosen<'a> {
    fn shown(&self) -> Vec<ShownReadout<'a>> {
        self.slots.iter().flatten().copied().collect()
    }

    fn rows(&self) -> usize {
        readouts::rows(&Readouts { shown: self.shown(), button: Some(Message::MoreNumbers) }, self.width)
    }

    /// Fills a slot, unless that would add a row beyond this many `rows`.
    fn put_if_it_fits(&mut self, index: usize, shown: ShownReadout<'a>, rows: usize) {
        let most = self.rows().max(rows);
        let before = self.slots[index].replace(shown);
        if self.rows() > most {
            self.slots[index] = before;
        }
    }
}
