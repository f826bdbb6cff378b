//! Every lesson with its steps, and a search over their titles, words and formulas.

use std::collections::HashMap;

use eframe::egui::{Align, Button, Key, Label, Modifiers, RichText, ScrollArea, TextEdit, TextWrapMode, Ui};

use crate::app::panels::contents::new_part;
use crate::app::render::style;
use crate::app::widgets;
use crate::app_state::action::Action;
use crate::app_state::{AppState, OpenLesson, OpenLessonId, Place, PracticeKind};
use crate::eval::SearchIndex;
use crate::locale::{Locale, Message};

const MAX_RESULTS: usize = 60;

#[derive(Default)]
pub struct ContentsDialog {
    query: String,
    /// The result that Enter goes to.
    chosen: usize,
    is_new: bool,
    /// Each lesson's index, with the revision that it was made from.
    indexes: HashMap<OpenLessonId, (u64, SearchIndex)>,
}

struct SearchResult {
    place: Place,
    name: String,
    excerpt: Option<String>,
}

impl ContentsDialog {
    pub fn prepare(&mut self) {
        self.query.clear();
        self.chosen = 0;
        self.is_new = true;
    }

    pub fn show(&mut self, ui: &Ui, state: &AppState) -> Option<Vec<Action>> {
        let height = (ui.content_rect().height() - 230.0).max(80.0);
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
            let mut list = ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height);
            if search_box.changed() {
                list = list.vertical_scroll_offset(0.0);
            }
            list.show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                let clicked = if self.query.trim().is_empty() {
                    show_lessons(ui, state, is_new)
                } else {
                    self.show_results(ui, &results, moved != 0, state.locale())
                };
                action = clicked.or(action.take());
                widgets::show_focus(ui);
            });
            match action {
                Some(action) => vec![Action::CloseDialog, action],
                None => Vec::from_iter(
                    ui.button(state.locale().say(Message::Close)).clicked().then_some(Action::CloseDialog),
                ),
            }
        })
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

fn entry(name: impl Into<RichText>, is_chosen: bool) -> Button<'static> {
    Button::new(name.into()).selected(is_chosen).frame_when_inactive(is_chosen).wrap_mode(TextWrapMode::Truncate)
}

/// A list that `is_new` opens on the lesson that is showing.
fn show_lessons(ui: &mut Ui, state: &AppState, is_new: bool) -> Option<Action> {
    let here = state.place();
    let mut action = None;
    ui.spacing_mut().interact_size.y = 26.0;
    ui.spacing_mut().button_padding.y = 3.0;
    for (index, OpenLesson { state: open, own }) in state.lessons.all().iter().enumerate() {
        let lesson = open.lesson();
        let is_open = open.id() == here.lesson;
        if let Some(part) = new_part(state.lessons.all(), index) {
            ui.label(RichText::new(part).font(style::bold(13.0)).weak());
            ui.separator();
        }
        let title = ui.horizontal(|ui| {
            if own.is_none() {
                ui.weak((index + 1).to_string());
            }
            let title = ui.add(entry(RichText::new(state.lessons.distinct_title(open)).font(style::bold(16.0)), false));
            if index == 0 && state.progress.get().lessons.is_empty() {
                ui.weak(state.locale().say(Message::StartHere));
            }
            title
        });
        if let Some(score) = open.score(state.progress.get()).in_words(state.locale()) {
            ui.add(Label::new(RichText::new(score).size(13.0)).wrap());
        }
        let title_of = |id: &String| {
            state
                .lessons
                .all()
                .iter()
                .map(|other| other.state.lesson())
                .find(|other| other.id == *id)
                .map(|other| other.title.as_str())
        };
        let needs: Vec<&str> = lesson.needs.iter().filter_map(title_of).collect();
        if !needs.is_empty() {
            let needs = state.locale().say_with(Message::Needs, [("lessons", needs.join(", ").into())]);
            ui.add(Label::new(RichText::new(needs).size(13.0).weak()).wrap());
        }
        if is_open && is_new {
            title.inner.scroll_to_me_animation(Some(Align::Min), eframe::egui::style::ScrollAnimation::none());
        }
        if title.inner.clicked() {
            action = Some(Action::GoToLesson(open.id()));
        }
        let steps = lesson
            .steps
            .iter()
            .enumerate()
            .map(|(number, step)| (format!("{}. {}", number + 1, step.title), Place::step(open.id(), number)));
        let practice = open.last_place().with_practice(Some(PracticeKind::Lesson));
        let entries: Vec<(String, Place)> = steps
            .chain((!lesson.questions.is_empty()).then(|| (state.locale().say(Message::Practice).into(), practice)))
            .collect();
        let count = if ui.available_width() > 560.0 { 2 } else { 1 };
        ui.columns(count, |columns| {
            for (column, entries) in columns.iter_mut().zip(entries.chunks(entries.len().div_ceil(count))) {
                column.with_layout(eframe::egui::Layout::top_down(Align::Min), |ui| {
                    for (name, place) in entries {
                        if ui.add(entry(name, place.with_stage(here.stage) == here)).clicked() {
                            action = Some(Action::GoTo(*place));
                        }
                    }
                });
            }
        });
        ui.add_space(10.0);
    }
    let review = ui.add(entry(
        RichText::new(state.locale().say(Message::MixedReview)).font(style::bold(16.0)),
        here.practice == Some(PracticeKind::Review),
    ));
    review.clicked().then(|| Action::GoTo(here.with_practice(Some(PracticeKind::Review)))).or(action)
}
