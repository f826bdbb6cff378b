//! The box that a rule is typed in, which also knows when the reader has paused.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{FontId, Id, Key, Margin, TextBuffer, TextEdit, TextFormat, Ui};

use super::RuleEditor;
use crate::app::editor::colouring;
use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app::widgets::FormulaKeys;
use crate::app_state::{RuleDraft, RuleEdit};
use crate::locale::Message;

/// What is wrong with a text is said once it has been still for this many seconds.
const PAUSE_SECONDS: f64 = 0.9;
/// A text that only stops short gets longer, as the reader is probably thinking.
const UNFINISHED_PAUSE_SECONDS: f64 = 2.5;
/// The box takes more than a rule may have, so that a long paste gets the error about the limit.
const MAX_CHARACTERS: usize = 4_000;
/// The number of spaces in one level of indentation.
const INDENT: usize = 4;
/// The box is high enough to show that it takes more than one line.
const LEAST_HEIGHT: f32 = 54.0;
/// When the box gets the keyboard, this much room below it is brought into sight, in lines of text.
const LINES_BELOW: f32 = 11.0;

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

pub(super) fn show(ui: &mut Ui, editor: &RuleEditor<'_>, renderer: &Renderer) -> Typing {
    let RuleEditor { id, draft, .. } = *editor;
    let now = ui.input(|input| input.time);
    let pause = if is_unfinished(draft) { UNFINISHED_PAUSE_SECONDS } else { PAUSE_SECONDS };
    let wait = typed_at(ui, id, draft.text()) + pause - now;
    let has_paused = wait <= 0.0 || !ui.memory(|memory| memory.has_focus(id));
    if !has_paused {
        ui.request_repaint_after_secs(wait as f32);
    }

    let font = FontId::proportional(editor.size as f32 * 1.06);
    let plain =
        TextFormat { font_id: font.clone(), line_height: Some((font.size * 1.4).round()), ..TextFormat::default() };
    let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
        let text = text.as_str();
        let error = draft.error().filter(|_| has_paused && text == draft.text() && !is_unfinished(draft));
        let parts = draft.rule().signature.highlight(text);
        let mut job = colouring::coloured(text, &parts, error.cloned().as_slice(), &plain, renderer);
        job.wrap.max_width = width;
        ui.fonts_mut(|fonts| fonts.layout_job(job))
    };
    let mut text = draft.text().to_owned();
    let text_edit = TextEdit::multiline(&mut text)
        .id(id)
        .font(font)
        .margin(Margin::symmetric(10, 7))
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .min_size([0.0, LEAST_HEIGHT].into())
        .char_limit(MAX_CHARACTERS)
        .layouter(&mut layouter);
    let name = editor.locale().say_with(Message::RuleBox, [("name", draft.rule().name().to_string().into())]);
    let response = ui.add(text_edit).accessible_name(name);
    FormulaKeys::for_rule(&draft.rule().signature).offer_to(&response);
    widgets::ask_for_room_below(&response, LINES_BELOW * editor.size as f32);

    if text == draft.text() {
        return Typing { edit: None, has_paused };
    }
    let text = text.replace('\r', "").replace(|c: char| c.is_control() && !c.is_whitespace(), " ");
    let text = with_new_line_indented(ui, id, text);
    ui.data_mut(|data| data.insert_temp(id.with("last text"), LastText { text: text.clone(), typed_at: now }));
    Typing { edit: Some(RuleEdit::Type(text)), has_paused: false }
}

/// Indents the line that Enter has just begun, and puts the cursor after the indent.
fn with_new_line_indented(ui: &Ui, id: Id, mut text: String) -> String {
    let state = TextEdit::load_state(ui.ctx(), id).filter(|_| ui.input(|input| input.key_pressed(Key::Enter)));
    let Some((mut state, cursor)) = state.and_then(|state| Some((state.clone(), state.cursor.char_range()?.primary)))
    else {
        return text;
    };
    let before: String = text.chars().take(cursor.index.into()).collect();
    if let Some(earlier_lines) = before.strip_suffix('\n') {
        let indent = indent_after(earlier_lines.rsplit('\n').next().unwrap_or_default());
        text.insert_str(before.len(), &" ".repeat(indent));
        state.cursor.set_char_range(Some(CCursorRange::one(cursor + indent)));
        state.store(ui.ctx(), id);
    }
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
pub(super) fn is_unfinished(draft: &RuleDraft) -> bool {
    let text = draft.text().trim_end();
    let has_open_bracket = text.matches(['(', '[']).count() > text.matches([')', ']']).count();
    draft.error().is_some_and(|error| has_open_bracket || error.span.start >= text.len())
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
