//! Showing a working, and finishing a half-worked example.

use std::sync::Arc;

use super::*;
use crate::app_state::PracticeKind;
use crate::app_state::action::Direction;
use crate::figure::Shape;
use crate::files::RawFile;
use crate::geometry::Vec2;
use crate::homework::{Homework, Task};
use crate::lesson::Lesson;
use crate::testing::Folder;
use crate::text::Hue;

const BOX: &str = "Your working";
const LESSON: &str = r#"# Bounce
## One
Words.
```question bounce
v = (3, -4)
n = (0.6, 0.8)
arrow v to (0, 0)
ask "{{v}} hits a wall whose unit normal is {{n}}."
answer vector v - 2 * dot(v, n) * n
mistake v - dot(v, n) * n "That takes the normal part away only once."
```
"#;
const SLIP: [&str; 4] = ["v·n = 1.8 + 3.2 = 5", "r = v - 2(v·n)n", "= (3, -4) - 10(0.6, 0.8)", "= (-3, -12)"];

impl User {
    fn opens_working(text: &str, folder: &Folder) -> Self {
        let file = RawFile { name: "bounce.md".into(), bytes: text.into() };
        let mut user = Self::opens(Some(OpenRequest::Upload(Ok(file))), Some(folder.store()));
        user.0.ctx.options_mut(|options| options.input_options.max_double_click_delay = 0.0);
        user.key(Key::PageDown);
        user.click("Show my working");
        user
    }

    fn types(&mut self, text: &str) {
        self.0.event(Event::Text(text.into()));
        self.0.run_steps(30);
    }

    fn writes_lines(&mut self, lines: &[&str]) {
        for line in lines {
            self.0.event(Event::Text((*line).into()));
            self.0.key_press(Key::Enter);
            self.0.run_steps(3);
        }
        self.0.run_steps(30);
    }

    /// The tip, the colour and the label of each arrow that stands for a line.
    fn drawn_lines(&self) -> Vec<(Vec2, Hue, String)> {
        let document = self.showing().document();
        let drawn = document.step.figure.marks.iter().filter_map(|mark| match (&mark.shape, &mark.label) {
            (Shape::Arrow { to, .. }, Some(label)) => Some((*to, mark.ink.hue, label.to_string())),
            _ => None,
        });
        drawn.filter(|(.., label)| label.contains("line")).collect()
    }

    fn tally(&self) -> (u32, u32) {
        let tally = self.progress().tally(&self.showing().lesson().key, "bounce");
        (tally.right, tally.wrong)
    }
}

#[test]
fn a_slip_is_found_once_its_line_is_left_and_what_follows_is_drawn() {
    let folder = Folder::new("working-slip");
    let mut user = User::opens_working(LESSON, &folder);
    user.types(SLIP[0]);
    user.sees("Line 1: v dot n equals");
    user.does_not_see("Wrong");
    user.key(Key::Enter);
    user.sees("Line 1: Wrong");
    user.sees(&format!("Line 1: {}", user.state().locale().speak("v·n ≠")));
    user.writes_lines(&SLIP[1..]);
    user.sees("Line 4: Follows");
    let [(tip, Hue::Orange, label)] = &user.drawn_lines()[..] else { panic!("{:?}", user.drawn_lines()) };
    assert_eq!((*tip, label.contains("line 4")), (Vec2::new(-3.0, -12.0), true));
    assert!(user.showing().document().step.figure.view.contains(*tip));
    user.does_not_see("Your method is right");
    user.click("Check");
    user.sees("Your method is right, with one slip");
    user.does_not_see("not one of the usual slips");
    assert_eq!(user.tally(), (0, 1));
}

#[test]
fn check_takes_the_workings_result_unless_the_box_has_an_answer() {
    let folder = Folder::new("working-check");
    let mut user = User::opens_working(LESSON, &folder);
    user.writes_lines(&["v - 2(v·n)n = (4.68, -1.76)"]);
    user.click("Check");
    user.sees("Your working is right too");
    assert_eq!(user.tally(), (1, 0));
    user.enter("Your answer", "(1, 1)");
    user.sees("but the box has another");
}

#[test]
fn many_lines_draw_only_the_latest_and_the_first_wrong_one_at_the_answers_scale() {
    let lesson = LESSON.replace("v = (3, -4)", "v = (30, -40) scale 10").replace("v - 2 * dot(v, n) * n", "2v");
    let folder = Folder::new("working-many");
    let mut user = User::opens_working(&lesson, &folder);
    user.writes_lines(&[
        "-v = (30, 40)",
        "p = (10, 0)",
        "q = (10, 10)",
        "s = (0, 10)",
        "u = (-10, 10)",
        "w = (-10, 0)",
    ]);
    let tips: Vec<_> = user.drawn_lines().into_iter().map(|(tip, hue, _)| (tip.x, tip.y, hue == Hue::Red)).collect();
    assert_eq!(tips, [(3.0, 4.0, true), (0.0, 1.0, false), (-1.0, 1.0, false), (-1.0, 0.0, false)]);
}

#[test]
fn lines_outlast_hiding_one_click_on_skip_and_a_restart() {
    let folder = Folder::new("working-kept");
    let mut user = User::opens_working(LESSON, &folder);
    user.writes_lines(&SLIP[..2]);
    let typed = user.value(BOX);
    user.click("Hide my working");
    assert_eq!(user.drawn_lines(), []);
    user.click("Skip");
    user.click("Show my working (2)");
    assert_eq!(user.value(BOX), typed);
    drop(user);
    let mut user = User::opens(None, Some(folder.store()));
    user.0.ctx.options_mut(|options| options.input_options.max_double_click_delay = 0.0);
    assert_eq!(user.value(BOX), typed);
    ["Skip", "Lose your working?"].into_iter().for_each(|button| user.click(button));
    user.sees("Question 2");
}

#[test]
fn asking_gives_one_line_at_a_time_and_spends_the_first_try() {
    let folder = Folder::new("working-help");
    let mut user = User::opens_working(LESSON, &folder);
    user.click("Give me a line");
    assert_eq!((user.value(BOX).lines().count(), user.tally()), (1, (0, 1)));
    user.sees("Line 1: Right");
    for _ in 0..8 {
        user.activate("Give me a line");
    }
    user.activate("Check");
    user.sees("✓ Right");
    assert_eq!(user.tally(), (0, 1));
}

#[test]
fn a_homework_typesets_lines_but_judges_draws_and_helps_only_after_check() {
    let lesson = Arc::new(Lesson::parse("mine", LESSON).unwrap());
    let link = Homework::new("Working", 7, 1, &[(lesson, Task::Question(0))]).unwrap().write().unwrap();
    let mut user = User::opens(Some(OpenRequest::Link(link)), None);
    user.enter("Your first and last name", "Ana");
    user.click("Show my working");
    user.writes_lines(&SLIP);
    user.sees("Line 1: v dot n equals");
    ["Wrong", "Follows", "Right.", "Give me a line"].into_iter().for_each(|words| user.does_not_see(words));
    assert_eq!(user.drawn_lines(), []);
    user.pause();
    user.activate("Check");
    ["Line 1: Wrong", "Line 4: Follows", "Give me a line"].into_iter().for_each(|words| user.sees(words));
    assert_eq!(user.drawn_lines().len(), 1);
}

#[test]
fn an_example_follows_its_step_is_filled_by_the_keyboard_and_is_not_scored() {
    let mut user = User::at("reflection", "worked");
    user.key(Key::PageDown);
    user.sees("Finish this example");
    user.activate("Check");
    user.sees("Fill every gap first");
    user.click("Line 1, gap 1");
    // The dot product is −0.6 − 4, and this has the wrong sign.
    user.writes_lines(&["5", "(0.6, 0.8)", "0.6", "0.8", "4.6", "(-6.52, -12.36)"]);
    ["Line 2: Right", "Line 3: Wrong", "Line 4: Follows", "one slip"].into_iter().for_each(|words| user.sees(words));
    user.key(Key::PageDown);
    user.sees("A challenge, and a recap");
    user.key(Key::PageUp);
    assert_eq!(user.value("Line 3, gap 3"), "4.6");
    ["Give me a line", "Give me a line", "Check"].into_iter().for_each(|button| user.activate(button));
    assert_eq!(user.value("Line 4, gap 1"), "(4.52, 2.36)");
    user.sees("✓ Right");
    user.does_not_see("Your working is right too");
    assert!(user.progress().lessons.get("reflection").is_none_or(|lesson| lesson.practice.is_empty()));

    let linked = User::opens(Some(OpenRequest::Link(user.state().fragment().unwrap())), None);
    linked.sees("Finish this example");
}

#[test]
fn an_example_calls_a_right_line_right_and_does_not_praise_a_wrong_last_line() {
    let mut user = User::at("three-dimensions", "worked");
    user.key(Key::PageDown);
    user.click("Line 1, gap 1");
    // The cross product is (10, −5, −5).
    user.writes_lines(&["10", "5", "-5", "-5"]);
    ["Line 2: Wrong", "Line 3: Right", "Line 4: Wrong"].into_iter().for_each(|words| user.sees(words));
    user.activate("Check");
    user.does_not_see("Your method is right");
}

#[test]
fn a_clicker_fills_an_example_a_line_at_a_time_and_goes_on() {
    let mut user = User::at("reflection", "worked");
    user.key(Key::F5);
    // The presses turn on the step's switch, go to the example, and fill its first line.
    (0..3).for_each(|_| user.key(Key::PageDown));
    assert_eq!([user.value("Line 1, gap 1"), user.value("Line 2, gap 1")], ["5", ""]);
    (0..4).for_each(|_| user.key(Key::PageDown));
    user.sees("A challenge, and a recap");
    user.state_mut().click(Direction::Back).unwrap();
    assert_eq!(user.state().practice.kind(), Some(PracticeKind::Example));
    assert!(user.progress().examples.is_empty());
}

#[test]
fn on_a_phone_the_line_that_is_typed_stays_in_sight_over_its_keys() {
    let folder = Folder::new("working-phone");
    let mut user = User::opens_working(LESSON, &folder);
    user.0.set_size(vec2(390.0, 500.0)).run();
    user.writes_lines(&["v·n = -1.4"; 7]);
    user.click("Equals");
    user.types("4");
    assert!(user.value(BOX).ends_with("\n=4"));
    let line = user.0.get_all_by_label_contains("Line 8: ").next().unwrap().rect();
    assert!(line.top() > 0.0 && line.bottom() < user.0.get_by_label("Check").rect().top(), "{line:?}");
}

#[test]
fn a_half_worked_question_takes_units_and_decimal_commas_in_practice() {
    let lesson = "---\nlanguage: es\nnotation: decimal comma\n---\n# T\n## Uno\nHola.\n```question bounce\n\
        F = (1.5, 2) N\narrow F\nask \"{{F}}\"\nworking \"2F = [[2F]] N\"\nworking \"|F| = √({{F.x}}² + [[F.y]]²) = [[length(F)]] N\"\n\
        answer number length(F)\n```\n";
    assert_eq!(crate::testing::diagnostics(lesson), []);
    let (folder, file) = (Folder::new("working-commas"), RawFile { name: "coma.md".into(), bytes: lesson.into() });
    let mut user = User::opens(Some(OpenRequest::Upload(Ok(file))), Some(folder.store()));
    user.key(Key::PageDown);
    user.click("Línea 1, hueco 1");
    user.writes_lines(&["(3,0; 4)", "2,0", "2,5"]);
    user.sees("✓ Correcto");
    assert_eq!(user.tally(), (1, 0));
}

#[test]
fn a_line_with_a_unit_is_drawn_to_the_scale_of_its_kind() {
    let lesson = "# T\n## One\nWords.\n```question bounce\nscale 100 N\nF = (300, 100) N\narrow F\nask \"$\\vec F = {{F}}$\"\n\
        answer vector -F\nmistake F \"No.\"\n```\n";
    let folder = Folder::new("working-units");
    let mut user = User::opens_working(lesson, &folder);
    user.writes_lines(&["G = (0.2, 0) kN", "H = (0, 200) N", "-F = (-300, -100)"]);
    let tips: Vec<_> = user.drawn_lines().into_iter().map(|(tip, ..)| tip).collect();
    assert_eq!(tips, [Vec2::new(2.0, 0.0), Vec2::new(0.0, 2.0), Vec2::new(-3.0, -1.0)]);
}
