//! What someone most likely meant by a word that is not defined.

use crate::diagnostic::{excerpt, nearest, quoted};
use crate::expr::{Scope, Type};
use crate::locale::{Message, Wording};

/// A hint lists no more names than this.
const MAX_LISTED_NAMES: usize = 30;

/// A hint for a word that books and game engines have, and that we do not. The word `is_called` if a bracket follows it.
pub fn for_unknown_word(word: &str, is_called: bool, scope: &Scope) -> Option<Wording> {
    if let Some(formula) = formula_for(word).filter(|_| is_called) {
        return Some(Message::NoSuchFunctionSoWrite.with([("formula", quoted(formula))]));
    } else if is_called && RANDOM_FUNCTIONS.contains(&word.to_lowercase().as_str()) {
        return Some(Message::HowToUseRandom.into());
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

/// A hint for a word in a rule or a loop that is none of its `names`. The reader cannot go back and define it.
pub fn for_unknown_name_in_code(word: &str, mut names: Vec<&str>, is_a_loop: bool) -> Wording {
    let component = word.strip_suffix(['x', 'y', 'z']).map(|name| (name.trim_end_matches('_'), &word[name.len()..]));
    if let Some((name, axis)) = component.filter(|(name, _)| names.contains(name)) {
        return Message::DidYouMean.with([("text", quoted(&format!("{name}.{axis}")))]);
    }
    if let Some(near) = nearest(word, names.iter().copied()).filter(|_| is_a_loop) {
        return Message::DidYouMean.with([("text", quoted(near))]);
    }
    names.sort_unstable();
    names.dedup();
    names.truncate(MAX_LISTED_NAMES);
    let names: Vec<String> = names.into_iter().map(|name| format!("`{}`", excerpt(name))).collect();
    let message = if is_a_loop { Message::NamesInThisLoop } else { Message::NamesInThisRule };
    message.with([("names", names.join(", ").into())])
}

/// A line that would define this name, between backticks.
pub fn example_definition(name: &str) -> Wording {
    format!("`{} = (3, 4)`", excerpt(name)).into()
}

/// Functions that we have no formula for. Some are one letter from a function that means something else.
const MISSING: &[&str] = &["sinh", "cosh", "tanh"];
const RANDOM_FUNCTIONS: &[&str] =
    &["random", "rand", "randf", "randi", "randint", "uniform", "randf_range", "rand_range"];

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
        "range" => "numbers(first, last)",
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
