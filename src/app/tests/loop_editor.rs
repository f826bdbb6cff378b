//! Writing a loop's lines: the editor, its feedback, and how the lines are kept, shared and presented.

use super::*;
use crate::app_state::RuleEdit;
use crate::app_state::action::{LinesAction, StepAction};
use crate::files::Store;
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::link::Link;
use crate::testing::{Folder, assert_near};

const LESSON: &str = include_str!("../../../tests/samples/loops.md");
const BOX: &str = "Your lines";
const WHOLE: &str = "The loop";
const START: &str = "# Move the ball here.";
/// These lines are right, and are not the lesson's answer.
const RIGHT: &str = "P = P + dt * v";

fn link_to(text: &str, step: &str) -> Link {
    let lesson = Lesson::parse("loops", text).unwrap();
    Link::to(&lesson, lesson.find_step(step).unwrap(), &Inputs::default(), true)
}

impl User {
    pub(super) fn at_lines(step: &str) -> Self {
        Self::at_kept_lines(step, None)
    }

    fn at_kept_lines(step: &str, store: Option<Store>) -> Self {
        Self::follows(&link_to(LESSON, step), store)
    }

    fn name_of_box(&self) -> &'static str {
        if self.showing().lines_draft().unwrap().is_whole_loop() { WHOLE } else { BOX }
    }

    /// Replaces the text of the step's open lines, and does not pause afterwards.
    pub(super) fn types_lines(&mut self, text: &str) {
        self.0.get_by_label(self.name_of_box()).focus();
        self.0.run_steps(2);
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Paste(text.into()));
        self.0.run_steps(3);
    }

    /// Presses the first button that has this name, though the figure may be playing.
    pub(super) fn chooses(&mut self, name: &str) {
        self.0.get_all_by_label(name).next().unwrap().click_accesskit();
        self.0.run_steps(3);
    }

    fn hits(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run_steps(3);
    }

    pub(super) fn pauses_at(&mut self, seconds: f64) {
        self.state_mut().active_mut().apply(StepAction::Seek(seconds));
        self.0.run_steps(3);
    }

    fn stored_lines(&self, name: &str) -> Option<&str> {
        Some(&self.progress().lessons.get(&self.showing().lesson().key)?.lines.get(name)?.text)
    }

    fn earned_here(&self) -> Vec<bool> {
        self.showing().earned_in_step(self.showing().step(), self.progress())
    }
}

#[test]
fn the_game_runs_each_readable_version_and_right_lines_earn_their_goal() {
    let mut user = User::at_lines("move");
    assert_eq!(user.value(BOX), START);
    user.types_lines("P -= v * dt");
    assert!(user.showing().clock().playing, "the line is seen at work");
    user.types_lines("P -= v * dx");
    user.pauses_at(1.0);
    assert_near(user.vector("P"), Vec2::new(0.01 - 3.0, -1.0), 1e-9);
    user.does_not_see("is not defined");
    user.waits(1.0);
    user.sees("“dx” is not defined");
    assert_eq!(user.earned_here(), [false]);
    user.types_lines(RIGHT);
    assert_near(user.vector("P"), Vec2::new(3.01, 1.0), 1e-9);
    user.sees("The ball now goes as fast at any frame rate.");
    assert_eq!(user.earned_here(), [true]);
}

#[test]
fn feedback_gives_the_goals_that_are_met_and_then_the_known_mistake() {
    let mut user = User::at_lines("wall");
    user.types_lines("if P.x > 4:\n    v *= -1");
    user.waits(1.0);
    user.sees("Your lines meet 1 of the 2 goals. This line turns the whole velocity round.");
    assert_eq!(user.0.get_all_by_label("Goal met").count(), 1);
    assert_eq!(user.earned_here(), [false, false]);
}

#[test]
fn enter_and_backspace_keep_to_levels_of_indentation_and_tab_leaves_the_box() {
    let mut user = User::at_lines("wall");
    user.types_lines("if P.x > 4:");
    for (key, text) in [(Key::Enter, "v.x = -3"), (Key::Enter, ""), (Key::Backspace, "v.y = 2")] {
        user.hits(key);
        user.0.event(Event::Text(text.into()));
        user.0.run_steps(2);
    }
    assert_eq!(user.value(BOX), "if P.x > 4:\n    v.x = -3\nv.y = 2");
    user.hits(Key::Tab);
    assert!(!user.0.get_by_label(BOX).is_focused());
}

#[test]
fn show_me_earns_nothing_even_next_time_and_the_readers_text_can_be_put_back() {
    let folder = Folder::new("lines-helped");
    let mut user = User::at_kept_lines("move", Some(folder.store()));
    user.types_lines("P += v * 2 * dt");
    user.chooses("Hint");
    user.sees("Hint 1 of 1.");
    user.chooses("Show me");
    user.sees("With help");
    let mut user = User::at_kept_lines("move", Some(folder.store()));
    assert_eq!((user.value(BOX).as_str(), user.earned_here()), ("P += v * dt", vec![false]));
    user.chooses("Put mine back");
    user.chooses("Start again");
    assert_eq!(user.value(BOX), START);
    user.chooses("Undo");
    assert_eq!(user.value(BOX), "P += v * 2 * dt");
}

#[test]
fn an_unreadable_text_and_the_last_readable_one_reach_a_second_window() {
    let folder = Folder::new("lines-windows");
    let [mut first, mut second] = [(); 2].map(|()| User::at_kept_lines("move", Some(folder.store())));
    first.types_lines("P -= v * dt");
    first.types_lines("P -= v * (");
    second.gets_the_focus();
    second.pauses_at(1.0);
    assert_eq!(second.value(BOX), "P -= v * (");
    assert_near(second.vector("P"), Vec2::new(-2.99, -1.0), 1e-9);
    second.types_lines("P = S");
    // The first window's edit comes before any frame in which it could take up the second's text.
    first.state_mut().apply(LinesAction::Edit(RuleEdit::Type("P += v".into())).into()).unwrap();
    first.0.run_steps(3);
    first.chooses("Put mine back");
    assert_eq!(first.value(BOX), "P = S");
}

#[test]
fn a_whole_loop_follows_earlier_lines_until_it_is_changed_and_again_once_it_is_started_again() {
    let mut user = User::at_lines("whole");
    let rewrite = |user: &mut User, text: &str| {
        (0..2).for_each(|_| user.hits(Key::PageUp));
        user.types_lines(text);
        user.hits(Key::PageDown);
        user.sees(&format!("Your own lines, from line 1: {text}"));
        user.hits(Key::PageDown);
    };
    rewrite(&mut user, RIGHT);
    assert_eq!(user.value(WHOLE).lines().nth(1), Some(RIGHT));
    user.types_lines("P.x += dt");
    rewrite(&mut user, "P += dt * v");
    assert_eq!(user.value(WHOLE), "P.x += dt");
    user.chooses("Start again");
    rewrite(&mut user, "P = v * dt + P");
    assert_eq!(user.value(WHOLE).lines().nth(1), Some("P = v * dt + P"));
    user.chooses("Put mine back");
    assert_eq!(user.value(WHOLE), "P.x += dt");
}

#[test]
fn a_text_whose_step_has_been_renamed_can_be_put_back() {
    let mut user = User::at_lines("whole");
    user.types_lines("P.x += dt");
    let state = user.state_mut();
    state.lessons.type_text(LESSON.replace("{#whole}", "{#all}"), &mut state.progress).unwrap();
    user.waits(1.0);
    user.chooses("Put mine back");
    assert_eq!(user.stored_lines("loop all"), Some("P.x += dt"));
}

#[test]
fn a_links_lines_replace_the_openers_only_if_they_are_kept_and_then_count_as_help() {
    let mut sender = User::at_lines("move");
    sender.types_lines(RIGHT);
    let lines = sender.showing().inputs().lines;
    let opener = || {
        let mut opener = User::at_lines("move");
        opener.types_lines("P = S");
        opener.state_mut().active_mut().take_linked_lines(&lines);
        opener.0.run_steps(3);
        assert_eq!((opener.value(BOX).as_str(), opener.stored_lines("move")), (RIGHT, Some("P = S")));
        opener
    };
    let mut user = opener();
    user.chooses("Use mine");
    assert_eq!(user.value(BOX), "P = S");
    let mut user = opener();
    user.chooses("Keep this one");
    assert_eq!((user.stored_lines("move"), user.earned_here()), (Some(RIGHT), vec![false]));
    user.chooses("Put mine back");
    assert_eq!(user.value(BOX), "P = S");
}

#[test]
fn a_class_starts_afresh_and_leaves_the_teachers_lines_alone() {
    let mut user = User::at_lines("move");
    user.types_lines(RIGHT);
    user.hits(Key::F5);
    assert_eq!(user.value(BOX), START);
    user.types_lines("P = S");
    user.hits(Key::Escape);
    user.hits(Key::Escape);
    assert!(user.state().presentation.is_none());
    assert_eq!((user.value(BOX).as_str(), user.stored_lines("move")), (RIGHT, Some(RIGHT)));
}

#[test]
fn a_long_loop_leaves_the_open_lines_and_their_button_in_sight() {
    let ours = "v.y = v.y\n".repeat(40);
    let long = LESSON.replacen("```loop\nlines move\n", &format!("```loop\n{ours}lines move\n{ours}"), 1);
    for size in [vec2(1440.0, 900.0), vec2(1024.0, 600.0), vec2(390.0, 800.0)] {
        let mut user = User::follows(&link_to(&long, "move"), None);
        user.0.set_size(size);
        user.waits(0.5);
        user.0.get_by_label(BOX).focus();
        user.waits(1.5);
        let (text_box, button) = (user.rect(BOX), user.rect("Show me"));
        let column = user.rect("Next →").top();
        assert!(text_box.top() > 52.0 && text_box.bottom() < button.top() && button.bottom() < column, "{size}");
        assert!(button.top() - text_box.bottom() < 120.0, "{size}");
        user.does_not_see("From line 1:");
        user.0.get_by_label_contains("more lines above").click_accesskit();
        user.0.run_steps(3);
        user.sees("From line 1:");
        user.sees("From line 42:");
    }
}

#[test]
fn a_line_can_be_typed_on_the_row_of_keys() {
    let mut user = User::at_lines("wall");
    user.pauses_at(0.5);
    user.taps(&[BOX, "v", ".y", "+=", "dt"]);
    assert_eq!(user.value(BOX), "v.y += dt");
}

#[test]
fn goals_that_have_scripts_are_earned_only_by_one_text_that_meets_them_all() {
    let mut user = User::at("pong", "walls");
    assert!(user.0.query_all_by_label("Goal met").next().is_none(), "the start gets no tick");
    // Each text meets the two goals of one wall.
    for text in ["if P.x > 6 - R and v.x > 0:\n    v.x *= -1", "if P.x < R - 6 and v.x < 0:\n    v.x *= -1"] {
        user.types_lines(text);
        assert_eq!(user.0.query_all_by_label("Goal met").count(), 2);
        assert_eq!(user.earned_here(), [false; 4]);
    }
    user.0.set_size(vec2(390.0, 800.0));
    user.0.run_steps(3);
    user.does_not_see("That’s it");
    user.types_lines("if abs(P.x) > 6 - R and P.x * v.x > 0:\n    v.x *= -1");
    assert_eq!(user.earned_here(), [true; 4]);
}

#[test]
fn the_box_is_in_sight_when_a_step_opens_in_a_low_window() {
    let mut user = User::at("pong", "steer");
    user.0.set_size(vec2(1024.0, 600.0));
    user.0.run_steps(6);
    assert!(user.0.get_by_label(BOX).rect().top() + 30.0 < user.0.get_by_label("← Back").rect().top());
}

#[test]
fn a_game_is_neither_saved_nor_sent_while_its_text_has_an_error() {
    let mut user = User::at("pong", "game");
    user.types_lines("P += v * dt\n\nv = oops\nv = v");
    user.state_mut().apply(crate::app_state::action::Action::SetSite("https://example.org/".into())).unwrap();
    let refusal = user.state_mut().apply(crate::app_state::action::Action::CopyLink).err().unwrap();
    assert!(refusal.to_string().starts_with("Line 3 of your loop has an error"), "{refusal}");
    user.chooses("Take it home…");
    user.sees("Line 3 of your loop has an error");
    user.does_not_see("File name");
}

#[test]
fn a_class_is_not_told_of_rules_that_nobody_has_written() {
    let mut user = User::at("pong", "game");
    user.sees("as you have not written yours");
    user.key(Key::F5);
    assert!(user.showing().is_for_a_class());
    user.does_not_see("as you have not written yours");
}
