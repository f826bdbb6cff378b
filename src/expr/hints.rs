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
    if word == "e" && !scope.contains("E") {
        return Some("for e to the power of x, write `exp(x)`; or define `e` on an earlier line".into());
    } else if word.len() > 1
        && word.len() < 5
        && word.bytes().all(|letter| letter.is_ascii_uppercase())
        && let Some(missing) = word.matches(|_| true).find(|letter| *letter != "O" && !scope.contains(letter))
    {
        return Some(format!("to join points by their letters, first define `{missing}`, as in `{missing} = (3, 4)`"));
    }
    Some(format!("did you mean `{}`?", other_name(word, scope)?))
}

/// Functions that we have no formula for. Some are one letter from a function that means something else.
const MISSING: &[&str] = &["sinh", "cosh", "tanh", "random", "rand"];

/// How to write a well-known function with those that we have.
fn formula_for(function: &str) -> Option<&'static str> {
    Some(match function.to_lowercase().as_str() {
        "sec" => "1 / cos(x)",
        "csc" | "cosec" => "1 / sin(x)",
        "cot" => "cos(x) / sin(x)",
        "log10" => "log(x)",
        "log2" => "ln(x) / ln(2)",
        "pow" => "x^y",
        "cbrt" => "x^(1/3)",
        "ceil" => "-floor(-x)",
        "mod" => "x - y * floor(x / y)",
        "sign" | "sgn" => "x / abs(x)",
        "mean" | "average" => "sum(list) / count(list)",
        _ => return None,
    })
}

/// What we write for the same thing.
fn other_name(word: &str, scope: &Scope) -> Option<String> {
    let ours = match word.to_lowercase().as_str() {
        "normalized" | "normalised" => "unit",
        "len" | "mag" => "length",
        "dist" => "distance",
        "direction" => "heading",
        "proj" | "projection" => "project",
        _ => return joined(word, scope),
    };
    Some(ours.into())
}

/// Two names that have been run together, as `mg` is.
fn joined(word: &str, scope: &Scope) -> Option<String> {
    word.char_indices().skip(1).take(16).find_map(|(at, _)| {
        let (a, b) = word.split_at(at);
        let vectors = [scope.type_of(a)?, scope.type_of(b)?].into_iter().all(Type::is_vector);
        Some(if vectors { format!("dot({a}, {b})") } else { format!("{a} * {b}") })
    })
}
