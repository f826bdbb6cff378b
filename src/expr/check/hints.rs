//! What someone most likely meant by a word that is not defined.

use crate::diagnostic::{excerpt, quoted};
use crate::expr::{Scope, Type};
use crate::locale::{Message, Wording};

/// A hint for a word that books and game engines have, and that we do not. The word `is_called` if a bracket follows it.
pub fn for_unknown_word(word: &str, is_called: bool, scope: &Scope) -> Option<Wording> {
    if let Some(formula) = formula_for(word).filter(|_| is_called) {
        return Some(Message::NoSuchFunctionSoWrite.with([("formula", quoted(formula))]));
    } else if is_called && MISSING.contains(&word.to_lowercase().as_str()) {
        return Some(Message::NoSuchFunction.into());
    }
    if word == "e" && !scope.contains("E") {
        return Some(Message::HowToWriteE.into());
    } else if word.len() > 1
        && word.len() < 5
        && word.bytes().all(|letter| letter.is_ascii_uppercase())
        && let Some(missing) = word.matches(|_| true).find(|letter| *letter != "O" && !scope.contains(letter))
    {
        let values = [("point", quoted(missing)), ("example", example_definition(missing))];
        return Some(Message::DefineThePointFirst.with(values));
    }
    Some(Message::DidYouMean.with([("text", format!("`{}`", other_name(word, scope)?).into())]))
}

/// A hint for a word in a reader's rule that is none of its `names`. The reader cannot go back and define it.
pub fn for_unknown_name_in_a_rule(word: &str, mut names: Vec<&str>) -> Wording {
    let component = word.strip_suffix(['x', 'y', 'z']).map(|name| (name.trim_end_matches('_'), &word[name.len()..]));
    if let Some((name, axis)) = component.filter(|(name, _)| names.contains(name)) {
        return Message::DidYouMean.with([("text", quoted(&format!("{name}.{axis}")))]);
    }
    names.sort_unstable();
    let names: Vec<String> = names.into_iter().map(|name| format!("`{}`", excerpt(name))).collect();
    Message::NamesInThisRule.with([("names", names.join(", ").into())])
}

/// A line that would define this name, between backticks.
pub fn example_definition(name: &str) -> Wording {
    format!("`{} = (3, 4)`", excerpt(name)).into()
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
