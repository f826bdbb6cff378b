//! One lesson in a list: its number, its title, how long it takes and how much of it has been done.

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, CursorIcon, FontId, Painter, Rect, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::route_parts::duration;
use crate::app::render::paint;
use crate::app::widgets;
use crate::app_state::{AppState, Score};
use crate::drawing::Theme;
use crate::text::Hue;

const TITLE_INDENT: f32 = 26.0;

#[derive(Default)]
pub struct LessonRow<'a> {
    /// A built-in lesson's number, or a dot for unsaved changes.
    marker: String,
    title: &'a str,
    /// The suffix that tells apart lessons with one title. A long title is cut short before the suffix.
    ending: String,
    /// How long the lesson takes. A board has no time.
    time: String,
    is_open: bool,
    score: Score,
}

impl<'a> LessonRow<'a> {
    /// The row of the lesson that has this index among the open ones.
    pub fn of(index: usize, is_open: bool, state: &'a AppState) -> Self {
        let open = &state.lessons.all()[index];
        let lesson = open.state.lesson();
        Self {
            marker: match &open.own {
                Some(own) if own.is_unsaved() => "•".into(),
                Some(_) => String::new(),
                None => (index + 1).to_string(),
            },
            title: &lesson.title,
            ending: state.lessons.title_ending(&open.state),
            time: if lesson.board { String::new() } else { duration(lesson.total_minutes(), state.locale()) },
            is_open,
            score: open.state.score(state.progress.get()),
        }
    }

    /// A row that has only a title.
    pub fn titled(title: &'a str, is_open: bool) -> Self {
        Self { title, is_open, ..Self::default() }
    }

    /// Shows the row, and returns whether it was clicked.
    pub fn show(self, ui: &mut Ui, height: f32, state: &AppState) -> bool {
        let (rect, mut response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, self.is_open, format!("{}{}", self.title, self.ending))
        });
        if !self.time.is_empty() {
            ui.accesskit_node_builder(response.id, |node| node.set_description(self.time.as_str()));
        }
        if widgets::has_changed(ui, response.id.with("is open"), self.is_open) && self.is_open {
            response.scroll_to_me(None);
        }
        let (painter, visuals, theme) = (ui.painter(), ui.visuals(), state.settings.theme);
        if self.is_open || response.hovered() {
            let strength = if self.is_open { 1.0 } else { 0.4 };
            painter.rect_filled(rect, 7.0, visuals.selection.bg_fill.gamma_multiply(strength));
        }
        if response.has_focus() {
            painter.rect_stroke(rect, 7.0, visuals.widgets.active.bg_stroke, StrokeKind::Inside);
        }
        let (small, grey) = (FontId::proportional(11.5), visuals.weak_text_color());
        let marker_end = rect.left_center() + vec2(TITLE_INDENT - 7.0, 0.5);
        painter.text(marker_end, Align2::RIGHT_CENTER, &self.marker, small.clone(), grey);

        let font = FontId::proportional(14.0);
        let tasks = || self.score.goals.iter().chain(&self.score.questions);
        let (is_started, is_finished) = (tasks().any(|&is_done| is_done), tasks().all(|&is_done| is_done));
        let end = rect.right_center() + vec2(-5.0, 0.5);
        let note = if is_started && is_finished {
            painter.text(end, Align2::RIGHT_CENTER, "✓", font.clone(), paint::colour(theme.ink(Hue::Green)))
        } else {
            painter.text(end, Align2::RIGHT_CENTER, &self.time, small, grey)
        };
        if is_started && !is_finished {
            paint_score(painter, rect, &self.score, theme);
        }
        let ending = painter.layout_no_wrap(self.ending, font.clone(), grey);
        let mut job = LayoutJob::simple_singleline(self.title.into(), font, visuals.text_color());
        job.wrap = TextWrapping::truncate_at_width(note.left() - rect.left() - TITLE_INDENT - 3.0 - ending.size().x);
        let title = painter.layout_job(job);
        let start = rect.left_center() + vec2(TITLE_INDENT, -title.size().y / 2.0);
        painter.galley(start + vec2(title.size().x, 0.0), ending, visuals.text_color());
        painter.galley(start, title, visuals.text_color());

        if let Some(score) = self.score.in_words(state.locale()) {
            response = response.on_hover_text(score);
        }
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}

/// A lesson that has been started gets a dash for each task.
fn paint_score(painter: &Painter, rect: Rect, score: &Score, theme: Theme) {
    let tasks = [&score.goals[..], &score.questions[..]].concat();
    let width = (rect.width() - TITLE_INDENT - 12.0) / tasks.len() as f32;
    for (index, &is_done) in tasks.iter().enumerate() {
        let gap_before_questions = if index < score.goals.len() { 0.0 } else { 6.0 };
        let left = rect.left() + TITLE_INDENT + width * index as f32 + gap_before_questions;
        let colour = if is_done { theme.ink(Hue::Green) } else { theme.axis().faded(0.6) };
        painter.hline(left..=left + (width - 2.0).max(1.0), rect.bottom() - 2.0, (2.5, paint::colour(colour)));
    }
}
