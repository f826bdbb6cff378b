use std::f64::consts::TAU;

use fastrand::Rng;

use super::*;
use crate::geometry::{Location, Segment, Vec2, edges, locate};
use crate::testing::{assert_near, between, vector};

const DOWN: Vec2 = Vec2::new(0.0, -10.0);

fn wall(x0: f64, y0: f64, x1: f64, y1: f64) -> Segment {
    Segment::new(Vec2::new(x0, y0), Vec2::new(x1, y1))
}

/// A fall of 5, which takes one second.
fn dropped(bounce: f64) -> Launch {
    Launch { gravity: DOWN, bounce, walls: vec![wall(-50.0, 0.0, 50.0, 0.0)], ..Launch::new(Vec2::new(0.0, 5.5), 0.5) }
}

fn at(launch: &Launch, time: f64) -> State {
    Ball::new(launch.clone()).unwrap().at(time).unwrap()
}

fn energy(launch: &Launch, state: State) -> f64 {
    state.velocity.dot(state.velocity) / 2.0 - launch.gravity.dot(state.position)
}

/// A ball in a closed room round the origin, and the room's corners.
fn random_room(rng: &mut Rng, jagged: bool) -> (Launch, Vec<Vec2>) {
    let count = rng.u32(5..14);
    let corner = |i: u32| {
        Vec2::polar(
            if jagged { between(rng, 2.5, 9.0) } else { 7.0 },
            (f64::from(i) + 0.5 * rng.f64()) * TAU / f64::from(count),
        )
    };
    let corners: Vec<Vec2> = (0..count).map(corner).collect();
    let mut launch = Launch::new(vector(rng, 0.3), between(rng, 0.05, 0.6));
    launch.velocity = Vec2::polar(10_f64.powf(between(rng, -1.0, 3.0)), between(rng, 0.0, TAU));
    launch.gravity = Vec2::polar([0.0, 10.0, 10.0, 40.0][rng.usize(..4)], between(rng, 0.0, TAU));
    launch.bounce = [0.0, 1.0, rng.f64(), rng.f64()][rng.usize(..4)];
    launch.friction = [0.0, rng.f64()][rng.usize(..2)];
    launch.walls = edges(&corners).collect();
    (launch, corners)
}

#[test]
fn each_bounce_reaches_e_squared_of_the_last_height() {
    let (e, ball) = (0.8_f64, Ball::new(dropped(0.8)).unwrap());
    let mut landing = 1.0;
    for bounce in 1..=6 {
        let top = ball.at(landing + e.powi(bounce)).unwrap();
        assert_near(top.position, Vec2::new(0.0, 0.5 + 5.0 * e.powi(2 * bounce)), 1e-9);
        assert_eq!(top.bounces, bounce as u32);
        landing += 2.0 * e.powi(bounce);
    }
}

#[test]
fn endless_bounces_end_when_the_series_says() {
    for e in [0.0, 0.3, 0.5, 0.8, 0.95] {
        let stops = Ball::new(Launch { rest: 0.0, ..dropped(e) }).unwrap().rest_time(100.0).unwrap();
        assert!((stops - (1.0 + e) / (1.0 - e)).abs() < 1e-4, "e = {e} stopped at {stops}");
    }
}

#[test]
fn a_bounce_under_a_tenth_of_the_ball_is_dropped() {
    // The heights are 1.25, 0.3125 and then 0.078, which is under 0.1.
    let ball = Ball::new(dropped(0.5)).unwrap();
    assert!((ball.rest_time(10.0).unwrap() - 2.5).abs() < 1e-12);
    assert_eq!(ball.at(10.0).unwrap().bounces, 2);
}

#[test]
fn a_slide_follows_the_slope_less_its_friction() {
    // On a 3-4-5 slope, gravity pulls with 6 and presses with 8.
    let normal = Vec2::new(0.6, 0.8);
    for (friction, acceleration) in [(0.0, 6.0), (0.5, 2.0), (0.8, 0.0)] {
        let launch = Launch { at: normal * 0.5, friction, walls: vec![wall(-8.0, 6.0, 80.0, -60.0)], ..dropped(0.5) };
        assert_near(at(&launch, 2.0).position, launch.at + Vec2::new(0.8, -0.6) * (acceleration * 2.0), 1e-9);
    }
}

#[test]
fn a_fast_ball_leaves_either_end_of_a_ledge_on_a_parabola() {
    for way in [1.0, -1.0] {
        let launch = Launch {
            at: Vec2::new(0.0, 0.5),
            velocity: Vec2::new(4.0 * way, 0.0),
            walls: vec![wall(-4.0, 0.0, 4.0, 0.0)],
            ..dropped(0.5)
        };
        assert_near(at(&launch, 2.0).position, Vec2::new(8.0 * way, -4.5), 1e-9);
    }
}

#[test]
fn a_ball_settles_at_the_bottom_of_a_v() {
    for (bounce, half_width) in [(0.0, 5.0_f64), (0.6, 5.0), (0.5, 2.0), (0.3, 12.0)] {
        let walls = vec![wall(-half_width, 5.0, 0.0, 0.0), wall(0.0, 0.0, half_width, 5.0)];
        let state = at(&Launch { at: Vec2::new(0.9, 5.5), walls, ..dropped(bounce) }, 60.0);
        assert_near(state.position, Vec2::new(0.0, 0.5 * half_width.hypot(5.0) / half_width), 1e-6);
        assert_eq!(state.velocity, Vec2::ZERO);
    }
}

#[test]
fn a_ball_bounces_off_a_walls_end_as_off_a_point() {
    // The centre is at (-0.4, 0.3) when it touches, so the normal is (-0.8, 0.6).
    let launch = Launch {
        velocity: Vec2::new(1.0, 0.0),
        walls: vec![wall(0.0, 0.0, 0.0, -5.0)],
        ..Launch::new(Vec2::new(-2.0, 0.3), 0.5)
    };
    assert_near(at(&launch, 2.0).velocity, Vec2::new(-0.28, 0.96), 1e-12);
}

#[test]
fn no_ball_escapes_a_room_sinks_into_a_wall_or_gains_energy() {
    let mut rng = Rng::with_seed(11);
    for case in 0..600 {
        let (launch, corners) = random_room(&mut rng, case % 2 == 0);
        let ball = Ball::new(launch.clone()).unwrap();
        let mut before = energy(&launch, ball.at(0.0).unwrap());
        let slack = 1e-9 * (before.abs() + launch.gravity.length() * 10.0);
        for time in (1..=120).map(|i| f64::from(i) / 10.0) {
            let state = ball.at(time).unwrap_or_else(|why| panic!("case {case} at {time}: {why}\n{launch:?}"));
            let gap =
                launch.walls.iter().map(|w| (w.closest(state.position) - state.position).length()).fold(9.0, f64::min);
            assert_eq!(locate(state.position, &corners), Some(Location::Inside), "case {case} at {time}");
            assert!(gap > launch.radius - 1e-8, "case {case} overlaps by {} at {time}", launch.radius - gap);
            assert!(energy(&launch, state) <= before + slack, "case {case} gains energy at {time}");
            before = energy(&launch, state);
        }
    }
}

#[test]
fn turning_and_moving_the_scene_turns_and_moves_the_path() {
    let mut rng = Rng::with_seed(12);
    for case in 0..400 {
        let (launch, _) = random_room(&mut rng, case % 2 == 0);
        let (axis, shift) = (Vec2::polar(1.0, between(&mut rng, 0.0, TAU)), vector(&mut rng, 20.0));
        let turn = |v: Vec2| axis * v.x + axis.perp() * v.y;
        let walls = launch.walls.iter().map(|w| Segment::new(turn(w.start) + shift, turn(w.end) + shift)).collect();
        let moved = Launch {
            at: turn(launch.at) + shift,
            velocity: turn(launch.velocity),
            gravity: turn(launch.gravity),
            walls,
            ..launch.clone()
        };
        // Each bounce off a corner magnifies rounding, so the paths are compared over the first few.
        let ball = Ball::new(launch).unwrap();
        let impacts = std::iter::successors(ball.impact_after(0.0, 3.0), |last| ball.impact_after(last.time, 3.0));
        let end = impacts.map(|impact| impact.time).nth(6).unwrap_or(3.0);
        for share in [0.3, 0.6, 0.99] {
            let (got, want) = (at(&moved, end * share).position, turn(ball.at(end * share).unwrap().position) + shift);
            assert!((got - want).length() < 1e-5, "case {case}: {got:?} against {want:?}");
        }
    }
}

#[test]
fn the_answer_does_not_depend_on_what_was_asked_before() {
    let mut rng = Rng::with_seed(13);
    let launch = Launch { bounce: 1.0, velocity: Vec2::new(40.0, 9.0), ..random_room(&mut rng, true).0 };
    let ball = Ball::new(launch.clone()).unwrap();
    for time in (0..40).map(|_| between(&mut rng, 0.0, 100.0)) {
        assert_eq!(ball.at(time).unwrap(), at(&launch, time));
    }
}

#[test]
fn a_query_takes_100_000_impacts_and_then_says_when_there_are_too_many() {
    // The centre has a gap of 1 to cross, a thousand times a second.
    let walls = vec![wall(-1.0, -1.0, -1.0, 1.0), wall(1.0, -1.0, 1.0, 1.0)];
    let ball = Ball::new(Launch { velocity: Vec2::new(1_000.0, 0.0), walls, ..Launch::new(Vec2::ZERO, 0.5) }).unwrap();
    assert_eq!(ball.at(100.0).unwrap().bounces, 100_000);
    assert_eq!(ball.at(1e6), Err(Error::TooManyImpacts));
    assert_eq!(ball.at(1.0).unwrap().bounces, 1_000);
}

#[test]
fn a_ball_that_fits_its_gap_exactly_does_not_hang() {
    let walls = vec![wall(-0.5, -90.0, -0.5, 9.0), wall(0.5, -90.0, 0.5, 9.0)];
    let state = at(&Launch { velocity: Vec2::new(3.0, 0.0), walls, ..dropped(1.0) }, 1.0);
    assert_near(state.position, Vec2::new(0.0, 0.5), 1e-9);
}

#[test]
fn a_bad_launch_says_why() {
    let refusal = |launch| Ball::new(launch).unwrap_err();
    assert_eq!(refusal(Launch { at: Vec2::new(0.0, 0.4), ..dropped(0.5) }), Error::InsideWall);
    assert_eq!(refusal(Launch { radius: -1.0, ..dropped(0.5) }), Error::Radius);
    assert_eq!(refusal(dropped(1.1)), Error::Bounce);
    assert_eq!(refusal(dropped(f64::NAN)), Error::Bounce);
    assert_eq!(refusal(Launch { friction: -1.0, ..dropped(0.5) }), Error::Friction);
    assert_eq!(Ball::new(Launch { start: 2.0, ..dropped(0.5) }).unwrap().at(1.0), Err(Error::BeforeLaunch));
}

#[test]
fn impacts_are_found_in_both_directions() {
    let ball = Ball::new(dropped(0.5)).unwrap();
    let times =
        [ball.impact_after(0.0, 9.0), ball.impact_after(1.0, 9.0), ball.impact_before(2.0), ball.impact_before(9.0)];
    assert_eq!(times.map(|impact| (impact.unwrap().time * 1e9).round() / 1e9), [1.0, 2.0, 1.0, 2.5]);
    assert!(
        ball.impact_after(2.5, 9.0).is_none() && ball.impact_before(1.0).is_none() && ball.impact_at(1.5).is_none()
    );
    assert_near(ball.impact_at(2.0).unwrap().arriving, Vec2::new(0.0, -5.0), 1e-12);
}

const NAIVE: Frames =
    Frames { rate: 10.0, push_out: false, approaching: false, average: false, sweep: false, settle: false };
const MENDED: Frames = Frames { push_out: true, approaching: true, average: true, sweep: true, settle: true, ..NAIVE };

fn stepped(launch: &Launch, frames: Frames, time: f64) -> State {
    at(&Launch { frames: Some(frames), ..launch.clone() }, time)
}

#[test]
fn a_stepped_ball_gains_half_g_squared_dt_squared_of_energy_a_frame_until_it_averages() {
    let launch = dropped(1.0);
    let gain = |frames| energy(&launch, stepped(&launch, frames, 0.85)) - 55.0;
    assert!((gain(NAIVE) - 8.0 * 0.5).abs() < 1e-9);
    assert!(gain(Frames { average: true, ..NAIVE }).abs() < 1e-9);
}

#[test]
fn a_stepped_ball_sticks_in_a_wall_until_either_fix() {
    let launch =
        Launch { at: Vec2::new(0.0, 0.8), velocity: Vec2::new(0.0, -7.0), gravity: Vec2::ZERO, ..dropped(0.5) };
    let stuck = stepped(&launch, NAIVE, 3.0);
    assert!(stuck.position.y < 0.5 && stuck.bounces == 30);
    for frames in [Frames { push_out: true, ..NAIVE }, Frames { approaching: true, ..NAIVE }] {
        assert_eq!(stepped(&launch, frames, 3.0).velocity, Vec2::new(0.0, 3.5));
    }
}

#[test]
fn a_stepped_ball_skips_a_thin_wall_until_it_sweeps() {
    let launch =
        Launch { at: Vec2::new(0.0, 1.0), velocity: Vec2::new(0.0, -20.0), gravity: Vec2::ZERO, ..dropped(1.0) };
    assert_near(stepped(&launch, NAIVE, 0.1).position, Vec2::new(0.0, -1.0), 1e-12);
    assert_near(stepped(&launch, Frames { sweep: true, ..NAIVE }, 0.1).position, Vec2::new(0.0, 2.0), 1e-12);
}

#[test]
fn a_stepped_ball_trembles_until_it_settles() {
    let (launch, restless) =
        (Launch { at: Vec2::new(0.0, 1.2), ..dropped(0.6) }, Frames { settle: false, sweep: false, ..MENDED });
    assert!(stepped(&launch, restless, 60.0).bounces > stepped(&launch, restless, 50.0).bounces + 10);
    for frames in [MENDED, Frames { settle: true, ..restless }] {
        let state = stepped(&launch, frames, 60.0);
        assert_near(state.position + state.velocity, Vec2::new(0.0, 0.5), 1e-9);
    }
}

#[test]
fn with_every_fix_a_stepped_ball_follows_the_exact_one() {
    let launch = Launch { velocity: Vec2::new(1.0, 0.3), ..dropped(0.8) };
    assert_near(stepped(&launch, MENDED, 4.0).position, at(&launch, 4.0).position, 1e-9);
}
