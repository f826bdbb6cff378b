//! The frame of the column beside the figure: a body that scrolls, over a row of buttons that does not.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Frame, Id, Margin, Rect, ScrollArea, Ui, vec2};

use crate::app::widgets;

/// A column that has no figure beside it is no wider than this, so that its lines are easy to read.
const WIDEST: f32 = 760.0;
/// A column that is less high than this has smaller margins, and its heading scrolls with its body.
const SHORT: f32 = 600.0;

/// The room on each side of the column's words.
pub fn side_margin(ui: &Ui) -> i8 {
    if ui.max_rect().width() < 440.0 { 18 } else { 26 }
}

/// Shows the `body`, from its top for each new `page`. It gives what that gave, and the room for the buttons.
pub fn show<R>(ui: &mut Ui, page: impl Hash + Debug, body: impl FnOnce(&mut Ui) -> R) -> (R, Rect) {
    show_below(ui, 0.0, page, body)
}

/// Shows a heading that stays at the top of the column while the body scrolls. Also gives the heading's height.
pub fn show_fixed_heading<R>(ui: &mut Ui, heading: impl FnOnce(&mut Ui) -> R) -> (R, f32) {
    let (side, room) = (side_margin(ui), room(ui));
    let margin = Margin { left: side, right: side, top: top_margin(room), bottom: 5 };
    let shown = widgets::within(ui, "heading", room, |ui| Frame::new().inner_margin(margin).show(ui, heading));
    (shown.inner, shown.response.rect.height().ceil())
}

/// Does what [`show`] does, below a fixed heading of this height.
pub fn show_below<R>(ui: &mut Ui, heading: f32, page: impl Hash + Debug, body: impl FnOnce(&mut Ui) -> R) -> (R, Rect) {
    let is_new_page = widgets::has_changed(ui, ui.scope_id().with("page"), Id::unique(page));
    let (side, room) = (side_margin(ui), room(ui));
    let footer_height = if room.height() < SHORT { 48.0 } else { 60.0 };
    let (upper, footer) = room.with_min_y(room.top() + heading).split_top_bottom_at_y(room.bottom() - footer_height);
    let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if is_new_page {
        area = area.vertical_scroll_offset(0.0);
    }
    let margin = Margin { left: side, right: side, top: if heading > 0.0 { 5 } else { top_margin(room) }, bottom: 4 };
    let contents = |ui: &mut Ui| {
        let has_scrolled = ui.cursor().top() < upper.top() - 1.0;
        let inner = Frame::new().inner_margin(margin).show(ui, body).inner;
        if has_scrolled && heading > 0.0 {
            ui.painter().hline(upper.x_range(), upper.top() + 0.5, ui.visuals().window_stroke);
        }
        inner
    };
    let shown = widgets::within(ui, "body", upper, |ui| widgets::scrolling(ui, area, contents));
    (shown, footer.shrink2(vec2(side.into(), 0.0)))
}

/// Whether the column is high enough to keep a heading in sight.
pub fn has_room_for_heading(ui: &Ui) -> bool {
    room(ui).height() >= SHORT
}

fn room(ui: &Ui) -> Rect {
    let room = ui.available_rect_before_wrap();
    room.shrink2(vec2(((room.width() - WIDEST).max(0.0) / 2.0).round(), 0.0))
}

fn top_margin(room: Rect) -> i8 {
    if room.height() < SHORT { 10 } else { 18 }
}

/// Scrolls to the end of what a column's body has so far, but no further than keeps the height `top` in sight.
pub fn scroll_to_end_from(ui: &Ui, top: f32, glides: bool) {
    let spacing = ui.spacing().item_spacing.y;
    let bottom = ui.min_rect().bottom().min(top + ui.clip_rect().height() - 2.0 * spacing);
    let animation = if glides { ui.style().scroll_animation } else { ScrollAnimation::none() };
    let end = Rect::from_x_y_ranges(ui.min_rect().x_range(), top..=bottom.max(top));
    ui.scroll_to_rect_animation(end, Some(Align::Max), animation);
}
