use super::class::RefusalCause;
use super::*;
use crate::locale::Locale;
use crate::testing::built_in;

fn all_kinds(ids: &[&str]) -> Vec<Source> {
    let lessons = ids.iter().map(|id| Arc::new(built_in_lesson(id).unwrap()));
    lessons.flat_map(|lesson| (0..lesson.questions.len()).map(move |index| (lesson.clone(), index))).collect()
}

/// Two kinds, which take turns over four questions.
fn homework() -> Homework {
    Homework::new("Week 3", 7, 4, &all_kinds(&["reflection"])[..2]).unwrap()
}

fn wrong(mistake: Option<usize>) -> Option<Answer> {
    Some(Answer::Wrong { given: "(1, 2)".into(), mistake })
}

fn result(name: &str, answers: [Option<Answer>; 4]) -> StudentResult {
    StudentResult { answers: answers.into(), ..StudentResult::new(name, &homework().outline) }
}

fn class_of(text: &str) -> ClassResults {
    let mut class = ClassResults::default();
    class.add("mail", text, Locale::English);
    class
}

fn names(class: &ClassResults) -> Vec<&str> {
    class.students().into_iter().map(|result| result.name.as_str()).collect()
}

#[test]
fn a_homework_comes_back_from_its_link_with_the_text_of_a_teachers_lesson() {
    let text = built_in("vectors").source.replace("# Vectors", "# Mine");
    let mut sources = all_kinds(&["gravity"]);
    sources.push((Arc::new(Lesson::parse("mine", &text).unwrap()), 1));
    let set = Homework::new("Año 9 <b>", 1, 20, &sources).unwrap();
    let read = Homework::read(&format!("https://example.org/{}", set.write().unwrap())).unwrap();
    assert_eq!(read, set);
    assert_eq!(read.texts.keys().collect::<Vec<_>>(), ["mine"]);
    let (lesson, index) = read.sources().unwrap().pop().unwrap();
    assert_eq!((lesson.source.as_str(), index), (text.as_str(), 1));
}

#[test]
fn with_fewer_questions_than_kinds_every_lesson_gets_its_share() {
    let outline = Homework::new("t", 1, 4, &all_kinds(&["vectors", "gravity"])).unwrap().outline;
    let lessons: Vec<&str> = (0..4).map(|index| outline.kind(index).lesson.as_str()).collect();
    assert_eq!(lessons, ["vectors", "vectors", "gravity", "gravity"]);
}

#[test]
fn what_is_past_a_limit_or_damaged_is_refused_with_its_cause() {
    let sources = all_kinds(&["vectors"]);
    for (title, count, kinds, error) in [
        ("t", 0, 1, HomeworkError::Count),
        ("t", 51, 1, HomeworkError::Count),
        (" ", 5, 1, HomeworkError::Title),
        (&*"t".repeat(81), 5, 1, HomeworkError::Title),
        ("t", 5, 0, HomeworkError::NoKinds),
    ] {
        assert_eq!(Homework::new(title, 1, count, &sources[..kinds]), Err(error));
    }
    let link = homework().write().unwrap();
    assert_eq!(Homework::read(&link[..link.len() - 12]), Err(LinkError::CutOff.into()));
    assert_eq!(Homework::read(&link.replace("#h1/", "#h2/")), Err(LinkError::Newer.into()));
    let mut changed = homework();
    changed.outline.kinds[0].question = "gone".into();
    assert_eq!(changed.sources().unwrap_err().to_string(), "the lesson `reflection` has no question `gone`");
}

#[test]
fn each_student_has_numbers_of_their_own_that_do_not_repeat_and_do_not_depend_on_how_the_name_is_typed() {
    let sources = &all_kinds(&["reflection"])[..1];
    let question = &sources[0].0.questions[0];
    let outline = Homework::new("t", 7, 8, sources).unwrap().outline;
    let problems = |name: &str| -> Vec<_> {
        let seed = |index| outline.seed_for(name, index, question);
        (0..8).map(|index| question.problem(seed(index), &mut { Budget::BRIEF }).unwrap()).collect()
    };
    let of_ana = problems("Ana Ruiz");
    assert_eq!(of_ana, problems(" ana  RUIZ"));
    assert_ne!(of_ana, problems("Ben Ruiz"));
    assert!((0..8).all(|index| !of_ana[..index].contains(&of_ana[index])));
}

#[test]
fn results_are_found_in_mail_and_each_bad_one_is_named_while_the_others_count() {
    let right = || Some(Answer::Right);
    let [ana, ben, cy, di] = ["Ana", "endre", "Cy", "Di"].map(|name| result(name, [right(), None, None, None]).write());
    let wrapped: Vec<&str> = ben.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect();
    let mut other = result("Flo", [None, None, None, None]);
    other.outline.title = "Week 2".into();
    let lines = [
        format!("Here is mine: {ana}. The link was https://example.org/{}", homework().write().unwrap()),
        cy[..cy.len() - 30].into(),
        other.write(),
        di[25..].into(),
        di.replace("result-1/", "result-2/"),
        format!("> {}", wrapped.join("\r\n> ")),
    ];
    let class = class_of(&lines.join("\n"));
    assert_eq!(names(&class), ["Ana", "endre"]);
    let refusals: Vec<_> = class.refusals().into_iter().map(|refusal| (refusal.place, refusal.cause)).collect();
    let wanted = [
        ("mail, line 2 (Cy)", RefusalCause::Damaged),
        ("mail, line 4", RefusalCause::Damaged),
        ("mail, line 5 (Di)", RefusalCause::Newer),
        ("Flo", RefusalCause::OtherHomework("Week 2".into())),
    ];
    assert_eq!(refusals, wanted.map(|(place, cause)| (place.to_owned(), cause)));
    assert_eq!(class_of("I forgot").refusals()[0].cause, RefusalCause::NoResult);
    assert_eq!(class_of(&"vecbook-result-1 ".repeat(1_001)).refusals()[0].cause, RefusalCause::TooManyStudents);
}

#[test]
fn handing_in_more_keeps_one_row_and_starting_again_makes_two() {
    let early = result("Ana", [wrong(None), None, None, None]).write();
    let late = result("ana", [wrong(None), Some(Answer::Right), None, None]).write();
    let again = result("Ana", [Some(Answer::Right), None, None, None]).write();
    for order in [[&early, &late, &late], [&late, &early, &early]] {
        let class = class_of(&order.map(String::as_str).join(" "));
        assert_eq!(class.students().iter().map(|result| result.tried()).collect::<Vec<_>>(), [2]);
    }
    assert_eq!(class_of(&format!("{late} {again}")).students().len(), 2);
}

#[test]
fn a_mistake_counts_each_student_once_and_the_commonest_is_first() {
    let results = [
        result("Ana", [wrong(Some(1)), wrong(Some(0)), wrong(Some(1)), None]),
        result("Ben", [wrong(None), Some(Answer::SawSolution), None, wrong(Some(0))]),
    ];
    let mistakes = class_of(&results.map(|result| result.write()).join("\n")).mistakes();
    let found: Vec<_> = mistakes.iter().map(|found| (&*found.kind.question, found.mistake, found.students)).collect();
    assert_eq!(found, [("normal", 0, 2), ("bounce", 1, 1)]);
}

#[test]
fn a_name_stays_text_in_the_table() {
    let names = ["=1+1", "@x", "007", "Ruiz, \"Ana\""];
    let answers = || [Some(Answer::Right), wrong(None), Some(Answer::SawSolution), None];
    let csv = class_of(&names.map(|name| result(name, answers()).write()).join("\n")).csv(Locale::English);
    let rows = ["'007", "'=1+1", "'@x", r#"Ruiz, ""Ana"""#].map(|name| format!(r#""{name}",1,3,1,0,0,,"[2] (1, 2)""#));
    assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), rows);
    assert!(csv.starts_with("\u{feff}\"Name\",\"Right\",\"Tried\",\"Question 1: reflection/bounce\","));
}

#[test]
fn the_longest_result_fits_what_a_course_keeps() {
    let course = crate::testing::course();
    let every_lesson: Vec<&str> = course.iter().map(|lesson| lesson.id.as_str()).collect();
    let outline = Homework::new(&"t".repeat(MAX_TITLE), 1, MAX_QUESTIONS, &all_kinds(&every_lesson)).unwrap().outline;
    let mut random = Random::new(1);
    let mut result = StudentResult::new("Ana", &outline);
    result
        .answers
        .fill_with(|| Some(Answer::Wrong { given: random.seed().to_string(), mistake: Some(random.below(20)) }));
    assert!(result.write_briefly().len() <= 4_096);
}

/// The samples were packed by another program, from the JSON that the reference gives.
#[test]
fn the_samples_of_format_1_are_read_and_give_the_same_numbers() {
    let read = Homework::read(include_str!("../../tests/samples/homework-format-1.txt")).unwrap();
    assert_eq!(read, homework());
    let sample = StudentResult::read(include_str!("../../tests/samples/result-format-1.txt")).unwrap();
    assert_eq!(sample, result("Ana Ruiz", [Some(Answer::Right), wrong(Some(0)), Some(Answer::SawSolution), None]));
    let question = &built_in("reflection").questions[0];
    assert_eq!(read.outline.seed_for("Ana Ruiz", 0, question), 10_655_935_374_013_233_543);
}
