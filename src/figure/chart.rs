use std::sync::Arc;

use super::{Bounds, Dash};
use crate::expr::Notation;
use crate::geometry::Vec2;
use crate::text::{Ink, Text};

/// Curves against one variable, with a cursor at its present value.
#[derive(Clone, Debug)]
pub struct Chart {
    pub title: Text,
    /// How the numbers on the axes are written.
    pub notation: Notation,
    /// The name of the x axis, with its unit.
    pub across: Text,
    /// Whether the x axis is an angle in degrees, whose round numbers are multiples of 15 and 90.
    pub degrees: bool,
    pub bounds: Bounds,
    pub cursor: f64,
    pub cursor_input: Option<CursorInput>,
    pub curves: Vec<Curve>,
}

/// What dragging a chart's cursor changes.
#[derive(Clone, Debug)]
pub enum CursorInput {
    Time,
    /// A slider, and how much of its value one unit on the x axis is worth.
    Slider(Arc<str>, f64),
}

#[derive(Clone, Debug)]
pub struct Curve {
    pub ink: Ink,
    pub dash: Dash,
    /// The name and the value at the cursor.
    pub legend: Text,
    pub name: String,
    /// The stretches in which the curve has a value, from left to right.
    pub pieces: Arc<[Vec<Vec2>]>,
    pub now: Option<f64>,
}

impl Curve {
    /// The height at `x`, read off the line that is drawn.
    pub fn height(&self, x: f64) -> Option<f64> {
        let pair = self.pieces.iter().flat_map(|piece| piece.windows(2)).find(|p| p[0].x <= x && x < p[1].x)?;
        Some(pair[0].y + (pair[1].y - pair[0].y) * ((x - pair[0].x) / (pair[1].x - pair[0].x)))
    }
}
