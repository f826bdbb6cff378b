//! A class as JSON. The same text is what Vecbook stores and what a teacher saves as a file.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Addition, Class, FirstTry, HomeworkRecord, Mark, Marker, Outline, StudentResult, StudentWorking};

/// The newest version of the format.
const VERSION: u64 = 1;
/// The name of the field that holds the version, as it stands in the file.
const VERSION_FIELD: &str = "\"vecbook-class\"";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassFileError {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct ClassFile<Homeworks> {
    #[serde(rename = "vecbook-class")]
    version: u64,
    homeworks: Homeworks,
}

#[derive(Serialize, Deserialize)]
struct SavedHomework {
    outline: Outline,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    link: Option<String>,
    results: Vec<SavedResult>,
}

#[derive(Serialize, Deserialize)]
struct SavedResult {
    name: String,
    answers: Vec<Option<FirstTry>>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    workings: BTreeMap<usize, StudentWorking>,
    /// The mark of each answer, for other programs. Vecbook never reads these, as it judges each rule again.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<Option<Mark>>>,
    /// The indices of the wrong answers that have a right method and one slip. These too are only for other programs.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    one_slip: Option<Vec<usize>>,
}

impl SavedResult {
    fn new(result: &StudentResult, marker: Option<&Marker>) -> Self {
        let without_slip = |mark| if mark == Some(Mark::OneSlip) { Some(Mark::Wrong) } else { mark };
        Self {
            name: result.name.clone(),
            answers: result.answers.clone(),
            workings: result.workings.clone(),
            marks: marker.map(|marker| marker.marks(result).into_iter().map(without_slip).collect()),
            one_slip: marker.filter(|_| !result.workings.is_empty()).map(|marker| marker.slips(result)),
        }
    }
}

impl Class {
    pub fn write(&self) -> String {
        self.write_with(|_| None)
    }

    /// Writes the class with the marks of each homework that has a rule or working, of which the answers say too little.
    pub fn write_with_marks(&self, marker_of: impl Fn(&HomeworkRecord) -> Rc<Marker>) -> String {
        self.write_with(|record| {
            let marker = (record.outline.rule_count() > 0 || record.has_working()).then(|| marker_of(record))?;
            marker.workings.check_all(record);
            Some(marker)
        })
    }

    fn write_with(&self, marker_of: impl Fn(&HomeworkRecord) -> Option<Rc<Marker>>) -> String {
        let homework = |record: &HomeworkRecord| {
            let marker = marker_of(record);
            let results = record.results().map(|result| SavedResult::new(result, marker.as_deref())).collect();
            SavedHomework { outline: record.outline.clone(), link: record.link.clone(), results }
        };
        let homeworks: Vec<SavedHomework> = self.homeworks().iter().map(homework).collect();
        format!("{}\n", serde_json::json!(ClassFile { version: VERSION, homeworks }))
    }

    pub fn read(text: &str) -> Result<Self, ClassFileError> {
        let mut class = Self::default();
        class.add(&additions_in(text)?);
        Ok(class)
    }
}

/// Whether a text is a class file, whole or not.
pub(super) fn is_class_file(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(VERSION_FIELD)
}

/// The homeworks and the results in a class file.
pub(super) fn additions_in(text: &str) -> Result<Vec<Addition>, ClassFileError> {
    #[derive(Deserialize)]
    struct Version {
        #[serde(rename = "vecbook-class")]
        version: u64,
    }
    match serde_json::from_str(text) {
        Ok(Version { version: 1..=VERSION }) => {}
        Ok(Version { version: 1.. }) => return Err(ClassFileError::Newer),
        _ => return Err(ClassFileError::Damaged),
    }
    let file: ClassFile<Vec<SavedHomework>> = serde_json::from_str(text).map_err(|_| ClassFileError::Damaged)?;
    if file.homeworks.iter().map(|homework| homework.results.len()).sum::<usize>() > super::MAX_RESULTS {
        return Err(ClassFileError::Damaged);
    }
    let mut additions = Vec::new();
    for SavedHomework { outline, link, results } in file.homeworks {
        outline.check().map_err(|_| ClassFileError::Damaged)?;
        additions.extend(link.map(|link| Addition::Homework { outline: outline.clone(), link }));
        for SavedResult { name, answers, workings, .. } in results {
            let result = StudentResult { name, outline: outline.clone(), answers, workings };
            if !result.is_sound() {
                return Err(ClassFileError::Damaged);
            }
            additions.push(Addition::Result(result));
        }
    }
    Ok(additions)
}
