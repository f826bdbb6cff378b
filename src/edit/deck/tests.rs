use std::fmt::Write;

use super::*;
use crate::eval::Budget;
use crate::expr::{Notation, Value};
use crate::figure::{Bounds, Figure, Viewpoint};
use crate::geometry::Vec2;
use crate::lesson::{Inputs, QuestionPage};
use crate::testing::{course, scene};

fn deck_of(like: &Lesson, slides: &[Slide]) -> Lesson {
    let blank = Lesson::parse("deck", &Deck::blank("Talk", like)).unwrap();
    Deck(&blank).with_slides(slides).unwrap_or_else(|why| panic!("{why} in {}", slides[0].blocks))
}

fn slide_with(lesson: &Lesson, inputs: Inputs) -> Slide {
    lesson.slide(&ShownFigure { inputs, ..ShownFigure::default() }).unwrap()
}

/// The figure that a slide opens on, with all its clicks made.
fn opening(deck: &Lesson, slide: usize) -> Figure {
    deck.evaluate_hiding(slide, &deck.steps[slide].paused(Inputs::default()), Notation::DEFAULT, None).figure
}

/// Each mark that can be seen, as its kind, its colour, its label and its points to six decimals.
fn drawn(figure: &Figure) -> Vec<String> {
    let mut marks = Vec::new();
    for mark in &figure.marks {
        let points = mark.shape.points();
        let label = mark.label.as_ref().map(ToString::to_string).unwrap_or_default();
        let mut text = format!("{} {} {label}", mark.shape.noun(), mark.ink.hue);
        points.iter().for_each(|at| {
            write!(text, " {:.0},{:.0}", (at.x * 1e6).round() + 0.0, (at.y * 1e6).round() + 0.0).unwrap();
        });
        let has_no_length = mark.shape.noun() == "arrow" && points[0] == points[1];
        marks.extend((!has_no_length).then_some(text));
    }
    marks.sort();
    marks
}

fn tip(figure: &Figure) -> Vec2 {
    *figure.marks[0].shape.points().last().unwrap()
}

#[test]
fn a_slide_opens_on_the_values_the_time_the_pins_and_the_zoom_that_its_figure_had() {
    let lesson = scene("drag v = (1, 0)\nplay t for 5\narrow v * t label \"move\"");
    let inputs =
        Inputs { values: [("v".into(), Value::from(Vec2::new(2.0, 1.0)))].into(), time: 1.5, ..Inputs::default() };
    let seen = Bounds::new(Vec2::new(0.0, 0.0), Vec2::new(2.0, 2.0));
    let shown = ShownFigure { inputs, pins: vec![((0, 0), [12, -7])], zoom: Some(seen), ..ShownFigure::default() };
    let figure = opening(&deck_of(&lesson, &[lesson.slide(&shown).unwrap()]), 0);
    assert_eq!(
        (tip(&figure), figure.marks[0].style.pin, figure.crop),
        (Vec2::new(3.0, 1.5), Some([12, -7]), Some(seen))
    );
}

#[test]
fn a_slide_in_space_opens_on_its_viewpoint() {
    let lesson = scene("drag a = (1, 2, 3)\narrow a");
    let viewpoint = Viewpoint::new(40.0, 10.0).ok();
    let deck = deck_of(&lesson, &[slide_with(&lesson, Inputs { viewpoint, ..Inputs::default() })]);
    assert_eq!(opening(&deck, 0).space.map(|space| space.viewpoint), viewpoint);
}

#[test]
fn a_slide_of_a_game_opens_on_its_frame() {
    let text =
        "## Game\n```scene\nframes 10\nplay t for ever\nstate P = (0, 0)\npoint P\n```\n```loop\nP += keys * dt\n```\n";
    let lesson = Lesson::parse("game", text).unwrap();
    let recording = lesson.scenes[0].read_recording("0: right; 1: up").unwrap();
    let deck = deck_of(&lesson, &[slide_with(&lesson, Inputs { recording, time: 3.0, ..Inputs::default() })]);
    crate::testing::assert_near(tip(&opening(&deck, 0)), Vec2::new(1.0, 2.0), 1e-9);
}

#[test]
fn a_slide_keeps_out_what_hide_answers_covers() {
    let lesson = scene("drag a = (3, 4)\nsecret = 2a\narrow a\narrow secret\nwork secret");
    let slide = lesson.slide(&ShownFigure { revealed: Some(0), ..ShownFigure::default() }).unwrap();
    let deck = deck_of(&lesson, &[slide]);
    assert!(!deck.source.contains("secret") && opening(&deck, 0).withholds_answer, "{}", deck.source);
}

#[test]
fn a_slide_keeps_every_click_and_the_question_for_the_class() {
    let lesson =
        scene("drag a = (1, 0)\narrow a\narrow 2a on click 1\npredict \"Where?\" until click 1\nanswer arrow 2a");
    let deck = deck_of(&lesson, &[slide_with(&lesson, Inputs::at_stage(0))]);
    assert_eq!((deck.steps[0].stages.len(), deck.steps[0].predictions().collect::<Vec<_>>()), (2, vec![0]));
}

#[test]
fn slides_whose_rules_and_records_share_a_name_keep_their_own() {
    let lesson = |factor: u8, part: &str| {
        let rule = format!("```rule grow\ngiven v: vector\nask \"Grow it.\"\nanswer {factor} * v\n```");
        let scene = format!("record Dot({part}: vector)\nd = Dot((1, 1))\narrow grow(d.{part})");
        Lesson::parse("own", &format!("## Growth\n```scene\n{scene}\n```\n{rule}\n")).unwrap()
    };
    let (first, second) = (lesson(2, "place"), lesson(3, "spot"));
    let deck = deck_of(&first, &[&first, &second].map(|lesson| slide_with(lesson, Inputs::default())));
    assert_eq!([0, 1].map(|slide| tip(&opening(&deck, slide))), [Vec2::new(2.0, 2.0), Vec2::new(3.0, 3.0)]);
    assert_eq!(Deck(&deck).titles(), ["Growth", "Growth (2)"]);
}

#[test]
fn slides_are_moved_copied_and_removed_down_to_none() {
    let lessons = [1, 2, 3].map(|x| scene(&format!("arrow ({x}, 0)")));
    let deck = deck_of(&lessons[0], &lessons.each_ref().map(|lesson| slide_with(lesson, Inputs::default())));
    let order = |deck: &Lesson| Vec::from_iter((0..Deck(deck).slide_count()).map(|slide| tip(&opening(deck, slide)).x));
    assert_eq!(order(&Deck(&deck).moved(0, 2).unwrap()), [2.0, 3.0, 1.0]);
    assert_eq!(order(&Deck(&deck).copied(1).unwrap()), [1.0, 2.0, 2.0, 3.0]);
    let empty = (0..3).fold(deck, |deck, _| Deck(&deck).without(0).unwrap());
    assert_eq!((Deck(&empty).slide_count(), empty.title.as_str()), (0, "Talk"));
}

#[test]
fn whatever_is_typed_as_a_title_or_a_line_stays_text() {
    let lesson = scene("arrow (1, 0)");
    let deck = deck_of(&lesson, &[slide_with(&lesson, Inputs::default())]);
    for typed in ["```scene", "## a {#b}", "1. *x* <b> & [a](b)", "costs $5 or $6", "---", r"$\nope$ \", "&#65; ~~~"] {
        let changed = Deck(&Deck(&deck).with_title(0, typed).unwrap()).with_line(0, typed).unwrap();
        let shown = changed.evaluate(0, &Inputs::default(), Notation::DEFAULT);
        assert_eq!([Deck(&changed).title(0), Deck(&changed).line(0)], [typed, typed]);
        assert_eq!([shown.title.to_string(), shown.prose[0].to_string()], [typed, typed]);
        assert_eq!((changed.steps.len(), shown.figure.marks.len()), (1, 1));
    }
    let with_maths = Deck(&deck).with_line(0, r"Turn by $\theta$.").unwrap();
    assert_eq!(with_maths.evaluate(0, &Inputs::default(), Notation::DEFAULT).prose[0].to_string(), "Turn by θ.");
}

#[test]
fn a_boards_slide_is_titled_by_its_vectors() {
    let statements = "drag a = (1, 0)\narrow a\ndrag b = (0, 1)\narrow b\n";
    let board = Lesson::parse("board", &crate::built_in::board_text(Default::default(), &[], statements)).unwrap();
    assert_eq!(deck_of(&board, &[slide_with(&board, Inputs::default())]).steps[0].title, "The vectors a and b");
}

#[test]
fn a_sample_of_the_built_in_steps_are_the_same_on_their_slides() {
    let mut differences = Vec::new();
    for lesson in course() {
        for (step, own) in lesson.steps.iter().enumerate().filter(|(_, own)| own.has_figure).step_by(6) {
            let duration = lesson.evaluate(step, &Inputs::default(), Notation::DEFAULT).duration;
            let inputs = Inputs { time: duration.unwrap_or(0.0).min(0.25), ..Inputs::default() };
            let original = drawn(&lesson.evaluate(step, &inputs, Notation::DEFAULT).figure);
            let slide = lesson.slide(&ShownFigure { step, inputs, ..ShownFigure::default() });
            match slide.map(|slide| drawn(&opening(&deck_of(&lesson, &[slide]), 0))) {
                Ok(copy) if copy == original => {}
                other => differences.push(format!("{}/{}: {other:?} for {original:?}", lesson.id, own.id)),
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn every_built_in_question_and_its_solution_are_the_same_on_their_slides() {
    let mut differences = Vec::new();
    for lesson in course() {
        for question in &lesson.questions {
            let inputs = question.problem(1, &mut { Budget::WHOLE }).unwrap().given;
            for step in [QuestionPage::Asking, QuestionPage::Solution].map(|page| question.step_of(page)) {
                let mut original = question.pages.evaluate(step, &inputs, Notation::DEFAULT).figure;
                original.marks.retain(|mark| mark.label.as_ref().is_none_or(|label| label.to_string() != "yours"));
                let shown = ShownFigure { step, inputs: inputs.clone(), ..ShownFigure::default() };
                let copy =
                    lesson.slide_of_question(question, &shown).map(|slide| opening(&deck_of(&lesson, &[slide]), 0));
                match copy.map(|copy| (drawn(&copy), copy.withholds_answer)) {
                    Ok((copy, _)) if copy.is_empty() && drawn(&original).is_empty() => {}
                    Ok(copy) if copy == (drawn(&original), step == 0) => {}
                    other => differences.push(format!(
                        "{}/{} {step}: {other:?} for {:?}",
                        lesson.id,
                        question.id,
                        drawn(&original)
                    )),
                }
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn a_slide_comes_back_from_its_board_with_its_working_its_verdict_and_its_question() {
    let lesson = scene(
        "drag a = (3, 4)\nsize = length(a)\narrow a\narrow -a on click 2\narrow 2a on click 5\nwork size\n\
         say \"It is long.\" when size > 4\npredict \"Where?\" until click 5\nanswer arrow 2a",
    );
    let deck = deck_of(&lesson, &[slide_with(&lesson, Inputs::at_stage(0))]);
    let figure = crate::edit::EditableFigure { lesson: &deck, step: 0, stage: 0 };
    let board = figure.as_board(&Inputs::default(), &opening(&deck, 0)).unwrap();
    let back = Deck(&deck).with_figure(0, &slide_with(&board, Inputs::at_stage(0))).unwrap();
    let slide = &back.steps[0];
    assert_eq!((slide.stages.len(), slide.predictions().collect::<Vec<_>>()), (3, vec![1]), "{}", back.source);
    let answered = back.evaluate(0, &Inputs::at_stage(2), Notation::DEFAULT);
    assert_eq!(answered.verdict.map(|verdict| verdict.to_string()).as_deref(), Some("It is long."));
    assert_eq!(slide.stages[2].works.len(), 1);
}
