//! The bar of commands.

use eframe::egui::{
    Align, Button, Layout, Popup, PopupCloseBehavior, RectAlign, RichText, ScrollArea, Ui, UiBuilder, vec2,
};

use super::own::Shelf;
use super::session::Session;
use super::{Command, contents, host, style, widgets};

/// Below this width the commands move into the View menu, and from the next there is room for all of them.
const ROOMY: f32 = 920.0;
const WIDE: f32 = 1160.0;

pub struct TopBar<'a> {
    pub session: &'a mut Session,
    pub shelf: &'a Shelf,
    pub undoable: [bool; 2],
    pub editing: bool,
    pub with_lessons: bool,
}

impl TopBar<'_> {
    pub fn show(mut self, ui: &mut Ui) -> Option<Command> {
        let rect = ui.max_rect().shrink2(vec2(if ui.max_rect().width() < 440.0 { 8.0 } else { 16.0 }, 0.0));
        let (roomy, wide) = (rect.width() >= ROOMY, rect.width() >= WIDE);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
        if wide || (480.0..ROOMY).contains(&rect.width()) {
            ui.label(RichText::new("Vecbook").font(style::bold(17.0)));
            ui.add_space(8.0);
        }
        if self.with_lessons {
            Popup::menu(&ui.button("Lessons")).width(240.0).show(|ui| contents::list(ui, self.session, self.shelf));
        }
        let mut command = Popup::menu(&ui.button("File")).show(|ui| self.file_menu(ui)).and_then(|menu| menu.inner);
        let toggles = [("Edit", self.editing, Command::Edit), ("Board", self.session.lesson().board, Command::Board)];
        for (name, on, asked) in toggles.into_iter().take(if rect.width() < 350.0 { 1 } else { 2 }) {
            command = ui.add(Button::new(name).selected(on)).clicked().then_some(asked).or(command);
        }
        // Laid out from the left, so that Tab goes the way the eye does.
        let id = ui.scope_id().with("width");
        let width = ui.data(|data| data.get_temp::<f32>(id));
        ui.add_space((ui.available_width() - width.unwrap_or(0.0)).max(0.0));
        let start = ui.cursor().left();
        command = roomy.then(|| self.changes(ui)).flatten().or(command);
        let view = ui.button("View");
        let menu = Popup::from_toggle_button_response(&view).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let menu = menu.align(RectAlign::BOTTOM_END).gap(4.0).show(|ui| self.view_menu(ui, roomy));
        command = menu.and_then(|menu| menu.inner).or(command);
        command = roomy.then(|| outputs(ui, wide)).flatten().or(command);
        let used = ui.min_rect().right() - start;
        if width.is_none_or(|width| (width - used).abs() > 1.0) {
            ui.data_mut(|data| data.insert_temp(id, used));
            ui.request_discard("the commands' width has changed");
        }
        command
    }

    fn file_menu(&self, ui: &mut Ui) -> Option<Command> {
        let own = self.shelf.current(self.session).is_some();
        let items = [
            ("New lesson", true, Command::NewLesson),
            ("New board", true, Command::NewBoard),
            ("Open…", true, Command::Open),
            ("Save lesson", own, Command::Save),
            ("Save lesson as…", own, Command::SaveAs),
            ("Close lesson", own, Command::Close),
            ("Copy link to this step", true, Command::CopyLink),
            ("Site for links…", true, Command::SetSite),
        ];
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 10.0;
        let items =
            items.into_iter().filter(|item| !host::IS_WEB || ![Command::SaveAs, Command::SetSite].contains(&item.2));
        items.fold(None, |chosen, (name, enabled, command)| button(ui, enabled, name, command).or(chosen))
    }

    fn view_menu(&mut self, ui: &mut Ui, roomy: bool) -> Option<Command> {
        let room = ui.content_rect().size() - vec2(40.0, 90.0);
        ui.set_width(room.x.clamp(200.0, 380.0));
        let menu = ScrollArea::vertical().max_height(room.y.max(60.0)).min_scrolled_height(room.y.clamp(0.0, 480.0));
        menu.show(ui, |ui| {
            let changes = (!roomy).then(|| ui.horizontal_wrapped(|ui| self.changes(ui)).inner).flatten();
            let output = (!roomy).then(|| ui.horizontal_wrapped(|ui| outputs(ui, true)).inner).flatten();
            self.session.settings.menu(ui);
            let last = ui.horizontal_wrapped(|ui| {
                let keys = button(ui, true, "Keys…", Command::ListKeys);
                widgets::confirmed(ui, "Clear progress", "Yes, forget all progress")
                    .then_some(Command::ClearProgress)
                    .or(keys)
            });
            output.or(last.inner).inspect(|_| ui.close()).or(changes)
        })
        .inner
    }

    fn changes(&self, ui: &mut Ui) -> Option<Command> {
        let undo = button(ui, self.undoable[0], "Undo", Command::Undo);
        let redo = button(ui, self.undoable[1], "Redo", Command::Redo);
        button(ui, true, "Reset step", Command::Reset).or(undo).or(redo)
    }
}

fn button(ui: &mut Ui, enabled: bool, name: &str, command: Command) -> Option<Command> {
    ui.add_enabled(enabled, Button::new(name)).clicked().then_some(command)
}

fn outputs(ui: &mut Ui, with_link: bool) -> Option<Command> {
    let link = with_link.then(|| button(ui, true, "Copy link", Command::CopyLink)).flatten();
    let copy = button(ui, true, "Copy figure", Command::Copy);
    let export = button(ui, true, "Export…", Command::Export);
    widgets::primary(ui, true, "Present").clicked().then_some(Command::Present).or(link).or(copy).or(export)
}
