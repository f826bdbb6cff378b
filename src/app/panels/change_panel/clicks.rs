//! The rows that build a figure up click by click, and that turn it into a question.

use eframe::egui::{Button, RichText, Ui, vec2};

use super::mark_buttons;
use crate::app::widgets;
use crate::app_state::action::{Action, DialogKind, FigureAction};
use crate::edit::{Audience, EditableFigure, SelectedMark};
use crate::figure::Figure;
use crate::locale::{Locale, Message};

pub fn show(ui: &mut Ui, figure: EditableFigure<'_>, picks: &[SelectedMark], locale: Locale) -> Vec<Action> {
    let mut actions = Vec::from_iter(show_clicks_of(ui, figure, picks, locale).map(Action::Figure));
    if figure.click_count() > 0 {
        actions.extend(show_preview(ui, figure, locale));
    }
    if picks.is_empty() {
        widgets::row(ui, locale.say(Message::BuildUp), |ui, _| {
            if widgets::toggle(ui, locale.say(Message::NumberMarks), false) {
                actions.push(FigureAction::NumberMarks(true).into());
            }
            let has_waiting_marks = (0..figure.statement_count()).any(|it| figure.click_of(it) > Some(0));
            let can_clear = has_waiting_marks && figure.click_of_answer().is_none();
            if can_clear && widgets::toggle(ui, locale.say(Message::AllAtOnce), false) {
                actions.push(FigureAction::SetClicks((0..figure.statement_count()).map(|it| (it, 0)).collect()).into());
            }
        });
    }
    widgets::row(ui, locale.say(Message::Question), |ui, _| {
        let asked = if picks.is_empty() { figure.questions_asked() } else { Vec::new() };
        if picks.is_empty() && asked.is_empty() {
            ui.label(RichText::new(locale.say(Message::SelectTheAnswer)).small().weak());
        }
        for (name, audience) in [(Message::AskTheClass, Audience::Class), (Message::AskAsHomework, Audience::Homework)]
        {
            if !picks.is_empty() && widgets::toggle(ui, locale.say(name), false) {
                actions.extend([FigureAction::KeepValues.into(), Action::OpenDialog(DialogKind::Ask(audience))]);
            }
        }
        for (audience, statements) in asked {
            let name = if audience == Audience::Class { Message::ChangeQuestion } else { Message::ChangeHomework };
            if widgets::toggle(ui, locale.say(name), false) {
                let picks = statements.into_iter().map(|statement| SelectedMark { statement, edge: None }).collect();
                actions.extend([FigureAction::Select(picks).into(), Action::OpenDialog(DialogKind::Ask(audience))]);
            }
        }
    });
    actions
}

/// What the panel has while each mark that is selected is put on the next click.
pub fn show_numbering(ui: &mut Ui, editable: EditableFigure<'_>, figure: &Figure, locale: Locale) -> Vec<Action> {
    ui.label(locale.say(Message::NumberMarksHelp));
    let mut actions = Vec::from_iter(show_preview(ui, editable, locale));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        let marks = figure.marks.iter().filter(|mark| editable.click_of(mark.id.0) == Some(0));
        actions.extend(mark_buttons(ui, marks, locale).map(|pick| FigureAction::Select(vec![pick]).into()));
    });
    ui.add_space(4.0);
    if ui.button(locale.say(Message::StopNumbering)).clicked() {
        actions.push(FigureAction::NumberMarks(false).into());
    }
    actions
}

/// The row that says when the selected marks appear. A mark that an earlier stage has drawn has none.
fn show_clicks_of(
    ui: &mut Ui,
    figure: EditableFigure<'_>,
    picks: &[SelectedMark],
    locale: Locale,
) -> Option<FigureAction> {
    let clicks: Vec<usize> = picks.iter().map(|pick| figure.click_of(pick.statement)).collect::<Option<_>>()?;
    let shared = Some(*clicks.first()?).filter(|first| clicks.iter().all(|click| click == first));
    let (next, statements) = (figure.click_count() + 1, picks.iter().map(|pick| pick.statement));
    let mut changes = None;
    widgets::row(ui, locale.say(Message::Appears), |ui, _| {
        for click in 0..=next {
            let name = locale.say_with(Message::AppearsOnClick, [("click", click.into())]);
            if click_button(ui, click, shared == Some(click), &name, locale) {
                changes = Some(statements.clone().map(|statement| (statement, click)).collect());
            }
        }
        if picks.len() > 1 && widgets::toggle(ui, locale.say(Message::OneByOne), false) {
            changes = Some(statements.clone().zip(next..).collect());
        }
    });
    changes.map(FigureAction::SetClicks)
}

fn show_preview(ui: &mut Ui, figure: EditableFigure<'_>, locale: Locale) -> Option<Action> {
    let mut chosen = None;
    widgets::row(ui, locale.say(Message::StepThrough), |ui, _| {
        for click in 0..=figure.click_count() {
            let name = locale.say_with(Message::ShowAfterClick, [("click", click.into())]);
            chosen =
                click_button(ui, click, figure.own_stage().click == click, &name, locale).then_some(click).or(chosen);
        }
    });
    chosen.map(|click| FigureAction::ShowClick(click).into())
}

/// A button for the start or for one click, which a screen reader calls by this `name`.
fn click_button(ui: &mut Ui, click: usize, is_on: bool, name: &str, locale: Locale) -> bool {
    let words = match click {
        0 => locale.say(Message::AtTheStart).into(),
        1 => locale.say(Message::FirstClick).into(),
        _ => click.to_string(),
    };
    ui.add(Button::new(words).selected(is_on).min_size(vec2(32.0, 0.0)))
        .accessible_name(name)
        .on_hover_text(name)
        .clicked()
}
