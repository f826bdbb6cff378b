//! What is in the editor of a step's open lines, once it has been read and judged.

use std::sync::Arc;

use super::draft::{Draft, Exercise};
use crate::diagnostic::Diagnostic;
use crate::eval::LinesJudgement;
use crate::lesson::frame_loop::{OpenLines, ReadersText};
use crate::lesson::{Inputs, StepSequence};

pub struct LinesDraft {
    pub open: Arc<OpenLines>,
    pub draft: Draft,
    /// The texts that the editor opens with and that "Show me" types. A whole loop's have the reader's earlier lines.
    pub start: String,
    pub answer: String,
    /// Why the text cannot be read.
    pub error: Option<Diagnostic>,
    /// The reader's rules, their lines from earlier steps, and the last version of these lines that could be read.
    pub inputs: Inputs,
    /// How that version has done in the step's scripts.
    pub judgement: LinesJudgement,
    hint_count: usize,
}

impl LinesDraft {
    /// Reads and judges a `draft` of a step's lines, or else their start. `inputs` have the rules and the earlier lines.
    pub fn read(sequence: &StepSequence, step: usize, draft: Option<&Draft>, mut inputs: Inputs) -> Option<Self> {
        let open = sequence.lines_opened_by(step)?.clone();
        let (scene, stage) = sequence.scene_and_stage(step, &inputs);
        inputs.lines.remove(&open.name);
        let stage_loop = scene.stage_loop(stage, &inputs.lines)?;
        let (start, answer) = (stage_loop.start_text(), stage_loop.answer_text());
        let is_untouched = draft.is_none_or(|draft| draft.written.is_start);
        let mut draft = draft.cloned().unwrap_or_default();
        if is_untouched {
            draft.written.text.clone_from(&start);
        }
        let error = stage_loop.attempt(draft.text()).err();
        let readable = match error {
            None => Some(draft.text()),
            Some(_) => draft.written.readable.as_deref().filter(|text| stage_loop.attempt(text).is_ok()),
        };
        let text: Option<Arc<str>> = readable.filter(|text| *text != start).map(Arc::from);
        inputs.lines.extend(text.map(|text| (open.name.clone(), ReadersText { text, is_right: false })));
        let judgement = sequence.judge_lines(step, &inputs);
        if let Some(own) = inputs.lines.get_mut(&open.name) {
            own.is_right = judgement.is_right();
        }
        let hint_count = sequence.hints_for_lines(step).count();
        Some(Self { open, draft, start, answer, error, inputs, judgement, hint_count })
    }

    pub fn text(&self) -> &str {
        self.draft.text()
    }

    pub fn exercise(&self) -> Exercise<'_> {
        Exercise { start: &self.start, answer: &self.answer, hint_count: self.hint_count }
    }

    /// The last version that could be read, unless that is the start.
    pub fn version(&self) -> Option<&ReadersText> {
        self.inputs.lines.get(&self.open.name)
    }

    pub fn is_whole_loop(&self) -> bool {
        self.open.lines.is_none()
    }

    pub fn is_at_start(&self) -> bool {
        self.text() == self.start
    }

    /// Whether the text as it stands meets every script.
    pub fn is_right(&self) -> bool {
        self.error.is_none() && self.judgement.is_right()
    }

    /// Makes the draft that comes of a `change` to this one. The draft keeps the last version that could be read.
    pub(super) fn changed(&self, change: impl FnOnce(&mut Draft, Exercise<'_>)) -> Draft {
        let mut draft = self.draft.clone();
        change(&mut draft, self.exercise());
        draft.written.is_start = draft.text() == self.start;
        draft.written.readable = self.version().map(|version| version.text.to_string());
        draft
    }
}
