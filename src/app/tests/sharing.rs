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
fn a_dragged_label_is_pinned_for_export() {
    let mut user = User::at("reflection", "1");
    let (at, label) = (
        user.map(),
        user.0.ctx.read_response(eframe::egui::Id::unique(("label", (2_usize, 0_usize)))).unwrap().rect.center(),
    );
    // The middle of v is at (−2, 1).
    user.drag(label, at(-2.0, 1.0) + vec2(10.0, -60.0));
    let pin = user.showing().page_request(0, 0).pins[&(2, 0)];
    assert!((pin - kurbo::Vec2::new(10.0, -60.0)).length() < 1.0, "{pin:?}");
}

#[test]
fn a_panned_figure_is_exported_with_all_that_is_on_screen() {
    let mut user = User::at("vectors", "a-move");
    user.0.set_size(vec2(1280.0, 800.0)).run();
    user.enter("v x", "2");
    user.enter("v y", "6");
    let corner = user.0.get_by_label("Figure").rect().left_bottom() + vec2(40.0, -40.0);
    user.drag(corner, corner + vec2(15.0, 0.0));
    let showing = user.showing();
    let request = showing.page_request(0, 0);
    let layout = crate::export::PageLayout::new(showing.lesson(), std::slice::from_ref(&request), &Default::default());
    assert!(request.screen.unwrap().is_moved);
    let mut figure = showing.document().step.figure.clone();
    layout.views.apply(showing.sequence(), &request, &mut figure);
    assert!(figure.view.contains(crate::geometry::Vec2::new(2.0, 6.0)));
}

#[test]
fn a_whole_lesson_is_named_after_the_lesson_and_a_typed_name_keeps_its_dots() {
    let mut user = User::at("gravity", "charts");
    for name in ["Export…", "Whole lesson"] {
        user.click(name);
    }
    assert!(user.value("File name").ends_with("gravity.png"));
    user.click("File name");
    user.press(Modifiers::COMMAND, Key::A);
    user.0.get_by_label("File name").type_text("Lesson 1.2");
    for name in ["SVG", "PDF", "This stage"] {
        user.click(name);
    }
    assert_eq!(user.value("File name"), "Lesson 1.2.pdf");
}

#[test]
fn selected_code_is_copied_without_the_figure() {
    let mut user = User::at("reflection", "leaving");
    user.click("Code");
    let code = user.0.get_by_label_contains("glam").rect();
    user.drag(code.left_top() + vec2(2.0, 8.0), code.left_top() + vec2(150.0, 8.0));
    user.0.event(Event::Copy);
    user.0.step();
    assert!(matches!(user.0.output().platform_output.commands[..], [OutputCommand::CopyText(_)]));
}
