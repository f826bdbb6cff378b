//! Turns a loop's lines into statements, one for one.

use std::collections::{HashMap, HashSet};

use super::comments::Comments;
use super::for_loops::ForLoop;
use super::locals::with_definitions;
use super::statements::{Statement, every_expression};
use crate::expr::{Expr, ItemType, LoopAction, LoopBody, LoopLine, Name, Node, Type, Unary};
use crate::lesson::model::{Scene, ValueSource, Variable};

/// The names that a scene's loop is given. A formula that moves is not among them, so the loop may use its name afresh.
pub fn outer_names(scene: &Scene, stage: usize, body: &LoopBody) -> HashSet<Name> {
    let is_given = |variable: &&Variable| !(variable.moves && matches!(variable.source, ValueSource::Formula(_)));
    let of_the_scene = scene.known(stage).filter(is_given).map(|variable| variable.name.clone());
    of_the_scene.chain(body.frame_values.iter().map(|value| value.name().into())).collect()
}

/// The statements of a loop, in a program that has the `outer` names. Any other that the loop assigns to is its own.
///
/// `formula` makes each formula fit the program, and `name` gives the name that each of the loop's has there.
pub fn loop_statements(
    body: &LoopBody,
    outer: HashSet<Name>,
    formula: &mut dyn FnMut(&Expr) -> Expr,
    name: &dyn Fn(&Name) -> Name,
) -> Vec<Statement> {
    let mut writer =
        Writer { comments: Comments::new(&body.text, &body.comments), types: HashMap::new(), formula, name };
    for line in body.all_lines() {
        if let LoopAction::Assign { target: Expr { node: Node::Name(own), ty, .. }, .. } = &line.action
            && !outer.contains(&name(own))
        {
            writer.types.entry(own.clone()).or_default().push(*ty);
        }
    }
    let mut statements = writer.lines(&body.lines);
    writer.comments.add_the_rest(&mut statements);
    with_definitions(&statements, outer)
}

struct Writer<'a> {
    comments: Comments<'a>,
    /// The type of each assignment to each of the loop's own names.
    types: HashMap<Name, Vec<Type>>,
    formula: &'a mut dyn FnMut(&Expr) -> Expr,
    name: &'a dyn Fn(&Name) -> Name,
}

impl Writer<'_> {
    fn lines(&mut self, lines: &[LoopLine]) -> Vec<Statement> {
        let mut statements = Vec::new();
        for line in lines {
            self.comments.add_for_line(&line.span, &mut statements);
            statements.push(self.statement(line));
        }
        statements
    }

    /// The lines that belong to a `first` one.
    fn block(&mut self, first: &LoopLine, lines: &[LoopLine]) -> Vec<Statement> {
        let mut statements = self.lines(lines);
        self.comments.add_at_end_of_block(&first.span, &mut statements);
        statements
    }

    fn statement(&mut self, line: &LoopLine) -> Statement {
        match &line.action {
            LoopAction::Assign { target, value, is_a_change } => {
                let (target, mut value) = (self.expression(target), self.expression(value));
                value.ty = if value.ty.item == ItemType::Any { target.ty } else { value.ty };
                assignment(target, value, *is_a_change)
            }
            LoopAction::If(condition, yes, no) => {
                Statement::If(self.expression(condition), self.block(line, yes), self.block(line, no))
            }
            LoopAction::For { item, partner, list, body } => {
                let items: Vec<Name> =
                    [item].into_iter().chain(partner).map(|item| self.name(item, Type::one(list.ty.item))).collect();
                let (list, body) = (self.expression(list), self.block(line, body));
                let uses_the_item = every_expression(&body).iter().any(|expr| expr.names().contains(&items[0]));
                match count_of_turns(&list).filter(|_| partner.is_none() && !uses_the_item) {
                    Some(count) => Statement::Repeat { counter: items[0].clone(), count, body },
                    None => Statement::For(ForLoop { items, list, body }),
                }
            }
            LoopAction::Add { item, list } => {
                Statement::Add { item: self.expression(item), list: self.expression(list) }
            }
            LoopAction::Remove { item, list } => {
                Statement::Remove { item: self.name(item, Type::one(list.ty.item)), list: self.expression(list) }
            }
        }
    }

    /// A name that takes several types in turn is a different variable for each.
    fn name(&self, name: &Name, ty: Type) -> Name {
        match self.types.get(name).and_then(|types| types.iter().position(|&own| own == ty)) {
            Some(position @ 1..) => (self.name)(&format!("{name} {}", position + 1).into()),
            _ => (self.name)(name),
        }
    }

    fn expression(&mut self, expr: &Expr) -> Expr {
        (self.formula)(expr).rewritten(&mut |mut part| {
            match &mut part.node {
                Node::Name(name) => *name = self.name(name, part.ty),
                Node::Each(each, _) => {
                    each.item = self.name(&each.item, Type::one(each.list.ty.item));
                    each.counter = each.counter.as_ref().map(|counter| self.name(counter, Type::NUMBER));
                }
                Node::If(parts) => give_empty_lists_a_type(&mut parts[1..]),
                Node::Binary(_, sides) => give_empty_lists_a_type(&mut sides[..]),
                _ => {}
            }
            part
        })
    }
}

/// Gives `[]` the type of the list that it is compared with, or that is chosen in its place.
fn give_empty_lists_a_type(sides: &mut [Expr]) {
    if let Some(ty) = sides.iter().map(|side| side.ty).find(|ty| ty.list && ty.item != ItemType::Any) {
        sides.iter_mut().for_each(|side| side.ty = ty);
    }
}

/// How many items a list has, if it is written as `numbers(1, 8)` is.
fn count_of_turns(list: &Expr) -> Option<usize> {
    let ends: Vec<&Node> = list.children().map(|end| &end.node).collect();
    let [Node::Number(first), Node::Number(last)] = ends[..] else { return None };
    (list.calls("numbers") && first.value == 1.0).then_some(last.value as usize)
}

/// The statement that gives a target its new `value`, which for a change such as `a += b` is `a + b`.
fn assignment(target: Expr, value: Expr, is_a_change: bool) -> Statement {
    if let Some((whole, value)) = as_a_new_segment(&target, &value) {
        return Statement::Assign { target: whole, op: None, value };
    }
    match &value.node {
        Node::Binary(op, sides) if is_a_change && sides[0] == target => {
            Statement::Assign { target, op: Some(*op), value: sides[1].clone() }
        }
        _ => Statement::Assign { target, op: None, value },
    }
}

/// A printed segment is never changed in place. So if a target is in a segment, this gives that and its new value.
fn as_a_new_segment(target: &Expr, value: &Expr) -> Option<(Expr, Expr)> {
    let Node::Unary(part, whole) = &target.node else { return None };
    let formula = match part {
        Unary::Start => "segment(a, b.end)",
        Unary::End => "segment(b.start, a)",
        Unary::X => "(a, b.y)",
        Unary::Y => "(b.x, a)",
        _ => return None,
    };
    let new_whole = Expr::from_formula(formula, &[("a", value), ("b", whole)])?;
    if whole.ty == Type::SEGMENT { Some((*whole.clone(), new_whole)) } else { as_a_new_segment(whole, &new_whole) }
}
