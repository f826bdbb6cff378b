//! A loop's whole text, put together from the author's lines and the reader's.

use crate::diagnostic::Span;
use crate::expr::Name;
use crate::syntax::indentation;

/// Some lines of a loop, and where they start in the text that they come from.
#[derive(Clone, Debug, Default)]
pub struct Code {
    pub text: String,
    pub start: usize,
}

impl Code {
    pub fn at(source: &str, span: Span) -> Self {
        Self { text: source[span.clone()].into(), start: span.start }
    }

    /// The lines as an editor opens with them, with the first at the margin.
    pub fn unindented(&self) -> String {
        let mut text = LoopText::default();
        text.add(self.text.trim_end(), 0, indentation_of_first_line(&self.text), 0);
        text.text.trim_end().into()
    }
}

pub fn indentation_of_first_line(text: &str) -> usize {
    let is_code =
        |line: &&str| !(line.trim().is_empty() || ["#", "//"].iter().any(|sign| line.trim_start().starts_with(sign)));
    text.lines().find(is_code).or(text.lines().next()).map_or(0, indentation)
}

/// The place in a loop's text of the lines of one `lines` block.
#[derive(Clone, Debug)]
pub struct Region {
    pub name: Name,
    /// From the start of the first line to the end of the last, with its line break.
    pub span: Span,
    /// How many spaces the loop puts before each of the lines.
    pub indent: usize,
    /// Whether the reader has written these lines.
    pub is_readers: bool,
}

#[derive(Debug, Default)]
pub struct LoopText {
    pub text: String,
    pub regions: Vec<Region>,
    /// For each line, where it starts after its indentation, both here and in the text that it comes from.
    origins: Vec<(usize, usize)>,
}

impl LoopText {
    /// Adds lines that start at `start` in their own text. Each has `margin` spaces less, and then `indent` spaces more.
    pub fn add(&mut self, lines: &str, mut start: usize, margin: usize, indent: usize) {
        for line in lines.split_inclusive('\n') {
            let words = line.trim();
            if !words.is_empty() {
                self.text += &" ".repeat(indentation(line).saturating_sub(margin) + indent);
            }
            self.origins.push((
                self.text.len(),
                start + if words.is_empty() { 0 } else { line.len() - line.trim_start().len() },
            ));
            self.text += words;
            self.text.push('\n');
            start += line.len();
        }
    }

    /// Adds the lines of a `lines` block. They take at least one line, so that an editor has a place for them.
    pub fn add_region(&mut self, name: &Name, lines: &str, start: usize, indent: usize, is_readers: bool) {
        let first = self.text.len();
        self.add(if lines.is_empty() { "\n" } else { lines }, start, indentation_of_first_line(lines), indent);
        self.regions.push(Region { name: name.clone(), span: first..self.text.len(), indent, is_readers });
    }

    pub fn region(&self, name: &str) -> Option<&Region> {
        self.regions.iter().find(|region| *region.name == *name)
    }

    /// The places where one author's lines end and another's start.
    pub fn breaks(&self) -> Vec<usize> {
        self.regions.iter().flat_map(|region| [region.span.start, region.span.end]).collect()
    }

    /// Where a part of this text is in the text that its first line comes from. It is cut off at the end of that line.
    pub fn origin(&self, span: &Span) -> Span {
        let line = self.origins.partition_point(|&(here, _)| here <= span.start).saturating_sub(1);
        let Some(&(here, there)) = self.origins.get(line) else { return 0..0 };
        let end_of_line = here + self.text[here..].find('\n').unwrap_or(0);
        let moved = |at: usize| there + at.clamp(here, end_of_line) - here;
        moved(span.start)..moved(span.end)
    }
}
