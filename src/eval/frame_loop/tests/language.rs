//! What a loop's lines mean, and what is said of those that have no meaning.

use fastrand::Rng;

use super::*;
use crate::expr::{Env, Expr, LoopBody, Name};
use crate::simulation::{Definition, FrameRate, Playback, Recording, Source, compile};
use crate::testing::{course, diagnostics};

const MARBLES: &str = "record Marble(at: point, v: vector, age: number)\n\
    state marbles = each k in numbers(1, 4): Marble((k, 0), (0, k), k)\nstate n = 0\nstate a = 0°\nstate P = (1, 2)\ng = 5\nfar = 2P";

/// The value of a formula after one frame of these lines.
fn after_a_frame(lines: &str, formula: &str) -> String {
    shown(&game(&format!("{MARBLES}\nframes 1\nresult = {formula}"), lines), &at(1.0), "result")
}

#[test]
fn a_frame_runs_from_top_to_bottom() {
    // With v changed first, n frames fall g dt² n(n + 1)/2. With P changed first, they fall g dt² n(n − 1)/2.
    let scene = "frames 10\nstate y = 0\nstate v = 0";
    assert_eq!(shown(&game(scene, "v -= 10 * dt\ny += v * dt"), &at(2.0), "y"), "-21");
    assert_eq!(shown(&game(scene, "y += v * dt\nv -= 10 * dt"), &at(2.0), "y"), "-19");
}

#[test]
fn a_time_shows_the_state_after_its_whole_frames() {
    let lesson = game("state n = 0\nstate last = 0", "n += 1\nlast = t");
    for (time, frames) in [(0.0, "0"), (0.016, "0"), (0.017, "1"), (0.35, "21"), (10.0, "600"), (0.1, "6")] {
        assert_eq!(shown(&lesson, &at(time), "n"), frames);
    }
    assert_eq!(shown(&lesson, &at(1.5), "last"), "1.48");
}

#[test]
fn each_kind_of_line_does_what_it_says() {
    let ages = "each m in marbles: m.age";
    for (lines, formula, wanted) in [
        ("n = 2\nn *= 3\nn -= 1\nn /= 2\nn++", "n", "3.5"),
        ("P = (-P.y, P.x)", "P", "(-2, 1)"),
        ("P.y += 3\nP.x = P.y", "P", "(5, 5)"),
        ("before = P\nP += (1, 1)\nP = P - before", "P", "(1, 1)"),
        ("a += 90°\na += pi / 2", "a", "180°"),
        ("if n > 0:\n    n = 1\nelif n < 0:\n    n = 2\nelse:\n    n = 3", "n", "3"),
        ("if (n == 0 && !(P.x > 1)) { n = 7; }", "n", "7"),
        ("if n > 0: n = 1; n = 2", "n", "0"),
        ("if n = 0:\n    k = 4\nelse:\n    k = 5\nn = k", "n", "4"),
        ("k = 2\nn = k\nk = (3, 4)\nn += length(k)", "n", "7"),
        ("for k in numbers(1, 4):\n    n += k", "n", "10"),
        ("for m in marbles:\n    m.at += m.v * dt\n    m.at.x = 0", "item(marbles, 3).at", "(0, 3)"),
        ("for m in marbles:\n    copy = m\n    copy.age = 0", ages, "[1, 2, 3, 4]"),
        ("for m in marbles:\n    m = Marble(at=P, v=P, age=m.age * 2)", ages, "[2, 4, 6, 8]"),
        (
            "for m in marbles:\n    if m.age < 3:\n        remove m\n        remove m\n    n += count(marbles)",
            "(n, count(marbles))",
            "(9, 2)",
        ),
        ("for m in marbles:\n    add Marble(age: 9, v: P, at: P) to marbles", ages, "[1, 2, 3, 4, 9, 9, 9, 9]"),
        ("for m in marbles:\n    marbles.remove(m)\n    marbles.append(m)", ages, "[1, 2, 3, 4]"),
        ("for p, q in pairs(marbles):\n    n += p.age * q.age", "n", "35"),
        ("for p, q in pairs(marbles):\n    p.age += q.age\n    remove q", ages, "[10]"),
        ("for p, q in pairs(marbles):\n    n += 1\n    remove p", "(n, count(marbles))", "(3, 1)"),
        ("for p in marbles:\n    for q in marbles:\n        q.age += 1\n    n += p.age", "n", "20"),
        ("for m in marbles:\n    remove m\n    n += sum(each o in marbles: o.age)", "n", "20"),
        ("marbles = each m in marbles where m.age > 2\nn = len(marbles)", "n", "2"),
        ("marbles.clear()\nif marbles == []:\n    n = 1", "n", "1"),
        (
            "for r in [4, 5, 6]:\n    n *= 16\n    d = (3, 4)\n    if |d| < r: n += 1\n    if not |d| <= r: n += 2\n    if |d| >= r: n += 4\n    if |d| > r or n < 0: n += 8",
            "n",
            "3649",
        ),
        ("for p, q in pairs(marbles):\n    P += q.at - p.at\n    n += distance(p.v, q.v)", "(P.x, n)", "(11, 10)"),
        (
            "P[0] += P[1]\nfor m in marbles:\n    m.at[1] = 5\n    if m.age > 1: remove(m)",
            "(P.x, sum(each m in marbles: m.at.y))",
            "(3, 5)",
        ),
        ("ks = [1, 2]\nfor k in ks:\n    k *= 3\nn = sum(ks)", "n", "9"),
        ("if side(P, (0, 0), (1, 0)) = left:\n    pass\nelse:\n    n = 1", "n", "0"),
    ] {
        assert_eq!(after_a_frame(lines, formula), wanted, "{lines}");
    }
}

#[test]
fn a_line_that_has_no_meaning_gets_its_place_and_its_cause() {
    for (lines, line, wanted) in [
        ("n = 1\nwhile n > 0:\n    n -= 1", 2, "already runs again in every frame"),
        ("g = 3", 1, "cannot change `g`"),
        ("dt = 1", 1, "cannot change `dt`"),
        ("P = far", 1, "`far` is worked out after each frame"),
        ("p = P + (1, 0)", 1, "did you mean `P`"),
        ("n = P", 1, "`n` is a number, and this is a vector"),
        ("P + (1, 0)", 1, "changes nothing"),
        ("if n > 0:\nn = 1", 2, "four more spaces"),
        ("if n > 0: n = 1\n    n = 2", 2, "does not start in line"),
        ("if n > 0:\n    w = 1\nn = w", 3, "`w` is not defined"),
        ("for m in marbles:\n    n = m.speed", 2, "the parts of `Marble` are `at`, `v`, `age`"),
        ("for m in marbles:\n    marbles = []", 2, "still going through `marbles`"),
        ("for k in numbers(1, 3):\n    k += 1", 2, "cannot change `k`"),
        ("for P in marbles:\n    pass", 1, "`P` already means something else"),
        ("for p, q in marbles:\n    pass", 1, "pairs(marbles)"),
        ("remove P", 1, "not an item"),
        ("add P to marbles", 1, "expected a record"),
        ("add Marble(at: P, v: P) to marbles", 1, "needs a value for `age`"),
        ("P = marbles[0].at", 1, "item(list, 1)"),
        ("marbels = marbles", 1, "did you mean `marbles`"),
        ("P = advance(position, P, dt)", 1, "the names that this loop can use"),
        ("for m in marbles:\n    n = m.g", 2, "the parts of `Marble`"),
        ("n, a = 1, 2", 1, "only one thing"),
        ("print(P)", 1, "pause the game"),
        ("a += 90", 1, "90°"),
        ("n = randint(1, 6)", 1, "random(low, high)"),
    ] {
        let text = source(MARBLES, lines);
        let first_line = text[..text.find("```loop").unwrap()].lines().count() + 1;
        let errors = diagnostics(&text);
        assert!(
            matches!(&errors[..], [(at, _, said)] if at - first_line == line && said.contains(wanted)),
            "{lines}: {errors:?}"
        );
    }
}

#[test]
fn a_scene_that_cannot_run_its_loop_says_why() {
    for (scene, wanted) in [
        ("state dots = []", "does not say what it will hold"),
        ("state n = t", "cannot use `t`"),
        ("state n = 0\nframes 60 + t", "cannot change as the figure plays"),
        ("state n = 0\nk = random(0, 1)", "a loop or a `state` can use"),
        ("state n = 0\ntrail (n, 0)", "the name of a state"),
        ("state n = 0\nrecord R(x: list)", "choose from number"),
        ("state n = 0\nslider k = 1 from 0 to 2\nchart \"n\" against k\nplot n", "only against the time"),
        ("state n = 0\ngoal \"Go.\" when n > 0 after 1 second from n = n + 1", "cannot use the time or a state"),
        ("state n = 0\ngoal \"Go.\" when n > 0 after 100 seconds", "60 seconds"),
        ("state n = 0\ngoal \"Go.\" when n > 0 after 1 second playing \"0: jump\"", "`jump` is none of"),
    ] {
        let errors = diagnostics(&source(scene, "pass"));
        assert!(errors.iter().any(|error| error.2.contains(wanted)), "{scene}: {errors:?}");
    }
}

#[test]
fn a_stored_lesson_keeps_its_own_uses_of_the_new_words() {
    let text = "## One\n\n```scene\nstate = 2\nframes = 3\nrecord = 4\nof = 5\nafter = 6\nk = 2 of + state * frames * record\n\
        goal \"Go.\" when k > 2 after\n```\n\n```loop\nwhile true\n```\n\n```lines\nstart\n```\n";
    let lesson = Lesson::parse("test", text).unwrap();
    let step = lesson.evaluate(0, &at(0.0), Notation::DEFAULT);
    assert_eq!((shown(&lesson, &at(0.0), "k").as_str(), step.goals[0].met, step.prose.len()), ("34", true, 2));
}

#[test]
fn a_scenes_own_names_hide_those_of_the_frame() {
    let lesson = game("dt = 5\nkeys = 7\nstate n = 0\nframes 1", "n += dt * keys");
    assert_eq!(shown(&lesson, &at(1.0), "n"), "35");
}

/// The value of a formula as a state's starting value, where these names are inputs.
fn on_the_machine(formula: &Expr, inputs: &[(Name, Value, crate::expr::Type)]) -> Option<Value> {
    let result: Name = "the result".into();
    let names: Vec<_> = inputs
        .iter()
        .map(|(name, _, ty)| (name, *ty, Definition::Input))
        .chain([(&result, formula.ty, Definition::State(formula))])
        .collect();
    let source = Source {
        names: &names,
        records: &[],
        rules: &[],
        body: &LoopBody::default(),
        condition: None,
        is_traced: false,
    };
    let program = compile(source).unwrap();
    let values: Vec<Value> =
        program.inputs().map(|name| inputs.iter().find(|it| it.0 == *name).unwrap().1.clone()).collect();
    Some(Playback::start(program.into(), &values, FrameRate::USUAL, Recording::default()).ok()?.values().remove(0).1)
}

#[track_caller]
fn assert_agrees(formula: &Expr, inputs: &[(Name, Value, crate::expr::Type)]) {
    let mut env = Env::default();
    inputs.iter().for_each(|(name, value, _)| env.define_input(name, value.clone()));
    match (env.eval(formula).ok(), on_the_machine(formula, inputs)) {
        (Some(wanted), Some(got)) => {
            assert!(super::super::judge::difference(&wanted, &got) < 1e-6, "{formula}: {got:?} for {wanted:?}");
        }
        (wanted, got) => assert_eq!(got, wanted, "{formula}"),
    }
}

/// Moves a value a little, as the machine has no tolerance for one that is exactly on a boundary.
fn nudged(value: &Value, rng: &mut Rng) -> Value {
    match value {
        Value::Number(x) | Value::Angle(x) => value.with_amount(x + rng.f64() / 100.0),
        Value::Vector(v) => Value::Vector(
            crate::geometry::Vector::from_components(
                &v.components().map(|c| c + rng.f64() / 100.0).collect::<Vec<_>>(),
            )
            .unwrap(),
        ),
        Value::List(items) => Value::List(items.iter().map(|item| nudged(item, rng)).collect()),
        _ => value.clone(),
    }
}

#[test]
fn the_machine_agrees_with_the_evaluator_on_every_version_of_every_rule() {
    let mut rng = Rng::with_seed(3);
    for rule in course().iter().flat_map(|lesson| lesson.own_rules()) {
        let params = &rule.signature.params;
        for version in [&rule.answer].into_iter().chain(rule.mistakes.iter().map(|(version, _)| version)) {
            let call = version.function.call(params.iter().map(|(name, ty)| Expr::named(name, *ty)).collect());
            for case in rule.cases().iter().step_by(25) {
                let inputs: Vec<_> = params
                    .iter()
                    .zip(&case.arguments)
                    .map(|((name, ty), value)| (name.clone(), nudged(value, &mut rng), *ty))
                    .collect();
                assert_agrees(&call, &inputs);
            }
        }
    }
}

#[test]
fn the_machine_agrees_with_the_evaluator_on_every_function() {
    let lesson = Lesson::parse("functions", include_str!("../../../../tests/samples/functions.md")).unwrap();
    let (mut rng, mut count) = (Rng::with_seed(4), 0);
    for (index, step) in lesson.steps.iter().enumerate() {
        let (env, mut inputs) = (lesson.values(index, &at(0.0)), Vec::new());
        for variable in lesson.scenes[step.scene].known(step.last_index()) {
            if let crate::lesson::model::ValueSource::Formula(formula) = &variable.source
                && !formula.any(&|part| part.ty.item == crate::expr::ItemType::Ball)
                // This function takes the floor of 0.3 / 0.1, which in plain floating point is just under 3.
                && !formula.to_string().contains("tenths")
            {
                assert_agrees(formula, &inputs);
                count += 1;
            }
            inputs.extend(
                env.get(&variable.name).map(|value| (variable.name.clone(), nudged(&value, &mut rng), variable.ty)),
            );
        }
    }
    assert!(count > 30, "{count}");
}

#[test]
fn a_readers_rule_with_branches_and_changing_names_runs_in_a_loop() {
    let lesson =
        game("frames 1\nstate v = (3, -4)\nstate w = (3, 4)", "n = (0, 1)\nw = bounce(w, n)\nv = bounce(v, n) + v");
    let text = "was = v\nk = dot(v, n)\nif k > 0:\n    v = v - 2 * k * n\n    return v\nv -= k * n\nk = dot(was, n)\nv - k * n";
    let inputs = Inputs { rules: lesson.readers_rules(|_| Some(text)), ..at(1.0) };
    assert!(inputs.rules["bounce"].is_right);
    assert_eq!([shown(&lesson, &inputs, "v"), shown(&lesson, &inputs, "w")], ["(6, 0)", "(3, -4)"]);
}

#[test]
fn a_later_step_cannot_define_a_name_that_the_loop_has_for_its_own() {
    for statement in ["state gap = 100", "slider gap = 1 from 0 to 2", "gap = 3"] {
        let errors = diagnostics(&format!(
            "{}## Later\n\n```scene\n{statement}\n```\n",
            source("state n = 0", "gap = 5\nn += gap")
        ));
        assert!(matches!(&errors[..], [(_, _, said)] if said.contains("defines `gap`")), "{errors:?}");
    }
}
