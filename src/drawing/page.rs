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
    pub title: String,
    pub description: String,
}
