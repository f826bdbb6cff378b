//! Stages, predictions, the marks of proofs, and the loop of a stepped ball.

use std::f64::consts::SQRT_2;

use crate::expr::{Notation, Value};
use crate::figure::Shape;
use crate::geometry::Vec2;
use crate::lesson::*;
use crate::testing::{assert_near, built_in, course, diagnostics, scene};

/// A step with a stage for each block.
fn source(blocks: &[&str]) -> String {
    let stage = |(index, block)| format!("Words {index}.\n\n```scene\nstage\n{block}\n```\n");
    format!("# T\n## S\n{}", blocks.iter().enumerate().map(stage).collect::<String>())
}

fn staged(blocks: &[&str]) -> Lesson {
    Lesson::parse("test", &source(blocks)).unwrap()
}

fn shapes(lesson: &Lesson, inputs: &Inputs) -> Vec<Shape> {
    lesson.evaluate(0, inputs, Notation::DEFAULT).figure.marks.into_iter().map(|mark| mark.shape).collect()
}

/// The corners of the only mark, half way from the first stage to the second.
fn half_way(first: &str, second: &str) -> Vec<Vec2> {
    let lesson = staged(&[&format!("{first} as it"), &format!("move it: {second}")]);
    let [shape] = &shapes(&lesson, &Inputs { transition: Some(0.5), ..Inputs::default() })[..] else { panic!() };
    shape.points()
}

#[test]
fn a_moved_mark_slides_turns_grows_or_shears() {
    let near = |got: Vec<Vec2>, want: &[(f64, f64)]| {
        assert_eq!(got.len(), want.len());
        got.into_iter().zip(want).for_each(|(got, &(x, y))| assert_near(got, Vec2::new(x, y), 1e-9));
    };
    near(half_way("arrow (2, 0)", "arrow (2, 0) from (0, 4)"), &[(0.0, 2.0), (2.0, 2.0)]);
    near(half_way("arrow (2, 0)", "arrow (0, 2)"), &[(0.0, 0.0), (SQRT_2, SQRT_2)]);
    near(half_way("arrow (2, 0)", "arrow (-4, 0)"), &[(0.0, 0.0), (-1.0, 0.0)]);
    let triangle = "polygon [(0, 0), (2, 0), (0, 2)]";
    near(half_way(triangle, "polygon [(0, 0), (0, 2), (-2, 0)]"), &[(0.0, 0.0), (SQRT_2, SQRT_2), (-SQRT_2, SQRT_2)]);
    near(half_way(triangle, "polygon [(0, 0), (2, 0), (4, 2)]"), &[(0.0, 0.0), (2.0, 0.0), (2.0, 2.0)]);
}

#[test]
fn each_stage_has_its_own_words_and_a_mark_lasts_as_long_as_it_says() {
    let text = source(&["point (1, 0)\npoint (2, 0) here\npoint (3, 0) briefly", "point (4, 0)"]) + "## Next\n";
    let lesson = Lesson::parse("test", &text).unwrap();
    let seen = |step, stage| {
        let shown = lesson.evaluate(step, &Inputs::at_stage(stage), Notation::DEFAULT);
        let words: Vec<String> = shown.prose.iter().map(|paragraph| paragraph.text.to_string()).collect();
        (words.concat(), shown.figure.marks.iter().map(|mark| mark.shape.points()[0].x).collect::<Vec<_>>())
    };
    assert_eq!(seen(0, 0), ("Words 0.".into(), vec![1.0, 2.0, 3.0]));
    assert_eq!(seen(0, 1), ("Words 1.".into(), vec![1.0, 2.0, 4.0]));
    assert_eq!(seen(1, 0), (String::new(), vec![1.0, 4.0]));
}

#[test]
fn the_leaning_squares_keep_their_areas_all_the_way_for_any_vector() {
    let lesson = built_in("vectors");
    let step = lesson.find_step("pythagoras").unwrap();
    let area = |corners: &[Vec2]| {
        crate::geometry::edges(corners).map(|edge| edge.start.cross(edge.end)).sum::<f64>().abs() / 2.0
    };
    for (x, y) in [(4.0, 3.0), (-2.0, 5.0), (-1.5, -1.0), (3.0, -2.0)] {
        for tenths in 0..30 {
            let values = [("v".into(), Value::from(Vec2::new(x, y)))].into();
            let inputs = Inputs { values, transition: Some(f64::from(tenths) / 10.0), ..Inputs::at_stage(3) };
            let marks = lesson.evaluate(step, &inputs, Notation::DEFAULT).figure.marks;
            for (name, want) in [("wide", x * x), ("tall", y * y)] {
                let square = marks.iter().find(|mark| mark.name.as_deref() == Some(name)).unwrap();
                assert!((area(&square.shape.points()) - want).abs() < 1e-9, "({x}, {y}) at {tenths}");
            }
        }
    }
}

#[test]
fn a_prediction_whose_answer_is_in_sight_is_reported_with_the_place() {
    let given = "drag a = (3, 1)\ndrag b = (1, 2)\narrow a\narrow b\ntotal = a + b\n";
    let drawn = "predict \"So?\"\nanswer arrow total\nmistake a - b \"No.\"";
    let chosen = "predict \"So?\"\nanswer choice left from [left, right]";
    for (leak, prediction, place) in [
        ("arrow total", drawn, "a mark"),
        ("arrow b + a", drawn, "a mark"),
        ("point a label \"{{length(total)}}\"", drawn, "a mark"),
        ("work total", drawn, "the working"),
        ("say \"It is {{a.x + b.x}} across.\"", drawn, "the verdict"),
        ("say \"It is on the left.\"", chosen, "the verdict"),
        ("slider k = 1 from 0 to 2\nchart \"c\" against k\nplot k * total.x", drawn, "a chart"),
    ] {
        let found = diagnostics(&source(&[&format!("{given}{leak}\n{prediction}")]));
        assert!(
            found.len() == 1 && found[0].2.contains(&format!("in sight while it is asked, in {place}")),
            "{leak}: {found:?}"
        );
        assert_eq!(diagnostics(&source(&[&format!("{given}{prediction}"), leak])), [], "{leak}");
    }
    let in_words = source(&[&format!("{given}{drawn}")]).replace("Words 0", "It is {{total}}");
    assert!(diagnostics(&in_words)[0].2.contains("in the text"));
}

#[test]
fn a_misplaced_statement_is_refused_with_its_cause() {
    let asked = "predict \"So?\"\nanswer number 1\nmistake 2 \"No.\"";
    for (blocks, words) in [
        (&["point (1, 1)\nstage"][..], "`stage` comes after other statements"),
        (&["point (1, 1) as p\nmove p: point (2, 2)"], "only from one stage of a step to the next"),
        (&["point (1, 1)", "move q: point (2, 2)"], "`q` cannot be used here"),
        (&["drag v = (1, 1)", "reset"], "share its inputs"),
        (&["drag v = (1, 1)", "new figure"], "start afresh with `clear`"),
        (&["predict \"So?\""], "has no answer"),
        (&["answer number 1"], "belongs to a prediction"),
        (&["predict \"So?\"\nanswer number 1"], "nothing to choose between"),
        (&["predict \"So?\"\nanswer choice on from [left, right]"], "not one of its choices"),
        (&[asked, asked], "ask in a later stage"),
        (&["picture shp at (0, 0)"], "did you mean `ship`"),
        (&["segment (0, 0) to (1, 1) ticks 4"], "1, 2 or 3"),
        (&[""; 31], "more than 30 stages"),
    ] {
        let found = diagnostics(&source(blocks));
        assert!(found.first().is_some_and(|diagnostic| diagnostic.2.contains(words)), "{blocks:?}: {found:?}");
    }
}

#[test]
fn a_saved_files_own_names_hide_the_new_words() {
    let words = "stage predict answer mistake move copy clear rewind picture brace arc grid facing size reflex anticlockwise clockwise briefly ticks arrowed";
    for word in words.split(' ') {
        let lesson = scene(&format!("{word} = (1, 2)\narrow 2 {word}\nangle from (1, 0) to 3 {word}"));
        assert_eq!(lesson.steps[0].stages.len(), 1, "{word}");
        assert_eq!(shapes(&lesson, &Inputs::default())[0].points()[1], Vec2::new(2.0, 4.0), "{word}");
    }
}

#[test]
fn an_angle_goes_the_way_round_that_it_is_told() {
    for (ending, degrees, label) in [
        ("to polar(1, 230°)", -130.0, "130°"),
        ("to polar(1, 230°) anticlockwise", 230.0, "230°"),
        ("to polar(1, 230°) reflex", 230.0, "230°"),
        ("to (0, 1) clockwise", -270.0, "270°"),
        ("by -400°", -400.0, "−400°"),
    ] {
        let mark = scene(&format!("angle from (1, 0) {ending}"))
            .evaluate(0, &Inputs::default(), Notation::DEFAULT)
            .figure
            .marks
            .remove(0);
        let Shape::Angle { sweep, .. } = mark.shape else { panic!() };
        assert!((sweep.to_degrees() - degrees).abs() < 1e-9, "{ending}: {sweep}");
        assert_eq!(mark.label.unwrap().to_string(), label);
    }
}

#[test]
fn every_lesson_has_two_predictions_and_ends_with_a_game() {
    for lesson in course() {
        assert!(lesson.steps.iter().map(|step| step.predictions().count()).sum::<usize>() >= 2, "{}", lesson.id);
        assert!(!lesson.steps.last().unwrap().goals.is_empty(), "{}", lesson.id);
    }
}

#[test]
fn the_printed_loop_takes_the_ball_where_the_figure_shows_it() {
    let lesson = Lesson::parse("stepped", include_str!("../../tests/samples/stepped.md")).unwrap();
    for (step, switches, time) in [
        ("stuck", &["push", "check"][..], 1.45),
        ("gains-height", &["average"], 3.01),
        ("tunnelling", &["sweep"], 1.5),
        ("trembling", &["settle"], 4.05),
    ] {
        let step = lesson.find_step(step).unwrap();
        let mut places = Vec::new();
        for bits in 0..1 << switches.len() {
            let values =
                switches.iter().enumerate().map(|(bit, name)| ((*name).into(), Value::Boolean(bits >> bit & 1 == 1)));
            let inputs = Inputs { values: values.collect(), time, ..Inputs::default() };
            let drawn = lesson.values(step, &inputs).get("game").unwrap().ball().unwrap().at(time).unwrap().position;
            let listing = lesson.listing(step, &inputs);
            let printed = listing.iter().find(|definition| definition.name.trim() == "position").unwrap();
            assert_near(printed.value.clone().unwrap().vector().unwrap(), drawn, 1e-6);
            places.push(drawn);
        }
        assert_ne!(places[0], places[1], "the mend makes a difference");
    }
}
