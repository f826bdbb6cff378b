//! A tagged PDF with real text, and a bookmark for each step.

mod content;
mod fonts;

use pdf_writer::types::StructRole;
use pdf_writer::{Filter, Finish, Name, Rect, Ref, Str, TextStr};

use crate::drawing::{Item, Page, Role};
use crate::link::tagged;
use crate::locale::Locale;
use content::PageContent;
use fonts::Fonts;

const CATALOG: Ref = Ref::new(1);
const PAGES: Ref = Ref::new(2);
const INFO: Ref = Ref::new(3);
const FONTS: Ref = Ref::new(4);
const BOOKMARKS: Ref = Ref::new(5);
const STRUCTURE: Ref = Ref::new(6);
const DOCUMENT: Ref = Ref::new(7);

pub struct Pdf {
    writer: pdf_writer::Pdf,
    title: String,
    locale: Locale,
    pages: Vec<WrittenPage>,
    fonts: Fonts,
    next: Ref,
}

struct WrittenPage {
    id: Ref,
    heading: String,
    /// What a screen reader is told of each of its parts, in order.
    elements: Vec<Ref>,
}

impl Pdf {
    pub fn new(title: &str, locale: Locale) -> Self {
        let writer = pdf_writer::Pdf::new();
        Self { writer, title: title.into(), locale, pages: Vec::new(), fonts: Fonts::default(), next: Ref::new(8) }
    }

    /// The page has a point for every two pixels, so 1920×1080 is the usual slide of 13⅓ by 7½ inches.
    pub fn add(&mut self, page: &Page) {
        if self.pages.is_empty() {
            self.write_info(page);
        }
        let [width, height] = page.pixels.map(|pixels| f32::from(pixels) / 2.0);
        let id = self.next.bump();
        let mut content = PageContent::new(page, [width, height], &mut self.fonts);
        let mut elements = Vec::new();
        for item in &page.drawing {
            let (role, tag) = match item {
                Item::Group { role: Role::Title, .. } => (StructRole::H1, "H1"),
                _ if item.description().is_some() => (StructRole::Figure, "Figure"),
                Item::Group { .. } | Item::Text(_) => (StructRole::P, "P"),
                Item::Arrow(_) | Item::Primitive(_) => {
                    content.add_decoration(item);
                    continue;
                }
            };
            let (number, element_id) = (elements.len() as i32, self.next.bump());
            content.add_part(item, tag, number);
            let mut element = self.writer.struct_element(element_id);
            element.kind(role).parent(DOCUMENT).page(id);
            if let Some(description) = item.description() {
                element.alt(TextStr(description));
            }
            element.children().marked_content_id(number);
            elements.push(element_id);
        }
        let (stream, (packed, opacities)) = (self.next.bump(), content.finish());
        self.writer.stream(stream, &packed).filter(Filter::FlateDecode);
        let mut entry = self.writer.page(id);
        entry.parent(PAGES).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        entry.struct_parents(self.pages.len() as i32);
        let mut resources = entry.resources();
        resources.pair(Name(b"Font"), FONTS);
        let mut states = resources.ext_g_states();
        for (name, opacity) in opacities {
            states.insert(Name(name.as_bytes())).dict().pair(Name(b"ca"), opacity).pair(Name(b"CA"), opacity);
        }
        states.finish();
        self.pages.push(WrittenPage { id, heading: page.heading.clone(), elements });
    }

    /// It is the first thing in the file, where a link is looked for.
    fn write_info(&mut self, first_page: &Page) {
        let mut info = self.writer.document_info(INFO);
        if let Some(link) = &first_page.link {
            info.pair(Name(b"Vecbook"), Str(tagged(link).as_bytes()));
        }
        info.title(TextStr(&self.title)).subject(TextStr(&first_page.description)).producer(TextStr("Vecbook"));
    }

    pub fn finish(mut self) -> Result<Vec<u8>, subsetter::Error> {
        self.write_bookmarks();
        self.fonts.write(&mut self.writer, FONTS, &mut self.next)?;
        self.writer.pages(PAGES).count(self.pages.len() as i32).kids(self.pages.iter().map(|page| page.id));
        let mut catalog = self.writer.catalog(CATALOG);
        catalog.pages(PAGES).outlines(BOOKMARKS).lang(TextStr(&self.locale.to_string()));
        catalog.pair(Name(b"StructTreeRoot"), STRUCTURE);
        catalog.mark_info().marked(true);
        catalog.viewer_preferences().display_doc_title(true);
        catalog.finish();
        self.write_structure();
        Ok(self.writer.finish())
    }

    /// Pages that follow each other under one heading share a bookmark.
    fn write_bookmarks(&mut self) {
        let firsts: Vec<&WrittenPage> = self.pages.chunk_by(|a, b| a.heading == b.heading).map(|run| &run[0]).collect();
        let ids: Vec<Ref> = firsts.iter().map(|_| self.next.bump()).collect();
        for (index, page) in firsts.iter().enumerate() {
            let mut bookmark = self.writer.outline_item(ids[index]);
            bookmark.title(TextStr(&page.heading)).parent(BOOKMARKS);
            if index > 0 {
                bookmark.prev(ids[index - 1]);
            }
            if let Some(&next) = ids.get(index + 1) {
                bookmark.next(next);
            }
            bookmark.dest().page(page.id).fit();
        }
        let mut bookmarks = self.writer.outline(BOOKMARKS);
        if let Some((&first, &last)) = ids.first().zip(ids.last()) {
            bookmarks.first(first).last(last).count(ids.len() as i32);
        }
    }

    /// The order to read the pages' parts in, and the way back from each page to its parts.
    fn write_structure(&mut self) {
        let lists: Vec<Ref> = self.pages.iter().map(|_| self.next.bump()).collect();
        for (page, &list) in self.pages.iter().zip(&lists) {
            self.writer.indirect(list).array().items(page.elements.iter().copied());
        }
        let elements = self.pages.iter().flat_map(|page| page.elements.iter().copied());
        let mut document = self.writer.struct_element(DOCUMENT);
        document.kind(StructRole::Document).parent(STRUCTURE).insert(Name(b"K")).array().items(elements);
        document.finish();
        let mut root = self.writer.indirect(STRUCTURE).start::<pdf_writer::writers::StructTreeRoot<'_>>();
        root.child(DOCUMENT);
        let mut tree = root.parent_tree();
        let mut numbers = tree.nums();
        for (number, list) in (0..).zip(lists) {
            numbers.insert(number, list);
        }
    }
}
