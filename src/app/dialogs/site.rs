//! Asks where the site is hosted, so that the desktop app can make links to it.

use eframe::egui::{TextEdit, Ui};

use crate::app::{platform, widgets};
use crate::app_state::AppState;
use crate::app_state::action::Action;
use crate::app_state::error::ActionError;
use crate::locale::{Locale, Message};

pub struct SiteDialog {
    typed: String,
    is_refused: bool,
}

impl SiteDialog {
    pub fn new(site: Option<&String>) -> Self {
        Self { typed: site.cloned().unwrap_or_default(), is_refused: false }
    }

    pub fn show(&mut self, ui: &Ui, locale: Locale) -> Option<Vec<Action>> {
        widgets::modal(ui, locale.say(Message::SiteTitle), 520.0, |ui| {
            ui.weak(locale.say(Message::SiteHelp));
            let edit = TextEdit::singleline(&mut self.typed).hint_text("https://example.org/vecbook/").margin(7);
            let response = ui
                .add(edit.desired_width(f32::INFINITY).char_limit(2_000))
                .accessible_name(locale.say(Message::SiteAddress));
            let is_entered = widgets::is_entered(&response);
            widgets::offer_focus(&response);
            let [remember, cancel] =
                widgets::buttons(ui, [locale.say(Message::RememberAndCopy), locale.say(Message::Cancel)]);
            if is_entered || remember {
                match site_in(&self.typed) {
                    Some(site) => return vec![Action::CloseDialog, Action::SetSite(site.into()), Action::CopyLink],
                    None => self.is_refused = true,
                }
            }
            if self.is_refused {
                ui.colored_label(ui.visuals().error_fg_color, locale.say(Message::NotAnAddress));
            }
            if cancel { vec![Action::CloseDialog] } else { Vec::new() }
        })
    }
}

/// The address without any fragment, if it is one.
fn site_in(typed: &str) -> Option<&str> {
    let site = typed.split('#').next()?.trim();
    let after_scheme = site.strip_prefix("https://").or(site.strip_prefix("http://"))?;
    (!after_scheme.is_empty() && !after_scheme.contains(char::is_whitespace)).then_some(site)
}

/// The site's address for a dialog that makes links. Where the platform does not know it, this asks for it.
pub struct SiteRow {
    typed: String,
}

impl SiteRow {
    pub fn new(state: &AppState) -> Self {
        Self { typed: state.site().unwrap_or_default() }
    }

    /// A button that copies a text. `text_for` makes that from the site's address, which is then remembered.
    pub fn copy_button(
        &mut self,
        ui: &mut Ui,
        locale: Locale,
        [name, message]: [Message; 2],
        text_for: impl FnOnce(&str) -> Result<String, ActionError>,
    ) -> Result<Vec<Action>, ActionError> {
        let is_asked = platform::site().is_none();
        if is_asked {
            let label = ui.label(locale.say(Message::SiteAddress));
            let edit = TextEdit::singleline(&mut self.typed).hint_text("https://example.org/vecbook/").margin(7);
            ui.add(edit.desired_width(ui.available_width() - 16.0).char_limit(2_000)).labelled_by(label.id);
        }
        if !widgets::primary(ui, true, locale.say(name)).clicked() {
            return Ok(Vec::new());
        }
        let site =
            site_in(&self.typed).ok_or_else(|| ActionError::Refused(locale.say(Message::NotAnAddress).into()))?;
        let remember = is_asked.then(|| Action::SetSite(site.into()));
        Ok(remember.into_iter().chain([Action::CopyText { text: text_for(site)?, message }]).collect())
    }
}
