//! The keys that steer a game, and those that it keeps from the rest of the window.

use eframe::egui::{Event, FocusDirection, Key, Ui};

use super::{ButtonChanges, Buttons};
use crate::app_state::UsedControls;

#[derive(Default)]
pub struct Keyboard {
    /// The keys that the game has taken and that are still down, in the order in which they were pressed.
    held: Vec<Key>,
    /// Whether a key has steered since the screen was last touched.
    is_in_use: bool,
}

impl Keyboard {
    pub fn is_in_use(&self) -> bool {
        self.is_in_use
    }

    /// Follows this paint's keys, and takes the game's out of the input.
    ///
    /// Of the controls that are `used`, only the `wanted` steer now. A game that `takes_keys` keeps the letters too.
    pub(super) fn read(
        &mut self,
        ui: &Ui,
        used: UsedControls,
        wanted: UsedControls,
        takes_keys: bool,
    ) -> ButtonChanges {
        let is_typing = ui.text_edit_focused();
        if is_typing {
            self.held.clear();
        }
        let (mut changes, mut has_taken) = (ButtonChanges::default(), false);
        let mut is_left_for_others = |event: &Event| {
            let &Event::Key { key, physical_key, pressed, repeat, modifiers } = event else {
                self.is_in_use &= !matches!(event, Event::Touch { .. });
                return !(takes_keys && matches!(event, Event::Text(_)));
            };
            // W, A, S and D go by their places, which other layouts give to other letters.
            let place = if is_letter(key) { physical_key.unwrap_or(key) } else { key };
            let steers = buttons_of(place).is_some_and(|buttons| if buttons.fire { wanted.fire } else { wanted.keys });
            let is_plain = !(modifiers.command || modifiers.ctrl || modifiers.alt);
            let is_held = self.held.contains(&place);
            // The Space that has resumed a game must not fire as it repeats.
            let is_new = !repeat || (takes_keys && place != Key::Space);
            if !pressed {
                self.held.retain(|&held| held != place);
            } else if is_plain && steers && !is_held && is_new {
                self.held.push(place);
                (changes.has_pressed, self.is_in_use) = (true, true);
            }
            changes.moments.push(self.buttons());
            let is_a_shortcut = key == Key::Slash || (is_letter(key) && key != Key::P) || is_an_arrow(key);
            let repeats_space = used.any() && !is_typing && key == Key::Space && repeat;
            let is_taken =
                pressed && (self.held.contains(&place) || repeats_space || (takes_keys && is_plain && is_a_shortcut));
            has_taken |= is_taken;
            !is_taken
        };
        ui.input_mut(|input| input.events.retain(|event| is_left_for_others(event)));
        if has_taken {
            // egui has already noted that an arrow key should move the focus.
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        changes.moments.push(self.buttons());
        changes
    }

    fn buttons(&self) -> Buttons {
        self.held.iter().filter_map(|&key| buttons_of(key)).fold(Buttons::default(), Buttons::with)
    }
}

fn buttons_of(key: Key) -> Option<Buttons> {
    let none = Buttons::default();
    Some(match key {
        Key::ArrowLeft | Key::A => Buttons { across: -1, ..none },
        Key::ArrowRight | Key::D => Buttons { across: 1, ..none },
        Key::ArrowUp | Key::W => Buttons { upwards: 1, ..none },
        Key::ArrowDown | Key::S => Buttons { upwards: -1, ..none },
        Key::Space => Buttons { fire: true, ..none },
        _ => return None,
    })
}

fn is_an_arrow(key: Key) -> bool {
    matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
}

pub fn is_letter(key: Key) -> bool {
    matches!(key.name().as_bytes(), [letter] if letter.is_ascii_alphabetic())
}
