//! Whether each built-in rule takes every right version, names the wrong ones, and moves its scene.

mod spellings;

use std::sync::Arc;

use spellings::{RULES, Spellings};

use crate::expr::{Notation, find_function};
use crate::figure::Figure;
use crate::lesson::{Inputs, Lesson, Rule};
use crate::marking::Judgement;
use crate::testing::{built_in, course};

fn lesson_and_rule(spellings: &Spellings) -> (Lesson, Arc<Rule>) {
    let lesson = built_in(spellings.lesson);
    let rule = lesson.own_rules().find(|rule| rule.key() == spellings.signature).unwrap().clone();
    (lesson, rule)
}

fn judge(rule: &Rule, text: &str) -> Judgement {
    rule.attempt(text).unwrap_or_else(|error| panic!("{}: {text}: {error}", rule.name())).judgement
}

/// The index of the step in which the reader writes a rule.
fn step_that_writes(lesson: &Lesson, rule: &Rule) -> Option<usize> {
    let is_the_rule = |written: &Arc<Rule>| written.name() == rule.name();
    lesson.steps.iter().position(|step| step.stages.iter().any(|stage| stage.writes.as_ref().is_some_and(is_the_rule)))
}

#[test]
fn the_course_has_every_rule_and_each_is_written_in_a_step_of_its_lesson() {
    let mut found = Vec::new();
    for lesson in course() {
        for rule in lesson.own_rules() {
            let step = step_that_writes(&lesson, rule).map(|step| lesson.steps[step].id.to_string());
            assert_eq!(step, Some(format!("write-{}", rule.name())));
            assert!(find_function(rule.name()).is_none(), "{} is a built-in function", rule.name());
            assert!(rule.hints.len() >= 2 && rule.explanation.is_some(), "{}", rule.name());
            found.push(format!("{}: {}", lesson.id, rule.key()));
        }
    }
    let wanted: Vec<String> = RULES.iter().map(|rule| format!("{}: {}", rule.lesson, rule.signature)).collect();
    assert_eq!(found.join("\n"), wanted.join("\n"));
}

#[test]
fn every_right_spelling_passes() {
    for spellings in RULES {
        let (_, rule) = lesson_and_rule(spellings);
        assert!(spellings.right.len() >= 5, "{}", rule.name());
        for text in spellings.right {
            let judgement = judge(&rule, text);
            assert!(matches!(judgement, Judgement::Right), "{}: {text}: {judgement:?}", rule.name());
        }
    }
}

#[test]
fn every_wrong_spelling_fails_and_a_known_mistake_is_named() {
    for spellings in RULES {
        let (_, rule) = lesson_and_rule(spellings);
        assert!(spellings.wrong.len() >= 5, "{}", rule.name());
        for (text, words) in spellings.wrong {
            let Judgement::Wrong(failure) = judge(&rule, text) else { panic!("{}: {text} passes", rule.name()) };
            let inputs = rule.inputs_at(&failure.counterexample.arguments, None);
            let said = failure
                .mistake
                .map(|index| rule.write(&rule.mistakes[index].1, &inputs, Notation::DEFAULT).to_string());
            let is_as_expected = match (&said, words) {
                (Some(said), Some(words)) => said.contains(words),
                (said, words) => said.is_none() && words.is_none(),
            };
            assert!(is_as_expected, "{}: {text}: {said:?}", rule.name());
        }
    }
}

#[test]
fn each_rules_start_is_a_mistake_that_is_named() {
    for (_, rule) in RULES.iter().map(lesson_and_rule) {
        let judgement = rule.judge(&rule.start.as_ref().unwrap().function);
        assert!(matches!(judgement, Judgement::Wrong(failure) if failure.mistake.is_some()), "{}", rule.name());
    }
}

#[test]
fn each_scene_obeys_the_readers_version_and_has_at_most_one_note() {
    for spellings in RULES {
        let (lesson, rule) = lesson_and_rule(spellings);
        let step = step_that_writes(&lesson, &rule).unwrap();
        let figure_at_the_end = |text: &str| {
            let rules = lesson.readers_rules(|key| (key == rule.key()).then_some(text));
            let opening = Inputs { rules, ..Inputs::default() };
            let time = lesson.evaluate(step, &opening, Notation::DEFAULT).duration.unwrap_or(0.0).min(10.0);
            lesson.evaluate(step, &Inputs { time, ..opening }, Notation::DEFAULT).figure
        };
        let [started, answered] = [rule.start.as_ref().unwrap(), &rule.answer].map(|it| figure_at_the_end(&it.text));
        let marks = |figure: &Figure| format!("{:?}", figure.marks);
        assert!(marks(&started) != marks(&answered), "{} does not move its scene", rule.name());
        for text in spellings.right.iter().copied().chain([&*rule.answer.text]) {
            assert_eq!(figure_at_the_end(text).notes, [], "{}: {text}", rule.name());
        }
        for (text, _) in spellings.wrong {
            let notes = figure_at_the_end(text).notes;
            assert!(notes.len() <= 1, "{}: {text}: {notes:?}", rule.name());
        }
    }
}
