//! Building a figure up, and turning it into a question, from the change panel.

use super::*;
use crate::built_in::board_text;
use crate::locale::Locale;

fn on_a_board_with_a_sum() -> User {
    let statements = "drag a = (4, 0)\narrow a\ndrag b = (0, 4)\narrow b from a\n\n# a + b\narrow a + b\nwork a + b\n";
    let mut user = User::opens(None, None);
    user.state_mut().start_board(board_text(Locale::English, &[], statements)).unwrap();
    user.0.run();
    user
}

fn opacities(user: &User) -> Vec<bool> {
    user.showing().document().step.figure.marks.iter().map(|mark| mark.opacity == 1.0).collect()
}

#[test]
fn marks_that_are_clicked_in_order_appear_in_order_and_stay_pale_while_editing() {
    let mut user = on_a_board_with_a_sum();
    user.click_at(2.0, 0.0);
    user.click_at(-4.0, -3.0);
    user.click("Change the figure…");
    user.click("Click marks in order…");
    user.click_at(4.0, 2.0);
    user.click_at(2.0, 2.0);
    assert!(user.showing().lesson().source.contains("arrow b from a on click 1\n\n# a + b\narrow a + b on click 2\n"));
    user.click("Show the figure after this many clicks: 0");
    assert_eq!(opacities(&user), [true, false, false]);
    user.click("Finish");
    user.click_at(4.0, 2.0);
    user.click("Appears after this many clicks: 0");
    assert!(user.showing().lesson().source.contains("arrow b from a\n\n# a + b\narrow a + b on click 1\n"));
    user.click("Done");
    assert_eq!(opacities(&user), [true, true]);
}

#[test]
fn a_question_is_one_undo_and_homework_goes_on_to_its_dialog() {
    let mut user = on_a_board_with_a_sum();
    let before = user.showing().lesson().source.clone();
    user.click_at(2.0, 0.0);
    user.click("Ask the class…");
    user.sees("one of the things that you chose");
    user.click("Close");
    user.click_at(2.0, 2.0);
    user.click("Ask the class…");
    user.click("Ask it");
    assert!(user.showing().prediction().is_some());
    user.click("Undo");
    assert_eq!(user.showing().lesson().source, before);
    user.click_at(2.0, 2.0);
    user.click("Ask as homework…");
    user.click("Set the homework…");
    user.sees("board question 1");
}
