//! The outcome of a copy to the clipboard. A browser gives it only after the frame that asked.

use std::sync::{Arc, OnceLock};

#[derive(Clone, Debug, thiserror::Error)]
pub enum CopyError {
    #[cfg(not(any(test, target_arch = "wasm32")))]
    #[error("the clipboard refused the image ({0}); use Export to save it")]
    Image(Arc<arboard::Error>),
    #[cfg(target_arch = "wasm32")]
    #[error("the browser does not let this page use the clipboard; {advice}")]
    Refused { advice: &'static str },
}

/// A copy to the clipboard that may still be under way. Clones share one outcome.
#[derive(Clone, Default)]
pub struct Copying(Arc<OnceLock<Result<(), CopyError>>>);

impl Copying {
    pub fn finished(outcome: Result<(), CopyError>) -> Self {
        let copying = Self::default();
        copying.finish(outcome);
        copying
    }

    pub fn finish(&self, outcome: Result<(), CopyError>) {
        self.0.get_or_init(|| outcome);
    }

    /// Whether the copy worked. Returns `None` until the clipboard has answered.
    pub fn outcome(&self) -> Option<Result<(), CopyError>> {
        self.0.get().cloned()
    }
}
