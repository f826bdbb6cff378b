//! What someone most likely meant by a word that is not defined.

use super::{Scope, Type};

pub const NO_SUCH_FUNCTION: &str = "there is no such function; the reference and the editor's Help list them all";

/// A hint for a word that books and game engines have, and that we do not. It `is_called` if a bracket follows it.
pub fn for_unknown_word(word: &str, is_called: bool, scope: &Scope) -> Option<String> {
    if let Some(formula) = formula_for(word).filter(|_| is_called) {
        return Some(format!("there is no such function, so write `{formula}`"));
    } else if is_called && MISSING.contains(&word.to_lowercase().as_str()) {
        return Some(NO_SUCH_FUNCTION.into());
    }
    Some(format!("did you mean `{}`?", other_name(word, scope)?))
}

/// Functions that we have no formula for. Some are one letter from a function that means something else.
const MISSING: &[&str] = &["ln", "log", "log2", "log10", "sinh", "cosh", "tanh", "area", "random", "rand"];

/// How to write a well-known function with those that we have.
fn formula_for(function: &str) -> Option<&'static str> {
    Some(match function.to_lowercase().as_str() {
        "asin" | "arcsin" => "90° - acos(x)",
        "sec" => "1 / cos(x)",
        "csc" | "cosec" => "1 / sin(x)",
        "cot" => "cos(x) / sin(x)",
        "exp" => "2.718281828^x",
        "pow" => "x^y",
        "cbrt" => "x^(1/3)",
        "round" => "floor(x + 0.5)",
        "ceil" => "-floor(-x)",
        "mod" => "x - y * floor(x / y)",
        "sign" | "sgn" => "x / abs(x)",
        "mean" | "average" => "sum(list) / count(list)",
        "distance" | "dist" => "length(B - A)",
        "midpoint" => "(A + B) / 2",
        "lerp" => "A + t * (B - A)",
        "rotate" => "polar(length(v), heading(v) + 30°)",
        _ => return None,
    })
}

/// What we write for the same thing.
fn other_name(word: &str, scope: &Scope) -> Option<String> {
    let ours = match word.to_lowercase().as_str() {
        "normalize" | "normalise" | "normalized" | "normalised" => "unit",
        "len" | "norm" | "mag" | "magnitude" => "length",
        "direction" => "heading",
        "proj" | "projection" => "project",
        "arctan" => "atan",
        "arccos" => "acos",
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
