//! Compiles a condition to jumps.

use super::{Compiler, Label};
use crate::expr::{Expr, Node, Op, Outcome, Type, Unary};
use crate::simulation::operation::{ListId, Operation};

impl Compiler<'_> {
    /// Jumps to a label if a condition has this `truth`, and otherwise goes on.
    pub(super) fn jump_if(&mut self, condition: &Expr, truth: bool, to: Label) -> Outcome<()> {
        self.nested(|compiler| match &condition.node {
            Node::Unary(Unary::Not, inner) => compiler.jump_if(inner, !truth, to),
            Node::Binary(op @ (Op::And | Op::Or), sides) => {
                // The left side settles an `or` if it is true, and an `and` if it is false.
                let (settling, past) = (*op == Op::Or, compiler.new_label());
                compiler.jump_if(&sides[0], settling, if truth == settling { to } else { past })?;
                compiler.jump_if(&sides[1], truth, to).map(|()| compiler.place_label(past))
            }
            Node::Binary(op, sides) => compiler.compare(*op, sides, truth, to),
            Node::Apply(function, arguments) => compiler.call_for_jump(function, arguments, truth, to),
            _ => {
                let (a, b) = (compiler.value(condition)?, compiler.literal(&[0.0])?);
                compiler.emit(Operation::JumpIfEqual { a, b, count: 1, are_equal: !truth, to: to.0 });
                Ok(())
            }
        })
    }

    fn compare(&mut self, op: Op, [left, right]: &[Expr; 2], truth: bool, Label(to): Label) -> Outcome<()> {
        if !matches!(op, Op::Equal | Op::Unequal)
            && right.ty == Type::NUMBER
            && let Some(vector) = self.measured_vector(left)?
        {
            // "At most" is the opposite of "greater", and "at least" is the opposite of "less".
            let (is_less, is_opposite) = (matches!(op, Op::Less | Op::AtLeast), matches!(op, Op::AtMost | Op::AtLeast));
            let number = self.value(right)?;
            self.emit(Operation::JumpByLength2 { vector, number, is_less, truth: truth != is_opposite, to });
            return Ok(());
        }
        let ty = if right.ty == Type::ANGLE { right.ty } else { left.ty };
        let (a, b) = (self.value_as(left, ty)?, self.value_as(right, ty)?);
        let are_equal = (op == Op::Equal) == truth;
        self.emit(match (op, truth) {
            (Op::Less, true) | (Op::AtLeast, false) => Operation::JumpIfLess(a, b, to),
            (Op::AtMost, true) | (Op::Greater, false) => Operation::JumpIfAtMost(a, b, to),
            (Op::Greater, true) | (Op::AtMost, false) => Operation::JumpIfLess(b, a, to),
            (Op::AtLeast, true) | (Op::Less, false) => Operation::JumpIfAtMost(b, a, to),
            _ if ty.list => Operation::JumpIfListsEqual { a: a as ListId, b: b as ListId, are_equal, to },
            _ => Operation::JumpIfEqual { a, b, count: self.width(ty) as u8, are_equal, to },
        });
        Ok(())
    }
}
