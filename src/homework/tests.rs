use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;

use super::inbox::RefusalCause;
use super::*;
use crate::locale::Locale;
use crate::testing::built_in;

pub(super) fn all_kinds(ids: &[&str]) -> Vec<SourceQuestion> {
    let lessons = ids.iter().map(|id| Arc::new(built_in_lesson(id).unwrap()));
    lessons
        .flat_map(|lesson| (0..lesson.questions.len()).map(move |index| (lesson.clone(), Task::Question(index))))
        .collect()
}

/// Two kinds, which take turns over four questions.
fn homework() -> Homework {
    Homework::new("Week 3", 7, 4, &all_kinds(&["reflection"])[..2]).unwrap()
}

fn wrong(mistake: Option<usize>) -> Option<FirstTry> {
    Some(FirstTry::Wrong { given: "(1, 2)".into(), mistake })
}

fn result(name: &str, answers: [Option<FirstTry>; 4]) -> StudentResult {
    StudentResult { answers: answers.into(), ..StudentResult::new(name, &homework().outline) }
}

fn first_right(name: &str) -> StudentResult {
    result(name, [Some(FirstTry::Right), None, None, None])
}

pub(super) fn read(bytes: impl AsRef<[u8]>) -> (Class, Vec<(String, RefusalCause)>) {
    let (mut inbox, mut class) = (Inbox::default(), Class::default());
    inbox.read("mail", bytes.as_ref(), Locale::English);
    assert_eq!(class.add(&inbox.additions), 0);
    (class, inbox.refusals.into_iter().map(|refusal| (refusal.place, refusal.cause)).collect())
}

/// The first homework that a text has results for.
fn record_of(text: &str) -> HomeworkRecord {
    read(text).0.homeworks()[0].clone()
}

fn names(record: &HomeworkRecord) -> Vec<&str> {
    record.students().iter().map(Student::name).collect()
}

fn table(record: &HomeworkRecord, columns: Columns, separator: Separator) -> String {
    String::from_utf8(record.csv(&record.marker(&[]), columns, separator, Locale::English)).unwrap()
}

#[test]
fn a_homework_comes_back_from_its_link_with_the_text_of_a_teachers_lesson() {
    let text = built_in("vectors").source.replace("# Vectors", "# Mine");
    let mut sources = all_kinds(&["gravity"]);
    sources.push((Arc::new(Lesson::parse("mine", &text).unwrap()), Task::Question(1)));
    let set = Homework::new("Año 9 <b>", 1, 20, &sources).unwrap();
    let read = Homework::read(&format!("https://example.org/{}", set.write().unwrap())).unwrap();
    assert_eq!(read, set);
    assert_eq!(read.texts.keys().collect::<Vec<_>>(), ["mine"]);
    let (lesson, task) = read.sources().unwrap().pop().unwrap();
    assert_eq!((lesson.title.as_str(), lesson.questions.len(), task.name(&lesson)), ("Mine", 1, "aim"));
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
    assert_eq!(Homework::read(&link.replace("#h1/", "#h3/")), Err(LinkError::Newer.into()));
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
    let right = || Some(FirstTry::Right);
    let [ana, ben, cy, di] = ["Ana", "endre", "Cy", "Di"].map(|name| result(name, [right(), None, None, None]).write());
    let wrapped: Vec<&str> = ben.as_bytes().chunks(60).map(|line| str::from_utf8(line).unwrap()).collect();
    let mut other = result("Flo", [None, None, None, None]);
    other.outline.title = "Week 2".into();
    let lines = [
        format!("Here is mine: {ana}. The link was https://example.org/{}", homework().write().unwrap()),
        cy[..cy.len() - 30].into(),
        other.write(),
        di[25..].into(),
        di.replace("result-1/", "result-3/"),
        format!("> {}", wrapped.join("\r\n> ")),
    ];
    let (class, refusals) = read(lines.join("\n"));
    assert_eq!(class.homeworks().iter().map(names).collect::<Vec<_>>(), [vec!["Ana", "endre"], vec!["Flo"]]);
    let wanted = [
        ("mail, line 2 (Cy)", RefusalCause::Damaged),
        ("mail, line 4", RefusalCause::Damaged),
        ("mail, line 5 (Di)", RefusalCause::Newer),
    ];
    assert_eq!(refusals, wanted.map(|(place, cause)| (place.to_owned(), cause)));
    assert_eq!(read("I forgot").1, [("mail".into(), RefusalCause::NoResult)]);
}

/// Breaks ASCII text into lines of 75 characters, with `ending` after each.
fn folded(text: &str, ending: &str) -> String {
    text.as_bytes().chunks(75).flat_map(|line| [str::from_utf8(line).unwrap(), ending]).collect()
}

#[test]
fn results_are_read_from_saved_mail_in_each_encoding() {
    let word = |name: &str| first_right(name).write();
    let mail =
        |headers: &str, body: &str| format!("From: a@example.org\r\nMIME-Version: 1.0\r\n{headers}\r\n\r\n{body}\r\n");
    let printable = |kind: &str, text: &str| {
        let headers =
            format!("Content-Type: text/{kind}; charset=utf-8\r\nContent-Transfer-Encoding: quoted-printable");
        mail(&headers, &folded(text, "=\r\n"))
    };
    let base64 = |headers: &str, text: &str| {
        mail(&format!("{headers}\r\nContent-Transfer-Encoding: base64"), &folded(&BASE64.encode(text), "\r\n"))
    };
    let mixed = |part: String| {
        let body = format!("--x\r\nContent-Type: text/plain\r\n\r\nHere it is.\r\n--x\r\n{part}--x--");
        mail("Content-Type: multipart/mixed; boundary=x", &body)
    };
    let attached = "Content-Type: application/octet-stream\r\nContent-Disposition: attachment; filename=a.txt";
    let mails = [
        // The first line break falls inside the word's opening.
        printable("plain", &format!("{} {}", "x".repeat(68), word("Ana"))),
        base64("Content-Type: text/plain", &word("Ben")),
        printable("html", &format!("<p>{}</p>", word("Cy").replacen('/', "/<wbr>", 2))),
        mixed(base64(attached, &word("Di"))),
        mixed(format!("Content-Type: message/rfc822\r\n\r\n{}", printable("plain", &word("Ed")))),
    ];
    let all = ["Ana", "Ben", "Cy", "Di", "Ed"];
    for (mail, name) in mails.iter().zip(all) {
        let (class, refusals) = read(mail);
        assert_eq!((class.homeworks().iter().flat_map(names).collect(), refusals), (vec![name], vec![]));
    }
    let mailbox = mails.map(|mail| format!("From a@example.org Mon Jan  5 09:00:00 2026\n{mail}\n")).concat();
    assert_eq!(names(&record_of(&mailbox)), all);
    assert_eq!(names(&record_of(&format!("From Flo: {}", word("Flo")))), ["Flo"]);
    let utf16: Vec<u8> = format!("\u{feff}{}", word("Gus")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(names(&read(utf16).0.homeworks()[0]), ["Gus"]);
}

#[test]
fn no_student_is_left_out_without_being_counted() {
    let outline = homework().outline;
    let student = |number: usize| StudentResult::new(&format!("Student {number}"), &outline);
    let words: String = (0..1_200).map(|number| student(number).write() + "\n").collect();
    assert_eq!(record_of(&words).students().len(), 1_200);
    assert_eq!(read("vecbook-result-1 ".repeat(1_200)).1.len(), 1_200);
    assert_eq!(read("vecbook-result-1 ".repeat(MAX_RESULTS + 1)).1, [("mail".into(), RefusalCause::TooManyResults)]);

    let mut class = Class::default();
    assert_eq!(class.add(&(0..MAX_RESULTS + 3).map(student).map(Addition::Result).collect::<Vec<_>>()), 3);
    assert_eq!(class.add(&[Addition::Result(first_right("Student 5"))]), 0, "a full class still takes more answers");
    assert_eq!(class.homeworks()[0].results().map(|result| Marker::default().score(result)).sum::<usize>(), 1);
}

#[test]
fn handing_in_more_keeps_one_result_and_starting_again_gives_one_student_two() {
    let early = result("Ana", [wrong(Some(0)), None, None, None]).write();
    let late = result("ana", [wrong(Some(0)), Some(FirstTry::Right), None, None]);
    let (from_a_course, late) = (late.for_a_course().write(), late.write());
    for order in [[&early, &late, &late], [&late, &early, &early], [&early, &from_a_course, &late]] {
        let record = record_of(&order.map(String::as_str).join(" "));
        assert_eq!(record.results().map(StudentResult::tried).collect::<Vec<_>>(), [2]);
    }
    let again = result("ANA", [wrong(Some(0)), wrong(None), None, None]);
    let (mut class, _) = read(format!("{late} {}", again.write()));
    let record = &class.homeworks()[0];
    assert_eq!((record.students().len(), record.results().count(), record.mistakes()[0].students), (1, 2, 1));
    assert_eq!(table(record, Columns::MarksAndResult, Separator::Comma).matches("2 results have this name").count(), 2);
    class.apply(&ClassChange::DeleteResult(again));
    assert_eq!(class, read(late).0);
}

#[test]
fn names_are_in_alphabetical_order_whatever_their_accents_and_capitals() {
    let sorted =
        ["Adam", "Álvaro", "Ana Ruiz", "Anabel", "de Vries", "Đức", "Łukasz", "Øystein", "Zoë", "Борис", "Вера", "王"];
    let words: String = sorted.iter().rev().map(|name| first_right(name).write() + " ").collect();
    assert_eq!(names(&record_of(&words)), sorted);
}

#[test]
fn a_mistake_counts_each_student_once_and_the_commonest_is_first() {
    let results = [
        result("Ana", [wrong(Some(1)), wrong(Some(0)), wrong(Some(1)), None]),
        result("Ben", [wrong(None), Some(FirstTry::SawSolution), None, wrong(Some(0))]),
    ];
    let record = record_of(&results.map(|result| result.write()).join("\n"));
    let question = |found: &CommonMistake| &*record.outline.kind(found.example.1).question;
    let found: Vec<_> =
        record.mistakes().iter().map(|found| (question(found), found.mistake, found.students)).collect();
    assert_eq!(found, [("normal", 0, 2), ("bounce", 1, 1)]);
}

#[test]
fn a_name_stays_text_in_the_table_with_either_separator() {
    let names = ["=1+1", "@x", "007", "Ruiz, \"Ana\"; x"];
    let answers = || [Some(FirstTry::Right), wrong(None), Some(FirstTry::SawSolution), None];
    let record = record_of(&names.map(|name| result(name, answers()).write()).join("\n"));
    for (separator, sign) in [(Separator::Comma, ","), (Separator::Semicolon, ";")] {
        let csv = table(&record, Columns::Marks, separator);
        let row = |name| [name, "1", "3", "1", "0", "0", r#""""#, r#""[2] (1, 2)""#].join(sign);
        let rows = [r#""'@x""#, r#""'=1+1""#, r#""'007""#, r#""Ruiz, ""Ana""; x""#].map(row);
        assert_eq!(csv.lines().skip(1).collect::<Vec<_>>(), rows);
        assert!(csv.starts_with(
            &["\u{feff}\"Name\"", "\"Right\"", "\"Tried\"", "\"Question 1: reflection/bounce\""].join(sign)
        ));
        assert_eq!(
            record_of(&table(&record, Columns::MarksAndResult, separator)),
            record,
            "a saved table is read again"
        );
    }
}

#[test]
fn a_diagram_of_one_vector_a_line_is_one_line_in_the_table_and_comes_back_whole() {
    let diagram = FirstTry::Wrong { given: "(0, -49)\n(-18.8, 40.2)".into(), mistake: None };
    let record = record_of(&result("Ana", [Some(diagram), None, None, None]).for_a_course().write());
    let csv = table(&record, Columns::MarksAndResult, Separator::Semicolon);
    assert!(csv.lines().count() == 2 && csv.contains(r#";"[1] (0, -49); (-18.8, 40.2)";"#), "{csv}");
    assert_eq!(record_of(&csv), record);
}

#[test]
fn the_same_choices_make_the_same_homework() {
    let sources = all_kinds(&["reflection"]);
    let seed = |title, seed| Homework::new(title, seed, 4, &sources).unwrap().seeded_by_its_choices().outline.seed;
    assert_eq!(seed("Week 3", 1), seed("Week 3", 2));
    assert_ne!(seed("Week 3", 1), seed("Week 4", 1));
}

#[test]
fn the_sample_of_format_2_is_the_same_homework_with_a_notation() {
    let choices = ["angle brackets", "3 decimals", "decimal comma"].into_iter().map(|words| words.parse().unwrap());
    let set = homework().with_notation(choices);
    assert_eq!(Homework::read(include_str!("../../tests/samples/homework-format-2.txt")).as_ref(), Ok(&set));
    let link = set.write().unwrap();
    assert!(link.starts_with("#h2/") && homework().write().unwrap().starts_with("#h1/"));
    assert_eq!(Homework::read(&link), Ok(set));
}

#[test]
fn the_sample_of_a_class_opens_whole_and_a_damaged_or_newer_one_is_refused() {
    let sample = include_str!("../../tests/samples/class-format-1.json");
    let (class, refusals) = read(format!("\u{feff}{sample}"));
    let [week_2, week_3] = class.homeworks() else { panic!("{refusals:?}") };
    assert_eq!((&*week_2.outline.title, names(week_2), week_2.homework()), ("Week 2", vec!["王小明"], None));
    assert_eq!(week_3.homework(), Homework::read(include_str!("../../tests/samples/homework-format-2.txt")).ok());
    let of_ana = result("Ana Ruiz", [Some(FirstTry::Right), wrong(Some(0)), Some(FirstTry::SawSolution), None]);
    assert_eq!(week_3.results().collect::<Vec<_>>(), [&of_ana]);
    assert_eq!(Class::read(&class.write()), Ok(class));

    for (text, why) in [
        (sample[..100].to_owned(), ClassFileError::Damaged),
        (sample.replace(r#""count": 4"#, r#""count": 5"#), ClassFileError::Damaged),
        (r#"{"vecbook-class": 2}"#.into(), ClassFileError::Newer),
    ] {
        assert_eq!(read(text), (Class::default(), vec![("mail".into(), RefusalCause::ClassFile(why))]));
    }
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
        .fill_with(|| Some(FirstTry::Wrong { given: random.seed().to_string(), mistake: Some(random.below(20)) }));
    assert!(result.for_a_course().write().len() <= 4_096);
}

/// The samples were packed by another program, from the JSON that the reference gives.
#[test]
fn the_samples_of_format_1_are_read_and_give_the_same_numbers() {
    let read = Homework::read(include_str!("../../tests/samples/homework-format-1.txt")).unwrap();
    assert_eq!(read, homework());
    let sample = StudentResult::read(include_str!("../../tests/samples/result-format-1.txt")).unwrap();
    assert_eq!(sample, result("Ana Ruiz", [Some(FirstTry::Right), wrong(Some(0)), Some(FirstTry::SawSolution), None]));
    let question = &built_in("reflection").questions[0];
    assert_eq!(read.outline.seed_for("Ana Ruiz", 0, question), 10_655_935_374_013_233_543);
}
