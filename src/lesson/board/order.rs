//! Keeps a board's entries in an order in which every name is defined before it is used.

use std::collections::HashSet;

use super::{Board, BoardError};
use crate::expr::{Name, continues_word};
use crate::lesson::Lesson;
use crate::lesson::editing::{Edits, declared_name};

/// The words of some statements that may be names. Comments and quoted text are left out, but for live values.
pub(super) fn words(statements: &str) -> impl Iterator<Item = &str> {
    let lines = statements.lines().filter(|line| !line.trim_start().starts_with('#'));
    let parts = lines.flat_map(|line| line.split('"').enumerate());
    let parts = parts.filter(|(index, part)| index % 2 == 0 || part.contains("{{") || part.contains('`'));
    let words = parts.flat_map(|(_, part)| part.split(|c: char| !continues_word(c)));
    words.flat_map(|word| {
        // `2a` uses `a`, and `PQ` uses both of its points.
        let word = word.trim_start_matches(|c: char| c.is_ascii_digit());
        let starts: Vec<usize> = word.match_indices(char::is_uppercase).map(|(at, _)| at).chain([word.len()]).collect();
        let points: Vec<&str> = starts.array_windows().map(|&[start, end]| &word[start..end]).collect();
        [word].into_iter().chain(points)
    })
}

impl Board<'_> {
    /// The lesson with these edits, each of which is inside an entry. An entry moves down past those that it now uses.
    pub(super) fn edited_in_order(self, mut edits: Edits) -> Result<Lesson, BoardError> {
        edits.sort_by_key(|(span, _)| span.start);
        let source = &self.lesson.source;
        let mut places = Vec::new();
        let mut waiting: Vec<(String, HashSet<Name>)> = Vec::new();
        for entry in self.entries() {
            let whole = &source[entry.span.clone()];
            let place = entry.span.end - whole.trim_start().len()..entry.span.start + whole.trim_end().len();
            let mut text = source[place.clone()].to_owned();
            for (span, new) in edits.iter().rev().filter(|(span, _)| place.start <= span.start && span.end <= place.end)
            {
                text.replace_range(span.start - place.start..span.end - place.start, new);
            }
            let defined = text.lines().filter_map(declared_name).collect();
            waiting.push((text, defined));
            places.push(place);
        }
        let mut ordered = Edits::new();
        for place in places {
            let is_ready = |index: usize| {
                let others = || waiting.iter().enumerate().filter(move |(other, _)| *other != index);
                !words(&waiting[index].0).any(|word| others().any(|(_, (_, defined))| defined.contains(word)))
            };
            let next = (0..waiting.len()).find(|&index| is_ready(index)).ok_or(BoardError::Circular)?;
            ordered.push((place, waiting.remove(next).0));
        }
        self.edited(ordered)
    }
}
