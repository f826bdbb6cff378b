//! A PowerPoint deck, with a slide for each page. Its figure is native shapes, and its text is in the speaker's notes.

mod package;
mod shapes;
mod text;
mod winding;

use kurbo::{Size, TranslateScale};
use zip::result::ZipResult;

use crate::drawing::{Item, Page, Role, Theme};
use crate::locale::Locale;
use shapes::SlideWriter;

/// A slide is this many points high, unless it is too wide or too narrow for that.
const HEIGHT: f64 = 540.0;

pub struct Pptx {
    title: String,
    locale: Locale,
    /// In points. Every slide of a deck has the same size and the same theme.
    size: Size,
    theme: Theme,
    slides: Vec<Slide>,
}

struct Slide {
    /// The XML of its shapes.
    shapes: String,
    notes: Vec<String>,
}

impl Pptx {
    /// The slides have the shape of a picture with these sides.
    pub fn new(title: &str, locale: Locale, [across, down]: [u16; 2]) -> Self {
        // PowerPoint takes a side of from 1 to 56 inches.
        let width = (HEIGHT * f64::from(across) / f64::from(down)).clamp(72.0, 4_032.0);
        Self { title: title.into(), locale, size: Size::new(width, HEIGHT), theme: Theme::Light, slides: Vec::new() }
    }

    /// The page goes in the middle of its slide, as large as will fit.
    pub fn add(&mut self, page: &Page) {
        self.theme = page.theme;
        let scale = (self.size.width / page.size.width).min(self.size.height / page.size.height);
        let to_slide = TranslateScale::new((self.size - page.size * scale).to_vec2() / 2.0, scale);
        let mut writer = SlideWriter::new(to_slide, self.locale);
        let is_title = |item: &&Item| matches!(item, Item::Group { role: Role::Title, .. });
        let mut shapes = writer.title(&page.heading, page.drawing.iter().find(is_title));
        for item in page.drawing.iter().filter(|item| !is_title(item)) {
            shapes.extend(writer.item(item).into_iter().map(|shape| shape.xml));
        }
        self.slides.push(Slide { shapes, notes: page.notes.clone() });
    }

    pub fn finish(self) -> ZipResult<Vec<u8>> {
        package::write(&self)
    }
}
