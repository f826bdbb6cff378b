//! Words as a slide's own text, and formulas as shapes. An equation of PowerPoint's own would vanish in other programs.

use kurbo::{Affine, BezPath, Rect};

use super::package::{FIRST_LINK_ID, Placeholder};
use super::shapes::{Naming, SlideShape, SlideWriter, frame, preset, solid};
use crate::drawing::{Colour, Item, PlacedText};
use crate::export::formats::xml::escape;
use crate::text::{Face, SafeUrl, plain_maths};
use crate::typeset::{Glyph, Mode, PlacedRun};

const NO_INSETS: &str = r#"lIns="0" tIns="0" rIns="0" bIns="0""#;
/// The middle of a line of Arial or Times is this many ems above its baseline.
const MIDDLE: f64 = 0.34;

/// Some letters in one font.
struct Letters {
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
    pub fn title(&self, heading: &str, drawn: Option<&Item>) -> String {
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
        let run = format!(
            r#"<a:r><a:rPr lang="{}" sz="{}"/><a:t>{}</a:t></a:r>"#,
            self.locale,
            font_size(size),
            escape(heading)
        );
        Placeholder::Title.xml(Some(rect), &format!("<a:bodyPr {NO_INSETS}/><a:p>{run}</a:p>"))
    }

    pub fn text(&mut self, text: &PlacedText, naming: Naming<'_>) -> Vec<SlideShape> {
        // A label stays in the middle of its place, though the slide's font is of another width.
        let is_label = text.text.is_cropped;
        let letters = |run: &PlacedRun| letters(run, text, is_label);
        let is_text = |run: &PlacedRun| letters(run).is_some();
        let parts: Vec<&[PlacedRun]> =
            text.text.lines().flat_map(|line| line.chunk_by(|a, b| is_text(a) && is_text(b))).collect();
        let own_naming = if parts.len() == 1 { naming } else { Naming::default() };
        let mut shapes = Vec::new();
        for &runs in &parts {
            if !is_text(&runs[0]) {
                shapes.extend(self.formula(&runs[0], text, own_naming));
                continue;
            }
            let mut all: Vec<Letters> = Vec::new();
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
        letters: &[Letters],
        text: &PlacedText,
        is_centred: bool,
        naming: Naming<'_>,
    ) -> SlideShape {
        let (first, last) = (&runs[0], &runs[runs.len() - 1]);
        let middle = first.origin.y - MIDDLE * first.size;
        let bounds = Rect::new(first.origin.x, middle - 0.6 * first.size, last.end().x, middle + 0.6 * first.size)
            + text.at.to_vec2();
        let words: String = letters.iter().map(|letters| &*letters.text).collect();
        let runs: String = letters.iter().map(|letters| self.run(letters)).collect();
        let xml = format!(
            r#"<p:sp><p:nvSpPr>{}<p:cNvSpPr txBox="1"/><p:nvPr/></p:nvSpPr><p:spPr>{}{}</p:spPr><p:txBody><a:bodyPr wrap="none" {NO_INSETS} anchor="ctr"/><a:p><a:pPr algn="{}"/>{runs}</a:p></p:txBody></p:sp>"#,
            self.identity(naming, &words),
            frame(self.to_slide * bounds, ""),
            preset("rect"),
            if is_centred { "ctr" } else { "l" }
        );
        SlideShape { xml, bounds }
    }

    fn run(&mut self, Letters { text, font, face, address, size, colour }: &Letters) -> String {
        let marks = [
            (face.bold, r#" b="1""#),
            (face.italic, r#" i="1""#),
            (face.link, r#" u="sng""#),
            (face.struck_out, r#" strike="sngStrike""#),
        ];
        let marks: String = marks.into_iter().filter(|(is_on, _)| *is_on).map(|(_, mark)| mark).collect();
        let font = match font {
            Font::Words => "",
            Font::Code => r#"<a:latin typeface="Courier New"/>"#,
            Font::Maths => r#"<a:latin typeface="Times New Roman"/>"#,
        };
        let link = address.as_ref().map_or(String::new(), |address| {
            self.addresses.push(address.clone());
            format!(r#"<a:hlinkClick r:id="rId{}"/>"#, FIRST_LINK_ID + self.addresses.len() - 1)
        });
        let size = font_size(size * self.to_slide.scale);
        format!(
            r#"<a:r><a:rPr lang="{}" sz="{size}"{marks}>{}{font}{link}</a:rPr><a:t>{}</a:t></a:r>"#,
            self.locale,
            solid(*colour),
            escape(text)
        )
    }

    /// A shape for each of the formula's colours.
    fn formula(&mut self, run: &PlacedRun, text: &PlacedText, naming: Naming<'_>) -> Option<SlideShape> {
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
        let naming = Naming { name: naming.name.or(Some(&spoken)), description: Some(&spoken) };
        if let [(colour, paths)] = by_colour.as_slice() {
            return self.filled(paths, *colour, naming);
        }
        let shapes =
            by_colour.iter().filter_map(|(colour, paths)| self.filled(paths, *colour, Naming::default())).collect();
        self.group(shapes, naming)
    }
}

/// In hundredths of a point.
fn font_size(points: f64) -> u32 {
    ((points * 2.0).round() as u32 * 50).clamp(100, 400_000)
}

fn join(all: &mut Vec<Letters>, more: Letters) {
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
fn letters(run: &PlacedRun, text: &PlacedText, is_label: bool) -> Option<Vec<Letters>> {
    let colour = |glyph: Option<&Glyph>| glyph.map_or(text.colour, |glyph| text.colour_of(glyph.colour));
    if let Mode::Words(face) = run.run.mode {
        let font = if face.code { Font::Code } else { Font::Words };
        return Some(vec![Letters {
            text: run.run.source.clone(),
            address: run.address.clone(),
            font,
            face,
            size: run.size,
            colour: colour(run.run.glyphs.first()),
        }]);
    }
    let mut all: Vec<Letters> = Vec::new();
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
            Letters {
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
