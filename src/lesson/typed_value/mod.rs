//! A fixed value that a user has typed: in a field, as an answer, on the command line or in a link.

#[cfg(test)]
mod tests;
mod units;
mod written;

use super::InputError;
use crate::diagnostic::excerpt;
use crate::expr::{Checker, Env, Expr, ItemType, Node, Notation, Scope, Type, Value, find_function, parse};
use crate::syntax::{Role, TokenKind, is_reserved, may_be_thousands, parse_formula};
use crate::units::Unit;
pub use units::converted;
use units::read_with_unit;
pub use written::{DirectionForm, WrittenValue};

pub struct Typed {
    /// The value, in the unit that was typed.
    pub value: Value,
    /// The unit that was typed, which is plain if none was.
    pub unit: Unit,
    /// The value of each number that was typed, and its digits in ASCII.
    pub numerals: Vec<(f64, String)>,
    /// How a vector's direction was given, if it was typed as a size and a direction.
    pub direction: Option<DirectionForm>,
}

/// Reads a formula of a type, whose operations `env` counts.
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
    if expr.unit.is_typed() && !can_have_a_unit(ty) {
        return Err(InputError::HasUnit);
    }
    let value = env.eval(&expr)?.cast(ty);
    let numerals = tokens.iter().filter_map(|token| match token.kind {
        TokenKind::Number(value) => Some((value, token.plain_number(text)?)),
        _ => None,
    });
    let unit = if expr.unit.is_typed() { expr.unit.clone() } else { Unit::PLAIN };
    Ok(Typed { value, unit, numerals: numerals.collect(), direction: direction_form(&expr) })
}

fn can_have_a_unit(ty: Type) -> bool {
    matches!(ty.item, ItemType::Number | ItemType::Vector(_))
}

fn direction_form(expr: &Expr) -> Option<DirectionForm> {
    match &expr.node {
        Node::Unit(_, inner) => direction_form(inner),
        Node::Call(function, _) if function.name == "on_bearing" => Some(DirectionForm::Bearing),
        Node::Call(function, _) if function.name == "polar" => Some(DirectionForm::Angle),
        _ => None,
    }
}

/// Reads a typed value of this type, in place of one in the `wanted` unit. A vector needs no brackets.
pub fn read_loosely(text: &str, ty: Type, wanted: &Unit) -> Result<Typed, InputError> {
    read_with_unit(text, ty, wanted, &|text| {
        let bracketed = |why| read(&format!("({text})"), ty, &mut Env::default()).map_err(|_| why);
        read(text, ty, &mut Env::default()).or_else(bracketed)
    })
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

/// Reads a number or an angle that is typed in a field, and converts it to the `wanted` unit.
///
/// `0,6` is a decimal, a bare number is in the wanted unit, and a bare angle is in the reader's unit.
pub fn read_amount(text: &str, ty: Type, wanted: &Unit, notation: Notation) -> Result<Value, InputError> {
    read_typed_amount(text, ty, wanted, notation)?.in_unit(wanted)
}

/// Reads a number or an angle as [`read_amount`] does, but keeps its digits and its own unit, of whatever kind.
pub fn read_typed_amount(text: &str, ty: Type, wanted: &Unit, notation: Notation) -> Result<Typed, InputError> {
    let text = text.trim().trim_start_matches('≈').trim();
    read_with_unit(text, ty, wanted, &|text| read_number(&without_spaced_thousands(text), ty, notation))
}

fn read_number(text: &str, ty: Type, notation: Notation) -> Result<Typed, InputError> {
    if text.is_empty() {
        return Err(InputError::Empty);
    } else if has_unclear_comma(text) && !notation.decimal_comma {
        return Err(InputError::UnclearComma(text.into()));
    }
    let has_decimal_comma = text.matches(',').count() == 1 && !text.contains(['(', '.']) && !text.contains(", ");
    // To a reader who writes decimal commas, `sqrt(2,5)` and `1,5 + 2,5` are clear too.
    let has_only_decimal_commas = notation.decimal_comma && !text.contains(", ") && !has_grouped_thousands(text);
    let text = &if has_decimal_comma || has_only_decimal_commas { text.replace(',', ".") } else { text.into() };

    let bare_number = read(text, Type::NUMBER, &mut Env::default());
    // An angle that is made with π is in radians, whatever the reader's unit.
    let has_pi = text.to_lowercase().contains("pi") || text.contains('π');
    let is_radians = notation.radians || (has_pi && !text.contains("180"));
    let is_degrees = ty == Type::ANGLE && !is_radians;
    Ok(match bare_number {
        Ok(typed) if is_degrees => Typed { value: Value::Angle(typed.value.number()?), ..typed },
        Ok(typed) => Typed { value: typed.value.cast(ty), ..typed },
        Err(_) => read(text, ty, &mut Env::default())?,
    })
}

/// A number such as `25 000` as `25000`. Any other text is left as it is.
fn without_spaced_thousands(text: &str) -> String {
    let (whole, rest) = text.split_at(text.find(['.', ',']).unwrap_or(text.len()));
    let mut groups = whole.trim_start_matches(['-', '−']).split(char::is_whitespace);
    let is_digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    let is_grouped = groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && is_digits(first))
        && groups.all(|group| group.len() == 3 && is_digits(group));
    if is_grouped { whole.replace(char::is_whitespace, "") + rest } else { text.into() }
}
