//! Filling in a template, such as a function's notation in TeX or its code in a programming language.
//!
//! In a template, `@1` is the first argument as it is, and `#1` is the same in any brackets that it needs.

/// A place in a template where an argument goes.
#[derive(Clone, Copy)]
pub struct Slot {
    /// Which argument goes there, counting from 0.
    pub index: usize,
    /// The argument must be in brackets unless it is a single term.
    pub needs_brackets: bool,
}

/// The template with each slot replaced by what `argument` gives for it.
pub fn fill(template: &str, mut argument: impl FnMut(Slot) -> String) -> String {
    let mut filled = String::new();
    let mut characters = template.chars().peekable();
    while let Some(character) = characters.next() {
        let starts_a_slot = character == '@' || character == '#';
        match characters.next_if(|digit| starts_a_slot && ('1'..='9').contains(digit)) {
            Some(digit) => {
                filled += &argument(Slot { index: digit as usize - '1' as usize, needs_brackets: character == '#' });
            }
            None => filled.push(character),
        }
    }
    filled
}

/// Whether a template writes an argument twice, so that calls inside calls would double in length.
pub fn repeats_an_argument(template: &str) -> bool {
    let mut uses = [0; 9];
    fill(template, |slot| {
        uses[slot.index] += 1;
        String::new()
    });
    uses.iter().any(|&count| count > 1)
}
