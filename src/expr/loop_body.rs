//! The lines of a loop, once they have been checked.

use super::{Expr, Name, Type};
use crate::diagnostic::Span;

/// What a loop does in one frame.
#[derive(Debug, Default)]
pub struct LoopBody {
    /// The text that the lines were read from. Every span counts into this text.
    pub text: String,
    pub lines: Vec<LoopLine>,
    pub comments: Vec<Span>,
    /// The frame's values that the lines use.
    pub frame_values: Vec<FrameValue>,
}

/// A value that a loop is given afresh in each frame. Each displays as its name, which a scene's own name hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum FrameValue {
    /// How many seconds a frame lasts.
    Dt,
    /// The arrow keys as a vector, each of whose components is −1, 0 or 1.
    Keys,
    /// Whether the fire button is down.
    Fire,
    /// Where the pointer is.
    Pointer,
    /// Whether there has been a click since the frame before.
    Click,
}

impl FrameValue {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn ty(self) -> Type {
        match self {
            Self::Dt => Type::NUMBER,
            Self::Keys | Self::Pointer => Type::VECTOR,
            Self::Fire | Self::Click => Type::BOOLEAN,
        }
    }
}

#[derive(Debug)]
pub struct LoopLine {
    pub action: LoopAction,
    /// Where the line is written. The span of an `if` or a `for` leaves out the lines that belong to it.
    pub span: Span,
}

/// Every value is copied when it is assigned or added. Only the name that a `for` brings in stands for the item itself.
#[derive(Debug)]
pub enum LoopAction {
    /// Gives a value to a name, or to a part of one, as in `marble.at.x`. The value has the target's type.
    ///
    /// A line such as `P += move` `is_a_change`, and its `value` is `P + move`.
    Assign { target: Expr, value: Expr, is_a_change: bool },
    /// The condition, the lines for when it holds, and the lines for when it does not.
    If(Expr, Vec<LoopLine>, Vec<LoopLine>),
    /// Runs the body for each item, or with a `partner`, for each item and each later one.
    ///
    /// An item that is added meanwhile gets no turn, and one that has been removed gets no more.
    For { item: Name, partner: Option<Name>, list: Expr, body: Vec<LoopLine> },
    /// Adds an item to the end of a list, which is a name.
    Add { item: Expr, list: Expr },
    /// Removes the item that a `for` has brought in from its list, which is a name. Removing it twice is harmless.
    Remove { item: Name, list: Expr },
}

impl LoopLine {
    /// The line's own formulas, without those of the lines that belong to it.
    pub fn expressions(&self) -> Vec<&Expr> {
        match &self.action {
            LoopAction::Assign { target: a, value: b, .. } | LoopAction::Add { item: a, list: b } => vec![a, b],
            LoopAction::If(only, ..) | LoopAction::For { list: only, .. } | LoopAction::Remove { list: only, .. } => {
                vec![only]
            }
        }
    }

    /// This line, and then every line that belongs to it, in the order that they are written.
    pub fn with_inner_lines(&self) -> Vec<&Self> {
        let [first, second]: [&[Self]; 2] = match &self.action {
            LoopAction::If(_, yes, no) => [yes, no],
            LoopAction::For { body, .. } => [body, &[]],
            _ => [&[], &[]],
        };
        [self].into_iter().chain(first.iter().chain(second).flat_map(Self::with_inner_lines)).collect()
    }
}

impl LoopBody {
    /// Every line, in the order that they are written.
    pub fn all_lines(&self) -> impl Iterator<Item = &LoopLine> {
        self.lines.iter().flat_map(LoopLine::with_inner_lines)
    }

    /// Every name that the lines read or change, once for each use. The loop's own names are among them.
    pub fn names(&self) -> impl Iterator<Item = Name> {
        self.all_lines().flat_map(LoopLine::expressions).flat_map(Expr::names)
    }
}
