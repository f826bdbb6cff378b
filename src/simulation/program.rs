//! A compiled loop.

use std::sync::Arc;

use super::operation::{Address, ListId, Operation, Register};
use super::trace::Note;
use crate::expr::{FrameValue, Function, ItemType, Name, RecordKind, Type};

/// The register of the time at the start of the frame. The frame's other values follow it.
pub(super) const TIME: Register = 0;
/// The first register that the time and the frame's values leave free.
pub(super) const FIRST_FREE: Register = 8;

pub(super) fn register_of(value: FrameValue) -> Register {
    match value {
        FrameValue::Dt => 1,
        FrameValue::Keys => 2,
        FrameValue::Fire => 4,
        FrameValue::Pointer => 5,
        FrameValue::Click => 7,
    }
}

/// Where a value of some type is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Slot {
    /// The first register, or for a list, its number.
    pub at: Register,
    pub ty: Type,
}

impl Slot {
    pub fn list(self) -> ListId {
        self.at as ListId
    }
}

/// A call of a built-in function that has no operation of its own.
#[derive(Debug)]
pub(super) struct Call {
    pub function: &'static Function,
    pub arguments: Vec<Option<Slot>>,
    pub result: Slot,
}

/// Where each part of a program starts. Each part runs to an [`Operation::End`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Routines {
    /// Works out the formulas that depend only on the inputs.
    pub formulas: Address,
    /// Gives each state its starting value.
    pub start: Address,
    pub frame: Address,
    /// Leaves the truth of a goal's condition in [`Program::condition`].
    pub condition: Address,
}

#[derive(Debug, Default)]
pub struct Program {
    pub(super) operations: Vec<Operation>,
    /// For each operation, the number of its line in the loop, from 1. It is 0 outside the loop.
    pub(super) lines: Vec<u32>,
    pub(super) routines: Routines,
    pub(super) condition: Register,
    /// The registers that hold a number that is written out, and those numbers.
    pub(super) literals: Vec<(Register, f64)>,
    pub(super) words: Vec<Arc<str>>,
    pub(super) calls: Vec<Call>,
    pub(super) notes: Vec<Note>,
    /// How many numbers an item of each list has.
    pub(super) list_widths: Vec<usize>,
    pub(super) records: Vec<Arc<RecordKind>>,
    pub(super) inputs: Vec<(Name, Slot)>,
    pub(super) states: Vec<(Name, Slot)>,
    /// How many of the first registers, and of the first lists, last from one frame to the next.
    pub(super) kept_registers: usize,
    pub(super) kept_lists: usize,
}

impl Program {
    /// The names of the scene's inputs that the states depend on.
    pub fn inputs(&self) -> impl Iterator<Item = &Name> {
        self.inputs.iter().map(|(name, _)| name)
    }

    /// How many registers one value, or one item of a list, takes.
    pub(super) fn width(&self, item: ItemType) -> usize {
        match item {
            ItemType::Vector(dimension) => dimension.count(),
            ItemType::Segment => 4,
            ItemType::Record(number) => {
                let kind = &self.records[usize::from(number)];
                self.offset_of_part(kind, kind.parts.len())
            }
            _ => 1,
        }
    }

    pub(super) fn offset_of_part(&self, kind: &RecordKind, position: usize) -> usize {
        kind.parts[..position].iter().map(|part| self.width(part.ty.item)).sum()
    }
}
