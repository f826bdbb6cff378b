//! Units in all that a figure draws: balls, trails, curves, labels and charts.

use super::Evaluation;
use crate::expr::Notation;
use crate::figure::Shape;
use crate::geometry::Vec2;
use crate::lesson::{Inputs, Lesson};
use crate::testing::{assert_near, diagnostics, scene};
use crate::text::Run;

fn at(time: f64, statements: &str) -> Evaluation {
    scene(statements).evaluate(0, &Inputs { time, ..Inputs::default() }, Notation::DEFAULT)
}

fn error(statements: &str) -> String {
    diagnostics(&format!("## A\n```scene\n{statements}\n```")).remove(0).2
}

fn without_spaces(text: &impl ToString) -> String {
    text.to_string().split_whitespace().collect()
}

fn label(statements: &str) -> String {
    without_spaces(at(0.0, statements).figure.marks[0].label.as_ref().unwrap())
}

fn last_point(shown: &Evaluation, mark: usize) -> Vec2 {
    *shown.figure.marks[mark].shape.points().last().unwrap()
}

#[test]
fn a_ball_and_its_trail_and_strobe_are_drawn_in_the_figures_unit() {
    let ball = "b = ball(at: (100, 0) cm, velocity: (2, 1) m/s, radius: 50 cm)";
    let shown =
        at(1.0, &format!("view (0, 0) to (9, 9) m\nplay t for 2\n{ball}\nball b\ntrail b\nstrobe b every 250 ms"));
    let Shape::Ball { centre, radius, .. } = shown.figure.marks[0].shape else { panic!() };
    assert_eq!((centre, radius), (Vec2::new(3.0, 1.0), 0.5));
    assert_eq!(last_point(&shown, 1), centre);
    assert_eq!(shown.figure.marks.len(), 2 + 5);
    assert_eq!(shown.figure.key_to_draw().count(), 0);
    assert!(error(&format!("play t for 2\n{ball}\nstrobe b every 2 m")).contains("a time"));
}

#[test]
fn a_states_trail_is_drawn_to_scale_for_a_time_in_any_unit() {
    let source = "## A\n```scene\nscale 10 m\nplay t for 2\nT = 500 ms\nstate P = (0, 0) m\nv = (60, 0) m/s\ntrail P for T\n```\n```loop\nP += v * dt\n```";
    let shown =
        Lesson::parse("a", source).unwrap().evaluate(0, &Inputs { time: 1.0, ..Inputs::default() }, Notation::DEFAULT);
    assert_near(shown.figure.marks[0].shape.points()[0], Vec2::new(3.0, 0.0), 0.11);
    assert_near(last_point(&shown, 0), Vec2::new(6.0, 0.0), 1e-9);
}

#[test]
fn a_view_holds_the_whole_flight_of_a_ball_in_metres() {
    let view = at(0.0, "play t for 4\nb = ball(at: (0, 0) m, velocity: (10, 20) m/s, gravity: (0, -10) m/s²)\nball b")
        .figure
        .view;
    assert!(
        view.contains(Vec2::new(40.0, 0.0)) && view.contains(Vec2::new(20.0, 20.0)) && view.size().x < 80.0,
        "{view:?}"
    );
}

#[test]
fn an_impact_is_explained_where_the_ball_is_drawn_and_with_its_unit() {
    let ball = "b = ball(at: (0, 40) m, velocity: (30, -40) m/s, radius: 0, walls: [segment((-99, 0) m, (99, 0) m)])";
    let shown = at(1.0, &format!("scale 10 m, 20 m/s\nplay t for 2\n{ball}\nball b\narrow velocity(b, 0)"));
    let is_the_bounce = |shape: &Shape| match *shape {
        Shape::Arrow { from, to } => (from - Vec2::new(3.0, 0.0)).length() + (to - Vec2::new(4.5, 2.0)).length() < 1e-9,
        _ => false,
    };
    assert!(shown.figure.marks.iter().any(|mark| is_the_bounce(&mark.shape)), "{:?}", shown.figure.marks);
    let result = &shown.workings.last().unwrap().plain;
    assert!(result.ends_with("(30, 40) m/s"), "{result}");
}

#[test]
fn a_projectiles_equation_is_right_in_any_units() {
    let curve = "curve y = x * tan(45°) - g * x^2 / (2 * u^2 * cos(45°)^2) from 0 m to 20 m";
    for (setting, squares) in
        [("view (0, 0) to (50, 20) m", 1.0), ("view (0, 0) to (5000, 2000) cm", 100.0), ("scale 10 m", 0.1)]
    {
        // At 20 m/s and 45°, the top is 20 m along and 10 m up.
        let shown = at(0.0, &format!("{setting}\ng = 10 m/s²\nu = 72 km/h\n{curve}"));
        assert_near(last_point(&shown, 0), Vec2::new(20.0, 10.0) * squares, 1e-6);
    }
}

#[test]
fn a_curve_whose_units_do_not_fit_is_refused() {
    assert!(error("g = 10 m/s²\nu = 20 m/s\ncurve y = x - g * x^2 / (2 * u)").contains("length"));
    assert!(error("u = 20 m/s\ncurve y = u * x").contains("x and y are lengths"));
    assert!(error("curve y = x from 0 s to 2 s").contains("x and y are lengths"));
    assert_near(last_point(&at(0.0, "h = 2 m\ncurve y = h * x^2 from 0 to 3"), 0), Vec2::new(3.0, 18.0), 1e-9);
}

#[test]
fn sizes_are_converted_to_the_figures_unit() {
    let marks = at(0.0, "P = (1, 1) m\npicture crate at P size 50 cm\ntext \"a\" at P size 20 cm").figure.marks;
    assert!(matches!(marks[0].shape, Shape::Picture { size: 0.5, .. }));
    assert_eq!(marks[1].text_size, Some(0.2));
}

#[test]
fn a_length_between_places_in_two_units_is_true() {
    for mark in ["brace A to B", "segment A to B showing length"] {
        assert_eq!(label(&format!("A = (1, 0) m\nB = (400, 400) cm\n{mark}")), "5m");
    }
}

#[test]
fn an_arrow_shows_its_length_as_a_textbook_does() {
    let labelled = |mark| label(&format!("W = (0, -49) N\nF = (1, 1) N\narrow {mark} showing length"));
    let labels = ["W", "F", "W label \"$R$\"", "W label \"weight\"", "(3, 4) N"].map(labelled);
    assert_eq!(labels, ["W=49N", "F≈1.41N", "R=49N", "weight(49N)", "5N"]);
}

#[test]
fn a_hidden_answer_is_covered_in_a_label_and_a_legend() {
    let statements = "slider k = 7 from 1 to 9\nW = k * (0, -7) N\narrow W showing length\nwork length(W)\nchart \"weight\" against k\nplot length(W)";
    let shown = scene(statements).evaluate_hiding(0, &Inputs::default(), Notation::DEFAULT, Some(0));
    let texts = [shown.figure.marks[0].label.as_ref().unwrap(), &shown.figure.charts[0].curves[0].legend];
    assert!(texts.iter().all(|text| text.to_string().ends_with('?')), "{texts:?}");
}

#[test]
fn a_unit_in_a_labels_maths_is_upright_unless_it_could_be_a_name() {
    let is_upright = |names: &str, tex: &str| {
        let marks = at(0.0, &format!("{names}\npoint (0, 0) label \"${tex}$\"")).figure.marks;
        matches!(&marks[0].label.as_ref().unwrap().0[0], Run::Maths(maths) if maths.tex.contains(r"\,\text{"))
    };
    for (names, tex) in [
        ("", "W = 49 N"),
        ("m = 2", r"a = 9.8\,m/s^{2}"),
        ("k = 2", "F = {{k}} kN"),
        ("d = 1 m", "5 m"),
        ("", "(3, 4) km"),
    ] {
        assert!(is_upright(names, tex), "{tex}");
    }
    for (names, tex) in
        [("N = 3", "F = 0.3 N"), ("", "T = 2 mg"), ("d = 1 m", "a = 2 g"), ("", "p = 5 m"), ("", "2N"), ("", "x_1 N")]
    {
        assert!(!is_upright(names, tex), "{tex}");
    }
}

#[test]
fn a_chart_shows_all_its_plots_in_one_unit_and_names_both_axes() {
    let chart = |heading| {
        let statements =
            format!("slider d = 2 m from 0 m to 4 m\nchart {heading}\nplot d label \"a\"\nplot 50 cm label \"b\"");
        at(0.0, &statements).figure.charts.remove(0)
    };
    let plain = chart("\"height\" against d from 100 cm to 3 m");
    assert_eq!(
        [&plain.title, &plain.across, &plain.curves[1].legend].map(without_spaces),
        ["height(m)", "d(m)", "b=0.5m"]
    );
    assert_eq!((plain.bounds.min.x, plain.bounds.max), (1.0, Vec2::new(3.0, 3.0)));
    let titled = chart("\"height (cm)\" against d showing 0 to 5 m");
    assert_eq!(
        (without_spaces(&titled.title), titled.curves[0].now, titled.bounds.max.y),
        ("height(cm)".into(), Some(200.0), 500.0)
    );
    assert!(
        error("play t for 2\nu = 3 m/s\nchart \"both\" against t\nplot u\nplot u * t")
            .contains("its chart shows a speed")
    );
}

#[test]
fn a_vector_in_terms_of_two_others_minds_their_units() {
    let result = |names: &str| at(0.0, &format!("{names}\nwork v in terms of a and b")).workings.pop().unwrap().plain;
    let lengths = result("v = (2, 3) m\na = (50, 0) cm\nb = (0, 1) m");
    assert!(without_spaces(&lengths).ends_with("=4*a+3*b"), "{lengths}");
    let forces = result("v = (2, 3) N\na = (1, 0)\nb = (0, 1)");
    assert!(without_spaces(&forces).ends_with("=(2N)*a+(3N)*b"), "{forces}");
}
