//! The reader's choices, and how they are written in the progress file.

use std::collections::BTreeMap;
use std::str::FromStr;

use crate::codegen::Language;
use crate::drawing::Theme;
use crate::expr::Notation;
use crate::figure::Snap;

pub(super) const REDUCED_MOTION: &str = "reduced motion";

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

impl Settings {
    /// Reads the saved settings. One that is missing or unknown takes its default value.
    pub fn read(saved: &BTreeMap<String, String>) -> Self {
        let choices = saved.get("notation").into_iter().flat_map(|choices| choices.split(','));
        let choices: Vec<_> = choices.filter_map(|choice| choice.parse().ok()).collect();
        let notation = migrated_notation(saved).with(&choices);
        Self {
            theme: parsed(saved, "theme").unwrap_or_default(),
            notation,
            snap: parsed(saved, "snap").unwrap_or_default(),
            language: parsed(saved, "language").unwrap_or_default(),
            zoom: parsed(saved, "text").filter(|zoom| (0.5..=3.0).contains(zoom)).unwrap_or(1.0),
            reduces_motion: parsed(saved, REDUCED_MOTION).unwrap_or(false),
            shows_tools: parsed(saved, "tools").unwrap_or(false),
        }
    }

    /// Each setting's name and value in the progress file.
    pub fn write(self) -> [(&'static str, String); 7] {
        let choices = self.notation.choices().map(|choice| choice.to_string());
        [
            ("theme", self.theme.to_string()),
            ("notation", choices.join(", ")),
            ("snap", self.snap.to_string()),
            ("language", self.language.to_string()),
            ("text", self.zoom.to_string()),
            (REDUCED_MOTION, self.reduces_motion.to_string()),
            ("tools", self.shows_tools.to_string()),
        ]
    }
}

fn parsed<T: FromStr>(saved: &BTreeMap<String, String>, name: &str) -> Option<T> {
    saved.get(name)?.parse().ok()
}

/// Reads the `decimals` and `angles` keys, which a stored file may have from before `notation` held those choices.
fn migrated_notation(saved: &BTreeMap<String, String>) -> Notation {
    let decimals = parsed(saved, "decimals").filter(|decimals| (1..=4).contains(decimals));
    Notation {
        radians: saved.get("angles").is_some_and(|unit| unit == "radians"),
        shows_exact: true,
        omits_untidy_surds: true,
        ..decimals.map_or(Notation::DEFAULT, Notation::with_decimals)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::expr::{NotationChoice, Rounding};

    #[test]
    fn a_new_notation_overrules_the_migrated_keys_that_stay_in_the_file() {
        let stored = [("decimals", "3"), ("angles", "radians"), ("notation", "columns")];
        let mut saved: BTreeMap<String, String> = stored.map(|(name, value)| (name.into(), value.into())).into();
        let mut settings = Settings::read(&saved);
        assert_eq!((settings.notation.rounding, settings.notation.radians), (Rounding::Decimals(3), true));

        let changes = [NotationChoice::Radians(false), NotationChoice::Rounding(Rounding::Decimals(1))];
        settings.notation = settings.notation.with(&changes);
        saved.extend(settings.write().map(|(name, value)| (name.into(), value)));
        assert_eq!(Settings::read(&saved), settings);
    }
}
