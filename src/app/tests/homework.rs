//! A homework from the teacher's dialog, through a student's answers, to the class's table.

use eframe::egui::accesskit::Role;

use super::*;
use crate::app::state::HomeworkPage;
use crate::expr::Value;
use crate::files::LessonFile;
use crate::homework::{Answer, Homework, StudentResult};
use crate::lesson::Grade;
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

    fn result(&self) -> &StudentResult {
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
    user.0.get_all_by_label("Copy link").last().unwrap().click_accesskit();
    user.0.step();
    let commands = &user.0.output().platform_output.commands;
    let [eframe::egui::OutputCommand::CopyText(link)] = &commands[..] else { panic!("{commands:?}") };
    assert!(link.starts_with("https://example.org/v/#h1/Homework-Planes/"), "{link}");
    let outline = Homework::read(link).unwrap().outline;
    assert_eq!(outline.kinds.iter().map(|kind| &*kind.question).collect::<Vec<_>>(), ["side", "bounce"]);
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

    let mut user = User::starts_homework("", &folder);
    assert_eq!((user.practice().number, &user.practice().problem), (2, &third));
    user.answer(&third.answer);
    user.click("Next question");
    user.click("Skip");
    user.sees("Ana Ruiz, you got 1 of 4");
    let handed_in = StudentResult::read(&user.copies_with("Copy my result")).unwrap();
    assert!(matches!(handed_in.answers[0], Some(Answer::Wrong { mistake: Some(found), .. }) if found == mistake));
    assert_eq!(handed_in.answers[1..], [Some(Answer::SawSolution), Some(Answer::Right), None]);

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
    teacher.state_mut().add_results_file(LessonFile::from_bytes("ana.txt".as_ref(), sample));
    teacher.0.run();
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

    teacher.activate("Present mistake 1");
    (0..2).for_each(|_| teacher.key(Key::PageDown));
    assert!(teacher.state().presentation.is_none(), "going on from the solution returns to the results");
    teacher.sees("Week 3 · 2 students");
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
