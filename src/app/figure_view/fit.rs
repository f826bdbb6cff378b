//! The Fit command, which frames all the marks, and the buttons that fit and restore the view.

use eframe::egui::{Align2, Button, Rect, Ui, vec2};

use crate::app_state::LessonState;
use crate::app_state::action::StepAction;
use crate::drawing::{Camera, Footprint, MOST_ZOOM, Transform};
use crate::figure::Figure;
use crate::locale::Message;

/// Fit is offered for a figure that it would make this many times as large.
const TINY: f64 = 3.0;

fn footprint(lesson: &LessonState, figure: &Figure) -> Footprint {
    let figure = &*figure.finished();
    let held = lesson.sequence().marks_to_hold(lesson.step(), &lesson.inputs(), figure, None);
    let mut footprint = Footprint::new(figure, &held, &lesson.view().pins(lesson.scene()));
    footprint.add_handles(figure);
    if let Some(frame) = figure.crop {
        footprint.add_view(frame);
    }
    footprint
}

/// The camera with which the marks fill the `room`.
pub(super) fn camera(lesson: &LessonState, figure: &Figure, room: kurbo::Rect) -> Camera {
    let (footprint, own) = (footprint(lesson, figure), Camera::default().transform(figure, room).scale);
    let zoom = footprint.scale_to_fill(room.size()).map_or(1.0, |scale| (scale / own).min(MOST_ZOOM));
    let fitted =
        footprint.bounds(own * zoom).map(|bounds| Camera { pan: bounds.centre() - figure.view.centre(), zoom });
    fitted.unwrap_or_default()
}

/// Whether a mark is out of sight, or the figure is tiny.
pub(super) fn would_help(lesson: &LessonState, figure: &Figure, transform: Transform, room: kurbo::Rect) -> bool {
    let footprint = footprint(lesson, figure);
    let is_tiny = footprint.scale_to_fill(room.size()).is_some_and(|scale| scale > TINY * transform.scale);
    !footprint.is_within(transform.bounds(room), transform.scale) || (is_tiny && lesson.view().camera.zoom < MOST_ZOOM)
}

/// The camera that fits a slide whose marks are cut off, as it opens, or when its room has changed since it was fitted.
///
/// A frame of its own, a view that the user has moved, and a game's view are kept.
pub(super) fn camera_for_slide(lesson: &LessonState, figure: &Figure, room: kurbo::Rect) -> Option<Camera> {
    let view = lesson.view();
    let is_free = view.screen().map_or(!view.is_moved(), |screen| view.is_moved() && !screen.is_moved);
    if !lesson.lesson().deck || !is_free || figure.crop.is_some() || lesson.clock().playing {
        return None;
    }
    let (scene, stage) = lesson.sequence().scene_and_stage(lesson.step(), &lesson.inputs());
    let transform = view.camera.transform(figure, room);
    let is_kept =
        scene.has_states(stage) || footprint(lesson, figure).is_within(transform.bounds(room), transform.scale);
    (!is_kept).then(|| camera(lesson, figure, room)).filter(|fitted| *fitted != view.camera)
}

/// Shows Restore view and Fit, each only when it has a use, in the bottom right corner of the figure.
pub(super) fn show_buttons(ui: &mut Ui, figure: Rect, lesson: &LessonState, offers_fit: bool) -> Option<StepAction> {
    let locale = lesson.sequence().locale;
    let mut corner = figure.shrink(12.0);
    // The key to the scales has the corner itself.
    if lesson.document().step.figure.key_to_draw().next().is_some() {
        corner.max.y -= 26.0;
    }
    let mut action = None;
    if lesson.view().is_moved() {
        let rect = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(136.0, 32.0), corner);
        corner.max.x = rect.left() - 6.0;
        if ui.put(rect, Button::new(locale.say(Message::RestoreView))).clicked() {
            action = Some(StepAction::MoveCamera(Camera::default()));
        }
    }
    if offers_fit {
        let rect = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(80.0, 32.0), corner);
        if ui.put(rect, Button::new(locale.say(Message::Fit))).on_hover_text(locale.say(Message::KeyFit)).clicked() {
            action = Some(StepAction::Fit);
        }
    }
    action
}
