//! Every lesson on the first screen, in a column for each part of the course.

use eframe::egui::{Frame, Label, Margin, RichText, Ui};

use crate::app::panels::contents::new_part;
use crate::app::panels::lesson_row::LessonRow;
use crate::app::render::style;
use crate::app_state::AppState;
use crate::app_state::action::Action;
use crate::locale::Message;

/// Only the latest of the user's own lessons are listed here. The contents have them all.
const MAX_OWN_LESSONS: usize = 3;
const COLUMN_WIDTH: f32 = 215.0;
const COLUMN_GAP: f32 = 12.0;

pub fn show(ui: &mut Ui, is_large: bool, state: &AppState) -> Option<Action> {
    let count = ((ui.available_width() + COLUMN_GAP) / (COLUMN_WIDTH + COLUMN_GAP)).clamp(1.0, 4.0) as usize;
    // A phone has one column, whose rows are tall enough for a finger.
    let row_height = if count == 1 {
        38.0
    } else if is_large {
        27.0
    } else {
        24.0
    };
    let mut action = None;
    ui.spacing_mut().item_spacing.x = if is_large { 4.0 * COLUMN_GAP } else { COLUMN_GAP };
    for row in parts(state).chunks(count) {
        ui.columns(count, |columns| {
            for (ui, (heading, lessons)) in columns.iter_mut().zip(row) {
                ui.spacing_mut().item_spacing.y = 0.0;
                let heading = Label::new(RichText::new(*heading).font(style::bold(12.5)).weak()).truncate();
                Frame::new().inner_margin(Margin::symmetric(6, 3)).show(ui, |ui| ui.add(heading));
                for &index in lessons {
                    if LessonRow::of(index, false, state).show(ui, row_height, state) {
                        action = Some(Action::GoToLesson(state.lessons.all()[index].state.id()));
                    }
                }
            }
        });
    }
    action
}

/// The name of each part of the course, with the indices of its lessons. The user's own lessons come last.
fn parts(state: &AppState) -> Vec<(&str, Vec<usize>)> {
    let lessons = state.lessons.all();
    let built_in_count = lessons.iter().filter(|open| open.own.is_none()).count();
    let mut parts: Vec<(&str, Vec<usize>)> = Vec::new();
    for index in 0..built_in_count {
        match (new_part(lessons, index), parts.last_mut()) {
            (None, Some((_, indices))) => indices.push(index),
            (heading, _) => parts.push((heading.unwrap_or_default(), vec![index])),
        }
    }
    let own: Vec<usize> = (built_in_count.max(lessons.len().saturating_sub(MAX_OWN_LESSONS))..lessons.len()).collect();
    parts.extend((!own.is_empty()).then(|| (state.locale().say(Message::YourOwn), own)));
    parts
}
