//! The blocks that prose is made of. `T` is the text of one, as it is at each step from the source to the page.

use std::fmt;

use pulldown_cmark::Alignment;

use super::{Face, SafeUrl, Text};

#[derive(Clone, Debug)]
pub struct Paragraph<T = Text> {
    pub kind: ParagraphKind<T>,
    pub nesting: Nesting,
    /// The paragraph's words, which are empty for a rule and for a table.
    pub text: T,
    /// Where the paragraph's links lead.
    pub addresses: Vec<SafeUrl>,
}

/// How many lists, and how many quotations, a paragraph is inside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nesting {
    pub lists: usize,
    pub quotes: usize,
}

#[derive(Clone, Debug)]
pub enum ParagraphKind<T = Text> {
    Plain,
    /// A list item, with its bullet or number.
    Item(String),
    /// Maths on a line of its own.
    Display,
    /// A block of code, whose lines and spaces are kept.
    Code,
    Rule,
    Table(Table<T>),
}

#[derive(Clone, Debug)]
pub struct Table<T = Text> {
    /// The alignment of each column.
    pub alignments: Vec<Alignment>,
    /// The first is the heading.
    pub rows: Vec<Vec<T>>,
}

impl<T> Paragraph<T> {
    pub fn plain(text: T) -> Self {
        Self { kind: ParagraphKind::Plain, nesting: Nesting::default(), text, addresses: Vec::new() }
    }

    /// Where the words that have this face lead, if they are a link.
    pub fn address(&self, face: Face) -> Option<&SafeUrl> {
        self.addresses.get(usize::from(face.address_index)).filter(|_| face.link)
    }

    /// Applies `change` to the paragraph's text and to each cell's.
    pub fn map<U>(&self, mut change: impl FnMut(&T) -> U) -> Paragraph<U> {
        let kind = match &self.kind {
            ParagraphKind::Plain => ParagraphKind::Plain,
            ParagraphKind::Item(marker) => ParagraphKind::Item(marker.clone()),
            ParagraphKind::Display => ParagraphKind::Display,
            ParagraphKind::Code => ParagraphKind::Code,
            ParagraphKind::Rule => ParagraphKind::Rule,
            ParagraphKind::Table(Table { alignments, rows }) => {
                let rows = rows.iter().map(|row| row.iter().map(&mut change).collect()).collect();
                ParagraphKind::Table(Table { alignments: alignments.clone(), rows })
            }
        };
        Paragraph { kind, nesting: self.nesting, text: change(&self.text), addresses: self.addresses.clone() }
    }

    /// The paragraph's own text, and then the text of each cell.
    pub fn texts(&self) -> impl Iterator<Item = &T> {
        let rows = if let ParagraphKind::Table(table) = &self.kind { table.rows.as_slice() } else { &[] };
        [&self.text].into_iter().chain(rows.iter().flatten())
    }

    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut T> {
        let rows = if let ParagraphKind::Table(table) = &mut self.kind { table.rows.as_mut_slice() } else { &mut [] };
        [&mut self.text].into_iter().chain(rows.iter_mut().flatten())
    }
}

/// The words for a terminal or a screen reader. A table has a line for each row.
impl fmt::Display for Paragraph {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.kind {
            ParagraphKind::Table(table) => {
                let line = |row: &Vec<Text>| row.iter().map(Text::to_string).collect::<Vec<_>>().join(" | ");
                f.write_str(&table.rows.iter().map(line).collect::<Vec<_>>().join("\n"))
            }
            ParagraphKind::Rule => f.write_str("---"),
            _ => self.text.fmt(f),
        }
    }
}
