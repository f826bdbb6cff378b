//! Prints a loop's `for`, `add` and `remove`.
//!
//! An item that is added meanwhile gets no turn, a removed one gets no more, and removing one twice is harmless. Each
//! `for` is printed in the plainest form that keeps to this.

use super::language::{BlockStart, SharedLists};
use super::printer::Printer;
use super::statements::{Statement, every_expression, every_statement, most_on_one_way};
use crate::expr::{Expr, ItemType, Level, Name, Type};
use crate::text::template;

#[derive(Clone, Debug)]
pub struct ForLoop {
    /// The name of the item, or the two names of a pair.
    pub items: Vec<Name>,
    pub list: Expr,
    pub body: Vec<Statement>,
}

impl ForLoop {
    pub fn changes_an_item(&self) -> bool {
        every_assigned(&self.body).any(|target| target.root_name().is_some_and(|name| self.items.contains(name)))
    }
}

fn every_assigned(statements: &[Statement]) -> impl Iterator<Item = &Expr> {
    every_statement(statements)
        .into_iter()
        .filter_map(|statement| if let Statement::Assign { target, .. } = statement { Some(target) } else { None })
}

/// A list that the statements are inside a `for` through.
#[derive(Clone)]
pub struct OpenList {
    name: Option<Name>,
    code: String,
    /// Whether the items are reached by their indices, as a name could not change or remove one.
    is_indexed: bool,
    changes_items: bool,
    /// The variable with the indices of the removed items, which keep their places until the outermost `for` ends.
    removed: Option<String>,
    /// Whether items are added or removed meanwhile.
    changes_length: bool,
    /// Whether an item can be removed before its turn.
    may_lose_items: bool,
    may_remove_twice: bool,
    /// The variable with the index of each item that has its turn.
    indices: Vec<(Name, String)>,
}

/// A template of one of the [`ListCode`](super::language::ListCode)s, with these arguments.
fn filled(code: &str, arguments: &[&str]) -> String {
    template::fill(code, |slot| arguments[slot.index].into())
}

impl Printer {
    pub(super) fn for_loop(&mut self, for_loop: &ForLoop) {
        if let Some(open) = self.open_list(&for_loop.list).cloned() {
            return self.turns(for_loop, open);
        }
        let outer_names = self.names.snapshot();
        let mut open = self.outermost(for_loop);
        let (list_code, list) = (self.syntax.list_code(), open.code.clone());
        if let Some(name) = &open.name
            && open.is_indexed
            && every_statement(&for_loop.body)
                .iter()
                .any(|it| matches!(it, Statement::Remove { list, .. } if *list == for_loop.list))
        {
            let removed = self.names.declare(&"removed ".into());
            self.simple_statement(&filled(list_code.no_indices, &[&removed]));
            self.helpers.insert(list_code.without_helper);
            self.names.bind(name, filled(list_code.without, &[&list, &removed]));
            open.removed = Some(removed);
        }
        self.turns(for_loop, open.clone());
        if let Some(removed) = &open.removed {
            self.simple_statement(&filled(list_code.replace, &[&list, &filled(list_code.without, &[&list, removed])]));
        }
        self.names.restore_meanings(outer_names);
    }

    fn open_list(&self, list: &Expr) -> Option<&OpenList> {
        self.open_lists.iter().rfind(|open| open.name.is_some() && open.name.as_ref() == list.name())
    }

    /// Chooses how to go through a list, for this `for` and for every one inside it that has the same list.
    fn outermost(&mut self, for_loop: &ForLoop) -> OpenList {
        let ForLoop { list, body, .. } = for_loop;
        let inner = every_statement(body);
        let inner_items = inner.iter().flat_map(|statement| match statement {
            Statement::For(other) if other.list == *list => &other.items[..],
            _ => &[],
        });
        let items: Vec<&Name> = for_loop.items.iter().chain(inner_items).collect();
        let changed: Vec<&Expr> = every_assigned(body)
            .filter(|target| target.root_name().is_some_and(|name| items.contains(&name)))
            .collect();
        let adds = inner.iter().any(|statement| matches!(statement, Statement::Add { list: own, .. } if own == list));
        let removals =
            most_on_one_way(body, &|statement| matches!(statement, Statement::Remove { list: own, .. } if own == list));
        let is_a_pair = for_loop.items.len() == 2;
        let is_indexed = match (&self.syntax.list_code().shared, list.ty.item) {
            (Some(_), ItemType::Record(_)) => changed.iter().any(|target| target.name().is_some()),
            (Some(_), _) => !changed.is_empty() || removals > 0,
            (None, _) => !changed.is_empty() || removals > 0 || adds || items.len() > 1,
        };
        let code = match list.name() {
            Some(_) => self.operand(list, Level::Atom),
            None if is_a_pair => {
                let (code, variable) = (self.stored_item(list), self.names.declare(&"items ".into()));
                self.line(&self.syntax.binding(&variable, list.ty, &code));
                variable
            }
            None => self.stored_item(list),
        };
        OpenList {
            name: list.name().cloned(),
            code,
            is_indexed,
            changes_items: !changed.is_empty(),
            removed: None,
            changes_length: adds || removals > 0,
            may_lose_items: removals > 0 && items.len() > 1,
            may_remove_twice: removals > 1,
            indices: Vec::new(),
        }
    }

    fn turns(&mut self, for_loop: &ForLoop, open: OpenList) {
        let outer_names = self.names.snapshot();
        let mut list = open.code.clone();
        let shared = self.syntax.list_code().shared.as_ref();
        let snapshot = shared.filter(|_| open.changes_length).map(|shared| filled(shared.snapshot, &[&list]));
        match (&for_loop.items[..], shared) {
            _ if open.is_indexed => self.indexed_turns(for_loop, &list, open),
            ([item], _) => {
                let (item, list) = (self.declare_for(item, &for_loop.body), snapshot.unwrap_or(list));
                let start = BlockStart::ForEach { item: &item, list: &list, is_a_name: for_loop.list.name().is_some() };
                self.block(start, |printer| printer.turn(for_loop, open));
                self.names.end_block(outer_names);
            }
            (items, Some(SharedLists { pairs: Some(pairs), .. })) => {
                let items: Vec<String> = items.iter().map(|item| self.names.declare(item)).collect();
                let start =
                    BlockStart::ForEach { item: &items.join(", "), list: &filled(pairs, &[&list]), is_a_name: false };
                self.block(start, |printer| printer.turn(for_loop, open));
                self.names.end_block(outer_names);
            }
            _ => {
                if let Some(snapshot) = snapshot {
                    list = self.names.declare(&"at first ".into());
                    self.line(&self.syntax.binding(&list, for_loop.list.ty, &snapshot));
                }
                self.indexed_turns(for_loop, &list, open);
            }
        }
    }

    fn indexed_turns(&mut self, for_loop: &ForLoop, list: &str, open: OpenList) {
        let list_code = self.syntax.list_code();
        let mut count = filled(list_code.count, &[list]);
        if open.is_indexed && open.changes_length && (for_loop.items.len() == 2 || list_code.counts_at_each_turn) {
            let variable = self.names.declare(&"count ".into());
            self.simple_statement(&filled(list_code.whole_number, &[&variable, &count]));
            count = variable;
        }
        self.index_loops(for_loop, (list, &count), 0, "0", open);
    }

    /// The loop over the index of the item at this `position` among the `for`'s, which starts `from` some number.
    fn index_loops(
        &mut self,
        for_loop: &ForLoop,
        (list, count): (&str, &str),
        position: usize,
        from: &str,
        mut open: OpenList,
    ) {
        let Some(item) = for_loop.items.get(position) else { return self.turn(for_loop, open) };
        let outer_names = self.names.snapshot();
        let index = self.names.declare(&if position == 0 { "i " } else { "j " }.into());
        self.block(BlockStart::Count { index: &index, from, to: count }, |printer| {
            let place = format!("{list}[{index}]");
            let is_read = every_expression(&for_loop.body).iter().any(|expr| expr.names().contains(item));
            if open.is_indexed && (open.changes_items || !is_read) {
                printer.names.bind(item, place);
            } else {
                let variable = printer.names.declare(item);
                printer.line(&printer.syntax.binding(&variable, Type::one(for_loop.list.ty.item), &place));
            }
            open.indices.push((item.clone(), index.clone()));
            printer.index_loops(for_loop, (list, count), position + 1, &format!("{index} + 1"), open);
        });
        self.names.end_block(outer_names);
    }

    /// The body, which an item that has been removed skips.
    fn turn(&mut self, for_loop: &ForLoop, open: OpenList) {
        if open.may_lose_items {
            let list_code = self.syntax.list_code();
            let is_gone = |item: &Name| match (&open.removed, &list_code.shared) {
                (None, Some(shared)) => {
                    filled(shared.lacks, &[&open.code, self.names.get(item).map_or("", String::as_str)])
                }
                (removed, _) => filled(list_code.has, &[removed.as_deref().unwrap_or_default(), open.index_of(item)]),
            };
            let tests: Vec<String> = for_loop.items.iter().map(is_gone).collect();
            let any = tests.join(&format!(" {} ", self.syntax.words().or));
            self.block(BlockStart::If(&any), |printer| printer.simple_statement("continue"));
        }
        self.open_lists.push(open);
        self.statements(&for_loop.body);
        self.open_lists.pop();
    }

    pub(super) fn add_item(&mut self, item: &Expr, list: &Expr) {
        let item = self.stored_item(item);
        let list = self.open_list(list).map(|open| open.code.clone()).unwrap_or_else(|| self.code(list).text);
        self.simple_statement(&filled(self.syntax.list_code().add, &[&list, &item]));
    }

    pub(super) fn remove_item(&mut self, item: &Name, list: &Expr) {
        let Some(open) = self.open_list(list).cloned() else { return };
        let (list_code, variable) = (self.syntax.list_code(), self.names.get(item).cloned().unwrap_or_default());
        match (&open.removed, &list_code.shared) {
            (None, Some(shared)) => {
                let remove =
                    |printer: &mut Self| printer.simple_statement(&filled(shared.remove, &[&open.code, &variable]));
                if open.may_remove_twice && shared.removing_twice_fails {
                    self.block(BlockStart::If(&filled(list_code.has, &[&open.code, &variable])), remove);
                } else {
                    remove(self);
                }
            }
            (removed, _) => self.simple_statement(&filled(
                list_code.add,
                &[removed.as_deref().unwrap_or_default(), open.index_of(item)],
            )),
        }
    }

    /// Whether `target += amount` would both change a list and read it, which Rust refuses for a vector.
    pub(super) fn would_borrow_twice(&self, target: &Expr, amount: &Expr) -> bool {
        let is_an_item_of = |open: &OpenList, name: &Name| open.indices.iter().any(|(item, _)| item == name);
        let reads = |open: &OpenList| {
            amount.names().iter().any(|name| is_an_item_of(open, name) || open.name.as_ref() == Some(name))
        };
        self.syntax.list_code().is_borrowed
            && target.ty.is_vector()
            && self
                .open_lists
                .iter()
                .any(|open| target.root_name().is_some_and(|name| is_an_item_of(open, name)) && reads(open))
    }
}

impl OpenList {
    fn index_of(&self, item: &Name) -> &str {
        self.indices.iter().rfind(|(own, _)| own == item).map_or("", |(_, index)| index)
    }
}
