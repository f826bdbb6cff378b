//! A class's results, gathered from whatever the teacher pastes or drops.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::result::{PACKING, plain_name};
use super::{Answer, Kind, Outline, StudentResult};
use crate::fault::excerpt;
use crate::lesson::MAX_BYTES;
use crate::link::LinkError;
use crate::locale::{Locale, Message};

pub const MAX_STUDENTS: usize = 500;
const ENDING: &str = "/end";

#[derive(Default)]
pub struct ClassResults {
    /// They are in the order of their names, and may be for several homeworks.
    results: Vec<StudentResult>,
    refusals: Vec<Refusal>,
}

/// Something that was handed in and does not count.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// Where it is, and whose it seems to be.
    pub place: String,
    pub cause: RefusalCause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RefusalCause {
    /// The place says why.
    Unreadable,
    NoResult,
    TooMuchText,
    TooManyStudents,
    Damaged,
    Newer,
    /// With that homework's title.
    OtherHomework(String),
}

/// A known mistake that some of the class made.
#[derive(Clone, Debug, PartialEq)]
pub struct CommonMistake {
    pub kind: Kind,
    /// Which of the question's mistakes it is, counted from 0.
    pub mistake: usize,
    pub students: usize,
    /// One student who made it, and the index of the question where they did.
    pub example: (String, usize),
}

impl Refusal {
    pub fn sentence(&self, locale: Locale) -> String {
        let (message, title) = match &self.cause {
            RefusalCause::Unreadable => return format!("{}.", self.place),
            RefusalCause::NoResult => (Message::HoldsNoResult, ""),
            RefusalCause::TooMuchText => (Message::TooMuchText, ""),
            RefusalCause::TooManyStudents => (Message::TooManyStudents, ""),
            RefusalCause::Damaged => (Message::DamagedResult, ""),
            RefusalCause::Newer => (Message::NewerResult, ""),
            RefusalCause::OtherHomework(title) => (Message::OtherHomework, title.as_str()),
        };
        format!("{}: {}", self.place, locale.say_with(message, [("title", title.into())]))
    }
}

impl ClassResults {
    /// Adds every result in a text, and passes over the words round them. `source` says where the text is from.
    pub fn add(&mut self, source: &str, text: &str, locale: Locale) {
        if text.len() > MAX_BYTES {
            return self.refuse(source.into(), RefusalCause::TooMuchText);
        }
        let starts: Vec<usize> = text.match_indices(PACKING.opening).map(|(at, _)| at).collect();
        if starts.len() > 2 * MAX_STUDENTS {
            return self.refuse(source.into(), RefusalCause::TooManyStudents);
        }
        let place = |at: usize| {
            let line = text[..at].matches('\n').count() + 1;
            locale.say_with(Message::LineOf, [("source", source.into()), ("line", line.into())])
        };
        let mut read_to = 0;
        for (index, &start) in starts.iter().enumerate() {
            self.refuse_cut_start(&text[read_to..start], |at| place(read_to + at));
            let piece = &text[start..starts.get(index + 1).copied().unwrap_or(text.len())];
            read_to = start
                + piece.rfind(ENDING).map_or(piece.len(), |last| end_of_result(piece).unwrap_or(last) + ENDING.len());
            if let Err(cause) = self.add_one(piece) {
                let name = piece.split('/').nth(1).and_then(|name| name.split_whitespace().next()).unwrap_or("?");
                self.refuse(format!("{} ({})", place(start), excerpt(name)), cause);
            }
        }
        let has_cut_start = self.refuse_cut_start(&text[read_to..], |at| place(read_to + at));
        if starts.is_empty() && !has_cut_start {
            self.refuse(source.into(), RefusalCause::NoResult);
        }
    }

    /// Refuses the end of a result that stands between the whole ones. A link ends so too, and is passed over.
    fn refuse_cut_start(&mut self, between: &str, place: impl Fn(usize) -> String) -> bool {
        let cut = between.find(ENDING).filter(|&at| !between[..at].contains('#'));
        cut.map(|at| self.refuse(place(at), RefusalCause::Damaged)).is_some()
    }

    /// A student who hands in again, with more done, keeps one row. One who has started again gets a second.
    fn add_one(&mut self, text: &str) -> Result<(), RefusalCause> {
        let result = StudentResult::read(text)
            .map_err(|why| if why == LinkError::Newer { RefusalCause::Newer } else { RefusalCause::Damaged })?;
        if self.results.iter().any(|known| known.continues(&result)) {
            return Ok(());
        }
        self.results.retain(|known| !result.continues(known));
        if self.results.len() == MAX_STUDENTS {
            return Err(RefusalCause::TooManyStudents);
        }
        let name = plain_name(&result.name);
        self.results.insert(self.results.partition_point(|known| plain_name(&known.name) <= name), result);
        Ok(())
    }

    /// Notes a file that could not be read. The sentence names it.
    pub fn refuse_file(&mut self, why: String) {
        self.refuse(why, RefusalCause::Unreadable);
    }

    fn refuse(&mut self, place: String, cause: RefusalCause) {
        let refusal = Refusal { place, cause };
        if self.refusals.len() < MAX_STUDENTS && !self.refusals.contains(&refusal) {
            self.refusals.push(refusal);
        }
    }

    /// The homework that most of the results are for.
    pub fn outline(&self) -> Option<&Outline> {
        let mut tallies: Vec<(&Outline, usize)> = Vec::new();
        for result in &self.results {
            match tallies.iter_mut().find(|(outline, _)| **outline == result.outline) {
                Some((_, count)) => *count += 1,
                None => tallies.push((&result.outline, 1)),
            }
        }
        tallies.into_iter().min_by_key(|&(_, count)| Reverse(count)).map(|(outline, _)| outline)
    }

    /// The results for that homework, by name.
    pub fn students(&self) -> Vec<&StudentResult> {
        let outline = self.outline();
        self.results.iter().filter(|result| Some(&result.outline) == outline).collect()
    }

    /// All that does not count, with the results for other homeworks last.
    pub fn refusals(&self) -> Vec<Refusal> {
        let outline = self.outline();
        let others = self.results.iter().filter(|result| Some(&result.outline) != outline).map(|result| Refusal {
            place: result.name.clone(),
            cause: RefusalCause::OtherHomework(result.outline.title.clone()),
        });
        self.refusals.iter().cloned().chain(others).collect()
    }

    /// The known mistakes, with the one that most students made first.
    pub fn mistakes(&self) -> Vec<CommonMistake> {
        let mut found = BTreeMap::new();
        for result in self.students() {
            let mut counted = BTreeSet::new();
            for (index, answer) in result.answers.iter().enumerate() {
                let Some(Answer::Wrong { mistake: Some(mistake), .. }) = *answer else { continue };
                let key = (index % result.outline.kinds.len(), mistake);
                let first = || CommonMistake {
                    kind: result.outline.kind(index).clone(),
                    mistake,
                    students: 0,
                    example: (result.name.clone(), index),
                };
                found.entry(key).or_insert_with(first).students += usize::from(counted.insert(key));
            }
        }
        let mut mistakes: Vec<CommonMistake> = found.into_values().collect();
        mistakes.sort_by_key(|mistake| Reverse(mistake.students));
        mistakes
    }
}

/// Where the slash after a result's data is. A name may start with `end` too, so the slashes are counted.
fn end_of_result(piece: &str) -> Option<usize> {
    piece.match_indices('/').nth(2).map(|(at, _)| at).filter(|&at| piece[at..].starts_with(ENDING))
}
