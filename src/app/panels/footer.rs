//! Back, Next and a dot for each step.

use eframe::egui::accesskit::Role;
use eframe::egui::{Align, Button, CursorIcon, Layout, Rect, Sense, StrokeKind, Ui, UiBuilder, WidgetInfo, pos2, vec2};

use crate::app::render::{Renderer, paint};
use crate::app::widgets;
use crate::app_state::action::{Action, Direction};
use crate::app_state::{AppState, Place, PracticeKind};
use crate::lesson::Guess;
use crate::link::Portion;
use crate::locale::{Locale, Message};
use crate::text::Hue;

pub fn show(ui: &mut Ui, rect: Rect, state: &AppState, renderer: &Renderer) -> Option<Action> {
    let previous = state.page(Direction::Back);
    let next = state.page(Direction::Forward);
    let hides_an_answer = state.active().hides_an_answer();
    if previous.is_none() && next.is_none() && !hides_an_answer && state.portion.is_some() {
        return None;
    }
    let side = |layout| UiBuilder::new().max_rect(rect).layout(layout);
    let left = &mut ui.new_child(side(Layout::left_to_right(Align::Center)));
    let mut chosen = None;
    if left.add_enabled(previous.is_some(), Button::new(state.locale().say(Message::Back))).clicked() {
        chosen = previous;
    }
    if state.practice.kind() != Some(PracticeKind::Review) && state.portion != Some(Portion::Step) {
        chosen = dots(
            ui,
            rect.shrink2(vec2(if state.locale() == Locale::English { 96.0 } else { 118.0 }, 0.0)),
            state,
            renderer,
        )
        .or(chosen);
    }
    let right = &mut ui.new_child(side(Layout::right_to_left(Align::Center)));
    // In practice, the likelier action is Check.
    let next_button = match state.practice.kind() {
        Some(_) => right.add_enabled(next.is_some(), Button::new(state.locale().say(Message::Next))),
        None if hides_an_answer => widgets::primary(right, true, state.locale().say(Message::Reveal)),
        None if state.active().prediction().is_none() => {
            widgets::primary(right, next.is_some(), state.locale().say(Message::Next))
        }
        None => {
            let has_guess =
                state.active().inputs().guess != Guess::Reader(None) || state.active().typed_guess().is_some();
            if has_guess {
                widgets::primary(right, true, state.locale().say(Message::Reveal))
            } else {
                right.button(state.locale().say(Message::SkipPrediction))
            }
        }
    };
    if next_button.clicked() {
        return Some(Action::TurnPage(Direction::Forward));
    }
    chosen.map(Action::GoTo)
}

/// A dot for each step, and a square for the practice. Gives the place of the one that was clicked.
///
/// Tab passes them by, as they are many and the Contents dialog has the same places.
fn dots(ui: &Ui, rect: Rect, state: &AppState, renderer: &Renderer) -> Option<Place> {
    let open = &state.lessons.current().state;
    let here = state.place();
    let steps = &open.sequence().steps;
    let pages = steps.len() + usize::from(!open.lesson().questions.is_empty());
    let current = here.step + usize::from(here.practice.is_some_and(|kind| kind != PracticeKind::Example));
    // A long lesson shows the dots round the present one.
    let count = pages.min((rect.width() / 11.0).max(1.0) as usize);
    let first = current.saturating_sub(count / 2).min(pages - count);
    let gap = (rect.width() / count as f32).clamp(11.0, 20.0);
    let mut clicked = None;
    for (column, page) in (first..first + count).enumerate() {
        let (place, name, tasks_done) = match steps.get(page) {
            Some(step) => (
                Place::step(here.lesson, page),
                state
                    .locale()
                    .say_with(Message::StepWithTitle, [("step", (page + 1).into()), ("title", (&step.title).into())]),
                open.earned_in_step(page, state.progress.get()),
            ),
            None => {
                let place = open.last_place().with_practice(Some(PracticeKind::Lesson));
                (place, state.locale().say(Message::Practice).into(), open.score(state.progress.get()).questions)
            }
        };
        let centre = pos2(rect.center().x + gap * (column as f32 - (count as f32 - 1.0) / 2.0), rect.center().y);
        let response =
            ui.interact(Rect::from_center_size(centre, vec2(gap, 44.0)), ui.scope_id().with(page), Sense::CLICK);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, page == current, &name));
        let fill = if !tasks_done.is_empty() && !tasks_done.contains(&false) {
            renderer.ink(Hue::Green)
        } else if page <= current {
            renderer.ink(Hue::Black)
        } else {
            paint::colour(renderer.theme.axis())
        };
        let size = if response.hovered() { 11.0 } else { 8.0 };
        let corner_radius = if place.practice.is_some() { 1.5 } else { 9.0 };
        let dot = Rect::from_center_size(centre, vec2(size, size));
        ui.painter().rect_filled(dot, corner_radius, fill);
        if page == current {
            ui.painter().rect_stroke(dot.expand(2.0), corner_radius, (1.5, fill), StrokeKind::Outside);
        }
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(name).clicked() {
            clicked = Some(place);
        }
    }
    clicked
}
