//! Runs every example in the docs, the starter and the editor's Help.

use crate::built_in::STARTER;
use crate::built_in::blank_board;
use crate::document::all_diagnostics;
use crate::edit::Board;
use crate::expr::{Env, FUNCTIONS, Scope, parse};
use crate::geometry::Vec2;
use crate::lesson::*;

fn doc(name: &str) -> String {
    plain_text(&std::fs::read_to_string(format!("{}/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

/// What follows each `opening`, up to its `closing`.
fn blocks<'a>(text: &'a str, opening: &str, closing: &str) -> Vec<&'a str> {
    text.split(opening).skip(1).map(|rest| rest.split(closing).next().unwrap()).collect()
}

/// The code in each of the first `columns` cells of every table with this heading.
fn table(text: &str, heading: &str, columns: usize) -> Vec<String> {
    let rows = blocks(text, &format!("\n| {heading} |"), "\n\n").into_iter().flat_map(|rows| rows.lines().skip(2));
    let cells = rows.flat_map(|row| row.split(" | ").take(columns));
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2).map(String::from)).collect()
}

#[track_caller]
fn read(text: &str) -> Lesson {
    Lesson::parse("doc", text).unwrap_or_else(|diagnostics| panic!("{text}\n{diagnostics:?}"))
}

#[test]
fn the_guide_makes_four_steps_a_goal_a_prediction_and_a_question_with_no_errors_on_the_way() {
    let guide = doc("docs/writing.md");
    let parts = blocks(&guide, "````markdown\n", "````");
    for count in 1..=parts.len() {
        assert_eq!(all_diagnostics(&read(&parts[..count].concat())), []);
    }
    let lesson = read(&parts.concat());
    assert_eq!((lesson.steps.len(), lesson.steps[2].goals.len(), lesson.questions.len()), (4, 1, 1));
    assert_eq!((lesson.steps[3].predictions().count(), lesson.examples.len()), (1, 1));
}

#[test]
fn the_guide_to_routes_has_a_route_with_no_errors() {
    let lesson = read(blocks(&doc("docs/routes.md"), "````markdown\n", "````")[0]);
    assert_eq!(all_diagnostics(&lesson), []);
    assert_eq!(lesson.routes[0].sections, ["", "Monday", "Thursday"]);
}

#[test]
fn every_whole_example_has_no_errors() {
    let reference = doc("docs/reference.md");
    let fenced = |kind: &str| {
        let examples = blocks(&reference, &format!("\n```{kind}"), "```");
        examples.into_iter().map(|block| format!("# T\n## S\n```{kind}{block}```\n")).collect::<Vec<_>>()
    };
    let files = vec![plain_text(STARTER), blank_board(Default::default()), doc("src/app/editor/help.md")];
    let units = format!("# T\n## S\n```scene{}```\n", blocks(&doc("docs/notation.md"), "\n```scene", "```")[0]);
    let examples =
        [vec![units], fenced("scene"), fenced("question"), fenced("example"), fenced("rule"), files].concat();
    assert!(examples.len() > 7);
    examples.iter().for_each(|example| assert_eq!(all_diagnostics(&read(example)), [], "{example}"));
}

#[test]
fn each_example_of_a_unit_gives_what_its_page_says() {
    let page = doc("docs/units.md");
    let example = format!("# T\n## S\n```scene{}```\n", blocks(&page, "\n```scene", "```")[0]);
    assert_eq!(all_diagnostics(&read(&example)), []);
    let quantity = |text: &str| {
        let expr = parse(text, 0..text.len(), &Scope::default()).unwrap();
        (Env::default().eval(&expr).unwrap(), expr.unit.to_string())
    };
    let cells = table(&page, "Quantity", 2);
    assert!(cells.len() > 20);
    for [typed, result] in cells.as_chunks().0 {
        let ((value, unit), (wanted, wanted_unit)) = (quantity(typed), quantity(result));
        assert!(value.matches(&wanted, 1e-12) && unit == wanted_unit, "{typed} is {value:?} {unit}");
    }
    let listed = table(&page, "Kind", 2);
    assert!(listed.iter().all(|unit| crate::syntax::parse_unit(unit).is_some()));
    assert_eq!(listed.len(), crate::units::NAMED_UNITS.len());
}

#[test]
fn the_reference_has_a_working_example_of_every_statement() {
    let reference = doc("docs/reference.md");
    let given = blocks(&reference, "go on from these lines.\n\n```scene\n", "```")[0];
    let (scenes, questions) = (table(&reference, "Statement", 1), table(&reference, "In a question", 1));
    for example in &scenes {
        let chart = if example.starts_with("plot") { "chart \"c\" against t\n" } else { "" };
        let rule = if example.starts_with("write") {
            "```rule bounce\ngiven v: vector\nstart v\nanswer -v\n```\n"
        } else {
            ""
        };
        let lesson = read(&format!("# T\n## S\n```scene\n{given}```\n## U\n```scene\n{chart}{example}\n```\n{rule}"));
        assert_eq!(all_diagnostics(&lesson), [], "{example}");
    }
    for example in &questions {
        let answer = if example.starts_with("answer") { "" } else { "answer vector a" };
        let lines = [answer, if example.starts_with("explain") { "mistake b \"No.\"" } else { "" }, example];
        let mistake = if example.starts_with("explain") { "" } else { "mistake b \"No.\"" };
        let given = "pick a from (1, 1) to (2, 2)\npick b from (1, 1) to (2, 2)\nask \"So?\"";
        read(&format!("# T\n## S\n```question\n{given}\n{}\n{mistake}\n```\n", lines.join("\n")));
    }
    let rules = table(&reference, "In a rule", 1);
    for example in &rules {
        let answer = if example.starts_with("answer") { "" } else { "answer reflect(v, n) + 0v" };
        let answer = if example.starts_with("without") { "answer v" } else { answer };
        let lesson = read(&format!("```rule r\ngiven v: vector\ngiven n: unit vector\n{example}\n{answer}\n```\n"));
        assert_eq!(all_diagnostics(&lesson), [], "{example}");
    }
    let stages = table(&reference, "In a stage", 1);
    for example in stages.iter().filter(|example| *example != "stage") {
        let answer = if example.starts_with("predict") { "answer point B\nmistake A \"No.\"" } else { "" };
        let lesson =
            read(&format!("# T\n## S\n```scene\n{given}arrow v\n```\n```scene\nstage\n{example}\n{answer}\n```\n"));
        assert_eq!(all_diagnostics(&lesson), [], "{example}");
    }
    assert!(
        <crate::figure::Picture as strum::VariantNames>::VARIANTS
            .iter()
            .all(|name| reference.contains(&format!(" {name}")))
    );
    for word in crate::syntax::statement_words(<crate::syntax::StatementKind as strum::VariantArray>::VARIANTS) {
        assert!(
            scenes
                .iter()
                .chain(&questions)
                .chain(&stages)
                .chain(&rules)
                .any(|example| example.split(' ').next() == Some(word)),
            "{word}"
        );
    }
}

#[test]
fn the_reference_has_a_working_example_of_each_part_of_a_loop() {
    let reference = doc("docs/reference.md");
    let lines = format!("```lines{}```\n", blocks(&reference, "\n```lines", "```")[0]);
    let lesson = |goal: &str, body: &str| {
        let scene = "play t for ever\nrecord Marble(at: point, v: vector, age: number)\nstate marbles = [] of Marble\n\
            S = (0, 0)\nstate P = S\nstate v = (1, 0)";
        format!("# T\n## S\n```scene\n{scene}\n{goal}\n```\n```loop\n{body}\n```\n{lines}")
    };
    let (in_a_loop, clauses) = (table(&reference, "In a loop", 1), table(&reference, "After a goal's condition", 1));
    assert!(in_a_loop.len() > 15 && clauses.len() == 5);
    for example in in_a_loop.iter().map(String::as_str).chain(blocks(&reference, "\n```loop\n", "```")) {
        let body = match example.split(' ').next().unwrap() {
            _ if example.contains('\n') => example.into(),
            "if" | "for" => format!("{example}\n    pass"),
            "elif" | "else:" => format!("if click:\n    pass\n{example}\n    pass"),
            "remove" => format!("for m in marbles:\n    {example}"),
            "add" | "lines" => example.into(),
            _ if example.contains('=') => example.into(),
            _ => format!("own = {example}"),
        };
        assert_eq!(crate::testing::diagnostics(&lesson("", &body)), [], "{example}");
    }
    for clause in clauses {
        let time = if clause.contains("seconds") { "" } else { "after 2 seconds" };
        let goal = format!(
            "goal \"Go.\" when P.x > 0 {time} {clause}\ngoal \"Walk.\" when |P.x - 1| < 0.1 after 1 second\nwrite move"
        );
        assert_eq!(crate::testing::diagnostics(&lesson(&goal, "lines move")), [], "{clause}");
    }
    let recording = blocks(&reference, "down from then on:\n`", "`")[0];
    let lesson = crate::testing::scene("drag A = (0, 0)");
    assert_eq!(lesson.scenes[0].read_recording(recording).unwrap().entry_count(), 6);
}

#[test]
fn the_reference_has_a_true_example_of_every_function() {
    let reference = doc("docs/reference.md");
    let given: Vec<&str> = blocks(&reference, "In these examples,", "\n\n")[0].split('`').skip(1).step_by(2).collect();
    let (mut scope, mut env) = (Scope::default(), Env::default());
    for pair in given.chunks(2) {
        let expr = parse(pair[1], 0..pair[1].len(), &scope).unwrap();
        scope.define(pair[0].into(), Some(expr.ty));
        env.define(&pair[0].into(), Env::default().eval(&expr));
    }
    let examples = table(&reference, "Example", 2);
    for pair in examples.chunks(2) {
        let [got, said] = [0, 1].map(|i| env.eval(&parse(&pair[i], 0..pair[i].len(), &scope).unwrap()).unwrap());
        assert!(got.matches(&said, 1e-12), "{pair:?} gives {got:?}");
    }
    let all = examples.join(" ") + " " + &given.join(" ");
    for function in FUNCTIONS.iter().copied().flatten() {
        let called = |before: &str| !before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        assert!(
            all.match_indices(&format!("{}(", function.name)).any(|(at, _)| called(&all[..at])),
            "{}",
            function.name
        );
    }
}

#[test]
fn every_line_that_the_docs_type_on_a_board_is_drawn() {
    let lines = table(&doc("docs/teaching.md"), "Type", 1);
    let board = lines.iter().fold(read(&blank_board(Default::default())), |lesson, line| {
        Board { lesson: &lesson, step: 0 }.enter(line).unwrap()
    });
    assert!(lines.len() > 3 && all_diagnostics(&board).is_empty());
}

#[test]
fn each_example_of_book_notation_is_what_the_docs_say() {
    let examples = table(&doc("docs/notation.md"), "Type", 2);
    assert!(examples.len() > 20);
    for pair in examples.chunks(2) {
        let given = "P = (1, 2)\nQ = (4, 6)\nR = (4, 2)\nu = (3, 4)\nv = (-2, 1)";
        let lesson = crate::testing::scene(&format!("{given}\nsame = ({}) = ({})", pair[0], pair[1]));
        assert_eq!(lesson.values(0, &Inputs::default()).get("same"), Ok(crate::expr::Value::Boolean(true)), "{pair:?}");
    }
}

#[test]
fn each_spelling_of_a_rule_in_the_docs_is_right() {
    let guide = doc("docs/rules.md");
    let lesson = read("```rule bounce\ngiven v: vector\ngiven n: unit vector\nanswer reflect(v, n)\n```\n");
    let mut spellings = table(&guide, "Style", 2);
    spellings.extend(blocks(&guide, "\n```python\n", "```").into_iter().map(String::from));
    assert!(spellings.len() > 5);
    for spelling in spellings {
        assert!(lesson.rule("bounce").unwrap().attempt(&spelling).unwrap().version.is_right, "{spelling}");
    }
}

/// The examples of the guide to loops, which are the orbit, the spring, and the step that opens the spring's force.
fn loop_examples() -> [String; 3] {
    let guide = doc("docs/loops.md");
    let examples: Vec<String> = blocks(&guide, "````markdown\n", "````").into_iter().map(String::from).collect();
    examples.try_into().unwrap()
}

/// Where the state `P` of a lesson's first step is after each frame, for so many seconds.
fn places(text: &str, seconds: u32) -> Vec<Vec2> {
    let lesson = read(text);
    let at = |frame| lesson.values(0, &Inputs { time: f64::from(frame) / 60.0, ..Inputs::default() });
    (0..=60 * seconds).map(|frame| at(frame).get("P").unwrap().vector().unwrap()).collect()
}

/// The first time after the start at which a coordinate rises through 0, given its value after each frame.
fn first_rise(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    let frame = values.array_windows().position(|&[before, after]| before < 0.0 && after >= 0.0).unwrap();
    (frame as f64 + values[frame] / (values[frame] - values[frame + 1])) / 60.0
}

#[test]
fn the_orbit_and_the_spring_have_under_ten_lines_and_no_errors_with_any_suggested_change() {
    let [orbit, spring, _] = loop_examples();
    for example in [&orbit, &spring] {
        let statements = example.lines().filter(|line| !(line.is_empty() || line.starts_with(['#', '`'])));
        assert!(statements.count() < 10, "{example}");
        assert_eq!(all_diagnostics(&read(example)), []);
    }
    assert_eq!(all_diagnostics(&read(&(orbit + &spring.replace("```scene\n", "```scene\nnew figure\n")))), []);
    let changes = table(&doc("docs/loops.md"), "To", 2);
    assert!(changes.len() > 5);
    for change in changes.iter().filter(|change| change.contains(' ')) {
        let place = if change.starts_with("v ") { "P += v * dt\n" } else { "plot P.x\n" };
        assert_eq!(all_diagnostics(&read(&spring.replace(place, &format!("{place}{change}\n")))), [], "{change}");
    }
}

#[test]
fn the_orbit_has_keplers_radius_and_period() {
    let [circle, ..] = loop_examples();
    let (gm, furthest) = (16.0, 4.0);
    for (speed, text) in [(2.0_f64, circle.clone()), (1.5, circle.replace("(0, 2)", "(0, 1.5)"))] {
        // The vis-viva equation gives the semi-major axis, and Kepler's third law gives the period.
        let axis: f64 = 1.0 / (2.0 / furthest - speed * speed / gm);
        let period = std::f64::consts::TAU * (axis.powi(3) / gm).sqrt();
        let places = places(&text, 14);
        let radii = || places.iter().map(|place| place.length());
        assert!((radii().fold(0.0, f64::max) - furthest).abs() < 0.02);
        assert!((radii().fold(furthest, f64::min) - (2.0 * axis - furthest)).abs() < 0.02);
        assert!((first_rise(places.iter().map(|place| place.y)) - period).abs() < 0.01);
    }
}

#[test]
fn the_spring_follows_a_cosine_whose_period_is_pi() {
    let places = places(&loop_examples()[1], 10);
    for (frame, place) in (0..).zip(&places) {
        // Changing the velocity first puts the motion half a frame ahead.
        assert!((place.x - 3.0 * (2.0 * (f64::from(frame) + 0.5) / 60.0).cos()).abs() < 0.01, "frame {frame}");
    }
}

#[test]
fn the_students_line_is_judged_as_the_guide_says() {
    let [_, spring, task] = loop_examples();
    let lesson = read(&(spring + &task));
    assert_eq!(all_diagnostics(&lesson), []);
    let judge = |text| lesson.write_lines(1, text, &mut Inputs::default()).unwrap();
    assert!(judge("v.x -= P.x * 4 * dt").is_right());
    assert_eq!(judge("v -= 4 * P").mistake, Some(0));
    assert!(judge("v -= 4 * P / 60").depends_on_rate.is_some());
    assert_eq!(judge("").goals.iter().map(|goal| goal.is_met()).collect::<Vec<_>>(), [true, false]);
}
