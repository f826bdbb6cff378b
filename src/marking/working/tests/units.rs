//! Lines that have units, or that leave them out on the way.

use super::*;

/// The answer is 58.8 sin 20° = 20.11 N.
const FRICTION: &str = r#"pick m from [6] kg
pick theta from [20°]
g = 9.8 m/s²
ask "A box of {{m}} rests on a slope of {{theta}}. With $g = {{g}}$, how large is the friction?"
answer number m * g * sin(theta)
mistake m * g * cos(theta) "That is the normal force.""#;

/// The answer is 200 m.
const JOURNEY: &str = r#"v = 72 km/h
t = 10 s
ask "How far does a car go at $v = {{v}}$ in $t = {{t}}$?"
answer number v * t in m
mistake 720 m "That has km/h for m/s.""#;

#[test]
fn a_middle_side_may_leave_out_its_unit() {
    asked(FRICTION).assert(&[
        ("W = mg = 6 × 9.8 = 58.8 N\nF = W sin θ = 58.8 × 0.342 = 20.1 N", "rr", Some(Right)),
        ("F = m g sin 20°\n= 6 kg × 9.8 m/s² × sin 20°\n= 20.1 newtons up the slope", "rrr", Some(Right)),
        ("m = 6 kg, g = 9.8 ms⁻²\nW = 6g = 58.8N\nF = Wsin20 = 0.0201 kN", "rrr", None),
        ("F - mg sin θ = 0\nF = 20.1 N", "rr", Some(Right)),
        ("N = mg cos θ = 55.3 N\nF = N tan θ = 20.1 N", "rr", Some(Right)),
        ("h = 5 m\nE = mgh = 294 J\n½ m 10² = 300 J\n2 mg = 117.6 N", "rrrr", None),
        ("T sin 30° = 2 kN\nT = 4000 N", "rr", None),
        ("W = mg = 6 × 9.8 = 56.8 N\nF = W sin θ = 19.4 N", "wf", ONE_SLIP),
        ("F = mg cos θ = 55.3 N", "r", Some(WrongMethod)),
    ]);
}

#[test]
fn a_conversion_is_checked() {
    asked(JOURNEY).assert(&[
        ("72 km/h = 20 m/s\nd = 20 × 10 = 200 m", "rr", Some(Right)),
        ("v = 72km/h = 72/3.6 = 20m/s\nd = vt = 200 m", "rr", Some(Right)),
        ("d = v t = 0.2 km = 0.2 × 1000 = 200 m", "r", Some(Right)),
        ("0.05 m = 0.05 × 100\n= 5 cm\n5 m + 3 cm = 5.03 m", "rrr", None),
        ("u = v + 3t", "r", None),
        ("v = 72 km/h = 72/3.6 = 25 m/s\nd = vt = 250 m", "wf", ONE_SLIP),
        ("v + t = 82", "u", None),
    ]);
}

#[test]
fn a_unit_is_fine_where_the_question_has_none() {
    asked(LENGTH).assert(&[("d = √(25 + 9)\n= 5.83 m", "rr", Some(Right))]);
}

#[test]
fn slips_with_units_are_named() {
    let (friction, journey) = (asked(FRICTION), asked(JOURNEY));
    let cases = [
        (&journey, "72 km/h = 72 m/s", Slip::Conversion),
        (&journey, "72 km/h = 259.2 m/s", Slip::Conversion),
        (&friction, "W = mg = 6 × 9.8 = 58.8 kg", Slip::WrongUnit),
        (&friction, "mg sin θ = 53.7 N", Slip::DegreesForRadians),
    ];
    let found = cases.map(|(asked, text, _)| (text, asked.check(text).lines[0].slip));
    assert_eq!(found, cases.map(|(_, text, slip)| (text, Some(slip))));
}

#[test]
fn the_lines_that_are_offered_have_units_and_pass() {
    for asked in [asked(FRICTION), asked(JOURNEY)] {
        let text = super::seeded::asked_for(&asked.lesson.questions[0], &asked.problem).join("\n");
        assert!(text.ends_with(" N") || text.ends_with("200 m"), "{text}");
        asked.assert(&[(&text, &"r".repeat(text.lines().count()), Some(Right))]);
    }
}

#[test]
fn a_wrong_last_unit_or_early_rounding_is_a_slip_and_no_wrong_method() {
    asked(FRICTION).assert(&[
        ("F = 58.8 sin 20° = 20.1 kg", "r", ONE_SLIP),
        ("F = 58.8 sin 20° = 20.1 kN", "r", ONE_SLIP),
        ("F = 20.1 kg", "r", Some(Wrong)),
        ("tan 70° = 2.7\ncos 20° = 0.94\nF = 58.8 × 0.94/2.7 = 20.5 N", "rrr", ONE_SLIP),
        ("F = 58.8 tan 20° = 21.4 N", "r", Some(WrongMethod)),
    ]);
}

#[test]
fn a_ratio_of_two_quantities_has_no_unit() {
    let ratio =
        "a = 8 m\nb = 2 m\nask \"How many times as long as {{b}} is {{a}}?\"\nanswer number a / b\nmistake 6 \"No.\"";
    asked(ratio).assert(&[("8/2 = 4", "r", Some(Right)), ("8/2 = 4 m", "r", Some(Unfinished))]);
}

#[test]
fn a_letter_after_a_number_is_a_unit_or_an_unknown_as_the_other_side_shows() {
    asked(JOURNEY).assert(&[
        ("30g = 0.03kg\nL = 5m = 500 cm", "rr", None),
        ("30g = 0.3kg", "w", None),
        ("0² = 20² + 2(-10)s\n-400 = -20s\ns = 20m", "rrr", None),
        ("400 = 20s\ns = 25", "rw", None),
    ]);
}

#[test]
fn a_size_may_be_given_a_sign() {
    asked(FRICTION).assert(&[("g = -9.8\nmg = -58.8", "rr", None), ("g = -8.9", "w", None)]);
}
