//! The title that a new slide gets.

use super::words;
use crate::edit::Board;
use crate::eval::Evaluation;
use crate::figure::{Mark, Shape};
use crate::lesson::Lesson;
use crate::locale::Message;
use crate::text::{Run, Text};

/// A board's title names no more marks than this.
const MAX_NAMED: usize = 3;

/// The step's own title, or for a board that has none, one that says what is on it.
pub fn of_step(lesson: &Lesson, step: usize, shown: &Evaluation) -> String {
    let (title, locale) = (words::from_text(&shown.title), lesson.locale);
    if !lesson.board || title != locale.say(Message::Board) {
        return title;
    } else if let Some(body) = (Board { lesson, step }).bodies().first() {
        return locale.say(body.kind.name()).into();
    }
    let marks = &shown.figure.marks;
    let (message, mut names) = match names_of(marks, |shape| matches!(shape, Shape::Arrow { .. })) {
        arrows if arrows.len() == 1 => (Message::TitleOfVector, arrows),
        arrows if !arrows.is_empty() => (Message::TitleOfVectors, arrows),
        _ => (Message::TitleOfMarks, names_of(marks, |shape| !matches!(shape, Shape::Angle { .. } | Shape::Text(_)))),
    };
    let Some(last) = names.pop() else { return locale.say(Message::Figure).into() };
    let names =
        if names.is_empty() { last } else { format!("{} {} {last}", names.join(", "), locale.say(Message::And)) };
    locale.say_with(message, [("names", names.into())])
}

/// The first few labels of the marks of some shapes, without the sizes that follow them.
fn names_of(marks: &[Mark], is_wanted: fn(&Shape) -> bool) -> Vec<String> {
    let mut names = Vec::new();
    for mark in marks.iter().filter(|mark| is_wanted(&mark.shape)) {
        let first: Vec<Run> = mark.label.iter().flat_map(|label| label.0.first()).cloned().collect();
        let name = words::from_text(&Text(first)).trim().to_owned();
        if name.contains(char::is_alphabetic) && !name.contains('?') && !names.contains(&name) {
            names.push(name);
        }
    }
    names.truncate(MAX_NAMED);
    names
}

/// The title, with a number after it if it is `taken`.
pub fn distinct(title: &str, taken: &[String]) -> String {
    let title = words::from_markdown(&words::to_markdown(title));
    let numbered = title.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("));
    let stem = numbered.filter(|(_, number)| number.parse::<u8>().is_ok()).map_or(&*title, |(stem, _)| stem);
    let mut titles = [title.clone()].into_iter().chain((2..).map(|number: usize| format!("{stem} ({number})")));
    titles.find(|title| !taken.contains(title)).unwrap_or_default()
}
