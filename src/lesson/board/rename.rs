//! A point or an arrow that is labelled with a letter takes that letter as its name, so that formulas and readouts agree.

use super::Board;
use crate::expr::{Expr, continues_word};
use crate::lesson::editing::Edits;
use crate::lesson::mark_rule::ShapeRule;
use crate::lesson::{Label, Lesson, Restyling};

/// These mean something of their own in a formula.
const RESERVED: [&str; 6] = ["i", "j", "k", "x", "y", "z"];

impl Board<'_> {
    /// The board with a mark's label as its name. Whatever had that name takes the old one.
    ///
    /// There is none if the label is no name, or if the change would alter the figure.
    pub fn named_as_labelled(self, statement: usize) -> Option<Lesson> {
        let shape_rule = &self.scene().marks.get(statement)?.shape_rule;
        let old = shape_rule.subject().and_then(Expr::name).filter(|name| !RESERVED.contains(&&***name))?;
        let Label::Maths(tex) = self.figure().look(statement)?.label else { return None };
        let new = match shape_rule {
            ShapeRule::Point(_) => Some(tex.as_str()).filter(|name| name.starts_with(|c: char| c.is_ascii_uppercase())),
            ShapeRule::Arrow { .. } => tex.strip_prefix(r"\vec "),
            _ => None,
        };
        let new = new.filter(|name| {
            name.len() == 1 && !RESERVED.contains(name) && self.scene().quantity(old).is_some_and(|q| q.label.is_none())
        })?;
        let plain = self.figure().restyled(statement, &Restyling::Label(Label::Usual)).ok()?;
        let blocks = plain.steps[plain.steps_of_figure(self.step)].iter().flat_map(|step| &step.blocks);
        let edits: Edits =
            blocks.map(|block| (block.clone(), swapped(&plain.source[block.clone()], [old, new]))).collect();
        let renamed = plain.edited(edits).ok()?;
        let shapes = |lesson| Board { lesson, ..self }.opening_figure().marks.into_iter().map(|mark| mark.shape);
        shapes(&renamed).eq(shapes(self.lesson)).then_some(renamed)
    }
}

/// Some statements with two names in each other's places. Quoted text is left alone, but for its live values.
fn swapped(statements: &str, names: [&str; 2]) -> String {
    let (mut swapped, mut is_quoted, mut is_live) = (String::new(), false, false);
    for piece in statements.split_inclusive(|c| !continues_word(c)) {
        let word = piece.trim_end_matches(|c| !continues_word(c));
        let name = word.trim_start_matches(|c: char| c.is_ascii_digit());
        swapped += &word[..word.len() - name.len()];
        swapped += &if is_quoted && !is_live { name.into() } else { swapped_word(name, names) };
        swapped += &piece[word.len()..];
        is_quoted = (is_quoted ^ piece.ends_with('"')) && !piece.ends_with('\n');
        is_live = swapped.ends_with("{{") || (is_live && !swapped.ends_with("}}"));
    }
    swapped
}

/// A name is also part of `AB`, and of a name such as `a_tail` that the board has made from it.
fn swapped_word(word: &str, [old, new]: [&str; 2]) -> String {
    let other = |name: &str| {
        if name == old {
            new
        } else if name == new {
            old
        } else {
            name
        }
        .to_owned()
    };
    match word.split_once('_') {
        Some((name, part)) if ["tail", "handle", "along", "up"].contains(&part) => format!("{}_{part}", other(name)),
        _ if word.bytes().all(|letter| letter.is_ascii_uppercase()) => word.matches(|_| true).map(other).collect(),
        _ => other(word),
    }
}
