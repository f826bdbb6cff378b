//! A lesson's or a rule's text in colours, with its errors marked.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Color32, FontId, Stroke, TextFormat};

use crate::app::render::{Renderer, style};
use crate::diagnostic::{Diagnostic, Span};
use crate::expr::BuiltIns;
use crate::syntax::{Highlight, highlight};
use crate::text::Hue;

pub const SIZE: f32 = 14.5;
pub const LINE: f32 = 21.0;
/// No more errors than this are marked or listed.
pub const MAX_MARKED: usize = 50;

pub fn ink(diagnostic: &Diagnostic, renderer: &Renderer) -> Color32 {
    renderer.ink(if diagnostic.is_warning() { Hue::Orange } else { Hue::Red })
}

/// What to underline: the error's first line, and at least one character.
fn marked(text: &str, diagnostic: &Diagnostic) -> Span {
    let [start, end] = [diagnostic.span.start, diagnostic.span.end].map(|at| text.floor_char_boundary(at));
    let line = text[start..end.max(start)].lines().next().unwrap_or_default();
    match (line.len(), text[start..].chars().next()) {
        (0, None | Some('\n')) => text.floor_char_boundary(start.saturating_sub(1))..start,
        (0, Some(next)) => start..start + next.len_utf8(),
        (length, _) => start..start + length,
    }
}

/// Lays out a lesson's text.
pub fn job(text: &str, diagnostics: &[Diagnostic], renderer: &Renderer) -> LayoutJob {
    let plain = TextFormat { font_id: FontId::proportional(SIZE), line_height: Some(LINE), ..TextFormat::default() };
    coloured(text, &highlight(text, &BuiltIns), diagnostics, &plain, renderer)
}

/// Lays out a text in the font of `plain`, with its `parts` in their colours and its `diagnostics` underlined.
pub fn coloured(
    text: &str,
    parts: &[(Span, Highlight)],
    diagnostics: &[Diagnostic],
    plain: &TextFormat,
    renderer: &Renderer,
) -> LayoutJob {
    let marks: Vec<_> = diagnostics
        .iter()
        .take(MAX_MARKED)
        .map(|diagnostic| (marked(text, diagnostic), ink(diagnostic, renderer)))
        .collect();
    let spans = parts.iter().map(|part| &part.0).chain(marks.iter().map(|mark| &mark.0));
    let mut cuts: Vec<usize> = spans.flat_map(|span| [span.start, span.end]).chain([0, text.len()]).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let mut job = LayoutJob::default();
    for (&start, &end) in cuts.iter().zip(cuts.iter().skip(1)) {
        let part = parts.get(parts.partition_point(|part| part.0.end <= start)).filter(|part| part.0.start <= start);
        let mut format = format(part.map(|part| part.1), plain, renderer);
        if let Some(&(_, ink)) = marks.iter().find(|mark| mark.0.contains(&start)) {
            format.underline = Stroke::new(2.0, ink);
            format.background = ink.gamma_multiply(0.14);
        }
        job.append(&text[start..end], 0.0, format);
    }
    if text.is_empty() {
        job.append("", 0.0, format(None, plain, renderer));
    }
    job
}

fn format(highlight: Option<Highlight>, plain: &TextFormat, renderer: &Renderer) -> TextFormat {
    let hue = match highlight {
        None | Some(Highlight::Heading) => Hue::Black,
        Some(Highlight::Aside) => Hue::Grey,
        Some(Highlight::Keyword) => Hue::Blue,
        Some(Highlight::Function | Highlight::Maths) => Hue::Purple,
        Some(Highlight::Number | Highlight::Live) => Hue::Teal,
        Some(Highlight::Quoted) => Hue::Green,
    };
    let font_id = if highlight == Some(Highlight::Heading) { style::bold(SIZE) } else { plain.font_id.clone() };
    TextFormat { font_id, color: renderer.ink(hue), ..plain.clone() }
}
