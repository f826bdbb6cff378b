//! Homework with no server: what a teacher sets, what a student hands in, and what a class's results add up to.
//!
//! A student's numbers follow from the homework and their name alone. So they are the same on any device, and the
//! teacher's copy can draw the very question that a student got wrong. A result holds a rule as its text alone, so
//! whoever reads the result judges the rule again. A student's working is checked again in the same way.

mod anonymous;
mod class;
mod class_file;
mod csv;
mod inbox;
mod mail;
mod marker;
mod notation;
mod record;
mod result;
mod rule_summary;
#[cfg(test)]
mod rule_tests;
mod task;
#[cfg(test)]
mod tests;
mod working;
mod working_marker;
mod working_summary;
#[cfg(test)]
mod working_tests;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::built_in::built_in_lesson;
use crate::diagnostic::excerpt;
use crate::eval::Budget;
use crate::expr::NotationChoice;
use crate::lesson::{Lesson, Question, read_source};
use crate::link::{LinkError, Packing, fragment_of};
use crate::marking::NoProblem;
use crate::random::{Random, hash};

pub use class::{Addition, Class, ClassChange, MAX_HOMEWORKS, MAX_RESULTS};
pub use class_file::ClassFileError;
pub use csv::{Columns, Separator};
pub use inbox::{Inbox, MAX_CLASS_BYTES, Refusal};
pub use marker::{Mark, Marker};
pub use record::{CommonMistake, HomeworkRecord, Student};
pub use result::{FirstTry, MAX_NAME, MAX_RULE_BYTES, StudentResult};
pub use rule_summary::{RuleSummary, WrongRule};
pub use task::{QuestionId, RuleOrigin, SourceQuestion, Task};
pub use working::StudentWorking;
pub use working_summary::{CommonWrongLine, WorkingSummary};

pub const MAX_QUESTIONS: usize = 50;
/// A homework has no more rules than this, so that a course system can keep a student's text for each.
pub const MAX_RULES: usize = 10;
pub const MAX_TITLE: usize = 80;
const PACKING: Packing = Packing { opening: "#h", version: 2, max_unpacked: 2 << 20 };

/// Why a homework cannot be set or opened.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum HomeworkError {
    #[error("a homework has from 1 to {MAX_QUESTIONS} questions, which is the limit")]
    Count,
    #[error("a homework's title has from 1 to {MAX_TITLE} characters, which is the limit")]
    Title,
    #[error("a homework needs at least one kind of question")]
    NoKinds,
    #[error("a homework has at most {MAX_RULES} rules, which is the limit")]
    TooManyRules,
    #[error("two of the lessons are called `{}`: save one under another name", excerpt(.0))]
    SameId(String),
    #[error("there is no lesson `{}` here", excerpt(.0))]
    UnknownLesson(String),
    #[error("its lesson `{}` has errors", excerpt(.0))]
    BrokenLesson(String),
    #[error("the lesson `{}` has no question `{}`", excerpt(&.0.lesson), excerpt(&.0.question))]
    UnknownQuestion(QuestionId),
    #[error("the question `{}` cannot be made: {why}", excerpt(.question))]
    Question { question: String, why: NoProblem },
    #[error(transparent)]
    Link(#[from] LinkError),
}

/// What is asked. A result repeats it, so that a class's results can be read without the homework.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outline {
    pub title: String,
    /// A number that tells apart homeworks that are otherwise the same, and gives each its own numbers.
    pub seed: u32,
    pub count: usize,
    /// The kinds of question, which are asked in turn, and then the rules, which are asked once each at the end.
    pub kinds: Vec<QuestionId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Homework {
    pub outline: Outline,
    /// The text of the questions and the rules from each lesson that is not built in, by that lesson's id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub texts: BTreeMap<String, String>,
    /// The teacher's choices of notation, which come before a student's own. Format 1 has none.
    #[serde(default, with = "notation", skip_serializing_if = "Vec::is_empty")]
    pub notation: Vec<NotationChoice>,
}

impl Outline {
    /// The kind of the question with this index.
    pub fn kind(&self, index: usize) -> &QuestionId {
        &self.kinds[self.kind_index(index)]
    }

    /// Which of the kinds the question with this index is.
    pub fn kind_index(&self, index: usize) -> usize {
        let (rules, taking_turns) = (self.rule_count(), self.kinds.len() - self.rule_count());
        index.checked_sub(self.count - rules).map_or_else(|| index % taking_turns, |rule| taking_turns + rule)
    }

    pub fn rule_count(&self) -> usize {
        self.kinds.iter().filter(|kind| kind.is_a_rule()).count()
    }

    /// The indices of the questions that are rules.
    pub fn rule_indices(&self) -> Range<usize> {
        self.count - self.rule_count()..self.count
    }

    /// The seed of a student's question. It gives numbers that they have not had yet, while there are any.
    pub fn seed_for(&self, name: &str, index: usize, question: &Question) -> u64 {
        let QuestionId { lesson, question: id, .. } = self.kind(index);
        let mut random = Random::new(hash(&[&self.seed.to_string(), &result::plain_name(name), lesson, id]));
        let mut budget = Budget::WHOLE;
        let mut asked = Vec::new();
        let mut seed = 0;
        for _ in 0..=index / (self.kinds.len() - self.rule_count()) {
            for _ in 0..10 {
                seed = random.seed();
                let problem = question.problem(seed, &mut budget);
                if !asked.contains(&problem) {
                    asked.push(problem);
                    break;
                }
            }
        }
        seed
    }

    fn has_a_kind_for_each_question(&self) -> bool {
        let rules = self.rule_count();
        let fits = if rules == self.kinds.len() { rules == self.count } else { rules <= self.count };
        fits && self.kinds.is_sorted_by_key(QuestionId::is_a_rule)
    }

    fn check(&self) -> Result<(), HomeworkError> {
        if self.title.trim().is_empty() || self.title.chars().count() > MAX_TITLE {
            Err(HomeworkError::Title)
        } else if !(1..=MAX_QUESTIONS).contains(&self.count) || self.kinds.len() > MAX_QUESTIONS {
            Err(HomeworkError::Count)
        } else if self.kinds.is_empty() {
            Err(HomeworkError::NoKinds)
        } else if self.rule_count() > MAX_RULES {
            Err(HomeworkError::TooManyRules)
        } else if !self.has_a_kind_for_each_question() {
            Err(LinkError::CutOff.into())
        } else {
            Ok(())
        }
    }
}

impl Homework {
    /// A homework of these kinds. If there are more kinds than questions, the rules come first and each lesson still gets
    /// its share. A rule is asked once, so a homework of rules alone may have fewer questions than `count`.
    pub fn new(title: &str, seed: u32, count: usize, sources: &[SourceQuestion]) -> Result<Self, HomeworkError> {
        let turn = |index: usize| sources[..index].iter().filter(|other| other.0.id == sources[index].0.id).count();
        let is_a_rule = |index: usize| sources[index].1.is_a_rule();
        let mut chosen: Vec<usize> = (0..sources.len()).collect();
        chosen.sort_by_cached_key(|&index| (!is_a_rule(index), turn(index)));
        chosen.truncate(count);
        chosen.sort_unstable_by_key(|&index| (is_a_rule(index), index));
        let has_only_rules = chosen.first().is_some_and(|&index| is_a_rule(index));
        let count = if has_only_rules && count <= MAX_QUESTIONS { chosen.len() } else { count };

        let mut lessons = BTreeMap::new();
        let mut kinds = Vec::new();
        for (lesson, task) in chosen.into_iter().map(|index| &sources[index]) {
            if lessons.insert(&lesson.id, lesson).is_some_and(|other| other.source != lesson.source) {
                return Err(HomeworkError::SameId(lesson.id.clone()));
            }
            let kind = task.id(lesson);
            if let Task::Question(index) = *task
                && let Err(why) = lesson.questions[index].problem_to_set(0, &mut { Budget::BRIEF })
            {
                return Err(HomeworkError::Question { question: kind.question, why });
            }
            kinds.push(kind);
        }
        let outline = Outline { title: title.trim().into(), seed, count, kinds };
        outline.check()?;
        let own = lessons.into_values().filter(|lesson| !lesson.is_built_in());
        let text = |lesson: &Arc<Lesson>| {
            let (mut questions, mut rules) = (Vec::new(), Vec::new());
            for task in outline.kinds.iter().filter_map(|kind| kind.task_in(lesson)) {
                match task {
                    Task::Question(index) => questions.push(index),
                    Task::Rule(index) => rules.push(index),
                }
            }
            (lesson.id.clone(), lesson.text_of_homework(&questions, &rules))
        };
        let texts = own.map(text).collect();
        Ok(Self { outline, texts, notation: Vec::new() })
    }

    /// Takes the seed from all that is asked, so that setting the same homework again gives the same one.
    pub fn seeded_by_its_choices(mut self) -> Self {
        let Outline { title, count, kinds, .. } = &self.outline;
        let choices = serde_json::json!([title, count, kinds, self.texts]).to_string();
        self.outline.seed = (hash(&[&choices]) % 1_000_000) as u32;
        self
    }

    /// Adds the teacher's notation. A question fixes its own rounding and unit of angles, so those choices are left out.
    pub fn with_notation(self, choices: impl Iterator<Item = NotationChoice>) -> Self {
        let applies = |choice: &_| !matches!(choice, NotationChoice::Rounding(_) | NotationChoice::Radians(_));
        Self { notation: choices.filter(applies).collect(), ..self }
    }

    /// Whether a link is to a homework, and not to a place in a lesson.
    pub fn is_link_to_one(url: &str) -> bool {
        let version = fragment_of(url).ok().and_then(|fragment| fragment.strip_prefix(PACKING.opening));
        version.is_some_and(|version| version.starts_with(|c: char| c.is_ascii_digit()))
    }

    /// Writes the fragment of the homework's link, with its `#`, in the lowest format that has all of its fields.
    pub fn write(&self) -> Result<String, LinkError> {
        let version = if self.notation.is_empty() && self.outline.rule_count() == 0 { 1 } else { PACKING.version };
        Packing { version, ..PACKING }.write(&self.outline.title, &serde_json::json!(self))
    }

    /// Reads a whole URL or a fragment.
    pub fn read(url: &str) -> Result<Self, HomeworkError> {
        let homework: Self =
            serde_json::from_slice(&PACKING.read(fragment_of(url)?)?).map_err(|_| LinkError::CutOff)?;
        homework.outline.check()?;
        Ok(homework)
    }

    /// Where each kind comes from, in the order of the kinds.
    pub fn sources(&self) -> Result<Vec<SourceQuestion>, HomeworkError> {
        let mut sources: Vec<SourceQuestion> = Vec::new();
        for kind in &self.outline.kinds {
            let lesson = match sources.iter().find(|(lesson, _)| lesson.id == kind.lesson) {
                Some((lesson, _)) => lesson.clone(),
                None => self.lesson(&kind.lesson)?.into(),
            };
            sources.push(source_in(lesson, kind)?);
        }
        Ok(sources)
    }

    /// Where one kind comes from.
    pub fn source(&self, kind: &QuestionId) -> Result<SourceQuestion, HomeworkError> {
        source_in(self.lesson(&kind.lesson)?.into(), kind)
    }

    fn lesson(&self, id: &str) -> Result<Lesson, HomeworkError> {
        let Some(text) = self.texts.get(id) else {
            return built_in_lesson(id).ok_or_else(|| HomeworkError::UnknownLesson(id.into()));
        };
        let lesson = read_source(text.as_bytes()).ok().and_then(|text| Lesson::parse(id, &text).ok());
        lesson.ok_or_else(|| HomeworkError::BrokenLesson(id.into()))
    }
}

fn source_in(lesson: Arc<Lesson>, kind: &QuestionId) -> Result<SourceQuestion, HomeworkError> {
    let task = kind.task_in(&lesson).ok_or_else(|| HomeworkError::UnknownQuestion(kind.clone()))?;
    Ok((lesson, task))
}
