//! A paused frame's numbers and arrows, and the words for where a loop goes wrong.

use super::*;
use crate::eval::Evaluation;
use crate::figure::Shape;
use crate::geometry::Vec2;
use crate::lesson::FrameArrows;
use crate::testing::assert_near;

const BALL: &str = "view (-5, -5) to (5, 5)\nstate P = (1, 2)\nstate v = (3, 0)\ncircle P radius 0.2";
const MARBLES: &str = "view (-5, -5) to (5, 5)\nrecord Marble(at: point, v: vector)\nstate Gun = (4, 4)
state marbles = [Marble(at: (0, 0), v: (1, 0)), Marble(at: (0, -2), v: (0, -4))]";
const FALLING: &str = "Gun.x = 4\nfor m in marbles:\n    m.at += m.v * dt\n    if m.at.y < -1:\n        m.v = -m.v";

fn paused(lesson: &Lesson, time: f64, frame_arrows: FrameArrows) -> Evaluation {
    lesson.evaluate(0, &Inputs { frame_arrows, ..at(time) }, Notation::DEFAULT)
}

fn notes(lesson: &Lesson, time: f64) -> Vec<String> {
    paused(lesson, time, FrameArrows::Main).paused_frame.unwrap().lines.into_iter().map(|line| line.text).collect()
}

#[track_caller]
fn assert_arrows(shown: &Evaluation, expected: &[(&str, [f64; 2], [f64; 2])]) {
    let arrows = shown.figure.marks.iter().filter_map(|mark| match mark.shape {
        Shape::Arrow { from, to } => Some((mark.label.as_ref()?.to_string(), from, to - from)),
        _ => None,
    });
    let arrows: Vec<_> = arrows.collect();
    assert_eq!(arrows.iter().map(|it| &*it.0).collect::<Vec<_>>(), expected.iter().map(|it| it.0).collect::<Vec<_>>());
    for ((_, from, vector), (_, [x, y], [across, up])) in arrows.into_iter().zip(expected) {
        assert_near(from, Vec2::new(*x, *y), 1e-9);
        assert_near(vector, Vec2::new(*across, *up), 1e-9);
    }
}

#[test]
fn an_equals_sign_joins_only_what_is_equal_as_printed() {
    let lines = "P += v * dt";
    assert_eq!(notes(&game(&format!("frames 10\n{BALL}"), lines), 0.1), ["P = (1, 2) + (3, 0) * 0.1 = (1.3, 2)"]);
    assert_eq!(notes(&game(BALL, lines), 0.02), ["P ≈ (1, 2) + (3, 0) * 0.017 ≈ (1.05, 2)"]);
    assert_eq!(notes(&game(BALL, "v.x = 1 / v.x"), 0.02), ["v.x = 1/3 ≈ 0.333"]);
}

#[test]
fn a_test_has_enough_digits_to_agree_with_its_result() {
    let lesson = game("state x = 0.99998", "if x < 1:\n    x = 0\nelse:\n    x = 2");
    assert_eq!(notes(&lesson, 0.02), ["0.99998 < 1 → true", "x = 0"]);
}

#[test]
fn a_for_says_which_turn_is_shown_and_a_records_vector_starts_at_its_own_point() {
    let lesson = game(&format!("frames 4\n{MARBLES}"), FALLING);
    assert_eq!(notes(&lesson, 0.25)[1], "turn 2 of 2 is shown");
    assert_arrows(&paused(&lesson, 0.25, FrameArrows::Main), &[("m.v", [0.0, -3.0], [0.0, 4.0])]);
    let bounce = [("m.v / 2 before", [0.0, -3.0], [0.0, -2.0]), ("m.v / 2", [0.0, -3.0], [0.0, 2.0])];
    assert_arrows(&paused(&lesson, 0.25, FrameArrows::OfLine(5)), &bounce);
}

#[test]
fn an_arrow_that_is_not_at_its_true_size_says_its_factor() {
    // The frame's move is (0.05, 0), and gravity is longer than the view.
    let lesson = game(&format!("{BALL}\ng = (0, -20)\nstate Far = (4, 4)"), "P += v * dt\nFar = Far\nv += g * dt");
    let moving = [("v", [1.0, 2.0], [3.0, 0.0]), ("(v * dt) * 50", [1.0, 2.0], [2.5, 0.0])];
    assert_arrows(&paused(&lesson, 0.02, FrameArrows::OfLine(1)), &moving);
    let shown = paused(&lesson, 0.02, FrameArrows::OfLine(3));
    let from = [1.05, 2.0];
    let falling = [
        ("v before", from, [3.0, 0.0]),
        ("g / 5", from, [0.0, -4.0]),
        ("v", from, [3.0, -1.0 / 3.0]),
        ("(g * dt) * 5", from, [0.0, -5.0 / 3.0]),
    ];
    assert_arrows(&shown, &falling);
    assert_arrows(&paused(&lesson, 0.02, FrameArrows::None), &[]);
}

#[test]
fn a_state_that_a_shape_is_drawn_round_is_a_place_and_has_no_arrow() {
    let shape = "state bat = (2, 2)\ncorners(C) = [C, C + (1, 0), C + (0, 1)]\npolygon corners(bat)";
    let lesson = game(&format!("{BALL}\n{shape}"), "bat += v * dt");
    assert_arrows(&paused(&lesson, 0.02, FrameArrows::Main), &[("v / 2", [2.05, 2.0], [1.5, 0.0])]);
}

#[test]
fn a_finding_names_the_item_and_the_part_that_differ() {
    let lesson = game(&format!("frames 4\n{MARBLES}\nwrite loop"), FALLING);
    let mut inputs = Inputs::default();
    lesson.write_lines(0, &FALLING.replace("-m.v", "-m.v * 1.0001"), &mut inputs).unwrap();
    let finding = lesson.find_mistake(0, &inputs, 1.0, Notation::DEFAULT);
    assert_eq!((finding.time, finding.line), (Some(0.25), Some(5)));
    assert_eq!(finding.sentences[1], "In yours, `v` of item 2 of `marbles` is (0, 4.0004). In ours it is (0, 4).");
}

#[test]
fn no_arrow_is_drawn_for_a_thing_at_rest_or_out_of_the_view_or_a_second_time() {
    for scene in [BALL.replace("(3, 0)", "(0.1, 0)"), BALL.replace("(1, 2)", "(9, 2)")] {
        assert_arrows(&paused(&game(&scene, "P += v * dt"), 0.02, FrameArrows::Main), &[]);
    }
    let creeping = game(&BALL.replace("(3, 0)", "(0.00001, 0)"), "P += v * dt");
    assert_arrows(&paused(&creeping, 0.02, FrameArrows::OfLine(1)), &[]);
    let shown = paused(&game(&format!("{BALL}\narrow v from P"), "P += v * dt"), 0.02, FrameArrows::OfLine(1));
    // The figure's own arrow and the frame's move are all that there are.
    assert_eq!(shown.figure.marks.iter().filter(|mark| matches!(mark.shape, Shape::Arrow { .. })).count(), 2);
}
