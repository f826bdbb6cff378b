//! A figure or a text to paths and glyphs, measured in points with y down.

mod arrows;
mod camera;
mod caption;
mod chart;
mod clip;
mod flow;
mod fonts;
mod glyph_colour;
mod grid;
mod knobs;
mod labels;
mod marks;
mod picture;
mod shapes;
mod sheet;
#[cfg(test)]
mod tests;
mod theme;
mod typeset;
mod working;

use std::rc::Rc;

pub use camera::{Camera, Transform};
pub use caption::{CAPTION, caption};
pub use chart::{Axes, arrange, draw as draw_chart};
pub use flow::TextBox;
pub use fonts::{BOLD, Outline, REGULAR, katex_font};
pub use knobs::handle_at;
use kurbo::Point;
pub use labels::LabelMemory;
pub use picture::{Label, Look, Picture, Pins};
pub use shapes::{card, line as rule};
pub use sheet::Sheet;
pub use theme::{Colour, Theme};
pub use typeset::Typesetter;

/// Items from back to front.
pub type Drawing = Vec<Item>;

#[derive(Clone, Debug)]
pub enum Item {
    /// Items that a slide program should move as one.
    Group {
        name: String,
        items: Drawing,
    },
    Fill {
        rings: Vec<Vec<Point>>,
        rule: FillRule,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f64,
        colour: Colour,
    },
    /// With flat ends. `dash` is the length of a dash and of a gap.
    Stroke {
        points: Vec<Point>,
        closed: bool,
        width: f64,
        dash: Option<[f64; 2]>,
        colour: Colour,
    },
    /// A glyph whose origin is `at` and whose em is `size`, grown by `spread` on every side.
    Glyph {
        outline: Rc<Outline>,
        at: Point,
        size: f64,
        spread: f64,
        colour: Colour,
    },
}

impl Item {
    pub fn group(name: &str, items: Drawing) -> Self {
        Self::Group { name: name.into(), items }
    }
}

/// Visits every item that is not a group, from back to front.
pub fn each_leaf<'a>(drawing: &'a [Item], visit: &mut impl FnMut(&'a Item)) {
    for item in drawing {
        match item {
            Item::Group { items, .. } => each_leaf(items, visit),
            leaf => visit(leaf),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FillRule {
    /// One ring with no dents, which any rule fills alike.
    Convex,
    EvenOdd,
    Winding,
}
