use crate::expr::{Notation, Value};
use crate::lesson::Lesson;
use crate::marking::Grade;
use crate::testing::diagnostics;

fn question(statements: &str) -> String {
    format!("# T\n## S\n```question q\npick k from 1 to 4\nask \"Twice {{{{k}}}}?\"\n{statements}\n```\n")
}

#[test]
fn two_mistakes_with_one_answer_are_both_offered() {
    let lesson = Lesson::parse("t", &question("answer number 2k\nmistake k^2 \"A\"\nmistake k + 6 \"B\"")).unwrap();
    let question = &lesson.questions[0];
    let three = (0..)
        .map(|seed| question.problem(seed, &mut { crate::eval::Budget::BRIEF }).unwrap())
        .find(|p| p.given.values["k"] == Value::Number(3.0))
        .unwrap();
    let judge = |text: &str| question.mark(&three, text, Notation::DEFAULT).unwrap().grade;
    assert_eq!(["9", "5", "(3, 3)"].map(judge), [Grade::Wrong(vec![0, 1]), Grade::Wrong(vec![]), Grade::Wrong(vec![])]);
    assert!(["6", "6,0", "30/5", "sqrt(36)", "6.000"].map(judge).iter().all(|verdict| *verdict == Grade::Right));
}

#[test]
fn check_finds_unfair_questions() {
    for (statements, words) in [
        ("answer number 2k\nmistake k + k \"A\"", "clearly different"),
        ("answer number 2k\nmistake 3k \"A\"\nmistake k * 3 \"B\"", "tells this mistake apart"),
        ("view (-6, -5) to (6, 5)\nanswer arrow (20k, 0)\nmistake (0, k) \"A\"", "fit the view"),
        ("answer point (k + 0.3, 0)\nmistake (0, k) \"A\"", "between the handle's steps"),
        ("require k > 9\nanswer number k\nmistake 0 \"A\"", "never hold"),
        ("answer number k", "at least one `mistake`"),
        ("drag v = (1, 1)\nanswer number k\nmistake 0 \"A\"", "`pick`"),
    ] {
        let found = diagnostics(&question(statements));
        assert!(found.iter().any(|diagnostic| diagnostic.2.contains(words)), "{statements}: {found:?}");
    }
}
