//! Real colours. Every named hue has a contrast of at least 4.5:1 on its theme's paper and cards.

use crate::text::Hue;

/// Red, green, blue and opacity, in sRGB and not premultiplied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 4]);

const fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    Colour([red, green, blue, 255])
}

impl Colour {
    pub fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f64::from(alpha) * opacity).round() as u8])
    }

    /// The colour that is this share of the way to `other`.
    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix = |a: u8, b: u8| (f64::from(a) + (f64::from(b) - f64::from(a)) * share).round() as u8;
        Self(std::array::from_fn(|i| mix(self.0[i], other.0[i])))
    }

    /// The ratio of the brighter colour's luminance to the darker's, as WCAG 2 defines it.
    fn contrast_with(self, other: Self) -> f64 {
        let linear = |part: u8| match f64::from(part) / 255.0 {
            share @ ..=0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        };
        let luminance =
            |Self([red, green, blue, _])| 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
        let ratio = luminance(self) / luminance(other);
        ratio.max(1.0 / ratio)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// Black on white.
    Print,
}

impl Theme {
    fn pick(self, light: u32, dark: u32, print: u32) -> Colour {
        rgb(match self {
            Self::Light => light,
            Self::Dark => dark,
            Self::Print => print,
        })
    }

    /// The hues start from Okabe and Ito's colour-blind-safe set, darkened or lightened to read as text.
    pub fn ink(self, hue: Hue) -> Colour {
        match hue {
            Hue::Black => self.pick(0x1f2430, 0xe8ebf2, 0),
            Hue::Grey => self.pick(0x5c667a, 0x9ba5b8, 0x555555),
            Hue::Blue => self.pick(0x006db0, 0x5cb8f0, 0),
            Hue::Purple => self.pick(0xa23f82, 0xe595cb, 0),
            Hue::Green => self.pick(0x007a56, 0x3fcf9e, 0),
            Hue::Orange => self.pick(0xb85000, 0xf5a54a, 0),
            Hue::Red => self.pick(0xb81d35, 0xff8585, 0),
            Hue::Teal => self.pick(0x00788a, 0x9be3e8, 0),
            Hue::Custom([red, green, blue]) => self.custom_ink(Colour([red, green, blue, 255])),
        }
    }

    /// A custom colour is exact on light paper. On dark paper it is lightened until it can be read as text.
    fn custom_ink(self, colour: Colour) -> Colour {
        match self {
            Self::Light => colour,
            Self::Dark => {
                // It is brightened before any white is added, so that navy becomes blue and not grey.
                let [red, green, blue, _] = colour.0;
                let largest = f64::from(red.max(green).max(blue).max(1));
                let brightest = Colour(colour.0.map(|part| (f64::from(part) * 255.0 / largest).min(255.0) as u8));
                let path = |from: Colour, to: Colour| (0..20).map(move |step| from.towards(to, f64::from(step) / 20.0));
                let mut tints = path(colour, brightest).chain(path(brightest, rgb(0xffffff)));
                tints.find(|tint| tint.contrast_with(self.card()) >= 4.5).unwrap_or(rgb(0xffffff))
            }
            Self::Print => self.ink(Hue::Black),
        }
    }

    pub fn paper(self) -> Colour {
        self.pick(0xffffff, 0x14171f, 0xffffff)
    }

    /// Behind the working and the lesson list.
    pub fn card(self) -> Colour {
        self.pick(0xf5f6fa, 0x1d212c, 0xf5f5f5)
    }

    pub fn border(self) -> Colour {
        self.pick(0xd5dae4, 0x3a4152, 0xbbbbbb)
    }

    pub fn grid(self) -> Colour {
        self.pick(0xebeef3, 0x222733, 0xd4d4d4)
    }

    pub fn axis(self) -> Colour {
        self.pick(0xbcc3d0, 0x4a5366, 0x888888)
    }
}
