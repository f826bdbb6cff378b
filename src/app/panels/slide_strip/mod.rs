//! The strip at the foot of the window while a deck is open: a thumbnail for each slide, under the open one's controls.

mod controls;
mod thumbnails;

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Color32, CursorIcon, FontId, Frame, Id, Key, Margin, Modifiers, Rect, Response, ScrollArea, Sense, Stroke,
    StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::app::render::{Renderer, paint};
use crate::app::widgets;
use crate::app_state::action::{Action, DeckAction};
use crate::app_state::{AppState, LessonState, Place};
use crate::edit::Deck;
use crate::locale::Message;
use crate::text::Hue;
pub use controls::offer_changes;
use thumbnails::Thumbnails;

/// A thumbnail's size in points, and its size in a window that is lower than `ROOMY_HEIGHT` or narrower than `ROOMY_WIDTH`.
const THUMBNAIL: Vec2 = vec2(160.0, 90.0);
const SMALL_THUMBNAIL: Vec2 = vec2(96.0, 54.0);
const ROOMY_HEIGHT: f32 = 800.0;
const ROOMY_WIDTH: f32 = 760.0;
const CAPTION_HEIGHT: f32 = 20.0;
const GAP: f32 = 10.0;

#[derive(Default)]
pub struct SlideStrip {
    thumbnails: Thumbnails,
    /// The height that the strip needed in the last frame that showed it.
    height: f32,
}

impl SlideStrip {
    /// Cuts a window into the room for everything else, and the strip's own if a deck is open.
    pub fn split(&self, window: Rect, state: &AppState) -> (Rect, Option<Rect>) {
        if state.open_deck().is_none() {
            return (window, None);
        }
        let (rest, strip) = window.split_top_bottom_at_y(window.bottom() - self.height.max(48.0));
        (rest, Some(strip))
    }

    pub fn show(&mut self, ui: &mut Ui, state: &AppState, renderer: &mut Renderer) -> Vec<Action> {
        let Some((open, slide)) = state.open_deck() else { return Vec::new() };
        let rect = ui.max_rect();
        ui.painter().rect_filled(rect, 0.0, paint::colour(renderer.theme.card()));
        ui.painter().hline(rect.x_range(), rect.top() + 0.5, ui.visuals().window_stroke);
        self.thumbnails.begin_frame(open.notation());
        let shown = Frame::new().inner_margin(Margin { left: 12, right: 12, top: 8, bottom: 2 }).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
            let deck = Deck(open.lesson());
            let mut actions = if state.is_on_board() {
                controls::show_on_board(ui, open, slide)
            } else {
                controls::show(ui, deck, slide, state)
            };
            if deck.slide_count() > 0 {
                let row = |ui: &mut Ui| self.show_thumbnails(ui, open, slide, !state.is_on_board(), renderer);
                actions.extend(
                    ui.scope(|ui| {
                        ui.style_mut().always_scroll_the_only_direction = true;
                        ScrollArea::horizontal().auto_shrink([false, true]).show(ui, row).inner
                    })
                    .inner,
                );
            } else {
                ui.add_space(1.0);
            }
            actions
        });
        let height = shown.response.rect.height().round();
        if std::mem::replace(&mut self.height, height) != height {
            ui.request_repaint();
        }
        shown.inner
    }

    /// `open` is the index of the open slide. Slides can be moved only if the deck `is_editable`.
    fn show_thumbnails(
        &mut self,
        ui: &mut Ui,
        state: &LessonState,
        open: usize,
        is_editable: bool,
        renderer: &mut Renderer,
    ) -> Vec<Action> {
        let (deck, window) = (Deck(state.lesson()), ui.content_rect().size());
        let size = if window.y < ROOMY_HEIGHT || window.x < ROOMY_WIDTH { SMALL_THUMBNAIL } else { THUMBNAIL };
        let (count, pitch) = (deck.slide_count(), size.x + GAP);
        let (row, _) =
            ui.allocate_exact_size(vec2(pitch * count as f32, size.y + CAPTION_HEIGHT + 8.0), Sense::hover());
        let has_moved = widgets::has_changed(ui, Id::unique("open slide"), (state.id(), open));
        let accent = renderer.ink(Hue::Blue);
        // On a touch screen a drag scrolls the strip, and the buttons move a slide.
        let is_draggable = is_editable && !ui.input(|input| input.has_touch_screen());
        let sense = if is_draggable { Sense::click_and_drag() } else { Sense::click() };
        let mut actions = Vec::new();
        for (slide, step) in deck.0.steps.iter().enumerate() {
            let picture = Rect::from_min_size(row.min + vec2(pitch * slide as f32 + 3.0, 3.0), size);
            let whole = picture.with_max_y(picture.bottom() + CAPTION_HEIGHT);
            let response = ui.interact(whole, Id::unique(("thumbnail", &step.id)), sense);
            let values = [("number", (slide + 1).into()), ("title", step.title.as_str().into())];
            let name = deck.0.locale.say_with(Message::SlideName, values);
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, slide == open, &name));
            if (slide == open && has_moved) || response.gained_focus() {
                ui.scroll_to_rect(whole.expand2(vec2(GAP, 0.0)), None);
            }
            if response.clicked() {
                response.request_focus();
                actions.push(open_slide(state, slide));
            }
            if is_editable {
                actions.extend(read_keys(ui, &response, slide, count).map(Action::from));
            }
            if let Some(pointer) =
                response.interact_pointer_pos().filter(|_| response.dragged() || response.drag_stopped())
            {
                let gap = (((pointer.x - row.left()) / pitch).round().max(0.0) as usize).min(count);
                let to = gap - usize::from(gap > slide);
                actions.extend(
                    (response.drag_stopped() && to != slide).then(|| DeckAction::Move { from: slide, to }.into()),
                );
                let x = (row.left() + pitch * gap as f32 - 2.0).max(row.left() + 1.5);
                ui.painter().vline(x, picture.y_range(), Stroke::new(3.0, accent));
                ui.scroll_to_rect(Rect::from_center_size(pos2(pointer.x, picture.center().y), vec2(60.0, 1.0)), None);
                ui.set_cursor_icon(CursorIcon::Grabbing);
            }
            if !ui.is_rect_visible(whole) {
                continue;
            }
            ui.painter().rect_filled(picture, 0.0, ui.visuals().panel_fill);
            if let Some(texture) = self.thumbnails.get(ui, deck, slide, size, renderer) {
                let tint = Color32::WHITE.gamma_multiply(if response.dragged() { 0.4 } else { 1.0 });
                ui.painter().image(texture.id(), picture, Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)), tint);
            }
            let edge = match (slide == open, response.hovered() || response.has_focus()) {
                (true, _) => Stroke::new(2.5, accent),
                (false, true) => Stroke::new(1.5, accent),
                (false, false) => ui.visuals().window_stroke,
            };
            ui.painter().rect_stroke(picture, 2.0, edge, StrokeKind::Outside);
            let ink = ui.visuals().text_color();
            let mut caption =
                LayoutJob::simple_singleline(format!("{}  {}", slide + 1, step.title), FontId::proportional(12.5), ink);
            caption.wrap = TextWrapping::truncate_at_width(size.x);
            ui.painter().galley(picture.left_bottom() + vec2(0.0, 4.0), ui.painter().layout_job(caption), ink);
        }
        actions
    }
}

/// Opens a slide with all of its marks showing.
fn open_slide(deck: &LessonState, slide: usize) -> Action {
    Action::GoTo(Place::step(deck.id(), slide).with_stage(deck.sequence().steps[slide].last_stage()))
}

/// What the keys do to the slide whose thumbnail has the keyboard.
fn read_keys(ui: &Ui, thumbnail: &Response, slide: usize, count: usize) -> Option<DeckAction> {
    let is_pressed = |modifiers, key| thumbnail.has_focus() && ui.input_mut(|input| input.consume_key(modifiers, key));
    if is_pressed(Modifiers::COMMAND, Key::ArrowLeft) {
        Some(DeckAction::Move { from: slide, to: slide.checked_sub(1)? })
    } else if is_pressed(Modifiers::COMMAND, Key::ArrowRight) {
        (slide + 1 < count).then_some(DeckAction::Move { from: slide, to: slide + 1 })
    } else {
        let is_deleted = is_pressed(Modifiers::NONE, Key::Delete) || is_pressed(Modifiers::NONE, Key::Backspace);
        is_deleted.then_some(DeckAction::Remove(slide))
    }
}
