//! Loops at and over their limits.

use super::{Case, fails, lines, scene, succeeds};

/// A step that has a state `x`, these further statements and this loop.
fn game(statements: &str, frame_loop: &str) -> String {
    scene(&format!("play t for ever\nstate x = 0\n{statements}")) + &format!("```loop\n{frame_loop}\n```\n")
}

fn block(name: &str, statements: &str) -> String {
    format!("```lines {name}\nanswer\n    x += 1\n{statements}```\n")
}

pub fn cases() -> Vec<Case> {
    let counting = |statements: &str| game(statements, "x += 1");
    let nested_fors = "for a in l:\n  for b in l:\n    for c in l:\n      x += 1";
    let doubling = lines(20, |n| format!("f{n}(a) = f{0}(a) + f{0}(a + 1)", n - 1));
    let deep_ifs = lines(120, |n| format!("{}if x < {n}:", " ".repeat(n - 1))) + &" ".repeat(120) + "x += 1";
    let parts = (1..=13).map(|n| format!("p{n}: number")).collect::<Vec<_>>().join(", ");
    vec![
        ("a long loop", "check", game("", &"x += 1\n".repeat(100_000)), fails("a loop has at most 10,000 characters")),
        ("deep blocks in a loop", "check", game("", &deep_ifs), fails("deep")),
        (
            "a frame that does too much",
            "show --time 1",
            game("l = numbers(1, 1000)", nested_fors),
            succeeds("the frame takes more than 5,000,000 operations"),
        ),
        (
            "a list that grows without end",
            "show --time 99",
            game("state l = [] of number", "x += 1\nadd x to l"),
            succeeds("frame 1001, at line 2: the list would have more than 1,000 items"),
        ),
        (
            "doubling functions in a loop",
            "show --time 1",
            game(&format!("f0(a) = a + 1\n{doubling}"), "x = f20(x)"),
            succeeds("too long to be run"),
        ),
        (
            "too many frames",
            "show --time 999999",
            counting(""),
            succeeds("frame 1000001: a loop runs for at most 1,000,000 frames"),
        ),
        ("too many frames in a second", "show", counting("frames 501"), succeeds("from 1 to 500 frames a second")),
        ("a long script", "check", counting("goal \"?\" when x > 1 after 61 seconds"), fails("0.05 to 60 seconds")),
        (
            "many scripts",
            "check",
            counting(&lines(11, |n| format!("goal \"?\" when x > {n} after 1 second"))),
            fails("at most 10 goals that run the loop"),
        ),
        (
            "a script that does too much",
            "check",
            game(
                "l = numbers(1, 100)\ngoal \"?\" when x > 0 after 60 seconds\nwrite b",
                "for a, c in pairs(l):\n  lines b",
            ) + &block("b", ""),
            fails("more than 50,000,000 operations"),
        ),
        (
            "many trails",
            "check",
            counting(&lines(9, |n| format!("state P{n} = (0, 0)\ntrail P{n}"))),
            fails("at most 8 of a figure's states have a trail"),
        ),
        ("a record of many parts", "check", counting(&format!("record R({parts})")), fails("at most 12 parts")),
        (
            "many kinds of record",
            "check",
            counting(&lines(51, |n| format!("record R{n}(p: number)"))),
            fails("50 kinds of record already"),
        ),
        (
            "many lines blocks",
            "check",
            counting("") + &lines(101, |n| block(&format!("b{n}"), "")),
            fails("more than 100 `lines` blocks"),
        ),
        (
            "a long lines block",
            "check",
            counting("") + &block("b", &"hint \"?\"\n".repeat(40)),
            fails("at most 40 statements"),
        ),
        ("a late entry of a recording", "show --input 1e7:up", counting(""), fails("from 0 to a million")),
    ]
}
