use super::*;

#[test]
fn page_down_visits_every_step_at_every_size_and_each_comes_to_rest() {
    let mut user = User::at("vectors", "1");
    let sizes = [[1440.0, 900.0], [1024.0, 600.0], [400.0, 760.0], [1.0, 1.0]];
    user.state_mut().settings.reduces_motion = true;
    let mut titles = Vec::new();
    for lesson in course() {
        for (number, step) in (1..).zip(&lesson.steps) {
            let title = format!("{} · step {number} of {}", lesson.title, lesson.steps.len());
            titles.extend((1..=step.stages.len()).map(|stage| {
                if step.stages.len() > 1 { format!("{title} · stage {stage} of") } else { title.clone() }
            }));
        }
    }
    for (title, size) in titles.into_iter().zip(sizes.into_iter().cycle()) {
        // `run` fails if the window is still asking to be repainted.
        user.0.set_size(size.into()).run();
        user.sees(&title);
        user.key(Key::PageDown);
        if user.state().practice.kind() == Some(crate::app_state::PracticeKind::Example) {
            user.sees("Finish this example");
            user.key(Key::PageDown);
        }
        if user.state().practice.kind().is_some() {
            user.sees("Question 1");
            user.key(Key::PageDown);
        }
    }
}

#[test]
fn back_next_the_dots_and_the_list_all_go_there() {
    let mut user = User::at("reflection", "1");
    user.click("Next →");
    user.sees("Reflection · step 2 of");
    user.click("Step 4: Take the normal part away twice");
    user.click("← Back");
    user.sees("Reflection · step 3 of");
    user.click("Forces");
    user.key(Key::PageUp);
    user.sees("Reflection · practice");
    user.key(Key::PageUp);
    user.sees("Reflect only a ball that is approaching");
}

#[test]
fn show_me_meets_the_goal_and_can_be_undone() {
    let mut user = User::at("reflection", "twice");
    user.click("Hint");
    user.sees("The part along the wall never changes");
    user.click("Show me");
    user.sees("That’s one way");
    assert!(!user.earned_goals(6).contains(&true));
    assert_eq!(user.value("Handle v"), "(3, −4)");
    user.click("Undo");
    assert_eq!(user.value("Handle v"), "(4, −2)");
}

#[test]
fn the_view_menu_changes_decimals_angles_and_theme() {
    let mut user = User::at("reflection", "twice");
    for choice in ["View", "Notation…", "4", "Radians", "Decimal only", "Close", "View", "Dark"] {
        user.click(choice);
    }
    user.sees("v length: ≈ 4.4721");
    user.sees("wall angle: ≈ 0.6435 rad");
    assert!(user.0.ctx.global_style().visuals.dark_mode);
}
