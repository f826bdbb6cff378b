//! The rows that send a homework as a link, a web page or a SCORM package. Sending one adds it to the class's list.

use eframe::egui::Ui;

use super::site::SiteRow;
use super::{SaveRow, web_program};
use crate::app::widgets;
use crate::app::widgets::quoted;
use crate::app_state::AppState;
use crate::app_state::action::{Action, ClassAction, DialogKind};
use crate::app_state::error::ActionError;
use crate::export::{ExportError, homework_file};
use crate::files;
use crate::homework::{Addition, ClassChange, Homework};
use crate::locale::{Locale, Message};

#[derive(Clone, Copy, PartialEq)]
enum Delivery {
    Link,
    WebPage,
    Scorm,
}

pub struct HomeworkSender {
    delivery: Delivery,
    site: SiteRow,
    file: SaveRow,
}

impl HomeworkSender {
    /// `stem` is the suggested name of the file.
    pub fn new(state: &AppState, stem: &str) -> Self {
        Self {
            delivery: if state.site().is_some() { Delivery::Link } else { Delivery::WebPage },
            site: SiteRow::new(state),
            file: SaveRow::suggesting(stem, "html"),
        }
    }

    pub fn refuse(&mut self, why: &ActionError) {
        self.file.problem = Some(quoted(&why.to_string()));
    }

    /// Says whether the homework can be sent in the way that is chosen. If it cannot, this shows what is lacking.
    pub fn check(&self, ui: &mut Ui, locale: Locale) -> bool {
        self.delivery == Delivery::Link || web_program::check(ui, Message::NoHomeworkFileYet, locale)
    }

    pub fn forget_problem(&mut self) {
        self.file.problem = None;
    }

    /// `homework` is called only when it is sent. `others` adds more buttons. Unless it `can_send`, it offers a worksheet.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        can_send: bool,
        state: &AppState,
        homework: impl Fn() -> Result<Homework, ActionError>,
        others: impl FnOnce(&mut Ui),
    ) -> Vec<Action> {
        let locale = state.locale();
        self.choose_delivery(ui, locale);
        let sent = match self.delivery {
            Delivery::Link => self.offer_link(ui, locale, homework, others),
            _ if !can_send => Ok(self.offer_worksheet(ui, state, others)),
            Delivery::WebPage | Delivery::Scorm => self.offer_file(ui, locale, homework, others),
        };
        sent.inspect_err(|why| self.refuse(why)).unwrap_or_default()
    }

    fn choose_delivery(&mut self, ui: &mut Ui, locale: Locale) {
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
            self.forget_problem();
        }
        ui.weak(locale.say(help));
    }

    fn offer_link(
        &mut self,
        ui: &mut Ui,
        locale: Locale,
        homework: impl Fn() -> Result<Homework, ActionError>,
        others: impl FnOnce(&mut Ui),
    ) -> Result<Vec<Action>, ActionError> {
        let link = |site: &str| Ok(format!("{site}{}", homework()?.write().map_err(ExportError::Link)?));
        let copied = self.site.copy_button(ui, locale, [Message::CopyLink, Message::HomeworkLinkCopied], link);
        ui.horizontal_wrapped(others);
        self.file.problem.as_ref().map(|why| ui.colored_label(ui.visuals().error_fg_color, why));
        let mut actions = copied?;
        if !actions.is_empty() {
            self.forget_problem();
            actions.push(add_to_list(&homework()?)?);
        }
        Ok(actions)
    }

    fn offer_worksheet(&self, ui: &mut Ui, state: &AppState, others: impl FnOnce(&mut Ui)) -> Vec<Action> {
        let has_questions = !state.lessons.current().state.lesson().questions.is_empty();
        let row = ui.horizontal_wrapped(|ui| {
            let button = widgets::primary(ui, has_questions, state.locale().say(Message::WorksheetInstead));
            others(ui);
            button.clicked()
        });
        self.file.problem.as_ref().map(|why| ui.colored_label(ui.visuals().error_fg_color, why));
        Vec::from_iter(row.inner.then_some(Action::OpenDialog(DialogKind::Worksheet)))
    }

    fn offer_file(
        &mut self,
        ui: &mut Ui,
        locale: Locale,
        homework: impl Fn() -> Result<Homework, ActionError>,
        others: impl FnOnce(&mut Ui),
    ) -> Result<Vec<Action>, ActionError> {
        if !self.file.show(ui, locale, files::is_taken(self.file.path()), others) {
            return Ok(Vec::new());
        }
        let (homework, path) = (homework()?, self.file.path());
        let (first_lesson, _) = homework.source(homework.outline.kind(0))?;
        let file = homework_file(&homework, first_lesson.locale, &files::web_program()?, path)?;
        let saved = Action::Say(files::say_written(&files::write_all(path, false, &[file])?, locale));
        self.file.note_saved();
        Ok(vec![saved, add_to_list(&homework)?])
    }
}

fn add_to_list(homework: &Homework) -> Result<Action, ActionError> {
    let addition = Addition::of_homework(homework).map_err(ExportError::Link)?;
    Ok(ClassAction::Change(ClassChange::Add(vec![addition])).into())
}
