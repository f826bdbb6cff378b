//! Reads one side of an `=`: a new name, or a formula that may have unknowns in it.

use super::conversions::{is_a_quantity, with_doubt_about_its_unit};
use super::ledger::Ledger;
use super::shorthand::written_out;
use super::spelling::{
    is_a_letter, is_maths, own_name, respelt, with_decimal_points, with_lengths_under_the_bar, with_plain_characters,
};
use crate::diagnostic::{Cause, Diagnostic};
use crate::expr::{BuiltIns, Checker, Expr, Name, Node, Notation, Numeral, Op, Scope, Type, built_in};
use crate::locale::{Message, Wording};
use crate::syntax::{BuiltIn, Token, TokenKind, Vocabulary, lex, parse_formula};
use crate::units::Unit;

/// A formula has at most this many names that have no value.
const MAX_UNKNOWNS: usize = 4;
/// A plain number of this size or more, where an angle is wanted, is in degrees.
const LEAST_DEGREES: f64 = 5.0;
/// At most this many words follow a result.
const MAX_ENDING_WORDS: usize = 8;
/// The unknowns that are angles.
const ANGLE_NAMES: [&str; 5] = ["theta", "phi", "alpha", "beta", "gamma"];

/// Words after which a symbol is part of a description, as in "the length of v".
#[rustfmt::skip]
const PREPOSITIONS: [&str; 17] = [
    "of", "on", "along", "from", "to", "in", "at", "between", "for", "with", "de", "del", "en", "sobre", "entre",
    "desde", "hasta",
];

/// A side that starts with this is read without it, and its chain may have either sign.
pub const PLUS_OR_MINUS: &str = "±";

/// One side of an `=`, with the words round it.
pub struct ReadSide {
    pub words_before: String,
    pub content: Content,
    pub words_after: String,
}

pub enum Content {
    /// A name that has no value yet, or that is given a new one.
    Name(Name),
    Formula(Form),
    Unreadable(Diagnostic),
}

#[derive(Clone, Debug)]
pub struct Form {
    /// The formula as it was typed.
    pub text: String,
    /// Each typed number in this has its typed digits, and is marked as not exact.
    pub expr: Expr,
    /// The formula to typeset, in which `n̂` is still a name.
    pub shown: Expr,
    pub unknowns: Vec<(Name, Type)>,
}

/// Where a side stands in its chain of `=` signs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    First,
    Middle,
    Last,
    /// The statement has no `=`.
    Alone,
}

pub fn read_side(typed: &str, place: Place, ledger: &mut Ledger, notation: Notation) -> ReadSide {
    let text = with_decimal_points(&with_plain_characters(&written_out(typed, ledger)), notation.decimal_comma);
    let prose = if matches!(place, Place::First | Place::Alone) { length_of_prose(&text, ledger) } else { 0 };
    let (before, maths) = text.split_at(if text.starts_with(PLUS_OR_MINUS) { PLUS_OR_MINUS.len() } else { prose });
    let is_a_description = before.split_whitespace().any(|word| PREPOSITIONS.contains(&word.to_lowercase().as_str()));
    let side = |before: &str, content, after: &str| ReadSide {
        words_before: before.into(),
        content,
        words_after: after.into(),
    };
    if place == Place::First && (is_a_description || is_a_phrase(maths, ledger)) {
        return side("", Content::Name(own_name(&text).into()), "");
    } else if is_a_new_name(maths, place, ledger) {
        return side(before, Content::Name(own_name(maths).into()), "");
    }
    let is_a_result = matches!(place, Place::Last | Place::Alone);
    let endings: Vec<usize> = maths
        .rmatch_indices(' ')
        .map(|(at, _)| at)
        .filter(|&at| is_an_ending(&maths[at..], ledger))
        .take(MAX_ENDING_WORDS)
        .collect();
    let mut read = |text: &str| read_formula(text, is_a_result, ledger, notation);
    let whole = read(maths);
    let is_complete = |form: &Form| form.unknowns.is_empty();
    if !whole.as_ref().is_ok_and(is_complete) && is_a_result {
        // Words may follow a result, as in "20.7 N down the slope".
        for end in endings {
            if let Some(form) = read(&maths[..end]).ok().filter(is_complete) {
                return side(before, Content::Formula(form), &maths[end..]);
            }
        }
    }
    // A vector needs no brackets.
    let bracketed = |why| if maths.contains(',') { read(&format!("({maths})")).map_err(|_| why) } else { Err(why) };
    side(before, whole.or_else(bracketed).map_or_else(Content::Unreadable, Content::Formula), "")
}

fn is_prose(word: &str, ledger: &Ledger) -> bool {
    let is_short = word.chars().count() < 3 && !PREPOSITIONS.contains(&word) && !["el", "la", "my"].contains(&word);
    word.chars().all(char::is_alphabetic) && !is_short && !is_maths(word, ledger)
}

/// The length of the words that come before a side's last word or its formula, as in "the dot product v·n".
fn length_of_prose(text: &str, ledger: &Ledger) -> usize {
    let starts_a_value = |c: char| c.is_alphanumeric() || matches!(c, '|' | '(' | '√');
    let mut at = 0;
    while let Some((word, rest)) = text[at..].split_once(' ')
        && is_prose(word, ledger)
        && word != "angle"
        && rest.trim_start().starts_with(starts_a_value)
    {
        at = text.len() - rest.trim_start().len();
    }
    // "The normal part" is one name.
    if is_prose(&text[at..], ledger) { 0 } else { at }
}

/// Whether a text is several words that name something, as "x component" does.
fn is_a_phrase(text: &str, ledger: &Ledger) -> bool {
    let words = || text.split([' ', '-']);
    let is_a_corner = words().next_back().is_some_and(|last| last.len() == 3 && last.chars().all(char::is_uppercase));
    words().count() > 1
        && words().all(|word| !word.is_empty() && word.chars().all(char::is_alphabetic))
        && words().any(|word| is_prose(word, ledger))
        && !is_a_corner
}

fn is_an_ending(text: &str, ledger: &Ledger) -> bool {
    let is_a_factor = |word: &str| is_maths(word, ledger) || (word.len() > 1 && is_a_letter(word));
    !text.split_whitespace().next().is_some_and(is_a_factor)
        && text.chars().all(|c| c.is_alphabetic() || " (),/²".contains(c))
        && text.split_whitespace().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 2)
}

/// Whether a side is one word that has no meaning yet. A first side of three letters or more is not taken apart.
fn is_a_new_name(text: &str, place: Place, ledger: &Ledger) -> bool {
    let is_one_word = matches!(&lex(text, 0..text.len()).tokens[..], [word, _] if word.kind == TokenKind::Word);
    let is_free = match built_in(text) {
        Some(BuiltIn::BaseVector) => place == Place::First && text.is_ascii(),
        Some(meaning) => place == Place::First && meaning != BuiltIn::Pi,
        None if place == Place::First && text.len() > 3 && text.bytes().all(|b| b.is_ascii_lowercase()) => {
            !["sin", "cos", "tan"].iter().any(|function| text.contains(function))
        }
        None => !is_maths(text, ledger),
    };
    is_one_word && is_free && !ledger.has_a_value(&own_name(text))
}

fn read_formula(text: &str, is_a_result: bool, ledger: &mut Ledger, notation: Notation) -> Result<Form, Diagnostic> {
    let (formula, words) = respelt(text, is_a_result, ledger);
    let formula = with_lengths_under_the_bar(formula);
    let tokens = lex(&formula, 0..formula.len()).tokens;
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut scope = ledger.scope(&words);
    let has_numbers = tokens.iter().any(Token::is_numeric);
    let mut unknowns: Vec<(Name, Type)> = Vec::new();
    let mut next: Vec<&str> = words.iter().copied().filter(|word| ledger.is_an_unknown(word, &words)).collect();
    let shown = loop {
        for word in next.drain(..).filter(|word| !scope.contains(word)).collect::<Vec<_>>() {
            let ty = if is_an_angle(word, &words) { Type::ANGLE } else { Type::NUMBER };
            scope.define(word.into(), Some(ty));
            unknowns.push((word.into(), ty));
        }
        match checked(&formula, &scope) {
            Ok(expr) => break expr,
            Err(why) => match unknown_word(&why, &formula) {
                Some(word) if unknowns.len() < MAX_UNKNOWNS && !scope.contains(word) => next.push(word),
                // In `u + 9.8t`, a number has left its unit out, so the names must do without theirs.
                _ if has_units(&scope) && (has_numbers || has_a_plain_name(&scope)) => remove_units(&mut scope),
                // A type error may only come of taking an unknown for a number.
                _ => return Err(unknowns.last().map_or(why, |(name, _)| has_no_value(name))),
            },
        }
    };
    // The `y` of `a.y` is no unknown.
    unknowns.retain(|(name, _)| shown.names().contains(name));
    let shown = shown.rewritten(&mut |mut part| {
        if let Node::Number(numeral) = &mut part.node
            && let Some(token) = tokens.iter().find(|token| token.kind == TokenKind::Number(numeral.value))
            && let Some(text) = token.plain_number(&formula)
        {
            *numeral = Numeral { text, value: numeral.value, exact: false };
        }
        if notation.radians { part } else { with_degrees(part, ledger) }
    });
    Ok(Form { text: text.into(), expr: with_doubt_about_its_unit(ledger.with_unit_vectors(&shown)), shown, unknowns })
}

fn has_units(scope: &Scope) -> bool {
    scope.names().any(|name| !scope.unit_of(name).is_plain())
}

fn has_a_plain_name(scope: &Scope) -> bool {
    scope.names().any(|name| !scope.unit_of(name).is_typed() && scope.type_of(name) != Some(Type::ANGLE))
}

fn remove_units(scope: &mut Scope) {
    let names: Vec<Name> = scope.names().map(Name::from).collect();
    names.iter().for_each(|name| scope.set_unit(name, Unit::PLAIN));
}

/// Checks a formula. On paper, `sin 30` and `30° × π/180` each have one meaning, so those ambiguities pass.
fn checked(formula: &str, scope: &Scope) -> Result<Expr, Diagnostic> {
    let statement = parse_formula(formula, 0..formula.len(), scope);
    let mut checker = Checker::new(formula, &statement, scope);
    checker.allows_ambiguity = true;
    let expr = checker.expression()?;
    checker.finish()?;
    let is_about_angles = |why: &Diagnostic| {
        why.cause == Cause::LooksLikeDegrees
            || matches!(why.message, Wording::Message(Message::AngleMadeLarger | Message::AngleMadeSmaller, _))
    };
    checker.warnings.into_iter().find(|why| why.is_ambiguity() && !is_about_angles(why)).map_or(Ok(expr), Err)
}

/// The word that an error finds undefined, unless it is called as a function is.
fn unknown_word<'a>(why: &Diagnostic, formula: &'a str) -> Option<&'a str> {
    let word = formula.get(why.span.clone())?;
    let is_called = word.chars().count() > 1 && formula[why.span.end..].starts_with('(');
    (matches!(why.message, Wording::Message(Message::NotDefined, _)) && !is_called).then_some(word)
}

fn is_an_angle(unknown: &str, words: &[&str]) -> bool {
    let follows_a_ratio = |pair: &[&str]| ["sin", "cos", "tan", "sen"].contains(&pair[0]) && pair[1] == unknown;
    let is_free = BuiltIns.built_in(unknown).is_none();
    is_free && (ANGLE_NAMES.iter().any(|name| unknown.starts_with(name)) || words.windows(2).any(follows_a_ratio))
}

/// What is said of a name that has no value. It is the same whether or not the question has such a name out of sight.
pub fn has_no_value(name: &str) -> Diagnostic {
    Diagnostic::new(0..0, Message::LineHasAnUnknown.with([("name", crate::diagnostic::quoted(name))]))
}

/// Takes the plain number of `sin 30` or of `180 − θ` as degrees.
fn with_degrees(part: Expr, ledger: &mut Ledger) -> Expr {
    let wants_angles = match &part.node {
        Node::Call(function, _) => function.params.last().is_some_and(|param| param.1 == Type::ANGLE),
        Node::Binary(Op::Add | Op::Subtract, _) => part.ty == Type::ANGLE,
        _ => false,
    };
    if !wants_angles {
        return part;
    }
    let mut position = 0;
    let in_degrees = |operand: &Expr| {
        position += 1;
        let is_the_angle = !matches!(&part.node, Node::Call(function, _) if position < function.params.len());
        let is_plain = is_the_angle && operand.ty == Type::NUMBER && !operand.any(&|inner| inner.node == Node::Pi);
        let size = is_plain.then(|| ledger.value_of(operand)?.amount().ok()).flatten();
        let is_degrees = size.is_some_and(|size| size.abs() >= LEAST_DEGREES);
        if is_degrees { Expr::from_formula("x°", &[("x", operand)]) } else { Some(operand.clone()) }
    };
    part.map(in_degrees).unwrap_or(part)
}

/// Whether a formula is a value that is written out, such as `−1.4`, `(3, 4)` or `3i + 4j`, with nothing left to work.
pub fn is_a_value(expr: &Expr) -> bool {
    let is_a_base = |part: &Expr| matches!(part.node, Node::BaseVector(_));
    match &expr.node {
        Node::Number(_) | Node::BaseVector(_) => true,
        _ if is_a_quantity(expr) => expr.children().all(is_a_value),
        Node::Vector(_) | Node::Unary(..) => expr.children().all(is_a_value),
        Node::Binary(Op::Multiply, sides) => is_a_value(&sides[0]) && is_a_base(&sides[1]),
        Node::Binary(Op::Add | Op::Subtract, sides) => {
            sides.iter().all(|side| is_a_value(side) && side.any(&is_a_base))
        }
        _ => false,
    }
}
