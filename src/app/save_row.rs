//! A file name with Browse and Save, for any dialog that writes a file.

use std::path::{Path, PathBuf};

use eframe::egui::{Key, TextEdit, Ui};

use super::widgets;

#[derive(Default)]
pub struct SaveRow {
    text: String,
    pub problem: Option<String>,
}

impl SaveRow {
    pub fn path(&self) -> &Path {
        Path::new(&self.text)
    }

    /// Suggests a name, in the folder that was used last.
    pub fn suggest(&mut self, stem: &str, extension: &str) {
        let stem: String = stem.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(80).collect();
        let folder = self.path().parent().map_or_else(usual_folder, Path::to_owned);
        (self.text, self.problem) = (folder.join(stem).with_extension(extension).display().to_string(), None);
    }

    pub fn set_extension(&mut self, extension: &str) {
        self.text = self.path().with_extension(extension).display().to_string();
    }

    /// `taken` says that saving would replace a file. `others` adds more buttons. Says whether to save.
    pub fn show(&mut self, ui: &mut Ui, taken: bool, others: impl FnOnce(&mut Ui)) -> bool {
        let before = self.text.clone();
        let entered = ui.horizontal(|ui| {
            let edit = TextEdit::singleline(&mut self.text).margin(7).desired_width(ui.available_width() - 104.0);
            let response = ui.add(edit).accessible_name("File name");
            if let Some(path) = ui.button("Browse…").clicked().then(|| browse(self.path())).flatten() {
                self.text = path.display().to_string();
            }
            response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
        });
        let edited = self.text != before;
        self.problem.take_if(|_| edited);
        let row = ui.horizontal_wrapped(|ui| {
            let clicked = widgets::primary(ui, true, if taken { "Replace" } else { "Save" }).clicked();
            others(ui);
            match &self.problem {
                Some(why) => _ = ui.colored_label(ui.visuals().error_fg_color, why),
                None if taken => _ = ui.weak("There is a file of that name already."),
                None => {}
            }
            clicked
        });
        // Enter never replaces a file, and `taken` is not yet known for a name that has just changed.
        (row.inner || (entered.inner && !taken)) && !edited
    }
}

fn usual_folder() -> PathBuf {
    dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir).unwrap_or_default()
}

fn browse(path: &Path) -> Option<PathBuf> {
    let dialog = rfd::FileDialog::new().set_directory(path.parent().unwrap_or(path));
    dialog.set_file_name(path.file_name().unwrap_or_default().to_string_lossy()).save_file()
}
