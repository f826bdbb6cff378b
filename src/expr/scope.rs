//! The names that an expression may use.

use std::collections::HashMap;

use super::{Name, Type};

/// Words that the grammar needs, so they cannot be names.
pub const KEYWORDS: &[&str] = &["and", "or", "not", "if", "then", "else", "each", "in", "where"];

/// Words that stand for themselves with no quotes: verdicts and colours.
#[rustfmt::skip]
pub const WORDS: &[&str] = &[
    "left", "right", "on", "inside", "boundary", "outside",
    "blue", "purple", "green", "orange", "red", "teal", "grey", "gray", "black",
];

/// Defined names. They shadow everything built in.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// `None` marks a name whose definition has an error, so that using it raises no second one.
    pub(super) types: HashMap<Name, Option<Type>>,
    /// About how large each plain number can be, where that is known. It tells degrees from radians in warnings.
    sizes: HashMap<Name, f64>,
}

impl Scope {
    pub fn define(&mut self, name: Name, ty: Option<Type>) {
        self.types.insert(name, ty);
    }

    pub fn set_size(&mut self, name: &Name, size: Option<f64>) {
        match size {
            Some(size) => self.sizes.insert(name.clone(), size),
            None => self.sizes.remove(name),
        };
    }

    pub(super) fn size_of(&self, name: &str) -> Option<f64> {
        self.sizes.get(name).copied()
    }

    pub fn type_of(&self, name: &str) -> Option<Type> {
        self.types.get(name).copied().flatten()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.types.contains_key(name)
    }

    /// Whether the name's definition has an error.
    pub fn is_broken(&self, name: &str) -> bool {
        self.types.get(name) == Some(&None)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> + Clone {
        self.types.keys().map(|name| &**name)
    }
}
