//! The curves that a chart last showed, which are kept so that a transition does not compute them on every frame.

use std::sync::Arc;

use crate::expr::{Count, DefinedFunction, Outcome};
use crate::geometry::Vec2;

/// A chart's curves as they were last computed.
#[derive(Debug)]
pub struct Samples {
    pub sampled_for: SampledFor,
    pub lines: Vec<Arc<[Vec<Vec2>]>>,
    /// The count of operations after computing the curves, so that reusing them changes no count.
    pub count: Count,
}

/// Everything that a chart's curves depend on.
#[derive(Debug, PartialEq)]
pub struct SampledFor {
    pub values: Vec<Outcome>,
    /// The versions of the rules that the scene runs.
    pub rules: Vec<Arc<DefinedFunction>>,
    /// The revision of the states' history, if there is one.
    pub history: Option<u64>,
    pub places: Vec<f64>,
    pub radians: bool,
    pub work: usize,
}
