//! One frame of the whole window.

use eframe::egui::{self, Event, Ui};

use super::easel::Easel;
use super::export_dialog::ExportDialog;
use super::host::{self, Host};
use super::keeper::Keeper;
use super::layout::Layout;
use super::own::Shelf;
use super::own::dialogs::FileDialog;
use super::own::editor::{self, Editor};
use super::practice::Practice;
use super::present::Presenter;
use super::session::{Drill, Place, Session};
use super::share::{Address, SiteDialog};
use super::stage::Stage;
use super::text_column::TextColumn;
use super::toast::Toast;
use super::top_bar::TopBar;
use super::worksheet_dialog::WorksheetDialog;
use super::{Arrival, Command, contents, keys, style, widgets};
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
    pub random: Random,
    pub shelf: Shelf,
    pub(super) editor: Option<Editor>,
    pub(super) presenter: Option<Presenter>,
    pub(super) dialog: Option<Dialog>,
    pub(super) export: ExportDialog,
    pub(super) before_board: Place,
    pub(super) easel: Easel,
    pub(super) text: TextColumn,
    pub(super) toast: Toast,
    pub(super) host: Host,
    command: Option<Command>,
    keeper: Keeper,
    address: Address,
    stage: Stage,
}

impl Notebook {
    /// With no `store`, nothing is kept. An error there says why.
    pub fn new(ctx: &egui::Context, start: Start, store: Result<Option<Store>, String>) -> Self {
        let lessons = crate::lesson::course().into_iter().map(Into::into).collect();
        let (mut session, mut toast) = (Session::new(lessons, Place::default()), Toast::default());
        let store = store.map_err(|why| toast.notify(format!("Progress and unsaved text cannot be kept: {why}.")));
        let store = store.unwrap_or_default();
        let shelf = Shelf::open(ctx, store.clone(), &mut session, &mut toast);
        let (keeper, easel) = (Keeper::open(store, &mut session, &mut toast), Easel::default());
        style::install(ctx, easel.theme);
        ctx.set_zoom_factor(session.settings.zoom);
        let mut notebook = Self {
            session,
            practice: None,
            random: Random::new(host::seed()),
            shelf,
            editor: None,
            presenter: None,
            dialog: None,
            export: ExportDialog::default(),
            before_board: Place::default(),
            easel,
            text: TextColumn::default(),
            toast,
            host: Host::default(),
            command: start.present.then_some(Command::Present),
            keeper,
            address: Address::default(),
            stage: Stage::default(),
        };
        start.lesson.into_iter().for_each(|lesson| notebook.receive(lesson));
        if let Some(step) = start.step.filter(|&step| step < notebook.session.lesson().steps.len()) {
            notebook.session.go(Place { step, ..notebook.session.place() });
        }
        notebook
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        self.easel.begin(ui, self.session.settings.theme);
        let paused = self.export.is_open() || self.dialog.is_some();
        self.listen(ui);
        if !paused {
            self.read_keys(ui);
            self.session.tick(ui.input(|input| input.stable_dt).min(0.1).into());
        }
        if let Some(Err(why)) = self.command.take().map(|command| self.obey(ui, command)) {
            self.toast.notify(why);
        }
        self.pose_question();
        if let Some(presenter) = &mut self.presenter {
            self.command = presenter.show(ui, &mut self.stage, &mut self.session, &mut self.easel);
            self.presenter.take_if(|presenter| presenter.has_left);
        } else {
            self.session.settings.zoom = ui.zoom_factor();
            self.panels(ui);
        }
        self.dialogs(ui);
        self.finish(ui, paused);
    }

    /// Takes in what has come from outside since the last frame.
    fn listen(&mut self, ui: &Ui) {
        let pasted = ui.input(|input| {
            input.events.iter().find_map(|event| match event {
                Event::Paste(text) if Link::is_one(text) => Some(Arrival::Link(text.clone())),
                _ => None,
            })
        });
        for arrival in self.host.arrivals(ui.ctx()).into_iter().chain(pasted.filter(|_| !ui.text_edit_focused())) {
            self.receive(arrival);
        }
        if ui.input(|input| input.events.contains(&Event::WindowFocused(true))) {
            self.shelf.doubt_records();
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
        self.presenter.take_if(|presenter| !presenter.keys(ui, &mut self.session));
        keys::turn_page(ui, &mut self.session);
        let (session, stage) =
            self.practice.as_mut().map_or((&mut self.session, &self.stage), |p| (&mut p.work, &p.stage));
        self.command = keys::read(ui, session, !stage.has_focus()).or(self.command);
    }

    /// Keeps the practice in step with the page, the lesson's text and the editor's cursor.
    fn pose_question(&mut self) {
        let Self { session, practice, editor, .. } = self;
        let Some(drill) = session.drill else { return *practice = None };
        let pointed = editor.as_ref().and_then(|editor| editor.question).filter(|_| drill == Drill::Lesson);
        let opened = (session.place().lesson, drill, session.revision);
        practice.take_if(|practice| practice.opened != opened || pointed.is_some_and(|kind| kind != practice.kind));
        if practice.is_none() {
            // An author's question keeps its numbers from one keystroke to the next.
            let random = if pointed.is_some() { &mut Random::new(1) } else { &mut self.random };
            match Practice::new(session, drill, pointed.unwrap_or(0), random) {
                Ok(new) => *practice = Some(new),
                Err(why) => {
                    session.drill = None;
                    pointed.is_none().then(|| self.toast.notify(why));
                }
            }
        }
    }

    /// The stage comes first, so that everything else shows this frame's drag.
    fn panels(&mut self, ui: &mut Ui) {
        let undoable = self.undoable();
        let Self { session, easel, practice, shelf, .. } = self;
        let layout = Layout::new(ui.max_rect(), self.editor.is_some());
        layout.paint(ui, easel.theme);
        widgets::within(ui, "stage", layout.stage, |ui| match practice {
            Some(practice) => {
                practice.work.settings = session.settings;
                practice.stage.show(ui, false, &mut practice.work, easel);
            }
            None => self.stage.show(ui, false, session, easel),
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
            let asked = widgets::within(ui, "editor", rect, |ui| editor.show(ui, shelf, session, easel));
            command = asked.map_err(|why| self.toast.notify(why)).unwrap_or_default().or(command);
        }
        let (editing, with_lessons) = (self.editor.is_some(), layout.contents.is_none());
        let bar = TopBar { session, shelf, undoable, editing, with_lessons };
        self.command = widgets::within(ui, "top", layout.top, |ui| bar.show(ui)).or(command);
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
        shelf.tidy(session, toast);
        self.keeper.keep(session, toast);
        if host::IS_WEB {
            self.address.follow(ui, &mut self.host, session, shelf);
        }
        toast.show(ui);
        if self.easel.end()
            | practice.as_mut().is_some_and(|practice| practice.work.has_changed())
            | session.has_changed()
            | (session.is_moving() && !paused)
            | self.command.is_some()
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

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.shelf.doubt_records();
        // There is no window left to report a failure in.
        let _ = self.shelf.record();
    }
}
