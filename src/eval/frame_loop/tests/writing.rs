//! The lines that a reader writes, and how they are judged.

use super::*;
use crate::eval::{LinesJudgement, Parting};
use crate::lesson::frame_loop::ReadersText;
use crate::testing::diagnostics;

const LESSON: &str = include_str!("../../../../tests/samples/loops.md");
const MOVE: usize = 0;
const WALLS: usize = 1;
const WHOLE: usize = 2;

fn lesson() -> Lesson {
    Lesson::parse("loops", LESSON).unwrap_or_else(|errors| panic!("{errors:?}"))
}

fn with_lines(texts: &[(&str, &str, bool)]) -> Inputs {
    let lines = texts.iter().map(|&(name, text, is_right)| (name.into(), ReadersText { text: text.into(), is_right }));
    Inputs { lines: lines.collect(), ..Inputs::default() }
}

fn judged(step: usize, name: &str, text: &str) -> LinesJudgement {
    let (lesson, inputs) = (lesson(), with_lines(&[(name, text, false)]));
    let (scene, stage) = lesson.scene_and_stage(step, &inputs);
    scene.stage_loop(stage, &inputs.lines).unwrap().attempt(text).unwrap();
    lesson.judge_lines(step, &inputs)
}

fn running_text(step: usize, inputs: &Inputs) -> String {
    lesson().evaluate(step, inputs, Notation::DEFAULT).loop_status.unwrap().version.unwrap().text.text.clone()
}

#[test]
fn the_sample_passes_its_check() {
    assert_eq!(diagnostics(LESSON), []);
}

#[test]
fn lines_are_judged_by_what_they_do() {
    for text in [
        "P += v * dt",
        "P = advance(P, v, dt)",
        "  P.x += dt * v.x\n  P.y += dt * v.y\n",
        "step = v * dt; P = P + step",
    ] {
        assert!(judged(MOVE, "move", text).is_right(), "{text}");
    }
    for text in [
        "if P.x > 4:\n    v.x = -abs(v.x)",
        "if P.x > 4 and v.x > 0: v = reflect(v, (1, 0))",
        "if P.x >= 4:\n\tP.x = 4\n\tv.x *= -1",
    ] {
        assert!(judged(WALLS, "wall", text).is_right(), "{text}");
    }
}

#[test]
fn a_forgotten_dt_is_seen_to_depend_on_the_rate() {
    for (text, mistake, depends_on_rate) in [
        ("P = v + P", Some(0), true),
        ("P += v / 60", Some(1), true),
        ("P += v * 0.02", None, true),
        ("P += 2 * v * dt", None, false),
        ("", None, false),
    ] {
        let judgement = judged(MOVE, "move", text);
        assert_eq!(
            (judgement.is_right(), judgement.mistake, judgement.depends_on_rate.is_some()),
            (false, mistake, depends_on_rate),
            "{text}"
        );
    }
}

#[test]
fn a_goal_with_a_script_follows_the_lines_and_not_the_time_or_the_handles() {
    let met = |inputs: &Inputs| lesson().evaluate(MOVE, inputs, Notation::DEFAULT).goals[0].met;
    let mut right = with_lines(&[("move", "P += v * dt", false)]);
    right.values.insert("S".into(), crate::geometry::Vec2::new(-3.0, 3.0).into());
    assert!(met(&right) && !met(&at(1.0)));
}

#[test]
fn a_later_step_has_the_readers_lines_only_if_they_are_right() {
    let own = "P = P + dt * v  # mine";
    assert!(running_text(WALLS, &with_lines(&[("move", own, true)])).contains(own));
    assert!(running_text(WALLS, &with_lines(&[("move", own, false)])).contains("P += v * dt"));
    assert!(running_text(WALLS, &with_lines(&[("move", "P += gone", true)])).contains("P += v * dt"));
    let inputs = with_lines(&[("move", own, true), ("wall", "if P.x > 4:\n    v.x = -3", true)]);
    let lesson = lesson();
    let (scene, stage) = lesson.scene_and_stage(WHOLE, &inputs);
    let start = scene.stage_loop(stage, &inputs.lines).unwrap().start_text();
    assert!(start.contains(&format!("{own}\nif P.x > 4:\n    v.x = -3\n")), "{start}");
    assert_eq!(running_text(WHOLE, &with_lines(&[("loop whole", "P = S", false)])), "P = S\n");
}

#[test]
fn an_error_has_its_place_in_the_readers_text_and_takes_in_no_line_of_ours() {
    let (lesson, inputs) = (lesson(), Inputs::default());
    let (scene, stage) = lesson.scene_and_stage(WALLS, &inputs);
    let stage_loop = scene.stage_loop(stage, &inputs.lines).unwrap();
    for (text, span) in [
        ("  if P.x > 4:\n      v = nope", 24..28),
        ("v = 2 *", 7..7),
        ("v = (1,\n  2", 4..5),
        ("oops(\nw = v\nv = (w)", 4..5),
    ] {
        let error = stage_loop.attempt(text).unwrap_err();
        assert!(error.span.end == span.end && error.span.start + 1 >= span.start, "{text}: {error:?}");
    }
    // The line after the reader's is not taken for the body of their unfinished `if`.
    assert_eq!(
        stage_loop.attempt("if P.x > 4:").unwrap().body.lines.len(),
        stage_loop.ours().unwrap().body.lines.len()
    );
}

#[test]
fn the_first_frame_that_goes_wrong_is_found() {
    let lesson = lesson();
    let parting = |text| lesson.first_parting(WALLS, &with_lines(&[("wall", text, false)]), 5.0);
    // From x = 0.01 at 3 units a second, the ball passes x = 4 in frame 80.
    assert!(matches!(parting(""), Parting::Differs { frames: 80, name, .. } if &*name == "v"));
    assert_eq!(parting("if P.x > 4:\n    v = (-3, v.y)"), Parting::None);
    assert_eq!(parting("k = 1 / (30 - t * 60)").frame(), Some(31));
}

#[test]
fn check_finds_an_answer_that_fails_and_a_start_that_passes() {
    for (old, new, wanted) in [
        (
            "answer\n    P += v * dt",
            "answer\n    P += v / 60",
            "the answer does not meet this goal at 30 frames a second",
        ),
        ("start\n    # Move the ball here.", "start\n    P += dt * v", "this start meets every goal"),
        ("    P += v / 60", "    P += v / sixty", "`sixty` is not defined"),
        ("lines wall\n", "lines wal\n", "did you mean `wall`"),
    ] {
        let text = LESSON.replacen(old, new, 1);
        let errors = diagnostics(&text);
        assert!(errors.iter().any(|error| error.2.contains(wanted)), "{new}: {errors:?}");
    }
}

#[test]
fn a_readers_own_name_never_changes_what_a_later_step_calls_so() {
    // In the last step, `pull` is a slider, `marbles` is a state and `m` is the item of a `for`.
    let own = "pull = v * dt  # pull\nmarbles = pull\nmy_pull = 0\nm = 1\nP += m * marbles + (my_pull, 0)";
    assert!(judged(MOVE, "move", own).is_right());
    let inputs = Inputs { time: 1.0, ..with_lines(&[("move", own, true)]) };
    let text = running_text(WHOLE, &inputs);
    assert!(
        text.contains("my_my_pull = v * dt  # pull\nmy_marbles = my_my_pull\nmy_pull = 0\nmy_m = 1\nP += my_m *"),
        "{text}"
    );
    assert!(running_text(WALLS, &inputs).contains(own));
}

#[test]
fn lines_that_do_not_fit_a_later_loop_take_no_others_with_them() {
    let wall = "if P.x > 4:\n    v.x = -3";
    let text = running_text(WHOLE, &with_lines(&[("move", "P += gone", true), ("wall", wall, true)]));
    assert!(text.contains("P += v * dt") && text.contains(wall), "{text}");
}

#[test]
fn any_name_of_a_later_built_in_loop_is_safe_in_a_readers_lines() {
    for id in ["pong", "marble-box"] {
        let lesson = crate::testing::built_in(id);
        let (game, plain) = (lesson.find_step("game").unwrap(), Inputs::default());
        let (scene, stage) = lesson.scene_and_stage(game, &plain);
        let frame_loop = scene.loops.at(stage).unwrap();
        let recording = scene.read_recording("0.5: fire pointer (0, 2); 1: right").unwrap();
        let states = |inputs: Inputs| {
            let shown =
                lesson.evaluate(game, &Inputs { time: 2.0, recording: recording.clone(), ..inputs }, Notation::DEFAULT);
            let regions = &shown.loop_status.as_ref().unwrap().version.as_ref().unwrap().text.regions;
            (regions.iter().filter(|region| region.is_readers).count(), shown.values)
        };
        for lines in frame_loop.all_lines() {
            let home = lines.names_at_home.get().unwrap();
            let (answer, names) = (lines.answer.unindented(), frame_loop.names_around(lines));
            let is_called = |name: &str| answer.contains(&format!("{name}("));
            let free = names.difference(home).filter(|name| !is_called(name) && !["true", "false"].contains(&&***name));
            let text = free.map(|name| format!("{name} = (9, 9)\n")).collect::<String>() + &answer;
            assert_eq!(states(with_lines(&[(&lines.name, &text, true)])), (1, states(plain.clone()).1), "{text}");
        }
    }
}
