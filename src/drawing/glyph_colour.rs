//! The colour of one glyph of a formula, which may be a quantity's or one that the author wrote with `\color`.

use ratex_types::color::Color;

use super::{Colour, Theme};
use crate::figure::{Hue, Ink};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum GlyphColour {
    /// The colour of the text round it.
    Inherited,
    Ink(Ink),
    /// An author's colour that the themes have no version of.
    Own(Colour),
    /// The background of a `\colorbox`.
    Background(Colour),
}

impl GlyphColour {
    /// An author's `red` is the figure's `red`, and so on for each colour that figures have.
    pub fn of_text(written: Color) -> Self {
        let named = Hue::ALL.into_iter().find(|(name, _)| Color::from_name(name) == Some(written));
        match (Ink::from_tint(bytes(written)), named) {
            (Some(ink), _) => Self::Ink(ink),
            (None, Some((_, Hue::Black))) => Self::Inherited,
            (None, Some((_, hue))) => Self::Ink(hue.into()),
            (None, None) => Self::Own(Colour(bytes(written))),
        }
    }

    pub fn of_background(written: Color) -> Self {
        Self::Background(Colour(bytes(written)))
    }

    pub fn ink(self) -> Option<Ink> {
        if let Self::Ink(ink) = self { Some(ink) } else { None }
    }

    /// The real colour, in text whose own colour is `text`.
    pub fn on(self, theme: Theme, text: Colour) -> Colour {
        let opacity = f64::from(text.0[3]) / 255.0;
        match (self, theme) {
            (Self::Inherited, _) | (Self::Own(_), Theme::Print) => text,
            (Self::Ink(ink), _) => theme.ink(ink.hue).faded(opacity),
            (Self::Own(colour), Theme::Light) => colour.faded(opacity),
            // A colour that was chosen for white paper is lightened, to be read on a dark page.
            (Self::Own(colour), Theme::Dark) => colour.towards(theme.ink(Hue::Black), 0.45).faded(opacity),
            (Self::Background(_), Theme::Print) => theme.grid().faded(opacity),
            (Self::Background(colour), _) => colour.faded(0.4 * opacity),
        }
    }
}

fn bytes(colour: Color) -> [u8; 4] {
    [colour.r, colour.g, colour.b, colour.a].map(|share| (share * 255.0).round() as u8)
}
