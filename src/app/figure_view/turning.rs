//! Turning a figure in space, by a drag or by its buttons.

use eframe::egui::{Button, PointerButton, Rect, Response, RichText, Ui, UiBuilder, vec2};

use crate::app_state::action::StepAction;
use crate::figure::{Viewpoint, round_to};
use crate::locale::{Locale, Message};

/// How far a drag of one point turns the figure.
const DEGREES_A_POINT: f64 = 0.4;

/// The near side of the figure follows a drag of empty space. Two fingers zoom instead.
pub(super) fn read_drag(plot: &Response, viewpoint: Viewpoint) -> Option<StepAction> {
    let is_turning = plot.dragged_by(PointerButton::Primary) && plot.ctx.multi_touch().is_none();
    let turned = viewpoint
        .turned_by(-f64::from(plot.drag_delta().x) * DEGREES_A_POINT, f64::from(plot.drag_delta().y) * DEGREES_A_POINT);
    let rounded = Viewpoint { turn: round_to(turned.turn, 0.01), tilt: round_to(turned.tilt, 0.01) };
    (is_turning && turned != viewpoint).then_some(StepAction::Turn(Some(rounded)))
}

/// Shows the buttons in the top left corner of `room`. `own` is the viewpoint that the lesson gives.
pub(super) fn show_buttons(
    ui: &mut Ui,
    room: Rect,
    now: Viewpoint,
    own: Viewpoint,
    locale: Locale,
) -> Option<StepAction> {
    let views = [
        (Message::OwnViewpoint, own),
        (Message::TopView, Viewpoint::TOP),
        (Message::FrontView, Viewpoint::FRONT),
        (Message::SideView, Viewpoint::SIDE),
    ];
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(room.shrink(8.0)));
    ui.spacing_mut().interact_size.y = 28.0;
    ui.spacing_mut().button_padding = vec2(9.0, 3.0);
    ui.spacing_mut().item_spacing.x = 4.0;
    let mut action = None;
    ui.horizontal(|ui| {
        for (name, viewpoint) in views {
            if ui.add(Button::new(RichText::new(locale.say(name)).size(13.0)).selected(viewpoint == now)).clicked() {
                action = Some(StepAction::Turn((viewpoint != own).then_some(viewpoint)));
            }
        }
    });
    action
}
