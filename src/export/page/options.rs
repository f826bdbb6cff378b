//! What a page holds, and how it looks.

use std::ops::RangeInclusive;

use strum::{Display, EnumString, VariantNames};

use crate::drawing::Theme;
use crate::export::ExportError;
use crate::expr::Notation;
use crate::figure::Background;

/// How many pixels a side of a page can have.
pub const SIDES: RangeInclusive<u16> = 16..=8_192;
/// The sizes that text can have, as percentages of the usual one.
pub const TEXT_SIZES: RangeInclusive<u16> = 50..=200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Content {
    Figure,
    /// The figure and its verdict, under the title.
    Titled,
    /// The figure, its verdict and its working.
    Working,
    /// The whole step.
    Slide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum PageShape {
    #[strum(serialize = "16:9")]
    Wide,
    #[strum(serialize = "4:3")]
    Standard,
    Square,
    /// The figure's frame, or if it has none, no more than the marks need.
    Cropped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageOptions {
    pub content: Content,
    pub shape: PageShape,
    /// The width and height in pixels, which overrule `shape`. A cropped page is fitted inside this size.
    pub size: Option<[u16; 2]>,
    /// The size of text, lines and arrowheads, as a percentage of the usual one.
    pub text_size: u16,
    pub theme: Theme,
    pub transparent: bool,
    /// A background to use in place of the figure's own.
    pub background: Option<Background>,
    /// Whether to put the link to the figure in each file that can hold one.
    pub has_link: bool,
    pub handles: bool,
    /// Whether a prediction that is answered on the figure has its lettered choices there.
    pub lettered_choices: bool,
    /// Whether a loop's paused frame has the arrows and the worked lines that its inputs ask for.
    pub frame_arrows: bool,
    pub notation: Notation,
}

impl Default for PageOptions {
    fn default() -> Self {
        Self::DEFAULT
    }
}

impl PageOptions {
    pub const DEFAULT: Self = Self {
        content: Content::Figure,
        shape: PageShape::Wide,
        size: None,
        text_size: 100,
        theme: Theme::Light,
        transparent: false,
        background: None,
        has_link: true,
        handles: false,
        lettered_choices: false,
        frame_arrows: true,
        notation: Notation::DEFAULT,
    };

    /// How many times larger than usual a point is. The page has that many times fewer of them along each side.
    pub fn text_scale(&self) -> f64 {
        f64::from(self.text_size) / 100.0
    }

    pub fn pixels(&self) -> [u16; 2] {
        self.size.unwrap_or(match self.shape {
            PageShape::Wide | PageShape::Cropped => [1920, 1080],
            PageShape::Standard => [1440, 1080],
            PageShape::Square => [1080, 1080],
        })
    }
}

pub fn check_size(sides: [u64; 2]) -> Result<[u16; 2], ExportError> {
    match sides.iter().find(|&&side| !u16::try_from(side).is_ok_and(|side| SIDES.contains(&side))) {
        None => Ok(sides.map(|side| side as u16)),
        Some(&side) => Err(ExportError::ImageSize(side)),
    }
}
