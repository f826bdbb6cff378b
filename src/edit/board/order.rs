//! Keeps a board's entries in an order in which every name is defined before it is used.

use std::collections::HashSet;

use super::{Board, BoardError};
use crate::edit::{Edits, declared_name, names_in};
use crate::expr::Name;
use crate::lesson::Lesson;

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
                !names_in(&waiting[index].0).any(|word| others().any(|(_, (_, defined))| defined.contains(word)))
            };
            let next = (0..waiting.len()).find(|&index| is_ready(index)).ok_or(BoardError::Circular)?;
            ordered.push((place, waiting.remove(next).0));
        }
        self.edited(ordered)
    }
}
