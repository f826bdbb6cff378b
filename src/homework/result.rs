//! What one student has answered. The same text is what is handed in, and what is kept for going on later.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Outline, QuestionId, StudentWorking};
use crate::link::{LinkError, Packing};

pub const MAX_NAME: usize = 60;
const MAX_GIVEN_BYTES: usize = 1_000;
/// The longest text of a rule that a result holds.
pub const MAX_RULE_BYTES: usize = 4_000;
/// A SCORM 1.2 course keeps 4,096 characters for a student. Rules of this many bytes in all leave room for the rest.
const RULE_BYTES_IN_A_COURSE: usize = 2_000;
pub(super) const PACKING: Packing = Packing { opening: "vecbook-result-", version: 2, max_unpacked: 256 << 10 };

/// The first try at a question, which is the one that counts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FirstTry {
    Right,
    Wrong {
        given: String,
        /// The known mistake that alone gives this answer, counted from 0.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        mistake: Option<usize>,
    },
    SawSolution,
    /// What was written for a rule, whether right or wrong. Format 1 has no rules.
    Rule {
        text: String,
    },
    /// A rule's hint was asked for first.
    SawHint,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudentResult {
    pub name: String,
    pub outline: Outline,
    /// The first try at each question, which is `None` until the question has been tried.
    pub answers: Vec<Option<FirstTry>>,
    /// The working that came with each first try that had any, by the index of its question. Format 1 has none.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub workings: BTreeMap<usize, StudentWorking>,
}

/// A name without its capitals and its spacing, which a student may type differently on another day.
pub(super) fn plain_name(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect()
}

impl FirstTry {
    /// A course may keep a wrong answer without its text, so an empty text matches any.
    pub(super) fn is_same_try(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Wrong { given, mistake }, Self::Wrong { given: others, mistake: other }) => {
                mistake == other && (given == others || given.is_empty() || others.is_empty())
            }
            _ => self == other,
        }
    }

    /// Whether Vecbook could have recorded this for a question. A rule cannot merely be said to be right.
    fn is_sound_for(&self, kind: &QuestionId) -> bool {
        match self {
            Self::Right => !kind.is_a_rule(),
            Self::Wrong { given, .. } => !kind.is_a_rule() && given.len() <= MAX_GIVEN_BYTES,
            Self::SawSolution => true,
            Self::Rule { text } => kind.is_a_rule() && text.len() <= MAX_RULE_BYTES,
            Self::SawHint => kind.is_a_rule(),
        }
    }
}

impl Outline {
    /// The longest text of each rule that a course system has room for.
    pub fn rule_bytes_in_a_course(&self) -> usize {
        RULE_BYTES_IN_A_COURSE / self.rule_count().max(1)
    }
}

impl StudentResult {
    pub fn new(name: &str, outline: &Outline) -> Self {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(MAX_NAME).collect();
        Self { name, outline: outline.clone(), answers: vec![None; outline.count], workings: BTreeMap::new() }
    }

    /// The student's name in the form that is the same however they type it.
    pub fn plain_name(&self) -> String {
        plain_name(&self.name)
    }

    /// Copies one first try, with its working, from another copy of this result.
    pub fn copy_try(&mut self, other: &Self, index: usize) {
        self.answers[index].clone_from(&other.answers[index]);
        self.workings.remove(&index);
        self.workings.extend(other.workings.get(&index).map(|working| (index, working.clone())));
    }

    /// Whether two results are for the same student and the same homework.
    pub fn is_version_of(&self, other: &Self) -> bool {
        plain_name(&self.name) == plain_name(&other.name) && self.outline == other.outline
    }

    /// Whether this result has every answer of an earlier one.
    pub(super) fn has_answers_of(&self, earlier: &Self) -> bool {
        self.answers.iter().zip(&earlier.answers).all(|pair| match pair {
            (_, None) => true,
            (Some(now), Some(before)) => now.is_same_try(before),
            (None, Some(_)) => false,
        })
    }

    pub fn tried(&self) -> usize {
        self.answers.iter().flatten().count()
    }

    /// Writes the result in the lowest format that has all of its fields.
    pub fn write(&self) -> String {
        let version = if self.outline.rule_count() == 0 && self.workings.is_empty() { 1 } else { PACKING.version };
        Packing { version, ..PACKING }.pack(&self.name, serde_json::json!(self).to_string().as_bytes())
    }

    /// Reads a text that starts with a result.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let result: Self = serde_json::from_slice(&PACKING.read(text)?).map_err(|_| LinkError::CutOff)?;
        if result.is_sound() { Ok(result) } else { Err(LinkError::NotOurs) }
    }

    /// Whether Vecbook could have written this result.
    pub(super) fn is_sound(&self) -> bool {
        let is_sound = |(index, answer): (usize, &Option<FirstTry>)| {
            answer.as_ref().is_none_or(|answer| answer.is_sound_for(self.outline.kind(index)))
        };
        let is_a_tried_question =
            |&index: &usize| matches!(self.answers.get(index), Some(Some(_))) && !self.outline.kind(index).is_a_rule();
        self.outline.check().is_ok()
            && self.answers.len() == self.outline.count
            && self.name.chars().count() <= MAX_NAME
            && self.answers.iter().enumerate().all(is_sound)
            && self.workings.keys().all(is_a_tried_question)
    }

    /// Whether some text has a result in it, whole or not.
    pub fn is_in(text: &str) -> bool {
        text.contains(PACKING.opening)
    }
}
