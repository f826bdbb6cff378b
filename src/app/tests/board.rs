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
        .apply(crate::app_state::action::StepAction::PinLabel((1, 0), Some(kurbo::Vec2::new(40.0, 40.0))));
    assert_eq!(pinned(&mut user), ["a"]);
    user.double_click("Remove polygon shape1");
    assert_eq!(pinned(&mut user), ["a"]);
}

#[test]
fn an_ambiguous_formula_is_refused_and_fixed_while_presenting() {
    let mut user = on_a_board();
    user.key(Key::F5);
    user.enter("Formula", "90 - heading(v)");
    user.sees("radians");
    user.click("Use 90° - heading(v)");
    user.does_not_see("radians");
    assert!(user.showing().lesson().source.contains("work 90° - heading(v)"));
}

impl User {
    /// Sends each key with its letter, as a keyboard does, all in one frame.
    fn types_quickly(&mut self, text: &str) {
        for letter in text.chars().map(String::from) {
            let key =
                |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
            self.0.input_mut().events.extend(Key::from_name(&letter).map(key).into_iter().chain([Event::Text(letter)]));
        }
        self.0.run();
    }
}

#[test]
fn letters_on_a_presented_board_are_a_formula_and_never_keys() {
    for bursts in [&["n", "a", " ", "+", " ", "2", "b"][..], &["na + 2b"]] {
        let mut user = User::at("reflection", "twice");
        user.key(Key::F5);
        for burst in bursts {
            user.types_quickly(burst);
            assert!(user.0.get_by_label("Formula").is_focused());
        }
        user.key(Key::Enter);
        user.sees("= (1, 5)");
        user.types_quickly("b + h - n");
        assert_eq!(user.value("Formula"), "b + h - n");
        assert!(user.state().is_on_board() && !user.state().hides_answers);
    }
}

#[test]
fn a_chips_word_selects_its_mark_and_only_its_cross_removes_it() {
    let mut user = on_a_board();
    user.enter("Formula", "a + 2b");
    let chip = user.0.get_by_label("Select vector b").rect();
    assert!(chip.right() <= user.0.get_by_label("Remove vector b").rect().left() + 0.5);
    user.click("Select vector b");
    user.enter("Label", "T");
    assert_eq!(user.value("Handle T"), "(−1, 2)");
    user.click("Done");
    user.sees("= (1, 5)");
}

#[test]
fn a_label_may_use_the_name_of_something_that_was_drawn_later() {
    let mut user = on_a_board();
    user.enter("Formula", "a = (1, 1)");
    user.enter("Formula", "b = (3, 4)");
    for (name, label) in [("b", "N"), ("a", "{{length(N)}}")] {
        user.click(&format!("Select vector {name}"));
        user.enter("Label", label);
        user.click("Done");
    }
    let marks = user.showing().document().step.figure.marks.clone();
    assert_eq!(marks.iter().map(|mark| mark.label.as_ref().unwrap().to_string()).collect::<Vec<_>>(), ["N", "5"]);
}

#[test]
fn a_board_has_no_banner_about_lines_of_text_that_its_user_has_not_seen() {
    let mut user = on_a_board();
    user.enter("Formula", "a = (0, 0)");
    user.enter("Formula", "u = unit(a)");
    user.0.run_steps(30);
    assert!(!user.state().lessons.current().own.as_ref().unwrap().diagnostics.is_empty());
    user.does_not_see("when this step opens");
    user.click("Select vector a");
    user.enter("Label", "{{length(q)}}");
    user.click("Done");
    let banner = user.0.get_by_label_contains("“q” is not defined").accesskit_node().label().unwrap();
    assert!(!banner.starts_with("Line"), "{banner}");
}

/// Types into the formula box, and leaves Enter unpressed.
fn type_formula(user: &mut User, text: &str) {
    user.0.get_by_label("Formula").type_text(text);
    user.0.run();
}

#[test]
fn the_formula_box_completes_by_key_and_by_click_and_leaves_enter_to_a_finished_formula() {
    let mut user = on_a_board();
    user.click("Formula");
    type_formula(&mut user, "wind = (3, 4) m");
    user.sees("Complete with m/s");
    user.key(Key::Enter);
    assert!(user.showing().lesson().source.contains("drag wind = (3, 4) m colour"));
    type_formula(&mut user, "len");
    user.sees("Tab completes with length(v): the length of a vector");
    user.key(Key::Tab);
    type_formula(&mut user, "wi");
    user.click("Complete with wind");
    type_formula(&mut user, ") in c");
    user.key(Key::ArrowDown);
    user.key(Key::Enter);
    assert_eq!(user.value("Formula"), "length(wind) in cm");
    user.key(Key::Enter);
    user.sees("= 500 cm");
    type_formula(&mut user, "un");
    user.key(Key::Escape);
    user.does_not_see("Complete with");
    type_formula(&mut user, "it");
    assert_eq!(user.value("Formula"), "unit");
}

#[test]
fn a_size_box_takes_a_unit_and_a_bearing_and_a_drag_keeps_them_round() {
    let mut user = on_a_board();
    user.activate("Vector");
    user.click("Select vector a");
    let mut enter = |name: &str, text: &str| {
        user.0.get_by_role_and_label(eframe::egui::accesskit::Role::TextInput, name).focus();
        user.0.run();
        user.0.get_by_role_and_label(eframe::egui::accesskit::Role::TextInput, name).type_text(text);
        user.key(Key::Enter);
    };
    enter("length", "40 km/h");
    enter("bearing", "S50°W");
    enter("length", "30");
    assert!(user.showing().lesson().source.contains("drag a = 30 km/h on bearing 230°"));
    let tip = user.centre("Handle a");
    user.drag(tip, tip + vec2(-37.0, -61.0));
    let vector = user.showing().lesson().find_input(0, "a").unwrap().opening.vector().unwrap();
    let (size, bearing) = (vector.length(), crate::edit::bearing_in_degrees(vector));
    assert!((size - size.round()).abs() < 1e-9 && bearing % 5.0 == 0.0 && bearing > 230.0, "{size} on {bearing}");
    assert!(user.showing().lesson().source.contains(&format!("drag a = {} km/h on bearing {bearing}°", size.round())));
    user.click("Undo");
    assert!(user.showing().lesson().source.contains("drag a = 30 km/h on bearing 230°"));
}

#[test]
fn an_arrow_offers_its_sum_with_one_that_it_meets() {
    let mut user = on_a_board();
    user.enter("Formula", "boat = 4 m/s north");
    user.enter("Formula", "current = 10.8 km/h east");
    user.click("Select vector current");
    user.activate("Sum with boat");
    user.sees("= (3, 4) m/s");
}
