//! Setting a homework: its lessons, its kinds of question and its length, and how it is sent.

use std::collections::HashSet;
use std::sync::Arc;

use eframe::egui::{DragValue, RichText, TextEdit, TextWrapMode, Ui, vec2};

use super::SaveRow;
use super::site::SiteRow;
use crate::app::action::{Action, ClassAction};
use crate::app::error::ActionError;
use crate::app::render::style;
use crate::app::state::{LessonState, OpenLessonId, State};
use crate::app::widgets::quoted;
use crate::app::{platform, widgets};
use crate::export::{ExportError, homework_file};
use crate::files;
use crate::homework::{Homework, MAX_QUESTIONS, MAX_TITLE, Source};
use crate::locale::Message;

#[derive(Clone, Copy, PartialEq)]
enum Delivery {
    Link,
    WebPage,
    Scorm,
}

pub struct HomeworkDialog {
    title: String,
    /// A link and a file that are made one after the other are the same homework, so their results go in one table.
    seed: u32,
    count: usize,
    /// Each ticked kind, by its lesson and its index.
    ticked: HashSet<(OpenLessonId, usize)>,
    delivery: Delivery,
    site: SiteRow,
    file: SaveRow,
    /// Until the teacher types a title, it names the lessons.
    has_own_title: bool,
}

impl HomeworkDialog {
    /// It starts with every kind of the lesson that is open.
    pub fn new(state: &State) -> Self {
        let open = &state.lessons.current().state;
        Self {
            title: String::new(),
            seed: (platform::seed() % 1_000_000) as u32,
            count: 10,
            ticked: kinds_of(open).collect(),
            delivery: if state.site().is_some() { Delivery::Link } else { Delivery::WebPage },
            site: SiteRow::new(state),
            file: SaveRow::suggesting(&format!("{}-homework", open.lesson().id), "html"),
            has_own_title: false,
        }
    }

    pub fn show(&mut self, ui: &Ui, state: &State) -> Option<Vec<Action>> {
        let locale = state.locale();
        widgets::modal(ui, locale.say(Message::HomeworkTitle), 860.0, |ui| {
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
            let actions = self.offer(ui, state).unwrap_or_else(|why| {
                self.file.problem = Some(quoted(&why.to_string()));
                Vec::new()
            });
            ui.weak(locale.say(Message::CanBeForged));
            actions
        })
    }

    fn has_lesson(&self, open: &LessonState) -> bool {
        kinds_of(open).any(|kind| self.ticked.contains(&kind))
    }

    fn show_lessons(&mut self, ui: &mut Ui, state: &State) {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.spacing_mut().button_padding.x = 8.0;
        for open in with_questions(state) {
            let was_ticked = self.has_lesson(open);
            if widgets::toggle(ui, &state.lessons.distinct_title(open), was_ticked) {
                self.ticked.retain(|(lesson, _)| *lesson != open.id());
                self.ticked.extend(kinds_of(open).filter(|_| !was_ticked));
                self.file.problem = None;
            }
        }
    }

    fn show_kinds(&mut self, ui: &mut Ui, open: &LessonState, state: &State) {
        ui.spacing_mut().item_spacing = vec2(14.0, 0.0);
        ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
        ui.label(RichText::new(state.lessons.distinct_title(open)).font(style::bold(14.5)));
        for (kind, question) in kinds_of(open).zip(&open.lesson().questions) {
            let mut is_ticked = self.ticked.contains(&kind);
            let response = ui.checkbox(&mut is_ticked, question.id.replace('-', " "));
            if response.on_hover_ui(|ui| drop(ui.label(question.example()))).changed() && !self.ticked.remove(&kind) {
                self.ticked.insert(kind);
            }
        }
    }

    fn show_choices(&mut self, ui: &mut Ui, state: &State) {
        let locale = state.locale();
        widgets::row(ui, locale.say(Message::HomeworkName), |ui, name| {
            let edit = TextEdit::singleline(&mut self.title).margin(7).char_limit(MAX_TITLE);
            self.has_own_title |= ui.add(edit.desired_width(ui.available_width() - 16.0)).labelled_by(name).changed();
        });
        widgets::row(ui, locale.say(Message::Questions), |ui, name| {
            ui.add(DragValue::new(&mut self.count).range(1..=MAX_QUESTIONS).speed(0.1)).labelled_by(name);
            if self.ticked.len() > self.count {
                ui.weak(locale.say_with(Message::KindsLeftOut, [("count", self.count.into())]));
            }
        });
        let deliveries = [
            (locale.say(Message::AsLink), Delivery::Link),
            (locale.say(Message::AsWebPage), Delivery::WebPage),
            (locale.say(Message::AsScorm), Delivery::Scorm),
        ];
        let before = self.delivery;
        widgets::choice(ui, locale.say(Message::SendAs), &mut self.delivery, &deliveries);
        let (help, extension) = match self.delivery {
            Delivery::Link => (Message::AsLinkHelp, "html"),
            Delivery::WebPage => (Message::AsWebPageHelp, "html"),
            Delivery::Scorm => (Message::AsScormHelp, "zip"),
        };
        if self.delivery != before {
            self.file.set_extension(extension, &["html", "htm", "zip"]);
            self.file.problem = None;
        }
        ui.weak(locale.say(help));
    }

    /// The dialog stays open after a link is copied or a file is saved, so that the same homework can go another way too.
    fn offer(&mut self, ui: &mut Ui, state: &State) -> Result<Vec<Action>, ActionError> {
        let locale = state.locale();
        let sources: Vec<Source> = ticked_sources(state, &self.ticked);
        let homework = || Homework::new(&self.title, self.seed, self.count, &sources);
        let (mut is_tried, mut is_closed) = (false, false);
        let mut others = |ui: &mut Ui| {
            is_tried = ui.button(locale.say(Message::TryHomework)).clicked();
            is_closed = ui.button(locale.say(Message::Close)).clicked();
        };
        let mut actions = Vec::new();
        if self.delivery == Delivery::Link {
            let link = |site: &str| Ok(format!("{site}{}", homework()?.write().map_err(ExportError::Link)?));
            actions = self.site.copy_button(ui, locale, [Message::CopyLink, Message::HomeworkLinkCopied], link)?;
            self.file.problem.take_if(|_| !actions.is_empty());
            ui.horizontal_wrapped(others);
            self.file.problem.as_ref().map(|why| ui.colored_label(ui.visuals().error_fg_color, why));
        } else if self.file.show(ui, locale, files::is_taken(self.file.path()), &mut others) {
            let (homework, path) = (homework()?, self.file.path());
            let file = homework_file(&homework, sources[0].0.locale, &files::web_program()?, path)?;
            actions.push(Action::Say(files::say_written(&files::write_all(path, false, &[file])?, locale)));
            self.file.note_saved();
        }
        if is_tried {
            actions.extend([Action::CloseDialog, ClassAction::Try(homework()?).into()]);
        }
        actions.extend(is_closed.then_some(Action::CloseDialog));
        Ok(actions)
    }
}

fn with_questions(state: &State) -> impl Iterator<Item = &LessonState> {
    state.lessons.all().iter().map(|open| &open.state).filter(|open| !open.lesson().questions.is_empty())
}

fn kinds_of(open: &LessonState) -> impl Iterator<Item = (OpenLessonId, usize)> {
    (0..open.lesson().questions.len()).map(|index| (open.id(), index))
}

/// They are in the order of the course.
fn ticked_sources(state: &State, ticked: &HashSet<(OpenLessonId, usize)>) -> Vec<Source> {
    let mut sources = Vec::new();
    for open in with_questions(state) {
        sources.extend(
            kinds_of(open).filter(|kind| ticked.contains(kind)).map(|(_, index)| (Arc::clone(open.lesson()), index)),
        );
    }
    sources
}
