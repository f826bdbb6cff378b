//! The expression language: parse and type in one pass, evaluate, print, and show the working.

mod ambiguity;
mod as_printed;
mod ast;
mod atoms;
mod ball_work;
mod book_notation;
mod characters;
mod eval;
mod exact;
mod functions;
mod hints;
mod in_full;
mod in_terms_of;
mod into_space;
mod lexer;
mod notation;
mod number_text;
mod parser;
mod print;
mod products;
mod radians;
#[cfg(test)]
mod reading_tests;
mod rounding_error;
mod scope;
#[cfg(test)]
mod tests;
mod tex;
mod tokens;
mod typing;
mod undefined;
mod value;
mod working;

pub use ambiguity::size_of_range;
pub use ast::{BaseVector, Each, Expr, Level, Name, Node, Op, Unary};
pub use characters::continues_word;
pub use eval::{Count, Env};
pub use exact::{ExactValue, Surd};
pub use functions::{
    FUNCTIONS, FloatError, Function, Guard, Spelling, Translation, Translations, Trusted, UnitRule, every_function,
    find as find_function, letter,
};
pub use in_terms_of::in_terms_of;
pub use lexer::TokenKind;
pub use notation::{NameForm, Notation, NotationChoice, Numeral, Rounding, VectorForm};
pub use parser::{Local, Parser, parse};
pub use rounding_error::without_rounding_error;
pub use scope::Scope;
pub use tex::{Symbols, Tex, name_tex};
pub use tokens::{is_keyword, may_be_thousands};
pub use typing::vector_for_list;
pub use undefined::{Limit, Outcome, Undefined};
pub use value::{ItemType, Type, Value, WrongType};
pub use working::{Calculation, Form, working};

/// How deep brackets may nest.
const MAX_NESTING: usize = 64;
/// How many operators may depend on one another in one expression.
const MAX_DEPTH: usize = 200;
/// How many items a list may hold.
pub const MAX_ITEMS: usize = 1_000;
