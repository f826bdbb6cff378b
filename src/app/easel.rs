//! What every part of the window draws with: the typesetter, the theme and the lit quantity.

use eframe::egui::accesskit::Role;
use eframe::egui::{Color32, Painter, Pos2, Rect, Response, Sense, Ui, WidgetInfo, vec2};

use super::atlas::Atlas;
use super::{paint, style};
use crate::drawing::{Item, TextBox, Theme, Typesetter};
use crate::figure::{Hue, Text, Working};

#[derive(Default)]
pub struct Easel {
    pub typesetter: Typesetter,
    pub theme: Theme,
    /// The quantity that was pointed at in the last frame, and so is lit everywhere in this one.
    pub lit: Option<u16>,
    pointed: Option<u16>,
    atlas: Option<Atlas>,
}

impl Easel {
    pub fn begin(&mut self, ui: &mut Ui, theme: Theme) {
        if theme != self.theme {
            self.theme = theme;
            style::apply(ui.ctx(), theme);
            ui.set_style(ui.ctx().global_style());
        }
    }

    /// Whether another quantity is lit now, so that the window must be drawn again.
    pub fn end(&mut self) -> bool {
        std::mem::replace(&mut self.lit, self.pointed.take()) != self.lit
    }

    pub fn point_at(&mut self, quantity: Option<u16>) {
        self.pointed = quantity.or(self.pointed);
    }

    pub fn ink(&self, hue: Hue) -> Color32 {
        paint::colour(self.theme.ink(hue))
    }

    pub fn paint(&mut self, painter: &Painter, drawing: &[Item]) {
        paint::paint(painter, self.atlas.get_or_insert_with(|| Atlas::new(painter.ctx())), drawing);
    }

    /// Draws set text with its top left at `at`.
    pub fn draw(&mut self, ui: &Ui, text: &TextBox, at: Pos2, hue: Hue) {
        let rect = Rect::from_min_size(at.round(), size(text));
        if !ui.is_rect_visible(rect) {
            return;
        }
        if let Some(pointer) =
            ui.pointer_hover_pos().filter(|_| ui.rect_contains_pointer(rect) && ui.dragged_id().is_none())
        {
            self.point_at(text.quantity_at(paint::point((pointer - rect.min).to_pos2())));
        }
        self.paint(ui.painter(), &text.draw(paint::point(rect.min), self.theme.ink(hue), self.theme, self.lit));
    }

    /// Adds set text as a widget, which a screen reader reads as `spoken`.
    pub fn add(&mut self, ui: &mut Ui, text: &TextBox, hue: Hue, spoken: &dyn ToString) -> Response {
        let (rect, response) = ui.allocate_exact_size(size(text), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken.to_string()));
        self.draw(ui, text, rect.min, hue);
        response
    }

    pub fn workings(&mut self, ui: &mut Ui, workings: &[Working], size: f64) {
        for (set, working) in self.typesetter.workings(workings, size, ui.available_width().into()).iter().zip(workings)
        {
            self.add(ui, set, Hue::Black, working);
        }
    }

    /// Adds text that wraps to the width that is left.
    pub fn text(&mut self, ui: &mut Ui, text: &Text, size: f64, hue: Hue) -> Response {
        let set = self.typesetter.text(text, size, ui.available_width().into());
        self.add(ui, &set, hue, text)
    }
}

pub fn size(text: &TextBox) -> eframe::egui::Vec2 {
    vec2(text.size.width as f32, text.size.height as f32)
}
