//! A lesson's text in colours, with its errors marked.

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

pub fn job(text: &str, diagnostics: &[Diagnostic], renderer: &Renderer) -> LayoutJob {
    let parts = highlight(text, &BuiltIns);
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
        let mut format = format(part.map(|part| part.1), renderer);
        if let Some(&(_, ink)) = marks.iter().find(|mark| mark.0.contains(&start)) {
            format.underline = Stroke::new(2.0, ink);
            format.background = ink.gamma_multiply(0.14);
        }
        job.append(&text[start..end], 0.0, format);
    }
    if text.is_empty() {
        job.append("", 0.0, format(None, renderer));
    }
    job
}

fn format(highlight: Option<Highlight>, renderer: &Renderer) -> TextFormat {
    let hue = match highlight {
        None | Some(Highlight::Heading) => Hue::Black,
        Some(Highlight::Aside) => Hue::Grey,
        Some(Highlight::Keyword) => Hue::Blue,
        Some(Highlight::Function | Highlight::Maths) => Hue::Purple,
        Some(Highlight::Number | Highlight::Live) => Hue::Teal,
        Some(Highlight::Quoted) => Hue::Green,
    };
    let font = if highlight == Some(Highlight::Heading) { style::bold(SIZE) } else { FontId::proportional(SIZE) };
    TextFormat { line_height: Some(LINE), ..TextFormat::simple(font, renderer.ink(hue)) }
}
