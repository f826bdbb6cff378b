//! Questions that are made from a figure, held to their mathematics and to `vecbook check`.

use super::*;
use crate::built_in::board_text;
use crate::document::all_diagnostics;
use crate::edit::Example;
use crate::eval::{Budget, Evaluation};
use crate::expr::{Notation, Value};
use crate::geometry::Vec2;
use crate::lesson::QuestionPage;
use crate::testing::assert_near;

const SUM: &str = "drag a = (3, 1)\narrow a\ndrag b = (1, 2)\narrow b\n\n# a + b\narrow b from a dashed\n\
                   arrow a + b showing length\nwork a + b\n\n# angle\nangle from a to b\n";

fn board(statements: &str) -> Lesson {
    Lesson::parse("board", &board_text(Locale::English, &[], statements)).unwrap()
}

fn example(example: Example) -> Lesson {
    Lesson::parse("board", &example.text(Locale::English)).unwrap()
}

fn figure(lesson: &Lesson) -> EditableFigure<'_> {
    EditableFigure { lesson, step: 0, stage: 0 }
}

fn way<'a>(lesson: &'a Lesson, statements: &'a [usize], asked: Asked) -> Ask<'a> {
    figure(lesson).ways_to_ask(statements).unwrap().into_iter().find(|ask| ask.asked == asked).unwrap()
}

/// Asks with the words and the ranges that are offered. The result must pass the check.
fn asked(ask: Ask<'_>, audience: Audience) -> Result<Lesson, AskError> {
    let lesson = ask.lesson(audience, &ask.wording(audience), &ask.variations())?;
    assert_eq!(all_diagnostics(&lesson), [], "{}", lesson.source);
    Ok(lesson)
}

fn at_stage(lesson: &Lesson, stage: usize) -> Evaluation {
    lesson.evaluate(0, &Inputs::at_stage(stage), Notation::DEFAULT)
}

fn choices(lesson: &Lesson) -> Vec<Value> {
    let prediction = lesson.steps[0].stages[0].prediction.as_ref().unwrap();
    prediction.choices(&lesson.scenes[0], &mut lesson.values(0, &Inputs::default()))
}

fn drawn(lesson: &Lesson, stage: usize) -> Vec<usize> {
    let marks = at_stage(lesson, stage).figure.marks;
    marks.iter().map(|mark| mark.id.0).filter(|&statement| statement < lesson.scenes[0].marks.len()).collect()
}

fn statement_of(lesson: &Lesson, name: &str) -> usize {
    lesson.scenes[0].marks.iter().position(|rule| rule.name.as_deref() == Some(name)).unwrap()
}

#[test]
fn a_class_chooses_between_a_sum_its_reverse_and_the_two_differences() {
    let before = board(SUM);
    let lesson = asked(way(&before, &[3], Asked::Arrow), Audience::Class).unwrap();
    let expected = [(-4.0, -3.0), (-2.0, 1.0), (2.0, -1.0), (4.0, 3.0)].map(|(x, y)| Value::from(Vec2::new(x, y)));
    assert_eq!(choices(&lesson), expected);
    // The copy of b ends where the sum does, so it waits too.
    assert_eq!((drawn(&lesson, 0), drawn(&lesson, 1)), (vec![0, 1, 4], vec![0, 1, 2, 3, 4]));
    assert_eq!([0, 1].map(|stage| at_stage(&lesson, stage).workings.len()), [0, 1]);
    let picture = lesson.extract_figure(0, &Inputs::at_stage(0), None).unwrap();
    assert!(!picture.source.contains("a + b"), "{}", picture.source);
}

#[test]
fn a_length_has_a_question_mark_and_the_sum_of_the_lengths_is_a_choice() {
    let before = board(SUM);
    let lesson = asked(way(&before, &[3], Asked::Length), Audience::Class).unwrap();
    for length in [5.0, 10_f64.sqrt() + 5_f64.sqrt()] {
        assert!(choices(&lesson).iter().any(|choice| choice.matches(&Value::Number(length), 1e-9)));
    }
    let labels = |stage| -> Vec<String> {
        at_stage(&lesson, stage).figure.marks.iter().flat_map(|mark| &mark.label).map(ToString::to_string).collect()
    };
    assert!(labels(0).contains(&"?".into()) && !labels(0).iter().any(|label| label.ends_with('5')), "{:?}", labels(0));
    assert!(!labels(1).contains(&"?".into()) && labels(1).iter().any(|label| label.ends_with('5')), "{:?}", labels(1));
}

#[test]
fn a_question_is_found_again_to_be_changed_or_removed() {
    let before = board(SUM);
    for audience in [Audience::Class, Audience::Homework] {
        let first = asked(way(&before, &[4], Asked::Angle), audience).unwrap();
        assert_eq!(figure(&first).questions_asked(), [(audience, vec![4])]);
        let ask = way(&first, &[4], Asked::Angle);
        assert_eq!(ask.variations(), way(&before, &[4], Asked::Angle).variations());
        let changed = ask.lesson(audience, "How \"wide\" is it from `a`?", &ask.variations()).unwrap();
        assert_eq!(changed.source.matches("answer number").count(), 1);
        let ask = way(&changed, &[4], Asked::Angle);
        assert_eq!(ask.wording(audience), "How “wide” is it from `a`?");
        assert_eq!(ask.removed(audience).unwrap().source.trim_end(), before.source.trim_end());
    }
}

#[test]
fn only_the_ticked_numbers_vary_and_the_answer_follows_them() {
    let before = board(SUM);
    let ask = way(&before, &[3], Asked::Arrow);
    let mut variations = ask.variations();
    variations[1].is_on = false;
    let lesson = ask.lesson(Audience::Homework, "Draw it.", &variations).unwrap();
    let question = &lesson.questions[0];
    let mut seen = Vec::new();
    for seed in 0..20 {
        let problem = question.problem(seed, &mut { Budget::BRIEF }).unwrap();
        let a = problem.given.values["a"].vector().unwrap();
        assert!((a - Vec2::new(3.0, 1.0)).largest() <= 2.0);
        assert_near(problem.answer.vector().unwrap(), a + Vec2::new(1.0, 2.0), 1e-12);
        let asking = question.pages.evaluate(question.step_of(QuestionPage::Asking), &problem.given, Notation::DEFAULT);
        let tip = a + Vec2::new(1.0, 2.0);
        assert!(asking.figure.marks.iter().all(|mark| !mark.shape.points().contains(&tip)));
        seen.extend((!seen.contains(&a)).then_some(a));
    }
    assert!(seen.len() > 5);
}

#[test]
fn the_forces_on_a_block_are_a_diagram_whose_weight_follows_the_mass() {
    let slope = example(Example::Slope);
    let forces = ["W", "R", "F"].map(|name| statement_of(&slope, name));
    let lesson = asked(way(&slope, &forces, Asked::Arrows), Audience::Homework).unwrap();
    let problem = lesson.questions[0].problem(1, &mut { Budget::BRIEF }).unwrap();
    let mass = problem.given.values["m"].number().unwrap();
    assert_near(problem.answer.points().unwrap()[0], Vec2::new(0.0, -9.8 * mass), 1e-9);
    assert_eq!(figure(&lesson).questions_asked(), [(Audience::Homework, forces.into())]);
    let lesson = asked(way(&slope, &forces, Asked::Arrows), Audience::Class).unwrap();
    assert!(forces.iter().all(|force| !drawn(&lesson, 0).contains(force) && drawn(&lesson, 1).contains(force)));
    assert!(at_stage(&lesson, 0).verdict.is_none() && at_stage(&lesson, 1).verdict.is_some());
}

#[test]
fn an_input_is_no_answer() {
    let (sum, bearings) = (board(SUM), example(Example::Bearings));
    let leg = [statement_of(&bearings, "a")];
    let slope = example(Example::Slope);
    let is_angle = |rule: &MarkRule| matches!(rule.shape_rule, ShapeRule::Angle { .. });
    let angle = [slope.scenes[0].marks.iter().position(is_angle).unwrap()];
    for ask in [
        way(&sum, &[0], Asked::Arrow),
        way(&sum, &[0, 1], Asked::Arrows),
        way(&bearings, &leg, Asked::Length),
        way(&slope, &angle, Asked::Angle),
    ] {
        for audience in [Audience::Class, Audience::Homework] {
            assert!(matches!(asked(ask, audience), Err(AskError::Refused(Message::AnswerIsAnInput))));
        }
    }
}

#[test]
fn any_mark_gives_a_question_that_passes_the_check_or_a_plain_reason() {
    let others = "drag a = (3, 1)\narrow a\ndrag b = (1, 2)\narrow b\nc = project(a, b)\narrow c\ndrag P = (-4, 1)\n\
                  drag Q = (-1, 3)\nM = midpoint(P, Q)\npoint M\narrow from P to Q\nslider k = 2 from -3 to 3\narrow k * b\n";
    let space = "drag a = (2, 0, 1)\narrow a\ndrag b = (0, 2, 1)\narrow b\narrow cross(a, b)\n";
    let mut failures = Vec::new();
    let examples = [Example::Bearings, Example::Parallelogram].map(example);
    for lesson in examples.into_iter().chain([board(others), board(space)]) {
        let mut made = 0;
        for statement in 0..lesson.scenes[0].marks.len() {
            let statements = [statement];
            for ask in figure(&lesson).ways_to_ask(&statements).into_iter().flatten().take(1) {
                for audience in [Audience::Class, Audience::Homework] {
                    match asked(ask, audience) {
                        Ok(_) => made += 1,
                        Err(AskError::Refused(Message::AnswerIsAnInput | Message::AnswerMixesKinds)) => {}
                        Err(why) => failures.push(format!("{}: {why:?}", ask.wording(audience))),
                    }
                }
            }
        }
        assert!(made >= 2, "{}", lesson.source);
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
fn a_mark_with_no_name_is_called_by_its_label_or_its_ends() {
    let (flight, bearings) = (example(Example::Projectile), example(Example::Bearings));
    let is_level = |rule: &MarkRule| flight.text(&rule.span).starts_with("arrow (t1_velocity.x");
    let level = [flight.scenes[0].marks.iter().position(is_level).unwrap()];
    let way_back = [bearings.scenes[0].marks.len() - 1];
    for (ask, words) in [
        (way(&flight, &level, Asked::Length), "What is the magnitude of $v_x$?"),
        (way(&bearings, &way_back, Asked::Length), "How long is $AC$?"),
    ] {
        assert!(ask.wording(Audience::Class).starts_with(words), "{}", ask.wording(Audience::Class));
        asked(ask, Audience::Class).unwrap();
    }
}
