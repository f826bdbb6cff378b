//! What a route needs to know of a lesson: the ids of its steps, and whether it has a practice.

use std::sync::LazyLock;

use crate::lesson::moved_step::MovedStep;
use crate::lesson::rule_finder::{BUILT_IN, id_of_file};
use crate::lesson::{listed_moves, plain_text};

pub struct LessonOutline {
    /// The id of a built-in lesson, or `None` for the lesson that is being read.
    pub id: Option<&'static str>,
    pub steps: Vec<String>,
    pub moved: Vec<MovedStep>,
    pub has_practice: bool,
}

/// The built-in lessons are our own files, so each heading states its id, and none has to be checked to find its steps.
pub static BUILT_IN_OUTLINES: LazyLock<Vec<LessonOutline>> = LazyLock::new(|| {
    let step_id =
        |line: &str| Some(line.strip_prefix("## ")?.trim_end().strip_suffix('}')?.rsplit_once("{#")?.1.into());
    let outline = |&(name, text): &(&'static str, &str)| LessonOutline {
        id: Some(id_of_file(name)),
        steps: text.lines().filter_map(step_id).collect(),
        moved: listed_moves(&plain_text(text)),
        has_practice: text.contains("\n```question"),
    };
    BUILT_IN.iter().map(outline).collect()
});

/// The outline of the built-in lesson that has this id.
pub fn built_in_outline(id: &str) -> Option<&'static LessonOutline> {
    BUILT_IN_OUTLINES.iter().find(|outline| outline.id == Some(id))
}
