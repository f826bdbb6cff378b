//! Small pieces that several parts of the window use.

use eframe::egui::{Button, Frame, Rect, Response, RichText, Stroke, Ui, UiBuilder};

/// Lays out `contents` in `rect`, and draws nothing outside it.
pub fn within<R>(ui: &mut Ui, name: &str, rect: Rect, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let rect = Rect::from_min_max(rect.min, rect.max.max(rect.min));
    let mut child = ui.new_child(UiBuilder::new().id_salt(name).max_rect(rect));
    child.shrink_clip_rect(rect);
    contents(&mut child)
}

/// The dark button for the most likely next action.
pub fn primary(ui: &mut Ui, enabled: bool, label: &str) -> Response {
    let (ink, paper) = (ui.visuals().text_color(), ui.visuals().panel_fill);
    ui.add_enabled(enabled, Button::new(RichText::new(label).color(paper)).fill(ink))
}

pub fn card(ui: &Ui, filled: bool) -> Frame {
    let (frame, visuals) = (Frame::new().corner_radius(10).inner_margin(14), ui.visuals());
    if filled {
        frame.fill(visuals.faint_bg_color).stroke(Stroke::new(1.0, visuals.faint_bg_color))
    } else {
        frame.stroke(visuals.window_stroke)
    }
}
