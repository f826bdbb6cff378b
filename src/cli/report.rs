//! Errors as a terminal shows them.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::diagnostic::Diagnostic;
use crate::files::LessonFile;

/// No more errors than this are printed for one file.
const MAX_REPORTED: usize = 50;

pub fn all(file: &LessonFile, diagnostics: &[Diagnostic]) -> String {
    let shown = diagnostics
        .iter()
        .take(MAX_REPORTED)
        .map(|diagnostic| render(diagnostic, &file.name, &file.source, 1) + "\n\n");
    let more = diagnostics.len().saturating_sub(MAX_REPORTED);
    shown.chain((more > 0).then(|| format!("… and {more} more in {}\n\n", file.name))).collect()
}

/// Writes one error with its line quoted. `source` starts at `first_line` of `file`.
pub fn render(diagnostic: &Diagnostic, file: &str, source: &str, first_line: usize) -> String {
    let start = source.floor_char_boundary(diagnostic.span.start);
    let from = source[..start].rfind('\n').map_or(0, |i| i + 1);
    let to = source[start..].find('\n').map_or(source.len(), |i| start + i);
    let end = source.floor_char_boundary(diagnostic.span.end.clamp(start, to));
    let snippet = Snippet::source(&source[from..to])
        .line_start(first_line + diagnostic.place(source).0 - 1)
        .path(file)
        .annotation(AnnotationKind::Primary.span(start - from..end - from));
    let level = if diagnostic.is_warning() { Level::WARNING } else { Level::ERROR };
    let help = diagnostic.hint.iter().map(|hint| Level::HELP.with_name("hint").message(hint.to_string()));
    let report = level.primary_title(diagnostic.message.to_string()).element(snippet).elements(help);
    Renderer::plain().render(&[report])
}
