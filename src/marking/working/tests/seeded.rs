//! Every built-in question that has a typed answer, with seeded numbers.

use fastrand::Rng;

use super::*;
use crate::expr::Value;
use crate::lesson::Question;
use crate::testing::course;

/// Calls `test` with the name, the question and the problem of each seeded case, and fails with all that it reports.
fn for_each_problem(mut test: impl FnMut(&Question, &Problem, &mut Rng) -> Option<String>) {
    let (mut failures, mut count, mut rng) = (Vec::new(), 0, Rng::with_seed(27));
    for lesson in course().iter() {
        for question in lesson.questions.iter().filter(|question| question.takes_working()) {
            let problems = (0..6).map(|seed| question.problem(seed, &mut { Budget::WHOLE }).unwrap());
            let failure = problems.filter_map(|problem| test(question, &problem, &mut rng)).next();
            failures.extend(failure.map(|failure| format!("{} {}: {failure}", lesson.id, question.id)));
            count += 1;
        }
    }
    assert!(count >= 30 && failures.is_empty(), "{}", failures.join("\n"));
}

/// The working of a student who asks for every line.
pub fn asked_for(question: &Question, problem: &Problem) -> Vec<String> {
    let mut lines = Vec::new();
    while let Some(next) =
        question.next_line(problem, &lines.join("\n"), Notation::DEFAULT).filter(|_| lines.len() < 12)
    {
        lines.push(next.text);
    }
    lines
}

#[test]
fn the_working_that_is_offered_is_right_throughout() {
    for_each_problem(|question, problem, _| {
        let lines = asked_for(question, problem);
        let checked = question.check_working(problem, &lines.join("\n"), Notation::DEFAULT);
        let is_right = checked.outcome == Right && letters(&checked) == "r".repeat(lines.len()) && lines.len() < 12;
        (!is_right).then(|| format!("{lines:?} is {} {:?}", letters(&checked), checked.outcome))
    });
}

#[test]
fn a_slip_in_any_line_is_found_in_that_line() {
    let mut slips = 0;
    for_each_problem(|question, problem, rng| {
        let lines = asked_for(question, problem);
        (0..lines.len()).find_map(|index| {
            let (before, result) = lines[index].rsplit_once(['=', '≈'])?;
            let slipped = match rng.u8(..3) {
                0 => format!("-({result})"),
                1 => format!("10({result})"),
                _ => format!("({result})/2"),
            };
            let mut changed = lines.clone();
            changed[index] = format!("{before}= {slipped}");
            let checked = question.check_working(problem, &changed.join("\n"), Notation::DEFAULT);
            let is_zero = checked.first_wrong_line().is_none() && is_zero(result);
            slips += usize::from(!is_zero);
            let is_found = checked.first_wrong_line().is_some_and(|line| line.index == index);
            (!is_found && !is_zero).then(|| format!("{changed:?} is {}", letters(&checked)))
        })
    });
    assert!(slips > 200, "{slips}");
}

fn is_zero(text: &str) -> bool {
    let expr = crate::expr::Expr::from_formula(text, &[]);
    expr.is_some_and(|expr| crate::expr::Env::default().eval(&expr) == Ok(Value::Number(0.0)))
}

/// The right values here are worked out in the test, and owe nothing to the checker.
#[test]
fn a_slip_in_a_bounce_is_carried_to_the_end() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..60 {
        let (x, y) = (f64::from(rng.i8(1..9)), f64::from(rng.i8(-9..0)));
        let (nx, ny) = *rng.choice(&[(-0.6, 0.8), (-0.8, 0.6), (-0.28, 0.96)]).unwrap();
        let bounce =
            asked(&BOUNCE.replace("(2, -4)", &format!("({x}, {y})")).replace("(0.8, 0.6)", &format!("({nx}, {ny})")));
        for slip in [None, Some(0), Some(1), Some(2)] {
            let error = |line| if slip == Some(line) { -1.0 } else { 0.0 };
            let product = x * nx + y * ny + error(0);
            let (px, py) = (2.0 * product * nx, 2.0 * product * ny + error(1));
            let text = format!(
                "d = v·n = {x}({nx}) + ({y})({ny}) = {product:.2}\np = 2 d n = ({px:.4}, {py:.4})\nv - p = ({:.4}, {:.4})",
                x - px + error(2),
                y - py
            );
            let verdicts = slip.map_or("rrr", |line| ["wff", "rwf", "rrw"][line]);
            bounce.assert(&[(&text, verdicts, slip.map_or(Some(Right), |_| ONE_SLIP))]);
        }
    }
}
