//! Help with the slips that authors make most, including some that are not errors.

use super::clauses::StatementChecker;
use crate::diagnostic::{Diagnostic, Span, excerpt, nearest};
use crate::expr::{Scope, parse};
use crate::syntax::Found;

impl StatementChecker<'_> {
    pub fn unknown_statement<'k>(&self, known: impl Iterator<Item = &'k str>) -> Diagnostic {
        let (found, word) = (self.found(), self.found().text());
        let second = Found::at(self.source, &self.statement.tokens, found.token.span.end);
        let diagnostic = Diagnostic::new(self.next_span(), format!("`{}` does not start a statement", excerpt(word)));
        let hint = "a line defines a name, as in `r = 2v`, or starts with a word such as `drag`, `arrow` or `work`";
        match word.to_lowercase().as_str() {
            "draw" | "vector" => diagnostic.hint("`arrow v` draws a vector, and `drag v = (3, 1)` makes one to drag"),
            "box" | "rectangle" | "square" | "triangle" => {
                diagnostic.hint("write `polygon [(0, 0), (2, 0), (2, 1), (0, 1)]`")
            }
            _ => match second.after.map_or("", |third| third.text(self.source)) {
                "=" if second.text().chars().count() > 1 && nearest(word, ["drag", "slider", "switch"]).is_none() => {
                    diagnostic.hint(format!(
                        "a name has no spaces: write `{}_{}`",
                        excerpt(word),
                        excerpt(second.text())
                    ))
                }
                _ => diagnostic.suggest(word, known, hint),
            },
        }
    }
}

/// The error of a block that runs on into what follows it. Its other errors would only be noise.
pub fn unclosed(source: &str, block: &Span) -> Option<Diagnostic> {
    let mut at = block.start;
    source[block.clone()].split_inclusive('\n').find_map(|line| {
        let span = at..at + line.trim_end().len();
        at += line.len();
        line.trim_start().starts_with(['`', '~']).then(|| {
            Diagnostic::new(span, "the block above has not ended by here")
                .hint("end it with a line of three backticks alone")
        })
    })
}

/// A warning for words that hold a formula in single braces.
pub fn single_braces(source: &str, span: Span, scope: &Scope) -> Option<Diagnostic> {
    let open = span.start + source[span.clone()].find('{')?;
    let close = open + source[open..span.end].find('}')?;
    let diagnostic = Diagnostic::new(open..close + 1, "this is shown as it is, not as a live value");
    let named = parse(source, open + 1..close, scope).is_ok_and(|formula| !formula.names().is_empty());
    named.then(|| diagnostic.hint("put two braces on each side").warning())
}
