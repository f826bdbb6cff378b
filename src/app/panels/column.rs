//! The frame of the column beside the figure: a body that scrolls, over a row of buttons that does not.

use std::fmt::Debug;
use std::hash::Hash;

use eframe::egui::{Frame, Id, Margin, Rect, ScrollArea, Ui, vec2};

use crate::app::widgets;

/// The room on each side of the column's words.
pub fn side_margin(ui: &Ui) -> i8 {
    if ui.max_rect().width() < 440.0 { 18 } else { 26 }
}

/// Shows the `body`, from its top for each new `page`. It gives what that gave, and the room for the buttons.
pub fn show<R>(ui: &mut Ui, page: impl Hash + Debug, body: impl FnOnce(&mut Ui) -> R) -> (R, Rect) {
    let is_new_page = widgets::has_changed(ui, ui.scope_id().with("page"), Id::unique(page));
    let (side, room) = (side_margin(ui), ui.available_rect_before_wrap());
    let (top, footer_height) = if room.height() < 600.0 { (10, 48.0) } else { (18, 60.0) };
    let (upper, footer) = room.split_top_bottom_at_y(room.bottom() - footer_height);
    let mut area = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    if is_new_page {
        area = area.vertical_scroll_offset(0.0);
    }
    let margin = Margin { left: side, right: side, top, bottom: 4 };
    let contents = |ui: &mut Ui| Frame::new().inner_margin(margin).show(ui, body).inner;
    let shown = widgets::within(ui, "body", upper, |ui| widgets::scrolling(ui, area, contents));
    (shown, footer.shrink2(vec2(side.into(), 0.0)))
}
