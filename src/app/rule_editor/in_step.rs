//! A step's rules in the text column and in the presenter: the editor with its verdict, and the notes on other rules.

use eframe::egui::{Id, Ui};

use super::parts::{NOTE_SIZE, ask_about_link, button, button_row, editor_card, paragraph, quiet_button};
use super::{RuleEditor, Typing};
use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app_state::action::{Action, RuleAction};
use crate::app_state::{AppState, LessonState, RuleEdit};
use crate::document::{RuleNote, RuleTask, VersionSource};
use crate::eval::RuleWriter;
use crate::expr::Name;
use crate::locale::{Locale, Message};
use crate::marking::Judgement;
use crate::text::{Hue, Text};

/// The size of the box and the formula in the presenter.
const SIZE_FOR_A_CLASS: f64 = 22.0;

/// The editor of the rule that the stage writes, which is judged as it is typed.
struct LiveEditor<'a> {
    editor: RuleEditor<'a>,
    lesson: &'a LessonState,
    /// Whether the rule has been got right before, without help.
    is_earned: bool,
}

/// The id of the box of the stage's editor. A class's box has an undo history apart from the teacher's own.
pub fn box_id(lesson: &LessonState) -> Id {
    let lines = lesson.lines_draft().map(|lines| lines.open.name.clone());
    let rule = lesson.rule_to_write().map(|rule| rule.name());
    Id::unique(("rule", rule, lines, lesson.id(), lesson.revision(), lesson.is_for_a_class()))
}

/// Shows the stage's editor on a card, with its words at this `size`.
pub fn show_editor(ui: &mut Ui, task: &RuleTask, state: &AppState, size: f64, renderer: &mut Renderer) -> Vec<Action> {
    let lesson = state.active();
    let Some(draft) = lesson.rule_draft() else { return Vec::new() };
    // Beside the rule's own figure, the words take that figure's colours.
    let beside_failure = (lesson.failure_figure())
        .map(|figure| RuleTask::new(RuleWriter::new(draft.rule().clone(), lesson.notation()), &figure.inputs()));
    let key = draft.rule().key();
    let editor = RuleEditor { id: box_id(lesson), task: beside_failure.as_ref().unwrap_or(task), draft, size };
    let is_earned = !lesson.is_for_a_class() && state.progress.get().has_written(&lesson.lesson().key, &key);
    let live = LiveEditor { editor, lesson, is_earned };

    let shown = editor_card(ui, live.shows_right(), renderer).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 6.0;
        live.show(ui, renderer)
    });
    shown.inner.into_iter().map(Action::Rule).collect()
}

impl LiveEditor<'_> {
    /// Whether the rule is said to be right. A class is not told while its answers are hidden.
    fn shows_right(&self) -> bool {
        self.editor.draft.is_right() && !self.lesson.hides_an_answer()
    }

    fn show(&self, ui: &mut Ui, renderer: &mut Renderer) -> Vec<RuleAction> {
        let editor = &self.editor;
        let mut actions = Vec::from_iter(self.show_heading(ui, renderer).map(RuleAction::Edit));
        let mut typing = if self.lesson.is_for_a_class() {
            // The working of a failure needs the room that the task has had.
            if self.lesson.failure_figure().is_none() {
                editor.show_ask_and(editor.task.givens.iter(), ui, renderer);
            }
            RuleEditor { size: SIZE_FOR_A_CLASS, ..*editor }.show_box(ui, renderer)
        } else {
            editor.show_task(ui, renderer);
            editor.show_box(ui, renderer)
        };
        actions.extend(typing.edit.take().map(RuleAction::Edit));
        button_row(ui, |ui| {
            actions.extend(self.show_failure_button(ui));
            actions.extend(editor.show_help_buttons(ui).map(RuleAction::Edit));
        });
        // A class needs the room for the working.
        let least_height = if self.lesson.is_for_a_class() { 0.0 } else { 3.0 * editor.size as f32 };
        let remarks = editor.id.with(("remarks", self.lesson.figure().id()));
        widgets::with_steady_height(ui, remarks, least_height, |ui| {
            let name = editor.draft.rule().name();
            if self.lesson.is_from_link(name) {
                actions.extend(show_linked(ui, name, editor.locale(), renderer));
            }
            actions.extend(editor.show_error(ui, &typing, renderer).map(RuleAction::Edit));
            self.show_feedback(ui, &typing, renderer);
        });
        editor.show_hints(ui, renderer);
        actions
    }

    /// The heading, with the buttons that replace the text at its right.
    fn show_heading(&self, ui: &mut Ui, renderer: &Renderer) -> Option<RuleEdit> {
        let draft = self.editor.draft;
        let heading = match (self.shows_right(), self.is_earned) {
            (true, false) if draft.is_helped() && !self.lesson.is_for_a_class() => {
                (Message::RuleMetWithHelp, Hue::Green)
            }
            (true, _) => (Message::GoalMet, Hue::Green),
            (false, true) => (Message::RuleEarned, Hue::Grey),
            (false, false) => (Message::WriteTheRule, Hue::Black),
        };
        self.editor.parts().show_heading(ui, heading, draft.is_at_start(), renderer)
    }

    /// The button stays in its place while there is no failure to show, so that the others do too.
    fn show_failure_button(&self, ui: &mut Ui) -> Option<RuleAction> {
        let (draft, locale) = (self.editor.draft, self.editor.locale());
        let label = locale.say(Message::ShowFailure);
        let fails = draft.failure().is_some();
        let response =
            if fails && !draft.is_at_start() { widgets::primary(ui, true, label) } else { button(ui, fails, label) };
        let help = locale.say_with(Message::KeyOfTool, [("key", "Ctrl+Enter".into())]);
        response.on_hover_text(help).clicked().then_some(RuleAction::ShowFailure)
    }

    /// Says how the text was judged. What is wrong with the start, or with a class's idea, waits until it is asked for.
    fn show_feedback(&self, ui: &mut Ui, typing: &Typing, renderer: &mut Renderer) {
        let RuleEditor { task, draft, size, .. } = self.editor;
        let locale = self.editor.locale();
        let shows_failure = self.lesson.failure_figure().is_some();
        let is_for_a_class = self.lesson.is_for_a_class();
        let sentences = match draft.judgement() {
            None => return,
            Some(Judgement::Right) if !self.shows_right() => return,
            Some(right @ Judgement::Right) => {
                let mut sentences = task.writer.feedback(right);
                if draft.is_helped() && !self.is_earned && !is_for_a_class {
                    sentences.push(Text::words(locale.say(Message::WriteItYourself)));
                }
                sentences
            }
            Some(_) if !typing.has_paused => return,
            Some(wrong @ Judgement::Wrong(_)) if shows_failure => {
                // The last sentence gives the counterexample, which the figure shows and may be dragged away from.
                let mut sentences = task.writer.feedback(wrong);
                sentences.pop();
                sentences
            }
            Some(Judgement::Wrong(_)) if is_for_a_class => return,
            Some(_) if draft.is_at_start() => {
                renderer.text(ui, &Text::words(locale.say(Message::ChangeTheRule)), size - 0.5, Hue::Grey);
                return;
            }
            Some(judgement) => task.writer.feedback(judgement),
        };
        widgets::announce(&renderer.text(ui, &paragraph(sentences), size - 0.5, Hue::Black));
    }
}

/// Says whose version of each rule the figure runs, with the way to the step where each can be written.
pub fn show_notes(ui: &mut Ui, notes: &[RuleNote], state: &AppState, renderer: &mut Renderer) -> Vec<Action> {
    let locale = state.locale();
    let mut actions = Vec::new();
    for note in notes {
        let (linked, own): (Vec<_>, Vec<_>) = note.rules.iter().partition(|name| state.active().is_from_link(name));
        for name in linked.into_iter().filter(|_| note.source == VersionSource::Yours) {
            actions.extend(show_linked(ui, name, locale, renderer).map(Action::Rule));
        }
        if own.is_empty() && note.source == VersionSource::Yours {
            continue;
        }
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 26.0;
            renderer.text(ui, &note.text, NOTE_SIZE, Hue::Grey);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 14.0;
                for (name, place) in note.rules.iter().filter_map(|name| Some((name, state.place_to_write(name)?))) {
                    let message =
                        if note.source == VersionSource::Yours { Message::ChangeRule } else { Message::GoToRule };
                    if quiet_button(ui, true, &locale.say_with(message, [("name", name.to_string().into())])) {
                        actions.push(Action::GoTo(place));
                    }
                }
            });
        });
    }
    actions
}

/// Says that a rule's version has come in a link, and offers to keep it or to go back to the reader's own.
fn show_linked(ui: &mut Ui, name: &Name, locale: Locale, renderer: &mut Renderer) -> Option<RuleAction> {
    let words = locale.say_with(Message::RuleIsFromLink, [("name", name.to_string().into())]);
    let keeps = ask_about_link(ui, words, locale, renderer)?;
    Some(if keeps { RuleAction::KeepLinked(name.clone()) } else { RuleAction::DropLinked(name.clone()) })
}
