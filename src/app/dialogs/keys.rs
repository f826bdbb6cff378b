//! The list of keys.

use eframe::egui::os::OperatingSystem;
use eframe::egui::{Grid, RichText, ScrollArea, Ui};

use crate::app::action::Action;
use crate::app::keys::KEYS;
use crate::app::render::style;
use crate::app::widgets;

pub fn show(ui: &Ui) -> Option<Vec<Action>> {
    widgets::modal(ui, "Keys", 520.0, |ui| {
        ScrollArea::both().max_height((ui.content_rect().height() - 170.0).max(60.0)).show(ui, |ui| {
            Grid::new("keys").spacing([24.0, 4.0]).min_row_height(20.0).show(ui, |ui| {
                let control = if ui.os() == OperatingSystem::Mac { "Cmd" } else { "Ctrl" };
                for row in KEYS {
                    ui.label(RichText::new(row.names.replace("Ctrl", control)).font(style::bold(14.5)));
                    ui.label(row.help);
                    ui.end_row();
                }
            });
            ui.weak("Drag empty space to pan, turn the wheel to zoom, and drag a label to pin it.");
        });
        if ui.button("Close").clicked() { vec![Action::CloseDialog] } else { Vec::new() }
    })
}
