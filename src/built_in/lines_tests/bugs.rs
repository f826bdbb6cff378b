//! Right and wrong ways to fix the loops of `walls` and `gravity`.

use super::Spellings;

pub const STEPS: &[Spellings] = &[];
