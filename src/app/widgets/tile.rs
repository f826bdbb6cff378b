//! A large button with a title and a sentence, for a choice that starts something.

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, CursorIcon, FontId, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use crate::app::render::style;

#[derive(Default)]
pub struct Tile<'a> {
    pub title: &'a str,
    /// A few words at the end of the title's line, such as how long the choice takes.
    pub note: &'a str,
    pub about: &'a str,
    /// The side of the square that is left for an icon, or 0 for none.
    pub icon_size: f32,
    /// How much of the choice has been done, from 0 to 1, if it has been started.
    pub share_done: Option<f32>,
    pub size: TileSize,
}

#[derive(Clone, Copy, Default)]
pub enum TileSize {
    Small,
    #[default]
    Medium,
    Large,
}

impl Tile<'_> {
    /// Shows the tile across the whole width. Returns whether it was clicked, and where its icon goes.
    pub fn show(&self, ui: &mut Ui, accent: Color32) -> (bool, Rect) {
        let (padding, title_size, text_size) = match self.size {
            TileSize::Small => (8.0, 14.5, 12.5),
            TileSize::Medium => (11.0, 17.0, 13.5),
            TileSize::Large => (18.0, 21.0, 15.0),
        };
        let (ink, grey) = (ui.visuals().text_color(), ui.visuals().weak_text_color());
        let indent = if self.icon_size > 0.0 { self.icon_size + 2.0 * padding } else { padding + 3.0 };
        let text_width = (ui.available_width() - indent - padding).max(40.0);
        let set = |text: &str, font, colour| ui.painter().layout(text.into(), font, colour, text_width);
        let title = set(self.title, style::bold(title_size), ink);
        let note = set(self.note, style::bold(text_size - 1.0), accent);
        let about = set(self.about, FontId::proportional(text_size), grey);

        let note_fits = self.note.is_empty() || title.size().x + 10.0 + note.size().x <= text_width;
        let note_at = if note_fits {
            vec2(text_width - note.size().x, title.size().y - note.size().y - 2.0)
        } else {
            vec2(0.0, title.size().y + 2.0)
        };
        let about_top = title.size().y.max(note_at.y + note.size().y) + 3.0;
        let words_height = about_top + if self.about.is_empty() { 0.0 } else { about.size().y };
        let text_height = words_height + if self.share_done.is_some() { 10.0 } else { 0.0 };
        let size = vec2(ui.available_width(), text_height.max(self.icon_size) + 2.0 * padding);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.title));
        ui.accesskit_node_builder(response.id, |node| {
            node.set_description(format!("{} {}", self.about, self.note).trim());
        });

        let is_lit = response.hovered() || response.has_focus();
        let edge = if is_lit { Stroke::new(2.0, accent) } else { ui.visuals().window_stroke };
        let painter = ui.painter();
        painter.rect_filled(rect, 12.0, ui.visuals().panel_fill);
        painter.rect_filled(rect, 12.0, accent.gamma_multiply(if is_lit { 0.06 } else { 0.0 }));
        painter.rect_stroke(rect, 12.0, edge, StrokeKind::Inside);
        let start = pos2(rect.left() + indent, rect.center().y - text_height / 2.0).round();
        painter.galley(start, title, ink);
        painter.galley(start + note_at, note, accent);
        painter.galley(start + vec2(0.0, about_top), about, grey);
        if let Some(share) = self.share_done {
            paint_progress(
                ui,
                Rect::from_min_size(start + vec2(0.0, words_height + 6.0), vec2(text_width, 4.0)),
                share,
                accent,
            );
        }
        let icon_centre = rect.left_center() + vec2(padding + self.icon_size / 2.0, 0.0);
        let is_clicked = response.on_hover_cursor(CursorIcon::PointingHand).clicked();
        (is_clicked, Rect::from_center_size(icon_centre, Vec2::splat(self.icon_size)))
    }
}

/// Paints a bar that is filled from its left to this `share` of its width.
pub fn paint_progress(ui: &Ui, bar: Rect, share: f32, colour: Color32) {
    ui.painter().rect_filled(bar, 2.0, ui.visuals().window_stroke.color);
    ui.painter().rect_filled(bar.with_max_x(bar.left() + (bar.width() * share).max(bar.height())), 2.0, colour);
}
