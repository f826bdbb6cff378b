//! x
#![allow(dead_code, unused_imports)]
mod expr;
mod fault;
pub mod geometry;
pub mod motion;
mod figure;
mod lesson;
mod drawing;
