//! Finished pages to bytes, with a file for each format.

mod arc_fitting;
mod dirty_rects;
mod gif;
mod paths;
mod pdf;
mod pptx;
mod raster;
mod svg;
mod tikz;
mod xml;

use std::path::Path;

use strum::VariantArray;

pub use self::gif::{FRAME, Gif};
use super::ExportError;
pub use pdf::Pdf;
pub use pptx::Pptx;
pub use raster::{png, rgba};
pub use svg::svg;
pub use tikz::Tikz;
pub use xml::{Element, element, escape};

/// A kind of file that a figure can be exported as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray)]
pub enum FileFormat {
    #[default]
    Png,
    Svg,
    Pdf,
    Gif,
    Pptx,
    Tikz,
}

impl FileFormat {
    /// Every PNG and SVG has these words, by which a later export knows that the file is ours.
    pub const MADE_BY: &str = "Made by Vecbook";

    /// The format that a path's extension names.
    pub fn of(path: &Path) -> Result<Self, ExportError> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let format = Self::VARIANTS.iter().find(|format| extension.eq_ignore_ascii_case(format.extension()));
        format.copied().ok_or_else(|| ExportError::UnknownFormat(path.into()))
    }

    /// Whether several steps need a file each.
    pub fn is_one_page(self) -> bool {
        matches!(self, Self::Png | Self::Svg)
    }

    /// Whether files of this format hold a link to their figure.
    pub fn holds_a_link(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf)
    }

    pub fn name(self) -> &'static str {
        self.name_and_extension().0
    }

    pub fn extension(self) -> &'static str {
        self.name_and_extension().1
    }

    fn name_and_extension(self) -> (&'static str, &'static str) {
        match self {
            Self::Png => ("PNG", "png"),
            Self::Svg => ("SVG", "svg"),
            Self::Pdf => ("PDF", "pdf"),
            Self::Gif => ("GIF", "gif"),
            Self::Pptx => ("PowerPoint", "pptx"),
            Self::Tikz => ("TikZ", "tex"),
        }
    }
}
