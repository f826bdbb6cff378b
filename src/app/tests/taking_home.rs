use super::*;

#[test]
fn the_last_step_of_a_game_saves_it_for_either_engine_and_says_how_to_run_it() {
    let folder = &crate::testing::Folder::new("game").0;
    let mut user = User::at("pong", "game");
    user.activate("Take it home…");
    user.sees("python my-pong.py");
    user.click("Godot (GDScript)");
    user.sees("attach my-pong.gd to a Node2D");
    // A name with no extension gets the engine's, and a name that has one chooses the engine.
    for (typed, saved, start) in [("a", "a.gd", "func update_game(dt):"), ("b.py", "b.py", "def update(dt):")] {
        user.click("File name");
        user.press(Modifiers::COMMAND, Key::A);
        user.0.get_by_label("File name").type_text(folder.join(typed).to_str().unwrap());
        user.0.run();
        user.key(Key::Enter);
        assert!(std::fs::read_to_string(folder.join(saved)).unwrap().contains(start));
        user.sees("To play it");
        user.activate("Take it home…");
    }
}

#[test]
fn only_a_step_with_a_loop_offers_a_game_in_the_export_dialog() {
    for (lesson, step, is_offered) in [("pong", "1", true), ("reflection", "twice", false)] {
        let mut user = User::at(lesson, step);
        user.does_not_see("Take it home…");
        user.0.get_by_label("Export…").click();
        user.0.run_steps(4);
        assert_eq!(user.is_told("Take it home…"), is_offered);
    }
}
