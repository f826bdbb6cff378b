//! One homework of a class, with its students' results and their commonest mistakes.

use std::cmp::{Ordering, Reverse};
use std::collections::{BTreeMap, BTreeSet};

use super::{FirstTry, Homework, Outline, StudentResult};

#[derive(Clone, Debug, PartialEq)]
pub struct HomeworkRecord {
    pub outline: Outline,
    /// The fragment of the homework's link. It is `None` if the homework was set elsewhere, and only its results came here.
    pub(super) link: Option<String>,
    pub(super) students: Vec<Student>,
}

/// All the results under one name. There are several only if their first tries differ.
#[derive(Clone, Debug, PartialEq)]
pub struct Student {
    /// This list is never empty.
    results: Vec<StudentResult>,
}

/// A known mistake that some of the class made.
#[derive(Clone, Debug, PartialEq)]
pub struct CommonMistake {
    /// Which of the question's mistakes it is, counted from 0.
    pub mistake: usize,
    pub students: usize,
    /// One student who made the mistake, and the index of the question where they did.
    pub example: (String, usize),
}

impl Student {
    pub(super) fn new(result: StudentResult) -> Self {
        Self { results: vec![result] }
    }

    pub fn name(&self) -> &str {
        &self.results[0].name
    }

    pub fn results(&self) -> &[StudentResult] {
        &self.results
    }

    /// Whether this result is an earlier or a later state of one that the student has.
    pub(super) fn has_version_of(&self, result: &StudentResult) -> bool {
        self.results.iter().any(|known| known.has_answers_of(result) || result.has_answers_of(known))
    }

    /// Adds a result in place of any that it continues. Working that only one of them holds is kept.
    pub(super) fn add(&mut self, result: &StudentResult) {
        if let Some(known) = self.results.iter_mut().find(|known| known.has_answers_of(result)) {
            return known.fill_in_from(result);
        }
        let mut latest = result.clone();
        for earlier in self.results.extract_if(.., |known| result.has_answers_of(known)) {
            latest.fill_in_from(&earlier);
        }
        self.results.push(latest);
    }
}

impl HomeworkRecord {
    /// The homework as it was sent, if it was set here.
    pub fn homework(&self) -> Option<Homework> {
        Homework::read(self.link.as_ref()?).ok().filter(|homework| homework.outline == self.outline)
    }

    pub fn can_be_sent(&self) -> bool {
        self.link.is_some()
    }

    /// The students, in alphabetical order.
    pub fn students(&self) -> &[Student] {
        &self.students
    }

    pub fn results(&self) -> impl Iterator<Item = &StudentResult> {
        self.students.iter().flat_map(Student::results)
    }

    /// Whether any student has handed in working.
    pub fn has_working(&self) -> bool {
        self.results().any(|result| !result.workings.is_empty())
    }

    /// The known mistakes, with the one that most students made first.
    pub fn mistakes(&self) -> Vec<CommonMistake> {
        let mut found = BTreeMap::new();
        for student in &self.students {
            let mut counted = BTreeSet::new();
            for (index, answer) in student.results.iter().flat_map(|result| result.answers.iter().enumerate()) {
                let Some(FirstTry::Wrong { mistake: Some(mistake), .. }) = *answer else { continue };
                let key = (self.outline.kind_index(index), mistake);
                let first = || CommonMistake { mistake, students: 0, example: (student.name().into(), index) };
                found.entry(key).or_insert_with(first).students += usize::from(counted.insert(key));
            }
        }
        let mut mistakes: Vec<CommonMistake> = found.into_values().collect();
        mistakes.sort_by_key(|mistake| Reverse(mistake.students));
        mistakes
    }

    pub(super) fn delete(&mut self, result: &StudentResult) {
        self.students.retain_mut(|student| {
            student.results.retain(|known| known != result);
            !student.results.is_empty()
        });
    }

    pub(super) fn sort_students(&mut self) {
        let mut compare = collation();
        self.students.sort_by(|a, b| compare(a.name(), b.name()));
    }
}

/// Compares names by the Unicode Collation Algorithm, so that an accent or a capital does not move a name to the end.
#[cfg(not(target_arch = "wasm32"))]
fn collation() -> impl FnMut(&str, &str) -> Ordering {
    let mut collator = feruca::Collator::new(feruca::Tailoring::default(), false, true);
    move |a, b| collator.collate(a, b)
}

/// A browser has the algorithm's tables already, so the site does not carry them.
#[cfg(target_arch = "wasm32")]
fn collation() -> impl FnMut(&str, &str) -> Ordering {
    let (locales, options) = (js_sys::Array::new(), js_sys::Object::new());
    move |a, b| js_sys::JsString::from(a).locale_compare(b, &locales, &options).cmp(&0)
}
