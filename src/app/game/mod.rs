//! The keyboard, the pointer and the touch controls, as the controls of a loop that is being played.

mod keyboard;
mod pointer;
mod touch_pad;

use eframe::egui::{Context, Id, Rect, Ui};

use super::{platform, widgets};
use crate::app_state::action::{Action, StepAction};
use crate::app_state::{AppState, LessonState, Steering, UsedControls};
use keyboard::Keyboard;
pub use keyboard::is_letter;
use pointer::Pointer;
pub use pointer::Surface;
use touch_pad::TouchPad;

#[derive(Default)]
pub struct GameControls {
    keyboard: Keyboard,
    pointer: Pointer,
    pad: TouchPad,
    /// Whether the window had the keyboard in the last paint.
    had_focus: bool,
}

/// Whether a loop that reads controls is playing.
pub fn is_playing(lesson: &LessonState) -> bool {
    lesson.clock().playing && lesson.used_controls().any()
}

/// Whether a game had the keyboard in the last paint.
pub fn has_keyboard(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(keyboard_id())) == Some(true)
}

fn keyboard_id() -> Id {
    Id::unique("a game has the keyboard")
}

/// Whether the reader is likely to play with fingers.
pub fn is_by_touch(ui: &Ui) -> bool {
    widgets::is_a_phone(ui) || ui.input(|input| input.has_touch_screen())
}

impl GameControls {
    /// Reads this paint's controls, before the loop's frame is run. The keys that a game takes reach nothing else.
    ///
    /// `surface` is where the figure was last drawn. A game pauses when it `is_covered`, or the window loses the keyboard.
    pub fn read(&mut self, ui: &Ui, state: &AppState, surface: Option<Surface>, is_covered: bool) -> Vec<Action> {
        let lesson = state.figure();
        let (used, was_playing) = (lesson.used_controls(), is_playing(lesson));
        let has_focus = ui.input(|input| input.focused);
        let has_lost_focus = std::mem::replace(&mut self.had_focus, has_focus) && !has_focus;
        if has_lost_focus || is_covered {
            *self = Self { had_focus: has_focus, ..Self::default() };
            note_keyboard(ui, false);
            return Vec::from_iter(was_playing.then(|| StepAction::Pause.into()));
        }

        let is_typing = ui.text_edit_focused();
        let pad_before = self.pad.buttons();
        let pad = self.pad.read(ui);
        let pointed = self.pointer.read(ui, surface.filter(|_| used.any()), &self.pad, was_playing);
        let takes_keys = was_playing && used.needs_keyboard() && !is_typing && !ui.any_popup_open();
        let keys = self.keyboard.read(ui, used, if takes_keys { used } else { starting_keys(ui, state) }, takes_keys);
        note_keyboard(ui, takes_keys);

        if is_typing && (pointed.has_pressed || pointed.starts || pad.has_pressed) {
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        let starts = !was_playing && used.any() && (keys.has_pressed || pad.has_pressed || pointed.starts);
        if !was_playing && !starts {
            return Vec::new();
        }
        // A click that only resumes the game, or only takes the keyboard back, is no move in it.
        let is_first_click = pointed.starts && lesson.clock().time == 0.0 && !lesson.is_replaying();
        let mut click = !is_typing && (is_first_click || (was_playing && pointed.has_pressed));
        let up: i8 = if surface.is_some_and(|surface| surface.transform.up > 0.0) { -1 } else { 1 };
        let of_keys = keys.moments.iter().map(|&keys| keys.with(pad_before));
        let moments = of_keys.chain(pad.moments.iter().map(|&pad| keys.now().with(pad)));

        let mut actions = Vec::from_iter(starts.then(|| StepAction::PlayOrPause.into()));
        let mut latest = lesson.steering();
        for Buttons { across, upwards, fire } in moments {
            let click = std::mem::take(&mut click);
            let steering = Steering { keys: [across, upwards * up], fire, pointer: pointed.place, click };
            if std::mem::replace(&mut latest, steering) != steering {
                actions.push(StepAction::Steer(steering).into());
            }
        }
        actions
    }

    /// Whether the pointer or a finger is down on a game's controls, and so is dragging nothing.
    pub fn holds_pointer(&self) -> bool {
        self.pointer.is_on_figure() || self.pad.is_held()
    }

    /// Shows any touch controls that have no text to lie over, and returns what is left of the `room`.
    pub fn show_pad_beside(&mut self, ui: &mut Ui, state: &AppState, room: Rect) -> Rect {
        self.pad.show_beside(ui, state, room)
    }

    /// Shows any touch controls over the foot of the lesson's `text`, while a game is playing.
    pub fn show_pad_over(&mut self, ui: &mut Ui, state: &AppState, text: Rect) {
        if is_playing(state.figure()) && !ui.text_edit_focused() && !self.keyboard.is_in_use() {
            self.pad.show_over(ui, state, text);
        }
    }
}

/// The keys that start a paused game and are a move in it too. They have no other use, and drop nothing that was played.
fn starting_keys(ui: &Ui, state: &AppState) -> UsedControls {
    let lesson = state.figure();
    let used = lesson.used_controls();
    let is_ready = used.needs_keyboard()
        && !(lesson.clock().playing || lesson.is_replaying() || lesson.is_at_end() || ui.any_popup_open())
        && state.editing.tool.is_none()
        && ui.memory(|memory| memory.focused().is_none());
    UsedControls {
        keys: is_ready && used.keys && state.presentation.is_none(),
        fire: is_ready && used.fire && lesson.clock().time == 0.0,
        ..UsedControls::default()
    }
}

fn note_keyboard(ui: &Ui, is_the_games: bool) {
    if has_keyboard(ui.ctx()) != is_the_games {
        ui.data_mut(|data| data.insert_temp(keyboard_id(), is_the_games));
        platform::give_keys_to_game(is_the_games);
    }
}

/// The direction and the fire button, on the keyboard or on the touch controls.
#[derive(Clone, Copy, Default, PartialEq)]
struct Buttons {
    across: i8,
    /// This is 1 towards the top of the screen, whichever way the figure's y axis goes.
    upwards: i8,
    fire: bool,
}

impl Buttons {
    /// Both sets of buttons together. Where they go opposite ways, the `later` wins.
    fn with(self, later: Self) -> Self {
        let axis = |earlier: i8, later: i8| if later == 0 { earlier } else { later };
        Self {
            across: axis(self.across, later.across),
            upwards: axis(self.upwards, later.upwards),
            fire: self.fire || later.fire,
        }
    }
}

/// What some buttons have done during one paint.
#[derive(Default)]
struct ButtonChanges {
    /// The buttons that were down after each change, so that no tap is lost. The last are those that are down now.
    moments: Vec<Buttons>,
    has_pressed: bool,
}

impl ButtonChanges {
    fn now(&self) -> Buttons {
        self.moments.last().copied().unwrap_or_default()
    }
}
