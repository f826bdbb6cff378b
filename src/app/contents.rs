//! The list of lessons.

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, FontId, Frame, Margin, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::own::Shelf;
use super::paint::colour;
use super::session::{Drill, Place, Session};
use super::style;
use crate::drawing::Theme;
use crate::figure::Hue;

pub fn panel(ui: &mut Ui, session: &mut Session, shelf: &Shelf) {
    Frame::new().inner_margin(vec2(8.0, 12.0)).show(ui, |ui| list(ui, session, shelf));
}

pub fn list(ui: &mut Ui, session: &mut Session, shelf: &Shelf) {
    ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        let (here, review, theme) = (session.place(), session.drill == Some(Drill::Review), session.settings.theme);
        for lesson in 0..session.lessons.len() {
            if lesson == shelf.first {
                Frame::new()
                    .inner_margin(Margin { left: 34, right: 0, top: 14, bottom: 4 })
                    .show(ui, |ui| ui.weak("Your own"));
            }
            let mark = match shelf.get(lesson) {
                Some(document) => (if document.is_unsaved() { "•" } else { "" }).into(),
                None => (lesson + 1).to_string(),
            };
            let (title, open) = (&session.lessons[lesson].title, lesson == here.lesson && !review);
            let namesakes = session.lessons[..lesson].iter().filter(|earlier| earlier.title == *title).count();
            let ending = if namesakes == 0 { String::new() } else { format!(" ({})", namesakes + 1) };
            if row(ui, &mark, [title, &ending], open, session.score(lesson), theme) {
                match session.lessons[lesson].board {
                    true => session.go_to_board(lesson),
                    false => session.go(Place { lesson, step: 0 }),
                }
            }
            if lesson + 1 == shelf.first {
                ui.add_space(10.0);
                if row(ui, "", ["Mixed review", ""], review, Default::default(), theme) {
                    session.open(here, Some(Drill::Review));
                }
            }
        }
        super::widgets::show_focus(ui);
    });
}

/// A long title is cut short before its `ending`, which tells lessons of one title apart. Says whether it was clicked.
fn row(ui: &mut Ui, number: &str, [title, ending]: [&str; 2], open: bool, score: [Vec<bool>; 2], theme: Theme) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, open, format!("{title}{ending}")));
    let (painter, visuals) = (ui.painter(), ui.visuals());
    if open || response.hovered() {
        painter.rect_filled(rect, 7.0, visuals.selection.bg_fill.gamma_multiply(if open { 1.0 } else { 0.4 }));
    }
    if response.has_focus() {
        painter.rect_stroke(rect, 7.0, visuals.widgets.active.bg_stroke, StrokeKind::Inside);
    }
    let (font, small) = (if open { style::bold(14.5) } else { FontId::proportional(14.5) }, FontId::proportional(12.5));
    painter.text(rect.left_center() + vec2(26.0, 0.0), Align2::RIGHT_CENTER, number, small, visuals.weak_text_color());
    let (end, green) = (rect.right_center() - vec2(8.0, 0.0), colour(theme.ink(Hue::Green)));
    let [goals, kinds] = score.each_ref().map(|done| (done.iter().filter(|&&done| done).count(), done.len()));
    let summary = format!("{} of {} goals met, {} of {} kinds of question right", goals.0, goals.1, kinds.0, kinds.1);
    let score_ticks = score.concat();
    let (done, all) = (goals.0 + kinds.0, goals.1 + kinds.1);
    let score = if done == all && all > 0 {
        painter.text(end, Align2::RIGHT_CENTER, "✓", font.clone(), green).width()
    } else {
        0.0
    };
    if done > 0 && done < all {
        // One tick for each goal, then after a gap one for each kind of question.
        let width = (rect.width() - 50.0) / all as f32;
        for (index, &is_done) in score_ticks.iter().enumerate() {
            let left = rect.left() + 34.0 + width * index as f32 + if index < goals.1 { 0.0 } else { 6.0 };
            painter.hline(
                left..=left + (width - 2.0).max(1.0),
                rect.bottom() - 5.0,
                (3.0, if is_done { green } else { colour(theme.border()) }),
            );
        }
    }
    let ending = painter.layout_no_wrap(ending.into(), font.clone(), visuals.weak_text_color());
    let mut job = LayoutJob::simple_singleline(title.into(), font, visuals.text_color());
    job.wrap = TextWrapping::truncate_at_width(rect.width() - 44.0 - score - ending.size().x);
    let title = painter.layout_job(job);
    let start = rect.left_center() + vec2(34.0, -title.size().y / 2.0);
    painter.galley(start + vec2(title.size().x, 0.0), ending, visuals.text_color());
    painter.galley(start, title, visuals.text_color());
    let response = if done > 0 { response.on_hover_text(summary) } else { response };
    response.on_hover_cursor(eframe::egui::CursorIcon::PointingHand).clicked()
}
