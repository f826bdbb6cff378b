//! The things on a board, as parts of its text: listing them, and taking them away.

use std::collections::HashMap;

use super::scale_names::names_a_scale;
use super::{Board, BoardError};
use crate::diagnostic::Span;
use crate::expr::{Expr, Type};
use crate::lesson::Lesson;
use crate::lesson::mark_rule::{MarkRule, ShapeRule};
use crate::lesson::model::ValueSource;
use crate::syntax::{Block, Statement};

/// One thing on a board: the statements up to a blank line, named by a comment above them or else by what they draw.
pub struct Entry {
    pub name: String,
    pub(super) span: Span,
    /// The index of the entry that this one is listed and removed with, as a vector's declaration is with its arrow.
    pub part_of: Option<usize>,
}

/// One statement of a board.
struct BoardStatement<'a> {
    tree: &'a Statement,
    source: &'a str,
    declares: Option<&'a str>,
    /// The number of the mark that it draws.
    mark: Option<usize>,
}

impl<'a> BoardStatement<'a> {
    fn text(&self) -> &'a str {
        &self.source[self.tree.span.clone()]
    }

    fn is_a_setting(&self) -> bool {
        self.tree.is_a_setting() || names_a_scale(self.tree, self.source)
    }

    /// All that follows the statement's first word.
    fn after_first_word(&self) -> &'a str {
        &self.source[self.tree.clauses[0].value().start..self.tree.span.end]
    }

    /// The formula of a `work` statement, with its clauses.
    fn working(&self) -> Option<&'a str> {
        (self.tree.clauses[0].keyword == Some("work")).then(|| self.after_first_word())
    }
}

impl<'a> Board<'a> {
    pub fn entries(self) -> Vec<Entry> {
        let source = &self.lesson.source;
        let (mut entries, mut statements) = (Vec::new(), None);
        for Block { span: block, comments, .. } in &self.lesson.steps[self.step].blocks {
            let mut at = block.start;
            for group in source[block.clone()].split_inclusive("\n\n") {
                let span = at..at + group.len();
                at = span.end;
                let first = span.end - group.trim_start().len();
                let comment = comments.binary_search_by_key(&first, |comment| comment.start).ok();
                match comment.map(|index| source[comments[index].clone()].trim_start_matches('#')) {
                    Some(name) => entries.push(Entry { name: name.trim().into(), span, part_of: None }),
                    None => {
                        let all: &Vec<BoardStatement<'_>> =
                            statements.get_or_insert_with(|| self.statements_in_order());
                        let before = |end: usize| all.partition_point(|statement| statement.tree.span.start < end);
                        let run = &all[before(span.start)..before(span.end)];
                        if span.start == block.start || run.iter().any(BoardStatement::is_a_setting) {
                            entries.extend(self.one_entry_each(run, entries.len()));
                        } else if let Some(first) = run.first() {
                            let span = first.tree.span.start..span.end;
                            entries.push(Entry { name: self.name_for(run), span, part_of: None });
                        }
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

    /// Takes every entry away, and the loop with its frame rate, which cannot run without them.
    pub fn clear(self) -> Result<Lesson, BoardError> {
        let frame_loop = self.scene().loops.at(self.figure().own_stage().index).map(|it| it.extent.clone());
        let mut spans: Vec<Span> = self.entries().into_iter().map(|entry| entry.span).chain(frame_loop).collect();
        let rates = self.figure().own_statements().filter(|it| it.is(&["frames"])).map(|it| it.span.clone());
        spans.extend(Vec::from_iter(rates.filter(|rate| !spans.iter().any(|span| span.contains(&rate.start)))));
        self.edited(spans.into_iter().map(|span| (span, String::new())).collect())
    }

    /// Takes an entry away, with those that are made from it.
    pub fn remove(self, entry: usize) -> Result<Lesson, BoardError> {
        let mut source = self.lesson.source.clone();
        let entries = self.entries();
        // Blanking keeps every other entry where it is.
        let blank = |source: &mut String, span: &Span| source.replace_range(span.clone(), &"\n".repeat(span.len()));
        let chosen = entries.iter().enumerate().filter(|(index, part)| *index == entry || part.part_of == Some(entry));
        let mut gone: Vec<&Span> = chosen.map(|(_, part)| &part.span).collect();
        loop {
            gone.iter().for_each(|span| blank(&mut source, span));
            let Err(diagnostics) = Lesson::parse(&self.lesson.id, &source) else { break };
            let broken = |span: &&Span| diagnostics.iter().any(|f| f.is_fatal() && span.contains(&f.span.start));
            let before = gone.len();
            let more: Vec<_> = entries.iter().map(|e| &e.span).filter(broken).filter(|s| !gone.contains(s)).collect();
            gone.extend(more);
            if gone.len() == before {
                return Err(BoardError::InUse);
            }
        }
        self.edited(gone.into_iter().map(|span| (span.clone(), String::new())).collect())
    }

    fn statements_in_order(self) -> Vec<BoardStatement<'a>> {
        let marks = &self.scene().marks;
        let source = &self.lesson.source;
        let read = |tree: &'a Statement| {
            let mark = marks.binary_search_by_key(&tree.span.start, |rule| rule.span.start).ok();
            BoardStatement { tree, source, declares: tree.declared_name(source), mark }
        };
        self.lesson.statements_of_figure(self.step).map(read).collect()
    }

    /// An entry for each of some statements that no blank lines divide, as in the board that a picture holds.
    ///
    /// A statement about a name is part of the entry that draws that name. `first_index` is the first entry's index.
    fn one_entry_each(self, run: &[BoardStatement<'_>], first_index: usize) -> Vec<Entry> {
        let run: Vec<&BoardStatement<'_>> = run.iter().filter(|statement| !statement.is_a_setting()).collect();
        let mut drawn = HashMap::new();
        for (index, statement) in run.iter().enumerate().rev() {
            let subject = statement.mark.and_then(|mark| self.scene().marks[mark].shape_rule.subject()?.name());
            drawn.extend(subject.map(|name| (&**name, first_index + index)));
        }
        let entry = |statement: &&BoardStatement<'_>| {
            let about = statement.declares.unwrap_or_else(|| statement.after_first_word());
            let drawing = |name: &str| drawn.get(name).or_else(|| drawn.get(name.rsplit_once('_')?.0)).copied();
            let rest_of_line = self.lesson.source[statement.tree.span.end..].find('\n').map_or(0, |length| length + 1);
            Entry {
                name: self.name_for(std::slice::from_ref(statement)),
                span: statement.tree.span.start..statement.tree.span.end + rest_of_line,
                part_of: Some(about).filter(|_| statement.mark.is_none()).and_then(drawing),
            }
        };
        run.iter().map(entry).collect()
    }

    /// The name that the board would have given these statements: the formula that was typed, or a noun and a name.
    fn name_for(self, run: &[BoardStatement<'_>]) -> String {
        let declaring = |name: &str| run.iter().find(|statement| statement.declares == Some(name));
        if let Some(formula) = run.iter().find_map(BoardStatement::working) {
            return declaring(formula).map_or(formula, BoardStatement::text).into();
        }
        if run.iter().filter_map(|statement| statement.declares).any(|name| name.ends_with("_along")) {
            return "block".into();
        }
        if let Some((mark, start)) =
            run.iter().rev().find_map(|statement| Some((statement.mark?, statement.tree.span.start)))
        {
            let MarkRule { shape_rule, clauses, .. } = &self.scene().marks[mark];
            let shape = self.lesson.source.get(start..clauses.shape.end).unwrap_or_default();
            return match (shape_rule, shape_rule.subject().and_then(Expr::name)) {
                (ShapeRule::Text(_), _) => "note".into(),
                (ShapeRule::Arrow { .. }, Some(name)) => format!("vector {name}"),
                (ShapeRule::Polygon { corners, .. }, _) => format!("polygon {corners}"),
                (_, Some(name)) => format!("{} {name}", shape.split(' ').next().unwrap_or_default()),
                (_, None) => shape.into(),
            };
        }
        let last = &run[run.len() - 1];
        let input = last.declares.and_then(|name| self.scene().variable(name));
        match input.filter(|variable| matches!(variable.source, ValueSource::Input(..))) {
            Some(input) if input.point && input.ty.is_vector() => format!("point {}", input.name),
            Some(input) if input.ty == Type::ANGLE => format!("angle {}", input.name),
            Some(input) if input.ty == Type::NUMBER => format!("number {}", input.name),
            _ => last.text().into(),
        }
    }
}
