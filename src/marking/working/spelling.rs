//! Rewrites what is usual on paper, such as `mgsinθ`, `n̂`, `v_x` and `1/2 gt²`, in the language of formulas.

use unicode_normalization::UnicodeNormalization;

use super::ledger::Ledger;
use super::unit_words::unit_words;
use crate::expr::built_in;
use crate::syntax::{BuiltIn, Token, TokenKind, joined_points, lex, may_be_thousands, parse_unit, plain_text};

#[rustfmt::skip]
const GREEK: [(char, &str); 11] = [
    ('α', "alpha"), ('β', "beta"), ('γ', "gamma"), ('δ', "delta"), ('θ', "theta"), ('λ', "lambda"), ('μ', "mu"),
    ('µ', "mu"), ('φ', "phi"), ('ϕ', "phi"), ('ω', "omega"),
];

/// The functions that may be run together with names.
const JOINED_FUNCTIONS: [&str; 5] = ["sin", "cos", "tan", "sen", "sqrt"];
/// A longer word is not taken as names that are run together.
const MAX_JOINED_LETTERS: usize = 20;

/// The prime of `v′`, as a character that can be part of a name.
pub const PRIME: char = '\u{2b9}';
/// What the name `n̂` ends in.
pub const HAT: &str = "_hat";

/// The one spelling of a name that can be typed in several ways, as `θ₁`, `theta_1` and `theta1` can.
pub fn canonical_name(word: &str) -> String {
    let mut name = String::new();
    for c in with_plain_characters(word).chars() {
        match (c, GREEK.iter().find(|(letter, _)| *letter == c)) {
            (_, Some((_, spelt))) => name += spelt,
            ('\u{20d7}', _) => {}
            ('\u{302}', _) => name += HAT,
            ('0'..='9', _) if name.len() > 1 && name.ends_with('_') => {
                name.replace_range(name.len() - 1.., &c.to_string());
            }
            _ => name.push(c),
        }
    }
    name
}

/// A text with its subscripts, its primes and its letters with hats written in characters that a name can have.
pub fn with_plain_characters(text: &str) -> String {
    let mut plain = String::new();
    for c in plain_text(text).chars() {
        match c {
            '₀'..='₉' => plain.extend(char::from_digit(u32::from(c) - u32::from('₀'), 10)),
            'ₓ' => plain += "_x",
            'ᵧ' => plain += "_y",
            '\'' | '′' | '’' if plain.ends_with(char::is_alphabetic) => plain.push(PRIME),
            _ if !c.is_ascii() && c.nfd().any(|part| part == '\u{302}') => plain.extend(c.nfd()),
            _ => plain.push(c),
        }
    }
    plain
}

/// A text whose decimal commas are points. Unless the reader writes those, a comma in brackets parts components.
pub fn with_decimal_points(text: &str, has_decimal_commas: bool) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut depth = 0;
    let point = |(at, c): (usize, char)| {
        depth += i32::from(matches!(c, '(' | '[' | '⟨' | '<')) - i32::from(matches!(c, ')' | ']' | '⟩' | '>'));
        if c != ',' {
            return c;
        }
        let whole = text[..at].rsplit(|c| !is_digit(c)).next().unwrap_or_default();
        let decimals = text[at + 1..].split(|c| !is_digit(c)).next().unwrap_or_default();
        let is_in_a_number = !whole.is_empty() && !decimals.is_empty();
        if is_in_a_number && (has_decimal_commas || (depth == 0 && !may_be_thousands(whole, decimals))) {
            '.'
        } else {
            c
        }
    };
    text.char_indices().map(point).collect()
}

/// Whether a working is written with decimal commas, as `x = 1,5` and `(1,5; 2)` show.
///
/// The reader's notation plays no part, so that a teacher's window reads a working as the student's did.
pub fn has_decimal_commas(working: &str, lesson_has_them: bool) -> bool {
    let is_marked = |mark: u8| {
        working.as_bytes().windows(3).any(|it| it[0].is_ascii_digit() && it[1] == mark && it[2].is_ascii_digit())
    };
    let shows_them = |line: &str| {
        let mut bracketed = line.split('(').skip(1).filter_map(|rest| rest.split(')').next());
        with_decimal_points(line, false) != line || bracketed.any(|inside| inside.contains(';'))
    };
    !is_marked(b'.') && (lesson_has_them || working.lines().any(shows_them))
}

/// Whether a word is a name, or is made of names and functions.
pub fn is_maths(word: &str, ledger: &Ledger) -> bool {
    built_in(word).is_some_and(|it| it == BuiltIn::FunctionWithoutBrackets || it == BuiltIn::Pi)
        || factors(&canonical_name(word), ledger).is_some()
}

/// A student's name for something. One that is also a function's gets a `_`, so that the function can still be called.
pub fn own_name(words: &str) -> String {
    let name = canonical_name(&words.split_whitespace().collect::<Vec<_>>().join("_").replace('-', "_"));
    if built_in(&name) == Some(BuiltIn::Function) { name + "_" } else { name }
}

/// Rewrites one side of an `=`, whose characters are plain already, and lists its words that are no units.
pub fn respelt(text: &str, is_a_result: bool, ledger: &Ledger) -> (String, Vec<String>) {
    let tokens = lex(text, 0..text.len()).tokens;
    let are_units = unit_words(&tokens, text, is_a_result, ledger);
    let (mut formula, mut words) = (String::new(), Vec::new());
    let (mut copied, mut follows_a_name) = (0, false);
    for (index, token) in tokens.iter().enumerate() {
        if token.span.start < copied {
            continue;
        }
        formula += &text[copied..token.span.start];
        copied = token.span.end;
        let word = &text[token.span.clone()];
        let before = index.checked_sub(1).map(|before| &tokens[before]);
        if token.kind != TokenKind::Word || are_units[index] {
            follows_a_name = false;
            match tokens[index..] {
                [_, _, ref below, ref next, ..]
                    if is_a_half(&tokens[index..], text)
                        && starts_a_factor(next)
                        && !before.is_some_and(|it| it.is_numeric() || it.is("/") || it.is("^")) =>
                {
                    formula += "½";
                    copied = below.span.end;
                }
                _ => formula += word,
            }
            continue;
        }
        let is_called = tokens.get(index + 1).is_some_and(|next| next.is("("));
        let follows_a_value = before.is_some_and(|before| before.is_numeric() || before.is(")"));
        for part in parts_of_word(word, is_called, ledger) {
            words.extend(part.split('.').next().map(String::from));
            let is_a_name = ledger.has_a_value(&part)
                || part.contains('.')
                || is_a_letter(part.trim_end_matches(|c: char| c.is_ascii_digit()));
            // Brackets make a product of two names, and keep the `2g` of a formula from being two grams.
            let multiplies = follows_a_name || (follows_a_value && parse_unit(&part).is_some());
            formula += &if is_a_name && multiplies { format!("({part})") } else { part };
            formula += " ";
            follows_a_name = is_a_name;
        }
        formula.pop();
    }
    (formula, words)
}

/// Brackets the two lengths of `a·b/|a||b|`, which on paper are both under the bar.
pub fn with_lengths_under_the_bar(formula: String) -> String {
    let Some((above, below)) = formula.split_once('/') else { return formula };
    match below.splitn(5, '|').collect::<Vec<_>>()[..] {
        [before, first, between, second, rest]
            if before.trim().is_empty() && between.trim().is_empty() && !first.is_empty() =>
        {
            format!("{above}/(|{first}||{second}|){rest}")
        }
        _ => formula,
    }
}

/// Whether a word is one letter that may be a name. An `x` may be a sign.
pub fn is_a_letter(word: &str) -> bool {
    let is_greek = GREEK.iter().any(|(_, name)| *name == word);
    is_greek || (word.chars().count() == 1 && word.starts_with(char::is_alphabetic) && !"xijkπ".contains(word))
}

fn is_a_half(tokens: &[Token], text: &str) -> bool {
    tokens.iter().take(3).map(|token| token.text(text)).eq(["1", "/", "2"])
}

fn starts_a_factor(token: &Token) -> bool {
    token.kind == TokenKind::Word || ["(", "|", "√"].iter().any(|sign| token.is(sign))
}

/// What to write in place of a word.
fn parts_of_word(word: &str, is_called: bool, ledger: &Ledger) -> Vec<String> {
    let (name, own) = (canonical_name(word), own_name(word));
    if !is_called && ledger.has_a_value(&own) {
        return vec![own];
    } else if ledger.has_a_value(&name) {
        return vec![name];
    } else if built_in(word).is_some() {
        return vec![word.into()];
    }
    let parts = factors(&name, ledger);
    // The `d` of `2dn` may get its value on a later line.
    let multiple = name.split_at_checked(1).filter(|(letter, rest)| is_a_letter(letter) && rest.len() == 1);
    let multiple = multiple.filter(|(_, rest)| ledger.is_a_vector(rest));
    parts.or(multiple.map(|(letter, vector)| vec![letter.into(), vector.into()])).unwrap_or_else(|| vec![name])
}

/// The names, components, functions and digits that a word is made of.
fn factors(word: &str, ledger: &Ledger) -> Option<Vec<String>> {
    let is_a_point = |name: &&str| *name == "O" || ledger.is_a_vector(name);
    if joined_points(word).is_some_and(|points| points.iter().all(is_a_point)) {
        return Some(vec![word.into()]);
    } else if word.len() > MAX_JOINED_LETTERS {
        return ledger.has_a_value(word).then(|| vec![word.into()]);
    }
    let (mut parts, mut rest) = (Vec::new(), word);
    while let Some(first) = rest.chars().next() {
        let follows_a_function = parts.last().is_some_and(|last: &String| JOINED_FUNCTIONS.contains(&last.as_str()));
        let is_before_a_function = JOINED_FUNCTIONS.iter().any(|it| rest[first.len_utf8()..].starts_with(it));
        let known = (1..=rest.len()).rev().find_map(|end| Some((factor(rest.get(..end)?, ledger)?, end)));
        let (part, length) = match known {
            // The `a` of `asin` is no factor.
            _ if parts.is_empty() && first == 'a' && is_before_a_function && !ledger.has_a_value("a") => return None,
            _ if follows_a_function && (is_a_letter(rest) || rest.bytes().all(|b| b.is_ascii_digit())) => {
                (rest.into(), rest.len())
            }
            Some(known) => known,
            None if is_before_a_function && parts.is_empty() => (first.into(), first.len_utf8()),
            None => return None,
        };
        parts.push(part);
        rest = &rest[length..];
    }
    Some(parts)
}

/// How a part of a word is written in a formula, if it has a meaning.
fn factor(part: &str, ledger: &Ledger) -> Option<String> {
    if ledger.has_a_value(part) || JOINED_FUNCTIONS.contains(&part) || part == "π" {
        return Some(part.into());
    }
    let vector = part.strip_suffix(['x', 'y', 'z'])?;
    let (name, axis) = (vector.trim_end_matches('_'), &part[vector.len()..]);
    let is_a_product = name == vector && ledger.has_a_value(axis);
    (ledger.is_a_vector(name) && !is_a_product).then(|| format!("{name}.{axis}"))
}
