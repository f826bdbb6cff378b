//! A rule's own figure as a page by itself, for a homework's rule and for a wrong rule that a class is shown.

use std::sync::Arc;

use super::failure::RuleOnShow;
use super::{LessonState, Subject, Values};
use crate::app_state::{RuleDraft, UndoHistory};
use crate::expr::Value;
use crate::lesson::Lesson;
use crate::lesson::rule::{ReadersRules, RuleView};

impl LessonState {
    /// The figure of a draft's rule, without the right result. The figure opens where the rule's start fails.
    pub fn of_rule(lesson: Arc<Lesson>, draft: &RuleDraft) -> Self {
        let rule = draft.rule();
        let mut state = Self::open(Subject { lesson, question: None, rule: Some(rule.clone()) }, Values::new());
        let view = RuleView::without_answer(rule.clone());
        state.rule_on_show = Some(RuleOnShow { view, versions: ReadersRules::new() });
        state.run_version(draft);
        if let Some(failure) = RuleDraft::new(rule.clone()).failure() {
            state.start_from(rule.inputs_at(&failure.counterexample.arguments, None).values);
        }
        state
    }

    /// Has a rule's figure run the last readable version of a draft.
    pub fn run_version(&mut self, draft: &RuleDraft) {
        if let Some(on_show) = &mut self.rule_on_show {
            on_show.versions = draft.rule().inputs_at(&[], draft.version()).rules;
        }
    }

    /// Shows the right result beside the reader's on a rule's figure, and glides the handles to any `arguments`.
    pub fn compare_at(&mut self, arguments: &[Value]) {
        let from = self.inputs();
        let Some(RuleOnShow { view, .. }) = &mut self.rule_on_show else { return };
        let mut to = from.clone();
        to.values.extend(view.rule.inputs_at(arguments, None).values);
        *view = RuleView::fitted(view.rule.clone(), &to);
        if self.display.reduces_motion || from.values == to.values {
            self.history().now = to.values;
        } else {
            self.inputs.start_animation(from, to);
        }
    }

    /// Opens a rule's figure on these arguments, with the right result beside the reader's.
    pub fn open_at(&mut self, draft: &RuleDraft, arguments: &[Value]) {
        self.start_from(draft.rule().inputs_at(arguments, None).values);
        self.compare_at(&[]);
    }

    fn start_from(&mut self, values: Values) {
        *self.history() = UndoHistory::new(values);
    }

    /// Fits the view of a rule's figure again, if it shows the right result and something has left it.
    pub fn keep_rule_in_view(&mut self) {
        let inputs = self.inputs();
        if let Some(RuleOnShow { view, .. }) = &mut self.rule_on_show
            && view.shows_answer
            && !inputs.playing
            && !view.holds(&inputs)
        {
            *view = RuleView::fitted(view.rule.clone(), &inputs);
        }
    }
}
