use fastrand::Rng;

use crate::built_in::BUILT_IN;
use crate::eval::Evaluation;
use crate::expr::{Env, Notation, Scope, Type, Value, parse};
use crate::figure::{Shape, Snap};
use crate::geometry::Vec2;
use crate::lesson::*;
use crate::testing::{assert_near, built_in, course, diagnostics, random_inputs, scene};

const MIRROR: &str = include_str!("../../tests/samples/lesson-format-1.md");

fn vector(x: f64, y: f64) -> Value {
    Value::from(Vec2::new(x, y))
}

fn shown(lesson: &Lesson, step: &str, settings: &[(&str, Value)], time: f64) -> Evaluation {
    let values = settings.iter().map(|(name, value)| ((*name).into(), value.clone())).collect();
    lesson.evaluate(lesson.find_step(step).unwrap(), &Inputs { values, time, ..Inputs::default() }, Notation::default())
}

fn value(shown: &Evaluation, name: &str) -> Value {
    shown.values.iter().find(|(known, _)| **known == *name).unwrap().1.clone().unwrap()
}

#[test]
fn a_lesson_in_format_1_opens_whole() {
    let lesson = Lesson::parse("mirror", &read_source(MIRROR.as_bytes()).unwrap()).unwrap();
    assert_eq!(lesson.steps.iter().map(|step| &*step.id).collect::<Vec<_>>(), ["a-ball-meets-a-wall", "twice"]);
    assert!(lesson.warnings.is_empty() && lesson.check(|_, _| {}).is_empty());
    let twice = shown(&lesson, "twice", &[], 0.0);
    assert_eq!(twice.workings[1].plain, "r = v - 2*dot(v, n)*n = (4, -2) - 2*(-4)*(-0.6, 0.8) = (-0.8, 4.4)");
    let handles: Vec<Vec2> = twice.figure.handles.iter().map(|handle| handle.position()).collect();
    assert_eq!(handles, [Vec2::new(-4.0, 2.0), Vec2::new(4.0, 3.0)]);
}

#[test]
fn the_worked_numbers_are_the_textbooks() {
    for (lesson, step, name, want) in [
        ("vectors", "adding", "total", vector(160.0, 20.0)),
        ("normalization", "divide", "a_hat", vector(0.6, 0.8)),
        ("normalization", "worked", "arrival", Value::Number(5.0)),
        ("walls", "flip-x", "r", vector(-7.0, -6.0)),
        ("walls", "by-angle", "phi", Value::Angle(160.0)),
        ("reflection", "worked", "n", vector(-0.8, 0.6)),
        ("reflection", "not-normalized", "wrong", vector(2.0, -62.0)),
        ("gravity", "charts", "E", Value::Number(50.0)),
        ("side-test", "cross-product", "z", Value::Number(10.0)),
    ] {
        assert_eq!(value(&shown(&built_in(lesson), step, &[], 0.0), name), want, "{lesson}: {step}");
    }
}

/// Reads each link as the calculator would, with the step's names defined.
fn assert_true_equals(shown: &Evaluation, scene: &crate::lesson::model::Scene, place: &str) {
    let (mut scope, mut env) = (Scope::default(), Env::default());
    for (name, value) in shown.values.iter().filter_map(|(name, value)| Some((name, value.as_ref().ok()?))) {
        let ty = Notation::default()
            .literal(value, true)
            .map_or(if value.ball().is_ok() { Type::BALL } else { Type::BALLS }, |literal| literal.ty);
        scope.define(name.clone(), Some(ty));
        scope.set_unit(name, scene.variable(name).map(|variable| variable.unit.clone()).unwrap_or_default());
        env.define(name, Ok(value.clone()));
    }
    let answered =
        shown.workings.iter().filter(|w| !w.note.as_ref().is_some_and(|note| note.to_string().contains("no answer")));
    for working in answered.filter(|working| !working.plain.is_empty()) {
        let mut read = |form: &str| {
            let expr = parse(form, 0..form.len(), &scope)
                .unwrap_or_else(|diagnostic| panic!("{place}: {form}: {diagnostic:?}"));
            let expr = expr.converted_to(&expr.unit.in_base_units()).unwrap_or(expr);
            env.reset_count();
            env.eval(&expr).unwrap_or_else(|why| panic!("{place}: {form}: {why:?}"))
        };
        for run in working.plain.split(" ≈ ") {
            let values: Vec<Value> = run.split(" = ").map(&mut read).collect();
            assert!(values.iter().all(|value| value.matches(&values[0], 1e-11)), "{place}: {}", working.plain);
        }
    }
}

#[test]
fn no_inputs_give_a_panic_a_nan_a_missing_glyph_or_a_false_equals_sign() {
    use crate::drawing::{Appearance, Camera, FigureDrawing, LabelMemory, Primitive, draw_chart, flatten};
    use crate::typeset::Typesetter;
    let (mut rng, mut typesetter, area) =
        (Rng::with_seed(31), Typesetter::default(), kurbo::Rect::new(0.0, 0.0, 776.0, 700.0));
    for lesson in course() {
        for (step, round) in (0..lesson.steps.len()).flat_map(|step| (0..24).map(move |round| (step, round))) {
            let inputs = if round == 0 { Inputs::default() } else { random_inputs(&lesson, step, &mut rng, round > 8) };
            let shown = lesson.evaluate(
                step,
                &inputs,
                Notation {
                    radians: rng.u8(..4) == 0,
                    shows_exact: rng.bool(),
                    ..Notation::with_decimals(rng.usize(1..5))
                },
            );
            let place = format!("{} step {} with {:?} at {}", lesson.id, step + 1, inputs.values, inputs.time);
            assert_true_equals(&shown, &lesson.scenes[lesson.steps[step].scene], &place);
            for text in shown.texts() {
                let words = text.to_string().replace('-', "−");
                let minus_zero = words
                    .split("−0")
                    .skip(1)
                    .any(|after| !after.trim_start_matches(['.', '0']).starts_with(|c: char| c.is_ascii_digit()));
                assert!(!words.contains("NaN") && !words.contains("inf") && !minus_zero, "{place}: {words}");
                typesetter.text(&text, 16.0, 400.0);
            }
            let (transform, appearance) = (Camera::default().transform(&shown.figure, area), Appearance::default());
            let mut drawing = FigureDrawing::new(
                &shown.figure,
                transform,
                area,
                &appearance,
                &mut typesetter,
                &mut LabelMemory::default(),
            )
            .drawing;
            drawing.extend(
                shown.figure.charts.iter().flat_map(|chart| draw_chart(chart, area, &appearance, &mut typesetter)),
            );
            flatten(&drawing, &mut |item| {
                let points = match item {
                    Primitive::Fill { rings, .. } => rings.concat(),
                    Primitive::Stroke { points, .. } => points.clone(),
                    Primitive::Disc { centre: at, .. } | Primitive::Glyph { at, .. } => vec![*at],
                };
                assert!(points.iter().all(|p| p.is_finite()), "{place}: {item:?}");
            });
            assert!(typesetter.failures.is_empty(), "{place}: {:?}", typesetter.failures);
        }
    }
}

#[test]
fn a_zero_vector_takes_its_marks_away_and_says_why() {
    let lesson = Lesson::parse("mirror", &read_source(MIRROR.as_bytes()).unwrap()).unwrap();
    let shown = shown(&lesson, "twice", &[("wall", vector(0.0, 0.0))], 0.0);
    assert_eq!(shown.figure.marks.len(), 1);
    assert!(
        shown
            .figure
            .notes
            .iter()
            .any(|note| note.to_string().contains("wall is zero, and the zero vector has no direction"))
    );
    assert!(shown.workings[0].to_string().contains("has no answer"));
}

#[test]
fn reading_goes_on_after_a_diagnostic_and_each_has_its_place() {
    let source = "# T\n\n## S\n\nSpeed {{lenght(v)}} and $\\frac{1$.\n\n```scene\ndrag v = (1, 2)\nw = v * v\narow v\narrow w\n```\n";
    let found = diagnostics(source);
    assert_eq!(found.iter().map(|diagnostic| diagnostic.0).collect::<Vec<_>>(), [5, 5, 9, 10], "{found:?}");
    assert_eq!((found[0].1, found[2].1, found[3].1), (9, 5, 1));
    assert!(found[0].2.contains("`length`?") && found[2].2.contains("dot or cross") && found[3].2.contains("`arrow`?"));
}

#[test]
fn check_finds_goals_that_are_met_already_or_not_by_their_solution() {
    let with = |goal: &str| diagnostics(&format!("# T\n## S\n```scene\ndrag v = (1, 2)\ngoal \"G\" {goal}\n```\n"));
    assert!(with("when v.x = 1 solution v = (1, 0)")[0].2.contains("already met"));
    assert!(with("when v.x = 2 solution v = (3, 0)")[0].2.contains("does not meet"));
    assert_eq!(with("when v.x = 2 solution v = (2, 0)"), []);
}

#[test]
fn a_newer_format_is_refused() {
    assert!(diagnostics("---\nformat: 2\n---\n# T\n## S\n")[0].2.contains("newer Vecbook"));
}

#[test]
fn a_lesson_cut_off_or_scrambled_anywhere_does_not_panic() {
    let mut rng = Rng::with_seed(32);
    for &(_, source) in BUILT_IN {
        for _ in 0..30 {
            let [a, b] = [(); 2].map(|()| source.floor_char_boundary(rng.usize(..source.len())));
            let text = format!("{}{}", &source[..a], &source[b..source.floor_char_boundary(b + 300)]);
            match Lesson::parse("test", &text) {
                Ok(lesson) => drop(lesson.check(|_, _| {})),
                Err(diagnostics) => {
                    assert!(
                        diagnostics.iter().all(|diagnostic| text.get(diagnostic.span.clone()).is_some())
                            && !diagnostics.is_empty()
                    );
                }
            }
        }
    }
}

#[test]
fn rounded_prose_turns_its_equals_sign_into_about() {
    let lesson = Lesson::parse("t", "# T\n## S\n$|v| = {{length(v)}}$\n```scene\ndrag v = (3, 4)\n```\n").unwrap();
    let prose = |v| shown(&lesson, "1", &[("v", v)], 0.0).prose[0].text.to_string();
    assert_eq!([prose(vector(3.0, 4.0)), prose(vector(1.0, 1.0))], ["|v| = 5", "|v| ≈ 1.41"]);
}

#[test]
fn a_handle_snaps_to_exact_steps_and_stays_in_sight() {
    let figure = shown(&scene("drag v = (1, 1)\ndrag w = (5, 0) turning"), "1", &[], 0.0).figure;
    let drag = |index: usize, x, y, snap| figure.handles[index].dragged_to(Vec2::new(x, y), snap, figure.view);
    assert_eq!(drag(0, 2.2, -1.3, Snap::Grid), Vec2::new(2.0, -1.5));
    assert_eq!(drag(0, 2.204, -1.337, Snap::Fine), Vec2::new(2.2, -1.34));
    assert_eq!(drag(0, 0.1, 3.2, Snap::Polar), Vec2::new(0.0, 3.0));
    assert_eq!(drag(0, 99.0, 0.0, Snap::Grid), Vec2::new(6.0, 0.0));
    assert_near(drag(1, 1.0, 0.6, Snap::Grid), Vec2::new(2.5 * 3_f64.sqrt(), 2.5), 1e-14);
}

const DROP: &str = "play t for 3 seconds
b = ball(at: (0, 5.5), velocity: (3, 0), gravity: (0, -10), bounce: 0.5, walls: [segment((-20, 0), (20, 0))])
ball b";

#[test]
fn an_impact_is_explained_only_while_the_time_stands_on_it() {
    let lesson = scene(DROP);
    assert_eq!(lesson.impact(0, &Inputs::default(), Some(3.0)), Some(1.0));
    let paused = shown(&lesson, "1", &[], 1.0);
    let labels: Vec<String> =
        paused.figure.marks.iter().filter_map(|mark| Some(mark.label.as_ref()?.to_string())).collect();
    assert_eq!(labels.len(), 5, "{labels:?}");
    assert_eq!(paused.workings[1].plain, "(3, -10) - (1 + 0.5)*(-10)*(0, 1) = (3, 5)");
    assert!(shown(&lesson, "1", &[], 1.01).workings.is_empty());
    assert!(
        lesson
            .evaluate(0, &Inputs { time: 1.0, playing: true, ..Inputs::default() }, Notation::default())
            .workings
            .is_empty()
    );
}

#[test]
fn a_chart_follows_the_ball_and_jumps_at_its_impact() {
    let lesson = scene(&format!("{DROP}\nv = velocity(b, t).y\nchart \"velocity (m/s)\" against t\nplot v"));
    let chart = &shown(&lesson, "1", &[], 0.5).figure.charts[0];
    assert_eq!((chart.cursor, chart.curves[0].now), (0.5, Some(-5.0)));
    for (time, speed) in [(0.3, -3.0), (0.999, -9.99), (1.001, 4.99), (2.9, 0.0)] {
        assert!((chart.curves[0].height(time).unwrap() - speed).abs() < 1e-6, "at {time}");
    }
}

#[test]
fn a_strobe_shows_the_ball_at_even_times() {
    let marks = shown(&scene(&format!("{DROP}\nstrobe b every 0.2")), "1", &[], 0.6).figure.marks;
    let heights =
        marks[1..].iter().map(|mark| if let Shape::Ball { centre, .. } = mark.shape { centre.y } else { 0.0 });
    assert_eq!(heights.map(|y| (y * 1e6).round() / 1e6).collect::<Vec<_>>(), [5.5, 5.3, 4.7, 3.7]);
}

#[test]
fn a_launcher_keeps_its_latest_thousand_balls() {
    let (lesson, mut inputs) =
        (scene("play t for ever\nfire balls = ball(at: (0, 0), velocity: (2, 0))"), Inputs::default());
    for request in 0..1_005 {
        inputs.time = f64::from(request);
        inputs.values.insert("balls".into(), lesson.fire(0, &inputs).unwrap());
    }
    let balls = inputs.values["balls"].items().unwrap();
    assert_eq!(balls.len(), 1_000);
    assert_eq!(balls[0].ball().unwrap().at(8.0).unwrap().position, Vec2::new(6.0, 0.0));
}

#[test]
fn prose_keeps_room_only_for_values_that_can_change() {
    let source =
        "# T\n## S\n{{c}} {{2c}} {{v}} {{w}}\n```scene\nc = (1, 2)\ndrag v = (3, 1)\nw = v + c\narrow w\n```\n";
    let shown = Lesson::parse("test", source).unwrap().evaluate(0, &Inputs::default(), Notation::default());
    let room = |run: &crate::text::Run| match run {
        crate::text::Run::Maths(formula) => Some(formula.room.clone().unwrap_or_default()),
        crate::text::Run::Words(..) => None,
    };
    let rooms: Vec<String> = shown.prose[0].text.0.iter().filter_map(room).collect();
    assert_eq!(rooms[..2], ["", ""]);
    assert!(rooms[2].contains(r"(-8,\,-8)") && rooms[3].contains(r"(8.88,\,8.88)"), "{rooms:?}");
}

#[test]
fn a_box_is_described_one_component_at_a_time() {
    for (statement, range) in [
        ("drag v = (1, 1) within (0.5, -9) to (12, 9)", "must be from 0.5 to 12 in x, and from −9 to 9 in y"),
        (
            "drag v = (1, 1, 1) within (0, -1, -2) to (3, 4, 5)",
            "must be from 0 to 3 in x, from −1 to 4 in y, and from −2 to 5 in z",
        ),
    ] {
        let lesson = scene(&format!("{statement}\narrow v"));
        assert_eq!(lesson.find_input(0, "v").unwrap().range(Notation::DEFAULT).replace('-', "−"), range);
    }
}
