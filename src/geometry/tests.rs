use fastrand::Rng;

use super::*;
use crate::testing::{assert_near, between, vector};

fn pairs() -> impl Iterator<Item = (Vec2, Vec2)> {
    let mut rng = Rng::with_seed(1);
    (0..2_000).map(move |_| (vector(&mut rng, 10.0), vector(&mut rng, 10.0)))
}

fn points(coordinates: &[(f64, f64)]) -> Vec<Vec2> {
    coordinates.iter().map(|&(x, y)| Vec2::new(x, y)).collect()
}

#[test]
fn dot_and_cross_are_the_lengths_times_cosine_and_sine() {
    for (a, b) in pairs() {
        let (angle, lengths) = (a.angle(b).unwrap(), a.length() * b.length());
        assert_near(Vec2::new(a.dot(b), a.cross(b).abs()), Vec2::polar(lengths, angle), 1e-11);
        assert_eq!(a.cross(b), -b.cross(a));
        assert_eq!(a.dot(a.perp()), 0.0);
    }
}

#[test]
fn a_vector_is_its_length_at_its_heading() {
    for (v, _) in pairs() {
        assert_near(Vec2::polar(v.length(), v.heading().unwrap()), v, 1e-13);
        assert_near(v.unit().unwrap() * v.length(), v, 1e-13);
    }
}

#[test]
fn a_projection_is_parallel_and_leaves_a_perpendicular_part() {
    for (v, onto) in pairs() {
        let p = v.project(onto).unwrap();
        assert_near(Vec2::new(p.cross(onto), (v - p).dot(onto)), Vec2::ZERO, 1e-12);
        assert_near(p.project(onto * -3.0).unwrap(), p, 1e-13);
    }
}

#[test]
fn a_reflection_keeps_the_speed_undoes_itself_and_takes_either_normal() {
    for (v, n) in pairs() {
        let r = v.reflect(n).unwrap();
        assert_near(Vec2::new(r.length(), r.dot(n)), Vec2::new(v.length(), -v.dot(n)), 1e-12);
        assert_near(r.reflect(n).unwrap(), v, 1e-12);
        assert_near(v.reflect(n * -7.0).unwrap(), r, 1e-12);
    }
}

#[test]
fn the_zero_vector_has_no_direction() {
    let (v, zero) = (Vec2::new(1.0, 2.0), Vec2::ZERO);
    assert_eq!((zero.unit(), v.project(zero), v.reflect(zero)), (None, None, None));
    assert_eq!((zero.heading(), v.angle(zero), side(v, zero, zero)), (None, None, None));
}

#[test]
fn the_tiniest_and_hugest_vectors_have_a_direction() {
    for size in [1e-320, 1e-200, 1e200, 4e307] {
        assert_near(Vec2::new(3.0 * size, 4.0 * size).unit().unwrap(), Vec2::new(0.6, 0.8), 1e-3);
    }
}

#[test]
fn no_point_of_a_segment_is_nearer_than_the_closest() {
    let mut rng = Rng::with_seed(2);
    for (a, b) in pairs() {
        let (p, share) = (vector(&mut rng, 15.0), rng.f64());
        let closest = Segment::new(a, b).closest(p);
        assert!((closest - p).length() <= (a + (b - a) * share - p).length() + 1e-12);
        assert!((closest - a).length() + (closest - b).length() <= (b - a).length() + 1e-12);
    }
}

#[test]
fn toward_never_overshoots() {
    let target = Vec2::new(3.0, 4.0);
    assert_near(Vec2::ZERO.toward(target, 2.5), Vec2::new(1.5, 2.0), 1e-15);
    assert_eq!(Vec2::ZERO.toward(target, 6.0), target);
}

#[test]
fn side_agrees_with_whole_number_arithmetic_on_decimals() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..5_000 {
        let [ax, ay, dx, dy] = [(); 4].map(|()| rng.i64(-300..300));
        let (k, nudge) = (rng.i64(-3..4), rng.i64(-1..2));
        let at = |x: i64, y: i64| Vec2::new(x as f64 / 100.0, y as f64 / 100.0);
        let want = [Side::Right, Side::On, Side::Left][((dx * nudge).signum() + 1) as usize];
        let got = side(at(ax + k * dx, ay + k * dy + nudge), at(ax, ay), at(ax + dx, ay + dy));
        assert_eq!(got, ((dx, dy) != (0, 0)).then_some(want));
    }
}

#[test]
fn side_tells_apart_points_one_bit_from_the_line() {
    let (a, b, x) = (Vec2::new(12.0, 12.0), Vec2::new(24.0, 24.0), 1.0_f64 / 3.0);
    let sides = [x.next_up(), x, x.next_down()].map(|y| side(Vec2::new(x, y), a, b).unwrap());
    assert_eq!(sides, [Side::Left, Side::On, Side::Right]);
}

#[test]
fn winding_is_the_total_turn_and_even_odd_is_its_parity() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..2_000 {
        let corners: Vec<Vec2> = (0..rng.usize(3..10)).map(|_| vector(&mut rng, 5.0)).collect();
        let p = vector(&mut rng, 4.0);
        let turn = |e: Segment| (e.start - p).cross(e.end - p).atan2((e.start - p).dot(e.end - p));
        let turns = (edges(&corners).map(turn).sum::<f64>() / std::f64::consts::TAU).round() as i32;
        assert_eq!(winding(p, &corners), Some(turns));
        assert_eq!(locate(p, &corners), Some(if turns % 2 == 0 { Location::Outside } else { Location::Inside }));
        assert_eq!(crossings(p, &corners).unwrap().len() % 2, turns.unsigned_abs() as usize % 2);
    }
}

#[test]
fn corners_edges_and_flat_polygons_are_boundary() {
    let diamond = points(&[(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)]);
    for (x, y, want) in [
        (0.95, 0.05, Location::Boundary),
        (0.0, 1.0, Location::Boundary),
        (0.0, 0.0, Location::Inside),
        (-2.0, 0.0, Location::Outside),
        (-2.0, 1.0, Location::Outside),
    ] {
        assert_eq!(locate(Vec2::new(x, y), &diamond), Some(want), "({x}, {y})");
    }
    assert_eq!(locate(Vec2::new(1.0, 1.0), &points(&[(0.0, 0.0), (2.0, 2.0), (3.0, 3.0)])), Some(Location::Boundary));
}

#[test]
fn points_in_order_round_a_circle_are_convex_but_a_star_is_not() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..200 {
        let mut corners: Vec<Vec2> =
            (0..5).map(|i| Vec2::polar(3.0, f64::from(i) * 1.25 + between(&mut rng, 0.0, 0.5))).collect();
        assert!(convex(&corners) && !convex(&[0, 2, 4, 1, 3].map(|i| corners[i])));
        corners.reverse();
        assert!(convex(&corners));
    }
}
