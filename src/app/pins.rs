//! Dragging a label pins it beside its mark. A double click frees it again.

use eframe::egui::{CursorIcon, Id, Sense, Ui};

use super::paint::{point, rect};
use crate::drawing::{Label, Pins};

/// `labels` are where they were drawn in the last frame.
pub fn interact(ui: &Ui, labels: &[Label], pins: &mut Pins) {
    for label in labels.iter().take(100) {
        let id = Id::unique(("label", label.id));
        let response =
            ui.interact(rect(label.rect), id, Sense::CLICK | Sense::DRAG).on_hover_and_drag_cursor(CursorIcon::Move);
        if let (true, Some(press)) = (response.drag_started(), ui.input(|input| input.pointer.press_origin())) {
            ui.data_mut(|data| data.insert_temp(id, label.rect.center() - point(press)));
        }
        let offset = ui.data(|data| data.get_temp::<kurbo::Vec2>(id));
        if let (true, Some(offset), Some(pointer)) = (response.dragged(), offset, response.interact_pointer_pos()) {
            pins.insert(label.id, point(pointer) + offset - label.foot);
        } else if response.double_clicked() {
            pins.remove(&label.id);
        }
    }
}
