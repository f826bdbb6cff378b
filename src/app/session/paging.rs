//! Where Next and Back go, and going to a board and back.

use super::{Drill, Place, Session};
use crate::app::clock::Clock;
use crate::drawing::Camera;

/// A step as it was left, to come back to.
#[derive(Clone, Copy)]
pub(super) struct LeftStep {
    pub place: Place,
    drill: Option<Drill>,
    clock: Clock,
    camera: Camera,
    revealed: Option<usize>,
}

impl Session {
    /// Goes to a step, or to the questions after it. From a board, the step that was being taught is as it was left.
    pub fn open(&mut self, place: Place, drill: Option<Drill>) {
        match self.before_board.filter(|left| (left.place, left.drill) == (place, drill)) {
            Some(left) => {
                self.move_to(place);
                (self.clock, self.camera) = (left.clock, left.camera);
                // Answers may have been hidden or shown since.
                self.revealed = self.revealed.map(|none| left.revealed.unwrap_or(none));
            }
            None => self.go(place),
        }
        self.drill = drill.filter(|&drill| drill == Drill::Review || !self.lesson().questions.is_empty());
    }

    /// Goes to the board that is the lesson with this index, and remembers the step to come back to.
    pub fn go_to_board(&mut self, lesson: usize) {
        let clock = self.clock.paused();
        let here =
            LeftStep { place: self.place, drill: self.drill, clock, camera: self.camera, revealed: self.revealed };
        let before_board = if self.lesson().board { self.before_board } else { Some(here) };
        self.go(Place { lesson, step: 0 });
        self.before_board = before_board;
    }

    /// Goes back to the step that was being taught, or else to the start of the course.
    pub fn leave_board(&mut self) {
        let (place, drill) = self.before_board.map_or((Place::default(), None), |left| (left.place, left.drill));
        self.open(place, drill);
    }

    /// Where Next or Back goes: through a lesson's steps, then its practice, then on.
    pub fn page(&self, forward: bool) -> Option<(Place, Option<Drill>)> {
        let ends = |place: Place| {
            let lesson = &self.lessons[place.lesson];
            (place.step + 1 == lesson.steps.len() && !lesson.questions.is_empty()).then_some(Drill::Lesson)
        };
        if let Some(page) = self.page_before_board(forward) {
            return Some(page);
        }
        match (self.drill, forward) {
            (None, true) if ends(self.place).is_some() => Some((self.place, Some(Drill::Lesson))),
            (Some(Drill::Lesson), true) if self.next().is_none() => Some((self.place, Some(Drill::Review))),
            (Some(Drill::Review), true) => None,
            (_, true) => Some((self.next()?, None)),
            (None, false) => self.previous().map(|place| (place, ends(place))),
            (Some(_), false) => Some((self.place, None)),
        }
    }

    /// Where a clicker goes. It passes over the practice, unless that is what was being taught before a board.
    pub fn slide(&self, forward: bool) -> Option<(Place, Option<Drill>)> {
        let step = if forward { self.next() } else { self.previous() };
        self.page_before_board(forward).or(step.map(|place| (place, None)))
    }

    /// The page that was being taught, if going this way leaves a board.
    fn page_before_board(&self, forward: bool) -> Option<(Place, Option<Drill>)> {
        let last_step = if forward { self.lesson().steps.len() - 1 } else { 0 };
        self.before_board.filter(|_| self.place.step == last_step).map(|left| (left.place, left.drill))
    }

    /// The step after this one, which may be in the next lesson.
    pub fn next(&self) -> Option<Place> {
        let Place { lesson, step } = self.place;
        if step + 1 < self.lesson().steps.len() {
            return Some(Place { lesson, step: step + 1 });
        }
        (lesson + 1 < self.lessons.len()).then_some(Place { lesson: lesson + 1, step: 0 })
    }

    fn previous(&self) -> Option<Place> {
        match self.place {
            Place { lesson, step: 0 } => {
                lesson.checked_sub(1).map(|lesson| Place { lesson, step: self.lessons[lesson].steps.len() - 1 })
            }
            Place { lesson, step } => Some(Place { lesson, step: step - 1 }),
        }
    }
}
