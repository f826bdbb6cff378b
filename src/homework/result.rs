//! What one student has answered. The same text is what is handed in, and what is kept for going on later.

use serde::{Deserialize, Serialize};

use super::Outline;
use crate::link::{LinkError, Packing};

pub const MAX_NAME: usize = 60;
const MAX_GIVEN_BYTES: usize = 1_000;
pub(super) const PACKING: Packing = Packing { opening: "vecbook-result-", version: 1, max_unpacked: 64 << 10 };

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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StudentResult {
    pub name: String,
    pub outline: Outline,
    /// The first try at each question, which is `None` until the question has been tried.
    pub answers: Vec<Option<FirstTry>>,
}

/// A name without its capitals and its spacing, which a student may type differently on another day.
pub(super) fn plain_name(name: &str) -> String {
    name.to_lowercase().split_whitespace().collect()
}

impl FirstTry {
    /// A course keeps a wrong answer without its text, so an empty text matches any.
    fn is_same_try(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Wrong { given, mistake }, Self::Wrong { given: others, mistake: other }) => {
                mistake == other && (given == others || given.is_empty() || others.is_empty())
            }
            _ => self == other,
        }
    }

    /// One character for an answer, or for the lack of one.
    pub fn sign(answer: Option<&Self>) -> &'static str {
        match answer {
            Some(Self::Right) => "✓",
            Some(Self::Wrong { .. }) => "✗",
            Some(Self::SawSolution) => "S",
            None => "–",
        }
    }
}

impl StudentResult {
    pub fn new(name: &str, outline: &Outline) -> Self {
        let name = name.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(MAX_NAME).collect();
        Self { name, outline: outline.clone(), answers: vec![None; outline.count] }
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

    pub fn right(&self) -> usize {
        self.answers.iter().flatten().filter(|answer| **answer == FirstTry::Right).count()
    }

    pub fn tried(&self) -> usize {
        self.answers.iter().flatten().count()
    }

    pub fn write(&self) -> String {
        PACKING.pack(&self.name, serde_json::json!(self).to_string().as_bytes())
    }

    /// Writes the result without its wrong answers, as a SCORM 1.2 course keeps only 4,096 characters for a student.
    pub fn write_briefly(&self) -> String {
        let mut brief = self.clone();
        for answer in brief.answers.iter_mut().flatten() {
            if let FirstTry::Wrong { given, .. } = answer {
                given.clear();
            }
        }
        brief.write()
    }

    /// Reads a text that starts with a result.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let result: Self = serde_json::from_slice(&PACKING.read(text)?).map_err(|_| LinkError::CutOff)?;
        if result.is_sound() { Ok(result) } else { Err(LinkError::NotOurs) }
    }

    /// Whether Vecbook could have written this result.
    pub(super) fn is_sound(&self) -> bool {
        let is_too_long =
            |answer: &FirstTry| matches!(answer, FirstTry::Wrong { given, .. } if given.len() > MAX_GIVEN_BYTES);
        self.outline.check().is_ok()
            && self.answers.len() == self.outline.count
            && self.name.chars().count() <= MAX_NAME
            && !self.answers.iter().flatten().any(is_too_long)
    }

    /// Whether some text has a result in it, whole or not.
    pub fn is_in(text: &str) -> bool {
        text.contains(PACKING.opening)
    }
}
