//! A practice question, before its numbers are chosen.

use std::sync::OnceLock;

use super::StepSequence;
use super::answer::{Answer, Mistake};
use super::model::{Scene, Stage, Visibility};
use crate::diagnostic::Span;
use crate::expr::{Expr, Name, Value};
use crate::syntax::Block;

/// The name of the input that holds a drawn answer.
pub const ANSWER: &str = "your_answer";

/// A `question` block. A seed chooses its numbers, which gives a `Problem`.
#[derive(Debug)]
pub struct Question {
    pub id: String,
    /// The names whose values a seed chooses.
    pub picks: Vec<(Name, Domain)>,
    /// The conditions that the chosen values must meet.
    pub requirements: Vec<Expr>,
    pub answer: Answer,
    /// The wrong answers that the author knows. Each has a page that explains it.
    pub mistakes: Vec<Mistake>,
    /// A step for each [`QuestionPage`], all on one scene. [`Self::step_of`] finds a page's step.
    pub pages: StepSequence,
    /// The line that opens the block.
    pub span: Span,
    /// The whole block.
    pub extent: Span,
    /// The insides of the block. A block in a quotation has a part for each line.
    pub parts: Vec<Block>,
    /// How far a mistake must be from the answer. This is computed when numbers are first chosen.
    pub separation: OnceLock<Separation>,
}

/// One of the things that a question shows, each with its own words, working and figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuestionPage {
    Asking,
    /// The explanation of the mistake that has this index.
    Mistake(usize),
    Solution,
}

impl Question {
    /// The index of a page's step in [`Self::pages`].
    pub fn step_of(&self, page: QuestionPage) -> usize {
        match page {
            QuestionPage::Asking => 0,
            QuestionPage::Mistake(index) => 1 + index,
            QuestionPage::Solution => 1 + self.mistakes.len(),
        }
    }

    /// The page whose step has this index in [`Self::pages`].
    pub fn page_at(&self, step: usize) -> QuestionPage {
        match step.checked_sub(1) {
            None => QuestionPage::Asking,
            Some(index) if index < self.mistakes.len() => QuestionPage::Mistake(index),
            Some(_) => QuestionPage::Solution,
        }
    }

    /// A page's words, working and view. A page has only this one stage.
    pub fn stage(&self, page: QuestionPage) -> &Stage {
        &self.pages.steps[self.step_of(page)].stages[0]
    }

    /// Whether the page with this index has any mark, or is one that the answer is drawn on.
    pub fn draws_on_page(&self, page: usize) -> bool {
        let (scene, stage) = (self.scene(), self.pages.steps[page].last_index());
        self.answer.method.is_drawn()
            || scene.diagram.is_some()
            || scene.marks.iter().any(|mark| mark.visibility_at(stage) != Visibility::Hidden)
    }

    /// The scene that every page draws on.
    pub fn scene(&self) -> &Scene {
        &self.pages.scenes[0]
    }
}

/// The values that a `pick` statement chooses from.
#[derive(Debug)]
pub enum Domain {
    OneOf(Vec<Value>),
    Between { low: Value, high: Value, step: f64 },
}

/// How far from the answer one of a problem's mistakes must be. This chooses numbers, and plays no part in marking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separation {
    /// Four hundredths, two degrees, or two of a handle's steps. The numbers of stored homeworks were chosen by this.
    Fixed,
    /// Far enough to be marked wrong. This is for a question whose values are too small for the fixed separation.
    Relative,
}
