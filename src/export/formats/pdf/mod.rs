//! A tagged PDF with real text, and a bookmark for each step.

mod content;
mod links;
mod missing_entries;
#[cfg(test)]
mod tests;
mod text;

use krilla::configure::{ConfigurationBuilder, PdfVersion};
use krilla::destination::XyzDestination;
use krilla::geom::Point;
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::tagging::TagTree;
use krilla::{Document, SerializeSettings};

use crate::drawing::Page;
use crate::export::ExportError;
use crate::locale::Locale;
use text::Fonts;

pub struct Pdf {
    document: Document,
    metadata: Metadata,
    /// The link to the first page, as a fragment.
    link: Option<String>,
    /// The heading of each page so far.
    headings: Vec<String>,
    tags: TagTree,
    fonts: Fonts,
}

impl Pdf {
    pub fn new(title: &str, locale: Locale) -> Self {
        // From version 1.6 on, `krilla` writes an entry that Poppler reports as a syntax error.
        let configuration = ConfigurationBuilder::new().with_version(PdfVersion::Pdf15).finish().unwrap_or_default();
        // XMP would only repeat the title and the description.
        let settings = SerializeSettings { configuration, xmp_metadata: false, ..SerializeSettings::default() };
        Self {
            document: Document::new_with(settings),
            metadata: Metadata::new().title(title.into()).language(locale.to_string()).producer("Vecbook".into()),
            link: None,
            headings: Vec::new(),
            tags: TagTree::new(),
            fonts: Fonts::default(),
        }
    }

    /// Adds a page with a point for every two pixels, so 1920×1080 is the usual slide of 13⅓ by 7½ inches.
    pub fn add(&mut self, page: &Page) {
        if self.headings.is_empty() {
            self.metadata = self.metadata.clone().description(page.description.clone());
            self.link = page.link.clone();
        }
        self.headings.push(page.heading.clone());
        let size = page.pixels.map(|pixels| f32::from(pixels) / 2.0);
        let mut sheet = self.document.start_page_with(PageSettings::from_wh(size[0], size[1]).unwrap_or_default());
        self.tags.children.extend(content::draw(page, size, sheet.surface(), &mut self.fonts));
        self.tags.children.extend(links::add(&page.drawing, f64::from(size[0]) / page.size.width, &mut sheet));
    }

    pub fn finish(mut self) -> Result<Vec<u8>, ExportError> {
        self.document.set_outline(bookmarks(&self.headings));
        self.document.set_tag_tree(self.tags);
        self.document.set_metadata(self.metadata);
        let file = self.document.finish().map_err(|error| ExportError::Pdf(error.to_string()))?;
        missing_entries::with_missing_entries(&file, self.link.as_deref())
            .ok_or_else(|| ExportError::Pdf("its table of objects cannot be read".into()))
    }
}

/// Pages that follow each other under one heading share a bookmark.
fn bookmarks(headings: &[String]) -> Outline {
    let mut outline = Outline::new();
    let mut first_page = 0;
    for pages in headings.chunk_by(|a, b| a == b) {
        let top = XyzDestination::new(first_page, Point::from_xy(0.0, 0.0));
        outline.push_child(OutlineNode::new(pages[0].clone(), top));
        first_page += pages.len();
    }
    outline
}
