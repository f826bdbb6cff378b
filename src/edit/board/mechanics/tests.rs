//! Blocks, projectiles and balls, held to the formulas of a textbook.

use super::*;
use crate::built_in::board_text;
use crate::document::all_diagnostics;
use crate::edit::{Construction, Example, Label, SelectedMark};
use crate::expr::{Notation, Value};
use crate::figure::Shape;
use crate::geometry::Vec2;
use crate::lesson::Inputs;
use crate::locale::Locale;
use crate::testing::assert_near;

struct Builder(Lesson);

impl Builder {
    fn new(statements: &str) -> Self {
        Self(Lesson::parse("board", &board_text(Locale::English, &[], statements)).unwrap())
    }

    fn example(example: Example) -> Self {
        Self(Lesson::parse("board", &example.text(Locale::English)).unwrap())
    }

    /// A block with its forces, on a segment from the origin to `B`.
    fn block() -> Self {
        let slope = Self::new("# slope\ndrag A = (0, 0)\ndrag B = (8, 2)\nsegment A to B\n");
        slope.make(Construction::Block, 0).add(Addition::AllForces)
    }

    /// Takes a change as the window does.
    fn after(change: Result<Lesson, BoardError>) -> Self {
        let lesson = change.unwrap_or_else(|why| panic!("{why}"));
        let built = Self(Board { lesson: &lesson, step: 0 }.with_bodies_updated().unwrap_or(lesson));
        assert_eq!(all_diagnostics(&built.0), [], "{}", built.0.source);
        built
    }

    fn board(&self) -> Board<'_> {
        Board { lesson: &self.0, step: 0 }
    }

    fn body(&self) -> Body {
        self.board().bodies().pop().unwrap()
    }

    fn make(&self, offer: Construction, statement: usize) -> Self {
        Self::after(self.board().make(offer, &[SelectedMark { statement, edge: None }], &self.board().opening_figure()))
    }

    fn add(&self, addition: Addition) -> Self {
        Self::after(self.board().change_body(&self.body(), &BodyChange::Add(addition)))
    }

    fn setting(&self, name: Message) -> Setting {
        self.board().settings(&self.body(), &Inputs::default()).into_iter().rfind(|it| it.name == name).unwrap()
    }

    fn set(&self, name: Message, amount: f64) -> Self {
        Self::after(self.board().change_body(&self.body(), &BodyChange::Set(self.setting(name), amount)))
    }

    fn drag(&self, name: &str, to: Vec2) -> Self {
        Self::after(self.board().open_on(&[(name.into(), Value::from(to))].into()))
    }

    fn remove(&self, name: &str) -> Self {
        Self::after(self.board().remove(self.board().entries().iter().position(|it| it.name == name).unwrap()))
    }

    fn vector(&self, name: &str) -> Vec2 {
        self.0.values(0, &Inputs::default()).get(name).unwrap().vector().unwrap()
    }

    /// The verdict and all the labels, without their spaces.
    #[track_caller]
    fn shows(&self, wanted: &[&str]) {
        let step = self.0.evaluate(0, &Inputs::default(), Notation::DEFAULT);
        assert_eq!(step.figure.notes.iter().map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
        let texts = step.figure.marks.iter().flat_map(|mark| &mark.label).chain(&step.verdict);
        let shown = texts.map(ToString::to_string).collect::<Vec<_>>().join(" | ");
        let bare = |text: &str| text.replace(char::is_whitespace, "").replace('−', "-");
        for text in wanted {
            assert!(bare(&shown).contains(&bare(text)), "no {text} in {shown}");
        }
    }
}

#[test]
fn five_kilograms_on_25_degrees_rest_or_slide_as_friction_allows() {
    // 49 cos 25° = 44.409 and 49 sin 25° = 20.708. With μ = 0.3, a = (20.708 − 13.323) / 5.
    for built in [Builder::example(Example::Slope), Builder::block().set(Message::BodySlope, 25.0)] {
        built.shows(&["5 kg", "25°", "W = 49 N", "R ≈ 44.41 N", "F ≈ 20.71 N", "at rest"]);
        built.set(Message::BodyFriction, 0.3).shows(&["F ≈ 13.32 N", "slides", "a ≈ 1.48 m/s²"]);
        built.set(Message::BodySlope, 45.0).set(Message::BodyFriction, 1.0).shows(&["at rest"]);
        built.set(Message::BodyMass, 1200.0).set(Message::BodyGravity, 10.0).shows(&["1200 kg", "W = 12000 N"]);
        built.set(Message::BodyMass, 0.2).set(Message::BodySlope, 0.0).shows(&["R = 1.96 N", "F = 0 N", "at rest"]);
    }
}

#[test]
fn the_forces_stay_true_as_the_slope_goes_all_the_way_round() {
    let block = Builder::block();
    for degrees in (0..360).step_by(30) {
        let way = crate::figure::turned(1.0, f64::from(degrees));
        let built = block.drag("B", way * 8.0);
        let (cos, sin) = (way.x.abs(), way.y.abs());
        let (normal, friction) = (built.vector("R"), built.vector("F"));
        assert!((normal.length() - 49.0 * cos).abs() < 1e-9 && normal.y >= 0.0 && normal.dot(way).abs() < 1e-9);
        assert!((friction.length() - 49.0 * sin.min(0.5 * cos)).abs() < 1e-9 && friction.y >= 0.0, "{degrees}");
        assert!(friction.cross(way).abs() < 1e-9 && built.vector("G_up").y >= 0.0, "{degrees}");
        let acceleration = built.vector("G_acceleration");
        assert!((acceleration.length() - 9.8 * (sin - 0.5 * cos).max(0.0)).abs() < 1e-9 && acceleration.y < 1e-9);
        match degrees % 180 {
            0 => built.shows(&["at rest"]),
            90 => built.shows(&["Nothing presses", "a = 9.8 m/s²"]),
            30 | 150 => built.shows(&["slides", "30°"]),
            _ => built.shows(&["slides", "60°"]),
        }
    }
}

#[test]
fn a_block_under_an_overhang_falls_and_a_triangle_keeps_its_right_angle() {
    let wedge = Builder::new("# wedge\ndrag A = (0, 0)\ndrag B = (8, 0)\ndrag C = (8, 3)\npolygon [A, B, C]\n");
    let edge = [SelectedMark { statement: 0, edge: Some(2) }];
    let built = Builder::after(wedge.board().make(Construction::Block, &edge, &wedge.board().opening_figure()));
    let built = built.add(Addition::AllForces);
    assert_near(built.set(Message::BodySlope, 45.0).vector("C"), Vec2::new(8.0, 8.0), 1e-12);
    built.drag("C", Vec2::new(-3.0, 4.0)).shows(&["R = 0 N", "Nothing presses", "a = 9.8 m/s²"]);
}

#[test]
fn a_force_that_is_drawn_on_a_block_counts_until_it_is_removed() {
    let level = Builder::block().set(Message::BodySlope, 0.0);
    let pulled = level.add(Addition::Pull);
    pulled.shows(&["P = 20 N", "F = 20 N", "at rest"]);
    assert_near(pulled.vector("F"), Vec2::new(-20.0, 0.0), 1e-9);
    // R = 49 − 9, F = 0.5 × 40 and a = (40 − 20) / 5.
    pulled.drag("P", Vec2::new(40.0, 9.0)).shows(&["R = 40 N", "F = 20 N", "slides", "a = 4 m/s²"]);
    assert_eq!(
        pulled.remove("pull").0.source.trim_end_matches(['`', '\n']),
        level.0.source.trim_end_matches(['`', '\n'])
    );
}

#[test]
fn the_weights_components_along_the_slope_show_their_sizes() {
    let built = Builder::block().set(Message::BodySlope, 30.0).remove("normal force");
    let weight = built.board().scene().marks.iter().position(|rule| rule.name.as_deref() == Some("W")).unwrap();
    let picks = [weight, 0].map(|statement| SelectedMark { statement, edge: None });
    let resolved =
        Builder::after(built.board().make(Construction::Components, &picks, &built.board().opening_figure()));
    resolved.shows(&["= 24.5 N", "≈ 42.44 N", "W = 49 N"]);
}

#[test]
fn a_block_is_still_known_when_it_and_its_forces_are_renamed() {
    let renamed = |built: Builder, name: &str, label: &str| {
        let is_it = |rule: &crate::lesson::mark_rule::MarkRule| rule.name.as_deref() == Some(name);
        let statement = built.board().scene().marks.iter().rposition(is_it).unwrap();
        let (labelled, statement) = built.board().labelled(statement, &Label::guess(label)).unwrap();
        Builder(Board { lesson: &labelled, step: 0 }.named_as_labelled(statement).unwrap())
    };
    let built = renamed(renamed(Builder::block(), "G", "Q"), "R", "N").set(Message::BodySlope, 0.0);
    assert_eq!(built.board().additions(&built.body(), 0.0), [Addition::Pull]);
    assert_near(built.set(Message::BodyMass, 2.0).vector("N"), Vec2::new(0.0, 19.6), 1e-9);
}

#[test]
fn a_block_that_was_stored_with_no_mass_can_be_given_one() {
    let stored = Builder::new("# block\nG_along = (0.9, 0)\nG_up = (0, 0.6)\nG = (1, 1)\npoint G\n");
    assert!(stored.board().with_bodies_updated().is_none());
    assert_eq!(stored.board().additions(&stored.body(), 0.0), [Addition::Mass]);
    stored.add(Addition::Mass).add(Addition::Force(Force::Normal)).shows(&["R = 49 N"]);
}

#[test]
fn a_projectile_at_20_metres_a_second_and_35_degrees_has_its_components() {
    let arrow = Builder::new("# vector a\ndrag a = (3, 2)\narrow a from (-4, 1)\n").make(Construction::Projectile, 0);
    let drawn = arrow.set(Message::BodyAngle, 35.0).add(Addition::Moment { time_showing: 0.0 });
    // u = (16.383, 11.472), so the top is at 1.1706 s and 6.714 m, and the range is 38.355 m.
    for built in [Builder::example(Example::Projectile), drawn] {
        built.shows(&["u = 20 m/s", "35°", "≈ 16.38 m/s", "top: t ≈ 1.17 s, v_y = 0 m/s", "38.35 m", "6.71 m"]);
        built.set(Message::BodyMoment, 2.0).shows(&["t = 2 s", "≈ -8.13 m/s"]);
        built.add(Addition::Moment { time_showing: 0.5 }).shows(&["t = 0.5 s", "≈ 6.57 m/s"]);
        built.add(Addition::Landing).shows(&["t ≈ 2.34 s", "≈ -11.47 m/s"]);
        let removed = built.board().change_body(&built.body(), &BodyChange::Remove(built.setting(Message::BodyMoment)));
        assert!(!Builder::after(removed).board().scene().is_defined("t1"));
    }
}

#[test]
fn a_bodys_arrows_suit_whatever_numbers_are_typed() {
    let length = |built: Builder, name: &str| {
        let marks = Builder(built.board().fit_view().unwrap()).board().opening_figure().marks;
        let ends = marks.iter().find(|mark| mark.name.as_deref() == Some(name)).unwrap().shape.points();
        (ends[1] - ends[0]).length()
    };
    for mass in [0.2, 5.0, 1200.0] {
        let weight = length(Builder::block().set(Message::BodyMass, mass), "W");
        assert!((2.5..=5.0).contains(&weight), "{mass} kg has a weight of {weight} squares");
    }
    for speed in [4.0, 20.0, 300.0] {
        let range = speed * speed * 70_f64.to_radians().sin() / 9.8;
        let share = length(Builder::example(Example::Projectile).set(Message::BodySpeed, speed), "u") / range;
        assert!((0.12..=0.25).contains(&share), "{speed} m/s is {share} of the range");
    }
}

#[test]
fn the_top_stays_the_top_and_no_moment_is_under_the_ground() {
    let example = Builder::example(Example::Projectile).set(Message::BodyMoment, 2.0);
    for (x, y, height) in [(10.0, 30.0, 0.0), (-12.0, 5.0, 0.0), (0.0, 14.0, 0.0), (15.0, 0.0, 20.0), (9.0, -4.0, 7.0)]
    {
        let built = example.set(Message::BodyHeight, height).drag("u", Vec2::new(x, y));
        let rise = y.max(0.0);
        assert_near(built.vector("flight_top_place"), Vec2::new(x * rise / 9.8, rise * rise / 19.6), 1e-9);
        assert_near(built.vector("flight_top_velocity"), Vec2::new(x, y - rise), 1e-9);
        assert!(built.vector("t1_place").y >= -height - 1e-9);
        let marks = built.board().opening_figure().marks;
        let path = marks.iter().find(|mark| matches!(mark.shape, Shape::Path(_))).unwrap().shape.points();
        assert!((path.last().unwrap().y + height).abs() < 1e-9);
        built.shows(&[]);
    }
    // The flight now takes 6.12 s.
    assert!(example.drag("u", Vec2::new(10.0, 30.0)).0.source.contains("slider t1 = 2 s from 0 s to 7 s"));
}

#[test]
fn a_ball_falls_once_it_has_gravity_and_bounces_off_a_later_wall() {
    let marks = "# point A\ndrag A = (0, 0)\npoint A\n\n# floor\nsegment (-9, -3.2) to (9, -3.2)\n";
    let place = |built: &Builder, time| {
        let ball = built.0.values(0, &Inputs::default()).get(&built.body().name).unwrap();
        ball.ball().unwrap().at(time).unwrap().position
    };
    // The ball starts at (3, 2) m/s.
    let falling = Builder::new(marks).make(Construction::Ball, 0).add(Addition::Gravity);
    assert_near(place(&falling, 1.0), Vec2::new(3.0, -2.9), 1e-9);
    let bouncing = falling.make(Construction::Wall, 1);
    assert_near(place(&bouncing, 1.5), Vec2::new(4.5, -2.9 + 7.8 * 0.5 - 4.9 * 0.25), 1e-9);
    let change = BodyChange::Remove(bouncing.setting(Message::BodyGravity));
    let weightless = Builder::after(bouncing.board().change_body(&bouncing.body(), &change));
    assert_near(place(&weightless, 1.0), Vec2::new(3.0, 2.0), 1e-9);
}
