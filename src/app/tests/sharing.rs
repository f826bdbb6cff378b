use eframe::egui::OutputCommand;

use super::*;

#[test]
fn one_click_copies_a_sharp_image_and_says_so() {
    let mut user = User::at("reflection", "twice");
    user.0.get_by_label("Copy figure").click();
    let mut sizes = Vec::new();
    for _ in 0..3 {
        user.0.step();
        let commands = user.0.output().platform_output.commands.iter();
        sizes.extend(commands.filter_map(|command| {
            if let OutputCommand::CopyImage(image) = command { Some(image.resolution()) } else { None }
        }));
    }
    assert_eq!(sizes, [[1920, 1080]]);
    user.sees("Copied");
}

#[test]
fn the_dialog_saves_asks_before_replacing_and_can_be_cancelled() {
    let folder = &crate::testing::Folder::new("dialog").0;
    let mut user = User::at("gravity", "charts");
    let mut save_as = |name: &str| {
        if user.0.query_by_label("File name").is_none() {
            user.0.get_by_label("Export…").click();
            user.0.run_steps(4);
        }
        user.0.get_by_label("File name").click();
        user.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        user.0.get_by_label("File name").type_text(folder.join(name).to_str().unwrap());
        user.0.key_press(Key::Enter);
        user.0.run_steps(3);
        ["no folder", "Saved", "of that name already", "Cancel"]
            .map(|words| user.0.query_all_by_label_contains(words).next().is_some())
    };
    assert_eq!(save_as("missing/a.svg"), [true, false, false, false]);
    assert_eq!(save_as("a.svg"), [false, true, false, false]);
    assert!(save_as("a.svg")[2]);
    assert!(save_as("a.gif")[3]);
    user.0.get_by_label("Cancel").click();
    user.0.run_steps(2);
    let names: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(names, ["a.svg"]);
    user.sees("Save");
}

#[test]
fn a_clicker_goes_on_across_lessons_blanks_and_leaves() {
    let mut user = User::at("reflection", "recap");
    user.key(Key::F5);
    assert!(user.0.query_by_label_contains("Reflect only").is_none());
    user.key(Key::T);
    user.sees("Reflect only");
    user.key(Key::ArrowRight);
    user.sees("Gravity · 1 of");
    user.key(Key::B);
    assert!(user.0.query_by_label("Leave").is_none());
    user.key(Key::PageUp);
    user.sees("Gravity · 1 of");
    user.key(Key::Escape);
    user.sees("Gravity · step 1 of");
    assert_eq!(user.0.ctx.zoom_factor(), 1.0);
}

#[test]
fn hidden_answers_are_revealed_one_at_a_time() {
    let mut user = User::at("reflection", "twice");
    user.key(Key::F5);
    user.key(Key::H);
    let hidden = |user: &mut User| {
        (user.0.query_all_by_label("A hidden answer").count(), user.0.state_mut().session.shown().figure.marks.len())
    };
    let (count, marks) = hidden(&mut user);
    assert_eq!(count, 2);
    user.0.get_all_by_label("A hidden answer").next().unwrap().click();
    user.0.run();
    assert_eq!(hidden(&mut user), (1, marks));
    user.key(Key::PageDown);
    // The arrow r comes back, with its angle.
    assert_eq!(hidden(&mut user), (0, marks + 2));
    user.sees("= (-0.8, 4.4)");
}

#[test]
fn a_dragged_label_is_pinned_for_export() {
    let mut user = User::at("reflection", "1");
    let (at, label) = (
        user.map(),
        user.0.ctx.read_response(eframe::egui::Id::unique(("label", (1_usize, 0_usize)))).unwrap().rect.center(),
    );
    // The middle of v is at (−2, 1).
    user.drag(label, at(-2.0, 1.0) + vec2(10.0, -60.0));
    let pin = user.0.state_mut().session.shot(0).pins[&(1, 0)];
    assert!((pin - kurbo::Vec2::new(10.0, -60.0)).length() < 1.0, "{pin:?}");
}
