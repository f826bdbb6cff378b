//! The bar of commands, with the File and View menus.

use eframe::egui::{
    Align, Button, Layout, Popup, PopupCloseBehavior, RectAlign, Response, RichText, ScrollArea, Ui, UiBuilder, vec2,
};

use crate::app::action::{Action, DialogKind, LessonAction, StepAction};
use crate::app::render::style;
use crate::app::state::{Settings, State, Undoable};
use crate::app::{platform, widgets};
use crate::drawing::Theme;
use crate::figure::Snap;

/// Below this width the commands move into the View menu.
const WIDTH_FOR_COMMANDS: f32 = 920.0;
/// From this width there is room for the product's name and Copy link too.
const WIDTH_FOR_EVERYTHING: f32 = 1160.0;

pub struct TopBar<'a> {
    pub state: &'a State,
    pub is_editing: bool,
}

/// The actions of the buttons that have been clicked.
#[derive(Default)]
struct Buttons(Vec<Action>);

impl Buttons {
    fn add(&mut self, ui: &mut Ui, is_enabled: bool, name: &str, action: impl Into<Action>) {
        self.if_clicked(&ui.add_enabled(is_enabled, Button::new(name)), action);
    }

    fn if_clicked(&mut self, response: &Response, action: impl Into<Action>) {
        if response.clicked() {
            self.0.push(action.into());
        }
    }
}

impl TopBar<'_> {
    pub fn show(&self, ui: &mut Ui) -> Vec<Action> {
        let rect = ui.max_rect().shrink2(vec2(if ui.max_rect().width() < 440.0 { 8.0 } else { 16.0 }, 0.0));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
        let mut buttons = Buttons::default();
        self.show_left(ui, rect.width(), &mut buttons);
        // The right part is laid out from its left, so that Tab goes the way the eye does. That needs last frame's width.
        let id = ui.scope_id().with("width");
        let width_before = ui.data(|data| data.get_temp::<f32>(id));
        ui.add_space((ui.available_width() - width_before.unwrap_or(0.0)).max(0.0));
        let start = ui.cursor().left();
        self.show_right(ui, rect.width(), &mut buttons);
        let width = ui.min_rect().right() - start;
        if width_before.is_none_or(|before| (before - width).abs() > 1.0) {
            ui.data_mut(|data| data.insert_temp(id, width));
            ui.request_discard("the commands' width has changed");
        }
        buttons.0
    }

    fn show_left(&self, ui: &mut Ui, width: f32, buttons: &mut Buttons) {
        if width >= WIDTH_FOR_EVERYTHING || (480.0..WIDTH_FOR_COMMANDS).contains(&width) {
            ui.label(RichText::new("Vecbook").font(style::bold(17.0)));
            ui.add_space(8.0);
        }
        buttons.add(ui, true, "Contents", Action::OpenDialog(DialogKind::Contents));
        Popup::menu(&ui.button("File")).show(|ui| self.show_file_menu(ui, buttons));
        buttons.if_clicked(&ui.add(Button::new("Edit").selected(self.is_editing)), Action::ToggleEditor);
        if width >= 350.0 {
            buttons.if_clicked(&ui.add(Button::new("Board").selected(self.state.is_on_board())), Action::ToggleBoard);
        }
    }

    fn show_right(&self, ui: &mut Ui, width: f32, buttons: &mut Buttons) {
        let has_commands = width >= WIDTH_FOR_COMMANDS;
        if has_commands {
            self.show_undo_buttons(ui, buttons);
        }
        let menu = Popup::from_toggle_button_response(&ui.button("View"))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        menu.align(RectAlign::BOTTOM_END).gap(4.0).show(|ui| self.show_view_menu(ui, !has_commands, buttons));
        if has_commands {
            show_sharing_buttons(ui, width >= WIDTH_FOR_EVERYTHING, buttons);
        }
    }

    fn show_file_menu(&self, ui: &mut Ui, buttons: &mut Buttons) {
        let is_own = self.state.lessons.current().own.is_some();
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 10.0;
        buttons.add(ui, true, "New lesson", LessonAction::New);
        buttons.add(ui, true, "New board", LessonAction::NewBoard);
        buttons.add(ui, true, "Open…", LessonAction::Choose);
        buttons.add(ui, is_own, "Save lesson", LessonAction::Save);
        if !platform::IS_WEB {
            buttons.add(ui, is_own, "Save lesson as…", LessonAction::SaveAs);
        }
        buttons.add(ui, is_own, "Close lesson", LessonAction::Close);
        buttons.add(ui, true, "Copy link to this step", Action::CopyLink);
        if !platform::IS_WEB {
            buttons.add(ui, true, "Site for links…", Action::OpenDialog(DialogKind::Site));
        }
    }

    fn show_view_menu(&self, ui: &mut Ui, has_commands: bool, buttons: &mut Buttons) {
        let room = ui.content_rect().size() - vec2(40.0, 90.0);
        ui.set_width(room.x.clamp(200.0, 380.0));
        let menu = ScrollArea::vertical().max_height(room.y.max(60.0)).min_scrolled_height(room.y.clamp(0.0, 480.0));
        menu.show(ui, |ui| {
            // The menu stays open for Undo and for a setting, and shuts for these.
            let mut closing = Buttons::default();
            if has_commands {
                ui.horizontal_wrapped(|ui| self.show_undo_buttons(ui, buttons));
                ui.horizontal_wrapped(|ui| show_sharing_buttons(ui, true, &mut closing));
            }
            buttons.0.extend(show_settings(ui, self.state.settings));
            ui.horizontal_wrapped(|ui| {
                closing.add(ui, true, "Keys…", Action::OpenDialog(DialogKind::Keys));
                if widgets::confirmed(ui, "Clear progress", "Yes, forget all progress") {
                    closing.0.push(Action::ClearProgress);
                }
            });
            if !closing.0.is_empty() {
                ui.close();
            }
            buttons.0.extend(closing.0);
        });
    }

    fn show_undo_buttons(&self, ui: &mut Ui, buttons: &mut Buttons) {
        let Undoable { can_undo, can_redo } = self.state.undoable();
        buttons.add(ui, can_undo, "Undo", Action::Undo);
        buttons.add(ui, can_redo, "Redo", Action::Redo);
        buttons.add(ui, true, "Reset step", StepAction::Reset);
    }
}

fn show_sharing_buttons(ui: &mut Ui, with_link: bool, buttons: &mut Buttons) {
    if with_link {
        buttons.add(ui, true, "Copy link", Action::CopyLink);
    }
    buttons.add(ui, true, "Copy figure", Action::CopyFigure);
    buttons.add(ui, true, "Export…", Action::OpenDialog(DialogKind::Export));
    buttons.if_clicked(&widgets::primary(ui, true, "Present"), Action::StartPresenting);
}

fn show_settings(ui: &mut Ui, before: Settings) -> Option<Action> {
    let mut settings = before;
    let Settings { theme, zoom, number_style, snap, reduces_motion, .. } = &mut settings;
    widgets::choice(ui, "Theme", theme, &[("Light", Theme::Light), ("Dark", Theme::Dark), ("Print", Theme::Print)]);
    widgets::choice(ui, "Text size", zoom, &[("90%", 0.9), ("100%", 1.0), ("125%", 1.25), ("150%", 1.5)]);
    widgets::choice(ui, "Decimals", &mut number_style.decimals, &[("1", 1), ("2", 2), ("3", 3), ("4", 4)]);
    widgets::choice(ui, "Angles", &mut number_style.radians, &[("Degrees", false), ("Radians", true)]);
    widgets::choice(ui, "Snap to", snap, &[("Grid", Snap::Grid), ("Length and 5°", Snap::Polar), ("Off", Snap::Fine)]);
    widgets::choice(ui, "Motion", reduces_motion, &[("Full", false), ("Reduced", true)]);
    (settings != before).then_some(Action::ChangeSettings(settings))
}
