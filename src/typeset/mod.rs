//! Text to glyphs in place, measured in points with y down. Each word and formula keeps what it was set from.

mod fonts;
mod glyph_colour;
mod lines;
mod pages;
mod paragraph;
mod patterns;
mod text_box;
mod typesetter;
mod working;

pub use fonts::{BOLD, FontGlyph, Outline, REGULAR, font_file};
pub use glyph_colour::GlyphColour;
pub use pages::paginate;
pub use text_box::{PlacedRun, TextBox};
pub use typesetter::{Glyph, Mode, Typesetter};
