//! Carries the comments and the blank lines of a loop's or a rule's text over to its code.

use super::statements::Statement;
use crate::diagnostic::Span;
use crate::syntax::indentation;

/// Our own comments are short enough to read in the Code tab without scrolling.
const WIDTH: usize = 32;

/// Goes through a text's lines in the order that they are written.
#[derive(Default)]
pub struct Comments<'a> {
    text: &'a str,
    /// The comments that have not been given yet.
    waiting: &'a [Span],
    /// The end of the latest line or comment.
    reached: usize,
}

impl<'a> Comments<'a> {
    pub fn new(text: &'a str, comments: &'a [Span]) -> Self {
        Self { text, waiting: comments, reached: 0 }
    }

    /// Adds to a `block` what stands before the line at `span`, and any comment at that line's end.
    pub fn add_for_line(&mut self, span: &Span, block: &mut Vec<Statement>) {
        self.add_while(|_, comment| comment.start < span.start, block);
        self.add_blank_before(span.start, block);
        let end = self.text[span.end..].find('\n').map_or(self.text.len(), |length| span.end + length);
        let (on_the_line, later) = self.waiting.split_at(self.waiting.partition_point(|comment| comment.start < end));
        let words: Vec<&str> = on_the_line.iter().flat_map(|comment| self.words(comment)).collect();
        block.extend((!words.is_empty()).then(|| Statement::Remark(words.join(" "))));
        (self.waiting, self.reached) = (later, on_the_line.last().map_or(end, |comment| end.max(comment.end)));
    }

    /// Adds the comments that end a `block`, as they are indented under its first line, which is at `span`.
    pub fn add_at_end_of_block(&mut self, span: &Span, block: &mut Vec<Statement>) {
        let belongs = |this: &Self, comment: &Span| {
            this.between(comment.start).trim().is_empty()
                && this.indentation_at(comment.start) > this.indentation_at(span.start)
        };
        self.add_while(belongs, block);
    }

    pub fn add_the_rest(&mut self, block: &mut Vec<Statement>) {
        self.add_while(|_, _| true, block);
    }

    fn add_while(&mut self, test: impl Fn(&Self, &Span) -> bool, block: &mut Vec<Statement>) {
        while let [comment, later @ ..] = self.waiting
            && test(self, comment)
        {
            self.add_blank_before(comment.start, block);
            block.extend(self.words(comment).map(|words| Statement::Comment(words.into())));
            (self.waiting, self.reached) = (later, comment.end);
        }
    }

    fn add_blank_before(&self, at: usize, block: &mut Vec<Statement>) {
        let has_a_blank_line = self
            .between(at)
            .split('\n')
            .skip(1)
            .collect::<Vec<_>>()
            .iter()
            .rev()
            .skip(1)
            .any(|line| line.trim().is_empty());
        block.extend((has_a_blank_line && !block.is_empty()).then_some(Statement::Blank));
    }

    /// The text from the end of the latest line or comment to this place.
    fn between(&self, at: usize) -> &'a str {
        self.text.get(self.reached..at).unwrap_or_default()
    }

    fn indentation_at(&self, at: usize) -> usize {
        indentation(&self.text[self.text[..at].rfind('\n').map_or(0, |end| end + 1)..])
    }

    /// Each line of a comment, without the signs that mark it as one.
    fn words(&self, comment: &Span) -> impl Iterator<Item = &'a str> + use<'a> {
        let text = &self.text[comment.clone()];
        let in_stars = text.strip_prefix("/*").map(|inside| inside.trim_end_matches("*/"));
        in_stars.unwrap_or(text.trim_start_matches(['#', '/'])).lines().map(str::trim)
    }
}

/// One of our own comments, in short lines.
pub fn short_lines(words: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}
