//! A block and a projectile on the board, as a teacher sets them up.

use super::*;

fn started_from(example: &str) -> User {
    let mut user = User::at("reflection", "twice");
    user.click("Board");
    user.click(example);
    user
}

#[test]
fn a_blocks_boxes_take_any_unit_refuse_nonsense_and_are_each_one_undo() {
    let mut user = started_from("A slope");
    user.sees("block is at rest");
    user.enter("Friction μ", "0.3");
    user.sees("block slides");
    user.enter("Mass", "1.2 tonnes");
    assert_eq!([user.value("Mass"), user.value("Slope")], ["1200 kg", "25°"]);
    user.click("Undo");
    assert_eq!([user.value("Mass"), user.value("Friction μ")], ["5 kg", "0.3"]);
    user.enter("Mass", "-2");
    user.sees("must be from 0.001 kg");
}

#[test]
fn a_moment_is_added_dragged_along_the_path_and_removed() {
    let mut user = started_from("A projectile");
    user.enter("Time t1", "2");
    user.click("A moment");
    user.enter("Time t2", "500 ms");
    let (from, to) = (user.centre("Handle t_2"), user.centre("Handle t_1"));
    user.drag(from, to);
    assert_eq!(user.value("Time t2"), "2 s");
    user.click("Remove Time t1");
    user.does_not_see("Handle t_1");
    user.enter("Speed u", "108 km/h");
    assert_eq!(["Speed u", "Launch at", "Time t2"].map(|name| user.value(name)), ["30 m/s", "35°", "2 s"]);
    // The range is 30² sin 70° / 9.8.
    assert!(user.showing().view().visible.unwrap().contains(crate::geometry::Vec2::new(86.3, 0.0)));
}

#[test]
fn a_presented_projectile_has_the_whole_width_until_there_is_a_working() {
    let mut user = started_from("A projectile");
    user.key(Key::F5);
    let alone = user.centre("Handle u").x;
    // The board's tools come back when the pointer moves.
    for across in [5.0, 10.0, 15.0] {
        user.0.hover_at(user.centre("Handle u") + vec2(across, -90.0));
        user.0.step();
    }
    user.enter("Formula", "length(u) * t_1");
    assert!(alone + 150.0 < user.centre("Handle u").x, "{alone}");
    // `t_1` is the moment's time, and no new vector. The speed is 20 m/s, and that time is 1.8 s.
    assert!(user.showing().document().step.workings.iter().any(|working| working.plain.contains("36")));
}
