//! The XML of each part of a `.pptx`: the presentation, its slides and notes, their masters and the theme.

use std::ops::RangeInclusive;

use kurbo::Rect;

use super::Deck;
use super::drawingml::{emu, preset_geometry, rgb_colour, transform};
use crate::drawing::Theme;
use crate::export::formats::xml::{Element, element};
use crate::text::Hue;

pub const SCHEMAS: &str = "http://schemas.openxmlformats.org";
const COLOUR_MAP: &str = r#"<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" accent1="accent1" accent2="accent2" accent3="accent3" accent4="accent4" accent5="accent5" accent6="accent6" hlink="hlink" folHlink="folHlink"/>"#;
const TEXT_STYLES: &str = r#"<p:txStyles><p:titleStyle><a:lvl1pPr algn="l"><a:defRPr sz="2600" b="1"><a:solidFill><a:schemeClr val="tx1"/></a:solidFill><a:latin typeface="+mj-lt"/></a:defRPr></a:lvl1pPr></p:titleStyle><p:bodyStyle/><p:otherStyle/></p:txStyles>"#;

/// The places that a master, a layout or a page has for something.
#[derive(Clone, Copy)]
pub enum Placeholder {
    Title,
    SlideImage,
    Notes,
}

impl Placeholder {
    /// The shape that fills this placeholder. With no `rect`, the shape is where its master has it.
    pub fn shape(self, rect: Option<Rect>, text_body: Option<Element>) -> Element {
        let (id, name, kind, index) = match self {
            Self::Title => (2, "Title", "title", None),
            Self::SlideImage => (2, "Slide", "sldImg", Some(2)),
            Self::Notes => (3, "Notes", "body", Some(1)),
        };
        let placeholder = element("p:ph").attribute("type", kind).attributes(index.map(|index| ("idx", index)));
        let non_visual = element("p:nvSpPr")
            .child(element("p:cNvPr").attribute("id", id).attribute("name", name))
            .fixed_markup(r#"<p:cNvSpPr><a:spLocks noGrp="1"/></p:cNvSpPr>"#)
            .child(element("p:nvPr").child(placeholder));
        let place = rect.into_iter().flat_map(|rect| [transform(rect), preset_geometry("rect")]);
        element("p:sp").child(non_visual).child(element("p:spPr").children(place)).children(text_body)
    }
}

/// The outermost element of a part, with the namespaces that its content uses.
pub fn root(name: &'static str) -> Element {
    element(name)
        .attribute("xmlns:a", format_args!("{SCHEMAS}/drawingml/2006/main"))
        .attribute("xmlns:r", format_args!("{SCHEMAS}/officeDocument/2006/relationships"))
        .attribute("xmlns:p", format_args!("{SCHEMAS}/presentationml/2006/main"))
}

fn shape_tree(shapes: impl IntoIterator<Item = Element>) -> Element {
    element("p:spTree")
        .fixed_markup(r#"<p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr><p:grpSpPr/>"#)
        .children(shapes)
}

fn empty_text_body() -> Element {
    element("p:txBody").fixed_markup("<a:bodyPr/><a:p/>")
}

pub fn slide(shapes: Vec<Element>) -> Element {
    root("p:sld").child(element("p:cSld").child(shape_tree(shapes)))
}

/// The page that has the speaker's notes for a slide.
pub fn notes_slide(notes: &[String]) -> Element {
    let paragraph = |line| element("a:p").child(element("a:r").child(element("a:t").text(line)));
    let paragraphs: Vec<Element> = notes.iter().flat_map(|note| note.lines()).map(paragraph).collect();
    let body = if paragraphs.is_empty() {
        empty_text_body()
    } else {
        element("p:txBody").child(element("a:bodyPr")).children(paragraphs)
    };
    let shapes = [Placeholder::SlideImage.shape(None, None), Placeholder::Notes.shape(None, Some(body))];
    root("p:notes").child(element("p:cSld").child(shape_tree(shapes)))
}

/// `slide_ids` are the numbers of the presentation's relationships to its slides.
pub fn presentation(deck: &Deck, slide_ids: RangeInclusive<usize>) -> Element {
    let slide = |id| element("p:sldId").attribute("id", 255 + id).attribute("r:id", format_args!("rId{id}"));
    root("p:presentation")
        .fixed_markup(r#"<p:sldMasterIdLst><p:sldMasterId id="2147483648" r:id="rId1"/></p:sldMasterIdLst>"#)
        .fixed_markup(r#"<p:notesMasterIdLst><p:notesMasterId r:id="rId2"/></p:notesMasterIdLst>"#)
        .child(element("p:sldIdLst").children(slide_ids.map(slide)))
        .child(element("p:sldSz").attributes([("cx", emu(deck.size.width)), ("cy", emu(deck.size.height))]))
        .fixed_markup(r#"<p:notesSz cx="6858000" cy="9144000"/>"#)
}

pub fn master(deck: &Deck) -> Element {
    let strip = Rect::new(26.0, 0.0, deck.size.width - 26.0, 66.0);
    let body = element("p:txBody").fixed_markup(r#"<a:bodyPr anchor="ctr"/><a:p/>"#);
    let content = element("p:cSld")
        .fixed_markup(r#"<p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef></p:bg>"#)
        .child(shape_tree([Placeholder::Title.shape(Some(strip), Some(body))]));
    root("p:sldMaster")
        .child(content)
        .fixed_markup(COLOUR_MAP)
        .fixed_markup(r#"<p:sldLayoutIdLst><p:sldLayoutId id="2147483649" r:id="rId1"/></p:sldLayoutIdLst>"#)
        .fixed_markup(TEXT_STYLES)
}

pub fn layout() -> Element {
    let title = Placeholder::Title.shape(None, Some(empty_text_body()));
    let content = element("p:cSld").attribute("name", "Title Only").child(shape_tree([title]));
    root("p:sldLayout").attribute("type", "titleOnly").child(content)
}

pub fn notes_master() -> Element {
    let image = Placeholder::SlideImage.shape(Some(Rect::new(54.0, 54.0, 486.0, 297.0)), None);
    let notes = Placeholder::Notes.shape(Some(Rect::new(54.0, 320.0, 486.0, 666.0)), Some(empty_text_body()));
    root("p:notesMaster").child(element("p:cSld").child(shape_tree([image, notes]))).fixed_markup(COLOUR_MAP)
}

/// The figure's colours are the deck's, so that what is added to the deck matches.
pub fn theme(theme: Theme) -> Element {
    let plain = [
        ("a:dk1", theme.ink(Hue::Black)),
        ("a:lt1", theme.paper()),
        ("a:dk2", theme.ink(Hue::Grey)),
        ("a:lt2", theme.card()),
    ];
    let names = ["a:accent1", "a:accent2", "a:accent3", "a:accent4", "a:accent5", "a:accent6", "a:hlink", "a:folHlink"];
    let inks = names.into_iter().zip(Hue::AUTOMATIC.into_iter().cycle().map(|hue| theme.ink(hue)));
    let colours = plain.into_iter().chain(inks).map(|(name, colour)| element(name).child(rgb_colour(colour)));
    let scheme = element("a:clrScheme").attribute("name", "Vecbook").children(colours);
    element("a:theme")
        .attribute("xmlns:a", format_args!("{SCHEMAS}/drawingml/2006/main"))
        .attribute("name", "Vecbook")
        .child(element("a:themeElements").child(scheme).fixed_markup(include_str!("theme_styles.xml")))
}

pub fn properties(deck: &Deck) -> Element {
    element("cp:coreProperties")
        .attribute("xmlns:cp", format_args!("{SCHEMAS}/package/2006/metadata/core-properties"))
        .attribute("xmlns:dc", "http://purl.org/dc/elements/1.1/")
        .child(element("dc:title").text(&deck.title))
        .child(element("dc:language").text(&deck.locale.to_string()))
}
