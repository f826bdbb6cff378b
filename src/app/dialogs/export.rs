//! The Export dialog: a preview, the choices, and saving with a progress bar.

use eframe::egui::{
    Align2, Color32, ColorImage, ProgressBar, Rect, ScrollArea, Sense, StrokeKind, TextureHandle, TextureOptions, Ui,
    pos2, vec2,
};
use strum::VariantArray;

use super::{SaveRow, offer_game};
use crate::app::render::{Renderer, paint};
use crate::app::widgets;
use crate::app::widgets::quoted;
use crate::app_state::action::{Action, DialogKind, FigureAction};
use crate::app_state::error::ActionError;
use crate::app_state::{AppState, LessonState, OpenLessonId, Subject};
use crate::codegen::Engine;
use crate::drawing::Theme;
use crate::export::{Content, ExportError, FileFormat, Job, PageOptions, PageRequest, PageShape, first_page, rgba};
use crate::lesson::{QuestionPage, StepSequence};
use crate::locale::{Locale, Message};
use crate::{export, files};

/// The preview fits in this many points.
const PREVIEW_SIZE: [f32; 2] = [512.0, 288.0];
/// The room that the choices take beside it.
const CHOICES_WIDTH: f32 = 528.0;
const PAGES_IN_A_FRAME: usize = 3;

/// Everything that decides what the preview shows.
#[derive(PartialEq)]
struct PreviewKey {
    lesson: OpenLessonId,
    revision: u64,
    request: PageRequest,
    options: PageOptions,
}

/// How much of the lesson is exported.
#[derive(Clone, Copy, Default, PartialEq)]
enum ExportRange {
    #[default]
    Stage,
    /// Every stage of the step.
    Step,
    /// Every stage of every step.
    Lesson,
}

#[derive(Default)]
pub struct ExportDialog {
    options: PageOptions,
    file_format: FileFormat,
    range: ExportRange,
    /// Until the user chooses one, a figure that has a frame is cropped to it.
    has_chosen_shape: bool,
    file: SaveRow,
    /// How many files the user has been told of, if any of them would be replaced.
    expected_files: usize,
    preview: Option<(PreviewKey, Result<TextureHandle, ExportError>)>,
    /// An export that is under way, with the lesson as it was at the start, which a reload must not change.
    job: Option<(Job, Subject)>,
}

impl ExportDialog {
    /// Gets ready to open on what is showing.
    pub fn prepare(&mut self, state: &AppState) {
        if self.file_format == FileFormat::Gif && !can_be_a_gif(state.active()) {
            self.file_format = FileFormat::Png;
        }
        self.options = PageOptions { background: None, ..self.options };
        self.has_chosen_shape = false;
        self.suggest_name(state);
        self.preview = None;
    }

    pub fn cancel(&mut self) {
        self.job = None;
    }

    pub fn options(&self, lesson: &LessonState) -> PageOptions {
        // A step of words alone has no figure to export.
        let content =
            if lesson.sequence().steps[lesson.step()].has_figure { self.options.content } else { Content::Slide };
        let has_frame = lesson.document().step.figure.crop.is_some() && self.range == ExportRange::Stage;
        let is_cropped = has_frame && content == Content::Figure && !self.has_chosen_shape;
        let shape = if is_cropped { PageShape::Cropped } else { self.options.shape };
        PageOptions { notation: lesson.notation(), content, shape, ..self.options }
    }

    pub fn show(&mut self, ui: &Ui, state: &AppState, renderer: &mut Renderer) -> Option<Vec<Action>> {
        let locale = state.locale();
        let room = ui.max_rect().size() - vec2(64.0, 64.0);
        widgets::modal(ui, locale.say(Message::ExportTitle), 1040.0, |ui| {
            ScrollArea::vertical().max_height((room.y - 130.0).max(60.0)).show(ui, |ui| {
                let both = |ui: &mut Ui| {
                    self.show_preview(ui, state.active(), renderer);
                    ui.add_enabled_ui(self.job.is_none(), |ui| self.show_choices(ui, state));
                };
                if room.x >= CHOICES_WIDTH + 300.0 { ui.horizontal_top(both) } else { ui.vertical(both) }
            });
            let outcome =
                if self.job.is_some() { self.continue_job(ui, renderer) } else { self.show_file_row(ui, state) };
            outcome.unwrap_or_else(|why| {
                self.file.problem = Some(why.to_string());
                Vec::new()
            })
        })
    }

    fn suggest_name(&mut self, state: &AppState) {
        let lesson = state.active().lesson();
        let step = state.active().step();
        let name = if let Some(question) = state.active().subject().question() {
            format!("{}-question", question.id)
        } else if self.range == ExportRange::Lesson || lesson.board {
            lesson.id.clone()
        } else {
            format!("{}-{}", lesson.id, lesson.steps[step].id)
        };
        self.file.suggest(&name, self.file_format.extension());
    }

    fn show_preview(&mut self, ui: &mut Ui, lesson: &LessonState, renderer: &mut Renderer) {
        let locale = lesson.sequence().locale;
        let beside = if ui.layout().is_horizontal() { CHOICES_WIDTH } else { 0.0 };
        let [width, height] = PREVIEW_SIZE;
        let shrink = ((ui.available_width() - beside) / width).clamp(0.1, 1.0);
        let (rect, response) = ui.allocate_exact_size(vec2(width, height) * shrink, Sense::hover());
        response.accessible_name(locale.say(Message::Preview));
        let mut request = lesson.own_page_request();
        // A GIF is never paused, so it has none of a paused frame's arrows.
        request.inputs.playing |= self.file_format == FileFormat::Gif;
        let key =
            PreviewKey { lesson: lesson.id(), revision: lesson.revision(), request, options: self.options(lesson) };
        if self.preview.as_ref().is_none_or(|(known, _)| *known != key) {
            let texture = preview_texture(ui, lesson.sequence(), &key, renderer);
            self.preview = Some((key, texture));
        }
        match &self.preview {
            Some((_, Ok(texture))) => paint_preview(ui, rect, texture),
            Some((_, Err(why))) => {
                let words = quoted(&why.to_string());
                widgets::within(ui, "refusal", rect, |ui| ui.colored_label(ui.visuals().error_fg_color, words));
            }
            None => {}
        }
    }

    fn show_choices(&mut self, ui: &mut Ui, state: &AppState) {
        let locale = state.locale();
        let format_before = self.file_format;
        let range_before = self.range;
        ui.vertical(|ui| {
            let moves = can_be_a_gif(state.active());
            let formats = FileFormat::VARIANTS.iter().filter(|&&format| moves || format != FileFormat::Gif);
            let formats: Vec<(&str, FileFormat)> = formats.map(|&format| (format.name(), format)).collect();
            widgets::choice(ui, locale.say(Message::Format), &mut self.file_format, &formats);
            let is_still = self.file_format != FileFormat::Gif;
            let whole = if state.practice.question().is_some() {
                locale.say(Message::WithSolution)
            } else {
                locale.say(Message::WholeLesson)
            };
            let lesson = state.active();
            let mut ranges = match lesson.sequence().steps[lesson.step()].stages.len() {
                1 => vec![(locale.say(Message::ThisStep), ExportRange::Stage)],
                _ if !is_still && !export::moves(lesson.sequence(), &lesson.own_page_request()) => {
                    vec![(locale.say(Message::AllStages), ExportRange::Step)]
                }
                _ => vec![
                    (locale.say(Message::ThisStage), ExportRange::Stage),
                    (locale.say(Message::AllStages), ExportRange::Step),
                ],
            };
            ranges.extend(is_still.then_some((whole, ExportRange::Lesson)));
            if ranges.iter().all(|(_, range)| *range != self.range) {
                self.range = ranges[0].1;
            }
            widgets::choice(ui, locale.say(Message::Steps), &mut self.range, &ranges);
            let shown = self.options(lesson);
            let chosen = show_page_choices(ui, lesson, shown, is_still);
            let (content, shape) = (self.options.content, self.options.shape);
            self.options = PageOptions { content, shape, ..chosen };
            if chosen.content != shown.content {
                self.options.content = chosen.content;
            }
            if chosen.shape != shown.shape {
                self.options.shape = chosen.shape;
                self.has_chosen_shape = true;
            }
            if is_still && lesson.document().step.paused_frame.is_some() {
                ui.checkbox(&mut self.options.frame_arrows, locale.say(Message::WithFrameArrows));
            }
            if self.file_format.holds_a_link() && state.practice.pages().is_none() {
                ui.checkbox(&mut self.options.has_link, locale.say(Message::HoldsLink));
            }
        });
        if self.file_format != format_before {
            let known: Vec<&str> = FileFormat::VARIANTS.iter().map(|format| format.extension()).collect();
            self.file.set_extension(self.file_format.extension(), &known);
        }
        if self.range != range_before && !self.file.is_edited {
            self.suggest_name(state);
        }
        if self.file_format == FileFormat::Pptx && format_before != FileFormat::Pptx {
            self.options.content = Content::Titled;
        } else if format_before == FileFormat::Pptx
            && self.file_format != FileFormat::Pptx
            && self.options.content == Content::Titled
        {
            self.options.content = Content::Figure;
        } else if self.range == ExportRange::Lesson
            && range_before != ExportRange::Lesson
            && self.file_format != FileFormat::Pptx
        {
            self.options.content = Content::Slide;
        }
    }

    fn is_numbered(&self) -> bool {
        self.range != ExportRange::Stage && self.file_format.is_one_page()
    }

    /// Each step and stage to export. The whole of a question is the question and its solution.
    fn stages(&self, state: &AppState) -> Vec<(usize, usize)> {
        let lesson = state.active();
        let steps = &lesson.sequence().steps;
        let stages_of = |step: usize| (0..steps[step].stages.len()).map(move |stage| (step, stage));
        match (self.range, state.practice.question()) {
            (ExportRange::Stage, _) => vec![(lesson.step(), lesson.stage().number)],
            (ExportRange::Step, _) => stages_of(lesson.step()).collect(),
            (ExportRange::Lesson, Some(question)) => {
                [QuestionPage::Asking, QuestionPage::Solution].map(|page| (question.question().step_of(page), 0)).into()
            }
            (ExportRange::Lesson, None) => (0..steps.len()).flat_map(stages_of).collect(),
        }
    }

    fn show_file_row(&mut self, ui: &mut Ui, state: &AppState) -> Result<Vec<Action>, ActionError> {
        let locale = state.locale();
        self.file_format = FileFormat::of(self.file.path()).unwrap_or(self.file_format);
        self.expected_files = if self.is_numbered() { self.stages(state).len() } else { 1 };
        let names = files::names(self.file.path(), self.is_numbered(), self.expected_files);
        let mut actions = Vec::new();
        let save = self.file.show(ui, locale, names.iter().any(|path| files::is_taken(path)), |ui| {
            if ui.button(locale.say(Message::Copy)).clicked() {
                actions.extend([Action::CloseDialog, Action::CopyFigure]);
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
            self.start_job(state)?;
        }
        Ok(actions)
    }

    fn start_job(&mut self, state: &AppState) -> Result<(), ActionError> {
        self.file.problem = None;
        self.file_format = FileFormat::of(self.file.path())?;
        files::check_destination(self.file.path())?;
        let lesson = state.active();
        let requests = self.stages(state).into_iter().map(|(step, stage)| lesson.page_request(step, stage)).collect();
        let options = self.options(lesson);
        let job = Job::new(lesson.sequence(), self.file_format, requests, options, None)?;
        self.job = Some((job, lesson.subject().clone()));
        Ok(())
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
            let has_made_a_page = match subject.question() {
                Some(question) => job.advance_question(question, &mut renderer.typesetter)?,
                None => job.advance(&subject.lesson, &mut renderer.typesetter)?,
            };
            if !has_made_a_page {
                return self.save(job, locale);
            }
        }
        self.job = Some((job, subject));
        Ok(Vec::new())
    }

    fn save(&self, job: Job, locale: Locale) -> Result<Vec<Action>, ActionError> {
        let warning = job.warnings.first().cloned();
        let contents = job.finish()?;
        let expected = files::names(self.file.path(), self.is_numbered(), self.expected_files);
        let mut names = files::names(self.file.path(), self.is_numbered(), contents.len()).into_iter();
        if let Some(taken) = names.find(|name| !expected.contains(name) && files::is_taken(name)) {
            return Err(ExportError::PageExists(taken).into());
        }
        let written = files::say_written(&files::write_all(self.file.path(), self.is_numbered(), &contents)?, locale);
        let message = match warning {
            Some(warning) => Action::Notify(format!("{written}, but {warning}.")),
            None => Action::Say(written),
        };
        Ok(vec![Action::CloseDialog, message])
    }
}

fn can_be_a_gif(lesson: &LessonState) -> bool {
    lesson.document().step.duration.is_some() || lesson.sequence().steps[lesson.step()].stages.len() > 1
}

fn show_page_choices(
    ui: &mut Ui,
    lesson: &LessonState,
    mut options: PageOptions,
    may_be_transparent: bool,
) -> PageOptions {
    let locale = lesson.sequence().locale;
    let contents = [
        (locale.say(Message::Figure), Content::Figure),
        (locale.say(Message::WithTitle), Content::Titled),
        (locale.say(Message::WithWorking), Content::Working),
        (locale.say(Message::Slide), Content::Slide),
    ];
    widgets::choice(ui, locale.say(Message::Content), &mut options.content, &contents);
    let shapes = [
        ("16:9", PageShape::Wide),
        ("4:3", PageShape::Standard),
        (locale.say(Message::Square), PageShape::Square),
        (locale.say(Message::Cropped), PageShape::Cropped),
    ];
    widgets::choice(ui, locale.say(Message::PageShape), &mut options.shape, &shapes);
    // Each choice of colours has a theme, and says whether the paper is left out.
    let colours = [
        (locale.say(Message::Light), (Theme::Light, false)),
        (locale.say(Message::Dark), (Theme::Dark, false)),
        (locale.say(Message::Print), (Theme::Print, false)),
        (locale.say(Message::Transparent), (Theme::Light, true)),
    ];
    let mut chosen = (options.theme, options.transparent && may_be_transparent);
    widgets::choice(
        ui,
        locale.say(Message::Colours),
        &mut chosen,
        if may_be_transparent { &colours } else { &colours[..3] },
    );
    (options.theme, options.transparent) = chosen;
    let background = options.background.unwrap_or(lesson.document().step.figure.background);
    options.background = widgets::background(ui, background, locale).or(options.background);
    let handles = [(locale.say(Message::WithHandles), true), (locale.say(Message::NoHandles), false)];
    widgets::choice(ui, locale.say(Message::Handles), &mut options.handles, &handles);
    options
}

fn preview_texture(
    ui: &Ui,
    sequence: &StepSequence,
    key: &PreviewKey,
    renderer: &mut Renderer,
) -> Result<TextureHandle, ExportError> {
    let [width, height] = key.options.pixels().map(f32::from);
    let scale = ((PREVIEW_SIZE[0] / width).min(PREVIEW_SIZE[1] / height) * ui.pixels_per_point()).min(1.0);
    let size = [width, height].map(|side| (side * scale).round().max(16.0) as u16);
    let page =
        first_page(sequence, &key.request, &PageOptions { size: Some(size), ..key.options }, &mut renderer.typesetter)?;
    let image = ColorImage::from_rgba_unmultiplied(page.pixels.map(usize::from), &rgba(&page));
    Ok(ui.load_texture("preview", image, TextureOptions::LINEAR))
}

fn paint_preview(ui: &Ui, rect: Rect, texture: &TextureHandle) {
    let size = texture.resolution_vec2() * (rect.size() / texture.resolution_vec2()).min_elem();
    let page = Align2::CENTER_CENTER.align_size_within_rect(size, rect);
    let whole_texture = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    ui.painter().rect_filled(page, 0.0, paint::colour(Theme::Light.border()));
    ui.painter().image(texture.id(), page, whole_texture, Color32::WHITE);
    ui.painter().rect_stroke(page, 0.0, ui.visuals().window_stroke, StrokeKind::Outside);
}
