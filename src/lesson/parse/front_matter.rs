//! The lines between `---` and `---` at the top of a lesson.

use crate::diagnostic::{Diagnostic, Span, excerpt};
use crate::expr::NotationChoice;
use crate::locale::Locale;
use crate::text::plain_maths;

/// The newest version of the lesson format.
const FORMAT_VERSION: u32 = 1;

/// A line of choices is read no further than this.
const MAX_CHOICES: usize = 20;
/// In characters.
const MAX_TITLE: usize = 500;

#[derive(Default)]
pub struct FrontMatter {
    /// In bytes, from the start of the file.
    pub length: usize,
    pub title: Option<String>,
    pub board: bool,
    pub part: Option<String>,
    pub needs: Vec<String>,
    pub locale: Locale,
    pub notation_choices: Vec<NotationChoice>,
    /// Its comments, and the lines that are the author's own.
    pub comments: Vec<Span>,
}

/// Any line that it does not know is the author's own.
pub fn read(source: &str, diagnostics: &mut Vec<Diagnostic>) -> FrontMatter {
    let Some(span) = find(source) else { return FrontMatter::default() };
    let mut front = FrontMatter { length: span.end, ..FrontMatter::default() };
    let mut at = span.start;
    let mut key = String::new();
    for line in source[span].split_inclusive('\n') {
        let place = at..at + line.trim_end().len();
        at += line.len();
        // A line that starts with a dash is an item of the list under the key before it.
        let value = match (line.trim_start().strip_prefix("- "), line.split_once(':')) {
            (Some(item), _) if key == "notation" => item,
            (_, Some((written, value))) => {
                key = written.trim_end().to_lowercase();
                value
            }
            _ => {
                let is_a_rule = matches!(line.trim(), "" | "---" | "...");
                front.comments.extend((!is_a_rule).then_some(place.start..at));
                continue;
            }
        };
        // A title may have a `#` of its own, straight after a letter or inside its quotation marks.
        let is_a_title = matches!(key.as_str(), "title" | "part");
        let after_quotes = line.rfind(['"', '\'', '”']).filter(|_| value.trim_start().starts_with(['"', '\'', '“']));
        let from = after_quotes.filter(|_| is_a_title).unwrap_or(0);
        let comment =
            line[from..].find(if is_a_title { " #" } else { "#" }).map(|hash| place.start + from + hash..place.end);
        let word = unquoted(value.split('#').next().unwrap_or(value));
        match key.as_str() {
            "title" => front.title = Some(plain_title(value)).filter(|title| !title.is_empty()),
            "board" => front.board = word.eq_ignore_ascii_case("true"),
            "part" => front.part = Some(plain_title(value)).filter(|part| !part.is_empty()),
            "needs" => {
                front.needs =
                    word.trim_matches(['[', ']']).split(',').take(MAX_CHOICES).map(|id| unquoted(id).into()).collect();
            }
            "format" => diagnostics.extend(check_format(word, place.clone())),
            "language" | "lang" => match word.split(['-', '_']).next().unwrap_or(word).parse() {
                Ok(locale) => front.locale = locale,
                Err(_) => {
                    let diagnostic = Diagnostic::new(
                        place.clone(),
                        format!("Vecbook has no words in `{}`, so its buttons stay in English", excerpt(word)),
                    );
                    diagnostics.push(diagnostic.hint("the languages are `en` and `es`").warning());
                }
            },
            "notation" => {
                for choice in word
                    .trim_matches(['[', ']'])
                    .split(',')
                    .map(unquoted)
                    .filter(|choice| !choice.is_empty())
                    .take(MAX_CHOICES)
                {
                    match choice.parse() {
                        Ok(choice) => front.notation_choices.push(choice),
                        Err(why) => diagnostics.push(Diagnostic::new(place.clone(), format!("{why}")).warning()),
                    }
                }
            }
            _ => {
                front.comments.push(place.start..at);
                continue;
            }
        }
        front.comments.extend(comment);
    }
    front
}

fn unquoted(value: &str) -> &str {
    value.trim().trim_matches(['"', '\'', '“', '”'])
}

/// A title as plain text, cut to the length of a heading.
fn plain_title(value: &str) -> String {
    let value = value.trim();
    let is_quoted = value.starts_with(['"', '\'', '“']);
    let title = if is_quoted {
        unquoted(value).replace("\\\"", "\"").replace("''", "'")
    } else {
        value.split(" #").next().unwrap_or(value).into()
    };
    let part = |(index, part): (usize, &str)| if index % 2 == 1 { plain_maths(part) } else { part.into() };
    let title: String = title.chars().take(MAX_TITLE).collect();
    if title.matches('$').count().is_multiple_of(2) { title.split('$').enumerate().map(part).collect() } else { title }
}

/// With both of its rules. Two rules with a step between them are not front matter.
fn find(source: &str) -> Option<Span> {
    let start = source.len() - source.trim_start().len();
    let mut lines = source[start..].split_inclusive('\n');
    let mut end = start + lines.next().filter(|line| line.trim() == "---")?.len();
    let mut lines = lines.take_while(|line| !line.starts_with("## ")).inspect(|line| end += line.len());
    lines.any(|line| matches!(line.trim(), "---" | "...")).then_some(start..end)
}

fn check_format(version: &str, place: Span) -> Option<Diagnostic> {
    match version.parse::<u32>() {
        Ok(1..=FORMAT_VERSION) => None,
        Ok(newer @ 1..) => {
            let message =
                format!("this lesson is in format {newer}, and this Vecbook reads up to format {FORMAT_VERSION}");
            Some(Diagnostic::new(place, message).hint("open it with a newer Vecbook"))
        }
        _ => Some(
            Diagnostic::new(place, "this is not a format version").hint(format!("write `format: {FORMAT_VERSION}`")),
        ),
    }
}
