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

/// Every readout that is needed, and as many of the others that the stage is about as fit in a row or two.
fn relevant<'a>(all: &'a [Readout], focus: &StageFocus, panel: Vec2) -> Vec<ShownReadout<'a>> {
    let relevance = |readout: &Readout| {
        if *readout.name == *GUESS { Some(Relevance::Needed) } else { focus.relevance(&readout.name) }
    };
    let is_needed = |readout: &Readout| relevance(readout) == Some(Relevance::Needed);
    let shown = |readout: &'a Readout| ShownReadout {
        readout,
        has_length: focus.is_about_length_of(&readout.name),
        has_direction: focus.is_about_direction_of(&readout.name),
        has_corners: is_needed(readout),
    };
    // Only a polygon's buttons can add a corner to it.
    let has_buttons =
        |readout: &Readout| matches!(readout.control, Some(Control::Corners { fewest, most, .. }) if fewest < most);
    let mut chosen: Vec<usize> = (0..all.len()).filter(|&it| is_needed(&all[it]) || has_buttons(&all[it])).collect();

    let optional = (0..all.len()).filter(|it| !all[*it].ty.list && chosen.binary_search(it).is_err());
    let mut optional: Vec<(Option<Relevance>, usize)> = optional.map(|it| (relevance(&all[it]), it)).collect();
    // A stage that is about no readout still lets its handles be typed, as the row would otherwise be empty.
    let is_about_none = chosen.is_empty() && optional.iter().all(|(relevance, _)| relevance.is_none());
    optional.retain(|&(relevance, it)| relevance.is_some() || (is_about_none && all[it].control.is_some()));
    optional.sort_unstable();

    let rows = |chosen: &[usize]| {
        let shown = chosen.iter().map(|&it| shown(&all[it])).collect();
        readouts::rows(&Readouts { shown, button: Some(Message::MoreNumbers) }, panel.x)
    };
    for (relevance, index) in optional.into_iter().take(MOST_TRIED) {
        let has_second_row = relevance == Some(Relevance::Mentioned) || (relevance.is_some() && panel.y >= TALL_PANEL);
        let most = rows(&chosen).max(1 + usize::from(has_second_row));
        let place = chosen.partition_point(|&other| other < index);
        chosen.insert(place, index);
        if rows(&chosen) > most {
            chosen.remove(place);
        }
    }
    chosen.into_iter().map(|it| shown(&all[it])).collect()
}
