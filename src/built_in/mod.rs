//! The lessons that are compiled into the binary.

#[cfg(test)]
mod game_tests;
#[cfg(test)]
mod goal_tests;
#[cfg(test)]
mod lines_tests;
#[cfg(test)]
mod motion_tests;
#[cfg(test)]
mod rule_tests;
#[cfg(test)]
mod speech_tests;
#[cfg(test)]
mod teaching_tests;
#[cfg(test)]
mod tests;

use crate::expr::NotationChoice;
pub use crate::lesson::rule_finder::{BUILT_IN, id_of_file};
use crate::lesson::{Lesson, listed_moves, plain_text};
use crate::locale::{Locale, Message};

/// What a new lesson starts as.
pub const STARTER: &str = include_str!("starter.md");

/// The first screen's game opens this many seconds in, so that its ball has a trail even in a still picture.
pub const FIRST_SCREEN_TIME: f64 = 0.5;

/// The text of a new board, whose words are in this language.
pub fn blank_board(locale: Locale) -> String {
    board_text(locale, &[], "view (-7, -6) to (7, 6)\n")
}

/// The text of a board that has these statements.
pub fn board_text(locale: Locale, notation: &[NotationChoice], statements: &str) -> String {
    let mut front_matter = String::from("format: 1\nboard: true\n");
    if locale != Locale::default() {
        front_matter += &format!("language: {locale}\n");
    }
    if !notation.is_empty() {
        front_matter +=
            &format!("notation: {}\n", notation.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "));
    }
    let title = locale.say(Message::Board);
    format!("---\n{front_matter}---\n\n# {title}\n\n## {title}\n\n```scene\n{statements}```\n")
}

/// The built-in lessons. A test sees that none has an error.
pub fn course() -> Vec<Lesson> {
    read_built_in(BUILT_IN)
}

/// The built-in routes, and the figures of the first screen. A test sees that the file has no error.
pub fn first_screen_lesson() -> Option<Lesson> {
    Lesson::parse("start", &plain_text(include_str!("start.md"))).ok()
}

/// Some of [`BUILT_IN`], read.
pub fn read_built_in(files: &[(&str, &str)]) -> Vec<Lesson> {
    files.iter().filter_map(|(name, text)| Lesson::parse(id_of_file(name), &plain_text(text)).ok()).collect()
}

/// The built-in lesson with this id.
pub fn built_in_lesson(id: &str) -> Option<Lesson> {
    let (_, text) = BUILT_IN.iter().find(|(name, _)| id_of_file(name) == id)?;
    Lesson::parse(id, &plain_text(text)).ok()
}

/// The lesson and the step that a built-in lesson's step has become, if it has gone to another lesson.
pub fn moved_out_of(lesson: &str, step: &str) -> Option<(String, String)> {
    let (_, text) = BUILT_IN.iter().find(|(name, _)| id_of_file(name) == lesson)?;
    let moved = listed_moves(&plain_text(text)).into_iter().find(|moved| moved.old_id == step)?;
    Some((moved.lesson?, moved.step))
}

impl Lesson {
    /// Whether every copy of Vecbook has this lesson, so that a link need not hold its text.
    pub fn is_built_in(&self) -> bool {
        BUILT_IN.iter().any(|(name, text)| id_of_file(name) == self.id && plain_text(text) == self.source)
    }
}
