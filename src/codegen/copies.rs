//! Copies a value wherever two names would otherwise share something that is changed in place.
//!
//! A loop copies every value that it assigns. Python shares vectors, records and lists between names, GDScript
//! shares records and lists, and C# shares arrays. Most of those are never changed, so most assignments need no copy.

use std::collections::HashSet;

use super::printer::Printer;
use super::statements::{Statement, every_statement};
use crate::expr::{Each, Expr, ItemType, Name, Node, Type, Unary};

/// The built-in functions whose code may give back one of its arguments, or an item of one.
const PASS_ON: [&str; 3] = ["item", "closest", "toward"];

/// What a program changes in place.
#[derive(Default)]
pub struct ChangedInPlace {
    /// The names of vectors and of lists.
    pub names: HashSet<Name>,
    /// The kinds of record that have a part assigned to.
    records: HashSet<ItemType>,
    /// The parts that are vectors, each by its kind's number and its position.
    parts: HashSet<(u8, usize)>,
    /// Whether a vector is changed while it is an item of a list.
    vector_items: bool,
}

impl ChangedInPlace {
    pub fn add(&mut self, statements: &[Statement]) {
        let statements = every_statement(statements);
        for &statement in &statements {
            match statement {
                Statement::Assign { target, op, .. } => {
                    if let Node::Part(kind, ..) = &target.whole().node {
                        self.records.insert(kind.ty().item);
                    }
                    match &target.whole().node {
                        _ if !target.whole().ty.is_vector() || (op.is_none() && target.ty.is_vector()) => {}
                        Node::Part(kind, position, _) => _ = self.parts.insert((kind.number, *position)),
                        _ => self.names.extend(target.root_name().cloned()),
                    }
                }
                _ => self.names.extend(statement.changed_name().cloned()),
            }
        }
        self.vector_items |= statements.iter().any(|statement| {
            matches!(statement, Statement::For(for_loop) if for_loop.list.ty.dimension().is_some() && for_loop.items.iter().any(|item| self.names.contains(item)))
        });
    }

    /// Whether values of this type may be changed wherever they are, even in a list.
    fn has_type(&self, ty: Type) -> bool {
        self.records.contains(&ty.item) || (self.vector_items && ty.dimension().is_some())
    }

    /// Whether what an expression gives may be changed later.
    fn has(&self, expr: &Expr) -> bool {
        self.has_type(expr.ty)
            || match &expr.node {
                Node::Name(name) => self.names.contains(name),
                Node::Part(kind, position, _) => self.parts.contains(&(kind.number, *position)),
                Node::If(_) | Node::Call(..) | Node::Apply(..) | Node::List(_) | Node::Each(..) => {
                    expr.children().any(|child| self.has(child))
                }
                _ => false,
            }
    }
}

/// Whether an expression surely gives something that no name has yet. A new list's items need not be new.
fn is_new(expr: &Expr) -> bool {
    match &expr.node {
        Node::Name(_) | Node::Part(..) | Node::Unary(Unary::Start | Unary::End, _) => false,
        Node::If(parts) => parts[1..].iter().all(is_new),
        Node::Call(function, _) => !PASS_ON.contains(&function.name),
        // A result that is another function's call is not followed, as such calls can branch without bound.
        Node::Apply(function, _) => function
            .expressions()
            .into_iter()
            .filter(|it| it.ty == expr.ty)
            .all(|result| result.called_functions().is_empty() && is_new(result)),
        _ => true,
    }
}

impl Printer {
    /// The code for a value that is to be kept in a `target`.
    pub(super) fn stored_value(&mut self, value: &Expr, target: &Expr) -> String {
        self.kept_value(value, self.changed.has(target))
    }

    /// The code for a value that is to be an item of a list.
    pub(super) fn stored_item(&mut self, item: &Expr) -> String {
        self.kept_value(item, false)
    }

    fn kept_value(&mut self, value: &Expr, will_be_changed: bool) -> String {
        // A function changes nothing in place.
        let kept = if self.is_in_a_function { value.clone() } else { self.with_copies(value, will_be_changed) };
        self.value(&kept)
    }

    fn with_copies(&mut self, value: &Expr, will_be_changed: bool) -> Expr {
        let has_shared_items = match value.ty.item {
            ItemType::Record(_) => self.syntax.list_code().shared.is_some(),
            ItemType::Vector(_) => self.syntax.shares_vectors(),
            _ => false,
        };
        let needs_a_copy = !is_new(value) && (will_be_changed || self.changed.has(value));
        if !value.ty.list && value.ty != Type::SEGMENT {
            if !(has_shared_items && needs_a_copy) {
                return value.clone();
            }
            self.records.note_copy(value.ty);
            return value.clone().copied();
        }
        let mut kept = value.clone();
        match &mut kept.node {
            Node::If(parts) => parts[1..].iter_mut().for_each(|part| *part = self.with_copies(part, will_be_changed)),
            Node::List(items) => items.iter_mut().for_each(|item| *item = self.with_copies(item, false)),
            Node::Each(each, body) => {
                if each.list.name().is_none() {
                    each.list = self.with_copies(&each.list, false);
                }
                **body = self.with_copies(body, false);
            }
            _ if value.ty.list && has_shared_items && self.changed.has_type(value.ty) => {
                let item = Name::from("item ");
                let body = self.with_copies(&Expr::named(&item, Type::one(value.ty.item)), true);
                return Expr::for_each(Each { item, counter: None, list: kept, filter: None }, body);
            }
            _ => {
                // A list or a segment that a call makes may hold that call's arguments.
                let holds_vectors = value.ty.dimension().is_some() || value.ty.item == ItemType::Segment;
                if holds_vectors && self.syntax.shares_vectors() {
                    kept = value.map(|argument| Some(self.with_copies(argument, false))).unwrap_or(kept);
                }
                return if value.ty.list && needs_a_copy { kept.copied() } else { kept };
            }
        }
        kept
    }
}
