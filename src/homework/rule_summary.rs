//! What a class wrote for one rule. Wrong versions are grouped by what they do, however they are spelled.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::{FirstTry, HomeworkRecord, Marker};
use crate::lesson::Rule;
use crate::marking::{Attempt, Failure, Judgement};
use crate::syntax::Highlight;

/// Grouping compares each text with each group, so it starts no more groups than this, besides the known mistakes.
const MAX_GROUPS: usize = 100;

#[derive(Clone, Debug)]
pub struct RuleSummary {
    /// How many students had the rule right.
    pub right: usize,
    /// The wrong versions, with the one that most students wrote first.
    pub wrong: Vec<WrongRule>,
}

/// A wrong way for a rule to behave, which some of the class wrote.
#[derive(Clone, Debug)]
pub struct WrongRule {
    pub students: usize,
    /// The shortest of their texts, without its comments, which may name a student.
    pub text: String,
    pub failure: Failure,
}

struct Group {
    first: Rc<Attempt>,
    students: BTreeSet<usize>,
    shortest: String,
}

impl HomeworkRecord {
    /// Sums up the rule that is the question with this index, if the marker has that rule.
    pub fn rule_summary(&self, index: usize, marker: &Marker) -> Option<RuleSummary> {
        let rule = marker.rule(index)?;
        let mut right = BTreeSet::new();
        let mut groups: Vec<Group> = Vec::new();
        for (number, student) in self.students().iter().enumerate() {
            for result in student.results() {
                let Some(FirstTry::Rule { text }) = &result.answers[index] else { continue };
                let Some(attempt) = marker.attempt(index, text) else { continue };
                match &attempt.judgement {
                    Judgement::Right => drop(right.insert(number)),
                    Judgement::Wrong(failure) => {
                        let text = without_comments(rule, text);
                        if let Some(group) = groups.iter_mut().find(|group| group.takes(rule, &attempt, failure)) {
                            group.add(number, text);
                        } else if failure.mistake.is_some() || groups.len() < MAX_GROUPS {
                            groups.push(Group { first: attempt.clone(), students: [number].into(), shortest: text });
                        }
                    }
                    Judgement::TooMuchWork => {}
                }
            }
        }
        let wrong_rule = |group: Group| {
            let failure = group.failure()?.clone();
            Some(WrongRule { students: group.students.len(), text: group.shortest, failure })
        };
        let mut wrong: Vec<WrongRule> = groups.into_iter().filter_map(wrong_rule).collect();
        wrong.sort_by_key(|wrong| (Reverse(wrong.students), wrong.failure.mistake.is_none()));
        Some(RuleSummary { right: right.len(), wrong })
    }
}

impl Group {
    fn failure(&self) -> Option<&Failure> {
        match &self.first.judgement {
            Judgement::Wrong(failure) => Some(failure),
            Judgement::Right | Judgement::TooMuchWork => None,
        }
    }

    /// Whether an attempt, which has this failure, behaves as the group's do.
    fn takes(&self, rule: &Rule, attempt: &Attempt, failure: &Failure) -> bool {
        let (own, other) = (&self.first.version, &attempt.version);
        // Versions that behave alike are judged alike, which is far quicker to compare.
        self.failure().is_some_and(|own| (own.mistake, own.credit) == (failure.mistake, failure.credit))
            && (failure.mistake.is_some()
                || own.text == other.text
                || rule.behave_alike(&own.function, &other.function))
    }

    fn add(&mut self, student: usize, text: String) {
        self.students.insert(student);
        if text.chars().count() < self.shortest.chars().count() {
            self.shortest = text;
        }
    }
}

fn without_comments(rule: &Rule, text: &str) -> String {
    let mut plain = text.to_owned();
    for (comment, _) in rule.signature.highlight(text).into_iter().rev().filter(|part| part.1 == Highlight::Aside) {
        plain.replace_range(comment, "");
    }
    plain.lines().map(str::trim_end).filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
