//! Finds which of the author's mistakes a wrong version of a rule makes, however it is spelt.

use super::{MAX_WORK, Trial, run};
use crate::expr::{DefinedFunction, Env};
use crate::lesson::Rule;

/// A version makes a mistake if the two differ in no more than one case for this many in which they are wrong alike.
const SHARED_FAILURES_PER_DIFFERENCE: usize = 5;

impl Rule {
    /// The index of the author's mistake that a version makes, from the version's `trials`.
    ///
    /// A mistake is the same one with `<` or `<=`, and with or without a check for zero. So if no mistake matches in
    /// every case, the nearest one will do, as long as it is very near.
    pub(super) fn mistake(&self, trials: &[Trial<'_>]) -> Option<usize> {
        let mistakes = || self.mistakes.iter().map(|(mistake, _)| &mistake.function);
        mistakes().position(|mistake| behaves_as(mistake, trials)).or_else(|| {
            let near =
                mistakes().enumerate().filter_map(|(index, mistake)| Some((differences(mistake, trials)?, index)));
            near.min().map(|(_, index)| index)
        })
    }

    /// Whether two versions give the same result, or both none, in every case.
    pub fn behave_alike(&self, first: &DefinedFunction, second: &DefinedFunction) -> bool {
        self.trials(first).is_some_and(|trials| behaves_as(second, &trials))
    }
}

/// Whether a version gives the result of each of the `trials`, and none where the trial has none.
fn behaves_as(version: &DefinedFunction, trials: &[Trial<'_>]) -> bool {
    let env = &mut Env::with_limit(MAX_WORK);
    trials.iter().all(|trial| match (run(env, version, trial.case), &trial.result) {
        (Some(Ok(own)), Ok(other)) => trial.case.agree(&own, other),
        (own, other) => own.is_some_and(|own| own.is_err() && other.is_err()),
    })
}

/// In how many of the `trials` a mistake gives another value, or `None` if that is too many for it to be the same mistake.
///
/// A case in which either has no value is left out.
fn differences(mistake: &DefinedFunction, trials: &[Trial<'_>]) -> Option<usize> {
    let failures = trials.iter().filter(|trial| !trial.passes).count();
    let (env, mut shared_failures, mut differences) = (&mut Env::with_limit(MAX_WORK), 0, 0);
    for trial in trials {
        match (run(env, mistake, trial.case)?, &trial.result) {
            (Ok(own), Ok(other)) if trial.case.agree(&own, other) => shared_failures += usize::from(!trial.passes),
            (Ok(_), Ok(_)) => differences += 1,
            _ => {}
        }
        if differences * SHARED_FAILURES_PER_DIFFERENCE > failures {
            return None;
        }
    }
    (shared_failures > 0 && differences * SHARED_FAILURES_PER_DIFFERENCE <= shared_failures).then_some(differences)
}
