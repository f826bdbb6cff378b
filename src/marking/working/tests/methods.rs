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
