//! The colour of one glyph of a formula, which may be an ink or one that the author wrote with `\color`.

use ratex_types::color::Color;
use strum::IntoEnumIterator;

use crate::text::tex::replace_inks;
use crate::text::{Hue, Ink};

/// This opacity, of 1 in 255, marks a colour as the number of an ink. No author would choose it.
const NUMBER_OPACITY: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GlyphColour {
    /// The colour of the text round it.
    Inherited,
    Ink(Ink),
    /// An author's colour that the themes have no version of, as red, green, blue and opacity.
    Authors([u8; 4]),
    /// The background of a `\colorbox`.
    Background([u8; 4]),
}

impl GlyphColour {
    /// The TeX for the maths library to lay out, and the inks that were in it.
    ///
    /// A colour is all that the library carries from a formula to its glyphs, so each ink's number goes as one.
    pub(super) fn number_inks(tex: &str) -> (String, Vec<Ink>) {
        let mut inks = Vec::new();
        let numbered = replace_inks(tex, |ink| {
            inks.push(ink);
            // RaTeX compiles two regular expressions for each `\textcolor`, which would take a third of a formula's time.
            format!(r"\htmlStyle{{color:#{:06x}{NUMBER_OPACITY:02x}}}", inks.len() - 1)
        });
        (numbered, inks)
    }

    /// An author's `red` is the figure's `red`, and so on for each colour that figures have.
    pub(super) fn of_text(written: Color, inks: &[Ink]) -> Self {
        if let [red, green, blue, NUMBER_OPACITY] = bytes(written)
            && let Some(&ink) = inks.get(u32::from_be_bytes([0, red, green, blue]) as usize)
        {
            return Self::Ink(ink);
        }
        match Hue::iter().find(|hue| Color::from_name(hue.name()) == Some(written)) {
            Some(Hue::Black) => Self::Inherited,
            Some(hue) => Self::Ink(hue.into()),
            None => Self::Authors(bytes(written)),
        }
    }

    pub(super) fn of_background(written: Color) -> Self {
        Self::Background(bytes(written))
    }

    pub fn ink(self) -> Option<Ink> {
        if let Self::Ink(ink) = self { Some(ink) } else { None }
    }
}

fn bytes(colour: Color) -> [u8; 4] {
    [colour.r, colour.g, colour.b, colour.a].map(|share| (share * 255.0).round() as u8)
}
