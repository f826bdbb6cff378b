//! A figure to items on a page, measured in points with y down. An arrow stays an arrow, and text stays text.

mod arrows;
#[cfg(test)]
mod build_up_tests;
mod camera;
mod chart;
mod clip;
mod depth_order;
mod figure_drawing;
mod footprint;
mod game_marks;
mod grid;
mod item;
mod key;
mod knobs;
mod labels;
mod marks;
mod page;
mod picking;
mod pictures;
mod proof_marks;
mod shapes;
mod space;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod verdict;

pub use arrows::Arrow;
pub use camera::{Camera, MOST_ZOOM, Transform, VIEW_MARGIN};
pub use chart::{Axes, arrange, draw as draw_chart};
pub use figure_drawing::{Appearance, FigureDrawing, Label, Pins};
pub use footprint::Footprint;
pub use item::{Drawing, FillRule, Item, Primitive, Role, flatten};
#[cfg(test)]
pub use key::KEY_HEIGHT;
pub use knobs::{grip_offset, handle_at};
pub use labels::LabelMemory;
pub use page::Page;
pub use picking::mark_at;
pub use shapes::{card, line as rule};
pub use text::PlacedText;
pub use theme::{Colour, Theme};
pub use verdict::{VERDICT_HEIGHT, draw_verdict};
