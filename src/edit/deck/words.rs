//! A slide's title and its line of text, as a user types them and as Markdown.
//!
//! What is typed is plain text, with any maths between dollars. No other sign has a meaning.

use crate::text::tex::replace_inks;
use crate::text::{Run, Text, parse_tex};

/// Markdown for one line that shows what is `typed`.
pub fn to_markdown(typed: &str) -> String {
    let mut typed = typed.split_whitespace().collect::<Vec<_>>().join(" ").replace(char::is_control, "");
    // Two braces would start a live value.
    while typed.contains("{{") {
        typed = typed.replace("{{", "{ {");
    }
    let parts: Vec<&str> = typed.split('$').collect();
    let is_maths = |tex: &&str| !tex.is_empty() && tex.trim() == *tex && !tex.contains('`') && parse_tex(tex).is_ok();
    if parts.len().is_multiple_of(2) || !parts.iter().skip(1).step_by(2).all(is_maths) {
        return escaped(&typed, true);
    }
    let part = |(index, part): (usize, &&str)| match index % 2 {
        1 => format!("${part}$"),
        _ => escaped(part, index == 0),
    };
    parts.iter().enumerate().map(part).collect()
}

/// Writes each sign as a character reference. At the start of a line, a digit or a dash could begin a list.
fn escaped(words: &str, starts_the_line: bool) -> String {
    let character = |(at, c): (usize, char)| {
        let is_first = starts_the_line && at == 0;
        let is_sign = c.is_ascii_punctuation() && (is_first || !".,:;!?'-/()+".contains(c));
        if is_sign || (is_first && c.is_ascii_digit()) { format!("&#{};", u32::from(c)) } else { c.into() }
    };
    words.char_indices().map(character).collect()
}

/// What would be typed to give this Markdown.
pub fn from_markdown(markdown: &str) -> String {
    let line = markdown.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut pieces = line.split("&#");
    let mut typed = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let reference =
            piece.split_once(';').and_then(|(code, rest)| Some((char::from_u32(code.parse().ok()?)?, rest)));
        typed += &reference.map_or_else(|| format!("&#{piece}"), |(c, rest)| format!("{c}{rest}"));
    }
    typed
}

/// What would be typed to give this text, without its colours.
pub fn from_text(text: &Text) -> String {
    let run = |run: &Run| match run {
        Run::Words(words, _) => words.clone(),
        Run::Maths(maths) => format!("${}$", without_inks(&maths.tex).trim()),
    };
    text.0.iter().map(run).collect::<String>().replace("$$", " ")
}

/// The TeX without its inks, or the braces that only those needed.
fn without_inks(tex: &str) -> String {
    const INK: char = '\u{1}';
    let marked = replace_inks(tex, |_| INK.into());
    // For each open group, this says whether its braces are kept.
    let (mut plain, mut groups, mut before) = (String::new(), Vec::new(), ' ');
    for (at, c) in marked.char_indices() {
        let rest = &marked[at + c.len_utf8()..];
        let is_kept = match c {
            '{' | '}' if before == '\\' => true,
            '{' => {
                let is_an_argument = before.is_alphabetic() || "^_}]".contains(before);
                let has_a_script = marked[at..].contains(['^', '\'']);
                let is_kept = before != INK && (is_an_argument || has_a_script || !rest.starts_with(INK));
                groups.push(is_kept);
                is_kept
            }
            '}' => groups.pop().unwrap_or(true),
            _ => c != INK,
        };
        if is_kept {
            plain.extend((c == '{' && plain.ends_with('{')).then_some(' '));
            plain.push(c);
        } else if c == '}' && rest.starts_with(char::is_alphabetic) {
            plain.push(' ');
        }
        before = if before == '\\' && c == '\\' { ' ' } else { c };
    }
    plain
}
