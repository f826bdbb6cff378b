//! What has been released of the built-in lessons is still there for the links and the homeworks that name it.

use super::Link;
use crate::eval::Budget;
use crate::lesson::Lesson;
use crate::testing::course;

#[test]
fn a_link_to_any_released_step_opens_with_nothing_left_out() {
    let (course, mut faults) = (course(), Vec::new());
    for line in include_str!("../../tests/samples/released-steps.txt").lines().skip(1) {
        let [place, stages, inputs @ ..] = &line.split("; ").collect::<Vec<_>>()[..] else { panic!("{line}") };
        let (lesson, step) = place.split_once('/').unwrap();
        let set = inputs.iter().map(|input| input.split_once(" = ").unwrap());
        let stored = Link {
            lesson: lesson.into(),
            step: step.into(),
            stage: stages.parse().ok(),
            set: set.map(|(name, value)| (name.into(), value.into())).collect(),
            ..Link::default()
        };
        let link = Link::read(&stored.write().unwrap()).unwrap();
        let lesson = course.iter().find(|lesson| lesson.id == link.lesson).unwrap();
        faults.extend(link.place_in(lesson).2.into_iter().map(|left_out| format!("{place}: {left_out}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_released_question_gives_each_seed_the_numbers_and_the_mistakes_that_it_had() {
    let course = course();
    for text in include_str!("../../tests/samples/released-questions.md").split("\n# ").skip(1) {
        let released = Lesson::parse("released", &format!("# {text}")).unwrap();
        let lesson = course.iter().find(|lesson| lesson.id == released.title).unwrap();
        assert!(released.questions.len() >= 3);
        for old in &released.questions {
            let new = lesson.questions.iter().find(|question| question.id == old.id).unwrap();
            for seed in 0..12 {
                let place = format!("{}/{} with seed {seed}", lesson.id, old.id);
                let [before, now] = [old, new].map(|it| it.problem(seed, &mut { Budget::BRIEF }).unwrap());
                assert_eq!(before.given.values, now.given.values, "{place}");
                // Some released answers were rounded, which the marking now allows for.
                assert!(new.standard().accepts(&before.answer, &now.answer), "{place}");
                for (before, now) in before.mistakes.iter().zip(&now.mistakes) {
                    assert!(before.iter().zip(now).all(|(before, now)| before.matches(now, 1e-9)), "{place}");
                }
            }
        }
    }
}

#[test]
fn a_link_to_a_merged_step_opens_on_the_whole_of_the_new_one_with_the_inputs_that_it_shares() {
    let text =
        "---\nmoved: old to new\n---\n# T\n## First\n## New\n```scene\ndrag v = (1, 2)\n```\n```scene\nstage\n```";
    let set = [("v", "(3, 4)"), ("gone", "1")].map(|(name, value)| (name.into(), value.into())).into();
    let link = Link { lesson: "t".into(), step: "old".into(), stage: Some(1), set, ..Link::default() };
    let (step, inputs, left_out) = link.place_in(&Lesson::parse("t", text).unwrap());
    assert_eq!((step, inputs.stage, left_out.len()), (1, None, 0));
    assert_eq!(inputs.values["v"].in_full(), "(3, 4)");
}
