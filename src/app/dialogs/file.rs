//! The dialogs that open, save and close a lesson.

use std::path::PathBuf;

use eframe::egui::{TextEdit, Ui};

use super::SaveRow;
use crate::app::action::{Action, LessonAction};
use crate::app::state::OwnLesson;
use crate::app::widgets::quoted;
use crate::app::{OpenRequest, platform, widgets};
use crate::files;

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

    pub(super) fn show(&mut self, ui: &Ui, own: Option<&OwnLesson>) -> Option<Vec<Action>> {
        let name = own.map(OwnLesson::name).unwrap_or_default();
        let title = match self {
            Self::Open { .. } => "Open".into(),
            Self::SaveAs(_) => "Save the lesson".into(),
            Self::Overwrite => format!("{name} was changed elsewhere"),
            Self::CloseUnsaved => format!("{name} is not saved"),
        };
        widgets::modal(ui, &title, 520.0, |ui| match self {
            Self::Open { typed, problem } => open(ui, typed, problem),
            Self::SaveAs(row) => save_as(ui, row),
            Self::Overwrite => overwrite(ui, own.and_then(|own| own.path.clone())),
            Self::CloseUnsaved => close_unsaved(ui),
        })
    }
}

fn open(ui: &mut Ui, typed: &mut String, problem: &mut Option<String>) -> Vec<Action> {
    ui.weak("You can also drop a file on the window, or paste a link into it.");
    let edit = TextEdit::singleline(typed).hint_text("A lesson file, a folder of them, or a link").margin(7);
    let response = ui.add(edit.desired_width(f32::INFINITY)).accessible_name("File, folder or link");
    let is_entered = widgets::is_entered(&response);
    widgets::offer_focus(&response);
    if response.changed() {
        *problem = None;
    }
    let [open, file, folder, cancel] = widgets::buttons(ui, ["Open", "Choose a file…", "Choose a folder…", "Cancel"]);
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

fn save_as(ui: &mut Ui, row: &mut SaveRow) -> Vec<Action> {
    let typed = row.path();
    let path =
        if files::has_extension(typed, &["md", "txt"]) { typed.into() } else { typed.with_added_extension("md") };
    let mut cancel = false;
    if row.show(ui, files::is_taken(&path), |ui| cancel = ui.button("Cancel").clicked()) {
        vec![LessonAction::SaveTo(path).into()]
    } else if cancel {
        vec![Action::CloseDialog]
    } else {
        Vec::new()
    }
}

fn overwrite(ui: &mut Ui, path: Option<PathBuf>) -> Vec<Action> {
    ui.label("Saving would overwrite those changes. Save as keeps both.");
    let [save_as, overwrite, load, cancel] = widgets::buttons(ui, ["Save as…", "Overwrite", "Load the file", "Cancel"]);
    match path {
        _ if save_as => vec![LessonAction::SaveAs.into()],
        Some(path) if overwrite => vec![LessonAction::SaveTo(path).into()],
        _ if load => vec![Action::CloseDialog, LessonAction::Revert.into()],
        _ if cancel => vec![Action::CloseDialog],
        _ => Vec::new(),
    }
}

fn close_unsaved(ui: &mut Ui) -> Vec<Action> {
    ui.label("Closing it would lose your changes.");
    let [save, close, cancel] = widgets::buttons(ui, ["Save first", "Close and lose them", "Cancel"]);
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
