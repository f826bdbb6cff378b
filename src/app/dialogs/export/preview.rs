//! The pages of an export, to page through. The file is made by a job that starts from the same requests and options.

use eframe::egui::{
    Align2, Button, Color32, ColorImage, Rect, Sense, StrokeKind, TextureHandle, TextureOptions, Ui, Vec2, pos2, vec2,
};

use super::choices::Choices;
use super::{PAGES_IN_A_FRAME, advance};
use crate::app::render::paint;
use crate::app::widgets::{self, quoted};
use crate::app_state::{AppState, LessonState, OpenLessonId};
use crate::drawing::Page;
use crate::export::{ExportError, FileFormat, Job, PageOptions, PageRequest, PageShape, rgba};
use crate::locale::{Locale, Message};
use crate::typeset::Typesetter;

/// The preview fits in this many points.
const LARGEST: Vec2 = vec2(512.0, 288.0);
/// The side of a square of the pattern that shows through a transparent page.
const CHECK: f32 = 12.0;

/// Everything that decides what the pages are.
#[derive(PartialEq)]
struct PreviewKey {
    lesson: OpenLessonId,
    revision: u64,
    on_screen: PageRequest,
    choices: Choices,
}

pub struct Preview {
    key: PreviewKey,
    pub requests: Vec<PageRequest>,
    pub options: PageOptions,
    job: Result<Job, ExportError>,
    /// The index of the page that is wanted.
    index: usize,
    /// The latest page that was drawn. It stays on screen until the one that is wanted has been made.
    texture: Option<TextureHandle>,
    texture_index: Option<usize>,
}

impl Preview {
    /// The preview of these choices, which is the `earlier` one if nothing has changed.
    pub fn of(earlier: Option<Self>, state: &AppState, choices: Choices) -> Self {
        let lesson = state.active();
        let on_screen = lesson.own_page_request();
        let key = PreviewKey { lesson: lesson.id(), revision: lesson.revision(), on_screen, choices };
        let (index, texture) = match earlier {
            Some(earlier) if earlier.key == key => return earlier,
            Some(earlier) if earlier.key.choices.range == choices.range => (earlier.index, earlier.texture),
            _ => (0, None),
        };
        let requests = choices.requests(state);
        let options = choices.options(lesson, &requests);
        let job =
            Job::new(lesson.sequence(), choices.file_format, requests.clone(), options, None).map(Job::for_preview);
        Self { key, requests, options, job, index, texture, texture_index: None }
    }

    /// Starts to make the file whose pages these are.
    pub fn start_job(&self, lesson: &LessonState) -> Result<Job, ExportError> {
        Job::new(lesson.sequence(), self.key.choices.file_format, self.requests.clone(), self.options, None)
    }

    /// The pages that have been made so far.
    pub fn pages(&self) -> &[Page] {
        self.job.as_ref().map_or(&[], |job| job.previewed().0)
    }

    pub fn page_count(&self) -> usize {
        self.job.as_ref().map_or(1, |job| job.previewed().1)
    }

    pub fn shown_page(&self) -> Option<&Page> {
        self.pages().get(self.index)
    }

    /// Makes a few more pages, and says whether others are still to come. A GIF goes only as far as it is looked at.
    fn make_pages(&mut self, lesson: &LessonState, typesetter: &mut Typesetter) -> bool {
        for _ in 0..PAGES_IN_A_FRAME {
            let has_enough = self.key.choices.file_format == FileFormat::Gif && self.shown_page().is_some();
            let (Ok(job), false) = (&mut self.job, has_enough) else { return false };
            match advance(job, lesson.subject(), typesetter) {
                Ok(true) => {}
                Ok(false) => {
                    self.index = self.index.min(self.page_count().saturating_sub(1));
                    return false;
                }
                Err(why) => self.job = Err(why),
            }
        }
        true
    }

    pub fn show(&mut self, ui: &mut Ui, width: f32, lesson: &LessonState, typesetter: &mut Typesetter) {
        if self.make_pages(lesson, typesetter) {
            ui.request_repaint();
        }
        let locale = lesson.sequence().locale;
        let size = LARGEST * (width / LARGEST.x).clamp(0.1, 1.0);
        ui.vertical(|ui| {
            ui.set_width(size.x);
            let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
            response.accessible_name(locale.say(Message::Preview));
            if let Some(page) = self.shown_page().filter(|_| self.texture_index != Some(self.index)) {
                (self.texture, self.texture_index) = (Some(texture_of(ui, page, size)), Some(self.index));
            }
            match (&self.job, &self.texture) {
                (Err(why), _) => {
                    let words = quoted(&why.to_string());
                    widgets::within(ui, "refusal", rect, |ui| ui.colored_label(ui.visuals().error_fg_color, words));
                }
                (Ok(_), Some(texture)) => self.paint(ui, rect, texture),
                (Ok(_), None) => {}
            }
            ui.horizontal(|ui| self.show_caption(ui, locale));
        });
    }

    /// The buttons that turn the pages, and the page's size.
    fn show_caption(&mut self, ui: &mut Ui, locale: Locale) {
        let count = self.page_count();
        if count > 1 {
            let turn = |ui: &mut Ui, sign: &str, name: Message, is_possible: bool| {
                ui.add_enabled(is_possible, Button::new(sign)).accessible_name(locale.say(name)).clicked()
            };
            let goes_back = turn(ui, "←", Message::PreviousPage, self.index > 0);
            let goes_on = turn(ui, "→", Message::FollowingPage, self.index + 1 < count);
            self.index = self.index + usize::from(goes_on) - usize::from(goes_back);
            let place = [("part", (self.index + 1).into()), ("whole", count.into())];
            widgets::announce(&ui.label(locale.say_with(Message::PartOfWhole, place)));
            if goes_back || goes_on {
                ui.request_repaint();
            }
        }
        // A cropped page is fitted inside the size that is chosen, so it has a size of its own.
        let has_own_size = self.key.choices.has_pixels() && self.options.shape == PageShape::Cropped;
        if let Some(Page { pixels: [across, down], .. }) = self.shown_page().filter(|_| has_own_size) {
            ui.weak(format!("{across}×{down}"));
        }
    }

    fn paint(&self, ui: &Ui, rect: Rect, texture: &TextureHandle) {
        let fitted = |size: Vec2, room: Rect| {
            Align2::CENTER_CENTER.align_size_within_rect(size * (room.size() / size).min_elem(), room)
        };
        // A slide has its paper and its own shape, whatever the page on it has.
        let is_a_slide = self.key.choices.file_format == FileFormat::Pptx;
        let [across, down] = self.options.pixels().map(f32::from);
        let sheet = fitted(if is_a_slide { vec2(across, down) } else { texture.resolution_vec2() }, rect);
        let (painter, theme) = (ui.painter(), self.options.theme);
        painter.rect_filled(sheet, 0.0, paint::colour(theme.paper()));
        if self.options.transparent && !is_a_slide {
            for row in 0..(sheet.height() / CHECK).ceil() as u8 {
                for column in (row % 2..(sheet.width() / CHECK).ceil() as u8).step_by(2) {
                    let square =
                        Rect::from_min_size(sheet.min + vec2(column.into(), row.into()) * CHECK, Vec2::splat(CHECK));
                    painter.rect_filled(square.intersect(sheet), 0.0, paint::colour(theme.border().faded(0.4)));
                }
            }
        }
        let whole_texture = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        painter.image(texture.id(), fitted(texture.resolution_vec2(), sheet), whole_texture, Color32::WHITE);
        painter.rect_stroke(sheet, 0.0, ui.visuals().window_stroke, StrokeKind::Inside);
    }
}

/// The page's own drawing, with no more pixels than fit in `room` or than the file will have.
fn texture_of(ui: &Ui, page: &Page, room: Vec2) -> TextureHandle {
    let [across, down] = page.pixels.map(f32::from);
    let scale = ((room / vec2(across, down)).min_elem() * ui.pixels_per_point()).min(1.0);
    let small = Page { pixels: [across, down].map(|side| (side * scale).round().max(1.0) as u16), ..page.clone() };
    let image = ColorImage::from_rgba_unmultiplied(small.pixels.map(usize::from), &rgba(&small));
    ui.load_texture("preview", image, TextureOptions::LINEAR)
}
