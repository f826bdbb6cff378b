//! Presenting: the figure, the title and the working, as large as the screen allows.

mod column;
mod pen;
mod working;
mod wrong_line;

use eframe::egui::{
    Align, Align2, Button, Color32, CursorIcon, Frame, Id, Label, Layout, Rect, RichText, ScrollArea, Sense,
    TextWrapMode, Ui, UiBuilder, Vec2, vec2,
};

use super::panels::{board, rule_question};
use super::render::{self, Renderer, paint};
use super::rule_editor::in_step;
use super::{loop_editor, platform, widgets};
use crate::app_state::action::{Action, DialogKind, Direction, PresenterAction, StepAction};
use crate::app_state::{AppState, PracticeKind};
use crate::document::{Document, RuleNote, VersionSource};
use crate::locale::Message;
use crate::text::{Hue, Text};
use column::Column;

pub use pen::Pen;

/// The screen is scaled until this many points just fit.
const POINTS: [f32; 2] = [960.0, 600.0];
const UPRIGHT_POINTS: [f32; 2] = [480.0, 800.0];
const TITLE_HEIGHT: f32 = 58.0;
const TOOLS_HEIGHT: f32 = 40.0;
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
}

/// Where the presenter's parts go in one frame.
pub struct PresenterLayout {
    title: Rect,
    /// The column of text. A step with nothing to put there has none.
    pub column: Option<Rect>,
    pub figure: Option<Rect>,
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
    pub fn begin(&mut self, ui: &Ui, state: &AppState, renderer: &Renderer) -> PresenterLayout {
        let screen = ui.content_rect();
        let is_upright = screen.aspect_ratio() < 0.9;
        let points = Vec2::from(if is_upright { UPRIGHT_POINTS } else { POINTS });
        let zoom = (screen.size() * ui.zoom_factor() / points).min_elem().clamp(0.4, 8.0);
        if (zoom / ui.zoom_factor() - 1.0).abs() > 0.02 {
            ui.set_zoom_factor(zoom);
        }
        ui.painter().rect_filled(screen, 0.0, paint::colour(renderer.theme.paper()));

        let whole = Rect::from_min_size(ui.max_rect().min, ui.max_rect().size().max(vec2(400.0, 300.0)));
        let (title, rest) = whole.split_top_bottom_at_y(whole.top() + TITLE_HEIGHT);
        let (body, tools) =
            rest.split_top_bottom_at_y(rest.bottom() - TOOLS_HEIGHT * if is_upright { 1.8 } else { 1.0 });
        let (column, figure) = if !state.has_figure() {
            (Some(body), body)
        } else if !self.has_column(state) {
            (None, body)
        } else if is_upright {
            let (figure, column) = body.split_top_bottom_at_y(body.bottom() - (body.height() * 0.38).round());
            (Some(column), figure)
        } else {
            let (column, figure) = body.split_left_right_at_x(body.left() + (body.width() * 0.41).round());
            (Some(column), figure)
        };
        self.pen.turn_to(Id::unique((state.figure().id(), state.figure().step())), state.is_on_board());
        self.pen.follow_pointer(ui, whole.with_max_y(tools.top()));
        if column.is_none() {
            self.column = Column::default();
        }
        PresenterLayout { title, column, figure: state.has_figure().then_some(figure), tools }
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
            let column = |ui: &mut Ui| match state.active().board().filter(|board| board.entries().is_empty()) {
                Some(_) => board::starting_points(ui, state),
                None => self.column.show(ui, state, self.shows_prose || !state.has_figure(), renderer),
            };
            actions.extend(widgets::within(ui, "column", rect.shrink2(vec2(20.0, 6.0)), column));
        }
        show_title(ui, layout.title.shrink2(vec2(20.0, 6.0)), &state.active().document(), renderer);
        self.pen.paint(ui, renderer.ink(Hue::Red));
        if let Some(pointer) = ui.pointer_hover_pos().filter(|_| self.highlights_pointer) {
            let yellow = Color32::from_rgb(255, 200, 0);
            ui.painter().circle(pointer, 28.0, yellow.gamma_multiply(0.3), (2.0, yellow));
        }
        ui.painter().rect_filled(layout.tools, 0.0, paint::colour(renderer.theme.card()));
        actions.extend(widgets::within(ui, "tools", layout.tools.shrink2(vec2(10.0, 0.0)), |ui| {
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

    fn has_column(&self, state: &AppState) -> bool {
        let lesson = state.active();
        self.shows_prose
            || state.practice.pages().is_some()
            // A block or a projectile has its numbers in its labels, and needs the whole width for them.
            || (state.is_on_board() && lesson.board().is_none_or(|board| board.bodies().is_empty()))
            || lesson.has_editor()
            || lesson.sequence().steps[lesson.step()].stages.len() > 1
            || lesson.sequence().space_needed(lesson.step()).working
            || !lesson.document().step.workings.is_empty()
    }

    fn show_tools(&self, ui: &mut Ui, state: &AppState) -> Vec<Action> {
        let rect = ui.max_rect().shrink2(vec2(0.0, 5.0));
        ui.spacing_mut().interact_size.y = 28.0;
        let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        let mut actions = Vec::new();
        let mut tool = |ui: &mut Ui, name: &str, key: &str, is_on: bool, action: Action| {
            let button = Button::new(name).selected(is_on).frame_when_inactive(is_on).wrap_mode(TextWrapMode::Extend);
            let mut response = ui.add(button);
            // On a board, a letter starts a formula.
            if !(state.is_on_board() && matches!(key.as_bytes(), [b'A'..=b'Z'])) {
                response = response.on_hover_text(state.locale().say_with(Message::KeyOfTool, [("key", key.into())]));
            }
            if response.clicked() {
                actions.push(action);
            }
        };
        tool(ui, state.locale().say(Message::Back), "Page Up", false, PresenterAction::Click(Direction::Back).into());
        tool(
            ui,
            state.locale().say(Message::Next),
            "Page Down",
            false,
            PresenterAction::Click(Direction::Forward).into(),
        );
        ui.add_space(12.0);
        tool(ui, state.locale().say(Message::Text), "T", self.shows_prose, PresenterAction::ToggleProse.into());
        tool(
            ui,
            state.locale().say(Message::HideAnswers),
            "H",
            state.active().revealed().is_some(),
            PresenterAction::ToggleHiddenAnswers.into(),
        );
        tool(
            ui,
            state.locale().say(Message::Highlight),
            "L",
            self.highlights_pointer,
            PresenterAction::TogglePointerHighlight.into(),
        );
        tool(ui, state.locale().say(Message::Pen), "P", self.pen.is_on, PresenterAction::TogglePen.into());
        tool(ui, state.locale().say(Message::Erase), "E", false, PresenterAction::Erase.into());
        tool(ui, state.locale().say(Message::Reset), "R", false, StepAction::Reset.into());
        tool(ui, state.locale().say(Message::Board), "N", state.is_on_board(), Action::ToggleBoard);
        tool(ui, state.locale().say(Message::Find), "/", false, Action::OpenDialog(DialogKind::Contents));
        tool(ui, state.locale().say(Message::Leave), "Esc", false, PresenterAction::Stop.into());

        let rest = Rect::from_min_max(ui.cursor().min, rect.max).with_max_y(ui.cursor().top() + 30.0);
        let right = &mut ui.new_child(UiBuilder::new().max_rect(rest).layout(Layout::right_to_left(Align::Center)));
        right.add(Label::new(RichText::new(short_position(state)).weak()).truncate());
        actions
    }
}

/// The step's title, and at its right, whose version the figure runs of each rule that has been written.
fn show_title(ui: &mut Ui, strip: Rect, document: &Document, renderer: &mut Renderer) {
    let is_written = |note: &&RuleNote| matches!(note.source, VersionSource::Yours | VersionSource::OursAsWrong);
    let notes = document.rule_notes.iter().filter(is_written).map(|note| note.text.clone());
    let mut title_room = strip;
    if let Some(notes) = notes.reduce(|text, note| text.then(Text::words(" ")).then(note)) {
        let set = renderer.typesetter.text(&notes, 12.0, (0.45 * strip.width()).into());
        let room = Align2::RIGHT_CENTER.align_size_within_rect(render::size(&set), strip);
        widgets::within(ui, "rule notes", room, |ui| renderer.add(ui, &set, Hue::Grey, &notes));
        title_room = strip.with_max_x(room.left() - 16.0);
    }
    widgets::within(ui, "title", title_room, |ui| {
        let set = renderer.typesetter.line(&document.step.title, 30.0, ui.available_width().into());
        widgets::heading(&renderer.add(ui, &set, Hue::Black, &document.step.title));
    });
}

/// Where the class is, in few enough words to fit beside the tools.
fn short_position(state: &AppState) -> String {
    let open = &state.lessons.current().state;
    let (lesson, step) = (open.sequence(), open.step());
    let number = state.practice.question().map(|question| question.number);
    let number = number.filter(|_| state.practice.kind() != Some(PracticeKind::Example));
    match number.or(state.practice.rule().map(|rule| rule.number)) {
        Some(number) => lesson.locale.say_with(
            Message::QuestionPosition,
            [("lesson", (&state.active().lesson().title).into()), ("number", (number + 1).into())],
        ),
        None => format!(
            "{} · {}",
            lesson.title,
            lesson
                .locale
                .say_with(Message::PartOfWhole, [("part", (step + 1).into()), ("whole", lesson.steps.len().into())])
        ),
    }
}

/// A click ends the black screen.
pub fn show_blank_screen(ui: &Ui) -> Vec<Action> {
    let screen = ui.content_rect();
    ui.ctx().layer_painter(ui.layer_id()).rect_filled(screen, 0.0, Color32::BLACK);
    let response = ui.interact(screen, ui.scope_id().with("blank"), Sense::CLICK).on_hover_cursor(CursorIcon::None);
    if response.clicked() { vec![PresenterAction::ToggleBlank.into()] } else { Vec::new() }
}
