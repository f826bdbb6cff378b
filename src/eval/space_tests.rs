//! Vectors and figures in space, curves, and what a lesson shows of balls that hit each other.

use fastrand::Rng;

use crate::expr::{Env, Notation, Outcome, Scope, Value, parse};
use crate::figure::{FLAT_AXES, Figure, Shape, Snap, Viewpoint};
use crate::geometry::{Vec2, Vec3};
use crate::lesson::*;
use crate::testing::{assert_near, between, diagnostics, scene};

fn value(text: &str) -> Outcome {
    Env::default().eval(
        &parse(text, 0..text.len(), &Scope::default()).unwrap_or_else(|diagnostic| panic!("{text}: {diagnostic}")),
    )
}

fn seen_from(lesson: &Lesson, viewpoint: Viewpoint) -> Figure {
    lesson.evaluate(0, &Inputs { viewpoint: Some(viewpoint), ..Inputs::default() }, Notation::DEFAULT).figure
}

#[test]
fn each_function_has_its_meaning_in_space() {
    for (text, wanted) in [
        ("2i + 3j - k", "(2, 3, -1)"),
        ("i × j", "(0, 0, 1)"),
        ("velocity(item(collide([ball((-4, 0), (4, 0), bounce: 0), ball((0, 0))]), 1), 2)", "(2, 0)"),
        ("(1, 2, 2) × (2, -1, 3)", "(8, 1, -5)"),
        ("angle((1, 1, 0), (0, 1, 1))", "60°"),
        ("rotate((1, 0, 0), 120°, (1, 1, 1))", "(0, 1, 0)"),
        ("reflect((1, -2, 3), (0, 5, 0))", "(1, 2, 3)"),
        ("closest((9, 1, 5), (0, 0, 0), (4, 0, 0))", "(4, 0, 0)"),
        ("intersection((0, 0, 0), (1, 1, 1), (4, 0, 2), (3, 1, 2))", "(2, 2, 2)"),
        ("area([(0, 0, 0), (3, 0, 4), (3, 2, 4), (0, 2, 0)])", "10"),
        ("centroid([(0, 0, 0), (3, 0, 4), (3, 2, 4), (0, 2, 0)])", "(1.5, 1, 2)"),
    ] {
        assert_eq!(value(text), value(wanted), "{text}");
    }
    for (text, words) in [
        ("intersection((0, 0, 0), (1, 0, 0), (0, 0, 1), (0, 1, 1))", "skew"),
        ("area([(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)])", "one plane"),
        ("area([(0, 0, 0), (1, 0, 1), (1, 0, 0), (0, 0, 1)])", "cross"),
        ("ball(at: (0, 0), walls: [segment((-9, 0), (9, 0))], gravity: (0, -9))", "would fit at (0, 0.5)"),
        ("collide([ball(at: (0, 0))], masses: [1, 2])", "one mass for each"),
    ] {
        assert!(value(text).unwrap_err().to_string().contains(words), "{text}");
    }
}

#[test]
fn a_mark_that_mixes_two_components_with_three_says_how_to_fix_it() {
    for statement in ["arrow b from a", "segment b to a"] {
        let found = diagnostics(&format!("# T\n## S\n```scene\na = (1, 2)\nb = (1, 2, 3)\n{statement}\n```\n"));
        assert!(found[0].2.contains("`(v.x, v.y, 0)`"), "{statement}: {found:?}");
    }
    assert!(diagnostics("# T\n## S\n```scene\nw = k * (1, 2)\n```\n")[0].2.contains("unless you define it"));
}

#[test]
fn a_working_in_space_is_exact() {
    let lesson = scene("v = (1, 1, 1)\nwork unit(v)");
    let shown = lesson.evaluate(0, &Inputs::default(), Notation { shows_exact: true, ..Notation::DEFAULT });
    assert!(shown.workings.last().unwrap().plain.ends_with("= (√3/3, √3/3, √3/3) ≈ (0.58, 0.58, 0.58)"));
}

#[test]
fn each_named_view_shows_two_components_as_they_are() {
    let lesson = scene("point (2, 3, 6)");
    for (viewpoint, x, y) in [(Viewpoint::TOP, 2.0, 3.0), (Viewpoint::FRONT, 2.0, 6.0), (Viewpoint::SIDE, 3.0, 6.0)] {
        let figure = seen_from(&lesson, viewpoint);
        assert_eq!(figure.marks[0].shape, Shape::Point(Vec2::new(x, y)));
        assert!(figure.view.contains(Vec2::new(x, y)));
    }
    // The axes are right-handed: from above, z points at the viewer.
    assert_eq!(Viewpoint::TOP.towards_viewer(), Vec3::new(0.0, 0.0, 1.0));
}

#[test]
fn each_grip_follows_the_pointer_and_changes_only_its_own_components() {
    let (lesson, mut rng) = (scene("drag v = (1, 2, 3)\narrow v from (0, 1, -1)"), Rng::with_seed(3));
    for _ in 0..50 {
        let viewpoint = Viewpoint::new(between(&mut rng, 0.0, 360.0), between(&mut rng, 15.0, 75.0)).unwrap();
        let figure = seen_from(&lesson, viewpoint);
        for (handle, wanted) in figure.handles.iter().zip([Vec3::new(-1.5, 0.5, 3.0), Vec3::new(1.0, 2.0, 1.5)]) {
            let moved =
                handle.dragged_to(viewpoint.project(wanted + Vec3::new(0.0, 1.0, -1.0)), Snap::Grid, figure.view);
            assert_eq!(handle.input_value(moved), Value::from(wanted));
        }
    }
    let front = seen_from(&lesson, Viewpoint::FRONT);
    assert_eq!(front.handles[0].dragged_to(Vec2::new(-2.0, 0.0), Snap::Grid, front.view), Vec2::new(-2.0, 2.0));
    assert_eq!(seen_from(&lesson, Viewpoint::TOP).handles.len(), 1);
}

#[test]
fn an_angle_lies_in_the_plane_of_its_vectors() {
    let lesson = scene("angle from (2, 0, 0) to (1, 0, 1)");
    let mark = &seen_from(&lesson, Viewpoint::FRONT).marks[0];
    assert!(matches!(mark.shape, Shape::Angle { axes: FLAT_AXES, .. }), "{mark:?}");
    assert_eq!(mark.label.as_ref().unwrap().to_string(), "45°");
}

#[test]
fn the_right_hand_rule_tilts_its_flat_figure_into_space() {
    let lesson = Lesson::parse("right-hand", include_str!("../../tests/samples/right-hand.md")).unwrap();
    let step = lesson.find_step("right-hand").unwrap();
    let tilt = |place: f64| {
        let figure =
            lesson.evaluate(step, &Inputs { transition: Some(place), ..Inputs::default() }, Notation::DEFAULT).figure;
        figure.space.unwrap().viewpoint.tilt
    };
    assert_eq!([tilt(0.0), tilt(0.5)], [90.0, 59.0]);
}

#[test]
fn a_curve_follows_its_formula_and_breaks_where_that_does() {
    let paths = |statement: &str| -> Vec<Vec<Vec2>> {
        seen_from(&scene(statement), Viewpoint::TOP).marks.iter().map(|mark| mark.shape.points()).collect()
    };
    assert_eq!(scene("curve y = tan(x)\ncurve y = 1 / (x - 0.123) from -1 to 1").view(0).size(), Vec2::new(12.0, 10.0));
    let parabola = paths("curve y = x^2 from -2 to 2");
    assert!(parabola.len() == 1 && parabola[0].iter().all(|point| (point.y - point.x * point.x).abs() < 1e-9));
    assert_eq!(
        ["1 / (x - 0.123)", "floor(x / 2 + 0.3)", "100x"]
            .map(|height| paths(&format!("curve y = {height} from -1 to 1")).len()),
        [2, 2, 1]
    );
    assert_near(paths("curve y = sqrt(2 - x^2) from -3 to 3")[0][0], Vec2::new(-(2.0_f64.sqrt()), 0.0), 1e-3);
}

#[test]
fn an_impact_of_two_balls_is_explained_with_both_of_their_velocities() {
    let lesson = scene(
        "play t for 3 seconds\nballs = collide([ball(at: (-3, 0), velocity: (2, 0)), ball(at: (0, 0))], masses: [1, 3])\neach b in balls: ball b",
    );
    assert_eq!(lesson.impact(0, &Inputs::default(), Some(3.0)), Some(1.0));
    let workings = lesson.evaluate(0, &Inputs { time: 1.0, ..Inputs::default() }, Notation::DEFAULT).workings;
    let results: Vec<&str> =
        workings.iter().rev().take(3).filter_map(|working| working.plain.rsplit(" = ").next()).collect();
    assert_eq!(results, ["(1, 0)", "(-1, 0)", "3"]);
}
