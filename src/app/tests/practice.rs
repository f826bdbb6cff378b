use super::worked_answers::worked_answer;
use super::*;
use crate::expr::{Notation, Value};
use crate::files::{Storage, Store};
use crate::lesson::AnswerMethod;
use crate::locale::{Locale, Spoken};
use crate::marking::Grade;
use crate::random::Random;
use crate::testing::Folder;

impl User {
    pub(super) fn practise(&mut self, lesson: &str) {
        self.state_mut().practice.random = Random::new(7);
        self.click(lesson);
        self.click("Practice");
    }

    pub(super) fn practice(&self) -> &crate::app_state::AskedQuestion {
        self.state().practice.question().unwrap()
    }

    pub(super) fn answer(&mut self, value: &Value) {
        let retype = |user: &mut Self, field: &str, text: String| {
            user.0.get_by_label(field).click();
            user.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
            user.0.get_by_label(field).type_text(&text);
            user.0.key_press(Key::Tab);
        };
        match self.practice().question().answer.method {
            AnswerMethod::Drawn(_) => {
                retype(self, "yours x", value.vector().unwrap().x.to_string());
                retype(self, "yours y", value.vector().unwrap().y.to_string());
            }
            AnswerMethod::Diagram(_) => self.types_arrows(value),
            AnswerMethod::Typed(_) => {
                let digits = value.as_typed(Notation::with_decimals(5)).replace(['≈', '°'], "");
                let text = self.practice().question().with_unit(digits);
                retype(self, "Your answer", text);
            }
            AnswerMethod::Choice(_) => self.0.get_by_label(&value.as_typed(Notation::DEFAULT)).click(),
        }
        self.pause();
        self.click("Check");
    }
}

#[test]
fn every_question_takes_its_answer_and_names_each_of_its_mistakes() {
    let mut user = User::at("vectors", "1");
    user.0.ctx.options_mut(|options| options.input_options.max_double_click_delay = 0.0);
    for lesson in course() {
        user.practise(&lesson.title);
        let mut untold: Vec<(usize, usize)> = lesson
            .questions
            .iter()
            .enumerate()
            .flat_map(|(kind, q)| (0..q.mistakes.len()).map(move |mistake| (kind, mistake)))
            .collect();
        for (kind, question) in lesson.questions.iter().enumerate().cycle().take(600) {
            let problem = user.practice().problem.clone();
            let alone = |&(asked, mistake): &(usize, usize)| {
                asked == kind
                    && problem.mistakes[mistake]
                        .as_ref()
                        .is_some_and(|wrong| question.judge(&problem, wrong) == Grade::Wrong(vec![mistake]))
            };
            let told: Vec<_> = untold.extract_if(.., |pair| alone(pair)).collect();
            for &(_, mistake) in &told {
                user.answer(problem.mistakes[mistake].as_ref().unwrap());
                user.sees(
                    &question.pages.evaluate(mistake + 1, &problem.given, Notation::DEFAULT).prose[0]
                        .text
                        .spoken(Locale::English),
                );
                user.sees("Not yet");
            }
            if !told.is_empty() {
                user.answer(&worked_answer(&lesson.id, &question.id, &problem.given));
                user.sees("✓ Right");
            }
            if untold.is_empty() {
                break;
            }
            user.0.get_by_label(if told.is_empty() { "Skip" } else { "Next question" }).click();
            user.0.run_steps(2);
        }
        assert_eq!(untold, [], "{}", lesson.id);
    }
}

#[test]
fn an_arrow_is_drawn_by_dragging_and_nothing_shows_the_answer_first() {
    let mut user = User::at("vectors", "1");
    user.practise("Vectors");
    let [a, b] = ["a", "b"].map(|name| user.practice().problem.given.values[name].vector().unwrap());
    let shown = user.showing().document().step.clone();
    assert_eq!((shown.figure.marks.len(), shown.readouts.len(), shown.workings.len()), (3, 1, 0));
    user.click("Check");
    user.sees("Move the purple handle first");
    // The view is 13 units across, inside a margin of 14 points.
    let (origin, unit) =
        (user.centre("Handle yours"), (user.0.get_by_label("Figure").rect().size().min_elem() - 28.0) / 13.0);
    let at = |v: crate::geometry::Vec2| origin + vec2(v.x as f32, -v.y as f32) * unit;
    user.drag(origin, at(-(a + b)));
    user.click("Check");
    user.sees("backwards");
    user.drag(at(a + b), at(a + b));
    user.click("Check");
    user.sees("✓ Right");
    assert_eq!(user.progress().tally("vectors", "sum"), crate::progress::Tally { right: 0, wrong: 1 });
    user.click("Solution");
    user.sees("Put b on the tip of a");
}

#[test]
fn the_window_reopens_where_it_was_left_until_progress_is_cleared() {
    let folder = Folder::new("reopen");
    let open = || User::opens(None, Some(folder.store()));
    let mut user = open();
    user.enter("v x", "-3");
    user.enter("v y", "2");
    user.practise("Angles");
    user.click("Solution");
    ["View", "Dark"].into_iter().for_each(|name| user.click(name));

    let mut user = open();
    user.sees("Angles · practice");
    assert!(user.earned_goals(0)[0] && user.0.ctx.global_style().visuals.dark_mode);
    assert_eq!(user.progress().tally("angles", "components").wrong, 1);
    ["View", "Clear progress", "Yes, forget all progress"].into_iter().for_each(|name| {
        user.0.get_by_label(name).click();
        user.pause();
    });

    let user = open();
    user.sees("Vectors · step 1");
    assert!(user.progress().lessons.is_empty());
}

#[test]
fn a_damaged_file_or_an_unwritable_disk_is_told_and_does_not_stop_the_window() {
    let folder = Folder::new("unwritable");
    std::fs::write(folder.0.join("progress.json"), "{").unwrap();
    User::opens(None, Some(folder.store())).sees("progress-damaged-1.json");

    // No folder can be made inside a file, even by the superuser.
    let mut user = User::opens(None, Some(Store(Storage(folder.0.join("progress-damaged-1.json/vecbook")))));
    user.key(Key::PageDown);
    user.sees("cannot be saved");
    user.click("OK");
    user.key(Key::PageDown);
    user.sees("step 3");
    assert!(user.0.query_by_label("OK").is_none());
}

#[test]
fn the_code_tab_copies_a_program_with_the_live_values() {
    let mut user = User::at("reflection", "twice");
    ["Code", "Python"].into_iter().for_each(|name| user.click(name));
    user.enter("wall y", "0");
    user.sees("r = v - 2 * v.dot(n) * n  # (4, 2)");
    user.click("Copy");
    user.sees("Copied");
}

#[test]
fn the_worksheet_dialog_saves_the_sheet_that_the_command_would() {
    let (folder, mut user) = (Folder::new("worksheet"), User::at("vectors", "1"));
    let path = folder.0.join("sheet.pdf");
    user.practise("Vectors");
    ["Worksheet…", "Letter", "File name"].into_iter().for_each(|name| user.click(name));
    user.press(Modifiers::COMMAND, Key::A);
    user.0.get_by_label("File name").type_text(path.to_str().unwrap());
    user.key(Key::Enter);
    user.sees("Saved");
    let wanted = crate::export::worksheet_pdf(
        &course()[0],
        crate::export::WorksheetOptions {
            part: Default::default(),
            seed: 1,
            count: 6,
            paper: crate::export::Paper::Letter,
            notation: Notation { shows_exact: true, ..Notation::DEFAULT },
        },
        &path,
        &mut Default::default(),
    );
    assert!(std::fs::read(&path).unwrap() == wanted.unwrap());
}

#[test]
fn the_mixed_review_asks_only_from_lessons_that_have_been_started() {
    let mut user = User::at("vectors", "1");
    user.practise("Gravity");
    ["Solution", "Mixed review"].into_iter().for_each(|name| user.click(name));
    for _ in 0..5 {
        user.sees("Gravity · mixed review");
        user.pause();
        user.click("Skip");
    }
}

impl User {
    /// Skips to a kind of question in the open practice.
    fn skips_to(&mut self, question: &str) {
        while self.practice().question().id != question {
            self.pause();
            self.click("Skip");
        }
    }

    fn given(&self) -> crate::lesson::Inputs {
        self.practice().problem.given.clone()
    }
}

#[test]
fn a_verdict_goes_when_the_answer_changes_and_the_rule_for_credit_is_on_screen() {
    let mut user = User::at("vectors", "1");
    user.practise("Vectors");
    user.sees("Only your first try counts");
    let sum = worked_answer("vectors", "sum", &user.given());
    user.answer(&Value::from(-sum.vector().unwrap()));
    user.sees("backwards");
    let handle = user.centre("Handle yours");
    user.drag(handle, handle + vec2(120.0, 0.0));
    user.does_not_see("Not yet");
    // The drag went on, though the figure of the mistake was taken away under it.
    assert!((user.centre("Handle yours").x - handle.x - 120.0).abs() < 30.0);
    user.answer(&sum);
    user.sees("Only a first try counts towards your progress");

    user.pause();
    user.click("Next question");
    user.skips_to("length");
    user.answer(&worked_answer("vectors", "length", &user.given()));
    user.sees("✓ Right");
    user.click("Your answer");
    user.0.event(Event::Text("99".into()));
    user.0.run();
    user.does_not_see("✓ Right");
}

#[test]
fn a_question_is_printed_alike_whatever_the_view_menu_says() {
    let mut user = User::at("vectors", "1");
    ["View", "Notation…", "Radians", "1", "Close"].into_iter().for_each(|name| user.click(name));
    user.practise("Angles");
    user.sees(&format!("{}°", user.given().values["theta"].amount().unwrap()));
    user.answer(&worked_answer("angles", "components", &user.given()));
    user.sees("✓ Right");
}

#[test]
fn a_double_click_is_one_action() {
    let mut user = User::at("vectors", "1");
    user.practise("Angles");
    user.click("Your answer");
    user.0.event(Event::Text(worked_answer("angles", "components", &user.given()).number().unwrap().to_string()));
    user.double_click("Check");
    user.sees("✓ Right");
    user.click("View");
    user.double_click("Clear progress");
    user.sees("Yes, forget all progress");
    assert_eq!(user.progress().tally("angles", "components").right, 1);
}

#[test]
fn a_question_is_the_same_after_going_back_and_after_a_restart() {
    let folder = Folder::new("same-question");
    let mut user = User::opens(None, Some(folder.store()));
    user.practise("Vectors");
    user.skips_to("length");
    let given = user.given();
    user.answer(&Value::Number(99.0));
    user.key(Key::PageUp);
    user.key(Key::PageDown);
    user.sees("Question 3");
    assert_eq!((user.given(), user.value("Your answer")), (given.clone(), "99".into()));

    let mut user = User::opens(None, Some(folder.store()));
    user.sees("Question 3");
    user.answer(&worked_answer("vectors", "length", &given));
    user.sees("Only a first try counts towards your progress");
    ["Mixed review", "Skip"].into_iter().for_each(|name| user.click(name));
    let again = User::opens(None, Some(folder.store()));
    again.sees("mixed review");
    again.sees("Question 2");
    assert_eq!(again.given(), user.given());
}

#[test]
fn a_question_is_exported_with_its_own_solution() {
    let mut user = User::at("vectors", "1");
    user.practise("Vectors");
    let pages = user.showing();
    let solution = pages.sequence().steps.len() - 1;
    assert_eq!(pages.page_request(solution, 0).inputs.values, user.given().values);
}

#[test]
fn a_learner_is_told_when_every_kind_of_question_has_been_answered() {
    let mut user = User::at("vectors", "1");
    user.state_mut().settings.shows_tools = false;
    user.practise("Vectors");
    user.does_not_see("Worksheet…");
    for (index, question) in course()[0].questions.iter().enumerate() {
        if index > 0 {
            user.does_not_see("every kind");
            user.pause();
            user.click("Next question");
        }
        user.answer(&worked_answer("vectors", &question.id, &user.practice().problem.given));
    }
    user.sees("every kind");
}

#[test]
fn too_few_digits_cost_no_try_and_a_solved_question_is_the_same_after_a_restart() {
    let folder = Folder::new("solved");
    let mut user = User::opens(None, Some(folder.store()));
    user.practise("Vectors");
    let length = |user: &User| user.practice().problem.given.values["v"].vector().unwrap().length();
    while user.practice().question().id != "length" || (length(&user) * 100.0).round() % 10.0 < 2.0 {
        user.activate("Skip");
    }
    let length = length(&user);
    user.enter("Your answer", &format!("{:.1}", (length * 10.0).floor() / 10.0));
    user.sees("That is right so far");
    assert_eq!(user.progress().tally("vectors", "length"), crate::progress::Tally::default());
    user.answer(&Value::Number((length * 100.0).round() / 100.0));
    assert_eq!(user.progress().tally("vectors", "length"), crate::progress::Tally { right: 1, wrong: 0 });
    user.pause();
    drop(user);

    let user = User::opens(None, Some(folder.store()));
    assert_eq!(user.value("Your answer"), format!("{length:.2}"));
    user.sees("✓ Right");
    user.does_not_see("first try");
    assert_eq!(user.progress().tally("vectors", "length"), crate::progress::Tally { right: 1, wrong: 0 });
}

#[test]
fn the_first_guess_stands_once_its_answer_has_been_seen() {
    let mut user = User::at_stage("normalization", "1", 1);
    user.click("The far ship wins");
    user.click("Reveal →");
    user.click("← Back");
    user.sees("your prediction stands");
    user.click("They arrive together");
    user.click("Reveal →");
    user.sees("You predicted “The far ship wins”");
    user.does_not_see("You predicted it");
}

#[test]
fn an_ambiguous_answer_is_corrected_in_one_click_and_costs_no_try() {
    let mut user = User::at("vectors", "1");
    user.practise("Vectors");
    while user.practice().question().id != "length" {
        user.activate("Skip");
    }
    user.enter("Your answer", "10cos(60)");
    user.activate("Use cos(60°)");
    assert_eq!(user.value("Your answer"), "10cos(60°)");
    assert!(!user.practice().was_tried);
}
