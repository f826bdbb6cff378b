//! Finds the letters of a typed line that are not defined yet, and makes each of them an input of a type that suits it.

use super::{Board, BoardError, Quantity, dragged, entry};
use crate::diagnostic::nearest;
use crate::expr::{FUNCTIONS, Type, TypedLine, Value, built_in, without_rounding_error};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::Lesson;
use crate::lesson::model::Variable;
use crate::lesson::symbols::is_point;
use crate::syntax::{Role, Statement, is_reserved, parse_definition_or_formula};
use crate::units::named_unit;

/// A line may bring this many new letters.
const MAX_NEW: usize = 5;
/// A word is taken for no more letters than this.
const MAX_JOINED: usize = 3;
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
            } else if (word.bytes().all(|letter| letter.is_ascii_uppercase()) && letters.clone().any(|it| it != "O"))
                || self.may_join_letters(word, line)
            {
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

    /// Whether a word with no meaning is likely to be letters that are run together, as `mg` is, and no misspelling.
    fn may_join_letters(self, word: &str, line: &str) -> bool {
        let is_new_letter = |(at, letter): (usize, char)| letter.is_alphabetic() && word.find(letter) == Some(at);
        let functions = FUNCTIONS.iter().flat_map(|group| group.iter().map(|function| function.name));
        word.chars().count() <= MAX_JOINED
            && word.char_indices().all(is_new_letter)
            && (word == "mg" || named_unit(word).is_none())
            && nearest(word, functions).is_none()
            && !is_reserved(word)
            && !line.contains(&format!("{word}("))
            && !self.starts_with_a_keyword(line)
            && !self.has_a_basis(line)
    }

    /// Adds a line, and first an input for each of its new `letters`, if it has any. The `x` of a graph is no input.
    pub(super) fn enter_with_any_letters(self, line: &str, letters: &[&str]) -> Result<Lesson, BoardError> {
        if letters.contains(&"x") {
            let constants = letters.iter().filter(|&&letter| letter != "x").map(|&letter| (letter, Type::NUMBER));
            let lesson = self.with_inputs(&Vec::from_iter(constants), None)?;
            let board = Board { lesson: &lesson, ..self };
            if let Some(graph) = board.graph(line) {
                return board.append(&entry(line, &graph));
            }
        }
        // Without its new letters, `k` would be a base vector, and `k m` a number of metres.
        match self.enter_line(line) {
            entered if letters.is_empty() => entered,
            Ok(lesson) if !letters.iter().any(|&letter| letter == "k" || named_unit(letter).is_some()) => Ok(lesson),
            _ => self.enter_with_new_letters(line, letters),
        }
    }

    /// Adds an input for each of the `letters`, and then the line.
    ///
    /// Each letter gets its likeliest type. If the line's types do not then go together, other choices are checked.
    fn enter_with_new_letters(self, line: &str, letters: &[&str]) -> Result<Lesson, BoardError> {
        let scope = self.scope();
        let names = self.figure().names_in_formula(line);
        let is_in_space = names.iter().filter_map(|name| scope.type_of(name)).any(Type::is_in_space);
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
        let enter_like =
            |types: &[(&str, Type)], like| Board { lesson: &self.with_inputs(types, like)?, ..self }.enter_line(line);
        let enter = |types: &[(&str, Type)]| enter_like(types, None);
        // A new vector that is added to a force is a force.
        let mut used = names.iter().filter_map(|name| self.scene().variable(name));
        let like = used.find(|variable| variable.unit.is_typed() && variable.ty.is_vector());
        let likeliest = enter(&types(0));
        let error = match likeliest.or_else(|error| like.and_then(|_| enter_like(&types(0), like).ok()).ok_or(error)) {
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

    /// Adds an input for each name, with a value of its type in a free place. A vector takes the unit of `like`.
    fn with_inputs(self, types: &[(&str, Type)], like: Option<&Variable>) -> Result<Lesson, BoardError> {
        if types.is_empty() {
            return self.edited(Vec::new());
        }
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
            let quantity = match (like, value) {
                (Some(like), Value::Vector(squares)) => {
                    let scaled = |part: f64| without_rounding_error(part * self.scene().scale_of(like), 0.0);
                    Quantity::new(Value::Vector(squares.map(scaled)), &like.unit)
                }
                (_, value) => value.into(),
            };
            entries += &dragged(name, quantity, colour);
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
