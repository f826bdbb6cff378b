//! On a phone, the task that is done by dragging stays in sight between the figure and the text.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Sense, Ui, WidgetInfo, vec2};

use super::column;
use crate::app::render::{Renderer, paint};
use crate::app::{render, widgets};
use crate::app_state::LessonState;
use crate::locale::{Locale, Message, Spoken};
use crate::text::{Hue, Text};

const PADDING: f32 = 7.0;
/// A column that is less high than this, as it is above an on-screen keyboard, has no room for the strip.
const LEAST_COLUMN: f32 = 190.0;

/// The strip is at least as high as `steady_height`, and raises that. Says whether it was tapped.
pub fn show(ui: &mut Ui, lesson: &LessonState, steady_height: &mut f32, renderer: &mut Renderer) -> bool {
    let room = ui.available_rect_before_wrap();
    let Some((words, is_met)) = task(lesson, renderer.locale).filter(|_| room.height() >= LEAST_COLUMN) else {
        return false;
    };
    let side = f32::from(column::side_margin(ui));
    let set = renderer.typesetter.text(&words, 14.0, (room.width() - 2.0 * side).into());
    *steady_height = steady_height.max((render::size(&set).y + 2.0 * PADDING).min(room.height() * 0.45));
    let (rect, response) = ui.allocate_exact_size(vec2(room.width(), *steady_height), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, words.spoken(renderer.locale)));

    let theme = renderer.theme;
    let fill = theme.card().towards(theme.ink(Hue::Green), if is_met { 0.14 } else { 0.0 });
    ui.painter().rect_filled(rect.with_min_y(rect.top() + 1.0), 0.0, paint::colour(fill));
    ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, (1.0, paint::colour(theme.border())));
    widgets::within(ui, "task", rect, |ui| renderer.draw(ui, &set, rect.min + vec2(side, PADDING), Hue::Black));
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// The words of a prediction that is drawn, or of the next goal, and whether any goal is done.
fn task(lesson: &LessonState, locale: Locale) -> Option<(Text, bool)> {
    let step = &lesson.document().step;
    if let Some(asking) = &step.asking {
        return Some((asking.lines().next().filter(|_| asking.method.is_drawn())?, false));
    }
    let goals = step.own_goals();
    let is_met = goals.iter().any(|goal| lesson.is_done(goal));
    let success = Text::bold(if is_met { format!("{}. ", locale.say(Message::GoalMet)) } else { String::new() });
    let words = match goals.iter().find(|goal| !lesson.is_ticked(goal)) {
        Some(next) => Text::bold(format!("{}: ", locale.say(Message::TryIt))).then(next.text.clone()),
        None => goals.last()?.text.clone(),
    };
    Some((success.then(words), is_met))
}
