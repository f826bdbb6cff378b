use super::*;
use crate::figure::Viewpoint;

impl User {
    fn viewpoint(&self) -> Viewpoint {
        self.showing().document().step.figure.space.unwrap().viewpoint
    }
}

#[test]
fn a_vector_in_space_is_moved_by_two_grips_by_keys_and_by_boxes() {
    let mut user = User::at("three-dimensions", "third");
    user.click("Side");
    // From the side, y goes across and z goes up. The two grips show how long a unit is, once z has changed by one.
    let before = user.centre("Handle v");
    user.enter("v z", "3");
    let unit = user.centre("Handle v").y - before.y;
    let grip = user.centre("Height of v");
    user.drag(grip, grip + vec2(0.0, 2.0 * unit));
    assert_eq!(user.value("Handle v"), "(2, 3, 1)");
    let handle = user.centre("Handle v");
    user.drag(handle, handle + vec2(unit, -unit));
    assert_eq!(user.value("Handle v"), "(2, 4, 1)");
    user.key(Key::ArrowRight);
    assert_eq!(user.value("Handle v"), "(2, 4.5, 1)");
    user.0.get_by_label("Height of v").focus();
    user.0.run();
    user.key(Key::ArrowUp);
    assert_eq!(user.value("Handle v"), "(2, 4.5, 1.5)");
}

#[test]
fn a_drag_turns_the_figure_and_a_link_and_an_export_keep_that() {
    let mut user = User::at("three-dimensions", "third");
    let empty = user.0.get_by_label("Figure").rect().left_center() + vec2(30.0, -100.0);
    user.drag(empty, empty + vec2(100.0, 50.0));
    let turned = user.viewpoint();
    assert!(turned.turn < Viewpoint::USUAL.turn - 20.0 && turned.tilt > Viewpoint::USUAL.tilt + 10.0, "{turned}");
    assert_eq!(user.showing().own_page_request().inputs.viewpoint, Some(turned));
    let link = user.copies_link();
    assert_eq!(User::opens(Some(OpenRequest::Link(link)), None).viewpoint(), turned);
    user.click("3D");
    assert_eq!(user.viewpoint(), Viewpoint::USUAL);
}

#[test]
fn the_contents_group_the_course_and_say_what_each_lesson_builds_on() {
    let mut user = User::at("vectors", "1");
    user.sees("Forces and motion");
    user.click("Contents");
    user.sees("Builds on: Reflection, Lines, Forces, Gravity");
    let course = course();
    for (index, lesson) in course.iter().enumerate() {
        assert!(lesson.part.is_some() && (index == 0 || !lesson.needs.is_empty()), "{}", lesson.id);
    }
}
