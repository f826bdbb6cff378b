//! Where the reader is, and where Next and Back go from there.

use super::clicker::reveal_an_answer;
use super::{AppState, FigureEditing, LessonState, OpenLessonId, PracticeKind};
use crate::app_state::action::Direction;
use crate::app_state::error::ActionError;
use crate::built_in::blank_board;
use crate::built_in::moved_out_of;
use crate::lesson::Lesson;
use crate::lesson::half_worked::Example;
use crate::lesson::model::Stage;
use crate::locale::Message;
use crate::progress::Bookmark;

/// A stage of a step, or the practice that is shown in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub lesson: OpenLessonId,
    pub step: usize,
    pub stage: usize,
    pub practice: Option<PracticeKind>,
}

impl Place {
    pub fn step(lesson: OpenLessonId, step: usize) -> Self {
        Self { lesson, step, stage: 0, practice: None }
    }

    pub fn with_stage(self, stage: usize) -> Self {
        Self { stage, ..self }
    }

    pub fn with_practice(self, practice: Option<PracticeKind>) -> Self {
        Self { practice, ..self }
    }
}

impl AppState {
    pub fn place(&self) -> Place {
        let lesson = &self.lessons.current().state;
        Place { lesson: lesson.id(), step: lesson.step(), stage: lesson.stage().number, practice: self.practice.kind() }
    }

    /// The first step of the course.
    pub(super) fn first_place(&self) -> Place {
        Place::step(self.lessons.all()[0].state.id(), 0)
    }

    /// Goes to a place. From a board, the step that was being taught is as it was left.
    pub fn go_to(&mut self, place: Place) {
        let is_returning = self.place_before_board() == Some(place);
        let is_same_lesson = self.place().lesson == place.lesson;
        let was_following = self.followed_route().is_some();
        self.shows_first_screen = false;
        self.editing = FigureEditing::default();
        self.lessons.current().state.remember_guess(&mut self.progress);
        self.lessons.current_mut().state.leave();
        if !self.lessons.select(place.lesson) {
            return;
        }
        let state = &mut self.lessons.current_mut().state;
        if is_same_lesson {
            state.go_to(place.step, place.stage, self.progress.get());
        } else if !is_returning {
            state.enter(place.step, place.stage, self.progress.get());
        }
        if !state.lesson().board {
            self.before_board = None;
        }
        self.practice.set_kind(place.practice);
        self.keep_place_on_route(was_following);
    }

    /// Goes to where a lesson was left. If it is a board, the page that is left is remembered, to come back to.
    pub fn go_to_lesson(&mut self, lesson: OpenLessonId) {
        let here = self.place();
        let was_on_board = self.lessons.current().state.lesson().board;
        self.go_to(self.place_left_in(lesson));
        if self.is_on_board() && !was_on_board {
            self.before_board = Some((here.lesson, here.practice));
        }
    }

    /// Goes to the latest board in this language, making one if there is none. From a board, it goes back.
    pub fn toggle_board(&mut self) -> Result<(), ActionError> {
        let is_wanted = |lesson: &Lesson| lesson.board && lesson.locale == self.locale();
        let latest = self.lessons.all().iter().rfind(|open| is_wanted(open.state.lesson()));
        match latest.map(|open| open.state.id()) {
            Some(_) if self.is_on_board() => self.go_to(self.place_before_board().unwrap_or(self.first_place())),
            Some(board) => self.go_to_lesson(board),
            None => self.start_board(blank_board(self.locale()))?,
        }
        Ok(())
    }

    pub fn start_board(&mut self, text: String) -> Result<(), ActionError> {
        let board = self.lessons.start("board", text)?;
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

    /// Where a lesson was left, or else its start.
    pub(super) fn place_left_in(&self, lesson: OpenLessonId) -> Place {
        let bookmark =
            self.lessons.get(lesson).and_then(|open| self.progress.get().places.get(&open.state.lesson().key));
        let left = bookmark.and_then(|bookmark| self.place_of(&Bookmark { review: false, ..bookmark.clone() }));
        left.unwrap_or(Place::step(lesson, 0))
    }

    /// Goes to the next or the previous page. A typed prediction that cannot be read is not passed over in silence.
    pub fn turn_page(&mut self, direction: Direction) -> Result<(), ActionError> {
        if let Some(homework) = &mut self.practice.homework {
            return homework.turn_page(direction);
        }
        if let (Direction::Forward, Some(Err(why))) = (direction, self.active().typed_guess()) {
            return Err(ActionError::Refused(
                self.locale()
                    .say_with(Message::UnreadableGuess, [("why", why.reason(self.active().notation()).into())]),
            ));
        }
        if direction == Direction::Forward && self.presentation.is_none() && reveal_an_answer(self.active_mut()) {
            return Ok(());
        }
        self.turn_to(self.page(direction), direction);
        Ok(())
    }

    /// Goes to the page that Next or Back has come to. Next from a route's last page finishes the route.
    pub(super) fn turn_to(&mut self, page: Option<Place>, direction: Direction) {
        match page {
            Some(page) => self.go_to(page),
            None if direction == Direction::Forward => self.finish_route(),
            None => {}
        }
    }

    /// Where Next or Back goes in the window: along a route, or else through a lesson's steps, then its practice, then on.
    pub fn page(&self, direction: Direction) -> Option<Place> {
        match self.followed_route() {
            Some(route) => self.page_on_route(&route, direction),
            None => self.page_in_the_course(direction).filter(|&place| self.reaches(place)),
        }
    }

    fn page_in_the_course(&self, direction: Direction) -> Option<Place> {
        if let Some(place) = self.place_if_leaving_board(direction) {
            return Some(place);
        }
        let here = self.place();
        match (here.practice, direction) {
            (None, Direction::Forward) if let Some(example) = self.example_after(here) => Some(example),
            (None | Some(PracticeKind::Example), Direction::Forward) => {
                self.practice_after(here.with_practice(None)).or(self.neighbouring_stage(direction))
            }
            (None, Direction::Back) => {
                let step = self.neighbouring_stage(direction)?;
                self.practice_after(step).or(self.example_after(step)).or(Some(step))
            }
            (Some(PracticeKind::Lesson), Direction::Back) if let Some(example) = self.example_after(here) => {
                Some(example)
            }
            (Some(PracticeKind::Lesson), Direction::Forward) => {
                Some(self.neighbouring_stage(direction).unwrap_or(here.with_practice(Some(PracticeKind::Review))))
            }
            (Some(_), Direction::Forward) => None,
            (Some(_), Direction::Back) => Some(here.with_practice(None)),
        }
    }

    /// Where a clicker goes. It passes over the practice, unless that is on the route or was being taught before a board.
    pub(super) fn slide(&self, direction: Direction) -> Option<Place> {
        if let Some(route) = self.followed_route() {
            return self.page_on_route(&route, direction);
        }
        let (here, neighbour) = (self.place(), self.neighbouring_stage(direction));
        let example = match direction {
            Direction::Forward => self.example_after(here).filter(|_| here.practice.is_none()),
            Direction::Back => neighbour.and_then(|step| self.example_after(step)),
        };
        self.place_if_leaving_board(direction).or(example).or(neighbour)
    }

    /// The first stage that has the reader write one of the open lesson's rules, in that lesson or else in any other.
    pub fn place_to_write(&self, rule: &str) -> Option<Place> {
        let current = self.lessons.current();
        let key = current.state.sequence().rule(rule)?.key();
        let writes = |stage: &Stage| stage.writes.as_ref().is_some_and(|own| **own.name() == *rule && own.key() == key);
        let place_in = |lesson: &LessonState| {
            let mut steps = lesson.sequence().steps.iter().enumerate();
            steps.find_map(|(index, step)| {
                Some(Place::step(lesson.id(), index).with_stage(step.stages.iter().position(writes)?))
            })
        };
        let place = [current].into_iter().chain(self.lessons.all()).find_map(|open| place_in(&open.state));
        place.filter(|&place| self.reaches(place))
    }

    /// Shows the step or the question that a byte of the open lesson's text belongs to.
    pub fn show_text_at(&mut self, byte: usize) {
        let lesson = self.lessons.current().state.lesson();
        let here = self.place();
        let question = lesson.questions.iter().position(|question| question.extent.contains(&byte));
        let example = lesson.examples.iter().find(|example| example.question.extent.contains(&byte));
        let place = match question {
            Some(_) => self.lessons.current().state.last_place().with_practice(Some(PracticeKind::Lesson)),
            None if let Some(&Example { step, .. }) = example => {
                let last_stage = Place::step(here.lesson, step).with_stage(lesson.steps[step].last_stage());
                last_stage.with_practice(Some(PracticeKind::Example))
            }
            None => {
                let step = lesson.steps.iter().rposition(|step| step.heading.start <= byte).unwrap_or(0);
                let stage = lesson.steps[step].stages.iter().rposition(|stage| stage.start <= byte).unwrap_or(0);
                Place::step(here.lesson, step).with_stage(stage)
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
            stage: place.stage,
            practice: place.practice == Some(PracticeKind::Lesson),
            review: place.practice == Some(PracticeKind::Review),
        }
    }

    pub(super) fn go_to_bookmark(&mut self) {
        let Some(mut bookmark) = self.progress.get().place.clone() else { return };
        if let Some((lesson, step)) = moved_out_of(&bookmark.lesson, &bookmark.step).filter(|_| !bookmark.practice) {
            bookmark = Bookmark { lesson, step, stage: 0, ..bookmark };
        }
        if let Some(place) = self.place_of(&bookmark) {
            self.go_to(place);
        }
    }

    pub(super) fn place_of(&self, bookmark: &Bookmark) -> Option<Place> {
        let open = &self.lessons.with_key(&bookmark.lesson)?.state;
        let step = open.lesson().step_with_id(&bookmark.step).unwrap_or(0);
        let practice = PracticeKind::from_flags(bookmark.practice, bookmark.review);
        let last_stage = open.lesson().steps[step].last_stage();
        let stage = if practice == Some(PracticeKind::Lesson) { last_stage } else { bookmark.stage.min(last_stage) };
        Some(Place { lesson: open.id(), step, stage, practice })
    }

    /// The lesson that was left for a board, if it was showing a step with a figure.
    pub fn step_left_for_board(&self) -> Option<&LessonState> {
        let place = self.place_before_board().filter(|place| place.practice.is_none())?;
        Some(&self.lessons.get(place.lesson)?.state).filter(|left| left.lesson().steps[place.step].has_figure)
    }

    fn place_before_board(&self) -> Option<Place> {
        let (lesson, practice) = self.before_board?;
        let left = &self.lessons.get(lesson)?.state;
        Some(Place { lesson, step: left.step(), stage: left.stage().number, practice })
    }

    /// The page that was being taught, if going this way leaves a board.
    fn place_if_leaving_board(&self, direction: Direction) -> Option<Place> {
        let leaves_the_lesson =
            self.neighbouring_stage(direction).is_none_or(|place| place.lesson != self.place().lesson);
        self.place_before_board().filter(|_| leaves_the_lesson)
    }

    /// The half-worked example that follows a stage, if that is the last of a step that has one.
    pub(super) fn example_after(&self, place: Place) -> Option<Place> {
        let lesson = self.lessons.get(place.lesson)?.state.lesson();
        lesson.example_after(place.step).filter(|_| place.stage == lesson.steps[place.step].last_stage())?;
        Some(place.with_practice(Some(PracticeKind::Example)))
    }

    /// The practice that follows a step, if that is the last of a lesson with questions.
    pub(super) fn practice_after(&self, place: Place) -> Option<Place> {
        let open = &self.lessons.get(place.lesson)?.state;
        let has_practice = place == open.last_place() && !open.lesson().questions.is_empty();
        has_practice.then(|| place.with_practice(Some(PracticeKind::Lesson)))
    }

    /// The stage before or after this one, which may be in another step or another lesson.
    fn neighbouring_stage(&self, direction: Direction) -> Option<Place> {
        let here = self.place().with_practice(None);
        let steps = &self.lessons.current().state.lesson().steps;
        // A talk ends on its last slide.
        let is_a_deck = self.lessons.current().state.lesson().deck;
        let other_lesson = || self.lessons.neighbour(direction).filter(|_| !is_a_deck).map(|open| &open.state);
        match direction {
            Direction::Forward if here.stage < steps[here.step].last_stage() => Some(here.with_stage(here.stage + 1)),
            Direction::Forward if here.step + 1 < steps.len() => Some(Place::step(here.lesson, here.step + 1)),
            Direction::Forward => other_lesson().map(|next| Place::step(next.id(), 0)),
            Direction::Back if here.stage > 0 => Some(here.with_stage(here.stage - 1)),
            Direction::Back if here.step > 0 => {
                Some(Place::step(here.lesson, here.step - 1).with_stage(steps[here.step - 1].last_stage()))
            }
            Direction::Back => other_lesson().map(LessonState::last_place),
        }
    }
}

impl LessonState {
    /// The last stage of the last step, which the practice comes after.
    pub fn last_place(&self) -> Place {
        let steps = &self.lesson().steps;
        Place::step(self.id(), steps.len() - 1).with_stage(steps[steps.len() - 1].last_stage())
    }
}
