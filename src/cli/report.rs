//! Faults as a terminal shows them.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use crate::fault::Fault;
use crate::files::LessonFile;

/// No more faults than this are printed for one file.
const MAX_REPORTED: usize = 50;

pub fn all(file: &LessonFile, faults: &[Fault]) -> String {
    let shown = faults.iter().take(MAX_REPORTED).map(|fault| render(fault, &file.name, &file.source, 1) + "\n\n");
    let more = faults.len().saturating_sub(MAX_REPORTED);
    shown.chain((more > 0).then(|| format!("… and {more} more in {}\n\n", file.name))).collect()
}

/// One fault with its line quoted. `source` starts at `first_line` of `file`.
pub fn render(fault: &Fault, file: &str, source: &str, first_line: usize) -> String {
    let start = source.floor_char_boundary(fault.span.start);
    let from = source[..start].rfind('\n').map_or(0, |i| i + 1);
    let to = source[start..].find('\n').map_or(source.len(), |i| start + i);
    let end = source.floor_char_boundary(fault.span.end.clamp(start, to));
    let snippet = Snippet::source(&source[from..to])
        .line_start(first_line + fault.place(source).0 - 1)
        .path(file)
        .annotation(AnnotationKind::Primary.span(start - from..end - from));
    let level = if fault.warning { Level::WARNING } else { Level::ERROR };
    let help = fault.hint.iter().map(|hint| Level::HELP.with_name("hint").message(hint));
    let report = level.primary_title(&fault.message).element(snippet).elements(help);
    Renderer::plain().render(&[report])
}
