//! The versions of a lesson's open lines: the reader's own, a link's, and a class's. Only the reader's own are stored.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::LessonState;
use crate::app_state::error::ActionError;
use crate::app_state::{Draft, LinesDraft, RuleEdit, SavedProgress};
use crate::diagnostic::line_and_column;
use crate::document::{Block, PartKind};
use crate::expr::Name;
use crate::lesson::Inputs;
use crate::lesson::frame_loop::ReadersLines;
use crate::lesson::rule::ReadersRules;
use crate::locale::Message;
use crate::progress::{Progress, ProgressChange, WrittenRule};

type Drafts = BTreeMap<Name, Draft>;

/// A class's draft is used before a link's, and a link's before the reader's own. A class never sees the reader's own.
#[derive(Clone, Default)]
pub(super) struct LinesState {
    own: Drafts,
    linked: Drafts,
    /// What has been typed while presenting, which lasts as long as the presentation.
    of_class: Drafts,
    /// The drafts that have been read, by the lesson's revision and their step.
    read: RefCell<BTreeMap<(u64, usize), Rc<LinesDraft>>>,
    /// The rules that those were judged with, and whether they were for a class.
    read_with: (ReadersRules, bool),
}

impl LessonState {
    /// What this stage's editor of lines holds, if it has one.
    pub fn lines_draft(&self) -> Option<Rc<LinesDraft>> {
        let (scene, stage) = self.sequence().scene_and_stage(self.step, &Inputs::at_stage(self.stage.number));
        scene.lines_to_write(stage).and_then(|_| self.lines_draft_of(self.step))
    }

    /// The number that the listing gives to the line of the editor's text which has an error, if one has.
    pub fn line_with_error(&self) -> Option<usize> {
        let (lines, document) = (self.lines_draft()?, self.document());
        let text = lines.text().trim_end();
        let (line, _) = line_and_column(text, lines.error.as_ref()?.span.start.min(text.len()));
        let first_line = document.blocks().into_iter().find_map(|block| match block {
            Block::Loop(Some(listing)) if !lines.is_whole_loop() => {
                listing.parts().iter().find(|part| part.kind == PartKind::Open).map(|part| part.first_line)
            }
            _ => None,
        });
        Some(first_line.unwrap_or(1) + line - 1)
    }

    /// Refuses to save or send a game while the editor's text has an error, as the game would have an older text.
    pub fn check_lines(&self) -> Result<(), ActionError> {
        let Some(line) = self.line_with_error() else { return Ok(()) };
        Err(ActionError::Refused(self.notation().locale.say_with(Message::FixLineFirst, [("line", line.into())])))
    }

    fn lines_draft_of(&self, step: usize) -> Option<Rc<LinesDraft>> {
        let name = &self.sequence().lines_opened_by(step)?.name;
        let LinesState { own, linked, of_class, read, .. } = &self.lines;
        if let Some(known) = read.borrow().get(&(self.revision, step)) {
            return Some(known.clone());
        }
        let draft = of_class.get(name).or(linked.get(name)).or(own.get(name).filter(|_| !self.is_for_a_class()));
        let inputs = Inputs { rules: self.rule_versions(step), lines: self.lines_before(step), ..Inputs::default() };
        let draft = Rc::new(LinesDraft::read(self.sequence(), step, draft, inputs)?);
        read.borrow_mut().insert((self.revision, step), draft.clone());
        Some(draft)
    }

    /// The last readable version of each block of lines that has been written in a step before this one.
    fn lines_before(&self, step: usize) -> ReadersLines {
        let LinesState { own, linked, of_class, .. } = &self.lines;
        let version = |earlier: usize| {
            let name = &self.sequence().lines_opened_by(earlier)?.lines.as_ref()?.name;
            [own, linked, of_class].iter().find(|drafts| drafts.contains_key(name))?;
            Some((name.clone(), self.lines_draft_of(earlier)?.version()?.clone()))
        };
        (0..step).filter_map(version).collect()
    }

    /// The lines that a step runs. One that has an editor is judged with earlier lines only, and so runs only those.
    pub(super) fn lines_versions(&self, step: usize) -> ReadersLines {
        match self.lines_draft_of(step) {
            Some(draft) => draft.inputs.lines.clone(),
            None if self.sequence().scenes[self.sequence().steps[step].scene].loops.at(usize::MAX).is_none() => {
                ReadersLines::new()
            }
            None => self.lines_before(self.sequence().steps.len()),
        }
    }

    /// Whether this step runs any lines that have come in a link, and have been neither kept nor changed.
    pub fn has_linked_lines(&self) -> bool {
        !self.lines.linked.is_empty() && self.lines_versions(self.step).keys().any(|name| self.lines_are_linked(name))
    }

    fn lines_are_linked(&self, name: &str) -> bool {
        self.lines.linked.contains_key(name) && !self.lines.of_class.contains_key(name)
    }

    /// Whether the text in this stage's editor is the reader's own work, so that the scripts which it meets are earned.
    pub(super) fn is_readers_own(&self, lines: &LinesDraft) -> bool {
        let is_given = lines.draft.is_helped() || lines.is_at_start() || self.lines_are_linked(&lines.open.name);
        lines.error.is_none() && !is_given && !self.is_for_a_class()
    }

    /// Brings the drafts into line with the stored texts, the reader's rules and the presenter.
    pub(super) fn follow_stored_lines(&mut self, progress: &Progress) {
        let none = BTreeMap::new();
        let stored = progress.lessons.get(&self.lesson().key).map_or(&none, |record| &record.lines);
        let read_with = (self.rule_versions(self.step), self.is_for_a_class());
        let lines = &mut self.lines;
        let count = lines.own.len();
        lines.own.retain(|name, draft| stored.contains_key(&**name) || draft.written.is_start);
        let mut has_changed = lines.own.len() != count || lines.read_with != read_with;
        for (name, written) in stored {
            let known = lines.own.get(name.as_str());
            if known.is_none_or(|known| known.written != *written) {
                let mut draft = Draft::restore(written.clone());
                draft.hints_shown = known.map_or(0, Draft::hints_shown);
                lines.own.insert(name.as_str().into(), draft);
                has_changed = true;
            }
        }
        if !self.display.is_for_a_class {
            lines.of_class.clear();
        }
        lines.read_with = read_with;
        let has_changed = self.offer_text_of_renamed_lines() || has_changed;
        self.lines.read.get_mut().retain(|&(revision, _), _| revision == self.revision && !has_changed);
    }

    /// Lets "Put mine back" bring in a text whose step or block has been renamed. Returns whether it has found one.
    fn offer_text_of_renamed_lines(&mut self) -> bool {
        let sequence = self.subject.sequence();
        let Some(open) = sequence.lines_opened_by(self.step).filter(|open| !self.lines.own.contains_key(&open.name))
        else {
            return false;
        };
        let is_open = |name: &Name| sequence.all_open_lines().any(|(_, open)| open.name == *name);
        let is_whole_loop = |name: &str| name.starts_with("loop ");
        let renamed = self.lines.own.iter().find(|(name, draft)| {
            is_whole_loop(name) == is_whole_loop(&open.name)
                && !(draft.written.is_start || draft.is_helped() || is_open(name))
        });
        let Some(text) = renamed.map(|(_, draft)| draft.text().to_owned()) else { return false };
        let written = WrittenRule { is_start: true, replaced: Some(text), ..WrittenRule::default() };
        self.lines.own.insert(open.name.clone(), Draft::restore(written));
        true
    }

    /// Uses a link's lines in place of the reader's own, which stay as they are. The lines are judged again here.
    pub fn take_linked_lines(&mut self, versions: &ReadersLines) {
        let LinesState { own, linked, of_class, read, .. } = &mut self.lines;
        linked.clear();
        read.get_mut().clear();
        for (name, version) in versions {
            let is_own = |draft: &Draft| {
                !draft.written.is_start && draft.written.readable.as_deref().unwrap_or(draft.text()) == &*version.text
            };
            if !own.get(name).is_some_and(is_own) {
                let written = WrittenRule { text: version.text.to_string(), ..WrittenRule::default() };
                of_class.remove(name);
                linked.insert(name.clone(), Draft::restore(written));
            }
        }
    }

    pub(super) fn drop_linked_lines(&mut self) {
        self.take_linked_lines(&ReadersLines::new());
    }

    pub(super) fn keep_linked_lines(&mut self, progress: &mut SavedProgress) {
        for step in 0..self.sequence().steps.len() {
            self.adopt_linked_lines(step, progress);
        }
    }

    /// Makes a link's version of a step's lines the reader's own. Their earlier text can be put back.
    ///
    /// A block's right lines count as help. A whole loop is right as it opens, so a link's gives nothing away.
    fn adopt_linked_lines(&mut self, step: usize, progress: &mut SavedProgress) {
        let Some(linked) = self.lines_draft_of(step).filter(|it| self.lines_are_linked(&it.open.name)) else { return };
        let name = &linked.open.name;
        self.lines.linked.remove(name);
        let Some(own) = LinesDraft::read(self.sequence(), step, self.lines.own.get(name), linked.inputs.clone()) else {
            return;
        };
        let is_help = linked.is_right() && !linked.is_whole_loop();
        let mut draft = own.changed(|draft, exercise| draft.replace(linked.text().into(), is_help, exercise));
        draft.written.readable.take_if(|_| linked.error.is_none());
        self.store_lines(name, draft, progress);
        self.lines.read.get_mut().clear();
    }

    pub(super) fn edit_lines(&mut self, edit: RuleEdit, progress: &mut SavedProgress) {
        let changes_text = edit != RuleEdit::NextHint;
        if changes_text && !self.is_for_a_class() {
            self.adopt_linked_lines(self.step, progress);
        }
        let Some(before) = self.lines_draft() else { return };
        let name = &before.open.name;
        if changes_text {
            self.rules.has_just_replaced = matches!(edit, RuleEdit::ShowAnswer | RuleEdit::StartAgain);
        }
        let draft = before.changed(|draft, exercise| draft.apply(edit, exercise));
        let Some(mut after) = LinesDraft::read(self.sequence(), self.step, Some(&draft), before.inputs.clone()) else {
            return;
        };
        after.draft.written.readable.take_if(|_| after.error.is_none());
        let draft = after.draft.clone();
        if self.is_for_a_class() {
            self.lines.of_class.insert(name.clone(), draft);
        } else if self.lines_are_linked(name) {
            self.lines.linked.insert(name.clone(), draft);
        } else {
            self.store_lines(name, draft, progress);
        }
        let read = self.lines.read.get_mut();
        read.retain(|&(_, step), other| step < self.step && other.open.name != *name);
        read.insert((self.revision, self.step), Rc::new(after));
    }

    /// Undoes "Show me" or "Start again", if that was the step's latest change. Returns whether it was.
    pub fn undo_replacing_lines(&mut self, progress: &mut SavedProgress) -> bool {
        let Some(lines) = self.lines_draft().filter(|_| self.rules.has_just_replaced) else { return false };
        self.edit_lines(if lines.draft.can_restore() { RuleEdit::Restore } else { RuleEdit::StartAgain }, progress);
        self.rules.has_just_replaced = false;
        true
    }

    fn store_lines(&mut self, name: &Name, draft: Draft, progress: &mut SavedProgress) {
        let lesson = self.lesson().key.clone();
        let stored = progress.get().lessons.get(&lesson).and_then(|record| record.lines.get(&**name));
        let before = stored.map(|stored| stored.text.clone());
        progress.record(ProgressChange::LinesText {
            lesson,
            name: name.to_string(),
            before,
            written: draft.written.clone(),
        });
        self.lines.own.insert(name.clone(), draft);
    }
}
