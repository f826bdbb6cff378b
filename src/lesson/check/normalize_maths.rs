//! Maths as people write it, to the TeX that can be typeset.

use crate::diagnostic::Span;
use crate::lesson::live_text::Piece;
use crate::text::tex::{Scanner, per_cent_signs};

/// Each environment that is a whole display in LaTeX, with the one that lays it out inside a formula.
const ENVIRONMENTS: [(&str, &str); 7] = [
    ("equation", "gathered"),
    ("displaymath", "gathered"),
    ("gather", "gathered"),
    ("multline", "gathered"),
    ("align", "aligned"),
    ("eqnarray", "aligned"),
    ("split", "aligned"),
];

/// The pieces of one formula, each with where it is written.
pub fn normalize_maths(mut pieces: Vec<(Piece, Span)>, is_display: bool) -> Vec<(Piece, Span)> {
    let placeholder = |(piece, span): &(Piece, Span)| match piece {
        Piece::Tex(tex) => tex.clone(),
        Piece::Live(_) => format!("{{{}}}", "0".repeat(span.len() - 2)),
    };
    let whole: String = pieces.iter().map(placeholder).collect();
    let signs = per_cent_signs(&whole);
    let has_words = whole.replace(r"\textdegree", "").contains(r"\text");
    let start = pieces.first().map_or(0, |(_, span)| span.start);
    for (piece, span) in &mut pieces {
        if let Piece::Tex(tex) = piece {
            *tex = normalized(tex, |offset| signs.contains(&(span.start - start + offset)), has_words);
        }
    }
    if let Some(environment) = environment_for_rows(&whole).filter(|_| is_display) {
        pieces.insert(0, (Piece::Tex(format!(r"\begin{{{environment}}}")), start..start));
        pieces.push((Piece::Tex(format!("\n\\end{{{environment}}}")), start..start));
    }
    pieces
}

fn normalized(tex: &str, is_per_cent_sign: impl Fn(usize) -> bool, has_words: bool) -> String {
    let mut normalized = String::new();
    let mut scanner = Scanner::new(tex);
    while let Some(token) = scanner.next() {
        let at = scanner.position() - token.len();
        match token {
            "%" if is_per_cent_sign(at) => normalized += r"\%",
            // A word processor makes a dash of a minus sign.
            "–" | "—" | "‑" if !has_words => normalized.push('-'),
            r"\textdegree" => normalized += if has_words { r"\degree" } else { r"{}^\circ" },
            // Each line of a formula in a quotation starts with the quotation's sign.
            ">" if tex[..at].trim_end_matches([' ', '>']).ends_with('\n')
                && tex.lines().skip(1).all(|line| line.trim_start().starts_with('>')) => {}
            // Nothing here can refer to a formula by its number.
            r"\label" => _ = scanner.argument(),
            r"\nonumber" | r"\notag" => {}
            r"\begin" | r"\end" => {
                let name = scanner.argument();
                let inner = ENVIRONMENTS.iter().find(|(outer, _)| *outer == name.trim_end_matches('*'));
                normalized +=
                    &inner.map_or_else(|| scanner.since(at).into(), |(_, inner)| format!("{token}{{{inner}}}"));
            }
            _ => normalized += token,
        }
    }
    normalized
}

/// The environment that a formula needs if it has `\\` or `&` outside any.
fn environment_for_rows(tex: &str) -> Option<&'static str> {
    let mut depth = 0;
    let mut needed = None;
    for token in Scanner::new(tex) {
        match token {
            "{" | r"\begin" => depth += 1,
            "}" | r"\end" => depth -= 1,
            "&" if depth == 0 => return Some("aligned"),
            r"\\" if depth == 0 => needed = Some("gathered"),
            _ => {}
        }
    }
    needed
}
