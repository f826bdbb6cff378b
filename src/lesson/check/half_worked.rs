//! The text of a `working` statement to its typed parts, live values and gaps.

use unicode_normalization::UnicodeNormalization;

use super::clauses::StatementChecker;
use super::live_text::LiveTextReader;
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::{Expr, Type};
use crate::lesson::half_worked::{GivenLine, GivenPart};

/// The most characters that a line may have.
const MAX_LENGTH: usize = 500;
const LIVE: [&str; 2] = ["{{", "}}"];
const GAP: [&str; 2] = ["[[", "]]"];

impl StatementChecker<'_> {
    /// Reads what follows `working`.
    pub fn given_line(&mut self) -> Result<GivenLine, Diagnostic> {
        let Some(span) = self.quoted() else {
            let hint = "write it as a student would, with each gap in [[ ]], as in `working \"|v| = [[length(v)]]\"`";
            return Err(self.expected("a line in quotes").hint(hint));
        };
        let source = self.source;
        let text = &source[span.clone()];
        if text.trim().is_empty() {
            return Err(Diagnostic::new(span, "this line is empty").hint("remove it"));
        } else if text.chars().count() > MAX_LENGTH {
            let diagnostic = Diagnostic::new(span, "this line is over 500 characters, which is the limit");
            return Err(diagnostic.hint("go on in another `working` line that starts with `=`"));
        }
        let (mut parts, mut at) = (Vec::new(), span.start);
        loop {
            let openings =
                [LIVE, GAP].into_iter().filter_map(|ends| Some((at + source[at..span.end].find(ends[0])?, ends)));
            let Some((open, ends)) = openings.min() else { break };
            parts.extend(typed_part(source, at..open)?);
            let close = source[open..span.end].find(ends[1]).map(|length| open + length).ok_or_else(|| {
                Diagnostic::new(open..open + 2, format!("this `{}` is never closed", ends[0]))
                    .hint(format!("end it with `{}`", ends[1]))
            })?;
            let formula = self.value_in_a_line(open + 2..close)?;
            parts.push(if ends == GAP { GivenPart::Gap(formula) } else { GivenPart::Live(formula) });
            at = close + 2;
        }
        parts.extend(typed_part(source, at..span.end)?);
        Ok(GivenLine { span, parts })
    }

    fn value_in_a_line(&mut self, span: Span) -> Result<Expr, Diagnostic> {
        let mut reader = LiveTextReader::new(self.source, self.scope, &[]);
        let formula = reader.live(span.clone())?;
        self.warnings.append(&mut reader.warnings);
        if [Type::NUMBER, Type::ANGLE, Type::VECTOR, Type::VECTOR3].contains(&formula.ty) {
            return Ok(formula);
        }
        let diagnostic = Diagnostic::new(span, "a line of working can hold only numbers, angles and vectors");
        Err(diagnostic.hint("give the formula of one value, as in `[[dot(v, n)]]`"))
    }
}

fn typed_part(source: &str, span: Span) -> Result<Option<GivenPart>, Diagnostic> {
    let text = &source[span.clone()];
    if text.contains("__") {
        let diagnostic = Diagnostic::new(span, "a gap has to say what fills it");
        return Err(diagnostic.hint("write its formula in double square brackets, as in `[[dot(v, n)]]`"));
    } else if text.contains(['$', '\\']) {
        let diagnostic = Diagnostic::new(span, "a line of working has no TeX");
        return Err(diagnostic.hint("type it as a student would, as in `|v| = sqrt(3^2 + 4^2)`"));
    }
    Ok((!text.is_empty()).then(|| GivenPart::Typed(text.nfc().collect())))
}
