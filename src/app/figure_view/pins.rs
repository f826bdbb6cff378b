//! Dragging a label pins it beside its mark. A double click frees it again.

use eframe::egui::{CursorIcon, Id, Sense, Ui};

use super::tools::rough;
use crate::app::render::paint;
use crate::app_state::AppState;
use crate::app_state::action::{Action, FigureAction, StepAction};
use crate::drawing::{Label, Transform};
use crate::edit::Restyling;

/// Reads drags and clicks on the `labels` that the last frame drew. Returns whether one was clicked.
///
/// On a board, and while a figure is being changed, a label's place is written into the lesson's text.
pub fn read_input(
    ui: &Ui,
    labels: &[Label],
    state: &AppState,
    transform: Transform,
    actions: &mut Vec<Action>,
) -> bool {
    let figure = state.editable_figure().filter(|_| state.is_on_board() || state.editing.shows_panel());
    let mut was_clicked = false;
    for label in labels.iter().take(100) {
        let id = Id::unique(("label", label.id));
        let response = ui
            .interact(paint::rect(label.rect), id, Sense::CLICK | Sense::DRAG)
            .on_hover_and_drag_cursor(CursorIcon::Move);
        if let (true, Some(press)) = (response.drag_started(), ui.input(|input| input.pointer.press_origin())) {
            ui.data_mut(|data| data.insert_temp(id, label.rect.center() - paint::point(press)));
        }
        was_clicked |= response.clicked();
        let offset = ui.data(|data| data.get_temp::<kurbo::Vec2>(id));
        let place = offset.zip(response.interact_pointer_pos()).map(|(offset, pointer)| paint::point(pointer) + offset);
        let (statement, is_first) = (label.id.0, label.id.1 == 0);
        let figure = figure.filter(|figure| is_first && statement < figure.statement_count());
        let restyle = |change| Action::from(FigureAction::Restyle(statement, change));
        match (place, figure) {
            (Some(place), _) if response.dragged() => {
                actions.push(StepAction::PinLabel(label.id, Some(place - label.foot)).into());
            }
            (Some(place), Some(figure)) if response.drag_stopped() && figure.is_movable_note(statement) => {
                actions.push(restyle(Restyling::Place(rough(transform.world(place), transform))));
            }
            (Some(place), Some(_)) if response.drag_stopped() => {
                let pin = place - label.foot;
                actions.push(restyle(Restyling::Pin(Some([pin.x, pin.y].map(|points| points.round() as i16)))));
            }
            (_, Some(figure))
                if response.double_clicked() && figure.look(statement).is_some_and(|look| look.style.pin.is_some()) =>
            {
                actions.push(restyle(Restyling::Pin(None)));
            }
            _ if response.double_clicked() => actions.push(StepAction::PinLabel(label.id, None).into()),
            _ => {}
        }
    }
    was_clicked
}
