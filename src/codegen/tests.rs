//! `.ci/programs.py` runs the code. These tests need no other language.

use strum::IntoEnumIterator;

use super::*;
use crate::lesson::{Inputs, Lesson};
use crate::testing::{built_in, course, scene};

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

#[test]
fn a_ball_is_its_free_flight_and_one_bounce() {
    let code = code(&built_in("gravity"), "charts", Language::Python);
    assert!(code.contains("b_position = b_start + b_launch * b_time + 0.5 * b_gravity * b_time ** 2"), "{code}");
    assert!(code.contains("* b_normal  # (0, 7)"), "{code}");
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
    let helpers = include_str!("python_helpers.txt");
    let before_brackets = helpers.split('(').map(|before| before.rsplit([' ', '[', '{', '(']).next().unwrap());
    for called in before_brackets.filter(|word| word.len() > 1 && word.bytes().all(|b| b.is_ascii_lowercase())) {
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
fn every_function_has_code_in_every_language_or_is_listed_here() {
    let without_code =
        ["kernel", "reversed", "letter", "ball", "collide", "stepped", "position", "velocity", "bounces", "rest_time"];
    for function in crate::expr::FUNCTIONS.iter().copied().flatten() {
        for language in Language::iter() {
            let has_code = language.syntax().function(function.name).is_some();
            let advice =
                format!("give `{}` a line in src/codegen/{language}.rs, or list it in this test", function.name);
            assert_ne!(has_code, without_code.contains(&function.name), "{advice}");
        }
    }
}

#[test]
fn a_step_that_clears_its_figure_or_draws_only_a_trail_keeps_its_formulas() {
    for (lesson, step, line) in [
        ("point-in-polygon", "clockwise", "truth = locate(f, corners)  # inside"),
        ("point-in-polygon", "boundary", "truth = locate(f, corners)  # inside"),
        ("point-in-polygon", "dent", "truth = locate(f, corners)  # inside"),
        ("point-in-polygon", "recap", "hits = crossings(p, corners)"),
        ("vectors", "motion", "p = b_position  # (1, 1)"),
    ] {
        let code = code(&built_in(lesson), step, Language::Python);
        assert!(code.contains(line), "{code}");
    }
}
