//! The pointer, or a finger, on a game's figure.

use eframe::egui::{Event, Id, PointerButton, Pos2, Rect, TouchPhase, Ui};

use super::touch_pad::TouchPad;
use crate::app::render::paint;
use crate::drawing::Transform;
use crate::figure::round_to;
use crate::geometry::Vec2;

/// The figure as it was last drawn.
#[derive(Clone, Copy)]
pub struct Surface {
    /// The widget that gets a press when no handle or button does.
    pub id: Id,
    pub rect: Rect,
    pub transform: Transform,
    /// Whether a click is the game's. It is not while the figure is being changed, or an answer is being drawn.
    pub takes_clicks: bool,
}

impl Surface {
    /// A place in the figure, rounded to the power of ten that is a point or so on screen, which keeps recordings short.
    fn world(&self, at: Pos2) -> Vec2 {
        let step = 10_f64.powf((2.0 / self.transform.scale).log10().floor());
        let place = self.transform.world(paint::point(self.rect.clamp(at)));
        Vec2::new(round_to(place.x, step), round_to(place.y, step))
    }
}

/// What the pointer has done during one paint.
#[derive(Default)]
pub struct PointerChanges {
    pub place: Option<Vec2>,
    pub has_pressed: bool,
    /// Whether a paused figure has been clicked. A drag pans it.
    pub starts: bool,
}

#[derive(Default)]
pub struct Pointer {
    /// A browser tells of one finger's press twice, so presses are counted here.
    is_down: bool,
    /// The latest press, if it was on the figure.
    press: Option<Press>,
    was_inside: bool,
}

#[derive(Clone, Copy)]
struct Press {
    at: Pos2,
    was_playing: bool,
    /// Whether the pointer has since gone too far for a click.
    has_moved: bool,
}

impl Pointer {
    pub fn is_on_figure(&self) -> bool {
        self.is_down && self.press.is_some_and(|press| press.was_playing)
    }

    pub(super) fn read(
        &mut self,
        ui: &Ui,
        surface: Option<Surface>,
        pad: &TouchPad,
        is_playing: bool,
    ) -> PointerChanges {
        let Some((surface, plot)) = surface.and_then(|surface| Some((surface, ui.read_response(surface.id)?))) else {
            *self = Self::default();
            return PointerChanges::default();
        };
        let is_target = surface.takes_clicks && (plot.is_pointer_button_down_on() || plot.clicked());
        let mut changes = PointerChanges::default();
        let is_inside = plot.contains_pointer();
        // A pointer that leaves quickly is last seen at the edge.
        let is_followed = std::mem::replace(&mut self.was_inside, is_inside) || is_inside || self.is_on_figure();
        let mut at = ui.pointer_latest_pos().filter(|_| is_followed && !pad.is_held());
        let reach = ui.options(|options| options.input_options.max_click_dist);
        ui.input(|input| {
            for event in &input.events {
                match *event {
                    Event::PointerButton { button: PointerButton::Primary, pressed, pos, .. } => {
                        let was_down = std::mem::replace(&mut self.is_down, pressed);
                        if pressed && !was_down {
                            let is_on_figure = is_target && !pad.is_held() && surface.rect.contains(pos);
                            self.press =
                                is_on_figure.then_some(Press { at: pos, was_playing: is_playing, has_moved: false });
                            changes.has_pressed |= is_on_figure;
                            at = if is_on_figure { Some(pos) } else { at };
                        }
                    }
                    Event::PointerMoved(pos) if self.is_down => {
                        self.press.iter_mut().for_each(|press| press.has_moved |= press.at.distance(pos) > reach);
                    }
                    // egui's pointer follows only the first finger, which is on the touch controls.
                    Event::Touch { id, phase, pos, .. }
                        if pad.is_held() && !pad.has_finger(id) && surface.rect.contains(pos) =>
                    {
                        changes.has_pressed |= phase == TouchPhase::Start;
                        at = Some(pos);
                    }
                    _ => {}
                }
            }
        });
        self.is_down &= ui.input(|input| input.pointer.primary_down());
        // egui gives no click for a slow tap, and forgets a finger as it lifts, so the press itself is what counts.
        let has_ended = !self.is_down || plot.long_touched();
        if let Some(press) = self.press.take_if(|press| has_ended && !press.was_playing && !press.has_moved) {
            (changes.starts, at) = (true, Some(press.at));
        }
        changes.place = at.map(|at| surface.world(at)).filter(|place| place.x.is_finite() && place.y.is_finite());
        changes
    }
}
