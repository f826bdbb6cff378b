//! The footer's dot for each step, and its square for a practice. An optional step's dot is hollow.

use eframe::egui::accesskit::Role;
use eframe::egui::{CursorIcon, Rect, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use super::route_parts::{step_name, stop_name, tasks_done};
use crate::app::render::{Renderer, paint};
use crate::app::widgets;
use crate::app_state::action::{Action, RouteAction};
use crate::app_state::{AppState, OpenRoute, Place, PracticeKind};
use crate::locale::Message;
use crate::text::Hue;

struct Dot {
    name: String,
    is_practice: bool,
    is_optional: bool,
    tasks_done: Vec<bool>,
    action: Action,
}

/// Shows the lesson's dots. On a route, it shows those of the present section, over a bar for the whole route.
///
/// Tab passes them by, as they are many and the Contents dialog has the same places.
pub fn show(ui: &Ui, rect: Rect, state: &AppState, renderer: &Renderer) -> Option<Action> {
    let Some(route) = state.followed_route() else {
        let (here, lesson) = (state.place(), state.lessons.current().state.lesson());
        let count = lesson.steps.len() + usize::from(!lesson.questions.is_empty());
        let current = here.step + usize::from(here.practice.is_some_and(|kind| kind != PracticeKind::Example));
        return show_row(ui, rect, count, current, |page| dot_in_lesson(page, state), renderer);
    };
    let bar = Rect::from_center_size(rect.center() + vec2(0.0, 12.0), vec2(rect.width().clamp(0.0, 220.0), 3.0));
    widgets::paint_progress(ui, bar, route.share_done(), renderer.ink(Hue::Blue));
    let section = route.stops[route.at].section;
    let first = route.stops.partition_point(|stop| stop.section < section);
    let count = route.stops.partition_point(|stop| stop.section <= section) - first;
    let dot = |index| dot_on_route(&route, first + index, state);
    show_row(ui, rect.translate(vec2(0.0, -4.0)), count, route.at - first, dot, renderer)
}

fn numbered(index: usize, title: String, state: &AppState) -> String {
    state.locale().say_with(Message::StepWithTitle, [("step", (index + 1).into()), ("title", title.into())])
}

/// The page after the last step is the practice.
fn dot_in_lesson(page: usize, state: &AppState) -> Dot {
    let open = &state.lessons.current().state;
    match open.sequence().steps.get(page) {
        Some(step) => Dot {
            name: numbered(page, step_name(step, state.locale()), state),
            is_practice: false,
            is_optional: step.is_optional,
            tasks_done: open.earned_in_step(page, state.progress.get()),
            action: Action::GoTo(Place::step(open.id(), page)),
        },
        None => Dot {
            name: state.locale().say(Message::Practice).into(),
            is_practice: true,
            is_optional: false,
            tasks_done: open.score(state.progress.get()).questions,
            action: Action::GoTo(open.last_place().with_practice(Some(PracticeKind::Lesson))),
        },
    }
}

fn dot_on_route(route: &OpenRoute<'_>, index: usize, state: &AppState) -> Dot {
    let stop = &route.stops[index];
    Dot {
        name: numbered(index, stop_name(stop, state.locale()), state),
        is_practice: stop.step().is_none(),
        is_optional: stop.step().is_some_and(|step| step.is_optional),
        tasks_done: tasks_done(stop, state),
        action: RouteAction::GoToStop(route.key.clone(), index).into(),
    }
}

/// If there is no room for all the `pages`, those round the `current` one are shown.
fn show_row(
    ui: &Ui,
    rect: Rect,
    pages: usize,
    current: usize,
    dot: impl Fn(usize) -> Dot,
    renderer: &Renderer,
) -> Option<Action> {
    let count = pages.min((rect.width() / 11.0).max(1.0) as usize);
    let first = current.saturating_sub(count / 2).min(pages - count);
    let gap = (rect.width() / count as f32).clamp(11.0, 20.0);
    let mut clicked = None;
    for (column, page) in (first..first + count).enumerate() {
        let Dot { name, is_practice, is_optional, tasks_done, action } = dot(page);
        let centre = pos2(rect.center().x + gap * (column as f32 - (count as f32 - 1.0) / 2.0), rect.center().y);
        let response =
            ui.interact(Rect::from_center_size(centre, vec2(gap, 44.0)), ui.scope_id().with(page), Sense::CLICK);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, page == current, &name));
        let ink = if !tasks_done.is_empty() && !tasks_done.contains(&false) {
            renderer.ink(Hue::Green)
        } else if page <= current {
            renderer.ink(Hue::Black)
        } else {
            paint::colour(renderer.theme.axis())
        };
        let size = if response.hovered() { 11.0 } else { 8.0 };
        let corner_radius = if is_practice { 1.5 } else { 9.0 };
        let shape = Rect::from_center_size(centre, vec2(size, size));
        if is_optional {
            ui.painter().rect_stroke(shape, corner_radius, (1.5, ink), StrokeKind::Inside);
        } else {
            ui.painter().rect_filled(shape, corner_radius, ink);
        }
        if page == current {
            ui.painter().rect_stroke(shape.expand(2.0), corner_radius, (1.5, ink), StrokeKind::Outside);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked() {
            clicked = Some(action);
        }
    }
    clicked
}
