//! A file name with Browse and Save, for any dialog that writes a file.

use std::path::Path;

use eframe::egui::{TextEdit, Ui};

use crate::app::{platform, widgets};
use crate::files;
use crate::locale::{Locale, Message};

#[derive(Default)]
pub struct SaveRow {
    text: String,
    /// The user has changed the name since it was suggested.
    pub is_edited: bool,
    pub problem: Option<String>,
    /// The name that this row has just saved to. Saving to it again needs no warning.
    saved_as: Option<String>,
}

impl SaveRow {
    pub fn at(path: &Path) -> Self {
        Self { text: path.display().to_string(), ..Self::default() }
    }

    pub fn suggesting(stem: &str, extension: &str) -> Self {
        let mut row = Self::default();
        row.suggest(stem, extension);
        row
    }

    pub fn refused(self, why: String) -> Self {
        Self { problem: Some(why), ..self }
    }

    pub fn path(&self) -> &Path {
        Path::new(&self.text)
    }

    /// Suggests a name, in the folder that was used last.
    pub fn suggest(&mut self, stem: &str, extension: &str) {
        let words: Vec<&str> = stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = if words.is_empty() { "vecbook".into() } else { words.join("-").chars().take(80).collect() };
        let folder = self.path().parent().map_or_else(files::usual_folder, Path::to_owned);
        *self = Self::at(&folder.join(stem).with_extension(extension));
    }

    /// Notes that the file has been saved, in a dialog that stays open.
    pub fn note_saved(&mut self) {
        (self.saved_as, self.problem) = (Some(self.text.clone()), None);
    }

    /// Puts `extension` in place of any of the `known` ones.
    pub fn set_extension(&mut self, extension: &str, known: &[&str]) {
        self.text = files::with_extension(self.path(), extension, known).display().to_string();
    }

    /// `taken` says that saving would replace a file. `others` adds more buttons. Says whether to save.
    pub fn show(&mut self, ui: &mut Ui, locale: Locale, taken: bool, others: impl FnOnce(&mut Ui)) -> bool {
        let before = self.text.clone();
        let taken = taken && self.has_name() && self.saved_as.as_ref() != Some(&self.text);
        let browse = if platform::IS_WEB { 16.0 } else { 114.0 };
        let entered = ui.horizontal(|ui| {
            let edit = TextEdit::singleline(&mut self.text).margin(7).desired_width(ui.available_width() - browse);
            let response = ui.add(edit).accessible_name(locale.say(Message::FileName));
            widgets::offer_focus(&response);
            let browsing = !platform::IS_WEB && ui.button(locale.say(Message::Browse)).clicked();
            if let Some(path) = browsing.then(|| platform::choose_destination(self.path())).flatten() {
                self.text = path.display().to_string();
            }
            widgets::is_entered(&response)
        });
        let edited = self.text != before;
        self.is_edited |= edited;
        self.problem.take_if(|_| edited);
        let row = ui.horizontal_wrapped(|ui| {
            let verb = match (taken, platform::IS_WEB) {
                (true, _) => Message::Replace,
                (false, true) => Message::Download,
                (false, false) => Message::Save,
            };
            let clicked = widgets::primary(ui, true, locale.say(verb)).clicked();
            others(ui);
            match &self.problem {
                Some(why) => {
                    ui.colored_label(ui.visuals().error_fg_color, why);
                }
                None if taken => {
                    ui.weak(locale.say(Message::FileExists));
                }
                None => {}
            }
            clicked
        });
        // Enter never replaces a file, and `taken` is not yet known for a name that has just changed.
        let is_asked = (row.inner || (entered.inner && !taken)) && !edited;
        if is_asked && !self.has_name() {
            self.problem = Some(locale.say(Message::NoFileName).into());
            ui.request_repaint();
            return false;
        }
        is_asked
    }

    /// Whether anything stands between the folder and the extension.
    fn has_name(&self) -> bool {
        let name = self.text.rsplit(std::path::is_separator).next().unwrap_or_default();
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        stem.chars().any(|c| c != '.' && !c.is_whitespace())
    }
}
