//! Whether each built-in step in which the reader writes lines of a loop takes every right version, and no wrong one.

mod bugs;
mod games;

use crate::eval::LinesJudgement;
use crate::lesson::frame_loop::{OpenLines, ReadersText};
use crate::lesson::{Inputs, Lesson};
use crate::testing::{built_in, course};

/// Some ways in which a reader might write a step's open lines, which may be the whole loop.
struct Spellings {
    lesson: &'static str,
    step: &'static str,
    right: &'static [&'static str],
    /// Each wrong text, with some words of the `mistake` that it behaves like, if there is one.
    wrong: &'static [(&'static str, Option<&'static str>)],
}

fn all_spellings() -> impl Iterator<Item = &'static Spellings> {
    bugs::STEPS.iter().chain(games::STEPS)
}

fn open_lines(lesson: &Lesson, step: usize) -> Option<&OpenLines> {
    let (scene, stage) = lesson.scene_and_stage(step, &Inputs::default());
    scene.lines_to_write(stage).map(|open| &**open)
}

/// The inputs with this text in a step's editor. Panics if the text cannot be read, as the step would run its start.
fn writing(lesson: &Lesson, step: usize, text: &str) -> Inputs {
    let mut inputs = Inputs::default();
    let (scene, stage) = lesson.scene_and_stage(step, &inputs);
    if let Err(error) = scene.stage_loop(stage, &inputs.lines).unwrap().attempt(text) {
        panic!("{}/{}: {text}: {error}", lesson.id, lesson.steps[step].id);
    }
    let name = open_lines(lesson, step).unwrap().name.clone();
    inputs.lines.insert(name, ReadersText { text: text.into(), is_right: false });
    inputs
}

/// The source of the `mistake` line that a judgement names.
fn named_mistake<'a>(lesson: &'a Lesson, step: usize, judgement: &LinesJudgement) -> Option<&'a str> {
    let code = &open_lines(lesson, step)?.lines.as_ref()?.mistakes[judgement.mistake?];
    lesson.source[..code.start].lines().rfind(|line| line.starts_with("mistake"))
}

#[test]
fn every_block_of_lines_has_spellings_hints_and_an_explanation() {
    for lesson in course() {
        for (index, step) in lesson.steps.iter().enumerate() {
            let Some(open) = open_lines(&lesson, index).filter(|open| open.lines.is_some()) else { continue };
            let place = format!("{}/{}", lesson.id, step.id);
            let spellings = all_spellings().find(|it| it.lesson == lesson.id && it.step == step.id);
            assert!(spellings.is_some_and(|it| it.right.len() >= 3 && it.wrong.len() >= 3), "{place} needs spellings");
            assert!(open.ask.is_some() && !open.hints.is_empty() && open.explanation.is_some(), "{place}");
        }
    }
}

#[test]
fn every_right_spelling_meets_every_goal_at_every_rate() {
    let mut failures = Vec::new();
    for spellings in all_spellings() {
        let lesson = built_in(spellings.lesson);
        let step = lesson.find_step(spellings.step).unwrap();
        for text in spellings.right {
            let judgement = lesson.judge_lines(step, &writing(&lesson, step, text));
            if !judgement.is_right() {
                let unmet: Vec<_> =
                    judgement.goals.iter().filter_map(|it| Some((it.goal, it.first_failure()?))).collect();
                failures.push(format!("{}/{}:\n{text}\n{unmet:?}", spellings.lesson, spellings.step));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}

#[test]
fn every_wrong_spelling_fails_and_a_known_mistake_is_named() {
    let mut failures = Vec::new();
    for spellings in all_spellings() {
        let lesson = built_in(spellings.lesson);
        let step = lesson.find_step(spellings.step).unwrap();
        for (text, words) in spellings.wrong {
            let judgement = lesson.judge_lines(step, &writing(&lesson, step, text));
            let said = named_mistake(&lesson, step, &judgement);
            let is_named_rightly = match (said, words) {
                (Some(said), Some(words)) => said.contains(words),
                (said, words) => said.is_none() && words.is_none(),
            };
            if judgement.is_right() || !is_named_rightly {
                let verdict = if judgement.is_right() { "passes".into() } else { format!("is told {said:?}") };
                failures.push(format!("{}/{}:\n{text}\n{verdict}", spellings.lesson, spellings.step));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
}
