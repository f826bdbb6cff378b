//! Typed answers that have units.

use super::tests::Mark::*;
use super::tests::{asking, assert_marks, attempt, key, lesson, remark, request};
use crate::eval::Budget;
use crate::expr::Notation;
use crate::lesson::{Guess, Inputs, Lesson};

/// The answer is 20.708 N, and the mistakes are 44.409 N and 2.113 kg.
fn friction(words: &str) -> Lesson {
    let statements = "m = 5 kg\ng = 9.8 m/s²\nanswer number m * g * sin(25°)\n\
        mistake m * g * cos(25°) \"Normal.\"\nmistake m * sin(25°) \"A mass.\"";
    lesson("", words, statements)
}

fn vector(answer: &str) -> Lesson {
    lesson("", "Which velocity?", &format!("v = {answer}\nanswer vector v\nmistake 3 * v \"Too fast.\""))
}

#[test]
fn any_right_unit_is_right_and_is_rounded_in_its_own_digits() {
    let force = friction("How large is the friction?");
    assert_marks(&force, Right, &["20.7 N", "F = 20.71N.", "0.0207 kN", "20700 mN", "20.7 kg m/s²", "20,7 newtons"]);
    assert_marks(&force, Right, &["20.7 n", "0.0207 kn", "49sin(25°) N", "2.07x10^-2 kN"]);
    assert_marks(&force, Asked, &["21 N", "0.021 kN", "0.02 kN", "20.7 newtens", "20.7 lb"]);
    assert_marks(&force, Wrong, &["0.0209 kN", "0.00 kN", "20.7 kN", "20.7 kg", "21 kg"]);
    assert_eq!(request(&force, "0.021 kN"), request(&force, "21000 mN"));
    let speed = asking("How fast?", "sqrt(429) m/s");
    // 20.712 m/s is 74.564 km/h and 46.332 mph.
    assert_marks(&speed, Right, &["74.6 km/h", "74.56 kph", "46.3 mph", "20.7 m s⁻¹", "√429 m/s"]);
    assert_marks(&speed, Asked, &["75 km/h"]);
    assert_marks(&speed, Wrong, &["74.9 km/h", "74.6 m/s"]);
    assert_marks(&asking("How fast?", "5 km/h"), Right, &["1.39 m/s", "25/18 m/s"]);
}

#[test]
fn a_missing_unit_is_asked_for_unless_the_words_name_it() {
    let force = friction("A crate of 5 kg is on a slope. How large is the friction?");
    assert_marks(&force, Asked, &["20.7", "44.4", "7"]);
    assert_eq!(request(&force, "20.7"), request(&force, "7"));
    assert!(request(&force, "20.7").starts_with("Give the unit"));
    assert_marks(&friction("It is pushed with 3 N. How large is the friction?"), Asked, &["20.7"]);
    for words in ["How many newtons, if $g$ is 9.8?", "Find it in N.", r"Find it in $\text{N}$.", "¿Cuántos newtons?"]
    {
        assert_marks(&friction(words), Right, &["20.7", "20.7 N", "0.0207 kN"]);
    }
    assert_marks(&friction("Find it in kN."), Right, &["0.0207", "20.7 N"]);
    assert_marks(&friction("Find it in kN."), Wrong, &["20.7"]);
    assert_marks(&asking("Find it in metres per second.", "72 km/h"), Right, &["20"]);
    let stated = lesson("", "How far?", "d = 13.2 unit \"m\"\nanswer number d\nmistake 1 \"No.\"");
    assert_marks(&stated, Right, &["13.2", "1320 cm"]);
    let label = lesson("", "How far?", "d = 13.2 unit \"tiles\"\nanswer number d\nmistake 1 \"No.\"");
    assert_marks(&label, Right, &["13.2", "13.2 tiles"]);
    assert_marks(&label, Asked, &["13.2 m"]);
}

#[test]
fn a_unit_that_only_the_words_name_never_makes_a_reply_wrong_by_a_guess() {
    assert_marks(&asking("How many newtons is the force on 2 kg?", "13"), Right, &["13", "13 N", "0.013 kN"]);
    assert_marks(&asking("It goes at 5 m/s for 3 s. How far?", "15"), Asked, &["15 m"]);
    assert_marks(&asking("Add 5 m to 30 cm.", "5.3"), Asked, &["5.3 m"]);
    assert_marks(&asking("It is 5 m from the wall's foot. How far is the top?", "13"), Right, &["13 m"]);
}

#[test]
fn the_value_and_the_unit_each_get_their_own_words() {
    let force = friction("How large?");
    for (typed, words) in [
        ("20.7 kg", "The number is right, but the unit is not. You gave a mass in kg, and the answer is a force in N."),
        ("20.7 kN", "The number is right, but the unit is not. With kN after it, your answer is too large."),
        ("20.7 mN", "The number is right, but the unit is not. With mN after it, your answer is too small."),
        ("7 J", "You gave an energy in J, but the answer is a force in N."),
        ("7 N", "The unit is right, but the value is not."),
        ("0.0209 kN", "The unit is right, and the value is close"),
        ("-0.0207 kN", "The size is right, but the sign is not."),
    ] {
        assert!(remark(&force, typed).starts_with(words), "{typed}: {}", remark(&force, typed));
    }
    assert!(request(&force, "20.7 lb").contains("`lb` is not a unit"));
}

#[test]
fn a_mistake_of_another_kind_is_named_in_either_unit_or_in_none() {
    let force = friction("How large?");
    for typed in ["2.11", "2.11 kg", "2110 g", "2.11 N", "0.00211 kN", "2.1 kg"] {
        assert_eq!(attempt(&force, typed).unwrap().grade, super::Grade::Wrong(vec![1]), "{typed}");
    }
    assert_marks(&force, Named, &["44.4 N", "0.0444 kN"]);
    assert_marks(&force, Wrong, &["2.11 g"]);
}

#[test]
fn an_asked_precision_follows_a_conversion() {
    let tenths = friction("Give it to 1 d.p.");
    assert_marks(&tenths, Right, &["20.7 N", "0.0207 kN"]);
    assert_marks(&tenths, Asked, &["21 N", "0.021 kN"]);
    assert_marks(&friction("Give it to the nearest newton."), Right, &["21", "21 N", "0.021 kN"]);
    let centimetres = asking("How far, to the nearest centimetre?", "sqrt(200) m");
    assert_marks(&centimetres, Right, &["1414", "1414 cm", "14.14 m"]);
    assert_marks(&centimetres, Asked, &["14.1 m"]);
    assert!(key(&centimetres).contains("14.14"));
    assert_marks(&asking("How long, to the nearest minute?", "740 s"), Right, &["12 min", "12", "740 s"]);
}

#[test]
fn a_vector_may_be_a_size_and_a_direction() {
    // The size is 5.0990 km/h, the bearing 191.31° and the angle −101.31°.
    let boat = vector("(-1, -5) km/h");
    assert_marks(&boat, Right, &["5.10 km/h on bearing 191°", "5,1 km/h on bearing 191,3°", "√26 km/h S11°W"]);
    assert_marks(&boat, Right, &["1.42 m/s on bearing 191", "5.1 km/h ∠ 259°", "-i - 5j km/h", "(-0.278, -1.39) m/s"]);
    assert_marks(&boat, Asked, &["5 km/h on bearing 191°", "5.1 on bearing 191°", "(-1, -5)"]);
    assert_marks(&boat, Named, &["15.3 km/h on bearing 191°"]);
    assert_eq!(remark(&boat, "5.1 km/h on bearing 169°"), "The size is right, but the direction is not.");
    assert_eq!(remark(&boat, "6 km/h on bearing 191°"), "The direction is right, but the size is not.");
    assert!(remark(&boat, "5.1 m/s on bearing 191°").starts_with("The number is right"));
    let exact = vector("10 km N30°E");
    assert_marks(&exact, Right, &["10 km on bearing 030°", "10000 m N30°E", "(5, 8.66) km"]);
    assert_marks(&exact, Wrong, &["10 km N31°E", "10 km N30°W", "10 km north"]);
    assert_marks(&vector("(-0.01, 3) km"), Right, &["3 km north", "3 km on bearing 359.8°", "3 km on bearing 360°"]);
}

#[test]
fn a_teacher_sees_a_reply_in_its_own_unit_and_it_is_marked_the_same_again() {
    let (force, boat) = (friction("How large?"), vector("(-1, -5) km/h"));
    for (lesson, typed, shown) in [
        (&force, "F = 20.7 kilonewtons", "20.7 kN"),
        (&force, "2110 g", "2110 g"),
        (&force, "2.11", "2.11"),
        (&boat, "5.1 km/h S11°E", "5.1 km/h on bearing 169°"),
        (&boat, "i + 5j m/s", "(1, 5) m/s"),
    ] {
        let marked = attempt(lesson, typed).unwrap();
        assert_eq!(marked.reply.for_the_teacher(Notation::DEFAULT), shown);
        assert_eq!(attempt(lesson, shown).unwrap().grade, marked.grade);
    }
    let problem = force.questions[0].problem(1, &mut { Budget::BRIEF }).unwrap();
    assert_eq!(force.questions[0].answer_for_the_teacher(&problem, Notation::DEFAULT), "20.71 N");
}

#[test]
fn a_stored_prediction_keeps_its_unit() {
    let text = "# T\n## S\nHi\n```scene\nu = 3 m/s\npredict \"How fast?\"\n\
        answer number u * sqrt(429) / 3\nmistake 2 m \"A length.\"\n```\nSo.\n```scene\nw = 2u\n```\n";
    let lesson = Lesson::parse("t", text).unwrap_or_else(|diagnostics| panic!("{diagnostics:?}"));
    let prediction = lesson.steps[0].stages[0].prediction.as_ref().unwrap();
    let read = |typed| prediction.read_guess(typed, &lesson.scenes[0], Notation::DEFAULT).unwrap();
    let reveal = |stored: &str| {
        let inputs = Inputs { guess: Guess::Reader(prediction.stored_guess(stored)), ..Inputs::at_stage(1) };
        let reveal = lesson.evaluate(0, &inputs, Notation::DEFAULT).reveal.unwrap();
        (reveal.is_right.unwrap(), reveal.text.to_string())
    };
    assert!(read("20.7").unwrap_err().to_string().contains("needs a unit"));
    // The last digit of 74.564 km/h may be off by one.
    assert!(reveal(&read("74.5 kph").unwrap().in_full()).0);
    // A guess that was stored before the lesson had units is in the answer's unit.
    assert!(reveal("20.7").0);
    for (typed, words) in [("50 km/h", "km/h"), ("20.7 kg", "the unit is not"), ("200 cm", "A length.")] {
        let (is_right, text) = reveal(&read(typed).unwrap().in_full());
        assert!(!is_right && text.contains(words), "{text}");
    }
}
