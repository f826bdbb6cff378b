//! Vecbook is an interactive notebook of vector lessons.
//!
//! The library loads a [`Lesson`], works out a [`Step`] and exports its picture. It also has the mathematics that
//! lessons run on: [`geometry`] for vectors and exact side and polygon tests, and [`motion`] for a ball's exact path.
//!
//! ```
//! use vecbook::geometry::Vec2;
//! use vecbook::{Format, Lesson, Value};
//!
//! let lesson = Lesson::built_in("reflection")?;
//! let mut step = lesson.step("twice")?;
//! step.set("wall", "(1, 0)")?;
//! step.set("v", "(3, -4)")?;
//! assert_eq!(step.value("r")?, Value::Vector(Vec2::new(3.0, 4.0)));
//! assert!(step.export(Format::Png, [640, 360])?.starts_with(b"\x89PNG"));
//! # Ok::<(), vecbook::Error>(())
//! ```
//!
//! With `default-features = false` it builds without the window and the command line.

// What only the window or the command line uses is idle in a build that leaves one out.
#![cfg_attr(any(target_arch = "wasm32", not(feature = "app")), allow(dead_code, unused_imports))]

mod api;
#[cfg(feature = "app")]
mod app;
#[cfg(feature = "app")]
mod app_state;
#[cfg(test)]
mod architecture;
mod built_in;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
mod cli;
mod codegen;
mod diagnostic;
#[cfg(test)]
mod doc_tests;
mod document;
mod drawing;
mod edit;
mod eval;
mod export;
mod expr;
mod figure;
#[cfg(feature = "app")]
mod files;
#[cfg(any(test, fuzzing))]
#[doc(hidden)]
pub mod fuzz;
pub mod geometry;
mod homework;
mod lesson;
mod link;
mod locale;
mod marking;
pub mod motion;
mod progress;
mod random;
mod simulation;
mod syntax;
#[cfg(test)]
mod testing;
mod text;
mod typeset;
mod units;

pub use api::{Error, Format, Lesson, Step, Value};
/// For this crate's own benchmarks, and no part of its interface.
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub use app::headless::Headless;
#[cfg(all(feature = "app", target_arch = "wasm32"))]
pub use app::open as run;
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub use cli::run;
