//! The teacher's class: the homeworks that have been set, and for one of them its results and its commonest mistakes.

mod mistakes;
mod rules;
mod student_working;
mod table;
mod working;

use eframe::egui::{Align, Button, Layout, RichText, ScrollArea, TextEdit, Ui};

use super::SaveRow;
use super::send_homework::HomeworkSender;
use crate::app::render::{Renderer, style};
use crate::app::widgets;
use crate::app::widgets::any_script;
use crate::app_state::action::{Action, ClassAction};
use crate::app_state::error::ActionError;
use crate::app_state::{AppState, SavedClass};
use crate::files;
use crate::homework::{ClassChange, Columns, HomeworkRecord, Outline, Separator};
use crate::locale::{Locale, Message};
use mistakes::MistakeList;
use rules::RuleResults;
use table::ResultsTable;
use working::WorkingResults;

/// No more refusals than this are listed, and the rest are counted.
const MAX_LISTED_REFUSALS: usize = 50;
/// The list of homeworks shows part of a fourth row, so that it is seen to scroll.
const LIST_HEIGHT: f32 = 120.0;

/// The rows that a button has opened, of which at most one set shows.
enum OpenForm {
    SaveClass(SaveRow),
    SaveCsv(SaveRow, Separator),
    SendAgain(HomeworkSender),
}

#[derive(Default)]
pub struct ClassResultsDialog {
    typed: String,
    form: Option<OpenForm>,
    /// Whether the window had the keyboard in the last frame. Another window may have changed the class meanwhile.
    had_focus: Option<bool>,
    /// The homework that the form and the table are about.
    shown: Option<Outline>,
    table: ResultsTable,
    mistakes: MistakeList,
    rules: RuleResults,
    working: WorkingResults,
}

impl ClassResultsDialog {
    pub fn show(&mut self, ui: &Ui, state: &AppState, renderer: &mut Renderer) -> Option<Vec<Action>> {
        let (locale, class) = (state.locale(), &state.class);
        let has_focus = Some(ui.input(|input| input.focused));
        let is_stale = std::mem::replace(&mut self.had_focus, has_focus) != has_focus;
        let outline = class.shown().map(|record| &record.outline);
        if self.shown.as_ref() != outline {
            (self.shown, self.form, self.table) = (outline.cloned(), None, ResultsTable::default());
        }
        widgets::modal(ui, locale.say(Message::ClassResults), 820.0, |ui| {
            let mut actions = Vec::from_iter(is_stale.then_some(ClassAction::Refresh.into()));
            actions.extend(self.take_results(ui, class, locale));
            if let Some(OpenForm::SaveClass(file)) = &mut self.form {
                ui.weak(locale.say(Message::SaveClassHelp));
                let saved = offer_to_save(ui, file, "json", locale, || {
                    class.get().write_with_marks(|record| state.marker_of(record)).into_bytes()
                });
                self.form.take_if(|_| saved.is_some());
                actions.extend(saved);
            }
            if class.is_unsaved() {
                widgets::announce(&ui.colored_label(ui.visuals().error_fg_color, locale.say(Message::ClassNotKept)));
            }
            actions.extend(show_refusals(ui, class, locale));
            if let Some(record) = class.shown() {
                actions.extend(show_list(ui, class, locale));
                actions.extend(self.show_homework(ui, record, state, renderer));
            }
            ui.weak(locale.say(Message::CanBeForged));
            actions
        })
    }

    fn take_results(&mut self, ui: &mut Ui, class: &SavedClass, locale: Locale) -> Vec<Action> {
        let mut actions = Vec::new();
        ui.weak(locale.say(Message::ResultsHelp));
        widgets::drop_help(ui, locale);
        let edit = TextEdit::multiline(&mut self.typed).hint_text(locale.say(Message::PasteHere)).margin(7);
        let field = ui
            .add(edit.desired_rows(1).desired_width(ui.available_width() - 16.0))
            .accessible_name(locale.say(Message::PasteHere));
        if self.form.is_none() {
            widgets::offer_focus(&field);
        }
        // Nobody types a result, so whatever is longer than a word or two has been pasted.
        if field.changed() && self.typed.len() > 20 {
            actions.push(ClassAction::AddResults(std::mem::take(&mut self.typed)).into());
        }
        ui.horizontal_wrapped(|ui| {
            if ui.button(locale.say(Message::ChooseFiles)).clicked() {
                actions.push(ClassAction::ChooseFiles.into());
            }
            let form = || OpenForm::SaveClass(SaveRow::suggesting("class", "json"));
            let is_open = matches!(self.form, Some(OpenForm::SaveClass(_)));
            self.form_button(ui, locale.say(Message::SaveClass), class.shown().is_some(), is_open, form);
            let names = if class.hides_names { Message::ShowStudentNames } else { Message::HideStudentNames };
            if ui.button(locale.say(names)).clicked() {
                actions.push(ClassAction::ToggleNames.into());
            }
            if ui.button(locale.say(Message::Close)).clicked() {
                actions.push(Action::CloseDialog);
            }
        });
        actions
    }

    /// A button that opens a form, or closes it if it is open.
    fn form_button(
        &mut self,
        ui: &mut Ui,
        name: &str,
        is_enabled: bool,
        is_open: bool,
        form: impl FnOnce() -> OpenForm,
    ) {
        if ui.add_enabled(is_enabled, Button::new(name).selected(is_open)).clicked() {
            self.form = (!is_open).then(form);
        }
    }

    fn show_homework(
        &mut self,
        ui: &mut Ui,
        record: &HomeworkRecord,
        state: &AppState,
        renderer: &mut Renderer,
    ) -> Vec<Action> {
        let locale = state.locale();
        let marker = &*state.marker_of(record);
        self.rules.follow(record, marker, state);
        self.working.follow(ui, record, marker, state);
        ui.separator();
        let heading = |words: String| ui.label(RichText::new(words).font(style::bold(15.5)));
        widgets::announce(&any_script::with_name(
            &record.outline.title,
            |title| summary(title, record, locale),
            heading,
        ));
        let mut actions = Vec::from_iter(ui.horizontal_wrapped(|ui| self.show_buttons(ui, record, state)).inner);
        actions.extend(self.show_form(ui, record, state));
        if record.students().is_empty() {
            ui.label(locale.say(Message::NoResultsYet));
            return actions;
        }
        actions.extend(self.working.show_summary(ui, locale));
        if state.class.hides_names {
            ui.weak(locale.say(Message::StudentNamesAreHidden));
        } else {
            actions.extend(self.table.show(ui, record, marker, state, renderer));
        }
        actions.extend(self.working.show_wrong_lines(ui, renderer));
        actions.extend(self.rules.show(ui, record, marker, state, renderer));
        if record.outline.rule_count() < record.outline.count {
            subheading(ui, locale.say(Message::CommonestMistakes));
            actions.extend(self.mistakes.show(ui, record, state, renderer));
        }
        actions
    }

    fn show_buttons(&mut self, ui: &mut Ui, record: &HomeworkRecord, state: &AppState) -> Option<Action> {
        let (locale, title) = (state.locale(), &record.outline.title);
        let is_open = matches!(self.form, Some(OpenForm::SendAgain(_)));
        let form = || OpenForm::SendAgain(HomeworkSender::new(state, title));
        self.form_button(ui, locale.say(Message::SendAgain), record.can_be_sent(), is_open, form);

        let is_open = matches!(self.form, Some(OpenForm::SaveCsv(..)));
        let form = || {
            let has_decimal_comma = state.settings.notation.decimal_comma || files::system_has_decimal_comma();
            OpenForm::SaveCsv(SaveRow::suggesting(title, "csv"), Separator::for_decimal_comma(has_decimal_comma))
        };
        self.form_button(ui, locale.say(Message::SaveCsv), !record.students().is_empty(), is_open, form);

        let question = locale.say_with(Message::ConfirmDeleteHomework, [("count", record.results().count().into())]);
        let is_deleted = widgets::confirmed(ui, locale.say(Message::DeleteHomework), &question);
        is_deleted.then(|| ClassAction::Change(ClassChange::DeleteHomework(record.outline.clone())).into())
    }

    fn show_form(&mut self, ui: &mut Ui, record: &HomeworkRecord, state: &AppState) -> Vec<Action> {
        let locale = state.locale();
        match &mut self.form {
            Some(OpenForm::SendAgain(sender)) => {
                let can_send = sender.check(ui, state.locale());
                sender.show(ui, can_send, state, || record.homework().ok_or(ActionError::NoQuestions), |_| {})
            }
            Some(OpenForm::SaveCsv(file, separator)) => {
                ui.weak(locale.say(Message::CsvHelp));
                let separators = [
                    (locale.say(Message::CommaSeparator), Separator::Comma),
                    (locale.say(Message::SemicolonSeparator), Separator::Semicolon),
                ];
                widgets::choice(ui, locale.say(Message::CsvSeparator), separator, &separators);
                let saved = offer_to_save(ui, file, "csv", locale, || {
                    record.csv(&state.marker_of(record), Columns::MarksAndResult, *separator, locale)
                });
                self.form.take_if(|_| saved.is_some());
                Vec::from_iter(saved)
            }
            Some(OpenForm::SaveClass(_)) | None => Vec::new(),
        }
    }
}

/// Shows a row that saves a file. Once the file is written, this returns the action that says so.
fn offer_to_save(
    ui: &mut Ui,
    file: &mut SaveRow,
    extension: &str,
    locale: Locale,
    contents: impl FnOnce() -> Vec<u8>,
) -> Option<Action> {
    let path = files::with_extension(file.path(), extension, &[extension]);
    if !file.show(ui, locale, files::is_taken(&path), |_| {}) {
        return None;
    }
    let written = files::write_all(&path, false, &[contents()]).map_err(|why| file.problem = Some(why.to_string()));
    Some(Action::Say(files::say_written(&written.ok()?, locale)))
}

fn subheading(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    widgets::announce(&ui.label(RichText::new(words).font(style::bold(15.5))));
}

fn summary(title: &str, record: &HomeworkRecord, locale: Locale) -> String {
    format!("{title} · {}", locale.say_with(Message::StudentCount, [("count", record.students().len().into())]))
}

/// Lists the homeworks with the newest first. Their numbers tell apart any that have one title.
fn show_list(ui: &mut Ui, class: &SavedClass, locale: Locale) -> Option<Action> {
    subheading(ui, locale.say(Message::Homeworks));
    let shown = class.shown().map(|record| &record.outline);
    let mut chosen = None;
    widgets::scrolling(ui, ScrollArea::vertical().id_salt("homeworks").max_height(LIST_HEIGHT), |ui| {
        ui.set_width(ui.available_width() - 16.0);
        ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, record) in class.get().homeworks().iter().enumerate().rev() {
                let words = |title: &str| format!("{}. {}", index + 1, summary(title, record, locale));
                let button =
                    |words: String| ui.add(Button::new(words).selected(shown == Some(&record.outline)).truncate());
                if any_script::with_name(&record.outline.title, words, button).clicked() {
                    chosen = Some(ClassAction::Show(record.outline.clone()).into());
                }
            }
        });
    });
    chosen
}

fn show_refusals(ui: &mut Ui, class: &SavedClass, locale: Locale) -> Option<Action> {
    if class.refusals.is_empty() && class.left_out == 0 {
        return None;
    }
    subheading(ui, locale.say(Message::NotCounted));
    // A refusal may name a student.
    let listed = if class.hides_names { 0 } else { class.refusals.len().min(MAX_LISTED_REFUSALS) };
    let counted = |message, count: usize| (count > 0).then(|| locale.say_with(message, [("count", count.into())]));
    let sentences = (counted(Message::ClassIsFull, class.left_out).into_iter())
        .chain(class.refusals[..listed].iter().map(|refusal| refusal.sentence(locale)))
        .chain(counted(Message::UnlistedRefusals, class.refusals.len() - listed));
    for sentence in sentences {
        widgets::announce(&ui.colored_label(ui.visuals().error_fg_color, sentence));
    }
    ui.button(locale.say(Message::DismissRefusals)).clicked().then_some(ClassAction::DismissRefusals.into())
}
