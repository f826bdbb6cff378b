//! A PowerPoint deck, with a slide for each page. A page's figure is native shapes, and its text is in the speaker's notes.

mod drawingml;
mod package;
mod parts;
mod shapes;
mod text;
mod winding;

use kurbo::{Size, TranslateScale};
use zip::result::ZipResult;

use crate::drawing::{Item, Page, Role, Theme};
use crate::locale::Locale;
use package::Package;
use shapes::SlideWriter;

/// A slide is this many points high, unless it is too wide or too narrow for that.
const HEIGHT: f64 = 540.0;

pub struct Pptx {
    deck: Deck,
    /// The slides so far, which are compressed as they come.
    package: Package,
}

/// What all of the slides share.
struct Deck {
    title: String,
    locale: Locale,
    /// The size of a slide, in points. Every slide of a deck has the same size and the same theme.
    size: Size,
    theme: Theme,
}

impl Pptx {
    /// The slides have the shape of a picture with these sides.
    pub fn new(title: &str, locale: Locale, [across, down]: [u16; 2]) -> ZipResult<Self> {
        // PowerPoint takes a side of from 1 to 56 inches.
        let width = (HEIGHT * f64::from(across) / f64::from(down)).clamp(72.0, 4_032.0);
        let deck = Deck { title: title.into(), locale, size: Size::new(width, HEIGHT), theme: Theme::Light };
        Ok(Self { deck, package: Package::new()? })
    }

    /// The page goes in the middle of its slide, as large as will fit.
    pub fn add(&mut self, page: &Page) -> ZipResult<()> {
        self.deck.theme = page.theme;
        let Deck { size, locale, .. } = self.deck;
        let scale = (size.width / page.size.width).min(size.height / page.size.height);
        let to_slide = TranslateScale::new((size - page.size * scale).to_vec2() / 2.0, scale);
        let mut writer = SlideWriter::new(to_slide, locale);
        let is_title = |item: &&Item| matches!(item, Item::Group { role: Role::Title, .. });
        let mut shapes = vec![writer.title(&page.heading, page.drawing.iter().find(is_title))];
        for item in page.drawing.iter().filter(|item| !is_title(item)) {
            shapes.extend(writer.item(item).into_iter().map(|shape| shape.xml));
        }
        self.package.add_slide(shapes, &writer.addresses, &page.notes)
    }

    pub fn finish(self) -> ZipResult<Vec<u8>> {
        self.package.finish(&self.deck)
    }
}
