//! The names that an expression may use.

use std::collections::{HashMap, HashSet};
use std::fmt::Debug;
use std::sync::Arc;

use super::check::built_in;
use super::{DefinedFunction, FunctionTemplate, Local, Name, RecordKind, Type};
use crate::syntax::{BuiltIn, Vocabulary};
use crate::units::Unit;

/// Finds the rules that a formula can call.
pub trait RuleSource: Debug + Send + Sync {
    /// The rule's own answer, as a function. Looking a rule up counts as using it.
    fn find(&self, name: &str) -> Option<Arc<DefinedFunction>>;
    /// Whether there is a rule of this name that has an error.
    fn is_broken(&self, name: &str) -> bool;
}

/// Defined names. They shadow everything built in.
#[derive(Clone, Debug, Default)]
pub struct Scope {
    /// `None` marks a name whose definition has an error, so that using it raises no second one.
    types: HashMap<Name, Option<Type>>,
    /// The unit of each name that has one.
    units: HashMap<Name, Unit>,
    /// About how large each plain number can be, where that is known. It tells degrees from radians in warnings.
    sizes: HashMap<Name, f64>,
    /// `None` marks a function whose definition has an error.
    pub(super) functions: HashMap<Name, Option<Arc<FunctionTemplate>>>,
    pub(super) rules: Option<Arc<dyn RuleSource>>,
    /// The kinds of record, in the order of their numbers.
    pub records: Vec<Arc<RecordKind>>,
    /// The names that a loop can change.
    pub states: HashSet<Name>,
}

impl Scope {
    /// A scope that has no names yet, and in which these rules can be called.
    pub fn with_rules(rules: Arc<dyn RuleSource>) -> Self {
        Self { rules: Some(rules), ..Self::default() }
    }

    pub fn define_function(&mut self, name: Name, template: Option<Arc<FunctionTemplate>>) {
        self.functions.insert(name, template);
    }

    /// Whether the name is that of a function or of a kind of record, which is called like one.
    pub fn has_function(&self, name: &str) -> bool {
        self.functions.contains_key(name) || self.record_kind(name).is_some()
    }

    pub fn record_kind(&self, name: &str) -> Option<&Arc<RecordKind>> {
        self.records.iter().find(|kind| *kind.name == *name)
    }

    pub(super) fn forget(&mut self, name: &str) {
        self.types.remove(name);
    }

    /// A copy that has only these names and functions, and all the rules and the kinds of record.
    pub(super) fn limited_to<'n>(&self, names: impl Iterator<Item = &'n str>) -> Self {
        let mut limited = Self { rules: self.rules.clone(), records: self.records.clone(), ..Self::default() };
        for name in names {
            limited.types.extend(self.types.get_key_value(name).map(|(name, ty)| (name.clone(), *ty)));
            limited.units.extend(self.units.get_key_value(name).map(|(name, unit)| (name.clone(), unit.clone())));
            limited.sizes.extend(self.sizes.get_key_value(name).map(|(name, size)| (name.clone(), *size)));
            limited.functions.extend(self.functions.get_key_value(name).map(|(name, it)| (name.clone(), it.clone())));
        }
        limited
    }

    pub fn define(&mut self, name: Name, ty: Option<Type>) {
        self.types.insert(name, ty);
    }

    pub fn set_unit(&mut self, name: &Name, unit: Unit) {
        if unit.is_plain() {
            self.units.remove(name);
        } else {
            self.units.insert(name.clone(), unit);
        }
    }

    pub fn unit_of(&self, name: &str) -> Unit {
        self.units.get(name).cloned().unwrap_or_default()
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

    fn is_function(&self, word: &str) -> bool {
        self.has_function(word)
    }

    fn is_part(&self, word: &str) -> bool {
        self.records.iter().any(|kind| kind.position_of(word).is_some())
    }

    fn uses_units(&self) -> bool {
        self.units.values().any(Unit::is_typed)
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

    fn is_function(&self, word: &str) -> bool {
        self.scope.has_function(word)
    }

    fn is_part(&self, word: &str) -> bool {
        self.scope.is_part(word)
    }

    fn uses_units(&self) -> bool {
        self.scope.uses_units()
    }

    fn built_in(&self, word: &str) -> Option<BuiltIn> {
        built_in(word)
    }
}
