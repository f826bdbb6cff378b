//! A slider that a finger can also swipe over to scroll.

use std::ops::RangeInclusive;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Color32, Rect, Response, Slider, SliderClamping, Ui, UiBuilder, vec2};

/// A finger must go this many points before it is plain which way it is going.
const DECIDING_DISTANCE: f32 = 8.0;

/// What the finger that is on the screen is doing.
#[derive(Clone, Copy, Default, PartialEq)]
enum Swipe {
    #[default]
    Undecided,
    Across,
    UpOrDown,
}

/// A slider that fills `rect`, with no number of its own.
pub fn slider(
    ui: &mut Ui,
    rect: Rect,
    value: &mut f64,
    range: RangeInclusive<f64>,
    step: f64,
    ink: Color32,
) -> Response {
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("slider").max_rect(rect));
    ui.spacing_mut().slider_width = rect.width().max(30.0);
    ui.spacing_mut().interact_size.y = 24.0;
    ui.visuals_mut().selection.bg_fill = ink;
    ui.visuals_mut().widgets.inactive.fg_stroke.color = ink;

    let swipe = swipe(ui);
    let is_tap = swipe == Some(Swipe::Undecided) && ui.input(|input| input.pointer.primary_released());
    // A browser tells of a press one frame before it tells that a finger made it.
    let is_new_press = ui.input(|input| input.pointer.primary_pressed() && input.pointer.primary_down());
    if is_new_press {
        ui.request_repaint();
    }
    let takes_value = is_tap || swipe.map_or(!is_new_press, |swipe| swipe == Swipe::Across);
    let get_or_set = |new: Option<f64>| {
        *value = new.filter(|_| takes_value).unwrap_or(*value);
        *value
    };
    let slider = Slider::from_get_set(range, get_or_set).show_value(false).trailing_fill(true).smart_aim(false);
    let response = ui.put(rect, slider.step_by(step).clamping(SliderClamping::Edits));
    if swipe == Some(Swipe::UpOrDown) && response.dragged() {
        ui.scroll_with_delta_animation(vec2(0.0, response.drag_delta().y), ScrollAnimation::none());
    }
    response
}

/// The present swipe. Returns `None` unless a finger is on the screen, or has just left it.
fn swipe(ui: &Ui) -> Option<Swipe> {
    let id = ui.scope_id().with("swipe");
    let before = ui.data_mut(|data| data.remove_temp::<Swipe>(id));
    if !ui.input(|input| input.any_touches()) {
        return before;
    }
    let moved = ui.input(|input| Some(input.pointer.latest_pos()? - input.pointer.press_origin()?)).unwrap_or_default();
    let swipe = match before.unwrap_or_default() {
        Swipe::Undecided if moved.length() < DECIDING_DISTANCE => Swipe::Undecided,
        Swipe::Undecided if moved.x.abs() > moved.y.abs() => Swipe::Across,
        Swipe::Undecided => Swipe::UpOrDown,
        decided => decided,
    };
    ui.data_mut(|data| data.insert_temp(id, swipe));
    Some(swipe)
}
