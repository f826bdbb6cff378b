//! The statements of a game's frame and of a function's body, and how they are printed.

use super::language::BlockStart;
use super::printer::Printer;
use crate::expr::{Expr, Name, Node, Type};

const COMMENT_WIDTH: usize = 32;

#[derive(Clone, Debug)]
pub enum Statement {
    Comment(&'static str),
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
    /// `name = value`, for a name that has been defined or declared.
    Assign(Name, Expr),
    /// `name += amount`
    Add(Name, Expr),
    /// `name -= amount`
    Subtract(Name, Expr),
    /// The condition, the statements for when it holds, and those for when it does not.
    If(Expr, Vec<Statement>, Vec<Statement>),
    ForEach {
        item: Name,
        list: Expr,
        body: Vec<Statement>,
    },
    Repeat {
        /// What one turn of the loop is, such as "frame".
        counter: &'static str,
        count: usize,
        body: Vec<Statement>,
    },
    /// Gives a function's result. It `is_last` if no statement of the function comes after it.
    Return {
        value: Expr,
        is_last: bool,
    },
}

impl Printer {
    pub fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Comment(words) => self.comment_lines(words),
                Statement::Define { name, value, is_mutable } => {
                    let code = self.stored_value(value);
                    let variable = self.names.declare(name);
                    self.line(&self.syntax.definition(&variable, value.ty, &code, *is_mutable));
                }
                Statement::Declare { name, ty, is_mutable } => {
                    let variable = self.names.declare(name);
                    if let Some(declaration) = self.syntax.declaration(&variable, *ty, *is_mutable) {
                        self.line(&declaration);
                    }
                }
                Statement::Assign(name, value) => {
                    let code = self.stored_value(value);
                    self.change(name, "=", &code);
                }
                Statement::Return { value, is_last } => {
                    let code = self.value(value);
                    self.line(&self.syntax.result(&code, *is_last));
                }
                Statement::Add(name, amount) | Statement::Subtract(name, amount) => {
                    let code = self.value(amount);
                    self.change(name, if matches!(statement, Statement::Add(..)) { "+=" } else { "-=" }, &code);
                }
                Statement::If(condition, yes, no) => self.branches(condition, yes, no),
                Statement::ForEach { item, list, body } => {
                    let list = list.name().and_then(|name| self.names.get(name)).cloned().unwrap_or_default();
                    let item = self.names.declare(item);
                    self.block(BlockStart::ForEach { item: &item, list: &list }, body);
                }
                Statement::Repeat { counter, count, body } => {
                    let counter = self.names.declare(&format!("{counter} ").into());
                    self.block(BlockStart::Repeat { counter: &counter, count: *count }, body);
                }
            }
        }
    }

    /// A comment in lines that are short enough to read in the Code tab without scrolling.
    fn comment_lines(&mut self, words: &str) {
        let mut line = String::new();
        for word in words.split_inclusive(' ') {
            if line.len() + word.len() > COMMENT_WIDTH {
                self.line(&self.comment(std::mem::take(&mut line).trim_end()));
            }
            line += word;
        }
        self.line(&self.comment(&line));
    }

    /// The code for a value that a variable is to hold. Outside a function, `+=` may later change that variable in place.
    pub fn stored_value(&mut self, value: &Expr) -> String {
        self.name_functions_of(value);
        let code = self.value(value);
        if self.is_in_a_function || value.ty != Type::VECTOR || !may_be_another_variable(value) {
            return code;
        }
        self.syntax.copied(if matches!(value.node, Node::If(_)) { format!("({code})") } else { code })
    }

    fn change(&mut self, name: &Name, operator: &str, code: &str) {
        let variable = self.names.get(name).cloned().unwrap_or_default();
        self.line(&format!("{variable} {operator} {code}{}", self.syntax.words().statement_end()));
    }

    fn branches(&mut self, condition: &Expr, yes: &[Statement], mut no: &[Statement]) {
        let condition = self.value(condition);
        self.open_block(BlockStart::If(&condition), yes);
        // A language may need statements for an `each`, and those cannot stand between two branches.
        while let [Statement::If(condition, yes, rest)] = no
            && !condition.any(&|part| matches!(part.node, Node::Each(..)))
        {
            let condition = self.value(condition);
            self.open_block(BlockStart::ElseIf(&condition), yes);
            no = rest;
        }
        if !no.is_empty() {
            self.open_block(BlockStart::Else, no);
        }
        self.close_block();
    }

    pub(super) fn block(&mut self, block: BlockStart<'_>, body: &[Statement]) {
        self.open_block(block, body);
        self.close_block();
    }

    fn open_block(&mut self, block: BlockStart<'_>, body: &[Statement]) {
        self.line(&self.syntax.block_start(block));
        self.depth += 1;
        self.statements(body);
        self.depth -= 1;
    }

    fn close_block(&mut self) {
        if self.syntax.words().has_braces {
            self.line("}");
        }
    }

    fn line(&mut self, text: &str) {
        self.lines.push(self.syntax.words().indent.repeat(self.depth) + text);
    }
}

/// Whether an expression may give the very vector that a variable holds, and not a new one.
fn may_be_another_variable(expr: &Expr) -> bool {
    let is_new = |result: &Expr| matches!(result.node, Node::Binary(..) | Node::Vector(_)) || result.ty != Type::VECTOR;
    match &expr.node {
        Node::Name(_) => true,
        Node::If(parts) => parts[1..].iter().any(may_be_another_variable),
        Node::Apply(function, _) => !function.expressions().into_iter().all(is_new),
        _ => expr.calls("item"),
    }
}
