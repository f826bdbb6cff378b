use super::*;
use crate::expr::tests::{context, random_expressions, read};
use crate::expr::{Env, working};

/// The names of the expression tests, with their exact values.
fn env() -> Env {
    let mut env = context().1;
    for name in ["v", "n", "k"] {
        env.set_exact(&name.into(), ExactValue::of_input(&env.get(name).unwrap()));
    }
    env
}

fn exact(text: &str) -> Option<String> {
    Some(env().exact(&read(text).unwrap())?.literal(Notation::DEFAULT)?.to_string())
}

#[test]
fn a_books_answers_come_out_as_the_book_writes_them() {
    for (text, wanted) in [
        ("unit((1, 1))", "(√2/2, √2/2)"),
        ("length((5, 5))", "5√2"),
        ("unit((3, 4))", "(3/5, 4/5)"),
        ("radians(315°)", "7π/4"),
        ("cos(30°)", "√3/2"),
        ("sin(15°)", "(√6 - √2)/4"),
        ("cos(165°)", "-(√6 + √2)/4"),
        ("tan(75°)", "2 + √3"),
        ("sin(-pi/3)", "-√3/2"),
        ("1/(1 + √2)", "√2 - 1"),
        ("1/(√2 + √3 + √5)", "(2√3 + 3√2 - √30)/12"),
        ("√(3 - 2√2)", "√2 - 1"),
        ("√(8/3)", "2√6/3"),
        ("√12 + √27", "5√3"),
        ("√(9pi^2/4)", "3π/2"),
        ("degrees(1)", "180/π"),
        ("2^-3", "1/8"),
        ("0.1 + 0.2", "3/10"),
        ("angle((1, 0), (1, √3))", "60°"),
        ("acos((√6 + √2)/4)", "15°"),
        ("heading((-1, 0))", "180°"),
        ("bearing((-1, 1))", "315°"),
        ("cos(atan(4/3))", "3/5"),
        ("rotate((2, 0), 45°)", "(√2, √2)"),
        ("project((1, 0), (1, 2))", "(1/5, 2/5)"),
        ("centroid([(0, 0), (4, 0), (4, 1), (1, 1), (1, 4), (0, 4)])", "(19/14, 19/14)"),
        ("area([(0, 0), (1, 0), (0, √3)])", "√3/2"),
        ("max(√2, 1.4) + floor(√10) + round(-2.5)", "√2"),
        ("√(999983 * 999983 * 2) / 999983", "none"),
        ("√(9973 * 9973 * 2)", "9973√2"),
    ] {
        assert_eq!(exact(text).as_deref().unwrap_or("none"), wanted, "{text}");
    }
}

#[test]
fn nothing_is_recognised_from_a_decimal() {
    for text in [
        "cos(27°)",
        "sin(1)",
        "ln(2)",
        "2^(1/3)",
        "√(1 + √2)",
        "√pi",
        "1/(1 + pi)",
        "atan(2)",
        "cos(1°)^2 + sin(1°)^2",
        "10^30",
        "1e16 + 1 - 1e16",
    ] {
        assert_eq!(exact(text), None, "{text}");
    }
    assert_eq!(exact("1.41421356").unwrap(), "35355339/25000000");
    assert_eq!(ExactValue::of_input(&Value::Number(2_f64.sqrt())), None);
    assert_eq!(ExactValue::of_input(&Value::Number(1.0 / 3.0)), None);
}

#[test]
fn an_exact_answer_reads_back_as_itself_and_agrees_with_floating_point() {
    let mut found = 0;
    for text in random_expressions() {
        let Some(answer) = exact(&text) else { continue };
        found += usize::from(answer.contains('√'));
        let [original, again] = [&text, &answer].map(|text| env().eval(&read(text).unwrap()).unwrap());
        assert!(original.matches(&again, 1e-9), "{text} gave {answer}");
        assert!(exact(&answer).is_none_or(|twice| twice == answer), "{text} gave {answer}");
    }
    assert!(found > 100, "{found}");
}

#[test]
fn a_working_puts_the_exact_answer_before_a_decimal_that_hides_it() {
    let last = |text: &str| {
        let notation = Notation { shows_exact: true, ..Notation::DEFAULT };
        working(None, &read(text).unwrap(), &mut env(), notation).pop().unwrap().to_string()
    };
    assert!(last("unit((1, 1))").ends_with("= (1, 1)/√2 = (√2/2, √2/2) ≈ (0.71, 0.71)"));
    assert!(last("unit((3, 4))").ends_with("= (3/5, 4/5) = (0.6, 0.8)"));
    assert_eq!(last("0.8 * 4"), "0.8*4 = 3.2");
    assert_eq!(last("0.33 * 0.77"), "0.33*0.77 ≈ 0.25");
    assert_eq!(last("cos(27°)"), "cos(27°) ≈ 0.89");
}
