use fastrand::Rng;

use crate::built_in::blank_board;
use crate::edit::Board;
use crate::eval::Evaluation;
use crate::expr::{Env, Notation, Scope, Value, parse};
use crate::figure::Shape;
use crate::geometry::Vec2;
use crate::lesson::{Control, Inputs, Lesson};
use crate::testing::{built_in, course, random_inputs};

/// Enough decimals that two different values never print alike.
const NOTATION: Notation = Notation::with_decimals(6);

/// All that a class can read outside the working.
fn words(shown: &Evaluation) -> Vec<String> {
    let without_working = Evaluation { workings: Vec::new(), ..shown.clone() };
    without_working.texts().iter().map(ToString::to_string).collect()
}

fn arrows(shown: &Evaluation) -> Vec<Vec2> {
    let vector = |shape: &Shape| if let Shape::Arrow { from, to } = *shape { Some(to - from) } else { None };
    shown.figure.marks.iter().filter_map(|mark| vector(&mark.shape)).collect()
}

/// A working's result, as a calculator would read it.
fn result(plain: &str) -> Option<Value> {
    let last = plain.rsplit(['=', '≈']).next()?;
    Env::default().eval(&parse(last, 0..last.len(), &Scope::default()).ok()?).ok()
}

/// Inputs with three decimals, and with switches either way.
fn unusual_inputs(lesson: &Lesson, step: usize, rng: &mut Rng) -> Inputs {
    let mut inputs = random_inputs(lesson, step, rng, false);
    for input in lesson.inputs(step) {
        let mut moved = |c: f64| c + f64::from(rng.i32(101..400)) / 1000.0;
        let value = match input.control {
            Control::Drag(_) => Value::from(Vec2::new(
                moved(input.opening.vector().unwrap().x),
                moved(input.opening.vector().unwrap().y),
            )),
            Control::DragInSpace { .. } => {
                Value::from(input.opening.vector3().unwrap().zip(Default::default(), |c, _| moved(c)))
            }
            Control::Corners { .. } => {
                Value::from_points(input.opening.points().unwrap().iter().map(|p| p.map(|c| c * 1.013)))
            }
            Control::Slider { min, max, .. } => input.opening.with_amount(min + (max - min) * moved(0.2)),
            _ => continue,
        };
        inputs.values.insert(input.name.clone(), input.control.fit(value).unwrap());
    }
    inputs
}

#[test]
fn no_step_writes_or_draws_a_result_while_it_is_hidden() {
    let (mut rng, mut tried) = (Rng::with_seed(11), 0);
    for lesson in course() {
        for step in (0..lesson.steps.len()).flat_map(|step| [step; 4]) {
            let inputs = unusual_inputs(&lesson, step, &mut rng);
            let open = lesson.evaluate(step, &inputs, NOTATION);
            let results: Vec<_> =
                open.workings.iter().take(open.answers()).map(|working| result(&working.plain)).collect();
            let is_chosen = |value: &Value| inputs.values.values().any(|input| input.matches(value, 1e-5));
            for revealed in 0..results.len() {
                let shown = lesson.evaluate_hiding(step, &inputs, NOTATION, Some(revealed));
                let place = format!("{}/{} with {revealed} revealed", lesson.id, lesson.steps[step].id);
                let is_known = |value: &Value| results[..revealed].iter().flatten().any(|r| r.matches(value, 1e-5));
                for hidden in results[revealed..].iter().flatten().filter(|value| !is_known(value)) {
                    let digits = |value: &Value| value.as_typed(NOTATION).replace(['≈', '−', ' '], "");
                    let printed = digits(hidden);
                    // A result that only flips a sign of an input has the digits of that input, which is given.
                    let is_telling = printed.len() > 4 && inputs.values.values().all(|input| digits(input) != printed);
                    let has_it = |text: &String| is_telling && text.replace(['−', ' '], "").contains(&printed);
                    assert_eq!(words(&shown).into_iter().find(has_it), None, "{place}");
                    let is_drawn = arrows(&shown).iter().any(|&arrow| Value::from(arrow).matches(hidden, 1e-5));
                    assert!(!is_drawn || is_chosen(hidden), "{place} draws {hidden:?}");
                    tried += 1;
                }
                assert_eq!(shown.figure.handles.len(), open.figure.handles.len(), "{place}");
                assert_eq!(shown.answers(), open.answers(), "{place}");
            }
            let all = lesson.evaluate_hiding(step, &inputs, NOTATION, Some(open.answers()));
            assert!(open.answers() == 0 || (all.texts(), arrows(&all)) == (open.texts(), arrows(&open)));
        }
    }
    assert!(tried > 500, "{tried}");
}

fn hidden(lesson: &str, step: &str, revealed: usize) -> Evaluation {
    let lesson = built_in(lesson);
    lesson.evaluate_hiding(lesson.find_step(step).unwrap(), &Inputs::default(), Notation::DEFAULT, Some(revealed))
}

#[test]
fn a_result_is_covered_in_labels_angles_and_legends_and_what_is_given_stays() {
    let labels = |shown: Evaluation| -> Vec<String> {
        shown.figure.marks.iter().filter_map(|mark| Some(mark.label.as_ref()?.to_string())).collect()
    };
    assert_eq!(labels(hidden("vectors", "length", 0)), ["4", "3", "|v| = ?"]);
    assert_eq!(labels(hidden("vectors", "either-order", 0)), ["a", "b", "b", "a"]);
    let dot_product = built_in("dot-product");
    let step = dot_product.find_step("angle-between").unwrap();
    let between = dot_product.evaluate_hiding(step, &Inputs::at_stage(0), Notation::DEFAULT, Some(0));
    assert_eq!(labels(between), ["a", "b", "?"]);
    let right_hand = Lesson::parse("right-hand", include_str!("../../../tests/samples/right-hand.md")).unwrap();
    let thumb = right_hand.evaluate_hiding(0, &Inputs::default(), Notation::DEFAULT, Some(0));
    assert!(!labels(thumb).iter().any(|label| label.contains("screen")));
    assert_eq!(labels(hidden("walls", "by-angle", 0)), ["v", "θ"]);
    assert!(labels(hidden("normalization", "diagonals", 0)).contains(&"m".into()));
    let curve = &hidden("dot-product", "cosine", 0).figure.charts[0].curves[0];
    assert_eq!((curve.legend.to_string(), curve.pieces.len()), ("a·b = ?".into(), 0));
    let sides = crate::testing::scene(
        "drag corners = [(-4, -2), (4, -2), (0, 4)]\ndrag F = (0.5, 0) colour green\n\
        each e in edges(corners) where cross(e.end - e.start, F - e.start) > 0: arrow e colour blue\n\
        each e in edges(corners): work cross(e.end - e.start, F - e.start)",
    );
    let marks = |revealed| sides.evaluate_hiding(0, &Inputs::default(), Notation::DEFAULT, Some(revealed)).figure.marks;
    assert_eq!(marks(3).len(), 3);
    let hues: Vec<_> = marks(2).iter().map(|mark| mark.ink.hue).collect();
    assert!(!hues.contains(&crate::text::Hue::Blue), "an edge's colour tells its sign");
}

#[test]
fn a_step_with_no_verdict_yet_has_nothing_to_reveal() {
    let lesson = crate::testing::scene("play t for 1\nsay \"It has arrived.\" when t = 1");
    let shown = lesson.evaluate_hiding(0, &Inputs::default(), Notation::DEFAULT, Some(0));
    assert_eq!((shown.answers(), shown.verdict.unwrap().to_string()), (0, String::new()));
}

#[test]
fn a_board_hides_the_arrow_of_each_formula_until_its_turn() {
    let lines = ["a = (3, 1)", "b = (-1, 2)", "a + 2b", "project(a, b)"];
    let blank = Lesson::parse("board", &blank_board(Default::default())).unwrap();
    let board = lines.iter().fold(blank, |lesson, line| Board { lesson: &lesson, step: 0 }.enter(line).unwrap());
    let drawn = |revealed| arrows(&board.evaluate_hiding(0, &Inputs::default(), NOTATION, revealed));
    let [sum, shadow] = [Vec2::new(1.0, 5.0), Vec2::new(0.2, -0.4)];
    let has_each = |revealed| [sum, shadow].map(|wanted| drawn(revealed).contains(&wanted));
    assert_eq!([Some(0), Some(1), None].map(has_each), [[false, false], [true, false], [true, true]]);
    assert!(drawn(Some(0)).contains(&Vec2::new(3.0, 1.0)));
}

#[test]
fn an_impact_hides_the_velocity_that_leaves() {
    let (lesson, at_impact) = (built_in("gravity"), Inputs { time: 1.0, ..Inputs::default() });
    let rises = |revealed| {
        let shown = lesson.evaluate_hiding(lesson.find_step("charts").unwrap(), &at_impact, NOTATION, revealed);
        shown.figure.marks.iter().any(|mark| mark.label.as_ref().is_some_and(|label| label.to_string() == "r"))
    };
    assert_eq!([Some(0), Some(2), None].map(rises), [false, false, true]);
}

#[test]
fn a_function_gives_away_no_answer_that_it_uses_or_works_out() {
    let lesson = crate::testing::scene(
        "drag a = (3, 1)\ndrag b = (1, 2)\nd = dot(a, b)\nwork d\n\
         by_name(v) = d * v\nby_formula(v, w) = 2 * dot(v, w) * w\ntwice(v) = 2v\n\
         arrow by_name(a)\narrow by_formula(a, b)\narrow twice(a)",
    );
    let shown = |revealed| arrows(&lesson.evaluate_hiding(0, &Inputs::default(), NOTATION, revealed));
    assert_eq!(shown(Some(0)), [Vec2::new(6.0, 2.0)]);
    assert_eq!(shown(None).len(), 3);
}
