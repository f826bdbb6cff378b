//! Snapshots of the window's main screens: each widget's role, words and place. They need no graphics card.

use std::fmt::Write;

use egui_kittest::kittest::NodeT;

use super::*;

impl User {
    #[track_caller]
    fn matches_snapshot(&mut self, name: &str) {
        self.0.remove_cursor();
        self.0.run_steps(30);
        let mut screen = String::new();
        for node in self.0.root().children_recursive() {
            let widget = node.accesskit_node();
            let words = [widget.label(), widget.value()].into_iter().flatten().collect::<Vec<_>>().join(": ");
            let is_part_of_a_label = widget.role() == eframe::egui::accesskit::Role::TextRun;
            // A suggested file name starts with a folder of this computer's.
            if words.is_empty()
                || is_part_of_a_label
                || words.starts_with("File name")
                || widget.bounding_box().is_none()
            {
                continue;
            }
            let (rect, words) = (node.rect(), words.replace('\n', " "));
            let [x, y, width, height] = [rect.left(), rect.top(), rect.width(), rect.height()].map(f32::round);
            writeln!(screen, "{:?} {width}×{height} at ({x}, {y}): {words:.70}", widget.role()).unwrap();
        }
        insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
            insta::assert_snapshot!(name, screen);
        });
    }
}

#[test]
fn a_step_and_its_dialogs_are_unchanged() {
    let mut user = User::at("reflection", "twice");
    user.matches_snapshot("step");
    user.click("Code");
    user.key(Key::F1);
    user.matches_snapshot("keys");
    user.key(Key::Escape);
    user.click("Working");
    user.click("Export…");
    user.matches_snapshot("export");
    user.key(Key::Escape);
    user.0.set_size(vec2(390.0, 760.0));
    user.matches_snapshot("phone");
}

#[test]
fn a_step_that_moves_is_unchanged_in_the_window_and_the_presenter() {
    let mut user = User::at("gravity", "charts");
    user.key(Key::K);
    user.matches_snapshot("impact");
    [Key::F5, Key::T, Key::H].into_iter().for_each(|key| user.key(key));
    user.matches_snapshot("presenter");
}

#[test]
fn practice_is_unchanged() {
    let mut user = User::at("vectors", "1");
    user.practise("Dot product");
    user.enter("Your answer", "99");
    user.matches_snapshot("practice");
    [Key::F5, Key::PageDown].into_iter().for_each(|key| user.key(key));
    user.matches_snapshot("presented-solution");
}

#[test]
fn the_board_and_the_editor_are_unchanged() {
    let mut user = User::at("vectors", "1");
    user.click("Board");
    user.enter("Formula", "a + 2b");
    user.matches_snapshot("board");
    user.appends("{{q}}");
    user.matches_snapshot("editor");
}
