//! The ways in which a line is written on paper, and the rounding that it may have.

use super::*;

#[test]
fn words_accents_and_names_are_read() {
    asked(BOUNCE).assert(&[
        ("so v·n̂ = -0.8\nTherefore, r = v⃗ − 2(v⃗·n̂)n̂\n∴ r = (3.28, −3.04).", "rrr", Some(Right)),
        ("entonces d = v.n = -0.8 ⇒ v' = v - 2 d n\npor lo tanto v′ = 3.28i - 3.04j", "rr", Some(Right)),
        (
            "Dot product: v·n = -0.8 < 0\nnormal part = (v·n)n = (-0.64, -0.48)\nv - 2(-0.64, -0.48) = 3.28, -3.04",
            "rrr",
            Some(Right),
        ),
        ("v·n = v_x n_x + vy ny = -0.8 because n is a unit vector", "r", None),
        ("x = 2 + 1.6(0.8) = 3.28, y = -4 + 1.6(0.6) = -3.04\nx = 3.28, y = -3.04", "rr", Some(Right)),
        ("v·n = 2(0,8) - 4(0,6) = -0,8\nr = (2; -4) + 1,6(0,8; 0,6) = (3,28; -3,04)", "rr", Some(Right)),
        ("r = v - 2dn\nd = v·n = -0.8\nr = (3.28, -3.04)", "rrr", Some(Right)),
        ("v = v - 2(v·n)n = (3.28, -3.04)\ncheck: |v| = √20", "rr", Some(Right)),
        ("v = (2, -4) + 1.6(0.8, 0.6)\nv = (3.28, -3.04)", "rr", Some(Right)),
        ("v - 2(v·n)n = (3.28, -3.04)\nso v = (3.28, -3.04)", "rr", Some(Right)),
        ("cos θ = v·n/|v||n| = -0.179\nv cos θ = -0.8", "rr", None),
        ("A = (1, 1), B = (4, 5)\nAB = 5\n2 × AB = 10", "rrr", None),
        ("A = (1, 1), B = (4, 5)\nAB = 7", "rw", None),
        ("v·n > 0", "w", None),
    ]);
    asked(LENGTH).assert(&[
        ("Using Pythagoras\nlength = √(5² + 3²)\nlength = √34 ≈ 5.83 (3 s.f.)", "urr", Some(Right)),
        ("1) the length of v = sqrt(25+9)\n2) so the answer is 5.83 units", "rr", Some(Right)),
        ("v̂ = v/|v| = (0.857, -0.514)\n|v̂| = 1", "rr", None),
        ("L = √34\nL = 5.93", "rw", ONE_SLIP),
        ("v = |v| = 5.83 to 2 d.p.", "r", Some(Right)),
        ("a₁ = 25\na_2 = 9\n√(a1 + a₂) = 5.83", "rrr", Some(Right)),
    ]);
    asked(SLOPE).assert(&[
        ("W = mg = 4 x 10 = 40\nF = Wsinθ\nF = 40sin35\nF = 22.9 N up the slope", "rrrr", Some(Right)),
        ("F = 4 × 10 = 40\nF = 40 cos(90 - θ) = 22.9", "rr", Some(Right)),
        ("1/2 g 3² = 45", "r", None),
        ("35° × π/180 = 0.611\ncos⁻¹ 0.5 = 60\natan2(-3, 4) = -36.9° = 323.1°", "rrr", None),
    ]);
}

#[test]
fn an_unread_line_says_why() {
    let length = asked(LENGTH);
    let message = |text| length.check(text).lines.remove(0).message;
    length.assert(&[
        ("|v| = (3 +", "u", Some(Unfinished)),
        ("L =", "u", None),
        ("L = q + 1", "u", None),
        ("1/0 = 2", "u", None),
    ]);
    assert!(message("|v| = (3 +").starts_with("This line cannot be read: "));
    assert!(message("L = q + 1").contains("has no value yet"), "{}", message("L = q + 1"));
    assert_eq!(message("hello there"), "This line has no maths to check.");
}

#[test]
fn rounding_is_allowed_and_nothing_more() {
    let right = [
        "√34 = 5.8",
        "√34 ≈ 6",
        "√34 = 5.831",
        "5.83 = √34",
        "2/3 = 0.66",
        "1234 × 2 = 2470",
        "√2 × √2 = 1.41 × 1.41 = 2",
        "49 cos 25° = 49 × 0.9 = 44.1",
        "49 cos 25° = 49 × 0.906 = 44.4",
        "v/|v| = (0.86, -0.51)",
        "(1000, 0.004) = (1000, 0)",
    ];
    let wrong = [
        "√34 = 5.9",
        "√34 = 5.80",
        "7/2 = 4",
        "1.8 - 3.2 = -1.5",
        "1.8 - 3.2 = -1",
        "100 + 23 = 120",
        "1.25 + 2.25 = 3.51",
        "3(0.6) - 4(0.8) = 1.8 - 3.3",
        "2v = (10, -6.1)",
        "0.2 × 0.2 = 0",
        "180° - 30° = 510°",
    ];
    let length = asked(LENGTH);
    length.assert(&[right.map(|text| (text, "r", None)), wrong.map(|text| (text, "w", None))].concat());
    length.assert(&[
        ("L = |v| = 5.8\n100L = 580\n100L = 583", "rrr", None),
        ("L = |v| = 5.8\n100L = 590", "rw", None),
        ("|v| = 5.83\n5.83 × 100 = 583.1", "rr", None),
    ]);
}

#[test]
fn a_line_is_typeset_with_its_own_digits_and_no_verdict() {
    let bounce = asked(BOUNCE);
    let typeset = |text| bounce.check(text).lines.remove(0).typeset;
    assert_eq!(typeset("so θ = 1/4 ≈ 0.250").text(None).to_string().replace(' ', ""), "soθ=1/4≈0.250");
    assert_eq!([typeset("v·n = 4").unreadable, typeset("v·n = -0.8").unreadable], [None, None]);
    assert!(typeset("v·n = )").unreadable.is_some());
}

#[test]
fn shorthand_is_read_as_it_is_meant() {
    asked(LENGTH).assert(&[
        ("-1 x -5 = 5\n5 x 3 = 15", "rr", None),
        ("-1 x -5 = -5\n5 x 3 = 15", "wr", None),
        ("3x0.6 + -4x0.8 = -1.4\n2x3x4 = 24", "rr", None),
        ("3x0.6 = 2.4", "w", None),
        ("x = 2\n5 x 3 = 15\n2 x - 5 = -1\n3x-5 = 1", "rrrr", None),
        ("6 = 1.5 x w\nw = 5", "rw", None),
        ("root 34 = 5.83", "r", Some(Right)),
        ("the square root of 34 = 7", "w", None),
        ("u = 20, g = 10\nu²/2g = 20\nu^2/2g = 20\n1/2 g = 5", "rrrr", None),
        ("50cos60 × 4 = 100\n50 sin 30° * 4 = 100", "rr", None),
        ("0 = 100 - 20s\ns = 5", "rr", None),
        ("0 = 100 - 20s\ns = 4", "rw", None),
    ]);
}

#[test]
fn a_rounded_result_can_stand_for_the_exact_one_in_a_later_side() {
    asked(LENGTH).assert(&[
        ("cos θ = 5/|v|\n|v| = √34 = 5.83\ncos θ = 5/5.83 = 0.858\nθ = 31°", "rrrr", None),
        ("cos θ = 5/|v|\n|v| = √34 = 5.83\ncos θ = 5/5.93", "rrw", None),
    ]);
}
