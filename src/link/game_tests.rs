//! Links to a step that has a loop.

use super::*;
use crate::expr::Value;
use crate::geometry::Vec2;
use crate::simulation::{Controls, Event, FrameRate};

const WALL: usize = 1;
const WHOLE: usize = 2;

fn lesson() -> Lesson {
    Lesson::parse("loops", include_str!("../../tests/samples/loops.md")).unwrap()
}

fn played(lesson: &Lesson, recording: &str, time: f64) -> Inputs {
    Inputs { recording: lesson.scenes[0].read_recording(recording).unwrap(), time, ..Inputs::default() }
}

fn reopened(link: &Link, lesson: &Lesson) -> (Inputs, Vec<String>) {
    let (_, inputs, left_out) = Link::read(&link.write().unwrap()).unwrap().place_in(lesson);
    (inputs, left_out)
}

#[test]
fn a_link_reopens_on_its_frame_with_the_senders_lines_and_no_later_input() {
    let lesson = lesson();
    let mut inputs = played(&lesson, "seed 5; 0: up; 0.5: set pull = 3; 0.6: click (1, 1); 2: down", 1.0);
    lesson.take_lines(0, "P += dt * v", &mut inputs).unwrap();
    lesson.take_lines(WHOLE, "P += keys * pull * dt", &mut inputs).unwrap();
    let link = Link::to(&lesson, WHOLE, &inputs, false);
    assert_eq!(link.recording, "seed 5; 0: up; 0.5: set pull = 3; 0.6: click pointer (1, 1)");
    assert_eq!(Vec::from_iter(link.lines.keys()), ["loop", "move"]);
    assert!(link.write().unwrap().starts_with("#v2/"));
    let (again, left_out) = reopened(&link, &lesson);
    assert_eq!((&again.lines, left_out), (&inputs.lines, vec![]));
    // The key is down for half a second at 10, and then for a tenth at 3.
    let place = lesson.values(WHOLE, &again).get("P").unwrap();
    assert!(place.matches(&Value::from(Vec2::new(0.01, 5.3)), 1e-9), "{place:?}");
}

#[test]
fn wrong_lines_go_only_in_a_link_to_their_own_step() {
    let (lesson, mut inputs) = (lesson(), Inputs::default());
    lesson.take_lines(0, "P += v", &mut inputs).unwrap();
    assert!(Link::to(&lesson, WALL, &inputs, false).lines.is_empty());
    assert_eq!(reopened(&Link::to(&lesson, 0, &inputs, false), &lesson).0.lines, inputs.lines);
}

#[test]
fn a_play_that_is_too_long_for_its_carrier_opens_at_the_start_with_the_inputs_as_they_are_now() {
    let (lesson, mut rng) = (lesson(), fastrand::Rng::with_seed(1));
    let mut inputs = played(&lesson, "seed 5; 0.1: set pull = 3", 20.0);
    for frame in 10..1_000 {
        let controls = Controls { pointer: Vec2::new(rng.f64(), rng.f64()), ..Controls::default() };
        inputs.recording.push(16 * frame, Event::Controls(controls));
    }
    assert!(!Link::carried_by(Carrier::File, &lesson, WHOLE, &inputs, false).has_lost_the_frame_of(&inputs));
    let link = Link::carried_by(Carrier::Address, &lesson, WHOLE, &inputs, false);
    assert!(link.has_lost_the_frame_of(&inputs));
    assert_eq!((link.time, &*link.recording, &*link.set["pull"]), (0.0, "seed 5", "3"));
    let at_another_rate = Inputs { frame_rate: FrameRate::new(30.0), ..played(&lesson, "", 1.0) };
    assert!(Link::to(&lesson, WHOLE, &at_another_rate, false).has_lost_the_frame_of(&at_another_rate));
}

#[test]
fn a_damaged_game_is_named_and_never_opens_on_a_wrong_frame() {
    let lesson = lesson();
    let usual = Link { step: "wall".into(), time: 2.0, ..Link::default() };
    let many: String = (0..30_000).map(|time| format!("{time}: up;")).collect();
    let with_lines = |name: &str, text: &str| Link { lines: [(name.into(), text.into())].into(), ..usual.clone() };
    for (link, words) in [
        (Link { recording: "0: sideways".into(), ..usual.clone() }, "its recording cannot be read"),
        (Link { recording: many, ..usual.clone() }, "its recording is too long"),
        (Link { time: 1e6, ..usual.clone() }, "after the last frame"),
        (with_lines("wall", "P +="), "its text for `wall` cannot be read"),
        (with_lines("wall", &"P = S\n".repeat(50_000)), "at most 10,000 characters"),
        (with_lines("move", "P += nothing"), "do not fit this step's loop"),
        (with_lines("jump", "P = S"), "no lines `jump`"),
    ] {
        let (_, inputs, left_out) = link.place_in(&lesson);
        assert!(left_out.concat().contains(words), "{words}: {left_out:?}");
        assert_eq!((inputs.time, inputs.recording.entry_count(), inputs.lines.len()), (0.0, 0, 0), "{words}");
    }
}

#[test]
fn a_link_in_format_2_opens_its_game_whole() {
    let link = Link::read(include_str!("../../tests/samples/link-format-2-game.txt")).unwrap();
    let lesson = Lesson::parse(&link.lesson, link.text.as_ref().unwrap()).unwrap();
    let (step, inputs, left_out) = link.place_in(&lesson);
    assert!(left_out.is_empty(), "{left_out:?}");
    // The sender's line moves twice `speed` in each frame. The key is down for five frames, and `speed` is 3 in the last two.
    assert_eq!(lesson.values(step, &inputs).get("x"), Ok(Value::Number(2.0 * (3.0 + 2.0 * 3.0))));
}
