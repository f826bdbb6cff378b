//! A fixed value that a user has typed: in a field, as an answer, on the command line or in a link.

use super::InputError;
use crate::diagnostic::excerpt;
use crate::expr::{Checker, Env, Notation, Scope, Type, Value, find_function, parse};
use crate::syntax::{Role, TokenKind, is_reserved, may_be_thousands, parse_formula};

pub struct Typed {
    pub value: Value,
    /// The value of each number that was typed, and its digits in ASCII.
    pub numerals: Vec<(f64, String)>,
}

/// A value of a type, whose operations `env` counts.
pub fn read(text: &str, ty: Type, env: &mut Env) -> Result<Typed, InputError> {
    let scope = Scope::default();
    let statement = parse_formula(text, 0..text.len(), &scope);
    let (mut checker, tokens) = (Checker::new(text, &statement, &scope), &statement.tokens);
    let expr = checker.typed(ty).and_then(|expr| checker.finish().map(|()| expr)).map_err(|diagnostic| {
        let word = tokens.iter().find(|token| token.role == Role::Name && token.span == diagnostic.span);
        let is_unknown = |word: &&str| find_function(word).is_none() && !is_reserved(word) && *word != "pi";
        match word.map(|word| word.text(text)).filter(is_unknown) {
            Some(word) => InputError::UnknownWord { word: excerpt(word), wanted: ty, diagnostic: diagnostic.into() },
            None if !diagnostic.is_ambiguity() && parse(text, 0..text.len(), &scope).is_ok() => {
                InputError::OtherType { wanted: ty, diagnostic: diagnostic.into() }
            }
            None => diagnostic.into(),
        }
    })?;
    if expr.unit.is_typed() {
        return Err(InputError::HasUnit);
    }
    let value = env.eval(&expr)?;
    let numerals = tokens.iter().filter_map(|token| match token.kind {
        TokenKind::Number(value) => Some((value, token.plain_number(text)?)),
        _ => None,
    });
    Ok(Typed { value: value.cast(ty), numerals: numerals.collect() })
}

/// Reads a typed value of this type. A vector needs no brackets.
pub fn read_loosely(text: &str, ty: Type) -> Result<Typed, InputError> {
    let bracketed = |why| read(&format!("({text})"), ty, &mut Env::default()).map_err(|_| why);
    read(text, ty, &mut Env::default()).or_else(bracketed)
}

/// Whether a text is one number whose comma may be a decimal point or may set off thousands, as in `1,000`.
pub fn has_unclear_comma(text: &str) -> bool {
    text.split_once(',').is_some_and(|(before, after)| {
        let whole = before.rsplit(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let rest = after.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        !text.contains('(') && !has_grouped_thousands(text) && may_be_thousands(whole, rest)
    })
}

/// Whether a number in a text has two marks, as `2,634.2` has. One of those must set off thousands.
fn has_grouped_thousands(text: &str) -> bool {
    text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',')
        .any(|number| number.matches(['.', ',']).count() > 1)
}

/// A number or an angle typed in a field, where `0,6` is a decimal and a bare angle is in the reader's unit.
///
/// The text may end with the `unit`.
pub fn read_amount(text: &str, ty: Type, unit: Option<&str>, notation: Notation) -> Result<Value, InputError> {
    read_typed_amount(text, ty, unit, notation).map(|typed| typed.value)
}

/// Reads a number or an angle as [`read_amount`] does, and keeps its digits.
pub fn read_typed_amount(text: &str, ty: Type, unit: Option<&str>, notation: Notation) -> Result<Typed, InputError> {
    let text = text.trim().trim_start_matches('≈');
    let text = unit.and_then(|unit| text.strip_suffix(unit)).unwrap_or(text).trim();
    if text.is_empty() {
        return Err(InputError::Empty);
    } else if has_unclear_comma(text) && !notation.decimal_comma {
        return Err(InputError::UnclearComma(text.into()));
    }
    let has_decimal_comma = text.matches(',').count() == 1 && !text.contains(['(', '.']) && !text.contains(", ");
    // To a reader who writes decimal commas, `sqrt(2,5)` and `1,5 + 2,5` are clear too.
    let has_only_decimal_commas = notation.decimal_comma && !text.contains(", ") && !has_grouped_thousands(text);
    let text = &if has_decimal_comma || has_only_decimal_commas { text.replace(',', ".") } else { text.into() };
    let number = text.trim_end_matches(|c: char| c.is_alphabetic() || c.is_whitespace() || "/²".contains(c));
    let has_unit = number.len() < text.len()
        && number.ends_with(|c: char| c.is_ascii_digit())
        && read(text, Type::VECTOR, &mut Env::default()).is_err();
    let explain = |why: InputError| {
        if has_unit && why.corrections().is_empty() && !text.ends_with('π') { InputError::HasUnit } else { why }
    };

    let bare_number = read(text, Type::NUMBER, &mut Env::default());
    // An angle that is made with π is in radians, whatever the reader's unit.
    let has_pi = text.to_lowercase().contains("pi") || text.contains('π');
    let is_radians = notation.radians || (has_pi && !text.contains("180"));
    let is_degrees = ty == Type::ANGLE && !is_radians;
    Ok(match bare_number {
        Ok(typed) if is_degrees => Typed { value: Value::Angle(typed.value.number()?), ..typed },
        Ok(typed) => Typed { value: typed.value.cast(ty), ..typed },
        Err(_) => read(text, ty, &mut Env::default()).map_err(explain)?,
    })
}
