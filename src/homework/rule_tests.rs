use super::inbox::RefusalCause;
use super::tests::{all_kinds, read};
use super::*;
use crate::locale::Locale;

const LESSON: &str = include_str!("../../tests/samples/homework-with-rules.md");
const RIGHT: &str = "v - 2(v·n)n";

fn lesson() -> Arc<Lesson> {
    Lesson::parse("mine", LESSON).unwrap().into()
}

/// Two questions of one kind, and then the rule `mirror`.
fn homework() -> Homework {
    Homework::new("Rules", 7, 3, &[(lesson(), Task::Rule(0)), (lesson(), Task::Question(0))]).unwrap()
}

fn writes(name: &str, text: &str) -> StudentResult {
    let answers = vec![Some(FirstTry::Right), None, Some(FirstTry::Rule { text: text.into() })];
    StudentResult { answers, ..StudentResult::new(name, &homework().outline) }
}

fn record_of(results: &[StudentResult]) -> HomeworkRecord {
    let (class, refusals) = read(results.iter().map(|result| result.write() + "\n").collect::<String>());
    assert_eq!(refusals, []);
    class.homeworks()[0].clone()
}

#[test]
fn a_rule_is_asked_once_at_the_end_and_leaves_the_other_numbers_as_they_were() {
    let (with_rule, lesson) = (homework().outline, lesson());
    let names: Vec<&str> = (0..3).map(|index| &*with_rule.kind(index).question).collect();
    assert_eq!(names, ["sum", "sum", "mirror"]);
    let without = Homework::new("Rules", 7, 3, &[(lesson.clone(), Task::Question(0))]).unwrap();
    let seed = |outline: &Outline| outline.seed_for("Ana", 1, &lesson.questions[0]);
    assert_eq!(seed(&with_rule), seed(&without.outline));
    assert!(without.write().unwrap().starts_with("#h1/") && homework().write().unwrap().starts_with("#h2/"));
    assert!(StudentResult::new("Ana", &without.outline).write().starts_with("vecbook-result-1/"));

    let rules = [(lesson.clone(), Task::Rule(0)), (lesson.clone(), Task::Rule(1))];
    assert_eq!(Homework::new("t", 1, 10, &rules).unwrap().outline.count, 2);
    let crowded = [all_kinds(&["vectors"]), rules.to_vec()].concat();
    assert_eq!(Homework::new("t", 1, 3, &crowded).unwrap().outline.rule_indices(), 1..3);
}

#[test]
fn a_homework_holds_only_the_rule_that_is_set_without_its_comments() {
    let read = Homework::read(&homework().write().unwrap()).unwrap();
    let text = &read.texts["mine"];
    assert!(["PRIVATE", "unset", "41", "drag"].iter().all(|secret| !text.contains(secret)), "{text}");
    let (lesson, task) = read.sources().unwrap().pop().unwrap();
    assert_eq!((task, lesson.rules[0].attempt(RIGHT).unwrap().version.is_right), (Task::Rule(0), true));
}

#[test]
fn an_outline_that_leaves_a_question_without_a_kind_is_refused() {
    let changes: [fn(&mut Outline); 3] = [
        |outline| outline.kinds.reverse(),
        |outline| drop(outline.kinds.remove(0)),
        |outline| {
            outline.kinds.extend(vec![outline.kinds[1].clone(); 3]);
        },
    ];
    for change in changes {
        let mut damaged = homework();
        change(&mut damaged.outline);
        assert_eq!(Homework::read(&damaged.write().unwrap()), Err(LinkError::CutOff.into()));
    }
}

#[test]
fn a_rule_is_marked_by_its_text_and_a_result_cannot_say_that_it_is_right() {
    let sample = StudentResult::read(include_str!("../../tests/samples/result-format-2.txt")).unwrap();
    assert_eq!(sample, writes("Ana", RIGHT));
    let record = record_of(&[sample, writes("Ben", "-v"), writes("Cy", "reflect(v, n)"), writes("Di", "v +")]);
    let marker = record.marker(&[lesson()]);
    assert_eq!(record.results().map(|result| marker.score(result)).collect::<Vec<_>>(), [2, 1, 1, 1]);

    let mut forged = writes("Ed", "-v");
    forged.answers[2] = Some(FirstTry::Right);
    assert_eq!(read(forged.write()).1, [("mail, line 1 (Ed)".into(), RefusalCause::Damaged)]);

    let mut class = Class::default();
    class.add(&[Addition::of_homework(&homework()).unwrap(), Addition::Result(writes("Ben", "-v"))]);
    let saved = class.write_with_marks(|record| record.marker(&[]).into());
    assert!(saved.contains(r#""marks":["right",null,"wrong"]"#), "{saved}");
    assert_eq!(Class::read(&saved.replace(r#""wrong"]"#, r#""right"]"#)), Ok(class));
}

#[test]
fn a_teachers_rule_is_left_unmarked_without_their_lesson() {
    let result = writes("Ana", RIGHT);
    let record = record_of(std::slice::from_ref(&result));
    let marker = record.marker(&[]);
    assert_eq!((marker.mark(&result, 2), marker.score(&result)), (Some(Mark::Unmarked), 1));
    assert!(record.rule_summary(2, &marker).is_none());
}

#[test]
fn wrong_rules_are_grouped_by_what_they_do_with_the_commonest_first() {
    let texts = [
        "v + v",
        "d = v.dot(n)\nv - n * d",
        RIGHT,
        "2v // Di wrote this",
        "v - (v·n)n",
        "(2 * v.x, v.y + v.y)",
        "3v",
        "v +",
    ];
    let results: Vec<_> = texts.iter().zip('A'..).map(|(text, name)| writes(&name.to_string(), text)).collect();
    let record = record_of(&results);
    let summary = record.rule_summary(2, &record.marker(&[lesson()])).unwrap();
    let groups: Vec<_> =
        summary.wrong.iter().map(|wrong| (wrong.students, &*wrong.text, wrong.failure.mistake)).collect();
    assert_eq!((summary.right, groups), (1, vec![(3, "2v", None), (2, "v - (v·n)n", Some(0)), (1, "3v", None)]));
}

#[test]
fn a_rule_stays_text_in_the_table_which_is_read_again_as_it_was() {
    let smuggled = format!("v // {}", writes("Nobody", RIGHT).write());
    let record = record_of(&[writes("Ana", "-v"), writes("Ben", "=cmd()\n\"v\", 1"), writes("Cy", &smuggled)]);
    let table = |columns| record.csv(&record.marker(&[lesson()]), columns, Separator::Comma, Locale::English);
    let marks = String::from_utf8(table(Columns::Marks)).unwrap();
    let rows: Vec<&str> = marks.lines().collect();
    assert!(rows[0].ends_with(r#""Question 3: mine/mirror","Wrong answers","Rule written for question 3""#));
    assert_eq!(rows[1..3], [r#""Ana",1,2,1,"",0,"","'-v""#, r#""Ben",1,2,1,"",0,"","'=cmd() ⏎ ""v"", 1""#]);
    let (class, refusals) = read(table(Columns::MarksAndResult));
    assert_eq!((class.homeworks(), refusals), (std::slice::from_ref(&record), vec![]));
}

#[test]
fn the_longest_result_with_rules_fits_what_a_course_keeps() {
    let course = crate::testing::course();
    let every_lesson: Vec<&str> = course.iter().map(|lesson| lesson.id.as_str()).collect();
    let rules: String = (0..=MAX_RULES)
        .map(|n| format!("```rule rule_number_{n}\ngiven a: number\nstart a\nanswer 2a\n```\n"))
        .collect();
    let lesson = Arc::new(Lesson::parse("many", &format!("# Many\n## One\n{rules}")).unwrap());
    let set = |count| {
        let rules = (0..count).map(|index| (lesson.clone(), Task::Rule(index)));
        let sources: Vec<_> = all_kinds(&every_lesson).into_iter().chain(rules).collect();
        Homework::new(&"t".repeat(MAX_TITLE), 1, MAX_QUESTIONS, &sources)
    };
    assert_eq!(set(MAX_RULES + 1), Err(HomeworkError::TooManyRules));
    for outline in [1, MAX_RULES].map(|count| set(count).unwrap().outline) {
        let mut random = Random::new(1);
        let mut result = StudentResult::new(&"Ana Ruiz ".repeat(7), &outline);
        for (index, answer) in result.answers.iter_mut().enumerate() {
            let wrong = FirstTry::Wrong { given: String::new(), mistake: Some(random.below(20)) };
            let text = (0..outline.rule_bytes_in_a_course()).map(|_| char::from(32 + random.below(95) as u8)).collect();
            *answer = Some(if outline.kind(index).is_a_rule() { FirstTry::Rule { text } } else { wrong });
        }
        let saved = result.for_a_course().write();
        assert!(saved.len() <= 4_096, "{}", saved.len());
        assert_eq!(StudentResult::read(&saved), Ok(result));
    }
}
