//! The bar of commands.

use eframe::egui::{Align, Button, Layout, Popup, PopupCloseBehavior, RectAlign, RichText, Ui, UiBuilder, vec2};

use super::session::Session;
use super::{Command, contents, style, widgets};

/// Below this width, the commands move into the View menu.
const ROOMY: f32 = 800.0;

/// Undo and reset act on a `question`'s own session while there is one.
pub fn show(
    ui: &mut Ui,
    session: &mut Session,
    mut question: Option<&mut Session>,
    with_lessons: bool,
) -> Option<Command> {
    let mut command = None;
    let rect = ui.max_rect().shrink2(vec2(16.0, 0.0));
    let roomy = rect.width() >= ROOMY;
    ui.scope_builder(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)), |ui| {
        ui.label(RichText::new("Vecbook").font(style::bold(17.0)));
        if with_lessons {
            ui.add_space(8.0);
            Popup::menu(&ui.button("Lessons")).width(240.0).show(|ui| contents::list(ui, session));
        }
        // Laid out from the left, so that Tab goes the way the eye does.
        let id = ui.scope_id().with("width");
        let width = ui.data(|data| data.get_temp::<f32>(id));
        ui.add_space((ui.available_width() - width.unwrap_or(0.0)).max(0.0));
        let start = ui.cursor().left();
        if roomy {
            commands(ui, question.as_deref_mut().unwrap_or(session));
        }
        let view = ui.button("View");
        let menu = Popup::from_toggle_button_response(&view).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        menu.align(RectAlign::BOTTOM_END).gap(4.0).show(|ui| {
            if !roomy {
                ui.horizontal_wrapped(|ui| commands(ui, question.unwrap_or(session)));
                command = ui.horizontal_wrapped(outputs).inner.inspect(|_| ui.close());
            }
            session.settings.menu(ui);
            ui.horizontal(|ui| {
                if ui.button("Keys…").clicked() {
                    command = Some(Command::ListKeys);
                    ui.close();
                }
                if widgets::confirmed(ui, "Clear progress", "Yes, forget all progress") {
                    command = Some(Command::ClearProgress);
                    ui.close();
                }
            });
        });
        if roomy {
            command = outputs(ui).or(command);
        }
        let used = ui.min_rect().right() - start;
        if width.is_none_or(|width| (width - used).abs() > 1.0) {
            ui.data_mut(|data| data.insert_temp(id, used));
            ui.request_discard("the commands' width has changed");
        }
    });
    command
}

fn outputs(ui: &mut Ui) -> Option<Command> {
    let copy = ui.button("Copy figure").clicked().then_some(Command::Copy);
    let export = ui.button("Export…").clicked().then_some(Command::Export);
    widgets::primary(ui, true, "Present").clicked().then_some(Command::Present).or(copy).or(export)
}

fn commands(ui: &mut Ui, session: &mut Session) {
    if ui.add_enabled(session.history().can_undo(), Button::new("Undo")).clicked() {
        session.undo();
    }
    if ui.add_enabled(session.history().can_redo(), Button::new("Redo")).clicked() {
        session.redo();
    }
    if ui.button("Reset step").clicked() {
        session.reset();
    }
}
