//! What the machine can do in one operation.

/// The number of a register, which holds one `f64`. A vector, a segment or a record takes several in a row.
///
/// True is 1 and false is 0, an angle is in degrees, and a word is its number in the machine's table of words.
pub type Register = u16;
/// The number of a list.
pub type ListId = u8;
/// The number of a cursor, which is a place in a list that is being gone through.
pub type CursorId = u8;
/// The number of an operation in its program.
pub type Address = u32;

/// A place in the item that a cursor is on, so many numbers from the item's start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InItem {
    pub list: ListId,
    pub cursor: CursorId,
    pub offset: u8,
}

/// An operation's first register takes its result. An operation whose name ends in 2 works on flat vectors.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Move(Register, Register),
    Move2(Register, Register),
    Add(Register, Register, Register),
    Add2(Register, Register, Register),
    Subtract(Register, Register, Register),
    Subtract2(Register, Register, Register),
    /// Subtracts two vectors that are in lists' items. This and [`Self::JumpByLength2`] halve the work of testing a pair.
    SubtractItems2(Register, InItem, InItem),
    Multiply(Register, Register, Register),
    /// Multiplies a vector, which comes first, by a number.
    Multiply2(Register, Register, Register),
    Divide(Register, Register, Register),
    Divide2(Register, Register, Register),
    Power(Register, Register, Register),
    Abs(Register, Register),
    SquareRoot(Register, Register),
    Min(Register, Register, Register),
    Max(Register, Register, Register),
    Clamp(Register, Register, Register, Register),
    Random(Register, Register, Register),
    Dot2(Register, Register, Register),
    Cross2(Register, Register, Register),
    Length2(Register, Register),
    Unit2(Register, Register),
    /// Calls any other built-in function, as the program's call with this number says.
    Call(u32),
    /// Fails unless so many registers hold finite numbers.
    RequireFinite(Register, u8),

    Jump(Address),
    JumpIfLess(Register, Register, Address),
    JumpIfAtMost(Register, Register, Address),
    /// Tests whether a vector's length `is_less` than a number, or else greater, and jumps if that has this `truth`.
    JumpByLength2 {
        vector: Register,
        number: Register,
        is_less: bool,
        truth: bool,
        to: Address,
    },
    /// Compares so many registers, and jumps if their being equal is as stated.
    JumpIfEqual {
        a: Register,
        b: Register,
        count: u8,
        are_equal: bool,
        to: Address,
    },
    JumpIfListsEqual {
        a: ListId,
        b: ListId,
        are_equal: bool,
        to: Address,
    },

    Load(Register, InItem),
    Load2(Register, InItem),
    Store(InItem, Register),
    Store2(InItem, Register),
    Clear(ListId),
    /// Adds an item, which starts at this register.
    Push(ListId, Register),
    /// Makes the first list a copy of the second.
    CopyList(ListId, ListId),
    Count(Register, ListId),
    /// Copies the item whose number, from 1, is in the last register.
    Item(Register, ListId, Register),
    /// Puts a cursor before a list's first item.
    Begin(CursorId, ListId),
    /// Puts a cursor where another is, to go through the items after that one.
    BeginAfter(CursorId, CursorId),
    /// Moves a cursor to the next item, and jumps if there is one. There is none once the `partner`'s item is removed.
    Next {
        cursor: CursorId,
        list: ListId,
        partner: CursorId,
        to: Address,
    },
    /// Marks a cursor's item as removed. The item keeps its place until [`Self::Compact`].
    Remove(ListId, CursorId),
    Compact(ListId),

    /// Pauses, so that a trace can take the program's note with this number.
    Note(u32),
    End,
}

impl Operation {
    /// Where the operation may jump to.
    pub fn target_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump(to)
            | Self::JumpIfLess(_, _, to)
            | Self::JumpIfAtMost(_, _, to)
            | Self::JumpByLength2 { to, .. }
            | Self::JumpIfEqual { to, .. }
            | Self::JumpIfListsEqual { to, .. }
            | Self::Next { to, .. } => Some(to),
            _ => None,
        }
    }
}
