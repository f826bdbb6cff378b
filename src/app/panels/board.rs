//! A board's tools over its figure, and the list of what is on it.

use eframe::egui::{
    Align, Button, CornerRadius, Layout, PointerButton, Popup, Rect, RichText, TextStyle, Ui, UiBuilder, vec2,
};
use strum::IntoEnumIterator;

use super::body_rows;
use super::formula_box::FormulaBox;
use crate::app::presenter::are_tools_wanted;
use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app_state::action::{Action, FigureAction, LessonAction};
use crate::app_state::{AppState, PointerTool};
use crate::diagnostic::excerpt;
use crate::edit::{Board, Example, SelectedMark, Tool, as_typed};
use crate::figure::Background;
use crate::locale::{Locale, Message};

const ROW: f32 = 44.0;
/// Below this width, the box has a row of its own.
const WIDE: f32 = 620.0;
const BUTTONS_WIDTH: f32 = 400.0;
/// The width of the button that removes an entry.
const CROSS: f32 = 28.0;
/// No more bodies than this have their boxes in the column. Any body has them when it is selected.
const MAX_BODIES: usize = 3;

#[derive(Default)]
pub struct BoardTools {
    formula_box: FormulaBox,
}

impl BoardTools {
    pub fn height(width: f32) -> f32 {
        if width < WIDE { 2.0 * ROW } else { ROW + 6.0 }
    }

    /// Shows the tools over the top of a presented figure while they are wanted. An empty board has its starting points too.
    pub fn show_over(
        &mut self,
        ui: &mut Ui,
        figure: Rect,
        board: Board<'_>,
        state: &AppState,
        renderer: &Renderer,
    ) -> Option<Action> {
        let (is_empty, height) = (board.entries().is_empty(), Self::height(figure.width()));
        let action = widgets::within(ui, "tools", figure.with_max_y(figure.top() + height), |ui| {
            let is_in_use = is_empty || state.editing.tool.is_some() || self.formula_box.is_in_use();
            if !is_in_use && (!are_tools_wanted(ui) || ui.dragged_id().is_some()) {
                ui.set_opacity(0.0);
            }
            widgets::cover(ui);
            self.show(ui, board, state, renderer)
        });
        if !is_empty || state.editing.tool.is_some() {
            return action;
        }
        let rows = if figure.width() < WIDE { 4.0 } else { 2.5 };
        let room = figure.with_min_y(figure.bottom() - rows * ROW);
        let started = widgets::within(ui, "starting points", room, |ui| {
            widgets::cover(ui);
            widgets::within(ui, "inside", room.shrink2(vec2(12.0, 6.0)), |ui| starting_points(ui, state))
        });
        started.or(action)
    }

    pub fn show(&mut self, ui: &mut Ui, board: Board<'_>, state: &AppState, renderer: &Renderer) -> Option<Action> {
        let rect = ui.max_rect().shrink2(vec2(12.0, 3.0));
        let (buttons, field) = match rect.width() + 24.0 < WIDE {
            true => rect.split_top_bottom_at_fraction(0.5),
            false => rect.split_left_right_at_x(
                rect.left() + BUTTONS_WIDTH + if state.presentation.is_some() { 60.0 } else { 0.0 },
            ),
        };
        let row = &mut ui.new_child(UiBuilder::new().max_rect(buttons).layout(Layout::left_to_right(Align::Center)));
        row.spacing_mut().item_spacing.x = 4.0;
        row.spacing_mut().button_padding.x = if buttons.width() < BUTTONS_WIDTH { 3.0 } else { 6.0 };
        let mut outcome = None;
        let mut chosen = None;
        let is_flat = state.active().own_space().is_none();
        let tools = Tool::iter()
            .map(|tool| (tool.name(), PointerTool::Draw(tool)))
            .chain([(Message::ToolNote, PointerTool::Note)]);
        for (name, tool) in tools {
            let is_chosen = state.editing.tool == Some(tool);
            let response = row.add(Button::new(board.lesson.locale.say(name)).selected(is_chosen));
            match tool {
                _ if !response.clicked() => {}
                // With the keyboard, or in space, there is no drag to say where it goes.
                PointerTool::Draw(tool) if !(is_flat && response.clicked_by(PointerButton::Primary)) => {
                    outcome = Some(board.add(tool));
                }
                _ => chosen = Some(FigureAction::ChooseTool((!is_chosen).then_some(tool)).into()),
            }
        }

        // At other times this button is beside the list of entries.
        if state.presentation.is_some() {
            chosen = chosen.or(clear_button(row, board.lesson.locale));
        }

        let field = field.shrink2(vec2(0.0, (field.height() - 32.0).max(0.0) / 2.0));
        let entered = self.formula_box.show(ui, field, board, state, renderer);
        if let Some(Err(why)) = &outcome {
            self.formula_box.refuse(why, board.lesson.locale);
            ui.request_repaint();
        }
        let changed = entered.or(outcome.and_then(Result::ok));
        chosen.or(changed.map(|lesson| LessonAction::ChangeBoard(Box::new(lesson)).into()))
    }
}

/// What the text column has for a board.
pub fn column(ui: &mut Ui, board: Board<'_>, background: Background, state: &AppState) -> Option<Action> {
    let mut action = None;
    for body in board.bodies().iter().take(MAX_BODIES) {
        action = body_rows::show(ui, board, body, state.active()).or(action);
    }
    let action = entries(ui, board, state).or(action);
    widgets::background(ui, background, board.lesson.locale)
        .map(|new| FigureAction::SetBackground(new).into())
        .or(action)
}

/// A chip for each thing on the board.
fn entries(ui: &mut Ui, board: Board<'_>, state: &AppState) -> Option<Action> {
    let entries = board.entries();
    let locale = board.lesson.locale;
    if entries.is_empty() {
        ui.label(locale.say(Message::EmptyBoard));
        return starting_points(ui, state);
    }
    let mut action = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        ui.spacing_mut().interact_size.y = 28.0;
        for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.part_of.is_none()) {
            action = chip(ui, board, index, &as_typed(&entry.name)).or(action.take());
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        if ui.button(locale.say(Message::ChangeFigure)).clicked() {
            action = Some(FigureAction::Open.into());
        }
        let menu =
            Popup::menu(&ui.button(format!("{}…", locale.say(Message::StartFrom)))).show(|ui| gallery(ui, state));
        action = clear_button(ui, locale).or(menu.and_then(|menu| menu.inner)).or(action.take());
    });
    action
}

/// An entry's name, which selects its mark, and a cross, which removes the entry.
fn chip(ui: &mut Ui, board: Board<'_>, index: usize, entry: &str) -> Option<Action> {
    let locale = board.lesson.locale;
    let about = |message| locale.say_with(message, [("name", entry.into())]);
    let (name, font) = (excerpt(entry), TextStyle::Button.resolve(ui.style()));
    let name_width = ui.painter().layout_no_wrap(name.clone(), font, ui.visuals().text_color()).size().x;
    let width = (name_width + 2.0 * ui.spacing().button_padding.x + CROSS + 1.0).min(ui.max_rect().width());
    // The two buttons share one place in the row, so that they wrap together.
    let (_, rect) = ui.allocate_space(vec2(width, ui.spacing().interact_size.y));
    let (left, right) = rect.split_left_right_at_x(rect.right() - CROSS);
    let round = ui.visuals().widgets.inactive.corner_radius;
    let name = Button::new(name).truncate().corner_radius(CornerRadius { ne: 0, se: 0, ..round });
    let cross = Button::new("×").corner_radius(CornerRadius { nw: 0, sw: 0, ..round });
    let name = ui.place(left, name).accessible_name(about(Message::SelectEntry));
    let cross = ui.place(right, cross).accessible_name(about(Message::RemoveEntry));
    if widgets::clicked_once(&cross.on_hover_text(locale.say(Message::RemoveEntryHelp))) {
        return Some(LessonAction::RemoveFromBoard(index).into());
    }
    let statement = name.clicked().then(|| board.last_statement_in(index)).flatten()?;
    Some(FigureAction::Select(vec![SelectedMark { statement, edge: None }]).into())
}

fn clear_button(ui: &mut Ui, locale: Locale) -> Option<Action> {
    let button = ui.button(locale.say(Message::Clear)).accessible_name(locale.say(Message::ClearTheBoard));
    button.on_hover_text(locale.say(Message::ClearTheBoardHelp)).clicked().then_some(LessonAction::ClearBoard.into())
}

/// What an empty board can start from.
fn starting_points(ui: &mut Ui, state: &AppState) -> Option<Action> {
    ui.label(RichText::new(state.locale().say(Message::StartFrom)).font(style::bold(14.5)));
    ui.horizontal_wrapped(|ui| gallery(ui, state)).inner
}

fn gallery(ui: &mut Ui, state: &AppState) -> Option<Action> {
    let left = state.step_left_for_board().map(|_| (Message::FigureThatWasLeft, FigureAction::StartFromStepLeft));
    let examples = Example::iter().map(|example| (example.name(), FigureAction::StartFrom(example)));
    let mut chosen = None;
    for (name, action) in left.into_iter().chain(examples) {
        if widgets::toggle(ui, state.locale().say(name), false) {
            chosen = Some(action.into());
        }
    }
    chosen
}
