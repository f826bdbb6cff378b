//! Words as a slide's own text, and formulas as shapes. An equation of PowerPoint's own would vanish in other programs.

use kurbo::{Affine, BezPath, Rect};

use super::drawingml::{preset_geometry, solid_fill, transform};
use super::package::FIRST_LINK_ID;
use super::parts::Placeholder;
use super::shapes::{NameAndAltText, SlideShape, SlideWriter};
use crate::drawing::{Colour, Item, PlacedText};
use crate::export::formats::xml::{Element, element};
use crate::text::{Face, SafeUrl, plain_maths};
use crate::typeset::{Glyph, Mode, PlacedRun};

const NO_INSETS: [(&str, u8); 4] = [("lIns", 0), ("tIns", 0), ("rIns", 0), ("bIns", 0)];
/// The middle of a line of Arial or Times is this many ems above its baseline.
const MIDDLE: f64 = 0.34;

/// Some text in one font, size and colour.
struct TextRun {
    text: String,
    font: Font,
    face: Face,
    address: Option<SafeUrl>,
    size: f64,
    colour: Colour,
}

/// Every computer has these, or fonts of the same widths.
#[derive(Clone, Copy, PartialEq)]
enum Font {
    Words,
    Code,
    Maths,
}

impl SlideWriter {
    /// The slide's title, in the place of the one that is `drawn`. If none is, it waits above the slide.
    pub fn title(&self, heading: &str, drawn: Option<&Item>) -> Element {
        let text = drawn.and_then(|group| match group {
            Item::Group { items, .. } => {
                items.iter().find_map(|item| if let Item::Text(text) = item { Some(text) } else { None })
            }
            _ => None,
        });
        let (rect, size) = match text.and_then(|text| Some((text, text.text.runs.first()?))) {
            Some((text, run)) => {
                let rect = Rect::from_origin_size(text.at, text.text.size).inset((0.0, 0.0, 20.0, 0.0));
                (self.to_slide * rect, run.size * self.to_slide.scale)
            }
            None => (Rect::new(0.0, -60.0, 900.0, -10.0), 26.0),
        };
        let run = element("a:r").child(self.run_properties(size)).child(element("a:t").text(heading));
        let body =
            element("p:txBody").child(element("a:bodyPr").attributes(NO_INSETS)).child(element("a:p").child(run));
        Placeholder::Title.shape(Some(rect), Some(body))
    }

    /// The language and the size of some text. The size is in the slide's points.
    fn run_properties(&self, size: f64) -> Element {
        element("a:rPr").attribute("lang", self.locale).attribute("sz", font_size(size))
    }

    pub fn text(&mut self, text: &PlacedText, naming: NameAndAltText<'_>) -> Vec<SlideShape> {
        // A label stays in the middle of its place, though the slide's font is of another width.
        let is_label = text.text.is_cropped;
        let letters = |run: &PlacedRun| letters(run, text, is_label);
        let is_text = |run: &PlacedRun| letters(run).is_some();
        let parts: Vec<&[PlacedRun]> =
            text.text.lines().flat_map(|line| line.chunk_by(|a, b| is_text(a) && is_text(b))).collect();
        let own_naming = if parts.len() == 1 { naming } else { NameAndAltText::default() };
        let mut shapes = Vec::new();
        for &runs in &parts {
            if !is_text(&runs[0]) {
                shapes.extend(self.formula(&runs[0], text, own_naming));
                continue;
            }
            let mut all: Vec<TextRun> = Vec::new();
            for (index, run) in runs.iter().enumerate() {
                if let Some(last) = all.last_mut().filter(|_| runs[index - 1].has_space_before(run)) {
                    last.text.push(' ');
                }
                letters(run).into_iter().flatten().for_each(|more| join(&mut all, more));
            }
            shapes.push(self.text_box(runs, &all, text, is_label, own_naming));
        }
        if parts.len() > 1 && naming.name.is_some() { Vec::from_iter(self.group(shapes, naming)) } else { shapes }
    }

    fn text_box(
        &mut self,
        runs: &[PlacedRun],
        letters: &[TextRun],
        text: &PlacedText,
        is_centred: bool,
        naming: NameAndAltText<'_>,
    ) -> SlideShape {
        let (first, last) = (&runs[0], &runs[runs.len() - 1]);
        let middle = first.origin.y - MIDDLE * first.size;
        let bounds = Rect::new(first.origin.x, middle - 0.6 * first.size, last.end().x, middle + 0.6 * first.size)
            + text.at.to_vec2();
        let words: String = letters.iter().map(|letters| &*letters.text).collect();
        let paragraph = element("a:p")
            .child(element("a:pPr").attribute("algn", if is_centred { "ctr" } else { "l" }))
            .children(letters.iter().map(|letters| self.run(letters)));
        let layout = element("a:bodyPr").attribute("wrap", "none").attributes(NO_INSETS).attribute("anchor", "ctr");
        let identity = self.identity(naming, &words);
        let xml = element("p:sp")
            .child(element("p:nvSpPr").child(identity).fixed_markup(r#"<p:cNvSpPr txBox="1"/><p:nvPr/>"#))
            .child(element("p:spPr").children([transform(self.to_slide * bounds), preset_geometry("rect")]))
            .child(element("p:txBody").children([layout, paragraph]));
        SlideShape { xml, bounds }
    }

    fn run(&mut self, TextRun { text, font, face, address, size, colour }: &TextRun) -> Element {
        let typeface = match font {
            Font::Words => None,
            Font::Code => Some("Courier New"),
            Font::Maths => Some("Times New Roman"),
        };
        let link = address.as_ref().map(|address| {
            let id = FIRST_LINK_ID + self.addresses.len();
            self.addresses.push(address.clone());
            element("a:hlinkClick").attribute("r:id", format_args!("rId{id}"))
        });
        let properties = self
            .run_properties(size * self.to_slide.scale)
            .attributes(face.bold.then_some(("b", 1)))
            .attributes(face.italic.then_some(("i", 1)))
            .attributes(face.link.then_some(("u", "sng")))
            .attributes(face.struck_out.then_some(("strike", "sngStrike")))
            .child(solid_fill(*colour))
            .children(typeface.map(|typeface| element("a:latin").attribute("typeface", typeface)))
            .children(link);
        element("a:r").child(properties).child(element("a:t").text(text))
    }

    /// A shape for each of the formula's colours.
    fn formula(&mut self, run: &PlacedRun, text: &PlacedText, naming: NameAndAltText<'_>) -> Option<SlideShape> {
        let mut by_colour: Vec<(Colour, Vec<BezPath>)> = Vec::new();
        for glyph in run.glyphs() {
            let path = Affine::translate(glyph.at.to_vec2() + text.at.to_vec2())
                * Affine::scale(glyph.size)
                * &glyph.outline.path;
            let colour = text.colour_of(glyph.colour);
            match by_colour.iter_mut().find(|(known, _)| *known == colour) {
                Some((_, paths)) => paths.push(path),
                None => by_colour.push((colour, vec![path])),
            }
        }
        let spoken = plain_maths(&run.run.source);
        let naming = NameAndAltText { name: naming.name.or(Some(&spoken)), description: Some(&spoken) };
        if let [(colour, paths)] = by_colour.as_slice() {
            return self.filled(paths, *colour, naming);
        }
        let shapes = by_colour
            .iter()
            .filter_map(|(colour, paths)| self.filled(paths, *colour, NameAndAltText::default()))
            .collect();
        self.group(shapes, naming)
    }
}

/// Converts points to hundredths of a point, rounded to the nearest half point.
fn font_size(points: f64) -> u32 {
    ((points * 2.0).round() as u32 * 50).clamp(100, 400_000)
}

fn join(all: &mut Vec<TextRun>, more: TextRun) {
    match all.last_mut() {
        Some(last)
            if (last.font, last.face, last.size, last.colour) == (more.font, more.face, more.size, more.colour) =>
        {
            last.text += &more.text;
        }
        _ => all.push(more),
    }
}

/// A run as text. A formula can be that only if it is in a label, and is as plain as `P`, `mg` or `30°`.
fn letters(run: &PlacedRun, text: &PlacedText, is_label: bool) -> Option<Vec<TextRun>> {
    let colour = |glyph: Option<&Glyph>| glyph.map_or(text.colour, |glyph| text.colour_of(glyph.colour));
    if let Mode::Words(face) = run.run.mode {
        let font = if face.code { Font::Code } else { Font::Words };
        return Some(vec![TextRun {
            text: run.run.source.clone(),
            address: run.address.clone(),
            font,
            face,
            size: run.size,
            colour: colour(run.run.glyphs.first()),
        }]);
    }
    let mut all: Vec<TextRun> = Vec::new();
    let mut pen = 0.0;
    for glyph in &run.run.glyphs {
        let in_font = glyph.outline.in_font.as_ref().filter(|_| is_label)?;
        let character = match glyph.character? {
            '∘' if glyph.size < 1.0 => '°',
            _ if glyph.at.y.abs() > 0.01 || glyph.size != 1.0 => return None,
            plain
                if plain.is_ascii_alphanumeric()
                    || ('Α'..='ω').contains(&plain)
                    || "°.,;()|+−=≈/ \u{a0}".contains(plain) =>
            {
                plain
            }
            _ => return None,
        };
        let face = match &*in_font.font {
            "Main-Regular" => Face::default(),
            "Math-Italic" => Face { italic: true, ..Face::default() },
            "Main-Bold" => Face { bold: true, ..Face::default() },
            _ => return None,
        };
        let space = if glyph.at.x - pen > 0.15 && character != '°' { " " } else { "" };
        pen = glyph.at.x + in_font.advance * glyph.size;
        join(
            &mut all,
            TextRun {
                text: format!("{space}{character}"),
                address: None,
                font: Font::Maths,
                face,
                size: run.size,
                colour: colour(Some(glyph)),
            },
        );
    }
    Some(all).filter(|all| !all.is_empty())
}
