//! What a class wrote for each of a homework's rules. Each wrong version can be presented.

use eframe::egui::{Label, RichText, Ui};

use super::{mistakes, subheading};
use crate::app::render::Renderer;
use crate::app_state::AppState;
use crate::app_state::action::{Action, ClassAction};
use crate::homework::{HomeworkRecord, Marker, Outline, RuleSummary, WrongRule};
use crate::lesson::Rule;
use crate::locale::Message;
use crate::text::{Hue, Text};

/// Past this many wrong versions of one rule, only the known mistakes are listed.
const MAX_LISTED: usize = 8;

#[derive(Default)]
pub struct RuleResults {
    /// The class's revision and the homework that the rest was made for. Judging takes time, so it is kept.
    made_for: Option<(u64, Outline)>,
    /// Each rule's summary, with the index of its question. A rule that is not at hand has none.
    summaries: Vec<(usize, Option<RuleSummary>)>,
}

impl RuleResults {
    /// Judges a homework's rules, unless that has been done since the class last changed.
    pub fn follow(&mut self, record: &HomeworkRecord, marker: &Marker, state: &AppState) {
        let wanted = Some((state.class.revision(), record.outline.clone()));
        if self.made_for == wanted {
            return;
        }
        let summary = |index| (index, record.rule_summary(index, marker));
        self.summaries = record.outline.rule_indices().map(summary).collect();
        self.made_for = wanted;
    }

    pub fn show(
        &self,
        ui: &mut Ui,
        record: &HomeworkRecord,
        marker: &Marker,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Vec<Action> {
        let locale = state.locale();
        let mut actions = Vec::new();
        for (index, summary) in &self.summaries {
            let kind = record.outline.kind(*index);
            let name = || ("name", (&kind.question).into());
            subheading(ui, &locale.say_with(Message::RuleResultsHeading, [("number", (index + 1).into()), name()]));
            let (Some(rule), Some(summary)) = (marker.rule(*index), summary) else {
                ui.label(locale.say_with(Message::OpenLessonForRule, [("lesson", (&kind.lesson).into())]));
                continue;
            };
            let score = [("part", summary.right.into()), ("whole", record.students().len().into())];
            ui.label(locale.say_with(Message::RuleWasRightFor, score));
            let (listed, unlisted): (Vec<_>, Vec<_>) = (1..)
                .zip(&summary.wrong)
                .partition(|(number, wrong)| *number <= MAX_LISTED || wrong.failure.mistake.is_some());
            for (number, wrong) in listed {
                let button_name = locale.say_with(Message::PresentWrongRule, [("number", number.into()), name()]);
                if show_wrong_rule(ui, rule, wrong, button_name, state, renderer) {
                    actions.extend([Action::CloseDialog, ClassAction::PresentRule(*index, wrong.clone()).into()]);
                }
            }
            if !unlisted.is_empty() {
                ui.weak(locale.say_with(Message::RarerWrongRules, [("count", unlisted.len().into())]));
            }
        }
        actions
    }
}

/// Shows one wrong version on a card, and returns whether its Present button was clicked.
fn show_wrong_rule(
    ui: &mut Ui,
    rule: &Rule,
    wrong: &WrongRule,
    button_name: String,
    state: &AppState,
    renderer: &mut Renderer,
) -> bool {
    mistakes::card(ui, wrong.students, Some(button_name), state.locale(), |ui| {
        ui.add(Label::new(RichText::new(&wrong.text).monospace().size(15.0)).wrap());
        let notation = rule.figure.question_notation(state.settings.notation);
        let words = match wrong.failure.mistake {
            Some(mistake) => {
                let inputs = rule.inputs_at(&wrong.failure.counterexample.arguments, None);
                rule.write(&rule.mistakes[mistake].1, &inputs, notation)
            }
            None => Text::words(state.locale().say(Message::NotAKnownMistake)),
        };
        renderer.text(ui, &words, 14.5, Hue::Black);
    })
}
