//! Vecbook is an interactive notebook of vector lessons.
//!
//! The library offers the mathematics that the lessons run on: [`geometry`] for vectors and exact
//! side and polygon tests, and [`motion`] for a ball's exact path among walls.

mod app;
mod cli;
mod drawing;
mod expr;
mod fault;
mod figure;
mod files;
pub mod geometry;
mod lesson;
pub mod motion;
#[cfg(test)]
mod testing;

pub use cli::run;
