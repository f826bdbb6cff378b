//! With answers hidden, no output of any built-in stage or question may hold a value that is covered.

use super::*;
use crate::document::Document;
use crate::eval::Budget;
use crate::expr::{Notation, Value};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::{Guess, Inputs, Lesson};
use crate::link::{Link, Portion};
use crate::locale::{Locale, Spoken};
use crate::testing::{built_in, course};
use crate::text::plain_maths;
use crate::typeset::Typesetter;

/// The numbers in some words, each as it is printed and without its sign.
fn numbers(words: &str) -> Vec<&str> {
    let all = words.split(|c: char| !c.is_ascii_digit() && c != '.');
    all.map(|number| number.trim_matches('.')).filter(|number| !number.is_empty()).collect()
}

/// Everything that a document gives to the window, the presenter, a slide, the speaker's notes and a screen reader.
fn all_words(document: &Document) -> Vec<String> {
    let texts = document.step.texts();
    let mut words: Vec<String> =
        texts.iter().flat_map(|text| [text.to_string(), text.spoken(Locale::English)]).collect();
    words.extend(document.step.workings.iter().map(ToString::to_string));
    words.extend(document.step.figure.charts.iter().map(|chart| chart.describe(Locale::English)));
    words.extend(document.speakers_notes());
    words.push(document.describe(true));
    words
}

/// The results of the workings that are covered, as printed, but for those that the stage has given away on purpose.
///
/// A number of one digit is left out too, as it turns up by chance.
fn covered_results(lesson: &Lesson, step: usize, inputs: &Inputs, revealed: usize) -> Vec<String> {
    let whole = Document::new(lesson, step, inputs, Notation::USUAL, None).step;
    let result = |plain: &str| {
        numbers(plain.rsplit(['=', '≈']).next().unwrap()).into_iter().map(String::from).collect::<Vec<_>>()
    };
    let shown = Document::new(lesson, step, inputs, Notation::USUAL, Some(revealed)).step;
    // A given value, a revealed working and the numbers that are put into the next one are meant to be seen.
    let given = lesson
        .inputs(step)
        .map(|input| inputs.values.get(input.name).unwrap_or(input.opening).as_typed(Notation::DEFAULT));
    let worked = whole.workings[..revealed.min(whole.workings.len())].iter();
    let next = shown.workings.get(revealed).into_iter().flat_map(|working| &working.forms).flat_map(|form| &form.terms);
    let worked = worked.map(ToString::to_string).chain(next.map(|term| plain_maths(&term.tex)));
    let marks = shown.figure.marks.iter();
    let places = marks.flat_map(|mark| mark.shape.points().into_iter().map(Vec3::from).chain(mark.in_space.clone()));
    // A place on the grid's halves can be read off the figure.
    let places =
        places.flat_map(Vec3::components).filter(|part| (2.0 * part).fract() == 0.0).map(|part| part.to_string());
    let in_sight = given.chain(worked).chain(places).collect::<Vec<_>>().join(" ");
    let covered = whole.workings.iter().take(whole.answers()).skip(revealed).flat_map(|working| result(&working.plain));
    covered.filter(|number| number.len() > 1 && !numbers(&in_sight).contains(&number.as_str())).collect()
}

/// A figure's description gives each place only to the nearest half square, which can match a round result by chance.
fn without_rough_places(words: &str) -> String {
    let Some((before, description)) = words.split_once("A figure with") else { return words.into() };
    let mut pieces = description.split("≈ (");
    let first = pieces.next().unwrap();
    [before, first].into_iter().chain(pieces.map(|piece| piece.split_once(')').map_or(piece, |it| it.1))).collect()
}

fn leaks(secrets: &[String], words: &[String]) -> Option<String> {
    let leak = |words: &String| {
        let words = &without_rough_places(words);
        Some(format!("{} in `{words}`", secrets.iter().find(|secret| numbers(words).contains(&secret.as_str()))?))
    };
    words.iter().find_map(leak)
}

/// What a reader sees on opening a link.
fn reopened(link: &Link, original: &Lesson) -> Document {
    let own = link.text.as_ref().map(|text| Lesson::parse(&link.lesson, text).unwrap());
    let lesson = own.as_ref().unwrap_or(original);
    let (step, inputs, _) = link.place_in(lesson);
    Document::new(lesson, step, &inputs, Notation::USUAL, link.revealed)
}

/// The words of a web page and the descriptions of its pictures.
fn words_of_page(html: &str) -> Vec<String> {
    let body = html.split_once("<body>").unwrap().1;
    let descriptions = body.split(" alt=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    let words = body.split('<').filter_map(|tag| tag.split_once('>')).filter(|(tag, _)| !tag.contains("position"));
    descriptions.chain(words.map(|(_, words)| words)).map(String::from).collect()
}

#[test]
fn no_output_of_any_stage_holds_a_covered_value() {
    let (mut found, mut tried, typesetter) = (Vec::new(), 0, &mut Typesetter::default());
    for lesson in course() {
        // With a comment added, the lesson is someone's own, and its links hold its statements.
        let own = Lesson::parse(&lesson.id, &format!("{}\n<!-- mine -->\n", lesson.source)).unwrap();
        for (step, stage) in (0..lesson.steps.len())
            .flat_map(|step| (0..lesson.steps[step].stages.len()).map(move |stage| (step, stage)))
        {
            let inputs = Inputs { guess: Guess::Class, ..Inputs::at_stage(stage) };
            for revealed in 0..Document::new(&lesson, step, &inputs, Notation::USUAL, None).step.answers() {
                let secrets = covered_results(&lesson, step, &inputs, revealed);
                if secrets.is_empty() {
                    continue;
                }
                tried += secrets.len();
                let mut outputs = vec![(
                    "the window",
                    all_words(&Document::new(&lesson, step, &inputs, Notation::USUAL, Some(revealed))),
                )];
                for lesson in [&lesson, &own].into_iter().filter(|_| revealed == 0) {
                    let link = Portion::Figure.link(lesson, step, &inputs, Some(revealed)).unwrap();
                    outputs.push((
                        "a picture's link",
                        all_words(&reopened(&Link::read(&link.write().unwrap()).unwrap(), lesson)),
                    ));
                }
                if revealed == 0 {
                    let request =
                        PageRequest { step, inputs: inputs.clone(), revealed: Some(0), ..PageRequest::default() };
                    let options =
                        PageOptions { content: Content::Slide, notation: Notation::USUAL, ..PageOptions::DEFAULT };
                    let page = first_page(&lesson, &request, &options, typesetter).unwrap();
                    outputs.push(("a slide", [page.notes, vec![page.description, page.heading]].concat()));
                    let portion = if lesson.steps[step].stages.len() == 1 { Portion::Step } else { Portion::Figure };
                    let shared = SharedLesson {
                        lesson: &lesson,
                        step,
                        inputs: &inputs,
                        portion,
                        notation: Notation::USUAL,
                        revealed: Some(0),
                    };
                    outputs.push(("a web page", words_of_page(&shared.web_page(None, typesetter).unwrap())));
                }
                let place = format!("{}/{} stage {stage} with {revealed} revealed", lesson.id, lesson.steps[step].id);
                found.extend(
                    outputs
                        .iter()
                        .find_map(|(output, words)| Some(format!("{place}, {output}: {}", leaks(&secrets, words)?))),
                );
            }
        }
    }
    assert!(found.is_empty() && tried > 100, "{tried} tried\n{}", found.join("\n"));
}

#[test]
fn a_stage_that_reveals_a_prediction_is_shown_whole() {
    for lesson in course() {
        for (step, asking) in lesson
            .steps
            .iter()
            .enumerate()
            .flat_map(|(index, step)| step.predictions().map(move |stage| (index, stage)))
        {
            let inputs = Inputs { guess: Guess::Class, ..Inputs::at_stage(asking + 1) };
            let [whole, hidden] =
                [None, Some(0)].map(|revealed| Document::new(&lesson, step, &inputs, Notation::USUAL, revealed));
            assert_eq!((hidden.step.answers(), all_words(&hidden)), (0, all_words(&whole)), "{}/{step}", lesson.id);
        }
    }
}

#[test]
fn a_question_holds_nothing_of_its_answer_and_its_solution_is_shown_whole() {
    for lesson in course() {
        for (question, seed) in lesson.questions.iter().flat_map(|question| (0..3).map(move |seed| (question, seed))) {
            let problem = question.problem(seed, &mut { Budget::BRIEF }).unwrap();
            let page = |page, revealed| Document::new(&question.pages, page, &problem.given, Notation::USUAL, revealed);
            let [whole, hidden] =
                [None, Some(0)].map(|revealed| page(question.step_of(crate::lesson::QuestionPage::Solution), revealed));
            assert_eq!((hidden.step.answers(), all_words(&hidden)), (0, all_words(&whole)), "{}", question.id);

            // A diagram's exact components, such as half of a weight, turn up by chance.
            let parts = match problem.answer.points() {
                Ok(arrows) => {
                    arrows.iter().flat_map(|arrow| [arrow.x, arrow.y]).map(crate::expr::Value::Number).collect()
                }
                Err(_) => vec![problem.answer.clone()],
            };
            let typed: Vec<String> = parts.iter().map(|part| part.as_typed(Notation::DEFAULT)).collect();
            let rounded = typed.iter().filter(|part| part.starts_with('≈')).flat_map(|part| numbers(part));
            let rounded: Vec<String> = rounded.map(String::from).collect();
            let asked = page(0, Some(0));
            assert_eq!(leaks(&rounded, &all_words(&asked)), None, "{}", question.id);
            assert!(
                !asked
                    .step
                    .figure
                    .marks
                    .iter()
                    .any(|mark| mark.label.as_ref().is_some_and(|label| label.to_string() == "answer"))
            );
        }
    }
}

#[test]
fn a_result_that_an_author_has_typed_out_is_covered_too() {
    let text = "# T\n## S\nSo $d = 7.5$, which is 7.5 from 12.\n```scene\nslider k = 12 from 0 to 20\nd = k - 4.5\nwork d\n\
        goal \"Keep d at 7.5\" when d = 7.5 and k > 15\ngoal \"Make k 19\" when k = 19\n```\n";
    let lesson = Lesson::parse("t", text).unwrap();
    let shown = |revealed| Document::new(&lesson, 0, &Inputs::default(), Notation::DEFAULT, Some(revealed));
    assert_eq!(shown(0).speakers_notes()[0], "So d = ?, which is ? from 12.");
    assert_eq!([0, 1].map(|revealed| shown(revealed).step.goals.len()), [1, 2]);
    assert_eq!([0, 1].map(|revealed| shown(revealed).step.values.len()), [1, 2]);
}

#[test]
fn the_page_after_a_prediction_gives_its_letter_for_the_same_numbers() {
    let lesson = built_in("reflection");
    let dragged = [("v".into(), Value::from(Vec2::new(-4.0, -1.0)))].into();
    let asking = lesson.steps[0].predictions().next().unwrap();
    let mut pages =
        [asking, asking + 1].map(|stage| PageRequest { inputs: Inputs::at_stage(stage), ..PageRequest::default() });
    pages[1].inputs.values = dragged;
    PageRequest::pair_predictions(&mut pages, &lesson);
    let said = pages[1].evaluate(&lesson, &PageOptions::DEFAULT).reveal.unwrap().text.to_string();
    assert!(["A", "B", "C", "D"].iter().any(|letter| said.starts_with(&format!("The answer is {letter}: "))), "{said}");
}

#[test]
fn a_deck_with_answers_hidden_asks_each_prediction_and_does_not_answer_it() {
    let lesson = built_in("reflection");
    let (step, asking) = (&lesson.steps[0], lesson.steps[0].predictions().next().unwrap());
    let page = |stage| PageRequest { inputs: Inputs::at_stage(stage), revealed: Some(0), ..PageRequest::default() };
    let mut pages: Vec<_> = (0..step.stages.len()).map(page).collect();
    PageRequest::leave_out_reveals(&mut pages, &lesson);
    let stages: Vec<usize> = pages.iter().map(|page| step.stage_number(&page.inputs)).collect();
    assert_eq!(stages, (0..step.stages.len()).filter(|&stage| stage != asking + 1).collect::<Vec<_>>());
}
