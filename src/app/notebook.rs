//! One frame of the whole window.

use std::sync::Arc;

use eframe::egui::{Context, Event, Ui, accesskit_root_id};

use super::dialogs::Dialogs;
use super::editor::Editor;
use super::game::GameControls;
use super::host::WindowHost;
use super::keys::Keys;
use super::panels::{
    ChangePanel, FigurePanel, FirstScreen, HomeworkPages, SlideStrip, TextColumn, TopBar, WindowLayout, contents,
    messages, practice_column, rule_question,
};
use super::platform::{Address, Copying, Platform};
use super::presenter::Presenter;
use super::render::{Renderer, style};
use super::widgets::KeyRow;
use super::{editor, loop_editor, platform, presenter, widgets};
use crate::app_state::action::{Action, ClassAction, DialogKind};
use crate::app_state::{AppState, OpenRequest, Place, Settings, Topic, Undoable};
use crate::files::{FileError, Store};
use crate::homework::StudentResult;
use crate::link::{Link, Portion};
use crate::locale::Message;

/// What the window opens on. By default, that is where it was left, or else the first screen.
#[derive(Default)]
pub struct Start {
    pub lesson: Option<OpenRequest>,
    pub step: Option<usize>,
    pub present: bool,
    /// All that is to be shown of the lesson.
    pub portion: Option<Portion>,
    /// Whether the reader's system asks for less motion.
    pub prefers_reduced_motion: bool,
}

/// The state, and what each part of the window remembers from one frame to the next.
pub struct Notebook {
    pub state: AppState,
    pub(super) renderer: Renderer,
    pub(super) platform: Platform,
    pub(super) address: Address,
    pub(super) dialogs: Dialogs,
    pub(super) editor: Option<Editor>,
    pub(super) presenter: Option<Presenter>,
    pub(super) text_column: TextColumn,
    /// The dialog that a teacher has left to try a homework or to present a mistake. It opens again afterwards.
    pub(super) left_dialog: Option<DialogKind>,
    /// A copy that the clipboard has not answered yet, with what to say if it works.
    pub(super) pending_copy: Option<(Copying, String)>,
    pub(super) figure_panel: FigurePanel,
    change_panel: ChangePanel,
    first_screen: FirstScreen,
    slide_strip: SlideStrip,
    homework_pages: HomeworkPages,
    keys: Keys,
    game: GameControls,
    key_row: KeyRow,
    /// Whether the first frame starts presenting.
    starts_presenting: bool,
}

/// What a frame has shown of the state. If that is out of date by the frame's end, another is needed.
#[derive(PartialEq)]
struct Shown {
    undoable: Undoable,
    notice: Option<String>,
    short_message: Option<String>,
    revision: u64,
}

impl Notebook {
    /// Opens the notebook. With no `store` nothing is saved, and an error in its place is shown as a notice.
    pub fn new(ctx: &Context, start: Start, store: Result<Option<Store>, FileError>) -> Self {
        let platform = Platform::new(ctx, store.as_ref().ok().and_then(Option::as_ref));
        let mut state = AppState::open(Arc::new(WindowHost(ctx.clone())), platform::course(), store);
        if start.prefers_reduced_motion {
            state.reduce_motion_unless_chosen();
        }
        state.shows_first_screen = state.is_new_reader() && !start.present && start.portion.is_none();
        state.reconcile();
        let renderer = Renderer::default();
        style::install(ctx, renderer.theme);
        ctx.set_zoom_factor(state.settings.zoom);
        let mut notebook = Self {
            state,
            renderer,
            platform,
            address: Address::default(),
            dialogs: Dialogs::default(),
            editor: None,
            presenter: None,
            text_column: TextColumn::default(),
            left_dialog: None,
            pending_copy: None,
            figure_panel: FigurePanel::default(),
            change_panel: ChangePanel::default(),
            first_screen: FirstScreen::default(),
            slide_strip: SlideStrip::default(),
            homework_pages: HomeworkPages::default(),
            keys: Keys::default(),
            game: GameControls::default(),
            key_row: KeyRow::default(),
            starts_presenting: start.present,
        };
        let is_link = start.lesson.as_ref().is_some_and(OpenRequest::is_address);
        notebook.open_from_outside(Vec::from_iter(start.lesson));
        let state = &mut notebook.state;
        if let Some(step) = start.step.filter(|&step| step < state.lessons.current().state.sequence().steps.len()) {
            let place = Place::step(state.place().lesson, step);
            // A link's values are kept when it opens on that step already.
            if place.step != state.place().step || state.place().practice.is_some() || !is_link {
                state.go_to(place);
            }
        }
        if let Some(portion) = start.portion {
            state.limit_to(portion);
        }
        notebook
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        self.renderer.begin(ui, self.state.settings.theme);
        self.take_outside_changes(ui);
        if std::mem::take(&mut self.starts_presenting) {
            self.start_presenting(ui);
        }
        self.state.reconcile();
        let is_covered = self.dialogs.is_open()
            || self.state.shows_first_screen
            || self.presenter.as_ref().is_some_and(|presenter| presenter.is_blank);
        let actions = self.game.read(ui, &self.state, self.figure_panel.surface(), is_covered);
        self.apply_all(ui, actions);
        let mut after_typed_value = Vec::new();
        if !self.dialogs.is_open() {
            let actions = self.keys.read(ui, &self.state, self.figure_panel.has_focus());
            // A value that has been typed but not entered is taken as its box is drawn, and the keys wait for that.
            if !actions.is_empty() && widgets::leave_edited_field(ui) {
                after_typed_value = actions;
            } else {
                self.apply_all(ui, actions);
            }
            self.state.active_mut().tick(ui.input(|input| input.stable_dt).min(0.1).into());
        }

        let shown = self.shown();
        self.renderer.locale = self.state.locale();
        ui.accesskit_node_builder(accesskit_root_id(), |window| {
            window.set_label("Vecbook");
            window.set_language(self.renderer.locale.to_string());
        });
        let (room, actions) = messages::show_notice(ui, &self.state.messages);
        self.apply_all(ui, actions);
        let room = self.key_row.show(ui, room, self.presenter.is_some(), self.renderer.locale);
        let has_no_text = self.presenter.is_some() || self.state.portion == Some(Portion::Figure);
        let room = if has_no_text { self.game.show_pad_beside(ui, &self.state, room) } else { room };
        widgets::within(ui, "window", room, |ui| {
            if self.presenter.is_some() {
                return self.show_presenter(ui);
            }
            self.follow_zoom(ui);
            if self.state.shows_first_screen { self.show_first_screen(ui) } else { self.show_panels(ui) }
        });
        self.apply_all(ui, after_typed_value);
        if let Some((place, settings)) = self.state.opened_picture.take() {
            self.dialogs.export.take_picture_settings(place, settings);
        }
        let actions = self.dialogs.show(ui, &self.state, &mut self.renderer);
        self.apply_all(ui, actions);
        let actions = messages::show_short_message(ui, &self.state.messages, room, self.renderer.locale);
        self.apply_all(ui, actions);

        self.finish(ui);
        let is_moving = self.state.figure().is_moving() && !self.dialogs.is_open() && !self.state.shows_first_screen;
        if self.renderer.end() || is_moving || self.shown() != shown {
            ui.request_repaint();
        }
    }

    fn shown(&self) -> Shown {
        Shown {
            undoable: self.state.undoable(),
            notice: self.state.messages.notice().map(String::from),
            short_message: self.state.messages.short().map(String::from),
            revision: self.state.lessons.current().state.revision(),
        }
    }

    /// Takes in what has come from outside since the last frame.
    fn take_outside_changes(&mut self, ui: &Ui) {
        let mut requests = self.platform.open_requests(ui.ctx());
        requests.extend(pasted(ui, Link::is_one).filter(|text| !StudentResult::is_in(text)).map(OpenRequest::Link));
        if let Some(text) = pasted(ui, StudentResult::is_in) {
            self.apply_all(
                ui,
                vec![ClassAction::AddResults(text).into(), Action::OpenDialog(DialogKind::ClassResults)],
            );
        }
        if self.state.portion.is_some() {
            requests.clear();
        }
        if requests.iter().any(|request| !matches!(request, OpenRequest::Reloaded(_))) {
            self.state.messages.withdraw(Topic::LastAction);
        }
        self.open_from_outside(requests);
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.follow_other_windows();
        }
        self.state.lessons.reload_changed_files();
    }

    fn follow_other_windows(&mut self) {
        let before = self.state.place().lesson;
        self.state.follow_other_windows();
        // A dialog is about the lesson that was open.
        if self.state.place().lesson != before {
            self.dialogs.close();
        }
    }

    fn open_from_outside(&mut self, requests: Vec<OpenRequest>) {
        for request in self.take_results(requests) {
            self.open_lesson(request);
        }
    }

    fn open_lesson(&mut self, request: OpenRequest) {
        if request.is_address() {
            self.address.forget_page();
        }
        // A dialog is about the lesson that was open.
        self.dialogs.close();
        if let Err(why) = self.state.open_lesson(request) {
            self.state.messages.notify(why.to_string());
        }
        if self.state.practice.homework.is_some() {
            (self.editor, self.presenter, self.state.presentation) = (None, None, None);
        }
    }

    /// egui changes the zoom itself for Ctrl+ and Ctrl−.
    fn follow_zoom(&mut self, ui: &Ui) {
        if ui.zoom_factor() != self.state.settings.zoom {
            self.apply_all(
                ui,
                vec![Action::ChangeSettings(Settings { zoom: ui.zoom_factor(), ..self.state.settings })],
            );
        }
    }

    fn show_first_screen(&mut self, ui: &mut Ui) {
        let actions = self.first_screen.show(ui, self.dialogs.is_open(), &self.state, &mut self.renderer);
        self.apply_all(ui, actions);
    }

    /// The figure comes first, so that everything else shows this frame's drag.
    fn show_panels(&mut self, ui: &mut Ui) {
        let (room, strip) = self.slide_strip.split(ui.max_rect(), &self.state);
        let layout = WindowLayout::new(room, self.editor.is_some(), self.key_row.is_open(), &self.state);
        let locale = self.state.locale();
        layout.paint(ui, self.renderer.theme);
        if let Some(rect) = layout.figure {
            widgets::region(ui, "figure panel", locale.say(Message::FigurePanel), rect, |ui| {
                self.show_figure_panel(ui);
            });
        }
        if let Some(rect) = layout.text {
            let is_below_figure = layout.figure.is_some_and(|figure| figure.top() < rect.top());
            let actions = widgets::region(ui, "text", locale.say(Message::LessonText), rect, |ui| {
                self.show_text(ui, is_below_figure)
            });
            self.apply_all(ui, actions);
        }
        if let Some(rect) = layout.contents {
            let actions = widgets::region(ui, "contents", locale.say(Message::LessonList), rect, |ui| {
                contents::panel(ui, &self.state)
            });
            self.apply_all(ui, actions);
        }
        if let (Some(editor), Some(rect)) = (&mut self.editor, layout.editor) {
            let actions = widgets::within(ui, "editor", rect, |ui| editor.show(ui, &self.state, &self.renderer));
            self.apply_all(ui, actions);
        }
        if let Some(rect) = layout.text.or(layout.editor) {
            self.game.show_pad_over(ui, &self.state, rect);
        }
        if let Some(rect) = strip {
            let actions = widgets::region(ui, "slides", locale.say(Message::SlideStrip), rect, |ui| {
                self.slide_strip.show(ui, &self.state, &mut self.renderer)
            });
            self.apply_all(ui, actions);
        }
        if let Some(rect) = layout.top {
            let bar = TopBar { state: &self.state, is_editing: self.editor.is_some() };
            let actions = widgets::region(ui, "top", locale.say(Message::MenuBar), rect, |ui| bar.show(ui));
            self.apply_all(ui, actions);
        }
    }

    /// A drag is applied before the figure is drawn, so the figure never trails the pointer.
    fn show_figure_panel(&mut self, ui: &mut Ui) {
        if let Some(comparison) = self.state.active().rate_comparison() {
            let actions = loop_editor::side_by_side::show(ui, self.state.active(), comparison, &mut self.renderer);
            return self.apply_all(ui, actions);
        }
        let pen = self.presenter.as_mut().map(|presenter| &mut presenter.pen);
        let (layout, actions) = self.figure_panel.read_input(ui, &self.state, pen, &self.renderer);
        self.apply_all(ui, actions);
        let actions = self.figure_panel.show(ui, &layout, &self.state, &mut self.renderer);
        self.apply_all(ui, actions);
    }

    fn show_text(&mut self, ui: &mut Ui, is_below_figure: bool) -> Vec<Action> {
        if let Some(actions) = self.homework_pages.show(ui, &self.state, &mut self.renderer) {
            return actions;
        }
        // With the editor open, a click on a mark only finds its line.
        if self.state.editing.shows_panel() && (self.editor.is_none() || self.state.editing.is_open) {
            return self.change_panel.show(ui, &self.state, &self.renderer);
        }
        let own =
            self.state.lessons.current().own.as_ref().filter(|_| self.editor.is_none() && !self.state.is_limited());
        let mut actions = Vec::from_iter(
            own.and_then(|own| editor::diagnostic_banner(ui, own, self.state.active().board(), &self.renderer)),
        );
        actions.extend(widgets::within(ui, "column", ui.available_rect_before_wrap(), |ui| {
            if let Some(rule) = self.state.practice.rule() {
                return rule_question::show(ui, rule, is_below_figure, &self.state, &mut self.renderer);
            }
            match self.state.practice.question() {
                Some(question) => practice_column::show(ui, question, is_below_figure, &self.state, &mut self.renderer),
                None => self.text_column.show(ui, is_below_figure, &self.state, &mut self.renderer),
            }
        }));
        actions
    }

    fn show_presenter(&mut self, ui: &mut Ui) {
        let Some(presenter) = &mut self.presenter else { return };
        if presenter.is_blank {
            let actions = presenter::show_blank_screen(ui);
            return self.apply_all(ui, actions);
        }
        let layout = presenter.begin(ui, &self.state, &mut self.renderer);
        if let Some(rect) = layout.figure {
            widgets::within(ui, "figure panel", rect, |ui| self.show_figure_panel(ui));
        }
        let Some(presenter) = &mut self.presenter else { return };
        let actions = presenter.show(ui, &layout, &self.state, &mut self.renderer);
        self.apply_all(ui, actions);
        if let Some(rect) = layout.panel {
            let actions = widgets::within(ui, "change", rect, |ui| {
                widgets::cover(ui);
                self.change_panel.show(ui, &self.state, &self.renderer)
            });
            self.apply_all(ui, actions);
        }
    }

    /// Ends any gesture, and keeps what the frame has changed.
    fn finish(&mut self, ui: &Ui) {
        self.keys.end_frame(ui);
        self.key_row.end_frame(ui, self.presenter.is_some());
        if !ui.input(|input| input.pointer.any_down()) || self.game.holds_pointer() {
            self.state.end_gesture(ui.text_edit_focused());
        }
        // Progress comes first, so that a migrated lesson's record is rewritten only after its progress has moved.
        if self.save_progress() {
            ui.request_repaint();
        }
        self.report_copy();
        let AppState { lessons, progress, messages, class, .. } = &mut self.state;
        if ui.input(|input| input.viewport().close_requested()) {
            lessons.check_records(progress, messages);
        }
        lessons.do_delayed_work(progress, messages);
        if self.platform.guard_closing(ui.ctx(), lessons.would_lose_text() || class.is_unsaved()) {
            let work = if lessons.would_lose_text() { "text" } else { "a change to the class" };
            let warning = format!("Closing would lose {work} that is not saved. Save it, or close again to lose it.");
            messages.withdraw(Topic::KeepingText);
            messages.notify_about(Topic::KeepingText, warning);
        }
        if let Some(seconds_left) = messages.update(ui.input(|input| input.time)) {
            ui.request_repaint_after_secs(seconds_left as f32);
        }
        if platform::IS_WEB {
            self.address.follow(ui, &mut self.platform, &self.state);
        }
    }

    /// Says whether the progress had changed.
    fn save_progress(&mut self) -> bool {
        let bookmark = self.state.bookmark();
        self.state.progress.save(bookmark, self.state.settings, &mut self.state.messages)
    }
}

/// A text of some kind that was pasted while no box had the keyboard.
fn pasted(ui: &Ui, is_wanted: fn(&str) -> bool) -> Option<String> {
    let text_in = |event: &Event| match event {
        Event::Paste(text) if is_wanted(text) => Some(text.clone()),
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(text_in)).filter(|_| !ui.text_edit_focused())
}

impl eframe::App for Notebook {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    /// This runs in a hidden browser tab too, where no frame is drawn.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        if self.platform.take_store_change() {
            self.follow_other_windows();
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        let AppState { lessons, progress, messages, .. } = &mut self.state;
        lessons.check_records(progress, messages);
        self.save_progress();
    }
}
