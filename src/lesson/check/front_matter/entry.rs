//! Splits front matter into its entries, and reads each value with `saphyr`.
//!
//! Authors write front matter that YAML forbids, such as `title: Forces: part 1`. So each value is parsed by itself,
//! and one that is not simple YAML is taken as it was typed. Only the parser's events are read, so no alias is expanded.

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::MAX_ITEMS;
use crate::diagnostic::Span;

const QUOTES: [char; 4] = ['"', '\'', '“', '”'];

/// A line that starts with a key, and the lines under it.
pub struct Entry<'a> {
    source: &'a str,
    /// The key in lower case. Any lines above the first key are an entry with an empty key.
    pub key: String,
    pub lines: Span,
    /// The byte after the key's colon.
    value_start: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ValueKind {
    /// Any text, in which a `#` starts a comment only after a space.
    Title,
    Word,
    /// Words, either in a YAML list or with commas between them.
    List,
}

#[derive(Default)]
pub struct Value {
    /// The items of a list, or else exactly one scalar.
    pub scalars: Vec<Scalar>,
    /// The parts of the entry that add nothing to the value.
    pub comments: Vec<Span>,
}

pub struct Scalar {
    pub text: String,
    /// The line that the scalar starts on, without its line break.
    pub line: Span,
}

/// Splits a part of the source at each line that starts with a key.
pub fn entries(source: &str, front_matter: Span) -> Vec<Entry<'_>> {
    let mut entries: Vec<Entry<'_>> = Vec::new();
    for (start, line) in lines(source, front_matter) {
        let is_under_a_key = line.starts_with(|c: char| c.is_whitespace() || c == '#') || line.starts_with("- ");
        let key = line.split_once(':').map(|(key, _)| key).filter(|_| !is_under_a_key);
        match (key, entries.last_mut()) {
            (None, Some(entry)) => entry.lines.end += line.len(),
            (key, _) => entries.push(Entry {
                source,
                key: key.unwrap_or_default().trim_end().to_lowercase(),
                lines: start..start + line.len(),
                value_start: start + key.map_or(0, |key| key.len() + 1),
            }),
        }
    }
    entries
}

/// Each line in a part of the source, with the byte that the line starts at.
fn lines(source: &str, part: Span) -> impl Iterator<Item = (usize, &str)> {
    let next_start = part.start;
    source[part].split_inclusive('\n').scan(next_start, |next_start, line| {
        let start = std::mem::replace(next_start, *next_start + line.len());
        Some((start, line))
    })
}

impl Entry<'_> {
    pub fn value(&self, kind: ValueKind) -> Value {
        let mut value = self.yaml_value(kind).unwrap_or_else(|| self.value_as_typed(kind));
        if kind == ValueKind::List {
            value.scalars = value.scalars.iter().flat_map(Scalar::split_at_commas).take(MAX_ITEMS).collect();
        }
        value
    }

    /// Reads one scalar or one flat list. Returns `None` for any other YAML, and where YAML would misread what was meant.
    fn yaml_value(&self, kind: ValueKind) -> Option<Value> {
        let yaml = &self.source[self.value_start..self.lines.end];
        // A backslash is TeX, as in `"$\vec v$"`, unless it is before a quotation mark.
        if yaml.replace("\\\"", "").contains('\\') {
            return None;
        }
        // The parser counts characters.
        let byte = |index: usize| self.value_start + yaml.char_indices().nth(index).map_or(yaml.len(), |(at, _)| at);
        let (mut value, mut is_in_a_list, mut read_to) = (Value::default(), false, self.value_start);
        for event in Parser::new_from_str(yaml) {
            match event.ok()? {
                (Event::Scalar(text, style, 0, None), place) if value.scalars.len() < MAX_ITEMS => {
                    let span = byte(place.start.index()).max(read_to)..byte(place.end.index());
                    let typed = self.source.get(if is_in_a_list { span.start } else { self.value_start }..span.end)?;
                    if span.is_empty() || (style == ScalarStyle::Plain && is_misread_as_plain(typed, kind)) {
                        return None;
                    }
                    let span = self.without_comments(span, &text, style);
                    value.comments.extend(self.comments_in(read_to..span.start));
                    value.scalars.push(Scalar { text: text.into(), line: self.line_at(span.start) });
                    read_to = span.end;
                }
                (Event::SequenceStart(0, None), _) if kind == ValueKind::List && !is_in_a_list => is_in_a_list = true,
                (Event::StreamStart | Event::DocumentStart(false), _) => {}
                (Event::SequenceEnd | Event::DocumentEnd | Event::StreamEnd, _) => {}
                _ => return None,
            }
        }
        value.comments.extend(self.comments_in(read_to..self.lines.end));
        Some(value).filter(|value| !value.scalars.is_empty())
    }

    /// Narrows the parser's span of a scalar, which takes in a comment after a closing quote or after a block's `>`.
    fn without_comments(&self, span: Span, text: &str, style: ScalarStyle) -> Span {
        let typed = &self.source[span.clone()];
        if matches!(style, ScalarStyle::Folded | ScalarStyle::Literal) {
            return span.start + typed.find('\n').unwrap_or(typed.len())..span.end;
        }
        let first_hash_after_text = typed.match_indices('#').nth(text.matches('#').count());
        span.start..first_hash_after_text.map_or(span.end, |(at, _)| span.start + typed[..at].trim_end().len())
    }

    /// Takes the rest of the key's line, and for a list, each line under it that starts with a dash.
    fn value_as_typed(&self, kind: ValueKind) -> Value {
        let mut value = Value::default();
        for (start, line) in lines(self.source, self.value_start..self.lines.end) {
            let item = line.trim_start().strip_prefix("- ").filter(|_| kind == ValueKind::List);
            let Some(typed) = (if start == self.value_start { Some(line) } else { item }) else {
                value.comments.extend((!line.trim().is_empty()).then_some(start..start + line.len()));
                continue;
            };
            let end = start + line.trim_end().len();
            let (text, comment) = split_off_comment(typed.trim(), kind);
            value.comments.extend((!comment.is_empty()).then_some(end - comment.len()..end));
            let text = match kind {
                ValueKind::Title if !text.starts_with(QUOTES) => text.into(),
                ValueKind::Title => unquoted(text).replace("\\\"", "\"").replace("''", "'"),
                ValueKind::Word => unquoted(text).into(),
                ValueKind::List => unquoted(text).trim_matches(['[', ']']).into(),
            };
            value.scalars.push(Scalar { text, line: self.line_at(start) });
        }
        value
    }

    /// The comments in a part of the entry that has no scalar. A comment on a line of its own includes the line break.
    fn comments_in(&self, gap: Span) -> impl Iterator<Item = Span> {
        lines(self.source, gap).filter_map(|(start, line)| {
            let before = &line[..line.find('#')?];
            let is_whole_line = before.trim().is_empty() && self.source[..start].ends_with('\n');
            let end = start + if is_whole_line { line.len() } else { line.trim_end().len() };
            Some(start + before.trim_end().len()..end)
        })
    }

    fn line_at(&self, at: usize) -> Span {
        let start = self.source[..at].rfind('\n').map_or(0, |line_break| line_break + 1);
        start..start + self.source[start..].lines().next().unwrap_or_default().trim_end().len()
    }
}

impl Scalar {
    fn split_at_commas(&self) -> impl Iterator<Item = Self> {
        let items = self.text.split(',').map(unquoted).filter(|item| !item.is_empty());
        items.map(|item| Self { text: item.into(), line: self.line.clone() })
    }
}

/// Whether an unquoted YAML scalar has taken in curly quotes, a note on the next line, or a comment as in `es#note`.
fn is_misread_as_plain(typed: &str, kind: ValueKind) -> bool {
    typed.trim_start().starts_with(QUOTES) || typed.contains('\n') || (kind != ValueKind::Title && typed.contains('#'))
}

/// Splits a value from the comment after it. A title may have a `#` straight after a letter, or inside its quotes.
fn split_off_comment(typed: &str, kind: ValueKind) -> (&str, &str) {
    let comment_start = if kind == ValueKind::Title {
        let closing_quote = typed.rfind(QUOTES).filter(|_| typed.starts_with(QUOTES)).unwrap_or(0);
        typed[closing_quote..].find(" #").map(|at| closing_quote + at)
    } else {
        typed.find('#')
    };
    typed.split_at(comment_start.unwrap_or(typed.len()))
}

fn unquoted(text: &str) -> &str {
    text.trim().trim_matches(QUOTES)
}
