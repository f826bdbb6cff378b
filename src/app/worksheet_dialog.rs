//! The Worksheet window.

use eframe::egui::{DragValue, Ui};

use super::easel::Easel;
use super::save_row::SaveRow;
use super::toast::Toast;
use super::widgets;
use crate::lesson::Lesson;
use crate::page::{MAX_QUESTIONS, Paper};
use crate::{files, publish};

pub struct WorksheetDialog {
    seed: u32,
    count: usize,
    paper: Paper,
    file: SaveRow,
}

impl WorksheetDialog {
    pub fn new(lesson: &Lesson) -> Self {
        let file = SaveRow::suggesting(&format!("{}-worksheet", lesson.id), "pdf");
        Self { seed: 1, count: 6, paper: Paper::A4, file }
    }

    /// Says whether it stays open.
    pub fn show(&mut self, ui: &Ui, lesson: &Lesson, easel: &mut Easel, toast: &mut Toast) -> bool {
        let mut open = true;
        let shown = widgets::modal(ui, &format!("{} · worksheet", lesson.title), 520.0, |ui| {
            ui.weak("Six questions to a page, then a worked answer key. Each sheet number gives other questions.");
            widgets::row(ui, "Sheet", |ui, name| {
                _ = ui.add(DragValue::new(&mut self.seed).speed(0.1)).labelled_by(name);
            });
            widgets::row(ui, "Questions", |ui, name| {
                ui.add(DragValue::new(&mut self.count).range(1..=MAX_QUESTIONS).speed(0.1)).labelled_by(name);
            });
            widgets::choice(ui, "Paper", &mut self.paper, &[("A4", Paper::A4), ("Letter", Paper::Letter)]);
            if self.file.show(ui, files::is_taken(self.file.path()), |ui| open = !ui.button("Close").clicked()) {
                let path = self.file.path();
                let made =
                    publish::worksheet(lesson, self.seed.into(), self.count, self.paper, path, &mut easel.typesetter);
                match made.and_then(|bytes| files::write_all(path, false, &[bytes])) {
                    Ok(paths) => {
                        toast.say(ui, files::say_written(&paths));
                        open = false;
                    }
                    Err(why) => self.file.problem = Some(why),
                }
            }
        });
        open && shown.is_some()
    }
}
