//! The row under a game's time bar, which says what the controls do, and has the button that starts the game.

use eframe::egui::accesskit::Role;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, Button, FontId, Layout, Sense, Ui, UiBuilder, WidgetInfo, vec2};

use crate::app::{game, widgets};
use crate::app_state::action::{Action, LinesAction, StepAction};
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

    let rest = rect.with_max_x(button.rect.left() - 8.0);
    let row = &mut ui.new_child(UiBuilder::new().max_rect(rest).layout(Layout::left_to_right(Align::Center)));
    let action = show_main_button(row, lesson);
    let room = rest.with_min_x(row.cursor().left().min(rest.right()));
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
    button.clicked().then_some(Action::NewPlay).or(action)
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

/// The button that goes back to a play which has been kept, or else starts a game that waits at its first frame.
pub fn show_main_button(ui: &mut Ui, lesson: &LessonState) -> Option<Action> {
    let (message, action) = if lesson.has_kept_play() {
        (Message::BackToPlay, LinesAction::RestorePlay.into())
    } else if !lesson.clock().playing && lesson.clock().time == 0.0 && lesson.used_controls().any() {
        (Message::StartGame, StepAction::PlayOrPause.into())
    } else {
        return None;
    };
    widgets::primary(ui, true, lesson.sequence().locale.say(message)).clicked().then_some(action)
}
