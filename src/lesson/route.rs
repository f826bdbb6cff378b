//! A route: a list of steps and practices from any of the lessons, which Next and Back follow.

use super::Lesson;
use crate::diagnostic::Span;

/// A `route` block.
#[derive(Debug)]
pub struct Route {
    pub id: String,
    pub title: String,
    /// One sentence that says where the route leads. It may be empty.
    pub about: String,
    /// The headings that divide the route. The first is empty if some stops come before any heading.
    pub sections: Vec<String>,
    /// There is at least one stop, and none comes twice.
    pub stops: Vec<Stop>,
    /// The whole block, with its fences.
    pub extent: Span,
}

/// One place on a route.
#[derive(Debug)]
pub struct Stop {
    /// The id of a built-in lesson, or `None` for the lesson that has the route.
    pub lesson: Option<&'static str>,
    /// The id of a step, or `None` for the lesson's practice.
    pub step: Option<String>,
    /// The index of the stop's heading in [`Route::sections`].
    pub section: usize,
}

impl Stop {
    /// The index of the stop's step in its lesson. A practice has none.
    pub fn step_in(&self, lesson: &Lesson) -> Option<usize> {
        lesson.steps.iter().position(|step| Some(&step.id) == self.step.as_ref())
    }

    /// The minutes that the stop adds to its route.
    pub fn minutes_in(&self, lesson: &Lesson) -> f64 {
        self.step_in(lesson).map_or(lesson.minutes.practice, |step| lesson.required_minutes(step))
    }
}
