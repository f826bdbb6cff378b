//! Presenting: the figure, the title and the working, as large as the screen allows.

mod column;
mod heading;
mod pen;
mod tools;
mod working;
mod wrong_line;

use eframe::egui::{Align2, Color32, CursorIcon, Frame, Id, Rect, ScrollArea, Sense, Ui, Vec2, vec2};

use super::panels::board::BoardTools;
use super::panels::rule_question;
use super::render::{Renderer, paint};
use super::rule_editor::in_step;
use super::{loop_editor, platform, widgets};
use crate::app_state::AppState;
use crate::app_state::action::{Action, Direction, PresenterAction};
use crate::text::Hue;
use column::Column;
use heading::Caption;

pub use pen::Pen;
pub use tools::are_tools_wanted;

/// The screen is scaled until this many points just fit.
const POINTS: [f32; 2] = [960.0, 600.0];
const UPRIGHT_POINTS: [f32; 2] = [480.0, 800.0];
const TOOLS_HEIGHT: f32 = 40.0;
const PANEL_WIDTH: f32 = 380.0;
/// The size of the words in a rule's editor.
const RULE_SIZE: f64 = 16.0;
/// A rule's editor scrolls, rather than leave less height than this for the working.
const LEAST_BELOW_RULE: f32 = 70.0;

#[derive(Default)]
pub struct Presenter {
    pub shows_prose: bool,
    pub is_blank: bool,
    pub highlights_pointer: bool,
    pub pen: Pen,
    column: Column,
    /// The count of picks for which the side of the panel that changes a mark was chosen.
    pick_count: u64,
    is_panel_at_right: bool,
}

/// Where the presenter's parts go in one frame.
pub struct PresenterLayout {
    heading: Rect,
    caption: Option<Caption>,
    /// The column of text. A step with nothing to put there has none.
    column: Option<Rect>,
    pub figure: Option<Rect>,
    /// The panel that changes a mark, if it is open.
    pub panel: Option<Rect>,
    tools: Rect,
}

impl Presenter {
    pub fn start(ui: &Ui) -> Self {
        platform::fill_screen(ui, true);
        if let Some(focused) = ui.memory(|memory| memory.focused()) {
            ui.memory_mut(|memory| memory.surrender_focus(focused));
        }
        Self::default()
    }

    /// The part of a frame that comes before the figure.
    pub fn begin(&mut self, ui: &Ui, state: &AppState, renderer: &mut Renderer) -> PresenterLayout {
        let screen = ui.content_rect();
        let is_upright = screen.aspect_ratio() < 0.9;
        let points = Vec2::from(if is_upright { UPRIGHT_POINTS } else { POINTS });
        let zoom = (screen.size() * ui.zoom_factor() / points).min_elem().clamp(0.4, 8.0);
        if (zoom / ui.zoom_factor() - 1.0).abs() > 0.02 {
            ui.set_zoom_factor(zoom);
        }
        ui.painter().rect_filled(screen, 0.0, paint::colour(renderer.theme.paper()));

        let whole = Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(vec2(400.0, 300.0)));
        let caption =
            (is_a_slide(state) && state.has_figure()).then(|| Caption::of_slide(state, whole.width(), renderer));
        let caption = caption.flatten().filter(|_| !self.has_column(state, true));
        let (heading, rest) = whole.split_top_bottom_at_y(whole.top() + heading::height(state, caption.as_ref()));
        let (body, tools) =
            rest.split_top_bottom_at_y(rest.bottom() - TOOLS_HEIGHT * if is_upright { 1.8 } else { 1.0 });
        let (column, figure) = if !state.has_figure() {
            (Some(body), body)
        } else if !self.has_column(state, caption.is_some()) {
            (None, body)
        } else if is_upright {
            let (figure, column) = body.split_top_bottom_at_y(body.bottom() - (body.height() * 0.38).round());
            (Some(column), figure)
        } else {
            // A board's or a slide's column has a few lines of working, and its figure is what matters.
            let is_brief = (state.is_on_board() || is_a_slide(state)) && !state.active().has_editor();
            let share = if is_brief { 0.33 } else { 0.41 };
            let (column, figure) = body.split_left_right_at_x(body.left() + (body.width() * share).round());
            (Some(column), figure)
        };
        self.pen.turn_to(Id::unique((state.figure().id(), state.figure().step())), state.is_on_board());
        self.pen.follow_pointer(ui, whole.with_max_y(tools.top()));
        if column.is_none() {
            self.column = Column::default();
        }
        let panel = state.editing.shows_panel().then(|| column.unwrap_or_else(|| self.place_panel(ui, body, state)));
        PresenterLayout { heading, caption, column, figure: state.has_figure().then_some(figure), panel, tools }
    }

    /// The part of a frame that comes after the figure.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        layout: &PresenterLayout,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Vec<Action> {
        let mut actions = Vec::new();
        let room = match (layout.column, state.practice.question()) {
            (Some(column), Some(question)) => working::show(ui, column, question, renderer, &mut actions),
            (column, _) => column,
        };
        if let Some(mut rect) = room {
            let (document, asked) = (state.active().document(), state.practice.rule());
            if document.rule.is_some() || document.listing.is_some() || asked.is_some() {
                let has_more = document.listing.is_none() || self.shows_prose || !document.step.workings.is_empty();
                let below = if has_more || !state.active().has_editor() { LEAST_BELOW_RULE } else { 16.0 };
                let room = rect.shrink2(vec2(12.0, 0.0)).with_max_y(rect.bottom() - below);
                let bottom = widgets::within(ui, "rule", room, |ui| {
                    widgets::scrolling(ui, ScrollArea::vertical().min_scrolled_height(0.0), |ui| {
                        if let Some(task) = &document.rule {
                            actions.extend(in_step::show_editor(ui, task, state, RULE_SIZE, renderer));
                        } else if let Some(asked) = asked {
                            let show = |ui: &mut Ui| rule_question::show_to_class(ui, asked, RULE_SIZE, renderer);
                            actions.extend(Frame::new().inner_margin(vec2(8.0, 0.0)).show(ui, show).inner);
                        }
                        if let Some(listing) = &document.listing {
                            actions.extend(loop_editor::show(ui, listing, state, RULE_SIZE, renderer));
                        }
                    });
                    ui.min_rect().bottom()
                });
                rect = rect.with_min_y(bottom.min(room.bottom()));
            }
            if state.is_on_board() {
                rect.min.y += 12.0;
            }
            let shows_prose = self.shows_prose || !state.has_figure();
            let column = |ui: &mut Ui| self.column.show(ui, state, shows_prose, renderer);
            actions.extend(widgets::within(ui, "column", rect.shrink2(vec2(20.0, 6.0)), column));
        }
        if !state.is_on_board() {
            heading::show(ui, layout.heading, layout.caption.as_ref(), state, renderer);
        }
        self.pen.paint(ui, renderer.ink(Hue::Red));
        if let Some(pointer) = ui.pointer_hover_pos().filter(|_| self.highlights_pointer) {
            let yellow = Color32::from_rgb(255, 200, 0);
            ui.painter().circle(pointer, 28.0, yellow.gamma_multiply(0.3), (2.0, yellow));
        }
        actions.extend(widgets::within(ui, "tools", layout.tools, |ui| {
            let may_hide = state.figure().board().map_or(is_a_slide(state), |board| !board.entries().is_empty());
            if may_hide && !are_tools_wanted(ui) {
                ui.set_opacity(0.0);
            }
            ui.painter().rect_filled(layout.tools, 0.0, paint::colour(renderer.theme.card()));
            self.show_tools(ui, state)
        }));
        actions
    }

    /// Goes to another page of a long text, and says whether there was one that way.
    pub fn turn_text_page(&mut self, direction: Direction) -> bool {
        self.column.turn_page(direction)
    }

    pub fn is_on_last_text_page(&self) -> bool {
        self.column.is_on_last_page()
    }

    /// A board or a slide leaves its figure the whole width, unless it has more to show than a caption.
    fn has_column(&self, state: &AppState, has_caption: bool) -> bool {
        let (lesson, document) = (state.active(), state.active().document());
        let (step, own) = (&document.step, &lesson.sequence().steps[lesson.step()]);
        let has_words = !(step.prose.is_empty() || has_caption) || !step.own_goals().is_empty();
        let has_working = !step.workings.is_empty() || lesson.sequence().space_needed(lesson.step()).working;
        let has_stages =
            own.stages.len() > 1 && (!is_a_slide(state) || own.stages.iter().any(|it| it.prediction.is_some()));
        if state.is_on_board() {
            self.shows_prose || has_working || lesson.has_editor()
        } else {
            has_words || has_working || has_stages || lesson.has_editor() || state.practice.pages().is_some()
        }
    }

    /// Where the panel that changes a mark lies over the figure, which so holds still. It keeps clear of the click.
    fn place_panel(&mut self, ui: &Ui, figure: Rect, state: &AppState) -> Rect {
        if std::mem::replace(&mut self.pick_count, state.editing.pick_count) != state.editing.pick_count {
            self.is_panel_at_right = ui.pointer_latest_pos().is_some_and(|at| at.x < figure.center().x);
        }
        let side = if self.is_panel_at_right { Align2::RIGHT_BOTTOM } else { Align2::LEFT_BOTTOM };
        let below_tools = figure.height() - BoardTools::height(figure.width());
        let height = if figure.width() < 2.0 * PANEL_WIDTH { 0.45 * figure.height() } else { below_tools };
        side.align_size_within_rect(vec2(PANEL_WIDTH, height), figure)
    }
}

fn is_a_slide(state: &AppState) -> bool {
    state.active().sequence().deck && state.practice.pages().is_none()
}

/// A click ends the black screen.
pub fn show_blank_screen(ui: &Ui) -> Vec<Action> {
    let screen = ui.content_rect();
    ui.ctx().layer_painter(ui.layer_id()).rect_filled(screen, 0.0, Color32::BLACK);
    let response = ui.interact(screen, ui.scope_id().with("blank"), Sense::CLICK).on_hover_cursor(CursorIcon::None);
    if response.clicked() { vec![PresenterAction::ToggleBlank.into()] } else { Vec::new() }
}
