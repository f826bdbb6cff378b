//! What a screen reader hears of the whole course.

use crate::expr::Notation;
use crate::lesson::Inputs;
use crate::locale::{Locale, Spoken};
use crate::testing::course;

#[test]
fn no_stage_is_spoken_with_a_sign_left_in_or_a_word_twice() {
    for lesson in course().iter() {
        for (step, written) in lesson.steps.iter().enumerate() {
            for stage in 0..written.stages.len() {
                let shown = lesson.evaluate(step, &Inputs::at_stage(stage), Notation::DEFAULT);
                let texts = shown.texts().into_iter().map(|text| text.spoken(Locale::English));
                let workings = shown.workings.iter().map(|working| working.spoken(Locale::English));
                for said in texts.chain(workings).chain([shown.figure.describe()]) {
                    assert!(!said.contains(['∥', '⊥', '√', '^', '|', '‖', '\\', '\u{302}']), "{said}");
                    for slip in [" is is ", " are is ", " of is ", "about about", "sub the ", "of the magnitude of,"] {
                        assert!(!said.contains(slip), "{said}");
                    }
                }
            }
        }
    }
}
