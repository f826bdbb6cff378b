//! Reading TeX, without the parts of it that could take any amount of time or memory.

use ratex_parser::{ParseError, ParseNode};

use super::Scanner;

/// The longest formula, with its colours and live values in.
const MAX_BYTES: usize = 12_000;
const MAX_SIZE: f64 = 200.0;
/// Macros are barred, because they could hide anything else that is.
#[rustfmt::skip]
const BARRED: &[&str] = &[
    "def", "gdef", "edef", "xdef", "let", "futurelet", "global", "long", "newcommand", "renewcommand", "providecommand",
    "expandafter", "noexpand",
];
const SIZED: &[&str] = &["rule", "kern", "mkern", "hskip", "mskip", "hspace", "raisebox", "above", "genfrac"];
const UNITS: &[&str] = &["em", "ex", "mu", "pt", "pc", "px", "bp", "mm", "cm", "in", "dd", "cc", "nd", "nc", "sp"];

/// Why some TeX cannot be typeset.
#[derive(Debug, thiserror::Error)]
pub enum TexError {
    #[error("it is too long")]
    TooLong,
    #[error("lessons cannot use this {command}")]
    Barred { at: usize, command: String },
    #[error("a size may be at most 200 of any unit, which is the limit")]
    HugeSize { at: usize },
    #[error("{message}")]
    Syntax { at: usize, message: String },
}

impl TexError {
    /// The byte where the TeX goes wrong.
    pub fn position(&self) -> usize {
        match *self {
            Self::TooLong => 0,
            Self::Barred { at, .. } | Self::HugeSize { at } | Self::Syntax { at, .. } => at,
        }
    }
}

/// The formula's parts.
pub fn parse_tex(tex: &str) -> Result<Vec<ParseNode>, TexError> {
    if tex.len() > MAX_BYTES {
        return Err(TexError::TooLong);
    }
    // Every backslash is tried as the start of a command, because `\verb` can make the parser pair them otherwise.
    for (at, _) in tex.match_indices('\\') {
        let rest = &tex[at + 1..];
        let command = Scanner::new(&tex[at..]).next().unwrap_or_default();
        let name = &command[1..];
        if BARRED.contains(&name) || (name == "begin" && rest.split('}').next().is_some_and(is_unsafe_environment)) {
            return Err(TexError::Barred { at, command: command.into() });
        } else if (SIZED.contains(&name) || rest.starts_with("\\[")) && has_huge_size(rest) {
            return Err(TexError::HugeSize { at });
        }
    }
    let syntax_error =
        |error: ParseError| TexError::Syntax { at: error.loc.map_or(0, |place| place.start), message: error.message };
    ratex_parser::parse(tex).map_err(syntax_error)
}

/// `alignat` makes as many columns as it is told, and a command inside a name could spell anything.
fn is_unsafe_environment(opening: &str) -> bool {
    let name: String = opening.chars().filter(|c| !c.is_whitespace()).collect();
    name.contains(['\\', '%']) || name.contains("alignat") || name.contains("alignedat")
}

fn has_huge_size(tex: &str) -> bool {
    let tex: String = tex.chars().filter(|c| !c.is_whitespace()).collect();
    let numbers = tex.split_inclusive(|c: char| !c.is_ascii_digit() && c != '.');
    let mut end = 0;
    numbers.into_iter().any(|piece| {
        let digits = piece.trim_end_matches(|c: char| !c.is_ascii_digit() && c != '.');
        let unit = &tex[end + digits.len()..];
        end += piece.len();
        digits.parse::<f64>().is_ok_and(|size| size > MAX_SIZE) && starts_with_a_unit(unit)
    })
}

/// Whether a number before this would be a size, as in `0.5em`.
pub fn starts_with_a_unit(tex: &str) -> bool {
    UNITS.iter().any(|unit| tex.starts_with(unit))
}
