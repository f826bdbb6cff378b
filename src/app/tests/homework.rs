//! A homework from the teacher's dialog, through a student's answers, to the class's table.

use std::cell::{Cell, RefCell};

use eframe::egui::accesskit::Role;

use super::*;
use crate::app_state::{CourseStudent, HomeworkPage, OpenHomework};
use crate::expr::Value;
use crate::files::RawFile;
use crate::homework::{FirstTry, Homework, StudentResult};
use crate::marking::Grade;
use crate::testing::Folder;

const LINK: &str = include_str!("../../../tests/samples/homework-format-1.txt");

impl User {
    fn starts_homework(name: &str, folder: &Folder) -> Self {
        let mut user = Self::opens(Some(OpenRequest::Link(LINK.into())), Some(folder.store()));
        user.0.ctx.options_mut(|options| options.input_options.max_double_click_delay = 0.0);
        if !name.is_empty() {
            user.enter("Your first and last name", name);
        }
        user
    }

    /// A teacher who has started Vecbook, and has opened a dialog from the File menu.
    pub(super) fn teaches(folder: &Folder, dialog: &str) -> Self {
        let mut user = Self::opens(Some(OpenRequest::Path("vectors".into())), Some(folder.store()));
        user.state_mut().progress.set_site("https://example.org/".into());
        ["File", dialog].into_iter().for_each(|name| user.click(name));
        user
    }

    /// The dialog's button comes after the top bar's.
    pub(super) fn copies_homework_link(&mut self) -> String {
        self.0.get_all_by_label("Copy link").last().unwrap().click_accesskit();
        self.copied()
    }

    fn uploads(&mut self, name: &str, bytes: &[u8]) {
        let file = RawFile { name: name.into(), bytes: bytes.into() };
        assert!(self.0.state_mut().take_results(vec![OpenRequest::Upload(Ok(file))]).is_empty());
        self.0.run();
    }

    pub(super) fn result(&self) -> &StudentResult {
        &self.state().practice.homework.as_ref().unwrap().result
    }

    /// A known mistake that nothing else gives, with its index.
    fn clear_mistake(&self) -> (usize, Value) {
        let (question, problem) = (self.practice().question(), &self.practice().problem);
        let known = problem.mistakes.iter().enumerate().filter_map(|(index, wrong)| Some((index, wrong.clone()?)));
        known.into_iter().find(|(index, wrong)| question.judge(problem, wrong) == Grade::Wrong(vec![*index])).unwrap()
    }

    /// What a button puts on the clipboard.
    pub(super) fn copies_with(&mut self, button: &str) -> String {
        self.0.get_by_label(button).click_accesskit();
        self.copied()
    }

    fn copied(&mut self) -> String {
        self.0.step();
        let copied = self.0.output().platform_output.commands.iter().find_map(|command| match command {
            eframe::egui::OutputCommand::CopyText(text) => Some(text.clone()),
            _ => None,
        });
        self.0.run();
        copied.unwrap()
    }
}

#[test]
fn a_teacher_ticks_kinds_and_copies_a_link_to_them() {
    let mut user = User::at("planes", "1");
    user.click("File");
    user.click("Set homework…");
    user.activate("distance");
    user.activate("A link");
    user.activate("Site address");
    user.0.get_all_by_label("Site address").last().unwrap().focus();
    user.0.run();
    user.paste("https://example.org/v/");
    let link = user.copies_homework_link();
    assert!(link.starts_with("https://example.org/v/#h1/Homework-Planes/"), "{link}");
    let outline = Homework::read(&link).unwrap().outline;
    assert_eq!(
        outline.kinds.iter().map(|kind| &*kind.question).collect::<Vec<_>>(),
        ["side", "bounce", "equation", "line-meets-plane"]
    );
    assert_eq!(outline.count, 10);
}

#[test]
fn only_first_tries_count_and_they_outlast_a_restart_apart_from_another_students() {
    let folder = Folder::new("homework");
    let mut user = User::starts_homework("Ana Ruiz", &folder);
    let (right, (mistake, wrong)) = (user.practice().problem.answer.clone(), user.clear_mistake());
    user.answer(&wrong);
    user.answer(&right);
    user.click("Next question");
    user.click("Solution");
    assert_eq!(user.result().tried(), 1);
    user.click("Count as a miss?");
    user.key(Key::PageDown);
    let third = user.practice().problem.clone();
    // Nothing leads out of a homework by accident.
    [Key::N, Key::F2, Key::F5].into_iter().for_each(|key| user.key(key));
    user.sees("Question 3 of 4");
    assert!(user.progress().lessons.is_empty() && user.state().presentation.is_none());

    // Whoever opens it next is asked who they are, and sees nothing of the last student.
    let mut user = User::starts_homework("", &folder);
    user.click("Questions");
    ["Ana", "Question 1", "Question 3"].into_iter().for_each(|words| user.does_not_see(words));
    user.key(Key::Escape);
    user.key(Key::PageDown);
    user.enter("Your first and last name", "Ana Ruiz");
    assert_eq!((user.practice().number, &user.practice().problem), (2, &third));
    user.answer(&third.answer);
    user.click("Next question");
    user.click("Skip");
    user.sees("Ana Ruiz, you got 1 of 4");
    let handed_in = StudentResult::read(&user.copies_with("Copy my result")).unwrap();
    assert!(matches!(handed_in.answers[0], Some(FirstTry::Wrong { mistake: Some(found), .. }) if found == mistake));
    assert_eq!(handed_in.answers[1..], [Some(FirstTry::SawSolution), Some(FirstTry::Right), None]);

    user.click("I am not Ana Ruiz");
    user.enter("Your first and last name", "Ben");
    assert_eq!(user.result().tried(), 0);
    user.state_mut().practice.homework.as_mut().unwrap().go_to(HomeworkPage::Name).unwrap();
    user.0.run();
    user.enter("Your first and last name", "ana ruiz");
    assert_eq!(user.result().answers, handed_in.answers);
}

#[test]
fn pasted_and_dropped_results_make_a_table_whose_mistake_is_presented_with_the_students_numbers() {
    let folder = Folder::new("results");
    let mut student = User::starts_homework("Ana", &folder);
    let (mistake, wrong) = student.clear_mistake();
    student.answer(&wrong);
    let (text, problem) = (student.result().write(), student.practice().problem.clone());

    let mut teacher = User::at("vectors", "1");
    teacher.paste(&format!("{text}\n{}", &text[..50]));
    teacher.sees("Ana, 0 of 4: ✗ – – –");
    teacher.sees("Pasted text, line 2 (Ana): this result is cut off or damaged.");
    teacher.sees("can be forged");
    let sample = include_bytes!("../../../tests/samples/result-format-1.txt");
    teacher.uploads("ana.txt", sample);
    teacher.sees("Week 3 · 2 students");

    teacher.activate("Present mistake 1");
    assert!(teacher.state().presentation.is_some());
    assert_eq!((&teacher.practice().problem, teacher.showing().step()), (&problem, mistake + 1));
    teacher.does_not_see("Ana");
    teacher.sees("Draw");
    teacher.key(Key::PageDown);
    assert!(teacher.practice().shows_solution() && teacher.progress().lessons.is_empty());
    teacher.key(Key::Escape);
    teacher.sees("Week 3 · 2 students");
    teacher.does_not_see("Ana");

    teacher.activate("Present mistake 1");
    (0..2).for_each(|_| teacher.key(Key::PageDown));
    assert!(teacher.state().presentation.is_none(), "going on from the solution returns to the results");
    teacher.does_not_see("Ana");
    teacher.activate("Show names");
    teacher.sees("Ana, 0 of 4");
}

#[test]
fn going_back_shows_each_first_try_and_its_mark_after_a_restart_too() {
    let folder = Folder::new("going-back");
    let mut user = User::starts_homework("Ana", &folder);
    let (_, wrong) = user.clear_mistake();
    user.answer(&wrong);
    let Some(FirstTry::Wrong { given, .. }) = user.result().answers[0].clone() else { panic!("it is not a miss") };
    user.key(Key::PageDown);
    user.answer(&user.practice().problem.answer.clone());

    let mut user = User::starts_homework("Ana", &folder);
    user.click("← Back");
    user.sees("Your first try was right");
    user.sees("The answer is");
    user.click("← Back");
    user.sees("Your first try was wrong");
    user.sees(&format!("You answered {given}"));
    user.does_not_see("The answer is");
    let drawn = user.showing().chosen_value(crate::lesson::ANSWER).unwrap();
    crate::testing::assert_near(drawn.vector().unwrap(), wrong.vector().unwrap(), 1e-4);
}

#[test]
fn a_homework_is_listed_with_its_results_after_a_restart_and_is_sent_again_as_it_was() {
    let folder = Folder::new("class");
    let mut teacher = User::teaches(&folder, "Set homework…");
    teacher.state_mut().settings.notation.decimal_comma = true;
    let link = teacher.copies_homework_link();
    let mut student = User::opens(Some(OpenRequest::Link(link.clone())), None);
    student.enter("Your first and last name", "Ana");
    assert!(student.showing().notation().decimal_comma && !student.state().settings.notation.decimal_comma);
    let of_ana = student.result().clone();

    let mut teacher = User::teaches(&folder, "Class results…");
    teacher.sees("1. Homework: Vectors · 0 students");
    teacher.paste(&of_ana.write());
    teacher.paste(include_str!("../../../tests/samples/result-format-1.txt"));
    teacher.sees("Ana Ruiz, 1 of 4");

    let mut teacher = User::teaches(&folder, "Set homework…");
    assert_eq!(
        Homework::read(&teacher.copies_homework_link()).unwrap().outline,
        of_ana.outline,
        "the choices are the same"
    );
    teacher.activate("Earlier homeworks…");
    teacher.activate("2. Week 3 · 1 student");
    teacher.paste(&StudentResult { name: "Late".into(), ..of_ana.clone() }.write());
    teacher.sees("Homework: Vectors · 2 students");
    teacher.activate("Send again…");
    assert_eq!(Homework::read(&teacher.copies_homework_link()).unwrap().outline, of_ana.outline);

    ["Delete the result of Ana", "Yes, delete the result of Ana", "2. Week 3 · 1 student"]
        .into_iter()
        .for_each(|name| teacher.activate(name));
    ["Delete homework", "Delete it and its result?"].into_iter().for_each(|name| teacher.activate(name));
    teacher.state_mut().clear_progress();
    let teacher = User::teaches(&folder, "Class results…");
    teacher.sees("Late, 0 of 10");
    ["Ana", "Week 3"].into_iter().for_each(|words| teacher.does_not_see(words));
}

#[test]
fn two_windows_keep_each_others_results_and_a_saved_class_opens_on_another_device() {
    let (folder, elsewhere) = (Folder::new("two-windows"), Folder::new("elsewhere"));
    let [mut first, mut second] = [(); 2].map(|()| User::teaches(&folder, "Class results…"));
    let outline = Homework::read(LINK).unwrap().outline;
    let answering = |answer| StudentResult { answers: vec![Some(answer); 4], ..StudentResult::new("Ana", &outline) };
    first.paste(&answering(FirstTry::Right).write());
    second.paste(&answering(FirstTry::SawSolution).write());
    second.sees("Week 3 · 1 student");
    second.sees("2 results have this name");

    let path = folder.0.join("year 9.json");
    second.activate("Save class…");
    second.click("File name");
    second.press(Modifiers::COMMAND, Key::A);
    second.paste(path.to_str().unwrap());
    second.activate("Save");
    let other = User::opens(Some(OpenRequest::Path(path)), Some(elsewhere.store()));
    ["Ana, 4 of 4", "Ana, 0 of 4"].into_iter().for_each(|row| other.sees(row));
}

#[test]
fn a_class_that_cannot_be_stored_says_so_and_a_damaged_one_is_set_aside() {
    let folder = Folder::new("damaged-class");
    folder.store().0.write("class.json", "{ cut").unwrap();
    let mut teacher = User::teaches(&folder, "Class results…");
    teacher.sees("Your saved class could not be read");
    assert_eq!(folder.store().0.read("class-damaged-1.json").unwrap().unwrap(), b"{ cut");

    let in_the_way = folder.store().0.0.join("class.json");
    std::fs::create_dir(&in_the_way).unwrap();
    teacher.paste(include_str!("../../../tests/samples/result-format-1.txt"));
    ["Ana Ruiz, 1 of 4", "cannot be stored here"].into_iter().for_each(|words| teacher.sees(words));
    std::fs::remove_dir(in_the_way).unwrap();
    ["Close", "File", "Class results…"].into_iter().for_each(|name| teacher.activate(name));
    teacher.does_not_see("cannot be stored here");
    User::teaches(&folder, "Class results…").sees("Ana Ruiz, 1 of 4");
}

#[test]
fn a_name_in_any_script_is_drawn_as_it_is_and_a_long_one_shows_that_it_is_cut() {
    let outline = Homework::read(LINK).unwrap().outline;
    let long = "Wolfeschlegelsteinhausenbergerdorff the Elder";
    let mut teacher = User::at("vectors", "1");
    // A test has no system fonts.
    teacher.0.ctx.set_missing_glyph_policy(eframe::egui::MissingGlyphPolicy::Tofu);
    teacher.paste(&["Nguyễn", "王小明", long].map(|name| StudentResult::new(name, &outline).write()).join(" "));
    let drawn: Vec<&str> =
        (teacher.0.output().shapes.iter())
            .filter_map(|clipped| {
                if let eframe::egui::Shape::Text(text) = &clipped.shape { Some(text.galley.text()) } else { None }
            })
            .collect();
    assert!(drawn.contains(&"Nguyễn") && drawn.contains(&"王小明"), "{drawn:?}");
    let cut = drawn.iter().find_map(|text| text.strip_suffix('…').filter(|start| long.starts_with(start)));
    assert!(cut.is_some_and(|start| start.len() > 20), "{drawn:?}");
    teacher.sees(long);
}

thread_local! {
    static COURSE_ACCEPTS: Cell<bool> = const { Cell::new(true) };
    static REPORTS: RefCell<Vec<serde_json::Value>> = const { RefCell::new(Vec::new()) };
}

/// Opens the homework as a course system does, for a student of whom it has stored nothing.
fn enters_course(id: &str, folder: &Folder) -> User {
    let deliver = |report: &str| {
        REPORTS.with_borrow_mut(|reports| reports.push(serde_json::from_str(report).unwrap()));
        COURSE_ACCEPTS.get()
    };
    let student = CourseStudent { id: id.into(), name: "Ruiz, Ana".into(), saved: String::new(), deliver };
    let mut user = User::starts_homework("", folder);
    let open = OpenHomework::new(Homework::read(LINK).unwrap(), Some(folder.store()), Some(student)).unwrap();
    user.state_mut().practice.homework = Some(open);
    user.0.run();
    user
}

#[test]
fn answers_are_kept_until_a_course_accepts_them_and_only_then_called_delivered() {
    let folder = Folder::new("course");
    let hand_in = |user: &mut User| ["Questions", "Hand in"].into_iter().for_each(|name| user.click(name));
    COURSE_ACCEPTS.set(false);
    let mut user = enters_course("17", &folder);
    user.answer(&user.practice().problem.answer.clone());
    hand_in(&mut user);
    user.sees("has not received");
    user.does_not_see("delivered");
    assert_eq!(StudentResult::read(&user.copies_with("Copy my result")).unwrap().answers[0], Some(FirstTry::Right));
    assert_eq!(enters_course("18", &folder).result().tried(), 0, "another student has the same name");

    let mut user = enters_course("17", &folder);
    user.sees("Question 2 of 4");
    hand_in(&mut user);
    COURSE_ACCEPTS.set(true);
    user.click("Try to send them again");
    user.sees("has been delivered");
    user.sees("Copy my result");
    let report = REPORTS.take().pop().unwrap();
    assert_eq!((&report["right"], &report["isRepeat"]), (&1.into(), &true.into()));
    assert_eq!(report["answers"][0]["id"], "1-reflection-bounce");
    assert_eq!(enters_course("17", &folder).result().tried(), 0, "a teacher's reset of the attempt holds");
}

#[test]
fn the_lessons_to_set_have_names_of_their_own_and_hold_still_as_they_are_chosen() {
    let mut user = User::at("forces", "1");
    let copy = user.showing().lesson().source.clone();
    user.state_mut().lessons.start("copy", copy).unwrap();
    ["File", "Set homework…"].into_iter().for_each(|name| user.click(name));
    let place_of_copy =
        |user: &User| user.0.get_by_role_and_label(Role::Dialog, "Set homework").get_by_label("Forces (2)").rect();
    let before = place_of_copy(&user);
    user.0.get_by_role_and_label(Role::Dialog, "Set homework").get_by_label("Planes").click();
    user.0.run();
    assert_eq!(place_of_copy(&user), before);
}
