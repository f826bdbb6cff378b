//! Units that are typed in a readout, an answer and a prediction.

use super::*;

const LESSON: &str = r#"# Speeds
## One
```scene
slider u = 10 m/s from 0 m/s to 30 m/s
```
## Two
```scene
predict "How fast is twice that?"
answer number 2u
mistake u "That is once."
```
```question falling
pick g from [9.8] m/s²
ask "How quickly does it speed up?"
answer number g
mistake 2 * g "That is twice as much."
```
"#;

fn open(step: &str, practice: bool) -> User {
    let text = Some(LESSON.into());
    let link = crate::link::Link { lesson: "s".into(), step: step.into(), text, practice, ..Default::default() };
    User::opens(Some(OpenRequest::Link(link.write().unwrap())), None)
}

#[test]
fn a_sliders_field_converts_a_unit_and_refuses_another_kind() {
    let mut user = open("one", false);
    user.enter("u", "72 km/h");
    assert_eq!(user.value("u"), "20 m/s");
    user.enter("u", "3 kg");
    user.sees("that is a mass in kg, but a speed in m/s is needed");
    user.key(Key::Escape);
    user.enter("u", "200 km/h");
    user.sees("it must be from 0 m/s to 30 m/s");
}

#[test]
fn a_missing_unit_costs_no_try_and_a_smartboard_has_keys_for_it() {
    let mut user = open("one", true);
    user.enter("Your answer", "9.8");
    user.sees("Give the unit too");
    assert!(!user.practice().was_tried);
    user.taps(&["Your answer"]);
    user.key(Key::End);
    user.taps(&["Show functions and words", "m", "Show functions and words", "s", "To the power of minus two"]);
    assert_eq!(user.value("Your answer"), "9.8 m s⁻²");
    user.key(Key::Enter);
    assert!(user.practice().is_over());
}

#[test]
fn a_prediction_is_stored_with_its_unit() {
    let mut user = open("two", false);
    user.jump_to_stage(1);
    user.enter("Your prediction", "72");
    user.sees("it needs a unit");
    user.enter("Your prediction", " kph");
    user.sees("You predicted it");
    assert_eq!(user.progress().guess(&user.showing().lesson().key, "two", 0).unwrap(), "72 km/h");
}
