use super::Board;
use crate::built_in::board_text;
use crate::edit::Label;
use crate::eval::Evaluation;
use crate::expr::Notation;
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::locale::Locale;

const TWO_ARROWS: &str = "drag a = (3, 1)\narrow a\n\ndrag b = (1, 2)\narrow b\n\narrow a + b\nwork a + b\n";

fn board(statements: &str) -> Lesson {
    Lesson::parse("board", &board_text(Locale::English, &[], statements)).unwrap()
}

fn on(lesson: &Lesson) -> Board<'_> {
    Board { lesson, step: 0 }
}

fn labelled(lesson: &Lesson, statement: usize, typed: &str) -> Lesson {
    let (labelled, statement) = on(lesson).labelled(statement, &Label::guess_for_arrow(typed)).unwrap();
    on(&labelled).named_as_labelled(statement).unwrap_or(labelled)
}

fn shown(lesson: &Lesson) -> Evaluation {
    lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT)
}

fn symbols(lesson: &Lesson) -> Vec<String> {
    on(lesson).scene().variables.iter().map(|variable| variable.symbol()).collect()
}

#[test]
fn a_label_is_the_symbol_and_can_be_typed_in_any_spelling() {
    for (label, symbol, spellings) in [
        (r"v_\perp", r"\vec v_{\perp}", &["v_perp", r"v_{\perp}", "v⊥", r"\vec v_\perp"][..]),
        ("v_perp", r"\vec v_{\perp}", &[r"v_\perp"]),
        (r"\vec{v}_\parallel", r"\vec v_{\parallel}", &["v_parallel", "v∥"]),
        ("v'", r"\vec v'", &["v′", "v’"]),
        ("v'_1", r"\vec v_{1}'", &["v_1'"]),
        ("F_{net}", r"\vec F_{\text{net}}", &["F_net", r"F_\text{net}"]),
        ("F_friction", r"\vec F_{\text{friction}}", &[]),
        (r"\theta_1", r"\vec {\theta}_{1}", &["theta_1", "θ_1"]),
        (r"\Delta v", r"\Delta\vec v", &["Δv"]),
        (r"\hat n", r"\hat n", &["n_hat"]),
        ("wind", r"\text{wind}", &[]),
    ] {
        let lesson = labelled(&board(TWO_ARROWS), 0, label);
        assert_eq!(symbols(&lesson), [symbol, r"\vec b"], "{label}");
        for typed in spellings.iter().chain([&label]) {
            let larger = on(&lesson).enter(&format!("c = 2{typed} - b")).unwrap();
            let value = larger.values(0, &Inputs::default()).get("c").unwrap().vector().unwrap();
            assert_eq!(value, Vec2::new(5.0, 0.0), "{typed}");
        }
        assert_eq!(symbols(&labelled(&lesson, 0, "u")), [r"\vec u", r"\vec b"], "{label}");
    }
}

#[test]
fn an_equation_names_its_arrow_and_a_phrase_does_not() {
    let first_symbols = |label| symbols(&labelled(&board(TWO_ARROWS), 0, label));
    assert_eq!(first_symbols("W = 49 N"), [r"\vec W", r"\vec b"]);
    for label in ["air speed", "8 km", "2u", "b = 5", "|u| = 5"] {
        assert_eq!(first_symbols(label), [r"\vec a", r"\vec b"], "{label}");
    }
    let lesson = labelled(&board(TWO_ARROWS), 0, "F_net = 49 N");
    assert!(lesson.source.contains(r#"arrow F_net label "$F_{\text{net}} = 49"#), "{}", lesson.source);
}

#[test]
fn a_labelled_sum_has_its_name_in_its_working() {
    let working = shown(&labelled(&board(TWO_ARROWS), 2, "R")).workings.remove(0).plain;
    assert!(working.starts_with("R = a + b") && working.ends_with("(4, 3)"), "{working}");
}

#[test]
fn a_label_replaces_the_symbol_that_a_lesson_declared() {
    let lesson = labelled(&board("drag a = (3, 1) label \"$q_0$\" colour red\narrow a\n"), 0, "v'");
    assert_eq!(symbols(&lesson), [r"\vec v'"]);
    assert_eq!(on(&lesson).completions("2v", 2).offers[0].text, "v'");
}

#[test]
fn a_verdict_has_an_arrows_new_symbol() {
    let lesson = board(&[TWO_ARROWS, r#"say "$\vec a$ and $\vec b$, not $\vec a_1$""#, "\n"].concat());
    assert!(labelled(&lesson, 0, r"v_\perp").source.contains(r"$\vec v_{\perp}$ and $\vec b$, not $\vec a_1$"));
    assert!(labelled(&lesson, 0, "b").source.contains(r"$\vec b$ and $\vec a$, not $\vec a_1$"));
}
