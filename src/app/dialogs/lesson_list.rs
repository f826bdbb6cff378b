//! Every lesson with its steps, in the Contents dialog.

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Align, Label, Layout, RichText, Ui};

use super::contents::entry;
use crate::app::panels::contents::new_part;
use crate::app::panels::route_parts::{duration, step_name};
use crate::app::render::style;
use crate::app_state::action::Action;
use crate::app_state::{AppState, OpenLesson, Place, PracticeKind};
use crate::locale::Message;

/// A list that `is_new` opens on the lesson that is showing.
pub fn show(ui: &mut Ui, state: &AppState, is_new: bool) -> Option<Action> {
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
            if !lesson.board {
                ui.weak(duration(lesson.total_minutes(), state.locale()));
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
            title.inner.scroll_to_me_animation(Some(Align::Min), ScrollAnimation::none());
        }
        if title.inner.clicked() {
            action = Some(Action::GoToLesson(open.id()));
        }
        let steps = lesson.steps.iter().enumerate().map(|(number, step)| {
            (format!("{}. {}", number + 1, step_name(step, state.locale())), Place::step(open.id(), number))
        });
        let practice = open.last_place().with_practice(Some(PracticeKind::Lesson));
        let entries: Vec<(String, Place)> = steps
            .chain((!lesson.questions.is_empty()).then(|| (state.locale().say(Message::Practice).into(), practice)))
            .collect();
        let count = if ui.available_width() > 560.0 { 2 } else { 1 };
        ui.columns(count, |columns| {
            for (column, entries) in columns.iter_mut().zip(entries.chunks(entries.len().div_ceil(count))) {
                column.with_layout(Layout::top_down(Align::Min), |ui| {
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
