//! Text in a drawing, in a theme's colours.

use kurbo::{Point, Rect};

use super::{Colour, Drawing, Item, Primitive, Theme, shapes};
use crate::text::{Hue, VariableId};
use crate::typeset::{GlyphColour, TextBox};

/// How far a halo reaches from its glyphs, in points.
const HALO_WIDTH: f64 = 2.5;

#[derive(Clone, Debug)]
pub struct PlacedText {
    /// The laid-out text, whose runs keep their characters and their TeX.
    pub text: TextBox,
    /// The top left corner.
    pub at: Point,
    /// The colour of the glyphs that have none of their own.
    pub colour: Colour,
    pub theme: Theme,
    /// The colour of a margin round every glyph, which keeps the text readable over lines.
    pub halo: Option<Colour>,
}

impl PlacedText {
    pub fn primitives(&self) -> impl Iterator<Item = Primitive> {
        let layers = self.halo.map(Some).into_iter().chain([None]);
        layers.flat_map(move |halo| {
            self.text.glyphs().map(move |glyph| Primitive::Glyph {
                at: glyph.at + self.at.to_vec2(),
                size: glyph.size,
                spread: if halo.is_some() { HALO_WIDTH } else { 0.0 },
                colour: halo.unwrap_or_else(|| self.colour_of(glyph.colour)),
                outline: glyph.outline,
            })
        })
    }

    /// The real colour of one of this text's glyphs.
    pub fn colour_of(&self, glyph: GlyphColour) -> Colour {
        let theme = self.theme;
        let opacity = f64::from(self.colour.0[3]) / 255.0;
        match (glyph, theme) {
            (GlyphColour::Inherited, _) | (GlyphColour::Authors(_), Theme::Print) => self.colour,
            (GlyphColour::Ink(ink), _) => theme.ink(ink.hue).faded(opacity),
            (GlyphColour::Authors(colour), Theme::Light) => Colour(colour).faded(opacity),
            // A colour that was chosen for white paper is lightened, to be read on a dark page.
            (GlyphColour::Authors(colour), Theme::Dark) => {
                Colour(colour).towards(theme.ink(Hue::Black), 0.45).faded(opacity)
            }
            (GlyphColour::Background(_), Theme::Print) => theme.grid().faded(opacity),
            (GlyphColour::Background(colour), _) => Colour(colour).faded(0.4 * opacity),
        }
    }
}

impl TextBox {
    /// The text with its top left corner at `at`, and a patch of colour behind each use of the `highlighted` variable.
    pub fn draw(&self, at: Point, colour: Colour, theme: Theme, highlighted: Option<VariableId>) -> Drawing {
        self.draw_with_halo(at, colour, theme, highlighted, None)
    }

    pub fn draw_with_halo(
        &self,
        at: Point,
        colour: Colour,
        theme: Theme,
        highlighted: Option<VariableId>,
        halo: Option<Colour>,
    ) -> Drawing {
        let patches = highlighted.map(|variable| self.patches(variable, at, theme)).unwrap_or_default();
        let text = Item::Text(PlacedText { text: self.clone(), at, colour, theme, halo });
        // A halo would hide a patch that was beneath it. A patch is pale enough to be over the glyphs.
        if halo.is_some() {
            [text].into_iter().chain(patches).collect()
        } else {
            let rules =
                self.rules.iter().map(|&rule| shapes::convex(shapes::corners(rule + at.to_vec2()), theme.axis()));
            patches.into_iter().chain(rules).chain([text]).collect()
        }
    }

    fn patches(&self, variable: VariableId, at: Point, theme: Theme) -> Drawing {
        let mut patches: Vec<(Rect, Colour)> = Vec::new();
        for glyph in self.glyphs() {
            let Some(ink) = glyph.colour.ink().filter(|ink| ink.variable == Some(variable)) else { continue };
            let mut patch = glyph.bounds().inflate(3.0, 3.0) + at.to_vec2();
            while let Some(touching) = patches.iter().position(|(other, _)| other.overlaps(patch)) {
                patch = patch.union(patches.swap_remove(touching).0);
            }
            patches.push((patch, theme.ink(ink.hue).faded(0.16)));
        }
        patches.into_iter().map(|(rect, colour)| shapes::convex(shapes::rounded(rect, 4.0), colour)).collect()
    }
}
