//! The lines between `---` and `---` at the top of a lesson.

mod entry;
mod steps;
#[cfg(test)]
mod tests;

use crate::diagnostic::{Diagnostic, Span, excerpt};
use crate::expr::NotationChoice;
use crate::lesson::moved_step::MovedStep;
use crate::locale::Locale;
use crate::text::plain_maths;
use entry::{Entry, Scalar, ValueKind, entries};

/// The newest version of the lesson format.
const FORMAT_VERSION: u32 = 1;

/// A list is read no further than this many items.
const MAX_ITEMS: usize = 100;
/// The longest title, in characters.
const MAX_TITLE: usize = 500;

#[derive(Default)]
pub struct FrontMatter {
    /// Where the front matter ends, in bytes from the start of the file.
    pub length: usize,
    pub title: Option<String>,
    pub board: bool,
    pub deck: bool,
    pub part: Option<String>,
    pub needs: Vec<String>,
    pub retired_inputs: Vec<String>,
    /// The id of each optional step, with the line that names it.
    optional_steps: Vec<(String, Span)>,
    /// Each step that has been moved, with the line that says so.
    pub moved_steps: Vec<(MovedStep, Span)>,
    pub locale: Locale,
    pub notation_choices: Vec<NotationChoice>,
    /// The comments, and the lines that Vecbook does not read. A shared file leaves these out.
    pub comments: Vec<Span>,
}

/// Reads a lesson's front matter. An entry whose key is unknown is the author's own, and is passed over.
pub fn read(source: &str, diagnostics: &mut Vec<Diagnostic>) -> FrontMatter {
    let Some((between_rules, length)) = find(source) else { return FrontMatter::default() };
    let mut front = FrontMatter { length, ..FrontMatter::default() };
    for entry in entries(source, between_rules) {
        front.read_entry(&entry, diagnostics);
    }
    front
}

impl FrontMatter {
    fn read_entry(&mut self, entry: &Entry<'_>, diagnostics: &mut Vec<Diagnostic>) {
        let kind = match entry.key.as_str() {
            "title" | "part" => ValueKind::Title,
            "board" | "deck" | "format" | "language" | "lang" => ValueKind::Word,
            "needs" | "notation" | "retired" | "optional" | "moved" => ValueKind::List,
            _ => return self.comments.push(entry.lines.clone()),
        };
        let value = entry.value(kind);
        self.comments.extend(value.comments);
        for Scalar { text, line } in value.scalars.into_iter().take(MAX_ITEMS) {
            diagnostics.extend(self.set(&entry.key, &text, line).err());
        }
    }

    /// Sets a key to a value, or adds an item to the key's list. `line` is where an error is shown.
    fn set(&mut self, key: &str, text: &str, line: Span) -> Result<(), Diagnostic> {
        match key {
            "title" => self.title = Some(plain_title(text)).filter(|title| !title.is_empty()),
            "part" => self.part = Some(plain_title(text)).filter(|part| !part.is_empty()),
            "board" => self.board = text.eq_ignore_ascii_case("true"),
            "deck" => self.deck = text.eq_ignore_ascii_case("true"),
            "format" => check_format(text, line)?,
            "needs" => self.needs.push(text.into()),
            "retired" => self.retired_inputs.push(text.into()),
            "optional" => self.optional_steps.push((text.into(), line)),
            "moved" => {
                let unread = || {
                    let message = format!("`{}` does not say where a step has gone", excerpt(text));
                    Diagnostic::new(line.clone(), message).hint("write `moved: old-id to new-id`").warning()
                };
                self.moved_steps.push((MovedStep::read(text).ok_or_else(unread)?, line));
            }
            "notation" => {
                let choice = text.parse().map_err(|why| Diagnostic::new(line, format!("{why}")).warning())?;
                self.notation_choices.push(choice);
            }
            _ => self.locale = read_language(text, line)?,
        }
        Ok(())
    }
}

/// Reads a language tag such as `es` or `es-MX`.
fn read_language(tag: &str, line: Span) -> Result<Locale, Diagnostic> {
    tag.split(['-', '_']).next().unwrap_or(tag).parse().map_err(|_| {
        let message = format!("Vecbook has no words in `{}`, so its buttons stay in English", excerpt(tag));
        Diagnostic::new(line, message).hint("the languages are `en` and `es`").warning()
    })
}

/// A title as plain text on one line, cut to the length of a heading.
fn plain_title(title: &str) -> String {
    let part = |(index, part): (usize, &str)| if index % 2 == 1 { plain_maths(part) } else { part.into() };
    let title: String = title.trim_end_matches('\n').replace('\n', " ").chars().take(MAX_TITLE).collect();
    if title.matches('$').count().is_multiple_of(2) { title.split('$').enumerate().map(part).collect() } else { title }
}

/// Finds the lines between the two rules, and the end of the second. Rules with a step between them are not front matter.
fn find(source: &str) -> Option<(Span, usize)> {
    let first_rule = source.len() - source.trim_start().len();
    let mut lines = source[first_rule..].split_inclusive('\n');
    let start = first_rule + lines.next().filter(|line| line.trim() == "---")?.len();
    let mut end = start;
    for line in lines.take_while(|line| !line.starts_with("## ")) {
        if matches!(line.trim(), "---" | "...") {
            return Some((start..end, end + line.len()));
        }
        end += line.len();
    }
    None
}

fn check_format(version: &str, place: Span) -> Result<(), Diagnostic> {
    match version.parse::<u32>() {
        Ok(1..=FORMAT_VERSION) => Ok(()),
        Ok(newer @ 1..) => {
            let message =
                format!("this lesson is in format {newer}, and this Vecbook reads up to format {FORMAT_VERSION}");
            Err(Diagnostic::new(place, message).hint("open it with a newer Vecbook"))
        }
        _ => {
            Err(Diagnostic::new(place, "this is not a format version")
                .hint(format!("write `format: {FORMAT_VERSION}`")))
        }
    }
}
