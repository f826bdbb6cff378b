//! The keys that work anywhere, and the list of all keys.

use eframe::egui::{Grid, Id, Key, Modal, Modifiers, RichText, Ui};

use super::session::Session;
use super::style;

const KEYS: &[(&str, &str)] = &[
    ("Page Down, Page Up", "Next step, step before"),
    ("Tab", "Go to the next handle, field or button"),
    ("Arrow keys", "Move the handle"),
    ("Shift", "Hold to move without snapping"),
    ("Space", "Play or pause"),
    ("Comma, Full stop", "Previous impact, next impact"),
    ("F", "Fire a ball"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("R", "Reset the step"),
    ("Home", "Restore the view after panning or zooming"),
    ("Ctrl +, Ctrl −", "Larger or smaller text"),
    ("F1", "This list"),
];

/// `buttons_first` leaves Space to whichever widget has the keyboard.
pub fn read(ui: &Ui, session: &mut Session, list_open: &mut bool, buttons_first: bool) {
    let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    *list_open ^= pressed(Modifiers::NONE, Key::F1);
    for (key, place) in [(Key::PageDown, session.next()), (Key::PageUp, session.previous())] {
        if let (true, Some(place)) = (pressed(Modifiers::NONE, key), place) {
            session.go(place);
        }
    }
    if ui.text_edit_focused() {
        return;
    }
    if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y) {
        session.redo();
    } else if pressed(Modifiers::COMMAND, Key::Z) {
        session.undo();
    } else if pressed(Modifiers::NONE, Key::R) {
        session.reset();
    } else if pressed(Modifiers::NONE, Key::F) {
        session.fire();
    } else if pressed(Modifiers::NONE, Key::Comma) {
        session.step_to_impact(false);
    } else if pressed(Modifiers::NONE, Key::Period) {
        session.step_to_impact(true);
    }
    let taken = buttons_first && ui.memory(|memory| memory.focused().is_some());
    if let Some(duration) = session.shown().duration.filter(|_| !taken && pressed(Modifiers::NONE, Key::Space)) {
        session.clock.toggle(duration);
    }
}

pub fn list(ui: &Ui, open: &mut bool) {
    if !*open {
        return;
    }
    let modal = Modal::new(Id::unique("keys")).show(ui.ctx(), |ui| {
        ui.heading("Keys");
        Grid::new("keys").spacing([24.0, 6.0]).min_row_height(20.0).show(ui, |ui| {
            for &(keys, action) in KEYS {
                let keys = if cfg!(target_os = "macos") { keys.replace("Ctrl", "Cmd") } else { keys.into() };
                ui.label(RichText::new(keys).font(style::bold(14.5)));
                ui.label(action);
                ui.end_row();
            }
        });
        ui.weak("Drag empty space to pan, and turn the wheel to zoom.");
        ui.button("Close").clicked()
    });
    *open = !(modal.inner || modal.should_close());
}
