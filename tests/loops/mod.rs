//! Playing and judging a loop on the command line.

use super::{fails, folder, json, run_with, succeeds};

const LOOPS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/loops.md");
const COUNTING: &str = "loop=v += keys\nif click:\n    add Marble(at: pointer, v: v) to marbles";

#[test]
fn show_plays_a_recording_through_a_readers_loop() {
    let show = |input: &str| json(&["show", LOOPS, "--step", "whole", "--write", COUNTING, "--input", input, "--json"]);
    let shown = show("0: right; 0.5: click (1, 2); 1: nothing");
    assert_eq!(shown["values"]["marbles"], json!([{"at": [1, 2], "v": [33, 1]}]));
    assert_eq!((&shown["loop"]["frame"], &shown["loop"]["stop"]), (&json!(60), &json!(null)));
    assert_eq!(shown["loop"]["text"], COUNTING["loop=".len()..]);
    assert_eq!(shown["loop"]["records"]["Marble"][1], json!({"name": "v", "type": "vector"}));
    let file = folder("recording").join("play.txt");
    std::fs::write(&file, "\u{feff}0: right\r\n0.5: click (1, 2)\r\n1: nothing\r\n").unwrap();
    assert_eq!(show(&format!("@{}", file.display())), shown);
    let stopped = json(&["show", LOOPS, "--write", "move=P = v / (t - 0.5)", "--time", "1", "--json"]);
    assert_eq!((&stopped["loop"]["stop"]["frame"], &stopped["loop"]["stop"]["line"]), (&json!(31), &json!(1)));
    assert_eq!(json(&["list", LOOPS, "--json"])[0]["lines"], json!(["move", "wall", "loop whole"]));
}

#[test]
fn a_recording_or_a_text_that_cannot_be_used_says_why() {
    fails(&["show", LOOPS, "--input", "0: rght"], "`rght` is none of");
    fails(&["show", LOOPS, "--input", "@no-such-file"], "cannot read no-such-file");
    fails(&["show", "vectors", "--input", "0: up"], "step 1 has no loop");
    fails(&["show", LOOPS, "--write", "jump=P = S"], "the lesson has move, wall, loop whole");
    fails(&["show", LOOPS, "--write", "move=P = S\nP += q"], "line 2 of the text for `move`: `q` is not defined");
    let run = run_with(&["show", LOOPS, "--step", "wall", "--write", "move=P += v"], "");
    assert!(run.err.contains("`move` is not right") && run.out.contains("P += v * dt"), "{}", run.err);
}

#[test]
fn mark_judges_lines_at_each_rate() {
    assert_eq!(json(&["mark", LOOPS, "move", "--json"])["start"], "# Move the ball here.");
    assert!(run_with(&["mark", LOOPS, "move", "-"], "P = P + dt * v\n").out.contains("Right"));
    let marked = json(&["mark", LOOPS, "move", "P += v / 60", "--json"]);
    assert_eq!((&marked["right"], &marked["depends_on_rate"]), (&json!(false), &json!(true)));
    assert_eq!(marked["mistake"], "This line suits only 60 frames a second.");
    let rates = marked["goals"][0]["rates"].as_array().unwrap().iter().map(|it| json!([it["rate"], it["met"]]));
    assert_eq!(rates.collect::<Vec<_>>(), [json!([30, false]), json!([60, true]), json!([144, false])]);
    let parting = &marked["parting"];
    assert_eq!(json!([parting["frame"], parting["rate"], parting["name"]]), json!([1, 30, "P"]));
    assert_eq!(json(&["mark", LOOPS, "move", "P +=", "--json"])["counts"], false);
    fails(&["mark", LOOPS, "move", "--step", "wall"], "step 2 does not open the lines `move`");
}

#[test]
fn an_exported_frame_reopens_in_each_format_that_holds_a_link() {
    let play = ["--step", "whole", "--input", "seed 2; 0: up; 0.2: click (1, 2); 0.3: set pull = 1", "--time", "0.75"];
    let wanted = json(&[&["show", LOOPS, "--json"], &play[..]].concat());
    for name in ["frame.png", "frame.svg", "frame.pdf"] {
        let file = folder("frames").join(name).display().to_string();
        succeeds(&[&["export", LOOPS, "--size", "320x180", "-o", &file], &play[..]].concat());
        let reopened = json(&["show", &file, "--json"]);
        assert_eq!((&reopened["values"], &reopened["loop"]["frame"]), (&wanted["values"], &json!(45)), "{name}");
    }
}
