//! Units on a board: typed lines, size boxes, drags, constructions, renaming and completions.

use strum::IntoEnumIterator;

use super::*;
use crate::built_in::blank_board;
use crate::edit::Label;
use crate::expr::{FUNCTIONS, TypedLine};
use crate::figure::{Shape, turned};
use crate::syntax::parse_unit;

fn on(lesson: &Lesson) -> Board<'_> {
    Board { lesson, step: 0 }
}

/// Enters each line, and fits the view after it, as the window does.
#[track_caller]
fn board(lines: &[&str]) -> Lesson {
    let blank = Lesson::parse("board", &blank_board(Locale::English)).unwrap();
    lines.iter().fold(blank, |lesson, line| {
        on(&on(&lesson).enter(line).unwrap_or_else(|why| panic!("{line}: {why}"))).fit_view().unwrap()
    })
}

fn names(lesson: &Lesson) -> Vec<String> {
    on(lesson).entries().into_iter().filter(|entry| entry.part_of.is_none()).map(|entry| entry.name).collect()
}

fn last_working(lesson: &Lesson) -> String {
    lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).workings.pop().unwrap().plain
}

#[track_caller]
fn assert_has(lesson: &Lesson, text: &str) {
    assert!(lesson.source.contains(text), "no `{text}` in\n{}", lesson.source);
}

#[track_caller]
fn assert_equal(lesson: &Lesson, first: &str, second: &str) {
    let value = |formula: &str| {
        let expr = TypedLine::read(formula, &on(lesson).scope()).unwrap_or_else(|why| panic!("{formula}: {why}")).expr;
        (lesson.values(0, &Inputs::default()).eval(&expr).unwrap(), expr.unit)
    };
    let (first, second) = (value(first), value(second));
    assert!(first.0.matches(&second.0, 1e-12) && first.1 == second.1, "{first:?} is not {second:?}\n{}", lesson.source);
}

/// The tail and the tip of the arrow that each statement draws.
fn arrows(lesson: &Lesson) -> Vec<[Vec2; 2]> {
    let marks = on(lesson).opening_figure().marks.into_iter().filter(|mark| mark.id.1 == 0);
    marks.filter_map(|mark| if let Shape::Arrow { from, to } = mark.shape { Some([from, to]) } else { None }).collect()
}

fn drawn(lesson: &Lesson, ends: [Vec2; 2]) -> Lesson {
    let figure = on(lesson).opening_figure();
    let spot = |at: Vec2| {
        let snap_point = on(lesson).snap_points(&figure).into_iter().find(|it| (it.at - at).length() < 1e-9);
        snap_point.map_or(Endpoint::Free(at), Endpoint::On)
    };
    on(lesson).draw(Tool::Vector, &ends.map(spot), &figure).unwrap()
}

fn sized(lesson: &Lesson, statement: usize, size: f64, unit: &str, bearing: f64) -> Lesson {
    let (value, unit) = (turned(size, 90.0 - bearing).into(), parse_unit(unit).unwrap());
    let sized = on(lesson).sized(statement, &Quantity { value, unit, form: WrittenForm::SizeAndBearing });
    on(&sized.unwrap_or_else(|why| panic!("{why}\n{}", lesson.source))).fit_view().unwrap()
}

fn made(lesson: &Lesson, offer: Construction, statements: &[usize]) -> Result<Lesson, BoardError> {
    let picks: Vec<_> = statements.iter().map(|&statement| SelectedMark { statement, edge: None }).collect();
    on(lesson).make(offer, &picks, &on(lesson).opening_figure())
}

fn tip_to_tail() -> Lesson {
    let first = drawn(&board(&[]), [Vec2::new(-2.0, -1.0), Vec2::new(1.0, 3.0)]);
    drawn(&first, [Vec2::new(1.0, 3.0), Vec2::new(4.0, 3.0)])
}

#[test]
fn a_typed_quantity_is_an_input_of_the_right_sort() {
    for (line, entry, statement) in [
        ("F = (3, 4) N", "vector F", "drag F = (3, 4) N colour"),
        ("(3i + 4j) m s⁻¹", "vector a", "drag a = (3i + 4j) m s⁻¹ colour"),
        ("v = 4 m/s on bearing 230°", "vector v", "drag v = 4 m/s on bearing 230° colour"),
        ("10 km N30°E", "vector a", "drag a = 10 km on bearing 30° colour"),
        ("T = 20 N ∠ 30°", "vector T", "drag T = polar(20 N, 30°) colour"),
        ("A(1 m, 2 m)", "point A", "drag A = (1, 2) m\npoint A"),
        ("p = [(0, 0), (4, 0), (0, 3)] cm", "polygon p", "drag p = [(0, 0), (4, 0), (0, 3)] cm up to"),
        ("m = 2 kg", "number m", "slider m = 2 kg from 0 to 5\n"),
        ("h = 5m", "number h", "slider h = 5 m from 0 to 10\n"),
        ("g = 9.8 m/s²", "number g", "slider g = 9.8 m/s² from 0 to 20 step 0.1\n"),
        ("M = 6e24 kg", "M = 6e24 kg", "\nM = 6e24 kg\nwork M"),
    ] {
        let lesson = board(&[line]);
        assert_eq!(names(&lesson), [entry]);
        assert_has(&lesson, statement);
    }
}

#[test]
fn a_formula_is_worked_out_in_its_unit() {
    for (lines, result) in [
        (&["m = 2 kg", "g = 9.8 m/s²", "h = 5 m", "m*g*h"][..], "= 98 J"),
        (&["m = 2 kg", "g = 9.8 m/s²", "mg"], "= 19.6 N"),
        (&["m = 2 kg", "g = 9.8 m/s²", "m = 3 tonnes", "m g"], "= 29400 N"),
        (&["m = 2 kg", "g = 9.8 m/s²", "500 grams * g"], "= 4.9 N"),
        (&["m = 2 kg", "k = 3", "k metres"], "= 3 m"),
        (&["v = (3, 4) m/s", "v in km/h"], "= (10.8, 14.4) km/h"),
        (&["v = (3, 0) m/s", "F = (0, 2) N", "cross(v, F)"], "= 6 W"),
        (&["A(1 m, 2 m)", "B(400 cm, 6 m)", "|AB| in m"], "= 5 m"),
    ] {
        let working = last_working(&board(lines));
        assert!(working.ends_with(result), "{lines:?}: {working}");
    }
}

#[test]
fn a_drag_keeps_the_unit_the_form_and_the_scale() {
    let lesson = board(&["F = (3, 4) N", "v = 4 m/s on bearing 230°", "w = (1i + 2j) m/s", "m = 2 kg"]);
    let vector = |x, y| Value::from(Vec2::new(x, y));
    let values = [("F", vector(0.3, 0.4)), ("v", turned(3.5, -35.0).into()), ("w", vector(2.0, -1.0))];
    let values = values.into_iter().chain([("m", Value::Number(2.5))]).map(|(name, value)| (name.into(), value));
    let moved = on(&lesson).open_on(&values.collect()).unwrap();
    for text in ["F = (0.3, 0.4) N", "v = 3.5 m/s on bearing 125°", "w = (2i - 1j) m/s", "m = 2.5 kg from"] {
        assert_has(&moved, text);
    }
    assert!((arrows(&moved)[0][1] * 10.0 - arrows(&lesson)[0][1]).length() < 1e-12);
}

#[test]
fn a_typed_size_fits_the_view_whatever_its_number() {
    for (size, unit) in [(0.02, "N"), (4.0, "m/s"), (49.0, "N"), (30_000.0, "N"), (400.0, "km"), (0.05, "m")] {
        let lesson = sized(&drawn(&board(&[]), [Vec2::ZERO, Vec2::new(3.0, 2.0)]), 0, size, unit, 90.0);
        let larger = on(&lesson).enter(&format!("w = (0, {}) {unit}", 20.0 * size)).unwrap();
        for length in [arrows(&lesson)[0][1].length(), arrows(&larger)[1][1].length()] {
            assert!((1.5..=7.5).contains(&length), "{size} {unit} is {length} squares long");
        }
        assert_eq!(names(&lesson), ["vector a"]);
        assert!(!on(&on(&lesson).remove(0).unwrap()).fit_view().unwrap().source.contains("scale"));
    }
}

#[test]
fn a_boat_in_a_current_has_the_same_resultant_in_whatever_order_it_is_built() {
    let with_sizes = |lesson: &Lesson| sized(&sized(lesson, 0, 4.0, "m/s", 0.0), 1, 10.8, "km/h", 90.0);
    let with_sum = |lesson: &Lesson| made(lesson, Construction::Sum, &[0, 1]).unwrap();
    let with_arrow = |lesson: &Lesson| drawn(lesson, [arrows(lesson)[0][0], arrows(lesson)[1][1]]);
    let drawn_resultants = [with_arrow(&with_sizes(&tip_to_tail())), with_sizes(&with_arrow(&tip_to_tail()))];
    drawn_resultants.iter().for_each(|lesson| assert_equal(lesson, "c in m/s", "(3, 4) m/s"));
    let sums = [with_sum(&with_sizes(&tip_to_tail())), with_sizes(&with_sum(&tip_to_tail()))];
    for lesson in sums.iter().chain(&drawn_resultants) {
        let dragged = on(lesson).open_on(&[("a".into(), Vec2::new(-1.0, 2.0).into())].into()).unwrap();
        for lesson in [lesson, &dragged] {
            let [boat, current, resultant] = arrows(lesson)[..] else { panic!("{}", lesson.source) };
            let gaps = [boat[1] - current[0], boat[0] - resultant[0], current[1] - resultant[1]];
            assert!(gaps.iter().all(|gap| gap.length() < 1e-9), "{}", lesson.source);
        }
        assert_equal(lesson, "a + b", "(3, 4) m/s");
    }
}

#[test]
fn bearings_from_one_place_share_a_north_line() {
    let north_lines = |lesson: &Lesson| {
        let labels = on(lesson).opening_figure().marks.into_iter().filter_map(|mark| mark.label);
        labels.filter(|label| label.to_string() == "N").count()
    };
    let apart = sized(&sized(&tip_to_tail(), 0, 4.0, "m/s", 30.0), 1, 5.0, "km/h", 90.0);
    for lesson in [apart, board(&["4 m/s on bearing 30°", "5 km/h east"])] {
        let lesson = made(&lesson, Construction::Sum, &[0, 1]).unwrap();
        assert!(on(&lesson).shows_bearing(on(&lesson).scene().marks.len() - 1));
        assert_eq!(north_lines(&lesson), 1);
    }
}

#[test]
fn every_construction_on_arrows_with_units_is_drawn_where_a_plain_one_is() {
    let plain = board(&["a = (3, 1)", "b = (-1, 2)", "P = (2, 4)"]);
    let source = plain.source.replace("(3, 1)", "(30, 10) N scale 10").replace("(-1, 2)", "(-0.01, 0.02) kN");
    let forces = Lesson::parse("board", &source).unwrap();
    let points =
        |lesson: &Lesson| Vec::from_iter(on(lesson).opening_figure().marks.iter().flat_map(|it| it.shape.points()));
    let chosen = board(&["a = (30, 10) N", "b = (-0.01, 0.02) kN", "P = (2, 4)"]);
    for forces in [forces, chosen] {
        for statements in [&[0][..], &[0, 1], &[2, 0]] {
            let picks: Vec<_> = statements.iter().map(|&statement| SelectedMark { statement, edge: None }).collect();
            for offer in on(&plain).constructions(&picks, &on(&plain).opening_figure()) {
                let (wanted, found) = (made(&plain, offer, statements).unwrap(), made(&forces, offer, statements));
                if offer == Construction::Projectile {
                    assert_eq!(found.unwrap().source.matches("ball(").count(), 0);
                    continue;
                } else if offer == Construction::Ball {
                    assert!(found.unwrap_err().to_string().contains("a force in N"));
                    continue;
                }
                let found = found.unwrap_or_else(|why| panic!("{offer:?}: {why}"));
                let is_same = points(&wanted).iter().zip(points(&found)).all(|(a, b)| (*a - b).length() < 1e-9);
                assert!(is_same && points(&wanted).len() == points(&found).len(), "{offer:?}\n{}", found.source);
            }
        }
    }
    let unlike = board(&["v = (3, 0) m/s", "F = (0, 2) N"]);
    let why = made(&unlike, Construction::Sum, &[0, 1]).unwrap_err().to_string();
    assert!(why.contains("a speed in m/s") && why.contains("a force in N"), "{why}");
}

#[test]
fn an_arrow_stays_on_the_tip_that_it_was_moved_to_when_the_scale_or_the_kind_changes() {
    let lesson = board(&["a = (3, 1) m/s", "b = (1, 1) N"]);
    let figure = on(&lesson).opening_figure();
    let tip = on(&lesson).snap_points(&figure).into_iter().find(|it| (it.statement, it.index) == (0, 1)).unwrap();
    let moved = on(&lesson).move_arrow(1, Endpoint::On(tip), &figure).unwrap();
    for lesson in [sized(&moved, 0, 300.0, "km/h", 10.0), sized(&moved, 0, 2.0, "km", 200.0), moved] {
        assert!((arrows(&lesson)[0][1] - arrows(&lesson)[1][0]).length() < 1e-9, "{}", lesson.source);
    }
}

#[test]
fn a_letter_is_new_where_a_unit_would_make_no_sense() {
    for (lines, entries) in [
        (&["P + 2s"][..], &["number P", "number s", "P + 2s"][..]),
        (&["P(1, 2)", "F = (3, 4) N", "P + 2s"], &["point P", "vector F", "vector s", "P + 2s"]),
        (&["a = (1, 2)", "a + 2 s"], &["vector a", "vector s", "a + 2 s"]),
        (&["y = m x + c"], &["number m", "number c", "y = m x + c"]),
        (&["y = mx + c"], &["number m", "number c", "y = mx + c"]),
        (&["mg"], &["number m", "vector g", "mg"]),
        (&["m g"], &["number m", "vector g", "m g"]),
        (&["T = 2mg"], &["number m", "vector g", "T = 2mg"]),
        (&["u + at"], &["vector u", "vector a", "number t", "u + at"]),
        (&["F = (3, 4) N", "F + b"], &["vector F", "vector b", "F + b"]),
    ] {
        assert_eq!(names(&board(lines)), entries);
    }
    for (line, words) in [("5 m + 3", "`3 m`"), ("5 m + 3 s", "a time in s"), ("5 m in furlongs", "not a unit")] {
        let why = on(&board(&[])).enter(line).map(|lesson| lesson.source).unwrap_err().to_string();
        assert!(why.contains(words), "{line}: {why}");
    }
}

#[test]
fn what_could_be_a_name_or_a_unit_offers_both_and_each_can_be_entered() {
    for given in ["g = 9.8", "g = 9.8 m/s²"] {
        let lesson = board(&[given]);
        let Err(BoardError::Diagnostic(why)) = on(&lesson).enter("x = 2 g") else { panic!("{given}") };
        let [as_unit, as_product] = [0, 1].map(|it| on(&lesson).enter(&why.corrections[it].apply("x = 2 g").unwrap()));
        assert_equal(&as_unit.unwrap(), "x", "2 grams");
        assert_equal(&as_product.unwrap(), "x", "g + g");
    }
}

#[test]
fn renaming_keeps_every_unit_and_every_value() {
    let renamed = |lesson: &Lesson, name: &str| {
        let (labelled, statement) = on(lesson).labelled(0, &Label::Maths(name.into())).unwrap();
        on(&labelled).named_as_labelled(statement).unwrap_or(labelled)
    };
    let lesson = board(&["a = (3, 4) N", "k = 2", "E = dot(a, (1, 1) m)", "G = k*a + (1, 0) N", "d = (k, 0) m"]);
    for name in ["N", "m", "g", "s", "W", "kg", "mg", "km", "k", "north"] {
        let after = renamed(&renamed(&lesson, name), "R");
        for lesson in [renamed(&lesson, name), after] {
            assert_equal(&lesson, "E", "7 joules");
            assert_equal(&lesson, "G", "(7, 8) newtons");
            assert_equal(&lesson, "d", "(2, 0) metres");
            assert!(names(&lesson)[3].ends_with("(1, 0) N"), "{name}: {:?}", names(&lesson));
        }
    }
    let weight = renamed(&board(&["a = (0, -49) N", "b = (0, 49) N"]), "N");
    assert_has(&weight, "drag N = (0, -49) N");
    assert_eq!(names(&renamed(&board(&["g = (0, -2)", "mg"]), "a"))[2], "ma");
}

#[test]
fn a_typed_label_has_an_upright_unit() {
    for (typed, written) in [
        ("W = 49 N", r#""$W = 49\ \text{N}$""#),
        ("v = 60 mph", r#""$v = 60\ \text{mph}$""#),
        ("a = 9.8m/s^2", r#""$a = 9.8\ \text{m/s²}$""#),
        ("F = 0.3N", r#""$F = 0.3N$""#),
        ("m_1 g", r#""$m_1 g$""#),
        ("T = 2 m g", r#""$T = 2 m g$""#),
        ("8 km", r#""8 km""#),
    ] {
        assert_eq!(Label::guess(typed).quoted(), written);
    }
}

#[test]
fn a_half_typed_word_is_completed_by_what_can_stand_there() {
    let lesson = board(&["wind = (3, 0) m/s", "g = 9.8 m/s²", "a = (1, 2)"]);
    for (typed, completed) in [
        ("a + wi", Some("a + wind")),
        ("2 * refl", Some("2 * reflect(")),
        ("5 km/", Some("5 km/h")),
        ("(3, 4) newt", Some("(3, 4) N")),
        ("500 gr", Some("500 grams")),
        ("wind in kn", Some("wind in knots")),
        ("4 m/s on", Some("4 m/s on bearing ")),
        ("a/le", Some("a/length(")),
        ("wind + a", None),
        ("wind + 2m", None),
        ("3 km/h", None),
        ("speed_sc", None),
        ("", None),
    ] {
        let Completions { span, offers, .. } = on(&lesson).completions(typed, typed.len());
        assert_eq!(offers.first().map(|offer| [&typed[..span.start], &offer.text].concat()).as_deref(), completed);
    }
    assert_eq!(on(&lesson).completions("si", 2).offers[0].text, "sin(");
    let help = |typed: &str| on(&lesson).completions(typed, typed.len()).open_call.map(|call| call.title);
    assert_eq!([help("dot(unit(a), (1, "), help("dot(a, a)")], [Some("dot(a, b)".into()), None]);
    let text = "√(é + 5 µ/ wind) ∠ 30° in km/h";
    assert!((0..text.len() + 2).all(|cursor| text.get(on(&lesson).completions(text, cursor).span).is_some()));
}

#[test]
fn every_function_has_its_help_in_every_language() {
    for locale in Locale::iter() {
        let lesson = Lesson::parse("board", &blank_board(locale)).unwrap();
        for function in FUNCTIONS.iter().copied().flatten() {
            let offer = on(&lesson).completions(function.name, usize::MAX).offers.remove(0);
            assert_eq!(offer.title, function.signature());
            assert_eq!(offer.help == function.help, locale == Locale::English, "{} in {locale}", function.name);
        }
    }
}
