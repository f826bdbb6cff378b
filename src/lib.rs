//! Vecbook is an interactive notebook of vector lessons.
//!
//! The library offers the mathematics that the lessons run on: [`geometry`] for vectors and exact
//! side and polygon tests, and [`motion`] for a ball's exact path among walls.

// A page has no command line, so what only that uses is idle there.
#![cfg_attr(target_arch = "wasm32", allow(dead_code, unused_imports))]

mod app;
#[cfg(not(target_arch = "wasm32"))]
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
mod link;
pub mod motion;
mod page;
mod progress;
mod publish;
mod random;
#[cfg(test)]
mod testing;

/// For this crate's own benchmarks, and no part of its interface.
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use app::headless::Headless;
#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;

/// Starts the notebook in the page that has loaded it.
#[cfg(target_arch = "wasm32")]
pub fn run() -> std::process::ExitCode {
    app::open();
    std::process::ExitCode::SUCCESS
}
