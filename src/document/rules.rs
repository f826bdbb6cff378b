//! What a stage says of its rules. None of it comes from a rule's answer, its mistakes or its hints.

use crate::eval::RuleWriter;
use crate::expr::{Name, Notation};
use crate::lesson::model::{Stage, Step};
use crate::lesson::rule::RuleUse;
use crate::lesson::{Inputs, StepSequence};
use crate::locale::Message;
use crate::text::{Face, Run, Text};

/// The rule that a stage asks the reader to write.
pub struct RuleTask {
    /// Writes more about the rule, in the colours of the stage's figure.
    pub writer: RuleWriter,
    pub ask: Text,
    pub signature: Text,
    pub givens: Vec<Text>,
    /// The text of the version that the figure runs, which is the reader's or else the rule's start.
    pub version: String,
    /// That version as maths, a line at a time.
    pub formula: Vec<Text>,
    pub is_right: bool,
}

impl RuleTask {
    /// The task with the reader's version in `inputs`, or else with the rule's start.
    pub fn new(writer: RuleWriter, inputs: &Inputs) -> Self {
        let rule = &writer.rule;
        let readers = inputs.rules.get(rule.name());
        let function = readers.map(|version| &version.function).or(rule.start.as_ref().map(|start| &start.function));
        Self {
            ask: writer.text(&rule.ask),
            signature: writer.signature(),
            givens: writer.givens(),
            version: readers.map_or(rule.start_text(), |version| &version.text).into(),
            formula: function.map(|function| writer.formula(function)).unwrap_or_default(),
            is_right: readers.is_some_and(|version| version.is_right),
            writer,
        }
    }

    /// The whole task, a line at a time, for an output that has no editor.
    pub fn lines(&self) -> Vec<Text> {
        let locale = self.writer.notation.locale;
        let ask = Text::bold(format!("{}: ", locale.say(Message::WriteTheRule))).then(self.ask.clone());
        let mut lines = [&[ask, self.signature.clone()], self.givens.as_slice()].concat();
        let opening = Text::words(format!("{} ", locale.say(Message::RuleSoFar)));
        match self.formula.as_slice() {
            [formula] => lines.push(opening.then(formula.clone())),
            formula => lines.extend([&[opening], formula].concat()),
        }
        lines
    }
}

/// Says whose version of some rules a stage's figure runs, where the stage does not write them.
pub struct RuleNote {
    pub source: VersionSource,
    pub rules: Vec<Name>,
    pub text: Text,
}

/// Which version of a rule a figure runs, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum VersionSource {
    Yours,
    OursAsUnwritten,
    OursAsWrong,
    /// An earlier step of the same figure has asked for the rule, and the reader has not changed its start.
    Start,
}

impl RuleNote {
    /// One note for each source that a stage's rules have.
    pub(super) fn all(sequence: &StepSequence, step: &Step, inputs: &Inputs, notation: Notation) -> Vec<Self> {
        let stage = step.stage(inputs);
        let mut groups: Vec<(VersionSource, Vec<Name>)> = Vec::new();
        for rule_use in &sequence.scenes[step.scene].rules {
            let Some(source) = source_of(rule_use, sequence, stage, inputs) else { continue };
            match groups.iter_mut().find(|(known, _)| *known == source) {
                Some((_, rules)) => rules.push(rule_use.name.clone()),
                None => groups.push((source, vec![rule_use.name.clone()])),
            }
        }
        let note = |(source, rules): (VersionSource, Vec<Name>)| {
            let message = match source {
                VersionSource::Yours => Message::UsesYourRule,
                VersionSource::OursAsUnwritten => Message::UsesOurRuleAsUnwritten,
                VersionSource::OursAsWrong => Message::UsesOurRuleAsWrong,
                VersionSource::Start => Message::UsesStartOfRule,
            };
            let names = Text(vec![Run::Words(rules.join(", "), Face { code: true, ..Face::default() })]);
            Self { source, rules, text: notation.locale.text_with(message, [("rules", names)]) }
        };
        groups.into_iter().map(note).collect()
    }
}

/// Returns `None` where there is nothing to say: before the rule is used, and where it is being written.
fn source_of(rule_use: &RuleUse, sequence: &StepSequence, stage: &Stage, inputs: &Inputs) -> Option<VersionSource> {
    let writes = |stage: &Stage| stage.writes.as_ref().is_some_and(|rule| *rule.name() == rule_use.name);
    if stage.index < rule_use.first_stage || writes(stage) {
        return None;
    }
    match (inputs.rules.get(&rule_use.name), &rule_use.start) {
        (Some(version), start) if version.is_right || start.is_some() => Some(VersionSource::Yours),
        (Some(_), _) => Some(VersionSource::OursAsWrong),
        (None, None) => Some(VersionSource::OursAsUnwritten),
        (None, Some(_)) => {
            let mut stages = sequence.steps.iter().flat_map(|step| &step.stages);
            stages.any(|earlier| earlier.index < stage.index && writes(earlier)).then_some(VersionSource::Start)
        }
    }
}
