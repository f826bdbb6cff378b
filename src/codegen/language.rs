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
    pub fn truth(&self, truth: bool) -> &'static str {
        if truth { self.true_value } else { self.false_value }
    }

    pub fn statement_end(&self) -> &'static str {
        if self.has_braces { ";" } else { "" }
    }
}

/// A parameter of a printed function.
pub(super) struct Parameter {
    pub name: String,
    pub ty: Type,
    pub type_name: String,
    /// The name of the type of a list's items.
    pub item_type_name: String,
    /// Whether the function assigns to the parameter.
    pub is_changed: bool,
}

/// A kind of record, as its class or its struct needs it.
pub(super) struct RecordCode<'a> {
    pub name: &'a str,
    pub parts: &'a [Parameter],
    /// Whether the program calls the record's `copy`.
    pub is_copied: bool,
}

/// [Templates](crate::text::template) for changing a list, in which `@1` is the list and `@2` is an item or an index.
pub(super) struct ListCode {
    pub add: &'static str,
    pub has: &'static str,
    /// The number of items, as a whole number.
    pub count: &'static str,
    /// Whether a loop over indices works out its last one afresh before each turn.
    pub counts_at_each_turn: bool,
    /// Whether a list that is being changed cannot be read in the same statement.
    pub is_borrowed: bool,
    /// Defines `@1` as the whole number `@2`.
    pub whole_number: &'static str,
    /// Defines `@1` as an empty list of indices.
    pub no_indices: &'static str,
    /// The list without the items at the indices `@2`, and the helper that this calls.
    pub without: &'static str,
    pub without_helper: &'static str,
    /// Gives the list the items of the list `@2`.
    pub replace: &'static str,
    /// This is `None` if a list holds its own copy of each record.
    pub shared: Option<SharedLists>,
}

/// Templates for a language in which a name and a list can share a record.
pub(super) struct SharedLists {
    /// Another list of the same items.
    pub snapshot: &'static str,
    pub lacks: &'static str,
    pub remove: &'static str,
    pub removing_twice_fails: bool,
    /// Each two of the items that the list has now, if the language has a way to say that.
    pub pairs: Option<&'static str>,
}

/// [`Random`](crate::random::Random) in one language, so that a program draws the numbers that the figure does.
pub(super) struct RandomCode {
    /// A template of the call for a number from `@1` to `@2`.
    pub call: &'static str,
    /// What that calls, where `@1` is the seed and `@2` is the seed as a signed number.
    pub definition: &'static str,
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
        returns: &'a str,
    },
    /// A function of some numbers that has no result. It `changes` the variables round it, or only reads them.
    Procedure {
        name: &'a str,
        params: &'a [String],
        changes: bool,
    },
    ForEach {
        item: &'a str,
        list: &'a str,
        is_a_name: bool,
    },
    /// A loop over the whole numbers `from` one, up `to` but not including another.
    Count {
        index: &'a str,
        from: &'a str,
        to: &'a str,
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
    fn declaration(&self, name: &str, type_name: &str, is_changed: bool) -> Option<String>;

    /// The statement that gives a function's result. It `is_last` if no statement of the function comes after it.
    fn result(&self, value: &str, _is_last: bool) -> String {
        format!("return {value}{}", self.words().statement_end())
    }

    fn block_start(&self, block: BlockStart<'_>) -> String;

    /// The name of a type, where `record` is the name of the kind of record that it has, if any.
    fn type_name(&self, ty: Type, record: &str) -> String;

    fn record_definition(&self, record: &RecordCode<'_>) -> String;

    /// A new record of the kind with this name, from each part's name and value.
    fn new_record(&self, name: &str, parts: &[(&String, String)]) -> String;

    fn empty_list(&self, _item_type_name: &str) -> String {
        "[]".into()
    }

    fn list_code(&self) -> &'static ListCode;

    fn our_random_numbers(&self) -> RandomCode;

    /// Whether `a = b` makes two names for one vector, which `+=` then changes for both.
    fn shares_vectors(&self) -> bool {
        false
    }

    /// The statements with which a procedure says that it assigns to these variables, if it must.
    fn assigns_to(&self, _variables: &[String]) -> Vec<String> {
        Vec::new()
    }

    /// What follows the end of a procedure's block.
    fn procedure_end(&self) -> &'static str {
        ""
    }

    /// The declaration that a variable needs at the top of the file, if a procedure could not otherwise see it.
    fn member(&self, _name: &str) -> Option<String> {
        None
    }

    /// A whole number where a floating-point one is wanted.
    fn whole_as_number(&self, code: &str) -> String {
        code.into()
    }

    /// The statement that prints a variable's name and value.
    fn print(&self, name: &str, ty: Type) -> String;

    /// The whole file, from the `declarations` that stand outside any function, its statements and the functions that they call.
    fn file(&self, declarations: &[&str], lines: &[String], helpers: &[&str]) -> String;

    /// The code for an operator, where the language cannot write it between its two sides.
    fn special_binary(&self, _printer: &mut Printer, _op: Op, _sides: &[Expr; 2]) -> Option<Code> {
        None
    }

    /// The code for a call, where the language has a plainer way than the function's template.
    fn special_call(&self, _printer: &mut Printer, _call: &Expr) -> Option<Code> {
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
