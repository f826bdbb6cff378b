//! Where a link in a lesson's prose leads.

use std::sync::Arc;

/// A lesson may come from anyone, so no other kind of address is opened: another could run a script or a program.
const SAFE_SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];

/// The address of a web page or of a mailbox, in the ASCII characters that a URL may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SafeUrl(Arc<str>);

impl SafeUrl {
    /// Returns `None` for a relative address, and for one with any other scheme.
    pub fn new(url: &str) -> Option<Self> {
        let has_scheme =
            |scheme: &&str| url.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme));
        let is_safe = SAFE_SCHEMES.iter().any(has_scheme) && !url.contains(char::is_control);
        let encoded = |byte: u8| match byte {
            b'!'..=b'~' if !br#""<>\^`{|}"#.contains(&byte) => char::from(byte).into(),
            _ => format!("%{byte:02X}"),
        };
        is_safe.then(|| Self(url.bytes().map(encoded).collect::<String>().into()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
