//! What someone most likely meant by a word that is not defined.

use super::{Scope, Type};

/// The expression to write in its place, where books and game engines have words that we do not.
pub fn meant(word: &str, scope: &Scope) -> Option<String> {
    let ours = match word.to_lowercase().as_str() {
        "normalize" | "normalise" | "normalized" | "normalised" => "unit",
        "len" | "norm" | "mag" | "magnitude" | "distance" => "length",
        "direction" => "heading",
        "proj" | "projection" => "project",
        "arctan" => "atan",
        "midpoint" => "(A + B) / 2",
        _ if word == "i" => "(1, 0)",
        _ if word == "j" => "(0, 1)",
        _ => return joined(word, scope),
    };
    Some(ours.into())
}

/// Two names that have been run together, as `mg` and `AB` are.
fn joined(word: &str, scope: &Scope) -> Option<String> {
    word.char_indices().skip(1).take(16).find_map(|(at, _)| {
        let (a, b) = word.split_at(at);
        let vectors = [scope.type_of(a)?, scope.type_of(b)?] == [Type::VECTOR; 2];
        Some(match vectors {
            true if word.chars().all(char::is_uppercase) => format!("{b} - {a}"),
            true => format!("dot({a}, {b})"),
            false => format!("{a} * {b}"),
        })
    })
}
