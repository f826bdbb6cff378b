//! `vecbook mark`

use super::{fails, folder, json, run_with, succeeds};

fn lesson() -> String {
    let path = folder(&format!("mark-{:?}", std::thread::current().id())).join("forces.md");
    let text = "# Forces\n## One\nText.\n```question size\nask \"How long is (5, 3)?\"\nanswer number length((5, 3))\n\
        mistake 8 \"That adds the components.\"\n```\n```question drawn\nask \"Draw it.\"\nanswer arrow (-2, 1)\n\
        mistake (2, -1) \"That is backwards.\"\n```\n";
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

#[test]
fn mark_gives_each_verdict_with_status_0() {
    let lesson = lesson();
    let mark = |id, answer| json(&["mark", &lesson, id, "--json", answer]);
    assert_eq!(mark("size", "5.83"), json!({"right": true, "counts": true, "message": "✓ Right"}));
    let named = mark("size", "8");
    assert!(named["right"] == false && named["counts"] == true);
    assert!(named["message"].as_str().unwrap().ends_with("That adds the components."));
    assert_eq!(mark("size", "-5.83")["counts"], true);
    for answer in ["5.8", "five", ""] {
        assert!(mark("size", answer)["right"] == false && mark("size", answer)["counts"] == false, "{answer}");
    }
    assert_eq!(mark("drawn", "-2i + j")["right"], true);
    assert_eq!(json(&["mark", &lesson, "size", "-5.83", "--json"])["right"], false);
}

#[test]
fn mark_prints_the_question_or_reads_standard_input() {
    let lesson = lesson();
    assert_eq!(succeeds(&["mark", &lesson, "size"]), "How long is (5, 3)?\n");
    assert_eq!(run_with(&["mark", &lesson, "size", "-"], "\u{feff}√34\r\n").out, "✓ Right\n");
    fails(&["mark", &lesson, "sise", "5"], "choose from size, drawn");
    let question = |seed| succeeds(&["mark", "vectors", "length", "--seed", seed]);
    assert!(question("3") == question("3") && question("3") != question("4"));
}

#[test]
fn an_ambiguous_answer_is_offered_its_readings_and_an_ambiguous_question_cannot_be_set() {
    let said = succeeds(&["mark", &lesson(), "size", "10cos(60)"]);
    assert!(said.ends_with("Use 10cos(60°)\nUse 10cos(60 rad)\n") && !said.contains("cannot be read"), "{said}");

    let folder = folder("ambiguous-question");
    let [lesson, sheet] = ["a.md", "a.pdf"].map(|name| folder.join(name).display().to_string());
    std::fs::write(&lesson, "```question q\nask \"How much?\"\nanswer number 10cos(60)\nmistake 1 \"No.\"\n```\n")
        .unwrap();
    fails(&["mark", &lesson, "q", "5"], "more than one way");
    fails(&["worksheet", &lesson, "-o", &sheet], "more than one way");
    fails(&["homework", &lesson, "--site", "https://example.org/"], "more than one way");
}
