use super::*;

impl User {
    pub(super) fn has_earned_the_goal(&self) -> bool {
        self.showing().is_earned(self.showing().step(), 0, self.progress())
    }
}

#[test]
fn show_me_earns_nothing_through_undo_redo_or_coming_back() {
    let mut user = User::at("reflection", "twice");
    for name in ["Show me", "Undo", "Redo"] {
        user.click(name);
    }
    user.sees("That’s one way");
    for key in [Key::PageUp, Key::PageDown] {
        user.key(key);
    }
    user.click("Undo");
    assert_eq!(user.value("Handle v"), "(3, −4)");
    assert!(!user.has_earned_the_goal());

    user.click("Reset step");
    user.enter("v x", "3");
    user.enter("v y", "-4");
    assert!(user.has_earned_the_goal());
}

#[test]
fn playing_through_the_moment_that_a_goal_asks_for_earns_nothing() {
    let text = "# Wait\n## Stop\n```scene\nplay t for 1 second\npoint (t, 0)\n\
        goal \"Stop half way.\" when abs(t - 0.5) < 0.1 solution t = 0.5\n```";
    let file = crate::files::LessonFile::from_bytes("wait.md".as_ref(), text.as_bytes());
    let mut user = User::opens(Some(OpenRequest::File(file)), None);
    user.0.key_press(Key::Space);
    user.0.run_steps(200);
    assert!(!user.showing().clock().playing && !user.has_earned_the_goal());
}

#[test]
fn a_goal_that_an_edit_has_met_is_not_earned() {
    let mut user = User::at("vectors", "1");
    user.click("Edit");
    user.appends("\n## Last\n```scene\nnew figure\ndrag q = (1, 2)\ngoal \"Easy.\" when q.x > 0\n```\n");
    user.sees("Easy.");
    assert!(!user.has_earned_the_goal());
}

impl User {
    /// Types in a box, and presses nothing more.
    fn types_without_enter(&mut self, field: &str, text: &str) {
        self.click(field);
        self.0.event(Event::Text(text.into()));
        self.0.run();
    }
}

#[test]
fn a_goals_answer_counts_however_its_box_is_left() {
    let ways: [fn(&mut User); 5] = [
        |user| user.click("Next →"),
        |user| user.key(Key::PageDown),
        |user| user.key(Key::PageUp),
        |user| user.click("Gravity"),
        // A tap on a slow machine comes whole in one frame.
        |user| {
            let (pos, button, modifiers) = (user.centre("Next →"), PointerButton::Primary, Modifiers::NONE);
            let tap = [true, false].map(|pressed| Event::PointerButton { pos, button, pressed, modifiers });
            user.0.input_mut().events.extend(tap);
            user.0.run();
        },
    ];
    for (number, leave) in ways.into_iter().enumerate() {
        let mut user = User::at("reflection", "twice");
        let place = user.state().place();
        user.types_without_enter("v x", "3");
        user.types_without_enter("v y", "-4");
        leave(&mut user);
        assert_ne!(user.state().place(), place);
        let lesson = &user.state().lessons.get(place.lesson).unwrap().state;
        assert!(lesson.is_earned(place.step, 0, user.progress()), "way {number}");
    }
}

#[test]
fn a_named_mistake_is_corrected_one_box_after_the_other() {
    let mut user = User::at("vectors", "1");
    user.practise("Reflection");
    user.answer(&user.practice().problem.mistakes[0].clone().unwrap());
    assert_ne!(user.showing().step(), 0);
    user.types_without_enter("yours x", "0.5");
    user.types_without_enter("yours y", "1.5");
    user.key(Key::Enter);
    assert_eq!([user.value("yours x"), user.value("yours y")], ["0.5", "1.5"]);
}

#[test]
fn a_goal_that_was_met_with_a_retired_switch_stays_earned_and_its_step_opens() {
    for (lesson, step) in [("walls", "mended"), ("gravity", "tunnelling"), ("gravity", "trembling")] {
        let folder = crate::testing::Folder::new(&format!("retired-{step}"));
        let progress = serde_json::json!({
            "format": 2,
            "place": {"lesson": lesson, "step": step, "stage": 0, "practice": false},
            "settings": {},
            "lessons": {lesson: {"goals": {step: [0]}, "practice": {}}},
        });
        std::fs::write(folder.0.join("progress.json"), progress.to_string()).unwrap();
        let user = User::opens(None, Some(folder.store()));
        assert_eq!(user.showing().sequence().steps[user.showing().step()].id, step);
        assert!(user.has_earned_the_goal() && user.state().messages.notice().is_none(), "{step}");
    }
}
