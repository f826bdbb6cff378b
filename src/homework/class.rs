//! A teacher's homeworks, each with the results that have been handed in for it.

use std::collections::{BTreeSet, HashMap};

use super::result::plain_name;
use super::{Homework, HomeworkRecord, Outline, Student, StudentResult};
use crate::link::LinkError;

pub const MAX_RESULTS: usize = 20_000;
pub const MAX_HOMEWORKS: usize = 500;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Class {
    /// The oldest comes first.
    homeworks: Vec<HomeworkRecord>,
}

/// Something to add to a class.
#[derive(Clone, Debug, PartialEq)]
pub enum Addition {
    /// A homework that has been set, with the fragment of its link.
    Homework {
        outline: Outline,
        link: String,
    },
    Result(StudentResult),
}

/// Windows exchange changes, never whole classes, so that none can undo what another has saved.
#[derive(Clone, Debug, PartialEq)]
pub enum ClassChange {
    Add(Vec<Addition>),
    /// Deletes a homework with all of its results.
    DeleteHomework(Outline),
    DeleteResult(StudentResult),
}

impl Addition {
    pub fn of_homework(homework: &Homework) -> Result<Self, LinkError> {
        Ok(Self::Homework { outline: homework.outline.clone(), link: homework.write()? })
    }

    pub fn outline(&self) -> &Outline {
        match self {
            Self::Homework { outline, .. } | Self::Result(StudentResult { outline, .. }) => outline,
        }
    }
}

impl Class {
    /// Every homework, with the oldest first.
    pub fn homeworks(&self) -> &[HomeworkRecord] {
        &self.homeworks
    }

    pub fn homework(&self, outline: &Outline) -> Option<&HomeworkRecord> {
        self.homeworks.iter().find(|record| record.outline == *outline)
    }

    /// Applies a change, and returns how many of its additions were left out because the class is full.
    pub fn apply(&mut self, change: &ClassChange) -> usize {
        match change {
            ClassChange::Add(additions) => return self.add(additions),
            ClassChange::DeleteHomework(outline) => self.homeworks.retain(|record| record.outline != *outline),
            ClassChange::DeleteResult(result) => {
                for record in self.homeworks.iter_mut().filter(|record| record.outline == result.outline) {
                    record.delete(result);
                }
                self.homeworks.retain(|record| record.link.is_some() || !record.students.is_empty());
            }
        }
        0
    }

    /// Adds all that there is room for, and returns how many additions were left out.
    pub fn add(&mut self, additions: &[Addition]) -> usize {
        let mut count = self.homeworks.iter().flat_map(HomeworkRecord::results).count();
        let mut positions = self.positions_of_students();
        let mut unsorted = BTreeSet::new();
        let mut left_out = 0;
        for addition in additions {
            let has_room = count < MAX_RESULTS || matches!(addition, Addition::Homework { .. });
            let Some(index) = self.find_or_start(addition.outline(), has_room) else {
                left_out += 1;
                continue;
            };
            let record = &mut self.homeworks[index];
            let result = match addition {
                Addition::Homework { link, .. } => {
                    record.link = Some(link.clone());
                    continue;
                }
                Addition::Result(result) => result,
            };
            let key = (index, plain_name(&result.name));
            match positions.get(&key).map(|&position| &mut record.students[position]) {
                Some(student) if has_room || student.has_version_of(result) => {
                    count -= student.results().len();
                    student.add(result);
                    count += student.results().len();
                }
                None if has_room => {
                    positions.insert(key, record.students.len());
                    record.students.push(Student::new(result.clone()));
                    unsorted.insert(index);
                    count += 1;
                }
                _ => left_out += 1,
            }
        }
        unsorted.into_iter().for_each(|index| self.homeworks[index].sort_students());
        left_out
    }

    /// Each student's position in their homework, by that homework's index and their plain name.
    fn positions_of_students(&self) -> HashMap<(usize, String), usize> {
        let mut positions = HashMap::new();
        for (index, record) in self.homeworks.iter().enumerate() {
            positions.extend(record.students.iter().map(|student| (index, plain_name(student.name()))).zip(0..));
        }
        positions
    }

    /// The index of a homework. One that is not listed yet is added, if there is room.
    fn find_or_start(&mut self, outline: &Outline, has_room: bool) -> Option<usize> {
        self.homeworks.iter().position(|record| record.outline == *outline).or_else(|| {
            (has_room && self.homeworks.len() < MAX_HOMEWORKS).then(|| {
                self.homeworks.push(HomeworkRecord { outline: outline.clone(), link: None, students: Vec::new() });
                self.homeworks.len() - 1
            })
        })
    }
}
