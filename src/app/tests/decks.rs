//! Collecting slides, and arranging them in the strip.

use super::*;
use crate::app_state::action::StepAction;
use crate::expr::Value;
use crate::geometry::Vec2;
use crate::testing::Folder;

const LESSON: &str = "# Own\n## First\n```scene\ndrag v = (1, 2)\narrow v\n```\n## Second\n```scene\narrow 2v\n```\n";

impl User {
    /// In a deck that has a slide of each step of [`LESSON`], on the second.
    fn with_two_slides(folder: &Folder) -> Self {
        let path = folder.0.join("own.md");
        std::fs::write(&path, LESSON).unwrap();
        let mut user = Self::opens(Some(OpenRequest::Path(path)), Some(folder.store()));
        user.click("Add to my slides");
        user.key(Key::PageDown);
        user.click("Add to my slides");
        user.click("Open my slides");
        user
    }

    fn slide_titles(&self) -> Vec<String> {
        self.state().latest_deck().unwrap().lesson().steps.iter().map(|step| step.title.clone()).collect()
    }

    fn sets_v_across(&mut self, x: f64) {
        self.state_mut().apply(StepAction::SetInput("v".into(), Value::from(Vec2::new(x, 0.0))).into()).unwrap();
        self.0.run();
    }

    fn opening_v(&self, slide: usize) -> Vec2 {
        self.state().latest_deck().unwrap().lesson().find_input(slide, "v").unwrap().opening.vector().unwrap()
    }
}

#[test]
fn slides_are_retitled_dragged_removed_and_put_back() {
    let folder = Folder::new("strip");
    let mut user = User::with_two_slides(&folder);
    user.enter("Slide title", "Twice as long");
    user.drag(user.centre("Slide 2: Twice as long"), user.centre("Slide 1: First") - vec2(70.0, 0.0));
    assert_eq!(user.slide_titles(), ["Twice as long", "First"]);
    user.click("Remove the slide");
    assert_eq!(user.slide_titles(), ["First"]);
    user.click("Put it back");
    user.click("Undo");
    assert_eq!(user.slide_titles(), ["First", "Twice as long"]);
}

#[test]
fn a_slide_keeps_a_drag_but_not_one_that_is_made_in_a_talk() {
    let folder = Folder::new("kept-drags");
    let mut user = User::with_two_slides(&folder);
    user.sets_v_across(2.0);
    assert_eq!([user.opening_v(0), user.opening_v(1)], [Vec2::new(1.0, 2.0), Vec2::new(2.0, 0.0)]);
    user.click("Present all");
    user.sets_v_across(3.0);
    user.key(Key::Escape);
    assert_eq!(user.showing().value("v"), Some(Value::from(Vec2::new(1.0, 2.0))));
    user.click("Undo");
    assert_eq!(user.opening_v(1), Vec2::new(1.0, 2.0));
}

#[test]
fn a_slide_follows_its_board_until_that_is_left() {
    let folder = Folder::new("followed");
    let mut user = User::with_two_slides(&folder);
    user.click("Add to my slides");
    assert_eq!(user.slide_titles().len(), 2);
    user.click("Send to the board");
    user.sets_v_across(2.0);
    user.click("Back to the slide");
    user.key(Key::N);
    user.sets_v_across(3.0);
    assert_eq!((user.opening_v(1), user.slide_titles()[1].as_str()), (Vec2::new(2.0, 0.0), "Second"));
}
