//! `.ci/programs.py` runs the code. These tests need no other language.

use super::*;
use crate::expr::Env;
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::testing::{assert_near, built_in, course, scene};

fn code(lesson: &Lesson, step: &str, language: Language) -> String {
    program(&lesson.listing(lesson.find_step(step).unwrap(), &Inputs::default()), language).text
}

#[test]
fn a_reflection_follows_each_librarys_convention() {
    let lesson = scene("drag v = (2, 2)\nr = reflect(v, (0, -4))");
    let wanted = [
        "let r = v.reflect(Vec2::new(0.0, -4.0).normalize());  // (2, -2)",
        "var r = v.bounce(Vector2(0.0, -4.0).normalized())  # (2, -2)",
        "var r = Vector2.Reflect(v, Vector2.Normalize(new Vector2(0f, -4f)));  // (2, -2)",
        "r = v.reflect(Vector2(0, -4).normalize())  # (2, -2)",
    ];
    for (language, line) in Language::iter().zip(wanted) {
        assert!(code(&lesson, "1", language).contains(line), "{}", code(&lesson, "1", language));
    }
}

#[test]
fn every_step_has_a_program_that_prints_something() {
    for lesson in course() {
        for step in 0..lesson.steps.len() {
            let program = program(&lesson.listing(step, &Inputs::default()), Language::Python);
            assert!(
                !program.prints.is_empty() && !program.text.contains("left out"),
                "{} step {}",
                lesson.id,
                step + 1
            );
        }
    }
}

/// What a step's program gives for a name at a time, once the number or vector in one input's line has been edited.
fn after_editing(lesson: &Lesson, step: &str, time: f64, (input, edited): (&str, &str), name: &str) -> Value {
    let mut env = Env::default();
    for definition in lesson.listing(lesson.find_step(step).unwrap(), &Inputs { time, ..Inputs::default() }).definitions
    {
        let expr = if *definition.name == *input { Expr::from_formula(edited, &[]).unwrap() } else { definition.expr };
        let value = env.eval(&expr);
        env.define(&definition.name, value);
    }
    env.get(name).unwrap()
}

#[test]
fn a_balls_results_follow_the_inputs_in_the_program() {
    let near = |got: Value, x, y| assert_near(got.vector().unwrap(), Vec2::new(x, y), 1e-9);
    // The balls touch at 1.7 s. Equal ones swap velocities, and otherwise the struck one gets 2 × 2 / (1 + m).
    let collisions = built_in("collisions");
    near(after_editing(&collisions, "masses", 2.7, ("m", "1"), "heavy position"), 2.0, 0.0);
    near(after_editing(&collisions, "masses", 2.7, ("m", "4"), "heavy velocity"), 0.8, 0.0);
    // The cue ball runs 1.6 to the left cushion in 0.8 s, and comes back at 0.8 of its speed.
    let positions = after_editing(&collisions, "many", 1.8, ("shot", "(-2, 0)"), "balls positions");
    near(positions.items().unwrap()[0].clone(), -4.0, 0.0);
    // The ball runs 0.75 to the floor at speed 5, and has come back 2.25 after 0.6 s.
    near(after_editing(&built_in("reflection"), "bank-shot", 0.6, ("aim", "(0, -2)"), "b position"), -4.0, -1.5);
    // The ball falls 5 in 1 s, and leaves the floor at 10 e.
    let floor = "walls: [segment((-9, 0), (9, 0))]";
    let dropped = scene(&format!(
        "slider e = 0.9 from 0 to 1\nplay t for 3\nb = ball((0, 5.5), gravity: (0, -10), bounce: e, {floor})\nball b"
    ));
    near(after_editing(&dropped, "1", 1.2, ("e", "0.5"), "b velocity"), 0.0, 3.0);
}

#[test]
fn a_ball_with_no_walls_is_its_formula() {
    let lesson = scene("drag u = (1, 2)\nplay t for 3\nb = ball((0, 0), u, gravity: (0, -10))\nball b");
    let code = code(&lesson, "1", Language::Python);
    assert!(code.contains("b_launch = u\n"), "{code}");
    assert!(code.contains("b_position = b_start + b_launch * t + 0.5 * b_gravity * t ** 2"), "{code}");
}

#[test]
fn a_ball_that_has_no_code_is_left_out_with_a_comment() {
    let lesson = scene("play t for 3\nb = ball((0, 1), (1, -1), radius: 0, walls: [segment((0, 0), (9, 0))])\nball b");
    let code = code(&lesson, "1", Language::Python);
    assert!(code.contains("# b position is left out: there is no code for a ball of this kind."), "{code}");
}

#[test]
fn a_loop_that_has_not_been_played_runs_for_two_seconds() {
    let lesson = scene("play t for 9\ngame = stepped(ball((0, 0), (3, 0)), 30)\nball game");
    let code = code(&lesson, "1", Language::Python);
    assert!(code.contains("in range(60):") && code.contains("position = Vector2(0, 0)"), "{code}");
}

#[test]
fn a_sweep_bounces_off_the_round_end_of_a_wall() {
    // The centre touches at (-0.8, 0.6), after 0.32 s. The normal there turns (10, 0) into (-2.8, 9.6).
    let ball = "ball((-4, 0.6), (10, 0), radius: 1, walls: [segment((0, 0), (0, -5))])";
    let lesson = scene(&format!("play t for 1\ngame = stepped({ball}, 2, sweep: true)\nball game"));
    let listing = lesson.listing(0, &Inputs { time: 0.5, ..Inputs::default() });
    let position = listing.definitions.into_iter().find(|definition| definition.name.trim() == "position").unwrap();
    assert_near(position.value.unwrap().vector().unwrap(), Vec2::new(-0.8 - 2.8 * 0.18, 0.6 + 9.6 * 0.18), 1e-9);
}

#[test]
fn a_value_that_does_not_exist_is_a_comment() {
    let code = code(&scene("drag v = (0, 0)\nn = unit(v)"), "1", Language::Python);
    assert!(code.contains("# n is left out: v is zero") && !code.contains("normalize"), "{code}");
}

#[test]
fn a_users_words_and_names_stay_harmless() {
    let code = code(&scene("import = “a\\\u{2028}”\nImport = [import]"), "1", Language::Python);
    assert!(code.contains("import2 = \"a\\\\ \"\nbig_import = [import2]  # [\"a\\?\"]\n"), "{code}");
}

#[test]
fn a_formula_allows_for_rounding_error_only_while_its_values_are_on_an_edge() {
    let line = |statements: &str| {
        let code = code(&scene(statements), "1", Language::Python);
        code.lines().find(|line| line.starts_with("x = ")).unwrap().to_owned()
    };
    assert_eq!(line("x = floor(0.3/0.1)"), "x = math.floor(0.3 / 0.1 + 0.0001)  # 3");
    assert_eq!(line("x = floor(0.35/0.1)"), "x = math.floor(0.35 / 0.1)  # 3");
    assert_eq!(line("x = 0.1 + 0.2 = 0.3"), "x = abs(0.1 + 0.2 - 0.3) < 0.0001  # true");
    assert_eq!(line("x = 1 + 0.5 = 1.5"), "x = 1 + 0.5 == 1.5  # true");
    assert!(line("c = 0.6\nx = acos(c)").contains("math.acos(min(max(c, -1), 1))"));
}

#[test]
fn a_loop_in_gdscript_stays_inside_the_choice_that_guards_it() {
    let code = code(&scene("k = 0\nx = if k > 0 then sum(each a in [1, 2]: a / k) else 0"), "1", Language::GdScript);
    assert!(code.contains("\tif k > 0.0:\n\t\tvar items = []\n\t\tfor a in [1.0, 2.0]:\n"), "{code}");
}

#[test]
fn no_name_of_a_lesson_can_hide_what_a_python_helper_calls() {
    let helpers: String = every_function().map(|function| function.code.python.helpers).collect();
    let before_brackets = helpers.split('(').map(|before| before.rsplit([' ', '[', '{', '(']).next().unwrap());
    let is_name = |word: &&str| word.len() > 1 && word.bytes().all(|b| b.is_ascii_lowercase());
    for called in before_brackets.filter(is_name).collect::<HashSet<_>>() {
        let code = code(
            &scene(&format!(
                "x = [area([(0, 0), (1, 0), (0, 1)]), centroid([(0, 0), (1, 0), (0, 1)]).x]\ny = intersection((0, 0), (1, 0), (0, 1), (1, 2))\n{called} = 1"
            )),
            "1",
            Language::Python,
        );
        assert!(code.contains(&format!("{called}2 = 1")), "{code}");
    }
}

#[test]
fn a_variable_keeps_a_common_name_unless_its_program_calls_the_function() {
    let python = |statements| code(&scene(statements), "1", Language::Python);
    assert!(python("area = 1\nedges = 2").contains("area = 1\nedges2 = 2\n"));
    assert!(python("x = area([(0, 0), (1, 0), (0, 1)])\narea = 1").contains("area2 = 1\n"));
}

#[test]
fn a_step_that_clears_its_figure_or_draws_only_a_trail_keeps_its_formulas() {
    for (lesson, step, line) in [
        ("point-in-polygon", "dent", "truth = locate(f, corners)  # inside"),
        ("point-in-polygon", "recap", "hits = crossings(p, corners)"),
        ("vectors", "motion", "p = b_position  # (1, 1)"),
    ] {
        let code = code(&built_in(lesson), step, Language::Python);
        assert!(code.contains(line), "{code}");
    }
}

const TURN: &str = "# Test\n\n## Step\n\n```scene\ndrag v = (3, -4)\nr = turn(v, (0, 1))\nwrite turn\n```\n\n\
    ```rule turn\nask \"Bounce.\"\ngiven v: vector\ngiven n: unit vector\nstart (v.x, -v.y)\nanswer v - 2 * dot(v, n) * n\n```\n";

#[test]
fn a_function_takes_the_names_that_it_uses_and_has_a_name_for_each_set_of_types() {
    let lesson = scene("slider m = 2 from 0 to 9\ngrow(a) = m * a\nx = grow(3)\nv = grow((1, 2))");
    let wanted = [
        ["fn grow(a: f32, m: f32) -> f32 {\n    m * a\n}", "let v = grow2(Vec2::new(1.0, 2.0), m);  // (2, 4)"],
        ["func grow(a: float, m: float) -> float:\n\treturn m * a", "func grow2(a: Vector2, m: float) -> Vector2:"],
        ["static float Grow(float a, float m) {\n    return m * a;\n}", "var x = Grow(3f, m);  // 6"],
        ["def grow(a: float, m: float) -> float:\n    return m * a", "v = grow2(Vector2(1, 2), m)  # (2, 4)"],
    ];
    for (language, parts) in Language::iter().zip(wanted) {
        let code = code(&lesson, "1", language);
        assert!(parts.iter().all(|part| code.contains(part)), "{code}");
    }
}

#[test]
fn a_rule_is_printed_as_its_reader_wrote_it() {
    let lesson = Lesson::parse("test", TURN).unwrap();
    let start = code(&lesson, "1", Language::Rust);
    assert!(start.contains("fn turn(v: Vec2, _n: Vec2) -> Vec2 {") && !start.contains("dot"), "{start}");
    let text = "depth = v.dot(n)\nif depth > 0:\n  return v\nif depth < -9:\n  kick = 3\nelse:\n  kick = 2\nv -= kick * depth * n\nv";
    let version = lesson.rule("turn").unwrap().attempt(text).unwrap().version;
    let inputs = Inputs { rules: [("turn".into(), version)].into(), ..Inputs::default() };
    let code = program(&lesson.listing(0, &inputs), Language::Rust).text;
    let wanted = "fn turn(mut v: Vec2, n: Vec2) -> Vec2 {
    let depth: f32 = v.dot(n);
    if depth > 0.0 {
        return v;
    }
    let kick: f32;
    if depth < -9.0 {
        kick = 3.0;
    } else {
        kick = 2.0;
    }
    v = v - kick * depth * n;
    v
}";
    assert!(code.contains(wanted) && code.contains("// (3, 4)"), "{code}");
}

#[test]
fn a_function_allows_for_rounding_error_if_a_call_puts_it_on_an_edge() {
    let python =
        |call: &str| code(&scene(&format!("f(a) = floor(a / 0.1)\ng(a) = f(a)\nx = {call}")), "1", Language::Python);
    assert!(python("g(0.3)").contains("return math.floor(a / 0.1 + 0.0001)\n"));
    assert!(python("g(0.35)").contains("return math.floor(a / 0.1)\n"));
}

#[test]
fn a_call_where_a_local_name_hides_one_that_the_function_needs_is_left_out() {
    let code = code(&scene("a = 2\nf(x) = a * x\ng(a) = f(a)\ny = g(5)"), "1", Language::Python);
    assert!(code.contains("# y is left out") && !code.contains("def "), "{code}");
}

#[test]
fn a_ball_calls_its_rule_while_a_loop_over_its_impacts_gives_its_path() {
    let python = |formula: &str| {
        let ball = "ball((0, 1.5), (1, -1), walls: [segment((-9, 0), (9, 0))], rule: f)";
        let lesson = scene(&format!("play t for 3\nf(v, n) = {formula}\nb = {ball}\nball b"));
        program(&lesson.listing(0, &Inputs { time: 2.0, ..Inputs::default() }), Language::Python)
    };
    let sticks_out = python("n");
    assert!(sticks_out.text.contains("b_velocity = f(b_velocity, b_away)\n"), "{}", sticks_out.text);
    let position = sticks_out.prints.iter().find(|printed| printed.name == "b_position").unwrap();
    assert_near(position.value.vector().unwrap(), Vec2::new(1.0, 1.5), 1e-9);
    assert!(python("v").text.contains("# b position is left out"));
}

#[test]
fn every_step_with_a_rules_editor_has_that_rule_in_its_program() {
    for lesson in course() {
        for step in &lesson.steps {
            let Some(rule) = step.stages.last().and_then(|stage| stage.writes.as_ref()) else { continue };
            let code = code(&lesson, &step.id, Language::Python);
            assert!(code.contains(&format!("def {}(", rule.name())), "{}: {code}", step.id);
        }
    }
}

#[test]
fn a_ball_has_no_loop_if_its_walls_have_no_code() {
    let lesson = scene(
        "play t for 3\nf(v, n) = -v\nfloor = segment((0, 0), (1 + rest_time(ball((0, 0)), 1), 0))\n\
         b = ball((0, 2), walls: [floor], rule: f)\nball b",
    );
    let code = code(&lesson, "1", Language::Python);
    assert!(code.contains("# b position is left out") && !code.contains("first_hit"), "{code}");
}
