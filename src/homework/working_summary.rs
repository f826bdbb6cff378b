//! What a class's working shows: how many wrong answers had one slip, and the lines on which most students went wrong.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::anonymous::without_names;
use super::working_marker::WrongLine;
use super::{HomeworkRecord, Mark, Marker, StudentResult};
use crate::marking::working::LineVerdict;

const MAX_WRONG_LINES: usize = 5;
/// No more of a group's workings than this are tried in the search for one that can be shown.
const MAX_EXAMPLES_TRIED: usize = 10;

#[derive(Clone, Debug, Default)]
pub struct WorkingSummary {
    /// How many wrong answers there are to questions that are not rules.
    pub wrong: usize,
    /// How many of those have a right method and one slip.
    pub one_slip: usize,
    /// How many workings were left out of their results for lack of room.
    pub left_out: usize,
    /// The id of each lesson that some working could not be checked without.
    pub missing_lessons: BTreeSet<String>,
    /// The commonest comes first.
    pub wrong_lines: Vec<CommonWrongLine>,
}

/// A line on which some of the class first went wrong. Their lines work out the same thing, and have the same slip.
#[derive(Clone, Debug, PartialEq)]
pub struct CommonWrongLine {
    pub students: usize,
    /// The index in the homework of the question that the example is from.
    pub index: usize,
    /// The seed of the example's numbers.
    pub seed: u64,
    /// One student's lines, which end with the wrong one. They hold no student's name.
    pub text: String,
}

struct Group<'a> {
    kind: usize,
    line: WrongLine,
    students: BTreeSet<usize>,
    /// Each working, with its result and the index of its question.
    examples: Vec<(&'a StudentResult, usize, &'a str)>,
}

impl HomeworkRecord {
    /// Checks any working that the marker has not checked yet, and sums it all up.
    pub fn working_summary(&self, marker: &Marker) -> WorkingSummary {
        marker.workings.check_all(self);
        let mut summary = WorkingSummary::default();
        let mut groups: Vec<Group> = Vec::new();
        for (number, student) in self.students().iter().enumerate() {
            for result in student.results() {
                summary.count(result, marker);
                for (index, text) in result.workings_of_misses() {
                    let Some(finding) = marker.workings.finding(result, index) else {
                        summary.missing_lessons.insert(self.outline.kind(index).lesson.clone());
                        continue;
                    };
                    let (kind, Some(line)) = (self.outline.kind_index(index), finding.wrong_line) else { continue };
                    let known = groups.iter().position(|group| group.kind == kind && group.line == line);
                    let position = known.unwrap_or_else(|| {
                        groups.push(Group { kind, line, students: BTreeSet::new(), examples: Vec::new() });
                        groups.len() - 1
                    });
                    groups[position].students.insert(number);
                    groups[position].examples.push((result, index, text));
                }
            }
        }
        groups.sort_by_key(|group| (Reverse(group.students.len()), group.line.slip.is_none()));
        let commonest = groups.into_iter().filter_map(|group| self.example_of(group, marker));
        summary.wrong_lines = commonest.take(MAX_WRONG_LINES).collect();
        summary
    }

    /// The group's shortest working that still goes wrong in the same way once the names have been taken out.
    fn example_of(&self, mut group: Group, marker: &Marker) -> Option<CommonWrongLine> {
        group.examples.sort_by_key(|(_, _, text)| text.len());
        group.examples.iter().take(MAX_EXAMPLES_TRIED).find_map(|&(result, index, text)| {
            let problem = marker.workings.problem(result, index)?;
            let (checked, typed) = (problem.check(text), Vec::from_iter(text.lines()));
            let last = checked.first_wrong_line()?.index;
            // A line that cannot be read may say anything.
            let read = checked.lines.iter().filter(|line| line.index <= last && line.verdict != LineVerdict::Unread);
            let mut lines: Vec<&str> = read.filter_map(|line| typed.get(line.index).copied()).collect();
            // The lines of a half-worked question are its author's, and are told apart by their places.
            if !problem.question().half_worked_lines(&problem.problem).is_empty() {
                lines = typed.iter().copied().take(last + 1).collect();
            }
            let text = without_names(&lines.join("\n"), problem.question(), &result.name, self.students());
            let checked = problem.check(&text);
            let wrong = checked.first_wrong_line()?;
            let is_the_same = wrong.index + 1 == lines.len() && wrong.slip == group.line.slip;
            is_the_same.then_some(CommonWrongLine { students: group.students.len(), index, seed: problem.seed, text })
        })
    }
}

impl WorkingSummary {
    fn count(&mut self, result: &StudentResult, marker: &Marker) {
        for index in 0..result.outline.rule_indices().start {
            let mark = marker.mark(result, index);
            self.wrong += usize::from(matches!(mark, Some(Mark::Wrong | Mark::OneSlip)));
            self.one_slip += usize::from(mark == Some(Mark::OneSlip));
        }
        self.left_out += result.workings.values().filter(|working| working.is_left_out()).count();
    }
}
