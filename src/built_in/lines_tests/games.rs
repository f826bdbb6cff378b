//! Right and wrong ways to write the lines of `pong` and `marble-box`.

use super::Spellings;

pub const STEPS: &[Spellings] = &[];
