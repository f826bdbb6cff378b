//! What people type, and what it is read as.

use super::tests::{calculations, context, read, value};
use super::*;
use crate::diagnostic::Diagnostic;

fn assert_values(cases: &[(&str, &str)]) {
    for (text, want) in cases {
        assert!(value(text).unwrap().matches(&value(want).unwrap(), 1e-12), "{text} gave {:?}", value(text));
    }
}

#[test]
fn a_power_of_ten_joins_only_the_number_that_it_is_written_with() {
    assert_values(&[
        ("6×10^8 / 3×10^8", "2"),
        ("6*10^8/3*10^8", "2"),
        ("9×10⁴ ÷ 3×10²", "300"),
        ("(1,5×10^3; 2)", "(1500, 2)"),
        ("2^3*10^2", "800"),
        ("2^-1×10^2", "50"),
        ("√4×10^2", "200"),
        ("2×10^2^2", "20000"),
        ("2×10^0.5", "2 sqrt(10)"),
        ("2×10^k", "2000"),
        ("2×100^2", "20000"),
    ]);
    let product = read("(k/2)*10^3").unwrap();
    assert_eq!(read(&product.to_string()), Ok(product));
}

#[test]
fn the_signs_of_other_keyboards_are_read() {
    assert_values(&[
        ("45⁰", "45°"),
        ("45º", "45°"),
        ("sin 30⁰ + cos60⁰", "1"),
        ("k⁰ + (2)⁰", "2"),
        ("（3，-4）", "(3, -4)"),
        ("（１．５；－２）＊２", "(3, -4)"),
        ("３ｉ＋４ｊ", "(3, 4)"),
        ("ｓｉｎ３０°", "0.5"),
        ("5 ‐ 2", "3"),
        ("20% * 50", "10"),
    ]);
    assert!(read("7 % 2").unwrap_err().to_string().contains("remainder"));
}

#[test]
fn a_comma_sets_off_thousands_only_where_it_cannot_separate_items() {
    assert_values(&[("12,500.5 + 1", "12501.5"), ("(12,500.5)", "(12, 500.5)"), ("<12,500.5>", "(12, 500.5)")]);
    for text in ["sqrt(2,634.2)", "2.634,2"] {
        assert!(read(text).unwrap_err().to_string().contains("write `2634.2`"), "{text}");
    }
}

/// Enters lines as a calculator does, and gives the value and the working of the last.
fn enter(lines: &[&str]) -> Result<(Value, Vec<String>), Diagnostic> {
    let (mut scope, mut env) = (Scope::default(), Env::default());
    let mut last = None;
    for line in lines {
        let TypedLine { name, expr: formula, .. } = TypedLine::read(line, &scope)?;
        let printed = formula.to_string();
        let value = env.eval(&formula).unwrap();
        let read_back = TypedLine::read_ambiguous(&printed, &scope).unwrap().expr;
        assert_eq!(env.eval(&read_back).unwrap(), value, "{line} printed as {printed}");
        let worked = working(name.as_ref(), &formula, &mut env, Notation::with_decimals(4));
        last = Some((value.clone(), worked.iter().map(Calculation::to_string).collect()));
        if let Some(name) = name {
            scope.define(name.clone(), Some(formula.ty));
            env.check_precision(&name, &formula);
            env.define(&name, Ok(value));
        }
    }
    Ok(last.unwrap())
}

fn assert_values_after(given: &[&str], cases: &[(&str, &str)]) {
    for (text, want) in cases {
        let (got, _) = enter(&[given, &[text]].concat()).unwrap_or_else(|diagnostic| panic!("{text}: {diagnostic}"));
        assert!(got.matches(&value(want).unwrap(), 1e-12), "{text} gave {got:?}");
    }
}

#[test]
fn a_triple_product_binds_as_in_a_book() {
    // v × w is (2, 2, −6).
    assert_values_after(
        &["u = ⟨1, 0, 2⟩", "v = ⟨0, 3, 1⟩", "w = ⟨2, 1, 1⟩"],
        &[
            ("u · v × w", "-10"),
            ("u.v x w", "-10"),
            ("v × w · u", "-10"),
            ("|u · v × w|", "10"),
            ("2u · 3v × 2w / 6", "-20"),
            ("v × w · v × w", "44"),
            ("u · v × 3", "6"),
            ("(u · v) × w", "(4, 2, 2)"),
            ("u·v / v·v × v", "(0, 0.6, 0.2)"),
            ("i·j×k", "1"),
        ],
    );
}

#[test]
fn an_expression_with_a_3d_vector_in_it_is_worked_wholly_in_space() {
    // A × B is (0, 0, −3).
    assert_values_after(
        &["A = 2i + j", "B = i - j", "C = j + 2k"],
        &[
            ("(A × B) × C", "(3, 0, 0)"),
            ("C × (A × B)", "(-3, 0, 0)"),
            ("(A × B) · C", "-6"),
            ("C · A × B", "-6"),
            ("A · B × C", "-6"),
            ("A · C", "1"),
            ("A + C", "(2, 2, 2)"),
            ("unit(B) · C", "-1/√2"),
            ("C - 2(A × B)", "(0, 1, 8)"),
            ("(i + j) × (i - j) + k", "(0, 0, -1)"),
            ("(A × B) × A + k", "(3, -6, 1)"),
            ("A · A × B + C.z", "2"),
            ("cross(A × B, A)", "(3, -6, 0)"),
            ("angle(A × B, C)", "acos(-2/√5)"),
            ("cross(A, B) * C", "(0, -3, -6)"),
            ("A × B", "-3"),
        ],
    );
}

#[test]
fn more_of_what_a_book_writes_is_read() {
    assert_values_after(
        &["u = (3, 4)", "v = (2, 0)"],
        &[
            ("(1, 0, 0) x (0, 1, 0)", "(0, 0, 1)"),
            ("3 x 4", "12"),
            ("proj_v u + v", "(5, 0)"),
            ("log(1000) + log 10", "4"),
            ("120. × 2", "240"),
            ("closest((1, 5), (1e17, 0), (0, 0))", "(1, 0)"),
            ("closest((1, 5, 0), (1e17, 0, 0), (0, 0, 0))", "(1, 0, 0)"),
        ],
    );
    assert_values_after(&["x = 5"], &[("3 x 4", "60")]);
}

#[test]
fn an_ambiguous_expression_is_an_error_whose_corrections_have_one_meaning_each() {
    let given = ["v = (3, 4)", "w = (4, -3)", "x = (0, 2)", "e1 = (1, 0)", "e2 = (0, 1)", "e = 5"];
    for (text, corrections) in [
        ("cos(60)", &["cos(60°)", "cos(60 rad)"][..]),
        ("1 + sin(-30)", &["1 + sin(-30°)", "1 + sin(-30 rad)"]),
        ("sin(2 * 15)", &["sin((2 * 15)°)", "sin((2 * 15) rad)"]),
        ("sin 30", &["sin 30°", "sin 30 rad"]),
        ("6∠45", &["6∠45°", "6∠45 rad"]),
        ("polar(angle: 120, length: 5)", &["polar(angle: 120°, length: 5)", "polar(angle: 120 rad, length: 5)"]),
        ("90 - heading(v)", &["90° - heading(v)", "90 rad - heading(v)"]),
        ("angle(v, w) > 90", &["angle(v, w) > 90°", "angle(v, w) > 90 rad"]),
        ("if e > 1 then 90 else 45°", &["if e > 1 then 90° else 45°", "if e > 1 then 90 rad else 45°"]),
        (
            "each d in numbers(0, 359): sin d",
            &["each d in numbers(0, 359): sin d°", "each d in numbers(0, 359): sin d rad"],
        ),
        ("acos(0.5) * 180 / pi", &["acos(0.5)", "degrees(acos(0.5))"]),
        ("cos(60° * (pi/180))", &["cos(60°)", "cos(radians(60°))"]),
        ("sin 90° - 30°", &["sin(90° - 30°)", "sin(90°) rad - 30°"]),
        ("sin 2×30°", &["sin(2×30°)", "sin(2)×30°"]),
        ("3 cos 2(30°)", &["3 cos(2(30°))", "3 cos(2)(30°)"]),
        ("3e1", &["3*e1", "30"]),
        ("2e-1", &["2*e-1", "0.2"]),
        ("max(1,05)", &["max(1.05)", "max(1, 05)"]),
        ("(1,000; 2)", &["(1000; 2)", "(1; 2)"]),
        ("[1,2; 3,4]", &["(1,2; 3,4)"]),
        ("v.x", &["dot(v, x)", "dot(v, (1, 0))"]),
        ("1/2*10^3", &["1/(2*10^3)", "(1/2)*10^3"]),
        ("1/2e", &["1/(2 e)", "(1/2)e"]),
        ("(v × w) × v", &["cross((v × w), v)", "(v × w) * v"]),
        ("v · w × v", &["dot(v, w × v)", "(v · w) * v"]),
    ] {
        let diagnostic = enter(&[&given[..], &[text]].concat()).err().unwrap_or_else(|| panic!("{text} is accepted"));
        let offered: Vec<String> = diagnostic.corrections.iter().map(|fix| fix.apply(text).unwrap()).collect();
        assert!(diagnostic.is_error() && offered == corrections, "{text}: {diagnostic}: {offered:?}");
        for corrected in offered.iter().filter(|corrected| *corrected != "max(1.05)") {
            enter(&[&given[..], &[corrected]].concat())
                .unwrap_or_else(|diagnostic| panic!("{corrected}: {diagnostic}"));
        }
    }
}

#[test]
fn a_number_that_is_plainly_radians_is_no_error() {
    for text in [
        "cos(pi/3)",
        "sin(1)",
        "sin 1 cos 1",
        "cos(60 rad)",
        "cos(60 * pi / 180)",
        "heading(v) + 2pi",
        "heading(v) > 1.5",
        "(1,5) + (10,500) + polar(30, 6.28) + polar(1, heading(v) - 6.28)",
    ] {
        assert_eq!(parse(text, 0..text.len(), &context().0).err(), None, "{text}");
    }
}

#[test]
fn a_correction_finds_its_part_in_the_text_as_it_was_typed() {
    let read = "(2.5 cos(60.5), 1)";
    let diagnostic = parse(read, 0..read.len(), &Scope::default()).unwrap_err();
    assert_eq!(diagnostic.corrections[0].apply("  2,5 cos(60,5) N").unwrap(), "  2,5 cos(60.5°) N");
    assert_eq!(diagnostic.corrections[0].apply("something else"), None);
}

#[test]
fn the_working_says_when_a_plain_number_is_taken_as_radians() {
    assert_eq!(calculations("sin(6)"), ["sin(6 rad) ≈ -0.28"]);
    assert_eq!(calculations("sin(k)"), ["sin(k) = sin(3 rad) ≈ 0.14"]);
    assert_eq!(calculations("polar(10, 5)"), ["polar(10, 5 rad) = (10*cos(5 rad), 10*sin(5 rad)) ≈ (2.84, -9.59)"]);
    assert!(calculations("heading(v) + 1")[0].starts_with("heading(v) + 1 rad"));
    assert_eq!(calculations("sin(pi/6)"), ["sin(pi/6) = 0.5"]);
}

#[test]
fn a_value_that_was_approximate_on_one_line_is_not_equal_on_the_next() {
    let last_line = |lines: &[&str]| enter(lines).unwrap().1.pop().unwrap();
    assert_eq!(last_line(&["v = (1e8, 1)", "2 length(v)"]), "2*length(v) ≈ 2*100000000 = 200000000");
    assert_eq!(last_line(&["L = length((1, 1e-9))", "L + 1"]), "L + 1 ≈ 1 + 1 = 2");
    assert_eq!(last_line(&["a = 1e16 + 1", "b = a - 1e16", "b"]), "b ≈ 0");
    assert_eq!(last_line(&["s = sin(heading((1e8, 1)))", "2s"]), "2*s ≈ 2*1e-8 = 2e-8");
    assert_eq!(last_line(&["F = 2e8 cos(60°)", "2F"]), "2*F = 2*100000000 = 200000000");
    assert_eq!(last_line(&["L = length((3e7, 4e7))", "2L"]), "2*L = 2*50000000 = 100000000");
    assert_eq!(last_line(&["a = 1e16 + 1", "a = 2", "2a"]), "2*a = 2*2 = 4");
}
