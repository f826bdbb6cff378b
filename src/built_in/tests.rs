use super::course;

#[test]
fn the_course_is_complete_and_every_goal_is_met_by_its_solution() {
    let course = course();
    let ids: Vec<&str> = course.iter().map(|lesson| &*lesson.id).collect();
    assert_eq!(
        ids.join(" "),
        "vectors normalization angles dot-product rotation lines projection walls reflection forces gravity \
        collisions side-test point-in-polygon three-dimensions planes pong marble-box"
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
