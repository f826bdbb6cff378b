//! Marks an attempt at a question, and says what the learner is told. The window and `vecbook mark` both use this.

use super::Problem;
use super::remark::{about_the_unit, remark};
use super::units::UnitMatch;
use crate::diagnostic::Correction;
use crate::expr::{Notation, Value};
use crate::lesson::answer::Mistake;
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
    NoUnit,
    MoreDigits(Precision),
    /// The first digits are right, but the later ones or the exact form are not.
    RoundAtTheEnd,
}

impl Ungraded {
    /// The words that head the request to the learner.
    pub fn heading(&self) -> Message {
        match self {
            Self::MoreDigits(_) | Self::RoundAtTheEnd => Message::Almost,
            // "Almost" would say that the number is right.
            Self::NoUnit => Message::UnitIsMissing,
            _ => Message::NoAnswerYet,
        }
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
            Self::NoUnit => locale.say(Message::GiveTheUnit).into(),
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
            let known = self.mistakes.iter().zip(&problem.mistakes).enumerate();
            let is_made = |mistake: &Mistake, value: &Value| {
                // Without its unit, a number is no mistake of the answer's kind, as it may be right in another unit.
                let is_of_another_kind = mistake.value.unit.ratio_to(&self.answer.value.unit).is_none();
                (reply.unit_match != UnitMatch::Missing || is_of_another_kind)
                    && matches(&reply.comparable(mistake, value))
            };
            known.filter_map(|(index, (mistake, value))| is_made(mistake, value.as_ref()?).then_some(index)).collect()
        };
        let mut made = mistakes_that(&|mistake| standard.compare(reply, mistake) == Closeness::Right);
        if made.is_empty() && closeness == Closeness::Different {
            made = mistakes_that(&|mistake| standard.is_roughly(reply, mistake));
        }
        match (reply.unit_match, closeness) {
            (UnitMatch::Fits(_), Closeness::Right) => Ok(Grade::Right),
            (UnitMatch::Missing, Closeness::Right) => Err(Ungraded::NoUnit),
            _ if !made.is_empty() => Ok(Grade::Wrong(made)),
            (UnitMatch::Missing, _) => Err(Ungraded::NoUnit),
            (UnitMatch::OtherKind, _) | (_, Closeness::Different) => Ok(Grade::Wrong(Vec::new())),
            (_, Closeness::TooFewDigits) => Err(Ungraded::MoreDigits(standard.precision(reply, &problem.answer))),
            (_, Closeness::Inexact) => Err(Ungraded::RoundAtTheEnd),
        }
    }

    /// What is said of a wrong answer, before the words of each known mistake that gives it.
    pub fn remark(&self, problem: &Problem, marked: &Marked, notation: Notation) -> Option<String> {
        let Grade::Wrong(mistakes) = &marked.grade else { return None };
        let (standard, reply) = (&*self.standard(), &marked.reply);
        let wording = match mistakes.len() {
            0 => about_the_unit(standard, reply, &problem.answer, &self.answer.value.unit)
                .unwrap_or_else(|| remark(standard, reply, &problem.answer).into()),
            1 => return None,
            _ => Message::SeveralSlips.into(),
        };
        Some(notation.with_decimal_mark(&wording.in_language(notation.locale)))
    }
}
