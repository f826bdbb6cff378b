//! The open lessons of the user's own. They follow the built-in ones in the session, in the same order as here.

use std::collections::BTreeMap;
use std::path::Path;

use eframe::egui::Context;

use super::Document;
use crate::app::session::{Place, Session};
use crate::app::toast::Toast;
use crate::expr::{Name, Value};
use crate::files::{LessonFile, Store, Watcher};
use crate::lesson::{Lesson, id_of_file};
use crate::page;

const MAX_OPEN: usize = 200;
/// Unsaved text is recorded at most this many seconds after it is typed. A page gets no word that it is closing.
const RECORDING: f64 = if crate::app::host::IS_WEB { 0.0 } else { 0.5 };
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
        let records = store.as_ref().map(|store| store.open_lessons(&mut toast.notices)).unwrap_or_default();
        let (documents, watcher, written, failing) = Default::default();
        let (first, ctx, never) = (session.lessons.len(), ctx.clone(), f64::NEG_INFINITY);
        let mut shelf =
            Self { first, documents, store, watcher, ctx, recorded: never, edited: never, written, failing };
        for (name, record) in records {
            shelf.put(Document::restore(name, record), session).err().into_iter().for_each(|why| toast.notify(why));
        }
        if let Some(document) = shelf.documents.iter().find(|document| document.is_unsaved() && document.path.is_some())
        {
            toast.notify(format!("Your unsaved changes to {} are back. Save keeps them.", document.name()));
        }
        shelf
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

    /// Opens a lesson from a file or a link, unless it is open already, and gives its index.
    pub fn add(&mut self, file: LessonFile, session: &mut Session) -> Result<usize, String> {
        let same = |known: &Document| match &file.path {
            Some(_) => known.path == file.path,
            None => known.text.now == file.source,
        };
        if let Some(index) = self.documents.iter().position(same) {
            return Ok(self.first + index);
        }
        let mut document = Document::new(file.id, file.path, file.source);
        document.unrecorded = true;
        self.put(document, session)
    }

    /// Goes to a new lesson. It is not recorded until it is changed.
    pub fn start(&mut self, id: &str, text: String, session: &mut Session) -> Result<(), String> {
        let lesson = self.put(Document::new(id.into(), None, text), session)?;
        session.go(Place { lesson, step: 0 });
        Ok(())
    }

    fn put(&mut self, mut document: Document, session: &mut Session) -> Result<usize, String> {
        self.check_room()?;
        document.id = self.free_id(&document.id, session);
        session.lessons.push(document.read_at_first().ok_or("the lesson cannot be read")?.into());
        self.documents.push(document);
        self.watch();
        Ok(session.lessons.len() - 1)
    }

    fn check_room(&self) -> Result<(), String> {
        let full = "200 lessons of your own are open, which is the limit; close one from the File menu";
        (self.documents.len() < MAX_OPEN).then_some(()).ok_or(full.into())
    }

    /// Progress is kept by id, so no two lessons may share one.
    fn free_id(&self, wanted: &str, session: &Session) -> String {
        let is_taken = |id: &String, lessons: &[std::sync::Arc<Lesson>]| lessons.iter().any(|lesson| lesson.id == *id);
        let mut id: String = wanted.chars().filter(|c| !c.is_control()).take(80).collect();
        if id.is_empty() || is_taken(&id, &session.lessons[..self.first]) {
            id = format!("my-{id}");
        }
        let numbered = (2..).map(|number| format!("{id}-{number}"));
        [id.clone()].into_iter().chain(numbered).find(|id| !is_taken(id, &session.lessons)).unwrap_or_default()
    }

    fn watch(&mut self) {
        let (paths, ctx) = (self.documents.iter().filter_map(|document| document.path.clone()), self.ctx.clone());
        self.watcher.watch(paths.collect(), move || ctx.request_repaint());
    }

    /// Gives the open lesson a new text. A built-in one is copied first.
    pub fn edit(&mut self, text: String, session: &mut Session) -> Result<(), String> {
        if self.current(session).is_none() {
            self.check_room()?;
            let (id, source) = (self.free_id(&session.lesson().id, session), session.lesson().source.clone());
            let lesson = Lesson::parse(&id, &source).map_err(|_| "the lesson cannot be read")?;
            self.documents.push(Document::new(id, None, source));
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

    pub fn save_to(&mut self, path: &Path, session: &mut Session) -> Result<(), String> {
        let (lesson, name) = (session.place().lesson, path.file_name().unwrap_or_default().to_string_lossy());
        let id = self.free_id(id_of_file(&name), session);
        let document = self.get_mut(lesson).ok_or("a built-in lesson is saved by editing it")?;
        let renamed = document.name() != name;
        document.save_to(path)?;
        if renamed && document.path.is_some() {
            document.id = id;
            self.reread(lesson, session);
        }
        self.watch();
        Ok(())
    }

    pub fn close(&mut self, session: &mut Session) {
        let Some(index) = session.place().lesson.checked_sub(self.first) else { return };
        let record = self.documents.remove(index).record;
        self.store.as_ref().zip(record).inspect(|(store, name)| store.0.remove(name));
        session.remove(self.first + index);
        self.watch();
    }

    /// Has all unsaved text recorded again. The last try may have failed, or another window may have closed its copy.
    pub fn doubt_records(&mut self) {
        self.documents.iter_mut().for_each(|document| document.unrecorded |= document.is_unsaved());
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
            self.change(session, |document| {
                document.text.settle();
                document.text.now = new.source;
                document.text.settle();
            });
        }
    }

    /// Does what has been put off: the slower checks of the open lesson, and the records.
    pub fn tidy(&mut self, session: &Session, toast: &mut Toast) {
        let (now, ctx, edited) = (self.ctx.input(|input| input.time), self.ctx.clone(), self.edited);
        let is_due = |time: f64| now >= time || (ctx.request_repaint_after_secs((time - now) as f32), false).1;
        if let Some(document) = self.get_mut(session.place().lesson).filter(|document| !document.proofed)
            && is_due(edited + PROOFING)
        {
            (document.faults, document.proofed) = (page::proof(session.lesson()), true);
            ctx.request_repaint();
        }
        if self.documents.iter().any(|document| document.unrecorded) && is_due(self.recorded + RECORDING) {
            self.recorded = now;
            let failure = self.record().err();
            if let (Some(why), false) = (&failure, self.failing) {
                toast.notify(format!("Unsaved text cannot be kept, so save it before you close this window: {why}."));
            }
            self.failing = failure.is_some();
        }
    }

    pub fn record(&mut self) -> Result<(), String> {
        let mut outcome = Ok(());
        for document in self.documents.iter_mut().filter(|document| document.unrecorded) {
            document.unrecorded = false;
            match self.store.as_ref().map(|store| store.keep(&document.record(), document.record.as_deref())) {
                Some(Ok(name)) => document.record = Some(name),
                Some(Err(why)) => outcome = Err(why),
                None => {}
            }
        }
        outcome
    }
}
