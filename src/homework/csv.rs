//! A class's results as a table for a spreadsheet.

use super::{Answer, ClassResults, StudentResult};
use crate::locale::{Locale, Message};

impl ClassResults {
    /// A row for each student. A question's cell is 1 if it was right, 0 if it was not, and empty if it was not tried.
    pub fn csv(&self, locale: Locale) -> String {
        let Some(outline) = self.outline() else { return String::new() };
        let heading = |message| text_cell(locale.say(message));
        let question = |index: usize| {
            let (kind, number) = (outline.kind(index), [("number", (index + 1).into())]);
            text_cell(&format!(
                "{}: {}/{}",
                locale.say_with(Message::QuestionNumber, number),
                kind.lesson,
                kind.question
            ))
        };
        let mut headings = [Message::PupilsName, Message::RightColumn, Message::TriedColumn].map(heading).to_vec();
        headings.extend((0..outline.count).map(question).chain([heading(Message::WrongAnswersColumn)]));

        let rows = [headings].into_iter().chain(self.students().into_iter().map(row));
        // Excel reads a file as UTF-8 only if it starts with this mark.
        rows.fold(String::from("\u{feff}"), |csv, cells| csv + &cells.join(",") + "\r\n")
    }
}

fn row(result: &StudentResult) -> Vec<String> {
    let mut cells = vec![text_cell(&result.name), result.right().to_string(), result.tried().to_string()];
    let mut wrong = Vec::new();
    for (number, answer) in (1..).zip(&result.answers) {
        cells.push(answer.as_ref().map_or(String::new(), |answer| u8::from(*answer == Answer::Right).to_string()));
        if let Some(Answer::Wrong { given, .. }) = answer {
            wrong.push(format!("[{number}] {given}"));
        }
    }
    cells.push(text_cell(&wrong.join("  ")));
    cells
}

/// A spreadsheet takes a cell for a formula, a number or a date unless it starts with a letter or a bracket.
/// An apostrophe keeps any other as text.
fn text_cell(text: &str) -> String {
    let guard = if text.starts_with(|c: char| !c.is_alphabetic() && c != '[') { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace(char::is_control, " ").replace('"', "\"\""))
}
