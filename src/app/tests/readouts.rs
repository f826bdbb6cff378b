//! Which readouts are in sight, and the room that they leave the figure.

use super::*;
use crate::app_state::PracticeKind;

const SMALL: [f32; 2] = [960.0, 540.0];

/// A step whose second stage has these words and statements, and whose first has drawn three arrows.
fn second_stage(words: &str, statements: &str) -> User {
    let first = "```scene\ndrag a = (1, 1)\ndrag b = (11, 10)\nc = a + b\narrow a\narrow b\narrow c\n```";
    let mut user = User::reads(&format!("First.\n{first}\n{words}\n```scene\nstage\n{statements}\n```\n"), SMALL);
    user.key(Key::PageDown);
    user
}

impl User {
    /// The letter of each vector that has a readout.
    fn vectors_read_out(&self) -> String {
        "abcd"
            .chars()
            .filter(|name| self.0.query_all_by_label_contains(&format!("{name} x")).next().is_some())
            .collect()
    }

    fn height_below_figure(&self) -> f32 {
        self.0.ctx.content_rect().bottom() - self.0.get_by_label("Figure").rect().bottom()
    }
}

#[test]
fn a_stage_shows_the_readouts_that_it_is_about_in_one_row() {
    let cases = [
        (r"Look at $\vec b$.", "", "b"),
        ("Look at `c`.", "", "c"),
        ("It is {{a.y}} high.", "", "a"),
        ("Look.", "work c", "c"),
        ("Look.", r#"say "$\vec b$ is long.""#, "b"),
        ("Look.", "readout c", "c"),
        ("Look.", "d = -a\narrow d", "d"),
        ("Look.", "goal \"Level it.\" when c.y = 0 solution b = (1, -1)", "abc"),
        ("Look.", "drag d = (0, 0) typed\ngoal \"Add them.\" when d = c solution d = (12, 11)", "abd"),
        ("Look.", "", "ab"),
    ];
    for (words, statements, expected) in cases {
        let user = second_stage(words, statements);
        assert_eq!(user.vectors_read_out(), expected, "{words} {statements}");
        assert!(user.height_below_figure() < 50.0, "{words} {statements}");
    }
}

#[test]
fn an_input_with_no_handle_is_always_there_and_every_handle_can_be_reached() {
    let inputs = "slider k = 1 from 0 to 5\nswitch lit = false\ndrag d = (1, 2) typed\ndrag a = (3, 1)\narrow a";
    let text = format!("First.\n```scene\n{inputs}\n```\nSecond.\n```scene\nstage\n```\n");
    let mut user = User::reads(&text, SMALL);
    user.key(Key::PageDown);
    assert_eq!((user.vectors_read_out(), user.value("k")), ("d".into(), "1".into()));
    user.sees("lit");
    user.0.get_by_label("Handle a").focus();
    user.0.run();
    user.key(Key::ArrowUp);
    assert_eq!(user.value("Handle a"), "(3, 1.5)");
}

#[test]
fn more_numbers_shows_the_rest_until_it_is_shut_and_its_button_holds_still() {
    let mut user = second_stage(r"Look at $\vec b$.", "");
    let button = user.centre("More numbers");
    user.does_not_see("b length");
    user.click("More numbers");
    user.key(Key::PageUp);
    assert_eq!((user.vectors_read_out(), user.centre("Fewer numbers")), ("abc".into(), button));
    user.sees("a angle: 45°");
    user.key(Key::PageDown);
    user.click("Fewer numbers");
    assert_eq!(user.vectors_read_out(), "b");
}

#[test]
fn a_length_or_an_angle_is_beside_a_vector_only_where_the_stage_uses_it() {
    let guarded = "goal \"Level it.\" when a.y = 0 and length(a) > 0.5 solution a = (1, 0)";
    let cases = [
        (r"Look at $\vec a$.", "", [false, false]),
        (r"Look at $|\vec a|$.", "", [true, false]),
        (r"Watch the length of $\vec a$.", "", [true, false]),
        ("Look.", "work heading(a)", [false, true]),
        ("Look.", "readout a", [true, true]),
        ("Look.", guarded, [false, false]),
    ];
    for (words, statements, expected) in cases {
        let user = second_stage(words, statements);
        assert_eq!([user.is_told("a length"), user.is_told("a angle")], expected, "{words} {statements}");
    }
}

#[test]
fn a_surd_is_shown_only_where_it_is_tidy_and_something_is_worked_out() {
    let user = second_stage(r"Look at $|\vec a|$.", "");
    user.sees("a length: ≈ 1.41");
    let user = second_stage("Look.", "work length(a)");
    user.sees("a length: √2 ≈ 1.41");
    let user = second_stage("Look.", "d = unit(b)\narrow d\nwork d");
    // 11/√221 is 0.7399….
    user.sees("x: ≈ 0.74");
    user.does_not_see("/221");
    user.does_not_see("over 221");
    let user = second_stage("Look.", "work unit(a)");
    user.sees("the square root of 2 over 2");
}

#[test]
fn a_vectors_unit_follows_its_components() {
    let user = User::reads("Pull.\n```scene\ndrag a = (3, 4) N\narrow a\n```\n", SMALL);
    assert!(user.centre("a: N").x > user.centre("a y").x);
    user.does_not_see("a length");
}

#[test]
fn a_prediction_has_the_whole_panel_and_its_view_holds_still_for_the_answer() {
    let text = "Guess.\n```scene\ndrag a = (3, 4)\narrow a\npredict \"How long?\"\nanswer number length(a)\n```\n";
    let mut user = User::reads(text, SMALL);
    let origin = |user: &User| {
        let transform = user.0.state().figure_panel.surface().unwrap().transform;
        (transform.world(kurbo::Point::ZERO), transform.scale)
    };
    let before = origin(&user);
    assert!(user.height_below_figure() < 1.0);
    user.key(Key::PageDown);
    assert!(user.height_below_figure() > 40.0);
    assert_eq!(origin(&user), before);
}

#[test]
fn restore_view_keeps_clear_of_the_key_to_the_scale() {
    let mut user = User::reads("Pull.\n```scene\nscale 10 N\ndrag a = (30, 40) N\narrow a\npoint (1, 1)\n```\n", SMALL);
    let figure = user.0.get_by_label("Figure").rect();
    user.drag(figure.left_center() + vec2(40.0, 0.0), figure.left_center() + vec2(90.0, 40.0));
    let button = user.0.get_by_label("Restore view").rect();
    assert!(button.bottom() <= figure.bottom() - crate::drawing::KEY_HEIGHT as f32);
}

#[test]
fn a_prediction_asks_for_a_unit_only_if_its_question_names_none() {
    for (question, hint) in
        [("How many joules is that?", "A number"), ("How much work is that?", "A number and its unit")]
    {
        let scene = format!("drag a = (3, 4) N\narrow a\npredict \"{question}\"\nanswer number a.x * 5 m");
        let user = User::reads(&format!("Pull.\n```scene\n{scene}\n```\n"), SMALL);
        assert_eq!(user.0.get_by_label("Your prediction").accesskit_node().placeholder(), Some(hint));
    }
}

#[test]
fn a_question_has_a_figure_only_on_the_pages_that_draw_something() {
    let question = "pick a from (1, 1) to (3, 3)\nask \"Add the components of {{a}}.\"\nanswer number a.x + a.y\n\
        mistake a.x \"That is one.\"\nexplain \"Add them.\"\narrow a";
    let mut user = User::reads(&format!("Words.\n```question sum\n{question}\n```\n"), SMALL);
    user.key(Key::PageDown);
    assert_eq!(user.state().practice.kind(), Some(PracticeKind::Lesson));
    assert!(user.0.query_by_label("Figure").is_none());
    user.click("Solution");
    assert!(user.0.query_by_label("Figure").is_some());
}
