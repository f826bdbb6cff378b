//! What a learner has done, by lesson key and step id, and its file format.
//!
//! Windows exchange changes, never whole states, so that none can undo what another has saved.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::random::Random;

/// The newest version of the progress file.
const VERSION: u64 = 3;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub place: Option<Bookmark>,
    /// Each choice in the View menu, by name.
    pub settings: BTreeMap<String, String>,
    pub lessons: BTreeMap<String, LessonProgress>,
    /// Where each lesson was left, by its key.
    #[serde(default)]
    pub places: BTreeMap<String, Bookmark>,
    /// The question that each lesson's practice was left on, by the lesson's key.
    #[serde(default)]
    pub questions: BTreeMap<String, OpenQuestion>,
    /// The question that the mixed review was left on.
    #[serde(default)]
    pub review: Option<OpenQuestion>,
    /// What has been typed in each half-worked example, by the lesson's key and then the example's id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub examples: BTreeMap<String, BTreeMap<String, OpenQuestion>>,
    /// The key of the lesson that was saved as each file, by the key that the file would otherwise get.
    #[serde(default)]
    pub saved_as: BTreeMap<String, String>,
    /// What the learner has written for each rule, by the rule's key. Every lesson that has the rule shares this.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub rules: BTreeMap<String, WrittenRule>,
    /// The key of the route that the learner has chosen.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub route: Option<String>,
    /// How far the learner is along each route that they have started, by its key.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub routes: BTreeMap<String, RouteProgress>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RouteProgress {
    /// Where the route was left.
    pub place: Bookmark,
    /// Whether the learner has gone on from the route's last page.
    pub finished: bool,
}

/// What has been written for one rule, or for some open lines of a loop.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrittenRule {
    /// The text as it stands, which may be unreadable.
    pub text: String,
    /// The last text that could be read, if `text` cannot.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub readable: Option<String>,
    /// An earlier text that was replaced whole, as by "Show me", and that can be put back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaced: Option<String>,
    /// Whether the text started as a right one that the learner was given.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    /// Whether a loop's lines are as their editor opened, so that they change when that text does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_start: bool,
}

impl WrittenRule {
    /// Stores this text, which has changed from the one that its window knew `before`.
    ///
    /// A text that another window has written meanwhile can be put back, so that neither is lost.
    fn store(mut self, texts: &mut BTreeMap<String, Self>, key: String, before: Option<&String>) {
        let stored = texts.remove(&key).filter(|stored| !stored.is_start).map(|stored| stored.text);
        if stored.as_ref().is_some_and(|stored| Some(stored) != before && *stored != self.text) {
            self.replaced = stored;
        }
        texts.insert(key, self);
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookmark {
    pub lesson: String,
    pub step: String,
    /// The stage's number in its step, from 0.
    #[serde(default)]
    pub stage: usize,
    /// Whether the learner was in the practice after that step.
    pub practice: bool,
    /// Whether the learner was in the mixed review.
    #[serde(default)]
    pub review: bool,
}

/// All that is needed to ask a question again with the same numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenQuestion {
    pub lesson: String,
    pub question: String,
    pub seed: u64,
    /// How many questions were asked before it.
    pub number: usize,
    /// Whether the question has had its first try, which is the one that counts.
    pub tried: bool,
    /// What the question was showing, if it had been answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ending: Option<Ending>,
    /// The lines of working that have been typed.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub working: String,
}

/// How a question was left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Ending {
    /// The question was left showing the grade of this answer, which is written as it would be typed.
    Checked {
        answer: String,
        first_try: bool,
    },
    Solution,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonProgress {
    /// Which of each step's goals have been met, counted from 0.
    pub goals: BTreeMap<String, BTreeSet<usize>>,
    pub practice: BTreeMap<String, Tally>,
    /// In a lesson of the user's own, the condition that each goal had when it was met, by its step and its number.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub conditions: BTreeMap<String, BTreeMap<usize, String>>,
    /// What had been predicted when each answer was first shown, as an expression. The keys are the step, and then the
    /// prediction's number in that step. A prediction that has a name is under `step as name`. A guess is not scored.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub guesses: BTreeMap<String, BTreeMap<usize, String>>,
    /// The key of each rule that the learner has got right without help.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub rules: BTreeSet<String>,
    /// What the learner has written for each of the lesson's open lines, by their name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub lines: BTreeMap<String, WrittenRule>,
}

/// First tries at one kind of question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub right: u32,
    pub wrong: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ProgressChange {
    Place(Bookmark),
    Setting {
        name: String,
        value: String,
    },
    Goal {
        lesson: String,
        step: String,
        goal: usize,
        condition: Option<String>,
    },
    Guess {
        lesson: String,
        step: String,
        prediction: usize,
        guess: String,
    },
    Answer {
        lesson: String,
        question: String,
        right: bool,
    },
    /// A rule's text has changed from the one that this window knew `before`.
    RuleText {
        rule: String,
        before: Option<String>,
        written: WrittenRule,
    },
    /// The text of some open lines has changed from the one that this window knew `before`.
    LinesText {
        lesson: String,
        name: String,
        before: Option<String>,
        written: WrittenRule,
    },
    RuleIsRight {
        lesson: String,
        rule: String,
    },
    /// The practice, or else the mixed review, is now on this question.
    Question {
        review: bool,
        question: OpenQuestion,
    },
    /// A half-worked example has been left like this.
    Example(OpenQuestion),
    /// The route with this key is the chosen one, and the learner has got this far.
    Route(String, RouteProgress),
    /// No route is chosen. Each keeps its place.
    LeaveRoute,
    /// A lesson was saved as a file.
    SavedAs {
        file: String,
        lesson: String,
    },
    /// A new key starts with what has been done under another.
    Copy {
        from: String,
        to: String,
    },
    /// What format 1 kept under the id of a lesson of the user's own is now under its key.
    Migrate {
        id: String,
        key: String,
    },
    /// Forgets what the learner has done.
    Clear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    Newer,
}

/// Reads a JSON object whose `format` is from 1 to `newest`. Each format only adds fields, which have defaults.
pub fn read_versioned<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, Unreadable> {
    let mut file: serde_json::Map<_, _> = serde_json::from_slice(bytes).map_err(|_| Unreadable::Damaged)?;
    match file.remove("format").and_then(|format| format.as_u64()) {
        Some(format) if format > newest => Err(Unreadable::Newer),
        Some(1..) => serde_json::from_value(file.into()).map_err(|_| Unreadable::Damaged),
        _ => Err(Unreadable::Damaged),
    }
}

/// Writes a value's fields as a JSON object, after its `format`.
pub fn write_versioned<T: Serialize>(value: &T, format: u64) -> String {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        format: u64,
        #[serde(flatten)]
        value: &'a T,
    }
    format!("{:#}\n", serde_json::json!(Versioned { format, value }))
}

impl Progress {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        read_versioned(bytes, VERSION)
    }

    pub fn write(&self) -> String {
        write_versioned(self, VERSION)
    }

    pub fn apply(&mut self, change: &ProgressChange) {
        match change.clone() {
            ProgressChange::Place(place) => {
                self.places.insert(place.lesson.clone(), place.clone());
                self.place = Some(place);
            }
            ProgressChange::Guess { lesson, step, prediction, guess } => {
                self.lessons.entry(lesson).or_default().guesses.entry(step).or_default().insert(prediction, guess);
            }
            ProgressChange::Setting { name, value } => {
                self.settings.insert(name, value);
            }
            ProgressChange::Goal { lesson, step, goal, condition } => {
                let record = self.lessons.entry(lesson).or_default();
                if let Some(condition) = condition {
                    record.conditions.entry(step.clone()).or_default().insert(goal, condition);
                }
                record.goals.entry(step).or_default().insert(goal);
            }
            ProgressChange::Answer { lesson, question, right } => {
                let tally = self.lessons.entry(lesson).or_default().practice.entry(question).or_default();
                let count = if right { &mut tally.right } else { &mut tally.wrong };
                *count = count.saturating_add(1);
            }
            ProgressChange::RuleText { rule, before, written } => written.store(&mut self.rules, rule, before.as_ref()),
            ProgressChange::LinesText { lesson, name, before, written } => {
                written.store(&mut self.lessons.entry(lesson).or_default().lines, name, before.as_ref());
            }
            ProgressChange::RuleIsRight { lesson, rule } => {
                self.lessons.entry(lesson).or_default().rules.insert(rule);
            }
            ProgressChange::Question { review: true, question } => self.review = Some(question),
            ProgressChange::Question { question, .. } => {
                self.questions.insert(question.lesson.clone(), question);
            }
            ProgressChange::Example(example) => {
                self.examples.entry(example.lesson.clone()).or_default().insert(example.question.clone(), example);
            }
            ProgressChange::Route(key, progress) => {
                self.routes.insert(key.clone(), progress);
                self.route = Some(key);
            }
            ProgressChange::LeaveRoute => self.route = None,
            ProgressChange::SavedAs { file, lesson } => {
                self.saved_as.insert(file, lesson);
            }
            ProgressChange::Copy { from, to } => {
                if let Some(record) = self.lessons.get(&from).cloned() {
                    self.lessons.insert(to, record);
                }
            }
            ProgressChange::Migrate { id, key } => self.migrate(&id, key),
            ProgressChange::Clear => {
                *self = Self {
                    settings: std::mem::take(&mut self.settings),
                    saved_as: std::mem::take(&mut self.saved_as),
                    ..Self::default()
                };
            }
        }
    }

    /// Whether anything is kept under this key or, from format 1, under this id.
    pub fn mentions(&self, lesson: &str) -> bool {
        self.lessons.contains_key(lesson) || self.place.as_ref().is_some_and(|place| place.lesson == lesson)
    }

    fn migrate(&mut self, id: &str, key: String) {
        if let Some(place) = self.place.as_mut().filter(|place| place.lesson == id) {
            place.lesson.clone_from(&key);
        }
        if !self.lessons.contains_key(&key)
            && let Some(record) = self.lessons.remove(id)
        {
            self.lessons.insert(key, record);
        }
    }

    pub fn has_met(&self, lesson: &str, step: &str, goal: usize) -> bool {
        self.lessons.get(lesson).and_then(|record| record.goals.get(step)).is_some_and(|goals| goals.contains(&goal))
    }

    /// Whether the rule with this key has been got right in a lesson, without help.
    pub fn has_written(&self, lesson: &str, rule: &str) -> bool {
        self.lessons.get(lesson).is_some_and(|record| record.rules.contains(rule))
    }

    /// The condition that a goal had when it was met, if that was kept.
    pub fn condition(&self, lesson: &str, step: &str, goal: usize) -> Option<&String> {
        self.lessons.get(lesson)?.conditions.get(step)?.get(&goal)
    }

    pub fn guess(&self, lesson: &str, step: &str, prediction: usize) -> Option<&String> {
        self.lessons.get(lesson)?.guesses.get(step)?.get(&prediction)
    }

    pub fn tally(&self, lesson: &str, question: &str) -> Tally {
        self.lessons.get(lesson).and_then(|record| record.practice.get(question)).copied().unwrap_or_default()
    }
}

/// Chooses the index of a question to review. A question comes up more for each miss, and less for each success.
pub fn choose_for_review(tallies: &[Tally], random: &mut Random) -> usize {
    let weight = |tally: &Tally| (10 + 50 * tally.wrong.min(5) as usize) / (1 + tally.right.min(9) as usize);
    let mut left = random.below(tallies.iter().map(weight).sum());
    let chosen = |tally: &Tally| left.checked_sub(weight(tally)).map(|rest| left = rest).is_none();
    tallies.iter().position(chosen).unwrap_or(0)
}
