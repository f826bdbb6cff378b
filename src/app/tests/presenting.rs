use super::*;
use crate::locale::Spoken;

fn strokes(user: &User) -> usize {
    let is_ink = |shape: &&eframe::epaint::ClippedShape| matches!(&shape.shape, eframe::egui::Shape::Path(path) if path.stroke.width == 3.0 && path.points.len() > 3);
    user.0.output().shapes.iter().filter(is_ink).count()
}

#[test]
fn a_clicker_goes_on_across_lessons_blanks_and_leaves() {
    let mut user = User::at("reflection", "recap");
    user.key(Key::F5);
    user.sees("Reflect only");
    user.key(Key::ArrowRight);
    user.sees("Forces · 1 of");
    user.key(Key::B);
    assert!(user.0.query_by_label("Leave").is_none());
    user.key(Key::PageUp);
    user.sees("Forces · 1 of");
    user.key(Key::Escape);
    user.sees("Forces · step 1 of");
    assert_eq!(user.0.ctx.zoom_factor(), 1.0);
}

#[test]
fn hidden_answers_are_revealed_one_at_a_time() {
    let mut user = User::at("reflection", "twice");
    user.key(Key::F5);
    user.key(Key::H);
    let hidden = |user: &mut User| {
        (
            user.0.query_all_by_label_contains("A hidden answer").count(),
            user.showing().document().step.clone().figure.marks.len(),
        )
    };
    let (count, marks) = hidden(&mut user);
    assert_eq!(count, 2);
    user.0.get_all_by_label_contains("A hidden answer").next().unwrap().click();
    user.0.run();
    let (count, more_marks) = hidden(&mut user);
    assert!(count == 1 && more_marks > marks);
    user.key(Key::PageDown);
    // The arrow r comes back, with its angle and the ball.
    assert_eq!(hidden(&mut user), (0, more_marks + 3));
    user.sees("= (−0.8, 4.4)");
}

#[test]
fn while_answers_are_hidden_an_export_hides_them_in_every_step() {
    let mut user = User::at("reflection", "twice");
    [Key::F5, Key::H, Key::PageDown].into_iter().for_each(|key| user.key(key));
    let showing = user.showing();
    assert_eq!(
        [(0, 0), (3, 3), (4, 0)].map(|(step, stage)| showing.page_request(step, stage).revealed),
        [Some(0), Some(1), Some(0)]
    );
}

#[test]
fn a_clickers_first_press_plays_a_step_that_moves_or_fires_its_launcher() {
    for (lesson, step) in [("gravity", "charts"), ("walls", "launcher")] {
        let mut user = User::at(lesson, step);
        let place = user.state().place();
        user.key(Key::F5);
        user.0.key_press(Key::PageDown);
        user.0.run_steps(5);
        assert!(user.state().place() == place && user.showing().clock().time > 0.0);
        if step == "launcher" {
            user.sees("1 ball");
        }
        user.key(Key::PageDown);
        assert_eq!(user.state().place().step, place.step + 1);
    }
}

#[test]
fn the_board_hides_its_answers_and_goes_back_to_the_step_as_it_was_left() {
    let mut user = User::at("gravity", "charts");
    let place = user.state().place();
    user.enter("Time", "1.25");
    user.key(Key::N);
    user.key(Key::F5);
    user.enter("Formula", "a + 2b");
    user.click("Hide answers");
    user.sees("A hidden answer");
    user.click("Formula");
    user.key(Key::Escape);
    user.sees("Leave");
    user.key(Key::PageUp);
    assert_eq!((user.state().place(), user.value("Time")), (place, "1.25 s".into()));
}

#[test]
fn a_question_is_presented_and_then_its_solution() {
    let mut user = User::at("vectors", "1");
    user.practise("Gravity");
    user.key(Key::F5);
    user.sees("A ball falls from rest");
    user.does_not_see("The answer is");
    user.key(Key::PageDown);
    user.sees("The answer is");
    user.key(Key::PageDown);
    user.sees("Gravity · question 2");
    let later_pages = 2 * (crate::testing::built_in("gravity").questions.len() - 1);
    (0..later_pages).for_each(|_| user.key(Key::PageDown));
    user.sees("· 1 of");
    assert!(user.showing().lesson().id == "collisions" && user.progress().lessons.is_empty());
}

#[test]
fn the_pen_leaves_handles_and_buttons_working_and_a_stroke_can_be_undone() {
    let mut user = User::at("reflection", "twice");
    [Key::F5, Key::P].into_iter().for_each(|key| user.key(key));
    let (at, before) = (user.map(), strokes(&user));
    user.drag(at(-4.0, 2.0), at(-3.0, 3.0));
    assert_eq!((user.value("Handle v"), strokes(&user)), ("(3, −3)".into(), before));
    user.drag(at(2.0, -2.0), at(4.0, -2.0));
    assert_eq!(strokes(&user), before + 1);
    user.press(Modifiers::COMMAND, Key::Z);
    assert_eq!((user.value("Handle v"), strokes(&user)), ("(3, −3)".into(), before));
    user.key(Key::N);
    user.activate("Vector");
    user.sees("Handle a");
}

#[test]
fn a_presented_question_lists_its_choices_and_shows_its_solution_whole() {
    let mut user = User::at("vectors", "1");
    user.practise("Which side?");
    [Key::F5, Key::H].into_iter().for_each(|key| user.key(key));
    user.sees("Choose from: left, on, right.");
    user.does_not_see("The answer is");
    user.key(Key::PageDown);
    user.sees("The answer is “left”.");
    user.does_not_see("A hidden answer");
}

#[test]
fn answers_stay_hidden_from_question_to_question_and_for_a_new_formula_on_the_board() {
    let mut user = User::at("vectors", "1");
    user.practise("Dot product");
    [Key::F5, Key::H].into_iter().for_each(|key| user.key(key));
    while user.0.query_by_label_contains("question 2").is_none() {
        user.key(Key::PageDown);
    }
    user.key(Key::PageUp);
    while user.0.query_by_label_contains("Dot product · ").is_some() && user.state().practice.question().is_none() {
        user.key(Key::PageDown);
    }
    user.key(Key::PageDown);
    user.sees("question 2");
    assert!(user.showing().revealed().is_some());

    user.key(Key::N);
    user.enter("Formula", "a + b");
    user.sees("A hidden answer");
    user.key(Key::PageDown);
    user.does_not_see("A hidden answer");
    user.click("Clear the board");
    user.enter("Formula", "u - 2w");
    user.sees("A hidden answer");
}

#[test]
fn working_that_comes_later_fits_on_the_screen() {
    let mut user = User::at("gravity", "charts");
    [Key::F5, Key::K].into_iter().for_each(|key| user.key(key));
    let last = user.0.get_by_label_contains("An impact").rect();
    assert!(last.bottom() <= user.0.get_by_label("Leave").rect().top());
}

#[test]
fn a_clicker_takes_a_value_that_is_typed_but_not_entered() {
    let mut user = User::at("gravity", "restitution");
    [Key::F5, Key::H].into_iter().for_each(|key| user.key(key));
    user.click("e");
    user.0.event(Event::Text("0.3".into()));
    user.0.key_press(Key::PageDown);
    user.0.run_steps(3);
    assert_eq!(user.showing().value("e").unwrap().number().unwrap(), 0.3);
}

#[test]
fn no_presented_stage_has_an_empty_column() {
    let mut user = User::at("vectors", "1");
    user.key(Key::F5);
    for (index, lesson) in course().iter().enumerate() {
        for step in (0..lesson.steps.len()).filter(|&step| lesson.space_needed(step).working) {
            user.go_to_stage(index, step, lesson.steps[step].last_stage());
            user.0.run_steps(2);
            let shown = &user.showing().document().step;
            if shown.workings.is_empty() {
                user.sees(&shown.prose[0].spoken(lesson.locale));
            }
        }
    }
}

#[test]
fn a_clicker_turns_on_the_switch_that_shows_the_working() {
    let mut user = User::at("reflection", "worked");
    user.key(Key::F5);
    user.key(Key::PageDown);
    // The ball leaves (5, 1) with the velocity (0.8, 4.4), so 1.5 seconds later it is at (5 + 1.2, 1 + 6.6).
    user.sees("(6.2, 7.6)");
    user.does_not_see("hits a smooth wall");
    user.key(Key::T);
    user.sees("hits a smooth wall");
    user.key(Key::T);
    user.key(Key::PageDown);
    user.sees("Finish this example");
}

#[test]
fn a_stages_words_come_back_with_its_last_answer() {
    let mut user = User::at_stage("reflection", "twice", 2);
    [Key::F5, Key::H, Key::PageDown].into_iter().for_each(|key| user.key(key));
    user.does_not_see("a second time");
    user.key(Key::PageDown);
    user.sees("a second time");
}

#[test]
fn answers_are_still_hidden_when_presenting_starts_again() {
    let mut user = User::at("reflection", "twice");
    [Key::F5, Key::H, Key::Escape].into_iter().for_each(|key| user.key(key));
    user.does_not_see("A hidden answer");
    user.key(Key::F5);
    user.sees("A hidden answer");
}

#[test]
fn a_students_question_is_answered_on_the_board_and_the_class_goes_on_as_it_was() {
    let mut user = User::at("reflection", "twice");
    [Key::F5, Key::H, Key::PageDown, Key::P].into_iter().for_each(|key| user.key(key));
    let (at, before) = (user.map(), strokes(&user));
    user.drag(at(-4.0, 2.0), at(-3.0, 3.0));
    user.drag(at(-3.0, -2.0), at(1.0, -3.0));
    let place = user.state().place();

    user.key(Key::N);
    assert_eq!(strokes(&user), 0);
    user.click("The figure that you left");
    assert!(user.state().is_on_board());
    assert_eq!(user.value("Handle v"), "(3, −3)");

    user.key(Key::PageUp);
    assert_eq!((user.state().place(), user.showing().revealed(), strokes(&user)), (place, Some(1), before + 1));
}

#[test]
fn the_pen_leaves_a_dot_on_the_figure_and_none_on_a_button() {
    let mut user = User::at("reflection", "twice");
    [Key::F5, Key::P, Key::N].into_iter().for_each(|key| user.key(key));
    let clear = user.centre("Clear the board");
    let mut leaves_ink = |at: Pos2| {
        user.0.hover_at(at);
        user.0.drag_at(at);
        user.0.drop_at(at);
        user.pause();
        user.0.state_mut().presenter.as_mut().unwrap().pen.undo()
    };
    assert!(leaves_ink(clear + vec2(0.0, 200.0)));
    assert!(!leaves_ink(clear));
}
