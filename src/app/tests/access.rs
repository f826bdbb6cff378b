//! The course by keyboard alone, and as a screen reader is told it.

use eframe::egui::accesskit::Role;
use egui_kittest::kittest::NodeT;

use super::*;
use crate::expr::Notation;
use crate::lesson::AnswerMethod;
use crate::locale::{Locale, Spoken};

impl User {
    pub(super) fn focused(&self) -> Option<String> {
        self.0.root().children_recursive().find(|node| node.is_focused()).and_then(|node| node.accesskit_node().label())
    }

    fn tap(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.step();
    }

    #[track_caller]
    pub(super) fn tabs_to(&mut self, name: &str) {
        for _ in 0..150 {
            if self.focused().as_deref() == Some(name) {
                return;
            }
            self.tap(Key::Tab);
        }
        panic!("Tab never reaches {name:?} in {:?}", self.state().place());
    }

    pub(super) fn types_in(&mut self, field: &str, text: String) {
        self.tabs_to(field);
        self.0.event(eframe::egui::Event::Text(text));
        self.key(Key::Tab);
    }

    /// Everything that a screen reader would say, a line for each thing.
    pub(super) fn heard(&self) -> String {
        let nodes = self.0.root().children_recursive().map(|node| node.accesskit_node());
        nodes
            .flat_map(|node| [node.label(), node.value(), node.description()])
            .flatten()
            .map(|words| words + "\n")
            .collect()
    }
}

#[test]
fn tab_reaches_every_control_of_every_step_and_brings_it_into_sight() {
    let mut user = User::at("vectors", "1");
    user.state_mut().settings.reduces_motion = true;
    user.0.set_size(vec2(1024.0, 600.0));
    while user.state().practice.kind() != Some(crate::app_state::PracticeKind::Review) {
        user.0.run();
        let usable = |role| matches!(role, Role::Slider | Role::TextInput | Role::CheckBox);
        let nodes = user.0.root().children_recursive().map(|node| node.accesskit_node());
        let controls = nodes.filter(|node| usable(node.role()) || node.label().as_deref() == Some("Show me"));
        for name in controls.map(|node| node.label().unwrap()).collect::<Vec<_>>() {
            user.tabs_to(&name);
        }
        if user.focused().as_deref() == Some("Show me") {
            user.0.run();
            let button = user.0.get_all_by_label("Show me").find(|node| node.is_focused()).unwrap().rect();
            assert!(button.bottom() <= 552.0, "{:?}: {button:?}", user.state().place());
        }
        user.tap(Key::PageDown);
    }
}

#[test]
fn a_goal_is_met_and_every_kind_of_question_is_answered_by_keys_alone() {
    let mut user = User::at("reflection", "twice");
    user.tabs_to("Handle v");
    [Key::ArrowRight; 2].into_iter().chain([Key::ArrowUp; 4]).for_each(|key| user.key(key));
    user.sees("That’s it");
    for lesson in course() {
        let mut user = User::at(&lesson.id, &lesson.steps.len().to_string());
        user.key(Key::PageDown);
        for question in &lesson.questions {
            let answer = user.state().practice.question().unwrap().problem.answer.clone();
            let spoken = answer.as_typed(Notation::DEFAULT).replace(['≈', '°'], "");
            match question.answer.method {
                AnswerMethod::Drawn(_) => {
                    user.types_in("yours x", answer.vector().unwrap().x.to_string());
                    user.types_in("yours y", answer.vector().unwrap().y.to_string());
                }
                AnswerMethod::Diagram(_) => user.draws_by_keys(&answer),
                AnswerMethod::Typed(_) => user.types_in("Your answer", question.with_unit(spoken)),
                AnswerMethod::Choice(_) => {
                    user.tabs_to(&spoken);
                    user.key(Key::Space);
                }
            }
            user.tabs_to("Check");
            user.key(Key::Enter);
            user.sees("✓ Right");
            user.tabs_to("Next question");
            user.key(Key::Enter);
        }
    }
}

#[test]
fn every_handle_formula_and_verdict_is_told_in_words() {
    let mut user = User::at("vectors", "1");
    user.state_mut().settings.reduces_motion = true;
    while let Some(next) = user.state().page(crate::app_state::action::Direction::Forward) {
        let (shown, heard) = (user.showing().document().step.clone(), user.heard());
        let prose = shown.prose.iter().map(|paragraph| &paragraph.text);
        let texts = prose
            .chain(&shown.verdict)
            .chain(shown.own_goals().iter().map(|goal| &goal.text))
            .chain(shown.asking.iter().map(|asking| &asking.question))
            .chain(shown.reveal.iter().map(|reveal| &reveal.text));
        // A half-worked line is told a piece at a time, between its boxes.
        let is_half_worked = user.state().practice.question().is_some_and(|it| it.working.is_half_worked());
        let workings = shown.workings.iter().filter(|_| !is_half_worked);
        for words in texts
            .map(|text| text.spoken(Locale::English))
            .chain(workings.map(|working| working.spoken(Locale::English)))
        {
            assert!(heard.contains(&words), "{words}");
        }
        let handles =
            user.0.query_all_by_label_contains("Handle ").filter(|node| node.value().unwrap().starts_with('('));
        assert_eq!(
            handles.count() + user.0.query_all_by_label_contains("Height of ").count(),
            shown.figure.handles.len()
        );
        assert!(heard.contains("A figure") && !heard.contains(['\\', '{', '$']), "{heard}");
        user.state_mut().go_to(next);
        user.0.run();
    }
}
