//! Prints the loops, tests and changes of a game's frame.

use super::language::Block;
use super::printer::Printer;
use crate::codegen::Statement;
use crate::expr::{Expr, Name, Type};

const COMMENT_WIDTH: usize = 32;

impl Printer {
    pub fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Comment(words) => self.comment_lines(words),
                Statement::Define { name, value, is_mutable } => {
                    let mut code = self.value(value);
                    if value.ty == Type::VECTOR && value.name().is_some() {
                        code = self.syntax.copied(code);
                    }
                    let variable = self.names.declare(name);
                    self.line(&self.syntax.definition(&variable, value.ty, &code, *is_mutable));
                }
                Statement::Add(name, amount) => self.change(name, "+=", amount),
                Statement::Subtract(name, amount) => self.change(name, "-=", amount),
                Statement::If(condition, body) => {
                    let condition = self.value(condition);
                    self.block(Block::If(&condition), body);
                }
                Statement::ForEach { item, list, body } => {
                    let list = list.name().and_then(|name| self.names.get(name)).cloned().unwrap_or_default();
                    let item = self.names.declare(item);
                    self.block(Block::ForEach { item: &item, list: &list }, body);
                }
                Statement::Repeat { counter, count, body } => {
                    let counter = self.names.declare(&format!("{counter} ").into());
                    self.block(Block::Repeat { counter: &counter, count: *count }, body);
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

    fn change(&mut self, name: &Name, operator: &str, amount: &Expr) {
        let amount = self.value(amount);
        let variable = self.names.get(name).cloned().unwrap_or_default();
        let end = if self.syntax.words().has_braces { ";" } else { "" };
        self.line(&format!("{variable} {operator} {amount}{end}"));
    }

    fn block(&mut self, block: Block<'_>, body: &[Statement]) {
        self.line(&self.syntax.block_start(block));
        self.depth += 1;
        self.statements(body);
        self.depth -= 1;
        if self.syntax.words().has_braces {
            self.line("}");
        }
    }

    fn line(&mut self, text: &str) {
        self.lines.push(self.syntax.words().indent.repeat(self.depth) + text);
    }
}
