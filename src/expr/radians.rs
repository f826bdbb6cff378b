//! Writes "rad" after each plain number that is taken as an angle, so that nobody reads `sin(6)` as degrees.

use super::{Expr, Node, Op, Type, Unary, typing};

impl Expr {
    pub(super) fn with_radians_shown(&self) -> Self {
        let is_mixed = |sides: &[Self]| sides.iter().any(|side| side.ty == Type::ANGLE);
        let node = match &self.node {
            Node::Call(function, arguments) => {
                let show = |(argument, param): (&Option<Self>, &(&str, Type))| {
                    argument.as_ref().map(|argument| argument.shown_as(param.1 == Type::ANGLE))
                };
                Node::Call(function, arguments.iter().zip(function.params).map(show).collect())
            }
            Node::Binary(op, sides) if !matches!(op, Op::Multiply | Op::Divide) && is_mixed(&**sides) => {
                Node::Binary(*op, Box::new(sides.each_ref().map(|side| side.shown_as(true))))
            }
            Node::If(parts) => Node::If(Box::new(parts.each_ref().map(|part| part.shown_as(self.ty == Type::ANGLE)))),
            _ => return self.map(|part| Some(part.with_radians_shown())).unwrap_or_else(|| self.clone()),
        };
        self.with_node(node)
    }

    /// A symbol gets no unit, and neither does a multiple of π, which a book always means in radians.
    fn shown_as(&self, is_an_angle: bool) -> Self {
        let shown = self.with_radians_shown();
        if !is_an_angle || self.ty != Type::NUMBER || self.any(&is_a_symbol) {
            return shown;
        }
        typing::unary(Unary::Radians, shown).unwrap_or_else(|_| self.clone())
    }
}

fn is_a_symbol(part: &Expr) -> bool {
    match &part.node {
        Node::Surd(surd) => surd.to_string().contains("pi"),
        node => matches!(node, Node::Pi | Node::Name(_)),
    }
}
