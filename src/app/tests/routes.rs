//! Following a route, stepping off it, and a teacher's own route.

use super::first_screen::newcomer;
use super::*;
use crate::app_state::PracticeKind;
use crate::lesson::{Inputs, Lesson};
use crate::link::Portion;
use crate::testing::Folder;

const WEEK: &str = "---\noptional: aside, more\n---\n\n# Week 1\n\n## Hello\n\n## Aside\n\n## More\n\n## Goodbye\n\n\
    ```route week\ntitle \"This week\"\nhello vectors/adding vectors/practice\nsection \"Then\"\naside more goodbye\n```\n";

/// The lesson's id, and the step's id or `practice`.
fn stop(user: &User) -> String {
    let (lesson, place) = (user.state().lessons.current().state.lesson(), user.state().place());
    let step = if place.practice == Some(PracticeKind::Lesson) { "practice" } else { &lesson.steps[place.step].id };
    format!("{}/{step}", lesson.id)
}

/// Presses a key until the page no longer turns, and returns each stop that has been seen.
fn walk(user: &mut User, key: Key) -> Vec<String> {
    let mut stops = vec![stop(user)];
    for _ in 0..400 {
        let before = user.state().place();
        user.0.key_press(key);
        user.0.run_steps(2);
        stops.push(stop(user));
        if user.state().place() == before && user.state().presentation.is_none() || user.is_told("You have finished") {
            break;
        }
    }
    stops.dedup();
    stops
}

/// Someone who has been sent the teacher's lesson, as a link or as a `portion`.
fn student(portion: Option<Portion>) -> User {
    let lesson = Lesson::parse("week", WEEK).unwrap();
    let link = Portion::Lesson.link(&lesson, 0, &Inputs::default(), None).unwrap().write().unwrap();
    let mut user = User::starts(Start { lesson: Some(OpenRequest::Link(link)), portion, ..Start::default() }, None);
    user.state_mut().settings.reduces_motion = true;
    user
}

#[test]
fn next_follows_the_game_route_across_lessons_to_its_end() {
    let mut user = newcomer(None);
    user.click("Make a game");
    let lesson = user.state().first_screen_lesson.clone().unwrap();
    let listed =
        lesson.routes[0].stops.iter().map(|it| format!("{}/{}", it.lesson.unwrap(), it.step.as_ref().unwrap()));
    assert_eq!(walk(&mut user, Key::PageDown), listed.collect::<Vec<_>>());
    user.sees("You have finished “Make a game”");
    user.activate("Study for an exam");
    user.sees("Study for an exam · step 1 of");
    assert!(user.progress().routes["start/game"].finished);
}

#[test]
fn a_reader_steps_off_a_route_comes_back_on_another_day_and_leaves_it() {
    let folder = Folder::new("route");
    let mut user = newcomer(Some(folder.store()));
    user.click("Make a game");
    user.click("Contents");
    user.0.get_by_label_contains(". Scaling").click();
    user.0.run();
    user.key(Key::PageDown);
    user.sees("Make a game · step 4 of");
    user.sees("stage 2 of");

    // This lesson's first step is on the route too, much further on.
    user.click("Reflection");
    user.sees("Reflection · step 1 of");
    drop(user);
    let mut user = newcomer(Some(folder.store()));
    user.click("← Back to “Make a game”");
    assert_eq!((stop(&user), user.state().place().stage), ("vectors/scaling".into(), 1));

    user.click("Gravity");
    user.click("Leave the route");
    user.does_not_see("Make a game");
    user.click("Vectors");
    user.sees("Vectors · step");
}

#[test]
fn a_teachers_route_works_from_a_link_and_in_a_shared_page() {
    let stops = ["week/hello", "vectors/adding", "vectors/practice", "week/aside", "week/more", "week/goodbye"];
    for portion in [None, Some(Portion::Lesson)] {
        let mut user = student(portion);
        user.click("This week");
        assert_eq!(walk(&mut user, Key::PageDown), stops);
        assert_eq!(user.is_told("Make a game"), portion.is_none());
        user.click("Stay here");
        user.sees("Finish →");
        assert_eq!(walk(&mut user, Key::PageUp), stops.into_iter().rev().collect::<Vec<_>>());
    }
}

#[test]
fn a_clicker_follows_a_route_through_its_practice() {
    let mut user = student(None);
    user.click("This week");
    user.key(Key::F5);
    assert_eq!(walk(&mut user, Key::PageDown)[1..4], ["vectors/adding", "vectors/practice", "week/aside"]);
    user.key(Key::PageUp);
    user.does_not_see("You have finished");
    (0..4).for_each(|_| user.key(Key::PageUp));
    assert_eq!(stop(&user), "vectors/adding");
}

#[test]
fn optional_steps_are_marked_and_are_skipped_in_one_click() {
    for is_on_route in [false, true] {
        let mut user = student(None);
        user.does_not_see("Skip it");
        if is_on_route {
            user.click("This week");
        }
        user.click("Contents");
        user.click(if is_on_route { "4. Aside (optional)" } else { "2. Aside (optional)" });
        user.sees(if is_on_route { "Step 5: More (optional)" } else { "Step 3: More (optional)" });
        user.click("This step is optional. Skip it →");
        assert_eq!(stop(&user), "week/goodbye");
        assert_eq!(user.is_told("This week · step 6 of 6"), is_on_route);
    }
}

#[test]
fn the_contents_say_how_far_along_the_route_the_reader_is_and_how_long_a_lesson_takes() {
    let mut user = student(None);
    user.click("This week");
    user.key(Key::PageDown);
    let description = |name: &str| user.0.get_by_label(name).accesskit_node().description().unwrap();
    assert!(description("This week").starts_with("2 of 6 · ") && description("This week").ends_with(" min left"));
    // Its two steps that are not optional have no words, and take a quarter of a minute each.
    assert_eq!(description("Week 1"), "1 min");
}
