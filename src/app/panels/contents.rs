//! The list of lessons beside the text, under the route that has been chosen.

use eframe::egui::{Frame, Margin, RichText, ScrollArea, Ui};

use super::lesson_row::LessonRow;
use super::route_parts::how_far;
use crate::app::render::paint;
use crate::app::widgets::{self, Tile, TileSize};
use crate::app_state::action::{Action, DialogKind};
use crate::app_state::{AppState, OpenLesson, PracticeKind};
use crate::locale::Message;
use crate::text::Hue;

/// In a list that is shorter than this, the rows are closer together.
const ROOMY_HEIGHT: f32 = 820.0;

pub fn panel(ui: &mut Ui, state: &AppState) -> Vec<Action> {
    let row_height = if ui.max_rect().height() < ROOMY_HEIGHT { 24.0 } else { 28.0 };
    // The scroll bar has the margin to itself.
    let frame = |top| Frame::new().inner_margin(Margin { left: 4, right: 6, top, bottom: 0 });
    let mut actions = Vec::from_iter(frame(6).show(ui, |ui| show_route(ui, state)).inner);
    ScrollArea::vertical().show(ui, |ui| {
        actions.extend(frame(0).show(ui, |ui| list(ui, row_height, state)).inner);
        widgets::show_focus(ui);
    });
    actions
}

/// The chosen route stays in sight while the lessons scroll. A click lists its steps.
fn show_route(ui: &mut Ui, state: &AppState) -> Option<Action> {
    let route = state.chosen_route()?;
    let tile = Tile {
        title: &route.route.title,
        about: &how_far(&route, state.locale()),
        share_done: Some(route.share_done()),
        size: TileSize::Small,
        ..Tile::default()
    };
    let (is_clicked, _) = tile.show(ui, paint::colour(state.settings.theme.ink(Hue::Blue)));
    is_clicked.then_some(Action::OpenDialog(DialogKind::Route))
}

fn list(ui: &mut Ui, row_height: f32, state: &AppState) -> Vec<Action> {
    let here = state.place();
    let is_review = here.practice == Some(PracticeKind::Review);
    let lessons = state.lessons.all();
    let built_in_count = lessons.iter().filter(|open| open.own.is_none()).count();
    let mut actions = Vec::new();
    ui.spacing_mut().item_spacing.y = 1.0;
    for (index, open) in lessons.iter().enumerate() {
        let heading =
            if index == built_in_count { Some(state.locale().say(Message::YourOwn)) } else { new_part(lessons, index) };
        if let Some(heading) = heading {
            let margin = Margin { left: 8, right: 0, top: if index == 0 { 2 } else { 7 }, bottom: 1 };
            Frame::new().inner_margin(margin).show(ui, |ui| ui.label(RichText::new(heading).size(12.5).weak()));
        }
        if LessonRow::of(index, open.state.id() == here.lesson && !is_review, state).show(ui, row_height, state) {
            actions.push(Action::GoToLesson(open.state.id()));
        }
        if index + 1 == built_in_count {
            ui.add_space(8.0);
            if LessonRow::titled(state.locale().say(Message::MixedReview), is_review).show(ui, row_height, state) {
                actions.push(Action::GoTo(here.with_practice(Some(PracticeKind::Review))));
            }
        }
    }
    actions
}

/// The name of the part of the course that starts with this lesson, if one does.
pub fn new_part(lessons: &[OpenLesson], index: usize) -> Option<&str> {
    let part = |index: usize| lessons[index].state.lesson().part.as_deref().filter(|_| lessons[index].own.is_none());
    part(index).filter(|_| index == 0 || part(index - 1) != part(index))
}
