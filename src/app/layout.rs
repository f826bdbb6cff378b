//! Where the window's parts go.

use eframe::egui::{Rect, Ui, vec2};

use super::paint::colour;
use crate::drawing::Theme;

const TOP: f32 = 52.0;
const CONTENTS: f32 = 204.0;
/// Below this width the lesson list is a menu, and below the next the figure is above the text.
const WIDE: f32 = 1200.0;
const NARROW: f32 = 760.0;

pub struct Layout {
    pub top: Rect,
    pub contents: Option<Rect>,
    pub text: Rect,
    pub stage: Rect,
}

impl Layout {
    /// A window that is too small for anything shows the corner of a larger one.
    pub fn new(window: Rect) -> Self {
        let window = Rect::from_min_size(window.min, window.size().max(vec2(300.0, 300.0)));
        let (top, body) = window.split_top_bottom_at_y(window.top() + TOP);
        if window.width() < NARROW {
            let (stage, text) = body.split_top_bottom_at_y((body.top() + body.height() * 0.56).round());
            return Self { top, contents: None, text, stage };
        }
        let listed = window.width() >= WIDE;
        let (contents, rest) = body.split_left_right_at_x(body.left() + if listed { CONTENTS } else { 0.0 });
        let width = (rest.width() * 0.385).clamp(360.0, 600.0).round();
        let (text, stage) = rest.split_left_right_at_x(rest.left() + width);
        Self { top, contents: listed.then_some(contents), text, stage }
    }

    /// The backgrounds, and the rules between them.
    pub fn paint(&self, ui: &Ui, theme: Theme) {
        let (painter, rule) = (ui.painter(), (1.0, colour(theme.border())));
        painter.rect_filled(ui.max_rect(), 0.0, colour(theme.paper()));
        if let Some(contents) = self.contents {
            painter.rect_filled(contents, 0.0, colour(theme.card()));
            painter.vline(contents.right() - 0.5, contents.y_range(), rule);
        }
        painter.hline(self.top.x_range(), self.top.bottom() - 0.5, rule);
        if self.text.top() > self.stage.top() {
            painter.hline(self.text.x_range(), self.text.top() + 0.5, rule);
        } else {
            painter.vline(self.text.right() - 0.5, self.text.y_range(), rule);
        }
    }
}
