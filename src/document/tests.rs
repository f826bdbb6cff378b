//! What a document shows of a loop.

use super::*;
use crate::figure::Shape;
use crate::lesson::Lesson;

const LESSON: &str = include_str!("../../tests/samples/loops.md");

fn notes(lesson: &Lesson, step: usize) -> String {
    Document::new(lesson, step, &Inputs::default(), Notation::DEFAULT, None).speakers_notes().join("\n")
}

#[test]
fn a_step_shows_its_task_and_its_numbered_loop_but_no_answer_that_is_yet_to_be_asked_for() {
    let early = LESSON.replacen("```loop\nlines move\n", "```loop\nlines move\nlines wall\nv.y = v.y\n", 1);
    let lesson = Lesson::parse("loops", &early).unwrap();
    let first = notes(&lesson, 0);
    assert!(first.contains("Move the ball for one frame."), "{first}");
    assert!(first.contains(" 1> # Move the ball here.\n 2  # You write these lines later.\n 4  v.y = v.y"), "{first}");
    assert!(!first.contains("v * dt") && !first.contains("-v.x"), "{first}");
    assert!(notes(&lesson, 1).contains(" 1  P += v * dt\n 2>\n 3  if P.x < -5:"), "{}", notes(&lesson, 1));
}

#[test]
fn three_rates_share_a_view_that_holds_every_ball() {
    let (lesson, mut inputs) = (Lesson::parse("loops", LESSON).unwrap(), Inputs::default());
    let judgement = lesson.write_lines(0, "P += v", &mut inputs).unwrap();
    let figures = side_by_side(&lesson, 0, &judgement.goals[0], 1.0, Notation::DEFAULT);
    for (at_rate, frames) in figures.iter().zip([30.0, 60.0, 144.0]) {
        let Shape::Point(ball) = at_rate.figure.marks.last().unwrap().shape else { panic!("the ball is not marked") };
        assert_eq!((ball.y, at_rate.figure.view), (frames, figures[0].figure.view));
        assert!(at_rate.figure.view.contains(ball));
    }
}
