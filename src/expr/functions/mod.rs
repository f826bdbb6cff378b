//! The built-in functions. Each is one entry in the `ALL` of one of these files, and [`Function`] says what it holds.

mod areas;
mod arguments;
mod balls;
mod code;
mod definition;
mod lines;
mod lists;
mod numbers;
mod polygons;
mod printed;
#[cfg(test)]
mod tests;
mod trigonometry;
mod vectors;

use std::sync::LazyLock;

pub use arguments::{Arguments, ExactArguments};
pub use code::{FloatError, Guard, Spelling, Translation, Translations, Trusted};
pub use definition::{Function, UnitRule};
pub use lists::letter;
pub use numbers::RANDOM;
pub use printed::solved_path;
pub use vectors::DISPLACEMENT;

/// The functions that a lesson can call, in groups.
pub static FUNCTIONS: [&[Function]; 8] =
    [vectors::ALL, numbers::ALL, trigonometry::ALL, lines::ALL, areas::ALL, polygons::ALL, lists::ALL, balls::ALL];

/// The 3D form of each function that has one, which is derived from its definition.
static IN_SPACE: LazyLock<Vec<Function>> = LazyLock::new(|| definitions().filter_map(Function::raised).collect());

/// Finds the function that a lesson calls by this name, in any case.
pub fn find(name: &str) -> Option<&'static Function> {
    let is_named = |function: &&Function| function.names().any(|own| own.eq_ignore_ascii_case(name));
    FUNCTIONS.iter().copied().flatten().find(is_named)
}

/// Every function in each of its dimensions, including those that a lesson cannot name.
pub fn every_function() -> impl Iterator<Item = &'static Function> {
    definitions().chain(IN_SPACE.iter())
}

fn definitions() -> impl Iterator<Item = &'static Function> {
    FUNCTIONS.iter().copied().flatten().chain([&DISPLACEMENT]).chain(printed::ALL)
}
