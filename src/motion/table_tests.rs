//! Balls that hit each other, and balls of no size.

use fastrand::Rng;

use super::*;
use crate::geometry::{Segment, Vec2, edges};
use crate::testing::{assert_near, between};

fn moving(x: f64, y: f64, across: f64, up: f64) -> Launch {
    Launch { velocity: Vec2::new(across, up), ..Launch::new(Vec2::new(x, y), 0.5) }
}

fn velocities(balls: &[Ball], time: f64) -> Vec<Vec2> {
    balls.iter().map(|ball| ball.at(time).unwrap().velocity).collect()
}

fn square(half: f64) -> Vec<Segment> {
    edges(&[(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| Vec2::new(x, y) * half)).collect()
}

/// Twenty-five balls of many sizes and masses, which start inwards from a grid.
fn crowd(rng: &mut Rng, walls: &[Segment], wall_bounce: f64) -> Vec<(Launch, f64)> {
    let ball = |index: i32| {
        let at = Vec2::new(f64::from(index % 5 - 2), f64::from(index / 5 - 2)) * 1.2;
        let velocity = Vec2::new(between(rng, -1.0, 1.0), between(rng, -1.0, 1.0)) - at;
        let launch = Launch::new(at, between(rng, 0.3, 0.6));
        (Launch { velocity, walls: walls.into(), bounce: wall_bounce, ..launch }, between(rng, 0.2, 5.0))
    };
    (0..25).map(ball).collect()
}

#[test]
fn a_head_on_hit_gives_the_textbooks_velocities() {
    for (m1, m2, e) in [(1.0, 1.0, 1.0), (1.0, 3.0, 1.0), (2.0, 5.0, 0.5), (4.0, 1.0, 0.0)] {
        let balls =
            Ball::colliding(vec![(moving(-3.0, 0.0, 3.0, 0.0), m1), (moving(2.0, 0.0, -1.0, 0.0), m2)], e).unwrap();
        let momentum = 3.0 * m1 - m2;
        let after = velocities(&balls, 1.5);
        assert_near(after[0], Vec2::new((momentum - 4.0 * e * m2) / (m1 + m2), 0.0), 1e-12);
        assert_near(after[1], Vec2::new((momentum + 4.0 * e * m1) / (m1 + m2), 0.0), 1e-12);
        assert_eq!(balls[0].impact_after(0.0, 9.0).unwrap().time, 1.0);
        assert_eq!(balls[1].impact_before(2.0).unwrap().other_ball.unwrap().masses, [m2, m1]);
    }
}

#[test]
fn a_glancing_hit_on_an_equal_still_ball_leaves_at_a_right_angle() {
    let balls =
        Ball::colliding(vec![(moving(-5.0, 0.0, 5.0, 0.0), 1.0), (moving(0.8, 0.6, 0.0, 0.0), 1.0)], 1.0).unwrap();
    let after = velocities(&balls, 2.0);
    assert_near(after[0], Vec2::new(1.8, -2.4), 1e-12);
    assert_near(after[1], Vec2::new(3.2, 2.4), 1e-12);
}

#[test]
fn balls_that_touch_at_once_bounce_a_pair_at_a_time_in_the_order_of_their_list() {
    let row = [
        moving(-2.0, 0.0, 1.0, 0.0),
        moving(0.0, 0.0, 0.0, 0.0),
        moving(1.0, 0.0, 0.0, 0.0),
        moving(2.0, 0.0, 0.0, 0.0),
    ];
    let cradle = Ball::colliding(row.map(|ball| (ball, 1.0)).into(), 1.0).unwrap();
    assert_eq!(velocities(&cradle, 2.0), [0.0, 0.0, 0.0, 1.0].map(|x| Vec2::new(x, 0.0)));
    assert!(!cradle[1].impact_at(1.0).unwrap().alone);

    // The ball that is listed first takes 0.8 of 5. The other takes the part of (1.8, −2.4) along (0.8, −0.6).
    let fork = [moving(-5.0, 0.0, 5.0, 0.0), moving(0.8, 0.6, 0.0, 0.0), moving(0.8, -0.6, 0.0, 0.0)];
    let after = velocities(&Ball::colliding(fork.map(|ball| (ball, 1.0)).into(), 1.0).unwrap(), 2.0);
    assert!((after[1].length() - 4.0).abs() < 1e-9 && (after[2].length() - 2.88).abs() < 1e-9, "{after:?}");
}

#[test]
fn momentum_is_kept_energy_never_rises_and_nothing_overlaps_or_escapes() {
    let mut rng = Rng::with_seed(5);
    for round in 0..40 {
        let walls = if round % 2 == 0 { square(3.2) } else { Vec::new() };
        let bounce = [1.0, 0.9, 0.5, 0.1, 0.0][round % 5];
        let crowd = crowd(&mut rng, &walls, [1.0, 0.7, 0.0][round % 3]);
        let balls = Ball::colliding(crowd.clone(), bounce).unwrap();
        let (mut momentum_before, mut energy_before) = (None, f64::INFINITY);
        for time in (0..100).map(|moment| f64::from(moment) * 0.05) {
            let states: Vec<State> = balls
                .iter()
                .map(|ball| ball.at(time).unwrap_or_else(|why| panic!("round {round} at {time}: {why}")))
                .collect();
            let with_masses = || states.iter().zip(&crowd).map(|(state, (_, mass))| (state.velocity, *mass));
            let momentum = with_masses().fold(Vec2::ZERO, |sum, (velocity, mass)| sum + velocity * mass);
            let energy: f64 = with_masses().map(|(velocity, mass)| mass * velocity.dot(velocity) / 2.0).sum();
            assert!(energy <= energy_before * (1.0 + 1e-12), "round {round}");
            energy_before = energy;
            if walls.is_empty() {
                assert_near(momentum, *momentum_before.get_or_insert(momentum), 1e-9);
            }
            for (index, (state, (launch, _))) in states.iter().zip(&crowd).enumerate() {
                assert!(walls.is_empty() || state.position.largest() + launch.radius < 3.2 + 1e-8, "round {round}");
                for (other, (other_launch, _)) in states[..index].iter().zip(&crowd) {
                    assert!(
                        (state.position - other.position).length() > launch.radius + other_launch.radius - 1e-8,
                        "round {round}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_cluster_that_would_collapse_goes_on_at_the_speed_of_its_centre_of_mass() {
    // Three balls in a line collapse if the restitution is under 7 − 4√3, which is about 0.072.
    let line = [moving(-2.0, 0.0, 2.0, 0.0), moving(0.0, 0.0, 0.0, 0.0), moving(2.1, 0.0, -1.0, 0.0)];
    let balls = Ball::colliding(line.map(|ball| (ball, 1.0)).into(), 0.02).unwrap();
    velocities(&balls, 100.0).into_iter().for_each(|velocity| assert_near(velocity, Vec2::new(1.0 / 3.0, 0.0), 1e-6));
    assert!(balls[1].at(100.0).unwrap().bounces < 60);
}

#[test]
fn an_answer_does_not_depend_on_what_was_asked_before() {
    let [fresh, scrubbed] =
        [(); 2].map(|()| Ball::colliding(crowd(&mut Rng::with_seed(6), &square(3.2), 1.0), 1.0).unwrap());
    for time in [9.0, 0.3, 4.0, 12.0] {
        scrubbed[7].at(time).unwrap();
    }
    assert_eq!(velocities(&fresh, 8.0), velocities(&scrubbed, 8.0));
}

#[test]
fn what_a_table_cannot_solve_is_refused() {
    let with =
        |second: Launch, mass| Ball::colliding(vec![(moving(0.0, 0.0, 1.0, 0.0), 1.0), (second, mass)], 1.0).err();
    let still = || moving(3.0, 0.0, 0.0, 0.0);
    assert_eq!(with(Launch { gravity: Vec2::new(0.0, -10.0), ..still() }, 1.0), Some(Error::GravityOnTable));
    assert_eq!(with(Launch { start: 1.0, ..still() }, 1.0), Some(Error::NotForTable));
    assert_eq!(with(still(), 0.0), Some(Error::Mass));
    assert_eq!(with(moving(0.9, 0.0, 0.0, 0.0), 1.0), Some(Error::Overlap { first: 1, second: 2 }));
    // Two balls that just fit between two walls pass their speed to and fro for ever, in no time.
    let jammed = [-0.5, 0.5].map(|x| (Launch { walls: square(1.0), ..moving(x, 0.0, 1.0, 0.0) }, 1.0));
    assert_eq!(Ball::colliding(jammed.into(), 1.0).unwrap()[0].at(1.0), Err(Error::TooManyCollisions));
}

fn thrown(velocity: Vec2, bounce: f64) -> Ball {
    let ground = vec![Segment::new(Vec2::new(-1.0, 0.0), Vec2::new(30.0, 0.0))];
    Ball::new(Launch {
        velocity,
        bounce,
        gravity: Vec2::new(0.0, -10.0),
        walls: ground,
        ..Launch::new(Vec2::ZERO, 0.0)
    })
    .unwrap()
}

#[test]
fn a_point_thrown_from_the_ground_has_the_textbooks_range() {
    let ball = thrown(Vec2::new(5.0, 10.0), 0.5);
    let landing = ball.impact_after(0.0, 9.0).unwrap();
    assert_eq!((landing.time, landing.position, landing.normal.y), (2.0, Vec2::new(10.0, 0.0), 1.0));
    assert_near(ball.at(2.5).unwrap().position, Vec2::new(12.5, 1.25), 1e-12);
    // Its bounces are over after 4 seconds. It slides to the end of the ground at 6, and then falls.
    assert_near(ball.at(5.0).unwrap().position, Vec2::new(25.0, 0.0), 1e-6);
    assert_near(ball.at(7.0).unwrap().position, Vec2::new(35.0, -5.0), 1e-6);
    assert_near(thrown(Vec2::new(1.0, -10.0), 1.0).at(1.0).unwrap().position, Vec2::new(1.0, 5.0), 1e-12);
}

#[test]
fn a_point_slides_off_the_edge_of_a_block() {
    let launch = Launch {
        velocity: Vec2::new(1.0, 0.0),
        gravity: Vec2::new(0.0, -10.0),
        walls: square(1.0),
        ..Launch::new(Vec2::new(0.0, 1.0), 0.0)
    };
    assert_near(Ball::new(launch).unwrap().at(2.0).unwrap().position, Vec2::new(2.0, -4.0), 1e-9);
}

#[test]
fn a_point_never_leaves_a_box_even_by_a_corner() {
    let mut rng = Rng::with_seed(7);
    for round in 0..200 {
        let whole = |rng: &mut Rng, most: i32| Vec2::new(rng.i32(-most..=most).into(), rng.i32(-most..=most).into());
        let launch = Launch {
            velocity: whole(&mut rng, 4),
            gravity: whole(&mut rng, 1) * f64::from(round % 2 * 5),
            bounce: [1.0, 0.5, 0.0][round as usize % 3],
            walls: square(3.0),
            ..Launch::new(whole(&mut rng, 2), 0.0)
        };
        let ball = Ball::new(launch.clone()).unwrap();
        for time in [1.0, 3.3, 20.0] {
            assert!(
                ball.at(time).is_ok_and(|state| state.position.largest() < 3.0 + 1e-6),
                "{launch:?} at {time}: {:?}",
                ball.at(time)
            );
        }
    }
}
