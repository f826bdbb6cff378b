//! Everything that the window knows, apart from how it is laid out, and the actions that change it.
//!
//! This module has no egui, and reads no clock and no file itself. It asks its [`Host`] for the time, asks `files` for
//! what is stored, and returns an [`Effect`] for whatever only the window can do.

pub mod action;
mod apply;
mod asked_rule;
mod build_up;
mod class;
mod clicker;
mod clock;
mod course_system;
mod decks;
mod diagram;
mod draft;
mod effect;
pub mod error;
mod figure_editing;
mod first_screen;
mod following;
mod homework;
mod host;
mod lesson_state;
mod lines_draft;
mod messages;
mod navigation;
mod open_lessons;
mod open_request;
mod open_route;
mod portion;
mod practice;
mod question;
mod rule_draft;
mod saved_progress;
mod settings;
mod steering;
#[cfg(test)]
mod tests;
mod undo;
mod working_draft;

use std::sync::Arc;

use crate::built_in::first_screen_lesson;
use crate::export::ExportSettings;
use crate::expr::NotationChoice;
use crate::files::{FileError, Store};
use crate::lesson::Lesson;
use crate::link::{Carrier, Link, LinkError, Portion};
use crate::locale::Locale;
use crate::progress::ProgressChange;
use crate::random::Random;
pub use asked_rule::{AskedRule, RuleOutcome, RuleRefusal};
pub use class::SavedClass;
pub use clicker::Presentation;
pub use clock::Clock;
pub use course_system::{CourseStudent, CourseSystem};
use decks::Decks;
pub use draft::{Draft, RuleEdit};
pub use effect::Effect;
pub use figure_editing::{FigureEditing, PointerTool};
pub use homework::{HomeworkPage, OpenHomework, ResultStorage};
pub use host::Host;
pub use lesson_state::{DisplayOptions, LessonState, OpenLessonId, RateComparison, Score, Subject};
pub use lines_draft::LinesDraft;
pub use messages::{Messages, Offer, Topic};
pub use navigation::Place;
pub use open_lessons::{OpenLesson, OpenLessons, OwnLesson};
pub use open_request::OpenRequest;
pub use open_route::{OpenRoute, OpenStop};
pub use practice::{Practice, PracticeKind};
pub use question::{AskedQuestion, Feedback};
pub use rule_draft::RuleDraft;
pub use saved_progress::SavedProgress;
pub use settings::Settings;
pub use steering::{Steering, UsedControls};
pub use undo::{UndoHistory, Undoable};
pub use working_draft::{WorkingDraft, WorkingEdit};

pub struct AppState {
    pub lessons: OpenLessons,
    pub practice: Practice,
    pub editing: FigureEditing,
    pub progress: SavedProgress,
    pub settings: Settings,
    pub messages: Messages,
    /// The presentation that is under way, if any.
    pub presentation: Option<Presentation>,
    /// Whether answers are hidden while presenting. The choice outlasts a presentation, as a class may be resumed.
    pub hides_answers: bool,
    /// The lesson whose answers are hidden because the link that opened it says so.
    hidden_by_link: Option<OpenLessonId>,
    /// Where a picture has just opened, and its settings, until the Export dialog takes them.
    pub opened_picture: Option<(Place, ExportSettings)>,
    /// All that may be shown, in a page that is embedded or is a file of its own.
    pub portion: Option<Portion>,
    /// The homeworks that the teacher has set, with their results.
    pub class: SavedClass,
    decks: Decks,
    host: Arc<dyn Host>,
    store: Option<Store>,
    /// The lesson that the `portion` is of.
    shared_lesson: Option<OpenLessonId>,
    /// Whether the first screen covers the open lesson.
    pub shows_first_screen: bool,
    /// The built-in routes, and the figures of the first screen.
    pub first_screen_lesson: Option<Arc<Lesson>>,
    /// Whether the reader has gone on from a route's last page, and the window has yet to say so.
    pub has_just_finished_route: bool,
    /// The lesson, and its practice if that was showing, that the user left for a board.
    before_board: Option<(OpenLessonId, Option<PracticeKind>)>,
}

impl AppState {
    /// Opens the built-in lessons of the `course`, and restores the state as it was left. With no `store`, nothing is kept.
    pub fn open(host: Arc<dyn Host>, course: Vec<Lesson>, store: Result<Option<Store>, FileError>) -> Self {
        let mut messages = Messages::default();
        let store = store.unwrap_or_else(|why| {
            messages.notify_about(Topic::StoredData, format!("Progress and unsaved text cannot be kept: {why}."));
            None
        });
        let mut progress = SavedProgress::open(store.clone(), &mut messages);
        let lessons = OpenLessons::open(host.clone(), course, store.clone(), &mut progress, &mut messages);
        let settings = Settings::read(&progress.get().settings);
        let practice = Practice::new(Random::new(host.random_seed()));
        let mut state = Self {
            lessons,
            practice,
            editing: FigureEditing::default(),
            progress,
            settings,
            messages,
            presentation: None,
            hides_answers: false,
            hidden_by_link: None,
            opened_picture: None,
            portion: None,
            class: SavedClass::new(store.clone()),
            decks: Decks::default(),
            host,
            store,
            shared_lesson: None,
            shows_first_screen: false,
            first_screen_lesson: first_screen_lesson().map(Arc::new),
            has_just_finished_route: false,
            before_board: None,
        };
        state.go_to_bookmark();
        state.progress.start_from(state.bookmark(), settings);
        state
    }

    /// What is showing: the pages of the open question, the figure of the rule that is asked, or else the open lesson.
    pub fn active(&self) -> &LessonState {
        self.practice.pages().unwrap_or(&self.lessons.current().state)
    }

    pub fn active_mut(&mut self) -> &mut LessonState {
        self.active_with_progress().0
    }

    fn active_with_progress(&mut self) -> (&mut LessonState, &mut SavedProgress) {
        match self.practice.pages_mut() {
            Some(pages) => (pages, &mut self.progress),
            None => (&mut self.lessons.current_mut().state, &mut self.progress),
        }
    }

    /// The state of the figure that is showing, which is a rule's own while that shows where the rule fails.
    pub fn figure(&self) -> &LessonState {
        self.active().figure()
    }

    /// Reduces motion, as the reader's system asks, unless they have chosen otherwise. This is not saved as their choice.
    pub fn reduce_motion_unless_chosen(&mut self) {
        self.settings.reduces_motion |= !self.progress.get().settings.contains_key(settings::REDUCED_MOTION);
        self.progress.start_from(self.bookmark(), self.settings);
    }

    /// The language of the lesson that is showing.
    pub fn locale(&self) -> Locale {
        self.active().sequence().locale
    }

    /// Whether what is showing has a figure, and is not words alone.
    pub fn has_figure(&self) -> bool {
        let active = self.active();
        let step = &active.sequence().steps[active.step()];
        let is_blank = active.subject().question().is_some_and(|question| !question.draws_on_page(active.step()));
        active.failure_figure().is_some() || (step.has_figure && !is_blank)
    }

    /// Whether a board is showing. Its changes are changes to its text, and are undone there.
    pub fn is_on_board(&self) -> bool {
        self.figure().board().is_some()
    }

    /// A change to a figure's text starts its inputs' history again, so whatever that holds is the more recent.
    pub fn undoable(&self) -> Undoable {
        let of_inputs = if self.is_on_board() { Undoable::default() } else { self.active().undoable() };
        let own = self.lessons.current().own.as_ref().filter(|_| self.practice.pages().is_none());
        let of_text = own.map_or(Undoable::default(), |own| own.text.undoable());
        Undoable { can_undo: of_inputs.can_undo || of_text.can_undo, can_redo: of_inputs.can_redo || of_text.can_redo }
    }

    pub fn undo(&mut self) {
        self.lessons.settle_text();
        let (active, progress) = self.active_with_progress();
        if active.undo_replacing_rule(progress) || active.undo_replacing_lines(progress) {
            return;
        }
        if (self.is_on_board() || !self.active().undoable().can_undo) && self.undoable().can_undo {
            self.lessons.change_text(|own| own.text.undo());
        } else {
            self.active_mut().undo();
        }
    }

    pub fn redo(&mut self) {
        if (self.is_on_board() || !self.active().undoable().can_redo) && self.undoable().can_redo {
            self.lessons.change_text(|own| own.text.redo());
        } else {
            self.active_mut().redo();
        }
    }

    /// Brings the parts into line with each other after a change to any of them.
    pub fn reconcile(&mut self) {
        if let Err(why) = self.practice.ask_if_needed(&self.lessons, &mut self.progress) {
            self.messages.notify(why.to_string());
        }
        self.drop_stale_picks();
        self.note_open_deck();
        let is_question = self.practice.pages().is_some();
        let readers = self.settings.notation.with(self.teachers_notation());
        let notation = if is_question { self.active().sequence().question_notation(readers) } else { readers };
        let display = DisplayOptions {
            notation,
            hides_answers: if self.presentation.is_some() {
                self.hides_answers
            } else {
                self.hidden_by_link == Some(self.active().id())
            },
            is_for_a_class: self.presentation.is_some(),
            reduces_motion: self.settings.reduces_motion,
            is_being_changed: self.presentation.is_none()
                && (self.editing.shows_panel() || self.editing.tool.is_some()),
        };
        // Every lesson is told, as any of them may be opened by the next action.
        self.lessons.set_display(DisplayOptions { notation: self.settings.notation, ..display });
        self.active_mut().set_display(display);
        self.lessons.current_mut().state.follow_stored_rules(self.progress.get());
        self.lessons.current().state.remember_guess(&mut self.progress);
        if let Some(question) = self.practice.question_mut() {
            question.drop_stale_feedback();
            question.show_arrow_verdicts();
        }
        if let Some(Err(why)) = self.practice.homework.as_mut().map(OpenHomework::keep_draft) {
            self.messages.notify(why.to_string());
        }
    }

    /// The choices of notation that came with the open homework.
    pub fn teachers_notation(&self) -> &[NotationChoice] {
        self.practice.homework.as_ref().map_or(&[], |open| &open.homework.notation)
    }

    /// Ends a drag or any other gesture. It becomes one undo, and the goals that it has met are earned.
    pub fn end_gesture(&mut self, is_typing: bool) {
        self.end_figure_gesture(is_typing);
        let progress = &mut self.progress;
        match self.practice.pages_mut() {
            Some(pages) => {
                pages.end_gesture(progress);
                pages.keep_rule_in_view();
            }
            None => {
                self.lessons.current_mut().state.end_gesture(progress);
                self.lessons.write_drags_into_board();
                self.keep_slides_up_to_date();
            }
        }
    }

    /// Leaves nothing of this learner for the next.
    pub fn clear_progress(&mut self) {
        self.progress.record(ProgressChange::Clear);
        self.store.iter().for_each(Store::forget_results);
        self.lessons.forget_readers_changes();
        self.practice.forget_questions();
        self.go_to(self.first_place());
    }

    /// The address that links start with, if the platform knows it or the user has given it.
    pub fn site(&self) -> Option<String> {
        self.host.site().or(self.progress.site().cloned())
    }

    /// The fragment of the link to what is showing, which may be a homework.
    pub fn fragment(&self) -> Result<String, LinkError> {
        self.practice.homework.as_ref().map_or_else(|| self.link().write(), |open| open.homework.write())
    }

    /// A link to what is showing.
    pub fn link(&self) -> Link {
        let OpenLesson { state, own } = self.lessons.current();
        Link {
            practice: self.practice.kind() == Some(PracticeKind::Lesson),
            review: self.practice.kind() == Some(PracticeKind::Review),
            example: self.practice.kind() == Some(PracticeKind::Example),
            ..Link::carried_by(Carrier::Address, state.lesson(), state.step(), &state.linked_inputs(), own.is_some())
        }
    }
}
