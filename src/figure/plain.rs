//! TeX as plain text, for a terminal or a screen reader.

use std::iter::Peekable;
use std::str::Chars;

/// What `tex` says, as nearly as one line of text can.
pub fn plain_maths(tex: &str) -> String {
    let mut chars = tex.chars().peekable();
    let mut plain = String::new();
    while chars.peek().is_some() {
        plain += &piece(&mut chars, false, 0);
    }
    let plain = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    let plain = plain.replace("( − ", "(−").replace(", − ", ", −").replace("= − ", "= −").replace("≈ − ", "≈ −");
    plain.strip_prefix("− ").map_or(plain.clone(), |rest| format!("−{rest}"))
}

/// One character, group or command with its arguments.
fn piece(chars: &mut Peekable<Chars<'_>>, text: bool, depth: usize) -> String {
    let Some(c) = chars.next().filter(|_| depth < 200) else { return String::new() };
    match c {
        '{' => {
            let mut group = String::new();
            while chars.next_if_eq(&'}').is_none() && chars.peek().is_some() {
                group += &piece(chars, text, depth + 1);
            }
            group
        }
        '\\' => command(chars, depth + 1),
        _ if text => c.into(),
        '^' => match argument(chars, false, depth + 1).trim() {
            "2" => "²".into(),
            raised @ ("°" | "⊥") => raised.into(),
            other => format!("^{}", bracketed(other)),
        },
        '=' | '+' | '<' | '>' => format!(" {c} "),
        '-' => " − ".into(),
        ',' => ", ".into(),
        '&' | '~' => " ".into(),
        ' ' | '\n' | '}' => String::new(),
        _ => c.into(),
    }
}

fn argument(chars: &mut Peekable<Chars<'_>>, text: bool, depth: usize) -> String {
    while chars.next_if_eq(&' ').is_some() {}
    piece(chars, text, depth)
}

fn bracketed(text: &str) -> String {
    let text = text.trim();
    if text.contains(' ') { format!("({text})") } else { text.into() }
}

fn command(chars: &mut Peekable<Chars<'_>>, depth: usize) -> String {
    let mut name: String = std::iter::from_fn(|| chars.next_if(char::is_ascii_alphabetic)).collect();
    if name.is_empty() {
        name.extend(chars.next());
    }
    let mut next = |text| argument(chars, text, depth);
    match name.as_str() {
        "text" | "textbf" | "textit" | "mathrm" | "operatorname" => next(true),
        "textcolor" => (next(true), next(false)).1,
        "frac" | "tfrac" | "dfrac" => format!("{}/{} ", bracketed(&next(false)), bracketed(&next(false))),
        "sqrt" => format!("√{}", bracketed(&next(false))),
        "hat" => format!("{}\u{302}", next(false)),
        "begin" => (next(true), "(".into()).1,
        "end" => (next(true), ")".into()).1,
        "vec" | "overrightarrow" | "left" | "right" | "big" | "mathbf" | "!" => String::new(),
        "\\" => ", ".into(),
        "," | ";" | " " | "quad" | "qquad" => " ".into(),
        "cos" | "sin" | "tan" => format!(" {name} "),
        "lvert" | "rvert" => "|".into(),
        "circ" => "°".into(),
        "cdot" => "·".into(),
        "textbackslash" => "\\".into(),
        "textasciicircum" => "^".into(),
        "textasciitilde" => "~".into(),
        _ => match ratex_font::get_math_symbol(&format!("\\{name}")).and_then(|s| s.codepoint) {
            Some(c @ ('≈' | '×' | '≤' | '≥' | '≠' | '→')) => format!(" {c} "),
            Some(c) => c.into(),
            None if name == "neq" || name == "ne" => " ≠ ".into(),
            None => name,
        },
    }
}
