//! A label as it is typed into a box, and as a lesson writes it.

use crate::expr::unit_tex;
use crate::syntax::parse_unit;
use crate::units::Unit;

/// In maths, these words are taken for their commands, so that they can be typed with no backslash.
const COMMANDS: [&str; 12] =
    ["alpha", "beta", "gamma", "theta", "lambda", "mu", "phi", "omega", "pi", "sin", "cos", "tan"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Label {
    /// What the mark is labelled with when its statement gives nothing.
    Usual,
    None,
    /// Text, which may have maths between dollars, and live values.
    Words(String),
    Maths(String),
}

impl Label {
    /// Reads what is between a label's quotes.
    pub(super) fn read(written: &str) -> Self {
        match written.strip_prefix('$').and_then(|rest| rest.strip_suffix('$')) {
            Some(tex) if !tex.contains('$') => Self::Maths(tex.into()),
            _ if written.is_empty() => Self::None,
            _ => Self::Words(written.replace(r"\$", "$").replace(r"\`", "`")),
        }
    }

    /// What some typed text most likely is. `F_N`, `mg sin theta` and `a + b` are maths, and `8 km` and `Friction` are not.
    pub fn guess(typed: &str) -> Self {
        let mut words = before_unit(typed).map_or(typed, |(value, _)| value).split(|c: char| !c.is_alphabetic());
        let has_a_word = words.any(|word| word.chars().count() > 2 && !COMMANDS.contains(&word));
        let has_a_unit = typed.split_once(' ').is_some_and(|(number, unit)| {
            number.replace(',', ".").parse::<f64>().is_ok() && unit.starts_with(char::is_alphabetic)
        });
        let is_maths = !typed.contains(['$', '&', '%', '#', '"'])
            && (typed.contains(['\\', '_', '^']) || !(has_a_word || has_a_unit));
        if is_maths { Self::Maths(typed.into()) } else { Self::Words(typed.into()) }
    }

    /// Guesses whether an arrow's label is maths or words. On an arrow, `a`, `v_1`, `v'` and `AB` are vectors.
    pub fn guess_for_arrow(typed: &str) -> Self {
        match typed.as_bytes() {
            [letter] if letter.is_ascii_lowercase() => Self::Maths(format!(r"\vec {typed}")),
            [b'a'..=b'z', b'_' | b'\'', rest @ ..]
                if rest.iter().all(|byte| byte.is_ascii_alphanumeric() || br"_\{}'".contains(byte)) =>
            {
                Self::Maths(format!(r"\vec {typed}"))
            }
            [b'A'..=b'Z', b'A'..=b'Z'] => Self::Maths(format!(r"\overrightarrow{{{typed}}}")),
            _ => Self::guess(typed),
        }
    }

    /// The label as a statement has it, with its quotes.
    pub fn quoted(&self) -> String {
        let inside = match self {
            Self::Usual | Self::None => String::new(),
            Self::Maths(tex) if tex.replace('$', "").trim().is_empty() => String::new(),
            // The space keeps a backslash at the end from joining the dollar.
            Self::Maths(tex) => {
                let tex = tex.replace('$', "");
                let (value, unit) = match before_unit(&tex) {
                    Some((value, unit)) => (value, format!(r"\ {}", unit_tex(&unit))),
                    None => (tex.as_str(), String::new()),
                };
                format!("${}{unit}{}$", with_commands(value), if tex.ends_with('\\') { " " } else { "" })
            }
            Self::Words(words) if words.matches('$').count() % 2 == 1 => words.replace('`', r"\`").replace('$', r"\$"),
            Self::Words(words) => words.replace('`', r"\`"),
        };
        // A straight quote would end the label.
        let mut before = ' ';
        let curled = inside.chars().map(|c| {
            let opens = std::mem::replace(&mut before, c) == ' ';
            match c {
                '"' if opens => '“',
                '"' => '”',
                _ if c.is_control() => ' ',
                _ => c,
            }
        });
        format!("\"{}\"", curled.collect::<String>())
    }
}

/// Cuts a label such as `W = 49 N` into what comes before its unit, and that unit.
///
/// Letters that are as likely to be names are no unit, as in `2N`, `3 mg` and `m_1 g`.
fn before_unit(typed: &str) -> Option<(&str, Unit)> {
    typed.char_indices().find_map(|(at, _)| {
        let (value, rest) = typed.split_at(at);
        let digits = value.trim_end_matches(')');
        let before_number = digits.trim_end_matches(|c: char| c.is_ascii_digit() || ".,".contains(c));
        let ends_in_a_number = digits.ends_with(|c: char| c.is_ascii_digit())
            && !before_number.ends_with(|c: char| c.is_alphabetic() || "_^".contains(c));
        let unit = rest.trim();
        let is_algebra = (unit.chars().count() == 1 && !rest.starts_with(' '))
            || ["mg", "mgh"].contains(&unit.replace(' ', "").as_str());
        (ends_in_a_number && !is_algebra).then(|| parse_unit(unit)).flatten().map(|unit| (value, unit))
    })
}

/// Gives `theta` its backslash, and makes the whole word of `F_net` a subscript.
fn with_commands(tex: &str) -> String {
    let pieces = tex.split_inclusive(|c: char| !c.is_ascii_alphabetic());
    let mut written = String::new();
    for piece in pieces {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphabetic());
        let is_plain = !written.ends_with('\\') && !tex.contains(r"\text") && !tex.contains("{{");
        let is_subscript = is_plain && written.ends_with('_') && !piece.ends_with('_');
        if (is_plain && COMMANDS.contains(&word)) || (is_subscript && ["perp", "parallel"].contains(&word)) {
            written += &format!(r"\{piece}");
        } else if is_subscript && (word.len() > 2 || matches!(word.as_bytes(), [b'A'..=b'Z', b'A'..=b'Z'])) {
            written += &format!(r"{{\text{{{word}}}}}{}", &piece[word.len()..]);
        } else {
            written += piece;
        }
    }
    written
}
