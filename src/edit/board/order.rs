//! Keeps a board's entries in an order in which every name is defined before it is used.

use std::collections::HashSet;

use super::{Board, BoardError};
use crate::edit::Edits;
use crate::lesson::Lesson;

/// An entry's text, with the names in its syntax tree.
struct ParsedEntry {
    text: String,
    declared: HashSet<String>,
    used: HashSet<String>,
}

impl Board<'_> {
    /// Applies these edits, each of which is inside an entry. An entry moves down past those that it now uses.
    pub(super) fn edited_in_order(self, mut edits: Edits) -> Result<Lesson, BoardError> {
        edits.sort_by_key(|(span, _)| span.start);
        let source = &self.lesson.source;
        let mut places = Vec::new();
        let mut waiting: Vec<ParsedEntry> = Vec::new();
        for entry in self.entries() {
            let whole = &source[entry.span.clone()];
            let place = entry.span.end - whole.trim_start().len()..entry.span.start + whole.trim_end().len();
            let mut text = source[place.clone()].to_owned();
            for (span, new) in edits.iter().rev().filter(|(span, _)| place.start <= span.start && span.end <= place.end)
            {
                text.replace_range(span.start - place.start..span.end - place.start, new);
            }
            let statements = self.figure().parse(&text).statements;
            let declared = statements.iter().filter_map(|statement| statement.declared_name(&text));
            let declared = declared.map(String::from).collect();
            let used = self.figure().names_in_text(&text).into_iter().map(String::from).collect();
            waiting.push(ParsedEntry { text, declared, used });
            places.push(place);
        }
        let mut ordered = Edits::new();
        for place in places {
            let is_ready = |index: usize| {
                let mut others = waiting.iter().enumerate().filter(|(other, _)| *other != index);
                others.all(|(_, other)| other.declared.is_disjoint(&waiting[index].used))
            };
            let next = (0..waiting.len()).find(|&index| is_ready(index)).ok_or(BoardError::Circular)?;
            ordered.push((place, waiting.remove(next).text));
        }
        Ok(self.edited_with_places(ordered)?)
    }
}
