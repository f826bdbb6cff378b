//! What every part of the window draws with: the typesetter, the theme and the highlighted variable.

mod atlas;
pub mod paint;
pub mod style;

use eframe::egui::accesskit::Role;
use eframe::egui::{
    Color32, CursorIcon, OpenUrl, Painter, Pos2, Rect, Response, Sense, StrokeKind, Ui, WidgetInfo, vec2,
};

use crate::drawing::{Item, Theme};
use crate::locale::{Locale, Spoken};
use crate::text::{Hue, Text, VariableId, Working};
use crate::typeset::{TextBox, Typesetter};
use atlas::Atlas;

#[derive(Default)]
pub struct Renderer {
    pub typesetter: Typesetter,
    pub theme: Theme,
    /// The language that formulas are spoken in.
    pub locale: Locale,
    /// The variable that was pointed at in the last frame, and so is highlighted everywhere in this one.
    pub highlighted: Option<VariableId>,
    /// The variable that has been pointed at so far in this frame.
    pointed: Option<VariableId>,
    atlas: Option<Atlas>,
}

impl Renderer {
    pub fn begin(&mut self, ui: &mut Ui, theme: Theme) {
        if theme != self.theme {
            self.theme = theme;
            style::apply(ui.ctx(), theme);
            ui.set_style(ui.ctx().global_style());
        }
    }

    /// Whether another variable is highlighted now, so that the window must be drawn again.
    pub fn end(&mut self) -> bool {
        let was_highlighted = self.highlighted;
        self.highlighted = self.pointed.take();
        self.highlighted != was_highlighted
    }

    pub fn point_at(&mut self, variable: Option<VariableId>) {
        self.pointed = variable.or(self.pointed);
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
            self.point_at(text.variable_at(paint::point((pointer - rect.min).to_pos2())));
        }
        self.paint(ui.painter(), &text.draw(paint::point(rect.min), self.theme.ink(hue), self.theme, self.highlighted));
    }

    /// Adds set text as a widget, which a screen reader reads as `spoken`.
    pub fn add(&mut self, ui: &mut Ui, text: &TextBox, hue: Hue, spoken: &dyn Spoken) -> Response {
        let (rect, response) = ui.allocate_exact_size(size(text), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, spoken.spoken(self.locale)));
        self.draw(ui, text, rect.min, hue);
        add_links(ui, text, &response);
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

/// Makes each link of a `widget`'s text open its address when it is clicked.
fn add_links(ui: &Ui, text: &TextBox, widget: &Response) {
    for (index, (address, words, room)) in text.links().enumerate() {
        let corner = |x: f64, y: f64| widget.rect.min + vec2(x as f32, y as f32);
        let rect = Rect::from_min_max(corner(room.x0, room.y0), corner(room.x1, room.y1));
        let link = ui.interact(rect, widget.id.with(index), Sense::click());
        link.widget_info(|| WidgetInfo::labeled(Role::Link, true, &words));
        if link.has_focus() {
            ui.painter().rect_stroke(rect, 2.0, ui.visuals().selection.stroke, StrokeKind::Outside);
        }
        if link.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(address.as_str()).clicked() {
            ui.ctx().open_url(OpenUrl::new_tab(address.as_str()));
        }
    }
}

pub fn size(text: &TextBox) -> eframe::egui::Vec2 {
    vec2(text.size.width as f32, text.size.height as f32)
}
