//! The rule's own figure, which takes the place of the step's to show where a version of the rule fails.

use std::sync::Arc;

use super::{DisplayOptions, LessonState, Subject, Values};
use crate::app_state::action::StepAction;
use crate::app_state::{RuleDraft, UndoHistory};
use crate::lesson::Inputs;
use crate::lesson::rule::{ReadersRules, RuleView};

pub(super) struct FailureFigure {
    pub(super) state: LessonState,
    /// The arguments that the figure has opened on, to which Reset goes back.
    counterexample: Values,
    /// The inputs that the view was last checked against.
    checked: Inputs,
}

/// What the state of a rule's own figure adds to its inputs.
#[derive(Clone)]
pub(super) struct RuleOnShow {
    pub(super) view: RuleView,
    pub(super) versions: ReadersRules,
}

impl LessonState {
    /// The rule's own figure, if that is showing in place of the step's.
    pub fn failure_figure(&self) -> Option<&Self> {
        self.failure.as_ref().map(|failure| &failure.state)
    }

    /// The state of the figure that is showing: the rule's own, or else the step's.
    pub fn figure(&self) -> &Self {
        self.failure_figure().unwrap_or(self)
    }

    /// Shows the figure of a draft's rule, and glides its handles to where the last readable version fails.
    pub fn show_failure(&mut self, draft: &RuleDraft) {
        let (rule, Some(failure)) = (draft.rule(), draft.failure()) else { return };
        let to = rule.inputs_at(&failure.counterexample.arguments, draft.version());
        let from = match self.failure_figure() {
            Some(figure) => figure.inputs().values,
            None => self.arguments_in_step(draft, &to.values),
        };
        let subject = Subject { rule: Some(rule.clone()), ..self.subject.clone() };
        let mut state = Self::open(subject, Values::new());
        state.rule_on_show = Some(RuleOnShow { view: RuleView::fitted(rule.clone(), &to), versions: to.rules.clone() });
        state.set_display(DisplayOptions { hides_answers: false, ..self.display });
        let counterexample = to.values.clone();
        *state.history() = UndoHistory::new(to.values.clone());
        if !self.display.reduces_motion && from != to.values {
            state.history().now = from.clone();
            state.inputs.start_animation(Inputs { values: from, ..Inputs::default() }, to);
        }
        self.failure = Some(Box::new(FailureFigure { state, counterexample, checked: Inputs::default() }));
    }

    pub fn close_failure(&mut self) {
        self.failure = None;
    }

    /// The arguments that the step's figure gives the rule now. One that cannot be found has its value in `otherwise`.
    fn arguments_in_step(&self, draft: &RuleDraft, otherwise: &Values) -> Values {
        let (sequence, rule) = (self.sequence(), draft.rule());
        let stage = &sequence.steps[self.step].stages[self.stage.number];
        let arguments = sequence.scenes[self.scene()].arguments_of(rule, stage).unwrap_or_default();
        let mut env = sequence.values(self.step, &self.inputs());
        let in_step = rule.givens.iter().zip(arguments).filter_map(|(given, argument)| {
            let control = rule.figure.find_input(0, &given.name).ok()?.control;
            Some((given.name.clone(), control.fit(env.eval(argument).ok()?.cast(given.ty())).ok()?))
        });
        otherwise.clone().into_iter().chain(in_step).collect()
    }

    /// Gives the rule's figure the latest version of its rule. The figure closes once its rule is no longer being written.
    pub(super) fn update_failure_figure(&mut self) {
        let versions = self.rule_versions(self.step);
        let rule_to_write = self.rule_to_write().cloned();
        let Some(on_show) = self.failure.as_mut().and_then(|failure| failure.state.rule_on_show.as_mut()) else {
            return;
        };
        if rule_to_write.is_some_and(|rule| Arc::ptr_eq(&rule, &on_show.view.rule)) {
            on_show.versions = versions;
        } else {
            self.close_failure();
        }
    }
}

impl FailureFigure {
    pub(super) fn apply(&mut self, action: StepAction) {
        let resets = matches!(action, StepAction::Reset);
        self.state.apply(action);
        if resets {
            self.state.history().now = self.counterexample.clone();
        }
    }

    /// Fits the view again if a drag or a new version has left something outside it.
    pub(super) fn keep_all_in_view(&mut self) {
        let inputs = self.state.inputs();
        if inputs != self.checked {
            self.state.keep_rule_in_view();
            self.checked = inputs;
        }
    }
}
