//! What a click on the figure does.

use eframe::egui::{PointerButton, Response, Ui, vec2};

use super::{FigureContext, handles};
use crate::app::render::paint;
use crate::app_state::action::StepAction;
use crate::expr::Value;
use crate::figure::{Shape, add_corner};

/// A click on a ball starts it again. Elsewhere, a click or a drag places a drawn answer and a double click adds a corner.
///
/// `was_clicked` is true for a click on a handle too.
pub(super) fn read_click(plot: &Response, was_clicked: bool, target: &FigureContext<'_>) -> Option<StepAction> {
    let FigureContext { lesson, figure, transform, snap, .. } = *target;
    let at = transform.world(paint::point(plot.ctx.pointer_interact_pos()?));
    let reach = handles::TARGET_SIZE / 2.0 / transform.scale;
    let is_hit = |shape: &Shape| match *shape {
        Shape::Ball { centre, radius, .. } => (at - centre).length() <= radius.max(reach),
        _ => false,
    };
    if was_clicked && lesson.prediction().is_none() && figure.marks.iter().any(|mark| is_hit(&mark.shape)) {
        return Some(StepAction::Restart);
    }
    let is_drawing = plot.dragged_by(PointerButton::Primary) && plot.ctx.multi_touch().is_none();
    if (plot.clicked() || is_drawing)
        && let Some(handle) = figure.handles.iter().find(|handle| handle.placed_by_click)
    {
        let value = handle.dragged_to(at, snap, transform.bounds(paint::area(plot.rect)));
        return Some(StepAction::SetInput(handle.input.clone(), Value::from(value)));
    }
    let corner = figure.handles.iter().find(|handle| plot.double_clicked() && handle.corner.is_some())?;
    lesson.change_corners(&corner.input, |corners| add_corner(corners, corner.drag_rule.snap(at, snap)))
}

/// The launcher's aim follows the pointer over the figure, and a click fires.
pub(super) fn aim_and_fire(ui: &Ui, was_clicked: bool, target: &FigureContext<'_>) -> Vec<StepAction> {
    let FigureContext { lesson, figure, transform, room, snap } = *target;
    let aim = lesson.launcher().and_then(|(_, launcher)| launcher.aim.as_ref());
    let has_moved = ui.input(|input| input.pointer.delta() != vec2(0.0, 0.0) && !input.pointer.any_down());
    let is_aiming = was_clicked || (has_moved && ui.rect_contains_pointer(paint::rect(room)));
    let mut actions = Vec::new();
    if let Some(handle) = figure.handles.iter().find(|handle| is_aiming && Some(&handle.input) == aim)
        && let Some(pointer) = ui.pointer_latest_pos()
    {
        let value = handle.dragged_to(transform.world(paint::point(pointer)), snap, transform.bounds(room));
        actions.push(StepAction::Aim(handle.input.clone(), Value::from(value)));
    }
    if was_clicked {
        actions.push(StepAction::Fire);
    }
    actions
}
