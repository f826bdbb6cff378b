//! What a learner has done, by lesson and step id, and its file format.
//!
//! Windows exchange changes, never whole states, so that none can undo what another has saved.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::random::Random;

/// The newest version of the progress file.
const FORMAT: u64 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub place: Option<Bookmark>,
    /// Each choice in the View menu, by name.
    pub settings: BTreeMap<String, String>,
    pub lessons: BTreeMap<String, Record>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    pub lesson: String,
    pub step: String,
    /// In the practice after that step.
    pub practice: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// Which of each step's goals have been met, counted from 0.
    pub goals: BTreeMap<String, BTreeSet<usize>>,
    pub practice: BTreeMap<String, Tally>,
}

/// First tries at one kind of question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub right: u32,
    pub wrong: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Place(Bookmark),
    Setting {
        name: String,
        value: String,
    },
    Goal {
        lesson: String,
        step: String,
        goal: usize,
    },
    Answer {
        lesson: String,
        question: String,
        right: bool,
    },
    /// Forgets all but the settings.
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// Reads a JSON object whose `format` must be `version`.
pub fn read_versioned<T: DeserializeOwned>(bytes: &[u8], version: u64) -> Result<T, Unreadable> {
    let mut file: serde_json::Map<_, _> = serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)?;
    match file.remove("format").and_then(|format| format.as_u64()) {
        Some(format) if format == version => serde_json::from_value(file.into()).map_err(|_| Unreadable::Damaged),
        Some(format) if format > version => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

impl Progress {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        read_versioned(bytes, FORMAT)
    }

    pub fn write(&self) -> String {
        let Self { place, settings, lessons } = self;
        format!(
            "{:#}\n",
            serde_json::json!({"format": FORMAT, "place": place, "settings": settings, "lessons": lessons})
        )
    }

    pub fn apply(&mut self, change: &Change) {
        match change.clone() {
            Change::Place(place) => self.place = Some(place),
            Change::Setting { name, value } => _ = self.settings.insert(name, value),
            Change::Goal { lesson, step, goal } => {
                _ = self.lessons.entry(lesson).or_default().goals.entry(step).or_default().insert(goal);
            }
            Change::Answer { lesson, question, right } => {
                let tally = self.lessons.entry(lesson).or_default().practice.entry(question).or_default();
                let count = if right { &mut tally.right } else { &mut tally.wrong };
                *count = count.saturating_add(1);
            }
            Change::Clear => (self.place, self.lessons) = Default::default(),
        }
    }

    pub fn has_met(&self, lesson: &str, step: &str, goal: usize) -> bool {
        self.lessons.get(lesson).and_then(|record| record.goals.get(step)).is_some_and(|goals| goals.contains(&goal))
    }

    pub fn tally(&self, lesson: &str, question: &str) -> Tally {
        self.lessons.get(lesson).and_then(|record| record.practice.get(question)).copied().unwrap_or_default()
    }
}

/// One of some kinds of question, by index. A kind comes up more for each miss, and less for each success.
pub fn choose_for_review(tallies: &[Tally], random: &mut Random) -> usize {
    let weight = |tally: &Tally| (10 + 50 * tally.wrong.min(5) as usize) / (1 + tally.right.min(9) as usize);
    let mut left = random.below(tallies.iter().map(weight).sum());
    let chosen = |tally: &Tally| left.checked_sub(weight(tally)).map(|rest| left = rest).is_none();
    tallies.iter().position(chosen).unwrap_or(0)
}
