//! The names of a picture's colours.

use strum::IntoEnumIterator;

use crate::drawing::{Colour, Theme};
use crate::text::Hue;

pub struct Colours {
    theme: Theme,
    /// Each colour that has been used, with its name.
    used: Vec<(String, [u8; 3])>,
}

fn rgb(Colour([red, green, blue, _]): Colour) -> [u8; 3] {
    [red, green, blue]
}

impl Colours {
    pub fn new(theme: Theme) -> Self {
        Self { theme, used: Vec::new() }
    }

    /// The options that paint in a colour.
    pub fn options(&mut self, colour: Colour) -> Vec<String> {
        let opacity = (colour.0[3] < 255).then(|| format!("opacity={:.2}", f64::from(colour.0[3]) / 255.0));
        [self.name(colour)].into_iter().chain(opacity).collect()
    }

    pub fn name(&mut self, colour: Colour) -> String {
        if let Some((name, _)) = self.used.iter().find(|(_, known)| *known == rgb(colour)) {
            return name.clone();
        }
        let theme = self.theme;
        let inks = Hue::iter().map(|hue| (hue.to_string(), theme.ink(hue)));
        let pale = Hue::iter().map(|hue| (format!("pale{hue}"), theme.ink(hue).towards(theme.paper(), 0.5)));
        let plain = [
            ("paper", theme.paper()),
            ("card", theme.card()),
            ("border", theme.border()),
            ("grid", theme.grid()),
            ("axis", theme.axis()),
        ];
        let mut known = inks.chain(plain.map(|(name, colour)| (name.to_owned(), colour))).chain(pale);
        let word = known.find(|(_, known)| rgb(*known) == rgb(colour)).map(|(word, _)| word);
        let name = format!("fig{}", word.unwrap_or_else(|| format!("colour{}", self.used.len())));
        self.used.push((name.clone(), rgb(colour)));
        name
    }

    pub fn definitions(&self) -> String {
        let definition = |(name, [red, green, blue]): &(String, [u8; 3])| {
            format!("  \\definecolor{{{name}}}{{HTML}}{{{red:02X}{green:02X}{blue:02X}}}\n")
        };
        self.used.iter().map(definition).collect()
    }
}
