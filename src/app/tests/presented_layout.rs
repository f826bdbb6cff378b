//! What the presenter gives room to.

use super::*;
use crate::testing::Folder;

const FIGURE: &str = "```scene\nnew figure\nview (-8, -6) to (8, 6)\ndrag v = (0, 2)\narrow v\n```\n";

fn opening(text: &str, folder: &Folder) -> User {
    let path = folder.0.join("mine.md");
    std::fs::write(&path, text).unwrap();
    User::with_file(&path, folder)
}

impl User {
    /// How far across the screen a handle is, from 0 to 1.
    fn share_across(&self, handle: &str) -> f32 {
        let node = self.0.get_by_label(handle);
        let leave = self.0.get_by_label("Leave").rect();
        node.rect().center().x / leave.height() * 28.0 / self.0.ctx.content_rect().width()
    }

    fn has_drawn(&self, words: &str) -> bool {
        let is_it = |shape: &eframe::egui::Shape| matches!(shape, eframe::egui::Shape::Text(text) if text.galley.text() == words && text.opacity_factor > 0.0);
        self.0.output().shapes.iter().any(|clipped| is_it(&clipped.shape))
    }
}

#[test]
fn a_board_has_the_whole_width_until_it_has_working_and_its_tools_come_with_the_pointer() {
    let mut user = User::at("vectors", "1");
    [Key::N, Key::F5].into_iter().for_each(|key| user.key(key));
    user.enter("Formula", "u = (0, 2)");
    assert!((user.share_across("Handle u") - 0.5).abs() < 0.05, "{}", user.share_across("Handle u"));
    user.0.hover_at(user.centre("Handle u") + vec2(0.0, 90.0));
    user.0.run_steps(80);
    assert!(!user.has_drawn("Polygon") && !user.has_drawn("Leave"));
    for across in [5.0, 10.0, 15.0] {
        user.0.hover_at(user.centre("Handle u") + vec2(across, 90.0));
        user.0.step();
    }
    assert!(user.has_drawn("Polygon") && user.has_drawn("Leave"));
    user.enter("Formula", "2u");
    assert!(user.share_across("Handle u") > 0.6);
}

#[test]
fn a_step_with_no_working_shows_its_words_and_a_slide_has_them_over_its_figure() {
    for (front_matter, is_centred) in [("", false), ("---\ndeck: true\n---\n", true)] {
        let folder = Folder::new("presented-words");
        let mut user =
            opening(&format!("{front_matter}# Mine\n\n## One\n\nThe wind blows north.\n\n{FIGURE}"), &folder);
        user.key(Key::F5);
        user.sees("The wind blows north.");
        user.sees("Mine · 1 of 1");
        assert_eq!((user.share_across("Handle v") - 0.5).abs() < 0.05, is_centred);
    }
}

#[test]
fn text_keeps_its_size_from_stage_to_stage() {
    let long = "These words fill the column. ".repeat(22);
    let text = format!("# Mine\n\n## One\n\nFirst.\n\n{FIGURE}\n```scene\nstage\n```\n\nSecond.\n\n{long}\n");
    let folder = Folder::new("presented-size");
    let mut user = opening(&text, &folder);
    user.jump_to_stage(1);
    user.key(Key::F5);
    let first = user.0.get_by_label("First.").rect().height();
    user.key(Key::PageDown);
    assert_eq!(user.0.get_by_label("Second.").rect().height(), first);
}

#[test]
fn a_label_on_a_slide_is_the_name() {
    let folder = Folder::new("slide-label");
    let mut user = opening(&format!("---\ndeck: true\n---\n# Mine\n\n## One\n\n{FIGURE}\n## Two\n\n{FIGURE}"), &folder);
    let pick = crate::edit::SelectedMark { statement: 0, edge: None };
    user.state_mut().apply_to_figure(crate::app_state::action::FigureAction::Select(vec![pick])).unwrap();
    user.0.run();
    user.enter("Label", r"v_\perp");
    let lesson = user.showing().lesson();
    assert!(lesson.find_input(0, "v_perp").is_ok() && lesson.find_input(1, "v").is_ok(), "{}", lesson.source);
}

#[test]
fn a_number_goes_to_the_box_that_asks_for_one_and_its_enter_turns_no_page() {
    let folder = Folder::new("stray-number");
    let text = format!(
        "# Mine\n\n## One\n\n```scene\nslider k = 1 from 0 to 50 typed\narrow (k, 1)\n```\n\n## Two\n\n{FIGURE}"
    );
    let mut user = opening(&text, &folder);
    user.key(Key::F5);
    for digit in ["2", "5"] {
        user.0.event(Event::Text(digit.into()));
        user.0.run();
    }
    user.key(Key::Enter);
    assert_eq!((user.showing().step(), user.value("k")), (0, "25".into()));
}
