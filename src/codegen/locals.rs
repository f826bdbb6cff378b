//! Tells the assignment that brings a name in from those that change it, as a typed language must.

use std::collections::HashSet;

use super::for_loops::ForLoop;
use super::statements::{Statement, always_returns, most_on_one_way};
use crate::expr::{Name, Type};

/// Makes a definition of the first assignment to each name that is not yet `declared`. A name lasts to its block's end.
pub fn with_definitions(statements: &[Statement], mut declared: HashSet<Name>) -> Vec<Statement> {
    let mut made = Vec::new();
    for (index, statement) in statements.iter().enumerate() {
        let is_mutable = |name: &Name| most_changes(name, &statements[index..]) > 1;
        match statement {
            Statement::Assign { target, value, .. }
                if let Some(name) = target.name()
                    && declared.insert(name.clone()) =>
            {
                made.push(Statement::Define { name: name.clone(), value: value.clone(), is_mutable: is_mutable(name) });
            }
            Statement::If(condition, yes, no) => {
                let remark = made.pop_if(|last| matches!(last, Statement::Remark(_)));
                for (name, ty) in assigned_on_every_way(std::slice::from_ref(statement)) {
                    if declared.insert(name.clone()) {
                        made.push(Statement::Declare { is_mutable: is_mutable(&name), name, ty });
                    }
                }
                let [yes, no] = [yes, no].map(|branch| with_definitions(branch, declared.clone()));
                made.extend(remark.into_iter().chain([Statement::If(condition.clone(), yes, no)]));
            }
            Statement::For(ForLoop { items, list, body }) => {
                let body = with_definitions(body, declared.iter().chain(items).cloned().collect());
                made.push(Statement::For(ForLoop { items: items.clone(), list: list.clone(), body }));
            }
            Statement::Repeat { counter, count, body } => {
                let body = with_definitions(body, declared.clone());
                made.push(Statement::Repeat { counter: counter.clone(), count: *count, body });
            }
            other => made.push(other.clone()),
        }
    }
    made
}

/// The most times that a name is changed on any one way through some statements.
pub fn most_changes(name: &Name, statements: &[Statement]) -> usize {
    most_on_one_way(statements, &|statement| statement.changed_name() == Some(name))
}

/// The names that have a value of one type after some statements, whichever way through them is taken without returning.
fn assigned_on_every_way(statements: &[Statement]) -> Vec<(Name, Type)> {
    let of_statement = |statement: &Statement| match statement {
        Statement::Assign { target, .. } => Vec::from_iter(target.name().map(|name| (name.clone(), target.ty))),
        Statement::If(_, yes, no) => {
            let going_on = [yes, no].into_iter().filter(|branch| !always_returns(branch));
            let in_both = |names: Vec<_>, others: Vec<_>| names.into_iter().filter(|it| others.contains(it)).collect();
            going_on.map(|branch| assigned_on_every_way(branch)).reduce(in_both).unwrap_or_default()
        }
        _ => Vec::new(),
    };
    statements.iter().flat_map(of_statement).collect()
}
