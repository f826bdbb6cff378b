//! Help with the slips that authors make most, including some that are not errors.

use super::clauses::Line;
use crate::diagnostic::{Cause, Diagnostic, Span, excerpt, nearest};
use crate::expr::{Scope, parse};

impl Line<'_> {
    pub fn unknown_statement<'k>(&self, known: impl Iterator<Item = &'k str>) -> Diagnostic {
        let token = self.peek();
        let diagnostic =
            Diagnostic::new(token.span.clone(), format!("`{}` does not start a statement", excerpt(token.text)));
        let hint = "a line defines a name, as in `r = 2v`, or starts with a word such as `drag`, `arrow` or `work`";
        match token.text.to_lowercase().as_str() {
            "draw" | "vector" => diagnostic.hint("`arrow v` draws a vector, and `drag v = (3, 1)` makes one to drag"),
            "box" | "rectangle" | "square" | "triangle" => {
                diagnostic.hint("write `polygon [(0, 0), (2, 0), (2, 1), (0, 1)]`")
            }
            _ => match self.ahead(2).text {
                "=" if self.ahead(1).text.chars().count() > 1
                    && nearest(token.text, ["drag", "slider", "switch"]).is_none() =>
                {
                    diagnostic.hint(format!(
                        "a name has no spaces: write `{}_{}`",
                        excerpt(token.text),
                        excerpt(self.ahead(1).text)
                    ))
                }
                _ => diagnostic.suggest(token.text, known, hint),
            },
        }
    }
}

/// Shows how a mark is written, if its error is a missing word.
pub fn with_example(mark: &str, diagnostic: Diagnostic) -> Diagnostic {
    let example = match mark {
        "angle" => "angle from a to b",
        "arc" => "arc C radius 2 from 0° to 90°",
        "grid" => "grid along u",
        "picture" => "picture ship at P facing v size 1.5",
        "plane" => "plane P normal n size 6",
        "curve" => "curve y = x^2 from -2 to 2",
        "circle" => "circle C radius 2",
        "text" => "text \"start\" at P",
        "strobe" => "strobe b every 0.2",
        _ => return diagnostic,
    };
    if diagnostic.cause == Cause::MissingWord {
        diagnostic.hint(format!("it reads like `{example}`"))
    } else {
        diagnostic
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
