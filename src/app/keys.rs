//! The keys that work anywhere, and the list of all keys.

use eframe::egui::os::OperatingSystem;
use eframe::egui::text_selection::LabelSelectionState;
use eframe::egui::{Event, Grid, Key, Modifiers, RichText, ScrollArea, Ui};

use super::session::Session;
use super::{Command, style, widgets};

const KEYS: &[(&str, &str)] = &[
    ("Page Down, Page Up", "Next step, step before"),
    ("Tab", "Go to the next handle, field or button"),
    ("Arrow keys", "Move the handle"),
    ("Shift", "Hold to move without snapping"),
    ("Space", "Play or pause"),
    ("J, K", "Previous impact, next impact"),
    ("F", "Fire a ball"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("R", "Reset the step"),
    ("Home", "Restore the view after panning or zooming"),
    ("Ctrl +, Ctrl −", "Larger or smaller text"),
    ("Ctrl+C, Ctrl+E", "Copy the figure, export"),
    ("Ctrl+K", "Copy a link"),
    ("N", "Go to the board, and back"),
    ("F2", "Edit the lesson"),
    ("Ctrl+O, Ctrl+S", "Open, save"),
    ("F5, Esc", "Present, stop presenting"),
    ("T, H, B", "Presenting: text, hide answers, blank screen"),
    ("P, E, L", "Presenting: pen, erase, highlight"),
    ("F1", "This list"),
];

pub fn turn_page(ui: &Ui, session: &mut Session) {
    for (key, forward) in [(Key::PageDown, true), (Key::PageUp, false)] {
        if let Some((place, drill)) =
            ui.input_mut(|input| input.consume_key(Modifiers::NONE, key)).then(|| session.page(forward)).flatten()
        {
            session.open(place, drill);
        }
    }
}

/// `buttons_first` leaves Space to whichever widget has the keyboard.
pub fn read(ui: &Ui, session: &mut Session, buttons_first: bool) -> Option<Command> {
    let pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
    let (plain, control) = (Modifiers::NONE, Modifiers::COMMAND);
    let anywhere = [
        (plain, Key::F1, Command::ListKeys),
        (plain, Key::F2, Command::Edit),
        (plain, Key::F5, Command::Present),
        (control, Key::E, Command::Export),
        (control, Key::K, Command::CopyLink),
        (control, Key::O, Command::Open),
        (control | Modifiers::SHIFT, Key::S, Command::SaveAs),
        (control, Key::S, Command::Save),
    ];
    let unless_typing = [
        (control | Modifiers::SHIFT, Key::Z, Command::Redo),
        (control, Key::Y, Command::Redo),
        (control, Key::Z, Command::Undo),
        (plain, Key::R, Command::Reset),
        (plain, Key::N, Command::Board),
    ];
    let typing = ui.text_edit_focused();
    let mut commands = anywhere.into_iter().chain(unless_typing.into_iter().filter(|_| !typing));
    let command = commands.find(|&(modifiers, key, _)| pressed(modifiers, key)).map(|(.., command)| command);
    if typing {
        return command;
    } else if pressed(Modifiers::NONE, Key::F) {
        session.fire();
    } else if pressed(Modifiers::NONE, Key::J) {
        session.step_to_impact(false);
    } else if pressed(Modifiers::NONE, Key::K) {
        session.step_to_impact(true);
    }
    let taken = buttons_first && ui.memory(|memory| memory.focused().is_some());
    if let Some(duration) = session.shown().duration.filter(|_| !taken && pressed(Modifiers::NONE, Key::Space)) {
        session.clock.toggle(duration);
    }
    // Selected text, such as printed code, is copied in place of the figure.
    let has_selection = ui.with_plugin(|labels: &mut LabelSelectionState| labels.has_selection()) == Some(true);
    let copies = !has_selection && ui.input(|input| input.events.contains(&Event::Copy));
    command.or(copies.then_some(Command::Copy))
}

/// Says whether it stays open.
pub fn list(ui: &Ui) -> bool {
    let shown = widgets::modal(ui, "Keys", 520.0, |ui| {
        ScrollArea::both().max_height((ui.content_rect().height() - 170.0).max(60.0)).show(ui, |ui| {
            Grid::new("keys").spacing([24.0, 4.0]).min_row_height(20.0).show(ui, |ui| {
                for &(keys, action) in KEYS {
                    let keys = if ui.os() == OperatingSystem::Mac { keys.replace("Ctrl", "Cmd") } else { keys.into() };
                    ui.label(RichText::new(keys).font(style::bold(14.5)));
                    ui.label(action);
                    ui.end_row();
                }
            });
            ui.weak("Drag empty space to pan, turn the wheel to zoom, and drag a label to pin it.");
        });
        ui.button("Close").clicked()
    });
    shown == Some(false)
}
