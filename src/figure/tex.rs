//! Reading TeX, without the parts of it that could take any amount of time or memory.

use ratex_parser::ParseNode;

/// The longest formula, with its colours and live values in.
const MAX_BYTES: usize = 12_000;
const MAX_SIZE: f64 = 200.0;
/// Macros could hide any of the rest.
#[rustfmt::skip]
const BARRED: &[&str] = &[
    "def", "gdef", "edef", "xdef", "let", "futurelet", "global", "long", "newcommand", "renewcommand", "providecommand",
    "expandafter", "noexpand",
];
const SIZED: &[&str] = &["rule", "kern", "mkern", "hskip", "mskip", "hspace", "raisebox", "above", "genfrac", "\\"];
const UNITS: &[&str] = &["em", "ex", "mu", "pt", "pc", "px", "bp", "mm", "cm", "in", "dd", "cc", "nd", "nc", "sp"];

/// The formula's parts, or else the byte where it goes wrong and why.
pub fn parse_tex(tex: &str) -> Result<Vec<ParseNode>, (usize, String)> {
    if tex.len() > MAX_BYTES {
        return Err((0, "it is too long".into()));
    }
    for (at, _) in tex.match_indices('\\') {
        let rest = &tex[at + 1..];
        let name =
            &rest[..rest.bytes().take_while(u8::is_ascii_alphabetic).count().max(rest.starts_with("\\[").into())];
        if BARRED.contains(&name) || (name == "begin" && rest.split('}').next().is_some_and(is_unsafe_environment)) {
            return Err((at, format!("lessons cannot use this \\{name}")));
        } else if SIZED.contains(&name) && has_huge_size(rest) {
            return Err((at, "a size may be at most 200 of any unit, which is the limit".into()));
        }
    }
    ratex_parser::parse(tex).map_err(|error| (error.loc.map_or(0, |place| place.start), error.message))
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
        digits.parse::<f64>().is_ok_and(|size| size > MAX_SIZE) && UNITS.iter().any(|known| unit.starts_with(known))
    })
}
