use crate::expr::{Notation, Value};
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::testing::{diagnostics, scene};

const WALK: &str = "drag v = (4, 2)\nanimate walk for 2 seconds when v.x > 0\nHero = walk * v\npoint Hero\n\
    animate cheer for 1 second when walk = 1";

/// The values of `Hero` and `cheer` after each half second.
fn played(lesson: &Lesson, mut inputs: Inputs, frames: usize) -> Vec<(Value, Value)> {
    inputs.animations = lesson.unplayed_animations(0, 0);
    let frame = |_| {
        inputs.animations = lesson.evaluate(0, &inputs, Notation::DEFAULT).animations_after(&inputs.animations, 0.5);
        let values = lesson.values(0, &inputs);
        (values.get("Hero").unwrap(), values.get("cheer").unwrap())
    };
    (0..frames).map(frame).collect()
}

fn at(x: f64, y: f64, cheer: f64) -> (Value, Value) {
    (Vec2::new(x, y).into(), Value::Number(cheer))
}

#[test]
fn an_animation_rises_steadily_and_another_can_wait_for_it() {
    let expected = [(1.0, 0.0), (2.0, 0.0), (3.0, 0.0), (4.0, 0.0), (4.0, 0.5), (4.0, 1.0), (4.0, 1.0)];
    assert_eq!(played(&scene(WALK), Inputs::default(), 7), expected.map(|(x, cheer)| at(x, x / 2.0, cheer)));
}

#[test]
fn an_animation_whose_condition_fails_stays_at_zero() {
    let inputs = Inputs { values: [("v".into(), Vec2::new(-4.0, 2.0).into())].into(), ..Inputs::default() };
    assert_eq!(played(&scene(WALK), inputs, 6)[5], at(0.0, 0.0, 0.0));
}

#[test]
fn a_still_picture_has_each_animation_at_its_end_and_lists_no_animated_value() {
    let lesson = scene(WALK);
    assert_eq!(lesson.values(0, &Inputs::default()).get("cheer"), Ok(Value::Number(1.0)));
    let shown = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT);
    assert_eq!((shown.values.len(), shown.readouts.len()), (1, 1));
}

#[test]
fn a_goal_that_waits_for_an_animation_is_refused_and_so_is_an_endless_animation() {
    let first = |more: &str| diagnostics(&format!("# T\n## S\n```scene\n{WALK}\n{more}\n```")).remove(0).2;
    assert!(first("goal \"Go.\" when Hero.x > 5").contains("cannot depend on an animation"));
    assert!(first("animate slow for 21 seconds").contains("to 20 seconds"));
}

#[test]
fn a_typed_input_has_no_handle_and_the_new_words_can_still_be_names() {
    let lesson =
        scene("typed = 2\nanimate = 3\ndrag a = (1, 2) typed\ndrag b = (2, 1)\nc = animate * (b.x, b.y) * typed");
    let shown = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT);
    assert_eq!(shown.figure.handles.iter().map(|handle| &*handle.input).collect::<Vec<_>>(), ["b"]);
    assert_eq!(shown.values[4].1, Ok(Vec2::new(12.0, 6.0).into()));
}
