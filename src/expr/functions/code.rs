//! What a function's definition says about its code in a game programmer's languages. `codegen` prints from this.

use crate::expr::Level;

/// A function's code in each language.
#[derive(Clone, Copy, Debug)]
pub struct Translations {
    pub rust: Translation,
    pub gdscript: Translation,
    pub csharp: Translation,
    pub python: Translation,
}

/// A function's code in one language.
#[derive(Clone, Copy, Debug)]
pub struct Translation {
    pub spelling: Spelling,
    /// The definitions of any helper functions, with a blank line between each and the next and none inside one.
    ///
    /// A program gets the helpers that its code calls, and a helper may call those of any other function. The names
    /// that code calls are kept from a lesson's variables.
    pub helpers: &'static str,
}

/// How a call is written in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// A [template](crate::text::template) of code, and the level of its loosest operator.
    Template(&'static str, Level),
    /// The call is written as its argument, as for a change to the unit that the language already uses.
    Argument,
    /// The call is written as the function's formula.
    Formula,
    /// A definition that makes the call is left out of the program, with a comment.
    LeftOut,
}

pub(super) const ARGUMENT: Translation = Translation { spelling: Spelling::Argument, helpers: "" };
pub(super) const FORMULA: Translation = Translation { spelling: Spelling::Formula, helpers: "" };
pub(super) const LEFT_OUT: Translation = Translation { spelling: Spelling::LeftOut, helpers: "" };

/// A template of code that never needs brackets round it, such as a call.
pub(super) const fn term(template: &'static str) -> Translation {
    operation(template, Level::Atom)
}

/// A template of code whose loosest operator is at this level.
pub(super) const fn operation(template: &'static str, level: Level) -> Translation {
    Translation { spelling: Spelling::Template(template, level), helpers: "" }
}

/// Uses one translation for all four languages.
pub(super) const fn everywhere(translation: Translation) -> Translations {
    Translations { rust: translation, gdscript: translation, csharp: translation, python: translation }
}

impl Translation {
    pub(super) const fn with_helpers(self, helpers: &'static str) -> Self {
        Self { helpers, ..self }
    }
}

/// When a game's floating point adds rounding error to a function's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FloatError {
    Always,
    /// The result is exact if the arguments are small and exact.
    FromArguments,
    /// The result is a whole number, whatever the arguments are.
    Never,
}

/// Replaces a call in printed code where rounding error could change its result, as with the floor of 0.3 / 0.1.
///
/// Both formulas use the names of the function's parameters.
#[derive(Clone, Copy, Debug)]
pub struct Guard {
    /// The condition that the arguments are on the edge between two results.
    pub is_borderline: &'static str,
    /// The formula to print on that edge, where `slack` is a little more than the rounding error of 32-bit floats.
    pub safe: &'static str,
    pub trusted: Trusted,
}

/// The calls that need no guard, even on the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trusted {
    /// Floating point holds every argument exactly.
    ExactArguments,
    /// Floating point holds the last argument exactly.
    ExactLastArgument,
    /// Every argument is a number that is written out.
    Literals,
    /// No call is trusted: an exact zero may have a sign, and an exact vector may be too short for a library.
    Nothing,
}
