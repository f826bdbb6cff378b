//! The small windows that open, save and close a lesson.

use std::path::PathBuf;

use eframe::egui::{Key, TextEdit, Ui};

use super::{Document, Shelf};
use crate::app::arrival::Arrival;
use crate::app::host;
use crate::app::save_row::SaveRow;
use crate::app::session::Session;
use crate::app::toast::Toast;
use crate::app::widgets;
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
    pub fn save_as(document: &Document) -> Self {
        Self::SaveAs(match (&document.path, &document.file_name) {
            (Some(path), _) => SaveRow::at(path),
            (None, Some(name)) => SaveRow::at(name.as_ref()),
            (None, None) => SaveRow::suggesting(&document.id, "md"),
        })
    }

    /// Saves the open lesson, or gives the dialog that must come first.
    pub fn save(ui: &Ui, shelf: &mut Shelf, session: &mut Session, toast: &mut Toast) -> Option<Self> {
        let document = shelf.current(session)?;
        match document.path.clone() {
            None => Some(Self::save_as(document)),
            Some(_) if document.would_overwrite() => Some(Self::Overwrite),
            Some(path) => Self::write(ui, path, shelf, session, toast),
        }
    }

    /// A failure asks for another place.
    fn write(ui: &Ui, path: PathBuf, shelf: &mut Shelf, session: &mut Session, toast: &mut Toast) -> Option<Self> {
        match shelf.save_to(&path, session) {
            Ok(()) => {
                toast.say(ui, files::say_written(&[path]));
                None
            }
            Err(why) => Some(Self::SaveAs(SaveRow::at(&path).refused(why))),
        }
    }

    /// Gives the dialog that is open afterwards.
    pub fn show(self, ui: &Ui, shelf: &mut Shelf, session: &mut Session, toast: &mut Toast) -> Option<Self> {
        let name = shelf.current(session).map(Document::name).unwrap_or_default();
        let title = match self {
            Self::Open { .. } => "Open".into(),
            Self::SaveAs(_) => "Save the lesson".into(),
            Self::Overwrite => format!("{name} was changed elsewhere"),
            Self::CloseUnsaved => format!("{name} is not saved"),
        };
        widgets::modal(ui, &title, 520.0, |ui| match self {
            Self::Open { typed, problem } => Self::open(ui, typed, problem, shelf, session, toast),
            Self::SaveAs(mut row) => {
                let (mut cancelled, path) = (false, row.path().to_owned());
                let path =
                    if files::has_extension(&path, &["md", "txt"]) { path } else { path.with_added_extension("md") };
                if row.show(ui, files::is_taken(&path), |ui| cancelled = ui.button("Cancel").clicked()) {
                    return Self::write(ui, path, shelf, session, toast);
                }
                (!cancelled).then_some(Self::SaveAs(row))
            }
            Self::Overwrite => {
                ui.label("Saving would overwrite those changes. Save as keeps both.");
                match widgets::buttons(ui, ["Save as…", "Overwrite", "Load the file", "Cancel"]) {
                    Some(0) => shelf.current(session).map(Self::save_as),
                    Some(1) => Self::write(ui, shelf.current(session)?.path.clone()?, shelf, session, toast),
                    Some(2) => (shelf.change(session, Document::revert), None).1,
                    chosen => chosen.is_none().then_some(self),
                }
            }
            Self::CloseUnsaved => {
                ui.label("Closing it would lose your changes.");
                match widgets::buttons(ui, ["Save first", "Close and lose them", "Cancel"]) {
                    Some(0) => Self::save(ui, shelf, session, toast),
                    Some(1) => (shelf.close(session), None).1,
                    chosen => chosen.is_none().then_some(self),
                }
            }
        })
        .flatten()
    }

    fn open(
        ui: &mut Ui,
        mut typed: String,
        mut problem: Option<String>,
        shelf: &mut Shelf,
        session: &mut Session,
        toast: &mut Toast,
    ) -> Option<Self> {
        ui.weak("You can also drop a file on the window, or paste a link into it.");
        let edit = TextEdit::singleline(&mut typed).hint_text("A lesson file, a folder of them, or a link").margin(7);
        let response = ui.add(edit.desired_width(f32::INFINITY)).accessible_name("File, folder or link");
        let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        widgets::offer_focus(&response);
        problem.take_if(|_| response.changed());
        let arrival = match widgets::buttons(ui, ["Open", "Choose a file…", "Choose a folder…", "Cancel"]) {
            Some(3) => return None,
            Some(chosen @ (1 | 2)) => host::choose(chosen == 2).map(Arrival::Path),
            chosen => (entered || chosen.is_some()).then(|| Arrival::typed(&typed)),
        };
        if let Some(arrival) = arrival {
            problem = Some(arrival.open(shelf, session, toast).err()?);
        }
        problem
            .as_ref()
            .inspect(|why| _ = ui.colored_label(ui.visuals().error_fg_color, crate::app::field::quoted(why)));
        Some(Self::Open { typed, problem })
    }
}
