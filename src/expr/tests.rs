use fastrand::Rng;

use super::*;
use crate::diagnostic::Diagnostic;
use crate::geometry::Vec2;

/// v = (4, −2), n = (−0.6, 0.8) and k = 3.
pub(super) fn context() -> (Scope, Env) {
    let (mut scope, mut env) = (Scope::default(), Env::default());
    let vector = |x, y| (Type::VECTOR, Value::from(Vec2::new(x, y)));
    for (name, (ty, value)) in
        [("v", vector(4.0, -2.0)), ("n", vector(-0.6, 0.8)), ("k", (Type::NUMBER, Value::Number(3.0)))]
    {
        scope.define(name.into(), Some(ty));
        env.define_input(&name.into(), value);
    }
    (scope, env)
}

pub(super) fn read(text: &str) -> Result<Expr, Diagnostic> {
    // A random expression may be ambiguous, and must still have its one value.
    Ok(TypedLine::read_ambiguous(text, &context().0)?.expr)
}

pub(super) fn value(text: &str) -> Outcome {
    context().1.eval(&read(text).unwrap_or_else(|diagnostic| panic!("{text}: {diagnostic:?}")))
}

pub(super) fn calculations(text: &str) -> Vec<String> {
    working(None, &read(text).unwrap(), &mut context().1, Notation::default())
        .iter()
        .map(Calculation::to_string)
        .collect()
}

#[test]
fn book_notation_and_precedence_give_the_blackboards_answers() {
    for (text, want) in [
        ("v − 2(v·n)n", "(-0.8, 4.4)"),
        ("|⟨3, 4⟩| + |-2|", "7"),
        ("<1, 0> × <0, 1>", "1"),
        ("-2^2", "-4"),
        ("2^3^2", "512"),
        ("2e-1 + 0.1", "0.3"),
        ("k(1 + 1)", "6"),
        ("cos(60°) + sin(pi / 6)", "1"),
        ("heading((-1, 0))", "180°"),
        ("atan2(-1, -1)", "-135 deg"),
        ("not 1 > 2 and 2 > 1", "true"),
        ("sum(each x in numbers(1, 4) where x != 2: x^2)", "26"),
        ("side((0.95, 0.05), (1, 0), (0, 1))", "on"),
        ("cross((0, 1) - (1, 0), (0.95, 0.05) - (1, 0))", "0"),
        ("10cos 60° i + 10 sin 90° j", "(5, 10)"),
        ("3/5 i + 4/5 ĵ", "(0.6, 0.8)"),
        ("k i - k j", "(3, -3)"),
        ("sin pi/6 + cos 2pi/3", "0"),
        ("sin²30° + cos^2(30°)", "1"),
        ("tan⁻¹ 1 + cos^(-1)(0)", "135°"),
        ("cos0.0°", "1"),
        ("2∠pi/2 + 3∠180°", "(-3, 2)"),
        ("2∠90° * 2", "(0, 4)"),
        ("45/2°", "22.5°"),
        ("2pi/3 rad", "120°"),
        ("(1,5; 2,25)", "(1.5, 2.25)"),
        ("2[3; 4]", "(6, 8)"),
        ("polar(2,5; 90°)", "(0, 2.5)"),
        ("[(1; 2); (3; 4)]", "[(1, 2), (3, 4)]"),
        ("1½ + ¾", "2.25"),
        ("10⁻² + 2¹⁰", "1024.01"),
        ("2²²", "16"),
        ("||n|| ||3n||", "3"),
        ("||n| - |3n||", "2"),
        ("v.(n + i)", "0"),
        ("round(2.5) + round(-0.4) + ln(exp(2))", "5"),
        ("signed_angle(i, -i)", "180°"),
        ("bearing(-j)", "180°"),
    ] {
        assert_eq!(value(text), value(want), "{text}");
    }
}

#[test]
fn an_error_names_its_column_its_cause_and_a_fix() {
    for (text, column, words) in [
        ("1 + lenght(v)", 5, "did you mean `length`?"),
        ("v * n", 1, "a vector times a vector: use dot or cross"),
        ("1/2k", 1, "add brackets"),
        ("(1,5, 2)", 2, "decimal"),
        ("length(v", 9, "expected `)`"),
        ("1 < k < 4", 1, "cannot be chained"),
        ("1e999", 1, "too large"),
        ("1,000", 1, "write `1.000`, `1000` or `1, 000`"),
        ("1 000", 1, "with no space, as `1000`"),
        ("normalized(v)", 1, "did you mean `unit`?"),
        ("[3, 4] + v", 1, "write `(3, 4)` or `[3; 4]`"),
        ("length([3, 4])", 8, "write `(3, 4)` or `[3; 4]`"),
        ("[1, 2; 3, 4]", 6, "there are no matrices"),
        ("sin 2*k", 1, "`sin(2*k)` or `(sin 2)*k`"),
        ("cos k/2", 1, "`cos(k/2)` or `(cos k)/2`"),
        ("1/2 v·n", 1, "add brackets"),
        ("1/(6 rad)", 1, "a number divided by an angle"),
        ("sin2(k)", 1, "not defined"),
        ("PQ", 1, "first define `P`"),
        ("sinh(2)", 1, "there is no such function"),
        ("frobnicate(2)", 1, "there is no such function"),
        ("length(3, 4)", 8, "`length((3, 4))`"),
        ("length(3,4)", 8, "`length((3, 4))`"),
        ("(1, 2, 3, 4)", 1, "two numbers or three"),
        ("(1,2,3,4)", 1, "with a point for a decimal"),
    ] {
        let diagnostic = read(text).unwrap_err();
        assert_eq!(diagnostic.place(text), (1, column), "{text}");
        assert!(diagnostic.to_string().contains(words), "{text}: {diagnostic}");
    }
}

#[test]
fn the_formula_that_a_hint_offers_for_a_missing_function_is_true() {
    for (function, x, want) in [
        ("sec", "60°", "2"),
        ("csc", "30°", "2"),
        ("log2", "8", "3"),
        ("cot", "45°", "1"),
        ("cbrt", "27", "3"),
        ("ceil", "2.1", "3"),
    ] {
        let hint = read(&format!("{function}({x})")).unwrap_err().hint.unwrap().to_string();
        let formula = hint.split('`').nth(1).unwrap().replace('x', &format!("({x})"));
        assert!(value(&formula).unwrap().matches(&value(want).unwrap(), 1e-12), "{hint}");
    }
}

#[test]
fn an_equals_sign_is_true_of_large_and_small_numbers_too() {
    let notation = Notation::with_decimals(4);
    let end = |text: &str| {
        let chain = working(None, &read(text).unwrap(), &mut context().1, notation).pop().unwrap().to_string();
        chain[chain.rfind(['=', '≈']).unwrap()..].to_owned()
    };
    for (text, want) in [
        ("1e9/3", "≈ 333333333.3333"),
        ("1e11/3", "≈ 33333333333.3333"),
        ("length((1e7, 1))", "≈ 10000000.0000"),
        ("length((1e8, 1))", "≈ 100000000"),
        ("length((1, 1e-9))", "≈ 1"),
        ("1e16 + 1", "≈ 1e16"),
        ("1 + 2^-60", "≈ 1"),
        ("length((3e-5, 4.4e-5))", "≈ 0.000053"),
        ("length((3e7, 4e7))", "= 50000000"),
        ("1e7 * 1.1", "= 11000000"),
        ("123456789 * 1000 + 0.5", "= 123456789000.5"),
        ("sqrt(20000) * sqrt(20000)", "= 20000"),
        ("2^20", "= 1048576"),
    ] {
        assert_eq!(end(text), want, "{text}");
    }
}

#[test]
fn a_value_that_does_not_exist_has_a_reason() {
    for (text, words) in [
        ("unit(v - v)", "the zero vector has no direction"),
        ("1 / (k - 3)", "divided by zero"),
        ("sqrt(-1)", "no square root"),
        ("10^400", "too large"),
        ("side(v, n, n)", "make no line"),
        ("position(ball(at: v, radius: -1), 0)", "radius"),
    ] {
        assert!(value(text).unwrap_err().to_string().contains(words), "{text}");
    }
}

#[test]
fn each_limit_is_refused_by_name() {
    let deep = format!("{}1{}", "(".repeat(10_000), ")".repeat(10_000));
    for (text, limit) in [
        (deep, "more than 64 deep"),
        ("1 + 2 * abs(".repeat(10_000), "more than 64 deep"),
        ("-".repeat(10_000) + "1", "more than 64 deep"),
        ("1+".repeat(10_000) + "1", "more than 200 operators"),
        (format!("[{}1]", "1,".repeat(1_000)), "more than 1,000 items"),
    ] {
        assert!(read(&text).unwrap_err().to_string().contains(limit));
    }
    let cubed = "sum(each a in numbers(1, 999): sum(each b in numbers(1, 999): sum(numbers(1, 999))))";
    assert!(value(cubed).unwrap_err().to_string().contains("2,000,000"));
}

#[test]
fn the_working_gives_symbols_then_numbers_then_the_result() {
    assert_eq!(
        calculations("v - 2 * dot(v, n) * n"),
        ["dot(v, n) = 4*(-0.6) + (-2)*0.8 = -4", "v - 2*dot(v, n)*n = (4, -2) - 2*(-4)*(-0.6, 0.8) = (-0.8, 4.4)"]
    );
    assert_eq!(calculations("length(v)"), ["length(v) = sqrt(v.x^2 + v.y^2) = sqrt(4^2 + (-2)^2) ≈ 4.47"]);
}

#[test]
fn a_number_keeps_its_sign_and_says_when_it_is_rounded() {
    let shown = |x| Notation::default().number(x, false).display();
    assert_eq!([-0.0, 0.1 + 0.2, -0.0004, 2.0 / 3.0, 1.999].map(shown), ["0", "0.3", "−0.0004", "≈ 0.67", "≈ 2.00"]);
}

fn random_number(rng: &mut Rng, depth: u32) -> String {
    let (n, v) = (
        |rng: &mut Rng| random_number(rng, depth.saturating_sub(1)),
        |rng: &mut Rng| random_vector(rng, depth.saturating_sub(1)),
    );
    match rng.u8(..if depth == 0 { 3 } else { 12 }) {
        0 => "k".into(),
        1 => (f64::from(rng.i32(0..400)) / 100.0).to_string(),
        2 => rng.u8(..4).to_string(),
        3..=5 => format!("({} {} {})", n(rng), ["+", "-", "*", "/", "^"][rng.usize(..5)], n(rng)),
        6 => format!("(-{})", n(rng)),
        7 => format!("({} {} {})", v(rng), ["·", "×"][rng.usize(..2)], v(rng)),
        8 => format!("{}.{}", v(rng), ["x", "y"][rng.usize(..2)]),
        9 => format!("length({})", v(rng)),
        10 => format!("cos({}°)", n(rng)),
        _ => format!("(if {} < {} or not true then {} else 1)", n(rng), n(rng), n(rng)),
    }
}

fn random_vector(rng: &mut Rng, depth: u32) -> String {
    let (n, v) = (
        |rng: &mut Rng| random_number(rng, depth.saturating_sub(1)),
        |rng: &mut Rng| random_vector(rng, depth.saturating_sub(1)),
    );
    match rng.u8(..if depth == 0 { 2 } else { 8 }) {
        0 => "v".into(),
        1 => "n".into(),
        2 => format!("({}, {})", n(rng), n(rng)),
        3 => format!("({} {} {})", v(rng), ["+", "-"][rng.usize(..2)], v(rng)),
        4 => format!("({} * {})", n(rng), v(rng)),
        5 => format!("(-{} / {})", v(rng), n(rng)),
        6 => format!("{}({})", ["unit", "perp"][rng.usize(..2)], v(rng)),
        _ => format!("{}({}, {})", ["project", "reflect"][rng.usize(..2)], v(rng), v(rng)),
    }
}

pub(super) fn random_expressions() -> impl Iterator<Item = String> {
    let mut rng = Rng::with_seed(21);
    (0..3_000).map(move |i| if i % 2 == 0 { random_number(&mut rng, 4) } else { random_vector(&mut rng, 4) })
}

#[test]
fn printing_then_parsing_gives_the_same_expression() {
    for text in random_expressions() {
        let expr = read(&text).unwrap();
        assert_eq!(read(&expr.to_string()).as_ref(), Ok(&expr), "{text} printed as {expr}");
    }
}

#[test]
fn an_equals_sign_joins_only_links_that_are_equal_as_printed() {
    for chain in random_expressions().filter(|text| value(text).is_ok()).flat_map(|text| calculations(&text)) {
        for forms in chain.split(" ≈ ").map(|run| run.split(" = ").collect::<Vec<_>>()) {
            let first = value(forms[0]).unwrap();
            assert!(forms.iter().all(|form| value(form).unwrap().matches(&first, 1e-11)), "{chain}");
        }
    }
}

#[test]
fn solving_balls_counts_towards_the_limit_on_work() {
    let walls = "edges([(-1, -1), (1, -1), (1, 1), (-1, 1)])";
    let many =
        format!("each i in numbers(1, 1000): bounces(ball(at: (0, 0), velocity: (100, i), walls: {walls}), 200)");
    assert!(value(&many).unwrap_err().to_string().contains("2,000,000"));
}

#[test]
fn a_value_that_is_read_as_another_type_is_an_error() {
    let (number, vector) = (Value::Number(3.0), Value::from(Vec2::new(1.0, 2.0)));
    assert_eq!(vector.number(), Err(WrongType { wanted: Type::NUMBER }));
    assert_eq!(number.vector(), Err(WrongType { wanted: Type::VECTOR }));
    assert_eq!(number.boolean(), Err(WrongType { wanted: Type::BOOLEAN }));
    assert_eq!(Value::List([vector, number].into()).points(), Err(WrongType { wanted: Type::VECTOR }));
}

#[test]
fn the_work_of_finding_a_ball_does_not_depend_on_what_was_asked_before() {
    let floor_and_ceiling = "[segment((-1, 0), (1, 0)), segment((-1, 2), (1, 2))]";
    let ball = value(&format!("ball((0, 1), (0, 10), bounce: 1, walls: {floor_and_ceiling})")).unwrap();
    let (mut scope, text) = (Scope::default(), "position(b, 1000)");
    scope.define("b".into(), Some(Type::BALL));
    let position = parse(text, 0..text.len(), &scope).unwrap();
    let spent = || {
        let mut env = Env::default();
        env.define(&"b".into(), Ok(ball.clone()));
        env.eval(&position).unwrap();
        env.spent()
    };
    // The ball has 1 unit to move in, so it bounces 10,000 times. The second time, it remembers them.
    let (first, second) = (spent(), spent());
    assert!(first > 1_000, "{first}");
    assert_eq!(first, second);
}

#[test]
fn each_case_of_book_notation_has_its_value() {
    for line in include_str!("../../tests/samples/notation.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let (mut scope, mut env) = (Scope::default(), Env::default());
        for given in case["given"].as_array().into_iter().flatten().map(|given| given.as_str().unwrap()) {
            let TypedLine { name, expr: formula, .. } = TypedLine::read(given, &scope).unwrap();
            env.define(name.as_ref().unwrap(), Env::default().eval(&formula));
            scope.define(name.unwrap(), Some(formula.ty));
        }
        let text = case["expr"].as_str().unwrap();
        let expr = parse(text, 0..text.len(), &scope).unwrap();
        let got = match env.eval(&expr) {
            Ok(Value::Vector(v)) => v.components().collect(),
            Ok(Value::List(items)) => items.iter().map(|item| item.number().unwrap()).collect(),
            Ok(value) => vec![value.amount().unwrap()],
            Err(_) => Vec::new(),
        };
        let wanted: Vec<f64> = case["expect"]
            .as_array()
            .into_iter()
            .flatten()
            .chain([&case["expect"]])
            .filter_map(|part| part.as_f64())
            .collect();
        assert!(
            got.len() == wanted.len() && got.iter().zip(&wanted).all(|(a, b)| (a - b).abs() < 1e-9),
            "{text} gave {got:?}"
        );
        let printed = expr.to_string();
        assert_eq!(parse(&printed, 0..printed.len(), &scope), Ok(expr), "{text} printed as {printed}");
    }
}

#[test]
fn a_name_of_ones_own_hides_every_built_in_word() {
    let functions = FUNCTIONS.iter().copied().flatten().flat_map(Function::names);
    for name in functions.chain(["i", "j", "cos27", "PQ", "OP", "scale"]) {
        let lesson = crate::testing::scene(&format!("P = (1, 2)\nQ = (4, 6)\n{name} = 7\nx = 2 {name} + (1){name}"));
        let values = lesson.evaluate(0, &Default::default(), Notation::DEFAULT).values;
        assert_eq!(values[3].1, Ok(Value::Number(21.0)), "{name}");
    }
}

#[test]
fn a_polygon_whose_edges_cross_has_no_area() {
    assert!(value("area([(0, 0), (2, 2), (2, 0), (0, 2)])").unwrap_err().to_string().contains("edges cross"));
    assert!(value("centroid([(0, 0), (1, 1), (2, 2)])").unwrap_err().to_string().contains("no area"));
}

#[test]
fn significant_figures_count_from_the_first_digit() {
    let notation = Notation { rounding: Rounding::SignificantFigures(3), ..Notation::DEFAULT };
    let shown = [1234.5, 0.012_345, 9.996, 2.0, -48.96, 0.0].map(|x| notation.number(x, false).display());
    assert_eq!(shown, ["≈ 1230", "≈ 0.0123", "≈ 10.0", "2", "≈ −49.0", "0"]);
}
