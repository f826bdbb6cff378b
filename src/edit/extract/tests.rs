use fastrand::Rng;

use crate::eval::Budget;
use crate::expr::{Notation, Value};
use crate::figure::Figure;
use crate::geometry::Vec2;
use crate::lesson::{Guess, Inputs, Lesson};
use crate::testing::{course, random_inputs_at};

const NOTES: &str = r#"---
title: Forces # SECRET in the front matter
teacher: SECRET name
notation: bold
---

<!-- SECRET before the steps -->

## First

Words of the first step %%SECRET between%% go on <!-- SECRET inside -->here.

[//]: # (SECRET as a link)

```scene
# SECRET on its own line
drag a = (3, 1) # SECRET after a statement
unused = 4711
arrow a label "no. #1"
arrow (1, 2) here
goal "GOAL of the first" when a.x > 4 solution a = (5, 1)
```

## Second

PROSE of the second step.

```scene
drag b = (1, 2)
switch show_it = false
arrow b
arrow a - b when show_it label "SWITCHED"
predict "Where is the sum?"
answer arrow a + b
mistake a - b "MISTAKE of the second"
```

```scene
stage
total = a + b
arrow total label "LATER"
work total
```

## Third

```scene
new figure
point (7, 7) label "THIRD"
```

```question one
pick k from 1 to 9 # SECRET in a question
ask "ONE {{k}}"
answer number 2k
mistake k "No."
```

```question two
pick k from 1 to 9
ask "TWO {{k}}"
answer number 3k
mistake k "No."
```
"#;

fn notes() -> Lesson {
    Lesson::parse("forces", NOTES).unwrap()
}

#[track_caller]
fn assert_has_only(text: &str, wanted: &[&str]) {
    let all = [
        "SECRET",
        "4711",
        "first step",
        "GOAL",
        "PROSE",
        "SWITCHED",
        "MISTAKE",
        "a + b",
        "LATER",
        "THIRD",
        "ONE",
        "TWO",
    ];
    assert_eq!(all.into_iter().filter(|words| text.contains(words)).collect::<Vec<_>>(), wanted, "{text}");
}

#[test]
fn a_lesson_without_its_comments_reads_the_same() {
    let (lesson, text) = (notes(), notes().text_without_comments());
    assert!(!text.contains("SECRET") && text.contains("no. #1"), "{text}");
    let plain = Lesson::parse("forces", &text).unwrap();
    assert_eq!((&plain.title, &plain.notation_choices), (&lesson.title, &lesson.notation_choices));
    for step in 0..3 {
        let words = |lesson: &Lesson| -> Vec<String> {
            lesson
                .evaluate(step, &Inputs::default(), Notation::DEFAULT)
                .texts()
                .iter()
                .map(ToString::to_string)
                .collect()
        };
        assert_eq!(words(&plain), words(&lesson));
    }
    assert_eq!(plain.text_without_comments(), text);
}

#[test]
fn a_figure_holds_nothing_of_other_steps_and_nothing_that_is_unrevealed() {
    let figure = |step, stage, revealed| notes().extract_figure(step, &Inputs::at_stage(stage), revealed).unwrap();
    assert_has_only(&figure(0, 0, None).source, &[]);
    assert_has_only(&figure(1, 0, None).source, &[]);
    assert_has_only(&figure(1, 1, None).source, &["a + b", "LATER"]);
    assert_has_only(&figure(2, 0, None).source, &["THIRD"]);

    let dragged = Inputs { values: [("b".into(), Value::from(Vec2::new(-1.0, 4.0)))].into(), ..Inputs::default() };
    let live = figure(1, 1, None).evaluate(0, &dragged, Notation::DEFAULT);
    assert!(live.values.contains(&("total".into(), Ok(Value::from(Vec2::new(2.0, 5.0))))));
}

#[test]
fn a_covered_figure_holds_no_formula_for_what_is_covered() {
    let lesson = crate::testing::scene(
        "drag a = (3, 1)\nsum = a + (2, 2)\narrow a label \"{{length(a)}}\"\narrow sum\nwork sum\nwork length(a)\nsay \"Long\" when length(a) > 1",
    );
    let text = lesson.extract_figure(0, &Inputs::default(), Some(0)).unwrap().source;
    assert!(
        text.contains("arrow a label \"?\"") && !["sum", "length", "Long"].iter().any(|word| text.contains(word)),
        "{text}"
    );
    let text = lesson.extract_figure(0, &Inputs::default(), Some(1)).unwrap().source;
    assert!(text.contains("arrow sum") && !text.contains("length"), "{text}");
}

#[test]
fn a_step_holds_its_own_text_and_only_what_it_needs_of_the_steps_before() {
    assert_has_only(&notes().extract_step(0, &Default::default()).unwrap().source, &["4711", "first step", "GOAL"]);
    assert_has_only(
        &notes().extract_step(1, &Default::default()).unwrap().source,
        &["PROSE", "SWITCHED", "MISTAKE", "a + b", "LATER"],
    );
    assert_has_only(&notes().extract_step(2, &Default::default()).unwrap().source, &["THIRD"]);
}

#[test]
fn chosen_questions_keep_their_ids_and_their_numbers_and_come_alone() {
    assert_has_only(&notes().text_of_homework(&[0], &[]), &["ONE"]);
    for lesson in course().into_iter().chain([notes()]) {
        let last = lesson.questions.len() - 1;
        let alone = Lesson::parse(&lesson.id, &lesson.text_of_homework(&[last], &[])).unwrap();
        let [own, copy] = [&lesson.questions[last], &alone.questions[0]]
            .map(|question| (question.id.clone(), question.example(), question.problem(5, &mut { Budget::BRIEF })));
        assert_eq!((own, &alone.title, alone.questions.len()), (copy, &lesson.title, 1));
    }
}

#[test]
fn a_title_with_signs_in_it_stays_text() {
    let lesson =
        Lesson::parse("t", "# C# \"quoted\" title\n## A \\*star\\* &lt;b&gt; 50%\n```scene\npoint (1, 1)\n```\n")
            .unwrap();
    let extract = lesson.extract_figure(0, &Inputs::default(), None).unwrap();
    assert_eq!((&extract.title, &extract.steps[0].title), (&lesson.title, &lesson.steps[0].title));
}

/// All that a figure shows, without the numbers that only tell its statements and variables apart.
fn appearance(figure: &Figure) -> Vec<String> {
    let marks = figure.marks.iter().map(|mark| {
        format!(
            "{:?} {:?} {:?} {:?}",
            mark.shape,
            mark.ink.hue,
            mark.style,
            mark.label.as_ref().map(ToString::to_string)
        )
    });
    let handles = figure.handles.iter().map(|handle| format!("{} {:?}", handle.input, handle.position()));
    let charts = figure.charts.iter().map(|chart| format!("{} {}", chart.title, chart.curves.len()));
    marks.chain(handles).chain(charts).chain([format!("{:?} {}", figure.view, figure.y_down)]).collect()
}

#[test]
fn an_extract_of_any_built_in_stage_or_step_shows_what_the_lesson_does() {
    let (mut rng, mut wrong) = (Rng::with_seed(3), Vec::new());
    for lesson in course() {
        for (step, own) in lesson.steps.iter().enumerate().filter(|(_, step)| step.has_figure) {
            let whole_step = lesson.extract_step(step, &Default::default());
            for stage in 0..own.stages.len() {
                let is_asking = own.stages[stage].prediction.is_some();
                let inputs = if is_asking {
                    Inputs::at_stage(stage)
                } else {
                    random_inputs_at(&lesson, step, stage, &mut rng, false)
                };
                let wanted = lesson.evaluate(step, &inputs, Notation::DEFAULT);
                let place = format!("{}/{}/{stage}", lesson.id, own.id);
                let words =
                    |shown: &crate::eval::Evaluation| shown.texts().iter().map(ToString::to_string).collect::<Vec<_>>();
                match whole_step.as_ref().map(|extract| extract.evaluate(0, &inputs, Notation::DEFAULT)) {
                    Ok(shown)
                        if (appearance(&shown.figure), words(&shown))
                            == (appearance(&wanted.figure), words(&wanted)) => {}
                    other => wrong.push(format!(
                        "step {place}: {:?}",
                        other.map(|shown| difference(
                            [appearance(&shown.figure), words(&shown)].concat(),
                            [appearance(&wanted.figure), words(&wanted)].concat()
                        ))
                    )),
                }
                let mut wanted =
                    lesson.evaluate(step, &Inputs { guess: Guess::Absent, ..inputs.clone() }, Notation::DEFAULT).figure;
                // The lettered choices of a prediction are left out, as one of them is its answer.
                wanted.marks.retain(|mark| !is_asking || mark.id.0 < usize::MAX / 4);
                match lesson
                    .extract_figure(step, &inputs, None)
                    .map(|extract| extract.evaluate(0, &inputs, Notation::DEFAULT).figure)
                {
                    Ok(mut shown) => {
                        shown.handles.retain(|_| !is_asking);
                        wrong.extend(
                            difference(appearance(&shown), appearance(&wanted))
                                .map(|parts| format!("figure {place}: {parts:?}")),
                        );
                    }
                    Err(diagnostic) => wrong.push(format!("figure {place}: {diagnostic}")),
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The first items that differ, if any do.
fn difference(got: Vec<String>, wanted: Vec<String>) -> Option<[Option<String>; 2]> {
    (0..got.len().max(wanted.len()))
        .map(|index| [got.get(index).cloned(), wanted.get(index).cloned()])
        .find(|[a, b]| a != b)
}

#[test]
fn a_figure_holds_no_hidden_mark_and_nothing_that_a_slider_holds_back() {
    let lesson = crate::testing::scene(
        "drag a = (3, 1)\nslider part = 0 from 0 to 2 step 1\nslider k = 1 from -2 to 2\nis_last = part = 2\n\
        arrow a from (1, 1) hidden label \"KEY\"\narrow 2a hidden\ntext \"KEY\" at a when is_last\narrow k * a\nsay \"Backwards\" when k < 0",
    );
    let text = lesson.extract_figure(0, &Inputs::default(), None).unwrap().source;
    assert!(!["KEY", "2a", "part"].iter().any(|word| text.contains(word)), "{text}");
    assert!(text.contains("arrow a from (1, 1) hidden") && text.contains("Backwards"), "{text}");
}
