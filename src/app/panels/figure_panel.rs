//! The figure with a board's tools above it, and its time bar and readouts below.

use eframe::egui::{Align, Layout, Rect, Ui, UiBuilder, Vec2};

use super::board::BoardTools;
use super::{game_bar, readouts, time_bar};
use crate::app::figure_view::{DIAGRAM_BAR_HEIGHT, FigureLayout, FigureView};
use crate::app::game::Surface;
use crate::app::presenter::Pen;
use crate::app::render::{Renderer, paint};
use crate::app::rule_editor::in_step::box_id;
use crate::app::widgets;
use crate::app_state::action::{Action, RuleAction};
use crate::app_state::{AppState, LessonState, OpenLessonId};
use crate::eval::{Budget, Evaluation, Readout};
use crate::expr::Name;
use crate::lesson::{Control, Inputs};
use crate::locale::Message;

/// How many of a figure's stages are measured for the room that they need.
const MEASURED_STAGES: usize = 40;
/// A panel that is less high than this has no room to keep for the readouts of other stages.
const SMALL_PANEL: f32 = 380.0;
/// A panel that is less high than this, as over an on-screen keyboard, has no readouts while a rule is typed.
const TINY_PANEL: f32 = 280.0;

#[derive(Default)]
pub struct FigurePanel {
    figure: FigureView,
    tools: BoardTools,
    /// Steps that build on one figure all leave it the same room, so that it holds still between them.
    measured: Option<(MeasuredFor, f32)>,
}

/// Everything that decides how much room a figure's steps need below it.
#[derive(PartialEq)]
struct MeasuredFor {
    lesson: OpenLessonId,
    revision: u64,
    scene: usize,
    /// A step that has a loop is measured alone, as a game's later steps have rows that its early ones would leave blank.
    lone_step: Option<usize>,
    size: Vec2,
    is_presenting: bool,
}

/// Where the panel's parts go in one frame.
pub struct PanelLayout {
    figure_rect: Rect,
    figure: FigureLayout,
    time_bar: Rect,
    game_bar: Rect,
    readouts: Rect,
}

impl FigurePanel {
    /// Whether a handle has the keyboard.
    pub fn has_focus(&self) -> bool {
        self.figure.has_focus()
    }

    /// Where the figure was last drawn.
    pub fn surface(&self) -> Option<Surface> {
        self.figure.surface
    }

    /// The first half of a frame: the board's tools, and the input that is meant for the figure.
    pub fn read_input(
        &mut self,
        ui: &mut Ui,
        state: &AppState,
        pen: Option<&mut Pen>,
        renderer: &Renderer,
    ) -> (PanelLayout, Vec<Action>) {
        let lesson = state.figure();
        let is_presenting = state.presentation.is_some();
        let whole = ui.max_rect();
        let tools_height = if state.is_on_board() && !is_presenting { BoardTools::height(whole.width()) } else { 0.0 };
        let (tools, rest) = whole.split_top_bottom_at_y(whole.top() + tools_height);
        let time_bar_height = if lesson.document().step.duration.is_some() { time_bar::HEIGHT } else { 0.0 };
        // A board has the same room whatever is on it, so that its figure holds still as things are added.
        let below = if state.is_on_board() && !is_presenting {
            (rest.height() * 0.22).min(138.0) + time_bar_height
        } else if rest.height() < TINY_PANEL && ui.memory(|memory| memory.has_focus(box_id(state.active()))) {
            time_bar_height
        } else if lesson.asks_in_words() && rest.height() < SMALL_PANEL {
            room_below(&lesson.document().step, &[], is_presenting, rest.size())
        } else {
            self.room_below_figure(lesson, is_presenting, rest.size())
        };
        let (figure_rect, rest) = rest.split_top_bottom_at_y((rest.bottom() - below).round());
        let (time_bar, rest) = rest.split_top_bottom_at_y(rest.top() + time_bar_height);
        let (game_bar, readouts) =
            rest.split_top_bottom_at_y((rest.top() + game_bar_height(lesson)).min(rest.bottom()));

        let changed = lesson
            .board()
            .filter(|_| !is_presenting)
            .and_then(|board| widgets::within(ui, "tools", tools, |ui| self.tools.show(ui, board, state, renderer)));
        let (figure, mut actions) =
            widgets::within(ui, "figure", figure_rect, |ui| self.figure.read_input(ui, state, pen));
        actions.extend(changed);
        (PanelLayout { figure_rect, figure, time_bar, game_bar, readouts }, actions)
    }

    /// The second half, after the first half's actions have been applied.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        layout: &PanelLayout,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Vec<Action> {
        let lesson = state.figure();
        let is_presenting = state.presentation.is_some();
        let document = lesson.document();
        let mut actions = widgets::within(ui, "drawing", layout.figure_rect, |ui| {
            self.figure.show(ui, &layout.figure, state, renderer)
        });
        let has_game_bar = layout.game_bar.height() >= 1.0;
        let mut of_bars = Vec::new();
        if let Some(duration) = document.step.duration {
            of_bars =
                widgets::within(ui, "time", layout.time_bar, |ui| time_bar::show(ui, duration, lesson, has_game_bar));
        }
        if has_game_bar {
            of_bars.extend(widgets::within(ui, "game", layout.game_bar, |ui| game_bar::show(ui, lesson)));
        } else if lesson.has_kept_play() {
            let corner = UiBuilder::new().max_rect(layout.figure_rect.shrink(10.0));
            of_bars.extend(game_bar::show_main_button(&mut ui.new_child(corner), lesson));
        }
        if let Some(diagram) = &document.step.diagram {
            let show = |ui: &mut Ui| self.figure.diagram.show_bar(ui, diagram, lesson);
            of_bars.extend(widgets::within(ui, "diagram", layout.readouts, show));
        }
        let mut listed = listed(&document.step, is_presenting);
        if readouts::height(&listed, layout.readouts.width()) > layout.readouts.height() + 1.0 {
            put_goals_first(&mut listed, lesson);
        }
        // A diagram has no readouts, and their scrolling area would lie over its row.
        if document.step.diagram.is_none() {
            actions.extend(widgets::within(ui, "readouts", layout.readouts, |ui| {
                readouts::show(ui, &listed, lesson, renderer)
            }));
        }

        let below_tools = (state.is_on_board() && !is_presenting).then_some(layout.figure_rect.top());
        for top in [layout.time_bar.top(), layout.readouts.top()].into_iter().chain(below_tools) {
            ui.painter().hline(ui.max_rect().x_range(), top + 0.5, (1.0, paint::colour(renderer.theme.border())));
        }
        let mut actions: Vec<Action> = actions.into_iter().map(Action::Step).chain(of_bars).collect();
        if state.active().failure_figure().is_some() {
            actions.extend(show_way_back(ui, layout.figure_rect, state));
        }
        if let Some(board) = lesson.board().filter(|_| is_presenting) {
            actions.extend(self.tools.show_over(ui, layout.figure_rect, board, state, renderer));
        }
        actions
    }

    /// The most that this step, or any other of its figure as it opens, needs.
    fn room_below_figure(&mut self, state: &LessonState, is_presenting: bool, size: Vec2) -> f32 {
        let lone_step = state.loop_status().map(|_| state.step());
        let key = MeasuredFor {
            lesson: state.id(),
            revision: state.revision(),
            scene: state.scene(),
            lone_step,
            size,
            is_presenting,
        };
        let most = match &self.measured {
            Some((known, most)) if *known == key => *most,
            _ => {
                let (sequence, mut budget) = (state.sequence(), Budget::BRIEF);
                let stages = |step: usize| (0..sequence.steps[step].stages.len()).map(move |stage| (step, stage));
                let steps =
                    sequence.steps_of_figure(state.step()).filter(|&step| lone_step.is_none_or(|lone| lone == step));
                let stages = steps.flat_map(stages).take(MEASURED_STAGES);
                // With another recording, a loop would forget its checkpoints.
                let Inputs { guess, recording, .. } = state.inputs();
                let opening =
                    |stage| Inputs { guess: guess.clone(), recording: recording.clone(), ..Inputs::at_stage(stage) };
                let rooms = stages.map_while(|(step, stage)| {
                    let shown = budget.evaluate(sequence, step, &opening(stage), state.notation())?;
                    let room = room_below(&shown, &sequence.values_of_goals(step, stage), is_presenting, size);
                    Some(room + game_bar::height(sequence, step, stage, &shown))
                });
                rooms.fold(0.0, f32::max)
            }
        };
        self.measured = Some((key, most));
        most.max(room_below(&state.document().step, &[], is_presenting, size) + game_bar_height(state))
    }
}

fn game_bar_height(lesson: &LessonState) -> f32 {
    game_bar::height(lesson.sequence(), lesson.step(), lesson.stage().number, &lesson.document().step)
}

/// The button in the corner of a rule's own figure that brings the step's figure back.
fn show_way_back(ui: &mut Ui, figure: Rect, state: &AppState) -> Option<Action> {
    let corner = UiBuilder::new().max_rect(figure.shrink(10.0)).layout(Layout::bottom_up(Align::Min));
    let locale = state.locale();
    let button = widgets::primary(&mut ui.new_child(corner), true, locale.say(Message::BackToStep));
    let help = locale.say_with(Message::KeyOfTool, [("key", "Esc".into())]);
    button.on_hover_text(help).clicked().then_some(RuleAction::CloseFailure.into())
}

/// While `presenting`, the only readouts are of inputs that have no handle.
fn listed(step: &Evaluation, presenting: bool) -> Vec<&Readout> {
    let handled = |control| !matches!(control, Some(Control::Slider { .. } | Control::Switch | Control::Fire));
    step.readouts.iter().filter(|readout| !presenting || readout.is_typed || !handled(readout.control)).collect()
}

/// Puts the values that this stage's goals are about first, where they are in sight though the readouts scroll.
fn put_goals_first(readouts: &mut [&Readout], lesson: &LessonState) {
    let names = lesson.sequence().variables_of_goals(lesson.step(), lesson.stage().number);
    readouts.sort_by_cached_key(|readout| names.iter().position(|name| *name == readout.name).unwrap_or(names.len()));
}

/// Readouts that would take more than their share scroll. A small panel gives a smaller share, unless `of_goals` need more.
fn room_below(step: &Evaluation, of_goals: &[Name], presenting: bool, panel: Vec2) -> f32 {
    const SHARE: f32 = 0.36;
    if step.diagram.is_some() {
        return DIAGRAM_BAR_HEIGHT;
    }
    let share = if panel.y < SMALL_PANEL || (panel.x < 440.0 && panel.y < 520.0) { 0.23 } else { SHARE };
    let mut listed = listed(step, presenting);
    let usual = readouts::height(&listed, panel.x).min(panel.y * share);
    listed.retain(|readout| of_goals.contains(&readout.name));
    usual.max(readouts::height(&listed, panel.x).min(panel.y * SHARE)) + step.duration.map_or(0.0, |_| time_bar::HEIGHT)
}
