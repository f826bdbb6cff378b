//! The figure on screen, with its charts and its verdict.

mod chart;
mod clicks;
mod crop_frame;
mod diagram;
mod fit;
mod handles;
mod pins;
mod selecting;
mod tools;
mod turning;
mod viewport;

use eframe::egui::accesskit::Role;
use eframe::egui::{Sense, StrokeKind, Ui, WidgetInfo};

use super::game::{self, Surface};
use super::presenter::Pen;
use super::render::{Renderer, paint};
use super::widgets;
use crate::app_state::action::{Action, FigureAction, StepAction};
use crate::app_state::{AppState, LessonState, OpenLessonId, PointerTool};
use crate::drawing::{
    Appearance, FigureDrawing, Label as PlacedLabel, LabelMemory, Transform, VERDICT_HEIGHT, arrange, draw_chart,
    draw_verdict,
};
use crate::figure::{Bounds, Figure, Snap};
use crate::lesson::Inputs;
use crate::locale::{Message, Spoken};
use crop_frame::CropFrame;
pub use diagram::BAR_HEIGHT as DIAGRAM_BAR_HEIGHT;
use diagram::DiagramEditor;
use handles::Handles;
#[cfg(not(target_arch = "wasm32"))]
pub use handles::handle_id;
use tools::Tools;

/// How many seconds a step's new marks take to appear.
const APPEARING_SECONDS: f64 = 0.35;
/// A label that has to move covers most of the way in this many seconds.
const LABEL_SECONDS: f64 = 0.05;
/// While a loop plays, a screen reader is told its verdict no more often than once in this many seconds.
const SPOKEN_VERDICT_SECONDS: f64 = 3.0;

#[derive(Default)]
pub struct FigureView {
    /// The step that is showing.
    step: Option<(OpenLessonId, usize)>,
    seconds_since_opening: f64,
    label_memory: LabelMemory,
    /// Where the labels were last drawn.
    labels: Vec<PlacedLabel>,
    handles: Handles,
    pub diagram: DiagramEditor,
    tools: Tools,
    crop_frame: CropFrame,
    /// Whether the Fit button is showing.
    offers_fit: bool,
    /// Where the figure was last drawn.
    pub surface: Option<Surface>,
    /// The verdict that a screen reader has, and when it got that.
    spoken_verdict: Option<(String, f64)>,
}

/// Where the figure's parts go in one frame.
pub struct FigureLayout {
    /// The figure together with its charts.
    whole: kurbo::Rect,
    figure: kurbo::Rect,
    /// The height of the strip along the figure's top that is left for a verdict.
    verdict_height: f64,
    charts: Vec<kurbo::Rect>,
    transform: Transform,
    /// The pointer is over the figure, and over nothing that is on it.
    contains_pointer: bool,
}

impl FigureView {
    /// Whether a handle has the keyboard.
    pub fn has_focus(&self) -> bool {
        self.handles.focused.is_some()
    }

    /// Reads the drags, clicks and keys that are meant for the figure. There is a `pen` only while presenting.
    ///
    /// The view is fitted as if the figure were less high by `spare`, which other stages need for their readouts.
    pub fn read_input(
        &mut self,
        ui: &mut Ui,
        state: &AppState,
        spare: f32,
        pen: Option<&mut Pen>,
    ) -> (FigureLayout, Vec<Action>) {
        let (lesson, snap) = (state.figure(), state.settings.snap);
        self.seconds_since_opening += frame_seconds(ui);
        let step = Some((lesson.id(), lesson.step()));
        if self.step != step {
            // A drag goes on when it has changed the page, as it does when it takes a question's grade away.
            let Self { handles, diagram, .. } = std::mem::take(self);
            *self = Self { step, handles, diagram, ..Self::default() };
        }
        let document = lesson.document();
        let figure = &document.step.figure;
        let space = lesson.sequence().space_needed(lesson.step());
        let whole = paint::area(ui.max_rect());
        let verdict_height = if space.verdict { VERDICT_HEIGHT.min(whole.height() / 4.0) } else { 0.0 };
        let (area, charts) = arrange(
            figure.view,
            lesson.sequence().chart_places(lesson.step(), &Inputs::at_stage(lesson.stage().number)),
            whole,
            verdict_height,
        );
        let room = kurbo::Rect { y0: area.y0 + verdict_height, ..area };
        let spare = if charts.is_empty() { f64::from(spare).min(room.height() / 2.0) } else { 0.0 };
        let fitted = kurbo::Rect { y1: room.y1 - spare, ..room };

        let mut actions = Vec::new();
        let before = lesson.view().camera;
        // Where an answer is to be drawn, a drag draws it. Otherwise it turns a figure in space, and pans a flat one.
        let diagram = document.step.diagram.as_ref();
        let drag_draws = diagram.is_some_and(|diagram| diagram.is_open)
            || figure.handles.iter().any(|handle| handle.placed_by_click);
        self.tools.take_hold(ui, state, figure, before.transform(figure, fitted));
        let is_changing = state.is_on_board() || state.editing.shows_panel();
        let is_game = lesson.used_controls().any() && !is_changing && !drag_draws && state.editing.tool.is_none();
        // A player's presses and fingers must not move the view.
        let holds_view = is_game && game::is_playing(lesson);
        let drag_pans = !drag_draws && !holds_view && figure.space.is_none() && !self.tools.holds_a_shaft();
        let (plot, camera) = widgets::within(ui, "plot", paint::rect(area), |ui| {
            viewport::plot(ui, before.transform(figure, fitted), before, drag_pans)
        });
        plot.widget_info(|| WidgetInfo::labeled(Role::Image, true, lesson.sequence().locale.say(Message::Figure)));
        ui.accesskit_node_builder(plot.id, |node| node.set_description(figure.describe()));
        let fitting = match lesson.view().wants_fit {
            true => Some(fit::camera(lesson, figure, fitted)),
            false if camera == before && ui.dragged_id().is_none() => fit::camera_for_slide(lesson, figure, fitted),
            false => None,
        };
        let camera = fitting.unwrap_or(if holds_view { before } else { camera });
        let transform = camera.transform(figure, fitted);
        self.surface = Some(Surface { id: plot.id, rect: plot.rect, transform, takes_clicks: is_game });
        if let Some(space) = figure.space.filter(|_| !drag_draws && !holds_view) {
            actions.extend(turning::read_drag(&plot, space.viewpoint));
        }
        if fitting.is_some() {
            actions.push(StepAction::SetFittedCamera(camera));
        } else if camera != before {
            actions.push(StepAction::MoveCamera(camera));
        }
        if lesson.view().visible != Some(transform.bounds(room)) {
            actions.push(StepAction::SetVisibleBounds(transform.bounds(room)));
        }

        // What is added later is on top: the pen is over the plot and the labels, and under the handles.
        let has_launcher = lesson.launcher().is_some();
        let mut changes = Vec::new();
        let label_was_clicked = !has_launcher
            && !is_game
            && diagram.is_none()
            && pins::read_input(ui, &self.labels, state, transform, &mut changes);
        let is_presenting = pen.is_some();
        if let Some(pen) = pen {
            pen.follow_pointer(ui, paint::rect(whole));
        }
        let target = FigureContext { lesson, figure, transform, room, snap };
        let contains_pointer = plot.contains_pointer();
        let layout = FigureLayout { whole, figure: area, verdict_height, charts, transform, contains_pointer };
        if let Some(diagram) = diagram {
            let change = self.diagram.read_input(ui, &plot, diagram, &target, &mut self.handles);
            return (layout, actions.into_iter().map(Action::Step).chain(change).collect());
        }
        if let Some(frame) = frame_to_show(state, figure).filter(|_| state.editing.tool.is_none()) {
            changes.extend(self.crop_frame.read_input(ui, frame, &target).map(Action::Figure));
        }
        let handle_was_clicked = self.handles.read_input(ui, &target, is_presenting, &mut actions);
        let was_clicked = plot.clicked() || handle_was_clicked;
        if has_launcher {
            actions.extend(clicks::aim_and_fire(ui, was_clicked, &target));
        } else {
            actions.extend(clicks::read_click(&plot, was_clicked, &target));
        }
        for (index, (chart, &area)) in figure.charts.iter().zip(&layout.charts).enumerate() {
            actions.extend(chart::read_input(ui, index, chart, area, lesson));
        }
        // A learner's click on a handle or a ball is part of the lesson, so it selects only once a figure is being changed.
        let is_free = !has_launcher && !is_game && !actions.iter().any(|action| matches!(action, StepAction::Restart));
        let selects = if is_changing {
            was_clicked || label_was_clicked
        } else {
            (plot.clicked() || label_was_clicked) && is_free
        };
        if let Some(pointer) = ui.pointer_interact_pos().filter(|_| selects) {
            let pick = selecting::pick_at(paint::point(pointer), state, figure, transform, &self.labels);
            changes.extend(selecting::read_click(ui, pick, state).map(Action::Figure));
        }
        // A finger that rests on a game is aiming, and is not asking for the panel.
        let is_aiming = plot.long_touched() && state.figure().used_controls().any();
        changes.extend((plot.secondary_clicked() && !is_aiming).then_some(FigureAction::Open.into()));
        changes.extend(
            self.tools
                .drag_shaft(ui, &plot, &target)
                .or_else(|| self.tools.read_input(ui, state, &target))
                .map(Action::Figure),
        );
        let actions = actions.into_iter().map(Action::Step).chain(changes).collect();
        (layout, actions)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        layout: &FigureLayout,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Vec<StepAction> {
        let lesson = state.figure();
        let document = lesson.document();
        let figure = &document.step.figure;
        let appeared =
            if lesson.reduces_motion() { 1.0 } else { (self.seconds_since_opening / APPEARING_SECONDS).min(1.0) };
        let appearance = Appearance {
            theme: renderer.theme,
            highlighted: renderer.highlighted,
            selected: state
                .editing
                .picks
                .iter()
                .filter(|pick| pick.edge.is_none())
                .map(|pick| pick.statement)
                .collect(),
            active: self.handles.active,
            focused: self.handles.focused.filter(|_| self.handles.by_keyboard),
            fade_in: 1.0 - (1.0 - appeared).powi(3),
            label_lag: if lesson.reduces_motion() { 0.0 } else { (-frame_seconds(ui) / LABEL_SECONDS).exp() },
            verdict_height: layout.verdict_height,
            pins: lesson.view().pins(lesson.scene()),
            overdraw: 30.0,
            grouped: false,
            ..Appearance::default()
        };
        let rect = paint::rect(layout.figure);
        let typesetter = &mut renderer.typesetter;
        let drawn = FigureDrawing::new(
            figure,
            layout.transform,
            layout.figure,
            &appearance,
            typesetter,
            &mut self.label_memory,
        );
        let painter = &ui.painter().with_clip_rect(rect);
        renderer.paint(painter, &drawn.drawing);
        selecting::paint(painter, &state.editing.picks, figure, layout.transform, &drawn.labels, renderer);
        let room = kurbo::Rect { y0: layout.figure.y0 + layout.verdict_height, ..layout.figure };
        if let Some(frame) = frame_to_show(state, figure) {
            self.crop_frame.paint(painter, frame, layout.transform, paint::rect(room), renderer);
        }
        selecting::paint_clicks(painter, state, figure, layout.transform, renderer);
        self.tools.paint(painter, state, layout.transform, renderer);
        if !layout.charts.is_empty() {
            ui.painter().rect_stroke(rect, 0.0, (1.0, paint::colour(renderer.theme.border())), StrokeKind::Outside);
        }
        for (chart, &area) in figure.charts.iter().zip(&layout.charts) {
            let drawing = draw_chart(chart, area, &appearance, &mut renderer.typesetter);
            renderer.paint(ui.painter(), &drawing);
        }

        let handle = self.handles.active.or(appearance.focused).and_then(|index| figure.handles.get(index));
        let pointer = ui.pointer_hover_pos().filter(|_| layout.contains_pointer && ui.dragged_id().is_none());
        let under_pointer = || drawn.variable_at(paint::point(pointer?));
        renderer.point_at(handle.and_then(|handle| handle.ink.variable).or_else(under_pointer));
        self.labels = drawn.labels;
        if appeared < 1.0 || self.label_memory.is_moving() {
            ui.request_repaint();
        }

        let mut actions =
            Vec::from_iter(show_verdict(ui, layout.whole, lesson, &appearance, renderer, &mut self.spoken_verdict));
        if let Some((seen, own)) = figure.space.zip(lesson.own_space()) {
            let room = paint::rect(room);
            actions.extend(turning::show_buttons(ui, room, seen.viewpoint, own.viewpoint, lesson.sequence().locale));
        }
        // The button neither comes nor goes while the figure moves.
        let inputs = lesson.inputs();
        if ui.dragged_id().is_none() && !inputs.playing && inputs.transition.is_none() {
            self.offers_fit = fit::would_help(lesson, figure, layout.transform, room);
        }
        let above_the_key = drawn.key_area.map_or(rect, |key| rect.with_max_y(key.y0 as f32 + 6.0));
        actions.extend(fit::show_buttons(ui, above_the_key, lesson, self.offers_fit));
        if lesson.view().wants_fit {
            ui.request_repaint();
        }
        actions
    }
}

/// What a drag or a click needs to know of the figure that it is on.
struct FigureContext<'a> {
    lesson: &'a LessonState,
    figure: &'a Figure,
    transform: Transform,
    /// The part of the window that the figure's view is fitted to.
    room: kurbo::Rect,
    snap: Snap,
}

/// The crop frame, which shows while the figure is being changed, unless a new one is being drawn.
fn frame_to_show(state: &AppState, figure: &Figure) -> Option<Bounds> {
    let is_changing = state.editing.shows_panel() || (state.is_on_board() && state.presentation.is_none());
    figure.crop.filter(|_| is_changing && state.editing.tool != Some(PointerTool::Crop))
}

fn frame_seconds(ui: &Ui) -> f64 {
    ui.input(|input| input.stable_dt).min(0.1).into()
}

/// While answers are hidden, a click on the verdict reveals them all.
fn show_verdict(
    ui: &Ui,
    area: kurbo::Rect,
    lesson: &LessonState,
    appearance: &Appearance,
    renderer: &mut Renderer,
    spoken: &mut Option<(String, f64)>,
) -> Option<StepAction> {
    let document = lesson.document();
    let verdict = document.step.verdict.as_ref().filter(|text| !text.0.is_empty())?;
    let (card, item) = draw_verdict(verdict, area, appearance, &mut renderer.typesetter);
    renderer.paint(ui.painter(), &[item]);
    let sense = if lesson.revealed().is_some() { Sense::CLICK } else { Sense::hover() };
    let response = ui.interact(paint::rect(card), ui.scope_id().with("verdict"), sense);
    let now = ui.input(|input| input.time);
    let is_in_play = document.step.loop_status.is_some() && lesson.inputs().playing;
    spoken.take_if(|(_, since)| !is_in_play || now >= *since + SPOKEN_VERDICT_SECONDS);
    let (words, _) = &*spoken.get_or_insert_with(|| (verdict.spoken(renderer.locale), now));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    widgets::announce(&response);
    response.clicked().then(|| StepAction::Reveal(document.step.answers()))
}
