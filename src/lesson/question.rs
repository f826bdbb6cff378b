//! A practice question, before its numbers are chosen.

use std::sync::{Arc, OnceLock};

use super::Lesson;
use super::prediction::{Answer, Mistake};
use crate::diagnostic::Span;
use crate::expr::{Expr, Name, Value};

/// The input that holds a drawn answer.
pub const ANSWER: &str = "your_answer";

/// One kind of question.
#[derive(Debug)]
pub struct Question {
    pub id: String,
    /// Its first step asks, each mistake has a step that explains it, and the last is the worked solution.
    pub pages: Arc<Lesson>,
    pub answer: Answer,
    /// Its whole block, and the line that opens it.
    pub extent: Span,
    pub span: Span,
    /// The insides of its block. A block in a quotation has a part for each line.
    pub parts: Vec<Span>,
    pub picks: Vec<(Name, Domain)>,
    pub requirements: Vec<Expr>,
    pub mistakes: Vec<Mistake>,
    /// How far a mistake must be from the answer. This is worked out when numbers are first chosen.
    pub separation: OnceLock<Separation>,
}

impl Question {
    pub fn solution_page(&self) -> usize {
        self.pages.steps.len() - 1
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
