//! Takes students' names out of a working that the class will see. A student may call a value by their own name.

use std::collections::HashMap;

use super::Student;
use crate::expr::find_function;
use crate::lesson::Question;

/// The letters that can stand for a name. None has a meaning of its own in a formula.
const SPARE_LETTERS: &str = "qpwzubcfhlrsy";

/// Replaces with a spare letter each word that holds a part of the `author`'s name, or is a part of a classmate's.
///
/// The names of the question's values and of functions stay, so a student called Tan does not spoil `tan`.
pub(super) fn without_names(text: &str, question: &Question, author: &str, class: &[Student]) -> String {
    let is_taken = |word: &str| question.scene().variables.iter().any(|variable| *variable.name == *word);
    let authors = parts_of(author, 2);
    let classmates: Vec<String> = class.iter().flat_map(|student| parts_of(student.name(), 3)).collect();
    let is_a_name = |word: &str| {
        let word = word.to_lowercase();
        let holds = |part: &String| word == *part || (part.len() > 2 && word.contains(part));
        authors.iter().any(holds) || classmates.contains(&word)
    };
    let mut spare = SPARE_LETTERS.chars().filter(|&letter| !text.contains(letter) && !is_taken(&letter.to_string()));
    let mut letters = HashMap::new();
    let mut plain = String::new();
    for piece in text.split_inclusive(|c: char| !c.is_alphabetic()) {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        if is_a_name(word) && !is_taken(word) && find_function(word).is_none() {
            plain.push(*letters.entry(word).or_insert_with(|| spare.next().unwrap_or('?')));
            plain += &piece[word.len()..];
        } else {
            plain += piece;
        }
    }
    plain
}

/// The words of a name that have at least this many bytes, in small letters. One Chinese character is a whole word.
fn parts_of(name: &str, least: usize) -> Vec<String> {
    name.split(|c: char| !c.is_alphabetic()).filter(|part| part.len() >= least).map(str::to_lowercase).collect()
}
