//! Input, time, limits, trails and traces.

use fastrand::Rng;

use super::*;
use crate::figure::Shape;
use crate::geometry::Vec2;
use crate::simulation::{Controls, Event, FrameRate, LineResult, Recording};
use crate::testing::assert_near;

fn note(lesson: &Lesson, time: f64) -> String {
    lesson.evaluate(0, &at(time), Notation::DEFAULT).figure.notes.iter().map(ToString::to_string).collect()
}

#[test]
fn keys_move_a_thing_as_far_at_every_frame_rate() {
    let lesson = game("state P = (0, 0)", "P += 6 * keys * dt");
    for rate in FrameRate::JUDGED {
        let inputs = Inputs {
            frame_rate: Some(rate),
            ..playing(&lesson, "0.5: right; 1: right up; 1.5: down; 2.5: nothing", 4.0)
        };
        assert_near(value(&lesson, &inputs, "P").vector().unwrap(), Vec2::new(6.0, -3.0), 1e-9);
    }
}

#[test]
fn the_slider_that_sets_the_rate_shows_a_rate_that_is_put_in_its_place() {
    let sliders = "slider rate = 8 from 5 to 60\nslider other = 8 from 5 to 60";
    let lesson = game(&format!("{sliders}\nframes rate\nstate n = 0"), "n += 1");
    for (frame_rate, rate) in [(None, "8"), (Some(FrameRate::JUDGED[2]), "144")] {
        let inputs = Inputs { frame_rate, ..at(1.0) };
        assert_eq!(["n", "rate", "other"].map(|name| shown(&lesson, &inputs, name)), [rate, rate, "8"]);
    }
}

#[test]
fn a_click_is_seen_once_and_a_tap_between_two_frames_is_not_lost() {
    let lines = "if click:\n    clicks += 1\n    P = pointer\nif fire:\n    shots += 1\nsteps += keys.x";
    let lesson = game("frames 10\nstate clicks = 0\nstate shots = 0\nstate steps = 0\nstate P = (0, 0)", lines);
    let inputs = playing(&lesson, "0.31: click (2, 3); 0.52: fire right; 0.54: nothing; 1: pointer (9, 9)", 2.0);
    assert_eq!(["clicks", "shots", "steps", "P"].map(|name| shown(&lesson, &inputs, name)), ["1", "1", "1", "(2, 3)"]);
}

#[test]
fn a_drag_in_a_recording_counts_from_its_time_on() {
    let lesson = game("slider k = 1 from 0 to 9\nspeed = 2k\nstate x = k", "x += speed * dt");
    let recording = "1: set k = 3; 2: set k = 100";
    let values = |time| ["k", "x"].map(|name| shown(&lesson, &playing(&lesson, recording, time), name));
    assert_eq!([values(3.0), values(1.0), values(0.5), values(1.5)], [["9", "27"], ["3", "3"], ["1", "2"], ["3", "6"]]);
    assert_eq!(shown(&lesson, &playing(&lesson, "0: set k = 4", 0.0), "x"), "4");
}

#[test]
fn random_numbers_follow_the_seed_and_fill_their_range() {
    let lesson = game("state first = random()\nstate draws = [] of number", "add random(2, 4) to draws");
    let draws = |seed| value(&lesson, &playing(&lesson, seed, 15.0), "draws").items_as(Value::number).unwrap();
    let (first, other) = (draws("seed 1"), draws("seed 2"));
    assert!(first == draws("seed 1") && first != other && first.iter().all(|x| (2.0..4.0).contains(x)));
    // The mean of 900 draws has a standard deviation of 0.02.
    assert!((first.iter().sum::<f64>() / 900.0 - 3.0).abs() < 0.08);
}

#[test]
fn a_state_does_not_depend_on_what_was_looked_at_or_played_before() {
    // The inner `for` makes each frame costly, so that there are several checkpoints.
    let scene =
        "slider k = 1 from 0 to 9\nspare = numbers(1, 900)\nstate P = (0, 0)\nstate dots = [] of point\ntrail P";
    let lines = "P += k * (keys + (random(), 0)) * dt\nif click:\n    add P to dots\nfor a in numbers(1, 30):\n    for b in spare:\n        pass";
    let (lesson, mut rng, mut recording) = (game(scene, lines), Rng::with_seed(5), Recording::new(9));
    for round in 0..40 {
        let frame = rng.usize(..600);
        let event = match rng.u8(..3) {
            0 => Event::Set(Box::new(("k".into(), Value::Number(rng.f64())))),
            _ => Event::Controls(Controls { keys: [rng.i8(-1..=1), 1], click: rng.bool(), ..Controls::default() }),
        };
        recording.push(FrameRate::USUAL.input_time(frame), event);
        let inputs = Inputs {
            recording: recording.clone(),
            ..at(FrameRate::USUAL.time_after(if rng.bool() { frame } else { rng.usize(..600) }))
        };
        let look = |lesson: &Lesson| {
            let shown = lesson.evaluate(0, &inputs, Notation::DEFAULT);
            (shown.values, shown.figure.marks.into_iter().map(|mark| mark.shape).collect::<Vec<_>>())
        };
        let seen = look(&lesson);
        assert!(round % 4 != 3 || seen == look(&game(scene, lines)), "round {round}");
    }
}

#[test]
fn catching_up_goes_a_little_at_a_time_and_ends() {
    let lesson = game("state n = 0", "n += 1");
    let times: Vec<f64> = std::iter::from_fn(|| lesson.catch_up(0, &at(60.0), 20_000)).take(100).collect();
    assert!(times.len() > 3 && times.len() < 100 && times.is_sorted_by(|a, b| a < b), "{times:?}");
    assert_eq!(shown(&lesson, &at(60.0), "n"), "3600");
}

#[test]
fn a_loop_that_fails_stops_at_that_frame_and_names_its_line() {
    let lesson = game("frames 10\nstate n = 3\nstate v = (0, 0)", "n -= 1\n\nv = unit((n, 0))");
    assert_eq!((note(&lesson, 0.2), shown(&lesson, &at(9.0), "n")), (String::new(), "1".into()));
    assert_eq!(note(&lesson, 0.3), "The loop stopped in frame 3, at line 3: the zero vector has no direction.");
    let trace = lesson.trace(0, &at(9.0)).unwrap();
    assert!(
        matches!([&trace[0].result, &trace[1].result], [LineResult::Assigned(_), LineResult::Failed(_)]),
        "{trace:?}"
    );
}

#[test]
fn a_loop_that_does_too_much_stops_with_its_line() {
    let scene = "state n = 1\nstate dots = [1]\nall = numbers(1, 1000)\nb = ball((0, 0))";
    for (lines, wanted) in [
        ("n += 1\nadd n to dots", "frame 1000, at line 2: the list would have more than 1,000 items"),
        (
            "for p in all:\n    for q in all:\n        for r in all:\n            n = r",
            "frame 1, at line 3: the frame takes more than",
        ),
        ("n *= 1e100", "frame 4, at line 1: "),
        ("n = position(b, t).x", "a loop cannot use a ball"),
    ] {
        let note = note(&game(scene, lines), 20.0);
        assert!(note.contains(wanted), "{lines}: {note}");
    }
    assert!(note(&game(scene, "n += 1"), 1e6).contains("at most 1,000,000 frames"));
    let doubling: String = (1..30).map(|n| format!("f{n}(x) = f{0}(x) + f{0}(x)\n", n - 1)).collect();
    assert!(
        note(&game(&format!("f0(x) = x\n{doubling}state n = 0"), "n = f29(n)"), 1.0).contains("too long to be run")
    );
}

#[test]
fn a_trail_shows_the_latest_places_and_breaks_at_a_jump() {
    let lesson = game(
        "frames 10\nstate P = (0, 0)\ntrail P for 0.4 seconds\nstrobe P every 0.5",
        "P += (1, 0)\nif P.x > 10:\n    P = (0, 5)",
    );
    let marks = lesson.evaluate(0, &at(1.2), Notation::DEFAULT).figure.marks;
    let points: Vec<Vec<[f64; 2]>> =
        marks.iter().map(|mark| mark.shape.points().iter().map(|p| [p.x, p.y]).collect()).collect();
    assert!(matches!(marks[0].shape, Shape::Path(_)));
    assert_eq!(points[..2], [vec![[8.0, 0.0], [9.0, 0.0], [10.0, 0.0]], vec![[0.0, 5.0], [1.0, 5.0]]]);
    assert_eq!(points[2..], [[[0.0, 0.0]], [[5.0, 0.0]], [[10.0, 0.0]]]);
}

#[test]
fn a_chart_plots_a_state_and_its_formulas_against_the_time() {
    let lesson = game("state x = 0\ntwice = 2x\nchart \"x\" against t\nplot twice", "x += 3 * dt");
    let chart = lesson.evaluate(0, &at(4.0), Notation::DEFAULT).figure.charts.remove(0);
    assert!(
        chart.curves[0].pieces[0].len() > 200
            && chart.curves[0].pieces[0].iter().all(|p| (p.y - 6.0 * p.x).abs() < 1e-6)
    );
}

#[test]
fn a_trace_has_each_lines_numbers_and_the_busiest_turn_of_a_for() {
    let lines = "P += v * dt\nif P.x > 100:\n    n = 1\nfor k in [1, 2, 3]:\n    if k = 2:\n        n += k";
    let lesson = game("frames 2\nstate P = (1, 1)\nstate n = 0\nv = (4, -2)", lines);
    assert!(lesson.trace(0, &at(0.0)).is_none());
    let trace = lesson.trace(0, &at(1.0)).unwrap();
    let told = |line: &crate::simulation::TracedLine| {
        (
            line.written.number,
            line.with_numbers(Notation::DEFAULT).map(|it| it.to_string()).unwrap_or_default(),
            line.result.clone(),
        )
    };
    let wanted = [
        (1, "(3, 0) + (4, -2)*0.5".into(), LineResult::Assigned(Vec2::new(5.0, -1.0).into())),
        (2, "5 > 100".into(), LineResult::Tested(false)),
        (4, String::new(), LineResult::Turns { shown: 2, count: 3 }),
        (5, "2 == 2".into(), LineResult::Tested(true)),
        (6, "2 + 2".into(), LineResult::Assigned(Value::Number(4.0))),
    ];
    assert_eq!(trace.iter().map(told).collect::<Vec<_>>(), wanted);
}
