use crate::eval::Budget;
use crate::expr::Notation;
use crate::figure::{AxisUnit, Figure, Shape};
use crate::geometry::Vec2;
use crate::lesson::{AnswerMethod, Inputs, Lesson, QuestionPage};
use crate::syntax::parse_unit;
use crate::testing::{assert_near, diagnostics, scene};

fn figure_of(lesson: &Lesson) -> Figure {
    lesson.evaluate(0, &Inputs::default(), Notation::DEFAULT).figure
}

fn scale(lesson: &Lesson, unit: &str) -> f64 {
    lesson.scenes[0].scales.of(&parse_unit(unit).unwrap())
}

fn arrows(figure: &Figure) -> Vec<Vec2> {
    figure
        .marks
        .iter()
        .filter_map(|mark| if let Shape::Arrow { from, to } = mark.shape { Some(to - from) } else { None })
        .collect()
}

fn key(figure: &Figure) -> Vec<String> {
    let text = |entry: &crate::figure::KeyEntry| format!("{} {}", entry.amount, entry.unit);
    figure.key.entries.iter().map(text).collect()
}

fn axes_in(amount: f64, unit: &str) -> AxisUnit {
    AxisUnit::Of(amount, parse_unit(unit).unwrap())
}

#[test]
fn a_small_force_alone_is_drawn_at_its_own_numbers_on_axes_in_newtons() {
    let figure = figure_of(&scene("arrow (3, 4) N"));
    assert_eq!(arrows(&figure), [Vec2::new(3.0, 4.0)]);
    assert_eq!((key(&figure), figure.key.axes), (vec!["1 N".into()], axes_in(1.0, "N")));
}

#[test]
fn an_arrow_of_any_size_is_drawn_between_a_quarter_and_all_of_its_room() {
    for size in ["0.000002", "0.07", "1", "5.1", "49", "5000", "730000000"] {
        let figure = figure_of(&scene(&format!("W = (0, -{size}) N\narrow W")));
        let (length, entry) = (arrows(&figure)[0].length(), &figure.key.entries[0]);
        assert!((1.25..=5.0).contains(&length), "{size} N is {length} squares");
        assert!((length * entry.amount / size.parse::<f64>().unwrap() - 1.0).abs() < 1e-9, "{size}");
    }
}

#[test]
fn one_kind_has_one_scale_whatever_its_units() {
    let figure = figure_of(&scene("arrow (40, 0) m/s\narrow (0, 36) km/h"));
    assert_eq!(arrows(&figure), [Vec2::new(4.0, 0.0), Vec2::new(0.0, 1.0)]);
    assert_eq!(key(&figure), ["10 m/s"]);
}

#[test]
fn the_axes_count_only_what_is_true_of_the_figure() {
    let axes = |statements| figure_of(&scene(statements)).key.axes;
    assert_eq!(axes("P = (2, 1) km\narrow (40, 0) N from P"), axes_in(1.0, "km"));
    assert_eq!(axes("arrow (40, 0) N"), axes_in(10.0, "N"));
    assert_eq!(axes("arrow (40, 0) N\npoint (2, 1)"), AxisUnit::Squares);
    assert_eq!(axes("arrow (40, 0) N\narrow (0, 3) m/s"), AxisUnit::Nothing);
    assert_eq!(axes("arrow (4, 0)"), AxisUnit::Squares);
    assert_eq!(axes("P = (2, 1) m\npoint P\nhide P\narrow (4, 0) N\nscale 2 N"), axes_in(2.0, "N"));
}

#[test]
fn a_key_leaves_out_what_the_axes_make_plain() {
    let count = |statements| figure_of(&scene(statements)).key_to_draw().count();
    let figures = [
        "arrow (3, 4) N",
        "arrow (30, 40) N",
        "arrow (3, 4) N\nbackground grid",
        "point (3, 4) m",
        "point (3, 4) m\nbackground grid",
    ];
    assert_eq!(figures.map(count), [0, 1, 1, 0, 1]);
}

#[test]
fn a_unit_clause_alone_keeps_a_square_for_each_unit() {
    assert_eq!(arrows(&figure_of(&scene("W = (0, -49) unit \"N\"\narrow W"))), [Vec2::new(0.0, -49.0)]);
}

#[test]
fn a_name_that_is_not_drawn_does_not_set_the_scale_of_its_kind() {
    let figure = figure_of(&scene("limit = 50 unit \"km/h\"\ndrag v = (3, 4) unit \"m/s\"\narrow v"));
    assert_eq!((arrows(&figure), figure.handles[0].drag_rule.step), (vec![Vec2::new(3.0, 4.0)], 0.5));
}

#[test]
fn a_stated_scale_is_kept() {
    let by_statement = figure_of(&scene("N = (0, 30) N\narrow N\narrow (6, 0) m/s\nscale 0.015 kN, 3 m/s"));
    assert_eq!(arrows(&by_statement), [Vec2::new(0.0, 2.0), Vec2::new(2.0, 0.0)]);
    let by_clauses =
        figure_of(&scene("F = (30, 0) N scale 15\nG = (0, 30) N scale 6\nH = F + G\narrow F\narrow G\narrow H"));
    assert_eq!(arrows(&by_clauses), [Vec2::new(2.0, 0.0), Vec2::new(0.0, 5.0), Vec2::new(2.0, 2.0)]);
    assert_eq!(key(&by_clauses), ["15 N", "6 N"]);
}

#[test]
fn a_scale_statement_says_what_is_wrong_with_it() {
    for (statement, why) in [("scale 10", "has no unit"), ("scale 0 N", "must be from"), ("scale 1 N, 2 kN", "already")]
    {
        let found = diagnostics(&format!("## A\n```scene\n{statement}\n```"));
        assert!(found[0].2.contains(why), "{statement}: {found:?}");
    }
}

#[test]
fn a_scale_leaves_room_for_a_slider_but_not_so_much_that_the_arrow_is_lost() {
    let weight = |top| scale(&scene(&format!("slider F = 50 N from 0 N to {top} N\narrow F * (0, -1)")), "N");
    assert_eq!([weight(50), weight(100), weight(100_000)], [10.0, 20.0, 20.0]);
}

#[test]
fn a_scale_suits_all_the_time_that_a_figure_plays() {
    // The speed reaches 100 m/s.
    assert_eq!(scale(&scene("play t for 10\na = (10, 0) m/s²\narrow a * t"), "m/s"), 20.0);
}

#[test]
fn arrows_grow_with_the_lengths_beside_them() {
    let figure = figure_of(&scene("P = (400, 300) m\nsegment (0, 0) to P\narrow (3, 0) N from P"));
    assert!((0.1..0.4).contains(&(arrows(&figure)[0].x / figure.view.size().x)), "{figure:?}");
}

#[test]
fn an_arrow_near_the_edge_of_a_stated_view_ends_inside_it() {
    assert_eq!(scale(&scene("view (0, 0) to (10, 10)\narrow (50, 0) N from (7, 5)"), "N"), 20.0);
}

#[test]
fn a_view_and_a_crop_may_have_units() {
    let figure = figure_of(&scene("P = (50, 20) cm\npoint P\nview (0, 0) to (2, 1) m\ncrop (0, 0) cm to (1, 0.5) m"));
    assert_eq!((figure.view.max, figure.crop.unwrap().max), (Vec2::new(2.0, 1.0), Vec2::new(1.0, 0.5)));
    assert_near(figure.marks[0].shape.points()[0], Vec2::new(0.5, 0.2), 1e-12);
    assert_eq!(figure_of(&scene("view (0, 0) m to (200, 100) m\nscale 10 m")).view.max, Vec2::new(20.0, 10.0));
    let forces = figure_of(&scene("view (-50, -50) N to (50, 50) N\narrow (30, 40) N"));
    assert_eq!((arrows(&forces)[0], forces.key.axes), (Vec2::new(30.0, 40.0), axes_in(1.0, "N")));
}

#[test]
fn a_handle_moves_in_round_steps_of_its_own_unit() {
    let figure = figure_of(&scene(
        "drag u = (40, 0) m/s\ndrag v = (0, 90) km/h\ndrag w = (9, 9) m/s step 3\narrow u\narrow v\narrow w",
    ));
    let steps: Vec<f64> = figure.handles.iter().map(|handle| handle.drag_rule.step).collect();
    assert_eq!(steps, [5.0, 10.0, 3.0]);
    assert_near(figure.handles[1].position(), Vec2::new(0.0, 2.5), 1e-12);
}

#[test]
fn a_drawn_answer_has_one_scale_for_every_seed_and_a_key_before_it_is_drawn() {
    let source = "## A\n```question q\npick F from 20 N to 45 N step 5 N\nask \"Draw {{F}} down.\"\nanswer arrow F * (0, -1)\nmistake (0, 30) \"Down.\"\n```";
    let question = Lesson::parse("q", source).unwrap().questions.remove(0);
    assert_eq!((question.answer.scale, &question.answer.method), (10.0, &AnswerMethod::Drawn(5.0)));
    for seed in 0..5 {
        let given = question.problem(seed, &mut { Budget::BRIEF }).unwrap().given;
        let page = |page| question.pages.evaluate(question.step_of(page), &given, Notation::DEFAULT).figure;
        assert_eq!(key(&page(QuestionPage::Asking)), ["10 N"]);
        assert!(arrows(&page(QuestionPage::Mistake(0))).contains(&Vec2::new(0.0, 3.0)));
    }
}

#[test]
fn an_extract_keeps_the_scale_that_a_later_step_has_needed() {
    let source = "## A\n```scene\nF = (3, 0) N\narrow F\narrow (0, 2) N\n```\n## B\n```scene\narrow (0, 48) N\n```";
    let lesson = Lesson::parse("two", source).unwrap();
    let extract = lesson.extract_figure(0, &Inputs::default(), None).unwrap();
    assert_eq!(arrows(&figure_of(&extract)), [Vec2::new(0.3, 0.0), Vec2::new(0.0, 0.2)]);
}

#[test]
fn a_description_gives_the_axes_unit_and_the_key() {
    let description = figure_of(&scene("P = (2, 1) m\nF = (40, 0) N\narrow F from P label \"push\"")).describe();
    assert!(description.ends_with("Its coordinates are in m. A length of 1 stands for 10\u{a0}N."), "{description}");
    let alone = figure_of(&scene("arrow (40, 0) N label \"push\"")).describe();
    assert!(alone.ends_with("to (40, 0). Its coordinates are in N."), "{alone}");
}
