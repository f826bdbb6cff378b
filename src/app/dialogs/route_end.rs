//! Says that a route is finished, and offers what to do next.

use eframe::egui::{Key, Label, Ui};

use crate::app::panels::route_parts::{self, tasks_done};
use crate::app::render::Renderer;
use crate::app::widgets::{self, Tile};
use crate::app_state::action::{Action, RouteAction};
use crate::app_state::{AppState, OpenRoute, PracticeKind};
use crate::locale::Message;
use crate::text::Hue;

/// The most routes that are offered. The contents have them all.
const MAX_OTHER_ROUTES: usize = 2;

pub fn show(ui: &Ui, state: &AppState, renderer: &Renderer) -> Option<Vec<Action>> {
    // A clicker has no Escape, so its Back shuts the dialog.
    let route = state.chosen_route().filter(|_| !ui.input(|input| input.key_pressed(Key::PageUp)))?;
    let locale = state.locale();
    let title = locale.say_with(Message::YouHaveFinished, [("route", (&route.route.title).into())]);
    widgets::modal(ui, &title, 480.0, |ui| {
        let tasks: Vec<bool> = route.stops.iter().flat_map(|stop| tasks_done(stop, state)).collect();
        if !tasks.is_empty() {
            let done = tasks.iter().filter(|&&is_done| is_done).count();
            let score = [("part", done.into()), ("whole", tasks.len().into())];
            ui.add(Label::new(locale.say_with(Message::TasksOfRoute, score)).wrap());
        }
        let mut actions = show_choices(ui, &route, state, renderer);
        if !actions.is_empty() || ui.button(locale.say(Message::StayHere)).clicked() {
            actions.insert(0, Action::CloseDialog);
        }
        actions
    })
}

fn show_choices(ui: &mut Ui, finished: &OpenRoute<'_>, state: &AppState, renderer: &Renderer) -> Vec<Action> {
    let (locale, accent) = (state.locale(), renderer.ink(Hue::Blue));
    let mut actions = Vec::new();
    // The routes of the same file come first, as a teacher's second route is likely to follow their first.
    let mut others: Vec<_> = state.routes().filter(|route| !route.is_finished).collect();
    others.sort_by_key(|route| route.lesson_key() != finished.lesson_key());
    for route in others.iter().take(MAX_OTHER_ROUTES) {
        actions.extend(route_parts::tile(ui, route, &Tile::default(), accent, locale).0);
    }
    let mut offer = |title, about| {
        Tile { title: locale.say(title), about: locale.say(about), ..Tile::default() }.show(ui, accent).0
    };
    let has_task_left = |stop: &usize| {
        finished.stops[*stop].minutes > 0.0 && tasks_done(&finished.stops[*stop], state).contains(&false)
    };
    if let Some(stop) = (0..finished.stops.len()).find(has_task_left)
        && offer(Message::TasksLeft, Message::TasksLeftAbout)
    {
        actions.push(RouteAction::GoToStop(finished.key.clone(), stop).into());
    }
    if state.is_limited() {
        actions.extend(
            offer(Message::LeaveThisRoute, Message::LeaveSharedRouteAbout).then_some(RouteAction::Leave.into()),
        );
        return actions;
    }
    if offer(Message::ReviewNext, Message::ReviewNextAbout) {
        actions.push(Action::GoTo(state.place().with_practice(Some(PracticeKind::Review))));
    }
    if state.presentation.is_none() && offer(Message::ChooseALesson, Message::ChooseALessonAbout) {
        actions.extend([RouteAction::Leave.into(), Action::ShowFirstScreen]);
    }
    actions
}
