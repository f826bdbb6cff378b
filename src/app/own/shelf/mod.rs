//! The open lessons of the user's own. They follow the built-in ones in the session, in the same order as here.

mod opening;
mod records;

use std::collections::BTreeMap;
use std::path::Path;

use eframe::egui::Context;

use super::Document;
use crate::app::host;
use crate::app::session::Session;
use crate::app::toast::{Toast, Topic};
use crate::expr::{Name, Value};
use crate::files::{Store, Watcher, key_from_number};
use crate::lesson::id_of_file;
use crate::page;
use crate::progress::Change;

const MAX_OPEN: usize = 200;
/// Unsaved text is recorded at most this many seconds after it is typed. A page gets no word that it is closing.
const RECORDING: f64 = if host::IS_WEB { 0.0 } else { 0.5 };
/// The slower checks wait until the text has been still for this many seconds.
const PROOFING: f64 = 0.6;

pub struct Shelf {
    /// How many lessons are built in.
    pub first: usize,
    documents: Vec<Document>,
    store: Option<Store>,
    watcher: Watcher,
    ctx: Context,
    /// When the records were last written, and when a text last changed.
    recorded: f64,
    edited: f64,
    /// The dragged values that were last written into a board.
    written: BTreeMap<Name, Value>,
    /// The user has been told that recording fails.
    failing: bool,
}

impl Shelf {
    /// Brings back the lessons that were open.
    pub fn open(ctx: &Context, store: Option<Store>, session: &mut Session, toast: &mut Toast) -> Self {
        let (documents, watcher, written, failing) = Default::default();
        let (first, ctx, never) = (session.lessons.len(), ctx.clone(), f64::NEG_INFINITY);
        let mut shelf =
            Self { first, documents, store, watcher, ctx, recorded: never, edited: never, written, failing };
        shelf.restore_all(session, toast);
        if let Some(document) = shelf.unsaved_file() {
            let notice =
                format!("Your unsaved changes to {} are back. Save that lesson to keep them.", document.name());
            toast.notify_about(Topic::RestoredText, notice);
        }
        shelf
    }

    fn unsaved_file(&self) -> Option<&Document> {
        self.documents.iter().find(|document| document.is_unsaved() && document.path.is_some())
    }

    pub fn get(&self, lesson: usize) -> Option<&Document> {
        self.documents.get(lesson.checked_sub(self.first)?)
    }

    fn get_mut(&mut self, lesson: usize) -> Option<&mut Document> {
        self.documents.get_mut(lesson.checked_sub(self.first)?)
    }

    /// The open lesson's document, unless it is built in.
    pub fn current(&self, session: &Session) -> Option<&Document> {
        self.get(session.place().lesson)
    }

    /// Adds a new lesson, and gives its index. It is not recorded until it is changed.
    pub fn start(&mut self, id: &str, text: String, session: &mut Session) -> Result<usize, String> {
        self.put(Document::new(new_key(), id.into(), text), session)
    }

    fn put(&mut self, mut document: Document, session: &mut Session) -> Result<usize, String> {
        self.check_room()?;
        session.lessons.push(document.read_at_first().ok_or("the lesson cannot be read")?.into());
        self.documents.push(document);
        self.watch();
        Ok(session.lessons.len() - 1)
    }

    fn check_room(&self) -> Result<(), String> {
        let full = "200 lessons of your own are open, which is the limit; close one from the File menu";
        (self.documents.len() < MAX_OPEN).then_some(()).ok_or(full.into())
    }

    /// An id that no built-in lesson has.
    fn own_id(&self, wanted: &str, session: &Session) -> String {
        let id: String = wanted.chars().filter(|c| !c.is_control()).take(80).collect();
        let is_built_in = session.lessons[..self.first].iter().any(|lesson| lesson.id == id);
        if id.is_empty() || is_built_in { format!("my-{id}") } else { id }
    }

    fn watch(&mut self) {
        let (paths, ctx) = (self.documents.iter().filter_map(|document| document.path.clone()), self.ctx.clone());
        self.watcher.watch(paths.collect(), move || ctx.request_repaint());
    }

    /// Gives the open lesson a new text. A built-in one is copied first.
    pub fn edit(&mut self, text: String, session: &mut Session) -> Result<(), String> {
        if self.current(session).is_none() {
            self.check_room()?;
            let original = session.lesson();
            let mut copy = Document::new(new_key(), self.own_id(&original.id, session), original.source.clone());
            let lesson = copy.read().ok_or("the lesson cannot be read")?;
            self.documents.push(copy);
            session.fork();
            session.replace(session.place().lesson, lesson);
        }
        self.change(session, |document| document.text.now = text);
        Ok(())
    }

    /// Changes the open lesson's document, and shows the result if it has no errors.
    pub fn change(&mut self, session: &mut Session, change: impl FnOnce(&mut Document)) {
        self.get_mut(session.place().lesson).map(change);
        self.reread(session.place().lesson, session);
    }

    fn reread(&mut self, lesson: usize, session: &mut Session) {
        self.edited = self.ctx.input(|input| input.time);
        self.ctx.request_repaint();
        let Some(document) = self.get_mut(lesson) else { return };
        document.unrecorded = true;
        if let Some(new) = document.read() {
            session.replace(lesson, new);
        }
    }

    /// Saves the open lesson. Under a second name it is a copy, which starts with the progress of the original.
    pub fn save_to(&mut self, path: &Path, session: &mut Session) -> Result<(), String> {
        let (lesson, name) = (session.place().lesson, path.file_name().unwrap_or_default().to_string_lossy());
        let id = self.own_id(id_of_file(&name), session);
        let document = self.get_mut(lesson).ok_or("a built-in lesson is saved by editing it")?;
        let (had_file, file_before) = (document.has_file(), (document.path.clone(), document.file_name.clone()));
        document.save_to(path)?;
        let file = opening::key_of_file(document.path.as_deref(), &name, &document.text.now);
        if file_before != (document.path.clone(), document.file_name.clone()) {
            document.id = id;
            if had_file {
                self.forget_record(lesson - self.first);
                self.give_new_key(lesson - self.first, session);
            }
            self.reread(lesson, session);
        }
        let key = self.documents[lesson - self.first].key.clone();
        if *session.progress.saved_as.get(&file).unwrap_or(&file) != key {
            session.record(Change::SavedAs { file, lesson: key });
        }
        self.watch();
        Ok(())
    }

    /// Makes a document a lesson of its own, with a copy of the progress that it has had so far.
    fn give_new_key(&mut self, index: usize, session: &mut Session) {
        let document = &mut self.documents[index];
        let from = std::mem::replace(&mut document.key, new_key());
        (document.recorded, document.unrecorded) = (None, true);
        session.record(Change::Copy { from, to: document.key.clone() });
        if let Some(lesson) = document.read_at_first() {
            session.replace(self.first + index, lesson);
        }
    }

    pub fn close(&mut self, session: &mut Session) {
        let Some(index) = session.place().lesson.checked_sub(self.first) else { return };
        self.forget_record(index);
        self.documents.remove(index);
        session.remove(self.first + index);
        self.watch();
    }

    /// Reloads what has been saved elsewhere.
    pub fn refresh(&mut self, session: &mut Session) {
        for path in self.watcher.changed() {
            for index in 0..self.documents.len() {
                if self.documents[index].path.as_ref() == Some(&path) && self.documents[index].reload() {
                    self.reread(self.first + index, session);
                }
            }
        }
    }

    /// Writes what was added to a board, or dragged on it, into its text.
    pub fn redraw(&mut self, session: &mut Session, at_rest: bool, toast: &mut Toast) {
        let broken = self.current(session).is_some_and(Document::is_broken);
        let mut new = session.redrawn.take().and_then(|new| new.map_err(|why| toast.notify(why)).ok());
        if broken && new.take().is_some() {
            toast.notify("The board's text has an error. Mend that first, with Edit.".into());
        }
        if new.is_none() && at_rest && !broken && session.lesson().board {
            let values = session.history().now.clone();
            if values != self.written {
                new = session.board().filter(|_| !values.is_empty()).and_then(|board| board.open_on(&values).ok());
                self.written = values;
            }
        }
        if let Some(new) = new.filter(|new| new.source != session.lesson().source) {
            toast.withdraw(Topic::LastAction);
            if new.view(session.place().step) != session.lesson().view(session.place().step) {
                session.camera = Default::default();
            }
            self.change(session, |document| {
                document.text.settle();
                document.text.now = new.source;
                document.text.settle();
            });
        }
    }

    /// Does what has been put off: the slower checks of the open lesson, and the records.
    pub fn tidy(&mut self, session: &mut Session, toast: &mut Toast) {
        let (now, ctx, edited) = (self.ctx.input(|input| input.time), self.ctx.clone(), self.edited);
        if self.unsaved_file().is_none() {
            toast.withdraw(Topic::RestoredText);
        }
        let is_due = |time: f64| now >= time || (ctx.request_repaint_after_secs((time - now) as f32), false).1;
        if let Some(document) = self.get_mut(session.place().lesson).filter(|document| !document.proofed)
            && is_due(edited + PROOFING)
        {
            (document.faults, document.proofed) = (page::proof(session.lesson()), true);
            ctx.request_repaint();
        }
        if self.documents.iter().any(|document| document.unrecorded) && is_due(self.recorded + RECORDING) {
            self.recorded = now;
            self.record(session, toast);
        }
    }
}

fn new_key() -> String {
    key_from_number(host::seed())
}
