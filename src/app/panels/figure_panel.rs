//! The figure with a board's tools above it, and its time bar and readouts below.

use std::rc::Rc;

use eframe::egui::{Align, Id, Layout, Rect, Ui, UiBuilder, Vec2};

use super::board::BoardTools;
use super::readout_choice::ReadoutChoice;
use super::readouts::Readouts;
use super::{game_bar, readouts, time_bar};
use crate::app::figure_view::{DIAGRAM_BAR_HEIGHT, FigureLayout, FigureView};
use crate::app::game::Surface;
use crate::app::presenter::Pen;
use crate::app::render::{Renderer, paint};
use crate::app::rule_editor::in_step::box_id;
use crate::app::widgets;
use crate::app_state::action::{Action, RuleAction};
use crate::app_state::{AppState, LessonState, OpenLessonId};
use crate::eval::{Budget, Evaluation, TRANSITION_SECONDS};
use crate::expr::Name;
use crate::lesson::Inputs;
use crate::lesson::stage_focus::StageFocus;
use crate::locale::Message;

/// A view gives up no more than this share of its panel's height so as to hold still from stage to stage.
const SHARE_FOR_OTHER_STAGES: f32 = 0.2;
/// A panel that is less high than this gives its readouts a smaller share.
const SMALL_PANEL: f32 = 380.0;
/// A panel that is less high than this, as over an on-screen keyboard, has no readouts while a rule is typed.
const TINY_PANEL: f32 = 280.0;

#[derive(Default)]
pub struct FigurePanel {
    figure: FigureView,
    tools: BoardTools,
    /// Whether the reader has asked for more numbers. That lasts until the window is closed.
    pub shows_every_readout: bool,
    /// What the stage that is showing is about.
    focus: Option<(StageKey, Rc<StageFocus>)>,
    /// The most room that any stage of the step needs below the figure.
    measured: Option<(MeasuredFor, f32)>,
}

/// A lesson, its revision, a step and the number of a stage.
type StageKey = (OpenLessonId, u64, usize, usize);

/// Everything that decides how much room a step's stages need below the figure.
#[derive(PartialEq)]
struct MeasuredFor {
    lesson: OpenLessonId,
    revision: u64,
    step: usize,
    size: Vec2,
    choice: ReadoutChoice,
}

/// Where the panel's parts go in one frame.
pub struct PanelLayout {
    figure_rect: Rect,
    figure: FigureLayout,
    time_bar: Rect,
    game_bar: Rect,
    readouts: Rect,
    /// The size of the panel, without a board's tools.
    size: Vec2,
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
        let (size, choice) = (rest.size(), self.readout_choice(state));
        // A board has the same room whatever is on it, so that its figure holds still as things are added.
        let (below, spare) = if state.is_on_board() && !is_presenting {
            ((size.y * 0.22).min(138.0) + time_bar_height, 0.0)
        } else if size.y < TINY_PANEL && ui.memory(|memory| memory.has_focus(box_id(state.active()))) {
            (time_bar_height, 0.0)
        } else {
            self.room_below_figure(ui, lesson, choice, size)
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
            widgets::within(ui, "figure", figure_rect, |ui| self.figure.read_input(ui, state, spare, pen));
        actions.extend(changed);
        (PanelLayout { figure_rect, figure, time_bar, game_bar, readouts, size }, actions)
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
        let mut listed = self.readout_choice(state).apply(&document.step, &self.focus(lesson), layout.size);
        if readouts::height(&listed, layout.readouts.width()) > layout.readouts.height() + 1.0 {
            put_goals_first(&mut listed, lesson);
        }
        // A diagram has no readouts, and their scrolling area would lie over its row.
        if document.step.diagram.is_none() {
            actions.extend(widgets::within(ui, "readouts", layout.readouts, |ui| {
                readouts::show(ui, &listed, lesson, renderer)
            }));
        }
        if let Some(words) = listed.button.filter(|_| layout.readouts.height() >= 1.0)
            && widgets::within(ui, "more", layout.readouts, |ui| readouts::show_button(ui, words, state.locale()))
        {
            self.shows_every_readout = !self.shows_every_readout;
            ui.request_repaint();
        }

        let is_presenting = state.presentation.is_some();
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

    fn readout_choice(&self, state: &AppState) -> ReadoutChoice {
        let is_a_step = state.practice.kind().is_none() && state.active().failure_figure().is_none();
        if state.presentation.is_some() {
            ReadoutChoice::Controls
        } else if state.is_on_board() || !is_a_step {
            ReadoutChoice::Everything
        } else if self.shows_every_readout {
            ReadoutChoice::Expanded
        } else {
            ReadoutChoice::Relevant
        }
    }

    fn focus(&mut self, lesson: &LessonState) -> Rc<StageFocus> {
        let (step, stage) = (lesson.step(), lesson.stage().number);
        let key = (lesson.id(), lesson.revision(), step, stage);
        self.focus.take_if(|(known, _)| *known != key);
        self.focus.get_or_insert_with(|| (key, Rc::new(lesson.sequence().stage_focus(step, stage)))).1.clone()
    }

    /// The height that the stage needs below its figure, and how much more the figure's view leaves for other stages.
    ///
    /// The view holds still through a step if that costs it little, and otherwise glides to its new size.
    fn room_below_figure(&mut self, ui: &Ui, lesson: &LessonState, choice: ReadoutChoice, size: Vec2) -> (f32, f32) {
        let (document, focus) = (lesson.document(), self.focus(lesson));
        let of_goals = lesson.sequence().values_of_goals(lesson.step(), lesson.stage().number);
        let listed = choice.apply(&document.step, &focus, size);
        let own = room_below(&document.step, listed, &of_goals, size) + game_bar_height(lesson);
        let most = self.most_room_in_step(lesson, choice, size).max(own);
        let kept = if most - own <= size.y * SHARE_FOR_OTHER_STAGES { most } else { own };
        let id = Id::unique(("room below", lesson.id(), lesson.scene(), size.x as i32, size.y as i32));
        let seconds = if lesson.reduces_motion() { 0.0 } else { TRANSITION_SECONDS as f32 / 3.0 };
        (own, ui.animate_value_with_time(id, kept, seconds) - own)
    }

    /// The most that any stage of the step needs below the figure, as it opens.
    fn most_room_in_step(&mut self, lesson: &LessonState, choice: ReadoutChoice, size: Vec2) -> f32 {
        let (sequence, step) = (lesson.sequence(), lesson.step());
        let key = MeasuredFor { lesson: lesson.id(), revision: lesson.revision(), step, size, choice };
        if let Some((_, most)) = self.measured.as_ref().filter(|(known, _)| *known == key) {
            return *most;
        }
        let mut budget = Budget::BRIEF;
        // With another recording, a loop would forget its checkpoints.
        let Inputs { guess, recording, .. } = lesson.inputs();
        let opening = |stage| Inputs { guess: guess.clone(), recording: recording.clone(), ..Inputs::at_stage(stage) };
        let rooms = (0..sequence.steps[step].stages.len()).map_while(|stage| {
            let shown = budget.evaluate(sequence, step, &opening(stage), lesson.notation())?;
            let listed = choice.apply(&shown, &sequence.stage_focus(step, stage), size);
            let room = room_below(&shown, listed, &sequence.values_of_goals(step, stage), size);
            Some(room + game_bar::height(sequence, step, stage, &shown))
        });
        let most = rooms.fold(0.0, f32::max);
        self.measured = Some((key, most));
        most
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

/// Puts the values that this stage's goals are about first, where they are in sight though the readouts scroll.
fn put_goals_first(listed: &mut Readouts<'_>, lesson: &LessonState) {
    let names = lesson.sequence().variables_of_goals(lesson.step(), lesson.stage().number);
    let place = |name: &Name| names.iter().position(|other| other == name).unwrap_or(names.len());
    listed.shown.sort_by_cached_key(|shown| place(&shown.readout.name));
}

/// Readouts that would take more than their share scroll. A small panel gives a smaller share, unless `of_goals` need more.
fn room_below(step: &Evaluation, mut listed: Readouts<'_>, of_goals: &[Name], panel: Vec2) -> f32 {
    const SHARE: f32 = 0.36;
    if step.diagram.is_some() {
        return DIAGRAM_BAR_HEIGHT;
    }
    let share = if panel.y < SMALL_PANEL || (panel.x < 440.0 && panel.y < 520.0) { 0.23 } else { SHARE };
    let usual = readouts::height(&listed, panel.x).min(panel.y * share);
    listed.shown.retain(|shown| of_goals.contains(&shown.readout.name));
    usual.max(readouts::height(&listed, panel.x).min(panel.y * SHARE)) + step.duration.map_or(0.0, |_| time_bar::HEIGHT)
}
