//! The list of keys.

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Grid, RichText, ScrollArea, Ui};

use crate::app::keys::KEYS;
use crate::app::render::style;
use crate::app::widgets;
use crate::app_state::action::Action;
use crate::locale::{Locale, Message};

pub fn show(ui: &Ui, locale: Locale) -> Option<Vec<Action>> {
    widgets::modal(ui, locale.say(Message::KeysTitle), 520.0, |ui| {
        ScrollArea::both().max_height((ui.content_rect().height() - 170.0).max(60.0)).show(ui, |ui| {
            Grid::new("keys").spacing([24.0, 4.0]).min_row_height(20.0).show(ui, |ui| {
                let control = if ui.os() == OperatingSystem::Mac { "Cmd" } else { "Ctrl" };
                for row in KEYS {
                    ui.label(RichText::new(row.names.replace("Ctrl", control)).font(style::bold(14.5)));
                    ui.label(locale.say(row.help));
                    ui.end_row();
                }
            });
            ui.weak(locale.say(Message::PointerHelp));
        });
        if ui.button(locale.say(Message::Close)).clicked() { vec![Action::CloseDialog] } else { Vec::new() }
    })
}
