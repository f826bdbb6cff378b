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

/// A lesson whose rule `halfway` has the same id as a question, and whose rule `gap` has an id of its own.
fn lesson_with_rules(start: &str) -> String {
    let path = folder(&format!("rules-{:?}", std::thread::current().id())).join("halves.md");
    let text = format!(
        "# Halves\n## One\nText.\n```rule halfway\nask \"Give the middle.\"\ngiven A: point\ngiven B: point\n\
        start {start}\nanswer (A + B) / 2\nwithout midpoint\nmistake (B - A) / 2 \"That is half of the way.\"\n```\n\
        ```rule gap\ngiven a: number\ngiven b: number\nanswer abs(a - b)\n```\n\
        ```question halfway\nask \"What is half of 7?\"\nanswer number 3.5\nmistake 14 \"That is double.\"\n```\n"
    );
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().into()
}

#[test]
fn mark_judges_a_rule_and_gives_arguments_on_which_a_wrong_one_fails() {
    let lesson = lesson_with_rules("A");
    let mark = |id, answer| json(&["mark", &lesson, id, "--json", answer]);
    let right = mark("gap", "max(a, b) - min(a, b)");
    assert!(right["right"] == true && right["counts"] == true && right.get("counterexample").is_none());
    let wrong = mark("gap", "a - b");
    let argument = |name: &str| wrong["counterexample"][name].as_f64().unwrap();
    assert!(wrong["right"] == false && wrong["counts"] == true && argument("a") < argument("b"), "{wrong}");
    assert!(mark("halfway", "B/2 - A/2")["message"].as_str().unwrap().contains("That is half of the way."));
    for unreadable in ["A +", "midpoint(A, B)", "A.x"] {
        assert_eq!(mark("halfway", unreadable)["counts"], false, "{unreadable}");
    }
    let lines = "\u{feff}if a < b:\r\n    return b - a\r\nreturn a - b\r\n";
    assert!(run_with(&["mark", &lesson, "gap", "-"], lines).out.starts_with("Right"));
}

#[test]
fn a_question_keeps_an_id_that_a_rule_has_too() {
    let lesson = lesson_with_rules("A");
    assert_eq!(succeeds(&["mark", &lesson, "halfway"]), "What is half of 7?\n");
    assert_eq!(json(&["mark", &lesson, "halfway", "3.5", "--json"])["right"], true);
    assert_eq!(json(&["mark", &lesson, "halfway", "A + (B - A) / 2", "--json"])["right"], true);
    assert!(json(&["mark", &lesson, "halfway", "(0, 0)", "--rule", "--json"])["counterexample"]["A"].is_array());
    let task = json(&["mark", &lesson, "halfway", "--rule", "--json"]);
    assert!(task["question"] == "Give the middle." && task["start"] == "A" && task["given"][1]["name"] == "B");
    assert_eq!(json(&["list", &lesson, "--json"])[0]["rules"], json!(["halfway", "gap"]));
    fails(&["mark", &lesson, "half", "1"], "choose from halfway, gap");
}

#[test]
fn check_reports_a_start_that_is_right() {
    succeeds(&["check", &lesson_with_rules("A")]);
    fails(&["check", &lesson_with_rules("B + (A - B) / 2")], "this start is right already");
}

#[test]
fn mark_takes_a_diagram_as_one_vector_a_line_and_gives_a_verdict_on_each() {
    let path = folder("mark-diagram").join("book.md");
    let text = "# Book\n## One\nText.\n```question still\nweight = (0, -40) N\nnormal = -weight\n\
        ask \"Draw every force.\"\nanswer arrows weight, normal\nmistake (1, 0) \"Nothing pushes it.\"\n```\n";
    std::fs::write(&path, text).unwrap();
    let lesson = path.to_str().unwrap();
    let mark = |answer| {
        let said = json(&["mark", lesson, "still", "--json", answer]);
        let verdicts: Vec<_> = said["lines"].as_array().unwrap().iter().map(|line| line["verdict"].clone()).collect();
        json!([said["right"], said["counts"], verdicts])
    };
    assert_eq!(mark("(0.001, 0.039) kN\n(0, -41)"), json!([true, true, ["right", "right"]]));
    assert_eq!(mark("(9, 0)\n(0, -40)"), json!([false, true, ["wrong", "right"]]));
    assert_eq!(mark("down\n(0, 40)"), json!([false, false, ["unread", "right"]]));
    let said = run_with(&["mark", lesson, "still", "-"], "(9, 0)\n(0, -40)\n").out;
    assert!(said.contains("missing: normal") && said.contains("should not be there. Nothing pushes it."), "{said}");
    assert!(!succeeds(&["mark", lesson, "still"]).contains("normal"));
}

#[test]
fn mark_checks_each_line_of_a_working() {
    let lesson = lesson();
    let mark = |text| json(&["mark", &lesson, "size", "--json", text]);
    let slip = mark("d² = 5² + 3² = 49\nso d = 7\nthat is all");
    let verdicts: Vec<_> = slip["lines"].as_array().unwrap().iter().map(|line| &line["verdict"]).collect();
    assert_eq!(verdicts, ["wrong", "follows", "unread"]);
    assert!(slip["right"] == false && slip["counts"] == true && slip["working"] == "right method");
    assert_eq!(slip["message"], "Not yet. Try again.\nYour method is right, with one slip.");
    let method = mark("d = 5 + 3\n= 8");
    assert!(method["message"].as_str().unwrap().contains("That adds the components.\nYour arithmetic is right"));
    assert_eq!(mark("d = √(25 + 9)\n≈ 5.83")["right"], true);
    assert_eq!(succeeds(&["mark", &lesson, "size", "d = √34 ≈ 5.83"]).trim(), "✓ Right");
}
