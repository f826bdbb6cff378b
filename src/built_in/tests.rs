use super::course;

#[test]
fn the_course_is_complete_and_every_goal_is_met_by_its_solution() {
    let course = course();
    let ids: Vec<&str> = course.iter().map(|lesson| &*lesson.id).collect();
    assert_eq!(
        ids.join(" "),
        "vectors normalization angles dot-product projection walls reflection gravity side-test point-in-polygon \
        lines forces collisions three-dimensions planes pong marble-box"
    );
    for lesson in &course {
        let goals: Vec<_> = lesson.steps.iter().flat_map(|step| &step.goals).collect();
        assert!(lesson.steps.len() >= 5 && goals.len() >= 3 && lesson.questions.len() >= 3, "{}", lesson.id);
        // The hints for a goal that has a script are those of the lines that it judges.
        assert!(goals.iter().all(|goal| goal.hint.is_some() || goal.script.is_some()), "{}", lesson.id);
        for (index, step) in lesson.steps.iter().enumerate() {
            let has_a_loop = lesson.scenes[step.scene].has_states(step.last_index());
            assert!(has_a_loop || lesson.inputs(index).next().is_some(), "{}/{}", lesson.id, step.id);
        }
        assert_eq!([lesson.warnings.clone(), lesson.check(|_, _| {})].concat(), [], "{}", lesson.id);
    }
}

#[test]
fn a_question_that_has_gained_units_gives_each_seed_the_numbers_that_it_had() {
    let text = include_str!("../../tests/samples/questions-without-units.md");
    let released = crate::lesson::Lesson::parse("released", text).unwrap();
    let lessons = ["gravity", "forces", "collisions"].map(crate::testing::built_in);
    assert_eq!(released.questions.len(), 12);
    for old in &released.questions {
        let (lesson, id) = old.id.split_once('-').unwrap();
        let lesson = lessons.iter().find(|it| it.id == lesson).unwrap();
        let new = lesson.questions.iter().find(|question| question.id == id).unwrap();
        for seed in 0..60 {
            let [before, now] = [old, new].map(|it| it.problem(seed, &mut { crate::eval::Budget::BRIEF }).unwrap());
            assert_eq!(before.given.values, now.given.values, "{} with seed {seed}", old.id);
            assert!(before.answer.matches(&now.answer, 1e-12), "{} with seed {seed}", old.id);
        }
    }
}
