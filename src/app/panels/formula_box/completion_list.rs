//! The list of completions under the formula box. The keyboard stays with the box.

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::{
    Align, Button, Context, EventFilter, FontSelection, Id, Key, Layout, Modifiers, Popup, PopupKind, Rect, RectAlign,
    Response, RichText, Sense, TextEdit, Ui, vec2,
};

use crate::app::widgets;
use crate::edit::{Board, Completion, Completions};
use crate::locale::{Locale, Message};

const MAX_WIDTH: f32 = 420.0;
/// The height of a row for a mouse, and for a finger.
const ROW: f32 = 28.0;
const TOUCH_ROW: f32 = 44.0;
/// A phone's keyboard leaves room for no more rows than this.
const ROWS_ON_A_PHONE: usize = 3;

#[derive(Default)]
pub struct CompletionList {
    /// Whether anything has been typed since the list was last closed.
    is_wanted: bool,
    shown: Completions,
    /// The row that the arrow keys have chosen. Until they choose one, Enter belongs to the box.
    chosen: Option<usize>,
    /// Where the list was last drawn.
    rect: Option<Rect>,
}

impl CompletionList {
    pub fn close(&mut self) {
        *self = Self::default();
    }

    /// The keys that the box is to keep from moving the focus.
    pub fn event_filter(&self) -> EventFilter {
        let (tab, escape) = (self.row_for_tab().is_some(), !self.shown.offers.is_empty());
        EventFilter { horizontal_arrows: true, vertical_arrows: true, tab, escape }
    }

    fn row_for_tab(&self) -> Option<usize> {
        (!self.shown.offers.is_empty()).then(|| self.chosen.unwrap_or(0))
    }

    /// Takes the keys that are meant for the list. Call this before the box is drawn.
    pub fn read_keys(&mut self, ui: &Ui, text_box: Id, typed: &mut String) {
        let count = self.shown.offers.len();
        if count == 0 || !ui.memory(|memory| memory.has_focus(text_box)) {
            return;
        }
        if self.rect.zip(ui.input(|input| input.pointer.interact_pos())).is_some_and(|(list, at)| list.contains(at)) {
            widgets::keep_focus_on_click(ui, true);
        }
        let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if is_pressed(Key::ArrowDown) {
            self.chosen = Some(self.chosen.map_or(0, |row| (row + 1) % count));
        } else if is_pressed(Key::ArrowUp) {
            self.chosen = self.chosen.map_or(Some(count - 1), |row| row.checked_sub(1));
        } else if is_pressed(Key::Escape) {
            self.close();
        } else if let Some(row) = self.row_for_tab()
            && (is_pressed(Key::Tab) || (self.chosen.is_some() && is_pressed(Key::Enter)))
        {
            self.complete(ui.ctx(), text_box, typed, row);
        }
    }

    /// Shows what the word at the box's cursor could become, and completes it if a row is clicked.
    pub fn show(&mut self, ui: &Ui, text_box: &Response, typed: &mut String, board: Board<'_>) {
        let ctx = &text_box.ctx;
        if text_box.changed() {
            (self.is_wanted, self.chosen) = (true, None);
        }
        if !self.is_wanted || !ctx.memory(|memory| memory.has_focus(text_box.id)) {
            return self.close();
        }
        let cursor = TextEdit::load_state(ctx, text_box.id).and_then(|state| state.cursor.char_range());
        let cursor = cursor.and_then(|range| typed.char_indices().nth(range.primary.index.into()));
        let before =
            std::mem::replace(&mut self.shown, board.completions(typed, cursor.map_or(typed.len(), |it| it.0)));
        let is_a_phone = widgets::is_a_phone(ui);
        self.shown.offers.truncate(if is_a_phone { ROWS_ON_A_PHONE } else { usize::MAX });
        if before.offers != self.shown.offers {
            self.chosen = None;
            // The box learns only in the next frame which keys it is to keep.
            ctx.request_repaint();
        }
        if self.shown.offers.is_empty() && self.shown.open_call.is_none() {
            self.rect = None;
            return;
        }
        let width = (ctx.content_rect().width() - 40.0).min(MAX_WIDTH);
        let popup = Popup::from_response(text_box).id(text_box.id.with("completions")).kind(PopupKind::Tooltip);
        let popup = popup.align(RectAlign::BOTTOM_START).gap(4.0).width(width);
        let popup = popup.layout(Layout::top_down_justified(Align::Min)).interactable(!self.shown.offers.is_empty());
        let shown = popup.show(|ui| {
            ui.set_width(width);
            self.rows(ui, is_a_phone || ui.input(|input| input.has_touch_screen()), board.lesson.locale)
        });
        self.rect = shown.as_ref().map(|shown| shown.response.rect);
        if let Some(row) = shown.and_then(|shown| shown.inner) {
            self.complete(ctx, text_box.id, typed, row);
        }
    }

    /// Shows the rows, and gives the one that is clicked.
    fn rows(&self, ui: &mut Ui, is_touched: bool, locale: Locale) -> Option<usize> {
        let Completions { offers, open_call, .. } = &self.shown;
        let Some(next) = self.row_for_tab().and_then(|row| offers.get(row)) else {
            widgets::announce(&ui.label(title_and_help(ui, open_call.as_ref()?)));
            return None;
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        let mut clicked = None;
        for (row, offer) in offers.iter().enumerate() {
            let button = Button::selectable(self.chosen == Some(row), title_and_help(ui, offer)).wrap();
            let button = button.min_size(vec2(0.0, if is_touched { TOUCH_ROW } else { ROW })).sense(Sense::CLICK);
            let name = locale.say_with(Message::CompleteWith, [("text", offer.title.as_str().into())]);
            clicked = ui.add(button).accessible_name(name).clicked().then_some(row).or(clicked);
        }
        // A screen reader hears of the row that Tab would take, and the others see how to take it.
        let values = [("text", next.title.as_str().into()), ("help", next.help.as_str().into())];
        let keys = if is_touched { "" } else { locale.say(Message::CompletionKeys) };
        let footer = ui.label(RichText::new(keys).size(if is_touched { 1.0 } else { 12.0 }).weak());
        ui.accesskit_node_builder(footer.id, |node| node.set_value(locale.say_with(Message::TabCompletes, values)));
        widgets::announce(&footer);
        clicked
    }

    fn complete(&mut self, ctx: &Context, text_box: Id, typed: &mut String, row: usize) {
        let Completions { span, offers, .. } = std::mem::take(&mut self.shown);
        let (Some(offer), Some(before), Some(after)) =
            (offers.get(row), typed.get(..span.start), typed.get(span.end..))
        else {
            return;
        };
        let after = after.strip_prefix('(').filter(|_| offer.text.ends_with('(')).unwrap_or(after);
        let cursor = CCursor::new(before.chars().count() + offer.text.chars().count());
        *typed = [before, &offer.text, after].concat();
        if let Some(mut state) = TextEdit::load_state(ctx, text_box) {
            state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
            state.store(ctx, text_box);
        }
        // A function's help stays while its values are typed.
        *self = Self { is_wanted: offer.text.ends_with('('), ..Self::default() };
        ctx.request_repaint();
    }
}

fn title_and_help(ui: &Ui, completion: &Completion) -> LayoutJob {
    let mut job = LayoutJob::default();
    let help = RichText::new(format!("   {}", completion.help)).size(13.0).color(ui.visuals().weak_text_color());
    for text in [RichText::new(&completion.title).color(ui.visuals().strong_text_color()), help] {
        text.append_to(&mut job, ui.style(), FontSelection::Default, Align::Center);
    }
    job
}
