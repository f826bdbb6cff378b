//! The list of lessons.

use eframe::egui::accesskit::Role;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Align2, FontId, Frame, ScrollArea, Sense, StrokeKind, Ui, WidgetInfo, vec2};

use super::paint::colour;
use super::session::{Place, Session};
use super::style;
use crate::figure::Hue;

pub fn panel(ui: &mut Ui, session: &mut Session) {
    Frame::new().inner_margin(vec2(8.0, 12.0)).show(ui, |ui| list(ui, session));
}

pub fn list(ui: &mut Ui, session: &mut Session) {
    ScrollArea::vertical().show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        for lesson in 0..session.lessons.len() {
            if row(ui, session, lesson) {
                session.go(Place { lesson, step: 0 });
            }
        }
    });
}

/// Whether it was clicked.
fn row(ui: &mut Ui, session: &Session, lesson: usize) -> bool {
    let (title, open) = (&session.lessons[lesson].title, lesson == session.place().lesson);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 36.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, open, title));
    let (painter, visuals) = (ui.painter(), ui.visuals());
    if open || response.hovered() {
        painter.rect_filled(rect, 7.0, visuals.selection.bg_fill.gamma_multiply(if open { 1.0 } else { 0.4 }));
    }
    if response.has_focus() {
        painter.rect_stroke(rect, 7.0, visuals.widgets.active.bg_stroke, StrokeKind::Inside);
    }
    let (font, small) = (if open { style::bold(14.5) } else { FontId::proportional(14.5) }, FontId::proportional(12.5));
    painter.text(
        rect.left_center() + vec2(26.0, 0.0),
        Align2::RIGHT_CENTER,
        lesson + 1,
        small.clone(),
        visuals.weak_text_color(),
    );
    let (end, green) = (rect.right_center() - vec2(8.0, 0.0), colour(session.settings.theme.ink(Hue::Green)));
    let score = match session.score(lesson) {
        (0, _) => 0.0,
        (met, all) if met == all => painter.text(end, Align2::RIGHT_CENTER, "✓", font.clone(), green).width(),
        (met, all) => {
            painter.text(end, Align2::RIGHT_CENTER, format!("{met}/{all}"), small, visuals.weak_text_color()).width()
        }
    };
    let mut job = LayoutJob::simple_singleline(title.clone(), font, visuals.text_color());
    job.wrap = TextWrapping::truncate_at_width(rect.width() - 44.0 - score);
    let galley = painter.layout_job(job);
    painter.galley(rect.left_center() + vec2(34.0, -galley.size().y / 2.0), galley, visuals.text_color());
    response.on_hover_cursor(eframe::egui::CursorIcon::PointingHand).clicked()
}
