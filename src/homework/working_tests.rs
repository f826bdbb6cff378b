//! Working in a result, and what a teacher learns from it. Each expected verdict comes from the bounce's formula.

use super::tests::{all_kinds, read};
use super::*;
use crate::geometry::Vec2;
use crate::locale::Locale;
use crate::marking::Problem;

const LESSON: &str = r#"# Bounces

## A bounce {#bounce}

```question bounce
pick a from [1, 2, 3, 4]
pick b from [-1, -2, -3, -4]
v = (a, b)
n = (0.6, 0.8)
require abs(dot(v, n)) > 0.1
ask "$\vec v = {{v}}$ hits a wall whose unit normal is $\hat n = {{n}}$. Find the velocity after the bounce."
answer vector v - 2 * dot(v, n) * n
mistake v - dot(v, n) * n "That takes the normal part away only once."
explain "Take the normal part away twice."
```
"#;

fn lesson() -> Arc<Lesson> {
    Lesson::parse("bounces", LESSON).unwrap().into()
}

fn homework() -> Homework {
    Homework::new("Bounces", 5, 2, &[(lesson(), Task::Question(0))]).unwrap()
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Right,
    /// The second term of the dot product has the wrong sign.
    SignSlip,
    /// The dot product is right, and the last line's components are swapped.
    SwapAtTheEnd,
    WrongMethod,
}

/// A student's lines, in which they call the dot product `name`.
fn lines(problem: &Problem, way: Way, name: &str) -> String {
    let [a, b] = ["a", "b"].map(|name| problem.given.values[name].number().unwrap());
    let second = if way == Way::SignSlip { -0.8 * b } else { 0.8 * b };
    let (dot, times) = (0.6 * a + second, if way == Way::WrongMethod { 1.0 } else { 2.0 });
    let Vec2 { x, y } = Vec2::new(a - times * dot * 0.6, b - times * dot * 0.8);
    let (x, y) = if way == Way::SwapAtTheEnd { (y, x) } else { (x, y) };
    format!("{name} = v·n = {:.1} + ({second:.1}) = {dot:.1}\nr = v - {times}*{name}*n\n= ({x:.2}, {y:.2})", 0.6 * a)
}

/// A result with the first question answered in this way.
fn student(name: &str, way: Way, own_name: &str) -> StudentResult {
    let (lesson, mut result) = (lesson(), StudentResult::new(name, &homework().outline));
    let question = &lesson.questions[0];
    let problem = question.problem(result.outline.seed_for(name, 0, question), &mut { Budget::BRIEF }).unwrap();
    let answer = if way == Way::Right { FirstTry::Right } else { wrong() };
    result.add_first_try(0, answer, StudentWorking::new(question, &problem, &lines(&problem, way, own_name)));
    result
}

fn wrong() -> FirstTry {
    FirstTry::Wrong { given: "(1, 2)".into(), mistake: None }
}

fn record_of(results: &[StudentResult]) -> HomeworkRecord {
    read(results.iter().map(|result| result.write() + "\n").collect::<String>()).0.homeworks()[0].clone()
}

fn first_marks(record: &HomeworkRecord, marker: &Marker) -> Vec<Mark> {
    record.results().filter_map(|result| marker.mark(result, 0)).collect()
}

fn table(record: &HomeworkRecord, columns: Columns) -> String {
    String::from_utf8(record.csv(&record.marker(&[lesson()]), columns, Separator::Comma, Locale::English)).unwrap()
}

/// Lines of random digits, which cannot be packed into less than about half of their length.
fn noise(random: &mut Random, numbers: usize) -> Option<StudentWorking> {
    let text = (0..numbers).map(|_| random.seed().to_string()).collect::<Vec<_>>().join("\n= ");
    Some(StudentWorking { text, one_slip: true, answer_hash: Some(1) })
}

#[test]
fn one_slip_is_told_apart_from_wrong_by_checking_the_lines_again_and_scores_nothing() {
    let mut results =
        [student("Ana", Way::Right, "d"), student("Ben", Way::SignSlip, "d"), student("Cy", Way::WrongMethod, "d")];
    assert_eq!(results.each_ref().map(|result| result.workings[&0].one_slip), [false, true, false]);
    results.iter_mut().flat_map(|result| result.workings.values_mut()).for_each(|working| working.one_slip ^= true);
    let record = record_of(&results);
    let marker = record.marker(&[lesson()]);
    assert_eq!([1, 1].map(|limit| marker.workings.check_some(&record, limit)), [1, 0]);
    assert_eq!(first_marks(&record, &marker), [Mark::Right, Mark::OneSlip, Mark::Wrong]);
    assert_eq!(record.results().map(|result| marker.score(result)).collect::<Vec<_>>(), [1, 0, 0]);

    let csv = table(&record, Columns::Marks);
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows[0].ends_with(r#""Right method, one slip","Questions with one slip","Working for question 1""#));
    assert!(rows[2].starts_with(r#""Ben",0,1,0,"","[1] (1, 2)",1,"[1]","d = v·n = "#), "{}", rows[2]);
    assert!(rows[3].starts_with(r#""Cy",0,1,0,"","[1] (1, 2)",0,"","d = v·n = "#), "{}", rows[3]);

    let mut class = Class::default();
    class.add(&results.map(Addition::Result));
    let saved = class.write_with_marks(|record| record.marker(&[lesson()]).into());
    let json: serde_json::Value = serde_json::from_str(&saved).unwrap();
    let ben = &json["homeworks"][0]["results"][1];
    assert_eq!((&ben["marks"], &ben["one_slip"]), (&serde_json::json!(["wrong", null]), &serde_json::json!([0])));
    assert_eq!(Class::read(&saved), Ok(class));
}

#[test]
fn without_the_lesson_as_it_was_set_the_students_own_verdict_stands_and_the_teacher_is_told() {
    let record = record_of(&[student("Ben", Way::SignSlip, "d"), student("Cy", Way::WrongMethod, "d")]);
    let changed = Lesson::parse("bounces", &LESSON.replace("v = (a, b)", "v = (2a, 2b)")).unwrap();
    for lessons in [vec![], vec![Arc::new(changed)]] {
        let marker = record.marker(&lessons);
        let summary = record.working_summary(&marker);
        assert_eq!(first_marks(&record, &marker), [Mark::OneSlip, Mark::Wrong]);
        assert_eq!((Vec::from_iter(summary.missing_lessons), summary.wrong_lines), (vec!["bounces".into()], vec![]));
    }
}

#[test]
fn wrong_lines_are_grouped_across_different_numbers_and_names_and_hold_no_students_name() {
    let results = [
        student("Ana Ruiz", Way::SignSlip, "ana"),
        student("Ben", Way::SignSlip, "bens"),
        student("Cy", Way::SignSlip, "ruiz"),
        student("Di", Way::SwapAtTheEnd, "d"),
        student("Ed", Way::Right, "d"),
        student("Flo", Way::WrongMethod, "d"),
    ];
    assert_ne!(results[0].workings[&0].answer_hash, results[1].workings[&0].answer_hash, "their numbers differ");
    let record = record_of(&results);
    let summary = record.working_summary(&record.marker(&[lesson()]));
    let found: Vec<_> = summary.wrong_lines.iter().map(|line| (line.students, line.text.lines().count())).collect();
    assert_eq!((summary.wrong, summary.one_slip, found), (5, 4, vec![(3, 1), (1, 3)]));
    assert!(summary.wrong_lines[0].text.starts_with("q = v·n = "), "{}", summary.wrong_lines[0].text);
}

#[test]
fn a_name_is_taken_out_wherever_it_stands_but_a_function_that_is_spelt_like_one_stays() {
    let record = record_of(&["Li Tan", "Zoë Ruiz", "Al So"].map(|name| StudentResult::new(name, &homework().outline)));
    let text = "so LI = tan(a)\nv_zoë = 2LI + tanya";
    let plain = anonymous::without_names(text, &lesson().questions[0], "Li Tan", record.students());
    assert_eq!(plain, "so q = tan(a)\nv_p = 2q + w");
}

#[test]
fn a_course_gets_every_answer_and_then_whole_workings_with_those_of_misses_first() {
    let outline = Homework::new("Long", 1, 20, &all_kinds(&["reflection"])).unwrap().outline;
    let (mut random, mut result) = (Random::new(1), StudentResult::new("Ana", &outline));
    for index in 0..20 {
        let (answer, numbers) = if index % 2 == 0 { (FirstTry::Right, 30) } else { (wrong(), 20 + index) };
        result.add_first_try(index, answer, noise(&mut random, if index == 1 { 400 } else { numbers }));
    }
    let saved = result.for_a_course().write();
    assert!((3_600..=4_096).contains(&saved.len()), "{}", saved.len());
    let saved = StudentResult::read(&saved).unwrap();
    assert_eq!(saved.answers, result.answers);
    let missing = result.workings_missing_from(&saved);
    let kept: Vec<usize> = (0..20).filter(|index| !missing.contains(index)).collect();
    // A right answer's working gets only the room that is too small for the next miss's.
    let (of_misses, of_right): (Vec<usize>, Vec<usize>) = kept.iter().partition(|&index| index % 2 == 1);
    assert!(of_misses.len() > 4 && of_right.len() <= 1, "{kept:?}");
    assert!(of_misses.iter().copied().eq((3..).step_by(2).take(of_misses.len())), "{kept:?}");
    assert!(kept.iter().all(|index| saved.workings[index] == result.workings[index]));
    assert!(missing.iter().all(|index| saved.workings[index].one_slip), "the verdict outlasts the lines");

    let from_the_course = record_of(std::slice::from_ref(&saved));
    assert_eq!(from_the_course.working_summary(&Marker::default()).left_out, missing.len());
    assert_eq!(table(&from_the_course, Columns::Marks).matches("left out for lack of room").count(), missing.len());
    for both in [[saved.clone(), result.clone()], [result.clone(), saved]] {
        assert_eq!(record_of(&both).results().collect::<Vec<_>>(), [&result]);
    }
}

#[test]
fn no_amount_of_working_makes_a_result_that_cannot_be_read_or_that_a_course_cannot_keep() {
    let outline = Homework::new("Long", 1, MAX_QUESTIONS, &all_kinds(&["reflection"])).unwrap().outline;
    let (mut random, mut result) = (Random::new(1), StudentResult::new("Ana", &outline));
    // This text packs into very little, but is longer than a result may be once it is unpacked.
    result.add_first_try(0, wrong(), Some(StudentWorking { text: "1 + ".repeat(70_000), ..Default::default() }));
    for index in 1..MAX_QUESTIONS {
        let given = (0..6).map(|_| random.seed().to_string()).collect();
        let working = noise(&mut random, if index < 9 { 400 } else { 0 }).filter(|working| !working.is_left_out());
        result.add_first_try(index, FirstTry::Wrong { given, mistake: Some(index) }, working);
    }
    assert!(result.write().len() <= 32_000 && result.workings[&0].is_left_out());
    assert_eq!(StudentResult::read(&result.write()).as_ref(), Ok(&result));
    let saved = result.for_a_course();
    assert!(saved.write().len() <= 4_096 && saved.has_answers_of(&result));
}

#[test]
fn a_working_stays_text_in_the_table_and_one_for_no_answer_is_refused() {
    let mut result = StudentResult::new("Ana", &homework().outline);
    let text = format!("=HYPERLINK(\"x\")\n{}", student("Forged", Way::Right, "d").write());
    result.add_first_try(0, wrong(), Some(StudentWorking { text, ..Default::default() }));
    let record = record_of(std::slice::from_ref(&result));
    let csv = table(&record, Columns::MarksAndResult);
    assert!(csv.contains(r#","'=HYPERLINK(""x"") ⏎ "#) && csv.lines().count() == 2, "{csv}");
    let (class, refusals) = read(csv);
    assert_eq!((class.homeworks(), refusals), (&[record][..], vec![]));

    for index in [1, 2, usize::MAX] {
        let mut damaged = result.clone();
        damaged.workings.insert(index, StudentWorking::default());
        assert_eq!(StudentResult::read(&damaged.write()), Err(LinkError::NotOurs));
    }
}

/// The sample was packed by another program. Its hash of the answer must stay as it is.
#[test]
fn the_sample_with_working_is_read_and_only_a_result_with_working_needs_format_2() {
    let sample = StudentResult::read(include_str!("../../tests/samples/result-format-2-working.txt")).unwrap();
    assert_eq!(sample.workings[&0], student("Ben", Way::SignSlip, "d").workings[&0]);
    assert!(sample.workings[&1].is_left_out() && sample.write().starts_with("vecbook-result-2/"));
    let old = StudentResult::read(include_str!("../../tests/samples/result-format-1.txt")).unwrap();
    assert!(old.workings.is_empty() && old.write().starts_with("vecbook-result-1/"));
}
