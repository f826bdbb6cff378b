//! The expression language: parse and type in one pass, evaluate, print, and show the working.

mod as_printed;
mod ast;
mod doubts;
mod eval;
mod exact;
mod format;
mod functions;
mod hints;
mod lexer;
mod parser;
mod print;
mod scope;
#[cfg(test)]
mod tests;
mod tex;
mod tidy;
mod tokens;
mod typing;
mod value;
mod working;

pub use ast::{Each, Expr, Level, Name, Node, Op, Unary};
pub use doubts::size_of_range;
pub use eval::Env;
pub use format::{Format, Numeral};
pub use functions::{FUNCTIONS, Function, find as find_function, letter, repeats};
pub use lexer::Kind as TokenKind;
pub use parser::{Local, Parser, parse};
pub use scope::Scope;
pub use tex::{Symbols, Tex, escape, name_tex};
pub use tidy::tidy;
pub use tokens::{is_keyword, may_be_thousands};
pub use value::{Kind, Outcome, Type, Undefined, Value};
pub use working::{Chain, working};

/// How deep brackets may nest.
const MAX_NESTING: usize = 64;
/// How many operators may depend on one another in one expression.
const MAX_DEPTH: usize = 200;
/// How many items a list may hold.
pub const MAX_ITEMS: usize = 1_000;
