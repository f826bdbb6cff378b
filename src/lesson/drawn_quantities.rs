//! The quantities that a figure's marks draw to scale.

use super::mark_rule::{LineRule, ShapeRule, TrailForm};
use crate::expr::{Expr, Node};
use crate::figure::Extent;

impl ShapeRule {
    /// The parts of the mark's formulas whose sizes can be seen in it, and that have a unit. A direction or a time is none.
    ///
    /// Both `P` and `W` are parts of `P + W`, as each is drawn to its own scale.
    pub fn quantities(&self) -> Vec<&Expr> {
        let sized: Vec<&Expr> = match self {
            Self::Line { line_rule: LineRule::Along(at, _), extent: Extent::Line | Extent::Ray, .. }
            | Self::Beside { line_rule: LineRule::Along(at, _), .. }
            | Self::Trail { ball: at, .. }
            | Self::Strobe { ball: at, .. } => vec![at],
            Self::Angle { at, .. } | Self::AngleBy { at, .. } => at.iter().collect(),
            Self::Picture { at, size, .. } | Self::Plane { through: at, size, .. } => {
                [at].into_iter().chain(size).collect()
            }
            Self::StateTrail { state, form: TrailForm::Strobe { radius, .. } } => {
                [state].into_iter().chain(radius).collect()
            }
            Self::StateTrail { state, .. } => vec![state],
            Self::Curve { height, .. } if height.unit.is_mixed() => Vec::new(),
            Self::Curve { height, .. } => x_of_curve(height).into_iter().chain(self.expressions()).collect(),
            _ => self.expressions(),
        };
        sized.into_iter().flat_map(parts_to_scale).filter(|part| part.unit.is_shown()).collect()
    }

    /// Whether the mark shows coordinates that have no unit, which a reader would look for on the axes.
    pub fn shows_plain_coordinates(&self) -> bool {
        match self {
            Self::Arrow { vector: shown, .. }
            | Self::Point(shown)
            | Self::Ball(shown)
            | Self::StateTrail { state: shown, .. }
            | Self::Curve { height: shown, .. } => shown.unit.is_plain(),
            Self::ArrowBetween(_) | Self::Brace(_) => self.expressions().iter().all(|end| end.unit.is_plain()),
            _ => false,
        }
    }
}

fn parts_to_scale(expr: &Expr) -> Vec<&Expr> {
    if expr.unit.is_mixed() { expr.children().flat_map(parts_to_scale).collect() } else { vec![expr] }
}

/// The name `x` in a curve's formula, which has a unit if it is a length.
pub fn x_of_curve(height: &Expr) -> Option<&Expr> {
    match &height.node {
        Node::Name(name) if **name == *"x" => Some(height),
        _ => height.children().find_map(x_of_curve),
    }
}
