//! The reader's choices, and the menu that sets them.

use eframe::egui::{Button, Grid, Ui};

use crate::drawing::Theme;
use crate::expr::Format;
use crate::figure::Snap;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub format: Format,
    pub snap: Snap,
}

impl Settings {
    pub fn menu(&mut self, ui: &mut Ui) {
        let mut zoom = ui.zoom_factor();
        Grid::new("settings").spacing([16.0, 10.0]).show(ui, |ui| {
            let themes = [("Light", Theme::Light), ("Dark", Theme::Dark), ("Print", Theme::Print)];
            choice(ui, "Theme", &mut self.theme, &themes);
            choice(ui, "Text size", &mut zoom, &[("90%", 0.9), ("100%", 1.0), ("125%", 1.25), ("150%", 1.5)]);
            choice(ui, "Decimals", &mut self.format.decimals, &[("1", 1), ("2", 2), ("3", 3), ("4", 4)]);
            choice(ui, "Angles", &mut self.format.radians, &[("Degrees", false), ("Radians", true)]);
            let snaps = [("Grid", Snap::Grid), ("Length and 5°", Snap::Polar), ("Off", Snap::Fine)];
            choice(ui, "Snap to", &mut self.snap, &snaps);
        });
        if zoom != ui.zoom_factor() {
            ui.set_zoom_factor(zoom);
        }
    }
}

/// A row of a grid, with one button for each option.
pub fn choice<T: Copy + PartialEq>(ui: &mut Ui, name: &str, value: &mut T, options: &[(&str, T)]) {
    ui.label(name);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for &(label, option) in options {
            if ui.add(Button::new(label).selected(*value == option)).clicked() {
                *value = option;
            }
        }
    });
    ui.end_row();
}
