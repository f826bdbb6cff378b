use super::*;

fn place(user: &User) -> (String, String, usize) {
    let lesson = user.showing().lesson();
    (lesson.id.clone(), lesson.steps[user.showing().step()].id.clone(), user.showing().stage().number + 1)
}

#[test]
fn the_contents_list_every_step() {
    let mut user = User::opens(None, None);
    user.does_not_see("Code");
    user.click("Contents");
    for step in course().iter().flat_map(|lesson| lesson.steps.iter().enumerate()) {
        user.sees(&format!("{}. {}", step.0 + 1, step.1.title));
    }
    user.click("4. Length, by Pythagoras");
    assert_eq!(place(&user), ("vectors".into(), "length".into(), 1));
}

#[test]
fn a_search_finds_titles_words_and_formulas_even_while_presenting() {
    let mut user = User::at("vectors", "1");
    user.key(Key::F5);
    for (query, lesson, step, stage) in [
        ("WINDING number", "point-in-polygon", "winding", 1),
        ("Collisions", "collisions", "touching", 1),
        ("stack of cards", "vectors", "pythagoras", 2),
        ("position += velocity * dt", "walls", "moving", 2),
        ("v - 2*dot(v, n)*n", "reflection", "twice", 2),
    ] {
        user.press(Modifiers::COMMAND, Key::F);
        user.0.get_by_label("Search").type_text(query);
        user.0.run();
        user.key(Key::Enter);
        assert_eq!(place(&user), (lesson.into(), step.into(), stage), "{query}");
    }
    user.key(Key::Slash);
    user.0.get_by_label("Search").type_text("zzzz");
    user.0.run();
    user.sees("No step has all of those words");
    user.key(Key::Escape);
    assert!(user.state().presentation.is_some(), "Escape shuts only the search");
}

#[test]
fn each_lesson_opens_again_where_it_was_left() {
    let folder = crate::testing::Folder::new("places");
    let mut user = User::opens(None, Some(folder.store()));
    user.click("Step 4: Length, by Pythagoras");
    user.key(Key::PageDown);
    user.click("Gravity");
    drop(user);
    let mut user = User::opens(None, Some(folder.store()));
    assert_eq!(place(&user), ("gravity".into(), "falling".into(), 1));
    user.click("Vectors");
    assert_eq!(place(&user), ("vectors".into(), "length".into(), 2));
}

#[test]
fn the_search_box_takes_typing_after_a_click_has_opened_it() {
    for (is_presenting, button) in [(false, "Contents"), (true, "Find")] {
        let mut user = User::at("vectors", "1");
        if is_presenting {
            user.key(Key::F5);
        }
        user.click(button);
        user.0.event(Event::Text("winding".into()));
        user.0.run();
        assert_eq!(user.value("Search"), "winding", "{button}");
    }
}

#[test]
fn the_list_of_lessons_scrolls_to_the_one_that_is_open() {
    let mut user = User::at("vectors", "1");
    user.0.set_size(vec2(1280.0, 500.0));
    user.go_to_stage(course().len() - 1, 0, 0);
    user.0.run();
    assert!(user.0.get_by_label("Marble box").rect().bottom() <= 500.0);
}
