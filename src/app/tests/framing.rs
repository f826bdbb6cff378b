//! Fit, and the crop frame.

use super::*;
use crate::geometry::Vec2 as World;
use crate::testing::Folder;

fn user_with(statements: &str) -> (User, Folder) {
    let folder = Folder::new(&format!("framing-{}", statements.len()));
    let path = folder.0.join("figure.md");
    std::fs::write(&path, format!("# T\n\n## S\n\n```scene\nview (-6, -4) to (6, 4)\n{statements}\n```\n")).unwrap();
    (User::opens(Some(OpenRequest::Path(path)), None), folder)
}

#[test]
fn fit_is_offered_for_a_mark_that_is_out_of_sight_and_brings_it_in() {
    let (mut user, _folder) = user_with("drag v = (5, 3)\narrow v");
    let is_in_sight = |user: &User, x, y| user.showing().view().visible.unwrap().contains(World::new(x, y));
    assert!(user.0.query_by_label("Fit").is_none());
    user.enter("v y", "40");
    assert!(!is_in_sight(&user, 5.0, 40.0));
    user.click("Fit");
    assert!(is_in_sight(&user, 5.0, 40.0) && is_in_sight(&user, 0.0, 0.0) && !is_in_sight(&user, 0.0, 50.0));
    assert!(user.0.query_by_label("Fit").is_none());
    assert!(!user.showing().own_page_request().screen.unwrap().is_moved, "an export still fits its own page");

    user.click("Restore view");
    user.press(Modifiers::SHIFT, Key::F);
    assert!(is_in_sight(&user, 5.0, 40.0));
    for button in ["Restore view", "View", "Fit the figure"] {
        user.click(button);
    }
    assert!(is_in_sight(&user, 5.0, 40.0));
}

#[test]
fn a_frame_is_resized_and_moved_by_the_pointer_and_by_keys() {
    let (mut user, _folder) =
        user_with("drag v = (-4, 2)\ndrag wall = (4, 3)\narrow v\narrow wall\ncrop (-2, -1) to (2, 1)");
    for button in ["File", "Change the figure…"] {
        user.click(button);
    }
    let frame = |user: &User| user.showing().document().step.figure.crop.unwrap();
    let expect = |user: &User, [x0, y0, x1, y1]: [f64; 4]| {
        crate::testing::assert_near(frame(user).min, World::new(x0, y0), 0.05);
        crate::testing::assert_near(frame(user).max, World::new(x1, y1), 0.05);
    };
    let at = user.map();
    user.drag(at(2.0, 1.0), at(3.0, 2.0));
    expect(&user, [-2.0, -1.0, 3.0, 2.0]);
    user.drag(at(-2.0, 0.0), at(-4.0, 1.0));
    expect(&user, [-4.0, -1.0, 3.0, 2.0]);
    let grip = user.centre("Move the frame");
    user.drag(grip, grip + (at(1.0, -1.0) - at(0.0, 0.0)));
    expect(&user, [-3.0, -2.0, 4.0, 1.0]);
    user.click("Undo");
    expect(&user, [-4.0, -1.0, 3.0, 2.0]);

    user.0.get_by_label("Top edge of the frame").focus();
    user.0.run();
    (0..3).for_each(|_| user.key(Key::ArrowUp));
    expect(&user, [-4.0, -1.0, 3.0, 2.0 + 30.0 / f64::from(at(1.0, 0.0).x - at(0.0, 0.0).x)]);
}
