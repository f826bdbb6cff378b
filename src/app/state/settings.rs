//! The reader's choices, and how they are written in the progress file.

use std::collections::BTreeMap;
use std::str::FromStr;

use strum::{Display, EnumString};

use crate::codegen::Language;
use crate::drawing::Theme;
use crate::expr::Notation;
use crate::expr::{NotationChoice, Rounding};
use crate::figure::Snap;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub notation: Notation,
    pub snap: Snap,
    pub language: Language,
    /// The size of text, and of everything else with it.
    pub zoom: f32,
    /// Stages, new marks and "Show me" arrive at once, and nothing plays until it is asked to.
    pub reduces_motion: bool,
    /// The top bar has the commands for teaching, writing and exporting, which a learner does not need.
    pub shows_tools: bool,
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
        let numbers = Notation {
            radians: parsed(saved, "angles") == Some(AngleUnit::Radians),
            shows_exact: true,
            ..decimals.map_or(Notation::DEFAULT, Notation::with_decimals)
        };
        let choices = saved.get("notation").into_iter().flat_map(|choices| choices.split(','));
        let notation = numbers.with(&choices.filter_map(|choice| choice.parse().ok()).collect::<Vec<_>>());
        Self {
            theme: parsed(saved, "theme").unwrap_or_default(),
            notation,
            snap: parsed(saved, "snap").unwrap_or_default(),
            language: parsed(saved, "language").unwrap_or_default(),
            zoom: parsed(saved, "text").filter(|zoom| (0.5..=3.0).contains(zoom)).unwrap_or(1.0),
            reduces_motion: parsed(saved, "reduced motion").unwrap_or(false),
            shows_tools: parsed(saved, "tools").unwrap_or(false),
        }
    }

    /// Each setting's name and value in the progress file.
    pub fn write(self) -> [(&'static str, String); 9] {
        // The decimals and the angles have names of their own, which earlier releases read too.
        let is_elsewhere = |choice: &NotationChoice| {
            matches!(choice, NotationChoice::Radians(_) | NotationChoice::Rounding(Rounding::Decimals(_)))
        };
        let choices: Vec<String> =
            self.notation.choices().iter().filter(|choice| !is_elsewhere(choice)).map(ToString::to_string).collect();
        let angles = if self.notation.radians { AngleUnit::Radians } else { AngleUnit::Degrees };
        [
            ("theme", self.theme.to_string()),
            ("decimals", self.notation.rounding.digits().to_string()),
            ("notation", choices.join(", ")),
            ("angles", angles.to_string()),
            ("snap", self.snap.to_string()),
            ("language", self.language.to_string()),
            ("text", self.zoom.to_string()),
            ("reduced motion", self.reduces_motion.to_string()),
            ("tools", self.shows_tools.to_string()),
        ]
    }
}
