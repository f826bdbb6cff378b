//! Units in a lesson: in its functions, rules, loops and clauses.

use crate::expr::{Notation, Value};
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::testing::{diagnostics, scene};

const SAMPLE: &str = include_str!("../../tests/samples/units.md");

#[track_caller]
fn has(lesson: &Lesson, (step, inputs): (usize, &Inputs), name: &str, value: Value, unit: &str) {
    let found = lesson.values(step, inputs).get(name).unwrap();
    assert!(found.matches(&value, 1e-9), "{name} is {found:?}");
    let variable = lesson.scenes[lesson.steps[step].scene].variable(name).unwrap();
    assert_eq!(variable.unit.shown().unwrap_or_default(), unit, "{name}");
}

fn vector(x: f64, y: f64) -> Value {
    Vec2::new(x, y).into()
}

fn first_error(text: &str) -> String {
    let errors = Lesson::parse("test", text).err().unwrap_or_else(|| panic!("{text} has no error"));
    format!("{} {}", errors[0].message, errors[0].hint.as_ref().map(ToString::to_string).unwrap_or_default())
}

#[test]
fn a_function_and_a_rule_work_in_the_units_that_they_are_given() {
    let (lesson, opening) = (Lesson::parse("units", SAMPLE).unwrap(), (0, &Inputs::default()));
    has(&lesson, opening, "E", Value::Number(0.25 * 500.0), "J");
    has(&lesson, opening, "Q", vector(32.0, 61.0), "m");
    has(&lesson, opening, "R", vector(5.0, 7.0), "m");
    has(&lesson, opening, "S", vector(7.0, 11.0), "m");
    has(&lesson, opening, "after", vector(36.0, -72.0), "km/h");
    has(&lesson, opening, "gap", Value::Number(5.0), "m");
}

#[test]
fn a_ball_falls_in_metres_and_seconds_whatever_it_is_given() {
    let lesson = Lesson::parse("units", SAMPLE).unwrap();
    let moment = (1, &Inputs { time: 0.5, ..Inputs::default() });
    has(&lesson, moment, "P", vector(2.5, 3.75), "m");
    has(&lesson, moment, "v", vector(18.0, -18.0), "km/h");
}

#[test]
fn a_loop_converts_what_it_adds_to_a_state_or_to_a_records_part() {
    let lesson = Lesson::parse("units", SAMPLE).unwrap();
    let playing =
        |text, time| Inputs { recording: lesson.scenes[2].read_recording(text).unwrap(), time, ..Inputs::default() };
    has(&lesson, (2, &playing("0: right", 2.0)), "P", vector(5.0, 0.0), "m");
    has(&lesson, (2, &playing("0: set speed = 1 m/s; 0: right", 2.0)), "P", vector(2.0, 0.0), "m");
    let sparks = |time| lesson.values(2, &playing("0: click (2, 0)", time)).get("sparks").unwrap();
    let spark = sparks(1.0).items().unwrap()[0].clone();
    assert!(spark.record().unwrap().parts[1].matches(&vector(7.2, -9.8 * 3.6), 1e-9), "{spark:?}");
    assert_eq!([1.4, 1.6].map(|time| sparks(time).inner_values()), [1, 0]);
}

#[test]
fn a_forgotten_dt_is_an_error_that_asks_for_it() {
    let said = first_error(&SAMPLE.replace("spark.v * dt", "spark.v"));
    assert!(said.contains("`spark.v` is a speed in km/h") && said.contains("`spark.v * dt`"), "{said}");
    let said = first_error(&SAMPLE.replace("P += keys * speed * dt", "P = keys * speed"));
    assert!(said.contains("by a time"), "{said}");
}

#[test]
fn a_rule_that_states_its_units_checks_and_converts_a_readers_version() {
    let lesson = Lesson::parse("units", SAMPLE).unwrap();
    let signature = &lesson.own_rules().next().unwrap().signature;
    let version = signature.read("time = speed / braking\ntime * speed / 2").unwrap();
    let distance = crate::expr::Env::default().call(&version, &[Value::Number(72.0), Value::Number(5.0)]).unwrap();
    assert!(distance.matches(&Value::Number(40.0), 1e-12), "{distance:?}");
    assert!(signature.read("speed / braking").unwrap_err().to_string().contains("is a time"));

    let called = SAMPLE.replace("work E", "far = stopping(20 m/s, 5 m/s²)");
    has(&Lesson::parse("units", &called).unwrap(), (0, &Inputs::default()), "far", Value::Number(40.0), "m");
}

#[test]
fn a_known_unit_in_a_clause_is_real_and_any_other_is_a_label() {
    let lesson = scene(
        "a = (5, 0) unit \"m\"\nb = (3, 0) unit \"cm\"\nsum = a + b\nin_cm = a + b unit \"cm\"\n\
         c = 2 unit \"apples\"\nmore = c + 1\nv = 10 unit \"m/s\"\nfast = v * 3.6 unit \"km/h\"",
    );
    let opening = (0, &Inputs::default());
    has(&lesson, opening, "sum", vector(5.03, 0.0), "m");
    has(&lesson, opening, "in_cm", vector(503.0, 0.0), "cm");
    has(&lesson, opening, "more", Value::Number(3.0), "apples");
    has(&lesson, opening, "fast", Value::Number(36.0), "km/h");
}

#[test]
fn a_lesson_whose_units_were_labels_keeps_its_values_and_gets_no_wrong_label() {
    let statements = "slider m = 2 from 1 to 5\nslider time = 3 from 0 to 5\ng = (0, -10) unit \"m/s²\"\n\
        P = (1, 1) unit \"m\"\nv = (2, 0) unit \"m/s\"\nW = m * g\nQ = P + v * time\nis_fast = length(v) > 1\n\
        wave = sin(P.x)\narrow v from P + v";
    assert_eq!(diagnostics(&format!("# T\n## S\n```scene\n{statements}\n```\n")), []);
    let (lesson, opening) = (scene(statements), (0, &Inputs::default()));
    has(&lesson, opening, "W", vector(0.0, -20.0), "");
    has(&lesson, opening, "Q", vector(7.0, 1.0), "");
    has(&lesson, opening, "is_fast", Value::Boolean(true), "");

    // A real mismatch is reported, and the lesson still opens with the value that it had.
    let mismatched = format!("# T\n## S\n```scene\n{statements}\nR = P + v\n```\n");
    assert!(diagnostics(&mismatched)[0].2.contains("cannot be added"));
    has(&Lesson::parse("test", &mismatched).unwrap(), opening, "R", vector(3.0, 1.0), "");
}

#[test]
fn a_product_that_could_be_a_quantity_keeps_its_value_with_a_warning() {
    let text = "# T\n## S\n```scene\ng = 9.8\ntwice = 2 g\n```\n";
    has(&Lesson::parse("test", text).unwrap(), (0, &Inputs::default()), "twice", Value::Number(19.6), "");
    assert!(diagnostics(text)[0].2.contains("read as a multiple"));
}

#[test]
fn a_function_has_the_unit_and_the_scale_of_its_formula() {
    let lesson = scene(
        "drag F = (30, 40) unit \"N\" scale 10\ndrag G = (0, 10) unit \"N\"\n\
         both(a, b) = a + b\nway(a) = unit(a)\ntotal = both(F, G)\nalong = way(F)",
    );
    let scene = &lesson.scenes[0];
    let measure = |name: &str| scene.variable(name).map(|it| (it.unit.shown(), scene.scale_of(it))).unwrap();
    assert_eq!([measure("total"), measure("along")], [(Some("N".into()), 10.0), (None, 1.0)]);
}

#[test]
fn a_formula_that_converts_by_hand_is_not_converted_again() {
    let names = "L = 3 unit \"m\"\nw = 40 unit \"cm\"\nm = 500 unit \"g\"\nv = 36 unit \"km/h\"\nT = 30 unit \"min\"";
    for (formula, value, unit, warnings) in [
        ("L * w / 100 unit \"m²\"", 1.2, "m²", 1),
        ("2 * L + 2 * w / 100 unit \"m\"", 6.8, "m", 1),
        ("0.01 * L * w", 1.2, "", 1),
        ("v * T / 60 unit \"km\"", 18.0, "km", 1),
        ("m * (v / 3.6)^2 / 2000 unit \"J\"", 25.0, "J", 1),
        ("v / 3.6 * 2", 20.0, "", 0),
        ("(L + w) / 2", 1.7, "m", 0),
        ("(L + w) / 2 unit \"cm\"", 170.0, "cm", 0),
    ] {
        let statements = format!("{names}\nresult = {formula}");
        has(&scene(&statements), (0, &Inputs::default()), "result", Value::Number(value), unit);
        assert_eq!(diagnostics(&format!("# T\n## S\n```scene\n{statements}\n```\n")).len(), warnings, "{formula}");
    }
}

#[test]
fn a_working_ends_in_the_unit_that_a_clause_states() {
    let lesson = scene("v = 36 unit \"km/h\"\nu = v / 3.6 unit \"m/s\"\nd = u^2 / 20 unit \"m\"\nwork u\nwork d");
    let workings = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).workings;
    let lines: Vec<&str> = workings.iter().map(|working| &*working.plain).collect();
    assert_eq!(lines, ["u = v/3.6 = 36/3.6 = 10 m/s", "d = u^2/20 = 10^2/20 = 5 m"]);
}

#[test]
fn a_unit_that_the_author_writes_after_a_value_is_not_doubled() {
    for (statement, label, shown) in [
        ("L = 3 unit \"m\"", "{{2 * L}} m.", "6 m."),
        ("L = 3 unit \"m\"", "{{L / 1000}} km", "0.003 km"),
        ("L = 3 unit \"m\"", "{{L}} long", "3 m long"),
        ("L = 3 unit \"apples\"", "{{L}} apples", "3 apples"),
        ("L = 3 m", "{{L}} metres", "3 metres"),
        ("L = 3 m", "{{L}} N", "3 m N"),
    ] {
        let lesson = scene(&format!("{statement}\npoint (0, 0) label \"{label}\""));
        let marks = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).figure.marks;
        assert_eq!(marks[0].label.as_ref().unwrap().to_string().replace(char::is_whitespace, " "), shown);
    }
}
