//! The lessons or a route with their steps, and a search over their titles, words and formulas.

use std::collections::HashMap;

use eframe::egui::{Button, Key, Label, Modifiers, RichText, ScrollArea, TextEdit, TextWrapMode, Ui, vec2};

use super::{lesson_list, route_list};
use crate::app::widgets;
use crate::app_state::action::Action;
use crate::app_state::{AppState, OpenLesson, OpenLessonId, Place};
use crate::eval::SearchIndex;
use crate::locale::{Locale, Message};

const MAX_RESULTS: usize = 60;

#[derive(Default)]
pub struct ContentsDialog {
    query: String,
    /// The result that Enter goes to.
    chosen: usize,
    is_new: bool,
    /// The key of the route that is listed in place of the lessons.
    route: Option<String>,
    /// Each lesson's index, with the revision that it was made from.
    indexes: HashMap<OpenLessonId, (u64, SearchIndex)>,
}

struct SearchResult {
    place: Place,
    name: String,
    excerpt: Option<String>,
}

impl ContentsDialog {
    pub fn prepare(&mut self, route: Option<String>) {
        self.route = route;
        self.query.clear();
        self.chosen = 0;
        self.is_new = true;
    }

    pub fn show(&mut self, ui: &Ui, state: &AppState) -> Option<Vec<Action>> {
        let room = ui.content_rect().height() - 230.0;
        widgets::modal(ui, state.locale().say(Message::Contents), 720.0, |ui| {
            let is_new = std::mem::take(&mut self.is_new);
            let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
            let moved = isize::from(pressed(Key::ArrowDown)) - isize::from(pressed(Key::ArrowUp));
            let edit =
                TextEdit::singleline(&mut self.query).hint_text(state.locale().say(Message::SearchHint)).margin(8);
            let search_box = ui
                .add(edit.desired_width(f32::INFINITY).char_limit(200))
                .accessible_name(state.locale().say(Message::Search));
            if is_new {
                search_box.request_focus();
            }
            // The click that opens the dialog takes the keyboard away again.
            widgets::offer_focus(&search_box);
            let results = self.search(state);
            let before = if search_box.changed() { 0 } else { self.chosen };
            self.chosen = before.saturating_add_signed(moved).min(results.len().saturating_sub(1));
            let mut action = results
                .get(self.chosen)
                .filter(|_| widgets::is_entered(&search_box))
                .map(|result| Action::GoTo(result.place));
            let (above_tabs, listed_before) = (ui.cursor().top(), self.route.clone());
            self.show_tabs(ui, state);
            let has_new_tab = self.route != listed_before;
            let route = self.route.as_ref().and_then(|key| state.route_with_key(key));
            let route = route.filter(|_| self.query.trim().is_empty());
            action = route.as_ref().and_then(|route| route_list::show_summary(ui, route, state)).or(action);
            let height = (room - (ui.cursor().top() - above_tabs)).max(80.0);
            let mut list = ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
            if search_box.changed() || has_new_tab {
                list = list.vertical_scroll_offset(0.0);
            }
            list.show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let clicked = if !self.query.trim().is_empty() {
                    self.show_results(ui, &results, moved != 0, state.locale())
                } else if let Some(route) = &route {
                    route_list::show(ui, route, state, is_new || has_new_tab)
                } else {
                    lesson_list::show(ui, state, is_new || has_new_tab)
                };
                action = clicked.or(action.take());
                widgets::show_focus(ui);
            });
            match action {
                Some(action) => vec![Action::CloseDialog, action],
                None => show_buttons(ui, state),
            }
        })
    }

    /// A tab for all the lessons, and one for each route. Choosing one ends a search.
    fn show_tabs(&mut self, ui: &mut Ui, state: &AppState) {
        let lessons = (None, state.locale().say(Message::AllLessons));
        let routes = state.routes().map(|route| (Some(route.key), route.route.title.as_str()));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            ui.spacing_mut().button_padding.x = 8.0;
            for (key, name) in [lessons].into_iter().chain(routes) {
                if widgets::toggle(ui, name, self.route == key && self.query.trim().is_empty()) {
                    self.route = key;
                    self.query.clear();
                }
            }
        });
    }

    /// Steps whose titles match come first.
    fn search(&mut self, state: &AppState) -> Vec<SearchResult> {
        let mut results = Vec::new();
        for OpenLesson { state: open, .. } in state.lessons.all().iter().filter(|_| !self.query.trim().is_empty()) {
            let lesson = open.lesson();
            self.indexes.retain(|id, (revision, _)| *id != open.id() || *revision == open.revision());
            let (_, index) =
                self.indexes.entry(open.id()).or_insert_with(|| (open.revision(), SearchIndex::new(lesson)));
            results.extend(index.find(&self.query).into_iter().map(|found| SearchResult {
                place: Place::step(open.id(), found.step).with_stage(found.stage),
                name: format!("{} · {}", state.lessons.distinct_title(open), lesson.steps[found.step].title),
                excerpt: found.excerpt,
            }));
        }
        results.sort_by_key(|result| result.excerpt.is_some());
        results.truncate(MAX_RESULTS);
        results
    }

    fn show_results(&self, ui: &mut Ui, results: &[SearchResult], has_moved: bool, locale: Locale) -> Option<Action> {
        if results.is_empty() {
            ui.weak(locale.say(Message::NothingFound));
        }
        let mut action = None;
        for (index, SearchResult { place, name, excerpt }) in results.iter().enumerate() {
            let button = ui.add(entry(name, index == self.chosen));
            if index == self.chosen && has_moved {
                ui.scroll_to_rect(button.rect.expand(30.0), None);
            }
            if button.clicked() {
                action = Some(Action::GoTo(*place));
            }
            if let Some(excerpt) = excerpt {
                ui.indent(index, |ui| ui.add(Label::new(RichText::new(excerpt).size(13.0).weak()).wrap()));
            }
        }
        action
    }
}

/// Close, and the two places that a narrow top bar may have no room for.
fn show_buttons(ui: &mut Ui, state: &AppState) -> Vec<Action> {
    let is_presenting = state.presentation.is_some();
    let buttons = [
        (Message::Close, None, true),
        (Message::FirstScreen, Some(Action::ShowFirstScreen), !is_presenting && !state.shows_first_screen),
        (Message::OpenBoard, Some(Action::ToggleBoard), !state.is_on_board()),
    ];
    let mut actions = Vec::new();
    ui.horizontal_wrapped(|ui| {
        for (name, action, is_shown) in buttons {
            if is_shown && ui.button(state.locale().say(name)).clicked() {
                actions.extend([Action::CloseDialog].into_iter().chain(action));
            }
        }
    });
    actions
}

pub(super) fn entry(name: impl Into<RichText>, is_chosen: bool) -> Button<'static> {
    Button::new(name.into()).selected(is_chosen).frame_when_inactive(is_chosen).wrap_mode(TextWrapMode::Truncate)
}
