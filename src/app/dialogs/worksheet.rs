//! The Worksheet window.

use std::path::PathBuf;

use eframe::egui::{DragValue, Ui};

use super::SaveRow;
use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app_state::action::Action;
use crate::app_state::error::ActionError;
use crate::export::{MAX_QUESTIONS, Paper, WorksheetOptions, WorksheetPart, worksheet_pdf};
use crate::expr::Notation;
use crate::files;
use crate::lesson::Lesson;
use crate::locale::Message;

pub struct WorksheetDialog {
    seed: u32,
    count: usize,
    paper: Paper,
    part: WorksheetPart,
    file: SaveRow,
}

impl WorksheetDialog {
    pub fn new(lesson: &Lesson) -> Self {
        let file = SaveRow::suggesting(&format!("{}-worksheet", lesson.id), "pdf");
        Self { seed: 1, count: 6, paper: Paper::A4, part: WorksheetPart::Both, file }
    }

    pub fn show(
        &mut self,
        ui: &Ui,
        lesson: &Lesson,
        notation: Notation,
        renderer: &mut Renderer,
    ) -> Option<Vec<Action>> {
        let locale = lesson.locale;
        widgets::modal(ui, &format!("{} · {}", lesson.title, locale.say(Message::Worksheet)), 520.0, |ui| {
            ui.weak(locale.say(Message::WorksheetHelp));
            widgets::row(ui, locale.say(Message::Sheet), |ui, name| {
                ui.add(DragValue::new(&mut self.seed).speed(0.1)).labelled_by(name);
            });
            widgets::row(ui, locale.say(Message::Questions), |ui, name| {
                ui.add(DragValue::new(&mut self.count).range(1..=MAX_QUESTIONS).speed(0.1)).labelled_by(name);
            });
            widgets::choice(
                ui,
                locale.say(Message::Paper),
                &mut self.paper,
                &[("A4", Paper::A4), (locale.say(Message::LetterPaper), Paper::Letter)],
            );
            let parts = [
                (locale.say(Message::BothParts), WorksheetPart::Both),
                (locale.say(Message::QuestionsOnly), WorksheetPart::Questions),
                (locale.say(Message::KeyOnly), WorksheetPart::Key),
            ];
            let part_before = self.part;
            widgets::choice(ui, locale.say(Message::Pages), &mut self.part, &parts);
            if self.part != part_before && !self.file.is_edited {
                let ending = if self.part == WorksheetPart::Key { "key" } else { "worksheet" };
                self.file.suggest(&format!("{}-{ending}", lesson.id), "pdf");
            }
            let mut close = false;
            if self.file.show(ui, locale, files::is_taken(self.file.path()), |ui| {
                close = ui.button(locale.say(Message::Close)).clicked();
            }) {
                match self.save(lesson, notation, renderer) {
                    Ok(paths) => {
                        self.file.note_saved();
                        // The dialog stays open after saving one part, as the other part needs the same sheet number.
                        let close = (self.part == WorksheetPart::Both).then_some(Action::CloseDialog);
                        return close.into_iter().chain([Action::Say(files::say_written(&paths, locale))]).collect();
                    }
                    Err(why) => self.file.problem = Some(why.to_string()),
                }
            }
            if close { vec![Action::CloseDialog] } else { Vec::new() }
        })
    }

    fn save(&self, lesson: &Lesson, notation: Notation, renderer: &mut Renderer) -> Result<Vec<PathBuf>, ActionError> {
        let path = self.file.path();
        let options = WorksheetOptions {
            seed: self.seed.into(),
            count: self.count,
            paper: self.paper,
            part: self.part,
            notation,
        };
        let bytes = worksheet_pdf(lesson, options, path, &mut renderer.typesetter)?;
        Ok(files::write_all(path, false, &[bytes])?)
    }
}
