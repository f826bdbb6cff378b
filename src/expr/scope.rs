//! The names that an expression may use.

use std::collections::HashMap;

use super::check::built_in;
use super::{Local, Name, Type};
use crate::syntax::{BuiltIn, Vocabulary};

/// Defined names. They shadow everything built in.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// `None` marks a name whose definition has an error, so that using it raises no second one.
    types: HashMap<Name, Option<Type>>,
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

    /// The words that have a meaning where these `locals` are names too.
    pub fn with_locals<'a>(&'a self, locals: &'a [Local]) -> impl Vocabulary {
        WithLocals { scope: self, locals }
    }
}

impl Vocabulary for Scope {
    fn is_defined(&self, word: &str) -> bool {
        self.contains(word)
    }

    fn built_in(&self, word: &str) -> Option<BuiltIn> {
        built_in(word)
    }
}

/// The vocabulary of a text that defines no names.
pub struct BuiltIns;

impl Vocabulary for BuiltIns {
    fn is_defined(&self, _: &str) -> bool {
        false
    }

    fn built_in(&self, word: &str) -> Option<BuiltIn> {
        built_in(word)
    }
}

struct WithLocals<'a> {
    scope: &'a Scope,
    locals: &'a [Local],
}

impl Vocabulary for WithLocals<'_> {
    fn is_defined(&self, word: &str) -> bool {
        self.scope.contains(word) || self.locals.iter().any(|local| *local.name == *word)
    }

    fn built_in(&self, word: &str) -> Option<BuiltIn> {
        built_in(word)
    }
}
