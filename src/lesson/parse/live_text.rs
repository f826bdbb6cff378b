//! Prose and quoted text to templates: `$maths$`, `{{live values}}` and `` `names` ``.

use super::advice;
use super::markdown::Inline;
use crate::expr::{Expr, Local, Parser, Scope, Type};
use crate::fault::{Fault, Span};
use crate::lesson::eval::live_text::{LiveText, Part, Piece};
use crate::text::tex::per_cent_signs;
use crate::text::{Face, parse_tex};

/// The longest formula or quoted text, in bytes.
const MAX_TEX: usize = 2_000;

/// Where the first `{{` is, and its `}}` if it has one. In `{{{a}}}` the outer braces are TeX's.
pub fn next_live(text: &str) -> Option<(usize, Option<usize>)> {
    let first = text.find("{{")?;
    let open = first + text[first..].bytes().take_while(|&b| b == b'{').count() - 2;
    Some((open, text[open..].find("}}").map(|length| open + length)))
}

pub struct Reader<'a> {
    source: &'a str,
    scope: &'a Scope,
    locals: &'a [Local],
    /// Those of the live values that have been read.
    pub warnings: Vec<Fault>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a str, scope: &'a Scope, locals: &'a [Local]) -> Self {
        Self { source, scope, locals, warnings: Vec::new() }
    }

    pub fn prose(&mut self, inlines: Vec<Inline>, faults: &mut Vec<Fault>) -> LiveText {
        let mut parts = Vec::new();
        for inline in inlines {
            if faults.len() >= super::MAX_FAULTS {
                break;
            }
            let read = match inline {
                Inline::Words(words, face) => Ok(vec![Part::Words(words, face)]),
                Inline::Live(span, face) => {
                    faults.extend(advice::single_braces(self.source, span.clone(), self.scope));
                    self.words(span, face)
                }
                Inline::Maths(span) => self.maths(span).map(|part| vec![part]),
                Inline::Code(code) => Ok(vec![self.code(&code)]),
            };
            parts.extend(read.unwrap_or_else(|fault| {
                faults.push(fault);
                Vec::new()
            }));
            super::add_faults(faults, std::mem::take(&mut self.warnings));
        }
        LiveText(parts)
    }

    /// The text between the quotes of a label, a goal or a hint.
    pub fn quoted(&mut self, span: Span) -> Result<LiveText, Fault> {
        if span.len() > MAX_TEX {
            return Err(Fault::new(span, "this text is over 2,000 characters, which is the limit").hint("shorten it"));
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
                Fault::new(open..open + 1, format!("this {mark} is never closed")).hint(hint)
            })?;
            parts.extend(self.words(at..open, Face::default())?);
            let inner = open + 1..close;
            parts.push(if mark == "$" { self.maths(inner)? } else { self.code(&self.source[inner]) });
            at = close + 1;
        }
        parts.extend(self.words(at..span.end, Face::default())?);
        Ok(LiveText(parts))
    }

    fn code(&self, code: &str) -> Part {
        if self.scope.contains(code) {
            Part::Symbol(code.into())
        } else {
            Part::Words(code.into(), Face { bold: true, italic: false })
        }
    }

    fn words(&mut self, span: Span, face: Face) -> Result<Vec<Part>, Fault> {
        let parts = self.pieces(span)?.into_iter().map(|(piece, _)| match piece {
            Piece::Tex(words) => Part::Words(words, face),
            Piece::Live(expr) => Part::Live(expr, face),
        });
        Ok(parts.collect())
    }

    fn maths(&mut self, span: Span) -> Result<Part, Fault> {
        if span.len() > MAX_TEX {
            let fault = Fault::new(span, "this formula is over 2,000 characters, which is the limit");
            return Err(fault.hint("split it into several"));
        }
        let pieces = self.pieces(span.clone())?;
        // Digits stand in for each live value, so that a fault's place in the TeX is its place here.
        let placeholder = |(piece, span): &(Piece, Span)| match piece {
            Piece::Tex(tex) => tex.clone(),
            Piece::Live(_) => format!("{{{}}}", "0".repeat(span.len() - 2)),
        };
        let mut tex: String = pieces.iter().map(placeholder).collect();
        let signs = per_cent_signs(&tex);
        // A letter takes as many bytes as the sign does, and starts no comment.
        signs.iter().for_each(|&at| tex.replace_range(at..=at, "o"));
        if let Err(why) = parse_tex(&tex) {
            let start = self.source.floor_char_boundary((span.start + why.position()).min(span.end));
            let fault = Fault::new(start..span.end, format!("this maths cannot be typeset: {why}"));
            return Err(fault.hint(r"check the braces and the commands' spelling, as in `\frac{1}{2}\vec v`"));
        }
        let has_words = tex.contains(r"\text");
        let mend = |(piece, place): (Piece, Span)| {
            let Piece::Tex(written) = piece else { return piece };
            let mut mended = String::new();
            for (offset, c) in written.char_indices() {
                match c {
                    '%' if signs.contains(&(place.start - span.start + offset)) => mended += r"\%",
                    // A word processor makes a dash of a minus sign.
                    '–' | '—' | '‑' if !has_words => mended.push('-'),
                    _ => mended.push(c),
                }
            }
            Piece::Tex(mended)
        };
        Ok(Part::Maths(pieces.into_iter().map(mend).collect()))
    }

    /// Cuts text at its live values.
    fn pieces(&mut self, span: Span) -> Result<Vec<(Piece, Span)>, Fault> {
        let mut pieces = Vec::new();
        let mut at = span.start;
        let source = self.source;
        let written = |span: Span| (!span.is_empty()).then(|| (Piece::Tex(source[span.clone()].into()), span));
        while let Some((open, close)) = next_live(&self.source[at..span.end]) {
            let open = at + open;
            let close = at
                + close.ok_or_else(|| {
                    Fault::new(open..open + 2, "this live value is never closed")
                        .hint("end it with `}}` on the same line")
                })?;
            pieces.extend(written(at..open));
            pieces.push((Piece::Live(self.live(open + 2..close)?), open..close + 2));
            at = close + 2;
        }
        pieces.extend(written(at..span.end));
        Ok(pieces)
    }

    fn live(&mut self, span: Span) -> Result<Expr, Fault> {
        let mut parser = Parser::new(self.source, span.clone(), self.scope);
        parser.locals = self.locals.to_vec();
        let expr = parser.expression(&[])?;
        parser.finish()?;
        self.warnings.append(&mut parser.warnings);
        if expr.ty.item == Type::BALL.item {
            return Err(Fault::new(span, "a ball cannot be written out").hint("show its `position` or `velocity`"));
        }
        Ok(expr)
    }
}

pub fn starts_a_number(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit()) || text.starts_with("{{")
}

/// Whether the text after a `$` makes that the sign of a price, as in "from $5 to $10", rather than the start of maths.
pub fn starts_a_price(rest: &str) -> bool {
    let Some((inside, after)) = rest.split_once('$') else { return starts_a_number(rest) };
    let next_opens = inside.ends_with(' ') && after.starts_with(|c: char| c.is_alphabetic() || c == '\\');
    starts_a_number(rest) && (starts_a_number(after) || next_opens)
}
