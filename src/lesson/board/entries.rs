//! The things on a board, as parts of its text: listing them, and taking them away.

use super::{Board, BoardError};
use crate::expr::{Expr, Name, Type};
use crate::fault::Span;
use crate::lesson::Lesson;
use crate::lesson::editing::declared_name;
use crate::lesson::mark_rule::{MarkRule, ShapeRule};
use crate::lesson::model::Source;

/// The words that start a statement about the whole figure, which belongs to no entry.
const SETTINGS: [&str; 6] = ["view", "background", "crop", "y", "new", "stage"];

/// One thing on a board: the statements up to a blank line, named by a comment above them or else by what they draw.
pub struct Entry {
    pub name: String,
    pub(super) span: Span,
}

/// One statement of a board.
struct Statement<'a> {
    span: Span,
    text: &'a str,
    declares: Option<Name>,
    /// The number of the mark that it draws.
    mark: Option<usize>,
}

impl Statement<'_> {
    fn is_setting(&self) -> bool {
        self.declares.is_none() && self.text.split_whitespace().next().is_some_and(|word| SETTINGS.contains(&word))
    }

    fn working(&self) -> Option<&str> {
        self.text.strip_prefix("work ").filter(|_| self.declares.is_none())
    }
}

impl<'a> Board<'a> {
    pub fn entries(self) -> Vec<Entry> {
        let source = &self.lesson.source;
        let (mut entries, mut statements) = (Vec::new(), None);
        for block in &self.lesson.steps[self.step].blocks {
            let mut at = block.start;
            for group in source[block.clone()].split_inclusive("\n\n") {
                let span = at..at + group.len();
                at = span.end;
                match group.trim_start().lines().next().and_then(|line| line.strip_prefix('#')) {
                    Some(name) => entries.push(Entry { name: name.trim().into(), span }),
                    None => {
                        let all: &Vec<Statement<'_>> = statements.get_or_insert_with(|| self.statements_in_order());
                        let before = |end: usize| all.partition_point(|statement| statement.span.start < end);
                        entries.extend(self.unnamed_entries(&all[before(span.start)..before(span.end)], &span));
                    }
                }
            }
        }
        entries
    }

    /// The entry that a drawing statement is in.
    pub fn entry_of(self, statement: usize) -> Option<usize> {
        let start = self.scene().marks.get(statement)?.span.start;
        self.entries().iter().position(|entry| entry.span.contains(&start))
    }

    /// The last drawing statement in an entry, which draws the entry's result.
    pub fn last_statement_in(self, entry: usize) -> Option<usize> {
        let span = self.entries().into_iter().nth(entry)?.span;
        self.scene().marks.iter().rposition(|rule| span.contains(&rule.span.start))
    }

    /// Takes every entry away.
    pub fn clear(self) -> Result<Lesson, BoardError> {
        self.edited(self.entries().into_iter().map(|entry| (entry.span, String::new())).collect())
    }

    /// Takes an entry away, with those that are made from it.
    pub fn remove(self, entry: usize) -> Result<Lesson, BoardError> {
        let mut source = self.lesson.source.clone();
        let entries = self.entries();
        // Blanking keeps every other entry where it is.
        let blank = |source: &mut String, span: &Span| source.replace_range(span.clone(), &"\n".repeat(span.len()));
        let mut gone: Vec<&Span> = entries.get(entry).map(|entry| &entry.span).into_iter().collect();
        loop {
            gone.iter().for_each(|span| blank(&mut source, span));
            let Err(faults) = Lesson::parse(&self.lesson.id, &source) else { break };
            let broken = |span: &&Span| faults.iter().any(|f| f.is_fatal() && span.contains(&f.span.start));
            let before = gone.len();
            let more: Vec<_> = entries.iter().map(|e| &e.span).filter(broken).filter(|s| !gone.contains(s)).collect();
            gone.extend(more);
            if gone.len() == before {
                return Err(BoardError::InUse);
            }
        }
        self.edited(gone.into_iter().map(|span| (span.clone(), String::new())).collect())
    }

    fn statements_in_order(self) -> Vec<Statement<'a>> {
        let marks = &self.scene().marks;
        let read = |span: Span| {
            let text = &self.lesson.source[span.clone()];
            let next_mark = marks.partition_point(|rule| rule.span.start < span.start);
            let mark = marks.get(next_mark).filter(|rule| span.contains(&rule.span.start)).map(|_| next_mark);
            Statement { span, text, declares: declared_name(text), mark }
        };
        self.lesson.statements_of_figure(self.step).into_iter().map(read).collect()
    }

    /// The entries in a `group` of statements with no comment, as a link brings them.
    ///
    /// The blank lines may have gone too, so a working, or a declaration after a mark, also starts another entry.
    fn unnamed_entries(self, statements: &[Statement<'_>], group: &Span) -> Vec<Entry> {
        let is_one_entry = |first: &Statement<'_>, second: &Statement<'_>| {
            let starts_another =
                first.mark.is_some() && second.declares.as_ref().is_some_and(|name| !name.ends_with("_tail"));
            !(first.is_setting() || second.is_setting() || first.working().is_some() || starts_another)
        };
        let mut runs = statements.chunk_by(is_one_entry).peekable();
        let mut entries = Vec::new();
        while let Some(run) = runs.next() {
            let end = runs.peek().map_or(group.end, |next| next[0].span.start);
            if !run[0].is_setting() {
                let name = self.name_for(run).split_whitespace().collect::<Vec<_>>().join(" ");
                entries.push(Entry { name, span: run[0].span.start..end });
            }
        }
        entries
    }

    /// The name that the board would have given these statements: the formula that was typed, or a noun and a name.
    fn name_for(self, run: &[Statement<'_>]) -> String {
        let declaring = |name: &str| run.iter().find(|statement| statement.declares.as_deref() == Some(name));
        if let Some(formula) = run.iter().find_map(Statement::working) {
            return declaring(formula).map_or(formula, |definition| definition.text).into();
        }
        if run.iter().filter_map(|statement| statement.declares.as_ref()).any(|name| name.ends_with("_along")) {
            return "block".into();
        }
        if let Some((mark, start)) =
            run.iter().rev().find_map(|statement| Some((statement.mark?, statement.span.start)))
        {
            let MarkRule { shape_rule, additions, .. } = &self.scene().marks[mark];
            let shape = self.lesson.source.get(start..additions.start).unwrap_or_default();
            return match (shape_rule, shape_rule.subject().and_then(Expr::name)) {
                (ShapeRule::Text(_), _) => "note".into(),
                (ShapeRule::Arrow { .. }, Some(name)) => format!("vector {name}"),
                (ShapeRule::Polygon { corners, .. }, _) => format!("polygon {corners}"),
                (_, Some(name)) => format!("{} {name}", shape.split(' ').next().unwrap_or_default()),
                (_, None) => shape.into(),
            };
        }
        let last = &run[run.len() - 1];
        let input = last.declares.as_ref().and_then(|name| self.scene().quantity(name));
        match input.filter(|quantity| matches!(quantity.source, Source::Input(..))) {
            Some(input) if input.point && input.ty.is_vector() => format!("point {}", input.name),
            Some(input) if input.ty == Type::ANGLE => format!("angle {}", input.name),
            Some(input) if input.ty == Type::NUMBER => format!("number {}", input.name),
            _ => last.text.into(),
        }
    }
}
