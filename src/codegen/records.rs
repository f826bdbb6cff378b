//! Prints a scene's kinds of record as classes or structs.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::language::{Parameter, RecordCode};
use super::printer::{Code, Printer};
use crate::expr::{Expr, ItemType, Level, Op, RANDOM, RecordKind, Type};

#[derive(Default)]
pub struct Records {
    /// Each of the scene's kinds in the order of their numbers, with its identifier and those of its parts.
    kinds: Vec<(Arc<RecordKind>, String, Vec<String>)>,
    /// The numbers of the kinds that the program has mentioned, and of those that it copies.
    used: BTreeSet<u8>,
    copied: BTreeSet<u8>,
}

impl Records {
    pub fn note_use(&mut self, ty: Type) {
        if let ItemType::Record(number) = ty.item {
            self.used.insert(number);
        }
    }

    pub fn note_copy(&mut self, ty: Type) {
        if let ItemType::Record(number) = ty.item {
            self.copied.insert(number);
        }
    }

    /// The identifier of the kind of a record, or of a list's records.
    pub fn name_of(&self, ty: Type) -> Option<&str> {
        let ItemType::Record(number) = ty.item else { return None };
        self.kinds.get(usize::from(number)).map(|(_, name, _)| name.as_str())
    }

    pub fn parts_of(&self, kind: &RecordKind) -> &[String] {
        self.kinds.get(usize::from(kind.number)).map_or(&[], |(_, _, parts)| parts)
    }
}

impl Printer {
    pub(super) fn name_records(&mut self, kinds: &[Arc<RecordKind>]) {
        for kind in kinds {
            let name = self.names.declare_record(&kind.name);
            let mut inside = self.names.inside_function(kind.parts.iter().map(|part| part.name.clone()).collect());
            inside.become_members();
            inside.reserve("copy");
            let parts = kind.parts.iter().map(|part| inside.declare(&part.name)).collect();
            self.records.kinds.push((kind.clone(), name, parts));
        }
    }

    pub(super) fn type_name(&self, ty: Type) -> String {
        self.syntax.type_name(ty, self.records.name_of(ty).unwrap_or_default())
    }

    pub(super) fn new_record(&mut self, kind: &RecordKind, values: &[Expr]) -> Code {
        let values: Vec<String> = values.iter().map(|value| self.value(value)).collect();
        let parts: Vec<(&String, String)> = self.records.parts_of(kind).iter().zip(values).collect();
        Code::term(self.syntax.new_record(self.records.name_of(kind.ty()).unwrap_or_default(), &parts))
    }

    /// Compares two records part by part, where `==` would ask whether they are the same object.
    pub(super) fn compared_records(&mut self, comparison: &Expr, op: Op, [left, right]: &[Expr; 2]) -> Option<Code> {
        let (ItemType::Record(number), Some(_)) = (left.ty.item, &self.syntax.list_code().shared) else { return None };
        let kind = self.records.kinds.get(usize::from(number))?.0.clone();
        // Each side is written once for each part, which would draw its random numbers again.
        if comparison.any(&|part| part.calls(RANDOM.name)) {
            let name = if op == Op::Equal { "are_equal" } else { "are_unequal" };
            return Some(self.through_a_function(name, &["first", "second"], comparison));
        }
        let compare = |position| {
            let [a, b] = [left, right].map(|side| kind.part_of(side.clone(), position));
            Some(self.operand(
                &Expr::from_formula(if op == Op::Equal { "a = b" } else { "a != b" }, &[("a", &a), ("b", &b)])?,
                Level::Not,
            ))
        };
        let tests: Vec<String> = (0..kind.parts.len()).map(compare).collect::<Option<_>>()?;
        let (word, level) = if op == Op::Equal { (" and ", Level::And) } else { (" or ", Level::Or) };
        Some(Code { text: tests.join(word), level })
    }

    /// The definition of each kind that the program has mentioned.
    pub(super) fn record_definitions(&self) -> Vec<String> {
        let used = self.records.kinds.iter().filter(|(kind, ..)| self.records.used.contains(&kind.number));
        let definition = |(kind, name, parts): &(Arc<RecordKind>, String, Vec<String>)| {
            let parts: Vec<Parameter> = parts
                .iter()
                .zip(&kind.parts)
                .map(|(name, part)| self.parameter(name.clone(), part.ty, false))
                .collect();
            self.syntax.record_definition(&RecordCode {
                name,
                parts: &parts,
                is_copied: self.records.copied.contains(&kind.number),
            })
        };
        used.map(definition).collect()
    }
}
