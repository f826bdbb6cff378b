//! A sentence that is kept as data, so that it can be put into its reader's language when it is shown.

use std::fmt;

use super::{Locale, Message};

/// What a diagnostic says, which `Display` gives in English.
#[derive(Clone, Debug, PartialEq)]
pub enum Wording {
    /// A message, with the name and the value of each thing that is put into it.
    Message(Message, Box<[(&'static str, Wording)]>),
    /// Text that is the same in every language: a quotation of what was typed, or English that only authors read.
    Verbatim(String),
}

impl Message {
    /// This message with these values put in.
    pub fn with<const N: usize>(self, values: [(&'static str, Wording); N]) -> Wording {
        Wording::Message(self, values.into())
    }
}

impl Wording {
    pub fn in_language(&self, locale: Locale) -> String {
        match self {
            Self::Verbatim(text) => text.clone(),
            Self::Message(message, values) => {
                let values = values.iter().map(|(name, value)| (*name, value.in_language(locale)));
                super::format(&locale.translation().bundle, *message, &values.collect())
            }
        }
    }
}

impl fmt::Display for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(Locale::English))
    }
}

impl From<Message> for Wording {
    fn from(message: Message) -> Self {
        message.with([])
    }
}

impl From<String> for Wording {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

impl From<&str> for Wording {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.into())
    }
}
