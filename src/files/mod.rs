//! Everything that touches the disk.

mod lessons;
mod write;

pub use lessons::LessonFile;
pub use write::{check_destination, numbered, write_all};
