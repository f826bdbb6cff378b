//! Workings as students write them. `seeded.rs` tries every built-in question.

mod methods;
mod reading;
mod seeded;
mod units;

use super::WorkingOutcome::{self, *};
use super::{CheckedWorking, LinePiece, LineVerdict, Slip};
use crate::eval::Budget;
use crate::expr::Notation;
use crate::lesson::Lesson;
use crate::marking::{Grade, Problem};

/// v·n = −0.8, and the answer is (3.28, −3.04). The student is shown neither `r` nor `d`.
const BOUNCE: &str = r#"v = (2, -4)
n = (0.8, 0.6)
arrow n
ask "$\vec v = {{v}}$ meets a wall whose unit normal is $\hat n = {{n}}$. What is it afterwards?"
r = v - 2 * dot(v, n) * n
d = 99
answer vector r
mistake v - dot(v, n) * n "That takes it away once.""#;

/// The answer is √34.
const LENGTH: &str = r#"v = (5, -3)
ask "How long is $\vec v = {{v}}$?"
answer number length(v)
mistake abs(v.x) + abs(v.y) "That goes round the corner.""#;

/// The answer is 40 sin 35° = 22.94.
const SLOPE: &str = r#"pick theta from [35°]
pick m from [4]
ask "A box of {{m}} kg is on a slope of {{theta}}, and $g = 10$. How many newtons is the friction?"
answer number m * 10 * sin(theta)
mistake m * 10 * cos(theta) "That is the normal force.""#;

struct Asked {
    lesson: Lesson,
    problem: Problem,
}

fn asked(statements: &str) -> Asked {
    let text = format!("# T\n## S\nHi\n```question q\n{statements}\n```\n");
    let lesson = Lesson::parse("test", &text).unwrap_or_else(|diagnostics| panic!("{diagnostics:?}"));
    let problem = lesson.questions[0].problem(1, &mut { Budget::BRIEF }).unwrap();
    Asked { lesson, problem }
}

/// The first letter of each line's verdict.
fn letters(checked: &CheckedWorking) -> String {
    checked.lines.iter().filter_map(|line| line.verdict.to_string().chars().next()).collect()
}

impl Asked {
    fn check(&self, text: &str) -> CheckedWorking {
        self.lesson.questions[0].check_working(&self.problem, text, Notation::DEFAULT)
    }

    /// Each case is a working, the first letters of its verdicts, and its outcome if that matters.
    #[track_caller]
    fn assert(&self, cases: &[(&str, &str, Option<WorkingOutcome>)]) {
        let failure = |&(text, verdicts, outcome): &(&str, &str, Option<WorkingOutcome>)| {
            let checked = self.check(text);
            let messages: Vec<&str> = checked.lines.iter().map(|line| line.message.as_str()).collect();
            (letters(&checked) != verdicts || outcome.is_some_and(|outcome| outcome != checked.outcome)).then(|| {
                format!(
                    "{text:?} is {} {:?}, not {verdicts} {outcome:?}: {messages:?}",
                    letters(&checked),
                    checked.outcome
                )
            })
        };
        let failures: Vec<String> = cases.iter().filter_map(failure).collect();
        assert!(failures.is_empty(), "{}", failures.join("\n"));
    }
}

const ONE_SLIP: Option<WorkingOutcome> = Some(RightMethod { slips: 1 });

#[test]
fn a_right_working_passes_line_by_line() {
    let text = "v·n = 2(0.8) + (−4)(0.6) = −0.8\nr = v − 2(v·n)n\n\n= (2, −4) + 1.6(0.8, 0.6)\n= (3.28, −3.04)";
    let checked = asked(BOUNCE).check(text);
    assert_eq!((letters(&checked).as_str(), checked.outcome), ("rrrr", Right));
    assert_eq!(checked.answer, "(3.28, -3.04)");
    assert_eq!(checked.lines.iter().map(|line| line.index).collect::<Vec<_>>(), [0, 1, 3, 4]);
}

#[test]
fn a_slip_is_found_at_its_sign_and_the_rest_follows() {
    let checked = asked(BOUNCE).check("v·n = 1.6 + 2.4 = 4\nr = v - 2(v·n)n\n= (2, -4) - 8(0.8, 0.6)\n= (-4.4, -8.8)");
    assert_eq!((letters(&checked).as_str(), Some(checked.outcome)), ("wfff", ONE_SLIP));
    let first = &checked.lines[0];
    assert_eq!((first.failing_sign, first.slip), (Some(1), Some(Slip::Sign)));
    assert_eq!(first.typeset.pieces[1], LinePiece::Sign { is_approximate: false });
    assert_eq!(first.message, "`v·n` is not equal to `1.6 + 2.4`. Check the signs.");
    assert_eq!(first.subject.as_deref(), Some("dot(v, n)"));
    assert_eq!(checked.lines[3].message, "This follows from the slip in line 1.");
}

#[test]
fn true_lines_with_the_wrong_formula_give_its_known_mistake() {
    let bounce = asked(BOUNCE);
    let checked = bounce.check("d = v·n = -0.8\nr = v - d n\n= (2.64, -3.52)");
    assert_eq!((letters(&checked).as_str(), checked.outcome), ("rrr", WrongMethod));
    let marked = bounce.lesson.questions[0].mark(&bounce.problem, &checked.answer, Notation::DEFAULT).unwrap();
    assert_eq!(marked.grade, Grade::Wrong(vec![0]));
}

#[test]
fn a_slip_is_carried_by_name_by_formula_and_by_number() {
    asked(BOUNCE).assert(&[
        ("d = v·n = 0.8\nr = v - 2dn\n= (0.72, -4.96)", "wff", ONE_SLIP),
        ("v·n = 0.8\nr = v - 2(n·v)n = (0.72, -4.96)", "wf", ONE_SLIP),
        ("v·n = 1.6 - 2.4 = -1.8\n2 × 1.8 = 3.6\n3.6(0.8, 0.6) = (2.88, 2.16)\n(2, -4) + (2.88, 2.16) = (4.88, -1.84)", "wfff", ONE_SLIP),
        ("v = (2, 4)\nv·n = 1.6 + 2.4 = 4\nv - 2(v·n)n = (-4.4, -0.8)", "wff", ONE_SLIP),
        ("v·n = 1.6 + 2.4 = 4\nv - 2(v·n)n = (2, -4) - (6.4, 4.8)\n= (-4.4, 0.8)", "wfw", Some(RightMethod { slips: 2 })),
        // A slip and the wrong formula.
        ("v·n = 1.6 + 2.4 = 4\nv - (v·n)n = (-1.2, -6.4)", "wf", Some(Wrong)),
        ("v·n = 4\nr = v - 2v·n n\n= (-4.4, -8.8)", "wff", ONE_SLIP),
        // The student notices.
        ("v·n = 4\nv·n = -0.8\nv - 2(v·n)n = (3.28, -3.04)", "wrr", Some(RightDespiteALine)),
        ("v·n = 4\n3 + 3 = 6", "wr", Some(Unfinished)),
    ]);
    asked(LENGTH).assert(&[
        ("|v|² = 25 + 9 = 49\n|v| = 7", "wf", ONE_SLIP),
        ("|v|² = 25 - 9 = 16\n|v| = √16 = 4", "wf", ONE_SLIP),
        ("|v| = √(25 + 9)\n= √35\n= 5.92", "rwf", ONE_SLIP),
    ]);
}

#[test]
fn repeating_the_question_or_a_zero_earns_nothing() {
    asked(LENGTH).assert(&[
        ("|v| = 7", "w", Some(Wrong)),
        ("v = (5, -3)\n|v| = 7", "rw", Some(Wrong)),
        ("1 + 1 = 2\n|v| = 7", "rw", Some(Wrong)),
        ("|v| = 5 + 3 = 8", "w", Some(Wrong)),
        ("v = (5, -3)\n7", "rr", Some(Wrong)),
        ("v = (5, -3)", "r", Some(Unfinished)),
        ("|v|", "r", Some(Unfinished)),
        ("0 × 5 = 0", "r", Some(Wrong)),
    ]);
    let bounce = asked(BOUNCE);
    bounce.assert(&[
        ("r = v - 2(v·n)n = (0, 0)", "w", Some(Wrong)),
        ("v·n = 0\nr = v - 2(v·n)n\n= (2, -4)", "wff", Some(Wrong)),
        ("r = v - 2(v·n)n\n= v - 2(0)n\n= (2, -4)", "rwf", Some(Wrong)),
        ("v·n = -0.8\nr = (1, 1)", "rr", Some(Wrong)),
        ("reflect(v, n) = (1, 1)", "w", Some(Wrong)),
    ]);
    assert_eq!(bounce.check("v = (2, -4)").lines[0].message, "This only repeats the question.");
    let sum = "a = (1, 2)\nb = (3, 5)\nask \"Find $2\\vec a + \\vec b$, for $a = {{a}}$ and $b = {{b}}$.\"\nanswer vector 2a + b\nmistake a + b \"No.\"";
    asked(sum).assert(&[("2a + b = (1, 1)", "w", Some(Wrong)), ("2a + b = (2, 4) + (3, 5) = (5, 8)", "w", ONE_SLIP)]);
}

#[test]
fn usual_slips_are_named() {
    let (bounce, length, slope) = (asked(BOUNCE), asked(LENGTH), asked(SLOPE));
    let cases = [
        (&bounce, "v·n = 4", Some(Slip::Sign)),
        (&bounce, "v + n = (-3.4, 2.8)", Some(Slip::SwappedComponents)),
        (&bounce, "v·n = 2(0.6) + (-4)(0.8)", Some(Slip::SwappedComponents)),
        (&bounce, "3v = (6, -11)", Some(Slip::OneComponent)),
        (&bounce, "v·n = (1.6, -2.4)", Some(Slip::VectorForNumber)),
        (&bounce, "v·n = 17", None),
        (&length, "|v| = 25 + 9", Some(Slip::ForgottenRoot)),
        (&length, "√(25 + 9) = 34", Some(Slip::ForgottenRoot)),
        (&length, "5² + (-3)² = 16", Some(Slip::Sign)),
        (&length, "5² + 3² = 28", Some(Slip::ForgottenSquare)),
        (&length, "|v| = √(5² + 7²)", Some(Slip::Miscopied)),
        (&length, "|v| = 58.3", Some(Slip::DecimalPoint)),
        (&length, "|v| = 5.9", Some(Slip::Rounding)),
        (&length, "2/8 = 4", Some(Slip::UpsideDown)),
        (&slope, "40 sin 35° = -17.1", Some(Slip::DegreesForRadians)),
        (&slope, "40 sin 35° = 32.8", Some(Slip::SineForCosine)),
        (&slope, "cos⁻¹(0.5) = 1.05°", Some(Slip::RadiansForDegrees)),
    ];
    let found = cases.map(|(asked, text, _)| (text, asked.check(text).first_wrong_line().map(|line| line.slip)));
    assert_eq!(found, cases.map(|(_, text, slip)| (text, Some(slip))));
}

#[test]
fn a_hidden_name_is_no_different_from_one_that_does_not_exist() {
    let bounce = asked(BOUNCE);
    for line in ["r", "x = r", "r = (1, 1)", "r.x = 3.28", "r.x > 3", "r + v", "|r| = 7", "2r", "rr", "r_x = 1 + 1"] {
        let [hidden, other] =
            [line.into(), line.replace('r', "q")].map(|line: String| bounce.check(&line).lines.remove(0));
        assert_eq!(
            (hidden.verdict, hidden.message.replace('r', "q")),
            (other.verdict, other.message.replace('r', "q"))
        );
        assert_eq!(hidden.drawn.map(|drawn| drawn.value), other.drawn.map(|drawn| drawn.value), "{line}");
    }
    bounce.assert(&[("d = 3\n2d = 6", "rr", None), ("r", "u", Some(Unfinished))]);
    let part = "b = (2, 7)\nask \"$\\vec b = ({{b.x}}, y)$ has a gradient of 3.5. What is $y$?\"\nanswer number b.y\nmistake 1 \"No.\"";
    assert!(
        asked(part)
            .check("b\nb.y = 7\nb.y = 8\n2b")
            .lines
            .iter()
            .all(|line| line.drawn.is_none() && line.verdict != LineVerdict::Wrong)
    );
}

#[test]
fn a_name_that_the_question_does_not_show_can_be_used_or_taken() {
    asked(SLOPE).assert(&[
        ("F = mg sin θ = 22.9", "r", Some(Right)),
        ("F = mg sin θ = 25", "w", ONE_SLIP),
        ("m = 7\n2m = 14", "rr", None),
        ("θ = 90° - 35° = 55°\nF = 40 cos θ = 22.9", "rr", Some(Right)),
        ("2m = 6\nm = 3", "rr", None),
    ]);
}

#[test]
fn a_line_is_drawn_as_the_student_has_it() {
    let checked = asked(BOUNCE).check("v = (2, -4)\nv·n = 4\nr = v - 2(v·n)n\n= (4.4, 8.8)\nreflect(v, n)");
    let drawn = checked.lines.iter().map(|line| Some(line.drawn.as_ref()?.value.xy()).map(|at| [at.x, at.y]));
    assert_eq!(drawn.collect::<Vec<_>>(), [None, None, Some([-4.4, -8.8]), Some([4.4, 8.8]), None]);
    assert_eq!(
        checked.lines[3].drawn.as_ref().map(|drawn| (drawn.label.as_str(), drawn.is_point)),
        Some((r"\vec r", false))
    );
    let moved = "A = (1, 2)\nd = (3, 1)\npoint A\nask \"Move $A = {{A}}$ by twice $d = {{d}}$.\"\nanswer vector A + 2d\nmistake A + d \"No.\"";
    let checked = asked(moved).check("2d = (6, 2)\nA + 2d = (7, 4)\nB = (7, 4)");
    assert_eq!(
        checked.lines.iter().map(|line| line.drawn.as_ref().unwrap().is_point).collect::<Vec<_>>(),
        [false, true, true]
    );
}

#[test]
fn the_next_line_goes_on_from_what_the_student_has() {
    let bounce = asked(BOUNCE);
    let next = |text| bounce.lesson.questions[0].next_line(&bounce.problem, text, Notation::DEFAULT);
    let said = |text| next(text).map(|line| (line.text, line.gives_the_answer));
    let product = Some(("v·n = 2 × 0.8 + (-4) × 0.6 = -0.8".into(), false));
    assert_eq!([said(""), said("v·n = 4")], [product.clone(), product]);
    assert_eq!(said("k = 1.6 - 2.4 = -0.8"), Some(("v - 2(v·n)n".into(), false)));
    assert_eq!(said("(2, -4) + 1.6(0.8, 0.6)"), Some(("= (3.28, -3.04)".into(), true)));
    assert_eq!(said("(3.28, -3.04)"), None);
}

#[test]
fn lines_over_a_limit_are_unread() {
    let length = asked(LENGTH);
    let checked = length.check(&"1 + 1 = 2\n".repeat(41));
    assert_eq!(letters(&checked), "r".repeat(40) + "u");
    assert_eq!(checked.lines[40].message, "A working has at most 40 lines.");
    assert_eq!(letters(&length.check(&("1 + ".repeat(60) + "1"))), "u");
}
