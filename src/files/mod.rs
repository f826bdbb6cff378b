//! Everything that touches the disk.

mod lessons;
mod store;
mod write;

pub use lessons::LessonFile;
pub use store::Store;
pub use write::{check_destination, numbered, write_all};
