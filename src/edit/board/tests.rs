use strum::IntoEnumIterator;

use super::*;
use crate::built_in::blank_board;
use crate::eval::Evaluation;
use crate::figure::Shape;
use crate::lesson::Inputs;

fn on(lesson: &Lesson) -> Board<'_> {
    Board { lesson, step: 0 }
}

fn board(lines: &[&str]) -> Lesson {
    let blank = Lesson::parse("board", &blank_board(Default::default())).unwrap();
    lines.iter().fold(blank, |lesson, line| on(&lesson).enter(line).unwrap_or_else(|why| panic!("{line}: {why}")))
}

fn shown(lesson: &Lesson) -> Evaluation {
    lesson.evaluate(0, &Inputs::default(), Default::default())
}

fn names(lesson: &Lesson) -> Vec<String> {
    on(lesson).entries().into_iter().filter(|entry| entry.part_of.is_none()).map(|entry| entry.name).collect()
}

fn has_arrow(lesson: &Lesson, start: (f64, f64), end: (f64, f64)) -> bool {
    let ends = [start, end].map(|(x, y)| Vec2::new(x, y));
    shown(lesson).figure.marks.iter().any(|mark| matches!(mark.shape, Shape::Arrow { from, to } if [from, to] == ends))
}

#[test]
fn a_sum_is_drawn_tip_to_tail_with_its_working() {
    let lesson = board(&["a = (2, 1)", "b = (-1, 2)", "a + 2b"]);
    assert!(has_arrow(&lesson, (0.0, 0.0), (0.0, 5.0)) && has_arrow(&lesson, (2.0, 1.0), (0.0, 5.0)));
    assert!(shown(&lesson).workings.last().unwrap().plain.ends_with("= (0, 5)"));
}

#[test]
fn new_letters_become_vectors_points_numbers_and_angles() {
    assert_eq!(names(&board(&["reflect(v, n)"])), ["vector v", "vector n", "reflect(v, n)"]);
    assert_eq!(names(&board(&["A + k*d"]))[..3], ["point A", "number k", "vector d"]);
    assert_eq!(names(&board(&["polar(r, theta)"]))[..2], ["number r", "angle theta"]);
    assert_eq!(names(&board(&["circle C radius 2"])), ["point C", "circle C radius 2"]);
    assert_eq!(names(&board(&["(1, 2)", "v.x"])), ["vector a", "vector v", "v.x"]);
}

#[test]
fn a_midpoint_is_a_point_and_a_difference_joins_its_points() {
    let lesson = board(&["A = (1, 1)", "B = (3, 5)", "(A + B) / 2", "B - A"]);
    assert!(shown(&lesson).figure.marks.iter().any(|m| matches!(m.shape, Shape::Point(p) if p == Vec2::new(2.0, 3.0))));
    assert!(has_arrow(&lesson, (1.0, 1.0), (3.0, 5.0)));
}

#[test]
fn every_sketch_and_every_type_of_value_can_be_drawn() {
    let calls = crate::expr::FUNCTIONS.iter().copied().flatten().filter(|function| function.board_mark.is_some());
    let mut lines: Vec<String> = calls
        .map(|function| match function.name {
            "bearing" => "bearing(a - b)".into(),
            "rotate" => "rotate(a - b, 30°)".into(),
            name => format!("{name}(a - b, 2b)"),
        })
        .collect();
    lines.extend(["segment(P, Q)", "[P, Q, a]", "side(a, P, Q)", "ball(at: P, velocity: a)"].map(String::from));
    let lesson = board(&lines.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!((lesson.check(|_, _| {}), shown(&lesson).figure.notes.len()), (vec![], 0));
}

#[test]
fn a_line_that_cannot_be_drawn_says_why() {
    let lesson = board(&["c = a + b"]);
    for (line, words) in [
        ("a +", "the line ends"),
        ("lenght(a)", "did you mean `length`"),
        ("c = a - b", "on the board already"),
        ("arrow 3", "a vector"),
        ("```", "no meaning"),
        ("", "expected a value"),
    ] {
        let why = on(&lesson).enter(line).unwrap_err();
        assert!(why.to_string().contains(words), "{line}: {why}");
    }
}

#[test]
fn each_click_adds_handles_of_its_own() {
    let mut lesson = board(&[]);
    for tool in Tool::iter().cycle().take(45) {
        lesson = on(&lesson).add(tool).unwrap();
    }
    assert_eq!(shown(&lesson).figure.handles.len(), 9 * (1 + 1 + 2 + 2 + 3));
    let openings: Vec<_> = lesson.inputs(0).map(|input| input.opening).collect();
    assert!(openings.iter().enumerate().all(|(index, value)| !openings[..index].contains(value)));
}

#[test]
fn removing_takes_what_is_made_from_it_too() {
    let lesson = board(&["c = a + b", "2c", "length(b)"]);
    assert_eq!(names(&on(&lesson).remove(0).unwrap()), ["vector b", "length(b)"]);
    let emptied = (0..2).fold(lesson, |lesson, _| on(&lesson).remove(0).unwrap());
    assert_eq!(on(&emptied).add(Tool::Vector).unwrap().source, on(&board(&[])).add(Tool::Vector).unwrap().source);
}

#[test]
fn dragged_values_are_written_into_the_text_exactly() {
    let (lesson, third) = (board(&["k * a"]), Value::from(Vec2::new(1.0 / 3.0, -2.0)));
    let moved = on(&lesson).open_on(&[("a".into(), third.clone()), ("k".into(), Value::Number(-1.5))].into()).unwrap();
    assert!(moved.source.contains("slider k = -1.5 from -5 to 5"));
    assert_eq!(*moved.find_input(0, "a").unwrap().opening, third);
    assert!(on(&moved).enter("a = (4, 4)").unwrap().source.contains("drag a = (4, 4) "));
}

#[test]
fn a_step_with_no_scene_gets_one() {
    let lesson = Lesson::parse("b", "# B\n## S").unwrap();
    assert_eq!(names(&on(&lesson).add(Tool::Point).unwrap()), ["point P"]);
}

#[test]
fn a_books_notation_means_what_it_does_there() {
    assert!(has_arrow(&board(&["F = 3i + 4j"]), (0.0, 0.0), (3.0, 4.0)));
    assert!(has_arrow(&board(&["P = (1, 1)", "Q = (4, 5)", "|PQ|"]), (1.0, 1.0), (4.0, 5.0)));
    let graph = shown(&board(&["y = x^2"])).figure.marks[0].shape.points();
    assert!(graph.len() > 100 && graph.iter().all(|point| (point.y - point.x * point.x).abs() < 1e-6));
    let in_space = shown(&board(&["a = (1, 2, 2)", "b = 2i - j + 3k", "a + c", "a × b"]));
    assert!(in_space.figure.space.is_some() && in_space.workings.last().unwrap().plain.ends_with("= (8, 1, -5)"));
}

#[test]
fn removing_one_thing_leaves_the_colours_of_the_rest() {
    let lesson = board(&["(1, 2)", "2b", "Q - P"]);
    let hues = |lesson: &Lesson| shown(lesson).figure.marks.iter().map(|mark| mark.ink.hue).collect::<Vec<_>>();
    assert_eq!(hues(&on(&lesson).remove(0).unwrap()), hues(&lesson)[1..]);
}

fn value(lesson: &Lesson, name: &str) -> Value {
    shown(lesson).values.into_iter().find(|(known, _)| **known == *name).unwrap().1.unwrap()
}

fn arrows(lesson: &Lesson) -> usize {
    shown(lesson).figure.marks.iter().filter(|mark| matches!(mark.shape, Shape::Arrow { .. })).count()
}

#[test]
fn a_letter_means_the_polygons_corner_and_no_letter_means_two_points() {
    let triangle = on(&board(&[])).add(Tool::Polygon).unwrap();
    let lines = ["A = (0, 0)", "B = (6, 0)", "G = (A + B + C)/3", "C = (0, 3)"];
    let lesson = lines.iter().fold(triangle, |lesson, line| on(&lesson).enter(line).unwrap());
    assert_eq!((value(&lesson, "G").vector().unwrap(), shown(&lesson).figure.handles.len()), (Vec2::new(2.0, 1.0), 3));
    assert!(shown(&lesson).figure.marks.iter().any(|m| matches!(m.shape, Shape::Point(p) if p == Vec2::new(2.0, 1.0))));
    assert_eq!(names(&lesson), ["point A", "point B", "point C", "polygon shape1", "G = (A + B + C)/3"]);
    assert_eq!(value(&lesson, "shape1").points().unwrap()[2], Vec2::new(0.0, 3.0));

    for earlier in [lesson, board(&["B = (1, 1)"])] {
        let more = on(&earlier).add(Tool::Polygon).unwrap();
        let labels = shown(&more).figure.marks.into_iter().filter_map(|mark| Some(mark.label?.to_string()));
        let labels: Vec<String> = labels.collect();
        assert!(labels.iter().enumerate().all(|(index, label)| !labels[..index].contains(label)), "{labels:?}");
        assert!(labels.contains(&"R".into()), "{labels:?}");
    }
}

#[test]
fn nothing_is_drawn_twice() {
    let lesson = board(&["AB"]);
    assert_eq!((arrows(&lesson), shown(&lesson).workings.len()), (1, 1));
    assert_eq!(on(&lesson).enter("AB").unwrap().source, lesson.source);
    assert_eq!(arrows(&board(&["a", "a"])), 1);
    assert!(on(&board(&["a + b"])).enter("a + b").unwrap_err().to_string().contains("on the board already"));
}

#[test]
fn the_view_grows_to_show_what_is_typed_and_shrinks_when_it_has_gone() {
    let (blank, far) = (board(&[]), board(&["a = (30, 40)", "b = (1, 1)", "-2a"]));
    let grown = on(&far).fit_view().unwrap();
    assert!([(30.0, 40.0), (-60.0, -80.0)].iter().all(|&(x, y)| grown.view(0).contains(Vec2::new(x, y))));
    assert!(grown.view(0).size().y < 150.0);
    assert_eq!(on(&grown).fit_view().unwrap().source, grown.source);
    assert_eq!(names(&grown), names(&far));
    assert_eq!(on(&on(&grown).remove(0).unwrap()).fit_view().unwrap().view(0), blank.view(0));
    let cleared = on(&on(&grown).clear().unwrap()).fit_view().unwrap();
    assert_eq!((shown(&cleared).figure.marks.len(), cleared.view(0)), (0, blank.view(0)));
}

#[test]
fn a_list_that_may_be_meant_as_a_vector_is_added_with_a_remark() {
    let before = board(&["v = (3, 4)"]);
    let doubt = |line: &str| on(&on(&before).enter(line).unwrap()).warning_about(line, &before);
    assert!(doubt("w = [3, 4]").unwrap().contains("`(3, 4)`"));
    assert_eq!(doubt("90° - heading(v)"), None);
}

#[test]
fn a_word_that_starts_a_formula_or_a_statement_gets_the_error_of_the_one_that_was_meant() {
    let lesson = board(&["P = (0, 3)", "v = (1, 0)"]);
    let why = on(&lesson).enter("ball(at: P, velocity: v, bounce: (1, 2))").unwrap_err().to_string();
    assert!(why.contains("expected a number, but this is a vector"), "{why}");
    assert!(on(&lesson).enter("segment P to nowhere").unwrap_err().to_string().contains("`nowhere`"));
}

/// The lesson without the comments in its scene.
fn without_comments(lesson: &Lesson) -> Lesson {
    let (head, scene) = lesson.source.split_once("```scene\n").unwrap();
    let kept = scene.lines().filter(|line| !line.starts_with('#')).map(|line| line.split(" # ").next().unwrap());
    Lesson::parse("board", &format!("{head}```scene\n{}\n", kept.collect::<Vec<_>>().join("\n"))).unwrap()
}

#[test]
fn a_board_with_no_comments_lists_the_same_things_and_can_be_changed() {
    let whole = board(&["a = (30, 1)", "c = a + k*b", "P = (1, 1)", "reflect(a, b)", "circle P radius 2"]);
    let whole = on(&on(&whole).add(Tool::Polygon).unwrap()).fit_view().unwrap();
    let bare = without_comments(&whole);
    let expected =
        ["vector a", "number k", "vector b", "c = a + k*b", "point P", "reflect(a, b)", "circle P", "polygon shape1"];
    let squeezed = |name: &str| name.replace([' ', '*'], "");
    assert_eq!(names(&bare).iter().map(|name| squeezed(name)).collect::<Vec<_>>(), expected.map(squeezed));
    assert_eq!(names(&on(&bare).remove(0).unwrap()), ["number k", "vector b", "point P", "circle P", "polygon shape1"]);
    assert!(has_arrow(&on(&on(&bare).enter("-a").unwrap()).fit_view().unwrap(), (0.0, 0.0), (-30.0, -1.0)));
    let cleared = on(&bare).clear().unwrap();
    assert_eq!((shown(&cleared).values.len(), cleared.view(0)), (0, bare.view(0)));
}

#[test]
fn a_board_with_all_its_declarations_first_lists_what_it_draws() {
    let statements = "view (-7, -6) to (7, 6)\ndrag a = (3, 1)\nslider k = 2 from 0 to 5\ndrag b = (0, 1)\nb_tail = (1, 1)\n\
        c = k * a\narrow a\narrow b from b_tail\narrow c\nreadout b\nwork c\n";
    let lesson = Lesson::parse("board", &crate::built_in::board_text(Default::default(), &[], statements)).unwrap();
    assert_eq!(names(&lesson), ["number k", "vector a", "vector b", "vector c"]);
    let without = |mark| on(&lesson).remove(on(&lesson).entry_of(mark).unwrap()).unwrap();
    assert_eq!(names(&without(0)), ["number k", "vector b"]);
    assert!(!without(1).source.contains("b_tail") && without(1).find_input(0, "b").is_err());
    let moved = on(&lesson).move_arrow(1, Endpoint::Free(Vec2::new(2.0, 2.0)), &on(&lesson).opening_figure()).unwrap();
    assert!(has_arrow(&moved, (2.0, 2.0), (2.0, 3.0)));
    assert!(shown(&on(&lesson).clear().unwrap()).values.is_empty());
}

#[test]
fn a_formula_means_the_marks_whose_labels_it_names() {
    let statements = "drag a = (0, -3) label \"$W$\"\narrow a\n\ndrag b = (-1, 2)\narrow b label \"$F_N$\"\n\n\
        arrow (4, 0) from (1, 1) label \"$T$\"\n\ndrag T = (5, 5)\ndrag U = (6, 6)\narrow TU label \"\"\n";
    let lesson = Lesson::parse("board", &crate::built_in::board_text(Default::default(), &[], statements)).unwrap();
    let lesson = on(&lesson).enter("R = W + F_N + T").unwrap();
    assert_eq!(value(&lesson, "R").vector().unwrap(), Vec2::new(3.0, -1.0));
    assert!(has_arrow(&lesson, (0.0, 0.0), (3.0, -1.0)) && has_arrow(&lesson, (5.0, 5.0), (6.0, 6.0)));
    assert_eq!(shown(&lesson).figure.handles.len(), 4);
}

fn board_of(locale: crate::locale::Locale, lines: &[&str]) -> Lesson {
    let blank = Lesson::parse("board", &crate::built_in::blank_board(locale)).unwrap();
    lines.iter().fold(blank, |lesson, line| Board { lesson: &lesson, step: 0 }.enter(line).unwrap())
}

#[test]
fn renaming_changes_every_use_of_a_name_and_no_other_word() {
    let lines =
        ["θ = 30°", "a = (3, 1)", "at = (0, 2)", "b = proj_a (1, 2) cosθ", "c = ball(at: at)", "text \"a {{a}}\" at a"];
    let mut lesson = board_of(Default::default(), &lines);
    // The board writes a formula out in full, so the book's spelling is put back.
    let formula = lesson.declaration(0, "b").unwrap().assignments(&lesson.source).next().unwrap().1;
    lesson = lesson.edited(vec![(formula, "proj_a (1, 2) cosθ".into())]).unwrap();
    for (statement, label) in [(0, "F"), (1, "u")] {
        let (labelled, _) =
            Board { lesson: &lesson, step: 0 }.labelled(statement, &crate::edit::Label::Maths(label.into())).unwrap();
        lesson = Board { lesson: &labelled, step: 0 }.named_as_labelled(statement).unwrap();
    }
    for wanted in ["b = proj_F (1, 2) cosθ", "c = ball(at: u)", "text \"a {{F}}\" at F"] {
        assert!(lesson.source.contains(&format!("\n{wanted}")), "{wanted}\n{}", lesson.source);
    }
}

#[test]
fn a_typed_lines_error_is_in_the_boards_language() {
    let spanish = crate::locale::Locale::Spanish;
    let lesson = board_of(spanish, &["a = (3, 1)"]);
    for (line, wanted) in [
        ("a + 2", "un vector más un número: para convertir el número en un vector"),
        ("lenght(a)", "no se ha definido `lenght`: ¿querías decir `length`?"),
        ("(1, 2", "se esperaba `)`, pero la línea termina: añade `)`"),
        ("a = 2a", "`a` ya está en la pizarra"),
    ] {
        let said = Board { lesson: &lesson, step: 0 }.enter(line).unwrap_err().in_language(spanish);
        assert!(said.starts_with(wanted), "{said}");
    }
}

#[test]
fn a_typed_function_can_be_called_graphed_and_removed_with_its_calls() {
    let lesson = board(&["m = 2", "f(x) = m * x", "f(3)", "a = (1, 2)", "f(a)", "y = f(x)"]);
    assert_eq!(names(&lesson), ["number m", "f(x) = m * x", "f(3)", "vector a", "f(a)", "y = f(x)"]);
    assert!(shown(&lesson).workings[0].plain.ends_with("= 6") && has_arrow(&lesson, (0.0, 0.0), (2.0, 4.0)));
    assert!(matches!(on(&lesson).enter("f(x) = 3x"), Err(BoardError::NameTaken(_))));
    assert_eq!(names(&on(&lesson).remove(1).unwrap()), ["number m", "vector a"]);
    assert_eq!(names(&on(&lesson).remove(0).unwrap()), ["vector a"]);
}

#[test]
fn a_comparison_of_a_call_defines_no_function() {
    let lesson = board(&["v = (3, 4)", "length(v) = 5", "f(a) = 2a", "f(v) = v + v"]);
    assert_eq!(on(&lesson).scene().functions.len(), 1);
    assert_eq!(shown(&lesson).workings.iter().filter(|working| working.plain.ends_with("true")).count(), 2);
}

#[test]
fn a_new_vector_does_not_take_a_functions_name() {
    assert_eq!(names(&board(&["a(x) = x", "(1, 2)"])), ["a(x) = x", "vector b"]);
}

#[test]
fn a_vector_that_is_renamed_is_renamed_in_the_functions_that_use_it() {
    let lesson = board(&["a = (1, 2)", "f(w) = w + 2a", "f(a)"]);
    let labelled = on(&lesson).labelled(0, &crate::edit::Label::Maths("w".into())).unwrap().0;
    let renamed = on(&labelled).named_as_labelled(0).unwrap();
    assert!(
        renamed.source.contains("f(a) = a + 2w") && has_arrow(&renamed, (0.0, 0.0), (3.0, 6.0)),
        "{}",
        renamed.source
    );
}

#[test]
fn a_board_can_call_a_built_in_lessons_rule() {
    assert!(has_arrow(&board(&["v = (3, -2)", "bounce(v, (0, 1))"]), (0.0, 0.0), (3.0, 2.0)));
}
