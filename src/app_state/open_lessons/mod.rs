//! The lessons that are open: the built-in ones, and then the user's own.

mod editing;
mod opening;
mod other_windows;
mod own_lesson;
mod records;

use std::sync::Arc;

use super::{DisplayOptions, LessonState, Messages, OpenLessonId, SavedProgress, Topic};
use crate::app_state::Host;
use crate::app_state::action::Direction;
use crate::app_state::error::ActionError;
use crate::files::{Store, Watcher, key_from_number};
use crate::lesson::Lesson;
use crate::progress::ProgressChange;

pub use opening::Opened;
pub use own_lesson::OwnLesson;

const MAX_OWN_LESSONS: usize = 200;

pub struct OpenLesson {
    pub state: LessonState,
    /// The text and the file of a lesson that is not built in.
    pub own: Option<OwnLesson>,
}

pub struct OpenLessons {
    /// The open lessons. There is always at least one.
    all: Vec<OpenLesson>,
    current: usize,
    store: Option<Store>,
    watcher: Watcher,
    host: Arc<dyn Host>,
    /// When the records were last written, and when a text last changed, in seconds.
    recorded_at: f64,
    edited_at: f64,
    /// Whether the user has been told that the records cannot be written.
    is_failing: bool,
}

impl OpenLessons {
    /// The course, and the user's own lessons that were open.
    pub fn open(
        host: Arc<dyn Host>,
        course: Vec<Lesson>,
        store: Option<Store>,
        progress: &mut SavedProgress,
        messages: &mut Messages,
    ) -> Self {
        let built_in = |lesson: Lesson| OpenLesson { state: LessonState::new(lesson.into()), own: None };
        let mut lessons = Self {
            all: course.into_iter().map(built_in).collect(),
            current: 0,
            store,
            watcher: Watcher::default(),
            host,
            recorded_at: f64::NEG_INFINITY,
            edited_at: f64::NEG_INFINITY,
            is_failing: false,
        };
        lessons.restore_all(progress, messages);
        if let Some(own) = lessons.unsaved_file() {
            let notice = format!("Your unsaved changes to {} are back. Save that lesson to keep them.", own.name());
            messages.notify_about(Topic::RestoredText, notice);
        }
        lessons
    }

    pub fn all(&self) -> &[OpenLesson] {
        &self.all
    }

    pub fn current(&self) -> &OpenLesson {
        &self.all[self.current]
    }

    pub fn current_mut(&mut self) -> &mut OpenLesson {
        &mut self.all[self.current]
    }

    pub fn get(&self, lesson: OpenLessonId) -> Option<&OpenLesson> {
        self.all.iter().find(|open| open.state.id() == lesson)
    }

    /// What tells a lesson from earlier ones of the same title, such as " (2)".
    pub fn title_ending(&self, lesson: &LessonState) -> String {
        let earlier = self.all().iter().take_while(|open| open.state.id() != lesson.id());
        match earlier.filter(|open| open.state.lesson().title == lesson.lesson().title).count() {
            0 => String::new(),
            count => format!(" ({})", count + 1),
        }
    }

    /// A lesson's title, with its ending.
    pub fn distinct_title(&self, lesson: &LessonState) -> String {
        format!("{}{}", lesson.lesson().title, self.title_ending(lesson))
    }

    pub fn with_key(&self, key: &str) -> Option<&OpenLesson> {
        self.all.iter().find(|open| open.state.lesson().key == key)
    }

    /// The built-in lesson that has this id on the command line and in links.
    pub fn built_in(&self, id: &str) -> Option<OpenLessonId> {
        self.all.iter().find(|open| open.own.is_none() && open.state.lesson().id == id).map(|open| open.state.id())
    }

    /// The lesson before or after the current one in the list.
    pub fn neighbour(&self, direction: Direction) -> Option<&OpenLesson> {
        match direction {
            Direction::Forward => self.all.get(self.current + 1),
            Direction::Back => self.all.get(self.current.checked_sub(1)?),
        }
    }

    /// Makes a lesson the current one, and says whether it is open.
    pub(super) fn select(&mut self, lesson: OpenLessonId) -> bool {
        let Some(index) = self.all.iter().position(|open| open.state.id() == lesson) else { return false };
        self.current = index;
        true
    }

    pub fn start(&mut self, id: &str, text: String) -> Result<OpenLessonId, ActionError> {
        self.add(OwnLesson::new(new_key(&*self.host), id.into(), text))
    }

    /// Closes a lesson of the user's own that is not the current one.
    pub(super) fn close(&mut self, lesson: OpenLessonId) {
        let current = self.current().state.id();
        let Some(index) = self.all.iter().position(|open| open.state.id() == lesson && lesson != current) else {
            return;
        };
        if let Some(own) = self.all.remove(index).own {
            records::forget(&own, self.store.as_ref());
        }
        self.select(current);
        self.watch_files();
    }

    pub(super) fn set_display(&mut self, display: DisplayOptions) {
        for open in &mut self.all {
            open.state.set_display(display);
        }
    }

    /// Puts every lesson back as it opens. Their texts stay.
    pub(super) fn forget_readers_changes(&mut self) {
        for open in &mut self.all {
            open.state.start_again();
        }
    }

    fn own_lessons(&self) -> impl Iterator<Item = &OwnLesson> {
        self.all.iter().filter_map(|open| open.own.as_ref())
    }

    fn unsaved_file(&self) -> Option<&OwnLesson> {
        self.own_lessons().find(|own| own.is_unsaved() && own.path.is_some())
    }

    fn add(&mut self, mut own: OwnLesson) -> Result<OpenLessonId, ActionError> {
        self.check_room()?;
        own.needs_recording |= own.recorded.is_none();
        let lesson = own.read_at_first().ok_or(ActionError::Unreadable)?;
        let state = LessonState::new(lesson.into());
        let id = state.id();
        self.all.push(OpenLesson { state, own: Some(own) });
        self.watch_files();
        Ok(id)
    }

    fn check_room(&self) -> Result<(), ActionError> {
        if self.own_lessons().count() < MAX_OWN_LESSONS { Ok(()) } else { Err(ActionError::TooManyLessons) }
    }

    /// An id that no built-in lesson has.
    fn own_id(&self, wanted: &str) -> String {
        let id: String = wanted.chars().filter(|c| !c.is_control()).take(80).collect();
        if id.is_empty() || self.built_in(&id).is_some() { format!("my-{id}") } else { id }
    }

    fn watch_files(&mut self) {
        let paths = self.own_lessons().filter_map(|own| own.path.clone()).collect();
        let host = self.host.clone();
        self.watcher.watch(paths, move || host.request_frame_within(0.0));
    }
}

impl OpenLesson {
    /// Reads the text again after a change. While it has an error, the last version without one goes on showing.
    fn read_text_again(&mut self) {
        let Some(own) = &mut self.own else { return };
        own.needs_recording = true;
        if let Some(lesson) = own.read_in_place_of(self.state.lesson()) {
            self.state.replace_lesson(lesson);
        }
    }

    /// Gives the lesson a key of its own, with a copy of the progress that it has had so far.
    fn take_new_key(&mut self, host: &dyn Host, progress: &mut SavedProgress) {
        let Some(own) = &mut self.own else { return };
        let old_key = std::mem::replace(&mut own.key, new_key(host));
        own.recorded = None;
        own.needs_recording = true;
        progress.record(ProgressChange::Copy { from: old_key, to: own.key.clone() });
        if let Some(lesson) = own.read_at_first() {
            self.state.replace_lesson(lesson);
        }
    }
}

fn new_key(host: &dyn Host) -> String {
    key_from_number(host.random_seed())
}
