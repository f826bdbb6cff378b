//! `.ci/programs.py` runs the code. These tests need no other language.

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
        "r = v.reflect(Vector2(0, -4))  # (2, -2)",
    ];
    for ((_, language), line) in Language::ALL.into_iter().zip(wanted) {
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
