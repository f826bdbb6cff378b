//! Marks an attempt at a question, and says what the learner is told. The window and `vecbook mark` both use this.

use super::Problem;
use super::remark::remark;
use crate::diagnostic::Correction;
use crate::expr::{Notation, Value};
use crate::lesson::diagram::{MAX_ARROWS, arrow_vectors};
use crate::lesson::{InputError, Question};
use crate::locale::Message;
use crate::marking::{Closeness, Precision, Reply};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// A wrong answer, with the index of every known mistake that gives it.
    Wrong(Vec<usize>),
}

/// An answer that has been graded, and so has cost a try.
#[derive(Clone, Debug)]
pub struct Marked {
    pub grade: Grade,
    pub reply: Reply,
}

/// Why an attempt gets no grade. The learner is asked for something, and no try is spent.
#[derive(Debug)]
pub enum Ungraded {
    NotDrawn,
    NotChosen,
    NoArrows,
    TooManyArrows,
    /// The arrow of a diagram that has this index cannot be read.
    UnreadableArrow(usize, InputError),
    Unreadable(InputError),
    MoreDigits(Precision),
    /// The first digits are right, but the later ones or the exact form are not.
    RoundAtTheEnd,
}

impl Ungraded {
    /// The words that head the request to the learner.
    pub fn heading(&self) -> Message {
        if matches!(self, Self::MoreDigits(_) | Self::RoundAtTheEnd) { Message::Almost } else { Message::NoAnswerYet }
    }

    /// What an answer that cannot be read may have been meant as.
    pub fn corrections(&self) -> &[Correction] {
        if let Self::Unreadable(why) = self { why.corrections() } else { &[] }
    }

    /// What the learner is asked for, as a sentence in the lesson's language.
    pub fn words(&self, notation: Notation) -> String {
        let locale = notation.locale;
        let give = |message, count: i32| locale.say_with(message, [("count", count.into())]);
        match self {
            Self::NotDrawn => locale.say(Message::NotDrawn).into(),
            Self::NoArrows => locale.say(Message::NoArrowsDrawn).into(),
            Self::TooManyArrows => locale.say_with(Message::TooManyArrows, [("count", MAX_ARROWS.into())]),
            Self::UnreadableArrow(index, why) => locale.say_with(
                Message::UnreadableArrow,
                [("number", (index + 1).into()), ("why", why.reason(notation).into())],
            ),
            Self::NotChosen => locale.say(Message::NotChosen).into(),
            Self::Unreadable(why) if !why.corrections().is_empty() => why.reason(notation),
            Self::Unreadable(why) => locale.say_with(Message::UnreadableAnswer, [("why", why.reason(notation).into())]),
            Self::MoreDigits(Precision::SignificantFigures(figures)) => give(Message::GiveFigures, *figures),
            Self::MoreDigits(Precision::Place(place @ ..0)) => give(Message::GiveDecimals, -place),
            Self::MoreDigits(Precision::Place(_)) => locale.say(Message::GiveMoreDigits).into(),
            Self::RoundAtTheEnd => locale.say(Message::RoundAtTheEnd).into(),
        }
    }
}

impl Question {
    /// Marks an answer that is given as text. A drawn answer is written as a vector, and a choice as its words.
    pub fn mark(&self, problem: &Problem, text: &str, notation: Notation) -> Result<Marked, Ungraded> {
        let reply = self.standard().read(text, notation)?;
        Ok(Marked { grade: self.grade(problem, &reply)?, reply })
    }

    /// Grades a reply that has been read.
    pub fn grade(&self, problem: &Problem, reply: &Reply) -> Result<Grade, Ungraded> {
        if let Some(marked) = self.mark_diagram(problem, &arrow_vectors(&reply.value)) {
            return Ok(marked.grade());
        }
        let standard = self.standard();
        let answers = problem.answer_as_printed.iter().chain([&problem.answer]);
        let closeness = answers.map(|answer| standard.compare(reply, answer)).min().unwrap_or(Closeness::Different);
        let mistakes_that = |matches: &dyn Fn(&Value) -> bool| -> Vec<usize> {
            (0..problem.mistakes.len()).filter(|&index| problem.mistakes[index].as_ref().is_some_and(matches)).collect()
        };
        let made = mistakes_that(&|mistake| standard.compare(reply, mistake) == Closeness::Right);
        match closeness {
            Closeness::Right => Ok(Grade::Right),
            _ if !made.is_empty() => Ok(Grade::Wrong(made)),
            Closeness::TooFewDigits => Err(Ungraded::MoreDigits(standard.precision(&problem.answer))),
            Closeness::Inexact => Err(Ungraded::RoundAtTheEnd),
            Closeness::Different => Ok(Grade::Wrong(mistakes_that(&|mistake| standard.is_roughly(reply, mistake)))),
        }
    }

    /// What is said of a wrong answer, before the words of each known mistake that gives it.
    pub fn remark(&self, problem: &Problem, marked: &Marked) -> Option<Message> {
        let Grade::Wrong(mistakes) = &marked.grade else { return None };
        match mistakes.len() {
            0 => Some(remark(&*self.standard(), &marked.reply, &problem.answer)),
            1 => None,
            _ => Some(Message::SeveralSlips),
        }
    }
}
