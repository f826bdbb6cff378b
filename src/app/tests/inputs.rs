use eframe::egui::{Event, MouseWheelSource, MouseWheelUnit, TouchPhase};

use super::*;

impl User {
    #[track_caller]
    fn sees_r(&self, x: &str, y: &str) {
        self.0.get_by_label(&format!("r x: {x}"));
        self.0.get_by_label(&format!("r y: {y}"));
    }
}

#[test]
fn a_drag_changes_the_readout_and_is_one_undo() {
    let mut user = User::at("reflection", "twice");
    let at = user.map();
    // The grab is off centre, and so is the drop. v = (5, 0) has v·n̂ = −3.
    user.drag(at(-4.0, 2.0) + vec2(15.0, 15.0), at(-5.1, 0.1) + vec2(15.0, 15.0));
    user.sees_r("1.4", "4.8");
    user.click("Undo");
    user.sees_r("−0.8", "4.4");
    user.click("Redo");
    user.sees_r("1.4", "4.8");
}

#[test]
fn tab_and_an_arrow_key_move_a_handle() {
    let mut user = User::at("reflection", "twice");
    user.key(Key::Tab);
    user.key(Key::ArrowUp);
    // The tail goes up, so v = (4, −2.5) and v·n̂ = −4.4.
    assert_eq!(user.value("Handle v"), "(4, −2.5)");
    user.sees_r("−1.28", "4.54");
    user.press(Modifiers::COMMAND, Key::Z);
    user.sees_r("−0.8", "4.4");
    user.press(Modifiers::SHIFT, Key::ArrowLeft);
    assert_eq!(user.value("v x"), "4.01");
}

#[test]
fn a_typed_value_changes_the_readout() {
    let mut user = User::at("reflection", "twice");
    user.enter("wall y", "0");
    user.sees_r("4", "2");
    user.enter("v x", "3/2");
    user.enter("v y", "-0,25");
    user.sees_r("1.5", "0.25");
    user.click("Reset step");
    user.sees_r("−0.8", "4.4");
    user.click("Undo");
    user.sees_r("1.5", "0.25");
}

#[test]
fn a_refused_value_stays_in_its_field_with_the_reason() {
    let mut user = User::at_stage("vectors", "scaling", 2);
    user.enter("k", "7");
    user.sees("it must be from −3 to 3");
    assert_eq!((user.value("k"), user.value("Handle v")), ("7".into(), "(2, 1)".into()));
    user.key(Key::Escape);
    assert_eq!(user.value("k"), "−2");
    user.enter("v x", "sqr(4)");
    user.sees("Did you mean “sqrt”?");
}

#[test]
fn a_turning_handle_takes_an_angle_and_keeps_its_length() {
    let mut user = User::at("reflection", "by-angle");
    user.enter("wall angle", "35");
    user.sees_r("0", "4");
    user.sees("That’s it");
}

#[test]
fn a_wall_of_no_length_gets_a_sentence() {
    let mut user = User::at("reflection", "twice");
    let at = user.map();
    user.drag(at(4.0, 3.0), at(0.0, 0.0));
    user.sees("the zero vector has no direction");
}

#[test]
fn a_handle_cannot_be_dragged_or_panned_out_of_sight() {
    let mut user = User::at("reflection", "twice");
    let (at, figure) = (user.map(), user.0.get_by_label("Figure").rect());
    user.drag(at(-4.0, 2.0), at(-40.0, 40.0));
    user.drag(at(3.0, -4.0), at(-9.0, -4.0));
    assert!(["Handle v", "Handle wall"].iter().all(|name| figure.contains(user.centre(name))));
    user.click("Restore view");
    assert!(user.centre("Handle wall").distance(at(4.0, 3.0)) < 0.5);
}

#[test]
fn the_wheel_zooms_about_the_pointer() {
    let mut user = User::at("reflection", "twice");
    let at = user.map();
    user.0.hover_at(at(-4.0, 2.0));
    user.0.event(Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -200.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    });
    user.0.run();
    assert!(user.centre("Handle v").distance(at(-4.0, 2.0)) < 1.0);
    assert!(user.centre("Handle wall").x < at(2.0, 0.0).x);
}

#[test]
fn corners_are_added_and_removed() {
    let mut user = User::at("point-in-polygon", "recap");
    user.click("Add corner");
    assert!(user.0.query_by_label("Handle F").is_some());
    (0..3).for_each(|_| user.click("Remove corner"));
    assert!(user.0.query_by_label("Handle C").is_some() && user.0.query_by_label("Handle D").is_none());
}

#[test]
fn the_layout_holds_still_during_a_drag() {
    let mut user = User::at("reflection", "twice");
    let (at, before) = (user.map(), user.centre("Show me"));
    for (x, y) in [(-3.5, 4.5), (2.5, -1.5), (0.5, 0.5)] {
        user.drag(user.centre("Handle wall"), at(x, y));
        assert_eq!(user.centre("Show me"), before);
    }
}
