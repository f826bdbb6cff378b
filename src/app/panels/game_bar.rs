//! The row under a game's time bar, which says what the controls do, and the prompt that says how to start.

use eframe::egui::accesskit::Role;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, Button, CursorIcon, FontId, Layout, Rect, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use crate::app::render::style;
use crate::app::{game, widgets};
use crate::app_state::action::{Action, StepAction};
use crate::app_state::{LessonState, UsedControls};
use crate::eval::Evaluation;
use crate::lesson::frame_loop::ReadersLines;
use crate::lesson::{Inputs, StepSequence};
use crate::locale::Message;

const HEIGHT: f32 = 38.0;

/// The height of the row in a stage that is `shown` so. The row is there from the start if our lines read any control.
pub fn height(sequence: &StepSequence, step: usize, stage: usize, shown: &Evaluation) -> f32 {
    let Some(status) = shown.loop_status.as_ref().filter(|_| shown.duration.is_some()) else { return 0.0 };
    let (scene, stage) = sequence.scene_and_stage(step, &Inputs::at_stage(stage));
    let ours = scene.stage_loop(stage, &ReadersLines::default()).and_then(|stage_loop| stage_loop.ours());
    let is_game = status.version.iter().chain(&ours).any(|version| UsedControls::of(&version.body.frame_values).any());
    if is_game { HEIGHT } else { 0.0 }
}

pub fn show(ui: &mut Ui, lesson: &LessonState) -> Option<Action> {
    let locale = lesson.sequence().locale;
    let whole = ui.max_rect();
    let rect =
        whole.shrink2(vec2(if whole.width() > 508.0 { 14.0 } else { 8.0 }, 0.0)).with_max_y(whole.bottom() - 6.0);
    let row = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    let help = locale.say_with(Message::KeyOfTool, [("key", "Shift+R".into())]);
    let button = row.add(Button::new(locale.say(Message::NewGame))).on_hover_text(help);

    let room = rect.with_max_x(button.rect.left() - 8.0);
    let words = hint(ui, lesson);
    let is_replay = lesson.is_replaying() && lesson.clock().playing;
    let colour = if is_replay { ui.visuals().text_color() } else { ui.visuals().weak_text_color() };
    let mut job = LayoutJob::simple(words.clone(), FontId::proportional(13.0), colour, room.width().max(0.0));
    job.wrap.max_rows = 2;
    let text = ui.painter().layout_job(job);
    ui.painter().galley(Align2::LEFT_CENTER.align_size_within_rect(text.size(), room).min, text, colour);
    let label = ui.interact(room, ui.scope_id().with("hint"), Sense::hover());
    label.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    widgets::announce(&label);
    button.clicked().then_some(Action::NewPlay)
}

/// What the reader can do now.
fn hint(ui: &Ui, lesson: &LessonState) -> String {
    let (locale, used, clock) = (lesson.sequence().locale, lesson.used_controls(), lesson.clock());
    let by_touch = game::is_by_touch(ui);
    let message = match (clock.playing, lesson.is_replaying()) {
        _ if !used.any() => Message::NoControlsYet,
        (true, _) if ui.text_edit_focused() && used.needs_keyboard() => Message::ClickToSteer,
        (true, true) => Message::ReplayingHint,
        (false, true) => Message::PausedInRecording,
        (false, false) if clock.time > 0.0 && by_touch => Message::PausedByTouch,
        (false, false) if clock.time > 0.0 => Message::PausedHint,
        (_, false) => {
            let parts = [
                (used.keys && !by_touch, Message::UseArrows),
                (used.fire && !by_touch, Message::UseSpace),
                (used.needs_keyboard() && by_touch, Message::UseTouchControls),
                (used.pointer && !used.click, if by_touch { Message::UseFinger } else { Message::UsePointer }),
                (used.click, if by_touch { Message::UseTaps } else { Message::UseClicks }),
                (!by_touch, Message::UseEscape),
            ];
            let parts: Vec<&str> = parts.iter().filter(|part| part.0).map(|part| locale.say(part.1)).collect();
            return parts.join(" ");
        }
    };
    locale.say(message).into()
}

/// The button that says how to start, at the foot of the `figure` of a game that is waiting at its first frame.
pub fn show_prompt(ui: &Ui, figure: Rect, lesson: &LessonState) -> Option<Action> {
    if lesson.clock().playing || lesson.clock().time > 0.0 || !lesson.used_controls().any() || ui.text_edit_focused() {
        return None;
    }
    let words =
        lesson.sequence().locale.say(if game::is_by_touch(ui) { Message::TapToPlay } else { Message::PressToPlay });
    let (ink, paper) = (ui.visuals().text_color(), ui.visuals().panel_fill);
    let text = ui.painter().layout(words.into(), style::bold(14.5), paper, (figure.width() - 48.0).max(60.0));
    let card = Align2::CENTER_BOTTOM.align_size_within_rect(text.size() + vec2(32.0, 14.0), figure.shrink(8.0));
    let painter = ui.painter().with_clip_rect(figure);
    painter.rect_filled(card, 16.0, ink);
    painter.galley(card.center() - text.size() / 2.0, text, paper);
    let button =
        ui.interact(card, ui.scope_id().with("prompt"), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, words));
    button.clicked().then(|| StepAction::PlayOrPause.into())
}
