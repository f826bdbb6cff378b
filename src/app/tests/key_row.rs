//! The row of keys, on a phone and on a large touch screen.

use eframe::egui::accesskit::Role;
use eframe::egui::{Rect, TouchDeviceId, TouchId, TouchPhase};

use super::*;

const ASKS_FOR_A_NUMBER: &str = "# Sums\n## One\n```scene\narrow (1, 2)\n```\n```question root\npick a from 3 to 3\nask \"Find it.\"\narrow (a, 3)\nanswer number -a * sqrt(2)\nmistake a \"No.\"\n```\n";

impl User {
    fn is_asked_for_a_number(width: f32, height: f32) -> Self {
        let text = Some(ASKS_FOR_A_NUMBER.into());
        let link =
            crate::link::Link { lesson: "s".into(), step: "one".into(), text, practice: true, ..Default::default() };
        let mut user = Self::opens(Some(OpenRequest::Link(link.write().unwrap())), None);
        user.0.set_size(vec2(width, height));
        user.0.run();
        user
    }

    /// Taps each widget with a finger. Says whether the system's keyboard was asked for in every frame meanwhile.
    pub(super) fn taps(&mut self, names: &[&str]) -> bool {
        let mut asked_throughout = true;
        for name in names {
            let key = self.0.query_by_role_and_label(Role::Button, name).map(|key| key.rect().center());
            let pos = key.unwrap_or_else(|| self.centre(name));
            for (phase, pressed) in [(TouchPhase::Start, true), (TouchPhase::End, false)] {
                let touch = Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None };
                let button =
                    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE };
                self.0.input_mut().events.extend([button, touch]);
                self.0.input_mut().events.extend((!pressed).then_some(Event::PointerGone));
                self.0.step();
                asked_throughout &= self.asks_for_the_system_keyboard();
            }
            self.0.run();
        }
        asked_throughout
    }

    fn asks_for_the_system_keyboard(&self) -> bool {
        self.0.output().platform_output.ime.is_some()
    }

    fn screen_keys(&self) -> Vec<Rect> {
        self.0.get_by_label("Keys for formulas").query_all_by_role(Role::Button).map(|key| key.rect()).collect()
    }
}

#[test]
fn a_phone_has_one_row_over_its_own_keyboard_which_stays_open_under_the_figure() {
    let mut user = User::is_asked_for_a_number(390.0, 760.0);
    user.does_not_see("Keys for formulas");
    user.taps(&["Your answer"]);
    user.0.set_size(vec2(390.0, 400.0));
    user.0.run();
    let keys = user.screen_keys();
    assert!(keys.iter().all(|key| key.size().min_elem() >= 44.0 && key.top() == keys[0].top()), "{keys:?}");
    assert!(user.0.query_by_label("7").is_none());
    assert!(user.0.get_by_label("Your answer").rect().bottom() < keys[0].top());
    assert!(user.0.get_by_role(Role::Image).rect().height() > 100.0);

    user.0.event(Event::Text("32".into()));
    user.key(Key::ArrowLeft);
    assert!(user.taps(&["Square root"]));
    user.key(Key::Home);
    assert!(user.taps(&["Minus"]));
    assert_eq!(user.value("Your answer"), "−3√2");
    user.key(Key::Enter);
    assert!(user.practice().is_over());
    user.does_not_see("Keys for formulas");
}

#[test]
fn a_smartboard_needs_no_other_keyboard_and_gives_way_to_one_that_is_asked_for() {
    let mut user = User::is_asked_for_a_number(1440.0, 900.0);
    user.click("Your answer");
    user.does_not_see("Keys for formulas");
    user.taps(&["Your answer", "Minus", "3", "2", "9", "Backspace", "Move the cursor left", "Square root"]);
    assert_eq!(user.value("Your answer"), "−3√2");
    assert!(!user.asks_for_the_system_keyboard());
    assert!(user.screen_keys().iter().all(|key| key.size().min_elem() >= 44.0 && key.right() <= 1440.0));

    user.taps(&["Use this device's keyboard"]);
    assert!(user.asks_for_the_system_keyboard() && user.0.query_by_label("7").is_none());
    user.taps(&["Use digit keys in place of this device's keyboard", "Enter"]);
    assert!(user.practice().is_over());
}

#[test]
fn a_rule_is_written_with_the_keys_of_its_names_and_without_those_of_functions_that_it_may_not_call() {
    let folder = crate::testing::Folder::new("key-row");
    let mut user = User::is_asked_for_a_rule("Ana", &folder);
    user.taps(&["Rule mirror"]);
    user.press(Modifiers::COMMAND, Key::A);
    let keys = ["v", "Minus", "2", "Open bracket", "v", "Times, or dot product", "n", "Close bracket"];
    user.taps(&keys);
    user.taps(&["Show functions and words"]);
    assert!(user.0.query_by_label("perp").is_none());
    user.taps(&["unit", "n", "Close bracket"]);
    assert_eq!(user.value("Rule mirror"), "v−2(v·n) unit(n)");
    assert!(user.state().practice.rule().unwrap().draft().is_right());
}
