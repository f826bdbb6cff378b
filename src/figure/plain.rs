//! TeX as plain text, for a terminal or a screen reader.

use std::iter::Peekable;
use std::str::Chars;

use ratex_parser::ParseNode;

use super::parse_tex;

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
        '_' => match argument(chars, false, depth + 1).trim() {
            below if below.contains(' ') => format!("_({below})"),
            below => format!("_{below}"),
        },
        '%' => {
            // The rest of the line is a comment.
            chars.find(|&c| c == '\n');
            String::new()
        }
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

/// Puts brackets round anything but one number or one symbol, so that `\frac{1}{2a}` does not read as `1/2a`.
fn bracketed(text: &str) -> String {
    let text = text.trim();
    let stem = text.split('_').next().unwrap_or(text);
    let is_number = stem.chars().all(|c| c.is_ascii_digit() || c == '.');
    let is_symbol = stem.chars().filter(|c| !matches!(c, '\u{300}'..='\u{36f}' | '|' | '²')).count() == 1;
    if (is_number || is_symbol) && !text.contains(' ') { text.into() } else { format!("({text})") }
}

fn command(chars: &mut Peekable<Chars<'_>>, depth: usize) -> String {
    let mut name: String = std::iter::from_fn(|| chars.next_if(char::is_ascii_alphabetic)).collect();
    if name.is_empty() {
        name.extend(chars.next());
    }
    let has_option = matches!(name.as_str(), "sqrt" | "color" | "textcolor") && chars.next_if_eq(&'[').is_some();
    let option: String = if has_option { chars.by_ref().take_while(|&c| c != ']').collect() } else { String::new() };
    let mut next = |text| argument(chars, text, depth);
    match name.as_str() {
        "text" | "textbf" | "textit" | "textrm" | "textsf" | "texttt" | "mbox" | "mathrm" => next(true),
        "operatorname" => format!(" {} ", next(true)),
        // The first argument of each of these is not shown.
        "color" | "textcolor" | "phantom" | "hphantom" | "vphantom" | "hspace" | "raisebox" => {
            next(true);
            String::new()
        }
        "colorbox" => [next(true), next(true)][1].clone(),
        "fcolorbox" => [next(true), next(true), next(true)][2].clone(),
        "binom" | "tbinom" | "dbinom" => format!("({} choose {})", next(false), next(false)),
        "over" => " over ".into(),
        "choose" => " choose ".into(),
        "pmod" => format!(" (mod {})", next(false)),
        "not" => format!(" {}\u{338} ", next(false).trim()),
        "sqrt" if has_option => format!("{}^(1/{})", bracketed(&next(false)), bracketed(&option)),
        "bar" | "overline" => next(false).chars().flat_map(|c| [c, '\u{305}']).collect(),
        "dot" => format!("{}\u{307}", next(false)),
        "ddot" => format!("{}\u{308}", next(false)),
        "tilde" | "widetilde" => format!("{}\u{303}", next(false)),
        "dots" => "…".into(),
        "bmod" | "mod" => " mod ".into(),
        "frac" | "tfrac" | "dfrac" => format!("{}/{} ", bracketed(&next(false)), bracketed(&next(false))),
        "sqrt" => format!("√{}", bracketed(&next(false))),
        "hat" | "widehat" => format!("{}\u{302}", next(false)),
        "begin" => (next(true), "(".into()).1,
        "end" => (next(true), ")".into()).1,
        "vec" | "overrightarrow" | "left" | "right" | "big" | "mathbf" | "!" => String::new(),
        "\\" => ", ".into(),
        "," | ";" | " " | "quad" | "qquad" => " ".into(),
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
            None if matches!(name.as_str(), "%" | "$" | "&" | "#" | "_" | "{" | "}") => name,
            None if !name.starts_with(|c: char| c.is_ascii_alphabetic()) => " ".into(),
            // A command that cannot stand alone has arguments, and those are written next as they are.
            None => parse_tex(&format!("\\{name}")).map_or(String::new(), |nodes| characters(&nodes)),
        },
    }
}

/// What the typesetter makes of a command with no arguments, such as `\log` or `\iff`.
fn characters(nodes: &[ParseNode]) -> String {
    let of_node = |node: &ParseNode| match node {
        ParseNode::Op { symbol: false, name: Some(name), .. } => format!(" {} ", name.trim_start_matches('\\')),
        ParseNode::Op { name: Some(name), .. } => symbol(name),
        ParseNode::OperatorName { body, .. } => format!(" {} ", characters(body)),
        ParseNode::HtmlMathMl { mathml: body, .. }
        | ParseNode::OrdGroup { body, .. }
        | ParseNode::MClass { body, .. }
        | ParseNode::Text { body, .. } => characters(body),
        ParseNode::Font { body, .. } => characters(std::slice::from_ref(body)),
        ParseNode::Kern { .. } => " ".into(),
        _ => node.symbol_text().map(symbol).unwrap_or_default(),
    };
    nodes.iter().map(of_node).collect()
}

fn symbol(name: &str) -> String {
    let character = ratex_font::get_math_symbol(name).and_then(|symbol| symbol.codepoint);
    character.map_or_else(|| name.trim_start_matches('\\').into(), String::from)
}
