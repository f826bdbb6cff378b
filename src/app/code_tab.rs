//! The Code tab: the step as a program.

use std::rc::Rc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{FontId, Label, ScrollArea, TextFormat, Ui};

use super::easel::Easel;
use super::session::Session;
use crate::code::{self, Language};
use crate::figure::Hue;
use crate::lesson::Evaluation;

/// The latest program, with what it was printed for.
#[derive(Default)]
pub struct CodeTab(Option<(Rc<Evaluation>, Language, String)>);

impl CodeTab {
    pub fn program(&mut self, session: &mut Session) -> &str {
        let (shown, language) = (session.shown(), session.settings.language);
        self.0.take_if(|known| !Rc::ptr_eq(&known.0, &shown) || known.1 != language);
        let print = || {
            let inputs = session.inputs();
            (shown, language, code::program(&session.lesson().listing(session.place().step, &inputs), language).text)
        };
        &self.0.get_or_insert_with(print).2
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, easel: &Easel) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            (ui.spacing_mut().button_padding.x, ui.spacing_mut().interact_size.y) = (8.0, 28.0);
            for (name, language) in Language::ALL {
                ui.selectable_value(&mut session.settings.language, language, name);
            }
        });
        ui.add_space(4.0);
        let (mut job, mark) = (LayoutJob::default(), session.settings.language.comment_mark());
        for line in self.program(session).split_inclusive('\n') {
            let comment = line.find(mark).unwrap_or(line.len());
            for (part, hue) in [(&line[..comment], Hue::Black), (&line[comment..], Hue::Green)] {
                let format = TextFormat::simple(FontId::monospace(14.0), easel.ink(hue));
                job.append(part, 0.0, TextFormat { line_height: Some(18.0), ..format });
            }
        }
        ScrollArea::horizontal().show(ui, |ui| ui.add(Label::new(job).extend().selectable(true)));
    }
}
