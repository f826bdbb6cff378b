//! What a lesson and a question share: steps, and the scenes that they draw on.

use std::ops::Range;
use std::sync::Arc;

use super::model::{Scene, Step};
use super::{Inputs, Rule};
use crate::diagnostic::Diagnostic;
use crate::expr::{Notation, NotationChoice};
use crate::figure::Bounds;
use crate::locale::Locale;

/// The steps of a lesson, or the pages of a question. Evaluating, showing and exporting a step need nothing else.
#[derive(Debug)]
pub struct StepSequence {
    /// The lesson's title.
    pub title: String,
    /// Whether the steps are a user's slides.
    pub deck: bool,
    /// The language of the words that Vecbook puts round the steps.
    pub locale: Locale,
    /// The notation that the lesson states, which overrules the reader's.
    pub notation_choices: Vec<NotationChoice>,
    /// There is at least one step.
    pub steps: Vec<Step>,
    pub scenes: Vec<Scene>,
    /// The lesson's own rules, and then the built-in ones that its steps call.
    pub rules: Vec<Arc<Rule>>,
    /// The warnings that are shown under every step. Only a board has any, as its reader is its author.
    pub shown_warnings: Vec<Diagnostic>,
}

/// The most that any step of one figure shows beside it. Leaving that room in all keeps the figure still.
#[derive(Clone, Copy, Debug, Default)]
pub struct SpaceNeeded {
    pub verdict: bool,
    pub working: bool,
    pub charts: usize,
}

impl StepSequence {
    /// The notation that the steps are shown in, to a reader who has chosen the notation `readers`.
    pub fn notation(&self, readers: Notation) -> Notation {
        let is_written_with_commas = self.notation_choices.contains(&NotationChoice::DecimalComma(true));
        let omits_untidy_surds = readers.omits_untidy_surds && !self.states_exact();
        Notation {
            locale: self.locale,
            is_written_with_commas,
            omits_untidy_surds,
            ..readers.with(&self.notation_choices)
        }
    }

    /// Whether the lesson's front matter asks for exact answers, and so for every one that is short enough to show.
    pub fn states_exact(&self) -> bool {
        self.notation_choices.contains(&NotationChoice::Exact(true))
    }

    /// The notation that questions are shown in. A question's words and its marking depend on the rounding and on the
    /// unit of angles, so the reader does not choose those. A solution gives any exact answer, as an exam may ask for it.
    pub fn question_notation(&self, readers: Notation) -> Notation {
        let rounding = Notation::DEFAULT.rounding;
        self.notation(Notation { rounding, radians: false, omits_untidy_surds: false, ..readers })
    }

    /// The steps that build on the same figure as this one.
    pub fn steps_of_figure(&self, step: usize) -> Range<usize> {
        let scene = self.steps[step].scene;
        self.steps.partition_point(|step| step.scene < scene)..self.steps.partition_point(|step| step.scene <= scene)
    }

    /// The part of the world that a step's last stage shows.
    pub fn view(&self, step: usize) -> Bounds {
        self.steps[step].stage(&Inputs::default()).view
    }

    /// How many charts to leave room for. A stage that has none takes the whole space, unless it is its step's only one.
    pub fn chart_places(&self, step: usize, inputs: &Inputs) -> usize {
        let own = &self.steps[step];
        let finished = &own.stages[*own.build_up(own.stage_number(inputs)).end()];
        if own.stages.len() > 1 && finished.charts.is_empty() { 0 } else { self.space_needed(step).charts }
    }

    pub fn space_needed(&self, step: usize) -> SpaceNeeded {
        let mut space = SpaceNeeded::default();
        for stage in self.steps[self.steps_of_figure(step)].iter().flat_map(|step| &step.stages) {
            space.verdict |= !stage.verdicts.is_empty();
            space.working |= !stage.works.is_empty();
            space.charts = space.charts.max(stage.charts.len());
        }
        space
    }
}
