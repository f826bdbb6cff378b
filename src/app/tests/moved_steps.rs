//! Progress that was stored before a lesson was rewritten.

use super::*;
use crate::lesson::Guess;
use crate::testing::Folder;

/// Opens on the progress of one who has met a step's first goal, has guessed 7 there, and was left on its first stage.
fn left_at(lesson: &str, step: &str) -> User {
    let folder = Folder::new(&format!("left-at-{lesson}-{step}"));
    let progress = serde_json::json!({
        "format": 2,
        "place": {"lesson": lesson, "step": step, "stage": 0, "practice": false},
        "settings": {},
        "lessons": {lesson: {"goals": {step: [0]}, "practice": {}, "guesses": {step: {"0": "7"}}}},
    });
    std::fs::write(folder.0.join("progress.json"), progress.to_string()).unwrap();
    User::opens(None, Some(folder.store()))
}

#[test]
fn a_reader_who_was_on_a_moved_step_comes_back_to_its_new_place_and_keeps_its_goal() {
    let course = course();
    let moves = || course.iter().flat_map(|lesson| lesson.moved_steps.iter().map(move |moved| (lesson, moved)));
    let has_a_goal = |lesson: &crate::lesson::Lesson, id| !lesson.steps[lesson.find_step(id).unwrap()].goals.is_empty();
    let within = moves().find(|(lesson, moved)| moved.lesson.is_none() && has_a_goal(lesson, &moved.step));
    for (lesson, moved) in [within.unwrap(), moves().find(|(_, moved)| moved.lesson.is_some()).unwrap()] {
        let user = left_at(&lesson.id, &moved.old_id);
        let now = user.showing().lesson();
        assert_eq!(&now.id, moved.lesson.as_ref().unwrap_or(&lesson.id));
        assert_eq!(now.steps[user.showing().step()].id, moved.step);
        assert!(moved.lesson.is_some() || user.has_earned_the_goal());
    }
}

#[test]
fn a_prediction_that_has_a_name_does_not_take_the_guess_at_the_one_that_it_replaced() {
    let is_named = |step: &crate::lesson::model::Step| {
        let prediction = step.stages[0].prediction.as_ref();
        prediction.is_some_and(|it| it.name.is_some() && it.stored_guess("7").is_some())
    };
    let course = course();
    let (lesson, step) = course.iter().find_map(|it| Some((it, it.steps.iter().find(|step| is_named(step))?))).unwrap();
    assert_eq!(left_at(&lesson.id, &step.id).showing().inputs().guess, Guess::Reader(None));
}
