//! Signs that Markdown gives a meaning, and that a teacher may mean as themselves.

use crate::diagnostic::{Diagnostic, Span};
use crate::syntax::live_values::starts_a_number;
use crate::text::tex::Scanner;

/// What a pair of stars in prose is meant to do.
#[derive(PartialEq, Eq)]
pub enum Stars {
    Emphasize,
    /// As in `3*4*5` or `m*g*h`, where Markdown would drop both.
    Multiply,
    /// As in `mass*gravity*height`, which looks the same as `un*believ*able`.
    Unclear,
}

/// `span` is all that Markdown takes for emphasis, with its stars.
pub fn stars(source: &str, span: &Span) -> Stars {
    let before = source[..span.start].chars().next_back().unwrap_or(' ');
    let after = source[span.end..].chars().next().unwrap_or(' ');
    let follows_a_factor = before.is_alphanumeric() || before == ')' || before == '}';
    let precedes_a_factor = after.is_alphanumeric() || after == '(' || after == '{';
    if !source[span.clone()].starts_with('*') || !follows_a_factor || !precedes_a_factor {
        return Stars::Emphasize;
    }
    let inside = source[span.clone()].trim_matches('*');
    let is_word = inside.chars().count() > 2 && inside.chars().chain([before, after]).all(char::is_alphabetic);
    if is_word { Stars::Unclear } else { Stars::Multiply }
}

/// A `$` that is left in the words, and is neither escaped nor a price.
pub fn stray_dollar(source: &str, span: Span) -> Option<Diagnostic> {
    let stray = |&at: &usize| !source[..at].ends_with('\\') && !starts_a_number(&source[at + 1..]);
    let at = source[span.clone()].match_indices('$').map(|(i, _)| span.start + i).find(stray)?;
    let hint = "maths needs matching braces, and a closing $ on its line; write \\$ for the sign itself";
    Some(Diagnostic::new(at..at + 1, "this $ is shown as it is, not as maths").hint(hint).warning())
}

/// A warning for a TeX command in words that are not maths.
pub fn stray_command(source: &str, span: Span) -> Option<Diagnostic> {
    let mut commands = Scanner::new(&source[span.clone()]).with_positions();
    let (at, command) = commands.find(|(_, token)| token.len() > 3 && token.starts_with('\\') && *token != DEGREE)?;
    let diagnostic = Diagnostic::new(
        span.start + at..span.start + at + command.len(),
        "this TeX is shown as it is, as it is not in maths",
    );
    Some(diagnostic.hint("put it between two $ signs").warning())
}

/// The one command that people use in words as often as in maths.
pub const DEGREE: &str = r"\textdegree";

/// Whether a line starts as an item of one of Pandoc's lists does: with `(a)`, `b)`, `iii.`, or the `:` of a definition.
pub fn starts_an_item(line: &str) -> bool {
    let marker = line.trim_start().split([' ', '\n']).next().unwrap_or_default();
    let Some(count) = marker.trim_start_matches('(').strip_suffix([')', '.']) else { return marker == ":" };
    let is_roman = (1..=4).contains(&count.len()) && count.chars().all(|c| "ivx".contains(c));
    is_roman || (count.len() == 1 && marker.ends_with(')') && count.chars().all(|c| c.is_ascii_alphanumeric()))
}

/// What some words hold of the Markdown that only other programs know.
pub fn foreign_markdown(words: &str) -> Option<&'static str> {
    let mut between_double_equals = words.split("==").skip(1);
    let is_highlight = |inside: &str| inside.trim() == inside && inside.contains(char::is_alphanumeric);
    let last_word = words.rsplit(' ').next().filter(|last| last.len() < words.len());
    let block_id = last_word.and_then(|word| word.strip_prefix('^')).filter(|id| id.len() > 3);
    if between_double_equals.next().is_some_and(is_highlight) && between_double_equals.next().is_some() {
        Some("a highlight between == signs")
    } else if words.contains("^[") {
        Some("a footnote in the line")
    } else if ["[toc]", "[[toc]]"].contains(&words.trim().to_lowercase().as_str()) {
        Some("a table of contents")
    } else {
        block_id.filter(|id| id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')).map(|_| "a block's name")
    }
}
