//! Panning and zooming. `egui_plot` reads the gestures, and our own camera remembers the result.

use eframe::egui::{Rect, Response, Sense, Ui, Vec2 as Size};
use egui_plot::{Plot, PlotBounds, PlotPoint};

use crate::app::render::paint;
use crate::drawing::{Camera, Transform};
use crate::geometry::Vec2;

/// How far the wheel turns, in points, to zoom by a factor of e.
const WHEEL: f32 = 400.0;

/// A plot that draws nothing of its own. The marks come from a drawing, so that screen and export agree.
pub fn bare_plot<'a>() -> Plot<'a> {
    Plot::new("plot")
        .min_size(Size::ZERO)
        .show_background(false)
        .show_axes(false)
        .show_grid(false)
        .show_x(false)
        .show_y(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_double_click_reset(false)
}

/// Fills the `ui` with a plot that shows what `before` does, and gives the camera as the user has now moved it.
pub fn plot(ui: &mut Ui, before: Transform, mut camera: Camera, drag_pans: bool) -> (Response, Camera) {
    let rect: Rect = ui.max_rect();
    let seen = before.bounds(paint::area(rect));
    let asked = PlotBounds::from_min_max([seen.min.x, seen.min.y], [seen.max.x, seen.max.y]);
    let pointer =
        ui.pointer_hover_pos().filter(|_| ui.rect_contains_pointer(rect)).map(|at| before.world(paint::point(at)));
    let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / WHEEL).exp()).clamp(0.1, 10.0);
    let plot = bare_plot().allow_drag(drag_pans).invert_y(before.up > 0.0).sense(Sense::CLICK | Sense::DRAG).show(
        ui,
        |plot| {
            plot.set_plot_bounds(asked);
            if let Some(at) = pointer.filter(|_| zoom != 1.0) {
                plot.zoom_bounds(Size::splat(zoom), PlotPoint::new(at.x, at.y));
            }
        },
    );
    let after = plot.transform.bounds();
    if *after != asked && asked.is_valid() && after.is_valid() {
        let centre = Vec2::new(after.center().x, after.center().y);
        camera = camera.moved(before, centre, paint::area(rect).center(), asked.width() / after.width());
    }
    (plot.response, camera)
}
