//! The Export window: a preview, the choices, and saving with progress.

use std::sync::Arc;

use eframe::egui::{
    Align2, ColorImage, ProgressBar, Rect, ScrollArea, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, pos2, vec2,
};

use super::easel::Easel;
use super::field::quoted;
use super::save_row::SaveRow;
use super::session::Session;
use super::toast::Toast;
use super::widgets::choice;
use super::{host, widgets};
use crate::drawing::Theme;
use crate::lesson::Lesson;
use crate::page::{Content, Options, Shape, Shot};
use crate::publish::{self, Job, Kind};
use crate::{export, files};

/// The preview fits in this many points.
const PREVIEW: [f32; 2] = [512.0, 288.0];

/// The room that the choices take beside it.
const CHOICES_WIDTH: f32 = 428.0;

/// A lesson and its revision, then how it is shown.
type Previewed = (usize, u64, Shot, Options);

#[derive(Default)]
pub struct ExportDialog {
    open: bool,
    options: Options,
    kind: Kind,
    whole_lesson: bool,
    file: SaveRow,
    /// The picture, or why the step cannot be exported.
    preview: Option<(Previewed, Result<TextureHandle, String>)>,
    /// With the lesson as it was at the start, which a reload must not change under it.
    job: Option<(Job, Arc<Lesson>)>,
}

/// The steps that "Whole lesson" exports. Those of a question are the question and its solution.
fn whole_lesson(session: &Session) -> Vec<usize> {
    let count = session.lesson().steps.len();
    if session.is_question { vec![0, count - 1] } else { (0..count).collect() }
}

impl ExportDialog {
    pub fn is_open(&self) -> bool {
        self.open
    }

    pub fn close(&mut self) {
        (self.open, self.job) = (false, None);
    }

    pub fn open(&mut self, session: &mut Session) {
        if self.kind == Kind::Gif && session.shown().duration.is_none() {
            self.kind = Kind::Png;
        }
        self.suggest_name(session);
        (self.open, self.preview) = (true, None);
    }

    fn suggest_name(&mut self, session: &Session) {
        let lesson = session.lesson();
        let step = &lesson.steps[session.place().step];
        let name = match (session.is_question, self.whole_lesson) {
            (true, _) => format!("{}-question", lesson.id),
            (false, true) => lesson.id.clone(),
            (false, false) => format!("{}-{}", lesson.id, step.id),
        };
        self.file.suggest(&name, &self.kind.extension());
    }

    /// Puts the step on the clipboard, with the choices that were last made here.
    pub fn copy(&mut self, ui: &Ui, session: &mut Session, easel: &mut Easel, toast: &mut Toast) {
        let shot = session.shot(session.place().step);
        let options = Options { format: session.settings.format, ..self.options };
        match publish::sheet(session.lesson(), &shot, &options, &mut easel.typesetter) {
            Ok(sheet) => {
                let [width, height] = sheet.pixels;
                let message = format!("Copied, {width}×{height}. Paste it into your slide.");
                toast.say_when_copied(host::copy_image(ui.ctx(), &sheet), message);
            }
            Err(why) => toast.notify(format!("Nothing was copied: {why}.")),
        }
    }

    pub fn show(&mut self, ui: &Ui, session: &mut Session, easel: &mut Easel, toast: &mut Toast) {
        if !self.open {
            return;
        }
        self.options.format = session.settings.format;
        let room = ui.max_rect().size() - vec2(64.0, 64.0);
        let shown = widgets::modal(ui, "Export", 940.0, |ui| {
            ScrollArea::vertical().max_height((room.y - 130.0).max(60.0)).show(ui, |ui| {
                let mut both = |ui: &mut Ui| {
                    self.preview(ui, session, easel);
                    ui.add_enabled_ui(self.job.is_none(), |ui| self.choices(ui, session));
                };
                if room.x >= CHOICES_WIDTH + 300.0 {
                    ui.horizontal_top(&mut both)
                } else {
                    ui.vertical(&mut both)
                };
            });
            if self.job.is_some() {
                self.work(ui, easel, toast);
            } else {
                self.actions(ui, session, easel, toast);
            }
        });
        if shown.is_none() {
            self.close();
        }
    }

    fn preview(&mut self, ui: &mut Ui, session: &mut Session, easel: &mut Easel) {
        let beside = if ui.layout().is_horizontal() { CHOICES_WIDTH } else { 0.0 };
        let shrink = ((ui.available_width() - beside) / PREVIEW[0]).clamp(0.1, 1.0);
        let (rect, response) = ui.allocate_exact_size(vec2(PREVIEW[0], PREVIEW[1]) * shrink, Sense::hover());
        response.accessible_name("Preview");
        let key = (session.place().lesson, session.revision, session.shot(session.place().step), self.options);
        self.preview.take_if(|(known, _)| *known != key);
        let (_, texture) = self.preview.get_or_insert_with(|| {
            let full = self.options.pixels().map(f32::from);
            let scale = ((PREVIEW[0] / full[0]).min(PREVIEW[1] / full[1]) * ui.pixels_per_point()).min(1.0);
            let small =
                Options { size: Some(full.map(|side| (side * scale).round().max(16.0) as u16)), ..self.options };
            let texture = publish::sheet(session.lesson(), &key.2, &small, &mut easel.typesetter).map(|sheet| {
                let image = ColorImage::from_rgba_unmultiplied(sheet.pixels.map(usize::from), &export::rgba(&sheet));
                ui.load_texture("preview", image, TextureOptions::LINEAR)
            });
            (key, texture)
        });
        let texture = match texture {
            Ok(texture) => texture,
            Err(why) => {
                return widgets::within(ui, "refusal", rect, |ui| {
                    ui.colored_label(ui.visuals().error_fg_color, quoted(why));
                });
            }
        };
        let size = texture.resolution_vec2() * (rect.size() / texture.resolution_vec2()).min_elem();
        let page = Align2::CENTER_CENTER.align_size_within_rect(size, rect);
        ui.painter().rect_filled(page, 0.0, super::paint::colour(Theme::Light.border()));
        ui.painter().image(
            texture.id(),
            page,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            eframe::egui::Color32::WHITE,
        );
        ui.painter().rect_stroke(page, 0.0, ui.visuals().window_stroke, StrokeKind::Outside);
    }

    fn choices(&mut self, ui: &mut Ui, session: &mut Session) {
        let moves = session.shown().duration.is_some();
        let (before, options) = ((self.kind, self.whole_lesson), &mut self.options);
        ui.vertical(|ui| {
            let kinds: Vec<_> = Kind::ALL.into_iter().filter(|&(_, kind)| moves || kind != Kind::Gif).collect();
            choice(ui, "Format", &mut self.kind, &kinds);
            let still = self.kind != Kind::Gif;
            let all =
                [("This step", false), (if session.is_question { "With its solution" } else { "Whole lesson" }, true)];
            self.whole_lesson &= still;
            choice(ui, "Steps", &mut self.whole_lesson, &all[..if still { 2 } else { 1 }]);
            choice(
                ui,
                "Content",
                &mut options.content,
                &[("Figure", Content::Figure), ("With working", Content::Working), ("Slide", Content::Slide)],
            );
            choice(
                ui,
                "Shape",
                &mut options.shape,
                &[
                    ("16:9", Shape::Wide),
                    ("4:3", Shape::Standard),
                    ("Square", Shape::Square),
                    ("Cropped", Shape::Cropped),
                ],
            );
            let looks = [
                ("Light", (Theme::Light, false)),
                ("Dark", (Theme::Dark, false)),
                ("Print", (Theme::Print, false)),
                ("Transparent", (Theme::Light, true)),
            ];
            let mut look = (options.theme, options.transparent && still);
            choice(ui, "Colours", &mut look, &looks[..if still { 4 } else { 3 }]);
            (options.theme, options.transparent) = look;
            choice(ui, "Grid", &mut options.grid, &[("With grid", true), ("No grid", false)]);
            choice(ui, "Handles", &mut options.handles, &[("With handles", true), ("No handles", false)]);
        });
        if self.kind != before.0 {
            self.file.set_extension(&self.kind.extension(), &Kind::ALL.map(|(name, _)| name));
        }
        if self.whole_lesson != before.1 && !self.file.is_edited {
            self.suggest_name(session);
        }
        if self.whole_lesson && !before.1 {
            self.options.content = Content::Slide;
        }
    }

    fn is_numbered(&self) -> bool {
        self.whole_lesson && self.kind.is_one_page()
    }

    fn actions(&mut self, ui: &mut Ui, session: &mut Session, easel: &mut Easel, toast: &mut Toast) {
        self.kind = Kind::of(self.file.path()).unwrap_or(self.kind);
        let (path, steps) = (self.file.path(), whole_lesson(session).len());
        let taken = files::names(path, self.is_numbered(), steps).iter().any(|path| files::is_taken(path));
        let (mut copy, mut close) = (false, false);
        if self.file.show(ui, taken, |ui| (copy, close) = (ui.button("Copy").clicked(), ui.button("Close").clicked())) {
            self.file.problem = self.start(session).err();
        }
        if copy {
            self.copy(ui, session, easel, toast);
        }
        self.open = !(copy || close);
    }

    fn start(&mut self, session: &mut Session) -> Result<(), String> {
        self.kind = Kind::of(self.file.path())?;
        files::check_destination(self.file.path())?;
        let steps = if self.whole_lesson { whole_lesson(session) } else { vec![session.place().step] };
        let shots = steps.into_iter().map(|step| session.shot(step)).collect();
        let lesson = session.lessons[session.place().lesson].clone();
        self.job = Some((Job::new(&lesson, self.kind, shots, self.options, None)?, lesson));
        Ok(())
    }

    /// Makes a few pages in each frame.
    fn work(&mut self, ui: &mut Ui, easel: &mut Easel, toast: &mut Toast) {
        let Some((mut job, lesson)) = self.job.take() else { return };
        let (done, total) = job.progress();
        ui.add(ProgressBar::new(done as f32 / total as f32).desired_height(32.0).text(format!("{done} of {total}")))
            .accessible_name("Progress");
        ui.request_repaint();
        if ui.button("Cancel").clicked() {
            return;
        }
        match (0..3).try_fold(true, |_, _| job.advance(&lesson, &mut easel.typesetter)) {
            Ok(true) => self.job = Some((job, lesson)),
            Ok(false) => self.file.problem = self.save(ui, job, toast).err(),
            Err(why) => self.file.problem = Some(why),
        }
    }

    fn save(&mut self, ui: &Ui, job: Job, toast: &mut Toast) -> Result<(), String> {
        let warnings = job.warnings.clone();
        let paths = files::write_all(self.file.path(), self.is_numbered(), &job.finish()?)?;
        let written = files::say_written(&paths);
        match warnings.first() {
            Some(warning) => toast.notify(format!("{written}, but {warning}.")),
            None => toast.say(ui, written),
        }
        self.open = false;
        Ok(())
    }
}
