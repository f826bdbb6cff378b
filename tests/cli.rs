//! The command, run as a script would run it.

#![allow(clippy::unwrap_used, reason = "a helper that fails is a test that fails")]

mod decks;
mod games;
mod limits;
mod loops;
mod marking;
mod sharing;
mod steps;

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const MIRROR: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/lesson-format-1.md");

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

fn run_with(arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vecbook"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { code: output.status.code(), out, err }
}

fn succeeds(arguments: &[&str]) -> String {
    let run = run_with(arguments, "");
    assert_eq!(run.code, Some(0), "{}", run.err);
    run.out
}

fn json(arguments: &[&str]) -> Value {
    serde_json::from_str(&succeeds(arguments)).unwrap()
}

#[track_caller]
fn fails(arguments: &[&str], words: &str) {
    let run = run_with(arguments, "");
    assert!(matches!(run.code, Some(1 | 2)) && run.err.contains(words), "{:?}: {}", run.code, run.err);
}

/// A new, empty folder.
fn folder(name: &str) -> PathBuf {
    let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&path);
    std::fs::create_dir_all(&path).unwrap();
    path
}

#[test]
fn list_describes_steps_goals_and_inputs() {
    let inputs = json!([{"name": "v", "type": "vector"}, {"name": "wall", "type": "vector"}]);
    let twice = json!({"id": "twice", "title": "Take the normal part away twice", "goals": 1, "inputs": inputs, "stages": 1, "predictions": 0});
    assert_eq!(json(&["list", MIRROR, "--json"])[0]["steps"][1], twice);
    assert_eq!(json(&["list", "--json"])[0]["id"], "vectors");
}

#[test]
fn list_gives_the_routes_and_the_minutes() {
    let text = succeeds(&["list"]);
    assert!(text.contains("game  Make a game (") && text.lines().next().unwrap().ends_with(" min"), "{text}");
    assert!(json(&["list", "--json"])[0]["minutes"].as_u64().unwrap() > 10);
    let game = &json(&["list", "--routes", "--json"])[0];
    assert_eq!(game["steps"][0], json!({"lesson": "vectors", "step": "a-move", "section": "Arrows"}));
    assert!(succeeds(&["list", "--routes"]).contains("pong/game"));
}

#[test]
fn show_and_code_give_the_last_stage_unless_they_are_asked_for_another() {
    let scaling = &json(&["list", "vectors", "--json"])[0]["steps"][7];
    assert_eq!((&scaling["stages"], &scaling["predictions"]), (&json!(3), &json!(1)));
    let show = |options: &[&str]| succeeds(&[&["show", "walls", "--step", "flip-x"], options].concat());
    assert!(show(&[]).contains("stage 3 of 3") && show(&[]).contains("The answer is (−7, −6)"));
    assert_eq!(show(&["--unanswered"]), show(&["--stage", "1"]));
    assert!(show(&["--unanswered"]).contains("Predict:") && !show(&["--unanswered"]).contains("(−7, −6)"));
    let asked = json(&["show", "walls", "--step", "flip-x", "--unanswered", "--json"]);
    assert_eq!((&asked["values"]["v"], &asked["working"]), (&json!([7, -6]), &json!([])));
    assert!(asked["values"].get("r").is_none());
    let code = |stage| succeeds(&["code", "walls", "--step", "moving", "--stage", stage]);
    assert!(code("2").contains("position += v * dt;") && !code("1").contains("position"));
    fails(&["show", "walls", "--step", "flip-x", "--stage", "4"], "has no stage 4: it has 3");
    fails(&["code", "walls", "--stage", "all"], "only `export` takes");
}

#[test]
fn export_gives_a_page_for_each_stage_and_a_gif_of_their_movement() {
    let folder = folder("stages");
    let export = |stage: &str, name: &str| {
        let path = folder.join(name);
        succeeds(&[
            "export",
            "vectors",
            "--step",
            "pythagoras",
            "--stage",
            stage,
            "--size",
            "160x90",
            "-o",
            path.to_str().unwrap(),
        ])
    };
    let pages: Vec<Vec<u8>> = export("all", "all.svg").lines().map(|file| std::fs::read(file).unwrap()).collect();
    assert!(pages.len() == 4 && pages.windows(2).all(|pair| pair[0] != pair[1]));
    assert!(std::fs::read(export("3", "one.svg").trim()).unwrap() == pages[2]);
    let seconds = |stage| {
        let mut gif = gif::Decoder::new(std::fs::File::open(export(stage, "a.gif").trim()).unwrap()).unwrap();
        std::iter::from_fn(|| gif.read_next_frame().unwrap().map(|frame| f64::from(frame.delay) / 100.0)).sum::<f64>()
    };
    // Three more stages are each held for 1.2 s, with two more movements of 0.9 s, and one stage alone has 0.6 s before it.
    assert!((seconds("all") - seconds("3") - (3.0 * 1.2 + 2.0 * 0.9 - 0.6)).abs() < 0.2);
}

#[test]
fn show_takes_inputs_with_or_without_brackets() {
    for setting in ["v=(3,-4)", "v=3,-4"] {
        let shown = json(&["show", MIRROR, "--step", "twice", "--set", setting, "--json"]);
        assert_eq!((&shown["values"]["r"], &shown["goals"][0]["met"]), (&json!([-3, 4]), &json!(true)));
    }
    assert!(succeeds(&["show", MIRROR, "--step", "1"]).contains("speed is ≈ 4.47"));
    assert_eq!(json(&["show", "gravity", "--step", "charts", "--time", "0.5", "--json"])["values"]["h"], 3.75);
}

#[test]
fn inputs_are_converted_and_values_are_given_with_their_units() {
    let lesson = "tests/samples/units.md";
    let shown = json(&["show", lesson, "--set", "m=2kg", "--set", "v=3,4 m/s", "--json"]);
    assert_eq!((&shown["values"]["m"], &shown["units"]["m"]), (&json!(2000), &json!("g")));
    assert_eq!((&shown["values"]["v"], &shown["units"]["v"]), (&json!([10.8, 14.4]), &json!("km/h")));
    assert_eq!((&shown["values"]["E"], &shown["units"]["E"]), (&json!(25), &json!("J")));
    assert!(succeeds(&["show", lesson]).contains("wait = 0.05 min"));
    let input = &json(&["list", lesson, "--json"])[0]["steps"][0]["inputs"][0];
    assert_eq!(input, &json!({"name": "m", "type": "number", "unit": "g"}));
    assert_eq!(
        json(&["show", lesson, "--step", "ball", "--time", "500ms", "--json"])["values"]["P"],
        json!([2.5, 3.75])
    );
    fails(&["show", lesson, "--set", "m=2m"], "that is a length in m, but a mass in g is needed");
    fails(&["show", lesson, "--time", "2kg"], "but a time in s is needed");
}

#[test]
fn eval_answers_each_line_even_after_an_error() {
    let run = run_with(&["eval", "--json", "-"], "v = (2, 2)\nreflect(v, (0, -4))\nv * v\nunit(v - v)\nheading(v)\n");
    let lines: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((lines.len(), run.code), (5, Some(1)));
    assert_eq!(
        (&lines[1], &lines[4]),
        (&json!({"value": [2, -2], "exact": "(2, -2)"}), &json!({"value": 45, "exact": "45°"}))
    );
    assert!(lines[2]["error"].as_str().unwrap().contains("dot or cross") && run.err.contains(":3:1"));
    assert_eq!(lines[3], json!({"value": null, "undefined": "the zero vector has no direction"}));
    assert_eq!(succeeds(&["eval", "-2 * (1, 3)"]), "-2*(1, 3) = (-2, -6)\n");
}

#[test]
fn check_reports_every_file_in_a_folder() {
    let folder = folder("check");
    std::fs::write(folder.join("a.md"), "# A\n## S\n```scene\nx = lenght((1, 2))\n```\n").unwrap();
    std::fs::write(folder.join("b.md"), "x".repeat((1 << 20) + 1)).unwrap();
    for words in ["a.md:4:5", "did you mean `length`?", "1 MiB"] {
        fails(&["check", folder.to_str().unwrap()], words);
    }
    assert!(succeeds(&["check"]).contains("0 errors, 0 warnings"));
}

#[test]
fn a_wrong_argument_says_what_would_be_right() {
    fails(&["show", "reflexion"], "did you mean `reflection`?");
    fails(&["show", MIRROR, "--step", "3"], "from 1 to 2");
    fails(&["show", MIRROR, "--set", "n=1,2"], "it has v, wall");
    fails(&["show", MIRROR, "--set", "v=1"], "vector");
    fails(&["show", MIRROR, "--time", "NaN"], "seconds");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so_and_names_export() {
    fails(&[], "no display");
    fails(&["reflection", "--step", "twice"], "export");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_vecbook")).arg("list").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
}

#[test]
fn help_and_version_print() {
    assert!(succeeds(&["--help"]).contains("eval"));
    assert!(succeeds(&["--version"]).contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_same_export_gives_the_same_bytes() {
    let folder = folder("same");
    for name in ["a.png", "a.SVG", "a.pdf", "a.gif"] {
        let path = folder.join(name);
        let export = || {
            let file = path.to_str().unwrap();
            succeeds(&[
                "export", "gravity", "--step", "throw", "--set", "u=6,8", "--time", "0.4", "--size", "320x200", "-o",
                file,
            ]);
            std::fs::read(&path).unwrap()
        };
        assert!(export() == export(), "{name}");
    }
    assert_eq!(std::fs::read_dir(folder).unwrap().count(), 4);
}

#[test]
fn a_whole_lesson_becomes_numbered_images_or_none() {
    let folder = folder("numbered");
    let path = folder.join("m.svg");
    std::fs::create_dir(folder.join("m-02.svg")).unwrap();
    fails(&["export", MIRROR, "-o", path.to_str().unwrap()], "m-02.svg");
    std::fs::remove_dir(folder.join("m-02.svg")).unwrap();
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
    let written = succeeds(&["export", MIRROR, "-o", path.to_str().unwrap()]);
    assert_eq!(
        written.lines().map(PathBuf::from).collect::<Vec<_>>(),
        ["m-01.svg", "m-02.svg"].map(|name| folder.join(name))
    );
}

#[test]
fn an_export_that_cannot_be_made_says_why_and_keeps_the_old_file() {
    let folder = folder("refused");
    let [old, missing, unknown] =
        ["old.png", "missing/a.png", "a.bmp"].map(|name| folder.join(name).display().to_string());
    std::fs::write(&old, "old").unwrap();
    fails(&["export", MIRROR, "--step", "1", "-o", &missing], "there is no folder");
    fails(&["export", MIRROR, "--step", "1", "-o", &unknown], ".png, .svg, .pdf, .gif, .pptx, .tex or .html");
    fails(&["export", MIRROR, "--step", "1", "--size", "8193x100", "-o", &old], "8,192");
    fails(&["export", MIRROR, "--step", "1", "--set", "x=1", "-o", &old], "no input");
    assert_eq!(std::fs::read_to_string(old).unwrap(), "old");
}

#[test]
fn a_worksheet_depends_on_its_seed_alone_and_has_its_key_on_other_pages() {
    let path = folder("worksheet").join("w.pdf").display().to_string();
    let sheet = |more: &[&str]| {
        succeeds(&[&["worksheet", "reflection", "--count", "7", "-o", &path], more].concat());
        String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned()
    };
    let first = sheet(&["--seed", "1"]);
    assert!(first == sheet(&["--seed", "1"]) && first != sheet(&["--seed", "2"]));
    assert_eq!(first.matches("/MediaBox[0 0 595 842]").count(), 4);
    assert_eq!(sheet(&["--paper", "letter"]).matches("/MediaBox[0 0 612 792]").count(), 4);
    let [questions, key] = ["questions", "key"].map(|part| sheet(&["--part", part]));
    assert_eq!([&questions, &key].map(|part| part.matches("/MediaBox").count()), [2, 2]);
    assert_ne!(questions, key);
    fails(&["worksheet", MIRROR, "-o", &path], "no questions");
    fails(&["worksheet", "vectors", "--count", "121", "-o", &path], "120");
}

#[test]
fn a_homework_is_a_link_and_its_results_are_a_table() {
    let link = succeeds(&["homework", "vectors", "gravity", "--kinds", "sum,fall", "--site", "https://example.org/"]);
    assert!(link.starts_with("https://example.org/#h1/Vectors/") && link.ends_with("/end\n"), "{link}");
    fails(&["show", link.trim()], "this link is to a homework, not to a lesson");
    fails(&["homework", "vectors", "--kinds", "fall", "--site", "x"], "no kind of question `fall`: choose from sum");
    fails(&["homework", "vectors", "--count", "51", "--site", "x"], "50");

    let sample = MIRROR.replace("lesson-format-1.md", "result-format-1.txt");
    let run = run_with(&["results", &sample, MIRROR], "");
    assert_eq!(run.out.lines().nth(1), Some(r#""Ana Ruiz",1,3,1,0,0,"","[2] (1, 2)""#));
    assert!(run.code == Some(0) && run.err.contains("lesson-format-1.md: there is no result in it"), "{}", run.err);
    fails(&["results", MIRROR], "no result could be read");
    assert!(succeeds(&["homework", "vectors", "--notation", "columns", "--site", ""]).starts_with("#h2/"));
}

#[test]
fn a_rule_is_set_by_its_name_and_its_results_are_judged_by_the_teachers_lesson() {
    let folder = folder("rule-results");
    let at = |name: &str| folder.join(name).to_str().unwrap().to_owned();
    std::fs::copy(MIRROR.replace("lesson-format-1.md", "homework-with-rules.md"), at("mine.md")).unwrap();
    assert!(succeeds(&["homework", &at("mine.md"), "--site", ""]).starts_with("#h1/"));
    assert!(succeeds(&["homework", &at("mine.md"), "--rules", "mirror", "--site", ""]).starts_with("#h2/"));
    fails(&["homework", &at("mine.md"), "--rules", "sum", "--site", ""], "no rule `sum` to set: choose from mirror");

    let result = MIRROR.replace("lesson-format-1.md", "result-format-2.txt");
    let run = run_with(&["results", &result], "");
    assert_eq!(run.out.lines().nth(1), Some(r#""Ana",1,2,1,"","?","","v - 2(v·n)n""#));
    assert!(run.err.contains("the rule `mirror` is not marked"), "{}", run.err);
    assert!(succeeds(&["results", &result, "--lesson", &at("mine.md")]).contains(r#""Ana",2,2,1,"",1,"#));
    succeeds(&["results", &result, "--lesson", &at("mine.md"), "-o", &at("class.json")]);
    let class: Value = serde_json::from_str(&std::fs::read_to_string(at("class.json")).unwrap()).unwrap();
    assert_eq!(class["homeworks"][0]["results"][0]["marks"], json!(["right", null, "right"]));
}

#[test]
fn results_come_from_a_folder_and_go_to_a_table_or_a_class_that_opens_again() {
    let folder = folder("class");
    let at = |name: &str| folder.join(name).to_str().unwrap().to_owned();
    std::fs::create_dir_all(at("inbox/ana")).unwrap();
    std::fs::copy(MIRROR.replace("lesson-format-1.md", "class-format-1.json"), at("inbox/ana/class.json")).unwrap();
    succeeds(&["results", &at("inbox"), "-o", &at("class.json")]);
    assert!(succeeds(&["results", &at("class.json"), "--title", "Week 2"]).contains(r#""王小明",1,1,"#));
    succeeds(&["results", &at("class.json"), "--title", "Week 3", "--separator", "semicolon", "-o", &at("a.csv")]);
    assert!(std::fs::read_to_string(at("a.csv")).unwrap().contains(r#""Ana Ruiz";1;3;"#));
    assert!(succeeds(&["results", &at("a.csv")]).contains(r#""Ana Ruiz",1,3,"#));
    fails(&["results", &at("class.json"), "--title", "Week 4"], "choose from `Week 2`, `Week 3`");
    fails(&["results", &at("class.json"), "-o", &at("a.xlsx")], "must end in .csv or .json");
}

#[test]
fn a_web_page_takes_the_program_from_a_built_site_or_says_that_the_folder_is_none() {
    let site = folder("site");
    let export = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_vecbook"));
        command.args(["export", "reflection", "--step", "twice", "-o"]).arg(site.join("a.html"));
        command.env("VECBOOK_SITE", &site).output().unwrap()
    };
    let said = String::from_utf8(export().stderr).unwrap();
    assert!(said.contains("not a folder that holds the site") && said.contains("`--no-link`"), "{said}");
    // What is lacking is said before anything else is looked at.
    let mut homework = Command::new(env!("CARGO_BIN_EXE_vecbook"));
    homework.args(["homework", "no-such-lesson", "-o"]).arg(site.join("b.html")).env("VECBOOK_SITE", &site);
    assert!(String::from_utf8_lossy(&homework.output().unwrap().stderr).contains("`vecbook worksheet`"));
    for (name, text) in [("page.js", "start()"), ("vecbook-7.js", "define();"), ("vecbook-7_bg.wasm", "wasm")] {
        std::fs::write(site.join(name), text).unwrap();
    }
    assert!(export().status.success());
    let page = std::fs::read_to_string(site.join("a.html")).unwrap();
    assert!(page.contains("<script>define();start()</script>") && page.contains(r#"data-only="step""#));
}

#[test]
fn new_writes_a_lesson_that_passes_check_and_never_overwrites() {
    let path = folder("new").join("first.md");
    let name = path.to_str().unwrap();
    succeeds(&["new", name]);
    assert!(succeeds(&["check", name]).contains("0 errors, 0 warnings"));
    std::fs::write(&path, "mine").unwrap();
    fails(&["new", name], "exists already");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "mine");
}

#[test]
fn a_cut_off_link_is_refused_before_the_window_opens() {
    fails(&["https://example.org/#v1/reflection-twice/eJyr"], "cut off");
}

#[test]
fn every_limit_is_met_with_a_message_and_no_crash() {
    let folder = folder("limits");
    let mut wrong = Vec::new();
    for (name, command, text, outcome) in limits::cases() {
        std::fs::write(folder.join(limits::FILE), text).unwrap();
        let mut vecbook = Command::new(env!("CARGO_BIN_EXE_vecbook"));
        let run = vecbook.args(command.split(' ')).arg(limits::FILE).current_dir(&folder).output().unwrap();
        let said = String::from_utf8_lossy(&run.stderr);
        if !outcome.is_that_of(&run) {
            wrong.push(format!("{name} ended with {}: {said:.200}", run.status));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let run = Command::new(env!("CARGO_BIN_EXE_vecbook")).arg("list").stdout(writer).output().unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert_eq!(String::from_utf8_lossy(&run.stderr), "");
}

#[test]
fn eval_refuses_an_ambiguous_expression_and_offers_its_corrections() {
    let run = run_with(&["eval", "--json", "-"], "1 + cos(60)\ncos(60°)\n");
    let lines: Vec<Value> = run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0]["corrections"], json!(["1 + cos(60°)", "1 + cos(60 rad)"]));
    assert!(lines[0].get("value").is_none() && run.err.contains("error: `60` is a plain number"));
    assert_eq!((&lines[1], run.code), (&json!({"value": 0.5, "exact": "1/2"}), Some(1)));
}

#[test]
fn a_stored_lesson_with_an_ambiguity_fails_its_check_and_still_opens() {
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/lesson-with-ambiguities.md");
    let checked = run_with(&["check", stored], "");
    assert_eq!((checked.out.trim(), checked.code), ("checked 1 lesson: 5 errors, 0 warnings", Some(1)));
    let shown = run_with(&["show", stored, "--step", "2"], "");
    assert!(shown.code == Some(0) && shown.err.contains("`cos(60°)`"), "{}", shown.err);
    assert!(shown.out.contains("cos(60 rad)") && shown.out.contains("is in radians"), "{}", shown.out);
}

#[test]
fn a_link_takes_a_step() {
    let link = include_str!("samples/link-format-1.txt").lines().next().unwrap();
    fails(&[link, "--step", "99"], "from 1 to");
    #[cfg(target_os = "linux")]
    fails(&[link, "--step", "2"], "no display");
}

#[test]
fn new_adds_an_extension_to_a_name_that_ends_in_a_number() {
    let path = folder("numbered-name").join("Lesson 1.2");
    assert!(succeeds(&["new", path.to_str().unwrap()]).trim().ends_with("Lesson 1.2.md"));
}

#[test]
fn an_exact_answer_reads_back_as_the_same_value_and_is_absent_where_there_is_none() {
    for (typed, exact) in [("unit((1, 1))", "(√2/2, √2/2)"), ("cos(30°)", "√3/2"), ("|5i + 5j|", "5√2")] {
        let answer = json(&["eval", "--json", typed]);
        assert_eq!(answer["exact"], exact);
        assert_eq!(json(&["eval", "--json", exact])["exact"], exact);
    }
    assert_eq!(json(&["eval", "--json", "sin(1°)"]).get("exact"), None);
}

#[test]
fn show_is_exact_unless_asked_not_to_be_and_its_json_is_english_in_any_lesson() {
    let path = folder("exact").join("lado.md");
    let scene = "v = (1, 1)\nn = unit(v)\nlado = side((0, 1), (0, 0), v)\nwork n";
    std::fs::write(
        &path,
        format!("---\nlanguage: es\n---\n## Uno\n{{{{lado}}}}, {{{{v / 2}}}}\n```scene\n{scene}\n```\n"),
    )
    .unwrap();
    let show = ["show", path.to_str().unwrap(), "--step", "1"];
    assert!(succeeds(&[&show[..], &["--exact"]].concat()).contains("(√2/2, √2/2) ≈ (0.71, 0.71)"));
    assert!(succeeds(&show).contains("(√2/2, √2/2) ≈ (0.71, 0.71)"));
    assert!(!succeeds(&[&show[..], &["--notation", "not exact"]].concat()).contains('√'));
    assert!(!succeeds(&[&show[..], &["--json"]].concat()).contains('√'));
    assert!(succeeds(&[&show[..], &["--notation", "decimal comma"]].concat()).contains("izquierda, (0,5; 0,5)"));
    assert_eq!(json(&[&show[..], &["--json"]].concat())["values"]["lado"], "left");
}

#[test]
fn every_command_takes_an_exported_figure_or_its_link_and_needs_no_step() {
    let folder = folder("reopened");
    let [figure, again, bare] = ["a.svg", "b.svg", "c.png"].map(|name| folder.join(name).display().to_string());
    // A whole page would leave room for the lesson's other steps, which the picture does not hold.
    succeeds(&["export", MIRROR, "--step", "twice", "--set", "v=5,0", "--shape", "cropped", "-o", &figure]);
    let svg = std::fs::read_to_string(&figure).unwrap();
    let link = svg.split("vecbook-link:").nth(1).unwrap().split('<').next().unwrap();
    let paths = |svg: &str| -> Vec<String> { svg.split("<path").skip(1).map(String::from).collect() };
    for lesson in [figure.as_str(), link, &format!("https://example.org/{link}")] {
        assert_eq!(json(&["show", lesson, "--json"])["values"]["v"], json!([5, 0]));
        assert_eq!(json(&["list", lesson, "--json"])[0]["steps"][0]["id"], "twice");
        succeeds(&["code", lesson]);
        succeeds(&["check", lesson]);
        succeeds(&["export", lesson, "-o", &again]);
        assert_eq!(paths(&std::fs::read_to_string(&again).unwrap()), paths(&svg));
    }
    succeeds(&["export", &figure, "--no-link", "-o", &bare]);
    fails(&["show", &bare], "holds no link");
}

#[test]
fn a_picture_is_exported_again_with_its_own_settings_unless_options_overrule_them() {
    let folder = folder("picture-settings");
    let export = |source: &str, options: &str, name: &str| {
        let path = folder.join(name);
        let mut arguments = vec!["export", source, "-o", path.to_str().unwrap()];
        arguments.extend(options.split_whitespace());
        succeeds(&arguments);
        std::fs::read(path).unwrap()
    };
    let settings = "--step 1 --size 400x300 --text-size 150 --theme transparent-dark --handles --no-grid";
    let first = export("reflection", settings, "first.png");
    let picture = folder.join("first.png").display().to_string();
    assert!(export(&picture, "", "again.png") == first);
    let overruled = export(&picture, "--shape square --theme print --no-handles", "overruled.svg");
    let direct = "--step 1 --shape square --theme print --text-size 150 --no-grid";
    assert!(overruled == export("reflection", direct, "direct.svg"));
    fails(&["export", &picture, "--text-size", "20", "-o", &picture], "from 50 to 200");
}

#[test]
fn a_game_draws_a_mark_in_its_custom_colour() {
    let folder = folder("custom-colour");
    let lesson = folder.join("dot.md").display().to_string();
    let scene = "play t for ever\nstate P = (0, 0)\npoint P colour \"#e0b020\"";
    std::fs::write(&lesson, format!("# Dot\n## Move\n```scene\n{scene}\n```\n```loop\nP += (1, 0) * dt\n```\n"))
        .unwrap();
    for (name, call) in [("dot.py", " pygame.Color(\"#e0b020\")"), ("dot.gd", " Color(\"#e0b020\")")] {
        let game = folder.join(name).display().to_string();
        succeeds(&["export", &lesson, "--step", "1", "-o", &game]);
        assert!(std::fs::read_to_string(game).unwrap().contains(call), "{name}");
    }
}
