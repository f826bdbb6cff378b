//! A step's words as HTML.

use super::mathml::mathml;
use crate::document::{Block, Document, LoopListing, RuleTask};
use crate::eval::Asking;
use crate::export::formats::escape;
use crate::locale::Message;
use crate::text::{Paragraph, ParagraphKind, Run, Text, Working};

/// All of a stage's words but its title, which the stages of a step share.
pub fn words_of(document: &Document) -> String {
    let locale = document.step.figure.notation.locale;
    let line = |words: &Text| format!("<p>{}</p>\n", text(words));
    let card = |class: &str, inside: String| {
        if inside.is_empty() { inside } else { format!("<div class=\"{class}\">{inside}</div>\n") }
    };
    let html = |block| match block {
        Block::Reveal(reveal) => card("card", reveal.into_iter().map(|reveal| line(&reveal.text)).collect()),
        Block::Prose(paragraphs) => paragraphs.iter().map(paragraph).collect(),
        Block::Prediction(asking) => {
            card("card", asking.into_iter().flat_map(Asking::lines).map(|words| line(&words)).collect())
        }
        Block::Rule(task) => {
            card("card", task.into_iter().flat_map(RuleTask::lines).map(|words| line(&words)).collect())
        }
        Block::Loop(listing) => {
            card("card", listing.into_iter().flat_map(LoopListing::paragraphs).map(|part| paragraph(&part)).collect())
        }
        Block::RuleNotes(notes) => {
            notes.iter().map(|note| format!("<p><small>{}</small></p>\n", text(&note.text))).collect()
        }
        Block::FigureWords { verdict, notes } => {
            card("verdict", verdict.into_iter().chain(notes).filter(|words| !words.0.is_empty()).map(line).collect())
        }
        Block::Working(workings) => card("working", workings.iter().map(working).collect()),
        Block::Goals(goals) => {
            let try_it = Text::bold(format!("{}: ", locale.say(Message::TryIt)));
            goals.iter().map(|goal| card("card", line(&try_it.clone().then(goal.text.clone())))).collect()
        }
        Block::Position(_) | Block::Title(_) | Block::Values(_) | Block::Warnings(_) => String::new(),
    };
    document.blocks().into_iter().map(html).collect()
}

pub fn text(text: &Text) -> String {
    runs(text, false, None)
}

/// The `paragraph` that the text is in has the addresses of its links.
fn runs(text: &Text, is_display: bool, paragraph: Option<&Paragraph>) -> String {
    let html = |run: &Run| match run {
        Run::Maths(formula) => mathml(&formula.tex, is_display),
        Run::Words(words, face) => {
            let tags = [(face.bold, "strong"), (face.italic, "em"), (face.code, "code"), (face.struck_out, "s")];
            let tags = tags.into_iter().filter(|(is_on, _)| *is_on);
            let html = tags.fold(escape(words), |inside, (_, tag)| format!("<{tag}>{inside}</{tag}>"));
            match paragraph.and_then(|paragraph| paragraph.address(*face)) {
                Some(address) => format!(r#"<a href="{}" rel="noreferrer">{html}</a>"#, escape(address.as_str())),
                None => html,
            }
        }
    };
    text.0.iter().map(html).collect()
}

fn paragraph(paragraph: &Paragraph) -> String {
    let Paragraph { kind, nesting, text: words, .. } = paragraph;
    let text = |words: &Text| runs(words, false, Some(paragraph));
    let indent = match nesting.lists {
        0 => String::new(),
        lists => format!(r#" style="margin-left: {}em""#, 1.2 * lists as f32),
    };
    let html = match kind {
        ParagraphKind::Plain => format!("<p{indent}>{}</p>\n", text(words)),
        ParagraphKind::Item(marker) => format!("<p class=\"item\"{indent}>{} {}</p>\n", escape(marker), text(words)),
        ParagraphKind::Display => format!("<p{indent}>{}</p>\n", runs(words, true, None)),
        ParagraphKind::Code => {
            format!("<pre>{}</pre>\n", words.to_string().lines().map(escape).collect::<Vec<_>>().join("\n"))
        }
        ParagraphKind::Rule => "<hr>\n".into(),
        ParagraphKind::Table(table) => {
            let row = |(index, cells): (usize, &Vec<Text>)| {
                let tag = if index == 0 { "th" } else { "td" };
                let cells: String = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", text(cell))).collect();
                format!("<tr>{cells}</tr>\n")
            };
            format!("<table>\n{}</table>\n", table.rows.iter().enumerate().map(row).collect::<String>())
        }
    };
    if nesting.quotes > 0 { format!("<blockquote>{html}</blockquote>\n") } else { html }
}

/// Each form is a formula of its own, so that a line can break between them.
fn working(working: &Working) -> String {
    let forms: Vec<String> = working.tex().iter().map(|tex| mathml(tex, false)).collect();
    let note = working.note.as_ref().map_or(String::new(), |note| format!(" &emsp;{}", text(note)));
    format!("<p>{}{note}</p>\n", forms.join(" "))
}
