//! Pong can be won, lost and played again, and its ball is never lost or stuck.

use fastrand::Rng;

use super::{Game, pressing_fire};
use crate::expr::Value;
use crate::geometry::Vec2;
use crate::lesson::Lesson;
use crate::simulation::Controls;

/// How far the ball's centre can be from the middle when it touches a side wall.
const SIDE: f64 = 5.75;
/// The height of the ball's centre when it touches the player's paddle.
const PADDLE_TOP: f64 = -4.6;

fn is_waiting(game: &Game) -> bool {
    game.value("waiting").boolean().unwrap()
}

/// Plays to 5 points, serving at once, with the key that `choose_key` gives for each two frames.
fn play_to_the_end(game: &mut Game, choose_key: impl Fn(&Game) -> i8) {
    while game.number("yours").max(game.number("theirs")) < 5.0 {
        assert!(game.seconds() < 240.0, "the game has not ended");
        game.hold(Controls { keys: [choose_key(game), 0], fire: is_waiting(game), ..Controls::default() }, 2);
    }
}

/// Waits beside the place where the ball will land, and sweeps the paddle through the ball.
fn key_of_a_player_who_aims(game: &Game) -> i8 {
    let (ball, velocity, paddle) = (game.vector("P"), game.vector("v"), game.vector("paddle").x);
    let towards = |x: f64| if (x - paddle).abs() < 0.2 { 0 } else { (x - paddle).signum() as i8 };
    if velocity.y >= 0.0 {
        return towards(0.0);
    }
    let seconds = (PADDLE_TOP - ball.y) / velocity.y;
    let unfolded = (ball.x + velocity.x * seconds + SIDE).rem_euclid(4.0 * SIDE);
    let landing = unfolded.min(4.0 * SIDE - unfolded) - SIDE;
    let way = velocity.x.signum();
    if seconds < 0.09 && (landing - paddle).abs() < 1.2 { way as i8 } else { towards(landing - 0.6 * way) }
}

#[test]
fn nothing_is_lost_before_the_first_serve() {
    let mut game = Game::new("pong", 1);
    game.hold(Controls { keys: [1, 0], ..Controls::default() }, 600);
    assert_eq!((game.number("theirs"), game.vector("P").x, game.items("bricks").len()), (0.0, 5.0, 8));
    assert!(game.says("to serve"));
    game.hold(Controls { click: true, ..Controls::default() }, 2);
    assert!((game.vector("v").length() - 6.0).abs() < 1e-9 && !game.says("to serve"));
}

#[test]
fn a_player_who_aims_wins_and_can_play_again() {
    let mut game = Game::new("pong", 2);
    play_to_the_end(&mut game, key_of_a_player_who_aims);
    game.hold(Controls::default(), 120);
    assert!(game.is_goal_met() && game.says("You win") && game.says("play again") && !game.says("You lose"));
    assert!(game.items("bricks").len() < 8);
    game.hold(pressing_fire(), 2);
    assert_eq!((game.number("yours"), game.number("theirs"), game.items("bricks").len()), (0.0, 0.0, 8));
    assert!(!is_waiting(&game) && !game.says("You win"));
}

#[test]
fn a_player_who_only_serves_loses_and_can_play_again() {
    let mut game = Game::new("pong", 3);
    play_to_the_end(&mut game, |_| 0);
    assert!(!game.is_goal_met() && game.says("You lose") && !game.says("You win"));
    game.hold(pressing_fire(), 2);
    assert_eq!((game.number("theirs"), is_waiting(&game)), (0.0, false));
}

#[test]
fn in_random_play_the_ball_stays_in_the_court_and_every_rally_ends() {
    let (mut game, mut rng) = (Game::new("pong", 4), Rng::with_seed(4));
    let (mut latest_point, mut score, mut top_speed) = (0.0, (0.0, 0.0), 0.0_f64);
    while game.seconds() < 300.0 {
        let key = if rng.bool() { key_of_a_player_who_aims(&game) } else { rng.i8(-1..=1) };
        game.hold(Controls { keys: [key, rng.i8(-1..=1)], ..pressing_fire() }, rng.usize(1..8));
        let (ball, velocity) = (game.vector("P"), game.vector("v"));
        // At its top speed of 17, the ball goes less than 0.3 in a frame.
        assert!(ball.x.abs() < SIDE + 0.3 && ball.y.abs() <= 6.0, "{ball:?}");
        assert!(velocity.x.abs() <= 1.4 * velocity.y.abs() + 1e-9 && velocity.length() <= 17.0 + 1e-9, "{velocity:?}");
        top_speed = top_speed.max(velocity.length());
        let now = (game.number("yours"), game.number("theirs"));
        if std::mem::replace(&mut score, now) != now {
            latest_point = game.seconds();
        }
        assert!(game.seconds() - latest_point < 60.0);
    }
    assert!(top_speed > 10.0, "a rally speeds up");
}

#[test]
fn the_fastest_ball_cannot_go_through_the_paddle() {
    for tenths in 0..10 {
        let mut game = Game::new("pong", 5);
        game.set("waiting", Value::Boolean(false));
        game.set("P", Vec2::new(0.9, -3.0 + 0.03 * f64::from(tenths)));
        game.set("v", Vec2::new(0.0, -17.0));
        game.hold(Controls::default(), 12);
        assert_eq!((game.vector("v").y, game.number("theirs")), (17.0, 0.0));
    }
}

#[test]
fn the_first_serve_reaches_the_opponent_and_comes_back_to_a_player_who_keeps_still() {
    for seed in 0..20 {
        let mut game = Game::new("pong", seed);
        game.hold(pressing_fire(), 2);
        game.hold(Controls::default(), 240);
        assert_eq!(game.number("theirs"), 0.0, "seed {seed}");
    }
}

#[test]
fn the_suggested_curve_is_no_bounce_wherever_it_is_put() {
    let source = crate::testing::built_in("pong").source.to_string();
    for comment in ["# Keep the velocity", "# Move the ball.", "# Bounce off your paddle.", "# The ball waits"] {
        let (before, after) = source.split_at(source.rfind(comment).unwrap());
        let mut game = Game::new("pong", 1);
        game.lesson = Lesson::parse("pong", &format!("{before}v.x += 3 * keys.x * dt\n{after}")).unwrap();
        game.set("waiting", Value::Boolean(false));
        game.set("v", Vec2::new(0.0, 6.0));
        game.hold(Controls { keys: [1, 0], ..Controls::default() }, 30);
        assert!((game.vector("v") - Vec2::new(1.5, 6.0)).length() < 1e-9, "{comment}");
        assert_eq!(game.number("flash"), 0.0);
    }
}
