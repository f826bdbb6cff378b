//! The statements of a loop and of a function's body, and how they are printed.

use super::for_loops::ForLoop;
use super::language::BlockStart;
use super::printer::Printer;
use crate::expr::{Expr, Name, Node, Op, Type};

#[derive(Clone, Debug)]
pub enum Statement {
    /// A comment on a line of its own.
    Comment(String),
    /// A comment at the end of the next statement's line.
    Remark(String),
    Blank,
    /// Defines a new name, which is mutable if a later statement changes it.
    Define {
        name: Name,
        value: Expr,
        is_mutable: bool,
    },
    /// Brings in a name that gets its first value in each branch of an `if`. It is mutable if it then gets another.
    Declare {
        name: Name,
        ty: Type,
        is_mutable: bool,
    },
    /// `target = value`, or with an `op`, `target += value` or the like. The target is a name or a part of one.
    Assign {
        target: Expr,
        op: Option<Op>,
        value: Expr,
    },
    /// The condition, the statements for when it holds, and those for when it does not.
    If(Expr, Vec<Statement>, Vec<Statement>),
    For(ForLoop),
    Add {
        item: Expr,
        list: Expr,
    },
    /// Removes the item that a `for` has brought in.
    Remove {
        item: Name,
        list: Expr,
    },
    Repeat {
        /// What one turn of the loop is, such as "frame".
        counter: Name,
        count: usize,
        body: Vec<Statement>,
    },
    /// Gives a function's result. It `is_last` if no statement of the function comes after it.
    Return {
        value: Expr,
        is_last: bool,
    },
}

impl Statement {
    /// The lists of statements that belong to this one.
    pub fn blocks(&self) -> Vec<&[Self]> {
        match self {
            Self::If(_, yes, no) => vec![yes, no],
            Self::For(ForLoop { body, .. }) | Self::Repeat { body, .. } => vec![body],
            _ => Vec::new(),
        }
    }

    /// The formulas that the statement itself reads or changes.
    pub fn expressions(&self) -> Vec<&Expr> {
        match self {
            Self::Assign { target: a, value: b, .. } | Self::Add { item: a, list: b } => vec![a, b],
            Self::Define { value: only, .. }
            | Self::Return { value: only, .. }
            | Self::If(only, ..)
            | Self::For(ForLoop { list: only, .. })
            | Self::Remove { list: only, .. } => vec![only],
            _ => Vec::new(),
        }
    }

    /// The name that the statement itself gives a value to, or changes a part or the items of.
    pub fn changed_name(&self) -> Option<&Name> {
        match self {
            Self::Assign { target, .. } | Self::Add { list: target, .. } | Self::Remove { list: target, .. } => {
                target.root_name()
            }
            Self::For(for_loop) if for_loop.changes_an_item() => for_loop.list.name(),
            _ => None,
        }
    }

    fn is_code(&self) -> bool {
        !matches!(self, Self::Comment(_) | Self::Remark(_) | Self::Blank)
    }
}

/// Some statements, each followed by all those that belong to it.
pub fn every_statement(statements: &[Statement]) -> Vec<&Statement> {
    let with_inner = |statement| {
        [vec![statement], Statement::blocks(statement).into_iter().flat_map(every_statement).collect()].concat()
    };
    statements.iter().flat_map(with_inner).collect()
}

/// Every formula of some statements, and of those that belong to them.
pub fn every_expression(statements: &[Statement]) -> Vec<&Expr> {
    every_statement(statements).into_iter().flat_map(Statement::expressions).collect()
}

/// The most statements that pass a test on any one way through some statements. Those in a loop count twice.
pub fn most_on_one_way(statements: &[Statement], test: &dyn Fn(&Statement) -> bool) -> usize {
    statements.iter().rev().fold(0, |afterwards, statement| {
        let inside = |block: &[Statement]| most_on_one_way(block, test);
        let from_here = match statement {
            Statement::Return { .. } => 0,
            Statement::If(_, yes, no) => {
                let [yes, no] =
                    [yes, no].map(|branch| inside(branch) + if always_returns(branch) { 0 } else { afterwards });
                yes.max(no)
            }
            _ => afterwards + if statement.blocks().into_iter().any(|block| inside(block) > 0) { 2 } else { 0 },
        };
        from_here + usize::from(test(statement))
    })
}

/// Whether every way through some statements ends with a result.
pub fn always_returns(statements: &[Statement]) -> bool {
    match statements.iter().rfind(|statement| statement.is_code()) {
        Some(Statement::Return { .. }) => true,
        Some(Statement::If(_, yes, no)) => always_returns(yes) && always_returns(no),
        _ => false,
    }
}

impl Printer {
    pub fn statements(&mut self, statements: &[Statement]) {
        for (index, statement) in statements.iter().enumerate() {
            match statement.expressions().into_iter().find(|expr| !self.can_print(expr)) {
                Some(expr) => self.leave_out(&format!("The line that has `{expr}`"), "there is no code for it"),
                None => self.print_statement(statement, &statements[index + 1..]),
            }
        }
    }

    /// Declares a variable that only some statements can read, marked as unused if none of them does.
    pub(super) fn declare_for(&mut self, name: &Name, statements: &[Statement]) -> String {
        let reads = |statement: &&Statement| match statement {
            Statement::Assign { target, value, .. } if target.root_name() == Some(name) => value.names().contains(name),
            _ => statement.expressions().iter().any(|expr| expr.names().contains(name)),
        };
        let prefix = self.syntax.unused_prefix();
        let is_read = prefix.is_empty() || every_statement(statements).iter().any(reads);
        self.names.declare_with_prefix(name, if is_read { "" } else { prefix })
    }

    fn print_statement(&mut self, statement: &Statement, later: &[Statement]) {
        match statement {
            Statement::Comment(words) => self.comment_line(words),
            Statement::Remark(words) => self.remark = Some(words.clone()),
            Statement::Blank => self.lines.push(String::new()),
            Statement::Define { name, value, is_mutable } => {
                let code = self.stored_value(value, &Expr::named(name, value.ty));
                let variable = self.declare_for(name, later);
                self.line(&self.syntax.definition(&variable, value.ty, &code, *is_mutable));
            }
            Statement::Declare { name, ty, is_mutable } => {
                let variable = self.declare_for(name, later);
                if let Some(declaration) = self.syntax.declaration(&variable, &self.type_name(*ty), *is_mutable) {
                    self.line(&declaration);
                }
            }
            Statement::Assign { target, op, value } => self.assignment(target, *op, value),
            Statement::Return { value, is_last } => {
                let code = self.value(value);
                self.line(&self.syntax.result(&code, *is_last));
            }
            Statement::If(condition, yes, no) => self.branches(condition, yes, no),
            Statement::For(for_loop) => self.for_loop(for_loop),
            Statement::Add { item, list } => self.add_item(item, list),
            Statement::Remove { item, list } => self.remove_item(item, list),
            Statement::Repeat { counter, count, body } => {
                let counter = self.names.declare(counter);
                self.block(BlockStart::Repeat { counter: &counter, count: *count }, |printer| printer.statements(body));
            }
        }
    }

    fn assignment(&mut self, target: &Expr, op: Option<Op>, value: &Expr) {
        let place = self.code(target).text;
        let (sign, code) = match op {
            None => ("", self.stored_value(value, target)),
            Some(op) if self.would_borrow_twice(target, value) => ("", self.binary(op, [target, value]).text),
            Some(op @ (Op::Add | Op::Subtract)) => (op.symbols().0, self.cast(value, target.ty).text),
            Some(op) => (op.symbols().0, self.value(value)),
        };
        self.simple_statement(&format!("{place} {sign}= {code}"));
    }

    fn branches(&mut self, condition: &Expr, yes: &[Statement], mut no: &[Statement]) {
        let condition = self.value(condition);
        self.open_block(BlockStart::If(&condition), |printer| printer.statements(yes));
        // A language may need statements for an `each`, and those cannot stand between two branches.
        while let [comments @ .., Statement::If(condition, yes, rest)] = no
            && !comments.iter().any(Statement::is_code)
            && !condition.any(&|part| matches!(part.node, Node::Each(..)))
            && self.can_print(condition)
        {
            self.statements(comments);
            let condition = self.value(condition);
            self.open_block(BlockStart::ElseIf(&condition), |printer| printer.statements(yes));
            no = rest;
        }
        if !no.is_empty() {
            self.open_block(BlockStart::Else, |printer| printer.statements(no));
        }
        self.close_block();
    }

    /// Prints a block, whose statements `body` adds. The names that those bring in end with the block.
    pub(super) fn block(&mut self, start: BlockStart<'_>, body: impl FnOnce(&mut Self)) {
        self.open_block(start, body);
        self.close_block();
    }

    fn open_block(&mut self, start: BlockStart<'_>, body: impl FnOnce(&mut Self)) {
        let opened = self.enter(&self.syntax.block_start(start));
        body(self);
        self.leave(opened);
    }

    fn close_block(&mut self) {
        if self.syntax.words().has_braces {
            self.line("}");
        }
    }

    /// Prints the first line of a block, and indents what follows until [`Self::leave`].
    pub(super) fn enter(&mut self, first_line: &str) -> OpenBlock {
        self.line(first_line);
        self.depth += 1;
        OpenBlock { outer_names: self.names.snapshot(), first_line: self.lines.len() }
    }

    pub(super) fn leave(&mut self, OpenBlock { outer_names, first_line }: OpenBlock) {
        let words = self.syntax.words();
        let is_code = |line: &String| !line.trim().is_empty() && !line.trim_start().starts_with(words.comment_mark);
        if !words.has_braces && !self.lines[first_line..].iter().any(is_code) {
            self.line("pass");
        }
        self.depth -= 1;
        self.names.end_block(outer_names);
    }

    /// Says in a comment that something is not in the program, and why.
    pub(super) fn leave_out(&mut self, what: &str, why: &str) {
        let sentence = format!("{what} is left out: {why}.");
        self.comment_line(&sentence);
        self.left_out.push(sentence);
    }

    pub(super) fn comment_line(&mut self, words: &str) {
        self.line(&self.comment(words));
    }

    pub(super) fn simple_statement(&mut self, code: &str) {
        self.line(&format!("{code}{}", self.syntax.words().statement_end()));
    }

    pub(super) fn line(&mut self, text: &str) {
        let remark = self.remark.take().map(|words| format!("  {}", self.comment(&words))).unwrap_or_default();
        self.lines.push(self.syntax.words().indent.repeat(self.depth) + text + &remark);
    }
}

pub struct OpenBlock {
    outer_names: super::names::Snapshot,
    /// The number of the first line inside the block.
    first_line: usize,
}
