//! What a homework can ask from a lesson, and how a stored homework names it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::lesson::Lesson;

/// One of a lesson's questions or rules, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Task {
    Question(usize),
    Rule(usize),
}

/// A lesson, and what is asked from it.
pub type SourceQuestion = (Arc<Lesson>, Task);

/// Names a question by the id of its lesson, and the id of its `question` block or the name of its `rule` block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionId {
    pub lesson: String,
    pub question: String,
    /// Where the rule comes from, if the question is one. Format 1 has no rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<RuleOrigin>,
}

/// A teacher's copy of a built-in lesson may keep its id, and a student's rule must not be judged by the wrong one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RuleOrigin {
    BuiltIn,
    Own,
}

impl Task {
    /// All that can be asked from a lesson. A rule with no `start` is not one for a reader to write.
    pub fn all_in(lesson: &Lesson) -> impl Iterator<Item = Self> {
        let rules = lesson.own_rules().enumerate().filter(|(_, rule)| rule.start.is_some());
        (0..lesson.questions.len()).map(Self::Question).chain(rules.map(|(index, _)| Self::Rule(index)))
    }

    pub fn is_a_rule(self) -> bool {
        matches!(self, Self::Rule(_))
    }

    /// The question's id, or the rule's name.
    pub fn name(self, lesson: &Lesson) -> &str {
        match self {
            Self::Question(index) => &lesson.questions[index].id,
            Self::Rule(index) => lesson.rules[index].name(),
        }
    }

    pub(super) fn id(self, lesson: &Lesson) -> QuestionId {
        let rule = self.is_a_rule().then(|| RuleOrigin::of(lesson));
        QuestionId { lesson: lesson.id.clone(), question: self.name(lesson).into(), rule }
    }
}

impl RuleOrigin {
    pub(super) fn of(lesson: &Lesson) -> Self {
        if lesson.is_built_in() { Self::BuiltIn } else { Self::Own }
    }
}

impl QuestionId {
    pub fn is_a_rule(&self) -> bool {
        self.rule.is_some()
    }

    /// The question or the rule that this names, if a lesson has it.
    pub fn task_in(&self, lesson: &Lesson) -> Option<Task> {
        let is_named = |task: &Task| task.is_a_rule() == self.is_a_rule() && task.name(lesson) == self.question;
        Task::all_in(lesson).find(is_named).filter(|_| lesson.id == self.lesson)
    }
}
