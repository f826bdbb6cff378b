//! Where the window's parts go.

use eframe::egui::{Rect, Ui, vec2};

use crate::app::render::paint::colour;
use crate::drawing::Theme;

const TOP: f32 = 52.0;
const CONTENTS: f32 = 204.0;
/// Below this width the lesson list is a menu, and below the next the figure is above the text.
const WIDE: f32 = 1200.0;
const NARROW: f32 = 760.0;

pub struct WindowLayout {
    pub top: Rect,
    pub contents: Option<Rect>,
    pub editor: Option<Rect>,
    /// In a narrow window, the editor takes its place.
    pub text: Option<Rect>,
    /// A step of words alone has none.
    pub figure: Option<Rect>,
}

impl WindowLayout {
    /// A window that is too small for anything shows the corner of a larger one.
    pub fn new(window: Rect, editing: bool, has_figure: bool) -> Self {
        let window = Rect::from_min_size(window.min, window.size().max(vec2(300.0, 300.0)));
        let (top, body) = window.split_top_bottom_at_y(window.top() + TOP);
        let stacked = |rect: Rect, share: f32| rect.split_top_bottom_at_y((rect.top() + rect.height() * share).round());
        if editing && window.width() < NARROW {
            // The editor is above, where an on-screen keyboard does not cover it.
            let (editor, below) = stacked(body, 0.55);
            return Self {
                top,
                contents: None,
                editor: Some(editor),
                text: (!has_figure).then_some(below),
                figure: has_figure.then_some(below),
            };
        }
        let listed = !editing && window.width() >= WIDE;
        let side = if editing { (body.width() * 0.39).min(720.0).round() } else { CONTENTS * f32::from(listed) };
        let (side, rest) = body.split_left_right_at_x(body.left() + side);
        let (figure, text) = if rest.width() < NARROW {
            stacked(rest, 0.58)
        } else {
            let width = (rest.width() * 0.385).clamp(360.0, 600.0).round();
            let (text, figure) = rest.split_left_right_at_x(rest.left() + width);
            (figure, text)
        };
        Self {
            top,
            contents: listed.then_some(side),
            editor: editing.then_some(side),
            text: Some(if has_figure { text } else { rest }),
            figure: has_figure.then_some(figure),
        }
    }

    /// The backgrounds, and the rules between them.
    pub fn paint(&self, ui: &Ui, theme: Theme) {
        let painter = ui.painter();
        let rule = (1.0, colour(theme.border()));
        painter.rect_filled(ui.max_rect(), 0.0, colour(theme.paper()));
        if let Some(contents) = self.contents {
            painter.rect_filled(contents, 0.0, colour(theme.card()));
        }
        painter.hline(self.top.x_range(), self.top.bottom() - 0.5, rule);
        for part in [self.contents, self.editor, self.text].into_iter().flatten() {
            if part.right() < self.top.right() {
                painter.vline(part.right() - 0.5, part.y_range(), rule);
            } else if part.top() > self.top.bottom() {
                painter.hline(part.x_range(), part.top() + 0.5, rule);
            }
        }
    }
}
