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
    /// `tex` in this ink. The typesetter only carries colours, so the ink travels disguised as one.
    pub fn tint(self, tex: &str) -> String {
        let quantity = self.quantity.unwrap_or(u16::MAX);
        format!(r"{{\textcolor{{#{:02x}{quantity:04x}}}{{{tex}}}}}", self.hue as u8 + 1)
    }

    /// The ink that [`Self::tint`] disguised as this colour.
    pub fn from_tint([hue, high, low]: [u8; 3]) -> Option<Self> {
        let &(_, hue) = Hue::ALL.get(usize::from(hue).checked_sub(1)?)?;
        Some(Self { hue, quantity: Some(u16::from_be_bytes([high, low])).filter(|&q| q != u16::MAX) })
    }
}
