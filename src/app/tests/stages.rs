use super::*;
use crate::figure::Shape;
use crate::geometry::Vec2;

impl User {
    /// The tail and the tip of the arrow with this label.
    fn arrow(&self, label: &str) -> Option<(Vec2, Vec2)> {
        self.showing().document().step.figure.marks.iter().find_map(|mark| match mark.shape {
            Shape::Arrow { from, to } if mark.label.as_ref()?.to_string() == label => Some((from, to)),
            _ => None,
        })
    }

    /// Presses a key, and lets a third of a second pass.
    fn starts_moving(&mut self, key: Key) {
        self.0.key_press(key);
        self.0.run_steps(6);
    }
}

#[test]
fn next_slides_a_mark_to_its_new_place_and_back_slides_it_home() {
    let mut user = User::at_stage("vectors", "adding", 1);
    let tail = |user: &User| user.arrow("b").unwrap().0.x;
    user.starts_moving(Key::PageDown);
    assert!((1.0..99.0).contains(&tail(&user)), "{}", tail(&user));
    user.0.run();
    assert_eq!(tail(&user), 100.0);
    user.starts_moving(Key::PageUp);
    assert!((1.0..99.0).contains(&tail(&user)), "{}", tail(&user));
    user.0.run();
    assert_eq!(tail(&user), 0.0);
}

#[test]
fn reduced_motion_goes_straight_there_and_plays_nothing() {
    let mut user = User::at_stage("normalization", "far-means-fast", 1);
    user.click("View");
    user.click("Reduced");
    user.key(Key::Escape);
    user.0.key_press(Key::PageDown);
    user.0.run_steps(2);
    assert!(!user.showing().is_moving());
    assert_eq!((user.showing().stage().number, user.showing().clock().time), (1, 1.0));
}

#[test]
fn a_drawn_guess_is_shown_beside_the_answer_and_its_mistake_is_named() {
    let mut user = User::at_stage("vectors", "scaling", 1);
    user.sees("Skip");
    assert!(user.0.query_by_label("Handle v").is_none() && user.0.query_by_label("Code").is_none());
    user.enter("yours x", "4");
    user.enter("yours y", "2");
    user.click("Reveal →");
    user.sees("You predicted (4, 2). That is twice as long");
    user.sees("The answer is (−4, −2).");
    assert_eq!(user.arrow("yours"), Some((Vec2::ZERO, Vec2::new(4.0, 2.0))));
    user.enter("v x", "3");
    user.sees("With the numbers as they were, the answer was (−4, −2)");
    assert_eq!(user.arrow("yours"), None);
    user.key(Key::PageUp);
    user.sees("v = (2, 1)");
}

#[test]
fn a_guess_is_remembered_and_never_scored_and_a_prediction_can_be_skipped() {
    let folder = crate::testing::Folder::new("guesses");
    let open = || {
        User::starts(
            Start { lesson: Some(OpenRequest::Path("vectors".into())), step: Some(6), ..Start::default() },
            Some(folder.store()),
        )
    };
    let mut user = open();
    user.click("Skip →");
    user.sees("The answer is 100.");
    user.does_not_see("You predicted");
    user.key(Key::PageUp);
    user.enter("Your prediction", "1 +");
    user.sees("Your prediction cannot be read");
    user.click("Your prediction");
    user.0.get_by_label("Your prediction").type_text("99");
    user.key(Key::Enter);
    user.sees("You predicted it");
    drop(user);
    let user = open();
    assert_eq!(user.value("Your prediction"), "100");
    let record = &user.progress().lessons["vectors"];
    assert!(record.goals.is_empty() && record.practice.is_empty());
}

#[test]
fn a_class_is_given_lettered_choices_and_the_clicker_reveals() {
    let mut user = User::at_stage("vectors", "either-order", 1);
    user.key(Key::F5);
    for line in ["A. 20", "B. 70", "C. 100", "D. 140"] {
        user.sees(line);
    }
    user.does_not_see("The answer");
    user.key(Key::PageDown);
    user.sees("The answer is C: 100.");
    assert!(user.progress().lessons.is_empty());

    let mut user = User::at_stage("walls", "flip-x", 1);
    user.key(Key::F5);
    user.sees("Is it A, B or C?");
    assert_eq!(user.arrow("A"), Some((Vec2::ZERO, Vec2::new(-7.0, -6.0))));
}

#[test]
fn a_link_holds_its_stage_and_an_older_one_opens_on_the_last() {
    let mut link = User::at_stage("vectors", "pythagoras", 3).state().link();
    let stage_of = |link: &crate::link::Link| {
        User::opens(Some(OpenRequest::Link(link.write().unwrap())), None).showing().stage().number
    };
    assert_eq!(stage_of(&link), 2);
    link.stage = None;
    assert_eq!(stage_of(&link), 3);
}

#[test]
fn a_game_is_rewound_by_each_change_so_that_it_cannot_be_swept() {
    let mut user = User::at_stage("vectors", "recap", 1);
    user.enter("m", "2");
    user.enter("Time", "2");
    user.enter("n", "-1.5");
    assert!(user.showing().clock().time == 0.0 && !user.earned_goals(0).contains(&true));
    user.enter("Time", "2");
    assert_eq!(user.earned_goals(0).last(), Some(&true));
}

#[test]
fn a_drag_anywhere_on_a_predictions_figure_draws_the_guess_and_does_not_pan() {
    let mut user = User::at_stage("walls", "flip-x", 1);
    let start = user.centre("Handle yours") + vec2(90.0, 90.0);
    user.drag(start, start + vec2(80.0, 60.0));
    assert!(user.arrow("yours").is_some_and(|(_, tip)| tip.x > 0.0 && tip.y < 0.0));
    user.does_not_see("Restore view");
}
