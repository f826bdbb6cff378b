//! The box that a rule or a loop's lines are typed in, which also knows when the reader has paused.

use std::sync::Arc;

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{FontId, Galley, Id, Key, Margin, Response, TextBuffer, TextEdit, TextFormat, Ui};

use crate::app_state::RuleEdit;
use crate::diagnostic::Diagnostic;

/// What is wrong with a text is said once it has been still for this many seconds.
const PAUSE_SECONDS: f64 = 0.9;
/// A text that only stops short gets longer, as the reader is probably thinking.
const UNFINISHED_PAUSE_SECONDS: f64 = 2.5;
/// The box takes more than a rule or a loop may have, so that a long paste gets the error about the limit.
const MAX_CHARACTERS: usize = 20_000;
/// The number of spaces in one level of indentation.
const INDENT: usize = 4;

/// What has happened in the box in one frame.
pub struct Typing {
    pub edit: Option<RuleEdit>,
    /// Whether the text has been still for long enough that it may be criticised.
    pub has_paused: bool,
}

/// The text that the box last held, and when that was typed.
#[derive(Clone)]
struct LastText {
    text: String,
    typed_at: f64,
}

/// A box for code, which colours it, underlines its error and keeps its indentation.
pub struct CodeBox<'a> {
    /// The box's undo history lasts as long as this stays the same.
    pub id: Id,
    pub text: &'a str,
    pub error: Option<&'a Diagnostic>,
    /// What a screen reader calls the box.
    pub name: String,
    pub margin: Margin,
    pub least_height: f32,
    /// Colours a text, and underlines these errors.
    pub lay_out: &'a dyn Fn(&Ui, &str, &[Diagnostic]) -> LayoutJob,
    /// How much room is left under each of the first lines.
    pub gaps: &'a [f32],
}

/// The format of code that has this font size.
pub fn plain_format(size: f32) -> TextFormat {
    TextFormat { font_id: FontId::proportional(size), line_height: Some((size * 1.4).round()), ..TextFormat::default() }
}

impl CodeBox<'_> {
    pub fn show(self, ui: &mut Ui, font: FontId) -> (Typing, TextEditOutput) {
        let id = self.id;
        let now = ui.input(|input| input.time);
        let is_unfinished = is_unfinished(self.text, self.error);
        let pause = if is_unfinished { UNFINISHED_PAUSE_SECONDS } else { PAUSE_SECONDS };
        let wait = typed_at(ui, id, self.text) + pause - now;
        let has_paused = wait <= 0.0 || !ui.memory(|memory| memory.has_focus(id));
        if !has_paused {
            ui.request_repaint_after_secs(wait as f32);
        }

        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let text = text.as_str();
            let error = self.error.filter(|_| has_paused && text == self.text && !is_unfinished);
            let mut job = (self.lay_out)(ui, text, error.cloned().as_slice());
            job.wrap.max_width = width;
            lay_out_code(ui, job, self.gaps)
        };
        let mut text = self.text.to_owned();
        let output = TextEdit::multiline(&mut text)
            .id(id)
            .font(font)
            .margin(self.margin)
            .desired_rows(1)
            .desired_width(f32::INFINITY)
            .min_size([0.0, self.least_height].into())
            .char_limit(MAX_CHARACTERS)
            .layouter(&mut layouter)
            .show(ui);
        _ = Response::clone(&output.response).accessible_name(self.name);

        if text == self.text {
            return (Typing { edit: None, has_paused }, output);
        }
        let text = text.replace('\r', "").replace(|c: char| c.is_control() && !c.is_whitespace(), " ");
        let text = with_indentation_kept(ui, id, self.text, text);
        ui.data_mut(|data| data.insert_temp(id.with("last text"), LastText { text: text.clone(), typed_at: now }));
        (Typing { edit: Some(RuleEdit::Type(text)), has_paused: false }, output)
    }
}

/// Whether the box that has this id has held its `text` for long enough that the reader has paused.
pub fn has_paused(ui: &Ui, id: Id, text: &str) -> bool {
    typed_at(ui, id, text) + PAUSE_SECONDS <= ui.input(|input| input.time)
}

/// Lays out code with these `gaps` under its first lines.
///
/// The rest of a line that wraps is set against the right edge, where it cannot be taken for a line with less indentation.
pub fn lay_out_code(ui: &Ui, job: LayoutJob, gaps: &[f32]) -> Arc<Galley> {
    let width = job.wrap.max_width;
    let mut galley = ui.fonts_mut(|fonts| fonts.layout_job(job));
    if galley.rows.iter().rev().skip(1).any(|row| !row.ends_with_newline) {
        let Galley { rows, rect, mesh_bounds, .. } = Arc::make_mut(&mut galley);
        for row in rows.split_inclusive_mut(|row| row.ends_with_newline).flat_map(|line| line.iter_mut().skip(1)) {
            row.pos.x += (width - row.rect().right()).floor().max(0.0);
        }
        rect.max.x = rect.max.x.max(width);
        mesh_bounds.max.x = mesh_bounds.max.x.max(width);
    }
    with_gaps(galley, gaps)
}

/// Moves a galley's lines apart, to leave these `gaps` under the first ones.
fn with_gaps(mut galley: Arc<Galley>, gaps: &[f32]) -> Arc<Galley> {
    if gaps.iter().any(|&gap| gap > 0.0) {
        let Galley { rows, rect, mesh_bounds, .. } = Arc::make_mut(&mut galley);
        let mut shift = 0.0;
        for (index, line) in rows.split_inclusive_mut(|row| row.ends_with_newline).enumerate() {
            line.iter_mut().for_each(|row| row.pos.y += shift);
            shift += gaps.get(index).unwrap_or(&0.0);
        }
        rect.max.y += shift;
        mesh_bounds.max.y += shift;
    }
    galley
}

/// Indents the line that Enter has just begun, or has Backspace take a whole level of indentation away.
fn with_indentation_kept(ui: &Ui, id: Id, old_text: &str, mut text: String) -> String {
    let Some(mut state) = TextEdit::load_state(ui.ctx(), id) else { return text };
    let Some(cursor) = state.cursor.char_range().map(|range| range.primary) else { return text };
    let before: String = text.chars().take(cursor.index.into()).collect();
    let last_line = |lines: &str| lines.rsplit('\n').next().unwrap_or_default().to_owned();
    let is_pressed = |key| ui.input(|input| input.key_pressed(key));
    let cursor = if let Some(earlier_lines) = before.strip_suffix('\n').filter(|_| is_pressed(Key::Enter)) {
        let indent = indent_after(&last_line(earlier_lines));
        text.insert_str(before.len(), &" ".repeat(indent));
        cursor + indent
    } else if is_pressed(Key::Backspace)
        && old_text.strip_prefix(&before).and_then(|rest| rest.strip_prefix(' ')) == Some(&text[before.len()..])
        && last_line(&before).bytes().all(|byte| byte == b' ')
    {
        let spare = last_line(&before).len() % INDENT;
        text.replace_range(before.len() - spare..before.len(), "");
        cursor - spare
    } else {
        return text;
    };
    state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
    state.store(ui.ctx(), id);
    text
}

/// How many spaces start the line after this one: more after `if …:`, and fewer after `return`.
fn indent_after(line: &str) -> usize {
    let own = line.len() - line.trim_start_matches(' ').len();
    if line.trim_end().ends_with(':') {
        own + INDENT
    } else if line.trim_start().starts_with("return ") {
        own.saturating_sub(INDENT)
    } else {
        own
    }
}

/// Whether a text is unreadable only because it stops short, as `v - 2 * (` does.
pub(super) fn is_unfinished(text: &str, error: Option<&Diagnostic>) -> bool {
    let text = text.trim_end();
    let has_open_bracket = text.matches(['(', '[']).count() > text.matches([')', ']']).count();
    error.is_some_and(|error| has_open_bracket || error.span.start >= text.len())
}

/// When the box's `text` was typed. A text that a button has put there was not, and becomes a change to undo.
fn typed_at(ui: &Ui, id: Id, text: &str) -> f64 {
    let last = ui.data(|data| data.get_temp::<LastText>(id.with("last text")));
    match last {
        Some(last) if last.text == text => return last.typed_at,
        Some(last) => add_undo(ui, id, last.text),
        None => {}
    }
    let last = LastText { text: text.into(), typed_at: f64::NEG_INFINITY };
    ui.data_mut(|data| data.insert_temp(id.with("last text"), last));
    f64::NEG_INFINITY
}

fn add_undo(ui: &Ui, id: Id, text_before: String) {
    let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
    let mut undoer = state.undoer();
    undoer.add_undo(&(CCursorRange::one(CCursor::new(text_before.chars().count())), text_before));
    state.set_undoer(undoer);
    state.store(ui.ctx(), id);
}
