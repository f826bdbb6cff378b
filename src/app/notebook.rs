//! One frame of the whole window.

use eframe::egui::{self, Event, Id, Ui};

use super::easel::Easel;
use super::export_dialog::ExportDialog;
use super::host::{self, Host};
use super::keeper::Keeper;
use super::layout::Layout;
use super::own::Shelf;
use super::own::dialogs::FileDialog;
use super::own::editor::{self, Editor};
use super::practice::Practice;
use super::present::{Presenter, Slide};
use super::session::{Drill, Place, Session};
use super::share::{Address, SiteDialog};
use super::stage::Stage;
use super::text_column::TextColumn;
use super::toast::{Toast, Topic};
use super::top_bar::TopBar;
use super::worksheet_dialog::WorksheetDialog;
use super::{Arrival, Command, contents, keys, style, widgets};
use crate::figure::Text;
use crate::files::Store;
use crate::link::Link;
use crate::random::Random;

/// What the window opens on. By default, that is where it was left.
#[derive(Default)]
pub struct Start {
    pub lesson: Option<Arrival>,
    pub step: Option<usize>,
    pub present: bool,
}

pub enum Dialog {
    Keys,
    Worksheet(WorksheetDialog),
    File(FileDialog),
    Site(SiteDialog),
}

pub struct Notebook {
    pub session: Session,
    pub practice: Option<Practice>,
    /// The practice that was last left, with its answer and verdict, in case the reader comes back to it.
    pub(super) last_practice: Option<Practice>,
    pub random: Random,
    pub shelf: Shelf,
    pub(super) editor: Option<Editor>,
    pub(super) presenter: Option<Presenter>,
    pub(super) dialog: Option<Dialog>,
    pub(super) export: ExportDialog,
    pub(super) easel: Easel,
    pub(super) text: TextColumn,
    pub(super) toast: Toast,
    pub(super) host: Host,
    /// The first frame is to start presenting.
    starts_presenting: bool,
    keeper: Keeper,
    address: Address,
    stage: Stage,
}

impl Notebook {
    /// With no `store`, nothing is kept. An error there says why.
    pub fn new(ctx: &egui::Context, start: Start, store: Result<Option<Store>, String>) -> Self {
        let lessons = crate::lesson::course().into_iter().map(Into::into).collect();
        let (mut session, mut toast) = (Session::new(lessons, Place::default()), Toast::default());
        let store = store.unwrap_or_else(|why| {
            toast.notify_about(Topic::StoredData, format!("Progress and unsaved text cannot be kept: {why}."));
            None
        });
        let mut keeper = Keeper::open(store.clone(), &mut session, &mut toast);
        let shelf = Shelf::open(ctx, store, &mut session, &mut toast);
        keeper.go_to_bookmark(&mut session);
        let easel = Easel::default();
        style::install(ctx, easel.theme);
        ctx.set_zoom_factor(session.settings.zoom);
        let mut notebook = Self {
            session,
            practice: None,
            last_practice: None,
            random: Random::new(host::seed()),
            shelf,
            editor: None,
            presenter: None,
            dialog: None,
            export: ExportDialog::default(),
            easel,
            text: TextColumn::default(),
            toast,
            host: Host::new(ctx),
            starts_presenting: start.present,
            keeper,
            address: Address::default(),
            stage: Stage::default(),
        };
        start.lesson.into_iter().for_each(|lesson| notebook.receive(lesson));
        if let Some(step) = start.step.filter(|&step| step < notebook.session.lesson().steps.len()) {
            let place = Place { step, ..notebook.session.place() };
            // A link's values are kept when it opens on that step already.
            if (place, None) != (notebook.session.place(), notebook.session.drill) {
                notebook.session.go(place);
            }
        }
        notebook
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        self.easel.begin(ui, self.session.settings.theme);
        let paused = self.export.is_open() || self.dialog.is_some();
        self.listen(ui);
        if std::mem::take(&mut self.starts_presenting) {
            self.presenter = Some(Presenter::start(ui));
        }
        if !paused {
            self.read_keys(ui);
            self.session.tick(ui.input(|input| input.stable_dt).min(0.1).into());
        }
        self.pose_question();
        let room = self.toast.show_notice(ui);
        let command = widgets::within(ui, "window", room, |ui| match self.presenter {
            Some(_) => self.present(ui),
            None => self.panels(ui),
        });
        self.dialogs(ui);
        // A browser lets a page copy, or ask for a file, only in the frame that handles the click.
        if let Some(command) = command {
            self.obey(ui, command);
        }
        self.finish(ui, paused);
    }

    fn present(&mut self, ui: &mut Ui) -> Option<Command> {
        let Self { session, practice, stage, easel, .. } = self;
        self.presenter
            .as_ref()?
            .hide_answers_of(practice.as_mut().map_or(&mut *session, |practice| &mut practice.work));
        let (lesson, place) = (session.lesson(), session.place());
        let command = match practice {
            Some(practice) => {
                let position = format!("{} · question {}", practice.work.lesson().title, practice.number + 1);
                let id = Id::unique((practice.opened, practice.number, practice.work.place()));
                let answer = practice.presented_answer().map(Text::bold);
                let slide = Slide { id, stage: &mut practice.stage, session: &mut practice.work, position, answer };
                let command = self.presenter.as_mut()?.show(ui, slide, easel);
                practice.drop_stale_feedback();
                command
            }
            None => {
                let position = format!("{} · {} of {}", lesson.title, place.step + 1, lesson.steps.len());
                let slide = Slide { id: Id::unique(place), stage, session, position, answer: None };
                self.presenter.as_mut()?.show(ui, slide, easel)
            }
        };
        self.stop_presenting_if_asked();
        command
    }

    fn stop_presenting_if_asked(&mut self) {
        if self.presenter.take_if(|presenter| presenter.has_left).is_some() {
            self.session.revealed = None;
            for practice in self.practice.iter_mut().chain(&mut self.last_practice) {
                practice.work.revealed = None;
            }
        }
    }

    /// Takes in what has come from outside since the last frame.
    fn listen(&mut self, ui: &Ui) {
        let pasted = ui.input(|input| {
            input.events.iter().find_map(|event| match event {
                Event::Paste(text) if Link::is_one(text) => Some(Arrival::Link(text.clone())),
                _ => None,
            })
        });
        let mut arrivals = self.host.arrivals(ui.ctx());
        arrivals.extend(pasted.filter(|_| !ui.text_edit_focused()));
        if arrivals.iter().any(|arrival| !matches!(arrival, Arrival::Revisit { reloaded: true, .. })) {
            self.toast.withdraw(Topic::LastAction);
        }
        for arrival in arrivals {
            self.receive(arrival);
        }
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.shelf.catch_up(&mut self.session);
        }
        self.shelf.refresh(&mut self.session);
    }

    fn receive(&mut self, arrival: Arrival) {
        if matches!(arrival, Arrival::Link(_) | Arrival::Revisit { .. }) {
            self.address.arrived();
        }
        // A dialog is about the lesson that was open.
        self.dialog = None;
        self.export.close();
        if let Err(why) = arrival.open(&mut self.shelf, &mut self.session, &mut self.toast) {
            self.toast.notify(why);
        }
    }

    fn read_keys(&mut self, ui: &Ui) {
        let active = self.practice.as_mut().map_or(&mut self.session, |practice| &mut practice.work);
        let presenters = self.presenter.as_mut().and_then(|presenter| presenter.keys(ui, active));
        self.stop_presenting_if_asked();
        keys::turn_page(ui, &mut self.session);
        let (session, stage) =
            self.practice.as_mut().map_or((&mut self.session, &self.stage), |p| (&mut p.work, &p.stage));
        if let Some(command) = presenters.or(keys::read(ui, session, !stage.has_focus())) {
            self.obey(ui, command);
        }
    }

    /// Keeps the practice in step with the page, the lesson's text and the editor's cursor.
    fn pose_question(&mut self) {
        let Self { session, practice, last_practice, editor, .. } = self;
        let wanted = session.drill.map(|drill| (session.place().lesson, drill, session.revision));
        let pointed =
            editor.as_ref().and_then(|editor| editor.question).filter(|_| session.drill == Some(Drill::Lesson));
        let is_wanted =
            |practice: &Practice| Some(practice.opened) == wanted && pointed.is_none_or(|kind| kind == practice.kind);
        if !practice.as_ref().is_some_and(is_wanted) {
            let left = std::mem::replace(practice, last_practice.take_if(|last| is_wanted(last)));
            *last_practice = left.or(last_practice.take());
        }
        let Some(drill) = session.drill else { return };
        if practice.is_none() {
            let made = match pointed {
                Some(kind) => Practice::preview(session, kind),
                None => Practice::resume(session, drill, &mut self.random),
            };
            match made {
                Ok(made) => *practice = Some(made),
                // The editor lists an author's faults already.
                Err(_) if pointed.is_some() => session.drill = None,
                Err(why) => {
                    session.drill = None;
                    self.toast.notify(why);
                }
            }
        }
        if let Some(practice) = practice {
            practice.follow_settings(session.settings);
        }
    }

    /// The stage comes first, so that everything else shows this frame's drag.
    fn panels(&mut self, ui: &mut Ui) -> Option<Command> {
        self.session.settings.zoom = ui.zoom_factor();
        let undoable = self.undoable();
        let Self { session, easel, practice, shelf, .. } = self;
        let layout = Layout::new(ui.max_rect(), self.editor.is_some());
        layout.paint(ui, easel.theme);
        widgets::within(ui, "stage", layout.stage, |ui| match practice {
            Some(practice) => practice.stage.show(ui, None, &mut practice.work, easel),
            None => self.stage.show(ui, None, session, easel),
        });
        let mut command = layout.text.and_then(|rect| {
            widgets::within(ui, "text", rect, |ui| {
                let faulty = shelf.current(session).filter(|_| self.editor.is_none());
                let banner = faulty.and_then(|document| editor::banner(ui, document, easel));
                widgets::within(ui, "column", ui.available_rect_before_wrap(), |ui| match practice {
                    Some(practice) => practice.column(ui, session, easel),
                    None => (self.text.show(ui, session, easel), None).1,
                })
                .or(banner)
            })
        });
        if let Some(rect) = layout.contents {
            widgets::within(ui, "contents", rect, |ui| contents::panel(ui, session, shelf));
        }
        if let Some((editor, rect)) = self.editor.as_mut().zip(layout.editor) {
            let revision = session.revision;
            let asked = widgets::within(ui, "editor", rect, |ui| editor.show(ui, shelf, session, easel));
            if session.revision != revision {
                self.toast.withdraw(Topic::LastAction);
            }
            command = asked.map_err(|why| self.toast.notify(why)).unwrap_or_default().or(command);
        }
        let (editing, with_lessons) = (self.editor.is_some(), layout.contents.is_none());
        let bar = TopBar { session, shelf, undoable, editing, with_lessons };
        widgets::within(ui, "top", layout.top, |ui| bar.show(ui)).or(command)
    }

    fn dialogs(&mut self, ui: &Ui) {
        let Self { session, practice, shelf, easel, toast, .. } = self;
        self.dialog = self.dialog.take().and_then(|dialog| match dialog {
            Dialog::Keys => keys::list(ui).then_some(Dialog::Keys),
            Dialog::Worksheet(mut sheet) => {
                sheet.show(ui, session.lesson(), easel, toast).then_some(Dialog::Worksheet(sheet))
            }
            Dialog::File(dialog) => dialog.show(ui, shelf, session, toast).map(Dialog::File),
            Dialog::Site(dialog) => dialog.show(ui, session, shelf, toast).map(Dialog::Site),
        });
        self.export.show(ui, practice.as_mut().map_or(session, |practice| &mut practice.work), easel, toast);
    }

    /// Settles and keeps what the frame has changed, and asks for another if that would differ.
    fn finish(&mut self, ui: &Ui, paused: bool) {
        let undoable = self.undoable();
        let Self { session, practice, shelf, toast, .. } = self;
        let released = !ui.input(|input| input.pointer.any_down());
        if released {
            practice.as_mut().map_or(&mut *session, |practice| &mut practice.work).settle();
        }
        shelf.redraw(session, released, toast);
        // Progress comes first, so that a migrated lesson's record is rewritten only after its progress has moved.
        self.keeper.keep(session, toast);
        if ui.input(|input| input.viewport().close_requested()) {
            shelf.record_now(session, toast);
        }
        shelf.tidy(session, toast);
        if self.host.guard_closing(ui.ctx(), shelf.would_lose_text()) {
            let warning = "Closing would lose text that is not saved. Save it, or close again to lose it.";
            toast.withdraw(Topic::KeepingText);
            toast.notify_about(Topic::KeepingText, warning.into());
        }
        if host::IS_WEB {
            self.address.follow(ui, &mut self.host, session, shelf);
        }
        toast.show(ui);
        if self.easel.end()
            | practice.as_mut().is_some_and(|practice| practice.work.has_changed())
            | session.has_changed()
            | (session.is_moving() && !paused)
            | (self.undoable() != undoable)
        {
            ui.request_repaint();
        }
    }
}

impl eframe::App for Notebook {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    /// This runs in a hidden browser tab too, where no frame is drawn.
    fn logic(&mut self, _: &egui::Context, _: &mut eframe::Frame) {
        if self.host.take_store_change() {
            self.shelf.record_now(&mut self.session, &mut self.toast);
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shelf.record_now(&mut self.session, &mut self.toast);
        self.keeper.keep(&mut self.session, &mut self.toast);
    }
}
