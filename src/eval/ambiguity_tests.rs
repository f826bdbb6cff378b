//! A stored lesson that has a formula such as `cos(60)`, which is now an error.

use crate::document::all_diagnostics;
use crate::edit::{Board, BoardError};
use crate::expr::{Notation, Value};
use crate::lesson::{Inputs, Lesson, StepSequence};
use crate::text::Text;

const STORED: &str = include_str!("../../tests/samples/lesson-with-ambiguities.md");

fn notes(lesson: &StepSequence, step: usize) -> Vec<String> {
    lesson.evaluate(step, &Inputs::default(), Notation::DEFAULT).figure.notes.iter().map(Text::to_string).collect()
}

#[test]
fn a_stored_lesson_opens_whole_and_its_figure_says_how_it_is_read() {
    let lesson = Lesson::parse("stored", STORED).unwrap();
    assert_eq!((lesson.steps.len(), lesson.questions.len()), (3, 1));
    let shown = lesson.evaluate(1, &Inputs::default(), Notation::DEFAULT);
    let (_, pull) = shown.values.iter().find(|(name, _)| &**name == "pull").unwrap();
    assert!(pull.as_ref().unwrap().matches(&Value::Number(10.0 * 60_f64.cos()), 1e-12));
    assert!(shown.workings[0].to_string().contains("cos(60 rad)"));
    assert_eq!(notes(&lesson, 1), ["“60” is a plain number, so as an angle it is in radians"]);
    assert_eq!([notes(&lesson, 0), notes(&lesson, 2)], [[""; 0]; 2]);
    assert_eq!(notes(&lesson.questions[0].pages, 0), ["“30” is a plain number, so as an angle it is in radians"]);
}

#[test]
fn each_error_of_a_stored_lesson_is_fixed_by_its_first_correction() {
    let mut text = STORED.to_owned();
    for left in (1..=5).rev() {
        let diagnostics = all_diagnostics(&Lesson::parse("stored", &text).unwrap());
        assert_eq!(diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count(), left, "{diagnostics:?}");
        text = diagnostics[0].corrections[0].apply(&text).unwrap();
    }
    let lesson = Lesson::parse("stored", &text).unwrap();
    assert_eq!((all_diagnostics(&lesson), notes(&lesson, 1)), (Vec::new(), Vec::new()));
    assert!(text.contains("pull = 10 cos(60°)") && text.contains("from 0° to 90° step 5°"));
}

#[test]
fn a_board_refuses_a_line_that_is_ambiguous_only_for_its_sliders() {
    let lesson =
        Lesson::parse("board", "---\nboard: true\n---\n## Board\n```scene\nslider a = 30 from 0 to 360\n```").unwrap();
    for (line, corrected) in
        [("polar(3, a)", "polar(3, a°)"), ("arrow polar(3,120)", "arrow polar(3,120°)"), ("b*cos(60)", "b*cos(60°)")]
    {
        let Err(BoardError::Diagnostic(diagnostic)) = (Board { lesson: &lesson, step: 0 }).enter(line) else {
            panic!("{line}")
        };
        assert_eq!(diagnostic.corrections[0].apply(line).as_deref(), Some(corrected));
    }
}
