//! The presenter's row of buttons, and when a board's or a slide's tools get out of the way.

use eframe::egui::{Align, Align2, Button, Layout, TextStyle, TextWrapMode, Ui, UiBuilder, vec2};

use super::Presenter;
use crate::app::panels::formula_box::FormulaBox;
use crate::app_state::AppState;
use crate::app_state::action::{Action, DialogKind, Direction, PresenterAction, StepAction};
use crate::locale::Message;

/// The tools go once the pointer has been still for this many seconds.
const SECONDS_IN_SIGHT: f32 = 3.0;

/// Whether the tools that fill `ui` are to be seen. A finger cannot hover, so a touch screen always has them.
pub fn are_tools_wanted(ui: &Ui) -> bool {
    let seconds_left = SECONDS_IN_SIGHT - ui.input(|input| input.pointer.time_since_last_movement());
    if seconds_left > 0.0 {
        ui.request_repaint_after_secs(seconds_left + 0.1);
    }
    // The formula box has the keyboard whenever nothing else does.
    let is_tabbing = ui.memory(|memory| memory.focused()).is_some_and(|id| id != FormulaBox::id());
    seconds_left > 0.0 || is_tabbing || ui.rect_contains_pointer(ui.max_rect()) || ui.input(|it| it.has_touch_screen())
}

impl Presenter {
    pub(super) fn show_tools(&self, ui: &mut Ui, state: &AppState) -> Vec<Action> {
        let (rect, locale) = (ui.max_rect().shrink2(vec2(10.0, 5.0)), state.locale());
        let layout = Layout::left_to_right(Align::Min).with_main_wrap(true);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
        ui.spacing_mut().interact_size.y = 28.0;
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding.x = 8.0;
        let hides_answers = state.active().revealed().is_some();
        let tools: [(Message, &str, bool, Action); 11] = [
            (Message::Back, "Page Up", false, PresenterAction::Click(Direction::Back).into()),
            (Message::Next, "Page Down", false, PresenterAction::Click(Direction::Forward).into()),
            (Message::Text, "T", self.shows_prose, PresenterAction::ToggleProse.into()),
            (Message::HideAnswers, "H", hides_answers, PresenterAction::ToggleHiddenAnswers.into()),
            (Message::Highlight, "L", self.highlights_pointer, PresenterAction::TogglePointerHighlight.into()),
            (Message::Pen, "P", self.pen.is_on, PresenterAction::TogglePen.into()),
            (Message::Erase, "E", false, PresenterAction::Erase.into()),
            (Message::Reset, "R", false, StepAction::Reset.into()),
            (Message::Board, "N", state.is_on_board(), Action::ToggleBoard),
            (Message::Find, "/", false, Action::OpenDialog(DialogKind::Contents)),
            (Message::Leave, "Esc", false, PresenterAction::Stop.into()),
        ];
        let mut actions = Vec::new();
        for (name, key, is_on, action) in tools {
            let button = Button::new(locale.say(name)).selected(is_on).frame_when_inactive(is_on);
            let mut response = ui.add(button.wrap_mode(TextWrapMode::Extend));
            // On a board, a letter starts a formula.
            if !(state.is_on_board() && matches!(key.as_bytes(), [b'A'..=b'Z'])) {
                response = response.on_hover_text(locale.say_with(Message::KeyOfTool, [("key", key.into())]));
            }
            actions.extend(response.clicked().then_some(action));
            if name == Message::Next {
                ui.add_space(12.0);
            }
        }

        // The lesson's title is shown only if there is room for all of it.
        let (title, colour) = (state.active().lesson().title.clone(), ui.visuals().weak_text_color());
        let title = ui.painter().layout_no_wrap(title, TextStyle::Body.resolve(ui.style()), colour);
        let room = rect.with_min_x(ui.cursor().left() + 12.0).with_min_y(ui.cursor().top());
        if title.size().x <= room.width() {
            ui.painter().galley(Align2::RIGHT_CENTER.align_size_within_rect(title.size(), room).min, title, colour);
        }
        actions
    }
}
