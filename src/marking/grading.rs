//! Marks an attempt at a question, and says what the learner is told. The window and `vecbook mark` both use this.

use super::Problem;
use crate::diagnostic::Correction;
use crate::expr::{Notation, Type, Value};
use crate::geometry::Vec2;
use crate::lesson::Question;
use crate::lesson::{AnswerMethod, InputError};
use crate::locale::Message;
use crate::marking::{Closeness, Precision, Reply};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Grade {
    Right,
    /// With every known mistake that gives this answer, counted from 0.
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
pub enum Request {
    NotDrawn,
    NotChosen,
    Unreadable(InputError),
    MoreDigits(Precision),
    /// The first digits are right, but the later ones or the exact form are not.
    RoundAtTheEnd,
}

impl Request {
    /// The words that head the request.
    pub fn heading(&self) -> Message {
        if matches!(self, Self::MoreDigits(_) | Self::RoundAtTheEnd) { Message::Almost } else { Message::NoAnswerYet }
    }

    /// What an answer that cannot be read may have been meant as.
    pub fn corrections(&self) -> &[Correction] {
        if let Self::Unreadable(why) = self { why.corrections() } else { &[] }
    }

    /// The request as a sentence, in the lesson's language.
    pub fn words(&self, notation: Notation) -> String {
        let locale = notation.locale;
        let give = |message, count: i32| locale.say_with(message, [("count", count.into())]);
        match self {
            Self::NotDrawn => locale.say(Message::NotDrawn).into(),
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
    pub fn mark(&self, problem: &Problem, text: &str, notation: Notation) -> Result<Marked, Request> {
        let read = |ty| {
            Reply::read(text, ty, self.answer.unit_of_replies(self.asking_words()), notation)
                .map_err(Request::Unreadable)
        };
        let reply = match &self.answer.method {
            AnswerMethod::Typed(ty) => read(*ty)?,
            AnswerMethod::Drawn(_) if text.is_empty() => return Err(Request::NotDrawn),
            // The handle starts at zero, which is never the answer.
            AnswerMethod::Drawn(_) => Some(read(Type::VECTOR)?)
                .filter(|reply| reply.value != Value::from(Vec2::ZERO))
                .ok_or(Request::NotDrawn)?,
            AnswerMethod::Choice(_) => {
                let choices = self.choices();
                let typed = text.trim().trim_matches(['"', '“', '”']).to_lowercase();
                let is_typed = |words: &str| words.to_lowercase() == typed;
                let exactly = choices.iter().find(|(word, _)| *word == text);
                let chosen = exactly.or_else(|| choices.iter().find(|(word, shown)| is_typed(word) || is_typed(shown)));
                Reply::calculated(Value::Word(chosen.ok_or(Request::NotChosen)?.0.into()))
            }
        };
        Ok(Marked { grade: self.grade(problem, &reply)?, reply })
    }

    /// Grades a reply that has been read.
    pub fn grade(&self, problem: &Problem, reply: &Reply) -> Result<Grade, Request> {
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
            Closeness::TooFewDigits => Err(Request::MoreDigits(standard.precision(&problem.answer))),
            Closeness::Inexact => Err(Request::RoundAtTheEnd),
            Closeness::Different => Ok(Grade::Wrong(mistakes_that(&|mistake| standard.is_roughly(reply, mistake)))),
        }
    }

    /// What is said of a wrong answer, before the words of each known mistake that gives it.
    pub fn remark(&self, problem: &Problem, marked: &Marked) -> Option<Message> {
        let Grade::Wrong(mistakes) = &marked.grade else { return None };
        match mistakes.len() {
            0 => Some(self.standard().remark(&marked.reply, &problem.answer)),
            1 => None,
            _ => Some(Message::SeveralSlips),
        }
    }
}
