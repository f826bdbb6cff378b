//! Working in a homework, from a student's draft to the line that the teacher presents.

use std::cell::RefCell;
use std::sync::Arc;

use super::*;
use crate::app_state::{CourseStudent, OpenHomework};
use crate::homework::{Addition, ClassChange, Homework, StudentResult, Task};
use crate::lesson::Lesson;
use crate::random::Random;
use crate::testing::Folder;

const LESSON: &str = r#"# Bounces

## A bounce {#bounce}

```question bounce
pick k from [1]
v = (3k, -4)
n = (0.6, 0.8)
arrow v to (0, 0)
ask "$\vec v = {{v}}$ hits a wall whose unit normal is $\hat n = {{n}}$. Find the velocity after the bounce."
answer vector v - 2 * dot(v, n) * n
mistake v - dot(v, n) * n "That takes the normal part away only once."
explain "Take the normal part away twice."
```
"#;
/// The dot product is 1.8 − 3.2, and the later lines follow from the wrong sign.
const ONE_SLIP: &str = "ana = v·n = 1.8 + 3.2 = 5\nr = v - 2(v·n)n\n= (3, -4) - 10(0.6, 0.8)\n= (-3, -12)";
const WRONG_METHOD: &str = "d = v·n = -1.4\nr = v - d*n\n= (3.84, -2.88)";

fn homework() -> Homework {
    let lesson = Arc::new(Lesson::parse("bounces", LESSON).unwrap());
    Homework::new("Bounces", 1, 2, &[(lesson, Task::Question(0))]).unwrap()
}

impl User {
    fn starts_bounces(name: &str, folder: &Folder) -> Self {
        let mut user = Self::opens(Some(OpenRequest::Link(homework().write().unwrap())), Some(folder.store()));
        if !name.is_empty() {
            user.enter("Your first and last name", name);
        }
        user
    }

    fn has_written(&mut self, text: &str) {
        self.state_mut().practice.question_mut().unwrap().working.set_text(text);
        self.state_mut().reconcile();
        self.0.run();
    }
}

#[test]
fn a_draft_outlasts_a_restart_for_its_own_student_and_only_the_first_try_is_handed_in() {
    let folder = Folder::new("working-draft");
    User::starts_bounces("Ana", &folder).has_written(ONE_SLIP);
    assert_eq!(User::starts_bounces("Ben", &folder).practice().working.text(), "");

    let mut user = User::starts_bounces("ana", &folder);
    assert_eq!((user.practice().working.text().as_str(), user.result().workings.len()), (ONE_SLIP, 0));
    user.does_not_see("Check the signs");
    user.activate("Check");
    user.sees("Check the signs");
    user.has_written(WRONG_METHOD);
    user.activate("Check");
    assert!(!folder.store().0.names().iter().any(|name| name.contains("drafts")));

    let mut user = User::starts_bounces("Ana", &folder);
    assert_eq!(user.practice().working.text(), "", "the second question has its own lines");
    user.click("← Back");
    assert_eq!([&user.practice().working.text(), &user.result().workings[&0].text], [ONE_SLIP; 2]);
    user.sees("had the right method, with one slip");
}

#[test]
fn a_teacher_reads_a_students_lines_and_presents_the_wrong_one_with_no_name() {
    let folder = Folder::new("working-class");
    let results = [("Ana Ruiz", ONE_SLIP), ("Ben Okoro", WRONG_METHOD)].map(|(name, text)| {
        let mut student = User::starts_bounces(name, &folder);
        student.has_written(text);
        student.activate("Check");
        student.result().write()
    });
    let mut teacher = User::teaches(&folder, "Class results…");
    teacher.state_mut().change_class(ClassChange::Add(vec![Addition::of_homework(&homework()).unwrap()])).unwrap();
    teacher.paste(&results.join("\n"));
    teacher.sees("right method and one slip: 1 of 2");
    teacher.does_not_see("follows");
    teacher.activate("Ana Ruiz, 0 of 2: ≈ –");
    ["Question 1: Right method, one slip", "follows"].into_iter().for_each(|words| teacher.sees(words));
    teacher.activate("Ben Okoro, 0 of 2: ✗ –");
    teacher.sees("Question 1: Right arithmetic, wrong method");

    teacher.activate("Present the commonest wrong line");
    assert!(teacher.state().presentation.is_some());
    assert_eq!(teacher.practice().working.text(), "q = v·n = 1.8 + 3.2 = 5");
    ["1 student went wrong here", "Check the signs"].into_iter().for_each(|words| teacher.sees(words));
    ["Ana", "Ruiz", "Okoro"].into_iter().for_each(|name| teacher.does_not_see(name));
    (0..2).for_each(|_| teacher.key(Key::PageDown));
    assert!(teacher.state().presentation.is_none(), "going on from the solution returns to the results");
    teacher.sees("The lines on which most students went wrong");
    ["Ana", "Ruiz", "Okoro"].into_iter().for_each(|name| teacher.does_not_see(name));
}

thread_local! {
    static SAVED_IN_COURSE: RefCell<String> = const { RefCell::new(String::new()) };
}

fn enters_course(folder: &Folder) -> User {
    let deliver = |report: &str| {
        let report: serde_json::Value = serde_json::from_str(report).unwrap();
        SAVED_IN_COURSE.set(report["saved"].as_str().unwrap().into());
        true
    };
    let saved = SAVED_IN_COURSE.with_borrow(String::clone);
    let student = CourseStudent { id: "17".into(), name: "Ruiz, Ana".into(), saved, deliver };
    let mut user = User::starts_bounces("", folder);
    user.state_mut().practice.homework =
        Some(OpenHomework::new(homework(), Some(folder.store()), Some(student)).unwrap());
    user.0.run();
    user
}

#[test]
fn a_student_is_told_of_working_that_their_course_has_no_room_for_and_their_device_keeps_it() {
    let (folder, elsewhere) = (Folder::new("working-course"), Folder::new("working-elsewhere"));
    enters_course(&folder).has_written(ONE_SLIP);
    let mut user = enters_course(&folder);
    user.activate("Check");
    user.does_not_see("no room");
    user.key(Key::PageDown);
    let mut random = Random::new(1);
    let mut line = || (0..150).map(|_| char::from(b'a' + random.below(26) as u8)).collect::<String>() + "\n";
    let long = (0..36).map(|_| line()).collect::<String>() + WRONG_METHOD;
    user.has_written(&long);
    user.activate("Check");
    user.sees("no room for your working in these questions: 2.");
    let saved = SAVED_IN_COURSE.with_borrow(String::clone);
    assert!(saved.len() <= 4_096);
    assert_eq!(StudentResult::read(&saved).unwrap().answers, user.result().answers);

    for (device, second) in [(&folder, long.as_str()), (&elsewhere, "")] {
        let user = enters_course(device);
        assert_eq!([0, 1].map(|index| &user.result().workings[&index].text), [ONE_SLIP, second]);
        user.sees("no room for your working in these questions: 2.");
        assert_eq!(user.is_told("send them your result"), !second.is_empty());
    }
}
