//! Where a step that has been merged or moved is now, so that links and progress which name it still lead somewhere.

use super::Lesson;

/// One item of a lesson's `moved:` front matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MovedStep {
    pub old_id: String,
    /// The id of the built-in lesson that the step has gone to, if it has left this one.
    pub lesson: Option<String>,
    pub step: String,
}

impl MovedStep {
    /// Reads `old-id to new-id`, or `old-id to lesson/new-id`.
    pub fn read(text: &str) -> Option<Self> {
        let [old_id, "to", place] = text.split_whitespace().collect::<Vec<_>>()[..] else { return None };
        let (lesson, step) = place.split_once('/').map_or((None, place), |(lesson, step)| (Some(lesson), step));
        Some(Self { old_id: old_id.into(), lesson: lesson.map(String::from), step: step.into() })
    }
}

impl Lesson {
    /// The index of the step that has this id, or that has taken the place of one that had it.
    pub fn step_with_id(&self, id: &str) -> Option<usize> {
        let position = |id: &str| self.steps.iter().position(|step| step.id == id);
        position(id).or_else(|| position(&self.moved_step(id).filter(|moved| moved.lesson.is_none())?.step))
    }

    /// The ids of this lesson's old steps that now lead to the step with this id.
    pub fn old_ids_of<'a>(&'a self, id: &'a str) -> impl Iterator<Item = &'a str> {
        self.moved_steps.iter().filter(move |it| it.lesson.is_none() && it.step == id).map(|it| &*it.old_id)
    }

    /// Where the step that had this id has gone, if the lesson no longer has it.
    pub fn moved_step(&self, old_id: &str) -> Option<&MovedStep> {
        self.moved_steps.iter().find(|moved| moved.old_id == old_id)
    }
}
