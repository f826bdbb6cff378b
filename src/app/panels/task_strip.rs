//! A strip that keeps the task in sight: under the figure on a phone, and elsewhere while its card is out of sight.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Rect, Sense, Ui, WidgetInfo, vec2};

use super::column;
use crate::app::render::{Renderer, paint};
use crate::app::{render, widgets};
use crate::app_state::LessonState;
use crate::eval::GoalState;
use crate::locale::{Locale, Message, Spoken};
use crate::text::{Hue, Text};
use crate::typeset::TextBox;

const PADDING: f32 = 7.0;
/// A column that is less high than this, as it is above an on-screen keyboard, has no room for the strip.
const LEAST_COLUMN: f32 = 190.0;

/// Shows the strip at the top of the column. It is at least as high as `steady_height`, and raises that.
///
/// Says whether it was tapped.
pub fn show(ui: &mut Ui, lesson: &LessonState, steady_height: &mut f32, renderer: &mut Renderer) -> bool {
    let room = ui.available_rect_before_wrap();
    let Some(strip) = Strip::new(ui, room, lesson, renderer) else { return false };
    *steady_height = steady_height.max(strip.height);
    let (_, rect) = ui.allocate_space(vec2(room.width(), *steady_height));
    strip.show(ui, rect, renderer)
}

/// Shows the strip over the foot of the column's `body`, so that nothing moves. Says whether it was clicked.
pub fn show_over(ui: &mut Ui, body: Rect, lesson: &LessonState, renderer: &mut Renderer) -> bool {
    let Some(strip) = Strip::new(ui, body, lesson, renderer) else { return false };
    let rect = body.with_min_y(body.bottom() - strip.height).with_max_x(body.right() - 1.0);
    ui.painter().hline(rect.x_range(), rect.top() + 0.5, (1.0, paint::colour(renderer.theme.border())));
    strip.show(ui, rect, renderer)
}

struct Strip {
    words: Text,
    set: TextBox,
    is_met: bool,
    height: f32,
}

impl Strip {
    /// There is none if the stage has no task, or if the column has too little `room`.
    fn new(ui: &Ui, room: Rect, lesson: &LessonState, renderer: &mut Renderer) -> Option<Self> {
        let (words, is_met) = task(lesson, renderer.locale).filter(|_| room.height() >= LEAST_COLUMN)?;
        let width = room.width() - 2.0 * f32::from(column::side_margin(ui));
        let set = renderer.typesetter.text(&words, 14.0, width.into());
        let height = (render::size(&set).y + 2.0 * PADDING).min(room.height() * 0.45);
        Some(Self { words, set, is_met, height })
    }

    fn show(&self, ui: &mut Ui, rect: Rect, renderer: &mut Renderer) -> bool {
        let response = ui.interact(rect, ui.scope_id().with("task strip"), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.words.spoken(renderer.locale)));
        let theme = renderer.theme;
        let fill = theme.card().towards(theme.ink(Hue::Green), if self.is_met { 0.14 } else { 0.0 });
        ui.painter().rect_filled(rect.with_min_y(rect.top() + 1.0), 0.0, paint::colour(fill));
        ui.painter().hline(rect.x_range(), rect.bottom() - 0.5, (1.0, paint::colour(theme.border())));
        let corner = rect.min + vec2(column::side_margin(ui).into(), PADDING);
        widgets::within(ui, "task", rect, |ui| renderer.draw(ui, &self.set, corner, Hue::Black));
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}

/// The first of a stage's `goals` that is still to be met, or else the last.
pub fn next_goal<'a>(lesson: &LessonState, goals: &'a [GoalState]) -> Option<&'a GoalState> {
    goals.iter().find(|goal| !lesson.is_ticked(goal)).or(goals.last())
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
    let goal = next_goal(lesson, goals)?;
    let opening = if lesson.is_ticked(goal) { String::new() } else { format!("{}: ", locale.say(Message::TryIt)) };
    let words = Text::bold(opening).then(goal.text.clone());
    Some((success.then(words), is_met))
}
