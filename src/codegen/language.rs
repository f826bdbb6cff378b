//! The programming languages, and what each must say about how it is written.

use strum::{Display, EnumIter, EnumMessage, EnumString};

use super::printer::{Code, Printer};
use super::{csharp, gdscript, python, rust};
use crate::expr::{Each, Expr, Level, Op, Translation, Translations, Type, Unary};

/// A language displays as its id, which the command line and the settings use. The message is its name in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumIter, EnumMessage, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Language {
    #[default]
    #[strum(message = "Rust")]
    Rust,
    #[strum(message = "GDScript")]
    GdScript,
    #[strum(message = "C#", to_string = "csharp", serialize = "c#")]
    CSharp,
    #[strum(message = "Python")]
    Python,
}

impl Language {
    pub fn name(self) -> &'static str {
        self.get_message().unwrap_or_default()
    }

    pub fn comment_mark(self) -> &'static str {
        self.syntax().words().comment_mark
    }

    pub(super) fn syntax(self) -> &'static dyn Syntax {
        match self {
            Self::Rust => &rust::Rust,
            Self::GdScript => &gdscript::GdScript,
            Self::CSharp => &csharp::CSharp,
            Self::Python => &python::Python,
        }
    }
}

/// How a function or an operator is written.
#[derive(Clone, Copy)]
pub(super) enum Template {
    /// A [template](crate::text::template) of code, and how tightly that code holds together.
    Code(&'static str, Level),
    /// A minus sign before the argument.
    Negation,
    /// The argument as it is, as for a change to the unit that the language has already.
    Unchanged,
}

/// Code that never needs brackets round it, such as a call.
pub(super) fn term(template: &'static str) -> Template {
    Template::Code(template, Level::Atom)
}

/// A language's fixed words.
pub(super) struct Words {
    pub comment_mark: &'static str,
    pub true_value: &'static str,
    pub false_value: &'static str,
    pub and: &'static str,
    pub or: &'static str,
    pub pi: &'static str,
    /// What comes before `(x, y)` to make a vector.
    pub vector: &'static str,
    /// What comes before `(x, y, z)` to make a vector.
    pub vector3: &'static str,
    pub list_start: &'static str,
    pub list_end: &'static str,
    /// Whether blocks are in braces, and statements end in semicolons.
    pub has_braces: bool,
    pub indent: &'static str,
}

impl Words {
    pub fn statement_end(&self) -> &'static str {
        if self.has_braces { ";" } else { "" }
    }
}

/// A parameter of a printed function.
pub(super) struct Parameter {
    pub name: String,
    pub ty: Type,
    /// Whether the function assigns to the parameter.
    pub is_changed: bool,
}

/// The parameters of a function as they stand between its brackets, where `write` gives the text of each.
pub(super) fn parameter_list(params: &[Parameter], write: impl Fn(&Parameter) -> String) -> String {
    params.iter().map(write).collect::<Vec<_>>().join(", ")
}

/// The first line of some statements that run together.
#[derive(Clone, Copy)]
pub(super) enum BlockStart<'a> {
    If(&'a str),
    /// In a language with braces, this and [`Self::Else`] also close the block before them.
    ElseIf(&'a str),
    Else,
    Function {
        name: &'a str,
        params: &'a [Parameter],
        returns: Type,
    },
    ForEach {
        item: &'a str,
        list: &'a str,
    },
    Repeat {
        counter: &'a str,
        count: usize,
    },
}

/// How one language is written. The [`Printer`] walks the tree, and adds the brackets that each level needs.
pub(super) trait Syntax {
    fn words(&self) -> &'static Words;

    /// Picks this language's code from a function's definition.
    fn translation(&self, code: &Translations) -> Translation;

    fn unary(&self, op: Unary) -> Template;

    fn power(&self, is_square: bool) -> Template;

    /// A floating-point number with these digits.
    fn number(&self, digits: &str) -> String;

    /// `if condition then yes else no`, where the result is of type `ty`.
    fn choice(&self, printer: &mut Printer, condition: &Expr, branches: [&Expr; 2], ty: Type) -> Code;

    /// The list of `body` for each item.
    fn each(&self, printer: &mut Printer, each: &Each, body: &Expr) -> String;

    /// The statement that gives a new variable its value.
    fn binding(&self, name: &str, ty: Type, value: &str) -> String;

    /// The statement that gives a new variable its value, where the variable may be changed afterwards.
    fn definition(&self, name: &str, ty: Type, value: &str, _is_changed: bool) -> String {
        self.binding(name, ty, value)
    }

    /// The statement that brings in a variable with no value yet, if the language needs one.
    fn declaration(&self, name: &str, ty: Type, is_changed: bool) -> Option<String>;

    /// The statement that gives a function's result. It `is_last` if no statement of the function comes after it.
    fn result(&self, value: &str, _is_last: bool) -> String {
        format!("return {value}{}", self.words().statement_end())
    }

    fn block_start(&self, block: BlockStart<'_>) -> String;

    /// A copy of a vector, which stays as it is when `+=` changes the original.
    fn copied(&self, code: String) -> String {
        code
    }

    /// The statement that prints a variable's name and value.
    fn print(&self, name: &str, ty: Type) -> String;

    /// The whole file, from its statements and the functions that they call.
    fn file(&self, lines: &[String], helpers: &[&str]) -> String;

    /// The code for an operator, where the language cannot write it between its two sides.
    fn special_binary(&self, _printer: &mut Printer, _op: Op, _sides: &[Expr; 2]) -> Option<Code> {
        None
    }

    /// Whether the language's vectors measure angles in degrees, and not in radians.
    fn uses_degrees(&self) -> bool {
        false
    }

    /// A variable's name, from its words joined by underscores.
    fn variable(&self, snake_case: &str) -> String {
        snake_case.into()
    }

    /// A function's name, from its words joined by underscores.
    fn function(&self, snake_case: &str) -> String {
        snake_case.into()
    }

    /// What the name of a parameter that is not used starts with, so that the compiler gives no warning.
    fn unused_prefix(&self) -> &'static str {
        ""
    }

    /// An argument of this type in a call of one of the lesson's functions.
    fn argument(&self, code: Code, _ty: Type) -> String {
        code.text
    }

    /// An expression's code where a value of its own is wanted, as for a variable or an item of a list.
    fn owned(&self, _expr: &Expr, code: String) -> String {
        code
    }

    /// An expression's code where a method may be called on it, if brackets would not be enough.
    fn receiver(&self, _expr: &Expr, _code: &str) -> Option<String> {
        None
    }
}
