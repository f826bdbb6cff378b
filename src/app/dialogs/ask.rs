//! Turning the selected marks into a question: what is asked, in which words, and which numbers vary.

use eframe::egui::{RichText, TextEdit, Ui};

use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app_state::AppState;
use crate::app_state::action::{Action, DialogKind, FigureAction};
use crate::diagnostic::excerpt;
use crate::edit::{Ask, AskError, Asked, Audience, Variation};
use crate::figure::{Mark, Shape};
use crate::locale::{Locale, Message};
use crate::text::{Hue, Text};

/// The most characters that a question's words may have.
const MAX_WORDING: usize = 600;
/// No more arrows than this get a button.
const MAX_ARROWS_LISTED: usize = 16;

pub struct AskDialog {
    audience: Audience,
    /// The drawing statements whose marks are the answer.
    statements: Vec<usize>,
    /// What the fields below have been filled in for.
    asked: Option<Asked>,
    wording: String,
    preview: Text,
    variations: Vec<Variation>,
    /// Why the question cannot be asked as it is.
    problem: Option<AskError>,
}

impl AskDialog {
    pub fn new(audience: Audience, state: &AppState) -> Self {
        let mut statements: Vec<usize> = state.editing.picks.iter().map(|pick| pick.statement).collect();
        statements.sort_unstable();
        statements.dedup();
        let (wording, preview, variations) = Default::default();
        Self { audience, statements, asked: None, wording, preview, variations, problem: None }
    }

    pub fn show(&mut self, ui: &Ui, state: &AppState, renderer: &mut Renderer) -> Option<Vec<Action>> {
        let (locale, audience, statements) = (state.locale(), self.audience, self.statements.clone());
        let ways = state.editable_figure()?.ways_to_ask(&statements);
        let title = if audience == Audience::Class { Message::AskTheClass } else { Message::AskAsHomework };
        widgets::modal(ui, locale.say(title).trim_end_matches('…'), 640.0, |ui| {
            let toggled = self.choose_arrows(ui, state);
            let ask = ways.and_then(|ways| self.choose(ui, &ways, locale));
            if let Some(toggled) = toggled {
                self.statements = toggled;
                self.asked = None;
            }
            let ask = match ask.and_then(|ask| ask.check(audience).map(|()| ask)) {
                Ok(ask) => ask,
                Err(why) => {
                    widgets::announce(&ui.label(why.in_language(locale)));
                    return Vec::from_iter(
                        ui.button(locale.say(Message::Close)).clicked().then_some(Action::CloseDialog),
                    );
                }
            };
            self.show_wording(ui, ask, locale, renderer);
            match audience {
                Audience::Class => drop(ui.weak(locale.say(Message::AskTheClassHelp))),
                Audience::Homework => self.show_variations(ui, locale),
            }
            if let Some(why) = &self.problem {
                widgets::announce(&ui.colored_label(renderer.ink(Hue::Red), widgets::quoted(&why.in_language(locale))));
            }
            self.show_buttons(ui, ask, locale)
        })
    }

    /// Lets an answer that is arrows take more or fewer, with no Shift key. Gives its statements if they change.
    fn choose_arrows(&self, ui: &mut Ui, state: &AppState) -> Option<Vec<usize>> {
        let (document, locale) = (state.active().document(), state.locale());
        let count = state.editable_figure().filter(|_| document.step.figure.space.is_none())?.statement_count();
        let is_arrow = |mark: &&Mark| matches!(mark.shape, Shape::Arrow { .. }) && mark.id.1 == 0 && mark.id.0 < count;
        let arrows: Vec<&Mark> = document.step.figure.marks.iter().filter(is_arrow).take(MAX_ARROWS_LISTED).collect();
        let is_chosen = |mark: &Mark| self.statements.contains(&mark.id.0);
        let mut toggled = None;
        if arrows.len() > 1 && arrows.iter().filter(|mark| is_chosen(mark)).count() == self.statements.len() {
            widgets::row(ui, locale.say(Message::TheAnswerIs), |ui, _| {
                for mark in &arrows {
                    let is_clicked = widgets::toggle(ui, &excerpt(&mark.describe(locale)), is_chosen(mark));
                    toggled = is_clicked.then_some(mark.id).or(toggled);
                }
            });
        }
        let toggled = toggled?;
        let chosen = arrows.iter().filter(|mark| is_chosen(mark) != (mark.id == toggled));
        Some(chosen.map(|mark| mark.id.0).collect())
    }

    /// Offers the `ways` of asking, and gives the chosen one. The fields start afresh when that changes.
    fn choose<'a>(&mut self, ui: &mut Ui, ways: &[Ask<'a>], locale: Locale) -> Result<Ask<'a>, AskError> {
        let first = *ways.first().ok_or(AskError::Refused(Message::CannotBeAnAnswer))?;
        let earlier = || ways.iter().find(|ask| ask.is_asked_of(self.audience)).unwrap_or(&first).asked;
        let mut asked = self.asked.unwrap_or_else(earlier);
        let options: Vec<_> = ways.iter().map(|ask| (locale.say(ask.asked.name()), ask.asked)).collect();
        widgets::choice(ui, locale.say(Message::AskFor), &mut asked, &options);
        let ask = ways.iter().copied().find(|ask| ask.asked == asked).unwrap_or(first);
        if self.asked.replace(asked) != Some(asked) {
            (self.wording, self.variations) = (ask.wording(self.audience), ask.variations());
            self.update_preview(ask);
        }
        Ok(ask)
    }

    fn update_preview(&mut self, ask: Ask<'_>) {
        self.problem = ask.preview(&self.wording).map(|preview| self.preview = preview).err();
    }

    fn show_wording(&mut self, ui: &mut Ui, ask: Ask<'_>, locale: Locale, renderer: &mut Renderer) {
        let name = ui.label(RichText::new(locale.say(Message::Wording)).font(style::bold(14.5)));
        let edit = TextEdit::multiline(&mut self.wording).desired_rows(2).margin(7).char_limit(MAX_WORDING);
        if ui.add(edit.desired_width(f32::INFINITY)).labelled_by(name.id).changed() {
            self.update_preview(ask);
        }
        ui.label(RichText::new(locale.say(Message::WordingHelp)).small().weak());
        widgets::card(ui, false).show(ui, |ui| {
            ui.set_min_width(ui.available_width());
            renderer.text(ui, &self.preview, 17.0, Hue::Black);
        });
    }

    fn show_variations(&mut self, ui: &mut Ui, locale: Locale) {
        ui.label(RichText::new(locale.say(Message::NumbersThatVary)).font(style::bold(14.5)));
        if self.variations.iter().all(|variation| !variation.is_on) {
            ui.weak(locale.say(Message::NothingVaries));
        }
        for Variation { name, is_on, ranges } in &mut self.variations {
            for range in ranges {
                let name = range.part.map_or(name.to_string(), |part| format!("{name}: {}", locale.say(part)));
                ui.horizontal_wrapped(|ui| {
                    let start = ui.cursor().left();
                    ui.checkbox(is_on, &name);
                    ui.add_space((start + 110.0 - ui.cursor().left()).max(0.0));
                    let fields = [
                        (Message::RangeFrom, &mut range.low),
                        (Message::RangeTo, &mut range.high),
                        (Message::RangeStep, &mut range.step),
                    ];
                    for (word, text) in fields {
                        ui.label(locale.say(word));
                        let edit = TextEdit::singleline(text).margin(5).char_limit(40).desired_width(100.0);
                        ui.add_enabled(*is_on, edit).accessible_name(format!("{name} {}", locale.say(word)));
                    }
                });
            }
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, ask: Ask<'_>, locale: Locale) -> Vec<Action> {
        let audience = self.audience;
        let go_on = if audience == Audience::Class { Message::AddQuestion } else { Message::OnToHomework };
        let buttons = ui.horizontal_wrapped(|ui| {
            [
                widgets::primary(ui, true, locale.say(go_on)).clicked(),
                ask.is_asked_of(audience) && ui.button(locale.say(Message::RemoveQuestion)).clicked(),
                ui.button(locale.say(Message::Cancel)).clicked(),
            ]
        });
        let (lesson, next) = match buttons.inner {
            [true, ..] if audience == Audience::Homework => {
                (ask.lesson(audience, &self.wording, &self.variations), Action::OpenDialog(DialogKind::Homework))
            }
            [true, ..] => (ask.lesson(audience, &self.wording, &[]), Action::CloseDialog),
            [_, true, _] => (ask.removed(audience), Action::CloseDialog),
            [.., is_cancelled] => return Vec::from_iter(is_cancelled.then_some(Action::CloseDialog)),
        };
        match lesson {
            Ok(lesson) => vec![FigureAction::SetQuestion(lesson.source).into(), next],
            Err(why) => {
                self.problem = Some(why);
                Vec::new()
            }
        }
    }
}
