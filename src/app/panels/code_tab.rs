//! The Code tab: the step as a program.

use std::rc::Rc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, FontId, Label, ScrollArea, TextFormat, Ui};
use strum::IntoEnumIterator;

use crate::app::render::Renderer;
use crate::app_state::action::Action;
use crate::app_state::{AppState, Settings};
use crate::codegen;
use crate::codegen::{Language, Program};
use crate::document::Document;
use crate::text::Hue;

const LINE_HEIGHT: f32 = 18.0;

#[derive(Default)]
pub struct CodeTab {
    /// The latest program, with the document and the language that it was printed for.
    latest: Option<(Rc<Document>, Language, Program)>,
}

impl CodeTab {
    pub fn program(&mut self, state: &AppState) -> &Program {
        let lesson = state.active();
        let language = state.settings.language;
        let document = lesson.document();
        self.latest.take_if(|(known, known_language, _)| !Rc::ptr_eq(known, &document) || *known_language != language);
        let (.., program) = self.latest.get_or_insert_with(|| {
            let definitions = lesson.sequence().listing(lesson.step(), &lesson.inputs());
            (document, language, codegen::program(&definitions, language))
        });
        program
    }

    /// A tab that `is_new` scrolls to the program's loop.
    pub fn show(&mut self, ui: &mut Ui, state: &AppState, is_new: bool, renderer: &Renderer) -> Option<Action> {
        let mut language = state.settings.language;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            ui.spacing_mut().button_padding.x = 8.0;
            ui.spacing_mut().interact_size.y = 28.0;
            for option in Language::iter() {
                ui.selectable_value(&mut language, option, option.name());
            }
        });
        ui.add_space(4.0);
        let mut job = LayoutJob::default();
        let program = self.program(state);
        for line in program.text.split_inclusive('\n') {
            let (code, comment) =
                line.split_at(line.find(state.settings.language.comment_mark()).unwrap_or(line.len()));
            for (part, hue) in [(code, Hue::Black), (comment, Hue::Green)] {
                let format = TextFormat::simple(FontId::monospace(14.0), renderer.ink(hue));
                job.append(part, 0.0, TextFormat { line_height: Some(LINE_HEIGHT), ..format });
            }
        }
        let area = ScrollArea::horizontal().show(ui, |ui| ui.add(Label::new(job).extend().selectable(true))).inner_rect;
        if let Some(line) = program.loop_line.filter(|_| is_new) {
            ui.scroll_to_rect(area.with_min_y(area.top() + line as f32 * LINE_HEIGHT), Some(Align::Min));
        }
        (language != state.settings.language).then_some(Action::ChangeSettings(Settings { language, ..state.settings }))
    }
}
