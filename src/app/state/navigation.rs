//! Where the reader is, and where Next and Back go from there.

use super::{LessonId, LessonState, PracticeKind, State};
use crate::app::action::Direction;
use crate::app::error::ActionError;
use crate::lesson::BLANK_BOARD;
use crate::progress::Bookmark;

/// A page of the notebook: a step of a lesson, or the questions that are shown in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub lesson: LessonId,
    pub step: usize,
    pub practice: Option<PracticeKind>,
}

impl Place {
    pub fn step(lesson: LessonId, step: usize) -> Self {
        Self { lesson, step, practice: None }
    }

    pub fn with_practice(self, practice: Option<PracticeKind>) -> Self {
        Self { practice, ..self }
    }
}

impl State {
    pub fn place(&self) -> Place {
        let lesson = &self.lessons.current().state;
        Place { lesson: lesson.id(), step: lesson.step(), practice: self.practice.kind() }
    }

    /// The first step of the course.
    pub(super) fn first_place(&self) -> Place {
        Place::step(self.lessons.all()[0].state.id(), 0)
    }

    /// Goes to a place. From a board, the step that was being taught is as it was left.
    pub fn go_to(&mut self, place: Place) {
        let is_returning = self.place_before_board() == Some(place);
        let is_same_lesson = self.place().lesson == place.lesson;
        self.lessons.current_mut().state.leave();
        if !self.lessons.select(place.lesson) {
            return;
        }
        let state = &mut self.lessons.current_mut().state;
        if is_same_lesson {
            state.go_to(place.step, self.progress.get());
        } else if !is_returning {
            state.enter(place.step, self.progress.get());
        }
        if !state.lesson().board {
            self.before_board = None;
        }
        self.practice.set_kind(place.practice);
    }

    /// Goes to a lesson's first step. If it is a board, the page that is left is remembered, to come back to.
    pub fn go_to_lesson(&mut self, lesson: LessonId) {
        let here = self.place();
        let was_on_board = self.lessons.current().state.lesson().board;
        self.go_to(Place::step(lesson, 0));
        if self.is_on_board() && !was_on_board {
            self.before_board = Some((here.lesson, here.practice));
        }
    }

    /// Goes to the latest board, making one if there is none. From a board, it goes back.
    pub fn toggle_board(&mut self) -> Result<(), ActionError> {
        let latest = self.lessons.all().iter().rfind(|open| open.state.lesson().board);
        match latest.map(|open| open.state.id()) {
            Some(_) if self.is_on_board() => self.go_to(self.place_before_board().unwrap_or(self.first_place())),
            Some(board) => self.go_to_lesson(board),
            None => self.start_board()?,
        }
        Ok(())
    }

    pub fn start_board(&mut self) -> Result<(), ActionError> {
        let board = self.lessons.start("board", BLANK_BOARD.into())?;
        self.go_to_lesson(board);
        Ok(())
    }

    /// Closes the open lesson if it is the user's own, and goes to the page that came before it.
    pub fn close_lesson(&mut self) {
        let closed = self.place().lesson;
        let Some(previous) = self.lessons.neighbour(Direction::Back).filter(|_| self.lessons.current().own.is_some())
        else {
            return;
        };
        self.go_to(self.place_before_board().unwrap_or(Place::step(previous.state.id(), 0)));
        self.lessons.close(closed);
    }

    /// Where Next or Back goes in the window: through a lesson's steps, then its practice, then on.
    pub fn page(&self, direction: Direction) -> Option<Place> {
        if let Some(place) = self.place_if_leaving_board(direction) {
            return Some(place);
        }
        let here = self.place();
        match (here.practice, direction) {
            (None, Direction::Forward) => self.practice_after(here).or(self.neighbouring_step(direction)),
            (None, Direction::Back) => {
                self.neighbouring_step(direction).map(|step| self.practice_after(step).unwrap_or(step))
            }
            (Some(PracticeKind::Lesson), Direction::Forward) => {
                Some(self.neighbouring_step(direction).unwrap_or(here.with_practice(Some(PracticeKind::Review))))
            }
            (Some(PracticeKind::Review), Direction::Forward) => None,
            (Some(_), Direction::Back) => Some(here.with_practice(None)),
        }
    }

    /// Where a clicker goes. It passes over the practice, unless that is what was being taught before a board.
    pub(super) fn slide(&self, direction: Direction) -> Option<Place> {
        self.place_if_leaving_board(direction).or(self.neighbouring_step(direction))
    }

    /// Shows the step or the question that a byte of the open lesson's text belongs to.
    pub fn show_text_at(&mut self, byte: usize) {
        let lesson = self.lessons.current().state.lesson();
        let here = self.place();
        let question = lesson.questions.iter().position(|question| question.extent.contains(&byte));
        let place = match question {
            Some(_) => Place { step: lesson.steps.len() - 1, practice: Some(PracticeKind::Lesson), ..here },
            None => {
                Place::step(here.lesson, lesson.steps.iter().rposition(|step| step.heading.start <= byte).unwrap_or(0))
            }
        };
        if place != here {
            self.go_to(place);
        }
        self.practice.preview(question);
    }

    pub fn bookmark(&self) -> Bookmark {
        let lesson = self.lessons.current().state.lesson();
        let place = self.place();
        Bookmark {
            lesson: lesson.key.clone(),
            step: lesson.steps[place.step].id.clone(),
            practice: place.practice == Some(PracticeKind::Lesson),
            review: place.practice == Some(PracticeKind::Review),
        }
    }

    pub(super) fn go_to_bookmark(&mut self) {
        let Some(Bookmark { lesson, step, practice, review }) = &self.progress.get().place else { return };
        let Some(open) = self.lessons.with_key(lesson) else { return };
        let step = open.state.lesson().steps.iter().position(|known| known.id == *step).unwrap_or(0);
        self.go_to(Place { lesson: open.state.id(), step, practice: PracticeKind::from_flags(*practice, *review) });
    }

    fn place_before_board(&self) -> Option<Place> {
        let (lesson, practice) = self.before_board?;
        Some(Place { lesson, step: self.lessons.get(lesson)?.state.step(), practice })
    }

    /// The page that was being taught, if going this way leaves a board.
    fn place_if_leaving_board(&self, direction: Direction) -> Option<Place> {
        let leaves_the_lesson =
            self.neighbouring_step(direction).is_none_or(|place| place.lesson != self.place().lesson);
        self.place_before_board().filter(|_| leaves_the_lesson)
    }

    /// The practice that follows a step, if that is the last of a lesson with questions.
    fn practice_after(&self, place: Place) -> Option<Place> {
        let lesson = self.lessons.get(place.lesson)?.state.lesson();
        let has_practice = place.step + 1 == lesson.steps.len() && !lesson.questions.is_empty();
        has_practice.then(|| place.with_practice(Some(PracticeKind::Lesson)))
    }

    /// The step before or after this one, which may be in another lesson.
    fn neighbouring_step(&self, direction: Direction) -> Option<Place> {
        let here = &self.lessons.current().state;
        let last_step = |state: &LessonState| state.lesson().steps.len() - 1;
        let other_lesson = || self.lessons.neighbour(direction).map(|open| &open.state);
        match direction {
            Direction::Forward if here.step() < last_step(here) => Some(Place::step(here.id(), here.step() + 1)),
            Direction::Forward => other_lesson().map(|next| Place::step(next.id(), 0)),
            Direction::Back if here.step() > 0 => Some(Place::step(here.id(), here.step() - 1)),
            Direction::Back => other_lesson().map(|previous| Place::step(previous.id(), last_step(previous))),
        }
    }
}
