//! A rule in a homework: the student's editor, and the class's wrong rules.

use std::cell::RefCell;
use std::sync::Arc;

use super::*;
use crate::app_state::action::PracticeAction;
use crate::app_state::{CourseStudent, OpenHomework, RuleEdit};
use crate::expr::Value;
use crate::geometry::Vector;
use crate::homework::{Addition, ClassChange, FirstTry, Homework, StudentResult, Task};
use crate::lesson::Lesson;
use crate::lesson::rule::YOURS;
use crate::testing::Folder;

const LESSON: &str = include_str!("../../../tests/samples/homework-with-rules.md");
const RIGHT: &str = "v - 2(v·n)n";
const BOX: &str = "Rule mirror";

fn homework() -> Homework {
    Homework::new("Rules", 7, 1, &[(Arc::new(Lesson::parse("mine", LESSON).unwrap()), Task::Rule(0))]).unwrap()
}

fn written(text: &str) -> Vec<Option<FirstTry>> {
    vec![Some(FirstTry::Rule { text: text.into() })]
}

impl User {
    pub(super) fn is_asked_for_a_rule(name: &str, folder: &Folder) -> Self {
        let mut user = Self::opens(Some(OpenRequest::Link(homework().write().unwrap())), Some(folder.store()));
        user.0.ctx.options_mut(|options| options.input_options.max_double_click_delay = 0.0);
        user.enter("Your first and last name", name);
        user
    }

    fn answers_with_rule(&mut self, text: &str) {
        self.click(BOX);
        self.press(Modifiers::COMMAND, Key::A);
        self.0.event(Event::Text(text.into()));
        self.0.run();
    }

    fn vector_on_figure(&self, name: &str) -> Vector {
        let document = self.showing().document();
        match document.step.values.iter().find(|(own, _)| **own == *name) {
            Some((_, Ok(Value::Vector(vector)))) => *vector,
            other => panic!("{name} is {other:?}"),
        }
    }
}

#[test]
fn the_figure_obeys_a_students_rule_but_only_a_check_judges_it_and_only_the_first_counts() {
    let folder = Folder::new("rule-homework");
    let mut user = User::is_asked_for_a_rule("Ana", &folder);
    user.click("Check");
    user.sees("no try is spent");
    user.answers_with_rule("v · n");
    user.click("Check");
    user.sees("no try is spent");
    user.answers_with_rule(RIGHT);
    ["Right", "should be", "Yours is"].iter().for_each(|words| user.does_not_see(words));
    user.answers_with_rule("-v");
    assert_eq!(user.vector_on_figure(YOURS), -user.vector_on_figure("v"));
    assert_eq!(user.result().tried(), 0);

    user.click("Check");
    ["That sends the ball back.", "should be", "Yours is wrong here."].iter().for_each(|words| user.sees(words));
    user.click("Hint");
    user.sees("Take the normal part away twice.");
    user.answers_with_rule(RIGHT);
    user.does_not_see("Once stops it");
    user.click("Check");
    user.sees("Once stops it");
    assert_eq!(user.result().answers, written("-v"));
    assert!(user.progress().rules.is_empty());

    let mut user = User::is_asked_for_a_rule("Ana", &folder);
    user.sees("0 of 1");
    user.click("← Back");
    user.sees("Your first try was wrong");
    assert_eq!(user.value(BOX), "-v");
}

#[test]
fn help_before_a_try_asks_first_and_counts_as_a_miss_and_a_text_outlasts_skipping() {
    let folder = Folder::new("rule-homework-help");
    for (name, help, counted) in [("Ana", "Hint", FirstTry::SawHint), ("Ben", "Solution", FirstTry::SawSolution)] {
        let mut user = User::is_asked_for_a_rule(name, &folder);
        user.answers_with_rule("3v");
        ["Skip", "← Back", help].into_iter().for_each(|button| user.click(button));
        assert_eq!((user.result().tried(), &*user.value(BOX)), (0, "3v"));
        user.click("Count as a miss?");
        user.answers_with_rule(RIGHT);
        user.click("Check");
        assert_eq!(user.result().answers, [Some(counted)]);
    }
}

#[test]
fn a_course_gets_the_rules_text_and_its_score_and_a_text_that_it_has_no_room_for_costs_no_try() {
    thread_local!(static REPORT: RefCell<String> = RefCell::default());
    let deliver = |report: &str| {
        REPORT.set(report.into());
        true
    };
    let student = CourseStudent { id: "1".into(), name: "Ana".into(), saved: String::new(), deliver };
    let mut user = User::opens(Some(OpenRequest::Link(homework().write().unwrap())), None);
    user.0.ctx.options_mut(|options| options.input_options.max_double_click_delay = 0.0);
    user.state_mut().practice.homework = Some(OpenHomework::new(homework(), None, Some(student)).unwrap());
    user.0.run();
    user.answers_with_rule(&format!("{RIGHT} // {}", "é".repeat(1_000)));
    user.activate("Check");
    user.sees("too long to hand in");
    user.state_mut().apply(PracticeAction::EditRule(RuleEdit::Type(RIGHT.into())).into()).unwrap();
    user.activate("Check");
    let report: serde_json::Value = serde_json::from_str(&REPORT.take()).unwrap();
    assert_eq!((report["right"].as_u64(), report["answers"][0]["given"].as_str()), (Some(1), Some(RIGHT)));
    assert_eq!(StudentResult::read(report["saved"].as_str().unwrap()).unwrap().answers, written(RIGHT));
}

#[test]
fn a_teacher_ticks_a_rule_which_is_not_ticked_at_first() {
    let folder = Folder::new("rule-homework-set");
    let path = folder.0.join("mine.md");
    std::fs::write(&path, LESSON).unwrap();
    let mut user = User::opens(Some(OpenRequest::Path(path)), Some(folder.store()));
    user.state_mut().progress.set_site("https://example.org/".into());
    ["File", "Set homework…"].into_iter().for_each(|name| user.click(name));
    assert_eq!(Homework::read(&user.copies_homework_link()).unwrap().outline.rule_count(), 0);
    user.click("write the rule “mirror”");
    assert_eq!(Homework::read(&user.copies_homework_link()).unwrap().outline.kind(9).question, "mirror");
}

#[test]
fn the_commonest_wrong_rule_is_presented_where_it_fails_with_no_name() {
    let folder = Folder::new("rule-homework-class");
    let mut user = User::teaches(&folder, "Class results…");
    user.state_mut().change_class(ClassChange::Add(vec![Addition::of_homework(&homework()).unwrap()])).unwrap();
    for (name, text) in [("Ana", RIGHT), ("Ben", "-v"), ("Cyril", "v-(v·n)n # Cyril"), ("Di", "v - n * v.dot(n)")] {
        user.paste(&StudentResult { answers: written(text), ..StudentResult::new(name, &homework().outline) }.write());
    }
    user.sees("Right at the first try: 1 of 4.");
    user.does_not_see("v - n * v.dot(n)");
    user.activate("Show each student's rules");
    user.sees("v - n * v.dot(n)");

    user.activate("Present wrong version 1 of mirror");
    assert!(user.state().presentation.is_some());
    assert_eq!(user.value(BOX), "v-(v·n)n");
    ["That takes the normal part away once.", "Yours is wrong here."].iter().for_each(|words| user.sees(words));
    user.does_not_see("Cyril");
    user.key(Key::PageDown);
    user.sees("Yours is right here.");
    user.key(Key::PageUp);
    assert_eq!(user.value(BOX), "v-(v·n)n");
    [Key::PageDown; 2].into_iter().for_each(|key| user.key(key));
    assert!(user.state().presentation.is_none() && user.state().practice.rule().is_none());
    user.sees("Right at the first try: 1 of 4.");
    user.does_not_see("Cyril");
}
