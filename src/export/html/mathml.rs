//! TeX as MathML, from the same parse that the typesetter uses.

use ratex_parser::{Mode, ParseNode};

use crate::drawing::{Colour, Theme};
use crate::export::formats::escape;
use crate::text::tex::replace_inks;
use crate::text::{parse_tex, plain_maths};

/// One formula. TeX that cannot be read is shown as it was written.
pub fn mathml(tex: &str, is_display: bool) -> String {
    let coloured = replace_inks(tex, |ink| {
        let Colour([red, green, blue, _]) = Theme::Light.ink(ink.hue);
        format!(r"\textcolor{{#{red:02x}{green:02x}{blue:02x}}}")
    });
    let Ok(nodes) = parse_tex(&coloured) else { return format!("<samp>{}</samp>", escape(&plain_maths(tex))) };
    let display = if is_display { r#" display="block""# } else { "" };
    format!("<math{display}>{}</math>", all(&nodes))
}

fn tag(name: &str, attributes: &str, inside: &str) -> String {
    format!("<{name}{attributes}>{inside}</{name}>")
}

fn all(nodes: &[ParseNode]) -> String {
    elements(nodes).concat()
}

/// The digits of one number, or the letters of some words, go in one element.
fn elements(nodes: &[ParseNode]) -> Vec<String> {
    let is_words = |node: &ParseNode| node.mode() == Mode::Text && node.symbol_text().is_some();
    let is_digit = |node: &ParseNode| matches!(node, ParseNode::TextOrd { text, .. } if text.starts_with(|c: char| c.is_ascii_digit() || c == '.'));
    let letters = |run: &[ParseNode]| run.iter().filter_map(ParseNode::symbol_text).map(symbol).collect::<String>();
    let runs = nodes.chunk_by(|a, b| (is_words(a) && is_words(b)) || (is_digit(a) && is_digit(b)));
    runs.map(|run| match &run[0] {
        first if is_words(first) => tag("mtext", "", &letters(run)),
        first if is_digit(first) => tag("mn", "", &letters(run)),
        first => one(first),
    })
    .collect()
}

/// Exactly one element, as the parts of a fraction or a script must be.
fn row(nodes: &[ParseNode]) -> String {
    match elements(nodes).as_slice() {
        [only] => only.clone(),
        several => tag("mrow", "", &several.concat()),
    }
}

fn part(node: &ParseNode) -> String {
    row(std::slice::from_ref(node))
}

fn one(node: &ParseNode) -> String {
    match node {
        ParseNode::MathOrd { text, .. } => tag("mi", "", &symbol(text)),
        ParseNode::TextOrd { text, .. } => tag("mi", r#" mathvariant="normal""#, &symbol(text)),
        ParseNode::Atom { text, .. } | ParseNode::DelimSizing { delim: text, .. } => {
            tag("mo", r#" stretchy="false""#, &symbol(text))
        }
        ParseNode::Middle { delim, .. } => tag("mo", "", &symbol(delim)),
        ParseNode::Op { symbol: true, name: Some(name), .. } => tag("mo", "", &symbol(name)),
        ParseNode::Op { name: Some(name), .. } => function(&escape(name.trim_start_matches('\\'))),
        ParseNode::OperatorName { body, .. } => {
            function(&body.iter().filter_map(ParseNode::symbol_text).map(symbol).collect::<String>())
        }
        ParseNode::SpacingNode { .. } => tag("mtext", "", "\u{a0}"),
        ParseNode::Kern { dimension, .. } => {
            let ems = dimension.number / if dimension.unit == "mu" { 18.0 } else { 1.0 };
            tag("mspace", &format!(r#" width="{:.2}em""#, ems.clamp(0.0, 2.0)), "")
        }
        ParseNode::SupSub { base, sup, sub, .. } => {
            let name = match (sub, sup) {
                (Some(_), Some(_)) => "msubsup",
                (Some(_), None) => "msub",
                (None, Some(_)) => "msup",
                (None, None) => "mrow",
            };
            let scripts: String = [sub, sup].into_iter().flatten().map(|script| part(script)).collect();
            tag(name, "", &(base.as_deref().map_or_else(|| row(&[]), part) + &scripts))
        }
        ParseNode::GenFrac { numer, denom, has_bar_line, left_delim, right_delim, .. } => {
            let bar = if *has_bar_line { "" } else { r#" linethickness="0""# };
            let fraction = tag("mfrac", bar, &(part(numer) + &part(denom)));
            fenced(left_delim.as_deref().unwrap_or("."), &fraction, right_delim.as_deref().unwrap_or("."))
        }
        ParseNode::Sqrt { body, index: None, .. } => tag("msqrt", "", &part(body)),
        ParseNode::Sqrt { body, index: Some(index), .. } => tag("mroot", "", &(part(body) + &part(index))),
        ParseNode::Accent { label, base, .. } => over(&part(base), label),
        ParseNode::Overline { body, .. } => over(&part(body), r"\overline"),
        ParseNode::Underline { body, .. } | ParseNode::AccentUnder { base: body, .. } => {
            tag("munder", r#" accentunder="true""#, &(part(body) + "<mo>_</mo>"))
        }
        ParseNode::XArrow { label, body, .. } => {
            let arrow = if label.contains("left") { "<mo>←</mo>" } else { "<mo>→</mo>" };
            tag("mover", "", &(arrow.to_owned() + &part(body)))
        }
        ParseNode::Font { font, body, .. } => {
            let class = if font.contains("bf") || font.contains("bold") { "bold upright" } else { "upright" };
            tag("mrow", &format!(r#" class="{class}""#), &part(body))
        }
        ParseNode::Color { color, body, .. } => tag("mrow", &format!(r#" mathcolor="{}""#, escape(color)), &all(body)),
        ParseNode::LeftRight { body, left, right, .. } => fenced(left, &all(body), right),
        ParseNode::Array { body, .. } => {
            let cells =
                |cells: &Vec<ParseNode>| cells.iter().map(|cell| tag("mtd", "", &part(cell))).collect::<String>();
            tag("mtable", "", &body.iter().map(|row| tag("mtr", "", &cells(row))).collect::<String>())
        }
        ParseNode::Verb { body: text, .. } | ParseNode::Url { url: text, .. } => tag("mtext", "", &escape(text)),
        ParseNode::Phantom { body, .. } => tag("mphantom", "", &all(body)),
        ParseNode::OrdGroup { body, .. }
        | ParseNode::Op { body: Some(body), .. }
        | ParseNode::Text { body, .. }
        | ParseNode::Styling { body, .. }
        | ParseNode::Sizing { body, .. }
        | ParseNode::MClass { body, .. }
        | ParseNode::Pmb { body, .. }
        | ParseNode::Href { body, .. }
        | ParseNode::HBox { body, .. }
        | ParseNode::Html { body, .. }
        | ParseNode::Tag { body, .. }
        | ParseNode::MathChoice { text: body, .. }
        | ParseNode::HtmlMathMl { mathml: body, .. } => row(body),
        ParseNode::Smash { body, .. }
        | ParseNode::Enclose { body, .. }
        | ParseNode::Lap { body, .. }
        | ParseNode::RaiseBox { body, .. }
        | ParseNode::VCenter { body, .. }
        | ParseNode::HorizBrace { base: body, .. } => part(body),
        _ => row(&[]),
    }
}

/// A name such as `cos`, with a little room on each side.
fn function(name: &str) -> String {
    tag("mi", r#" class="function""#, name)
}

fn over(base: &str, accent: &str) -> String {
    let sign = match accent {
        r"\vec" | r"\overrightarrow" => "→".into(),
        r"\hat" | r"\widehat" => "ˆ".into(),
        r"\overline" => "‾".into(),
        _ => symbol(accent),
    };
    let class = if accent == r"\vec" { r#" class="arrow" stretchy="false""# } else { "" };
    tag("mover", r#" accent="true""#, &(base.to_owned() + &tag("mo", class, &sign)))
}

/// In TeX, a full stop stands for no bracket.
fn fenced(left: &str, inside: &str, right: &str) -> String {
    let bracket = |name: &str| if name == "." { String::new() } else { tag("mo", "", &symbol(name)) };
    tag("mrow", "", &(bracket(left) + inside + &bracket(right)))
}

fn symbol(name: &str) -> String {
    match name {
        "-" => "−".into(),
        " " | "~" | "\\ " | r"\space" | r"\nobreakspace" => "\u{a0}".into(),
        r"\imath" | r"\@imath" => "ı".into(),
        r"\jmath" | r"\@jmath" => "ȷ".into(),
        _ if !name.starts_with('\\') => escape(name),
        _ => match ratex_font::get_math_symbol(name).and_then(|symbol| symbol.codepoint) {
            Some(character) => escape(&character.to_string()),
            None => escape(&plain_maths(name)),
        },
    }
}
