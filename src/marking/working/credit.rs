//! How much of a method lies behind a result. "Right method, one slip" has to be earned.

use super::ledger::Estimate;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Credit {
    pub method: Method,
    /// Whether a slip has given a zero, after which little is left to do.
    pub has_a_false_zero: bool,
}

/// The variants are in order, from the least.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Method {
    /// There is only what the question asks for, and a value.
    #[default]
    None,
    /// There is a calculation, which is true once a named slip in it is put right.
    Repaired,
    /// There is a true calculation or formula, which says more than the question does.
    Shown,
}

impl Credit {
    /// The credit of a result that is worked from all of these.
    pub fn of_all(sources: &[Estimate]) -> Self {
        sources.iter().map(|source| source.credit).fold(Self::default(), Self::and)
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            method: self.method.max(other.method),
            has_a_false_zero: self.has_a_false_zero || other.has_a_false_zero,
        }
    }

    /// Whether a result earns the method's mark. A calculation that gives a known mistake is that mistake, and no slip.
    pub fn is_earned(self, is_a_known_mistake: bool) -> bool {
        !self.has_a_false_zero && self.method >= if is_a_known_mistake { Method::Shown } else { Method::Repaired }
    }
}
