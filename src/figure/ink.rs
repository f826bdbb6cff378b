//! Colours by meaning. A theme turns them into real ones.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Hue {
    /// The colour of text, which is near white in the dark theme.
    #[default]
    Black,
    Grey,
    Blue,
    Purple,
    Green,
    Orange,
    Red,
    Teal,
}

impl Hue {
    pub const ALL: [(&str, Self); 8] = [
        ("black", Self::Black),
        ("grey", Self::Grey),
        ("blue", Self::Blue),
        ("purple", Self::Purple),
        ("green", Self::Green),
        ("orange", Self::Orange),
        ("red", Self::Red),
        ("teal", Self::Teal),
    ];

    /// The order in which arrows take colours of their own.
    pub const AUTOMATIC: [Self; 6] = [Self::Blue, Self::Purple, Self::Green, Self::Orange, Self::Teal, Self::Red];

    pub fn named(word: &str) -> Option<Self> {
        let word = if word == "gray" { "grey" } else { word };
        Self::ALL.iter().find(|(name, _)| *name == word).map(|&(_, hue)| hue)
    }
}

/// A colour, and the quantity that it stands for, so that pointing at one use can light the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ink {
    pub hue: Hue,
    pub quantity: Option<u16>,
}

impl From<Hue> for Ink {
    fn from(hue: Hue) -> Self {
        Self { hue, quantity: None }
    }
}

impl Ink {
    /// `tex` in this ink. The typesetter carries only colours, so the ink is written as one that is all but invisible.
    pub fn tint(self, tex: &str) -> String {
        let quantity = self.quantity.unwrap_or(u16::MAX);
        format!(r"{{\textcolor{{#{:02x}{quantity:04x}{TINT_OPACITY:02x}}}{{{tex}}}}}", self.hue as u8)
    }

    /// The ink that [`Self::tint`] wrote as this colour. An author's own colour is none.
    pub fn from_tint([hue, high, low, opacity]: [u8; 4]) -> Option<Self> {
        let &(_, hue) = Hue::ALL.get(usize::from(hue)).filter(|_| opacity == TINT_OPACITY)?;
        Some(Self { hue, quantity: Some(u16::from_be_bytes([high, low])).filter(|&q| q != u16::MAX) })
    }
}

/// No author would choose this opacity, of 1 in 255.
const TINT_OPACITY: u8 = 1;
