//! The reader's choices, and the menu that sets them.

use std::collections::BTreeMap;

use eframe::egui::Ui;

use super::widgets::choice;
use crate::code::Language;
use crate::drawing::Theme;
use crate::expr::Format;
use crate::figure::Snap;

/// Each option's name in the menu, its name in the progress file, and its value.
type Options<T, const N: usize> = [(&'static str, &'static str, T); N];
const THEMES: Options<Theme, 3> =
    [("Light", "light", Theme::Light), ("Dark", "dark", Theme::Dark), ("Print", "print", Theme::Print)];
const ANGLES: Options<bool, 2> = [("Degrees", "degrees", false), ("Radians", "radians", true)];
const DECIMALS: Options<usize, 4> = [("1", "1", 1), ("2", "2", 2), ("3", "3", 3), ("4", "4", 4)];
const SNAPS: Options<Snap, 3> =
    [("Grid", "grid", Snap::Grid), ("Length and 5°", "polar", Snap::Polar), ("Off", "off", Snap::Fine)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub format: Format,
    pub snap: Snap,
    pub language: Language,
    /// The size of text, and of everything else with it.
    pub zoom: f32,
}

impl Default for Settings {
    fn default() -> Self {
        Self::read(&BTreeMap::new())
    }
}

impl Settings {
    /// Anything that is missing or unknown takes its usual value.
    pub fn read(saved: &BTreeMap<String, String>) -> Self {
        fn find<T: Copy>(options: &[(&str, &str, T)], saved: Option<&String>) -> Option<T> {
            options.iter().find(|option| saved.is_some_and(|saved| saved == option.1)).map(|option| option.2)
        }
        let decimals = find(&DECIMALS, saved.get("decimals")).unwrap_or(Format::DEFAULT.decimals);
        Self {
            theme: find(&THEMES, saved.get("theme")).unwrap_or_default(),
            format: Format { decimals, radians: find(&ANGLES, saved.get("angles")).unwrap_or_default() },
            snap: find(&SNAPS, saved.get("snap")).unwrap_or_default(),
            language: saved.get("language").and_then(|name| Language::named(name)).unwrap_or_default(),
            zoom: saved
                .get("text")
                .and_then(|zoom| zoom.parse().ok())
                .filter(|zoom| (0.5..=3.0).contains(zoom))
                .unwrap_or(1.0),
        }
    }

    pub fn write(self) -> [(&'static str, String); 6] {
        fn name<T: PartialEq>(options: &[(&str, &str, T)], value: T) -> String {
            options.iter().find(|option| option.2 == value).map_or("", |option| option.1).into()
        }
        [
            ("theme", name(&THEMES, self.theme)),
            ("decimals", name(&DECIMALS, self.format.decimals)),
            ("angles", name(&ANGLES, self.format.radians)),
            ("snap", name(&SNAPS, self.snap)),
            ("language", self.language.id()),
            ("text", self.zoom.to_string()),
        ]
    }

    pub fn menu(&mut self, ui: &mut Ui) {
        choice(ui, "Theme", &mut self.theme, &THEMES.map(|(name, _, value)| (name, value)));
        choice(ui, "Text size", &mut self.zoom, &[("90%", 0.9), ("100%", 1.0), ("125%", 1.25), ("150%", 1.5)]);
        choice(ui, "Decimals", &mut self.format.decimals, &DECIMALS.map(|(name, _, value)| (name, value)));
        choice(ui, "Angles", &mut self.format.radians, &ANGLES.map(|(name, _, value)| (name, value)));
        choice(ui, "Snap to", &mut self.snap, &SNAPS.map(|(name, _, value)| (name, value)));
        if self.zoom != ui.zoom_factor() {
            ui.set_zoom_factor(self.zoom);
        }
    }
}
