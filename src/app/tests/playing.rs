//! Playing a loop with the keyboard, the pointer and fingers, and going back through the recording.

use eframe::egui::accesskit::Role;
use eframe::egui::{TouchDeviceId, TouchId, TouchPhase};

use super::*;
use crate::app_state::RuleEdit;
use crate::app_state::action::{Action, LessonAction, LinesAction, StepAction};
use crate::expr::Value;
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::link::{Link, Portion};
use crate::simulation::Recording;

pub(super) const LESSON: &str = include_str!("playing.md");

/// A paint lasts 0.05 seconds, so three frames run in it. At a speed of 6, a frame moves P by 0.1.
impl User {
    fn at_game(step: &str) -> Self {
        let lesson = Lesson::parse("playing", LESSON).unwrap();
        let link = Link::to(&lesson, lesson.find_step(step).unwrap(), &Inputs::at_stage(0), true).write().unwrap();
        Self::opens(Some(OpenRequest::Link(link)), None)
    }

    /// Runs one paint that has all these events.
    fn paint(&mut self, events: impl IntoIterator<Item = Event>) {
        self.0.input_mut().events.extend(events);
        self.0.step();
    }

    fn taps_key(&mut self, key: Key) {
        self.paint([key_event(key, true), key_event(key, false)]);
    }

    fn holds_key(&mut self, key: Key, paints: usize) {
        self.paint([key_event(key, true)]);
        self.0.run_steps(paints - 1);
        self.paint([key_event(key, false)]);
    }

    fn does(&mut self, action: impl Into<Action>) {
        self.state_mut().apply(action.into()).unwrap();
        self.state_mut().reconcile();
    }

    fn starts_playing(&mut self) {
        self.does(StepAction::PlayOrPause);
        self.0.step();
    }

    fn state_named(&self, name: &str) -> Value {
        let lesson = self.showing();
        lesson.sequence().values(lesson.step(), &lesson.inputs()).get(name).unwrap()
    }

    fn count_named(&self, name: &str) -> f64 {
        self.state_named(name).number().unwrap()
    }

    #[track_caller]
    fn finds_at(&self, name: &str, x: f64, y: f64) {
        let found = self.state_named(name).vector().unwrap();
        assert!((found - Vec2::new(x, y)).length() < 1e-9, "{name} is at {found:?}, and not at ({x}, {y})");
    }

    fn frames_run(&self) -> usize {
        self.showing().loop_status().unwrap().frames
    }

    fn recording(&self) -> String {
        self.showing().inputs().recording.to_string()
    }

    fn in_game(&self, x: f64, y: f64) -> Pos2 {
        let handle = self.centre("Handle G");
        let figure = self.0.get_by_label("Figure").rect();
        let unit = (figure.center().x - handle.x) / 6.0;
        handle + vec2(x as f32 + 6.0, 4.0 - y as f32) * unit
    }
}

fn key_event(key: Key, pressed: bool) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

fn finger(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

#[test]
fn a_game_waits_for_a_key_which_its_very_next_frame_sees() {
    let mut user = User::at_game("steer");
    user.sees("Start the game");
    user.sees("The arrows or WASD steer. Space is the fire button. Click in the figure. Esc or P pauses.");
    assert_eq!(user.frames_run(), 0);
    user.paint([key_event(Key::ArrowRight, true)]);
    user.finds_at("P", 0.3, 0.0);
    user.paint([key_event(Key::W, true)]);
    user.finds_at("P", 0.6, 0.3);
    user.paint([key_event(Key::A, true), key_event(Key::W, false)]);
    user.finds_at("P", 0.3, 0.3);
    user.taps_key(Key::Escape);
    user.0.run();
    user.sees("Frame 9");
    assert_eq!(user.recording(), "0: right; 0.05: right up; 0.1: left");
}

#[test]
fn a_tap_within_one_paint_lasts_one_frame_though_another_key_is_held() {
    let mut user = User::at_game("steer");
    user.paint([key_event(Key::ArrowUp, true)]);
    user.taps_key(Key::ArrowRight);
    user.taps_key(Key::Space);
    user.finds_at("P", 0.1, 0.9);
    assert_eq!(user.count_named("firing"), 1.0);
}

#[test]
fn the_space_that_starts_a_game_fires_and_one_that_resumes_it_does_not() {
    let mut user = User::at_game("steer");
    user.holds_key(Key::Space, 2);
    assert_eq!(user.count_named("firing"), 6.0);
    user.key(Key::P);
    user.paint([key_event(Key::Space, true)]);
    user.paint([key_event(Key::Space, true)]);
    assert!(user.showing().clock().playing);
    assert_eq!(user.count_named("firing"), 6.0);
}

#[test]
fn up_is_towards_the_top_of_the_screen_and_only_used_controls_are_recorded() {
    let mut user = User::at_game("down");
    user.holds_key(Key::ArrowUp, 1);
    let figure = user.centre("Figure");
    user.paint([Event::PointerMoved(figure), button(figure, true), button(figure, false)]);
    user.finds_at("P", 0.0, -0.3);
    assert_eq!(user.recording(), "0: down; 0.05: nothing");
}

#[test]
fn a_game_keeps_its_keys_from_handles_and_shortcuts_until_it_is_paused() {
    let mut user = User::at_game("steer");
    user.0.get_by_label("Handle G").focus();
    user.0.run();
    user.starts_playing();
    let place = user.state().place();
    for key in [Key::ArrowRight, Key::R, Key::N, Key::J, Key::Slash, Key::Space] {
        user.taps_key(key);
    }
    assert!(user.showing().clock().playing && user.state().place() == place);
    assert_eq!((user.frames_run(), user.value("Handle G").as_str()), (21, "(−6, 4)"));
    assert!(user.0.get_by_label("Handle G").is_focused());
    user.key(Key::P);
    user.key(Key::ArrowRight);
    assert_eq!(user.value("Handle G"), "(−5.5, 4)");
}

#[test]
fn typing_never_steers_and_a_press_on_the_figure_takes_the_keyboard_back() {
    let mut user = User::at_game("steer");
    user.starts_playing();
    user.0.get_by_role(Role::MultilineTextInput).focus();
    user.0.run_steps(2);
    user.holds_key(Key::ArrowRight, 2);
    user.finds_at("P", 0.0, 0.0);
    user.sees("Click the figure to steer again.");
    let at = user.in_game(2.0, -2.0);
    user.paint([Event::PointerMoved(at)]);
    user.paint([button(at, true)]);
    user.holds_key(Key::ArrowRight, 2);
    user.finds_at("P", 0.6, 0.0);
    assert_eq!(user.count_named("clicks"), 0.0);
}

#[test]
fn losing_the_keyboard_or_opening_a_dialog_pauses_and_releases_the_keys() {
    let mut user = User::at_game("steer");
    user.paint([key_event(Key::ArrowRight, true)]);
    user.0.input_mut().focused = false;
    user.0.run();
    user.0.input_mut().focused = true;
    user.starts_playing();
    assert_eq!(user.frames_run(), 6);
    user.finds_at("P", 0.3, 0.0);
    user.key(Key::F1);
    user.sees("In a game: steer, and fire");
    user.key(Key::Escape);
    assert!(!user.showing().clock().playing);
}

#[test]
fn a_press_clicks_once_where_it_is_and_a_drag_does_not_pan() {
    let mut user = User::at_game("steer");
    let [from, to] = [user.in_game(2.0, -3.0), user.in_game(5.0, 1.0)];
    user.starts_playing();
    user.paint([Event::PointerMoved(from)]);
    // A browser tells of a finger's press twice.
    user.paint([button(from, true)]);
    user.paint([button(from, true)]);
    user.paint([Event::PointerMoved(to)]);
    user.paint([button(to, false)]);
    assert_eq!(user.count_named("clicks"), 1.0);
    user.finds_at("Clicked", 2.0, -3.0);
    user.finds_at("Pointed", 5.0, 1.0);
    assert!(!user.showing().view().is_moved() && user.state().editing.picks.is_empty());
}

#[test]
fn a_click_anywhere_starts_a_game_but_only_a_first_one_on_the_figure_is_a_move() {
    let click = |user: &mut User, at: Pos2| {
        for event in [Event::PointerMoved(at), button(at, true), button(at, false)] {
            user.paint([event]);
        }
        user.0.step();
        assert!(user.showing().clock().playing);
        user.key(Key::Escape);
        user.count_named("clicks")
    };
    let mut user = User::at_game("steer");
    let (prompt, words) = (user.centre("Start the game"), user.in_game(4.0, 4.0));
    assert_eq!(click(&mut user, prompt), 0.0);
    assert_eq!(click(&mut user, words), 0.0);
    user.click("Reset step");
    assert_eq!(click(&mut user, words), 1.0);
}

#[test]
fn a_replay_follows_the_recording_until_a_key_takes_over_and_drops_the_rest() {
    let mut user = User::at_game("steer");
    user.holds_key(Key::ArrowRight, 10);
    user.key(Key::Escape);
    user.enter("Time", "0.1");
    user.click("Next frame");
    user.key(Key::K);
    user.key(Key::J);
    user.sees("Frame 7, replay");
    user.finds_at("P", 0.7, 0.0);
    user.click("Previous frame");
    user.starts_playing();
    user.sees("This is a replay.");
    // The pointer crosses the figure on its way from the button.
    user.paint([Event::PointerMoved(user.in_game(1.0, 1.0))]);
    user.paint([Event::PointerGone]);
    user.finds_at("P", 1.5, 0.0);
    user.holds_key(Key::ArrowUp, 1);
    user.does_not_see("replay");
    user.0.run_steps(10);
    user.finds_at("P", 1.5, 0.3);
    assert_eq!(user.recording(), "0: right; 0.25: up; 0.3: nothing");
}

#[test]
fn a_drag_during_endless_play_is_recorded_and_a_new_game_starts_from_it() {
    let mut user = User::at_game("steer");
    let luck = user.count_named("luck");
    user.holds_key(Key::ArrowRight, 2);
    let [from, to] = [user.in_game(-6.0, 4.0), user.in_game(-2.0, 1.0)];
    for event in [Event::PointerMoved(from), button(from, true), Event::PointerMoved(to), button(to, false)] {
        user.paint([event]);
    }
    user.key(Key::Escape);
    user.finds_at("Goal", -2.0, 1.0);
    assert_eq!(user.count_named("clicks"), 0.0);
    let end = user.showing().clock().time;
    user.enter("Time", "0.1");
    user.finds_at("Goal", -6.0, 4.0);
    assert_eq!(user.value("Handle G"), "(−6, 4)");

    user.does(StepAction::Seek(end));
    user.click("Undo");
    assert_eq!(user.value("Handle G"), "(−6, 4)");
    user.click("Redo");
    // One seed in a million is the first play's, and so is tried again.
    for _ in 0..2 {
        if user.count_named("luck") == luck {
            user.0.get_by_label("New game").click();
            user.0.step();
        }
    }
    assert_ne!(user.count_named("luck"), luck);
    assert_eq!(user.showing().inputs().recording.entry_count(), 0);
    user.does(StepAction::Seek(0.0));
    user.finds_at("Goal", -2.0, 1.0);
}

#[test]
fn in_a_step_with_an_end_a_new_value_runs_the_same_keys_again() {
    let mut user = User::at_game("down");
    user.holds_key(Key::ArrowRight, 2);
    user.0.run();
    assert_eq!(user.value("Time"), "2 s");
    user.finds_at("P", 0.6, 0.0);
    user.does(StepAction::SetInput("speed".into(), Value::Number(12.0)));
    user.does(StepAction::Seek(1.0));
    user.finds_at("P", 1.2, 0.0);
}

#[test]
fn a_recording_stays_with_its_step_through_changes_to_the_loop_and_the_lesson() {
    let mut user = User::at_game("steer");
    user.holds_key(Key::ArrowRight, 2);
    user.key(Key::Escape);
    user.does(Action::Lines(LinesAction::Edit(RuleEdit::Type("P += 3 * speed * keys * dt".into()))));
    user.0.run();
    user.finds_at("P", 1.8, 0.0);
    let text =
        LESSON.replace("## Steer", "## New {#new}\n\nWords.\n\n## Steer").replacen("P = (0, 0)", "P = (0, 1)", 1);
    user.does(LessonAction::Edit(text));
    user.0.run();
    user.finds_at("P", 1.8, 1.0);
    user.key(Key::PageDown);
    assert_eq!(user.recording(), "");
    user.key(Key::PageUp);
    assert_eq!(user.recording(), "0: right; 0.1: nothing");
}

#[test]
fn the_clock_stops_in_the_frame_where_the_loop_does() {
    let mut user = User::at_game("stops");
    user.key(Key::Space);
    user.sees("Frame 10");
    assert_eq!(user.value("Time"), "0.167 s");
    user.key(Key::K);
    assert_eq!(user.value("Time"), "0.167 s");
    user.key(Key::J);
    assert_eq!((user.frames_run(), user.count_named("share")), (9, 1.0));
}

#[test]
fn a_far_time_is_reached_over_several_paints_which_show_how_far_it_has_got() {
    let mut user = User::at_game("heavy");
    user.does(StepAction::Seek(20.0));
    user.0.step();
    let reached = user.frames_run();
    assert!(0 < reached && reached < 1200, "{reached}");
    assert_eq!(user.count_named("total"), reached as f64 * 1e4);
    user.sees("catching up");
    user.0.run();
    assert_eq!((user.value("Time").as_str(), user.count_named("total")), ("20 s", 1200.0 * 1e4));
}

#[test]
fn a_loaded_recording_earns_no_goal_and_ones_own_play_does() {
    let mut user = User::at_game("steer");
    let is_earned = |user: &User| user.showing().is_earned(0, 0, user.progress());
    let recording = Recording::parse("0: fire; 0.5: nothing", |_, _| Err(String::new())).unwrap();
    user.does(StepAction::LoadPlay(Box::new(Inputs { recording, playing: true, ..Inputs::default() })));
    user.0.run_steps(12);
    user.holds_key(Key::ArrowRight, 1);
    assert_eq!(user.count_named("firing"), 30.0);
    assert!(!is_earned(&user));
    user.does(Action::NewPlay);
    user.0.step();
    user.holds_key(Key::Space, 4);
    assert!(is_earned(&user));
}

#[test]
fn a_game_with_no_end_does_not_start_as_its_stage_comes() {
    let mut user = User::at_game("later");
    user.key(Key::PageDown);
    user.sees("Start the game");
}

#[test]
fn a_clicker_starts_a_game_and_goes_on_from_it_while_the_arrows_steer() {
    let mut user = User::at_game("steer");
    user.key(Key::F5);
    user.taps_key(Key::PageDown);
    user.paint([key_event(Key::ArrowRight, true)]);
    user.finds_at("P", 0.3, 0.0);
    user.key(Key::Escape);
    // The arrow is still down, and repeats.
    user.paint([key_event(Key::ArrowRight, true)]);
    assert!(user.state().presentation.is_some() && user.showing().step() == 0);
    user.starts_playing();
    user.key(Key::PageDown);
    assert_eq!(user.showing().step(), 1);
}

#[test]
fn two_fingers_work_the_touch_controls_at_once_and_none_covers_the_figure() {
    for (size, portion) in [
        (vec2(390.0, 800.0), None),
        (vec2(390.0, 800.0), Some(Portion::Figure)),
        (vec2(590.0, 360.0), Some(Portion::Figure)),
    ] {
        let mut user = User::at_game("steer");
        user.state_mut().portion = portion;
        user.0.set_size(size);
        user.0.run();
        let figure = user.0.get_by_label("Figure").rect();
        user.starts_playing();
        assert_eq!(user.0.get_by_label("Figure").rect(), figure);
        for name in ["Left", "Right", "Up", "Down", "Fire"] {
            let rect = user.0.get_by_label(name).rect();
            assert!(rect.size().min_elem() >= 44.0 && !rect.intersects(figure) && rect.max.x <= size.x, "{name}");
        }
        let [right, fire, up] = ["Right", "Fire", "Up"].map(|name| user.centre(name));
        user.paint([button(right, true), finger(1, TouchPhase::Start, right)]);
        user.paint([finger(2, TouchPhase::Start, fire)]);
        user.paint([finger(2, TouchPhase::End, fire), finger(1, TouchPhase::Move, up)]);
        let tap = figure.center() + vec2(20.0, 20.0);
        user.paint([finger(3, TouchPhase::Start, tap), finger(3, TouchPhase::End, tap)]);
        user.paint([button(up, false), finger(1, TouchPhase::End, up)]);
        user.finds_at("P", 0.6, 0.6);
        assert_eq!([user.count_named("firing"), user.count_named("clicks")], [3.0, 1.0]);
        assert!(!user.showing().view().is_moved());
    }
}

#[test]
fn a_finger_that_rests_on_a_game_starts_it_and_opens_no_panel() {
    let mut user = User::at_game("steer");
    let at = user.centre("Figure") + vec2(60.0, 60.0);
    for clicks in [1.0, 2.0] {
        user.paint([Event::PointerMoved(at), button(at, true), finger(1, TouchPhase::Start, at)]);
        user.0.run_steps(30);
        user.paint([button(at, false), finger(1, TouchPhase::End, at)]);
        assert!(user.showing().clock().playing && user.0.query_by_label("Add a note").is_none());
        assert_eq!(user.count_named("clicks"), clicks);
    }
}

#[test]
fn a_tap_starts_a_game_at_its_own_place_however_long_the_paints_take() {
    for seconds_until_the_next_paint in [0.05, 2.0] {
        let mut user = User::at_game("steer");
        let at = user.in_game(3.0, 2.0);
        user.paint([Event::PointerMoved(at), button(at, true), finger(1, TouchPhase::Start, at)]);
        let now = user.0.ctx.input(|input| input.time);
        user.0.input_mut().time = Some(now + seconds_until_the_next_paint);
        // A browser says that the pointer has gone as soon as the finger lifts.
        user.paint([button(at, false), Event::PointerGone, finger(1, TouchPhase::End, at)]);
        user.0.step();
        assert!(user.showing().clock().playing, "after {seconds_until_the_next_paint} seconds");
        let recording = user.showing().inputs().recording;
        assert!((recording.controls_at(0).pointer - Vec2::new(3.0, 2.0)).length() < 0.1, "{recording}");
        assert_eq!(user.count_named("clicks"), 1.0);
    }
}

#[test]
fn a_phone_has_only_the_buttons_that_the_loop_reads() {
    let mut user = User::at_game("down");
    user.0.set_size(vec2(390.0, 800.0));
    user.0.run();
    user.starts_playing();
    assert!(user.0.query_by_label("Left").is_some() && user.0.query_by_label("Fire").is_none());
}

#[test]
fn a_screen_reader_hears_a_changing_verdict_seldom_during_play_and_at_once_in_a_pause() {
    let mut user = User::at_game("steer");
    let heard = |user: &User| {
        let labels = user.0.query_all_by_role(Role::Label).filter(|node| node.accesskit_node().data().live().is_some());
        labels.filter_map(|node| node.value()).collect::<Vec<_>>()
    };
    user.paint([key_event(Key::Space, true)]);
    user.0.run_steps(5);
    let mut announcements = vec![heard(&user)];
    for _ in 0..74 {
        user.0.step();
        announcements.push(heard(&user));
    }
    announcements.dedup();
    assert_eq!(announcements.len(), 2, "{announcements:?}");
    user.taps_key(Key::Escape);
    user.0.run();
    user.sees("Frames of fire: 240");
}

#[test]
fn on_a_phone_nothing_covers_the_figure_and_no_control_lies_over_the_way_to_the_next_page() {
    let mut user = User::at("pong", "game");
    user.0.set_size(vec2(390.0, 800.0));
    user.0.run_steps(4);
    assert!(!user.0.get_by_label("Start the game").rect().intersects(user.0.get_by_label("Figure").rect()));
    let footer = user.0.get_by_label("← Back").rect();
    user.chooses("Start the game");
    for name in ["Down", "Fire"] {
        assert!(user.0.get_by_label(name).rect().bottom() < footer.top(), "{name}");
    }
}
