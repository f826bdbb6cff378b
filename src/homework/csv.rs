//! One homework's results as a table for a spreadsheet.

use std::collections::BTreeSet;

use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::inbox::ENDING;
use super::result::PACKING;
use super::{FirstTry, HomeworkRecord, Mark, Marker, StudentResult};
use crate::locale::{Locale, Message};

/// Excel reads a file as UTF-8 only if it starts with this mark.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// What stands between the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Comma,
    /// Excel expects this where the decimal mark is a comma.
    Semicolon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    /// The name, the score and each answer.
    Marks,
    /// The marks, a note on a name with several results, and the result itself, which Vecbook can read again.
    MarksAndResult,
}

impl Separator {
    pub fn for_decimal_comma(has_decimal_comma: bool) -> Self {
        if has_decimal_comma { Self::Semicolon } else { Self::Comma }
    }
}

impl HomeworkRecord {
    /// A row for each result. A question's cell is 1 if it was right, 0 if it was not, and empty if it was not tried.
    /// Each rule also has a column for its text, and so has each question for which any student showed working.
    pub fn csv(&self, marker: &Marker, columns: Columns, separator: Separator, locale: Locale) -> Vec<u8> {
        marker.workings.check_all(self);
        let worked: BTreeSet<usize> = self.results().flat_map(|result| result.workings.keys().copied()).collect();
        let mut rows = vec![self.headings(columns, &worked, locale)];
        for student in self.students() {
            let count = student.results().len();
            for result in student.results() {
                let mut row = marks(result, marker);
                if !worked.is_empty() {
                    row.extend(working_cells(result, &worked, marker, locale));
                }
                if columns == Columns::MarksAndResult {
                    let note = (count > 1).then(|| locale.say_with(Message::SeveralResults, [("count", count.into())]));
                    row.extend([note.unwrap_or_default(), result.write()]);
                }
                rows.push(row);
            }
        }
        let mut writer = WriterBuilder::new()
            .delimiter(if separator == Separator::Comma { b',' } else { b';' })
            .quote_style(QuoteStyle::NonNumeric)
            .terminator(Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        // Writing rows of one length to memory cannot fail.
        let _ = rows.iter().try_for_each(|row| writer.write_record(row));
        writer.into_inner().unwrap_or_default()
    }

    fn headings(&self, columns: Columns, worked: &BTreeSet<usize>, locale: Locale) -> Vec<String> {
        let heading = |message| locale.say(message).to_owned();
        let question = |index: usize| {
            let (kind, number) = (self.outline.kind(index), [("number", (index + 1).into())]);
            as_text(&format!("{}: {}/{}", locale.say_with(Message::QuestionNumber, number), kind.lesson, kind.question))
        };
        let numbered = |message, index: usize| locale.say_with(message, [("number", (index + 1).into())]);
        let mut headings = [Message::PupilsName, Message::RightColumn, Message::TriedColumn].map(heading).to_vec();
        headings.extend((0..self.outline.count).map(question).chain([heading(Message::WrongAnswersColumn)]));
        headings.extend(self.outline.rule_indices().map(|index| numbered(Message::RuleTextColumn, index)));
        if !worked.is_empty() {
            headings.extend([Message::OneSlipMark, Message::OneSlipQuestionsColumn].map(heading));
            headings.extend(worked.iter().map(|&index| numbered(Message::WorkingColumn, index)));
        }
        if columns == Columns::MarksAndResult {
            headings.extend([Message::NoteColumn, Message::ResultColumn].map(heading));
        }
        headings
    }
}

fn marks(result: &StudentResult, marker: &Marker) -> Vec<String> {
    let mut cells = vec![as_text(&result.name), marker.score(result).to_string(), result.tried().to_string()];
    cells.extend(marker.marks(result).into_iter().map(|mark| match mark {
        None => String::new(),
        Some(Mark::Unmarked) => Mark::sign(mark).into(),
        Some(mark) => u8::from(mark == Mark::Right).to_string(),
    }));
    let mut wrong = Vec::new();
    for (number, answer) in (1..).zip(&result.answers) {
        if let Some(FirstTry::Wrong { given, .. }) = answer {
            wrong.push(format!("[{number}] {}", given.replace('\n', "; ")));
        }
    }
    cells.push(text_cell(&wrong.join("  ")));
    cells.extend(result.outline.rule_indices().map(|index| match &result.answers[index] {
        Some(FirstTry::Rule { text }) => text_cell(text),
        _ => String::new(),
    }));
    cells
}

/// How many wrong answers have one slip, which they are, and the lines for each of the `worked` questions.
fn working_cells(result: &StudentResult, worked: &BTreeSet<usize>, marker: &Marker, locale: Locale) -> Vec<String> {
    let slips: Vec<String> = marker.slips(result).into_iter().map(|index| format!("[{}]", index + 1)).collect();
    let lines = worked.iter().map(|index| match result.workings.get(index) {
        None => String::new(),
        Some(working) if working.is_left_out() => format!("[{}]", locale.say(Message::WorkingWasLeftOut)),
        Some(working) => text_cell(&working.text),
    });
    [slips.len().to_string(), slips.join(" ")].into_iter().chain(lines).collect()
}

/// A student's text on one line. The table can be read again as results, so no part of the text may look like one.
fn text_cell(text: &str) -> String {
    let line = text.lines().collect::<Vec<_>>().join(" ⏎ ");
    as_text(&line.replace(PACKING.opening, &PACKING.opening.replace('-', " - ")).replace(ENDING, "/ end"))
}

/// A spreadsheet takes a cell for a formula, a number or a date unless it starts with a letter or a bracket.
/// An apostrophe keeps any other as text.
fn as_text(text: &str) -> String {
    let guard = if text.starts_with(|c: char| !c.is_alphabetic() && c != '[') { "'" } else { "" };
    format!("{guard}{}", text.replace(char::is_control, " "))
}
