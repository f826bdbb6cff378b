//! What a drawing is made of.
//!
//! A format that has arrows or text of its own can match on [`Item`]. The screen and the other formats call [`flatten`].

use std::rc::Rc;

use kurbo::{Point, Rect};

use super::arrows::Arrow;
use super::text::PlacedText;
use super::{Colour, Transform};
use crate::typeset::Outline;

/// Items from back to front.
pub type Drawing = Vec<Item>;

#[derive(Clone, Debug)]
pub enum Item {
    /// Items that a slide program should move as one.
    Group {
        name: String,
        role: Role,
        items: Drawing,
    },
    Arrow(Box<Arrow>),
    Text(PlacedText),
    Primitive(Primitive),
}

/// What a group is, for a format that has a way to say so.
#[derive(Clone, Debug)]
pub enum Role {
    Plain,
    Title,
    Figure {
        description: String,
        transform: Transform,
    },
    Chart {
        description: String,
    },
    /// Lines across this area, at each multiple of `step` in the world.
    Grid {
        area: Rect,
        step: f64,
    },
}

/// A shape that every format can paint.
#[derive(Clone, Debug)]
pub enum Primitive {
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
    /// A line with flat ends. `dash` is the length of a dash and of a gap.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FillRule {
    /// One ring with no dents, which any rule fills alike.
    Convex,
    EvenOdd,
    Winding,
}

impl Item {
    /// What a figure or a chart shows, in words. Any other item has no description.
    pub fn description(&self) -> Option<&str> {
        match self {
            Self::Group { role: Role::Figure { description, .. } | Role::Chart { description }, .. } => {
                Some(description)
            }
            _ => None,
        }
    }

    pub fn group(name: &str, items: Drawing) -> Self {
        Self::with_role(name, Role::Plain, items)
    }

    pub fn with_role(name: &str, role: Role, items: Drawing) -> Self {
        Self::Group { name: name.into(), role, items }
    }
}

/// Visits the primitives that the items are painted with, from back to front.
pub fn flatten(drawing: &[Item], visit: &mut impl FnMut(&Primitive)) {
    for item in drawing {
        match item {
            Item::Group { items, .. } => flatten(items, visit),
            Item::Arrow(arrow) => arrow.primitives().for_each(|primitive| visit(&primitive)),
            Item::Text(text) => text.primitives().for_each(|primitive| visit(&primitive)),
            Item::Primitive(primitive) => visit(primitive),
        }
    }
}
