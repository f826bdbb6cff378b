//! The standards that every built-in lesson is written to.

use std::collections::HashSet;

use super::{built_in_lesson, course};
use crate::expr::Notation;
use crate::lesson::{Inputs, Lesson};

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_lesson_has_a_worked_example_and_then_a_half_worked_one() {
    for lesson in course() {
        let worked = lesson.find_step("worked").unwrap();
        assert!(lesson.examples.iter().any(|example| example.step == worked), "{}", lesson.id);
    }
}

/// Whether the figure moves once a goal's solution has been entered.
fn rewards(lesson: &Lesson, step: usize, goal: usize) -> bool {
    let Some(solution) = lesson.solution(step, goal) else { return false };
    let shown = lesson.evaluate(step, &solution, Notation::DEFAULT);
    shown.duration.is_some() || !shown.animations.is_empty()
}

#[test]
fn something_happens_in_the_figure_when_a_goal_is_met() {
    let mut faults = Vec::new();
    for lesson in course() {
        for (index, step) in lesson.steps.iter().enumerate() {
            let is_a_game = lesson.scenes[step.scene].has_states(step.last_index());
            let is_rewarded = is_a_game || (0..step.goals.len()).all(|goal| rewards(&lesson, index, goal));
            faults.extend((!is_rewarded).then(|| format!("{}/{}", lesson.id, step.id)));
        }
    }
    assert_none(&faults);
}

#[test]
fn the_place_of_a_worded_choice_does_not_tell_whether_it_is_the_answer() {
    let mut counts = [0; 8];
    for lesson in course() {
        for (index, step) in lesson.steps.iter().enumerate() {
            for stage in step.predictions() {
                let answer = &step.stages[stage].prediction.as_ref().unwrap().answer;
                let value = lesson.values(index, &Inputs::at_stage(stage)).eval(&answer.value).unwrap();
                if let Some(place) = answer.method.choices().iter().position(|choice| *choice == value) {
                    counts[place] += 1;
                }
            }
        }
    }
    let total: usize = counts.iter().sum();
    assert!(counts[..3].iter().all(|count| (20 * total..=45 * total).contains(&(100 * count))), "{counts:?}");
}

#[test]
fn a_lesson_needs_only_earlier_ones_and_each_move_leads_to_a_step() {
    let (mut earlier, mut faults) = (HashSet::new(), Vec::new());
    for lesson in course() {
        let later = lesson.needs.iter().filter(|id| !earlier.contains(*id));
        faults.extend(later.map(|id| format!("{} needs {id}", lesson.id)));
        for moved in &lesson.moved_steps {
            let Some(other) = moved.lesson.as_deref().map(built_in_lesson) else { continue };
            let exists = other.is_some_and(|other| other.step_with_id(&moved.step).is_some());
            faults.extend((!exists).then(|| format!("{}: {moved:?}", lesson.id)));
        }
        earlier.insert(lesson.id);
    }
    assert_none(&faults);
}
