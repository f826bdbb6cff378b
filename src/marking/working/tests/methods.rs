//! Methods other than the question's own, and those that solve an equation.

use super::*;

#[test]
fn another_method_passes() {
    asked(BOUNCE).assert(&[(
        "t = (-0.6, 0.8)\na = v·t = -1.2 - 3.2 = -4.4\nb = v·n = -0.8\na t - b n = (2.64, -3.52) + (0.64, 0.48)\n= (3.28, -3.04)",
        "rrrrr",
        Some(Right),
    )]);
    asked(LENGTH).assert(&[
        ("tan θ = 3/5\nθ = 30.96°\n5/cos θ = 5.83", "rrr", Some(Right)),
        ("c² = 5² + 3²\nc² = 34\nc = 5.83", "rrr", Some(Right)),
    ]);
}

#[test]
fn the_lines_after_an_equation_are_checked_against_it() {
    asked(SLOPE).assert(&[
        ("T sin 30° = 10\nT = 20", "rr", Some(WrongMethod)),
        ("T sin 30° = 10\nT = 5", "rw", Some(Wrong)),
        ("F - 40 sin 35° = 0\nF = 22.9", "rr", Some(Right)),
        ("F - 40 sin 35° = 0\nF = -22.9", "rw", ONE_SLIP),
        ("F/sin 35° = 40\nF/0.574 = 40\nF = 22.96", "rrr", None),
        ("2x + 1 = 7\n2x = 8\nx = 4", "rwf", None),
        ("3x = x + 8\n2x = 8\nx = 4", "rrr", None),
        ("8e² = 3.92\ne² = 0.49\ne = -0.7", "rrr", None),
        ("8e² = 3.92\ne² = 0.49\ne = 0.49", "rrw", None),
        ("e² = 0.49\ne = ±0.7\ne = -0.7", "rrr", None),
        ("cos α = 0.5\nα = 300°", "rr", None),
        ("cos α = 0.5\nα = 30°", "rw", None),
        ("(2, y)·(3, 4) = 0\n6 + 4y = 0\ny = -1.5", "rrr", None),
        ("2k = 6\nk = 3", "rr", None),
    ]);
}

#[test]
fn simultaneous_equations_are_checked_once_there_are_enough() {
    let mix = "a = (3, 1)\nb = (-2, 1)\ns = 3\nw = s * a + 2b\n\
        ask \"$a = {{a}}$, $b = {{b}}$ and $w = {{w}}$ is $s a + t b$. What is $s$?\"\nanswer number s\nmistake 2 \"That is t.\"";
    asked(mix).assert(&[
        ("3s - 2t = 5\ns + t = 5\n2s + 2t = 10\n5s = 15\ns = 3", "rrrrr", Some(Right)),
        ("3s - 2t = 5\ns + t = 5\n5s = 20\ns = 4", "rrwf", ONE_SLIP),
        ("w = s a + t b\n3s - 2t = 5\ns + t = 6", "rrw", None),
        ("3s - 2t = 5\nt = 5 - s\n3s - 2(5 - s) = 5\ns = 3", "rrrr", Some(Right)),
        ("3s - 2t = 5 (1)\ns + t = 5 (2)\n(1) + 2(2): 5s = 15\ndividing, s = 3", "rrrr", Some(Right)),
        ("3s - 2t = 5", "u", Some(Unfinished)),
    ]);
}

#[test]
fn a_general_formula_does_not_hide_the_working_that_uses_it() {
    let bounce = asked(BOUNCE);
    for line in ["s = ut + ½at²", "w² = u² + 2as", "m1u1 + m2u2 = (m1 + m2)w", "distance = speed × time"] {
        assert!(bounce.check(line).lines[0].message.contains("general formula"), "{line}");
    }
    bounce.assert(&[
        ("s = ut + ½at² = 0 + ½(10)(3)² = 45", "r", None),
        ("s = ut + ½at² = 0 + ½(10)(3)² = 30", "w", None),
    ]);
    asked(LENGTH).assert(&[
        ("|v| = p + q\n= √(25 + 9)\n= 5.83", "urr", Some(Right)),
        ("c = a + b\nL = 5 + 3 = 8", "ur", Some(WrongMethod)),
    ]);
}

#[test]
fn a_slip_is_carried_into_a_formula_that_came_before_it() {
    asked(BOUNCE).assert(&[
        ("r = v - 2(v·n)n\nv·n = 1.6 + 2.4 = 4\nr = (2, -4) - 8(0.8, 0.6)\n= (-4.4, -8.8)", "rwff", ONE_SLIP),
        ("r = v - 2(v·n)n\nv·n = 4\nr = (3.28, -3.04)", "rwr", Some(RightDespiteALine)),
        ("r = v - 2(v·n)n\nv·n = 4\nr = (2, -4) + 8(0.8, 0.6)", "rww", None),
    ]);
}

#[test]
fn a_number_that_is_one_mental_step_from_a_slip_is_traced() {
    asked(BOUNCE).assert(&[
        ("v·n = 1.6 + 3.4 = 5\nr = (2, -4) - 10(0.8, 0.6)\n= (-6, -10)", "wff", ONE_SLIP),
        // Neither of these would reach the answer with the right dot product.
        ("v·n = 1.6 + 3.4 = 5\nr = (2, -4) + 10(0.8, 0.6)\n= (10, 2)", "wrr", Some(Wrong)),
        ("v·n = 1.6 + 3.4 = 5\nr = (2, -4) - 15(0.8, 0.6)\n= (-10, -13)", "wrr", Some(Wrong)),
    ]);
    // The 5 of the second line is the question's, and no copy of the slip.
    let product = "a = (-1, 5)\nb = (-5, 3)\nask \"Multiply $a = {{a}}$ by $b = {{b}}$.\"\nanswer number dot(a, b)\nmistake 2 \"No.\"";
    asked(product).assert(&[
        ("-1 × -5 = -5\n5 × 3 = 15\n15 - 5 = 10", "wrr", ONE_SLIP),
        ("-1 × -5 = -5\n5 × 3 = 15", "wr", None),
    ]);
}
