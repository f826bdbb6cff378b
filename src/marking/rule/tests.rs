use std::sync::Arc;

use super::*;
use crate::expr::Notation;
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::testing::{diagnostics, scene};

const BOUNCE: &str = "```rule rebound
given v: vector \"the velocity before\"
given n: unit vector
gives \"a velocity\"
require dot(v, n) < 0
start (v.x, -v.y)
d = dot(v, n)
answer v - 2 * d * n
without reflect, project
case \"level floors\" when n.x = 0
hint \"First.\"
hint \"Second.\"
mistake (v.x, -v.y) \"Flips.\"
mistake v - d * n \"Once.\"
mistake -v \"Back.\"
```
";

fn lesson(text: &str) -> Lesson {
    Lesson::parse("t", &format!("# T\n## S\n{text}")).unwrap_or_else(|errors| panic!("{text}\n{errors:#?}"))
}

fn rule(block: &str) -> Arc<Rule> {
    lesson(block).rules[0].clone()
}

fn failure(rule: &Rule, text: &str) -> Failure {
    match rule.attempt(text).unwrap_or_else(|error| panic!("{text}: {error}")).judgement {
        Judgement::Wrong(failure) => failure,
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn every_right_spelling_passes() {
    let rule = rule(BOUNCE);
    for text in [
        "v - 2(v·n)n",
        "v⃗ − 2(v⃗·n̂)n̂",
        "v - 2 (v.n) n",
        "v' = v - 2(v·n)n",
        "rebound(v, n) = v - 2(v·n)n",
        "d = 2v·n\nv - d n",
        "v - 2 * (v @ n) * n",
        "d = v[0] * n[0] + v[1] * n[1]\n(v[0] - 2 * d * n[0], v[1] - 2 * d * n[1])",
        "v - Mathf.Pow(clampf(9, 0, 4), 0.5) * v.dot(n) * n.normalize_or_zero().limit_length(3) * Mathf.Clamp01(7)",
        "v - n * 2.0f * v.dot(n);",
        "return v - 2 * Vector2.Dot(v, n) * n.normalized();",
        "let d = v.dot(n);\nlet r = v - n * (2 * d);\nr",
        "var d: float = v.x*n.x + v.y*n.y\nv -= 2 * d * n\nreturn v",
        "d = dot(v, n)  // along the normal\nr = new Vector2(v.x - 2*d*n.x, v.y - 2*d*n.y)",
        "t = perp(n)\ndot(v, t) * t - dot(v, n) * n / n.length()**2",
        "def rebound(v, n):\n    if v.dot(n) < 0 && !(v == Vector2.ZERO):\n        v = v - 2 * v.dot(n) * n\n    return v\n",
        "fn rebound(v: Vec2, n: Vec2) -> Vec2 {\n    if v.dot(n) >= 0.0 || false { v } else { v - 2.0 * v.dot(n) * n }\n}",
        "if (dot(v, n) > 0) return v;\nreturn v - 2 dot(v, n) n;",
        "if dot(v, n) > 0:\n  v\nelif dot(v, n) == 0:\n  v\nelse:\n  v - 2 dot(v, n) n",
        "if dot(v, n) > 0\nthen v\nelse v - 2 dot(v, n) n",
        "v if v.dot(n) > 0 else v - 2 * v.dot(n) * n",
        "v·n > 0 ? v : v -\n  2(v·n)n",
        "d = v·n\nv.x -= 2 d * n.x\nv.y = v.y - 2 d * n.y\nv",
        "polar(|v|, 2 heading(n) + 180° - heading(v))",
    ] {
        let attempt = rule.attempt(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert!(attempt.version.is_right, "{text}: {:?}", attempt.judgement);
    }
}

#[test]
fn a_known_mistake_is_named_however_it_is_spelt_and_what_is_right_is_said() {
    let rule = rule(BOUNCE);
    for (text, mistake, credit) in [
        ("v.y *= -1\nv", Some(0), Some(Credit::NamedCase(0))),
        ("v·perp(n) * perp(n)", Some(1), None),
        ("Vector2(0, 0) - v", Some(2), Some(Credit::Length)),
        ("2(v·n)n - v", None, Some(Credit::Opposite)),
        ("unit(v - 2(v·n)n)", None, Some(Credit::Direction)),
        ("(-v.x, v.y)", None, Some(Credit::WhenHorizontal(1))),
    ] {
        let failure = failure(&rule, text);
        assert_eq!((failure.mistake, failure.credit), (mistake, credit), "{text}");
    }
}

#[test]
fn a_counterexample_is_simple_and_really_fails() {
    let rule = rule(BOUNCE);
    let Failure { counterexample, result, .. } = failure(&rule, "(v.x, -v.y)");
    let [v, n] = [0, 1].map(|index| counterexample.arguments[index].vector().unwrap());
    assert!(v == v.map(f64::round) && n * 5.0 == (n * 5.0).map(f64::round) && v.dot(n) < 0.0, "{v:?} {n:?}");
    assert!(counterexample.expected.matches(&(v - n * (2.0 * v.dot(n))).into(), 1e-12));
    assert_eq!(result, Ok(Vec2::new(v.x, -v.y).into()));
    assert!((result.unwrap().vector().unwrap() - counterexample.expected.vector().unwrap()).length() > 1.0);
}

#[test]
fn a_version_that_has_no_value_where_the_answer_has_one_fails_and_the_reverse_is_skipped() {
    let block = "```rule shot\ngiven A: point\ngiven B: point\nanswer if A = B then (0, 0) else unit(B - A)\n```";
    let failure = failure(&rule(block), "unit(B - A)");
    assert!(failure.result.is_err() && failure.counterexample.arguments[0] == failure.counterexample.arguments[1]);
    assert_eq!(failure.credit, Some(Credit::AllButEqual(0, 1)));
    let lenient = rule("```rule shot\ngiven v: vector\nanswer unit(v)\n```");
    assert!(lenient.attempt("if v = (0, 0) then (7, 7) else v / |v|").unwrap().version.is_right);
}

#[test]
fn the_cases_have_negative_zero_parallel_perpendicular_and_boundary_ones() {
    let rule =
        rule("```rule f\ngiven a: vector\ngiven b: vector\ngiven k: number from 1 to 4\nanswer k * dot(a, b)\n```");
    assert_eq!(rule.cases().len(), 300);
    for special in [
        "a.x < 0",
        "|a| = 0",
        "a × b = 0 and a·b > 0",
        "a × b = 0 and a·b < 0",
        "a·b = 0 and |a| |b| > 0",
        "k = 1",
        "k = 4",
    ] {
        let special = special.replace("|a| |b|", "|a| * |b|");
        failure(&rule, &format!("if {special} then 99 else k * a·b"));
    }
}

#[test]
fn a_threshold_that_is_slightly_off_fails_and_earns_no_false_credit() {
    let rule = rule(
        "```rule f\ngiven A: point\ngiven B: point\ngiven r: number from 0.25 to 3\ngiven s: number from 0.25 to 3\n\
        answer |A - B| <= r + s\ncase \"one size\" when r = s\n```",
    );
    for error in ["+ 0.02", "- 0.02", "+ 0.05"] {
        let failure = failure(&rule, &format!("|A - B| <= r + s {error}"));
        assert_ne!(failure.credit, Some(Credit::NamedCase(0)), "{error}");
    }
    assert!(rule.attempt("(A - B)·(A - B) <= (r + s)^2").unwrap().version.is_right);
}

#[test]
fn polygons_angles_and_vectors_in_space_are_judged() {
    let inside = rule(
        "```rule f\ngiven P: point\ngiven L: polygon\nrequire locate(P, L) != boundary\nanswer locate(P, L) = inside\n```",
    );
    assert!(inside.attempt("winding(P, L) != 0").unwrap().version.is_right);
    failure(&inside, "all(each e in edges(L): cross(e.end - e.start, P - e.start) > 0)");
    let turn = rule("```rule f\ngiven a: angle\nanswer a + 180°\n```");
    assert!(turn.attempt("a - pi").unwrap().version.is_right);
    let space =
        rule("```rule f\ngiven v: vector in space\ngiven n: unit vector in space\nanswer v - 2 dot(v, n) n\n```");
    assert!(space.attempt("reflect(v, n)").unwrap().version.is_right);
    failure(&space, "(v.x, v.y, -v.z)");
}

#[test]
fn an_error_is_placed_and_is_in_a_learners_words() {
    let rule = rule(BOUNCE);
    for (text, place, words) in [
        ("d = 2\nv·n", "v·n", "that gives a number, and a velocity is a vector"),
        ("-Reflect(v, n)", "Reflect", "without `reflect`"),
        ("v - 2 * v.project(n)", "project", "without `project`"),
        ("v.bounce(n)", "v.bounce(n)", "there is no `.bounce`"),
        ("v - 2 * w", "w", "`w` is not defined: the names that this rule can use are `n`, `v`"),
        ("(vx, 0)", "vx", "did you mean `v.x`"),
        ("v - 2 * dot(v, n)", "v - 2 * dot(v, n)", "multiply it by one that gives it a direction"),
        ("v' = -v\nv", "v", "never reached"),
        ("v\nv", "v", "nothing uses the value"),
        ("if v.y < 0:\n  v.y = -v.y", "if v.y < 0", "no result when this condition is false"),
        ("if v.y < 0:\n  d = 2\nd * v", "d", "`d` is not defined"),
        ("return v\nreturn n", "return n", "never reached"),
        ("v = |v|\nn", "v = |v|", "`v` is a vector, and this is a number"),
        ("while true:\n  v", "while", "cannot have a `while` loop"),
        ("rebound(v, n)", "rebound", "is not defined"),
        (" ", "", "nothing here yet"),
    ] {
        let error = rule.attempt(text).unwrap_err();
        assert!(error.to_string().contains(words), "{text}: {error}");
        assert_eq!(&text[error.span], place, "{text}");
    }
}

#[test]
fn a_version_that_does_too_much_work_is_stopped() {
    let attempt = rule(BOUNCE).attempt("sum(each a in numbers(1, 999): sum(numbers(1, 999))) * v").unwrap();
    assert!(matches!(attempt.judgement, Judgement::TooMuchWork));
}

#[test]
fn a_scene_runs_the_readers_version_where_it_is_written_and_elsewhere_only_a_right_one() {
    let calls = "v = (4, -2)\nr = rebound(v, (1, 0) * -1)\n";
    let lesson =
        lesson(&format!("```scene\n{calls}write rebound\n```\n## U\n```scene\nnew figure\n{calls}```\n{BOUNCE}"));
    let results = |text: Option<&str>| {
        let inputs =
            Inputs { rules: lesson.readers_rules(|key| text.filter(|_| key == "rebound(v, n)")), ..Inputs::default() };
        [0, 1].map(|step| lesson.values(step, &inputs).get("r").unwrap().vector().unwrap())
    };
    let right = Vec2::new(-4.0, -2.0);
    assert_eq!(results(None), [Vec2::new(4.0, 2.0), right]);
    assert_eq!(results(Some("3v")), [Vec2::new(12.0, -6.0), right]);
    assert_eq!(results(Some("v - 2(v·n)n")), [right, right]);
    assert_eq!(lesson.rules[0].answer.text, "d = dot(v, n)\nv - 2 * d * n");
}

#[test]
fn a_function_takes_its_types_from_each_call_and_shows_its_working() {
    let lesson = scene(
        "g = 3\ntwice(x) = 2x\ninto(a, b) = dot(a, b) < 0\nup(a) = g * twice(a)\nv = (4, -2)\n\
        p = twice(v)\nq = each g in [5]: up(g)\nw = into(v, (0, 1))\nwork p",
    );
    let shown = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT);
    let values: Vec<String> = shown.values[2..].iter().map(|(_, value)| value.as_ref().unwrap().in_full()).collect();
    assert_eq!(values, ["(8, -4)", "[30]", "true"]);
    assert_eq!(shown.workings[0].plain, "p = twice(v) = 2*v = 2*(4, -2) = (8, -4)");
}

#[test]
fn the_working_of_a_version_with_lists_gives_the_value_of_each_name() {
    let rule = rule(BOUNCE);
    let version =
        rule.attempt("total = sum(each k in [1, 2]: k * v.x)\nthird = 1 / 3\n(total, third)").unwrap().version;
    let arguments = [(2.0, -1.0), (0.0, 1.0)].map(|(x, y)| Value::from(crate::geometry::Vec2::new(x, y)));
    let shown = rule.figure.evaluate(0, &rule.inputs_at(&arguments, Some(&version)), Notation::DEFAULT);
    let rows: Vec<&str> = shown.workings.iter().map(|working| working.plain.as_str()).collect();
    assert_eq!(rows[..2], ["total = 6", "third ≈ 0.33"]);
}

#[test]
fn the_figure_draws_no_right_result_for_arguments_that_the_rule_is_not_meant_for() {
    let rule = rule(BOUNCE);
    for (up, is_meant) in [(-1.0, true), (1.0, false)] {
        let arguments = [(2.0, up), (0.0, 1.0)].map(|(x, y)| Value::from(crate::geometry::Vec2::new(x, y)));
        let inputs = rule.inputs_at(&arguments, None);
        let mut shown = rule.figure.evaluate(0, &inputs, Notation::DEFAULT);
        crate::lesson::rule::RuleView::fitted(rule.clone(), &inputs).apply_to(&mut shown, &inputs, Notation::DEFAULT);
        let answers_ink = rule.scene().ink(crate::lesson::rule::EXPECTED);
        assert_eq!(shown.figure.marks.iter().any(|mark| mark.ink == answers_ink), is_meant);
    }
}

#[test]
fn a_functions_errors_name_their_place() {
    for (statements, words) in [
        ("f(x) = f(x - 1)", "cannot call itself"),
        ("f(x) = x + q", "`q` is not defined"),
        ("f(x) = x + 1\ny = f((1, 2))", "in `f`, a vector plus a number"),
        ("f(x) = x\ny = f(1, 2)", "this call has 2"),
        ("f(x) = x\ny = f", "needs brackets"),
        ("f(x) = x\nf = 2", "already defined"),
        ("write nothing", "there is no rule `nothing`"),
    ] {
        let found = diagnostics(&format!("# T\n## S\n```scene\n{statements}\n```\n"));
        assert!(matches!(&found[..], [only] if only.2.contains(words)), "{statements}: {found:?}");
    }
}

#[test]
fn check_reports_a_start_that_passes_a_barred_answer_and_a_mistake_that_is_right() {
    assert_eq!(rule(BOUNCE).check(), []);
    for (old, new, words) in [
        ("start (v.x, -v.y)", "start v - 2(v·n)n", "right already"),
        ("answer v - 2 * d * n", "answer reflect(v, n)", "uses `reflect`"),
        ("mistake -v", "mistake v - d*n - d*n", "cannot be told from the answer"),
        ("require dot(v, n) < 0", "require v.x > 9", "too few cases"),
    ] {
        let found = rule(&BOUNCE.replace(old, new)).check();
        assert!(matches!(&found[..], [only] if only.to_string().contains(words)), "{new}: {found:?}");
    }
}

#[test]
fn a_stored_lessons_own_block_that_is_marked_rule_is_still_shown_as_code() {
    assert!(lesson("```rule\nAlways draw the normal.\n```\n").rules.is_empty());
}

const NEAR: &str = "```rule near
given A: point
given B: point
answer distance(A, B) < 4
mistake distance(A, B) <= 2 \"Half.\"
```";

#[test]
fn a_mistake_is_named_with_either_comparison_and_with_or_without_a_check_for_zero() {
    assert_eq!(failure(&rule(NEAR), "|AB| < 2").mistake, Some(0));
    assert_eq!(failure(&rule(NEAR), "|AB| < 3").mistake, None);
    let shot = rule(
        "```rule shot\ngiven v: vector\nanswer if |v| = 0 then v else 2unit(v)\n\
        mistake 2unit(v) \"Zero.\"\nmistake unit(v) \"Slow.\"\n```",
    );
    assert_eq!(failure(&shot, "if |v| > 0 then v / |v| else v").mistake, Some(1));
    assert_eq!(failure(&shot, "if |v| > 0 then 2v / |v| else (1, 0)").mistake, None);
}

#[test]
fn a_rule_that_gives_true_or_false_has_as_many_cases_of_each_and_gives_no_credit_for_luck() {
    let rule = rule(NEAR);
    assert_eq!(
        rule.cases().iter().filter(|case| case.expected == Value::Boolean(true)).count() * 2,
        rule.cases().len()
    );
    assert_eq!(failure(&rule, "true").credit, None);
    // This version is wrong in a thin ring round `A`, wherever `A` is.
    assert!(matches!(failure(&rule, "|AB| < 4.3").credit, Some(Credit::SomeCases(_))));
}

#[test]
fn a_last_line_with_one_equals_sign_is_a_comparison_if_the_rule_gives_true_or_false() {
    let rule = rule(NEAR);
    for text in ["d = floor(|AB| / 4)\nd = 0", "is_near = |AB| < 4"] {
        assert!(rule.attempt(text).unwrap().version.is_right, "{text}");
    }
}

#[test]
fn a_per_cent_sign_between_two_values_is_a_remainder() {
    let rule = rule("```rule f\ngiven k: number\nanswer 2(k - 3floor(k / 3)) + k / 2\n```");
    assert!(rule.attempt("three = 3\nk % three + (k + 3) % 3 + 50% * k").unwrap().version.is_right);
}

#[test]
fn a_function_may_be_named_as_a_built_in_word_is() {
    let lesson = scene(
        "box = [(0, 0), (2, 0), (2, 2)]\ninside(P) = P.x > 0\nboth = inside((1, 0)) and locate((1.5, 1), box) = inside",
    );
    assert_eq!(lesson.values(0, &Inputs::default()).get("both"), Ok(Value::Boolean(true)));
}
