//! A ball that bounces by a rule.

use super::Evaluation;
use crate::expr::{Notation, Value};
use crate::geometry::Vec2;
use crate::lesson::rule::ReadersVersion;
use crate::lesson::{Inputs, Lesson};
use crate::testing::{assert_near, diagnostics, scene};

const BOX: &str = "edges([(-5, -3), (5, -3), (5, 3), (-5, 3)])";
const MIRROR: &str = "v - 2 * dot(v, n) * n";

/// A ball that reaches the box's right wall after 1 second, with this formula of `v` and `n` as its rule.
fn boxed(formula: &str) -> Lesson {
    scene(&format!(
        "play t for ever\nf(v, n) = {formula}\nb = ball(at: (0.5, 0), velocity: (4, 1), walls: {BOX}, rule: f)\n\
         ball b\nP = position(b, t)\nu = velocity(b, t)"
    ))
}

fn at(time: f64) -> Inputs {
    Inputs { time, ..Inputs::default() }
}

fn vector(lesson: &Lesson, name: &str, inputs: &Inputs) -> Vec2 {
    lesson.values(0, inputs).get(name).unwrap().vector().unwrap()
}

fn shown(lesson: &Lesson, time: f64) -> Evaluation {
    lesson.evaluate(0, &at(time), Notation::DEFAULT)
}

fn notes(lesson: &Lesson, time: f64) -> String {
    shown(lesson, time).figure.notes.iter().map(ToString::to_string).collect()
}

#[test]
fn a_right_rule_gives_the_path_of_a_restitution_and_comes_to_rest() {
    let walls = "[segment((-9, 0), (0, -2)), segment((0, -2), (9, 1))]";
    for (open, close) in [("", ""), ("stepped(", ", 60, true, true, true, true, true)")] {
        let ball = |bounce: &str| {
            format!("{open}ball(at: (-3, 3), gravity: (0, -10), friction: 0.1, walls: {walls}, {bounce}){close}")
        };
        let lesson = scene(&format!(
            "play t for ever\nslider e = 0.7 from 0 to 1\nf(v, n) = v - (1 + e) * dot(v, n) * n\n\
             a = {}\nb = {}\nA = position(a, t)\nB = position(b, t)\nu = velocity(b, t)",
            ball("bounce: e"),
            ball("rule: f"),
        ));
        // Going back to the first restitution shows that the solved ball is not kept when a name of its rule changes.
        for e in [0.7, 0.3, 0.7] {
            for time in [0.5, 1.5, 3.0, 4.5] {
                let inputs = Inputs { values: [("e".into(), Value::Number(e))].into(), ..at(time) };
                assert_near(vector(&lesson, "B", &inputs), vector(&lesson, "A", &inputs), 1e-6);
            }
        }
        assert!(!open.is_empty() || vector(&lesson, "u", &at(200.0)) == Vec2::ZERO);
    }
}

#[test]
fn a_wrong_rule_sends_the_ball_through_the_wall_or_sticks_or_slides() {
    for (formula, x, y) in
        [(MIRROR, 0.5, 2.0), ("(v.x, -v.y)", 8.5, 0.0), ("0 * v", 4.5, 1.0), ("v - dot(v, n) * n", 4.5, 2.0)]
    {
        let lesson = boxed(formula);
        assert_near(vector(&lesson, "P", &at(2.0)), Vec2::new(x, y), 1e-9);
        assert_eq!(notes(&lesson, 2.0), "");
    }
}

#[test]
fn a_ball_that_has_gone_through_a_wall_can_land_on_its_other_side() {
    for radius in [0.0, 0.5] {
        let lesson = scene(&format!(
            "play t for ever\nf(v, n) = if v.y > 0 then v else 0 * v\nfloor = segment((-9, 2), (9, 2))\n\
             b = ball((0, 0), (0, 10), {radius}, (0, -10), walls: [floor], rule: f)\nP = position(b, t)"
        ));
        assert_near(vector(&lesson, "P", &at(1.0)), Vec2::new(0.0, 5.0), 1e-9);
        assert_near(vector(&lesson, "P", &at(9.0)), Vec2::new(0.0, 2.0 + radius), 1e-9);
    }
}

#[test]
fn a_rule_with_no_value_stops_the_ball_at_the_wall_with_the_reason() {
    let lesson = boxed("v / n.y");
    assert_eq!(notes(&lesson, 0.9), "");
    assert_near(vector(&lesson, "P", &at(7.0)), Vec2::new(4.5, 1.0), 1e-9);
    assert!(notes(&lesson, 7.0).starts_with("The ball has stopped, as “f” has no value at this impact: "));
    assert!(notes(&boxed("position(ball(v, n), 1)"), 7.0).contains("cannot use a ball"));
}

#[test]
fn a_ball_that_speeds_up_or_bounces_without_end_is_stopped() {
    let faster = boxed(&format!("2 * ({MIRROR})"));
    assert_near(vector(&faster, "u", &at(1.1)), Vec2::new(-8.0, 2.0), 1e-9);
    assert!(notes(&faster, 100.0).contains("over a billion"));
    assert!(notes(&boxed(MIRROR), 1e6).contains("the limit on operations"));
}

#[test]
fn an_impact_is_explained_by_what_the_rule_gave_and_by_no_formula() {
    let explained = |formula: &str| {
        let workings = shown(&boxed(formula), 1.0).workings;
        let plain: Vec<String> = workings.iter().map(|working| working.plain.clone()).collect();
        (plain, workings.last().unwrap().note.as_ref().unwrap().to_string())
    };
    let (plain, note) = explained("(v.x, -v.y)");
    assert_eq!(plain, ["(4, 1)", "(-1, 0)", "(4, -1)"]);
    assert!(note.contains("goes through"), "{note}");
    assert!(explained(MIRROR).1.contains("leaves with it"));
}

#[test]
fn balls_in_flight_and_charts_follow_the_readers_latest_version() {
    let source = format!(
        "# Test\n\n## Step\n\n```scene\nplay t for 2 seconds\nwrite turn\n\
         fire balls = ball(at: (0.5, 0), velocity: (4, 1), walls: {BOX}, rule: turn)\n\
         P = if count(balls) > 0 then position(item(balls, 1), t) else (0, 0)\n\
         chart \"x\" against t\nplot turn((t, t), (0, 1)).x\n```\n\n\
         ```rule turn\nask \"Bounce.\"\ngiven v: vector\ngiven n: unit vector\nstart v\nanswer {MIRROR}\n```\n"
    );
    let lesson = Lesson::parse("test", &source).unwrap();
    let mut inputs = at(0.0);
    inputs.values.insert("balls".into(), lesson.fire(0, &inputs).unwrap());
    inputs.time = 2.0;
    assert_near(vector(&lesson, "P", &inputs), Vec2::new(8.5, 2.0), 1e-9);
    for (text, x, last_height) in [("-1 * v", 0.5, -2.0), ("-0.5 * v", 2.5, -1.0)] {
        let function = lesson.rule("turn").unwrap().signature.read(text).unwrap();
        inputs.rules.insert("turn".into(), ReadersVersion { text: text.into(), function, is_right: false });
        assert_eq!(vector(&lesson, "P", &inputs).x, x);
        let chart = &lesson.evaluate(0, &inputs, Notation::DEFAULT).figure.charts[0];
        assert_eq!(chart.curves[0].pieces[0].last().unwrap().y, last_height);
    }
}

#[test]
fn a_rule_that_a_ball_cannot_use_is_refused() {
    let error =
        |statements: &str| diagnostics(&format!("# Test\n\n## Step\n\n```scene\n{statements}\n```\n")).remove(0).2;
    assert!(error("b = ball((0, 0), rule: nothing)").contains("there is no rule or function `nothing`"));
    assert!(error("b = ball((0, 0), rule: (1, 2))").contains("needs the name of a rule"));
    assert!(error("f(v) = v\nb = ball((0, 0), rule: f)").contains("must take a flat velocity"));
    assert!(error("f(v, n) = dot(v, n)\nb = ball((0, 0), rule: f)").contains("must take a flat velocity"));
    assert!(error("f(v, n) = v\nb = ball((0, 0), bounce: 1, rule: f)").contains("not both"));
    let table = scene("f(v, n) = v\nballs = collide([ball((0, 0), rule: f)])");
    let why = table.values(0, &at(0.0)).get("balls").unwrap_err();
    assert!(why.to_string().contains("cannot bounce by a rule"));
}
