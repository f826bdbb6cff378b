//! Making a slide of what is showing, and putting a slide back as its text has it.

use super::LessonState;
use super::inputs::InputState;
use crate::edit::{Slide, SlideError};
use crate::lesson::Inputs;

impl LessonState {
    /// The figure that is showing, as it is now.
    pub fn as_slide(&self) -> Result<Slide, SlideError> {
        let (lesson, shown) = (self.lesson(), self.own_page_request().shown_figure());
        match (&self.subject.rule, self.subject.question()) {
            (Some(_), _) => lesson.slide_of_drawing(&self.document().step, &shown),
            (None, Some(question)) => lesson.slide_of_question(question, &shown),
            (None, None) => lesson.slide(&shown),
        }
    }

    /// Goes to the moment that the step opens on.
    pub(super) fn go_to_pause(&mut self) {
        let paused = self.sequence().steps[self.step].paused(Inputs::default());
        self.load_recording(&paused);
        self.clock.seek(paused.time);
    }

    /// Drops the values, the viewpoint, the pinned labels and the time that the lesson's text does not have.
    pub fn drop_unwritten_changes(&mut self) {
        self.inputs = InputState::new(self.inputs.given().clone());
        self.view.turned = None;
        self.view.pins.clear();
        self.go_to_pause();
    }
}
