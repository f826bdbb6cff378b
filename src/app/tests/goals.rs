use super::*;

impl User {
    pub(super) fn has_earned_the_goal(&self) -> bool {
        self.showing().is_earned(self.showing().step(), 0, self.progress())
    }
}

#[test]
fn show_me_earns_nothing_through_undo_redo_or_coming_back() {
    let mut user = User::at("reflection", "twice");
    for name in ["Show me", "Undo", "Redo"] {
        user.click(name);
    }
    user.sees("That’s one way");
    for key in [Key::PageUp, Key::PageDown] {
        user.key(key);
    }
    user.click("Undo");
    assert_eq!(user.value("Handle v"), "(3, −4)");
    assert!(!user.has_earned_the_goal());

    user.click("Reset step");
    user.enter("v x", "3");
    user.enter("v y", "-4");
    assert!(user.has_earned_the_goal());
}

#[test]
fn playing_through_the_moment_that_a_goal_asks_for_earns_nothing() {
    let mut user = User::at("gravity", "square-law");
    user.0.key_press(Key::Space);
    user.0.run_steps(200);
    assert!(!user.showing().clock().playing && !user.has_earned_the_goal());
}

#[test]
fn a_goal_that_an_edit_has_met_is_not_earned() {
    let mut user = User::at("vectors", "1");
    user.click("Edit");
    user.appends("\n## Last\n```scene\nnew figure\ndrag q = (1, 2)\ngoal \"Easy.\" when q.x > 0\n```\n");
    user.sees("Easy.");
    assert!(!user.has_earned_the_goal());
}
