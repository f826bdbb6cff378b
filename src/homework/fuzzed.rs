//! The one homework's table that the fuzzer checks.

use super::{Class, Columns, CommonMistake, HomeworkRecord, Inbox, Outline, Separator, StudentResult};
use crate::locale::Locale;

#[derive(Default)]
pub struct ClassResults(Class);

impl ClassResults {
    pub fn add(&mut self, source: &str, text: &str, locale: Locale) {
        let mut inbox = Inbox::default();
        inbox.read(source, text.as_bytes(), locale);
        self.0.add(&inbox.additions);
    }

    fn first(&self) -> Option<&HomeworkRecord> {
        self.0.homeworks().first()
    }

    pub fn outline(&self) -> Option<&Outline> {
        self.first().map(|record| &record.outline)
    }

    pub fn students(&self) -> Vec<&StudentResult> {
        self.first().into_iter().flat_map(HomeworkRecord::results).collect()
    }

    pub fn mistakes(&self) -> Vec<CommonMistake> {
        self.first().map(HomeworkRecord::mistakes).unwrap_or_default()
    }

    pub fn csv(&self, locale: Locale) -> String {
        let csv = self.first().map(|record| record.csv(Columns::Marks, Separator::Comma, locale));
        String::from_utf8_lossy(&csv.unwrap_or_default()).into()
    }
}
