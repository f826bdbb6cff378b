//! The expression language: check a syntax tree, evaluate, print, and show the working.

mod as_printed;
mod ast;
mod ball_work;
mod bounce_rule;
mod check;
mod closed_functions;
mod defined_function;
mod eval;
mod exact;
mod functions;
mod history;
mod in_full;
mod in_terms_of;
mod into_space;
mod loop_body;
mod notation;
mod one_formula;
mod print;
mod radians;
#[cfg(test)]
mod reading_tests;
mod record;
mod rounding_error;
mod scope;
#[cfg(test)]
mod tests;
mod tex;
mod type_errors;
mod typing;
mod undefined;
#[cfg(test)]
mod unit_tests;
mod units;
mod value;
mod working;

pub use crate::syntax::{MAX_ITEMS, Op};
pub use as_printed::are_equal as are_equal_as_printed;
pub use ast::{BaseVector, Each, Expr, Level, Name, Node, Unary, UnitUse};
pub use bounce_rule::{bounce_function, why_ball_stopped};
pub use check::{Checker, FunctionTemplate, Local, LoopScope, Signature, TypedLine, built_in, parse, size_of_range};
pub use closed_functions::ClosedFunctions;
pub use defined_function::{DefinedFunction, Instruction, always_returns};
pub use eval::{Count, Env};
pub use exact::{ExactValue, Surd};
pub use functions::{
    Arguments, FUNCTIONS, FloatError, Function, Guard, RANDOM, Spelling, Translation, Translations, Trusted, UnitRule,
    every_function, find as find_function, letter,
};
pub use history::History;
pub use in_terms_of::in_terms_of;
pub use loop_body::{FrameValue, LoopAction, LoopBody, LoopLine};
pub use notation::{NameForm, Notation, NotationChoice, Numeral, Rounding, VectorForm};
pub use record::{Record, RecordKind, RecordPart};
pub use rounding_error::without_rounding_error;
pub use scope::{BuiltIns, RuleSource, Scope};
pub use tex::{GREEK, Symbols, Tex, name_tex, unit_tex};
pub use type_errors::vector_for_list;
pub use undefined::{Limit, Outcome, Undefined};
pub use value::{ItemType, Type, Value, WrongType};
pub use working::{Calculation, Form, working};

/// How many operators may depend on one another in one expression.
const MAX_DEPTH: usize = 200;
