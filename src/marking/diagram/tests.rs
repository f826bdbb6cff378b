use fastrand::Rng;

use crate::eval::Budget;
use crate::expr::{Notation, Value};
use crate::figure::Shape;
use crate::geometry::Vec2;
use crate::lesson::diagram::ArrowGrade::{self, Backwards, Extra, Right, TooLong, TooShort, WrongDirection};
use crate::lesson::{Lesson, Question, QuestionPage};
use crate::marking::{Grade, Problem, Ungraded, arrows_as_text};
use crate::testing::{between, diagnostics};

const SLOPE: &str = r#"pick theta from [25°]
up = polar(1, theta)
weight = (0, -49) N
normal = -project(weight, perp(up))
friction = -project(weight, up)
wall (0, 0) along up
picture crate at 0.5 * perp(up)
ask "Draw every force."
answer arrows weight, normal, friction
mistake normal: -weight "Not straight up."
mistake friction: -friction "It would slide down."
mistake friction: (0, 0) "The slope is rough."
mistake (2, 0) m/s "Nothing pushes it.""#;

fn source(statements: &str) -> String {
    format!("# T\n## S\n```question q\n{statements}\n```\n")
}

fn asked(statements: &str) -> (Question, Problem) {
    let question = Lesson::parse("t", &source(statements)).unwrap().questions.remove(0);
    let problem = question.problem(1, &mut { Budget::BRIEF }).unwrap();
    (question, problem)
}

fn at(length: f64, degrees: f64) -> Vec2 {
    Vec2::polar(length, degrees.to_radians())
}

/// The size and the direction of the weight, the normal force and the friction.
fn forces() -> [(f64, f64); 3] {
    let slope = 25_f64.to_radians();
    [(49.0, 270.0), (49.0 * slope.cos(), 115.0), (49.0 * slope.sin(), 25.0)]
}

fn grade_of(question: &Question, problem: &Problem, arrows: &[Vec2]) -> Grade {
    let text = arrows_as_text(&Value::from_points(arrows.iter().copied()));
    question.mark(problem, &text, Notation::DEFAULT).unwrap().grade
}

fn grades(question: &Question, problem: &Problem, arrows: &[Vec2]) -> Vec<ArrowGrade> {
    question.mark_diagram(problem, arrows).unwrap().arrows.iter().map(|verdict| verdict.grade).collect()
}

#[test]
fn a_steady_hand_is_right_in_any_order_and_one_slip_is_found_on_its_own_arrow() {
    let (question, problem) = asked(SLOPE);
    let mut rng = Rng::with_seed(27);
    for _ in 0..300 {
        let mut forces = forces();
        rng.shuffle(&mut forces);
        let mut arrows =
            forces.map(|(size, way)| at(size * between(&mut rng, 0.94, 1.06), way + between(&mut rng, -4.5, 4.5)));
        assert_eq!(grade_of(&question, &problem, &arrows), Grade::Right, "{arrows:?}");

        let slipped = rng.usize(..3);
        let slips = [(0.85, 0.0, TooShort), (1.15, 0.0, TooLong), (1.0, 180.0, Backwards), (1.0, 8.0, WrongDirection)];
        let (times, turn, grade) = slips[rng.usize(..slips.len())];
        arrows[slipped] = at(forces[slipped].0 * times, forces[slipped].1 + turn);
        // A weight that is drawn upwards, beside a right normal force, is no mistake about the normal force.
        let wanted = [0, 1, 2].map(|index| if index == slipped { grade } else { Right });
        assert_eq!(grades(&question, &problem, &arrows), wanted, "{arrows:?}");
    }
}

#[test]
fn each_known_mistake_is_named_and_several_can_be_made_at_once() {
    let (question, problem) = asked(SLOPE);
    let [weight, normal, friction] = forces().map(|(size, way)| at(size, way));
    for (arrows, mistakes) in [
        (vec![weight, at(49.0, 90.0), friction], vec![0]),
        (vec![at(30.0, 92.0), weight, friction], vec![0]),
        (vec![-friction, at(49.0, 90.0), weight], vec![0, 1]),
        (vec![weight, normal], vec![2]),
        (vec![weight, at(12.0, -5.0), normal, friction], vec![3]),
        (vec![weight, at(49.0, 115.0), friction], vec![]),
        (vec![weight, normal, friction, friction], vec![]),
        (vec![normal, friction], vec![]),
    ] {
        assert_eq!(grade_of(&question, &problem, &arrows), Grade::Wrong(mistakes), "{arrows:?}");
    }
    assert_eq!(diagnostics(&source(SLOPE)), []);
}

#[test]
fn feedback_tells_what_is_right_then_wrong_then_missing_then_extra_and_the_resultant() {
    let (question, problem) = asked(SLOPE);
    let arrows = [at(30.0, -10.0), at(49.0, 90.0), at(49.0, 270.0)];
    let feedback = question.diagram_feedback(&problem, arrows.into_iter().enumerate(), Notation::DEFAULT).unwrap();
    let sentences: Vec<String> = feedback.sentences().iter().map(|it| it.to_string().replace('\u{a0}', " ")).collect();
    assert_eq!(
        sentences,
        [
            "Arrow 3 (weight) is right.",
            "Arrow 2 (normal) has the wrong direction. Not straight up.",
            "An arrow is missing: friction. The slope is rough.",
            "Arrow 1 should not be there. Nothing pushes it.",
            "Your arrows give a resultant of about 30 N at 350°.",
        ]
    );
}

#[test]
fn directions_alone_take_any_length_and_have_no_resultant() {
    let (question, problem) = asked(&SLOPE.replace("normal, friction\n", "normal, friction directions only\n"));
    let arrows = [at(3.0, 262.0), at(200.0, 115.0), at(49.0, 30.0)];
    assert_eq!(grade_of(&question, &problem, &arrows), Grade::Right);
    assert_eq!(grade_of(&question, &problem, &[arrows[0], at(1.0, 90.0), arrows[2]]), Grade::Wrong(vec![0]));
    let feedback = question.diagram_feedback(&problem, arrows.into_iter().enumerate(), Notation::DEFAULT).unwrap();
    assert_eq!(feedback.of_resultant, None);
}

#[test]
fn an_arrow_that_would_do_for_two_leaves_the_other_to_its_neighbour() {
    let (question, problem) =
        asked("ask \"?\"\nanswer arrows polar(4, 0°), polar(4, 6°), (0, 0)\nmistake (0, -1) \"No.\"");
    // The arrow at 2° is the nearer to 0°, but only it can stand for the one at 6°.
    assert_eq!(grades(&question, &problem, &[at(4.0, 2.0), at(4.0, -4.0)]), [Right, Right]);
    assert_eq!(grades(&question, &problem, &[at(4.0, 0.0), at(4.0, 6.0), at(4.0, 3.0)]), [Right, Right, Extra]);
}

#[test]
fn a_reply_has_one_vector_a_line_and_a_limit() {
    let (question, problem) = asked(SLOPE);
    let mark = |text: &str| question.mark(&problem, text, Notation::DEFAULT).map(|marked| marked.grade);
    assert_eq!(mark("W = (0, -49) N\r\n\r\n-18.8, 40.2\n18.8i + 8.8j\n").unwrap(), Grade::Right);
    assert_eq!(mark(&question.answer_for_the_teacher(&problem, Notation::DEFAULT)).unwrap(), Grade::Right);
    assert_eq!(mark("(0, -0.049) kN\n44.4 N on bearing 335°\n(18.8 N, 8.8 N)").unwrap(), Grade::Right);
    assert!(matches!(mark("(0, -49) m/s"), Err(Ungraded::UnreadableArrow(0, _))));
    assert!(matches!(mark(" \n"), Err(Ungraded::NoArrows)));
    assert!(matches!(mark("(0, -49)\n49"), Err(Ungraded::UnreadableArrow(1, _))));
    assert!(matches!(mark("(0, 0)"), Err(Ungraded::UnreadableArrow(0, _))));
    assert!(matches!(mark(&"(1, 2)\n".repeat(12)), Ok(Grade::Wrong(_))));
    assert!(matches!(mark(&"(1, 2)\n".repeat(13)), Err(Ungraded::TooManyArrows)));
}

#[test]
fn arrows_in_different_units_are_marked_and_drawn_in_the_firsts() {
    let (question, problem) =
        asked("a = (0, -800) N\nb = (0.6, 0) kN\nask \"?\"\nanswer arrows a, b\nmistake b: (0.3, 0) kN \"Half.\"");
    assert_eq!(grade_of(&question, &problem, &[at(600.0, 0.0), at(800.0, 270.0)]), Grade::Right);
    assert_eq!(grade_of(&question, &problem, &[at(300.0, 0.0), at(800.0, 270.0)]), Grade::Wrong(vec![0]));
    let solution = question.pages.evaluate(question.step_of(QuestionPage::Solution), &problem.given, Notation::DEFAULT);
    let tip = solution.diagram.unwrap().place(at(600.0, 0.0));
    assert!(solution.figure.marks.iter().flat_map(|mark| mark.shape.points()).any(|end| (end - tip).length() < 1e-9));
}

#[test]
fn the_page_that_asks_shows_no_arrow_and_its_view_tells_no_direction() {
    let (question, problem) = asked(SLOPE);
    let page = |page| question.pages.evaluate(question.step_of(page), &problem.given, Notation::DEFAULT);
    let arrows = |page: &crate::eval::Evaluation| -> Vec<[Vec2; 2]> {
        let ends = |shape: &Shape| if let Shape::Arrow { from, to } = *shape { Some([from, to]) } else { None };
        page.figure.marks.iter().filter_map(|mark| ends(&mark.shape)).collect()
    };
    let (asking, solution) = (page(QuestionPage::Asking), page(QuestionPage::Solution));
    let (view, body) = (asking.figure.view, at(0.5, 115.0));
    assert_eq!((arrows(&asking).len(), arrows(&solution).len(), asking.readouts.len()), (0, 3, 0));
    assert!((view.centre() - body).length() < 1e-9 && (view.size().x - view.size().y).abs() < 1e-9);
    let diagram = asking.diagram.unwrap();
    for ([from, to], (size, way)) in arrows(&solution).into_iter().zip(forces()) {
        assert!((from - body).length() < 1e-9 && view.contains(to));
        assert!((to - diagram.place(at(size, way))).length() < 1e-9);
    }
}

#[test]
fn an_author_is_told_what_is_wrong_with_a_diagram() {
    let opening = "a = (3, 0)\nb = (0, 2)\nc = (1, 1)\nask \"?\"\n";
    for (statements, words) in [
        ("answer arrows a, b\nmistake c: a \"No.\"", "`c` cannot be used here"),
        ("answer arrow a\nmistake a: b \"No.\"", "only a mistake of `answer arrows`"),
        ("answer arrow a, b\nmistake b \"No.\"", "asks for one arrow"),
        ("answer arrows (1, 0) N, (0, 1) m/s\nmistake c \"No.\"", "but the first is a force"),
        ("answer arrows (1, 0) N, b\nmistake c \"No.\"", "with no unit"),
        ("answer arrows a, 3\nmistake c \"No.\"", "a vector"),
        ("answer arrows a, b step 1\nmistake c \"No.\"", "need not lie on any steps"),
        ("answer arrows a, a, a, a, a, a, a, a, a\nmistake c \"No.\"", "up to 8 arrows"),
        ("answer arrows a, b / 100\nmistake c \"No.\"", "too short to draw"),
        ("answer arrows 0a\nmistake c \"No.\"", "are zero"),
        ("answer arrows a, b\nmistake a: 1.01a \"No.\"", "clearly different"),
        ("view (0, 0, 0) to (4, 4, 4)\nanswer arrows a, b\nmistake c \"No.\"", "flat figure"),
    ] {
        let found = diagnostics(&source(&format!("{opening}{statements}")));
        assert!(found.iter().any(|diagnostic| diagnostic.2.contains(words)), "{statements}: {found:?}");
    }
    let predicted =
        diagnostics("# T\n## S\n```scene\npredict \"?\"\nanswer arrows (1, 0), (0, 1)\n```\n```scene\nstage\n```\n");
    assert!(predicted.iter().any(|diagnostic| diagnostic.2.contains("not several arrows")), "{predicted:?}");
}
