//! The Export dialog: a preview, the choices, and saving with a progress bar.

mod choices;
mod preview;
mod rows;

use eframe::egui::{ProgressBar, ScrollArea, Ui, vec2};
use strum::VariantArray;

use super::{SaveRow, offer_game};
use crate::app::render::Renderer;
use crate::app::widgets;
use crate::app_state::action::{Action, DeckAction, DialogKind, FigureAction};
use crate::app_state::error::ActionError;
use crate::app_state::{AppState, LessonState, Place, Subject};
use crate::codegen::Engine;
use crate::drawing::Page;
use crate::export::{ExportError, ExportSettings, FileFormat, Job, one_page};
use crate::locale::{Locale, Message};
use crate::typeset::Typesetter;
use crate::{export, files};
use choices::{Choices, ExportRange, Owner};
use preview::Preview;

/// The room that the choices take beside the preview.
const CHOICES_WIDTH: f32 = 548.0;
const PAGES_IN_A_FRAME: usize = 3;

#[derive(Default)]
pub struct ExportDialog {
    /// The choices that the dialog shows, and what they belong to.
    choices: Choices,
    owner: Owner,
    /// The choices of each other owner. Those of a deck or an opened picture never reach another figure.
    set_aside: Vec<(Owner, Choices)>,
    file: SaveRow,
    /// How many files the user has been told of, if any of them would be replaced.
    expected_files: usize,
    preview: Option<Preview>,
    /// The previewed page that Copy has just been clicked on.
    copied: Option<Page>,
    /// An export that is under way, with the lesson as it was at the start, which a reload must not change.
    job: Option<(Job, Subject)>,
}

impl ExportDialog {
    /// Gets ready to open on what is showing.
    pub fn prepare(&mut self, state: &AppState) {
        self.take_choices_of(state.active());
        if self.choices.file_format == FileFormat::Gif && !choices::can_be_a_gif(state.active()) {
            self.choices.file_format = FileFormat::Png;
        }
        if self.owner == Owner::AnyFigure {
            // Each figure has a background and perhaps a frame of its own.
            self.choices.settings.background = None;
            self.choices.settings.shape.take_if(|_| state.active().document().step.figure.crop.is_some());
        }
        self.choices.keep_to_what_is_offered(state);
        self.suggest_name(state);
        self.preview = None;
    }

    pub fn cancel(&mut self) {
        (self.job, self.preview) = (None, None);
    }

    /// Has the step that a picture has opened on start from that picture's settings.
    pub fn take_picture_settings(&mut self, place: Place, settings: ExportSettings) {
        self.switch_to(Owner::Picture(place.lesson, place.step));
        self.choices = Choices { settings, ..Choices::default() };
    }

    fn take_choices_of(&mut self, lesson: &LessonState) {
        let picture = Owner::Picture(lesson.id(), lesson.step());
        let is_a_picture = self.owner == picture || self.set_aside.iter().any(|(owner, _)| *owner == picture);
        let other = if lesson.sequence().deck { Owner::Deck(lesson.id()) } else { Owner::AnyFigure };
        self.switch_to(if is_a_picture { picture } else { other });
    }

    fn switch_to(&mut self, owner: Owner) {
        self.set_aside.push((self.owner, self.choices));
        let known = self.set_aside.iter().position(|(known, _)| *known == owner);
        self.choices = known.map_or_else(|| Choices::for_new(owner), |index| self.set_aside.swap_remove(index).1);
        self.owner = owner;
    }

    /// The page that the preview was showing, or else the stage that is on screen with the latest choices.
    pub fn page_to_copy(&mut self, lesson: &LessonState, typesetter: &mut Typesetter) -> Result<Page, ExportError> {
        if let Some(page) = self.copied.take() {
            return Ok(page);
        }
        self.take_choices_of(lesson);
        let choices = Choices { file_format: FileFormat::Png, range: ExportRange::Stage, ..self.choices };
        let requests = [lesson.own_page_request()];
        one_page(lesson.sequence(), &requests[0], &choices.options(lesson, &requests), typesetter)
    }

    #[cfg(test)]
    pub fn previewed_pages(&self) -> &[Page] {
        self.preview.as_ref().map_or(&[], Preview::pages)
    }

    pub fn show(&mut self, ui: &Ui, state: &AppState, renderer: &mut Renderer) -> Option<Vec<Action>> {
        let locale = state.locale();
        let room = ui.max_rect().size() - vec2(64.0, 64.0);
        widgets::modal(ui, locale.say(Message::ExportTitle), 1060.0, |ui| {
            if self.job.is_none() {
                self.choices.file_format = FileFormat::of(self.file.path()).unwrap_or(self.choices.file_format);
                self.choices.keep_to_what_is_offered(state);
            }
            let before = self.choices;
            let mut preview = Preview::of(self.preview.take(), state, before);
            let is_wide = room.x >= CHOICES_WIDTH + 300.0;
            // The title, the file's name and the buttons stay in sight. The buttons wrap in a narrow window.
            let height = room.y - if is_wide { 130.0 } else { 205.0 };
            widgets::scrolling(ui, ScrollArea::vertical().max_height(height.max(60.0)), |ui| {
                let width = ui.available_width() - if is_wide { CHOICES_WIDTH } else { 0.0 };
                let both = |ui: &mut Ui| {
                    preview.show(ui, width, state.active(), &mut renderer.typesetter);
                    ui.add_enabled_ui(self.job.is_none(), |ui| {
                        ui.vertical(|ui| rows::show(ui, &mut self.choices, &preview, state));
                    });
                };
                if is_wide {
                    ui.horizontal_top(both)
                } else {
                    ui.vertical(both)
                };
            });
            if self.choices != before {
                self.follow_choices(before, state);
                ui.request_repaint();
            }
            let outcome = if self.job.is_some() {
                self.continue_job(ui, renderer)
            } else {
                self.show_file_row(ui, state, &preview)
            };
            self.preview = Some(preview);
            outcome.unwrap_or_else(|why| {
                self.file.problem = Some(why.to_string());
                Vec::new()
            })
        })
    }

    /// Keeps the file's name in step with the format and the range.
    fn follow_choices(&mut self, before: Choices, state: &AppState) {
        self.choices.keep_to_what_is_offered(state);
        if self.choices.file_format != before.file_format {
            let known: Vec<&str> = FileFormat::VARIANTS.iter().map(|format| format.extension()).collect();
            self.file.set_extension(self.choices.file_format.extension(), &known);
            // Slides of a figure that is built up go through its clicks.
            let lesson = state.active();
            let is_built_up = lesson.sequence().steps[lesson.step()].build_up(lesson.stage().number).count() > 1;
            let has_slides = matches!(self.choices.file_format, FileFormat::Pptx | FileFormat::Pdf);
            if is_built_up && has_slides && self.choices.range == ExportRange::Stage {
                self.choices.range = ExportRange::Step;
            }
        }
        if self.choices.range != before.range && !self.file.is_edited {
            self.suggest_name(state);
        }
    }

    fn suggest_name(&mut self, state: &AppState) {
        let lesson = state.active().lesson();
        let stem = if lesson.deck { &lesson.title } else { &lesson.id };
        let name = if let Some(question) = state.active().subject().question() {
            format!("{}-question", question.id)
        } else if self.choices.range == ExportRange::Lesson || lesson.board {
            stem.clone()
        } else {
            format!("{stem}-{}", lesson.steps[state.active().step()].id)
        };
        self.file.suggest(&name, self.choices.file_format.extension());
    }

    fn show_file_row(&mut self, ui: &mut Ui, state: &AppState, preview: &Preview) -> Result<Vec<Action>, ActionError> {
        let is_numbered = self.choices.is_numbered();
        let locale = state.locale();
        self.expected_files = if is_numbered { preview.page_count() } else { 1 };
        let names = files::names(self.file.path(), is_numbered, self.expected_files);
        let mut actions = Vec::new();
        let save = self.file.show(ui, locale, names.iter().any(|path| files::is_taken(path)), |ui| {
            if ui.button(locale.say(Message::Copy)).clicked() {
                self.copied = preview.shown_page().cloned();
                actions.extend([Action::CloseDialog, Action::CopyFigure]);
            }
            if !state.active().sequence().deck && ui.button(locale.say(Message::AddToSlides)).clicked() {
                actions.extend([Action::CloseDialog, DeckAction::AddSlide.into()]);
            }
            if state.editable_figure().is_some() && ui.button(locale.say(Message::ChangeFigure)).clicked() {
                actions.extend([Action::CloseDialog, FigureAction::Open.into()]);
            }
            if ui.button(locale.say(Message::WebPageButton)).clicked() {
                actions.push(Action::OpenDialog(DialogKind::Share));
            }
            actions.extend(offer_game(ui, state));
            if ui.button(locale.say(Message::Close)).clicked() {
                actions.push(Action::CloseDialog);
            }
        });
        if save && export::is_web_page(self.file.path()) {
            actions.push(Action::OpenDialog(DialogKind::Share));
        } else if save && Engine::of(self.file.path()).is_some() && super::game::is_a_game(state.active()) {
            actions.push(Action::OpenDialog(DialogKind::Game));
        } else if save {
            self.file.problem = None;
            FileFormat::of(self.file.path())?;
            files::check_destination(self.file.path())?;
            self.job = Some((preview.start_job(state.active())?, state.active().subject().clone()));
        }
        Ok(actions)
    }

    /// Makes a few pages in each frame, and saves the files after the last.
    fn continue_job(&mut self, ui: &mut Ui, renderer: &mut Renderer) -> Result<Vec<Action>, ActionError> {
        let Some((mut job, subject)) = self.job.take() else { return Ok(Vec::new()) };
        let locale = subject.lesson.locale;
        let (done, total) = job.progress();
        let bar = ProgressBar::new(done as f32 / total as f32)
            .desired_height(32.0)
            .text(locale.say_with(Message::PartOfWhole, [("part", done.into()), ("whole", total.into())]));
        ui.add(bar).accessible_name(locale.say(Message::Progress));
        ui.request_repaint();
        if ui.button(locale.say(Message::Cancel)).clicked() {
            return Ok(Vec::new());
        }
        for _ in 0..PAGES_IN_A_FRAME {
            if !advance(&mut job, &subject, &mut renderer.typesetter)? {
                return self.save(job, locale);
            }
        }
        self.job = Some((job, subject));
        Ok(Vec::new())
    }

    fn save(&self, job: Job, locale: Locale) -> Result<Vec<Action>, ActionError> {
        let is_numbered = self.choices.is_numbered();
        let warning = job.warnings.first().cloned();
        let contents = job.finish()?;
        let expected = files::names(self.file.path(), is_numbered, self.expected_files);
        let mut names = files::names(self.file.path(), is_numbered, contents.len()).into_iter();
        if let Some(taken) = names.find(|name| !expected.contains(name) && files::is_taken(name)) {
            return Err(ExportError::PageExists(taken).into());
        }
        let written = files::say_written(&files::write_all(self.file.path(), is_numbered, &contents)?, locale);
        let message = match warning {
            Some(warning) => Action::Notify(format!("{written}, but {warning}.")),
            None => Action::Say(written),
        };
        Ok(vec![Action::CloseDialog, message])
    }
}

/// Makes the next page of a lesson or a question, and says whether there was one.
fn advance(job: &mut Job, subject: &Subject, typesetter: &mut Typesetter) -> Result<bool, ExportError> {
    match subject.question() {
        Some(question) => job.advance_question(question, typesetter),
        None => job.advance(&subject.lesson, typesetter),
    }
}
