//! Where the window's parts go.

use eframe::egui::{Rect, Ui, vec2};

use crate::app::render::paint::colour;
use crate::app_state::{AppState, HomeworkPage};
use crate::drawing::Theme;
use crate::lesson::Inputs;
use crate::link::Portion;

pub const TOP: f32 = 52.0;
const CONTENTS: f32 = 204.0;
/// Below this width the lesson list is a menu, and below the next the figure is above the text.
const WIDE: f32 = 1200.0;
const NARROW: f32 = 760.0;
/// A narrow window that is this many times as wide as it is high, such as a phone on its side, has them side by side.
const SIDE_BY_SIDE: f32 = 1.4;
/// If keys on the screen leave less than this height, the top bar gives its room to the figure.
const CRAMPED: f32 = 560.0;

pub struct WindowLayout {
    /// A portion of a lesson has none.
    pub top: Option<Rect>,
    pub contents: Option<Rect>,
    pub editor: Option<Rect>,
    /// The text column. In a narrow window, the editor takes its place.
    pub text: Option<Rect>,
    /// A step of words alone has none.
    pub figure: Option<Rect>,
}

impl WindowLayout {
    /// A window that is too small for anything shows the corner of a larger one.
    pub fn new(window: Rect, editing: bool, shows_keys: bool, state: &AppState) -> Self {
        let window = Rect::from_min_size(window.min, window.size().max(vec2(300.0, 240.0)));
        let page = state.practice.homework.as_ref().map(|homework| homework.page);
        let has_figure = state.has_figure() && !matches!(page, Some(HomeworkPage::Name | HomeworkPage::HandIn));
        if state.portion == Some(Portion::Figure) && has_figure {
            return Self { top: None, contents: None, editor: None, text: None, figure: Some(window) };
        }
        let is_cramped = shows_keys && window.height() < CRAMPED;
        let has_top = (state.portion.is_none() || page.is_some()) && !is_cramped;
        let (top, body) = window.split_top_bottom_at_y(window.top() + TOP * f32::from(has_top));
        let top = has_top.then_some(top);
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
        let listed = !editing && !state.is_limited() && window.width() >= WIDE;
        let side = if editing { (body.width() * 0.39).min(720.0).round() } else { CONTENTS * f32::from(listed) };
        let (side, rest) = body.split_left_right_at_x(body.left() + side);
        let (figure, text) = if rest.width() < NARROW
            && (editing || rest.width() < SIDE_BY_SIDE * rest.height() || rest.width() < 600.0)
        {
            stacked(rest, if editing { 0.56 } else { figure_share(state, shows_keys) })
        } else {
            let share = if listed { 0.37 } else { 0.385 };
            let width = (rest.width() * share).clamp(360.0_f32.min(rest.width() * 0.48), 600.0).round();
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
        let window = ui.max_rect();
        if let Some(top) = self.top {
            painter.hline(top.x_range(), top.bottom() - 0.5, rule);
        }
        for part in [self.contents, self.editor, self.text].into_iter().flatten() {
            if part.right() < window.right() {
                painter.vline(part.right() - 0.5, part.y_range(), rule);
            } else if part.top() > self.top.map_or(window.top(), |top| top.bottom()) {
                painter.hline(part.x_range(), part.top() + 0.5, rule);
            }
        }
    }
}

/// How much of the height the figure takes when it is above the text.
fn figure_share(state: &AppState, shows_keys: bool) -> f32 {
    let lesson = state.active();
    let has_working = state.practice.question().is_some_and(|question| question.working.is_open());
    if lesson.asks_in_words() || has_working {
        0.38
    } else if lesson.sequence().deck && !state.editing.shows_panel() {
        0.72
    } else if lesson.used_controls().any() && !shows_keys {
        // A step that opens only some lines still needs room for its task.
        let has_task = lesson.has_editor() && !lesson.lines_draft().is_some_and(|lines| lines.is_whole_loop());
        if has_task { 0.56 } else { 0.68 }
    } else if lesson.has_editor() || state.practice.rule().is_some() {
        0.46
    } else if lesson.sequence().chart_places(lesson.step(), &Inputs::at_stage(lesson.stage().number)) > 0 {
        0.67
    } else {
        0.56
    }
}
