//! The files inside a `.pptx`, and the lists that tie them together.

use std::io::{Cursor, Write};

use kurbo::Rect;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::shapes::{emu, frame, hex};
use super::{Pptx, Slide};
use crate::drawing::Theme;
use crate::export::formats::xml::escape;
use crate::text::{Hue, template};

const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const PRESENTATION: &str = "ppt/presentation.xml";
const MASTER: &str = "ppt/slideMasters/slideMaster1.xml";
const LAYOUT: &str = "ppt/slideLayouts/slideLayout1.xml";
const NOTES_MASTER: &str = "ppt/notesMasters/notesMaster1.xml";
const THEME: &str = "ppt/theme/theme1.xml";
const NOTES_THEME: &str = "ppt/theme/theme2.xml";
const PROPERTIES: &str = "docProps/core.xml";
const COLOUR_MAP: &str = r#"<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>"#;

/// One file of the package.
struct Part {
    path: String,
    /// What the format calls its kind, such as `slide`.
    kind: &'static str,
    xml: String,
    /// The paths of the parts that it refers to. The first is `rId1`.
    uses: Vec<String>,
}

fn part(path: &str, kind: &'static str, xml: String, uses: &[&str]) -> Part {
    Part { path: path.into(), kind, xml, uses: uses.iter().map(|&path| path.into()).collect() }
}

pub fn write(deck: &Pptx) -> ZipResult<Vec<u8>> {
    let mut parts = vec![
        presentation(deck),
        master(deck),
        part(LAYOUT, "slideLayout", layout(), &[MASTER]),
        part(NOTES_MASTER, "notesMaster", notes_master(), &[NOTES_THEME]),
        part(THEME, "theme", theme(deck.theme), &[]),
        part(NOTES_THEME, "theme", theme(Theme::Light), &[]),
        part(PROPERTIES, "core-properties", properties(deck), &[]),
    ];
    parts.extend((1..).zip(&deck.slides).flat_map(|(number, slide)| slide_and_notes(number, slide)));

    // The zip's dates are fixed, as its library has been built with no clock.
    let options = SimpleFileOptions::default().compression_level(Some(2));
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, xml: &str| -> ZipResult<()> {
        zip.start_file(path, options)?;
        zip.write_all(b"<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n")?;
        Ok(zip.write_all(xml.as_bytes())?)
    };
    add("[Content_Types].xml", &content_types(&parts))?;
    add("_rels/.rels", &relationships(&[PRESENTATION.into(), PROPERTIES.into()], "", &parts))?;
    for Part { path, xml, uses, .. } in &parts {
        add(path, xml)?;
        if let Some((folder, name)) = path.rsplit_once('/').filter(|_| !uses.is_empty()) {
            let to_root = "../".repeat(path.matches('/').count());
            add(&format!("{folder}/_rels/{name}.rels"), &relationships(uses, &to_root, &parts))?;
        }
    }
    Ok(zip.finish()?.into_inner())
}

fn content_types(parts: &[Part]) -> String {
    let entry = |Part { path, kind, .. }: &Part| {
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
fn relationships(uses: &[String], to_root: &str, parts: &[Part]) -> String {
    let entry = |(number, path): (usize, &String)| {
        let kind = match parts.iter().find(|part| part.path == *path)?.kind {
            "core-properties" => "package/2006/relationships/metadata/core-properties".into(),
            kind => format!("officeDocument/2006/relationships/{kind}"),
        };
        let target = to_root
            .strip_prefix("../")
            .zip(path.strip_prefix("ppt/"))
            .map_or(path.clone(), |(up, rest)| format!("{up}{rest}"));
        Some(format!(r#"<Relationship Id="rId{number}" Type="{SCHEMAS}/{kind}" Target="{target}"/>"#))
    };
    let entries: String = (1..).zip(uses).filter_map(entry).collect();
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

fn slide_path(number: usize) -> String {
    format!("ppt/slides/slide{number}.xml")
}

fn presentation(deck: &Pptx) -> Part {
    let mut uses: Vec<String> = [MASTER, NOTES_MASTER, THEME].map(String::from).into();
    let mut slides = String::new();
    for number in 1..=deck.slides.len() {
        uses.push(slide_path(number));
        slides += &format!(r#"<p:sldId id="{}" r:id="rId{}"/>"#, 255 + number, uses.len());
    }
    let [width, height] = [deck.size.width, deck.size.height].map(emu);
    let inside = format!(
        r#"<p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst><p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst><p:sldIdLst>{slides}</p:sldIdLst><p:sldSz cx="{width}" cy="{height}"/><p:notesSz cx="6858000" cy="9144000"/>"#
    );
    Part { uses, ..part(PRESENTATION, "officeDocument", root("presentation", "", &inside), &[]) }
}

fn master(deck: &Pptx) -> Part {
    let strip = Rect::new(26.0, 0.0, deck.size.width - 26.0, 66.0);
    let title = shape_tree(&Placeholder::Title.xml(Some(strip), r#"<a:bodyPr anchor="ctr"/><a:p/>"#));
    let inside = format!(
        r#"<p:cSld><p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>{title}</p:cSld>{COLOUR_MAP}<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst><p:txStyles><p:titleStyle><a:lvl1pPr algn="l"><a:defRPr sz="2600" b="1"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+mj-lt"/></a:defRPr></a:lvl1pPr></p:titleStyle><p:bodyStyle/><p:otherStyle/></p:txStyles>"#
    );
    part(MASTER, "slideMaster", root("sldMaster", "", &inside), &[LAYOUT, THEME])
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

fn slide_and_notes(number: usize, slide: &Slide) -> [Part; 2] {
    let (path, notes_path) = (slide_path(number), format!("ppt/notesSlides/notesSlide{number}.xml"));
    let lines = slide.notes.iter().flat_map(|paragraph| paragraph.lines());
    let paragraphs: String = lines.map(|line| format!("<a:p><a:r><a:t>{}</a:t></a:r></a:p>", escape(line))).collect();
    let body = format!("<a:bodyPr/>{}", if paragraphs.is_empty() { "<a:p/>" } else { &paragraphs });
    let notes = Placeholder::SlideImage.xml(None, "") + &Placeholder::Notes.xml(None, &body);
    let page = |name: &str, shapes: &str| root(name, "", &format!("<p:cSld>{}</p:cSld>", shape_tree(shapes)));
    [
        part(&path, "slide", page("sld", &slide.shapes), &[LAYOUT, &notes_path]),
        part(&notes_path, "notesSlide", page("notes", &notes), &[NOTES_MASTER, &path]),
    ]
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

fn properties(deck: &Pptx) -> String {
    format!(
        r#"<cp:coreProperties xmlns:cp="{SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>{}</dc:title><dc:language>{}</dc:language></cp:coreProperties>"#,
        escape(&deck.title),
        deck.locale
    )
}
