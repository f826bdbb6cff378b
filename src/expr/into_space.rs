//! An expression that has a 3D vector in it is worked wholly in space, where each flat vector lies on the floor.

use super::{Expr, Node, Op, Type, Unary, typing};

impl Expr {
    /// Gives a third component to a sum of multiples of i and j, which mean the same in space. Fails on other flat
    /// vectors.
    pub fn raised_into_space(&self) -> Option<Self> {
        self.raised(&|_| None)
    }

    /// A flat vector, or a cross product of flat vectors, as a 3D vector. Anything else stays as it is.
    pub(super) fn worked_in_space(&self) -> Option<Self> {
        if !self.is_flat_cross() {
            return self.raised(&Self::on_the_floor);
        }
        let raised = self.map(|part| if part.is_flat_cross() { part.worked_in_space() } else { Some(part.clone()) })?;
        match raised.node {
            Node::Call(_, sides) => {
                let [a, b] = [0, 1].map(|side| sides[side].as_ref()?.worked_in_space());
                typing::call_named("cross", [a?, b?]).ok()
            }
            _ => Some(Self { ty: Type::VECTOR3, ..raised }),
        }
    }

    /// Whether this is a cross product of flat vectors, or a sum of multiples of those. Such a number stands for a
    /// vector along the z axis.
    pub(super) fn is_flat_cross(&self) -> bool {
        match &self.node {
            _ if self.ty != Type::NUMBER => false,
            Node::Unary(Unary::Negate, inner) => inner.is_flat_cross(),
            Node::Binary(op, sides) => matches!(
                (op, sides.each_ref().map(Self::is_flat_cross)),
                (Op::Add | Op::Subtract, [true, true])
                    | (Op::Multiply | Op::Divide, [true, false])
                    | (Op::Multiply, [false, true])
            ),
            _ => self.calls("cross"),
        }
    }

    /// The flat vector that this is made from, if it is `(v.x, v.y, 0)`.
    pub(super) fn flat_source(&self) -> Option<&Self> {
        let Node::Vector(parts) = &self.node else { return None };
        let source = parts[0].whole();
        (source.ty == Type::VECTOR && source.on_the_floor().as_ref() == Some(self)).then_some(source)
    }

    /// Raises a flat sum term by term, with `term` for each vector in it other than i and j.
    fn raised(&self, term: &dyn Fn(&Self) -> Option<Self>) -> Option<Self> {
        let raised = match &self.node {
            _ if self.ty != Type::VECTOR => return Some(self.clone()),
            Node::BaseVector(_) => self.clone(),
            Node::Binary(..) | Node::Unary(Unary::Negate, _) | Node::Unit(..) => self.map(|part| part.raised(term))?,
            _ => return term(self),
        };
        Some(Self { ty: Type::VECTOR3, ..raised })
    }

    fn on_the_floor(&self) -> Option<Self> {
        let mut parts = match &self.node {
            Node::Vector(parts) => parts.clone(),
            // The vector is written twice, so doing this to its own parts too could double its size at each level.
            _ if self.any(&|part| part.ty.is_in_space()) => return None,
            _ => vec![typing::unary(Unary::X, self.clone()).ok()?, typing::unary(Unary::Y, self.clone()).ok()?],
        };
        parts.push(Self::number(0.0));
        typing::vector(parts).ok()
    }
}
