//! The box that a rule is typed in, which also knows when the reader has paused.

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{FontId, Id, Margin, Response, TextBuffer, TextEdit, TextFormat, Ui};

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

    let font = FontId::monospace(editor.size as f32 * 1.12);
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
    let margin = Margin::symmetric(10, 6);
    let height = 2.0 * plain.line_height.unwrap_or_default() + margin.sum().y;
    let text_edit = TextEdit::multiline(&mut text)
        .id(id)
        .font(font)
        .margin(margin)
        .desired_rows(1)
        .desired_width(f32::INFINITY)
        .min_size([0.0, height].into())
        .char_limit(MAX_CHARACTERS)
        .layouter(&mut layouter);
    let name = editor.locale().say_with(Message::RuleBox, [("name", draft.rule().name().to_string().into())]);
    let response = ui.add(text_edit).accessible_name(name);
    FormulaKeys::for_rule(&draft.rule().signature).offer_to(&response);
    show_room_below(ui, &response, LINES_BELOW * editor.size as f32);

    if text == draft.text() {
        return Typing { edit: None, has_paused };
    }
    let text = text.replace('\r', "").replace(|c: char| c.is_control() && !c.is_whitespace(), " ");
    ui.data_mut(|data| data.insert_temp(id.with("last text"), LastText { text: text.clone(), typed_at: now }));
    Typing { edit: Some(RuleEdit::Type(text)), has_paused: false }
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

/// Scrolls what is said about the text into sight, as the reader starts on it. A drag that selects text is waited for.
fn show_room_below(ui: &Ui, text_box: &Response, height: f32) {
    if ui.input(|input| input.pointer.any_down()) {
        return;
    }
    let focus_and_window = (text_box.has_focus(), ui.clip_rect().size().round());
    if widgets::has_changed(ui, text_box.id.with("in sight"), focus_and_window) && text_box.has_focus() {
        let wanted = text_box.rect.expand(8.0);
        let bottom = (wanted.bottom() + height).min(wanted.top() + ui.clip_rect().height() - 16.0).max(wanted.bottom());
        ui.scroll_to_rect(wanted.with_max_y(bottom), None);
    }
}
