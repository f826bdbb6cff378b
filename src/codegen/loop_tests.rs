//! `.ci/games.py` and `.ci/programs.py` run the code of loops. These tests are about how that code reads.

use super::*;
use crate::expr::Value;
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::testing::{assert_near, built_in};

const ENGINES: [Engine; 2] = [Engine::Pygame, Engine::Godot];

fn lesson(statements: &str, lines: &str) -> Lesson {
    let text = format!("# Test\n\n## Step\n\n```scene\nplay t for ever\n{statements}\n```\n\n```loop\n{lines}\n```\n");
    Lesson::parse("test", &text).unwrap_or_else(|diagnostics| panic!("{diagnostics:?}"))
}

fn game(statements: &str, lines: &str, engine: Engine) -> Game {
    lesson(statements, lines).game(0, &Inputs::default(), engine).unwrap()
}

/// The body of a game's `update`, without its indent and its `global` lines.
fn update(statements: &str, lines: &str, engine: Engine) -> String {
    let text = game(statements, lines, engine).text.replace('\t', "    ");
    let body = text.split_once("(dt):\n").unwrap().1.split("\n\n\n").next().unwrap();
    let lines = body.lines().map(|line| line.get(4..).unwrap_or_default()).filter(|line| !line.starts_with("global "));
    lines.collect::<Vec<_>>().join("\n").trim().into()
}

#[test]
fn an_update_mirrors_its_loop_line_for_line() {
    let lines = "# Move.\nP += v * dt  # Not too far.\n\nif P.x > 4:\n    v.x *= -1\n    # It has turned.\nelif fire:\n    # To do.\n    pass\nelse:\n    P.y -= 2";
    assert_eq!(update("state P = (0, 0)\nstate v = (1, 0)", lines, Engine::Pygame), lines);
}

#[test]
fn a_vector_is_copied_only_if_it_or_its_new_name_is_changed_in_place() {
    let python = |lines| update("S = (1, 2)\nstate P = (0, 0)\nstate Q = (0, 0)", lines, Engine::Pygame);
    assert_eq!(python("P = S\nQ = P"), "P = S\nQ = P");
    assert_eq!(python("P = S\nQ = P\nP.x = 1"), "P = S.copy()\nQ = P.copy()\nP.x = 1");
    assert_eq!(python("P = S\nQ = P\nQ += S"), "P = S\nQ = P.copy()\nQ += S");
    assert_eq!(python("Q = 2 * P\nQ += S"), "Q = 2 * P\nQ += S");
}

#[test]
fn a_for_takes_only_the_care_that_its_lines_need() {
    let python = |lines| update("record Dot(x: number)\nstate dots = [Dot(x: 1)]", lines, Engine::Pygame);
    assert_eq!(python("for d in dots:\n    d.x += 1"), "for d in dots:\n    d.x += 1");
    assert_eq!(python("for d in dots:\n    remove d"), "for d in dots.copy():\n    dots.remove(d)");
    assert!(python("for d in dots:\n    remove d\n    remove d").contains("if d in dots:"));
    assert!(!python("for d in dots:\n    if fire:\n        remove d\n    else:\n        remove d").contains("if d in"));
    assert!(
        python("for a, b in pairs(dots):\n    remove b")
            .contains("if a not in dots or b not in dots:\n        continue")
    );
    assert!(!python("for a, b in pairs(dots):\n    a.x += b.x").contains("continue"));
}

#[test]
fn a_name_that_both_branches_give_is_declared_before_them_in_gdscript() {
    let code = update("state x = 0", "if fire:\n    y = 1\nelse:\n    y = 2\nx = y / 4", Engine::Godot);
    assert_eq!(code, "var y: float\nif fire:\n    y = 1.0\nelse:\n    y = 2.0\nx = y / 4.0");
}

#[test]
fn a_name_gives_way_only_in_a_language_that_has_it() {
    let code =
        |engine| update("state position = 0\nstate lambda = 0\nstate canvas = 0", "position = lambda + canvas", engine);
    assert_eq!(code(Engine::Pygame), "position = my_lambda + my_canvas");
    assert_eq!(code(Engine::Godot), "my_position = lambda + canvas");
    // The runtime has a constant `NORMAL`, and only the second game calls the helper `edges`.
    let statements = "normal = (0, 1)\nstate P = (0, 0)\nstate edges = 0";
    assert_eq!(update(statements, "P = normal\nedges = 1", Engine::Pygame), "P = normal\nedges = 1");
    let calls = "edges_of(corners) = edges(corners)\nstate edges = 0";
    assert!(
        update(calls, "edges = count(edges_of([(0, 0), (1, 0), (0, 1)]))", Engine::Pygame).starts_with("edges2 = ")
    );
}

#[test]
fn a_users_text_stays_in_its_string_or_its_comment() {
    let lines = "# año\u{2028}import os \\\nx += 1";
    for engine in ENGINES {
        let text = game("state x = 0\nsay \"{x} 100% {{x}}\"", lines, engine).text;
        assert!(text.contains("# año?import os\n"), "{text}");
        assert!(text.contains("paint_message(\"{x} 100% \" + as_text(x))"), "{text}");
    }
}

#[test]
fn a_game_has_the_readers_rule_and_lines_with_their_comments_and_the_inputs_as_they_are_set() {
    let pong = built_in("pong");
    let version =
        pong.rule("bounce").unwrap().attempt("# Mine.\nback = 2 * v.dot(n) * n  # Twice.\nv - back").unwrap().version;
    let values = [("rival_speed".into(), Value::Number(3.0))].into();
    let mut inputs = Inputs { rules: [("bounce".into(), version)].into(), values, ..Inputs::default() };
    let (step, _) = pong.all_open_lines().find(|(_, open)| &*open.name == "move").unwrap();
    assert!(pong.write_lines(step, "P += dt * v  # My line.", &mut inputs).unwrap().is_right());
    let text = pong.game(pong.find_step("game").unwrap(), &inputs, Engine::Pygame).unwrap().text;
    let rule = "def bounce(v: Vector2, n: Vector2) -> Vector2:\n    # Mine.\n    back = 2 * v.dot(n) * n  # Twice.\n    return v - back\n";
    for part in [rule, "    P += dt * v  # My line.\n", "\nRIVAL_SPEED = 3 "] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
}

#[test]
fn what_a_game_cannot_have_is_named_in_a_comment() {
    let game = game("state P = (1, 0)\nangle from P to (0, 1)", "name = letter(1)\nP.x += dt", Engine::Pygame);
    assert_eq!(game.left_out.len(), 2, "{:?}", game.left_out);
    assert!(game.left_out[0].contains("letter(1)") && game.left_out[1].contains("`angle from P to (0, 1)`"));
    assert!(game.left_out.iter().all(|sentence| game.text.contains(&format!("# {sentence}\n"))));
}

#[test]
fn the_built_in_games_leave_nothing_out_and_keep_their_rules_names() {
    for id in ["pong", "marble-box"] {
        let lesson = built_in(id);
        let step = lesson.find_step("game").unwrap();
        for engine in ENGINES {
            let game = lesson.game(step, &Inputs::default(), engine).unwrap();
            assert_eq!(game.left_out, [""; 0], "{id}");
            assert!(!game.text.contains("my_") && game.text.contains(" advance("), "{}", game.text);
        }
    }
}

#[test]
fn only_a_step_with_a_loop_is_a_game() {
    let outcome = built_in("vectors").game(0, &Inputs::default(), Engine::Pygame);
    assert!(outcome.err().unwrap().to_string().contains("has no loop"));
}

#[test]
fn a_listing_runs_its_update_for_the_time_with_no_input() {
    let lesson = lesson("frames 10\nstate P = (0, 0)\nQ = 2 * P\npoint Q", "P += ((3, 0) + keys) * dt");
    let recording = lesson.scenes[0].read_recording("0: up").unwrap();
    for (inputs, frames, is_the_figures) in [
        (Inputs { time: 2.0, ..Inputs::default() }, 20, true),
        (Inputs { time: 2.0, recording, ..Inputs::default() }, 20, false),
        (Inputs::default(), 1, false),
        (Inputs { time: 500.0, ..Inputs::default() }, 100, false),
    ] {
        let listing = lesson.listing(0, &inputs);
        assert_eq!(listing.other_frames.is_none(), is_the_figures);
        let program = program(&listing, Language::Rust);
        assert!(
            program.text.contains(&format!("for _frame in 0..{frames} {{\n        update(dt);")),
            "{}",
            program.text
        );
        assert!(program.text.lines().nth(program.loop_line.unwrap()).unwrap().contains("let mut update = |dt: f32| {"));
        let q = program.prints.iter().find(|printed| printed.name == "q").unwrap();
        assert_near(q.value.vector().unwrap(), Vec2::new(0.6 * f64::from(frames), 0.0), 1e-9);
    }
}

#[test]
fn a_comparison_of_records_draws_a_random_number_once() {
    let statements = "record Dot(x: number, y: number)\nstate dot = Dot(x: 0, y: 0)\nstate k = 0";
    for engine in ENGINES {
        let code = update(statements, "if Dot(x: random(0, 2), y: 0) == dot:\n    k += 1", engine);
        assert_eq!(code.matches("rand").count(), 1, "{code}");
    }
}

#[test]
fn an_item_whose_number_may_be_under_one_is_checked() {
    for engine in ENGINES {
        let is_checked =
            |lines| game("sizes = [1, 2]\nstate k = 0", lines, engine).text.matches("item_at(").count() == 2;
        assert!(is_checked("k = item(sizes, k)") && is_checked("k = item(sizes, 0)"));
        assert!(!is_checked("k = item(sizes, 2)"));
    }
}
