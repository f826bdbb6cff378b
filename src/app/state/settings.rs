//! The reader's choices, and how they are written in the progress file.

use std::collections::BTreeMap;
use std::str::FromStr;

use strum::{Display, EnumString};

use crate::codegen::Language;
use crate::drawing::Theme;
use crate::expr::NumberStyle;
use crate::figure::Snap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub number_style: NumberStyle,
    pub snap: Snap,
    pub language: Language,
    /// The size of text, and of everything else with it.
    pub zoom: f32,
    /// Stages, new marks and "Show me" arrive at once, and nothing plays until it is asked to.
    pub reduces_motion: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
enum AngleUnit {
    #[default]
    Degrees,
    Radians,
}

impl Settings {
    /// Anything that is missing or unknown takes its usual value.
    pub fn read(saved: &BTreeMap<String, String>) -> Self {
        fn parsed<T: FromStr>(saved: &BTreeMap<String, String>, name: &str) -> Option<T> {
            saved.get(name)?.parse().ok()
        }
        let decimals = parsed(saved, "decimals").filter(|decimals| (1..=4).contains(decimals));
        let number_style = NumberStyle {
            decimals: decimals.unwrap_or(NumberStyle::DEFAULT.decimals),
            radians: parsed(saved, "angles") == Some(AngleUnit::Radians),
        };
        Self {
            theme: parsed(saved, "theme").unwrap_or_default(),
            number_style,
            snap: parsed(saved, "snap").unwrap_or_default(),
            language: parsed(saved, "language").unwrap_or_default(),
            zoom: parsed(saved, "text").filter(|zoom| (0.5..=3.0).contains(zoom)).unwrap_or(1.0),
            reduces_motion: parsed(saved, "reduced motion").unwrap_or(false),
        }
    }

    /// Each setting's name and value in the progress file.
    pub fn write(self) -> [(&'static str, String); 7] {
        let angles = if self.number_style.radians { AngleUnit::Radians } else { AngleUnit::Degrees };
        [
            ("theme", self.theme.to_string()),
            ("decimals", self.number_style.decimals.to_string()),
            ("angles", angles.to_string()),
            ("snap", self.snap.to_string()),
            ("language", self.language.to_string()),
            ("text", self.zoom.to_string()),
            ("reduced motion", self.reduces_motion.to_string()),
        ]
    }
}
