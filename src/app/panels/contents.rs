//! The list of lessons beside the text.

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{
    Align2, CursorIcon, FontId, Frame, Margin, Painter, Rect, RichText, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo,
    vec2,
};

use crate::app::render::{paint, style};
use crate::app::widgets;
use crate::app_state::action::Action;
use crate::app_state::{AppState, OpenLesson, PracticeKind, Score};
use crate::drawing::Theme;
use crate::locale::{Locale, Message};
use crate::text::Hue;

pub fn panel(ui: &mut Ui, state: &AppState) -> Vec<Action> {
    Frame::new().inner_margin(vec2(8.0, 12.0)).show(ui, |ui| list(ui, state)).inner
}

fn list(ui: &mut Ui, state: &AppState) -> Vec<Action> {
    let here = state.place();
    let theme = state.settings.theme;
    let is_review = here.practice == Some(PracticeKind::Review);
    let lessons = state.lessons.all();
    let built_in_count = lessons.iter().filter(|open| open.own.is_none()).count();
    let mut actions = Vec::new();
    ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for (index, open) in lessons.iter().enumerate() {
            let heading = if index == built_in_count {
                Some(state.locale().say(Message::YourOwn))
            } else {
                new_part(lessons, index)
            };
            if let Some(heading) = heading {
                let margin = Margin { left: 10, right: 0, top: if index == 0 { 0 } else { 8 }, bottom: 2 };
                Frame::new().inner_margin(margin).show(ui, |ui| ui.label(RichText::new(heading).size(12.5).weak()));
            }
            let row = Row {
                marker: match &open.own {
                    Some(own) if own.is_unsaved() => "•".into(),
                    Some(_) => String::new(),
                    None => (index + 1).to_string(),
                },
                title: &open.state.lesson().title,
                ending: state.lessons.title_ending(&open.state),
                is_open: open.state.id() == here.lesson && !is_review,
                score: open.state.score(state.progress.get()),
            };
            if row.show(ui, theme, state.locale()) {
                actions.push(Action::GoToLesson(open.state.id()));
            }
            if index + 1 == built_in_count {
                ui.add_space(10.0);
                if (Row { title: state.locale().say(Message::MixedReview), is_open: is_review, ..Row::default() }).show(
                    ui,
                    theme,
                    state.locale(),
                ) {
                    actions.push(Action::GoTo(here.with_practice(Some(PracticeKind::Review))));
                }
            }
        }
        widgets::show_focus(ui);
    });
    actions
}

/// The name of the part of the course that starts with this lesson, if one does.
pub fn new_part(lessons: &[OpenLesson], index: usize) -> Option<&str> {
    let part = |index: usize| lessons[index].state.lesson().part.as_deref().filter(|_| lessons[index].own.is_none());
    part(index).filter(|_| index == 0 || part(index - 1) != part(index))
}

#[derive(Default)]
struct Row<'a> {
    /// A built-in lesson's number, or a dot for unsaved changes.
    marker: String,
    title: &'a str,
    /// The suffix that tells apart lessons with one title. A long title is cut short before the suffix.
    ending: String,
    is_open: bool,
    score: Score,
}

impl Row<'_> {
    /// Shows the row, and returns whether it was clicked.
    fn show(self, ui: &mut Ui, theme: Theme, locale: Locale) -> bool {
        let (rect, mut response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::click());
        response.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, self.is_open, format!("{}{}", self.title, self.ending))
        });
        if widgets::has_changed(ui, response.id.with("is open"), self.is_open) && self.is_open {
            response.scroll_to_me(None);
        }
        let (painter, visuals) = (ui.painter(), ui.visuals());
        if self.is_open || response.hovered() {
            painter.rect_filled(
                rect,
                7.0,
                visuals.selection.bg_fill.gamma_multiply(if self.is_open { 1.0 } else { 0.4 }),
            );
        }
        if response.has_focus() {
            painter.rect_stroke(rect, 7.0, visuals.widgets.active.bg_stroke, StrokeKind::Inside);
        }
        let marker_end = rect.left_center() + vec2(26.0, 0.0);
        painter.text(
            marker_end,
            Align2::RIGHT_CENTER,
            &self.marker,
            FontId::proportional(12.5),
            visuals.weak_text_color(),
        );

        let font = if self.is_open { style::bold(14.5) } else { FontId::proportional(14.5) };
        let tick_width = paint_score(painter, rect, &self.score, font.clone(), theme);
        let ending = painter.layout_no_wrap(self.ending, font.clone(), visuals.weak_text_color());
        let mut job = LayoutJob::simple_singleline(self.title.into(), font, visuals.text_color());
        job.wrap = TextWrapping::truncate_at_width(rect.width() - 44.0 - tick_width - ending.size().x);
        let title = painter.layout_job(job);
        let start = rect.left_center() + vec2(34.0, -title.size().y / 2.0);
        painter.galley(start + vec2(title.size().x, 0.0), ending, visuals.text_color());
        painter.galley(start, title, visuals.text_color());

        if let Some(score) = self.score.in_words(locale) {
            response = response.on_hover_text(score);
        }
        response.on_hover_cursor(CursorIcon::PointingHand).clicked()
    }
}

/// A finished lesson gets a tick, whose width is given. One that has been started gets a dash for each task.
fn paint_score(painter: &Painter, rect: Rect, score: &Score, font: FontId, theme: Theme) -> f32 {
    let tasks = [&score.goals[..], &score.questions[..]].concat();
    let green = paint::colour(theme.ink(Hue::Green));
    if !tasks.contains(&true) {
        return 0.0;
    } else if !tasks.contains(&false) {
        return painter.text(rect.right_center() - vec2(8.0, 0.0), Align2::RIGHT_CENTER, "✓", font, green).width();
    }
    let width = (rect.width() - 50.0) / tasks.len() as f32;
    for (index, &is_done) in tasks.iter().enumerate() {
        let gap_before_questions = if index < score.goals.len() { 0.0 } else { 6.0 };
        let left = rect.left() + 34.0 + width * index as f32 + gap_before_questions;
        let colour = if is_done { green } else { paint::colour(theme.axis()).gamma_multiply(0.6) };
        painter.hline(left..=left + (width - 2.0).max(1.0), rect.bottom() - 3.0, (2.5, colour));
    }
    0.0
}
