//! Sheets to bytes. The same sheets always give the same bytes.

mod changes;
mod gif;
mod paths;
mod pdf;
mod raster;
mod svg;

pub use self::gif::{FRAME, Gif};
pub use pdf::Pdf;
pub use raster::{png, rgba};
pub use svg::svg;
