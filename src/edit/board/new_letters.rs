//! Finds the letters of a typed line that are not defined yet, and makes each of them an input of a type that suits it.

use super::{Board, BoardError, dragged};
use crate::expr::{Type, TypedLine, Value, built_in};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::Lesson;
use crate::lesson::symbols::is_point;
use crate::syntax::{Role, Statement, parse_definition_or_formula};

/// A line may bring this many new letters.
const MAX_NEW: usize = 5;
/// New names that are more likely numbers than vectors, and those that are angles.
const NUMBERS: [&str; 6] = ["k", "m", "s", "t", "x", "y"];
const ANGLES: [&str; 6] = ["theta", "θ", "phi", "φ", "alpha", "α"];

impl Board<'_> {
    /// The letters in a line that are not defined, and words such as `PQ`, which become names with arrows of their own.
    pub(super) fn new_words(self, line: &str) -> Vec<&str> {
        let scope = self.scope();
        let statement = parse_definition_or_formula(line, &scope);
        let used = names_used(line, &statement);
        // `k` is a number to slide, unless the line has i or j too.
        let has_i_or_j = used.iter().any(|word| ["i", "j", "î", "ĵ"].contains(word));
        let is_built_in = |word: &str| built_in(word).is_some() && (word != "k" || has_i_or_j);
        let mut words = Vec::new();
        for word in
            used.into_iter().filter(|word| !scope.contains(word) && !scope.has_function(word) && !is_built_in(word))
        {
            let letters = word.matches(|_| true).filter(|letter| !scope.contains(letter));
            let new: Vec<&str> = if is_letter(word) || two_points(word).is_some() {
                vec![word]
            } else if word.bytes().all(|letter| letter.is_ascii_uppercase()) && letters.clone().any(|it| it != "O") {
                letters.collect()
            } else {
                Vec::new()
            };
            for word in new {
                words.extend((!words.contains(&word) && words.len() < MAX_NEW).then_some(word));
            }
        }
        words
    }

    /// Adds an input for each of the `letters`, and then the line.
    ///
    /// Each letter gets its likeliest type. If the line's types do not then go together, other choices are checked.
    pub(super) fn enter_with_new_letters(self, line: &str, letters: &[&str]) -> Result<Lesson, BoardError> {
        let scope = self.scope();
        let names = self.figure().names_in_formula(line);
        let is_in_space = names.into_iter().filter_map(|name| scope.type_of(name)).any(Type::is_in_space);
        let vector = if is_in_space { Type::VECTOR3 } else { Type::VECTOR };
        // Each bit of `unlikely` gives one letter the type that it is less likely to have.
        let types = |unlikely: u32| -> Vec<(&str, Type)> {
            let type_of = |index: usize, name: &str| match name {
                _ if ANGLES.contains(&name) => Type::ANGLE,
                _ if NUMBERS.contains(&name) == ((unlikely >> index) & 1 == 0) => Type::NUMBER,
                _ => vector,
            };
            letters.iter().enumerate().map(|(index, &name)| (name, type_of(index, name))).collect()
        };
        let enter = |types: &[(&str, Type)]| Board { lesson: &self.with_inputs(types)?, ..self }.enter_line(line);
        let error = match enter(&types(0)) {
            // An ambiguous line is refused, though other types for its letters might give it one meaning.
            Err(error) if !matches!(&error, BoardError::Diagnostic(it) if it.is_ambiguity()) => error,
            entered => return entered,
        };
        // A formula is checked alone, and a statement only as part of the lesson.
        let is_a_statement = self.starts_with_a_keyword(line) || self.has_a_basis(line);
        let may_suit = |types: &Vec<(&str, Type)>| {
            let mut scope = scope.clone();
            types.iter().for_each(|&(name, ty)| scope.define(name.into(), Some(ty)));
            is_a_statement || TypedLine::read(line, &scope).is_ok()
        };
        (1..1 << letters.len()).map(types).filter(may_suit).find_map(|types| enter(&types).ok()).ok_or(error)
    }

    /// Adds an input for each name, with a value of its type in a free place.
    fn with_inputs(self, types: &[(&str, Type)]) -> Result<Lesson, BoardError> {
        let (mut entries, mut vectors, mut points) = (String::new(), 0, 0);
        for &(name, ty) in types {
            let colour = self.colour(vectors);
            let placed = if is_point(name) { &mut points } else { &mut vectors };
            let value = match ty {
                Type::ANGLE => Value::Angle(30.0),
                Type::NUMBER => Value::Number(2.0),
                // A velocity comes in downwards, so that its bounce is worth seeing.
                _ if name == "v" => Value::from(Vec2::new(3.0, -2.0)),
                _ => self.spot(is_point(name), *placed),
            };
            let value = match value {
                Value::Vector(flat) if ty.is_in_space() => Value::from(Vec3 { z: 1.0, ..flat.xyz() }),
                value => value,
            };
            *placed += usize::from(ty.is_vector());
            entries += &dragged(name, &value, colour);
        }
        self.append(&entries)
    }
}

/// The names that a typed line uses, but for the one that it defines.
fn names_used<'a>(line: &'a str, statement: &Statement) -> Vec<&'a str> {
    let (own, mut names) = (statement.declared_name(line), Vec::new());
    let mut follows_a_full_stop = false;
    for token in &statement.tokens {
        let word = token.text(line);
        // After an error, the parser has not told a component from a name.
        let is_a_component = follows_a_full_stop && ["x", "y", "z"].contains(&word);
        names.extend((token.role == Role::Name && !is_a_component && Some(word) != own).then_some(word));
        follows_a_full_stop = token.is(".");
    }
    names
}

pub(super) fn is_letter(word: &str) -> bool {
    word.chars().filter(|c| c.is_alphabetic()).count() == 1 || ANGLES.contains(&word)
}

pub(super) fn two_points(word: &str) -> Option<(&str, &str)> {
    (word.len() == 2 && word.bytes().all(|b| b.is_ascii_uppercase())).then(|| word.split_at(1))
}
