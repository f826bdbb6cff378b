use super::*;

#[test]
fn the_ball_plays_pauses_and_comes_to_rest() {
    let mut user = User::at("gravity", "charts");
    user.0.key_press(Key::Space);
    user.0.run_steps(8);
    user.key(Key::Space);
    let time: f64 = user.value("Time").trim_end_matches(" s").parse().unwrap();
    assert!(0.0 < time && time < 1.0);
    user.sees("E = 50");
    user.0.get_by_label("Play").click();
    user.0.run_steps(140);
    assert_eq!(user.value("Time"), "6 s");
    user.sees("E = 0");
}

#[test]
fn slow_motion_slows_the_time() {
    let mut user = User::at("gravity", "charts");
    user.click("Speed");
    user.click("0.1×");
    user.0.get_by_label("Restart").click();
    user.0.run_steps(100);
    assert_eq!(user.value("Time"), "≈ 0.5 s");
}

#[test]
fn the_impact_buttons_stop_on_each_bounce_and_show_its_working() {
    let mut user = User::at("gravity", "charts");
    user.click("Next impact");
    user.click("Next impact");
    assert_eq!(user.value("Time"), "2.4 s");
    user.sees("= (0, 4.9)");
    user.click("Previous impact");
    assert_eq!(user.value("Time"), "1 s");
    user.sees("= (0, 7)");
}

#[test]
fn dragging_across_a_chart_moves_the_time() {
    let mut user = User::at("gravity", "charts");
    let chart = user.0.get_by_label_contains("Chart of height").rect();
    user.drag(chart.right_center() - vec2(5.0, 0.0), chart.center());
    assert_eq!(user.value("Time"), "3 s");
}

#[test]
fn each_click_fires_a_ball_at_the_pointer() {
    let mut user = User::at("walls", "launcher");
    let aim = user.centre("Handle a");
    for at in [aim + vec2(0.0, 120.0), aim] {
        user.0.hover_at(at);
        user.0.drag_at(at);
        user.0.drop_at(at);
        user.0.run_steps(10);
    }
    user.sees("2 balls");
    let balls = user.showing().value("balls").unwrap();
    let velocities = [0, 1].map(|i| balls.items().unwrap()[i].ball().unwrap().launch().velocity);
    assert!(velocities[0].y < 3.0 && (velocities[0].length() - 6.0).abs() < 1e-12);
    assert_eq!((velocities[1].x, velocities[1].y), (4.8, 3.6));
}

#[test]
fn a_time_can_be_typed_while_it_plays() {
    let mut user = User::at("gravity", "charts");
    user.0.key_press(Key::Space);
    user.0.run_steps(8);
    user.enter("Time", "2.5");
    assert_eq!(user.value("Time"), "2.5 s");
}
