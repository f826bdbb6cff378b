use egui_kittest::kittest::NodeT;

use super::*;
use crate::testing::Folder;

fn on_a_board() -> User {
    let mut user = User::at("reflection", "twice");
    user.click("Board");
    user
}

#[test]
fn a_typed_formula_is_drawn_with_its_working_and_follows_a_drag() {
    let mut user = on_a_board();
    user.enter("Formula", "a + 2b");
    assert_eq!([user.value("Handle a"), user.value("Handle b")], ["(3, 1)", "(−1, 2)"]);
    user.sees("= (1, 5)");
    let (a, b) = (user.centre("Handle a"), user.centre("Handle b"));
    user.drag(a, a + vec2((a.x - b.x) / 4.0, 0.0));
    user.sees("= (2, 5)");
    user.enter("Formula", "refelct(a, b)");
    user.sees("did you mean “reflect”?");
    assert_eq!(user.value("Formula"), "refelct(a, b)");
}

#[test]
fn adding_dragging_and_removing_are_each_one_undo() {
    let mut user = on_a_board();
    for tool in ["Vector", "Point", "Line", "Polygon"] {
        user.activate(tool);
    }
    user.enter("a x", "-4");
    user.click("Remove vector a");
    assert!(user.0.query_by_label("Handle a").is_none());
    user.click("Undo");
    assert_eq!(user.value("Handle a"), "(−4, 1)");
    user.click("Undo");
    assert_eq!(user.value("Handle a"), "(3, 1)");
    user.click("Redo");
    assert_eq!(user.value("Handle a"), "(−4, 1)");
    user.enter("a x", "3");
    (0..3).for_each(|_| user.click("Undo"));
    assert!(user.0.query_by_label("Remove polygon shape1").is_none());
    user.sees("Remove line QR");
}

#[test]
fn a_saved_board_opens_as_it_was_left() {
    let (folder, mut user) = (Folder::new("board"), on_a_board());
    user.enter("Formula", "reflect(v, n)");
    user.enter("v x", "4");
    user.press(Modifiers::COMMAND, Key::S);
    user.press(Modifiers::COMMAND, Key::A);
    user.0.get_by_label("File name").type_text(folder.0.join("bounce").to_str().unwrap());
    user.0.run();
    user.key(Key::Enter);
    let user = User::opens(Some(OpenRequest::Path(folder.0.join("bounce.md"))), None);
    assert_eq!(user.value("Handle v"), "(4, −2)");
    // (4, −2) − 2 · (−8 / 5) · (−1, 2)
    user.sees("= (0.8, 4.4)");
    user.sees("Remove reflect(v, n)");
}

#[test]
fn a_presenter_goes_to_the_board_and_back() {
    let mut user = User::at("reflection", "twice");
    user.key(Key::F5);
    user.key(Key::N);
    user.enter("Formula", "b - a");
    user.sees("= (4, −1)");
    user.0.get_by_role_and_label(eframe::egui::accesskit::Role::Button, "Board").click();
    user.0.run();
    user.sees("Reflection · 4 of");
}

#[test]
fn a_far_vector_is_brought_into_view_and_clearing_can_be_undone() {
    let mut user = on_a_board();
    let is_seen = |user: &User, x, y| user.showing().view().visible.unwrap().contains(crate::geometry::Vec2::new(x, y));
    user.enter("Formula", "a = (30, 40)");
    assert!(is_seen(&user, 30.0, 40.0));
    user.enter("a x", "-200");
    assert!(is_seen(&user, -200.0, 40.0));
    user.click("Clear the board");
    user.does_not_see("Handle a");
    assert!(!is_seen(&user, 30.0, 0.0));
    user.click("Undo");
    assert_eq!(user.value("Handle a"), "(−200, 40)");
}

#[test]
fn a_pinned_label_stays_with_its_mark_when_an_earlier_one_is_removed() {
    let mut user = on_a_board();
    for tool in ["Polygon", "Vector", "Vector"] {
        user.activate(tool);
    }
    let pinned = |user: &mut User| {
        let showing = user.showing();
        let marks = showing.document().step.figure.marks.clone();
        let pinned = marks.iter().filter(|mark| showing.view().pins(showing.scene()).contains_key(&mark.id));
        pinned.map(|mark| mark.label.as_ref().unwrap().to_string()).collect::<Vec<_>>()
    };
    user.state_mut()
        .active_mut()
        .apply(crate::app::action::StepAction::PinLabel((1, 0), Some(kurbo::Vec2::new(40.0, 40.0))));
    assert_eq!(pinned(&mut user), ["a"]);
    user.double_click("Remove polygon shape1");
    assert_eq!(pinned(&mut user), ["a"]);
}

#[test]
fn a_doubtful_formula_is_warned_of_while_presenting_and_in_the_editor() {
    let mut user = on_a_board();
    user.key(Key::F5);
    user.enter("Formula", "90 - heading(v)");
    user.sees("radians");
    user.enter("Formula", "2v");
    user.sees("radians");
    user.key(Key::Escape);
    user.click("Edit");
    assert!(user.0.get_by_label_contains("radians").accesskit_node().label().unwrap().starts_with("Line "));
}
