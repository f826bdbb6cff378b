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
    /// It has no paper behind it.
    pub transparent: bool,
    pub drawing: Drawing,
    /// The lesson's title with the step's, and the step's alone.
    pub title: String,
    pub heading: String,
    /// Its figure and its text, for someone who cannot see them.
    pub description: String,
    /// The paragraphs that a speaker would have in front of them.
    pub notes: Vec<String>,
    /// The link that opens its figure again, as a fragment.
    pub link: Option<String>,
}
