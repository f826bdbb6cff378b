//! The marble box can be won, lost and played again, and its marbles stay in and settle.

use fastrand::Rng;

use super::{Game, pressing_fire};
use crate::expr::Value;
use crate::geometry::Vec2;
use crate::simulation::{Controls, FrameRate};
use crate::testing::vector;

const GUN: Vec2 = Vec2::new(-5.0, 4.0);
/// The angle of a shot that lands in the middle cup, in degrees.
const DIRECT_SHOT: f64 = -28.0;

/// Fires some marbles at an angle in degrees, a second apart.
fn fire(game: &mut Game, count: usize, angle: f64) {
    for _ in 0..count {
        let pointer = GUN + Vec2::polar(3.0, angle.to_radians());
        game.hold(Controls { pointer, ..Controls::default() }, 30);
        game.hold(Controls { pointer, click: true, ..Controls::default() }, 30);
    }
}

fn places(game: &Game) -> Vec<Vec2> {
    let place = |marble: Value| if let Value::Record(record) = marble { record.parts[0].vector().ok() } else { None };
    game.items("marbles").into_iter().map(|marble| place(marble).unwrap()).collect()
}

#[test]
fn the_click_that_starts_the_game_spends_no_marble() {
    let mut game = Game::new("marble-box", 1);
    game.hold(Controls { click: true, ..Controls::default() }, 600);
    assert_eq!((game.number("supply"), game.says("Out of marbles")), (15.0, false));
}

#[test]
fn a_player_who_follows_the_hint_wins_and_can_play_again() {
    let mut game = Game::new("marble-box", 1);
    fire(&mut game, 7, DIRECT_SHOT);
    game.set("D", Vec2::new(2.0, -2.0));
    game.set("slope2", Vec2::polar(1.3, -30_f64.to_radians()));
    fire(&mut game, 8, 0.0);
    game.hold(Controls::default(), 300);
    assert!(game.is_goal_met() && game.says("You win") && game.says("play again"), "{}", game.number("score"));
    game.hold(pressing_fire(), 6);
    assert_eq!((game.number("score"), game.number("supply"), places(&game).len()), (0.0, 15.0, 0));
    assert!(game.number("best") >= 40.0);
    assert_eq!(game.vector("D"), Vec2::new(2.0, -2.0));
}

#[test]
fn one_cup_is_not_enough_to_win() {
    let mut game = Game::new("marble-box", 1);
    fire(&mut game, 17, DIRECT_SHOT);
    game.hold(Controls::default(), 120);
    assert_eq!(places(&game).len(), 15);
    assert!((15.0..40.0).contains(&game.number("score")));
    assert!(!game.is_goal_met() && game.says("Out of marbles") && !game.says("You win"));
    fire(&mut game, 2, DIRECT_SHOT);
    assert_eq!((game.number("supply"), places(&game).len()), (14.0, 1));
}

#[test]
fn the_keys_alone_can_aim_and_score() {
    let mut game = Game::new("marble-box", 1);
    game.hold(Controls { keys: [0, -1], ..Controls::default() }, 24);
    game.hold(pressing_fire(), 6);
    game.hold(Controls::default(), 240);
    assert_eq!((game.number("supply"), game.number("score")), (14.0, 3.0));
}

#[test]
fn marbles_that_are_fired_at_random_stay_in_the_box_and_settle() {
    let (mut game, mut rng) = (Game::new("marble-box", 2), Rng::with_seed(2));
    game.set("supply", Value::Number(40.0));
    game.hold(Controls::default(), 30);
    for _ in 0..40 {
        game.set("C", vector(&mut rng, 2.0));
        game.hold(Controls { pointer: vector(&mut rng, 6.0), click: true, ..Controls::default() }, rng.usize(16..40));
        assert!(places(&game).iter().all(|place| place.x.abs() <= 5.75 && place.y.abs() <= 4.75));
    }
    game.hold(Controls::default(), 900);
    let settled = places(&game);
    assert_eq!(settled.len(), 40);
    for frames in [1, 1, 1, 30] {
        game.hold(Controls::default(), frames);
        // A hundredth of a unit is about half of a point on the screen.
        let furthest = places(&game).into_iter().zip(&settled).map(|(a, &b)| (a - b).length()).fold(0.0, f64::max);
        assert!(furthest < 0.01, "a marble has moved by {furthest}");
    }
}

#[test]
fn a_heap_of_200_marbles_fits_in_the_box_and_is_not_squashed() {
    let mut game = Game::new("marble-box", 3);
    let marble = |index: u32| {
        let (x, y) = (0.57 * f64::from(index % 20) - 5.5, 0.6 * f64::from(index / 20) - 2.0);
        format!("Marble(at: ({x}, {y}), v: ({}, 0), points: 0)", f64::from(index % 7) - 3.0)
    };
    let recording = format!("0: set marbles = [{}]", (0..200).map(marble).collect::<Vec<_>>().join(", "));
    game.inputs.recording = game.lesson.scene_and_stage(game.step, &game.inputs).0.read_recording(&recording).unwrap();
    game.hold(Controls::default(), 480);
    let places = places(&game);
    assert_eq!(places.len(), 200);
    for (index, &place) in places.iter().enumerate() {
        assert!(place.x.abs() <= 5.75 && place.y.abs() <= 4.75);
        // Two marbles that just touch are 0.5 apart.
        assert!(places[..index].iter().all(|&other| (other - place).length() > 0.3), "{place:?}");
    }
}

#[test]
fn a_fast_marble_cannot_go_through_a_ramp_at_30_frames_a_second() {
    for tenths in 0..10 {
        let mut game = Game::new("marble-box", 1);
        let marble = format!("Marble(at: (0, {}), v: (0, -13), points: 0)", 1.0 + 0.045 * f64::from(tenths));
        let recording = format!("0: set C = (0, 0); 0: set slope1 = (1.3, 0); 0: set marbles = [{marble}]");
        let scene = game.lesson.scene_and_stage(game.step, &game.inputs).0;
        game.inputs.recording = scene.read_recording(&recording).unwrap();
        game.inputs.frame_rate = Some(FrameRate::JUDGED[0]);
        game.hold(Controls::default(), 18);
        assert!(places(&game)[0].y > 0.25, "{:?}", places(&game));
    }
}
