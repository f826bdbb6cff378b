//! The first screen: a game that plays itself, the ways in, and every lesson.

mod figures;
mod lessons;

use eframe::egui::{Rect, RichText, ScrollArea, Ui, UiBuilder, pos2, vec2};

use super::layout::TOP;
use super::{TopBar, route_parts};
use crate::app::render::{Renderer, paint, style};
use crate::app::widgets::{self, Tile, TileSize};
use crate::app_state::AppState;
use crate::app_state::action::{Action, DialogKind};
use crate::locale::Message;
use crate::text::Hue;
use figures::Figures;

/// From this width the game is beside the ways in, and not above them.
const SIDE_BY_SIDE: f32 = 700.0;
/// From this size of window everything is larger.
const LARGE: [f32; 2] = [1150.0, 720.0];
/// The colours of the routes' tiles, in turn.
const ROUTE_HUES: [Hue; 2] = [Hue::Orange, Hue::Blue];
/// The id of the step whose figure is the icon of "Teach a class". A route's icon is the step that has the route's id.
const TEACHING_ICON: &str = "teach";

#[derive(Default)]
pub struct FirstScreen {
    /// The figures are not evaluated until the screen is first shown.
    figures: Option<Figures>,
    /// The height of everything in the last frame, by which it is centred.
    height: f32,
}

impl FirstScreen {
    /// The game stands still while a dialog `is_covering` it.
    pub fn show(&mut self, ui: &mut Ui, is_covering: bool, state: &AppState, renderer: &mut Renderer) -> Vec<Action> {
        let (window, locale) = (ui.max_rect(), state.locale());
        let (top, body) = window.split_top_bottom_at_y(window.top() + TOP);
        ui.painter().rect_filled(window, 0.0, paint::colour(renderer.theme.paper()));
        ui.painter().hline(top.x_range(), top.bottom() - 0.5, ui.visuals().window_stroke);
        if self.figures.is_none() {
            self.figures = state.first_screen_lesson.clone().map(Figures::new);
        }
        if let Some(figures) = self.figures.as_mut().filter(|_| !is_covering) {
            figures.play(ui, state.settings.reduces_motion);
        }
        let mut actions = widgets::region(ui, "first screen", locale.say(Message::FirstScreen), body, |ui| {
            widgets::scrolling(ui, ScrollArea::vertical().auto_shrink(false), |ui| {
                self.show_centred(ui, body, state, renderer)
            })
        });
        let bar = TopBar { state, is_editing: false };
        actions.extend(widgets::region(ui, "top", locale.say(Message::MenuBar), top, |ui| bar.show(ui)));
        actions
    }

    fn show_centred(&mut self, ui: &mut Ui, body: Rect, state: &AppState, renderer: &mut Renderer) -> Vec<Action> {
        let is_large = body.width() >= LARGE[0] && body.height() >= LARGE[1];
        let margin = if body.width() < SIDE_BY_SIDE { 16.0 } else { 28.0 };
        let width = (body.width() - 2.0 * margin).clamp(240.0, if is_large { 1240.0 } else { 1000.0 });
        let above = ((body.height() - self.height) * 0.45).max(14.0).round();
        let corner = pos2((body.center().x - width / 2.0).max(body.left()).round(), ui.cursor().top() + above);
        let page = ui.scope_builder(UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(width, 0.0))), |ui| {
            let mut actions = Vec::from_iter(self.show_opening(ui, is_large, state, renderer));
            ui.add_space(if is_large { 32.0 } else { 8.0 });
            actions.extend(lessons::show(ui, is_large, state));
            actions
        });
        let height = page.response.rect.height();
        if (std::mem::replace(&mut self.height, height) - height).abs() > 1.0 {
            ui.request_discard("the first screen's height has changed");
        }
        page.inner
    }

    /// The headline, the game and the ways in.
    fn show_opening(
        &mut self,
        ui: &mut Ui,
        is_large: bool,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Option<Action> {
        let room = ui.available_rect_before_wrap();
        let is_stacked = room.width() < SIDE_BY_SIDE;
        let width = if is_stacked { room.width() } else { (room.width() * 0.43).max(340.0).round() };
        let column = ui.scope(|ui| {
            ui.set_width(width);
            ui.spacing_mut().item_spacing.y = if is_large { 12.0 } else { 8.0 };
            show_headline(ui, is_large, state);
            let game = is_stacked.then(|| ui.allocate_space(vec2(width, (width * 0.74).min(340.0).round())).1);
            (self.show_ways_in(ui, is_large, state, renderer), game)
        });
        let (action, game) = column.inner;
        let beside = room.left() + width + if is_large { 48.0 } else { 28.0 }..=room.right();
        let game = game.unwrap_or(Rect::from_x_y_ranges(beside, column.response.rect.y_range()));
        if let Some(figures) = &mut self.figures {
            figures.show_game(ui, game, renderer);
        }
        action
    }

    fn show_ways_in(&self, ui: &mut Ui, is_large: bool, state: &AppState, renderer: &mut Renderer) -> Option<Action> {
        let (size, icon_size) = if is_large { (TileSize::Large, 68.0) } else { (TileSize::Medium, 54.0) };
        let (shape, locale) = (Tile { size, icon_size, ..Tile::default() }, state.locale());
        let routes = state.first_screen_lesson.iter().flat_map(|lesson| state.routes_of(lesson));
        let mut action = None;
        for (route, hue) in routes.zip(ROUTE_HUES.into_iter().cycle()) {
            let (chosen, icon) = route_parts::tile(ui, &route, &shape, renderer.ink(hue), locale);
            self.figures.iter().for_each(|figures| figures.paint_icon(ui, &route.route.id, icon, hue, renderer));
            action = chosen.or(action);
        }
        let teach = Tile { title: locale.say(Message::TeachAClass), about: locale.say(Message::TeachAbout), ..shape };
        let (is_clicked, icon) = teach.show(ui, renderer.ink(Hue::Green));
        self.figures.iter().for_each(|figures| figures.paint_icon(ui, TEACHING_ICON, icon, Hue::Green, renderer));
        is_clicked.then_some(Action::OpenDialog(DialogKind::Teach)).or(action)
    }
}

fn show_headline(ui: &mut Ui, is_large: bool, state: &AppState) {
    let (headline_size, text_size) = if is_large { (44.0, 18.0) } else { (29.0, 15.0) };
    let headline = RichText::new(state.locale().say(Message::Headline)).font(style::bold(headline_size));
    widgets::heading(&ui.label(headline.line_height(Some(headline_size * 1.13))));
    ui.label(RichText::new(state.locale().say(Message::Tagline)).size(text_size).weak());
    ui.add_space(if is_large { 10.0 } else { 2.0 });
}
