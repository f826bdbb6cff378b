use super::*;
use crate::eval::Budget;
use crate::lesson::Lesson;
use crate::marking::{Grade, Ungraded};
use crate::testing::{between, built_in, course};
use crate::units::{Origin, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Right,
    Wrong,
    /// The first known mistake.
    Named,
    /// A request, which costs no try.
    Asked,
}
use Mark::*;

pub(super) fn lesson(front_matter: &str, words: &str, statements: &str) -> Lesson {
    let text = format!("{front_matter}# T\n## S\nHi\n```question q\nask \"{words}\"\n{statements}\n```\n");
    Lesson::parse("test", &text).unwrap_or_else(|diagnostics| panic!("{diagnostics:?}"))
}

pub(super) fn asking(words: &str, answer: &str) -> Lesson {
    lesson("", words, &format!("answer number {answer}\nmistake 100 * ({answer}) + ({answer}) / 7 \"Too big.\""))
}

fn number(answer: &str) -> Lesson {
    asking("How much?", answer)
}

pub(super) fn attempt(lesson: &Lesson, typed: &str) -> Result<crate::marking::Marked, Ungraded> {
    let question = &lesson.questions[0];
    let problem = question.problem(1, &mut { Budget::BRIEF }).unwrap();
    question.mark(&problem, typed, lesson.question_notation(Notation::DEFAULT))
}

fn mark(lesson: &Lesson, typed: &str) -> Mark {
    match attempt(lesson, typed).map(|marked| marked.grade) {
        Ok(Grade::Right) => Right,
        Ok(Grade::Wrong(mistakes)) if mistakes.is_empty() => Wrong,
        Ok(Grade::Wrong(_)) => Named,
        Err(_) => Asked,
    }
}

#[track_caller]
pub(super) fn assert_marks(lesson: &Lesson, wanted: Mark, answers: &[&str]) {
    for typed in answers {
        assert_eq!(mark(lesson, typed), wanted, "{typed}");
    }
}

pub(super) fn request(lesson: &Lesson, typed: &str) -> String {
    attempt(lesson, typed).unwrap_err().words(lesson.question_notation(Notation::DEFAULT))
}

pub(super) fn remark(lesson: &Lesson, typed: &str) -> String {
    let question = &lesson.questions[0];
    let problem = question.problem(1, &mut { Budget::BRIEF }).unwrap();
    question.remark(&problem, &attempt(lesson, typed).unwrap(), lesson.question_notation(Notation::DEFAULT)).unwrap()
}

pub(super) fn key(lesson: &Lesson) -> String {
    let question = &lesson.questions[0];
    let problem = question.problem(1, &mut { Budget::BRIEF }).unwrap();
    question.answer_text(&problem, lesson.question_notation(Notation::DEFAULT)).to_string()
}

#[test]
fn a_small_answer_is_judged_by_its_own_size() {
    let force = lesson("", "How large?", "F = 0.004 unit \"N\"\nanswer number F\nmistake 100F \"Too big.\"");
    assert_marks(&force, Right, &["0.004", "0.004 N", "4e-3", "0.00400", "1/250"]);
    assert_marks(&force, Wrong, &["0", "0.00", "-0.004", "0.005", "0.00401"]);
    assert_marks(&force, Named, &["0.4"]);

    let tiny = lesson("", "How large?", "answer number 2.64e-8\nmistake 2.64e-6 \"100 times too big.\"");
    assert_marks(&tiny, Right, &["2.64e-8", "2.64×10^-8", "0.0000000264"]);
    assert_marks(&tiny, Wrong, &["0.009", "0", "2.65e-8"]);
    assert_marks(&tiny, Named, &["2.64e-6"]);
    assert_eq!(tiny.questions[0].check(&mut { Budget::WHOLE }), []);
}

#[test]
fn three_significant_figures_are_enough_and_more_are_never_wrong() {
    let large = number("2634.2017");
    assert_marks(&large, Right, &["2630", "2634", "2634.2", "2634.20", "2.63e3", "2.63x10^3", "2640", "2635"]);
    assert_marks(&large, Asked, &["2600", "2.6e3"]);
    assert_marks(&large, Wrong, &["2650", "2700", "263", "26340"]);

    let middling = number("35.158812");
    assert_marks(&middling, Right, &["35.2", "35.16", "35.15", "35.1588", "35.1612", "35.1", "35.3"]);
    assert_marks(&middling, Asked, &["35", "35.29"]);
    assert_marks(&middling, Wrong, &["35.4", "35.0", "36", "40"]);

    let stated =
        lesson("---\nnotation: 3 significant figures\n---\n", "?", "answer number 2634.2017\nmistake 1 \"No.\"");
    assert_marks(&stated, Right, &["2630", "2634", "2634.2"]);
}

#[test]
fn two_decimals_are_enough_where_they_give_two_significant_figures() {
    assert_marks(&number("2/3"), Right, &["0.67", "0.66", "0.667", "2/3", ".67", "0,67"]);
    assert_marks(&number("2/3"), Asked, &["0.7"]);
    assert_marks(&number("2/30"), Right, &["0.0667", "0.0666"]);
    assert_marks(&number("2/30"), Asked, &["0.07", "0.067"]);
}

#[test]
fn the_last_digit_may_not_be_off_where_the_answer_is_exact() {
    assert_marks(&number("6"), Right, &["6", "6.0", "6.00", "12/2", "√36"]);
    assert_marks(&number("6"), Wrong, &["6.01", "5.99", "6.1", "7", "5"]);
    assert_marks(&number("6"), Asked, &["5.9998"]);
    assert_marks(&number("14"), Wrong, &["10", "13", "14.1"]);
    assert_marks(&number("1234"), Wrong, &["1235", "1233"]);
    assert_marks(&number("1234"), Right, &["1230"]);
    let zero = lesson("", "?", "answer number 0\nmistake 1 \"No.\"");
    assert_marks(&zero, Right, &["0", "0.0", "-0"]);
    assert_marks(&zero, Wrong, &["0.01", "0.001", "1e-9"]);
}

#[test]
fn too_few_digits_get_a_request_that_says_how_many() {
    let root = number("sqrt(34)");
    assert_marks(&root, Right, &["5.83", "√34", "sqrt(34)", "5.831"]);
    assert_marks(&root, Asked, &["5.8", "6", "35/6"]);
    assert_marks(&root, Wrong, &["5.9", "5.80", "5", "√35"]);
    assert_eq!(request(&root, "5.8"), "That is right so far. Give 3 significant figures.");
    assert_eq!(request(&number("2/3"), "0.7"), "That is right so far. Give 2 decimal places.");
}

#[test]
fn a_known_mistake_is_named_with_few_digits_too() {
    let lesson = lesson("", "?", "answer number sqrt(34)\nmistake sqrt(60) \"Not that.\"\nmistake 6 \"Nor that.\"");
    assert_marks(&lesson, Named, &["7.746", "7.75", "7.7", "√60", "6"]);
    assert_marks(&lesson, Wrong, &["8"]);
}

#[test]
fn a_question_may_ask_for_its_own_precision_and_its_key_follows() {
    let nearest = asking("What angle? Give it to the nearest degree.", "124.695°");
    assert_marks(&nearest, Right, &["125", "125°", "124.7", "124.695", "124"]);
    assert_eq!(key(&nearest), "about 125°");
    assert_marks(&asking("To the nearest degree?", "7.13°"), Right, &["7", "7.1"]);
    assert_marks(&asking("To the nearest degree?", "floor(7.13 + 0.5)°"), Right, &["7", "7.13"]);

    let finer = asking("Give 4 decimal places.", "sqrt(34)");
    assert_marks(&finer, Right, &["5.8310", "5.831", "5.83095"]);
    assert_eq!(request(&finer, "5.83"), "That is right so far. Give 4 decimal places.");
    assert_eq!(key(&finer), "about 5.8310");
    assert_eq!(key(&asking("To 2 s.f.?", "2634.2")), "about 2600");
    assert_eq!(key(&number("2/30")), "about 0.0667");
}

#[test]
fn a_precision_is_found_in_english_and_spanish() {
    use Precision::*;
    for (words, unit, wanted) in [
        ("Give two decimals.", None, Some(Place(-2))),
        ("(1 d.p.)", None, Some(Place(-1))),
        ("Answer to 3sf", None, Some(SignificantFigures(3))),
        ("to four significant figures", None, Some(SignificantFigures(4))),
        ("Round to the nearest tenth.", None, Some(Place(-1))),
        ("to the nearest 100", None, Some(Place(2))),
        ("to the nearest newton", Some("N"), Some(Place(0))),
        ("to the nearest centimetre", Some("m"), None),
        ("How far is it to the nearest wall?", None, None),
        ("Give it as a decimal.", None, None),
        ("Redondea al grado más cercano.", None, Some(Place(0))),
        ("Redondea a las décimas.", None, Some(Place(-1))),
        ("con tres cifras significativas", None, Some(SignificantFigures(3))),
        ("con un decimal", None, Some(Place(-1))),
    ] {
        let unit = unit.map(|unit| Unit::named(unit).with_origin(Origin::Stated)).unwrap_or_default();
        assert_eq!(precision::AskedPrecision::find(words, &unit).map(|asked| asked.precision), wanted, "{words}");
    }
}

#[test]
fn whole_turns_matter_to_an_angle_between_and_not_to_a_direction() {
    let between = lesson("", "What angle?", "answer number angle((1, 0), (1, 1))\nmistake 135° \"No.\"");
    assert_marks(&between, Right, &["45", "45°", "45⁰", "pi/4", "0.785 rad"]);
    assert_marks(&between, Wrong, &["405", "-315", "-45", "45.4"]);
    assert!(remark(&between, "405").contains("whole turn"));

    let heading = lesson("", "Which way?", "answer number heading((-5, -3))\nmistake 31° \"No.\"");
    assert_marks(&heading, Right, &["-149", "211", "210.96", "-149.04"]);
    assert_marks(&heading, Wrong, &["149", "214"]);
    let in_words = lesson("", "At what angle, anticlockwise from x?", "answer number 360° - 30°\nmistake 150° \"No.\"");
    assert_marks(&in_words, Right, &["330", "-30"]);
    let bearing = lesson("", "Which way?", "answer number bearing((4, 3))\nmistake 37° \"No.\"");
    assert_marks(&bearing, Right, &["053", "53.1"]);
}

#[test]
fn a_typed_vector_is_judged_against_its_length() {
    let long = lesson("", "?", "answer vector (1000, 1/250)\nmistake (1, 1) \"No.\"");
    assert_marks(&long, Right, &["(1000, 0)", "(1000, 0.004)", "1000i"]);
    let short = lesson("", "?", "answer vector (0.003, -0.004)\nmistake (3, -4) \"No.\"");
    assert_marks(&short, Right, &["(0.003, -0.004)", "0.003, -0.004"]);
    assert_marks(&short, Wrong, &["(0, 0)", "(0.003, 0.004)"]);
    let unit = lesson("", "?", "answer vector unit((1, 2))\nmistake (1, 2) \"No.\"");
    assert_marks(&unit, Right, &["(0.45, 0.89)", "(0.447, 0.894)", "(1, 2)/√5"]);
    assert_marks(&unit, Asked, &["(0.4, 0.9)"]);
    assert_eq!(remark(&unit, "(0.45, 0.5)"), "Your x is right, but your y is not.");
}

#[test]
fn an_answer_is_read_as_people_write_it() {
    assert_marks(&number("35.158812"), Right, &["v = 35.16", "|v| ≈ 35.16", "= 35.16", "35.16.", "３５.１６"]);
    assert_marks(&number("sqrt(34)"), Right, &["|v| = √34 = 5.83"]);
    assert_marks(&number("5"), Asked, &["x >= 5", "x = 3 or x = 5", "", "v ="]);
    let vector = lesson("", "?", "answer vector (3, -4)\nmistake (3, 4) \"No.\"");
    assert_marks(&vector, Right, &["（3，-4）", "v = (3, -4)", "x = 3, y = -4", "(x=3; y=-4)", "3i - 4j"]);
    assert_marks(&vector, Asked, &["5", "y = -4, x = 3"]);
}

#[test]
fn an_unreadable_answer_gets_words_for_a_learner() {
    for typed in ["five", "x", "e", "AB", "3 +", "(3", "k", "2k + 1", "@", "3 m/s", "sqr(4)"] {
        let words = request(&number("5"), typed);
        assert!(!words.contains("line") && !words.contains("define"), "{typed}: {words}");
    }
    assert_eq!(
        request(&number("5"), "five"),
        "That cannot be read: `five` has no value here, so type a number, such as 2.5"
    );
    assert!(request(&number("5"), "sqr(25)").contains("`sqrt`"));
}

#[test]
fn a_drawn_arrow_is_judged_by_its_direction_and_its_length() {
    let fine = lesson("", "?", "view (-6, -6) to (6, 6)\nanswer arrow (3, 4) step 0.01\nmistake (4, 3) \"No.\"");
    assert_marks(&fine, Right, &["(3, 4)", "(3.05, 3.92)"]);
    assert_marks(&fine, Named, &["(4.04, 2.95)"]);
    assert_marks(&fine, Wrong, &["(3.4, 4)", "(3.3, 4.4)"]);
    assert_eq!(remark(&fine, "(1.5, 2)"), "Your direction is right, but your arrow is too short.");
    assert_eq!(remark(&fine, "(5, 0)"), "Your length is right, but your direction is not.");
    let coarse = lesson("", "?", "answer arrow (1, 0) step 1\nmistake (-1, 0) \"No.\"");
    assert_marks(&coarse, Wrong, &["(1.4, 0.4)", "(1, 1)", "(2, 0)"]);
    assert_marks(&coarse, Asked, &["", "(0, 0)"]);
}

#[test]
fn a_true_value_to_three_or_more_figures_is_right_at_any_size() {
    let mut rng = fastrand::Rng::with_seed(22);
    for _ in 0..150 {
        let truth = between(&mut rng, 1.0, 10.0) * 10_f64.powi(rng.i32(-12..12)) * if rng.bool() { 1.0 } else { -1.0 };
        let lesson = number(&format!("{truth:e}"));
        for decimals in 2..8 {
            assert_marks(&lesson, Right, &[&format!("{truth:.decimals$e}")]);
        }
        for factor in [0.0, -1.0, 0.8, 1.25, 10.0] {
            assert_marks(&lesson, Wrong, &[&format!("{:.3e}", truth * factor)]);
        }
    }
}

#[test]
fn the_printed_answer_of_every_built_in_question_is_right() {
    for lesson in course() {
        let notation = lesson.question_notation(Notation::DEFAULT);
        for (question, seed) in lesson.questions.iter().flat_map(|question| (0..20).map(move |seed| (question, seed))) {
            let problem = question.problem(seed, &mut { Budget::BRIEF }).unwrap();
            let printed = question.with_unit(problem.answer.as_typed(question.answer_notation(&problem, notation)));
            let grade = question.mark(&problem, &printed, notation).map(|marked| marked.grade);
            assert!(matches!(grade, Ok(Grade::Right)), "{}/{}: {printed} gives {grade:?}", lesson.id, question.id);
        }
    }
}

#[test]
fn the_key_to_the_angle_between_is_in_whole_degrees() {
    let lesson = built_in("dot-product");
    let question = lesson.questions.iter().find(|question| question.id == "angle-between").unwrap();
    for seed in 0..20 {
        let problem = question.problem(seed, &mut { Budget::BRIEF }).unwrap();
        let [a, b] = ["a", "b"].map(|name| problem.given.values[name].vector().unwrap());
        let degrees = (a.dot(b) / a.length() / b.length()).acos().to_degrees().round();
        assert!(question.answer_text(&problem, Notation::DEFAULT).to_string().ends_with(&format!("{degrees}°")));
    }
}

#[test]
fn a_unit_is_read_in_any_of_its_spellings() {
    let speed = lesson("", "How fast?", "v = 13.2 unit \"m/s\"\nanswer number v\nmistake 1 \"No.\"");
    assert_marks(&speed, Right, &["13.2 m/s", "13.2m/s", "13.2 ms^-1", "13.2 m s⁻¹", "v = 13.2 metres per second"]);
    assert_marks(&speed, Wrong, &["13.2 km/h", "13.2 s"]);
    let length = lesson("", "How far?", "d = 13.2 unit \"m\"\nanswer number d\nmistake 1 \"No.\"");
    assert_marks(&length, Wrong, &["13.2 cm", "13.2 km"]);
    let in_words = asking("A mass of 2 kg is pushed. How many newtons is the force?", "13");
    assert_marks(&in_words, Right, &["13 N", "13 newtons"]);
    assert_marks(&in_words, Asked, &["13 kg"]);
    assert_marks(&asking("How many radians?", "7pi/6"), Right, &["3.67 rad", "3.67"]);
    assert_marks(&number("25000"), Right, &["25 000", "25 000.0"]);
}

#[test]
fn the_precision_of_the_data_and_an_amount_of_turning_are_not_taken_for_more() {
    assert_marks(&asking("The masses are given to 2 significant figures. How far?", "sqrt(58)"), Asked, &["7.6"]);
    assert_marks(&asking("It should be given to 2 significant figures.", "sqrt(58)"), Right, &["7.6"]);
    assert_marks(&asking("How far does it turn clockwise?", "450°"), Wrong, &["90", "810"]);
    assert_marks(&number("18.75"), Right, &["18.7", "18.8"]);
    assert_marks(&number("18.75"), Wrong, &["18.6", "18.9"]);
    assert_eq!(key(&number("2.64e-8")), "2.64 × 10^(−8)");
}
