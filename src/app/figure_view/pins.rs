//! Dragging a label pins it beside its mark. A double click frees it again.

use eframe::egui::{CursorIcon, Id, Sense, Ui};

use crate::app::action::StepAction;
use crate::app::render::paint;
use crate::drawing::Label;

/// `labels` are where they were drawn in the last frame.
pub fn read_input(ui: &Ui, labels: &[Label]) -> Vec<StepAction> {
    let mut actions = Vec::new();
    for label in labels.iter().take(100) {
        let id = Id::unique(("label", label.id));
        let response = ui
            .interact(paint::rect(label.rect), id, Sense::CLICK | Sense::DRAG)
            .on_hover_and_drag_cursor(CursorIcon::Move);
        if let (true, Some(press)) = (response.drag_started(), ui.input(|input| input.pointer.press_origin())) {
            ui.data_mut(|data| data.insert_temp(id, label.rect.center() - paint::point(press)));
        }
        let offset = ui.data(|data| data.get_temp::<kurbo::Vec2>(id));
        if let (true, Some(offset), Some(pointer)) = (response.dragged(), offset, response.interact_pointer_pos()) {
            actions.push(StepAction::PinLabel(label.id, Some(paint::point(pointer) + offset - label.foot)));
        } else if response.double_clicked() {
            actions.push(StepAction::PinLabel(label.id, None));
        }
    }
    actions
}
