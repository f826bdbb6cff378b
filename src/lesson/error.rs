//! What can be wrong with a step's name or an input's value. Each message is a clause that can follow "error:".

use crate::expr::{Undefined, WrongType};
use crate::fault::{Fault, excerpt};

#[derive(Debug, thiserror::Error)]
pub enum InputError {
    #[error("`{lesson}` has no step `{}`: did you mean `{nearest}`?", excerpt(.wanted))]
    MisspeltStep { lesson: String, wanted: String, nearest: String },
    #[error("`{lesson}` has no step `{}`: give a number from 1 to {steps}, or an id that `vecbook list` shows", excerpt(.wanted))]
    NoStep { lesson: String, wanted: String, steps: usize },
    /// `step` counts from 1, here and below.
    #[error("step {step} has no stage {wanted}: it has {stages}, numbered from 1")]
    NoStage { step: usize, wanted: usize, stages: usize },
    #[error("step {step} has no input `{}`: it has {}", excerpt(.wanted), listed(.known))]
    NoInput { step: usize, wanted: String, known: Vec<String> },
    #[error("it needs {} points", count_range(*.fewest, *.most))]
    CornerCount { fewest: usize, most: usize },
    #[error("it {range}")]
    OutOfRange { range: String },
    #[error("a time is a number of seconds from 0 to a million")]
    Time,
    #[error("this step plays from 0 to {end} s")]
    AfterTheEnd { end: String },
    #[error("type a number, such as 2.5")]
    Empty,
    #[error("`{0}` may be a large number or a decimal: write `{large}` or `{decimal}`", large = .0.replace(',', ""), decimal = .0.replacen(',', ".", 1))]
    UnclearComma(String),
    #[error("give the number alone, with no unit")]
    HasUnit,
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error(transparent)]
    WrongType(#[from] WrongType),
    #[error(transparent)]
    Undefined(#[from] Undefined),
}

fn listed(names: &[String]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

fn count_range(fewest: usize, most: usize) -> String {
    if fewest < most { format!("from {fewest} to {most}") } else { most.to_string() }
}
