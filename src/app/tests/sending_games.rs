//! Sending a step that has a loop to a friend.

use super::*;
use crate::app_state::RuleEdit;
use crate::app_state::action::{Action, FigureAction, LinesAction, StepAction};
use crate::figure::Background;
use crate::lesson::Inputs;
use crate::link::Link;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/loops.md");

fn writer_of(text: &str) -> User {
    let mut user = User::opens(Some(OpenRequest::Path(SAMPLE.into())), None);
    let lesson = user.state().lessons.all().len() - 1;
    user.go_to_stage(lesson, 2, 0);
    user.state_mut().apply(Action::Lines(LinesAction::Edit(RuleEdit::Type(text.into())))).unwrap();
    user
}

fn load_play(user: &mut User, playing: bool) {
    let recording = user.showing().lesson().scenes[0].read_recording("0: up; 0.5: set pull = 4").unwrap();
    let inputs = Inputs { recording, time: 1.0, playing, ..Inputs::default() };
    user.state_mut().apply(StepAction::LoadPlay(Box::new(inputs)).into()).unwrap();
}

#[test]
fn a_link_to_a_paused_game_opens_on_its_frame_and_leaves_the_friends_own_text() {
    let mut sender = writer_of("P += keys * pull * dt");
    load_play(&mut sender, false);
    let link = sender.copies_link();
    let mut friend = writer_of("P = S");
    let texts = |user: &User| Vec::from_iter(user.progress().lessons.values().map(|it| it.lines.clone()));
    let stored = texts(&friend);
    friend.paste(&link);
    let shown = friend.showing();
    // The key is down for half a second at 10, and for half a second at 4.
    let place = shown.lesson().values(2, &shown.inputs()).get("P").unwrap().vector().unwrap();
    assert!((place.y - 7.0).abs() < 1e-9 && !shown.is_playing_a_loop(), "{place:?}");
    assert!(texts(&friend) == stored && format!("{stored:?}").contains("P = S"));
}

#[test]
fn a_link_to_a_game_that_is_being_played_opens_at_its_start_with_the_values_as_they_are_now() {
    let mut sender = writer_of("P += keys * pull * dt");
    load_play(&mut sender, true);
    let link = Link::read(&sender.state().fragment().unwrap()).unwrap();
    assert_eq!((link.time, &*link.recording, &*link.set["pull"]), (0.0, "", "4"));
    assert_eq!(link.lines["loop"], "P += keys * pull * dt");
}

#[test]
fn restyling_a_built_in_game_keeps_the_readers_loop_on_the_slide() {
    let mut user = User::at("pong", "game");
    let state = user.state_mut();
    state.apply(Action::Lines(LinesAction::Edit(RuleEdit::Type("P += keys * dt".into())))).unwrap();
    state.apply(FigureAction::Open.into()).unwrap();
    state.apply(FigureAction::SetBackground(Background::ALL).into()).unwrap();
    let link = state.link();
    assert!(link.text.is_some_and(|text| text.contains("```loop\nP += keys * dt\n```")));
}
