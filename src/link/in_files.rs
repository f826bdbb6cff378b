//! The link that an exported file holds. Each format has it as plain bytes near its start, so one search finds it in any.

use super::{Link, LinkError};

/// The text that stands just before the link's `#`.
const TAG: &str = "vecbook-link:";

/// The text that a file holds for the link with this fragment.
pub fn tagged(fragment: &str) -> String {
    format!("{TAG}{fragment}")
}

impl Link {
    /// The first link in the bytes of a file, if there is one.
    pub fn in_file(bytes: &[u8]) -> Option<Result<Self, LinkError>> {
        let start = bytes.windows(TAG.len()).position(|window| window == TAG.as_bytes())? + TAG.len();
        let is_in_a_link = |byte: &&u8| byte.is_ascii_alphanumeric() || b"#/-_".contains(byte);
        let fragment: String = bytes[start..].iter().take_while(is_in_a_link).map(|&byte| char::from(byte)).collect();
        Some(Self::read(&fragment))
    }
}
