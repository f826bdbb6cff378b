//! The dialogs that open, save and close a lesson.

use std::path::PathBuf;

use eframe::egui::{TextEdit, Ui};

use super::SaveRow;
use crate::app::widgets::quoted;
use crate::app::{platform, widgets};
use crate::app_state::action::{Action, LessonAction};
use crate::app_state::{OpenRequest, OwnLesson};
use crate::files;
use crate::locale::{Locale, Message};

pub enum FileDialog {
    Open {
        typed: String,
        problem: Option<String>,
    },
    SaveAs(SaveRow),
    /// Save has found that the file was changed elsewhere.
    Overwrite,
    CloseUnsaved,
}

impl FileDialog {
    pub fn save_as(own: &OwnLesson) -> Self {
        Self::SaveAs(match (&own.path, &own.file_name) {
            (Some(path), _) => SaveRow::at(path),
            (None, Some(name)) => SaveRow::at(name.as_ref()),
            (None, None) => SaveRow::suggesting(&own.id, "md"),
        })
    }

    pub(super) fn show(&mut self, ui: &Ui, locale: Locale, own: Option<&OwnLesson>) -> Option<Vec<Action>> {
        let name = own.map(OwnLesson::name).unwrap_or_default();
        let title = match self {
            Self::Open { .. } => locale.say(Message::OpenTitle).into(),
            Self::SaveAs(_) => locale.say(Message::SaveTitle).into(),
            Self::Overwrite => locale.say_with(Message::ChangedElsewhere, [("name", name.into())]),
            Self::CloseUnsaved => locale.say_with(Message::NotSaved, [("name", name.into())]),
        };
        widgets::modal(ui, &title, 520.0, |ui| match self {
            Self::Open { typed, problem } => open(ui, locale, typed, problem),
            Self::SaveAs(row) => save_as(ui, locale, row),
            Self::Overwrite => overwrite(ui, locale, own.and_then(|own| own.path.clone())),
            Self::CloseUnsaved => close_unsaved(ui, locale),
        })
    }
}

fn open(ui: &mut Ui, locale: Locale, typed: &mut String, problem: &mut Option<String>) -> Vec<Action> {
    ui.weak(locale.say(Message::OpenHelp));
    widgets::drop_help(ui, locale);
    let edit = TextEdit::singleline(typed).hint_text(locale.say(Message::OpenHint)).margin(7);
    let response = ui.add(edit.desired_width(f32::INFINITY)).accessible_name(locale.say(Message::OpenField));
    let is_entered = widgets::is_entered(&response);
    widgets::offer_focus(&response);
    if response.changed() {
        *problem = None;
    }
    let [open, file, folder, cancel] = widgets::buttons(
        ui,
        [Message::OpenTitle, Message::ChooseFile, Message::ChooseFolder, Message::Cancel].map(|name| locale.say(name)),
    );
    if let Some(why) = problem {
        ui.colored_label(ui.visuals().error_fg_color, quoted(why));
    }
    let request = if cancel {
        return vec![Action::CloseDialog];
    } else if file || folder {
        platform::choose(folder).map(OpenRequest::Path)
    } else {
        (is_entered || open).then(|| OpenRequest::typed(typed))
    };
    request.map(|request| LessonAction::Open(request).into()).into_iter().collect()
}

fn save_as(ui: &mut Ui, locale: Locale, row: &mut SaveRow) -> Vec<Action> {
    let typed = row.path();
    let path =
        if files::has_extension(typed, &["md", "txt"]) { typed.into() } else { typed.with_added_extension("md") };
    let mut cancel = false;
    if row.show(ui, locale, files::is_taken(&path), |ui| cancel = ui.button(locale.say(Message::Cancel)).clicked()) {
        vec![LessonAction::SaveTo(path).into()]
    } else if cancel {
        vec![Action::CloseDialog]
    } else {
        Vec::new()
    }
}

fn overwrite(ui: &mut Ui, locale: Locale, path: Option<PathBuf>) -> Vec<Action> {
    ui.label(locale.say(Message::OverwriteHelp));
    let [save_as, overwrite, load, cancel] = widgets::buttons(
        ui,
        [Message::SaveAs, Message::Overwrite, Message::LoadTheFile, Message::Cancel].map(|name| locale.say(name)),
    );
    match path {
        _ if save_as => vec![LessonAction::SaveAs.into()],
        Some(path) if overwrite => vec![LessonAction::SaveTo(path).into()],
        _ if load => vec![Action::CloseDialog, LessonAction::Revert.into()],
        _ if cancel => vec![Action::CloseDialog],
        _ => Vec::new(),
    }
}

fn close_unsaved(ui: &mut Ui, locale: Locale) -> Vec<Action> {
    ui.label(locale.say(Message::CloseHelp));
    let [save, close, cancel] =
        widgets::buttons(ui, [Message::SaveFirst, Message::CloseAndLose, Message::Cancel].map(|name| locale.say(name)));
    if save {
        vec![LessonAction::Save.into()]
    } else if close {
        vec![Action::CloseDialog, LessonAction::CloseWithoutSaving.into()]
    } else if cancel {
        vec![Action::CloseDialog]
    } else {
        Vec::new()
    }
}
