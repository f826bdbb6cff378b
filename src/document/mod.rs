//! One step, assembled once. The text column, the presenter, a slide and `vecbook show` each render its blocks.

mod diagnostics;
mod loop_listing;
mod rules;
mod side_by_side;
#[cfg(test)]
mod tests;

pub use diagnostics::all_diagnostics;
pub use loop_listing::{ListingPart, LoopListing, PartKind};
pub use rules::{RuleNote, RuleTask, VersionSource};
pub use side_by_side::{FigureAtRate, last_time_apart, side_by_side};

use crate::diagnostic::Diagnostic;
use crate::eval::{Asking, Evaluation, GoalState, Reveal, RuleWriter};
use crate::expr::{Name, Notation, Outcome};
use crate::lesson::{Inputs, StepSequence};
use crate::locale::Message;
use crate::text::{Paragraph, Text, Working};

pub struct Document {
    /// Where the step is, such as "Reflection · step 4 of 9".
    position: Text,
    /// The warnings for a board's formulas.
    warnings: Vec<Diagnostic>,
    /// The step's figure, text, working and goals, for its present inputs.
    pub step: Evaluation,
    /// The rule that the stage asks the reader to write.
    pub rule: Option<RuleTask>,
    pub rule_notes: Vec<RuleNote>,
    /// The loop that the stage runs, with the task if the stage opens any of its lines.
    pub listing: Option<LoopListing>,
}

/// A part of a step's text. A renderer matches on every kind, so a new kind cannot be forgotten in one of them.
#[derive(Clone, Copy)]
pub enum Block<'a> {
    Position(&'a Text),
    Title(&'a Text),
    /// The answer to the prediction that the stage before asked for.
    Reveal(Option<&'a Reveal>),
    Prose(&'a [Paragraph]),
    Prediction(Option<&'a Asking>),
    Rule(Option<&'a RuleTask>),
    Loop(Option<&'a LoopListing>),
    /// The words that are drawn on the figure, for a renderer that has no figure.
    FigureWords {
        verdict: Option<&'a Text>,
        notes: &'a [Text],
    },
    /// Every named value, for a renderer that has no readouts.
    Values(&'a [(Name, Outcome)]),
    Working(&'a [Working]),
    Warnings(&'a [Diagnostic]),
    Goals(&'a [GoalState]),
    /// Whose version the figure runs of each rule that is written elsewhere.
    RuleNotes(&'a [RuleNote]),
}

impl Document {
    /// The step with these inputs. If `revealed` is given, only that many of its answers are shown.
    pub fn new(
        sequence: &StepSequence,
        step: usize,
        inputs: &Inputs,
        notation: Notation,
        revealed: Option<usize>,
    ) -> Self {
        let locale = notation.locale;
        let place =
            [("lesson", (&sequence.title).into()), ("step", (step + 1).into()), ("steps", sequence.steps.len().into())];
        let mut position =
            locale.say_with(if sequence.deck { Message::SlidePosition } else { Message::StepPosition }, place);
        if !sequence.steps[step].stages[0].given_lines.is_empty() {
            // The pages of a half-worked question are no steps of the lesson.
            position.clone_from(&sequence.title);
        } else if let stages @ 2.. = sequence.steps[step].stages.len() {
            let stage = sequence.steps[step].stage_number(inputs) + 1;
            position += &format!(
                " · {}",
                locale.say_with(Message::StagePosition, [("stage", stage.into()), ("stages", stages.into())])
            );
        }
        let mut shown = sequence.evaluate_hiding(step, inputs, notation, revealed);
        let listing = LoopListing::new(sequence, step, inputs, &shown);
        let step = &sequence.steps[step];
        let stage = step.stage(inputs);
        let writer = |rule| RuleWriter::beside(rule, &sequence.scenes[step.scene], stage, notation);
        let rule_notes = match &inputs.rule_view {
            Some(view) => {
                view.apply_to(&mut shown, inputs, notation);
                Vec::new()
            }
            None => RuleNote::all(sequence, step, inputs, notation),
        };
        Self {
            position: Text::words(position),
            warnings: sequence.shown_warnings.clone(),
            step: shown,
            rule: stage.writes.clone().map(|rule| RuleTask::new(writer(rule), inputs)),
            rule_notes,
            listing,
        }
    }

    /// The blocks in reading order. Some may be empty.
    pub fn blocks(&self) -> [Block<'_>; 13] {
        let step = &self.step;
        [
            Block::Position(&self.position),
            Block::Title(&step.title),
            Block::Reveal(step.reveal.as_ref()),
            Block::Prose(&step.prose),
            Block::Prediction(step.asking.as_ref()),
            Block::Rule(self.rule.as_ref()),
            Block::Loop(self.listing.as_ref()),
            Block::FigureWords { verdict: step.verdict.as_ref(), notes: &step.figure.notes },
            Block::Values(&step.values),
            Block::Working(&step.workings),
            Block::Warnings(&self.warnings),
            Block::Goals(step.own_goals()),
            Block::RuleNotes(&self.rule_notes),
        ]
    }

    /// The step's text, a paragraph at a time, for whoever presents it.
    pub fn speakers_notes(&self) -> Vec<String> {
        let try_it = self.step.figure.notation.locale.say(Message::TryIt);
        let paragraphs = |block| match block {
            Block::Reveal(reveal) => Vec::from_iter(reveal.map(|reveal| reveal.text.to_string())),
            Block::Prose(prose) => prose.iter().map(Paragraph::to_string).collect(),
            Block::Prediction(asking) => {
                asking.into_iter().flat_map(Asking::lines).map(|line| line.to_string()).collect()
            }
            Block::Rule(task) => task.into_iter().flat_map(RuleTask::lines).map(|line| line.to_string()).collect(),
            Block::Loop(listing) => {
                listing.into_iter().flat_map(LoopListing::paragraphs).map(|part| part.to_string()).collect()
            }
            Block::RuleNotes(notes) => notes.iter().map(|note| note.text.to_string()).collect(),
            Block::Working(workings) => workings.iter().map(Working::to_string).collect(),
            Block::Goals(goals) => goals.iter().map(|goal| format!("{try_it}: {}", goal.text)).collect(),
            Block::Position(_)
            | Block::Title(_)
            | Block::FigureWords { .. }
            | Block::Values(_)
            | Block::Warnings(_) => Vec::new(),
        };
        self.blocks().into_iter().flat_map(paragraphs).collect()
    }

    /// The figure and the verdict in words, for someone who cannot see them.
    ///
    /// The prose is added only for a page that `shows_prose`, so that a picture holds no words that it does not show.
    pub fn describe(&self, shows_prose: bool) -> String {
        let prose = self.step.prose.iter().filter(|_| shows_prose).flat_map(Paragraph::texts);
        let words = self.step.verdict.iter().chain(prose);
        words.fold(self.step.figure.describe(), |description, text| format!("{description} {text}"))
    }
}
