//! A record: a value that has named parts, such as a marble's place and its velocity.

use std::sync::Arc;

use super::{Expr, ItemType, Name, Node, Type, Value};
use crate::units::Unit;

/// A kind of record, as its `record` statement gives it.
#[derive(Debug, PartialEq)]
pub struct RecordKind {
    /// The kind's place among those of its scene, which is how a [`Type`] refers to it.
    pub number: u8,
    pub name: Name,
    pub parts: Vec<RecordPart>,
}

/// A part is never a list or another record.
#[derive(Debug, PartialEq)]
pub struct RecordPart {
    pub name: Name,
    pub ty: Type,
    pub unit: Unit,
    /// Whether the part is a vector that stands for a place.
    pub is_a_point: bool,
}

#[derive(Debug)]
pub struct Record {
    pub kind: Arc<RecordKind>,
    /// A value for each of the kind's parts, in order.
    pub parts: Vec<Value>,
}

impl RecordKind {
    pub fn ty(&self) -> Type {
        Type::one(ItemType::Record(self.number))
    }

    pub fn position_of(&self, part: &str) -> Option<usize> {
        self.parts.iter().position(|own| *own.name == *part)
    }

    /// The formula that makes a record from a formula for each part.
    pub fn make(self: &Arc<Self>, parts: Vec<Expr>) -> Expr {
        Expr::new(Node::Record(self.clone(), parts), self.ty())
    }

    /// The formula that takes the part at this `position` from a `record` of this kind.
    pub fn part_of(self: &Arc<Self>, record: Expr, position: usize) -> Expr {
        let RecordPart { ty, unit, .. } = &self.parts[position];
        Expr::new(Node::Part(self.clone(), position, Box::new(record)), *ty).having_unit(unit.clone())
    }

    /// Writes a record as it is typed, such as `Marble(at: P, age: 0)`, from the text of each part.
    pub fn written(&self, texts: impl Iterator<Item = String>) -> String {
        let parts: Vec<String> =
            self.parts.iter().zip(texts).map(|(part, text)| format!("{}: {text}", part.name)).collect();
        format!("{}({})", self.name, parts.join(", "))
    }
}
