//! A line of a student's working, as the figure draws it.

use crate::figure::Style;
use crate::geometry::Vector;
use crate::text::{Hue, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct DrawnLine {
    /// Which line of the working this is, from 0.
    pub index: usize,
    /// The arrow from the origin, or the point, in the figure's squares.
    pub value: Vector,
    pub is_point: bool,
    pub label: Text,
    pub hue: Hue,
    pub style: Style,
    /// Whether the view grows to hold the line. It holds still for a line that is being typed.
    pub is_framed: bool,
}
