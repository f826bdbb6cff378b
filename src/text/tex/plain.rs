//! TeX as plain text, for a terminal or a screen reader.

use ratex_parser::ParseNode;

use super::{Scanner, parse_tex};

/// Groups that are nested deeper than this are left out.
const MAX_DEPTH: usize = 200;

/// What `tex` says, as nearly as one line of text can.
pub fn plain_maths(tex: &str) -> String {
    let mut scanner = Scanner::new(tex);
    let mut plain = String::new();
    while scanner.peek().is_some() {
        plain += &piece(&mut scanner, false, 0);
    }
    let plain = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    // After any of these, a minus is a number's sign.
    let signed =
        |plain: String, before: &&str| plain.replace(&format!("{} − ", before.trim_end()), &format!("{before}−"));
    let plain = ["(", "⟨", ", ", "; ", "= ", "≈ "].iter().fold(plain, signed);
    let plain = plain.replace("(− ", "(−");
    plain.strip_prefix("− ").map_or(plain.clone(), |rest| format!("−{rest}"))
}

/// Reads one character, group or command with its arguments. Inside `\text`, `is_words` keeps the spaces and the signs.
fn piece(scanner: &mut Scanner<'_>, is_words: bool, depth: usize) -> String {
    let Some(token) = scanner.next().filter(|_| depth < MAX_DEPTH) else { return String::new() };
    if let Some(name) = token.strip_prefix('\\') {
        return command(name, scanner, depth + 1);
    }
    match token {
        // In braces, a comma is a decimal mark.
        "{" if scanner.clone().take(2).eq([",", "}"]) => {
            scanner.nth(1);
            ",".into()
        }
        "{" => {
            let mut group = String::new();
            while !scanner.eat("}") && scanner.peek().is_some() {
                group += &piece(scanner, is_words, depth + 1);
            }
            group
        }
        _ if is_words => token.into(),
        "^" => match argument(scanner, false, depth + 1).trim() {
            "2" => "²".into(),
            raised @ ("°" | "⊥") => raised.into(),
            other => format!("^{}", bracketed(other)),
        },
        "_" => match argument(scanner, false, depth + 1).trim() {
            below if below.contains(' ') => format!("_({below})"),
            below => format!("_{below}"),
        },
        "%" => {
            // The rest of the line is a comment.
            scanner.find(|token| token.ends_with('\n'));
            String::new()
        }
        "=" | "+" | "<" | ">" => format!(" {token} "),
        "-" => " − ".into(),
        "," | ";" => format!("{token} "),
        "&" | "~" => " ".into(),
        " " | "\n" | "}" => String::new(),
        _ => token.into(),
    }
}

fn argument(scanner: &mut Scanner<'_>, is_words: bool, depth: usize) -> String {
    scanner.skip_spaces();
    piece(scanner, is_words, depth)
}

/// Puts brackets round anything but one number or one symbol, so that `\frac{1}{2a}` does not read as `1/2a`.
fn bracketed(text: &str) -> String {
    let text = text.trim();
    let stem = text.split('_').next().unwrap_or(text);
    let is_number = stem.chars().all(|c| c.is_ascii_digit() || c == '.');
    let is_symbol = stem.chars().filter(|c| !matches!(c, '\u{300}'..='\u{36f}' | '|' | '²')).count() == 1;
    if (is_number || is_symbol) && !text.contains(' ') { text.into() } else { format!("({text})") }
}

/// The command with this name, whose arguments come next.
fn command(name: &str, scanner: &mut Scanner<'_>, depth: usize) -> String {
    let has_option = matches!(name, "sqrt" | "color" | "textcolor") && scanner.eat("[");
    let option: String = if has_option { scanner.take_while(|&token| token != "]").collect() } else { String::new() };
    let mut next = |is_words| argument(scanner, is_words, depth);
    match name {
        "text" | "textbf" | "textit" | "textrm" | "textsf" | "texttt" | "mbox" | "mathrm" => next(true),
        "operatorname" => format!(" {} ", next(true)),
        // The first argument of each of these is not shown.
        "color" | "textcolor" | "phantom" | "hphantom" | "vphantom" | "hspace" | "raisebox" => {
            next(true);
            String::new()
        }
        "ink" => {
            next(true);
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
        "begin" | "end" => {
            next(true);
            if name == "begin" { "(".into() } else { ")".into() }
        }
        "vec" | "overrightarrow" | "left" | "right" | "big" | "mathbf" | "!" => String::new(),
        "\\" => ", ".into(),
        "," | ";" | " " | "quad" | "qquad" => " ".into(),
        "lvert" | "rvert" => "|".into(),
        "|" | "Vert" | "lVert" | "rVert" => "‖".into(),
        "circ" => "°".into(),
        "imath" => "i".into(),
        "jmath" => "j".into(),
        "cdot" => "·".into(),
        "textbackslash" => "\\".into(),
        "textasciicircum" => "^".into(),
        "textasciitilde" => "~".into(),
        _ => match ratex_font::get_math_symbol(&format!("\\{name}")).and_then(|s| s.codepoint) {
            Some(c @ ('≈' | '×' | '≤' | '≥' | '≠' | '→' | '∥' | '⊥')) => format!(" {c} "),
            Some(c) => c.into(),
            None if name == "neq" || name == "ne" => " ≠ ".into(),
            None if matches!(name, "%" | "$" | "&" | "#" | "_" | "{" | "}") => name.into(),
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
