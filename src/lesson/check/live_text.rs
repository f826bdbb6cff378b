//! Prose and quoted text to templates: `$maths$`, `{{live values}}` and `` `names` ``.

use unicode_normalization::UnicodeNormalization;

use super::advice;
use super::normalize_maths::normalize_maths;
use super::upright_unit::set_unit_upright;
use crate::diagnostic::{Cause, Diagnostic, Span};
use crate::expr::{Checker, Expr, Local, Node, Scope, Type};
use crate::lesson::live_text::{LiveText, Part, Piece};
use crate::syntax::markdown::Inline;
use crate::syntax::{next_live, parse_formula, starts_a_price};
use crate::text::tex::TexError;
use crate::text::{Face, parse_tex};

/// The longest formula or quoted text, in characters.
const MAX_TEX: usize = 2_000;
/// One piece of text has no more warnings than this.
const MAX_WARNINGS: usize = 5;

pub struct LiveTextReader<'a> {
    source: &'a str,
    scope: &'a Scope,
    locals: &'a [Local],
    /// The warnings of the live values that have been read.
    pub warnings: Vec<Diagnostic>,
}

impl<'a> LiveTextReader<'a> {
    pub fn new(source: &'a str, scope: &'a Scope, locals: &'a [Local]) -> Self {
        Self { source, scope, locals, warnings: Vec::new() }
    }

    pub fn prose(&mut self, inlines: &[Inline], diagnostics: &mut Vec<Diagnostic>) -> LiveText {
        let mut parts = Vec::new();
        for inline in inlines {
            if diagnostics.len() >= super::MAX_DIAGNOSTICS {
                break;
            }
            let read = match inline.clone() {
                Inline::Words(words, face) => Ok(vec![Part::Words(words.nfc().collect(), face)]),
                Inline::Live(span, face) => {
                    diagnostics.extend(advice::single_braces(self.source, span.clone(), self.scope));
                    self.words(span, face)
                }
                Inline::Maths(span) => self.maths(span, false).map(|part| vec![part]),
                Inline::Display(span) => self.maths(span, true).map(|part| vec![part]),
                Inline::Code(code) => Ok(vec![self.code(&code)]),
            };
            parts.extend(read.unwrap_or_else(|diagnostic| {
                diagnostics.push(diagnostic);
                Vec::new()
            }));
            super::add_diagnostics(diagnostics, std::mem::take(&mut self.warnings));
        }
        LiveText(parts)
    }

    /// The text between the quotes of a label, a goal or a hint.
    pub fn quoted(&mut self, span: Span) -> Result<LiveText, Diagnostic> {
        if self.source[span.clone()].chars().count() > MAX_TEX {
            return Err(
                Diagnostic::new(span, "this text is over 2,000 characters, which is the limit").hint("shorten it")
            );
        }
        let mut parts = Vec::new();
        let mut at = span.start;
        while let Some(open) = self.source[at..span.end].find(['$', '`']).map(|i| at + i) {
            let mark = &self.source[open..=open];
            if self.source[at..open].ends_with('\\') {
                parts.extend(self.words(at..open - 1, Face::default())?);
                parts.push(Part::Words(mark.into(), Face::default()));
                at = open + 1;
                continue;
            }
            if mark == "$" && starts_a_price(&self.source[open + 1..span.end]) {
                parts.extend(self.words(at..open + 1, Face::default())?);
                at = open + 1;
                continue;
            }
            let close = self.source[open + 1..span.end].find(mark).map(|i| open + 1 + i).ok_or_else(|| {
                let hint = format!("close it with another, or write \\{mark} for the sign itself");
                Diagnostic::new(open..open + 1, format!("this {mark} is never closed")).hint(hint)
            })?;
            parts.extend(self.words(at..open, Face::default())?);
            let inner = open + 1..close;
            let mut part = if mark == "$" { self.maths(inner, false)? } else { self.code(&self.source[inner]) };
            if let Part::Maths(pieces) = &mut part {
                set_unit_upright(pieces, self.scope);
            }
            parts.push(part);
            at = close + 1;
        }
        parts.extend(self.words(at..span.end, Face::default())?);
        Ok(LiveText(parts))
    }

    fn code(&self, code: &str) -> Part {
        if self.scope.contains(code) {
            Part::Symbol(code.into())
        } else {
            Part::Words(code.into(), Face { code: true, ..Face::default() })
        }
    }

    fn words(&mut self, span: Span, face: Face) -> Result<Vec<Part>, Diagnostic> {
        let parts = self.pieces(span, false)?.into_iter().map(|(piece, _)| match piece {
            Piece::Tex(words) => Part::Words(words, face),
            Piece::Live(expr) => Part::Live(expr, face),
        });
        Ok(parts.collect())
    }

    /// TeX that cannot be typeset is shown as it is written, with a warning.
    fn maths(&mut self, span: Span, is_display: bool) -> Result<Part, Diagnostic> {
        if self.source[span.clone()].chars().count() > MAX_TEX {
            let diagnostic = Diagnostic::new(span, "this formula is over 2,000 characters, which is the limit");
            return Err(diagnostic.hint("split it into several"));
        }
        let pieces = normalize_maths(self.pieces(span.clone(), true)?, is_display);
        // Digits stand in for each live value, so that an error's place in the TeX is near its place here.
        let placeholder = |(piece, span): &(Piece, Span)| match piece {
            Piece::Tex(tex) => tex.clone(),
            Piece::Live(_) => format!("{{{}}}", "0".repeat(span.len() - 2)),
        };
        let Err(why) = parse_tex(&pieces.iter().map(placeholder).collect::<String>()) else {
            return Ok(Part::Maths(pieces.into_iter().map(|(piece, _)| piece).collect()));
        };
        let place = self.source.floor_char_boundary((span.start + why.position()).min(span.end))..span.end;
        let hint = r"check the braces and the commands' spelling, as in `\frac{1}{2}\vec v`";
        if matches!(why, TexError::TooLong | TexError::HugeSize { .. }) {
            return Err(Diagnostic::new(place, format!("this maths cannot be typeset: {why}")).hint(hint));
        }
        self.warnings.push(
            Diagnostic::new(place, format!("this maths cannot be typeset, so it is shown as it is written: {why}"))
                .hint(hint)
                .warning(),
        );
        Ok(Part::Words(self.source[span].trim().into(), Face { code: true, ..Face::default() }))
    }

    /// Cuts text at its live values. Double braces that hold none stay as they are.
    fn pieces(&mut self, span: Span, is_maths: bool) -> Result<Vec<(Piece, Span)>, Diagnostic> {
        let mut pieces = Vec::new();
        let source = self.source;
        let written = |span: Span| (!span.is_empty()).then(|| (Piece::Tex(source[span.clone()].nfc().collect()), span));
        let (mut start, mut at) = (span.start, span.start);
        while let Some((open, close)) = next_live(&source[at..span.end]) {
            let open = at + open;
            let Some(close) = close.map(|close| at + close) else {
                let diagnostic = Diagnostic::new(open..open + 2, "this live value is never closed")
                    .hint("end it with `}}` on the same line");
                self.warn_of_braces(diagnostic, open + 2..span.end, is_maths);
                break;
            };
            at = close + 2;
            match self.live(open + 2..close) {
                Ok(expr) if is_maths && is_likelier_tex(&expr) => {}
                Ok(expr) => {
                    pieces.extend(written(start..open));
                    pieces.push((Piece::Live(expr), open..at));
                    start = at;
                }
                Err(diagnostic) if matches!(diagnostic.cause, Cause::OverLimit | Cause::EarlierError) => {
                    return Err(diagnostic);
                }
                Err(diagnostic) => self.warn_of_braces(diagnostic, open + 2..close, is_maths),
            }
        }
        pieces.extend(written(start..span.end));
        Ok(pieces)
    }

    /// Warns that double braces are shown as they are, unless they are plainly TeX's own.
    fn warn_of_braces(&mut self, diagnostic: Diagnostic, inside: Span, is_maths: bool) {
        let inside = &self.source[inside];
        let has_a_word = inside.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() > 2);
        let has_figure = self.scope.names().next().is_some();
        // In notes that have no figure, the parser's reason would only puzzle.
        let diagnostic = if has_figure {
            diagnostic
        } else {
            Diagnostic::new(diagnostic.span, "there is no figure for it to come from")
                .hint("remove the braces if they are not wanted")
        };
        let is_tex = is_maths && (inside.contains(['\\', '{', '}']) || !(has_a_word || has_figure));
        if !is_tex && self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(
                Diagnostic {
                    message: format!(
                        "this is not a live value, so it is shown as it is written: {}",
                        diagnostic.message
                    )
                    .into(),
                    ..diagnostic
                }
                .warning(),
            );
        }
    }

    pub fn live(&mut self, span: Span) -> Result<Expr, Diagnostic> {
        let statement = parse_formula(self.source, span.clone(), &self.scope.with_locals(self.locals));
        let mut checker = Checker::new(self.source, &statement, self.scope);
        checker.locals = self.locals.to_vec();
        checker.allows_ambiguity = true;
        let expr = checker.expression()?;
        checker.finish()?;
        self.warnings.append(&mut checker.warnings);
        if expr.ty.item == Type::BALL.item {
            return Err(Diagnostic::new(span, "a ball cannot be written out").hint("show its `position` or `velocity`"));
        }
        Ok(expr)
    }
}

/// Whether double braces in maths are more likely an equation editor's, as in `x_{{i}}` or `\overrightarrow{{AB}}`.
fn is_likelier_tex(expr: &Expr) -> bool {
    expr.ends().is_some() || (expr.names().is_empty() && expr.any(&|part| matches!(part.node, Node::BaseVector(_))))
}
