//! The link that an exported file holds. Each format has it as plain bytes near its start, so one search finds it in any.

use super::{Link, LinkError};

/// It stands just before the link's `#`.
const TAG: &str = "vecbook-link:";

/// The text that a file holds for the link with this fragment.
pub fn tagged(fragment: &str) -> String {
    format!("{TAG}{fragment}")
}

impl Link {
    /// The first link in the bytes of a file, if there is one.
    pub fn in_file(bytes: &[u8]) -> Option<Result<Self, LinkError>> {
        let text = String::from_utf8_lossy(bytes);
        let (_, rest) = text.split_once(TAG)?;
        Some(Self::read(rest.split(|c: char| !c.is_ascii_alphanumeric() && !"#/-_".contains(c)).next()?))
    }
}
