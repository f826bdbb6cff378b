//! A board's tools over its figure, and the list of what is on it.

use eframe::egui::{
    Align, Button, Id, Layout, Popup, PopupKind, RectAlign, TextEdit, TextWrapMode, Ui, UiBuilder, vec2,
};
use strum::IntoEnumIterator;

use crate::app::action::{Action, LessonAction};
use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app::widgets::quoted;
use crate::fault::excerpt;
use crate::lesson::{Board, BoardError, Lesson, Tool};
use crate::locale::Message;
use crate::text::Hue;

const ROW: f32 = 44.0;
/// Below this width, the box has a row of its own.
const WIDE: f32 = 560.0;
const BUTTONS_WIDTH: f32 = 345.0;

#[derive(Default)]
pub struct BoardTools {
    typed: String,
    /// Why the last line was refused, in red, or what is doubtful about it, in orange.
    remark: Option<(String, Hue)>,
}

impl BoardTools {
    pub fn height(width: f32) -> f32 {
        if width < WIDE { 2.0 * ROW } else { ROW + 6.0 }
    }

    pub fn show(&mut self, ui: &mut Ui, board: Board<'_>, presenting: bool, renderer: &Renderer) -> Option<Action> {
        let rect = ui.max_rect().shrink2(vec2(12.0, 3.0));
        let (buttons, field) = match rect.width() + 24.0 < WIDE {
            true => rect.split_top_bottom_at_fraction(0.5),
            false => rect.split_left_right_at_x(rect.left() + BUTTONS_WIDTH),
        };
        let row = &mut ui.new_child(UiBuilder::new().max_rect(buttons).layout(Layout::left_to_right(Align::Center)));
        row.spacing_mut().item_spacing.x = 4.0;
        row.spacing_mut().button_padding.x = if buttons.width() < BUTTONS_WIDTH { 5.0 } else { 8.0 };
        let mut outcome = None;
        for tool in Tool::iter() {
            if row
                .button(board.lesson.locale.say(tool.name()))
                .on_hover_text(board.lesson.locale.say(Message::AddsOne))
                .clicked()
            {
                outcome = Some(board.add(tool));
            }
        }
        let clear = row.add_enabled(!board.entries().is_empty(), Button::new(board.lesson.locale.say(Message::Clear)));
        if clear
            .accessible_name(board.lesson.locale.say(Message::ClearTheBoard))
            .on_hover_text(board.lesson.locale.say(Message::ClearTheBoardHelp))
            .clicked()
        {
            outcome = Some(board.clear());
        }

        let edit = TextEdit::singleline(&mut self.typed).id(Id::unique("board")).margin(7).char_limit(500);
        let field = field.shrink2(vec2(0.0, (field.height() - 32.0).max(0.0) / 2.0));
        let response = ui
            .put(field, edit.hint_text(board.lesson.locale.say(Message::FormulaHint)))
            .accessible_name(board.lesson.locale.say(Message::Formula));
        self.remark.take_if(|_| response.changed() || response.clicked_elsewhere());
        if widgets::is_entered(&response) && !self.typed.trim().is_empty() {
            let entered = self.enter(board);
            // While presenting, the next key is more likely the clicker's or the presenter's than a new formula.
            if entered.is_err() || !presenting {
                response.request_focus();
            }
            outcome = Some(entered);
        }
        if let Some(Err(why)) = &outcome {
            self.remark = Some((why.to_string(), Hue::Red));
        }
        if let Some((remark, hue)) = &self.remark {
            let popup =
                Popup::from_response(&response).kind(PopupKind::Tooltip).align(RectAlign::BOTTOM_START).gap(6.0);
            popup.width(300.0).interactable(false).show(|ui| ui.colored_label(renderer.ink(*hue), quoted(remark)));
        }
        Some(LessonAction::ChangeBoard(Box::new(outcome?.ok()?)).into())
    }

    fn enter(&mut self, board: Board<'_>) -> Result<Lesson, BoardError> {
        let lesson = board.enter(&self.typed)?;
        let doubt = Board { lesson: &lesson, ..board }.doubt_about(&self.typed, board.lesson);
        self.remark = doubt.map(|doubt| (doubt, Hue::Orange));
        self.typed.clear();
        Ok(lesson)
    }
}

/// A button for each thing on the board, which takes it off.
pub fn entries(ui: &mut Ui, board: Board<'_>) -> Option<Action> {
    let entries = board.entries();
    if entries.is_empty() {
        ui.label(board.lesson.locale.say(Message::EmptyBoard));
        return None;
    }
    let mut action = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding = vec2(8.0, 4.0);
        ui.spacing_mut().interact_size.y = 28.0;
        for (index, entry) in entries.iter().enumerate() {
            let button = Button::new(excerpt(entry.name)).right_text("×").wrap_mode(TextWrapMode::Extend);
            let response = ui
                .add(button)
                .accessible_name(board.lesson.locale.say_with(Message::RemoveEntry, [("name", entry.name.into())]));
            if widgets::clicked_once(&response.on_hover_text(board.lesson.locale.say(Message::RemoveEntryHelp))) {
                action = Some(LessonAction::RemoveFromBoard(index).into());
            }
        }
    });
    action
}
