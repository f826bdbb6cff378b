//! A step's loop as a game to take home. `.ci/games.py` runs the games.

use std::process::Command;

use serde_json::{Value, json};

use super::{fails, folder, succeeds};

const LOOPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/loops.md");

#[test]
fn a_step_with_no_loop_is_refused_and_the_steps_that_have_one_are_named() {
    let file = folder("no-game").join("game.py");
    fails(&["export", "vectors", "-o", file.to_str().unwrap()], "no step of this lesson has one");
    fails(
        &["export", "walls", "--step", "recap", "-o", file.to_str().unwrap()],
        "has no loop, so it is not a game: choose from",
    );
    assert!(!file.exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_game_has_what_its_learner_wrote_in_the_window_unless_the_command_gives_another_text() {
    let home = folder("stored-game");
    let progress = json!({
        "format": 3,
        "settings": {},
        "rules": {"bounce(v, n)": {"text": "# Stored rule.\nv - 2 * n * v.dot(n)"}, "advance(position, velocity, dt)": {"text": "# Wrong.\nposition"}},
        "lessons": {"pong": {"goals": {}, "practice": {}, "lines": {"move": {"text": "P +=", "readable": "P += dt * v # Stored line."}}}},
    });
    std::fs::create_dir(home.join("vecbook")).unwrap();
    let export = |progress: &str, more: &[&str]| {
        let (stored, file) = (home.join("vecbook/progress.json"), home.join("game.py"));
        std::fs::write(&stored, progress).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_vecbook"));
        let output =
            command.args(["export", "pong", "-o"]).arg(&file).args(more).env("XDG_DATA_HOME", &home).output().unwrap();
        assert_eq!(std::fs::read_to_string(stored).unwrap(), progress);
        (std::fs::read_to_string(file).unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let (game, notes) = export(&progress.to_string(), &[]);
    assert!(
        game.contains("# Stored rule.") && game.contains("# Stored line.") && !game.contains("# Wrong."),
        "{notes}{game}"
    );
    assert!(notes.contains("bounce") && notes.contains("move") && !notes.contains("advance"), "{notes}");
    let (game, _) = export(&progress.to_string(), &["--write", "move=P += v * dt # Given line."]);
    assert!(game.contains("# Given line.") && !game.contains("# Stored line."), "{game}");
    let (game, notes) = export("{", &[]);
    assert!(game.contains("def bounce(") && notes.contains("cannot be read"), "{notes}");
}

#[test]
fn code_prints_the_states_of_every_frame() {
    let out = succeeds(&["code", LOOPS, "--step", "wall", "--frames", "--time", "0.05"]);
    let lines: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&lines[0]["rate"], &lines[0]["states"]), (&json!(60.0), &json!({"P": "vector", "v": "vector"})));
    assert_eq!(lines.len(), 5);
    for (frame, line) in lines[1..].iter().enumerate() {
        assert_eq!(line["frame"], frame);
        assert!((line["values"]["P"][1].as_f64().unwrap() - frame as f64 / 60.0).abs() < 1e-12);
    }
}
