//! The colours of the text in a loop's editor, and the names that its row of keys offers.

use std::sync::Arc;

use eframe::egui::{Id, Ui};

use crate::app_state::{LessonState, LinesDraft};
use crate::diagnostic::Span;
use crate::expr::{FrameValue, LoopScope};
use crate::syntax::Highlight;

/// The key row has no more names than this.
const MAX_NAME_KEYS: usize = 12;

/// Some names that our loop uses, among which are all that the answer needs. Their order does not say which those are.
pub(super) fn names_for_keys(lesson: &LessonState, lines: &LinesDraft) -> Vec<Arc<str>> {
    let (scene, stage) = lesson.sequence().scene_and_stage(lesson.step(), &lines.inputs);
    let ours = scene.stage_loop(stage, &lines.inputs.lines).and_then(|stage_loop| stage_loop.ours());
    let mut names: Vec<Arc<str>> = ours.iter().flat_map(|ours| ours.body.names()).collect();
    names.push(FrameValue::Dt.name().into());
    let is_needed =
        |name: &str| lines.answer.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name);
    names.sort_by_cached_key(|name| (!is_needed(name), name.clone()));
    names.dedup();
    names.truncate(MAX_NAME_KEYS);
    names.sort_by_key(|name| (name.len(), name.clone()));
    names
}

/// The coloured parts of a text. They are kept, as a game beside the editor repaints it in every frame.
pub(super) fn highlight(ui: &Ui, id: Id, scope: &LoopScope, text: &str) -> Arc<[(Span, Highlight)]> {
    let (id, key) = (id.with("highlight"), Id::unique(text));
    let known = ui.data(|data| data.get_temp::<(Id, Arc<[(Span, Highlight)]>)>(id)).filter(|known| known.0 == key);
    let parts = known.map_or_else(|| scope.highlight(text).into(), |known| known.1);
    ui.data_mut(|data| data.insert_temp(id, (key, parts.clone())));
    parts
}
