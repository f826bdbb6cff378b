//! A question that is answered with several arrows, such as all the forces on a body.

use crate::expr::{Expr, Value};
use crate::geometry::{Segment, Vec2};

/// A learner may draw this many arrows.
pub const MAX_ARROWS: usize = 12;
/// An answer has no more arrows than this, so that there is always room for some that should not be there.
pub const MAX_ANSWER_ARROWS: usize = 8;

/// What follows `answer arrows`.
#[derive(Debug, PartialEq)]
pub struct Diagram {
    /// The formula of each arrow, of which there is at least one. An arrow whose value is zero is not asked for.
    ///
    /// All are of one kind of quantity, and the first gives the diagram its unit and its scale.
    pub arrows: Vec<Expr>,
    /// The point that the arrows act on, if that is not the origin.
    pub body: Option<Expr>,
    /// Whether the arrows may have any length.
    pub directions_only: bool,
}

/// How one of a learner's arrows compares with the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrowGrade {
    Right,
    TooShort,
    TooLong,
    Backwards,
    WrongDirection,
    /// The arrow should not be there.
    Extra,
}

/// What marking has found of one of a learner's arrows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrowVerdict {
    pub grade: ArrowGrade,
    /// The index of the answer's arrow that this one is taken to be. An extra arrow has none.
    pub meant: Option<usize>,
    /// The index of the question's mistake that gives this arrow.
    pub mistake: Option<usize>,
}

/// A learner's arrows, each from its tail to its tip. Both ends are measured from the body, in the answer's unit.
///
/// The `list` may have plain vectors too, which start at the body. Arrows of no length are left out.
pub fn placed_arrows(list: &Value) -> Vec<Segment> {
    let placed = |item: &Value| item.segment().ok().or_else(|| Some(Segment::new(Vec2::ZERO, item.vector().ok()?)));
    let arrows: Vec<Segment> = list.items().unwrap_or_default().iter().filter_map(placed).collect();
    let longest = longest(arrows.iter().map(|arrow| arrow.vector()));
    arrows.into_iter().filter(|arrow| !is_negligible(arrow.vector(), longest)).collect()
}

/// The vectors of [`placed_arrows`], which are all that is marked.
pub fn arrow_vectors(list: &Value) -> Vec<Vec2> {
    placed_arrows(list).into_iter().map(Segment::vector).collect()
}

/// The value that [`placed_arrows`] reads.
pub fn list_of_arrows(arrows: &[Segment]) -> Value {
    Value::List(arrows.iter().copied().map(Value::Segment).collect())
}

/// The length of the longest vector, or zero if there is none.
pub fn longest(vectors: impl IntoIterator<Item = Vec2>) -> f64 {
    vectors.into_iter().map(Vec2::length).fold(0.0, f64::max)
}

/// Whether a vector is zero but for rounding error, in a diagram whose longest arrow has this length.
pub fn is_negligible(vector: Vec2, longest: f64) -> bool {
    vector.length() <= 1e-9 * longest
}
