//! The files inside a `.pptx`, and the lists that tie them together.

use std::borrow::Cow;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::Deck;
use super::parts::{self, SCHEMAS};
use crate::drawing::Theme;
use crate::export::formats::xml::{Element, element};
use crate::text::SafeUrl;

const PRESENTATION: PartName = part_name("ppt/presentation.xml", "officeDocument");
const PRESENTATION_PROPERTIES: PartName = part_name("ppt/presProps.xml", "presProps");
const VIEW_PROPERTIES: PartName = part_name("ppt/viewProps.xml", "viewProps");
const MASTER: PartName = part_name("ppt/slideMasters/slideMaster1.xml", "slideMaster");
const LAYOUT: PartName = part_name("ppt/slideLayouts/slideLayout1.xml", "slideLayout");
const NOTES_MASTER: PartName = part_name("ppt/notesMasters/notesMaster1.xml", "notesMaster");
const THEME: PartName = part_name("ppt/theme/theme1.xml", "theme");
const NOTES_THEME: PartName = part_name("ppt/theme/theme2.xml", "theme");
const PROPERTIES: PartName = part_name("docProps/core.xml", "core-properties");
/// A slide's first two relationships are to its layout and its notes.
pub const FIRST_LINK_ID: usize = 3;
const LINK: &str = "hyperlink";

/// Where a part is in the package, and what the format calls its kind, such as `slide`.
#[derive(Clone)]
struct PartName {
    path: Cow<'static, str>,
    kind: &'static str,
}

const fn part_name(path: &'static str, kind: &'static str) -> PartName {
    PartName { path: Cow::Borrowed(path), kind }
}

/// A package that is being written. Only the names of its parts are kept uncompressed.
pub struct Package {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    parts: Vec<PartName>,
    slides: usize,
}

impl Package {
    pub fn new() -> ZipResult<Self> {
        let mut package = Self { zip: ZipWriter::new(Cursor::new(Vec::new())), parts: Vec::new(), slides: 0 };
        // Programs that guess a file's type know an Office file by this first entry.
        package.add_file("_rels/.rels", &relationships(&[PRESENTATION, PROPERTIES], ""))?;
        Ok(package)
    }

    /// Adds a slide with its shapes and the addresses of its links, and a page with its speaker's notes.
    pub fn add_slide(&mut self, shapes: Vec<Element>, addresses: &[SafeUrl], notes: &[String]) -> ZipResult<()> {
        self.slides += 1;
        let slide = slide_name(self.slides);
        let notes_slide =
            PartName { path: format!("ppt/notesSlides/notesSlide{}.xml", self.slides).into(), kind: "notesSlide" };
        let links = addresses.iter().map(|address| PartName { path: address.as_str().to_owned().into(), kind: LINK });
        let uses: Vec<PartName> = [LAYOUT, notes_slide.clone()].into_iter().chain(links).collect();
        self.add_part(slide.clone(), &parts::slide(shapes), &uses)?;
        self.add_part(notes_slide, &parts::notes_slide(notes), &[NOTES_MASTER, slide])
    }

    /// Adds the parts that the slides share, and returns the file's bytes.
    pub(super) fn finish(mut self, deck: &Deck) -> ZipResult<Vec<u8>> {
        let mut uses = vec![MASTER, NOTES_MASTER, THEME, PRESENTATION_PROPERTIES, VIEW_PROPERTIES];
        let slide_ids = uses.len() + 1..=uses.len() + self.slides;
        uses.extend((1..=self.slides).map(slide_name));
        self.add_part(PRESENTATION, &parts::presentation(deck, slide_ids), &uses)?;
        self.add_part(PRESENTATION_PROPERTIES, &parts::root("p:presentationPr"), &[])?;
        self.add_part(VIEW_PROPERTIES, &parts::root("p:viewPr"), &[])?;
        self.add_part(MASTER, &parts::master(deck), &[LAYOUT, THEME])?;
        self.add_part(LAYOUT, &parts::layout(), &[MASTER])?;
        self.add_part(NOTES_MASTER, &parts::notes_master(), &[NOTES_THEME])?;
        self.add_part(THEME, &parts::theme(deck.theme), &[])?;
        self.add_part(NOTES_THEME, &parts::theme(Theme::Light), &[])?;
        self.add_part(PROPERTIES, &parts::properties(deck), &[])?;
        self.add_file("[Content_Types].xml", &content_types(&self.parts))?;
        Ok(self.zip.finish()?.into_inner())
    }

    /// `uses` are the parts that this part refers to. The first is `rId1`.
    fn add_part(&mut self, name: PartName, xml: &Element, uses: &[PartName]) -> ZipResult<()> {
        self.add_file(&name.path, xml)?;
        if let Some((folder, file)) = name.path.rsplit_once('/').filter(|_| !uses.is_empty()) {
            let to_root = "../".repeat(name.path.matches('/').count());
            self.add_file(&format!("{folder}/_rels/{file}.rels"), &relationships(uses, &to_root))?;
        }
        self.parts.push(name);
        Ok(())
    }

    fn add_file(&mut self, path: &str, xml: &Element) -> ZipResult<()> {
        // The zip's dates are fixed, as its library has been built with no clock.
        self.zip.start_file(path, SimpleFileOptions::default().compression_level(Some(2)))?;
        Ok(self.zip.write_all(xml.to_compact_document().as_bytes())?)
    }
}

fn content_types(parts: &[PartName]) -> Element {
    let entry = |PartName { path, kind }: &PartName| {
        let name = match *kind {
            "core-properties" => "package.core-properties".into(),
            "theme" => "officedocument.theme".into(),
            "officeDocument" => "officedocument.presentationml.presentation.main".into(),
            kind => format!("officedocument.presentationml.{kind}"),
        };
        element("Override")
            .attribute("PartName", format_args!("/{path}"))
            .attribute("ContentType", format_args!("application/vnd.openxmlformats-{name}+xml"))
    };
    let default = |extension, kind| element("Default").attributes([("Extension", extension), ("ContentType", kind)]);
    element("Types")
        .attribute("xmlns", format_args!("{SCHEMAS}/package/2006/content-types"))
        .child(default("rels", "application/vnd.openxmlformats-package.relationships+xml"))
        .child(default("xml", "application/xml"))
        .children(parts.iter().map(entry))
}

/// The list of what a part `uses`. `to_root` leads from that part's folder to the top of the package.
fn relationships(uses: &[PartName], to_root: &str) -> Element {
    let entry = |(number, PartName { path, kind }): (usize, &PartName)| {
        let schema = match *kind {
            "core-properties" => "package/2006/relationships/metadata/core-properties".into(),
            kind => format!("officeDocument/2006/relationships/{kind}"),
        };
        let target = to_root
            .strip_prefix("../")
            .zip(path.strip_prefix("ppt/"))
            .map_or(path.to_string(), |(up, rest)| format!("{up}{rest}"));
        element("Relationship")
            .attribute("Id", format_args!("rId{number}"))
            .attribute("Type", format_args!("{SCHEMAS}/{schema}"))
            .attribute("Target", target)
            .attributes((*kind == LINK).then_some(("TargetMode", "External")))
    };
    element("Relationships")
        .attribute("xmlns", format_args!("{SCHEMAS}/package/2006/relationships"))
        .children((1..).zip(uses).map(entry))
}

fn slide_name(number: usize) -> PartName {
    PartName { path: format!("ppt/slides/slide{number}.xml").into(), kind: "slide" }
}
