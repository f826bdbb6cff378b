//! Setting a homework: its lessons, its kinds of question and its length.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use eframe::egui::{DragValue, RichText, TextEdit, TextWrapMode, Ui, vec2};

use super::send_homework::HomeworkSender;
use crate::app::render::style;
use crate::app::widgets;
use crate::app_state::action::{Action, ClassAction, DialogKind};
use crate::app_state::error::ActionError;
use crate::app_state::{AppState, LessonState, OpenLessonId, Settings};
use crate::homework::{Homework, MAX_QUESTIONS, MAX_TITLE, SourceQuestion, Task};
use crate::lesson::Inputs;
use crate::lesson::question::Domain;
use crate::locale::Message;

pub struct HomeworkDialog {
    title: String,
    count: usize,
    /// Each ticked kind, with its lesson.
    ticked: HashSet<(OpenLessonId, Task)>,
    sender: HomeworkSender,
    /// Until the teacher types a title, it names the lessons.
    has_own_title: bool,
}

impl HomeworkDialog {
    /// Opens the dialog with every question of the open lesson ticked.
    pub fn new(state: &AppState) -> Self {
        let open = &state.lessons.current().state;
        // A question whose numbers are fixed is worth asking only once.
        let questions = &open.lesson().questions;
        let is_fixed = |(_, domain): &(_, Domain)| matches!(domain, Domain::OneOf(values) if values.len() == 1);
        let are_all_fixed = !questions.is_empty() && questions.iter().flat_map(|it| &it.picks).all(is_fixed);
        Self {
            title: String::new(),
            count: if are_all_fixed { questions.len().min(MAX_QUESTIONS) } else { 10 },
            ticked: usual_kinds_of(open).collect(),
            sender: HomeworkSender::new(state, &format!("{}-homework", open.lesson().id)),
            has_own_title: false,
        }
    }

    pub fn show(&mut self, ui: &Ui, state: &AppState) -> Option<Vec<Action>> {
        let locale = state.locale();
        widgets::modal(ui, locale.say(Message::HomeworkTitle), 860.0, |ui| {
            let can_send = self.sender.check(ui, locale);
            ui.weak(locale.say(Message::HomeworkHelp));
            ui.horizontal_wrapped(|ui| self.show_lessons(ui, state));
            let ticked: Vec<&LessonState> = with_questions(state).filter(|open| self.has_lesson(open)).collect();
            for open in &ticked {
                ui.push_id(open.id(), |ui| ui.horizontal_wrapped(|ui| self.show_kinds(ui, open, state)));
            }
            if !self.has_own_title {
                let titles: Vec<&str> = ticked.iter().map(|open| open.lesson().title.as_str()).collect();
                let title = locale.say_with(Message::HomeworkOn, [("lesson", titles.join(", ").into())]);
                self.title = title.chars().take(MAX_TITLE).collect();
            }
            ui.separator();
            self.show_choices(ui, state);
            let actions = self.offer(ui, can_send, state);
            ui.weak(locale.say(Message::CanBeForged));
            actions
        })
    }

    fn has_lesson(&self, open: &LessonState) -> bool {
        kinds_of(open).any(|kind| self.ticked.contains(&kind))
    }

    fn show_lessons(&mut self, ui: &mut Ui, state: &AppState) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 8.0;
        for open in with_questions(state) {
            let was_ticked = self.has_lesson(open);
            if widgets::toggle(ui, &state.lessons.distinct_title(open), was_ticked) {
                self.ticked.retain(|(lesson, _)| *lesson != open.id());
                self.ticked.extend(usual_kinds_of(open).filter(|_| !was_ticked));
                self.sender.forget_problem();
            }
        }
    }

    fn show_kinds(&mut self, ui: &mut Ui, open: &LessonState, state: &AppState) {
        ui.spacing_mut().item_spacing = vec2(14.0, 0.0);
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.label(RichText::new(state.lessons.distinct_title(open)).font(style::bold(14.5)));
        let (lesson, locale) = (open.lesson(), state.locale());
        for kind @ (_, task) in kinds_of(open) {
            let mut is_ticked = self.ticked.contains(&kind);
            let label = match task {
                Task::Question(_) => task.name(lesson).replace('-', " "),
                Task::Rule(_) => locale.say_with(Message::WriteRuleKind, [("name", task.name(lesson).into())]),
            };
            let example = || match task {
                Task::Question(index) => lesson.questions[index].example(),
                Task::Rule(index) => {
                    let rule = &lesson.rules[index];
                    rule.write(&rule.ask, &Inputs::default(), open.notation()).to_string()
                }
            };
            let response = ui.checkbox(&mut is_ticked, label).on_hover_ui(|ui| drop(ui.label(example())));
            if response.changed() && !self.ticked.remove(&kind) {
                self.ticked.insert(kind);
            }
        }
    }

    fn show_choices(&mut self, ui: &mut Ui, state: &AppState) {
        let locale = state.locale();
        widgets::row(ui, locale.say(Message::HomeworkName), |ui, name| {
            let edit = TextEdit::singleline(&mut self.title).margin(7).char_limit(MAX_TITLE);
            self.has_own_title |= ui.add(edit.desired_width(ui.available_width() - 16.0)).labelled_by(name).changed();
        });
        widgets::row(ui, locale.say(Message::Questions), |ui, name| {
            ui.add(DragValue::new(&mut self.count).range(1..=MAX_QUESTIONS).speed(0.1)).labelled_by(name);
            if self.ticked.len() > self.count {
                ui.weak(locale.say_with(Message::KindsLeftOut, [("count", self.count.into())]));
            } else if self.ticked.iter().any(|(_, task)| task.is_a_rule()) {
                let has_questions = self.ticked.iter().any(|(_, task)| !task.is_a_rule());
                ui.weak(locale.say(if has_questions { Message::RulesComeLast } else { Message::OnlyRulesAreSet }));
            }
        });
    }

    /// The dialog stays open after a link is copied or a file is saved, so that the same homework can go another way too.
    fn offer(&mut self, ui: &mut Ui, can_send: bool, state: &AppState) -> Vec<Action> {
        let locale = state.locale();
        let homework = || chosen_homework(&self.title, self.count, &ticked_sources(state, &self.ticked), state);
        let mut clicked = [false; 3];
        let mut actions = self.sender.show(ui, can_send, state, homework, |ui| {
            let names = [Message::TryHomework, Message::EarlierHomeworks, Message::Close];
            clicked = names.map(|name| ui.button(locale.say(name)).clicked());
        });
        match clicked {
            [true, ..] => match homework() {
                Ok(homework) => actions.extend([Action::CloseDialog, ClassAction::Try(homework).into()]),
                Err(why) => self.sender.refuse(&why),
            },
            [_, true, _] => actions.push(Action::OpenDialog(DialogKind::ClassResults)),
            [.., true] => actions.push(Action::CloseDialog),
            _ => {}
        }
        actions
    }
}

/// The homework goes with each choice of notation that the teacher has changed from the usual one.
fn chosen_homework(
    title: &str,
    count: usize,
    sources: &[SourceQuestion],
    state: &AppState,
) -> Result<Homework, ActionError> {
    let usual = Settings::read(&BTreeMap::new()).notation.choices();
    let changed = state.settings.notation.choices().into_iter().filter(|choice| !usual.contains(choice));
    Ok(Homework::new(title, 0, count, sources)?.seeded_by_its_choices().with_notation(changed))
}

fn with_questions(state: &AppState) -> impl Iterator<Item = &LessonState> {
    state.lessons.all().iter().map(|open| &open.state).filter(|open| kinds_of(open).next().is_some())
}

fn kinds_of(open: &LessonState) -> impl Iterator<Item = (OpenLessonId, Task)> {
    Task::all_in(open.lesson()).map(|task| (open.id(), task))
}

/// What choosing a lesson ticks: its questions, or if it has none, its rules.
fn usual_kinds_of(open: &LessonState) -> impl Iterator<Item = (OpenLessonId, Task)> {
    kinds_of(open).filter(|(_, task)| !task.is_a_rule() || open.lesson().questions.is_empty())
}

/// The ticked questions, in the order of the course.
fn ticked_sources(state: &AppState, ticked: &HashSet<(OpenLessonId, Task)>) -> Vec<SourceQuestion> {
    let mut sources = Vec::new();
    for open in with_questions(state) {
        sources.extend(
            kinds_of(open).filter(|kind| ticked.contains(kind)).map(|(_, task)| (Arc::clone(open.lesson()), task)),
        );
    }
    sources
}
