//! A figure, a step or a lesson that is shown alone.

use super::*;
use crate::link::{Link, Portion};

fn alone(portion: Portion) -> User {
    let link =
        portion.link(&crate::testing::built_in("reflection"), 3, &Default::default(), None).unwrap().write().unwrap();
    let mut user =
        User::starts(Start { lesson: Some(OpenRequest::Link(link)), portion: Some(portion), ..Start::default() }, None);
    user.state_mut().settings.reduces_motion = true;
    user
}

#[test]
fn no_key_leads_out_of_a_portion() {
    for (portion, first, last) in [(Portion::Figure, (3, 3), (3, 3)), (Portion::Step, (3, 0), (3, 3))] {
        let mut user = alone(portion);
        let place = |user: &User| (user.state().place().step, user.state().place().stage);
        assert_eq!(place(&user), first);
        [Key::PageUp, Key::N, Key::F2, Key::F5, Key::Slash].into_iter().for_each(|key| user.key(key));
        (0..6).for_each(|_| user.key(Key::PageDown));
        assert_eq!(place(&user), last);
        user.sees("Handle v");
        user.does_not_see("Contents");
        assert_eq!(user.is_told("Take the normal part away twice"), portion == Portion::Step);
    }
    let mut user = alone(Portion::Lesson);
    (0..60).for_each(|_| user.key(Key::PageDown));
    user.sees("Reflection · practice");
    user.does_not_see("Worksheet");
}

#[test]
fn embed_code_is_a_frame_of_the_site_with_the_figure_as_it_is() {
    let mut user = User::at("reflection", "twice");
    user.state_mut().progress.set_site("https://example.org/".into());
    user.enter("v x", "2");
    user.click("File");
    user.click("Embed, or save as a web page…");
    user.click("The figure alone");
    let code = user.copies_with("Copy embed code");
    let address = code.strip_prefix("<iframe src=\"https://example.org/?only=figure").unwrap().split('"').next();
    let link = Link::read(address.unwrap()).unwrap();
    assert_eq!((link.step.as_str(), link.stage, link.set["v"].as_str()), ("twice", Some(4), "(2, -2)"));
}

#[test]
fn a_page_that_was_saved_with_answers_hidden_opens_covered_in_the_teachers_notation() {
    let lesson = crate::testing::scene("drag a = (1.5, 2)\narrow a\nwork length(a)");
    let notation = crate::expr::Notation { decimal_comma: true, ..crate::expr::Notation::USUAL };
    let link = Portion::Step.link(&lesson, 0, &Default::default(), Some(0)).unwrap().with_notation(notation);
    let start = Start {
        lesson: Some(OpenRequest::Link(link.write().unwrap())),
        portion: Some(Portion::Step),
        ..Start::default()
    };
    let mut user = User::starts(start, None);
    user.does_not_see("2,5");
    user.does_not_see("Code");
    user.click("Reveal →");
    user.sees("2,5");
    assert!(!user.progress().settings.contains_key("notation"));
}
