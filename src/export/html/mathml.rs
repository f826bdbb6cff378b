//! TeX as MathML, by `math-core`.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use crate::drawing::{Colour, Theme};
use crate::export::formats::escape;
use crate::text::tex::{Scanner, replace_inks};
use crate::text::{parse_tex, plain_maths};

/// Rewriting recurses into groups, so it is not tried on braces that are nested deeper than this.
const MAX_DEPTH: usize = 64;

/// The accent of `\vec`. Chromium draws the combining arrow off to the left, so a small plain arrow takes its place.
const COMBINING_ARROW: &str = ">\u{20d7}</mo>";
const SMALL_ARROW: &str = r#" class="arrow">→</mo>"#;
const FUNCTION_NAMES: [&str; 5] = [r"\sin", r"\cos", r"\tan", r"\ln", r"\log"];
const SIZES: [&str; 8] = [r"\tiny", r"\small", r"\normalsize", r"\large", r"\Large", r"\LARGE", r"\huge", r"\Huge"];

/// Converts one formula to a `<math>` element. TeX that cannot be converted is shown as plain text.
pub fn mathml(tex: &str, is_display: bool) -> String {
    let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
    convert(tex, display).unwrap_or_else(|| format!("<samp>{}</samp>", escape(&plain_maths(tex))))
}

fn convert(tex: &str, display: MathDisplay) -> Option<String> {
    let coloured = replace_inks(tex, |ink| {
        let Colour([red, green, blue, _]) = Theme::Light.ink(ink.hue);
        format!(r"\textcolor{{#{red:02x}{green:02x}{blue:02x}}}")
    });
    if brace_depth(&coloured) > MAX_DEPTH {
        return None;
    }
    let tex = supported_maths(&coloured);
    // `math-core` has no limit on length or depth, so it gets only the TeX that the typesetter's parser accepts.
    if parse_tex(&tex).is_err() || !has_only_plain_operator_names(&tex) {
        return None;
    }
    let config = MathCoreConfig { allow_unreliable_rendering: true, ..MathCoreConfig::default() };
    let converted = LatexToMathML::new(config).ok()?.convert_with_local_state(&tex, display).ok()?;
    Some(converted.mathml.replace(COMBINING_ARROW, SMALL_ARROW))
}

fn brace_depth(tex: &str) -> usize {
    let depths = Scanner::new(tex).scan(0_usize, |depth, token| {
        *depth = depth.saturating_sub(usize::from(token == "}")) + usize::from(token == "{");
        Some(*depth)
    });
    depths.max().unwrap_or(0)
}

/// `math-core` writes the name in `\operatorname{…}` without escaping it, so any other name could put HTML in a page.
fn has_only_plain_operator_names(tex: &str) -> bool {
    tex.split(r"\operatorname").skip(1).all(|after| {
        let name = after.trim_start_matches(['*', ' ']).strip_prefix('{').and_then(|rest| rest.split('}').next());
        name.is_some_and(|name| name.replace(r"\,", "").chars().all(|c| c.is_alphanumeric() || c == ' ' || c == '-'))
    })
}

/// Rewrites the commands that the typesetter has and `math-core` lacks.
fn supported_maths(tex: &str) -> String {
    let (mut supported, mut scanner) = (String::new(), Scanner::new(tex));
    while let Some(token) = scanner.next() {
        supported += &match token {
            r"\color" if scanner.peek() == Some("{") => colour_switch(scanner.argument()),
            r"\textcolor" => {
                format!("{{{}{{{}}}}}", colour_switch(scanner.argument()), supported_maths(scanner.argument()))
            }
            r"\text" | r"\textrm" | r"\textnormal" | r"\mbox" | r"\hbox" | r"\fbox" => {
                supported_text(scanner.argument())
            }
            r"\colorbox" => supported_text([scanner.argument(), scanner.argument()][1]),
            r"\fcolorbox" => supported_text([scanner.argument(), scanner.argument(), scanner.argument()][2]),
            r"\tag" => format!(r"\qquad{}", supported_text(&format!("({})", scanner.argument()))),
            r"\substack" => format!(r"\begin{{subarray}}{{c}}{}\end{{subarray}}", supported_maths(scanner.argument())),
            r"\boxed" | r"\smash" | r"\mathclap" => " ".into(),
            _ if SIZES.contains(&token) => " ".into(),
            r"\pmb" => r"\boldsymbol".into(),
            // `math-core` takes a brace for a bracket, and would leave no space in `\cos{\theta}`.
            "{" if FUNCTION_NAMES.iter().any(|name| supported.trim_end().ends_with(name)) => r"\mathord{".into(),
            _ => token.into(),
        };
    }
    supported
}

/// Rewrites the argument of `\text` as one group. `math-core` allows no maths and no colour inside `\text`.
fn supported_text(text: &str) -> String {
    let (mut pieces, mut words, mut scanner) = (String::new(), String::new(), Scanner::new(text));
    while let Some(token) = scanner.peek() {
        if token == "{" {
            pieces += &text_command(&mut words);
            pieces += &supported_text(scanner.argument());
            continue;
        }
        scanner.next();
        match token {
            "$" => {
                let maths: String = scanner.by_ref().take_while(|&token| token != "$").collect();
                pieces += &format!("{}{{{}}}", text_command(&mut words), supported_maths(&maths));
            }
            r"\textcolor" => {
                let colour = colour_switch(scanner.argument());
                pieces += &format!("{}{{{colour}{}}}", text_command(&mut words), supported_text(scanner.argument()));
            }
            r"\textasciitilde" => words.push('˜'),
            // Any other command keeps its argument, as `\textbf{a}` must.
            _ if token.starts_with('\\') && scanner.peek() == Some("{") => {
                words += &format!("{token}{{{}}}", scanner.argument());
            }
            _ => words += token,
        }
    }
    format!("{{{pieces}{}}}", text_command(&mut words))
}

/// Takes the words that have been gathered, as a `\text` command.
fn text_command(words: &mut String) -> String {
    if words.is_empty() { String::new() } else { format!(r"\text{{{}}}", std::mem::take(words)) }
}

/// The command that switches to a colour, which is a name or else hexadecimal digits after a `#`.
fn colour_switch(colour: &str) -> String {
    match colour.strip_prefix('#') {
        Some(digits) => format!(r"\color[HTML]{{{digits}}}"),
        None => format!(r"\color{{{colour}}}"),
    }
}
