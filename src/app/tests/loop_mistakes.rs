//! Finding a mistake in a loop: three frame rates side by side, a paused frame, and the first frame that is wrong.

use super::*;
use crate::app_state::action::StepAction;
use crate::geometry::Vec2;
use crate::testing::assert_near;

const FIND: &str = "Go to where it went wrong";

#[test]
fn a_forgotten_dt_is_shown_at_three_rates_which_agree_once_it_is_put_in() {
    let mut user = User::at_lines("move");
    user.types_lines("P += v");
    user.waits(1.0);
    user.sees("move in every frame. The result depends on the frame rate");
    user.pauses_at(2.0);
    // In 2 seconds, the ball moves by (3, 1) in each of 60, 120 and 288 frames.
    for words in ["30 frames a second", "P = (180.01, 60)", "P = (360.01, 120)", "P = (864.01, 288)"] {
        user.sees(words);
    }
    user.types_lines("P += v * dt");
    user.pauses_at(2.0);
    assert_eq!(user.0.get_all_by_label_contains("(6.01, 2)").count(), 3);
    user.chooses("← Back to the step");
    assert!(user.showing().rate_comparison().is_none());
}

#[test]
fn the_comparison_stays_shut_until_the_text_changes() {
    let mut user = User::at_lines("move");
    user.types_lines("P += v / 60");
    user.waits(1.0);
    user.chooses("← Back to the step");
    user.waits(1.0);
    assert!(user.showing().rate_comparison().is_none());
    user.chooses("Compare the frame rates");
    assert!(user.showing().rate_comparison().is_some());
}

#[test]
fn a_script_that_fails_at_only_some_rates_is_searched_at_one_of_those() {
    let mut user = User::at_lines("move");
    user.types_lines("P += v / 60");
    user.chooses(FIND);
    user.sees("in frame 1. In yours, P is ≈ (0.06, 0.017). In ours it is ≈ (0.11, 0.033).");
    user.sees("at 30 frames a second");
    assert_near(user.vector("P"), Vec2::new(0.01 + 3.0 / 60.0, 1.0 / 60.0), 1e-12);
    assert_eq!(user.showing().loop_status().map(|status| (status.frames, status.rate.per_second())), Some((1, 30.0)));
}

#[test]
fn the_first_wrong_frame_of_a_script_is_paused_with_the_line_that_did_it() {
    let mut user = User::at_lines("wall");
    user.types_lines("if P.x > 4 and v.x > 0:\n    v = -v");
    user.chooses(FIND);
    user.sees("In yours, v is (−3, −2). In ours it is (−3, 2). Line 3 changed it last.");
    user.sees("Line 3: v = −(3, 2) = (−3, −2)");
    assert!(!user.showing().clock().playing);
    assert_eq!(user.showing().picked_line(), Some(3));
    user.types_lines("v = v");
    user.does_not_see("first parts");
}

#[test]
fn a_play_is_searched_if_no_script_fails() {
    let mut user = User::at_lines("whole");
    let start = user.value("The loop");
    user.types_lines(&format!("{start}\nP = P"));
    user.pauses_at(1.0);
    user.chooses(FIND);
    user.sees("Your loop never parts from ours in these 60 frames.");
    user.types_lines(&format!("{start}\nif t > 0.49:\n    P = P / (v.x - 3)"));
    user.chooses(FIND);
    user.sees(&format!("The loop stopped in frame 31, at line {}", start.lines().count() + 2));
    assert_eq!(
        user.showing().document().step.paused_frame.as_ref().unwrap().failed_line(),
        Some(start.lines().count() + 2)
    );
}

#[test]
fn a_goals_script_can_be_watched() {
    let mut user = User::at_lines("wall");
    user.0.get_all_by_label("Watch").nth(1).unwrap().click_accesskit();
    user.0.run_steps(3);
    assert!(user.showing().clock().playing);
    user.pauses_at(1.0);
    assert_near(user.vector("P"), Vec2::new(6.0, 2.0), 1e-9);
}

#[test]
fn a_line_of_a_paused_frame_is_picked_by_a_click_or_by_keys() {
    let mut user = User::at_lines("wall");
    user.pauses_at(0.5);
    let labels = |user: &User| {
        let marks = user.showing().document().step.figure.marks.clone();
        marks.into_iter().filter_map(|mark| Some(mark.label?.to_string())).filter(|label| label.contains("dt")).count()
    };
    assert_eq!(labels(&user), 0);
    user.0.get_by_label_contains("Line 1: P").click();
    user.0.run_steps(3);
    assert_eq!((user.showing().picked_line(), labels(&user)), (Some(1), 1));
    user.press(Modifiers::ALT, Key::ArrowDown);
    assert_eq!((user.showing().picked_line(), labels(&user)), (Some(3), 0));
    user.state_mut().active_mut().apply(StepAction::PlayOrPause);
    user.0.run_steps(3);
    user.does_not_see("Line 1: P");
}

#[test]
fn a_forgotten_dt_in_pong_is_compared_with_what_has_flown_off_in_the_view() {
    let mut user = User::at("pong", "move");
    user.types_lines("P = P + v");
    user.waits(1.0);
    assert!(user.showing().rate_comparison().is_some());

    let mut user = User::at("pong", "steer");
    user.types_lines("paddle.x += 10 * keys.x");
    user.waits(1.0);
    let (lesson, (_, result)) = (user.showing(), user.showing().rate_comparison().unwrap());
    let figures = crate::document::side_by_side(lesson.sequence(), lesson.step(), &result, 0.5, lesson.notation());
    // The key has been down for most of the 72 frames at the fastest rate.
    assert!(figures[2].figure.view.size().x > 200.0);
}

#[test]
fn a_links_play_outlasts_an_edit_and_is_offered_back_after_a_script() {
    let mut user = User::at("pong", "steer");
    let recording = user.showing().lesson().scenes[0].read_recording("0: left; 0.3: nothing").unwrap();
    let inputs = crate::lesson::Inputs { recording: recording.clone(), ..Default::default() };
    user.state_mut().active_mut().apply(StepAction::LoadPlay(Box::new(inputs)));
    user.types_lines("paddle.x += keys.x * dt");
    assert!(user.showing().inputs().recording == recording);
    for button in ["Watch", FIND] {
        user.chooses(button);
        assert!(user.showing().inputs().recording != recording);
    }
    user.chooses("← Back to your play");
    assert!(user.showing().inputs().recording == recording && !user.showing().has_kept_play());
}

#[test]
fn a_scripts_frame_rate_ends_when_the_reader_takes_over() {
    let mut user = User::at("pong", "steer");
    user.types_lines("paddle.x += 10 * keys.x / 60");
    user.chooses("Watch");
    assert!(user.showing().inputs().frame_rate.is_some());
    let steering = crate::app_state::Steering { keys: [-1, 0], ..Default::default() };
    user.state_mut().active_mut().apply(StepAction::Steer(steering));
    user.state_mut().active_mut().tick(0.1);
    assert!(user.showing().inputs().frame_rate.is_none());
}

#[test]
fn the_search_is_offered_only_for_a_try_that_is_not_right() {
    let mut user = User::at_lines("move");
    user.does_not_see(FIND);
    user.types_lines("P += 2v * dt");
    user.sees(FIND);
    user.types_lines("P += v * dt");
    user.does_not_see(FIND);
}

#[test]
fn a_later_stage_with_an_editor_opens_with_its_title_and_its_first_words_in_sight() {
    for (lesson, step, words) in
        [("pong", "tilt", "The normal tilts by"), ("normalization", "write-chase", "Now you are the hero")]
    {
        let mut user = User::at_stage(lesson, step, 1);
        user.0.set_size(vec2(1280.0, 760.0));
        user.waits(0.5);
        user.0.key_press(Key::PageDown);
        user.waits(1.5);
        let top_of = |words: &str| user.0.get_all_by_label_contains(words).next().unwrap().rect().top();
        let (heading, first_words) = (top_of("stage 2 of"), top_of(words));
        assert!(
            52.0 < heading && heading + 40.0 < first_words && first_words < 300.0,
            "{step}: {heading}, {first_words}"
        );
    }
}
