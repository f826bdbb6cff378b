//! What a page holds, and how it looks.

use crate::drawing::Theme;
use crate::expr::Format;

const MIN_SIDE: u64 = 16;
const MAX_SIDE: u64 = 8_192;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Figure,
    /// The figure, its verdict and its working.
    Working,
    /// The whole step.
    Slide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// 16:9
    Wide,
    /// 4:3
    Standard,
    Square,
    /// No more than the marks need.
    Cropped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    pub content: Content,
    pub shape: Shape,
    /// In pixels. It overrules the shape, except that a cropped page is fitted inside it.
    pub size: Option<[u16; 2]>,
    pub theme: Theme,
    pub transparent: bool,
    pub grid: bool,
    pub handles: bool,
    pub format: Format,
}

impl Default for Options {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl Options {
    pub const DEFAULT: Self = Self {
        content: Content::Figure,
        shape: Shape::Wide,
        size: None,
        theme: Theme::Light,
        transparent: false,
        grid: true,
        handles: false,
        format: Format::DEFAULT,
    };

    pub fn pixels(&self) -> [u16; 2] {
        self.size.unwrap_or(match self.shape {
            Shape::Wide | Shape::Cropped => [1920, 1080],
            Shape::Standard => [1440, 1080],
            Shape::Square => [1080, 1080],
        })
    }
}

pub fn check_size(sides: [u64; 2]) -> Result<[u16; 2], String> {
    match sides.iter().find(|side| !(MIN_SIDE..=MAX_SIDE).contains(side)) {
        None => Ok(sides.map(|side| side as u16)),
        Some(side) => {
            Err(format!("an image is from 16 to 8,192 pixels a side, which is the limit, and this has {side}"))
        }
    }
}
