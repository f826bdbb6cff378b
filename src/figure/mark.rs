//! One thing on a figure, with its colour, its label and its style.

use super::Shape;
use crate::expr::Name;
use crate::geometry::Vec3;
use crate::text::{Ink, Text};

/// One thing drawn in a figure.
#[derive(Clone, Debug)]
pub struct Mark {
    pub id: MarkId,
    /// The name that the lesson calls this mark by.
    pub name: Option<Name>,
    pub shape: Shape,
    /// The points in space that the mark's ends or corners stand for. A mark in a flat figure has none.
    pub in_space: Vec<Vec3>,
    pub ink: Ink,
    pub style: Style,
    pub label: Option<Text>,
    /// Whether the mark first appears in this stage.
    pub is_new: bool,
    /// How far the mark has faded in, from 0 to 1. This is 1 except between two stages.
    pub presence: f64,
    /// How strongly the mark is drawn once it has faded in, from 0 to 1.
    pub opacity: f64,
    /// The label's font size in the figure's units, if the label is a `text` that grows and shrinks with the figure.
    pub text_size: Option<f64>,
}

impl Mark {
    /// A plain mark that no statement has drawn.
    pub fn new(id: MarkId, shape: Shape, ink: Ink, label: Option<Text>) -> Self {
        Self {
            id,
            name: None,
            shape,
            in_space: Vec::new(),
            ink,
            style: Style::default(),
            label,
            is_new: false,
            presence: 1.0,
            opacity: 1.0,
            text_size: None,
        }
    }
}

/// The statement that made a mark, and which of that statement's marks it is. The id stays the same during a drag.
pub type MarkId = (usize, usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub dash: Dash,
    pub weight: Weight,
    pub faint: bool,
    pub filled: bool,
    /// Whether a circle or a polygon is filled with its full colour, and has no outline.
    pub solid: bool,
    /// Whether a path narrows and fades towards its start.
    pub fading: bool,
    /// How many short strokes cross the mark's middle, to show that it is equal to others with as many.
    pub ticks: u8,
    /// Whether the mark has an arrowhead in its middle, or at its end if it is an angle or an arc.
    pub arrowed: bool,
    /// Where the label has been put by hand, in points to the right of and below the mark's middle.
    pub pin: Option<[i16; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dash {
    #[default]
    Solid,
    Dashed,
    Dotted,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Weight {
    Thin,
    #[default]
    Normal,
    Thick,
}

impl Weight {
    /// How many times its usual width a line is.
    pub fn factor(self) -> f64 {
        match self {
            Self::Thin => 0.55,
            Self::Normal => 1.0,
            Self::Thick => 1.6,
        }
    }
}
