//! The names, functions and units that a half-typed word in the formula box could become.

use super::quantity::spelt_apart_from_names;
use super::scale_names::is_a_scale_name;
use super::{Board, as_typed};
use crate::diagnostic::Span;
use crate::expr::{FUNCTIONS, Function, find_function};
use crate::lesson::model::Variable;
use crate::locale::{Locale, Message, Wording};
use crate::syntax::{Role, Token, TokenKind, parse_definition_or_formula, parse_unit};
use crate::units::{NAMED_UNITS, named_unit};

/// No more completions than this are offered.
const MAX_COMPLETIONS: usize = 6;
/// The units that are offered first, in this order.
const USUAL_UNITS: [&str; 14] =
    ["m", "m/s", "m/s²", "kg", "km", "km/h", "N", "N m", "N s", "s", "cm", "cm/s", "kN", "kg m/s"];
/// The words that give a size a direction.
const DIRECTIONS: [&str; 5] = ["on bearing ", "north", "east", "south", "west"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    /// What takes the place of the half-typed word.
    pub text: String,
    /// What the list shows, such as a function with its parameters.
    pub title: String,
    pub help: String,
}

#[derive(Default)]
pub struct Completions {
    /// The half-typed word.
    pub span: Span,
    /// The likeliest comes first.
    pub offers: Vec<Completion>,
    /// The function whose brackets the cursor is in.
    pub open_call: Option<Completion>,
}

impl Board<'_> {
    /// What can be offered for a typed `line`, whose cursor is at this byte.
    pub fn completions(self, line: &str, cursor: usize) -> Completions {
        let (before, after) = line.split_at(line.floor_char_boundary(cursor));
        let (scope, locale) = (self.scope(), self.lesson.locale);
        let mut tokens = parse_definition_or_formula(before, &scope).tokens;
        tokens.retain(|token| token.kind != TokenKind::End);
        let open_call = open_call(before, &tokens).map(|function| of_function(function, function.name, locale));
        let is_at_a_words_end = !after.starts_with(|c: char| c.is_alphanumeric() || c == '_');
        let last = tokens.last().filter(|last| last.span.end == before.len() && is_at_a_words_end);
        let Some(last) = last.filter(|last| last.kind == TokenKind::Word || last.is("/")) else {
            return Completions { open_call, ..Completions::default() };
        };

        // A unit such as `km/h` is completed whole.
        let is_in_the_word = |pair: &[Token]| {
            let is_a_part = |token: &Token| token.kind == TokenKind::Word || token.is("/");
            pair[0].span.end == pair[1].span.start && is_a_part(&pair[0])
        };
        let first = tokens.len() - 1 - tokens.windows(2).rev().take_while(|pair| is_in_the_word(pair)).count();
        let (whole, previous) = (tokens[first].span.start..before.len(), first.checked_sub(1).map(|it| &tokens[it]));
        let follows_a_value = previous.is_some_and(|it| it.is_numeric() || it.is(")") || it.is("]"));
        let follows_a_unit = previous.is_some_and(|it| it.role == Role::Unit);
        let is_converted = previous.is_some_and(|it| it.text(before) == "in");
        // `2m` is algebra.
        let is_joined = previous.is_some_and(|it| it.span.end == whole.start) && whole.len() == 1;
        let mut offers = match &before[whole.clone()] {
            start if follows_a_unit => directions(start, locale),
            start if is_converted || (follows_a_value && !is_joined) => self.units(start),
            _ => Vec::new(),
        };
        let span = if offers.is_empty() { last.span.clone() } else { whole };
        let is_a_part = previous.is_some_and(|it| it.is("."));
        if span == last.span && last.kind == TokenKind::Word && !is_converted && !follows_a_unit && !is_a_part {
            let (names, functions) = (self.names(last.text(before)), functions(last.text(before), locale));
            offers = [names, offers, functions].concat();
        }
        // A finished word with nothing else to become needs no list.
        if offers.iter().all(|offer| offer.text == before[span.clone()]) {
            offers.clear();
        }
        offers.sort_by_key(|offer| offer.text != before[span.clone()]);
        offers.truncate(MAX_COMPLETIONS);
        Completions { span, offers, open_call }
    }

    /// The board's own names and functions that start so. Those that it has made for itself are left out.
    fn names(self, start: &str) -> Vec<Completion> {
        let (scene, locale) = (self.scene(), self.lesson.locale);
        let is_its_own =
            |it: &&Variable| !(it.only_steers || self.owner_of(&it.name).is_some() || is_a_scale_name(&it.name));
        let variables = scene.variables.iter().filter(is_its_own).map(|it| {
            let help = if it.unit.is_shown() { Wording::from(&it.unit) } else { it.ty.into() };
            Completion { text: as_typed(&it.name), title: as_typed(&it.name), help: help.in_language(locale) }
        });
        let functions = scene.functions.iter().map(|function| Completion {
            text: format!("{}(", function.name),
            title: format!("{}(…)", function.name),
            help: locale.say(Message::FunctionOnTheBoard).into(),
        });
        variables.chain(functions).filter(|offer| offer.text.starts_with(start)).collect()
    }

    /// The units whose symbol or name starts so, with the usual ones first.
    fn units(self, start: &str) -> Vec<Completion> {
        let (scope, small) = (self.scope(), start.to_lowercase());
        let others = NAMED_UNITS.iter().map(|unit| unit.symbol).filter(|symbol| !USUAL_UNITS.contains(symbol));
        let is_named_so = |symbol: &str| {
            start.len() > 1 && named_unit(symbol).is_some_and(|unit| unit.names.iter().any(|it| it.starts_with(&small)))
        };
        let found =
            USUAL_UNITS.into_iter().chain(others).filter(|symbol| symbol.starts_with(start) || is_named_so(symbol));
        let offer = |symbol: &str| {
            // The symbol `g` would be in doubt where `g` is a name.
            let text = if symbol.contains('/') { symbol.into() } else { spelt_apart_from_names(symbol, &scope) };
            let help = Wording::from(&parse_unit(symbol)?).in_language(self.lesson.locale);
            Some(Completion { title: text.clone(), text, help })
        };
        found.filter_map(offer).collect()
    }
}

fn directions(start: &str, locale: Locale) -> Vec<Completion> {
    let help = locale.say(Message::DirectionHelp);
    let found = DIRECTIONS.into_iter().filter(|words| words.starts_with(start));
    found.map(|words| Completion { text: words.into(), title: words.trim().into(), help: help.into() }).collect()
}

/// The built-in functions that start so. One letter is more likely a whole name, so it is offered none.
fn functions(start: &str, locale: Locale) -> Vec<Completion> {
    let start = start.to_lowercase();
    let offer = |function: &Function| {
        let name = function.names().find(|name| start.len() > 1 && name.starts_with(&start))?;
        Some(of_function(function, name, locale))
    };
    let mut offers: Vec<Completion> = FUNCTIONS.iter().copied().flatten().filter_map(offer).collect();
    // A whole name comes first, and then one that lacks a letter, as `si` is more likely `sin` than `signed_angle`.
    offers.sort_by_key(|offer| (offer.text.len() - start.len()).min(3));
    offers
}

/// The completion of a function by one of its names.
fn of_function(function: &Function, name: &str, locale: Locale) -> Completion {
    let values = [("function", function.name.into()), ("help", function.help.into())];
    Completion {
        text: format!("{name}("),
        title: function.signature().replacen(function.name, name, 1),
        help: locale.say_with(Message::FunctionHelp, values),
    }
}

/// The innermost built-in function whose bracket is still open after these tokens.
fn open_call(source: &str, tokens: &[Token]) -> Option<&'static Function> {
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if token.is("(") {
            open.push(index.checked_sub(1).and_then(|before| find_function(tokens[before].text(source))));
        } else if token.is(")") {
            open.pop();
        }
    }
    open.into_iter().flatten().next_back()
}
