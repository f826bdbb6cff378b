//! A homework's choices of notation in JSON, as a list of the words that front matter uses.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::expr::NotationChoice;

pub fn serialize<S: Serializer>(choices: &[NotationChoice], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(choices.iter().map(ToString::to_string))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<NotationChoice>, D::Error> {
    Vec::<String>::deserialize(deserializer)?.iter().map(|words| words.parse().map_err(D::Error::custom)).collect()
}
