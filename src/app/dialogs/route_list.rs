//! A route's steps, and how far along them the reader is, in the Contents dialog.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::contents::entry;
use crate::app::panels::route_parts::{duration, how_far, stop_name, tasks_done};
use crate::app::render::{paint, style};
use crate::app::widgets;
use crate::app_state::action::{Action, RouteAction};
use crate::app_state::{AppState, OpenRoute};
use crate::diagnostic::excerpt;
use crate::locale::Message;
use crate::text::Hue;

/// From this width each step has its lesson's title beside it.
const WIDTH_FOR_LESSONS: f32 = 560.0;

/// A list that `is_new` brings the reader's place into sight.
pub fn show(ui: &mut Ui, route: &OpenRoute<'_>, state: &AppState, is_new: bool) -> Option<Action> {
    let mut action = None;
    ui.spacing_mut().interact_size.y = 26.0;
    ui.spacing_mut().button_padding.y = 3.0;
    let mut index = 0;
    for section in route.stops.chunk_by(|one, next| one.section == next.section) {
        let heading = &route.route.sections[section[0].section];
        if !heading.is_empty() {
            let time = duration(section.iter().map(|stop| stop.minutes).sum(), state.locale());
            ui.add(Label::new(RichText::new(format!("{heading} · {time}")).font(style::bold(13.0)).weak()).wrap());
            ui.separator();
        }
        for _ in section {
            action = show_stop(ui, route, index, state, is_new).or(action);
            index += 1;
        }
        ui.add_space(10.0);
    }
    action
}

/// How far along the route the reader is, with the buttons that start it and leave it.
pub fn show_summary(ui: &mut Ui, route: &OpenRoute<'_>, state: &AppState) -> Option<Action> {
    let locale = state.locale();
    let mut action = None;
    if !route.route.about.is_empty() {
        ui.add(Label::new(&route.route.about).wrap());
    }
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 5.0));
    widgets::paint_progress(ui, bar, route.share_done(), paint::colour(state.settings.theme.ink(Hue::Blue)));
    ui.horizontal_wrapped(|ui| {
        let name =
            if route.left_on.is_some() && !route.is_finished { Message::GoOnWithRoute } else { Message::StartRoute };
        if widgets::primary(ui, true, locale.say(name)).clicked() {
            action = Some(RouteAction::Follow(route.key.clone()).into());
        }
        let is_chosen = state.progress.get().route.as_ref() == Some(&route.key);
        if is_chosen && ui.button(locale.say(Message::LeaveThisRoute)).clicked() {
            action = Some(RouteAction::Leave.into());
        }
        ui.add(Label::new(RichText::new(how_far(route, locale)).weak()).extend());
    });
    action
}

fn show_stop(ui: &mut Ui, route: &OpenRoute<'_>, index: usize, state: &AppState, is_new: bool) -> Option<Action> {
    let (stop, tasks) = (&route.stops[index], tasks_done(&route.stops[index], state));
    let tick = if !tasks.is_empty() && !tasks.contains(&false) { "  ✓" } else { "" };
    let name = format!("{}. {}{tick}", index + 1, stop_name(stop, state.locale()));
    let is_here = route.left_on.is_some() && index == route.at;
    let size = vec2(ui.available_width(), 26.0);
    let row = ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        if size.x >= WIDTH_FOR_LESSONS {
            ui.add_space(10.0);
            ui.label(RichText::new(excerpt(&stop.lesson.lesson().title)).size(13.0).weak());
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(entry(name, is_here))).inner
    });
    if is_here && is_new && !ui.clip_rect().contains_rect(row.inner.rect) {
        row.inner.scroll_to_me_animation(Some(Align::Center), ScrollAnimation::none());
    }
    row.inner.clicked().then(|| RouteAction::GoToStop(route.key.clone(), index).into())
}
