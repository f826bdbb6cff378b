//! A step's loop in the text column and in the presenter: its lines, their editor, and how they have been judged.
//!
//! Whatever changes as the reader types is below the lines and their buttons.

mod annotations;
mod feedback;
mod listing;
pub mod side_by_side;
mod typing_aids;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Id, Ui};

use super::render::Renderer;
use super::rule_editor::in_step::box_id;
use super::rule_editor::parts::{
    EditorParts, NOTE_SIZE, ask_about_link, button, button_row, editor_card, quiet_button,
};
use super::widgets;
use crate::app_state::action::{Action, LinesAction};
use crate::app_state::{AppState, LessonState, LinesDraft, RuleEdit};
use crate::diagnostic::Diagnostic;
use crate::document::{LoopListing, PartKind};
use crate::locale::Message;
use crate::text::{Hue, Text};
use listing::Listing;

/// The lines take no more than this share of the column's height, so that the feedback stays in sight under them.
const SHARE_OF_HEIGHT: f32 = 0.46;
const LEAST_HEIGHT: f32 = 96.0;

struct LoopEditor<'a> {
    parts: EditorParts<'a>,
    state: &'a AppState,
    lesson: &'a LessonState,
    lines: &'a LinesDraft,
}

/// Shows the stage's loop, with its words at this `size`. A loop that has no open lines is folded until it is asked for.
pub fn show(ui: &mut Ui, listing: &LoopListing, state: &AppState, size: f64, renderer: &mut Renderer) -> Vec<Action> {
    let lesson = state.active();
    let lines = lesson.lines_draft();
    let max_height = (SHARE_OF_HEIGHT * ui.clip_rect().height()).max(LEAST_HEIGHT).round();
    let code_size = if lesson.is_for_a_class() { size } else { size.min(15.5) } as f32;
    let listing = Listing { id: box_id(lesson), lesson, listing, lines: lines.as_deref(), size: code_size, max_height };
    let actions = match &lines {
        Some(lines) => {
            let parts = EditorParts { id: listing.id, draft: &lines.draft, locale: state.locale(), size };
            let editor = LoopEditor { parts, state, lesson, lines };
            let shown = editor_card(ui, editor.shows_right(), renderer).show(ui, |ui| {
                ui.set_min_width(ui.available_width());
                ui.spacing_mut().item_spacing.y = 6.0;
                editor.show(ui, &listing, renderer)
            });
            shown.inner
        }
        None => ui.scope(|ui| show_without_editor(ui, &listing, renderer)).inner,
    };
    actions.into_iter().map(Action::Lines).collect()
}

/// Whether the editor lists this goal, so that the goal needs no card of its own.
pub fn lists_goal(lesson: &LessonState, goal: usize) -> bool {
    lesson.lines_draft().is_some_and(|lines| lines.judgement.goals.iter().any(|result| result.goal == goal))
}

fn show_without_editor(ui: &mut Ui, listing: &Listing<'_>, renderer: &mut Renderer) -> Vec<LinesAction> {
    let lesson = listing.lesson;
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 26.0;
    let label =
        lesson.sequence().locale.say(if lesson.shows_listing() { Message::HideLoop } else { Message::ShowLoop });
    let mut actions = Vec::from_iter(quiet_button(ui, true, label).then_some(LinesAction::ToggleListing));
    if lesson.shows_listing() {
        actions.extend(listing.show(ui, renderer).pick);
        show_legend(ui, listing, renderer);
    }
    actions.extend(show_linked(ui, lesson, renderer));
    actions
}

/// Explains the marks in the listing.
fn show_legend(ui: &mut Ui, listing: &Listing<'_>, renderer: &mut Renderer) {
    let has_readers = listing.listing.parts().iter().any(|part| part.kind == PartKind::Readers);
    let legend = match listing.listing.frame {
        Some(_) => Some(Message::PickALine),
        None => has_readers.then_some(Message::GreenLinesAreYours),
    };
    if let Some(legend) = legend.filter(|_| !listing.lesson.is_for_a_class()) {
        renderer.text(ui, &Text::words(listing.lesson.sequence().locale.say(legend)), NOTE_SIZE - 0.5, Hue::Grey);
    }
}

fn show_linked(ui: &mut Ui, lesson: &LessonState, renderer: &mut Renderer) -> Option<LinesAction> {
    let locale = Some(lesson.sequence().locale).filter(|_| lesson.has_linked_lines())?;
    let keeps = ask_about_link(ui, locale.say(Message::LinesAreFromLink).into(), locale, renderer)?;
    Some(if keeps { LinesAction::KeepLinked } else { LinesAction::DropLinked })
}

impl LoopEditor<'_> {
    /// Whether the text's judgement may be shown. A class is not told while its answers are hidden.
    fn shows_judgement(&self) -> bool {
        !self.lesson.hides_an_answer()
    }

    fn shows_right(&self) -> bool {
        self.lines.is_right() && !self.lines.is_at_start() && self.shows_judgement()
    }

    /// Whether every script has been met before, without help.
    fn is_earned(&self) -> bool {
        let (results, progress) = (&self.lines.judgement.goals, self.state.progress.get());
        let is_earned = results.iter().all(|result| self.lesson.is_earned(self.lesson.step(), result.goal, progress));
        is_earned && !results.is_empty() && !self.lesson.is_for_a_class()
    }

    fn heading(&self, ui: &Ui) -> (Message, Hue) {
        if self.lines.error.is_some() && !ui.memory(|memory| memory.has_focus(self.parts.id)) {
            return (Message::LinesHaveError, Hue::Red);
        }
        match (self.shows_right(), self.is_earned()) {
            (true, false) if self.lines.draft.is_helped() && !self.lesson.is_for_a_class() => {
                (Message::RuleMetWithHelp, Hue::Green)
            }
            (true, _) => (Message::GoalMet, Hue::Green),
            (false, true) => (Message::RuleEarned, Hue::Grey),
            (false, false) if self.lines.is_whole_loop() => (Message::ChangeTheLoop, Hue::Black),
            (false, false) => (Message::WriteTheLines, Hue::Black),
        }
    }

    fn show(&self, ui: &mut Ui, listing: &Listing<'_>, renderer: &mut Renderer) -> Vec<LinesAction> {
        let (parts, lines) = (self.parts, self.lines);
        let (sequence, step) = (self.lesson.sequence(), self.lesson.step());
        let hint_count = sequence.hints_for_lines(step).count();
        let heading = self.heading(ui);
        let mut edits = Vec::from_iter(parts.show_heading(ui, heading, lines.is_at_start(), renderer));
        if let Some(ask) = &listing.listing.ask {
            renderer.text(ui, ask, parts.size, Hue::Black);
        }
        let outcome = listing.show(ui, renderer);
        let mut actions = Vec::from_iter(outcome.pick);
        let has_paused = outcome.typing.as_ref().is_none_or(|typing| typing.has_paused);
        edits.extend(outcome.typing.and_then(|typing| typing.edit));
        button_row(ui, |ui| {
            edits.extend(parts.show_help_buttons(ui, hint_count, Some(&*lines.answer).filter(|it| *it != lines.start)));
            actions.extend(self.show_find_button(ui));
        });
        let remarks = Id::unique((parts.id, "remarks", step, self.lesson.finding().is_some(), self.shows_right()));
        widgets::with_steady_height(ui, remarks, 0.0, |ui| {
            actions.extend(show_linked(ui, self.lesson, renderer));
            match &lines.error {
                Some(error) if has_paused => edits.extend(self.show_error(ui, error, outcome.is_opening, renderer)),
                Some(_) => {}
                None => actions.extend(self.show_remarks(ui, has_paused, renderer)),
            }
        });
        actions.extend(self.show_goals(ui, renderer));
        let hints =
            sequence.hints_for_lines(step).map(|hint| sequence.opening_text(step, hint, self.lesson.notation()));
        parts.show_hints(ui, hints, hint_count, renderer);
        show_legend(ui, listing, renderer);
        edits.into_iter().map(LinesAction::Edit).chain(actions).collect()
    }

    /// Says which line has the error, and what that is. A step that opens with an error brings it into sight.
    fn show_error(
        &self,
        ui: &mut Ui,
        error: &Diagnostic,
        is_opening: bool,
        renderer: &mut Renderer,
    ) -> Option<RuleEdit> {
        let shown = ui.scope(|ui| {
            if let Some(line) = self.lesson.line_with_error().filter(|_| self.lines.text().trim_end().contains('\n')) {
                let words = self.parts.locale.say_with(Message::LineHasError, [("line", line.into())]);
                renderer.text(ui, &Text::bold(words), self.parts.size - 0.5, Hue::Black);
            }
            self.parts.show_error(ui, error, renderer)
        });
        if is_opening {
            ui.scroll_to_rect_animation(shown.response.rect.expand(8.0), None, ScrollAnimation::none());
        }
        shown.inner
    }

    /// The button is there only while a try may be wrong. It comes last, so that the others hold still.
    fn show_find_button(&self, ui: &mut Ui) -> Option<LinesAction> {
        let (lines, locale) = (self.lines, self.parts.locale);
        if lines.is_at_start() || self.shows_right() {
            return None;
        }
        let label = locale.say(Message::FindMistake);
        let is_enabled = lines.error.is_none() && self.shows_judgement();
        let fails = is_enabled && lines.judgement.goals.iter().any(|result| !result.is_met());
        let response = if fails { widgets::primary(ui, true, label) } else { button(ui, is_enabled, label) };
        let help = locale.say_with(Message::KeyOfTool, [("key", "Ctrl+Enter".into())]);
        response.on_hover_text(help).clicked().then_some(LinesAction::FindMistake)
    }
}
