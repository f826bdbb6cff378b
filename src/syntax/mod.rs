//! Text to a syntax tree that keeps every span and comment.
//!
//! The parser knows which names have been defined, as that decides whether `sin x` is a call or `2 size` a product. It
//! knows no types. What only types can decide, such as how `u · v × w` is grouped, is left to `expr::check`.

mod characters;
mod cursor;
mod found;
mod highlight;
mod keywords;
mod lexer;
mod live_values;
pub mod markdown;
mod names;
mod number_text;
mod parser;
#[cfg(test)]
mod tests;
mod tree;

pub use characters::{in_plain_letters, indentation, plain_text, without_accent};
pub use cursor::Cursor;
pub use found::{Found, may_be_thousands};
pub use highlight::{Highlight, highlight, highlight_body};
pub use keywords::{BlockKind, PART_KINDS, StatementKind, is_reserved, statement_words};
pub use lexer::{Role, Token, TokenKind, lex};
pub use live_values::{next_live, starts_a_price};
pub use names::{BuiltIn, Names, Vocabulary, joined_points, names_in_prose, onto_of_projection};
pub use parser::{
    parse_block, parse_body, parse_definition_or_formula, parse_formula, parse_lines_block, parse_loop, parse_unit,
};
pub use tree::{
    Arguments, Assignment, BareValue, Block, Body, BodyLine, BodyLineKind, Bracket, Call, Clause, Direction, Each,
    Factor, Field, Formula, FormulaKind, Item, LoopLineKind, Op, PartKind, Prefix, Sign, Statement, StatementWithCode,
    Suffix, SuffixKind, SyntaxError, WrittenUnit,
};

/// How many items a list may hold.
pub const MAX_ITEMS: usize = 1_000;
