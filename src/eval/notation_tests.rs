//! A lesson's own notation and language, its units and scales, and book notation in its statements.

use crate::built_in::course;
use crate::eval::Budget;
use crate::eval::Evaluation;
use crate::expr::{Notation, Value};
use crate::figure::{Shape, Snap};
use crate::geometry::Vec2;
use crate::lesson::*;
use crate::marking::Grade;
use crate::testing::scene;
use crate::text::{Run, Text};

fn stating(front_matter: &str, prose: &str, statements: &str) -> Lesson {
    let text = format!("---\n{front_matter}\n---\n# T\n## S\n{prose}\n```scene\n{statements}\n```\n");
    Lesson::parse("test", &text).unwrap_or_else(|diagnostics| panic!("{diagnostics:?}"))
}

fn shown(lesson: &Lesson) -> Evaluation {
    lesson.evaluate(0, &Inputs::default(), lesson.notation(Notation::DEFAULT))
}

fn tex(text: &Text) -> String {
    text.0.iter().filter_map(|run| if let Run::Maths(formula) = run { Some(&*formula.tex) } else { None }).collect()
}

fn arrows(shown: &Evaluation) -> Vec<[f64; 4]> {
    let ends =
        |shape: &Shape| if let Shape::Arrow { from, to } = shape { Some([from.x, from.y, to.x, to.y]) } else { None };
    shown.figure.marks.iter().filter_map(|mark| ends(&mark.shape)).collect()
}

#[test]
fn text_follows_the_notation_that_the_lesson_states_and_a_point_stays_a_row() {
    for (notation, wanted) in [
        ("rows", "(1.5, −4) at (2, 1), 2(1.5, −4), (0, 1)"),
        ("angle brackets", "⟨1.5, −4⟩ at (2, 1), 2⟨1.5, −4⟩, ⟨0, 1⟩"),
        ("i and j, bold", "1.5 i − 4 j at (2, 1), 2(1.5 i − 4 j), j"),
        ("decimal comma", "(1,5; −4) at (2; 1), 2(1,5; −4), (0; 1)"),
    ] {
        let lesson = stating(
            &format!("notation: {notation}"),
            "{{v}} at {{P}}, $2{{v}}$, {{(0, 1)}}",
            "v = (1.5, -4)\nP = (2, 1)",
        );
        assert_eq!(shown(&lesson).prose[0].to_string(), wanted);
    }
    let columns = shown(&stating("notation:\n  - column\n  - underlined", r"$\vec v = {{v}}$", "v = (3, 4)"));
    let written = tex(&columns.prose[0].text);
    assert!(
        written.contains(r"\underline{v}") && written.contains("pmatrix") && !written.contains(r"\vec"),
        "{written}"
    );
}

#[test]
fn a_readers_decimal_comma_changes_numbers_and_leaves_code_dates_and_sizes() {
    let lesson = stating("", r"Go 1.5 to (0.5, 2) on 1.2.2026, `x = 2.5`, $(3,4)\hspace{0.5em}2.5$.", "");
    let readers = Notation { decimal_comma: true, ..Notation::DEFAULT };
    let paragraph = &lesson.evaluate(0, &Inputs::default(), lesson.notation(readers)).prose[0];
    assert_eq!(paragraph.to_string(), "Go 1,5 to (0,5; 2) on 1.2.2026, x = 2.5, (3; 4)2,5.");
    assert!(tex(&paragraph.text).contains("0.5em"));
    let own = stating("notation: decimal comma", "Exercise 1.2: $(1,5; 2)$", "");
    assert_eq!(shown(&own).prose[0].to_string(), "Exercise 1.2: (1,5; 2)");
}

#[test]
fn every_stage_of_the_course_can_be_typeset_in_every_notation() {
    let mut typesetter = crate::typeset::Typesetter::default();
    let notations = [
        "i and j, bold, decimal comma, exact",
        "angle brackets, underlined, radians, exact",
        "columns, bearings, 3 significant figures",
    ];
    for (lesson, choices) in course().iter().zip(notations.iter().cycle()) {
        let choices: Vec<_> = choices.split(',').map(|choice| choice.parse().unwrap()).collect();
        let notation = Notation { locale: crate::locale::Locale::Spanish, ..Notation::DEFAULT.with(&choices) };
        for (index, step) in lesson.steps.iter().enumerate() {
            for text in (0..step.stages.len())
                .flat_map(|stage| lesson.evaluate(index, &Inputs::at_stage(stage), notation).texts())
            {
                typesetter.text(&text, 16.0, 400.0);
            }
        }
    }
    assert_eq!(typesetter.failures, [].into());
}

#[test]
fn an_unknown_notation_or_language_is_a_warning_and_the_lesson_opens() {
    let warnings =
        |front_matter| stating(front_matter, "Hi", "").warnings.iter().map(ToString::to_string).collect::<Vec<_>>();
    assert!(warnings("notation: colums")[0].contains("did you mean `columns`?"));
    assert!(warnings("notation: 9 decimals")[0].contains("from 1 to 6 digits"));
    assert!(warnings("lang: fr")[0].contains("stay in English"));
    assert_eq!(warnings("lang: es-MX\nnotation: [Column, 3 s.f.]"), [""; 0]);
}

#[test]
fn a_spanish_lesson_has_spanish_verdicts_and_reasons() {
    let statements = "drag v = (0, 0)\nn = unit(v)\narrow n\nwork n\nsay \"{{side((0, 1), (0, 0), (1, 0))}}\"";
    let shown = shown(&stating("language: es", "", statements));
    assert_eq!(shown.verdict.unwrap().to_string(), "izquierda");
    assert_eq!(shown.figure.notes[0].to_string(), "No existe n̂: v es nulo, y el vector nulo no tiene dirección.");
    assert!(shown.workings[0].to_string().contains("no tiene resultado"));
}

#[test]
fn a_force_is_drawn_to_its_scale_and_labelled_with_its_unit() {
    let statements = "P = (2, 0) unit \"m\"\ndrag W = (0, -49) unit \"N\" scale 10\nF = (30, 9) unit \"N\"\nR = W + F\n\
        arrow W from P\narrow F from P + W\narrow R from P\nwork length(R)\nk = 2 * length(W)";
    let lesson = stating("", "{{R.x}}, {{P.x}}, {{k}}", statements);
    let opening = shown(&lesson);
    assert_eq!(arrows(&opening), [[2.0, 0.0, 2.0, -4.9], [2.0, -4.9, 5.0, -4.0], [2.0, 0.0, 5.0, -4.0]]);
    assert_eq!(opening.prose[0].to_string(), "30 N, 2 m, 98 N");
    assert_eq!(opening.figure.marks[2].label.as_ref().unwrap().to_string(), "R (50 N)");
    assert!(opening.workings[0].to_string().ends_with("= 50 N"));
    let handle = &opening.figure.handles[0];
    assert_eq!(handle.dragged_to(Vec2::new(3.1, -2.0), Snap::Grid, opening.figure.view), Vec2::new(10.0, -20.0));
    let hidden = lesson.evaluate_hiding(0, &Inputs::default(), Notation::DEFAULT, Some(0));
    assert!(hidden.texts().iter().all(|text| !text.to_string().contains("50")));
}

#[test]
fn unit_and_scale_are_still_a_function_and_a_free_name() {
    let values = shown(&scene("scale = 3\ndrag v = 5 unit((3, 4))\nw = (1, 2) scale\nm = 2 unit \"kg\"")).values;
    assert_eq!(
        [&values[1].1, &values[2].1],
        [&Ok(Value::from(Vec2::new(3.0, 4.0))), &Ok(Value::from(Vec2::new(3.0, 6.0)))]
    );
}

#[test]
fn marks_read_joined_points_and_a_bearing_has_three_digits() {
    let statements = "A = (1, 1)\nB = (4, 1)\nC = (4, 4)\narrow AB\narrow OC\nangle BAC\nsegment BC\npolygon ABC\nangle from (0, 1) to AC clockwise";
    let shown = shown(&stating("notation: bearings", "{{bearing(AC)}}", statements));
    assert_eq!(arrows(&shown), [[1.0, 1.0, 4.0, 1.0], [0.0, 0.0, 4.0, 4.0]]);
    let labels: Vec<String> =
        shown.figure.marks.iter().filter_map(|mark| Some(mark.label.as_ref()?.to_string())).collect();
    assert_eq!(labels, ["AB", "OC", "45°", "045°"]);
    assert_eq!(shown.prose[0].to_string(), "045°");
}

#[test]
fn a_vector_is_given_in_terms_of_two_others() {
    let working = |formula: &str| {
        let lesson = scene(&format!("drag a = (4.5, 1)\ndrag b = (1, 3)\nwork {formula} in terms of a and b"));
        shown(&lesson).workings[0].to_string()
    };
    assert!(working("centroid([(0, 0), a, b])").ends_with("= 1/3*a + 1/3*b"));
    assert!(working("midpoint(a, b) - a").ends_with("= -(1/2)*a + 1/2*b"));
    assert!(working("a + a - (b + a)").ends_with("= a - b"));
    assert!(working("rotate(a, 1°)").contains("≈ 0.99*a"));
    assert!(shown(&scene("a = (1, 2)\nwork i in terms of a, 2a")).workings[0].to_string().contains("along one line"));
}

#[test]
fn a_sum_is_done_in_decimals_if_an_exact_value_would_clutter_it() {
    let working = |wall: &str| {
        let lesson = scene(&format!("n = unit({wall})\nwork dot((1, 2), n)"));
        let exact = Notation { shows_exact: true, ..Notation::DEFAULT };
        lesson.evaluate(0, &Inputs::default(), exact).workings[0].to_string()
    };
    assert!(working("(1, 1)").ends_with("= 3√2/2 ≈ 2.12"));
    assert!(!working("(9, 7)").contains('√'));
}

#[test]
fn a_handle_that_turns_has_exact_components_at_its_stops() {
    let lesson = scene("drag u = polar(2, 30°) turning");
    let exact = |degrees| {
        let inputs = Inputs {
            values: [("u".into(), Value::from(crate::figure::turned(2.0, degrees)))].into(),
            ..Inputs::default()
        };
        let notation = Notation { shows_exact: true, ..Notation::DEFAULT };
        Some(lesson.evaluate(0, &inputs, notation).readouts[0].exact.as_ref()?.literal(notation)?.to_string())
    };
    assert_eq!([30.0, 135.0, 20.0, 30.1].map(exact), [Some("(√3, 1)".into()), Some("(-√2, √2)".into()), None, None]);
}

#[test]
fn a_question_takes_a_surd_its_unit_and_the_lessons_rounding() {
    let text = "---\nnotation: 3 significant figures, decimal comma\n---\n# T\n## S\nHi\n```question\nF = (100, 100) unit \"N\" scale 50\n\
        ask \"How large?\"\nanswer number length(F)\nmistake 200 \"No.\"\n```\n";
    let lesson = Lesson::parse("test", text).unwrap();
    let question = &lesson.questions[0];
    let notation = lesson.question_notation(Notation { shows_exact: true, ..Notation::DEFAULT });
    let problem = question.problem(1, &mut { Budget::BRIEF }).unwrap();
    let is_right = |typed| question.mark(&problem, typed, notation).is_ok_and(|marked| marked.grade == Grade::Right);
    assert_eq!(["100√2", "141 N", "141,421", "142", "143"].map(is_right), [true, true, true, true, false]);
    assert_eq!(question.answer_text(&problem, notation).to_string(), "100√2 ≈ 141 N");
}

#[test]
fn a_sum_of_i_and_j_in_prose_takes_brackets_beside_an_operator() {
    let lesson = stating("notation: i and j, bold", "{{a}} − {{b}}, 2{{b}} and {{a}}", "a = (3, 1)\nb = (-1, 2)");
    assert_eq!(shown(&lesson).prose[0].to_string(), "(3 i + j) − (−i + 2 j), 2(−i + 2 j) and 3 i + j");
}

#[test]
fn a_bearing_keeps_its_whole_degrees_and_never_reaches_360() {
    let lesson = stating("notation: 1 significant figure", "{{bearing((-1, 2))}} {{bearing((-0.0001, 1))}}", "");
    assert_eq!(shown(&lesson).prose[0].to_string().replace(['≈', ' '], ""), "333°000°");
}

#[test]
fn a_question_fits_its_marks_and_no_unit_tells_its_answer() {
    let question = "pick n from 30 to 60\nv = (n, n) unit \"N\"\narrow v\nask \"How strong?\"\nanswer number length(v)\nmistake 2n \"No.\"";
    let lesson = Lesson::parse("t", &format!("# T\n## S\n```question\n{question}\n```\n")).unwrap();
    assert_eq!(lesson.check(|_, _| {}), []);
    let asked = lesson.questions[0].pages.evaluate(0, &Inputs::default(), Notation::DEFAULT).figure;
    assert_eq!(asked.marks[0].label.as_ref().unwrap().to_string(), "v");
}

#[test]
fn a_number_beside_an_angle_is_doubted_and_more_of_a_books_forms_are_read() {
    assert!(scene("w = sin 90° - 30°").warnings[0].to_string().contains("sin(90° - 30°)"));
    let lesson = scene("A = (1, 1)\nB = (4, 5)\nu = (1, 2)\nv = (2, 0)\nw = [AB², (u.v/v.v), 5sqrt4]");
    let numbers = shown(&lesson).values.pop().unwrap().1.unwrap().items_as(Value::number).unwrap();
    assert_eq!(numbers, [25.0, 0.5, 10.0]);
}

#[test]
fn a_formula_that_is_too_wide_or_too_tall_is_broken_and_not_shrunk() {
    let long = (1..=40).map(|n| format!("a_{{{n}}}")).collect::<Vec<_>>().join(" + ");
    let tall = r"x &= 1 \\ ".repeat(24);
    let mut typesetter = crate::typeset::Typesetter::default();
    for tex in [long, tall] {
        let set = typesetter.paragraph(&shown(&stating("", &format!("$${tex}$$"), "")).prose[0], 20.0, 400.0);
        let pages = crate::typeset::paginate(vec![((), set)], 0.0, 300.0);
        assert!(pages.iter().flatten().flat_map(|(_, part)| &part.runs).all(|run| run.size >= 20.0), "{tex}");
    }
}

#[test]
fn a_sections_number_keeps_its_point_and_a_function_is_named_in_the_lessons_language() {
    let commas = Notation { decimal_comma: true, ..Notation::DEFAULT };
    assert_eq!(commas.with_decimal_mark("Theorem 2.3 and §4.1 give 0.5"), "Theorem 2.3 and §4.1 give 0,5");
    assert_eq!(commas.with_decimal_mark("Section 2.3 has 2.3 (Figure 1.1)."), "Section 2.3 has 2,3 (Figure 1.1).");
    let spanish = shown(&stating("language: es", "", "v = (1, 1)\nwork bearing(v)"));
    assert!(spanish.workings.last().unwrap().forms[0].terms[0].tex.starts_with(r"\text{rumbo}"));
}

#[test]
fn a_wide_aligned_row_is_broken_and_not_shrunk() {
    let sum = (1..=30).map(|n| format!("x_{{{n}}}")).collect::<Vec<_>>().join(" + ");
    let lesson = stating("", &format!(r"$$\begin{{aligned}} s &= {sum} \\[4pt] &= 1 \end{{aligned}}$$"), "");
    let mut typesetter = crate::typeset::Typesetter::default();
    let set = typesetter.paragraph(&shown(&lesson).prose[0], 16.0, 400.0);
    assert!(set.size.width <= 400.0 && set.runs.iter().all(|run| run.size >= 16.0));
    assert!(typesetter.failures.is_empty(), "{:?}", typesetter.failures);
}
