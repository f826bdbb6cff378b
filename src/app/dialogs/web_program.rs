//! What a dialog that saves a web page says first, in a program that cannot save one.

use eframe::egui::{Label, RichText, Ui};

use crate::app::widgets::quoted;
use crate::files::{self, FileError};
use crate::locale::{Locale, Message};

/// Says whether the web program is there. If it is not, this shows the `consequence`, with how to get it.
pub fn check(ui: &mut Ui, consequence: Message, locale: Locale) -> bool {
    let cause = match files::check_web_program() {
        Ok(()) => return true,
        Err(FileError::NoWebProgram) => locale.say(Message::NoWebProgram).into(),
        Err(other) => other.to_string(),
    };
    let line = quoted(&locale.say_with(consequence, [("cause", cause.into())]));
    ui.add(Label::new(RichText::new(line).color(ui.visuals().error_fg_color)).selectable(true));
    false
}
