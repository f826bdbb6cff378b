//! Opening a lesson that comes from outside: by argument, dialog, drop, paste or the browser's address.

use std::path::{Path, PathBuf};

use super::open_lessons::Opened;
use super::{AppState, OpenHomework, OpenLessonId, Place, PracticeKind};
use crate::app_state::error::ActionError;
use crate::export::ExportSettings;
use crate::files::{FIGURE_EXTENSIONS, FileError, LessonFile, RawFile, has_extension, is_key};
use crate::homework::Homework;
use crate::link::Link;
use crate::locale::Message;

#[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code, reason = "some come only from a browser"))]
pub enum OpenRequest {
    /// A built-in lesson's id, a file or a folder.
    Path(PathBuf),
    /// A file that a browser has read.
    Upload(Result<RawFile, FileError>),
    File(Result<LessonFile, FileError>),
    Link(String),
    /// An address of the site's own making, which the browser has reloaded. Its values are taken.
    Reloaded(String),
    /// An address of the site's own making, which Back or Forward has come to. The present values stay.
    ///
    /// The first screen's address is empty.
    Revisited(String),
}

/// How a link has come. A link that is pasted, or that is in a file, has been sent.
#[derive(Clone, Copy, PartialEq)]
enum LinkOrigin {
    Sent,
    Reloaded,
    Revisited,
}

impl OpenRequest {
    /// What some typed text asks for.
    pub fn typed(text: &str) -> Self {
        if Link::is_one(text) {
            return Self::Link(text.into());
        }
        // A file manager's "Copy as path" adds quotation marks.
        Self::Path(text.trim().trim_matches('"').into())
    }

    pub fn is_address(&self) -> bool {
        matches!(self, Self::Link(_) | Self::Reloaded(_) | Self::Revisited(_))
    }
}

impl AppState {
    pub fn open_lesson(&mut self, request: OpenRequest) -> Result<(), ActionError> {
        let file = match request {
            OpenRequest::Path(path) => return self.open_path(&path),
            OpenRequest::Upload(file) => {
                file.and_then(|file| LessonFile::from_bytes(file.name.as_ref(), &file.bytes))?
            }
            OpenRequest::File(file) => file?,
            OpenRequest::Revisited(url) if url.is_empty() => {
                self.go_to(self.place());
                self.show_first_screen();
                return Ok(());
            }
            OpenRequest::Link(ref url) | OpenRequest::Reloaded(ref url) | OpenRequest::Revisited(ref url) => {
                let origin = match request {
                    OpenRequest::Reloaded(_) => LinkOrigin::Reloaded,
                    OpenRequest::Revisited(_) => LinkOrigin::Revisited,
                    _ => LinkOrigin::Sent,
                };
                let followed = if Homework::is_link_to_one(url) {
                    Homework::read(url).map_err(ActionError::Homework).and_then(|homework| self.open_homework(homework))
                } else {
                    Link::read(url).map_err(ActionError::Link).and_then(|link| self.follow_link(&link, origin))
                };
                return followed.map_err(|why| ActionError::OpeningLink(Box::new(why)));
            }
        };
        if let Some(link) = &file.link {
            self.follow_link(link, LinkOrigin::Sent)?;
            let settings = ExportSettings::read(&link.export);
            self.lessons.current_mut().state.zoom_to(settings.zoom);
            self.opened_picture = Some((self.place(), settings));
            return Ok(());
        }
        let opened = self.lessons.add_file(file, &mut self.progress)?;
        let lesson = self.announce(&opened);
        self.go_to(self.place_left_in(lesson));
        Ok(())
    }

    pub fn open_homework(&mut self, homework: Homework) -> Result<(), ActionError> {
        let open = OpenHomework::new(homework, self.store.clone(), self.host.course_student())?;
        self.go_to(self.place().with_practice(None));
        self.practice.homework = Some(open);
        Ok(())
    }

    fn open_path(&mut self, path: &Path) -> Result<(), ActionError> {
        if has_extension(path, &FIGURE_EXTENSIONS) {
            return self.open_lesson(OpenRequest::File(LessonFile::read(path)));
        }
        let lesson = self.add_path(path)?;
        self.go_to(self.place_left_in(lesson));
        Ok(())
    }

    /// Gives the first lesson that could be opened. Each file that could not gets a notice.
    fn add_path(&mut self, path: &Path) -> Result<OpenLessonId, ActionError> {
        if let Some(built_in) = self.lessons.built_in(&path.to_string_lossy()) {
            return Ok(built_in);
        }
        let (mut opened, mut errors) = (Vec::new(), Vec::new());
        for file in LessonFile::find(path)? {
            match file.map_err(ActionError::File).and_then(|file| self.lessons.add_file(file, &mut self.progress)) {
                Ok(file) => opened.push(self.announce(&file)),
                Err(why) => errors.push(why),
            }
        }
        let mut errors = errors.into_iter();
        let first = opened.first().copied().ok_or_else(|| errors.next().unwrap_or(ActionError::Unreadable))?;
        for why in errors {
            self.messages.notify(why.to_string());
        }
        Ok(first)
    }

    fn follow_link(&mut self, link: &Link, origin: LinkOrigin) -> Result<(), ActionError> {
        let is_sent = origin == LinkOrigin::Sent;
        let Some(lesson) = self.linked_lesson(link, origin)? else {
            self.messages.notify(self.locale().say(Message::LessonWasClosed).into());
            return Ok(());
        };
        let open = self.lessons.get(lesson).ok_or(ActionError::Unreadable)?;
        let (step, inputs, left_out) = link.place_in(open.state.lesson());
        let stage = open.state.lesson().steps[step].stage_number(&inputs);
        let practice =
            PracticeKind::from_flags(link.practice, link.review).or(link.example.then_some(PracticeKind::Example));
        self.go_to(Place { lesson, step, stage, practice });
        if origin != LinkOrigin::Revisited {
            let state = &mut self.lessons.current_mut().state;
            state.follow_stored_rules(self.progress.get());
            state.take_linked_rules(&inputs.rules);
            state.take_linked_lines(&inputs.lines);
            state.turn_to(inputs.viewpoint);
            state.take_unearned(inputs);
        }
        if is_sent {
            self.show_as_linked(link);
        }
        if is_sent && !left_out.is_empty() {
            self.messages.notify(format!("Part of this link was left out: {}.", left_out.join("; ")));
        }
        Ok(())
    }

    /// Finds or adds the lesson that a link leads to. Returns `None` for an address whose lesson has been closed.
    ///
    /// An address of the site's own making names an own lesson by its key. Its text is for someone else's browser.
    fn linked_lesson(&mut self, link: &Link, origin: LinkOrigin) -> Result<Option<OpenLessonId>, ActionError> {
        if link.text.is_none() {
            let built_in = self.lessons.built_in(&link.lesson);
            return built_in.map(Some).ok_or_else(|| ActionError::UnknownLesson(link.lesson.clone()));
        }
        let Some(key) = link.key.as_deref().filter(|key| origin != LinkOrigin::Sent && is_key(key)) else {
            let opened = self.lessons.add_linked(link, &mut self.progress)?;
            return Ok(Some(self.announce(&opened)));
        };
        match self.lessons.with_key(key) {
            Some(open) => Ok(Some(open.state.id())),
            None if origin == LinkOrigin::Revisited || self.progress.get().places.contains_key(key) => Ok(None),
            // The browser stores nothing for this site, or has been cleared, so the address has the only copy.
            None => self.lessons.add_unstored(key, LessonFile::linked(link.clone())?).map(Some),
        }
    }

    /// Tells the user if a lesson has opened beside another version of itself, and returns the lesson.
    fn announce(&mut self, opened: &Opened) -> OpenLessonId {
        if let Some(other) = opened.beside.and_then(|other| self.lessons.get(other)) {
            let title = self.lessons.distinct_title(&other.state);
            self.messages.notify(self.locale().say_with(Message::OpenedBeside, [("title", title.into())]));
        }
        opened.lesson
    }
}
