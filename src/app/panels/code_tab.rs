//! The Code tab: the step as a program.

use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, FontId, Label, ScrollArea, TextFormat, Ui};
use strum::IntoEnumIterator;

use crate::app::dialogs::offer_game;
use crate::app::render::Renderer;
use crate::app_state::action::Action;
use crate::app_state::{AppState, Settings};
use crate::codegen;
use crate::codegen::{Language, Program};
use crate::document::Document;
use crate::lesson::Inputs;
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
        // A listing runs its loop from the start, so it is not made again for each frame of a game.
        let version = |document: &Document| document.step.loop_status.as_ref()?.version.clone();
        let is_in_play = |known: &Document| {
            lesson.inputs().playing
                && version(known).zip(version(&document)).is_some_and(|(old, new)| Arc::ptr_eq(&old, &new))
        };
        self.latest.take_if(|(known, known_language, _)| {
            *known_language != language || !(Rc::ptr_eq(known, &document) || is_in_play(known))
        });
        let (.., program) = self.latest.get_or_insert_with(|| {
            let definitions = lesson.sequence().listing(lesson.step(), &Inputs { frame_rate: None, ..lesson.inputs() });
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
        let opens_game = offer_game(ui, state);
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
        let changed = Action::ChangeSettings(Settings { language, ..state.settings });
        opens_game.or((language != state.settings.language).then_some(changed))
    }
}
