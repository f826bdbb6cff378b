//! The bar of commands, with the File and View menus.

use eframe::egui::{
    Align, Button, Layout, Popup, PopupCloseBehavior, RectAlign, Response, RichText, ScrollArea, Ui, UiBuilder, vec2,
};

use crate::app::render::style;
use crate::app::{platform, widgets};
use crate::app_state::action::{
    Action, DeckAction, DialogKind, Direction, FigureAction, HomeworkAction, LessonAction, StepAction,
};
use crate::app_state::{AppState, HomeworkPage, OpenHomework, OwnLesson, Settings};
use crate::drawing::Theme;
use crate::figure::Snap;
use crate::homework::Mark;
use crate::locale::{Locale, Message};

/// Below this width Board moves into the File menu, if there is one.
const WIDTH_FOR_BOARD_AND_FILE: f32 = 360.0;
/// Below this width Edit moves into the File menu.
const WIDTH_FOR_EDITING: f32 = 450.0;
/// Below this width the teacher's tools are offered only in the View menu.
const WIDTH_FOR_OFFERING_TOOLS: f32 = 480.0;
/// From this width there is room for the product's name, unless the commands need it.
const WIDTH_FOR_NAME: f32 = 580.0;
/// Below this width the commands move into the View menu.
const WIDTH_FOR_COMMANDS: f32 = 920.0;
/// From this width there is room for the product's name and Copy link too.
const WIDTH_FOR_EVERYTHING: f32 = 1380.0;
/// Below this width Redo and Reset move into the View menu, if the teacher's commands need their room.
const WIDTH_FOR_REDO_AND_TOOLS: f32 = 1140.0;

pub struct TopBar<'a> {
    pub state: &'a AppState,
    pub is_editing: bool,
}

/// Shows buttons, and collects the actions of those that have been clicked.
struct Buttons {
    locale: Locale,
    actions: Vec<Action>,
}

impl Buttons {
    fn new(locale: Locale) -> Self {
        Self { locale, actions: Vec::new() }
    }

    fn add(&mut self, ui: &mut Ui, is_enabled: bool, name: Message, action: impl Into<Action>) {
        self.if_clicked(&ui.add_enabled(is_enabled, Button::new(self.locale.say(name))), action);
    }

    fn if_clicked(&mut self, response: &Response, action: impl Into<Action>) {
        if response.clicked() {
            self.actions.push(action.into());
        }
    }
}

impl TopBar<'_> {
    /// The editor, a board and unsaved text always come with the tools that save them.
    fn has_tools(&self) -> bool {
        let is_working_on_text =
            self.is_editing || self.state.lessons.current().own.as_ref().is_some_and(OwnLesson::is_unsaved);
        !self.state.is_limited()
            && !self.state.shows_first_screen
            && (self.state.settings.shows_tools
                || is_working_on_text
                || self.state.is_on_board()
                || self.state.open_deck().is_some())
    }

    pub fn show(&self, ui: &mut Ui) -> Vec<Action> {
        let rect = ui.max_rect().shrink2(vec2(if ui.max_rect().width() < 440.0 { 8.0 } else { 16.0 }, 0.0));
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::left_to_right(Align::Center)));
        let mut buttons = Buttons::new(self.state.locale());
        // The widths below are for English, and other languages' words are longer.
        let width = rect.width() / if self.state.locale() == Locale::English { 1.0 } else { 1.07 };
        let homework = self.state.practice.homework.as_ref();
        match homework {
            Some(homework) => self.show_homework(ui, homework, &mut buttons),
            None => self.show_left(ui, width, &mut buttons),
        }
        // The right part is laid out from its left, so that Tab goes the way the eye does. That needs last frame's width.
        let id = ui.scope_id().with("width");
        let width_before = ui.data(|data| data.get_temp::<f32>(id));
        ui.add_space((ui.available_width() - width_before.unwrap_or(0.0)).max(0.0));
        let start = ui.cursor().left();
        self.show_right(ui, if homework.is_some() { 0.0 } else { width }, &mut buttons);
        let width = ui.min_rect().right() - start;
        if width_before.is_none_or(|before| (before - width).abs() > 1.0) {
            ui.data_mut(|data| data.insert_temp(id, width));
            ui.request_discard("the commands' width has changed");
        }
        buttons.actions
    }

    fn show_left(&self, ui: &mut Ui, width: f32, buttons: &mut Buttons) {
        let is_crowded = self.has_tools() && (WIDTH_FOR_COMMANDS..WIDTH_FOR_EVERYTHING).contains(&width);
        let is_bare = self.state.shows_first_screen && self.state.is_new_reader();
        if (width >= WIDTH_FOR_NAME && !is_crowded) || (is_bare && width >= WIDTH_FOR_BOARD_AND_FILE - 30.0) {
            self.show_name(ui, buttons);
        }
        buttons.add(ui, true, Message::Contents, Action::OpenDialog(DialogKind::Contents));
        if !self.has_tools() || width >= WIDTH_FOR_BOARD_AND_FILE {
            self.show_board_button(ui, buttons);
        }
        if !self.has_tools() {
            return;
        } else if width >= WIDTH_FOR_OFFERING_TOOLS + 60.0 && self.state.latest_deck().is_some() {
            let slides =
                Button::new(self.state.locale().say(Message::Slides)).selected(self.state.active().lesson().deck);
            buttons.if_clicked(&ui.add(slides), DeckAction::Toggle);
        }
        Popup::menu(&ui.button(self.state.locale().say(Message::File))).show(|ui| {
            scrolling_menu(ui).show(ui, |ui| self.show_file_menu(ui, width, buttons));
        });
        if width >= WIDTH_FOR_EDITING {
            self.show_edit_button(ui, buttons);
        }
    }

    /// The product's name leads to the first screen.
    fn show_name(&self, ui: &mut Ui, buttons: &mut Buttons) {
        let first_screen = self.state.locale().say(Message::FirstScreen);
        let padding = std::mem::replace(&mut ui.spacing_mut().button_padding.x, 4.0);
        let name = ui.add(Button::new(RichText::new("Vecbook").font(style::bold(17.0))).frame_when_inactive(false));
        ui.spacing_mut().button_padding.x = padding;
        let name = name.accessible_name(format!("Vecbook: {first_screen}")).on_hover_text(first_screen);
        buttons.if_clicked(&name, Action::ShowFirstScreen);
    }

    fn show_edit_button(&self, ui: &mut Ui, buttons: &mut Buttons) {
        let edit = Button::new(self.state.locale().say(Message::Edit)).selected(self.is_editing);
        buttons.if_clicked(&ui.add(edit), Action::ToggleEditor);
    }

    fn show_board_button(&self, ui: &mut Ui, buttons: &mut Buttons) {
        let is_on = self.state.is_on_board() && !self.state.shows_first_screen;
        let board = Button::new(self.state.locale().say(Message::Board)).selected(is_on);
        buttons.if_clicked(&ui.add(board), Action::ToggleBoard);
    }

    /// A homework has a menu of its own, in place of the contents and the teacher's tools.
    fn show_homework(&self, ui: &mut Ui, homework: &OpenHomework, buttons: &mut Buttons) {
        let locale = self.state.locale();
        let (can_leave, is_wide) = (self.state.portion.is_none(), ui.available_width() > 640.0);
        Popup::menu(&ui.button(locale.say(Message::Questions))).show(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            scrolling_menu(ui).show(ui, |ui| {
                let has_student = homework.page != HomeworkPage::Name;
                for (index, mark) in
                    homework.marker.marks(&homework.result).into_iter().enumerate().filter(|_| has_student)
                {
                    let name = locale.say_with(Message::QuestionNumber, [("number", (index + 1).into())]);
                    let name = if mark.is_some() { format!("{name}  {}", Mark::sign(mark)) } else { name };
                    buttons.if_clicked(&ui.button(name), HomeworkAction::GoTo(HomeworkPage::Question(index)));
                }
                buttons.add(ui, has_student, Message::HandIn, HomeworkAction::GoTo(HomeworkPage::HandIn));
                if has_student {
                    buttons.actions.extend(super::homework::not_you_button(ui, homework, locale));
                }
                if can_leave && !is_wide {
                    buttons.add(ui, true, Message::LeaveHomework, HomeworkAction::Leave);
                }
            });
        });
        if can_leave && is_wide {
            buttons.add(ui, true, Message::LeaveHomework, HomeworkAction::Leave);
        }
        if is_wide {
            let (title, ink) = (&homework.homework.outline.title, ui.visuals().text_color());
            let room = vec2(ui.available_width() - 200.0, 32.0);
            ui.allocate_ui(room, |ui| widgets::any_script::line(ui, title, &style::bold(16.0), ink));
        }
    }

    fn show_right(&self, ui: &mut Ui, width: f32, buttons: &mut Buttons) {
        if self.state.shows_first_screen {
            self.show_view_button(ui, false, false, buttons);
            if !self.state.is_new_reader() {
                let go_on = widgets::primary(ui, true, self.state.locale().say(Message::BackToLesson));
                buttons.if_clicked(&go_on, Action::TurnPage(Direction::Forward));
            }
            return;
        }
        let has_commands = width >= WIDTH_FOR_COMMANDS;
        buttons.add(ui, self.state.undoable().can_undo, Message::Undo, Action::Undo);
        let has_redo = has_commands && (width >= WIDTH_FOR_REDO_AND_TOOLS || !self.has_tools());
        if has_redo {
            self.show_redo_and_reset(ui, buttons);
        }
        self.show_view_button(ui, !has_redo, !has_commands, buttons);
        if has_commands && self.has_tools() {
            show_sharing_buttons(ui, width >= WIDTH_FOR_EVERYTHING, buttons);
        } else if width >= WIDTH_FOR_OFFERING_TOOLS && !self.has_tools() {
            let settings = Settings { shows_tools: true, ..self.state.settings };
            buttons.add(ui, true, Message::TeachAndExport, Action::ChangeSettings(settings));
        }
    }

    fn show_view_button(&self, ui: &mut Ui, has_redo: bool, has_commands: bool, buttons: &mut Buttons) {
        let menu = Popup::from_toggle_button_response(&ui.button(self.state.locale().say(Message::View)))
            .close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        menu.align(RectAlign::BOTTOM_END).gap(4.0).show(|ui| self.show_view_menu(ui, has_redo, has_commands, buttons));
    }

    /// The menu has the buttons that a bar of this `width` has no room for.
    fn show_file_menu(&self, ui: &mut Ui, width: f32, buttons: &mut Buttons) {
        let is_own = self.state.lessons.current().own.is_some();
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().button_padding.x = 10.0;
        if width < WIDTH_FOR_EDITING {
            self.show_edit_button(ui, buttons);
        }
        if width < WIDTH_FOR_BOARD_AND_FILE {
            self.show_board_button(ui, buttons);
        }
        buttons.add(ui, true, Message::NewLesson, LessonAction::New);
        buttons.add(ui, true, Message::NewBoard, LessonAction::NewBoard);
        buttons.add(ui, true, Message::NewDeck, DeckAction::New);
        buttons.add(ui, true, Message::Open, LessonAction::Choose);
        buttons.add(ui, is_own, Message::SaveLesson, LessonAction::Save);
        if !platform::IS_WEB {
            buttons.add(ui, is_own, Message::SaveLessonAs, LessonAction::SaveAs);
        }
        buttons.add(ui, is_own, Message::CloseLesson, LessonAction::Close);
        let can_change = self.state.editable_figure().is_some() || self.state.asks_own_question();
        buttons.add(ui, can_change, Message::ChangeFigure, FigureAction::Open);
        ui.separator();
        let dialogs = [
            (Message::SetHomework, DialogKind::Homework),
            (Message::ClassResultsButton, DialogKind::ClassResults),
            (Message::ShareButton, DialogKind::Share),
        ];
        for (name, dialog) in dialogs {
            buttons.add(ui, true, name, Action::OpenDialog(dialog));
        }
        buttons.add(ui, true, Message::CopyLinkToStep, Action::CopyLink);
        if !platform::IS_WEB {
            buttons.add(ui, true, Message::SiteForLinks, Action::OpenDialog(DialogKind::Site));
        }
    }

    fn show_view_menu(&self, ui: &mut Ui, has_redo: bool, has_commands: bool, buttons: &mut Buttons) {
        let room = ui.content_rect().size() - vec2(40.0, 90.0);
        ui.set_width(room.x.clamp(200.0, 380.0));
        let menu = ScrollArea::vertical().max_height(room.y.max(60.0)).min_scrolled_height(room.y.clamp(0.0, 480.0));
        menu.show(ui, |ui| {
            // The menu stays open for Undo and for a setting, and shuts for these.
            let mut closing = Buttons::new(self.state.locale());
            if has_redo {
                ui.horizontal_wrapped(|ui| self.show_redo_and_reset(ui, buttons));
            }
            if has_commands && self.has_tools() {
                ui.horizontal_wrapped(|ui| show_sharing_buttons(ui, true, &mut closing));
            }
            buttons.actions.extend(show_settings(ui, self.state));
            ui.horizontal_wrapped(|ui| {
                let lesson = self.state.figure();
                let has_figure = lesson.sequence().steps[lesson.step()].has_figure && !self.state.shows_first_screen;
                closing.add(ui, has_figure, Message::FitFigure, StepAction::Fit);
                closing.add(ui, true, Message::Notation, Action::OpenDialog(DialogKind::Notation));
                closing.add(ui, true, Message::Keys, Action::OpenDialog(DialogKind::Keys));
                let progress = self.state.progress.get();
                let has_rules = !progress.rules.is_empty() || progress.lessons.values().any(|it| !it.lines.is_empty());
                let question = if has_rules { Message::ConfirmClearRules } else { Message::ConfirmClearProgress };
                let locale = self.state.locale();
                if !self.state.is_limited()
                    && widgets::confirmed(ui, locale.say(Message::ClearProgress), locale.say(question))
                {
                    closing.actions.push(Action::ClearProgress);
                }
            });
            if !closing.actions.is_empty() {
                ui.close();
            }
            buttons.actions.extend(closing.actions);
        });
    }

    fn show_redo_and_reset(&self, ui: &mut Ui, buttons: &mut Buttons) {
        buttons.add(ui, self.state.undoable().can_redo, Message::Redo, Action::Redo);
        buttons.add(ui, true, Message::ResetStep, StepAction::Reset);
    }
}

/// A menu scrolls only if the window is too short for it.
fn scrolling_menu(ui: &Ui) -> ScrollArea {
    let height = (ui.content_rect().height() - 90.0).max(60.0);
    ScrollArea::vertical().max_height(height).min_scrolled_height(height)
}

fn show_sharing_buttons(ui: &mut Ui, with_link: bool, buttons: &mut Buttons) {
    if with_link {
        buttons.add(ui, true, Message::CopyLink, Action::CopyLink);
    }
    buttons.add(ui, true, Message::CopyFigure, Action::CopyFigure);
    buttons.add(ui, true, Message::AddToSlides, DeckAction::AddSlide);
    buttons.add(ui, true, Message::Export, Action::OpenDialog(DialogKind::Export));
    let present = widgets::primary(ui, true, buttons.locale.say(Message::Present));
    buttons.if_clicked(&present, Action::StartPresenting);
}

fn show_settings(ui: &mut Ui, state: &AppState) -> Option<Action> {
    let (before, locale) = (state.settings, state.locale());
    let say = |message| locale.say(message);
    let mut settings = before;
    let Settings { theme, zoom, snap, reduces_motion, shows_tools, .. } = &mut settings;
    let themes =
        [(say(Message::Light), Theme::Light), (say(Message::Dark), Theme::Dark), (say(Message::Print), Theme::Print)];
    widgets::choice(ui, say(Message::Theme), theme, &themes);
    widgets::choice(ui, say(Message::TextSize), zoom, &[("90%", 0.9), ("100%", 1.0), ("125%", 1.25), ("150%", 1.5)]);
    let snaps = [
        (say(Message::Grid), Snap::Grid),
        (say(Message::LengthAndAngle), Snap::Polar),
        (say(Message::Off), Snap::Fine),
    ];
    widgets::choice(ui, say(Message::SnapTo), snap, &snaps);
    widgets::choice(
        ui,
        say(Message::Motion),
        reduces_motion,
        &[(say(Message::Full), false), (say(Message::Reduced), true)],
    );
    if !state.is_limited() {
        let tools = [(say(Message::LearnOnly), false), (say(Message::TeachAndExport), true)];
        widgets::choice(ui, say(Message::Tools), shows_tools, &tools);
    }
    (settings != before).then_some(Action::ChangeSettings(settings))
}
