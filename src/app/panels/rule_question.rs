//! A rule that is asked in a homework, in place of the text column, and a wrong one beside a presented figure.

use eframe::egui::{Button, Ui};

use super::answer_buttons::AnswerButtons;
use super::text_column::text_size;
use super::{column, first_try, practice_column, verdict_card};
use crate::app::render::Renderer;
use crate::app::rule_editor::{RuleEditor, button_row, in_step};
use crate::app::widgets;
use crate::app_state::action::{Action, PracticeAction};
use crate::app_state::{AppState, AskedRule, RuleEdit, RuleOutcome, RuleRefusal};
use crate::document::RuleTask;
use crate::eval::RuleWriter;
use crate::locale::{Locale, Message};
use crate::marking::Judgement;
use crate::text::{Hue, Text};

pub fn show(
    ui: &mut Ui,
    asked: &AskedRule,
    is_below_figure: bool,
    state: &AppState,
    renderer: &mut Renderer,
) -> Vec<Action> {
    let (homework, task) = (state.practice.homework.as_ref(), task_of(asked));
    let (edits, footer) = column::show(ui, asked.figure.id(), |ui| {
        let title = asked.figure.lesson().title.clone();
        practice_column::show_heading(ui, asked.number, title, homework, is_below_figure, renderer);
        ui.spacing_mut().item_spacing.y = 8.0;
        let editor = editor_of(asked, &task, text_size(ui));
        editor.show_task(ui, renderer);
        let mut edits = show_box(ui, &editor, renderer);
        let is_new = widgets::has_changed(ui, editor.id.with("outcome"), asked.outcome());
        if let Some(outcome) = asked.outcome() {
            let (heading, hue, words) = verdict(asked, outcome, &task);
            let card = verdict_card::show(ui, heading, hue, &words, renderer, |ui, renderer| {
                if heading == Message::NotYet {
                    renderer.workings(ui, &asked.figure.document().step.workings, editor.size);
                }
            });
            if is_new {
                verdict_card::bring_into_sight(ui, card);
            }
        } else if let Some(homework) = homework {
            first_try::show(ui, homework, asked.number, Text::default, renderer);
        }
        edits.extend(button_row(ui, |ui| show_help_buttons(ui, asked, renderer.locale)));
        editor.show_hints(ui, renderer);
        edits
    });
    let buttons = AnswerButtons {
        skip_loses_working: false,
        is_an_example: false,
        is_over: asked.is_over(),
        shows_solution: asked.shows_solution(),
        solution_is_a_miss: !asked.was_tried,
    };
    edits.into_iter().map(edit_action).chain(buttons.show_pinned(ui, footer, state)).collect()
}

/// Shows a class a wrong rule, with its words at this `size`. The teacher can type a fix, and check that.
pub fn show_to_class(ui: &mut Ui, asked: &AskedRule, size: f64, renderer: &mut Renderer) -> Vec<Action> {
    let task = task_of(asked);
    let editor = editor_of(asked, &task, size);
    ui.spacing_mut().item_spacing.y = 6.0;
    renderer.text(ui, &task.ask, size, Hue::Black);
    let mut actions: Vec<Action> = show_box(ui, &editor, renderer).into_iter().map(edit_action).collect();
    match asked.outcome() {
        Some(outcome) => {
            let (heading, hue, words) = verdict(asked, outcome, &task);
            widgets::announce(&renderer.text(ui, &Text::bold(renderer.locale.say(heading)), size, hue));
            widgets::announce(&renderer.text(ui, &words, size, Hue::Black));
        }
        None if widgets::primary(ui, true, renderer.locale.say(Message::Check)).clicked() => {
            actions.push(PracticeAction::Check.into());
        }
        None => {}
    }
    actions
}

fn task_of(asked: &AskedRule) -> RuleTask {
    RuleTask::new(RuleWriter::new(asked.draft().rule().clone(), asked.figure.notation()), &asked.figure.inputs())
}

fn editor_of<'a>(asked: &'a AskedRule, task: &'a RuleTask, size: f64) -> RuleEditor<'a> {
    RuleEditor { id: in_step::box_id(&asked.figure), task, draft: asked.draft(), size }
}

fn edit_action(edit: RuleEdit) -> Action {
    PracticeAction::EditRule(edit).into()
}

/// The box, with why its text cannot be read.
fn show_box(ui: &mut Ui, editor: &RuleEditor<'_>, renderer: &mut Renderer) -> Vec<RuleEdit> {
    let mut typing = editor.show_box(ui, renderer);
    typing.edit.take().into_iter().chain(editor.show_error(ui, &typing, renderer)).collect()
}

/// Before the first try a hint counts as a miss, as the solution does, so its button asks first.
fn show_help_buttons(ui: &mut Ui, asked: &AskedRule, locale: Locale) -> Option<RuleEdit> {
    let (draft, hint) = (asked.draft(), locale.say(Message::Hint));
    let hint_count = draft.rule().hints.len();
    let wants_hint = match (hint_count, asked.was_tried) {
        (0, _) => false,
        (_, false) => widgets::confirmed(ui, hint, locale.say(Message::CountAsMiss)),
        (_, true) => ui.add_enabled(draft.hints_shown() < hint_count, Button::new(hint)).clicked(),
    };
    let starts_again = ui.add_enabled(!draft.is_at_start(), Button::new(locale.say(Message::StartRuleAgain))).clicked();
    let restores = draft.can_restore() && ui.button(locale.say(Message::RestoreRule)).clicked();
    let edits = [(wants_hint, RuleEdit::NextHint), (starts_again, RuleEdit::StartAgain), (restores, RuleEdit::Restore)];
    edits.into_iter().find_map(|(is_clicked, edit)| is_clicked.then_some(edit))
}

/// The heading, the hue and the words that say what Check or Solution has led to.
fn verdict(asked: &AskedRule, outcome: RuleOutcome, task: &RuleTask) -> (Message, Hue, Text) {
    let (locale, judgement) = (task.writer.notation.locale, asked.draft().judgement());
    let mut sentences = judgement.map(|judgement| task.writer.feedback(judgement)).unwrap_or_default();
    let (heading, hue) = match (outcome, judgement) {
        (RuleOutcome::Refused(refusal), _) => {
            let words = match refusal {
                RuleRefusal::Unchanged => locale.say(Message::ChangeTheRule).into(),
                RuleRefusal::Unreadable => locale.say(Message::FixTheRuleFirst).into(),
                RuleRefusal::TooMuchWork => locale.say(Message::RuleDoesTooMuchWork).into(),
                RuleRefusal::TooLong(excess) => {
                    locale.say_with(Message::RuleTooLongToHandIn, [("count", excess.into())])
                }
            };
            return (Message::RuleNotChecked, Hue::Grey, Text::words(words));
        }
        (RuleOutcome::Solution, _) => {
            sentences = Vec::from_iter(asked.draft().rule().explanation.as_ref().map(|text| task.writer.text(text)));
            (Message::Solution, Hue::Green)
        }
        (RuleOutcome::Judged { was_first_try }, Some(Judgement::Right)) => {
            let is_too_late = !was_first_try && !asked.figure.is_for_a_class();
            sentences.extend(is_too_late.then(|| Text::words(locale.say(Message::OnlyFirstTry))));
            (Message::Right, Hue::Green)
        }
        (RuleOutcome::Judged { .. }, _) => {
            // The last sentence gives the counterexample, which the figure shows and may be dragged away from.
            sentences.pop();
            (if asked.figure.is_for_a_class() { Message::AMistake } else { Message::NotYet }, Hue::Red)
        }
    };
    let words = sentences.into_iter().reduce(|text, sentence| text.then(Text::words(" ")).then(sentence));
    (heading, hue, words.unwrap_or_default())
}
