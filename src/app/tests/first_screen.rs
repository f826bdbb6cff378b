//! The screen that an empty start opens on.

use super::*;
use crate::files::Store;
use crate::testing::Folder;

/// A window as the program opens it, with none of the other tests' choices made.
fn window(start: Start, store: Option<Store>, size: [f32; 2]) -> User {
    let builder = Harness::builder().renderer(NoScreen).with_size(size).with_step_dt(0.05).with_max_steps(400);
    // The harness waits for a window to stand still.
    let start = Start { prefers_reduced_motion: true, ..start };
    User(builder.build_eframe(|creation| Notebook::new(&creation.egui_ctx, start, Ok(store))))
}

pub(super) fn newcomer(store: Option<Store>) -> User {
    window(Start::default(), store, [1440.0, 900.0])
}

const HEADLINE: &str = "Learn vectors by making things move";

#[test]
fn only_an_empty_start_opens_on_the_first_screen_and_the_name_leads_back_to_it() {
    let folder = Folder::new("first-screen");
    let mut user = newcomer(Some(folder.store()));
    user.sees(HEADLINE);
    user.click("Reflection");
    user.sees("Reflection · step 1 of");
    drop(user);

    let mut user = newcomer(Some(folder.store()));
    user.sees("Reflection · step 1 of");
    user.click("Vecbook: First screen");
    user.sees(HEADLINE);
    user.click("Go on →");
    user.sees("Reflection · step 1 of");

    let link = || Some(OpenRequest::Link(user.state().fragment().unwrap()));
    let starts = [
        Start { lesson: Some(OpenRequest::Path("vectors".into())), ..Start::default() },
        Start { lesson: link(), ..Start::default() },
        Start { present: true, ..Start::default() },
    ];
    for start in starts {
        assert!(!window(start, None, [1440.0, 900.0]).state().shows_first_screen);
    }
}

#[test]
fn the_game_moves_only_while_it_is_played_and_in_sight() {
    let mut user = window(Start::default(), None, [390.0, 780.0]);
    let keeps_painting = |user: &mut User| {
        user.0.run_steps(30);
        user.0.ctx.has_requested_repaint()
    };
    assert!(!keeps_painting(&mut user), "motion is reduced");
    user.state_mut().settings.reduces_motion = false;
    assert!(keeps_painting(&mut user));
    user.0.get_by_label("Pause").click_accesskit();
    assert!(!keeps_painting(&mut user));
    user.0.get_by_label("Play").click_accesskit();
    assert!(keeps_painting(&mut user));
    user.0.get_by_label("Marble box").focus();
    assert!(!keeps_painting(&mut user), "the game has been scrolled away");
    user.0.get_by_label("Pause").focus();
    assert!(keeps_painting(&mut user));
    user.0.get_by_label("Board").click_accesskit();
    assert!(!keeps_painting(&mut user));
}

#[test]
fn the_game_keeps_its_ball_in_the_court_and_goes_on_breaking_bricks() {
    let lesson = crate::built_in::first_screen_lesson().unwrap();
    let values_at = |time: f64| {
        let inputs = crate::lesson::Inputs { time, ..Default::default() };
        lesson.evaluate(0, &inputs, Default::default()).values
    };
    let value =
        |time, wanted: &str| values_at(time).into_iter().find(|(name, _)| **name == *wanted).unwrap().1.unwrap();
    for second in 0..=180 {
        let ball = value(second.into(), "P").vector().unwrap();
        assert!(ball.x.abs() < 8.0 && ball.y.abs() < 5.0, "{ball:?} at {second}");
    }
    let bricks: Vec<usize> = (0..=180).map(|second| value(second.into(), "bricks").items().unwrap().len()).collect();
    assert!(bricks.chunks_exact(45).all(|counts| counts.windows(2).any(|pair| pair[1] < pair[0])), "{bricks:?}");
}

#[test]
fn the_ways_in_are_in_sight_at_every_size_and_the_keyboard_reaches_them_first() {
    for size in [[1440.0, 900.0], [1024.0, 600.0], [390.0, 780.0]] {
        let mut user = window(Start::default(), None, size);
        let screen = user.0.ctx.content_rect();
        for name in ["Make a game", "Study for an exam", "Teach a class", "Board", "View"] {
            assert!(screen.contains_rect(user.0.get_by_label(name).rect()), "{name} at {size:?}");
        }
        user.key(Key::Tab);
        user.key(Key::Enter);
        user.sees("Make a game · step 1 of");
        assert!(screen.contains_rect(user.0.get_by_label("Board").rect()) && !user.state().settings.shows_tools);
        user.click("Contents");
        user.click("First screen");
        user.click("Board");
        assert!(user.state().is_on_board() && !user.state().shows_first_screen);
    }
}

#[test]
fn a_key_does_not_change_the_step_that_the_first_screen_covers() {
    let mut user = User::at("reflection", "twice");
    user.state_mut().settings.reduces_motion = true;
    user.enter("v x", "3");
    let typed = user.showing().value("v");
    user.click("Vecbook: First screen");
    user.press(Modifiers::COMMAND, Key::Z);
    user.key(Key::R);
    user.sees(HEADLINE);
    user.key(Key::PageDown);
    assert_eq!(user.showing().value("v"), typed);
    user.sees("Take the normal part away twice");
}

#[test]
fn a_teacher_chooses_a_lesson_and_is_taken_to_each_tool() {
    let choose = |tool: &str| {
        let mut user = newcomer(None);
        user.click("Teach a class");
        user.click("Lesson: Vectors…");
        user.0.get_all_by_label("Reflection").last().unwrap().click();
        user.0.run();
        user.click(tool);
        assert!(user.state().settings.shows_tools && !user.state().shows_first_screen, "{tool}");
        user
    };
    let user = choose("Present the lesson");
    assert!(user.state().presentation.is_some() && user.showing().lesson().id == "reflection");
    assert!(choose("Draw on the board").state().is_on_board());
    choose("Export figures and slides").sees("Whole lesson");
    assert!(choose("Set homework").0.state().dialogs.is_open());
}
