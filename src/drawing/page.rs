//! One drawing with its size and its words, as it is exported.

use kurbo::Size;

use super::{Drawing, Theme};

/// A finished page, ready to be written in any format.
#[derive(Clone, Debug)]
pub struct Page {
    /// In points, which the drawing is measured in.
    pub size: Size,
    pub pixels: [u16; 2],
    pub theme: Theme,
    /// Whether the page has no paper behind its drawing.
    pub transparent: bool,
    pub drawing: Drawing,
    /// The lesson's title with the step's, and the step's alone.
    pub title: String,
    pub heading: String,
    /// The page's figure and text in words, for someone who cannot see them.
    pub description: String,
    /// The paragraphs that a speaker would have in front of them.
    pub notes: Vec<String>,
    /// The link that opens the page's figure again, as a fragment.
    pub link: Option<String>,
}
