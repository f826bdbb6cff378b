//! The window at the size of a phone.

use eframe::egui::accesskit::Role;
use eframe::egui::{TouchDeviceId, TouchId, TouchPhase};

use super::*;
use crate::expr::Value;
use crate::locale::Spoken;

const FOOTER_TOP: f32 = 712.0;

impl User {
    pub(super) fn on_a_phone(mut self) -> Self {
        self.0.set_size(vec2(390.0, 760.0));
        self.state_mut().settings.reduces_motion = true;
        self.0.run();
        self
    }

    fn bottom_of(&self, words: &str) -> f32 {
        self.0.get_all_by_label_contains(words).map(|node| node.rect().bottom()).fold(f32::MAX, f32::min)
    }

    pub(super) fn swipe(&mut self, from: Pos2, to: Pos2) {
        for step in 0..=5_u8 {
            let pos = from.lerp(to, f32::from(step.min(4)) / 4.0);
            let button = |pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            let (phase, pointer) = match step {
                0 => (TouchPhase::Start, button(true)),
                5 => (TouchPhase::End, button(false)),
                _ => (TouchPhase::Move, Event::PointerMoved(pos)),
            };
            let touch = Event::Touch { device_id: TouchDeviceId(0), id: TouchId(0), phase, pos, force: None };
            self.0.input_mut().events.extend([pointer, touch]);
            self.0.step();
        }
        self.0.run();
    }
}

#[test]
fn every_goal_is_in_sight_as_its_stage_opens_with_undo_and_the_time() {
    let mut user = User::at("vectors", "1").on_a_phone();
    while let Some(next) = user.state().page(crate::app_state::action::Direction::Forward) {
        let shown = user.showing().document().step.clone();
        if !shown.own_goals().is_empty() {
            assert!(user.bottom_of("Try it: ") < FOOTER_TOP - 60.0, "{:?}", user.state().place());
        }
        if shown.duration.is_some() {
            assert!(user.0.get_by_label("Time").rect().right() < 390.0);
        }
        assert!(user.0.get_by_label("Undo").rect().right() < 390.0);
        user.state_mut().go_to(next);
        user.0.run();
    }
}

#[test]
fn a_goals_success_and_a_named_mistake_come_into_sight() {
    let mut user = User::at("reflection", "twice").on_a_phone();
    let at = user.map();
    user.swipe(at(-4.0, 2.0), at(-3.0, 4.0));
    assert!(user.bottom_of("That’s it. ") < FOOTER_TOP);

    let mut user = User::at("vectors", "1");
    user.practise("Reflection");
    let mut user = user.on_a_phone();
    let wrong = user.practice().problem.mistakes[0].clone().unwrap();
    user.state_mut()
        .active_mut()
        .apply(crate::app_state::action::StepAction::SetInput(crate::lesson::ANSWER.into(), wrong));
    user.click("Check");
    let words = user.showing().document().step.prose[0].spoken(user.state().locale());
    assert!(user.bottom_of(&words[..20]) <= FOOTER_TOP);
}

#[test]
fn a_swipe_up_a_slider_scrolls_and_one_along_it_slides() {
    let sliders: String = "abcdefg".chars().map(|name| format!("slider {name} = 1 from 0 to 9\n")).collect();
    let link = crate::link::Link {
        lesson: "s".into(),
        step: "one".into(),
        text: Some(format!("# S\n## One\n```scene\n{sliders}arrow (a, b + c + d + e + f + g)\n```\n")),
        ..Default::default()
    };
    let mut user = User::opens(Some(OpenRequest::Link(link.write().unwrap())), None).on_a_phone();
    let second = |user: &User| user.0.get_all_by_role(Role::Slider).nth(1).unwrap().rect();
    let before = second(&user);
    let start = before.right_center() - vec2(30.0, 0.0);
    user.swipe(start, start + vec2(2.0, -32.0));
    assert!(second(&user).top() < before.top() - 15.0);
    assert_eq!(user.showing().value("b"), Some(Value::Number(1.0)));
    let after = second(&user);
    user.swipe(after.center(), after.right_center() + vec2(9.0, 0.0));
    assert_eq!(user.showing().value("b"), Some(Value::Number(9.0)));
}

#[test]
fn the_value_that_a_goal_is_about_is_in_sight() {
    let mut user = User::at("vectors", "1").on_a_phone();
    let (mut checked, mut hidden) = (0, Vec::new());
    while let Some(next) = user.state().page(crate::app_state::action::Direction::Forward) {
        let (lesson, shown) = (user.showing().lesson(), user.showing().document());
        for goal in shown.step.own_goals() {
            let condition = lesson.steps[user.showing().step()].goals[goal.index].condition();
            let words: Vec<&str> = condition.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
            for readout in shown.step.readouts.iter().filter(|readout| words.contains(&&*readout.name)) {
                let strip = user.0.get_all_by_label_contains("Try it: ").map(|node| node.rect().top());
                let strip = strip.fold(f32::MAX, f32::min);
                let names = ["", ":", " x", " x:"].map(|part| format!("{}{part}", readout.plain_symbol));
                let is_its_value = |label: String| {
                    names.iter().any(|name| label == *name || (name.ends_with(':') && label.starts_with(name)))
                };
                let words_of = |node: &egui_kittest::Node<'_>| node.accesskit_node().label().or(node.value());
                let mut cells = user.0.query_all_by(|_| true).filter(|node| words_of(node).is_some_and(is_its_value));
                let is_dragged = readout.control.is_some() && (readout.ty.is_vector() || readout.ty.list);
                if !is_dragged && !cells.any(|node| node.rect().bottom() <= strip) {
                    hidden.push(format!("{} in {}: {condition}", readout.name, lesson.id));
                }
                checked += 1;
            }
        }
        user.state_mut().go_to(next);
        user.0.run();
    }
    assert!(checked > 30 && hidden.is_empty(), "{checked} {hidden:#?}");
}

#[test]
fn the_contents_give_the_practice_results() {
    let mut user = User::at("vectors", "1");
    user.practise("Reflection");
    user.answer(&user.practice().problem.answer.clone());
    let mut user = user.on_a_phone();
    user.press(Modifiers::COMMAND, Key::F);
    let kinds = crate::testing::built_in("reflection").questions.len();
    let score = user.0.get_by_label_contains(&format!("1 of {kinds} kinds of question right")).rect();
    assert!(score.right() < 390.0 && (0.0..FOOTER_TOP).contains(&score.bottom()));
}
