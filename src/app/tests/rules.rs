//! Writing a rule: its editor, the figure of its failure, and how it is kept, shared and presented.

use eframe::egui::Rect;

use super::*;
use crate::expr::Value;
use crate::files::Store;
use crate::geometry::Vec2;
use crate::lesson::rule::{EXPECTED, YOURS};
use crate::lesson::{Inputs, Lesson};
use crate::link::Link;
use crate::testing::{Folder, assert_near};

pub(super) const LESSON: &str = include_str!("rules.md");
const BOX: &str = "Rule rebound";
const KEY: &str = "rebound(v, n)";
const START: &str = "(v.x, -v.y)";
const RIGHT: &str = "v - 2 * v.dot(n) * n";
/// The step opens with v = (4, −2) and n = (−0.6, 0.8), so v · n = −4, and the ball should leave at v + 8n.
const REFLECTED: Vec2 = Vec2::new(-0.8, 4.4);

fn link_to(step: &str) -> Link {
    let lesson = Lesson::parse("rules", LESSON).unwrap();
    Link::to(&lesson, lesson.find_step(step).unwrap(), &Inputs::default(), true)
}

impl User {
    pub(super) fn follows(link: &Link, store: Option<Store>) -> Self {
        Self::opens(Some(OpenRequest::Link(link.write().unwrap())), store)
    }

    fn at_rule(step: &str) -> Self {
        Self::follows(&link_to(step), None)
    }

    /// Replaces the text of the step's rule, and does not pause afterwards.
    fn types_rule(&mut self, text: &str) {
        let name = format!("Rule {}", self.showing().rule_to_write().unwrap().name());
        self.0.get_by_label(&name).focus();
        self.pause();
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Text(text.into()));
        self.0.run_steps(3);
    }

    pub(super) fn waits(&mut self, seconds: f32) {
        self.0.run_steps((seconds / 0.05) as usize);
    }

    /// A value of the figure that is showing.
    fn figure_value(&self, name: &str) -> Value {
        let values = self.state().figure().document().step.values.clone();
        values.into_iter().find(|(known, _)| **known == *name).unwrap().1.unwrap()
    }

    pub(super) fn vector(&self, name: &str) -> Vec2 {
        self.figure_value(name).vector().unwrap()
    }

    fn stored_rule(&self) -> Option<&str> {
        self.progress().rules.get(KEY).map(|written| written.text.as_str())
    }

    fn has_earned_the_rule(&self) -> bool {
        self.showing().earned_in_step(0, self.progress()) == [true]
    }

    pub(super) fn rect(&self, name: &str) -> Rect {
        self.0.get_by_label(name).rect()
    }
}

#[test]
fn the_figure_follows_each_keystroke_and_keeps_the_last_version_that_could_be_read() {
    let mut user = User::at_rule("mend");
    assert_eq!((user.value(BOX).as_str(), user.vector("r")), (START, Vec2::new(4.0, 2.0)));
    user.types_rule("-v");
    assert_eq!(user.vector("r"), Vec2::new(-4.0, 2.0));
    user.types_rule("-v +");
    assert_eq!(user.vector("r"), Vec2::new(-4.0, 2.0));
    assert!(!user.has_earned_the_rule());
    user.types_rule(RIGHT);
    assert_near(user.vector("r"), REFLECTED, 1e-9);
    user.sees("That’s it");
    user.sees("Take the normal part away once");
    assert!(user.has_earned_the_rule());
}

#[test]
fn what_is_wrong_is_said_only_after_a_pause_and_moves_neither_the_box_nor_its_buttons() {
    let mut user = User::at_rule("mend");
    let places = |user: &User| [BOX, "Show where it fails", "Show me"].map(|name| user.rect(name));
    let before = places(&user);
    for (text, words) in [
        ("dot(v, n)", "That gives a number, and a velocity is a vector."),
        ("v - dot(v, n) * n", "so the ball slides along the wall"),
        ("reflect(v, n)", "to be written without"),
    ] {
        user.types_rule(text);
        user.does_not_see(words);
        user.waits(1.0);
        user.sees(words);
        assert_eq!(places(&user), before);
    }
}

#[test]
fn typing_presses_none_of_the_windows_keys_and_tab_leaves_the_box() {
    let mut user = User::at_rule("mend");
    user.enter("v x", "3");
    let place = user.state().place();
    user.types_rule("v");
    for key in [Key::R, Key::N, Key::Slash, Key::Space, Key::Home] {
        user.key(key);
    }
    assert_eq!((user.state().place(), user.vector("v").x), (place, 3.0));
    user.key(Key::Tab);
    assert!(user.value(BOX) == "v" && user.0.get_by_label("Show where it fails").is_focused());
}

#[test]
fn enter_indents_a_branch_and_the_formula_is_shown_line_by_line() {
    let mut user = User::at_rule("mend");
    user.types_rule("d = dot(v, n)");
    for line in ["if d < 0:", "return v - 2 * d * n", "v"] {
        user.key(Key::Enter);
        user.0.event(Event::Text(line.into()));
        user.0.run();
    }
    assert_eq!(user.value(BOX), "d = dot(v, n)\nif d < 0:\n    return v - 2 * d * n\nv");
    user.sees("That’s it");
    assert_eq!(user.showing().document().rule.as_ref().unwrap().formula.len(), 4);
}

#[test]
fn hints_come_one_at_a_time() {
    let mut user = User::at_rule("mend");
    user.does_not_see("How much of");
    user.click("Hint");
    user.sees("How much of");
    user.does_not_see("That part is");
    user.click("Hint");
    user.sees("That part is");
}

#[test]
fn show_me_earns_nothing_and_can_be_undone_in_each_way() {
    let ways: [fn(&mut User); 3] = [
        |user| user.click("Undo"),
        |user| user.click("Put mine back"),
        |user| {
            user.click(BOX);
            user.press(Modifiers::COMMAND, Key::Z);
        },
    ];
    for undo in ways {
        let mut user = User::at_rule("mend");
        user.types_rule("-v");
        user.click("Show me");
        assert_near(user.vector("r"), REFLECTED, 1e-9);
        user.sees("With help");
        user.pause();
        undo(&mut user);
        assert_eq!(user.value(BOX), "-v");
        user.press(Modifiers::COMMAND, Key::Y);
        assert!(!user.has_earned_the_rule());

        user.pause();
        user.click("Start again");
        assert_eq!(user.value(BOX), START);
        user.types_rule(RIGHT);
        assert!(user.has_earned_the_rule());
    }
}

#[test]
fn a_moving_step_plays_again_for_a_new_version() {
    let mut user = User::at_rule("number");
    user.types_rule("b * s");
    assert!(user.showing().clock().playing);
    user.waits(2.5);
    assert_eq!(user.vector("P"), Vec2::new(4.0, 0.0));
    user.types_rule("a * s");
    assert!(user.showing().clock().playing && user.showing().clock().time < 0.5);
}

#[test]
fn a_failure_is_a_figure_that_can_be_dragged_and_follows_the_text() {
    let mut user = User::at_rule("mend");
    user.types_rule("-v");
    user.press(Modifiers::COMMAND, Key::Enter);
    user.sees("Yours is wrong here.");
    user.sees("Working of your rule");
    let (v, n) = (user.vector("v"), user.vector("n"));
    assert_eq!((user.vector(YOURS), user.value(BOX).as_str()), (-v, "-v"));
    assert_near(user.vector(EXPECTED), v - n * (2.0 * v.dot(n)), 1e-9);

    // A ball that hits the wall head on does go straight back.
    user.enter("v x", &(-30.0 * n.x).to_string());
    user.enter("v y", &(-30.0 * n.y).to_string());
    user.sees("Yours is right here.");
    assert!(user.state().figure().document().step.figure.view.contains(n * 30.0));
    user.click("Reset step");
    assert_eq!(user.vector("v"), v);
    user.types_rule(RIGHT);
    user.sees("Yours is right here.");
    user.click("← Back to the step");
    assert_eq!(user.vector("v"), Vec2::new(4.0, -2.0));
}

#[test]
fn every_kind_of_rule_shows_where_it_fails_with_nothing_cut_off() {
    for step in ["mend", "number", "point", "angle", "truth", "space"] {
        let mut user = User::at_rule(step);
        user.click("Show where it fails");
        user.sees("Yours is wrong here.");
        assert_ne!(user.figure_value(YOURS), user.figure_value(EXPECTED), "{step}");
        let figure = user.state().figure().document().step.figure.clone();
        let extent = figure.extent().unwrap();
        assert!(figure.view.contains(extent.min) && figure.view.contains(extent.max), "{step}");
        user.key(Key::Escape);
        user.does_not_see("Yours is wrong here.");
    }
}

#[test]
fn a_later_step_says_whose_version_it_uses_and_leads_to_the_editor() {
    let mut user = User::at_rule("later");
    user.sees("as you have not written yours");
    for (text, words) in [("-v", "as yours is not right yet"), (RIGHT, "This figure uses your")] {
        user.pause();
        user.click("Write rebound →");
        user.types_rule(text);
        user.key(Key::PageDown);
        user.sees(words);
        assert_eq!(user.vector("w"), Vec2::new(3.0, 1.0));
    }
}

#[test]
fn an_unreadable_text_and_the_last_readable_one_are_there_next_time() {
    let folder = Folder::new("rule-kept");
    let mut user = User::follows(&link_to("mend"), Some(folder.store()));
    user.types_rule("-v");
    user.types_rule("-v * (");
    let mut user = User::follows(&link_to("mend"), Some(folder.store()));
    assert_eq!((user.value(BOX).as_str(), user.vector("r")), ("-v * (", Vec2::new(-4.0, 2.0)));

    user.click("View");
    user.click("Clear progress");
    user.pause();
    user.click("Yes, forget all progress and my code");
    assert_eq!(user.stored_rule(), None);
}

#[test]
fn a_second_window_takes_up_the_first_ones_text() {
    let folder = Folder::new("rule-windows");
    let [mut first, mut second] = [(); 2].map(|()| User::follows(&link_to("mend"), Some(folder.store())));
    first.types_rule("-v");
    second.gets_the_focus();
    assert_eq!(second.value(BOX), "-v");
    second.types_rule("2v");
    first.gets_the_focus();
    assert_eq!(first.value(BOX), "2v");
}

#[test]
fn a_links_version_replaces_the_openers_only_if_it_is_kept_or_changed() {
    let mut sender = User::at_rule("mend");
    sender.types_rule(RIGHT);
    let link = sender.state().link().write().unwrap();
    let opener = || {
        let mut opener = User::at_rule("mend");
        opener.types_rule("-v");
        opener.key(Key::Escape);
        opener.paste(&link);
        assert_near(opener.vector("r"), REFLECTED, 1e-9);
        assert_eq!((opener.value(BOX).as_str(), opener.stored_rule()), (RIGHT, Some("-v")));
        opener
    };
    let mut user = opener();
    user.click("Use mine");
    assert_eq!(user.value(BOX), "-v");

    let mut user = opener();
    user.click("Keep this one");
    assert!(user.stored_rule() == Some(RIGHT) && !user.has_earned_the_rule());

    let mut user = opener();
    user.types_rule("2v");
    assert_eq!(user.stored_rule(), Some("2v"));
    user.click("Put mine back");
    assert_eq!(user.stored_rule(), Some("-v"));
}

#[test]
fn a_links_text_that_is_too_long_is_left_out() {
    let link = Link { rules: [(KEY.into(), "v + ".repeat(600) + "v")].into(), ..link_to("mend") };
    let user = User::follows(&link, None);
    user.sees("at most 2,000 characters");
    assert_eq!(user.value(BOX), START);
}

#[test]
fn a_class_starts_afresh_and_its_suggestion_leaves_the_teachers_version_alone() {
    let mut user = User::at_rule("mend");
    user.types_rule(RIGHT);
    user.key(Key::F5);
    assert_eq!(user.value(BOX), START);
    user.types_rule("-v");
    assert_eq!(user.vector("r"), Vec2::new(-4.0, 2.0));
    user.click("Show where it fails");
    user.sees("Yours is wrong here.");
    user.key(Key::ArrowRight);
    user.does_not_see("Yours is wrong here.");
    user.key(Key::ArrowRight);
    user.sees("as yours is not right yet");
    user.key(Key::ArrowLeft);
    assert_eq!(user.value(BOX), "-v");
    user.key(Key::Escape);
    assert_eq!((user.value(BOX).as_str(), user.stored_rule()), (RIGHT, Some(RIGHT)));
}

#[test]
fn the_figure_the_box_and_its_buttons_are_in_sight_in_a_small_window() {
    // The last size is a phone with its keyboard up.
    for size in [vec2(1024.0, 600.0), vec2(390.0, 844.0), vec2(390.0, 520.0)] {
        let mut user = User::at_rule("mend");
        user.0.set_size(size);
        user.types_rule("-v");
        user.waits(1.5);
        let (figure, text_box) = (user.rect("Figure"), user.rect(BOX));
        assert!(figure.height() > 200.0 && !figure.intersects(text_box), "{size}: {figure}, {text_box}");
        assert!(user.rect("Show me").bottom() < user.rect("Next →").top(), "{size}");
    }
}

#[test]
fn an_export_has_the_readers_version_and_nothing_of_the_answer() {
    let mut user = User::at_rule("mend");
    user.click("Hint");
    user.types_rule("3v");
    user.key(Key::PageDown);
    let (lesson, request) = (user.showing().sequence(), user.showing().page_request(0, 0));
    let document = crate::document::Document::new(lesson, 0, &request.inputs, Default::default(), None);
    let notes = document.speakers_notes().join("\n");
    assert!(notes.contains("Give the ball's velocity") && notes.contains("(12, -6)"), "{notes}");
    assert!(!["How much", "normal part", "·", "dot("].iter().any(|words| notes.contains(words)), "{notes}");
}
