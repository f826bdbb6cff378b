//! Back and Next, with a dot for each step between them.

use eframe::egui::{Align, Button, Layout, Rect, Ui, UiBuilder, vec2};

use super::dots;
use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app_state::action::{Action, Direction};
use crate::app_state::{AppState, PracticeKind};
use crate::lesson::Guess;
use crate::link::Portion;
use crate::locale::{Locale, Message};

pub fn show(ui: &mut Ui, rect: Rect, state: &AppState, renderer: &Renderer) -> Option<Action> {
    let previous = state.page(Direction::Back);
    let ends_route = state.is_at_end_of_route();
    let has_next = ends_route || state.page(Direction::Forward).is_some();
    let next_name = state.locale().say(if ends_route { Message::FinishRoute } else { Message::Next });
    let hides_an_answer = state.active().hides_an_answer();
    if previous.is_none() && !has_next && !hides_an_answer && state.portion.is_some() {
        return None;
    }
    let side = |layout| UiBuilder::new().max_rect(rect).layout(layout);
    let left = &mut ui.new_child(side(Layout::left_to_right(Align::Center)));
    let mut chosen = None;
    if left.add_enabled(previous.is_some(), Button::new(state.locale().say(Message::Back))).clicked() {
        chosen = previous.map(Action::GoTo);
    }
    if state.practice.kind() != Some(PracticeKind::Review) && state.portion != Some(Portion::Step) {
        chosen = dots::show(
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
        Some(_) => right.add_enabled(has_next, Button::new(next_name)),
        None if hides_an_answer => widgets::primary(right, true, state.locale().say(Message::Reveal)),
        None if state.active().prediction().is_none() => widgets::primary(right, has_next, next_name),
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
    chosen
}
