use super::*;
use crate::figure::Shape;
use crate::files::LessonFile;

const WALK: &str = "# Walk\n## Go\n```scene\nview (-6, -4) to (6, 4)\ndrag v = (4, 0)\nslider k = 1 from 0 to 9 typed\n\
    animate walk for 1 second\npoint walk * k * v label \"hero\"\ngoal \"Go less far.\" when v.x < 4\n```";

impl User {
    fn walks() -> Self {
        Self::opens(Some(OpenRequest::File(LessonFile::from_bytes("walk.md".as_ref(), WALK.as_bytes()))), None)
    }

    fn hero_x(&self) -> f64 {
        let Shape::Point(at) = self.showing().document().step.figure.marks[0].shape else { panic!() };
        at.x
    }
}

#[test]
fn an_animation_waits_for_the_end_of_a_drag_and_then_plays_once() {
    let mut user = User::walks();
    assert_eq!(user.hero_x(), 4.0);
    let from = user.centre("Handle v");
    let to = from - vec2(120.0, 0.0);
    user.0.hover_at(from);
    user.0.drag_at(from);
    for share in [0.5, 1.0] {
        user.0.hover_at(from.lerp(to, share));
    }
    user.0.run_steps(10);
    assert_eq!(user.hero_x(), 0.0);
    user.0.drop_at(to);
    user.0.run_steps(8);
    let end = user.showing().value("v").unwrap().vector().unwrap().x;
    assert!(end < 4.0 && (0.1 * end..0.9 * end).contains(&user.hero_x()), "{}", user.hero_x());
    assert!(user.showing().own_page_request().inputs.animations.is_empty());
    // The goal is earned at once, so that it is kept if the reader goes on, but its tick waits for the hero.
    assert!(user.has_earned_the_goal() && !user.is_told("That’s it"));
    user.0.run();
    user.sees("That’s it");
    assert!(user.hero_x() == end && !user.showing().is_moving());
}

#[test]
fn a_typed_input_has_no_slider_and_reduced_motion_shows_its_result_at_once() {
    let mut user = User::walks();
    assert!(user.0.query_by_label("k slider").is_none());
    user.state_mut().settings.reduces_motion = true;
    user.click("Type it");
    user.0.event(Event::Text("1.25".into()));
    user.0.key_press(Key::Enter);
    user.0.run_steps(3);
    assert_eq!(user.hero_x(), 5.0);
}
