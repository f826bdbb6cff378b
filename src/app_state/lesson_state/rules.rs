//! The versions of a lesson's rules: the reader's own, a link's, and a class's. Only the reader's own are stored.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::LessonState;
use crate::app_state::action::RuleAction;
use crate::app_state::{RuleDraft, RuleEdit, SavedProgress};
use crate::expr::Name;
use crate::lesson::Rule;
use crate::lesson::model::Scene;
use crate::lesson::rule::ReadersRules;
use crate::progress::{Progress, ProgressChange};

type Drafts = BTreeMap<Name, RuleDraft>;

/// A class's draft of a rule is used before a link's, and a link's before the reader's own.
#[derive(Clone, Default)]
pub(super) struct RuleState {
    own: Drafts,
    linked: Drafts,
    /// What has been typed while presenting, which lasts as long as the presentation.
    of_class: Drafts,
    /// Whether the step's latest change has replaced the rule's whole text, so that Undo is to put that back.
    pub(super) has_just_replaced: bool,
}

impl RuleState {
    /// A link's draft that is wrong is for the scene that writes the rule. Any other scene goes by the reader's own.
    fn linked_draft(&self, name: &str, scene: &Scene) -> Option<&RuleDraft> {
        self.linked.get(name).filter(|draft| draft.is_right() || scene.writes(name))
    }

    fn draft(&self, name: &str, scene: &Scene) -> Option<&RuleDraft> {
        self.of_class.get(name).or_else(|| self.linked_draft(name, scene)).or_else(|| self.own.get(name))
    }
}

impl LessonState {
    /// The rule that this stage asks the reader to write.
    pub fn rule_to_write(&self) -> Option<&Arc<Rule>> {
        self.sequence().steps[self.step].stages[self.stage.number].writes.as_ref()
    }

    /// Whether this stage asks the reader to write a rule, or some lines of its loop.
    pub fn has_editor(&self) -> bool {
        self.rule_to_write().is_some() || self.lines_draft().is_some()
    }

    /// What this stage's rule editor holds.
    pub fn rule_draft(&self) -> Option<&RuleDraft> {
        self.rules.draft(self.rule_to_write()?.name(), self.scene_of(self.step))
    }

    fn scene_of(&self, step: usize) -> &Scene {
        &self.sequence().scenes[self.sequence().steps[step].scene]
    }

    /// The last readable version of each rule that has been written, for one of the steps.
    pub(super) fn rule_versions(&self, step: usize) -> ReadersRules {
        if let Some(on_show) = &self.rule_on_show {
            return on_show.versions.clone();
        }
        let version = |rule: &Arc<Rule>| {
            Some((rule.name().clone(), self.rules.draft(rule.name(), self.scene_of(step))?.version()?.clone()))
        };
        self.sequence().rules.iter().filter_map(version).collect()
    }

    /// Whether the version in use of a rule has come in a link, and has been neither kept nor changed.
    pub fn is_from_link(&self, rule: &str) -> bool {
        self.rules.linked_draft(rule, self.scene_of(self.step)).is_some() && !self.rules.of_class.contains_key(rule)
    }

    /// Brings the drafts of rules and of lines into line with the stored texts, the lesson's text and the presenter.
    pub fn follow_stored_rules(&mut self, progress: &Progress) {
        let sequence = self.subject.sequence();
        let RuleState { own, linked, of_class, .. } = &mut self.rules;
        for drafts in [&mut *own, &mut *linked, &mut *of_class] {
            drafts.retain(|name, draft| sequence.rule(name).is_some_and(|rule| rule.key() == draft.rule().key()));
        }
        if !self.display.is_for_a_class {
            of_class.clear();
        }
        let scene = &sequence.scenes[sequence.steps[self.step].scene];
        for rule in &sequence.rules {
            let name = rule.name();
            let is_written_here = scene.writes(name);
            match (progress.rules.get(&rule.key()), own.get_mut(name)) {
                (Some(written), Some(draft)) => draft.follow(rule, written),
                (Some(written), None) => {
                    own.extend([(name.clone(), RuleDraft::restore(rule.clone(), written.clone()))]);
                }
                (None, Some(draft)) if draft.is_at_start() && Arc::ptr_eq(draft.rule(), rule) => {}
                (None, None) if !is_written_here => {}
                (None, _) => own.extend([(name.clone(), RuleDraft::new(rule.clone()))]),
            }
            for draft in [linked.get_mut(name), of_class.get_mut(name)].into_iter().flatten() {
                draft.follow(rule, &draft.written().clone());
            }
            // The teacher's own version would give the class the answer.
            if self.display.is_for_a_class && is_written_here && !of_class.contains_key(name) {
                of_class
                    .insert(name.clone(), linked.get(name).cloned().unwrap_or_else(|| RuleDraft::new(rule.clone())));
            }
        }
        self.update_failure_figure();
        self.follow_stored_lines(progress);
    }

    /// Uses a link's versions in place of the reader's own, which stay as they are.
    pub fn take_linked_rules(&mut self, versions: &ReadersRules) {
        self.rules.linked.clear();
        for (name, version) in versions {
            let own = self.rules.own.get(name).and_then(RuleDraft::version);
            if let Some(rule) = self.subject.sequence().rule(name)
                && own.is_none_or(|own| own.text != version.text)
            {
                self.rules.of_class.remove(name);
                self.rules.linked.insert(name.clone(), RuleDraft::with_text(rule.clone(), version.text.to_string()));
            }
        }
    }

    pub fn apply_to_rule(&mut self, action: RuleAction, progress: &mut SavedProgress) {
        match action {
            RuleAction::Edit(edit) => self.edit_rule(edit, progress),
            RuleAction::KeepLinked(name) => {
                self.adopt_linked(&name);
                self.store_rule(&name, progress);
            }
            RuleAction::DropLinked(name) => drop(self.rules.linked.remove(&name)),
            RuleAction::ToggleFailure if self.failure_figure().is_some() => self.close_failure(),
            RuleAction::ShowFailure | RuleAction::ToggleFailure => {
                if let Some(draft) = self.rule_draft().cloned() {
                    self.show_failure(&draft);
                }
            }
            RuleAction::CloseFailure => self.close_failure(),
        }
    }

    fn edit_rule(&mut self, edit: RuleEdit, progress: &mut SavedProgress) {
        let Some(name) = self.rule_to_write().map(|rule| rule.name().clone()) else { return };
        let before = self.rule_versions(self.step).remove(&name);
        let changes_text = edit != RuleEdit::NextHint;
        if changes_text && self.is_from_link(&name) {
            self.adopt_linked(&name);
        }
        let RuleState { own, linked, of_class, has_just_replaced } = &mut self.rules;
        let Some(draft) = [of_class, linked, own].into_iter().find_map(|drafts| drafts.get_mut(&name)) else { return };
        let replaces = matches!(edit, RuleEdit::ShowAnswer | RuleEdit::StartAgain);
        draft.apply(edit);
        if !changes_text {
            return;
        }
        *has_just_replaced = replaces;
        let is_helped = draft.is_helped();
        let has_new_formula =
            draft.version().map(|now| &now.function.body) != before.as_ref().map(|it| &it.function.body);
        if !self.display.is_for_a_class {
            self.store_rule(&name, progress);
        }
        if has_new_formula {
            self.replay();
        }
        if is_helped {
            self.withhold_credit();
        }
    }

    /// Undoes "Show me" or "Start again", if that was the step's latest change. Returns whether it was.
    pub fn undo_replacing_rule(&mut self, progress: &mut SavedProgress) -> bool {
        let Some(draft) = self.rule_draft().filter(|_| self.rules.has_just_replaced) else { return false };
        self.edit_rule(if draft.can_restore() { RuleEdit::Restore } else { RuleEdit::StartAgain }, progress);
        self.rules.has_just_replaced = false;
        true
    }

    /// Makes a link's version the reader's own. Their earlier text can be put back, and a right version counts as help.
    fn adopt_linked(&mut self, name: &Name) {
        let Some(linked) = self.rules.linked.remove(name) else { return };
        let own = self.rules.own.entry(name.clone()).or_insert_with(|| RuleDraft::new(linked.rule().clone()));
        own.replace(linked.text().into(), linked.is_right());
    }

    fn store_rule(&self, name: &str, progress: &mut SavedProgress) {
        let Some(draft) = self.rules.own.get(name) else { return };
        let rule = draft.rule().key();
        let before = progress.get().rules.get(&rule).map(|stored| stored.text.clone());
        progress.record(ProgressChange::RuleText { rule, before, written: draft.written().clone() });
    }

    /// Plays a moving step from its start, so that a new version is seen at work. A step that is paused midway stays so.
    ///
    /// A game with no end keeps its time, and shows where the same recording has led under the new version.
    pub(super) fn replay(&mut self) {
        if self.is_endless_game() {
            return;
        }
        let Some(duration) = self.document().step.duration.filter(|_| !self.display.reduces_motion) else { return };
        if self.clock.playing || self.clock.time == 0.0 || self.clock.time >= duration {
            self.clock.restart();
        }
    }

    /// Records this stage's rule as right, if the reader has made it so alone.
    pub(super) fn give_credit_for_rule(&self, progress: &mut SavedProgress) {
        let Some(draft) = self.rule_draft().filter(|draft| draft.is_right() && !draft.is_helped()) else { return };
        let (lesson, rule) = (&self.lesson().key, draft.rule().key());
        let is_readers = !self.display.is_for_a_class && !self.is_from_link(draft.rule().name());
        if is_readers && !progress.get().has_written(lesson, &rule) {
            progress.record(ProgressChange::RuleIsRight { lesson: lesson.clone(), rule });
        }
    }
}
