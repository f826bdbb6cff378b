//! The files inside a `.pptx`, and the lists that tie them together.

use std::borrow::Cow;
use std::io::{Cursor, Write};
use std::ops::RangeInclusive;

use kurbo::Rect;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::Deck;
use super::shapes::{emu, frame, hex};
use crate::drawing::Theme;
use crate::export::formats::xml::escape;
use crate::text::{Hue, SafeUrl, template};

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const PRESENTATION: Name = name("ppt/presentation.xml", "officeDocument");
const PRESENTATION_PROPERTIES: Name = name("ppt/presProps.xml", "presProps");
const VIEW_PROPERTIES: Name = name("ppt/viewProps.xml", "viewProps");
const MASTER: Name = name("ppt/slideMasters/slideMaster1.xml", "slideMaster");
const LAYOUT: Name = name("ppt/slideLayouts/slideLayout1.xml", "slideLayout");
const NOTES_MASTER: Name = name("ppt/notesMasters/notesMaster1.xml", "notesMaster");
const THEME: Name = name("ppt/theme/theme1.xml", "theme");
const NOTES_THEME: Name = name("ppt/theme/theme2.xml", "theme");
const PROPERTIES: Name = name("docProps/core.xml", "core-properties");
/// A slide's first two relationships are to its layout and its notes.
pub const FIRST_LINK_ID: usize = 3;
const LINK: &str = "hyperlink";
const COLOUR_MAP: &str = r#"<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>"#;

/// Where a part is in the package, and what the format calls its kind, such as `slide`.
#[derive(Clone)]
struct Name {
    path: Cow<'static, str>,
    kind: &'static str,
}

const fn name(path: &'static str, kind: &'static str) -> Name {
    Name { path: Cow::Borrowed(path), kind }
}

/// A package that is being written. Only the names of its parts are kept uncompressed.
pub struct Package {
    zip: ZipWriter<Cursor<Vec<u8>>>,
    parts: Vec<Name>,
    slides: usize,
}

impl Package {
    pub fn new() -> ZipResult<Self> {
        let mut package = Self { zip: ZipWriter::new(Cursor::new(Vec::new())), parts: Vec::new(), slides: 0 };
        // Programs that guess a file's type know an Office file by this first entry.
        package.add_file("_rels/.rels", &relationships(&[PRESENTATION, PROPERTIES], ""))?;
        Ok(package)
    }

    /// Adds a slide with the XML of its shapes and the addresses of its links, and a page with its speaker's notes.
    pub fn add_slide(&mut self, shapes: &str, addresses: &[SafeUrl], notes: &[String]) -> ZipResult<()> {
        self.slides += 1;
        let slide = slide_name(self.slides);
        let notes_slide =
            Name { path: format!("ppt/notesSlides/notesSlide{}.xml", self.slides).into(), kind: "notesSlide" };
        let page = |element: &str, shapes: &str| root(element, "", &format!("<p:cSld>{}</p:cSld>", shape_tree(shapes)));
        let links = addresses.iter().map(|address| Name { path: escape(address.as_str()).into(), kind: LINK });
        let uses: Vec<Name> = [LAYOUT, notes_slide.clone()].into_iter().chain(links).collect();
        self.add_part(slide.clone(), &page("sld", shapes), &uses)?;
        self.add_part(notes_slide, &page("notes", &notes_shapes(notes)), &[NOTES_MASTER, slide])
    }

    /// Adds the parts that the slides share, and returns the file's bytes.
    pub(super) fn finish(mut self, deck: &Deck) -> ZipResult<Vec<u8>> {
        let mut uses = vec![MASTER, NOTES_MASTER, THEME, PRESENTATION_PROPERTIES, VIEW_PROPERTIES];
        let slide_ids = uses.len() + 1..=uses.len() + self.slides;
        uses.extend((1..=self.slides).map(slide_name));
        self.add_part(PRESENTATION, &presentation(deck, slide_ids), &uses)?;
        self.add_part(PRESENTATION_PROPERTIES, &root("presentationPr", "", ""), &[])?;
        self.add_part(VIEW_PROPERTIES, &root("viewPr", "", ""), &[])?;
        self.add_part(MASTER, &master(deck), &[LAYOUT, THEME])?;
        self.add_part(LAYOUT, &layout(), &[MASTER])?;
        self.add_part(NOTES_MASTER, &notes_master(), &[NOTES_THEME])?;
        self.add_part(THEME, &theme(deck.theme), &[])?;
        self.add_part(NOTES_THEME, &theme(Theme::Light), &[])?;
        self.add_part(PROPERTIES, &properties(deck), &[])?;
        self.add_file("[Content_Types].xml", &content_types(&self.parts))?;
        Ok(self.zip.finish()?.into_inner())
    }

    /// `uses` are the parts that this part refers to. The first is `rId1`.
    fn add_part(&mut self, name: Name, xml: &str, uses: &[Name]) -> ZipResult<()> {
        self.add_file(&name.path, xml)?;
        if let Some((folder, file)) = name.path.rsplit_once('/').filter(|_| !uses.is_empty()) {
            let to_root = "../".repeat(name.path.matches('/').count());
            self.add_file(&format!("{folder}/_rels/{file}.rels"), &relationships(uses, &to_root))?;
        }
        self.parts.push(name);
        Ok(())
    }

    fn add_file(&mut self, path: &str, xml: &str) -> ZipResult<()> {
        // The zip's dates are fixed, as its library has been built with no clock.
        self.zip.start_file(path, SimpleFileOptions::default().compression_level(Some(2)))?;
        self.zip.write_all(b"<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n")?;
        Ok(self.zip.write_all(xml.as_bytes())?)
    }
}

fn content_types(parts: &[Name]) -> String {
    let entry = |Name { path, kind }: &Name| {
        let name = match *kind {
            "core-properties" => "package.core-properties".into(),
            "theme" => "officedocument.theme".into(),
            "officeDocument" => "officedocument.presentationml.presentation.main".into(),
            kind => format!("officedocument.presentationml.{kind}"),
        };
        format!(r#"<Override PartName="/{path}" ContentType="application/vnd.openxmlformats-{name}+xml"/>"#)
    };
    let entries: String = parts.iter().map(entry).collect();
    format!(
        r#"<Types xmlns="{SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>{entries}</Types>"#
    )
}

/// The list of what a part `uses`. `to_root` leads from that part's folder to the top of the package.
fn relationships(uses: &[Name], to_root: &str) -> String {
    let entry = |(number, Name { path, kind }): (usize, &Name)| {
        let mode = if *kind == LINK { r#" TargetMode="External""# } else { "" };
        let kind = match *kind {
            "core-properties" => "package/2006/relationships/metadata/core-properties".into(),
            kind => format!("officeDocument/2006/relationships/{kind}"),
        };
        let target = to_root
            .strip_prefix("../")
            .zip(path.strip_prefix("ppt/"))
            .map_or(path.to_string(), |(up, rest)| format!("{up}{rest}"));
        format!(r#"<Relationship Id="rId{number}" Type="{SCHEMAS}/{kind}" Target="{target}"{mode}/>"#)
    };
    let entries: String = (1..).zip(uses).map(entry).collect();
    format!(r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{entries}</Relationships>"#)
}

/// The outermost element of a part.
fn root(name: &str, attributes: &str, inside: &str) -> String {
    format!(
        r#"<p:{name} xmlns:a="{SCHEMAS}/drawingml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships" xmlns:p="{SCHEMAS}/presentationml/2006/main"{attributes}>{inside}</p:{name}>"#
    )
}

fn shape_tree(shapes: &str) -> String {
    format!(
        r#"<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>{shapes}</p:spTree>"#
    )
}

/// The places that a master, a layout or a page has for something.
#[derive(Clone, Copy)]
pub enum Placeholder {
    Title,
    SlideImage,
    Notes,
}

impl Placeholder {
    /// With no `rect`, it is where its master has it. `body` is what is inside its text's element.
    pub fn xml(self, rect: Option<Rect>, body: &str) -> String {
        let (id, name, kind) = match self {
            Self::Title => (2, "Title", r#"type="title""#),
            Self::SlideImage => (2, "Slide", r#"type="sldImg" idx="2""#),
            Self::Notes => (3, "Notes", r#"type="body" idx="1""#),
        };
        let place = rect.map(|rect| format!(r#"{}<a:prstGeom prst="rect"><a:avLst/></a:prstGeom>"#, frame(rect, "")));
        let body = if body.is_empty() { String::new() } else { format!("<p:txBody>{body}</p:txBody>") };
        format!(
            r#"<p:sp><p:nvSpPr><p:cNvPr id="{id}" name="{name}"/><p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {kind}/></p:nvPr></p:nvSpPr><p:spPr>{}</p:spPr>{body}</p:sp>"#,
            place.unwrap_or_default()
        )
    }
}

fn slide_name(number: usize) -> Name {
    Name { path: format!("ppt/slides/slide{number}.xml").into(), kind: "slide" }
}

/// `slide_ids` are the numbers of the presentation's relationships to its slides.
fn presentation(deck: &Deck, slide_ids: RangeInclusive<usize>) -> String {
    let slides: String = slide_ids.map(|id| format!(r#"<p:sldId id="{}" r:id="rId{id}"/>"#, 255 + id)).collect();
    let [width, height] = [deck.size.width, deck.size.height].map(emu);
    let inside = format!(
        r#"<p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst><p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst><p:sldIdLst>{slides}</p:sldIdLst><p:sldSz cx="{width}" cy="{height}"/><p:notesSz cx="6858000" cy="9144000"/>"#
    );
    root("presentation", "", &inside)
}

fn master(deck: &Deck) -> String {
    let strip = Rect::new(26.0, 0.0, deck.size.width - 26.0, 66.0);
    let title = shape_tree(&Placeholder::Title.xml(Some(strip), r#"<a:bodyPr anchor="ctr"/><a:p/>"#));
    let inside = format!(
        r#"<p:cSld><p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>{title}</p:cSld>{COLOUR_MAP}<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst><p:txStyles><p:titleStyle><a:lvl1pPr algn="l"><a:defRPr sz="2600" b="1"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+mj-lt"/></a:defRPr></a:lvl1pPr></p:titleStyle><p:bodyStyle/><p:otherStyle/></p:txStyles>"#
    );
    root("sldMaster", "", &inside)
}

fn layout() -> String {
    let title = shape_tree(&Placeholder::Title.xml(None, "<a:bodyPr/><a:p/>"));
    root("sldLayout", r#" type="titleOnly""#, &format!(r#"<p:cSld name="Title Only">{title}</p:cSld>"#))
}

fn notes_master() -> String {
    let image = Placeholder::SlideImage.xml(Some(Rect::new(54.0, 54.0, 486.0, 297.0)), "");
    let notes = Placeholder::Notes.xml(Some(Rect::new(54.0, 320.0, 486.0, 666.0)), "<a:bodyPr/><a:p/>");
    root("notesMaster", "", &format!("<p:cSld>{}</p:cSld>{COLOUR_MAP}", shape_tree(&(image + &notes))))
}

fn notes_shapes(notes: &[String]) -> String {
    let lines = notes.iter().flat_map(|paragraph| paragraph.lines());
    let paragraphs: String = lines.map(|line| format!("<a:p><a:r><a:t>{}</a:t></a:r></a:p>", escape(line))).collect();
    let body = format!("<a:bodyPr/>{}", if paragraphs.is_empty() { "<a:p/>" } else { &paragraphs });
    Placeholder::SlideImage.xml(None, "") + &Placeholder::Notes.xml(None, &body)
}

/// The figure's colours are the deck's, so that what is added to it matches.
fn theme(theme: Theme) -> String {
    let plain =
        [("dk1", theme.ink(Hue::Black)), ("lt1", theme.paper()), ("dk2", theme.ink(Hue::Grey)), ("lt2", theme.card())];
    let names = ["accent1", "accent2", "accent3", "accent4", "accent5", "accent6", "hlink", "folHlink"];
    let inks = names.into_iter().zip(Hue::AUTOMATIC.into_iter().cycle().map(|hue| theme.ink(hue)));
    let colours = plain.into_iter().chain(inks);
    let colours: String =
        colours.map(|(name, colour)| format!(r#"<a:{name}><a:srgbClr val="{}"/></a:{name}>"#, hex(colour))).collect();
    template::fill(&include_str!("theme.xml").replace('\r', ""), |_| colours.clone())
}

fn properties(deck: &Deck) -> String {
    format!(
        r#"<cp:coreProperties xmlns:cp="{SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title><dc:language>{}</dc:language></cp:coreProperties>"#,
        escape(&deck.title),
        deck.locale
    )
}
