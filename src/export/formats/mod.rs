//! Finished pages to bytes, with a file for each format.

mod changes;
mod gif;
mod lzw;
mod paths;
mod pdf;
mod raster;
mod svg;

use std::path::Path;

pub use self::gif::{FRAME, Gif};
use super::ExportError;
pub use pdf::Pdf;
pub use raster::{png, rgba};
pub use svg::svg;

/// A kind of file that a figure can be exported as.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum FileFormat {
    #[default]
    Png,
    Svg,
    Pdf,
    Gif,
}

impl FileFormat {
    /// The format that a path's extension names.
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        extension.parse().map_err(|_| ExportError::UnknownFormat(path.into()))
    }

    /// Whether several steps need a file each.
    pub fn is_one_page(self) -> bool {
        matches!(self, Self::Png | Self::Svg)
    }

    pub fn extension(self) -> String {
        self.to_string().to_lowercase()
    }
}
