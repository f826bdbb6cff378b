//! The editor's Help: a lesson that shows most statements, then every function.

use eframe::egui::{Frame, Label, RichText, ScrollArea, Ui};

use super::colouring;
use crate::app::render::Renderer;
use crate::expr::FUNCTIONS;
use crate::text::Hue;

const EXAMPLE: &str = include_str!("help.md");

pub fn show(ui: &mut Ui, renderer: &Renderer) {
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        Frame::new().inner_margin(16).show(ui, |ui| {
            ui.add(Label::new(colouring::job(&EXAMPLE.replace('\r', ""), &[], renderer)).selectable(true).wrap());
            ui.heading("Functions");
            ui.spacing_mut().item_spacing.y = 0.0;
            for function in FUNCTIONS.iter().copied().flatten() {
                ui.add_space(6.0);
                ui.add(
                    Label::new(RichText::new(function.signature()).color(renderer.ink(Hue::Purple))).selectable(true),
                );
                ui.label(format!("is {}.", function.help));
            }
        });
    });
}
