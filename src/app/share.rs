//! Copy link, and the address that a browser shows.

use eframe::egui::{Key, TextEdit, Ui};

use super::own::Shelf;
use super::session::{Drill, Place, Session};
use super::toast::Toast;
use super::{host, widgets};
use crate::lesson::Inputs;
use crate::link::Link;
use crate::progress::Change;

/// The setting that holds where the site is hosted.
const SITE: &str = "site";
/// The address follows the inputs once they have been still for this many seconds. Browsers limit how often it may.
const STILL: f64 = 0.35;

fn fragment(session: &mut Session, shelf: &Shelf) -> Result<String, String> {
    let (inputs, own, drill) = (session.inputs(), shelf.current(session).is_some(), session.drill);
    let link = Link::to(session.lesson(), session.place().step, &inputs, own);
    Link { practice: drill == Some(Drill::Lesson), review: drill == Some(Drill::Review), ..link }.write()
}

/// Copies a link, or gives the dialog that must come first.
pub fn copy(ui: &Ui, session: &mut Session, shelf: &Shelf, toast: &mut Toast) -> Option<SiteDialog> {
    let Some(site) = host::site().or_else(|| session.progress.settings.get(SITE).cloned()) else {
        return Some(SiteDialog::new(session));
    };
    match fragment(session, shelf) {
        _ if shelf.current(session).is_some_and(|document| document.is_broken()) => {
            toast.notify("This lesson has an error. Mend that before you share it.".into());
        }
        Ok(fragment) => {
            let copying = host::copy_text(ui.ctx(), &(site + &fragment));
            toast.say_when_copied(copying, "Link copied. It opens this step with these values.".into());
        }
        Err(why) => toast.notify(format!("No link can be made: {why}. Save the lesson, and send the file.")),
    }
    None
}

/// Asks where the site is hosted.
pub struct SiteDialog {
    typed: String,
    refused: bool,
}

impl SiteDialog {
    pub fn new(session: &Session) -> Self {
        Self { typed: session.progress.settings.get(SITE).cloned().unwrap_or_default(), refused: false }
    }

    /// Gives the dialog that is open afterwards.
    pub fn show(mut self, ui: &Ui, session: &mut Session, shelf: &Shelf, toast: &mut Toast) -> Option<Self> {
        widgets::modal(ui, "Where is Vecbook on the web?", 520.0, |ui| {
            ui.weak(
                "A link opens your school's copy of the Vecbook site. Give its address once, and it is remembered. \
                 If there is none, save the lesson and send its file.",
            );
            let edit = TextEdit::singleline(&mut self.typed).hint_text("https://example.org/vecbook/").margin(7);
            let response = ui.add(edit.desired_width(f32::INFINITY).char_limit(2_000)).accessible_name("Site address");
            let entered = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            widgets::offer_focus(&response);
            let chosen = widgets::buttons(ui, ["Remember and copy", "Cancel"]);
            let site = self.typed.split('#').next().unwrap_or_default().trim();
            let host = site.strip_prefix("https://").or(site.strip_prefix("http://"));
            if entered || chosen == Some(0) {
                self.refused = host.is_none_or(|host| host.is_empty() || host.contains(char::is_whitespace));
                if !self.refused {
                    session.record(Change::Setting { name: SITE.into(), value: site.into() });
                    return copy(ui, session, shelf, toast);
                }
            }
            if self.refused {
                ui.colored_label(ui.visuals().error_fg_color, "An address starts with https:// and has no spaces.");
            }
            (chosen != Some(1)).then_some(self)
        })
        .flatten()
    }
}

/// Keeps a browser's address a link to what is shown, with an entry in its history for each page.
#[derive(Default)]
pub struct Address {
    page: Option<(Place, Option<Drill>)>,
    state: Option<(Inputs, u64)>,
    /// When the state changed, if the address has not followed yet.
    since: Option<f64>,
}

impl Address {
    /// The next page takes the place of the present entry, as the browser has made that already.
    pub fn arrived(&mut self) {
        self.page = None;
    }

    pub fn follow(&mut self, ui: &Ui, host: &mut host::Host, session: &mut Session, shelf: &Shelf) {
        let (now, state) = (ui.input(|input| input.time), Some((session.inputs(), session.revision)));
        let before = self.page.replace((session.place(), session.drill));
        if self.state != state {
            (self.state, self.since) = (state, Some(now));
        }
        if before != self.page || self.since.is_some_and(|since| now >= since + STILL) {
            host.show_address(&fragment(session, shelf).unwrap_or_default(), before.is_some() && before != self.page);
            self.since = None;
        } else if self.since.is_some() {
            ui.request_repaint_after_secs(STILL as f32);
        }
    }
}
