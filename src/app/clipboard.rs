//! The outcome of a copy to the clipboard. A browser gives it only after the frame that asked.

use std::sync::{Arc, OnceLock};

/// One copy. Its clones share its outcome.
#[derive(Clone, Default)]
pub struct Copying(Arc<OnceLock<Result<(), String>>>);

impl Copying {
    pub fn finished(outcome: Result<(), String>) -> Self {
        let copying = Self::default();
        copying.finish(outcome);
        copying
    }

    /// An error is a clause that says why the clipboard refused.
    pub fn finish(&self, outcome: Result<(), String>) {
        self.0.get_or_init(|| outcome);
    }

    /// There is none while the clipboard has not answered.
    pub fn outcome(&self) -> Option<Result<(), String>> {
        self.0.get().cloned()
    }
}
