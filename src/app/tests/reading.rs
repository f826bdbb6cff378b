//! Fixing an ambiguous formula in one click, and following a link in the prose.

use eframe::egui::OutputCommand;

use super::*;
use crate::expr::Value;
use crate::testing::Folder;

fn opens_text(folder: &Folder, text: &str) -> User {
    let path = folder.0.join("mine.md");
    std::fs::write(&path, text).unwrap();
    User::opens(Some(OpenRequest::Path(path)), None)
}

fn value_of(user: &User, name: &str) -> Value {
    let values = &user.showing().document().step.values;
    values.iter().find(|(known, _)| &**known == name).unwrap().1.clone().unwrap()
}

#[test]
fn a_stored_lesson_shows_its_error_and_is_fixed_from_the_banner() {
    let folder = Folder::new("stored-ambiguity");
    let mut user = opens_text(&folder, "# T\n## S\n```scene\nx = 10 cos(60)\narrow (x, 1)\n```");
    user.sees("Line 4: “60” is a plain number");
    user.click("Use cos(60°)");
    assert_eq!(value_of(&user, "x"), Value::Number(5.0));
    user.does_not_see("plain number");
}

#[test]
fn an_ambiguity_that_is_typed_in_the_editor_gives_no_value_until_it_is_fixed() {
    let folder = Folder::new("typed-ambiguity");
    let mut user = opens_text(&folder, "# T\n## S\n```scene\nx = 1\n```");
    user.click("Edit");
    user.click("Lesson text");
    user.press(Modifiers::COMMAND, Key::A);
    user.paste("# T\n## S\n```scene\nx = 10 cos(60)\n```");
    assert_eq!(value_of(&user, "x"), Value::Number(1.0));
    user.click("Use cos(60°)");
    assert_eq!(value_of(&user, "x"), Value::Number(5.0));
}

#[test]
fn a_value_box_and_the_boards_line_are_fixed_in_one_click_for_each_error() {
    let folder = Folder::new("box-ambiguity");
    let mut user = opens_text(&folder, "---\nboard: true\n---\n# T\n## S\n```scene\ndrag v = (1, 2)\narrow v\n```");
    user.enter("v x", "4 cos(60) + 2 sin(30)");
    user.click("Use cos(60°)");
    user.pause();
    user.click("Use sin(30°)");
    assert_eq!(value_of(&user, "v").vector().unwrap().x, 3.0);
    user.pause();
    user.enter("Formula", "h = v.x * cos(60)");
    user.click("Use cos(60°)");
    assert_eq!(value_of(&user, "h"), Value::Number(1.5));
}

#[test]
fn a_click_on_a_link_opens_its_address() {
    let folder = Folder::new("prose-link");
    let mut user =
        opens_text(&folder, "# T\n## S\nSee [one page](https://example.org/a) or [the other](https://example.org/b).");
    user.0.get_by_label("the other").click();
    user.0.step();
    let is_opened = |command: &OutputCommand| matches!(command, OutputCommand::OpenUrl(link) if link.url == "https://example.org/b");
    assert!(user.0.output().platform_output.commands.iter().any(is_opened));
}
