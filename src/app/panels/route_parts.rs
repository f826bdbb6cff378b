//! The words and the small controls that tell of routes, times and optional steps, wherever they are shown.

use eframe::egui::{Button, Color32, Rect, RichText, Ui, vec2};

use crate::app::widgets::Tile;
use crate::app_state::action::{Action, RouteAction};
use crate::app_state::{AppState, OpenRoute, OpenStop};
use crate::lesson::minutes::round_minutes;
use crate::lesson::model::Step;
use crate::locale::{Locale, Message};

/// An estimate in words, such as "35 min" or "3 h 20 min".
pub fn duration(minutes: f64, locale: Locale) -> String {
    match round_minutes(minutes) {
        minutes @ ..120 => locale.say_with(Message::Minutes, [("minutes", minutes.into())]),
        minutes if minutes % 60 == 0 => locale.say_with(Message::Hours, [("hours", (minutes / 60).into())]),
        minutes => locale
            .say_with(Message::HoursAndMinutes, [("hours", (minutes / 60).into()), ("minutes", (minutes % 60).into())]),
    }
}

/// How long a route takes, or how much of that is left, or that it is finished.
pub fn time_left(route: &OpenRoute<'_>, locale: Locale) -> String {
    let message = if route.at == 0 { Message::AboutTime } else { Message::TimeLeft };
    if route.is_finished {
        return locale.say(Message::RouteFinished).into();
    }
    locale.say_with(message, [("time", duration(route.minutes_from(route.at), locale).into())])
}

/// How far along a route the reader is, such as "7 of 30 · 70 min left".
pub fn how_far(route: &OpenRoute<'_>, locale: Locale) -> String {
    let place = [("part", (route.at + 1).into()), ("whole", route.stops.len().into())];
    match route.left_on {
        Some(_) if !route.is_finished => {
            format!("{} · {}", locale.say_with(Message::PartOfWhole, place), time_left(route, locale))
        }
        _ => time_left(route, locale),
    }
}

/// A step's title, which says so if the step is optional.
pub fn step_name(step: &Step, locale: Locale) -> String {
    match step.is_optional {
        true => locale.say_with(Message::OptionalTitle, [("title", (&step.title).into())]),
        false => step.title.clone(),
    }
}

pub fn stop_name(stop: &OpenStop<'_>, locale: Locale) -> String {
    let practice = || locale.say_with(Message::PracticeOf, [("lesson", (&stop.lesson.lesson().title).into())]);
    stop.step().map_or_else(practice, |step| step_name(step, locale))
}

/// Whether each of a stop's goals, rules or kinds of question has been earned.
pub fn tasks_done(stop: &OpenStop<'_>, state: &AppState) -> Vec<bool> {
    match stop.step() {
        Some(_) => stop.lesson.earned_in_step(stop.place.step, state.progress.get()),
        None => stop.lesson.score(state.progress.get()).questions,
    }
}

/// The line above the title while a route is being followed, such as "Make a game · step 7 of 30 · stage 1 of 3".
pub fn position(state: &AppState) -> Option<String> {
    let (route, locale, here) = (state.followed_route()?, state.locale(), state.place());
    let place =
        [("lesson", (&route.route.title).into()), ("step", (route.at + 1).into()), ("steps", route.stops.len().into())];
    let position = locale.say_with(Message::StepPosition, place);
    Some(match route.stops[route.at].step().map(|step| step.stages.len()) {
        Some(stages @ 2..) if here.practice.is_none() => {
            let stage = [("stage", (here.stage + 1).into()), ("stages", stages.into())];
            format!("{position} · {}", locale.say_with(Message::StagePosition, stage))
        }
        _ => position,
    })
}

/// A tile that starts a route, or goes on with it. It has the sizes of `shape`. Also returns where its icon goes.
pub fn tile(
    ui: &mut Ui,
    route: &OpenRoute<'_>,
    shape: &Tile<'_>,
    accent: Color32,
    locale: Locale,
) -> (Option<Action>, Rect) {
    let tile = Tile {
        title: &route.route.title,
        note: &time_left(route, locale),
        about: &route.route.about,
        share_done: (route.share_done() > 0.0).then(|| route.share_done()),
        ..*shape
    };
    let (is_clicked, icon) = tile.show(ui, accent);
    (is_clicked.then(|| RouteAction::Follow(route.key.clone()).into()), icon)
}

/// A tile for each of the open lesson's own routes, on its first page.
pub fn offer_own_routes(ui: &mut Ui, accent: Color32, state: &AppState) -> Option<Action> {
    let (lesson, here) = (state.lessons.current().state.lesson(), state.place());
    let is_offered = (here.step, here.stage) == (0, 0) && state.followed_route().is_none();
    // A page of one step has no routes in reach.
    let mut routes = state.routes_of(lesson).filter(|route| state.route_with_key(&route.key).is_some()).peekable();
    if !is_offered || routes.peek().is_none() {
        return None;
    }
    ui.weak(state.locale().say(Message::StartARoute));
    routes.fold(None, |action, route| tile(ui, &route, &Tile::default(), accent, state.locale()).0.or(action))
}

/// The small buttons over a step's title: back to a route that has been stepped off, and past an optional step.
pub fn shortcuts(ui: &mut Ui, state: &AppState) -> Option<Action> {
    let locale = state.locale();
    let is_off_route = state.followed_route().is_none() && !state.is_on_board() && state.practice.homework.is_none();
    let left = state.chosen_route().filter(|route| is_off_route && !route.is_finished);
    if left.is_none() && !state.can_skip() {
        return None;
    }
    let mut action = None;
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 28.0;
        ui.spacing_mut().button_padding = vec2(10.0, 4.0);
        ui.spacing_mut().item_spacing = vec2(6.0, 6.0);
        let small = |text: &str| Button::new(RichText::new(text).size(13.5)).truncate();
        if let Some(route) = left {
            ui.horizontal_wrapped(|ui| {
                let back = locale.say_with(Message::BackToRoute, [("route", (&route.route.title).into())]);
                if ui.add(small(&back).fill(ui.visuals().selection.bg_fill)).clicked() {
                    action = Some(RouteAction::Follow(route.key).into());
                }
                if ui.button(RichText::new(locale.say(Message::LeaveRoute)).size(13.5)).clicked() {
                    action = Some(RouteAction::Leave.into());
                }
            });
        }
        if state.can_skip() && ui.add(small(locale.say(Message::SkipOptional))).clicked() {
            action = Some(RouteAction::SkipOptional.into());
        }
    });
    action
}
