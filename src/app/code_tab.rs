//! The Code tab: the step as a program, with a Copy button.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Button, FontId, Label, ScrollArea, TextFormat, Ui};

use super::easel::Easel;
use super::session::Session;
use crate::code::{self, Language};
use crate::figure::Hue;

pub fn show(ui: &mut Ui, session: &mut Session, easel: &Easel) {
    let inputs = session.inputs();
    let program =
        code::program(&session.lesson().listing(session.place().step, &inputs), session.settings.language).text;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        (ui.spacing_mut().button_padding.x, ui.spacing_mut().interact_size.y) = (8.0, 28.0);
        for (name, language) in Language::ALL {
            ui.selectable_value(&mut session.settings.language, language, name);
        }
        let id = ui.scope_id().with("copied");
        let copied = ui.data(|data| data.get_temp::<String>(id)).is_some_and(|text| text == program);
        if ui.add(Button::new(if copied { "✓ Copied" } else { "Copy" })).clicked() {
            ui.copy_text(program.clone());
            ui.data_mut(|data| data.insert_temp(id, program.clone()));
        }
    });
    ui.add_space(4.0);
    let mut job = LayoutJob::default();
    for line in program.split_inclusive('\n') {
        let comment = line.find(session.settings.language.comment_mark()).unwrap_or(line.len());
        for (part, hue) in [(&line[..comment], Hue::Black), (&line[comment..], Hue::Green)] {
            let format = TextFormat::simple(FontId::monospace(14.0), easel.ink(hue));
            job.append(part, 0.0, TextFormat { line_height: Some(18.0), ..format });
        }
    }
    ScrollArea::horizontal().show(ui, |ui| ui.add(Label::new(job).extend().selectable(true)));
}
