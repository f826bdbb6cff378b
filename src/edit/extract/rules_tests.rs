//! Functions and rules in extracts and on a board that a figure is sent to.

use crate::edit::EditableFigure;
use crate::expr::Notation;
use crate::figure::Shape;
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::testing::diagnostics;

const NOTES: &str = r#"# Notes

## Write it

```scene
drag v = (3, -4)
n = 4711
lift = 1
raised(n) = n + (0, lift)
unused(a) = 815 * a
arrow raised(turn(v, (0, 1)))
write turn
```

```rule turn
ask "Bounce."
given v: vector
given n: unit vector
start 0.25 * v
answer v - 2 * dot(v, n) * n
hint "HINT"
mistake -v "MISTAKE"
```

```rule halve
given x: number
answer x / 2
hint "OTHER"
```

## Go on

The figure stays.

## Use it

```scene
new figure
arrow turn((1, -2), (0, 1))
```

```question
pick k from 2 to 9
ask "Halve {{k}}."
answer number halve(k)
mistake 2k "Doubled."
```
"#;

/// This halves the speed, after a test and a change to a parameter.
const READERS: &str = "depth = dot(v, n)\nif depth < 0:\n  v -= 2 * depth * n\nreturn v / 2";

fn notes() -> Lesson {
    Lesson::parse("notes", NOTES).unwrap()
}

fn written(lesson: &Lesson, text: &str) -> Inputs {
    let version = lesson.rule("turn").unwrap().attempt(text).unwrap().version;
    Inputs { rules: [("turn".into(), version)].into(), ..Inputs::default() }
}

/// Where the last arrow of a lesson's first step ends, for a reader who has written nothing.
fn tip(lesson: &Lesson) -> Vec2 {
    let marks = lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).figure.marks;
    marks.iter().rev().find_map(|mark| if let Shape::Arrow { to, .. } = mark.shape { Some(to) } else { None }).unwrap()
}

#[track_caller]
fn assert_has_only(text: &str, wanted: &[&str]) {
    let private = ["4711", "815", "0.25", "v - 2 * dot(v, n) * n", "HINT", "MISTAKE", "x / 2", "OTHER"];
    assert_eq!(Vec::from_iter(private.into_iter().filter(|part| text.contains(part))), wanted, "{text}");
}

#[test]
fn a_picture_and_a_board_hold_the_version_that_was_shown_and_no_more_of_the_rule() {
    let lesson = notes();
    let cases = [
        (Inputs::default(), Vec2::new(0.75, 0.0), &["0.25"][..]),
        (written(&lesson, READERS), Vec2::new(1.5, 3.0), &[]),
    ];
    for (inputs, shown_tip, shown_parts) in cases {
        let figure = lesson.evaluate(0, &inputs, Notation::DEFAULT).figure;
        let board = EditableFigure { lesson: &lesson, step: 0, stage: 0 }.as_board(&inputs, &figure).unwrap();
        for copy in [lesson.extract_figure(0, &inputs, None).unwrap(), board] {
            assert_eq!(tip(&copy), shown_tip);
            assert_has_only(&copy.source, shown_parts);
            assert!(copy.rules.is_empty());
        }
    }
}

#[test]
fn a_step_holds_a_rules_block_only_if_it_has_the_rules_editor() {
    let lesson = notes();
    let extract = |step| lesson.extract_step(step, &written(&lesson, READERS)).unwrap();
    assert_has_only(&extract(0).source, &["4711", "815", "0.25", "v - 2 * dot(v, n) * n", "HINT", "MISTAKE"]);
    assert_has_only(&extract(1).source, &[]);
    assert_eq!(tip(&extract(1)), Vec2::new(1.5, 3.0));
    // The reader's version is wrong, so a later figure runs the answer.
    assert_has_only(&extract(2).source, &[]);
    assert_eq!(tip(&extract(2)), Vec2::new(1.0, 2.0));
}

#[test]
fn a_question_takes_the_answer_of_a_rule_that_it_calls() {
    let text = notes().text_of_homework(&[0], &[]);
    assert_has_only(&text, &["x / 2"]);
    assert_eq!(Lesson::parse("homework", &text).unwrap().questions.len(), 1);
    let with_the_rule_set = notes().text_of_homework(&[0], &[1]);
    assert_has_only(&with_the_rule_set, &["x / 2", "OTHER"]);
    assert_eq!(Lesson::parse("homework", &with_the_rule_set).unwrap().rules.len(), 1);
}

#[test]
fn a_version_whose_formula_would_double_with_each_line_is_refused() {
    let lesson = notes();
    assert!(lesson.extract_figure(0, &written(&lesson, &("v = v + v\n".repeat(40) + "v")), None).is_err());
}

#[test]
fn a_call_of_another_lessons_rule_says_to_copy_its_block() {
    let error = &diagnostics("# T\n\n## S\n\n```scene\nx = halve(3)\n```\n")[0].2;
    assert!(error.contains("copy its block"), "{error}");
}
