//! Units in formulas: how they are read, converted, shown and refused.

use super::{Env, Notation, Scope, TypedLine, Value, working};
use crate::diagnostic::Diagnostic;
use crate::geometry::Vec2;

/// Reads lines that are parted by `;`, and gives the last one with the values of the names before it.
fn read(lines: &str) -> Result<(TypedLine, Env), Diagnostic> {
    let (mut scope, mut env) = (Scope::default(), Env::default());
    let (earlier, last) = lines.rsplit_once(';').unwrap_or(("", lines));
    for line in earlier.split_terminator(';') {
        let TypedLine { name, expr, .. } = TypedLine::read(line, &scope)?;
        let (name, value) = (name.unwrap(), env.eval(&expr).unwrap());
        scope.define(name.clone(), Some(expr.ty));
        scope.set_unit(&name, expr.unit);
        env.define_input(&name, value);
    }
    Ok((TypedLine::read(last, &scope)?, env))
}

#[track_caller]
fn gives(lines: &str, value: Value, unit: &str) {
    let (line, mut env) = read(lines).unwrap_or_else(|error| panic!("{lines}: {error}"));
    let found = env.eval(&line.expr).unwrap();
    assert!(found.matches(&value, 1e-12), "{lines} is {found:?}");
    assert_eq!(line.expr.unit.shown().unwrap_or_default(), unit, "{lines}");
    if line.expr.names().is_empty() {
        let (again, mut env) = read(&line.expr.to_string()).unwrap_or_else(|error| panic!("{}: {error}", line.expr));
        assert_eq!((env.eval(&again.expr).unwrap(), again.expr.unit), (found, line.expr.unit.clone()), "{}", line.expr);
    }
}

#[track_caller]
fn numbers(rows: &[(&str, f64, &str)]) {
    rows.iter().for_each(|&(lines, number, unit)| gives(lines, Value::Number(number), unit));
}

#[test]
fn a_unit_is_read_as_books_print_it() {
    for spelling in ["m/s²", "m/s^2", "m/s2", "m/s/s", "m / s^2", "metres per second squared", "Meters/sec^2"] {
        numbers(&[(&format!("9.8 {spelling}"), 9.8, "m/s²")]);
    }
    for spelling in ["m s⁻²", "ms⁻²", "ms^-2", "m s^(-2)", "m s–2", "ms-2", "m·s⁻²", "m.s^-2"] {
        numbers(&[(&format!("9.8 {spelling}"), 9.8, "m s⁻²")]);
    }
    numbers(&[
        ("5km", 5.0, "km"),
        ("30 min", 30.0, "min"),
        ("20 ms in s", 0.02, "s"),
        ("90 kph in m/s", 25.0, "m/s"),
        ("3 Nm", 3.0, "N m"),
        ("1/2 kg", 0.5, "kg"),
        ("1 h 30 min", 1.5, "h"),
        ("10^3 m", 1000.0, "m"),
        ("-2 m²", -2.0, "m²"),
        ("5 km-2 km", 3.0, "km"),
        ("3 N m-2 N m", 1.0, "N m"),
        ("6 m / 2 s", 3.0, "m/s"),
        ("100/8 m/s", 12.5, "m/s"),
        ("2 rad/s * 3 m", 6.0, "m/s"),
        ("1 mile in feet", 5280.0, "ft"),
        ("60 mph in m/s", 26.8224, "m/s"),
        ("10 knots in km/h", 18.52, "km/h"),
    ]);
}

#[test]
fn a_result_has_the_unit_that_a_person_would_choose() {
    numbers(&[
        ("5 m + 3 cm", 5.03, "m"),
        ("max(2 kN, 500 N)", 2.0, "kN"),
        ("60 km/h * 30 min", 30.0, "km"),
        ("30 min * 60 mph", 30.0, "mi"),
        ("120 mi / (2 h)", 60.0, "mph"),
        ("5 m/s * 2 min", 600.0, "m"),
        ("100 m / (36 km/h)", 10.0, "s"),
        ("(36 km/h) / (5 s)", 2.0, "m/s²"),
        ("500 g * 10 m/s²", 5.0, "N"),
        ("2 kN * 30 cm", 600.0, "J"),
        ("0.5 * 2 tonnes * (36 km/h)^2", 100_000.0, "J"),
        ("30 J / (2 s)", 15.0, "W"),
        ("10 N / (2 kg)", 5.0, "m/s²"),
        ("10 N / (2 m)", 5.0, "N/m"),
        ("10 N * 2 s", 20.0, "N s"),
        ("3 m/s * 2 kg", 6.0, "kg m/s"),
        ("10 N / (20 cm)^2", 250.0, "Pa"),
        ("3 rad/s * 2 kW", 6000.0, "W/s"),
        ("cross((2, 0) m, (0, 5) N)", 10.0, "N m"),
        ("dot((10, 0) N, (300, 400) cm)", 30.0, "J"),
        ("sqrt((3 m)^2 + (400 cm)^2)", 5.0, "m"),
        ("sqrt(2 * 20 m / (10 m/s²))", 2.0, "s"),
        ("sqrt(50 J / (2 kg))", 5.0, "m/s"),
        ("(6 m) / (200 cm)", 3.0, ""),
        ("area([(0, 0), (4, 0), (0, 3)] cm)", 6.0, "cm²"),
        ("distance((0, 0), (3 m, 400 cm))", 5.0, "m"),
        ("A(1.00 m, −2.00 m); B(4, 2) m; |AB|", 5.0, "m"),
        ("sum([1 m, 50 cm])", 1.5, "m"),
        ("sum(each x in [1, 2] km: x + 500 m)", 4.0, "km"),
        ("item([1, 2] km in m, 2)", 2000.0, "m"),
        ("if 2 m > 150 cm then 1 km else 5 m", 1.0, "km"),
    ]);
}

#[test]
fn a_direction_follows_a_size() {
    let root = 3_f64.sqrt();
    for (text, x, y, unit) in [
        ("8 km on bearing 090°", 8.0, 0.0, "km"),
        ("2 m/s on a bearing of 210", -1.0, -root, "m/s"),
        ("10 km N30°E", 5.0, 5.0 * root, "km"),
        ("10 km S 60° W", -5.0 * root, -5.0, "km"),
        ("3 km north + 4000 m due west", -4.0, 3.0, "km"),
        ("3 km N", 0.0, 3.0, "km"),
        ("5 N south", 0.0, -5.0, "N"),
        ("√2 m north-west * 2", -2.0, 2.0, "m"),
        ("10 N ∠ 90°", 0.0, 10.0, "N"),
        ("10∠90° N", 0.0, 10.0, "N"),
        ("(3i + 4j) m s⁻¹ * 2 s", 6.0, 8.0, "m"),
    ] {
        gives(text, Vec2::new(x, y).into(), unit);
    }
}

#[test]
fn a_ball_keeps_the_unit_of_its_place() {
    let ball = "b = ball(at: (0, 500) cm, velocity: (36, 0) km/h, gravity: (0, -10) m/s²)";
    gives(&format!("{ball}; position(b, 500 ms)"), Vec2::new(500.0, 375.0).into(), "cm");
    gives(&format!("{ball}; velocity(b, 0.5) in m/s"), Vec2::new(10.0, -5.0).into(), "m/s");
    gives("position(ball(at: (0, 0), velocity: (36, 0) km/h), 1 min)", Vec2::new(600.0, 0.0).into(), "m");
}

#[test]
fn a_physicists_names_and_the_units_live_together() {
    let given = "m = 2 kg; g = 9.8 m/s²; h = 5 m; s = 10 m; t = 2 s";
    for (formula, number, unit) in [
        ("m*g*h", 98.0, "J"),
        ("mgh", 98.0, "J"),
        ("m g h", 98.0, "J"),
        ("2mg", 39.2, "N"),
        ("2 g h", 98.0, "m²/s²"),
        ("0.5 m h^2", 25.0, "kg m²"),
        ("5 m/s", 5.0, "m/s"),
        ("h + 3 m", 8.0, "m"),
        ("margin = 3 m", 3.0, "m"),
        ("s2 = 3 m", 3.0, "m"),
        ("72 km/h * t", 0.04, "km"),
        ("0.5gt^2", 19.6, "m"),
        ("3 kg m/s / m", 1.5, "m/s"),
    ] {
        numbers(&[(&format!("{given}; {formula}"), number, unit)]);
    }
}

#[test]
fn what_could_be_a_name_or_a_unit_is_refused_with_both_readings() {
    let given = "m = 2 kg; g = 9.8 m/s²; N = 49 N; v = 3 m/s";
    for (formula, readings) in [
        ("2 g", ["2 grams", "2*g"]),
        ("0.3 N", ["0.3 newtons", "0.3*N"]),
        ("h = 5m", ["5 metres", "5*m"]),
        ("M = 3 m", ["3 metres", "3*m"]),
        ("m_B = 2 m", ["2 metres", "2*m"]),
        ("0.5 m * v^2", ["0.5 metres", "0.5*m"]),
        ("5 kg g", ["5 kg gram", "5 kg*g"]),
    ] {
        let error = read(&format!("{given}; {formula}")).err().unwrap_or_else(|| panic!("{formula} was read"));
        assert_eq!(Vec::from_iter(error.corrections.iter().map(|it| &*it.replacement)), readings, "{formula}");
    }
}

#[test]
fn a_product_keeps_its_value_where_nothing_has_a_unit() {
    numbers(&[("g = 9.8; 2 g", 19.6, ""), ("m = 3; s = 2; 4 m/s", 6.0, ""), ("h = 3; 2h^2", 18.0, "")]);
    numbers(&[("north = 4; 2 north", 8.0, ""), ("km = 4; 2 km", 8.0, ""), ("a = 1; t = 2; at = 7; at", 7.0, "")]);
}

#[test]
fn a_mismatch_is_an_error_that_says_what_is_missing() {
    for (lines, words) in [
        ("P = (1, 2) m; v = (3, 4) m/s; P + v", "`P` is a length in m and `v` is a speed in m/s"),
        ("P = (1, 2) m; v = (3, 4) m/s; P + v", "multiply `v` by a time, as in `v * t`"),
        ("10 N - 2 kg", "by an acceleration"),
        ("5 m + 3", "as in `3 m`"),
        ("5 m > 3 s", "cannot be compared"),
        ("(1 m, 2 s)", "the same kind of quantity"),
        ("sin(2 m)", "can have no unit"),
        ("2^(3 s)", "can have no unit"),
        ("lerp((0, 0) m, (1, 1) m, 2 s)", "can have no unit"),
        ("2 kg in m", "cannot be given as a length"),
        ("5 m in furlongs", "not a unit"),
        ("sqrt(4 m)", "would have no unit"),
        ("(5 m) km", "already"),
        ("3 m * 30°", "radians"),
        ("ball(at: (0, 0) m, gravity: (0, -10) m/s)", "`gravity` must be an acceleration"),
    ] {
        let error = read(lines).err().unwrap_or_else(|| panic!("{lines} was read"));
        let said = format!("{} {}", error.message, error.hint.map(|hint| hint.to_string()).unwrap_or_default());
        assert!(said.contains(words), "{lines}: {said}");
    }
}

#[test]
fn the_working_shows_a_conversion_as_a_step() {
    let shown = |lines| {
        let (line, mut env) = read(lines).unwrap();
        Vec::from_iter(working(None, &line.expr, &mut env, Notation::DEFAULT).iter().map(ToString::to_string))
    };
    assert_eq!(shown("a = 5 m; b = 3 cm; a + b"), ["b = 3 cm = 0.03 m", "a + b = 5 m + 0.03 m = 5.03 m"]);
    assert_eq!(shown("v = 72 km/h; v in m/s"), ["v = 72 km/h = 20 m/s"]);
    assert_eq!(shown("m = 4 kg; v = 72 km/h; m * v^2")[0], "v = 72 km/h = 20 m/s");
    assert_eq!(shown("m = 2 kg; a = -3 m/s²; m * a"), ["m*a = (2 kg)*(-3 m/s²) = -6 N"]);
}

type SizedUnits = &'static [(&'static str, f64)];

/// Each kind of quantity as its powers of mass, length and time, with some of its units and their sizes in SI.
#[rustfmt::skip]
const KINDS: [([i32; 3], SizedUnits); 7] = [
    ([1, 0, 0], &[("kg", 1.0), ("g", 1e-3), ("tonne", 1e3)]),
    ([0, 1, 0], &[("m", 1.0), ("cm", 0.01), ("ft", 0.3048), ("mi", 1609.344)]),
    ([0, 0, 1], &[("s", 1.0), ("min", 60.0), ("h", 3600.0)]),
    ([0, 1, -1], &[("m/s", 1.0), ("km/h", 1.0 / 3.6), ("mph", 0.44704)]),
    ([0, 1, -2], &[("m/s²", 1.0), ("ft s^-2", 0.3048)]),
    ([1, 1, -2], &[("N", 1.0), ("kN", 1e3)]),
    ([1, 2, -2], &[("J", 1.0), ("N m", 1.0), ("kWh", 3.6e6)]),
];

/// A random formula, with its value in SI units and its kind.
fn random_formula(rng: &mut fastrand::Rng, depth: usize) -> (String, f64, [i32; 3]) {
    if depth == 0 {
        let (kind, units) = KINDS[rng.usize(..KINDS.len())];
        let [(first, a), (second, b)] = [0; 2].map(|_| units[rng.usize(..units.len())]);
        return (format!("(3 {first} + 2 {second})"), 3.0 * a + 2.0 * b, kind);
    }
    let ((left, a, kind), (right, b, other)) = (random_formula(rng, depth - 1), random_formula(rng, depth - 1));
    let combined = |power: i32| std::array::from_fn(|base| kind[base] + power * other[base]);
    match rng.usize(..3) {
        0 => (format!("({left} * {right})"), a * b, combined(1)),
        1 => (format!("({left} / {right})"), a / b, combined(-1)),
        _ => (format!("sqrt({left}^2 * 4)"), 2.0 * a, kind),
    }
}

#[test]
fn any_formula_has_the_value_that_it_has_in_si_units() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (formula, value, [mass, length, time]) = random_formula(&mut rng, 2);
        let text = format!("{formula} / (1 kg)^{mass} / (1 m)^{length} / (1 s)^{time}");
        let (line, mut env) = read(&text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert!(env.eval(&line.expr).unwrap().matches(&Value::Number(value), 1e-9), "{text}");
        assert!(line.expr.unit.is_plain(), "{text} is in {}", line.expr.unit);
    }
}
