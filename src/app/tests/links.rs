use eframe::egui::OutputCommand;

use super::*;

impl User {
    /// Gives the site's address when it is asked for.
    pub(super) fn copies_link(&mut self) -> String {
        self.click("Copy link");
        if self.0.query_by_label("Site address").is_some() {
            self.enter("Site address", "school.example/vecbook");
            self.sees("starts with https://");
            self.click("Site address");
            self.press(Modifiers::COMMAND, Key::A);
            self.0.get_by_label("Site address").type_text("https://school.example/vecbook/#old");
            self.click("Remember and copy");
        }
        self.0.get_by_label("Copy link").click();
        // A browser lets a page copy only in the frame that handles the click, which is the last of this step.
        self.0.step();
        match &self.0.output().platform_output.commands[..] {
            [OutputCommand::CopyText(text)] => text.clone(),
            other => panic!("the click gave {other:?}"),
        }
    }
}

#[test]
fn a_copied_link_opens_the_step_its_values_and_its_time() {
    let mut teacher = User::at("reflection", "twice");
    teacher.enter("v x", "3");
    teacher.enter("v y", "-4");
    let link = teacher.copies_link();
    assert!(link.starts_with("https://school.example/vecbook/#v1/reflection-twice/"), "{link}");
    let student = User::opens(Some(OpenRequest::Link(link)), None);
    student.sees("Reflection · step 4 of");
    assert_eq!(student.value("Handle v"), "(3, −4)");
    // These values meet the goal, but the student has not done that.
    assert!(!student.earned_goals(6).contains(&true));

    let mut teacher = User::at("gravity", "charts");
    teacher.enter("Time", "1.25");
    assert_eq!(User::opens(Some(OpenRequest::Link(teacher.copies_link())), None).value("Time"), "1.25 s");
}

#[test]
fn a_pasted_link_brings_a_lesson_of_ones_own_once_and_a_cut_one_says_so() {
    let mut teacher = User::at("vectors", "1");
    teacher.click("Board");
    teacher.enter("Formula", "2a");
    let (link, mut student) = (teacher.copies_link(), User::at("vectors", "1"));
    student.0.event(Event::Paste(link[..link.len() - 20].into()));
    student.0.run();
    student.sees("cut off");
    for _ in 0..2 {
        student.0.event(Event::Paste(link.clone()));
        student.0.run();
    }
    student.sees("= (6, 2)");
    assert_eq!(student.state().lessons.all().len(), course().len() + 1);
}

#[test]
fn a_released_picture_that_sets_a_retired_switch_opens_on_its_step_with_no_notice() {
    let picture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/retired-switch-link-format-1.png");
    let user = User::opens(Some(OpenRequest::Path(picture.into())), None);
    user.sees("Fix it: never inside a wall");
    assert_eq!((user.state().messages.notice(), &*user.value("Time")), (None, "1.5 s"));
}
