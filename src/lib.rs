//! Vecbook is an interactive notebook of vector lessons.
//!
//! The library offers the mathematics that the lessons run on: [`geometry`] for vectors and exact
//! side and polygon tests, and [`motion`] for a ball's exact path among walls.

mod app;
mod cli;
mod code;
mod drawing;
mod export;
mod expr;
mod fault;
mod figure;
mod files;
pub mod geometry;
mod lesson;
pub mod motion;
mod page;
mod progress;
mod publish;
mod random;
#[cfg(test)]
mod testing;

/// For this crate's own benchmarks, and no part of its interface.
#[doc(hidden)]
pub use app::headless::Headless;
pub use cli::run;
